"""The wrist device of days 16, 19 and 21."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple
from zlib import crc32

from sleigh.toolkit import match_lines

REGISTERS = 6
MOST_STEPS = 5_000_000  # With their slow loops cut short, real programs take about 500,000 at most.
LARGEST = 2**64  # A program that keeps squaring would otherwise fill the memory.

Registers = list[int]
Names = dict[str, int]
Shortcut = Callable[[Registers], int]
"""Does to the registers what a stretch of code would do, and returns the address of its last instruction."""

OPCODES: dict[str, Callable[[Registers, int, int], int]] = {
    "addr": lambda registers, a, b: registers[a] + registers[b],
    "addi": lambda registers, a, b: registers[a] + b,
    "mulr": lambda registers, a, b: registers[a] * registers[b],
    "muli": lambda registers, a, b: registers[a] * b,
    "banr": lambda registers, a, b: registers[a] & registers[b],
    "bani": lambda registers, a, b: registers[a] & b,
    "borr": lambda registers, a, b: registers[a] | registers[b],
    "bori": lambda registers, a, b: registers[a] | b,
    "setr": lambda registers, a, b: registers[a],
    "seti": lambda registers, a, b: a,
    "gtir": lambda registers, a, b: 1 if a > registers[b] else 0,
    "gtri": lambda registers, a, b: 1 if registers[a] > b else 0,
    "gtrr": lambda registers, a, b: 1 if registers[a] > registers[b] else 0,
    "eqir": lambda registers, a, b: 1 if a == registers[b] else 0,
    "eqri": lambda registers, a, b: 1 if registers[a] == b else 0,
    "eqrr": lambda registers, a, b: 1 if registers[a] == registers[b] else 0,
}
A_IS_A_REGISTER = OPCODES.keys() - {"seti", "gtir", "eqir"}
B_IS_A_REGISTER = {"addr", "mulr", "banr", "borr", "gtir", "gtrr", "eqir", "eqrr"}
COMMUTATIVE = {"addr", "mulr", "banr", "borr", "eqrr"}


class Instruction(NamedTuple):
    opcode: str
    a: int
    b: int
    c: int

    def registers(self) -> list[int]:
        """Return the registers that it reads or writes."""
        operands = [(self.a, A_IS_A_REGISTER), (self.b, B_IS_A_REGISTER)]
        return [operand for operand, opcodes in operands if self.opcode in opcodes] + [self.c]


class Program(NamedTuple):
    ip: int  # The register that the instruction pointer is bound to.
    code: list[Instruction]


def read_program(text: str) -> Program:
    head, _, body = text.partition("\n")
    [declaration] = match_lines(head, r"#ip ([0-5])", like="#ip 4")
    lines = match_lines(body, rf"({'|'.join(OPCODES)}) (\d+) (\d+) (\d+)", like="addi 2 7 1", first_line=2)
    code = [Instruction(line[1], int(line[2]), int(line[3]), int(line[4])) for line in lines]
    for number, instruction in enumerate(code, start=2):
        if max(instruction.registers()) >= REGISTERS:
            raise ValueError(f"line {number}: the device has no register {max(instruction.registers())}")
    return Program(int(declaration[1]), code)


def run(
    program: Program, registers: Registers, shortcuts: Mapping[int, Shortcut], watch: int | None = None
) -> Iterator[None]:
    """Run until the program halts. Pause each time that the instruction at `watch` is about to run."""
    ip, end = program.ip, len(program.code)
    code = [(OPCODES[opcode], a, b, c) for opcode, a, b, c in program.code]
    address = 0
    for _ in range(MOST_STEPS):
        if address >= end:
            return
        registers[ip] = address
        if address == watch:
            yield
        if address in shortcuts:
            registers[ip] = shortcuts[address](registers)
        else:
            operation, a, b, c = code[address]
            registers[c] = result = operation(registers, a, b)
            if result > LARGEST:
                raise ValueError(f"line {address + 2}: the result does not fit into 64 bits")
        address = registers[ip] + 1
    raise ValueError(f"the program has not finished after {MOST_STEPS} steps")


def bind(words: list[str], operands: tuple[int, int, int], names: Names, start: int) -> Names | None:
    """Return `names` with those added that make the words stand for these operands, if that can be done."""
    names = dict(names)
    for word, operand in zip(words, operands, strict=True):
        if word.isdigit():
            expected = int(word)
        elif word.startswith("@"):
            expected = start + int(word[1:])
        else:
            expected = operand if word == "_" else names.setdefault(word, operand)
        if operand != expected:
            return None
    registers = [value for name, value in names.items() if name.islower()]
    return names if len(set(registers)) == len(registers) else None


def find(program: Program, shape: str) -> dict[int, Names]:
    """Return each address at which code of this shape begins, with what the shape's names stand for there.

    Everyone's program for a day does the same thing, but with other registers, other constants, and operands
    in another order. A shape leaves those open. It is written as instructions with semicolons between them:

        count   a register; different names are different registers, and `ip` is the instruction pointer's
        LIMIT   a constant, which is the same wherever the name appears
        7       just this number
        @3      the address of the shape's own instruction 3, counting from 0
        _       anything, for an operand that is ignored
    """
    lines = [line.split() for line in shape.split(";")]
    found = {}
    for start in range(len(program.code) - len(lines) + 1):
        readings = [{"ip": program.ip}]
        for (expected, *words), (opcode, a, b, c) in zip(
            lines, program.code[start : start + len(lines)], strict=True
        ):
            orders = {(a, b, c), (b, a, c)} if opcode in COMMUTATIVE else {(a, b, c)}
            bound = [bind(words, operands, names, start) for names in readings for operands in orders]
            readings = [names for names in bound if names and opcode == expected]
        if readings:
            found[start] = readings[0]
    return found


def fingerprint(program: Program, personal: set[int]) -> int:
    """Return a checksum of the opcodes and their constants, less the constants at the `personal` addresses.

    Solvers read their program and build on what it does. This tells if it is whole, without a copy of it.
    """
    words = []
    for address, (opcode, a, b, _) in enumerate(program.code):
        words.append(opcode)
        if address not in personal and "i" in opcode:
            words.append(str(b if opcode in A_IS_A_REGISTER else a))
    return crc32(" ".join(words).encode())
