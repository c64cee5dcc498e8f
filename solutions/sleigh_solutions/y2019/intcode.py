"""The Intcode computer, which runs until it halts or needs an input that it has not been given.

That one rule serves every day: `run` takes some inputs and returns the outputs that they lead to, and the
next call carries on from there. A paused machine can be copied, to try something without consequences.

A program that goes wrong, or would use up all time or memory, raises ValueError.
"""

from collections.abc import Iterator
from itertools import product, repeat

from sleigh.toolkit import int_list, one_line

Program = list[int]

ADD, MULTIPLY, INPUT, OUTPUT, JUMP_IF_TRUE, JUMP_IF_FALSE, LESS_THAN, EQUALS, ADJUST_BASE = range(1, 10)
HALT = 99
POSITION, IMMEDIATE, RELATIVE = range(3)

PATIENCE = 20_000_000  # The longest real run takes about a million instructions.
MOST_MEMORY = 250_000  # Real programs use about five thousand addresses.
LARGEST_PRODUCT = 10**100  # Real numbers fit in 64 bits.
ASCII = range(128)


def instruction_set(last_opcode: int, last_mode: int) -> dict[int, tuple[int, int, int, int]]:
    """Return the opcode and three modes of each valid instruction. A look-up is quicker than dividing."""
    opcodes, modes = [*range(1, last_opcode + 1), HALT], range(last_mode + 1)
    return {
        opcode + 100 * first + 1000 * second + 10000 * third: (opcode, first, second, third)
        for opcode, first, second, third in product(opcodes, modes, modes, modes)
        if third != IMMEDIATE and (opcode, first) != (INPUT, IMMEDIATE)
    }


# The computer is built over three days. Only the last model has memory beyond the program.
COMPLETE = 9
MODELS = {
    2: instruction_set(MULTIPLY, POSITION),
    5: instruction_set(EQUALS, IMMEDIATE),
    COMPLETE: instruction_set(ADJUST_BASE, RELATIVE),
}


class OutOfPatience(ValueError):
    """The program seems to run for ever."""


class Machine:
    """A computer as of day `model`, which gives up after `patience` instructions in its whole life."""

    def __init__(self, program: Program, *, model: int = COMPLETE, patience: int = PATIENCE) -> None:
        self.memory = program.copy()
        self.model = model
        self.pointer = self.base = 0
        self.has_halted = False
        self._ticks = repeat(None, patience)

    def copy(self, *, patience: int = PATIENCE) -> "Machine":
        twin = Machine(self.memory, model=self.model, patience=patience)
        twin.pointer, twin.base, twin.has_halted = self.pointer, self.base, self.has_halted
        return twin

    def run(self, *inputs: int) -> list[int]:
        """Return the outputs up to the point where the program halts, or asks for one input more."""
        unread = list(reversed(inputs))
        outputs: list[int] = []
        while True:
            try:
                self._execute(unread, outputs)
                return outputs
            except KeyError as error:
                raise ValueError(f"address {self.pointer}: {error} is not an instruction") from None
            except IndexError:
                # The instruction has changed nothing yet, so it can be tried again with more memory.
                if self.model != COMPLETE or len(self.memory) > MOST_MEMORY:
                    raise ValueError(f"address {self.pointer}: the program reaches beyond memory") from None
                self.memory += [0] * (len(self.memory) // 2 + 1)

    def finish(self, *inputs: int) -> list[int]:
        """Return the outputs of a program that must halt on these inputs."""
        outputs = self.run(*inputs)
        if not self.has_halted:
            raise ValueError(f"address {self.pointer}: the program asks for more input than there is")
        return outputs

    def type(self, *lines: str) -> list[int]:
        """Run on these lines of ASCII."""
        return self.run(*"".join(f"{line}\n" for line in lines).encode("ascii"))

    def _execute(self, unread: list[int], outputs: list[int]) -> None:
        # This is one flat loop over local names, since a call for each parameter would treble its time.
        instructions, memory, pointer, base = MODELS[self.model], self.memory, self.pointer, self.base
        try:
            for _ in self._ticks:
                opcode, first_mode, second_mode, third_mode = instructions[memory[pointer]]
                if opcode == HALT:
                    self.has_halted = True
                    return

                first = memory[pointer + 1]
                if first_mode != IMMEDIATE:
                    if first_mode == RELATIVE:
                        first += base
                    if first < 0:
                        break
                    if opcode == INPUT:
                        if not unread:
                            return
                        memory[first] = unread[-1]
                        unread.pop()
                        pointer += 2
                        continue
                    first = memory[first]
                if opcode == ADJUST_BASE:
                    base += first
                    pointer += 2
                    continue
                if opcode == OUTPUT:
                    outputs.append(first)
                    pointer += 2
                    continue
                if opcode == (JUMP_IF_FALSE if first else JUMP_IF_TRUE):  # This jump is not taken.
                    pointer += 3
                    continue

                second = memory[pointer + 2]
                if second_mode != IMMEDIATE:
                    if second_mode == RELATIVE:
                        second += base
                    if second < 0:
                        break
                    second = memory[second]
                if opcode == ADD:
                    result = first + second
                elif opcode == MULTIPLY:
                    result = first * second
                    if abs(result) > LARGEST_PRODUCT:
                        raise ValueError(f"address {pointer}: the program's numbers grow without bound")
                elif opcode == LESS_THAN:
                    result = 1 if first < second else 0
                elif opcode == EQUALS:
                    result = 1 if first == second else 0
                else:  # This is a jump that is taken.
                    if second < 0:
                        break
                    pointer = second
                    continue

                third = memory[pointer + 3]
                if third_mode == RELATIVE:
                    third += base
                if third < 0:
                    break
                memory[third] = result
                pointer += 4
            else:
                raise OutOfPatience(f"address {pointer}: the program seems to run for ever")
            raise ValueError(f"address {pointer}: the program uses a negative address")
        finally:
            self.pointer, self.base = pointer, base


def read_program(text: str) -> Program:
    """Read integers between commas. The statements break long programs into lines, after a comma."""
    return int_list(one_line(text.replace(",\n", ",")), ",")


def in_threes(outputs: list[int]) -> Iterator[tuple[int, int, int]]:
    if len(outputs) % 3:
        raise ValueError(f"expected the program to output numbers in threes, found {len(outputs)} of them")
    return zip(outputs[::3], outputs[1::3], outputs[2::3], strict=True)


def text_of(outputs: list[int]) -> str:
    if any(code not in ASCII for code in outputs):
        raise ValueError("expected the program to print ASCII text")
    return bytes(outputs).decode("ascii")


def reported_number(outputs: list[int]) -> int:
    """Return the number, too large for ASCII, with which a program ends its text when all has gone well."""
    if not outputs or outputs[-1] < len(ASCII):
        raise ValueError(f"expected a large number, but the program ends with {text_of(outputs)[-200:]!r}")
    return outputs[-1]
