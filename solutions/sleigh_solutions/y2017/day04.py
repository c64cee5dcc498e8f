"""High-Entropy Passphrases: a set drops repeated words, and anagrams become repeats once they are sorted."""

from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[list[str]]:
    return [line[0].split() for line in match_lines(text, r"[a-z]+(?: [a-z]+)*", like="red nose deer")]


def is_valid(words: list[str]) -> bool:
    return len(set(words)) == len(words)


def part1(passphrases: list[list[str]]) -> int:
    """Count the passphrases in which no word repeats."""
    return sum(map(is_valid, passphrases))


def part2(passphrases: list[list[str]]) -> int:
    """Count those in which no word is an anagram of another."""
    return sum(is_valid(["".join(sorted(word)) for word in words]) for words in passphrases)


def random_input(random: "Random", size: int) -> str:
    """Make words of a few letters, so that some repeat, some are anagrams, and some just share letters."""
    lines = []
    for _ in range(size):
        letters = random.choice(["ab", "abc"])
        lengths = random.choices([2, 3, 3, 4], k=random.randint(2, 5))
        lines.append(" ".join("".join(random.choices(letters, k=length)) for length in lengths))
    return "\n".join(lines)
