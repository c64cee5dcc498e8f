"""1202 Program Alarm: the output is linear in the noun and the verb, so three runs predict all the others.

The statement does not promise that. So a predicted pair is confirmed by running it, and if none holds up,
every pair is tried.
"""

from itertools import chain, product
from typing import TYPE_CHECKING

from sleigh_solutions.y2019.intcode import Machine, Program, read_program

if TYPE_CHECKING:
    from random import Random

WORDS = range(100)
TARGET = 19690720


def parse(text: str) -> Program:
    program = read_program(text)
    if len(program) < 3:
        raise ValueError("line 1: the program is too short to hold a noun and a verb")
    return program


def output(program: Program, noun: int, verb: int) -> int:
    machine = Machine(program, model=2)
    machine.memory[1:3] = noun, verb
    machine.finish()
    return machine.memory[0]


def predictions(program: Program) -> dict[tuple[int, int], int]:
    """Return the output for each noun and verb, supposing that it is linear."""
    start = output(program, 0, 0)
    per_noun, per_verb = output(program, 1, 0) - start, output(program, 0, 1) - start
    return {(noun, verb): start + noun * per_noun + verb * per_verb for noun, verb in product(WORDS, WORDS)}


def part1(program: Program, *, noun: int = 12, verb: int = 2) -> int:
    """Run the program in the state of the alarm."""
    return output(program, noun, verb)


def part2(program: Program, *, target: int = TARGET) -> int:
    """Find the noun and verb that give `target`."""
    predicted = predictions(program)
    likely = [pair for pair in predicted if predicted[pair] == target]
    for noun, verb in chain(likely, predicted):
        if output(program, noun, verb) == target:
            return 100 * noun + verb
    raise ValueError(f"no noun and verb give {target}")


def fair_input(text: str, *, part: int = 2, target: int = TARGET) -> bool:
    """The output is linear and rises with both words. In part 2 any word runs, and one pair is right."""
    program = parse(text)
    predicted = predictions(program)
    diagonals = [(noun, verb) for noun in WORDS for verb in (noun, WORDS[-1] - noun)]
    pairs = diagonals if part == 2 else [(12, 2)]
    is_linear = all(output(program, *pair) == predicted[pair] for pair in pairs)
    is_rising = predicted[0, 0] < predicted[0, 1] < predicted[1, 0]
    return is_linear and is_rising and (part == 1 or list(predicted.values()).count(target) == 1)


def random_input(random: "Random", size: int, *, target: int = TARGET) -> str:
    """Make a program for `noun * factor + verb + constant`, long enough for any word to be an address."""
    factor = random.randint(100, 200 * size)
    constant = target - random.choice(WORDS) * factor - random.choice(WORDS)
    program = [1, 0, 0, 0, 2, 1, 17, 0, 1, 0, 2, 0, 1, 0, 18, 0, 99, factor, constant]
    return ",".join(map(str, program + [0] * (len(WORDS) - len(program))))
