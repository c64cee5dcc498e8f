"""Monster Messages: a rule takes the places where a match may start to the places where it may end.

Read the plain variant first: it matches one message at a time.

Following all of those places at once needs no backtracking. A sequence of rules passes them along, and
alternatives pool theirs. The messages lie end to end in one text, and a set of places is the bits of one
integer, so a letter is matched in every message by one `&` and one shift:

    text          abb bab aab
    starts        ^   ^   ^
    after "a"      ^       ^
    after "b"       ^

The loops of part 2 need nothing more. Each time round consumes a letter, so the places run out. That holds
for any rules in which none begins with itself, and the others are refused.
"""

from functools import cache
from graphlib import CycleError, TopologicalSorter
from itertools import count, product
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import bitboard, blocks, match_lines

if TYPE_CHECKING:
    from random import Random

Rules = dict[str, list[list[str]]]
"""The alternatives of each rule. Each is a sequence of rules' numbers, or of one letter."""

SEQUENCE = r"\d+(?: \d+)*"
RULE = rf'(\d+): ("[a-z]"|{SEQUENCE}(?: \| {SEQUENCE})*)'
UNLOOPED: Rules = {"8": [["42"]], "11": [["42", "31"]]}
LOOPED: Rules = {"8": [["42"], ["42", "8"]], "11": [["42", "31"], ["42", "11", "31"]]}


class Transmission(NamedTuple):
    rules: Rules
    messages: list[str]


def parse(text: str) -> Transmission:
    top, bottom = blocks(text, count=2)
    lines = match_lines(top, RULE, like="3: 1 2 | 2 1")
    rules = {line[1]: [option.split() for option in line[2].strip('"').split("|")] for line in lines}
    if len(rules) < len(lines):
        raise ValueError("two rules have the same number")
    used = {symbol for options in rules.values() for option in options for symbol in option}
    if missing := set(filter(str.isdigit, used | {"0"})) - rules.keys():
        raise ValueError(f"expected a rule with the number {min(missing)}")
    try:
        TopologicalSorter({name: [option[0] for option in rules[name]] for name in rules}).prepare()
    except CycleError as error:
        raise ValueError(f"rule {error.args[1][0]} begins with itself") from None
    messages = match_lines(bottom, r"[a-z]+", like="abba", first_line=len(lines) + 2)
    return Transmission(rules, [message[0] for message in messages])


def count_matches(rules: Rules, messages: list[str]) -> int:
    text = f" {' '.join(messages)} "
    places_of = {letter: bitboard(text, letter) for letter in set(text)}

    @cache
    def ends(symbol: str, starts: int) -> int:
        if symbol not in rules:
            return (starts & places_of.get(symbol, 0)) << 1
        pooled = 0
        for option in rules[symbol]:
            places = starts
            for part in option:
                if places:
                    places = ends(part, places)
            pooled |= places
        return pooled

    spaces = places_of[" "]
    return (ends("0", spaces << 1) & spaces).bit_count()


def part1(transmission: Transmission) -> int:
    """Count the messages that match rule 0."""
    return count_matches(*transmission)


def part2(transmission: Transmission) -> int:
    """Count them again, with loops in rules 8 and 11."""
    rules, messages = transmission
    if any(rules.get(name) not in (UNLOOPED[name], LOOPED[name]) for name in LOOPED):
        raise ValueError("expected the rules '8: 42' and '11: 42 31', which part 2 replaces")
    return count_matches(rules | LOOPED, messages)


def fair_input(text: str) -> bool:
    """Rule 0 is 8 then 11. Rules 42 and 31 share out the words of one length, and messages are such words."""
    rules, messages = parse(text)
    frame = {"0": [["8", "11"]], **UNLOOPED}
    if any(rules.pop(name, None) != frame[name] for name in frame):
        return False

    @cache
    def words(symbol: str) -> set[str]:
        if symbol.isalpha():
            return {symbol}
        return {"".join(parts) for option in rules[symbol] for parts in product(*map(words, option))}

    length = len(min(words("42")))
    every_word = ["".join(letters) for letters in product("ab", repeat=length)]
    return sorted([*words("42"), *words("31")]) == every_word and all(
        len(message) % length == 0 and len(message) > length for message in messages
    )


def random_input(random: "Random", size: int) -> str:
    """Share the words of one length between rules 42 and 31, and string them into messages."""
    every_word = ["".join(letters) for letters in product("ab", repeat=2 if size < 4 else 3)]
    random.shuffle(every_word)
    firsts, lasts = every_word[::2], every_word[1::2]
    rules = ["0: 8 11", "8: 42", "11: 42 31", '1: "a"', '2: "b"']
    unused = (number for number in count(3) if number not in (8, 11, 31, 42))
    letters = {"a": 1, "b": 2}

    def rule_for(words: list[str], number: int | None = None) -> int:
        """Return the number of a rule that matches just these words, adding what rules that takes."""
        if len(words) == 1 and words[0] in letters:
            return letters[words[0]]
        options = []
        for letter, name in letters.items():
            if rests := [word[1:] for word in words if word[0] == letter]:
                options.append(f"{name} {rule_for(rests)}" if rests[0] else str(name))
        number = number or next(unused)
        rules.append(f"{number}: {' | '.join(random.sample(options, len(options)))}")
        return number

    rule_for(firsts, 42)
    rule_for(lasts, 31)
    messages = []
    for _ in range(size + 1):
        most = random.choice([1, min(size + 1, 5)])  # Only the shortest can match in part 1.
        chunks = random.choices(firsts, k=random.randint(2, most + 1))
        chunks += random.choices(lasts, k=random.randint(1, most))
        if random.random() < 0.3:
            chunks[random.randrange(len(chunks))] = random.choice(every_word)
        messages.append("".join(chunks))
    return "\n".join([*random.sample(rules, len(rules)), "", *messages])
