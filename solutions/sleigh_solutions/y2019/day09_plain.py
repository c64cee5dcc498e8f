"""Sensor Boost, with a computer of its own: one method turns any parameter into an address.

Reads and writes both go through it, so no instruction can forget a mode. Memory is a dictionary, in which an
address that was never written holds 0.
"""

from collections import defaultdict

from sleigh.toolkit import int_list, one_line

ADD, MULTIPLY, INPUT, OUTPUT, JUMP_IF_TRUE, JUMP_IF_FALSE, LESS_THAN, EQUALS, ADJUST_BASE = range(1, 10)
HALT = 99
POSITION, IMMEDIATE, RELATIVE = range(3)
MOST_INSTRUCTIONS = 5_000_000  # Real programs run under half a million.


class Machine:
    def __init__(self, program: list[int], inputs: list[int]) -> None:
        self.memory = defaultdict(int, enumerate(program))
        self.pointer = 0
        self.base = 0
        self.inputs = inputs
        self.outputs: list[int] = []

    def address(self, number: int) -> int:
        """Return the address that the instruction's first, second or third parameter stands for."""
        mode = (self.memory[self.pointer] // 10 ** (number + 1)) % 10
        place = self.pointer + number
        if mode == POSITION:
            address = self.memory[place]
        elif mode == IMMEDIATE:
            address = place
        elif mode == RELATIVE:
            address = self.base + self.memory[place]
        else:
            raise ValueError(f"address {self.pointer}: {mode} is not a mode")
        if address < 0:
            raise ValueError(f"address {self.pointer}: the program uses a negative address")
        return address

    def read(self, number: int) -> int:
        return self.memory[self.address(number)]

    def write(self, number: int, value: int) -> None:
        self.memory[self.address(number)] = value

    def execute(self, opcode: int) -> int:
        """Carry out the instruction at the pointer, and return the address of the next."""
        if opcode == ADD:
            self.write(3, self.read(1) + self.read(2))
            return self.pointer + 4
        if opcode == MULTIPLY:
            self.write(3, self.read(1) * self.read(2))
            return self.pointer + 4
        if opcode == INPUT:
            if not self.inputs:
                raise ValueError(f"address {self.pointer}: the program asks for more input than there is")
            self.write(1, self.inputs.pop(0))
            return self.pointer + 2
        if opcode == OUTPUT:
            self.outputs.append(self.read(1))
            return self.pointer + 2
        if opcode == JUMP_IF_TRUE:
            return self.read(2) if self.read(1) != 0 else self.pointer + 3
        if opcode == JUMP_IF_FALSE:
            return self.read(2) if self.read(1) == 0 else self.pointer + 3
        if opcode == LESS_THAN:
            self.write(3, 1 if self.read(1) < self.read(2) else 0)
            return self.pointer + 4
        if opcode == EQUALS:
            self.write(3, 1 if self.read(1) == self.read(2) else 0)
            return self.pointer + 4
        if opcode == ADJUST_BASE:
            self.base += self.read(1)
            return self.pointer + 2
        raise ValueError(f"address {self.pointer}: {opcode} is not an opcode")

    def run(self) -> list[int]:
        """Run until the program halts, and return its outputs."""
        for _ in range(MOST_INSTRUCTIONS):
            opcode = self.memory[self.pointer] % 100
            if opcode == HALT:
                return self.outputs
            self.pointer = self.execute(opcode)
        raise ValueError("the program seems to run for ever")


def parse(text: str) -> list[int]:
    return int_list(one_line(text), ",")


def boost(program: list[int], mode: int) -> int:
    outputs = Machine(program, [mode]).run()
    if len(outputs) != 1:
        raise ValueError(f"expected the program to output a single value, found {outputs[:20]}")
    return outputs[0]


def part1(program: list[int]) -> int:
    """Get the keycode, in test mode."""
    return boost(program, mode=1)


def part2(program: list[int]) -> int:
    """Get the coordinates, in sensor boost mode."""
    return boost(program, mode=2)
