"""Category Six: the computers take turns, each running until it has read its packets and asks for more.

If a computer finds no packet, sends nothing and ends up exactly as it was, it will do the same for ever. So
it can sleep until a packet comes, and the network is idle when all the computers are asleep.

A program that kept count of its empty reads would never sleep. Real ones do not, and it would be refused.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from sleigh_solutions.y2019.intcode import Machine, Program, in_threes, read_program

COMPUTERS = 50
NAT = 255
NO_PACKET = -1
MOST_INSTRUCTIONS = 300_000  # A real computer needs under 20,000 instructions.
MOST_ROUNDS = 10_000  # A real network needs a few hundred.


def parse(text: str) -> Program:
    return read_program(text)


def state_of(computer: Machine) -> tuple[int, int, list[int]]:
    return computer.pointer, computer.base, computer.memory.copy()


def nat_log(program: Program, turns: Iterable[int]) -> Iterator[tuple[str, int]]:
    """Yield the Y value of each packet that the NAT has "received" or "sent"."""
    computers = {address: Machine(program, patience=MOST_INSTRUCTIONS) for address in turns}
    queues = {address: [address] for address in computers}
    asleep: set[int] = set()
    held: list[int] = []
    for _ in range(MOST_ROUNDS):
        for address, computer in computers.items():
            if waiting := queues[address]:
                queues[address] = []
                asleep.discard(address)
                outputs = computer.run(*waiting)
            elif address in asleep:
                continue
            else:
                before = state_of(computer)
                outputs = computer.run(NO_PACKET)
                if not outputs and state_of(computer) == before:
                    asleep.add(address)
            for destination, x, y in in_threes(outputs):
                if destination == NAT:
                    held = [x, y]
                    yield "received", y
                elif destination in queues:
                    queues[destination] += x, y
                else:
                    raise ValueError(f"computer {address} sends to the unknown address {destination}")
        if len(asleep) == COMPUTERS and not any(queues.values()):
            if not held:
                raise ValueError("the network falls idle before any packet reaches the NAT")
            queues[0] += held
            yield "sent", held[1]
    raise ValueError(f"the network has not settled after {MOST_ROUNDS} rounds")


def first_received(program: Program, turns: Iterable[int]) -> int:
    return next(y for event, y in nat_log(program, turns) if event == "received")


def first_sent_twice(program: Program, turns: Iterable[int]) -> int:
    sent = (y for event, y in nat_log(program, turns) if event == "sent")
    return next(y for before, y in pairwise(sent) if y == before)


def part1(program: Program) -> int:
    """Find the Y value of the first packet to the NAT."""
    return first_received(program, range(COMPUTERS))


def part2(program: Program) -> int:
    """Find the first Y value that the NAT sends twice in a row."""
    return first_sent_twice(program, range(COMPUTERS))


def fair_input(text: str) -> bool:
    """The answers differ, and neither depends on the order in which the computers take their turns."""
    program = parse(text)
    first, repeated = part1(program), part2(program)
    backwards = range(COMPUTERS)[::-1]
    return first_received(program, backwards) == first != repeated == first_sent_twice(program, backwards)
