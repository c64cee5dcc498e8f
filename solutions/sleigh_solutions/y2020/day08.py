"""Handheld Halting: a search backwards from the end shows which swap mends the program, without trying any.

Read the plain variant first: it tries each swap in turn.

No jump depends on the accumulator, so each instruction has one fixed successor. Following those links
backwards from the end finds every place from which the program would terminate. The corrupted instruction is
one that the broken program runs, and that leads to such a place once it is swapped.
"""

from collections import defaultdict
from contextlib import suppress
from typing import TYPE_CHECKING

from sleigh.toolkit import distances, match_lines

if TYPE_CHECKING:
    from random import Random

Program = list[tuple[str, int]]

SWAPPED = {"jmp": "nop", "nop": "jmp", "acc": "acc"}


def parse(text: str) -> Program:
    lines = match_lines(text, r"(acc|jmp|nop) ([-+]\d+)", like="jmp -2")
    program = [(line[1], int(line[2])) for line in lines]
    if run(program)[1] not in range(len(program)):
        raise ValueError("expected an infinite loop, but the program jumps or runs off its instructions")
    return program


def successor(place: int, operation: str, argument: int) -> int:
    return place + (argument if operation == "jmp" else 1)


def run(program: Program) -> tuple[set[int], int]:
    """Run until an instruction repeats or is missing. Return the places visited, and where it stopped."""
    visited = set()
    place = 0
    while 0 <= place < len(program) and place not in visited:
        visited.add(place)
        place = successor(place, *program[place])
    return visited, place


def accumulator(program: Program) -> int:
    visited, _ = run(program)
    return sum(program[place][1] for place in visited if program[place][0] == "acc")


def part1(program: Program) -> int:
    """Find the accumulator just before an instruction repeats."""
    return accumulator(program)


def part2(program: Program) -> int:
    """Find the accumulator at the end of the mended program."""
    sources = defaultdict(list)
    for place, instruction in enumerate(program):
        sources[successor(place, *instruction)].append(place)
    terminating = distances(len(program), lambda place: sources[place])
    swapped = [(SWAPPED[operation], argument) for operation, argument in program]
    visited, _ = run(program)
    cures = [place for place in visited if successor(place, *swapped[place]) in terminating]
    if len(cures) != 1:
        raise ValueError(f"expected one swap that makes the program terminate, found {len(cures)}")
    mended = program.copy()
    mended[cures[0]] = swapped[cures[0]]
    return accumulator(mended)


def fair_input(text: str) -> bool:
    """Exactly one swap mends the program. It ends with `jmp +1`, and no jump goes further, even swapped."""
    program = parse(text)
    with suppress(ValueError):
        part2(program)
        targets = [place + argument for place, (name, argument) in enumerate(program) if name != "acc"]
        return program[-1] == ("jmp", 1) and all(0 <= target <= len(program) for target in targets)
    return False


def random_input(random: "Random", size: int) -> str:
    """Draw programs until one is fair."""
    length = min(size + 3, 100)
    while True:
        lines = []
        for place, name in enumerate(random.choices(list(SWAPPED), k=length)):
            argument = random.randint(-19, 19) if name == "acc" else random.randint(0, length) - place
            lines.append(f"{name} {argument:+}")
        text = "\n".join([*lines, "jmp +1"])
        with suppress(ValueError):
            if fair_input(text):
                return text
