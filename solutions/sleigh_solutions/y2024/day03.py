"""Mull It Over: one regular expression picks the multiplications out of the noise.

Read the plain variant first: it reads the instructions in order, with a flag.

Cutting the memory at each `do()` leaves stretches that start enabled, and stay so up to their first
`don't()`. The memory is one program: a line end is just more noise, and enables nothing.
"""

import re
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


MUL = r"mul\(([0-9]{1,3}),([0-9]{1,3})\)"


def parse(text: str) -> str:
    if not text:
        raise ValueError("the input is empty: expected corrupted memory")
    match_lines(text, r"[ -~]*", like="x%mul(2,3)!don't()")
    return text


def part1(memory: str) -> int:
    """Add up all the multiplications."""
    return sum(int(x) * int(y) for x, y in re.findall(MUL, memory))


def part2(memory: str) -> int:
    """Add up the enabled multiplications."""
    enabled = (stretch.partition("don't()")[0] for stretch in memory.split("do()"))
    return part1(" ".join(enabled))  # The space keeps two scraps from fusing into an instruction.


def fair_input(text: str) -> bool:
    """There is a multiplication, and a looser reading of the instructions finds no more of them.

    So no number is empty, padded or over three digits long, every `don't` has its brackets, and no
    instruction is broken over two lines.
    """
    strict = re.findall(r"mul\((?!0\d)\d{1,3},(?!0\d)\d{1,3}\)|do\(\)|don't\(\)", text)
    loose = re.findall(r"mul\(\d*,\d+\)|do\(\)|don't(?:\(\))?", text.replace("\n", ""))
    return strict == loose and part1(text) > 0


def random_input(random: "Random", size: int) -> str:
    """Mix the instructions with noise and with damaged multiplications, on one line or several."""

    def piece() -> str:
        x, y = (random.randrange(1, 10 ** random.randint(1, 3)) for _ in "xy")
        whole, noise = f"mul({x},{y})", random.choice("!#%&'(*+-/:;<>?@[]^{}~ ")
        damaged = [f"mul({x},{y}{noise}", f"mul{noise}({x},{y})", f"mul({x}{noise}{y})", f"mul({x})"]
        other = [*damaged, f"mul[{x},{y})", f"mul({x},{y},{x})", f"how({x},{y})", "why()", noise]
        return random.choice([whole, whole, "do()", "don't()", random.choice(other)])

    while True:
        lines = random.randint(1, min(size + 1, 6))
        text = "\n".join("".join(piece() for _ in range(random.randint(1, size + 2))) for _ in range(lines))
        if text == text.strip() and fair_input(text):
            return text
