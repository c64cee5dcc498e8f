"""Scrambled Letters and Hash: to unscramble, undo the operations from last to first.

Swaps and reversals undo themselves, and a move is undone by the opposite move. A rotation is undone by trying
every rotation, and keeping those that the operation takes to the right place. With eight letters exactly one
fits. With other lengths a rotation based on a letter may have several or none, so all are followed.
"""

from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

OPERATION = "|".join(
    [
        r"(swap position) (\d+) with position (\d+)",
        r"(swap letter) ([a-z]) with letter ([a-z])",
        r"(rotate left|rotate right) (\d+) steps?",
        r"(rotate based) on position of letter ([a-z])",
        r"(reverse) positions (\d+) through (\d+)",
        r"(move) position (\d+) to position (\d+)",
    ]
)


class Operation(NamedTuple):
    line: int
    kind: str
    x: str
    y: str = ""


def parse(text: str) -> list[Operation]:
    lines = match_lines(text, OPERATION, like="rotate left 2 steps")
    return [Operation(number, *filter(None, line.groups())) for number, line in enumerate(lines, start=1)]


def rotated_right(word: str, steps: int) -> str:
    cut = -steps % len(word)
    return word[cut:] + word[:cut]


def apply(operation: Operation, word: str) -> str:
    line, kind, x, y = operation

    def index_of(operand: str) -> int:
        index = int(operand) if operand.isdigit() else word.find(operand)
        if not 0 <= index < len(word):
            raise ValueError(f"line {line}: the password has no letter or position {operand}")
        return index

    if kind in ("rotate left", "rotate right"):
        return rotated_right(word, int(x) if kind == "rotate right" else -int(x))
    if kind == "rotate based":
        index = index_of(x)
        return rotated_right(word, index + (2 if index >= 4 else 1))
    letters, i, j = list(word), index_of(x), index_of(y)
    if kind == "move":
        letters.insert(j, letters.pop(i))
    elif kind == "reverse":
        if i > j:
            raise ValueError(f"line {line}: expected the lower position first")
        letters[i : j + 1] = reversed(letters[i : j + 1])
    else:
        letters[i], letters[j] = letters[j], letters[i]
    return "".join(letters)


def undo(operation: Operation, word: str) -> list[str]:
    """Return every word that the operation turns into this one."""
    if operation.kind.startswith("rotate"):
        rotations = (rotated_right(word, steps) for steps in range(len(word)))
        return [earlier for earlier in rotations if apply(operation, earlier) == word]
    if operation.kind == "move":
        operation = operation._replace(x=operation.y, y=operation.x)
    return [apply(operation, word)]


def checked(password: str) -> str:
    if not password or len(set(password)) != len(password):
        raise ValueError(f"expected a password whose letters all differ, found {password!r}")
    return password


def part1(operations: list[Operation], *, password: str = "abcdefgh") -> str:
    """Scramble the password."""
    word = checked(password)
    for operation in operations:
        word = apply(operation, word)
    return word


def part2(operations: list[Operation], *, scrambled: str = "fbgdceah") -> str:
    """Find the password that is scrambled to this."""
    words = {checked(scrambled)}
    for operation in reversed(operations):
        words = {earlier for word in words for earlier in undo(operation, word)}
    if len(words) != 1:
        raise ValueError(f"expected one password that is scrambled to {scrambled!r}, found {len(words)}")
    return words.pop()


def fair_input(text: str) -> bool:
    """An operation's two letters or positions differ, and a rotation is by less than a whole turn."""
    return all(x != y and (x.isalpha() or int(x) < 8) for _, _, x, y in parse(text))


def random_input(random: "Random", size: int) -> str:
    lines = []
    for _ in range(size):
        (i, j), (a, b) = random.sample(range(8), 2), random.sample("abcdefgh", 2)
        operations = [
            f"swap position {i} with position {j}",
            f"swap letter {a} with letter {b}",
            f"rotate {random.choice(['left', 'right'])} {i} step{'' if i == 1 else 's'}",
            f"rotate based on position of letter {a}",
            f"reverse positions {min(i, j)} through {max(i, j)}",
            f"move position {i} to position {j}",
        ]
        lines.append(random.choice(operations))
    return "\n".join(lines)
