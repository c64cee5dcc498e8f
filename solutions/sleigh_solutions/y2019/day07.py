"""Amplification Circuit: a machine pauses when it needs input, so the amplifiers can simply take turns.

Each one's outputs are the next one's inputs. Part 1 is the first lap of the feedback loop.
"""

from itertools import permutations
from typing import TYPE_CHECKING

from sleigh_solutions.y2019.intcode import Machine, Program, read_program

if TYPE_CHECKING:
    from random import Random

SERIES_PHASES, FEEDBACK_PHASES = range(5), range(5, 10)
MOST_INSTRUCTIONS = 100_000  # A real amplifier needs under a hundred instructions.


def parse(text: str) -> Program:
    return read_program(text)


def amplifier(program: Program, phase: int) -> Machine:
    machine = Machine(program, model=5, patience=MOST_INSTRUCTIONS)
    if machine.run(phase) or machine.has_halted:
        raise ValueError(f"expected the amplifier to wait for a signal after phase setting {phase}")
    return machine


def lap(amplifiers: list[Machine], signal: int) -> int:
    for machine in amplifiers:
        outputs = machine.run(signal)
        if len(outputs) != 1:
            raise ValueError(f"expected an amplifier to answer a signal with one signal, not {len(outputs)}")
        [signal] = outputs
    return signal


def feedback(amplifiers: list[Machine]) -> int:
    signal = 0
    while not amplifiers[-1].has_halted:
        signal = lap(amplifiers, signal)
    return signal


def circuits(program: Program, phases: range) -> list[list[Machine]]:
    return [[amplifier(program, phase) for phase in order] for order in permutations(phases)]


def part1(program: Program) -> int:
    """Find the highest signal from the amplifiers in series."""
    return max(lap(amplifiers, 0) for amplifiers in circuits(program, SERIES_PHASES))


def part2(program: Program) -> int:
    """Find the highest signal from the feedback loop."""
    return max(map(feedback, circuits(program, FEEDBACK_PHASES)))


def fair_input(text: str) -> bool:
    """Signals are positive. In series an amplifier halts after one, and in the loop it does not."""
    program = parse(text)
    for phase in [*SERIES_PHASES, *FEEDBACK_PHASES]:
        machine = amplifier(program, phase)
        if lap([machine], 1) <= 0 or machine.has_halted != (phase in SERIES_PHASES):
            return False
    return part1(program) > 0 and part2(program) > 0


def random_input(random: "Random", size: int) -> str:
    """Make an amplifier that sends `signal * factor + phase`, once in series and several times in a loop."""
    phase, signal, laps_left = 0, 1, 2  # These addresses are free once their instructions have run.
    factor, more_laps = random.randint(2, 5), random.randint(1, min(size, 3))
    start = f"3,{phase},107,4,{phase},{laps_left},1002,{laps_left},{more_laps},{laps_left}"
    amplify = f"3,{signal},1002,{signal},{factor},{signal},1,{signal},{phase},{signal},4,{signal}"
    repeat = f"1006,{laps_left},32,1001,{laps_left},-1,{laps_left},1105,1,10"
    return f"{start},{amplify},{repeat},99"
