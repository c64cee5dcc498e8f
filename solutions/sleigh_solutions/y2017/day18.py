"""Duet: one interpreter serves both parts if it stops at each `rcv` and leaves the meaning to its caller.

The two programs of part 2 may run at any speeds, so they can simply take turns, each until it has to wait.

Real programs make 127 numbers and bubble sort them by passing them to and fro. That takes at most 128 passes
of about 1,300 instructions, far fewer than the limit at which a program is taken to be endless.
"""

from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING

from sleigh_solutions.y2017.assembly import (
    PATIENCE,
    REGISTER,
    VALUE,
    Instruction,
    product,
    read_program,
    starting_values,
)

if TYPE_CHECKING:
    from random import Random

OPERANDS = {"snd": [VALUE], "rcv": [REGISTER], "jgz": [VALUE, VALUE]} | {
    operation: [REGISTER, VALUE] for operation in ("set", "add", "mul", "mod")
}


def parse(text: str) -> list[Instruction]:
    return read_program(text, OPERANDS)


class Tablet:
    """A tablet on which the program is running."""

    def __init__(self, program: list[Instruction], program_id: int) -> None:
        self.program = program
        self.values = starting_values(program) | {"p": program_id}
        self.pointer = self.executed = self.sent = 0
        self.outbox: deque[int] = deque()

    def run(self) -> str | None:
        """Run up to the next `rcv` and return its register, or return None if the program ends."""
        program, values, pointer = self.program, self.values, self.pointer
        while 0 <= pointer < len(program):
            self.executed += 1
            if self.executed > PATIENCE:
                raise ValueError(f"line {pointer + 1}: still running after {PATIENCE:,} instructions")
            operation, x, y = program[pointer]
            if operation == "jgz":
                if values[x] > 0:
                    pointer += values[y] - 1
            elif operation == "add":
                values[x] += values[y]
            elif operation == "set":
                values[x] = values[y]
            elif operation == "snd":
                self.outbox.append(values[x])
                self.sent += 1
            elif operation == "rcv":
                self.pointer = pointer
                return x
            elif operation == "mul":
                values[x] = product(values[x], values[y], pointer)
            elif values[y] == 0:
                raise ValueError(f"line {pointer + 1}: cannot take a remainder by zero")
            else:
                values[x] %= values[y]
            pointer += 1
        self.pointer = pointer
        return None


def take_turn(tablet: Tablet, inbox: deque[int]) -> bool:
    """Run until the program ends or has to wait. Return whether it received anything."""
    waiting = len(inbox)
    while (register := tablet.run()) and inbox:
        tablet.values[register] = inbox.popleft()
        tablet.pointer += 1
    return len(inbox) < waiting


def duet(program: list[Instruction]) -> tuple[Tablet, Tablet]:
    """Return both copies once neither can go on."""
    zero, one = Tablet(program, 0), Tablet(program, 1)
    one.run()
    while any([take_turn(zero, one.outbox), take_turn(one, zero.outbox)]):
        pass
    return zero, one


def part1(program: list[Instruction]) -> int:
    """Find the first frequency that is recovered."""
    tablet = Tablet(program, 0)
    while register := tablet.run():
        if tablet.values[register] != 0:
            if not tablet.outbox:
                raise ValueError(f"line {tablet.pointer + 1}: no sound has been played to recover")
            return tablet.outbox[-1]
        tablet.pointer += 1
    raise ValueError("the program ends without recovering a sound")


def part2(program: list[Instruction]) -> int:
    """Count the values that program 1 sends."""
    _, one = duet(program)
    return one.sent


def fair_input(text: str) -> bool:
    """A sound is recovered, and the duet ends in a deadlock."""
    program = parse(text)
    part1(program)
    return all(0 <= tablet.pointer < len(program) for tablet in duet(program))


def random_input(random: "Random", size: int) -> str:
    """Make a program that plays a sound and then receives for ever. Only m, never negative, is divided."""
    while True:
        lines = []
        for _ in range(min(size, 20) + 1):
            register, value = random.choice("ap"), random.choice(["a", "p", "m", "-1", "1", "2", "-12", "30"])
            choices = [
                [f"{random.choice(['set', 'add', 'mul'])} {register} {value}"],
                [f"snd {value}"],
                [f"snd {value}", f"rcv {register}"],
                [random.choice([f"jgz {value} 2", f"jgz {value} 3", "jgz p p"])],
                [f"add m {random.randint(1, 30)}", f"mod m {random.randint(2, 9)}", "snd m"],
                ["set n 2", f"snd {register}", "add n -1", "jgz n -2"],
            ]
            lines += random.choices(choices, weights=[4, 1, 1, 3, 1, 1])[0]
        text = "\n".join([*lines, "snd a", "set b 1", "rcv b", "jgz 1 -1"])
        with suppress(ValueError):
            if fair_input(text):
                return text
