"""Sunny with a Chance of Asteroids, with a computer of its own: a read obeys its mode, and a write does not.

Each instruction says where the pointer goes next, so a jump is no special case.
"""

from sleigh.toolkit import int_list, one_line

ADD, MULTIPLY, INPUT, OUTPUT, JUMP_IF_TRUE, JUMP_IF_FALSE, LESS_THAN, EQUALS = range(1, 9)
HALT = 99
IMMEDIATE = 1
MOST_INSTRUCTIONS = 100_000  # Real programs run about a hundred.


class Machine:
    def __init__(self, program: list[int], inputs: list[int]) -> None:
        self.memory = program.copy()
        self.pointer = 0
        self.inputs = inputs
        self.outputs: list[int] = []

    def checked(self, address: int) -> int:
        if not 0 <= address < len(self.memory):
            raise ValueError(f"address {self.pointer}: the program reaches beyond memory")
        return address

    def parameter(self, number: int) -> int:
        """Return the instruction's first, second or third parameter, as it is written."""
        return self.memory[self.checked(self.pointer + number)]

    def read(self, number: int) -> int:
        mode = (self.memory[self.pointer] // 10 ** (number + 1)) % 10
        parameter = self.parameter(number)
        return parameter if mode == IMMEDIATE else self.memory[self.checked(parameter)]

    def write(self, number: int, value: int) -> None:
        self.memory[self.checked(self.parameter(number))] = value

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
        raise ValueError(f"address {self.pointer}: {opcode} is not an opcode")

    def run(self) -> list[int]:
        """Run until the program halts, and return its outputs."""
        for _ in range(MOST_INSTRUCTIONS):
            opcode = self.memory[self.pointer] % 100
            if opcode == HALT:
                return self.outputs
            self.pointer = self.checked(self.execute(opcode))
        raise ValueError("the program seems to run for ever")


def parse(text: str) -> list[int]:
    return int_list(one_line(text.replace(",\n", ",")), ",")  # The statement breaks a program into lines.


def diagnostic_code(program: list[int], system: int) -> int:
    outputs = Machine(program, [system]).run()
    if not outputs or any(outputs[:-1]):
        raise ValueError(f"expected a 0 for each test and then a diagnostic code, found {outputs[:20]}")
    return outputs[-1]


def part1(program: list[int], *, system: int = 1) -> int:
    """Test the air conditioner."""
    return diagnostic_code(program, system)


def part2(program: list[int], *, system: int = 5) -> int:
    """Test the thermal radiator controller."""
    return diagnostic_code(program, system)
