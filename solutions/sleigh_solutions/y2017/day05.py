"""A Maze of Twisty Trampolines, All Alike: only the number of jumps matters, so they can be taken in bulk.

In part 2 an instruction makes the same series of jumps whenever its visits come: -3, -2, -1, 0, 1, and then
2, 3, 2, 3 for ever. So the jumps can be counted in any order, as if many walkers were in the maze at once.

1. Guess that all but the last few instructions use up their backward jumps, and take those jumps at once,
   on credit. Each puts a walker where it lands, and leaves its instruction owed a visit.
2. From those instructions every jump now leads forwards, so one sweep moves all the walkers past them.
   Walkers first pay what an instruction is owed. Of the rest, half jump 2 and half jump 3.
3. A few walkers remain near the end. Each goes on alone, until it pays a debt or leaves the maze.

The guess is then checked. Apart from the credit, a jump is taken only when a walker has to take it. If the
credit was too much, then either a debt is still unpaid, or a closed loop of jumps has paid for itself, and
that loop cannot be undone only because it includes credit. Both leave some instruction whose last jump was on
credit. If there is none the count is exact, and otherwise we guess again with less.

`day05_plain.py` takes the jumps one at a time.
"""

from itertools import accumulate
from typing import TYPE_CHECKING

from sleigh.toolkit import int_list

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[int]:
    return int_list(text)


class Maze:
    """The maze of part 2, with any number of walkers in it."""

    def __init__(self, offsets: list[int]) -> None:
        self.offsets = list(offsets)
        self.walkers = [1] + [0] * (len(offsets) - 1)  # Below zero, these are visits that are owed.
        self.steps = 0

    def borrow(self, end: int) -> None:
        """Let each instruction before `end` take all its jumps that do not lead forwards."""
        # An instruction's jumps land on a run of places. Mark the ends of each run, and add up once.
        changes = [0] * len(self.offsets)
        for place, offset in enumerate(self.offsets[:end]):
            if offset <= 0:
                jumps = 1 - offset
                changes[max(place + offset, 0)] += 1
                changes[place + 1] -= 1
                self.walkers[place] -= jumps
                self.offsets[place] = 1
                self.steps += jumps
        self.walkers = [
            before + landed for before, landed in zip(self.walkers, accumulate(changes), strict=True)
        ]

    def send(self, place: int, walkers: int, offset: int) -> None:
        self.steps += walkers
        self.walkers[place] -= walkers
        if place + offset < len(self.offsets):
            self.walkers[place + offset] += walkers

    def sweep(self, end: int) -> None:
        """Move every walker past the instructions before `end`."""
        for place in range(end):
            while self.walkers[place] > 0:
                offset = self.offsets[place]
                if offset in (2, 3) and (half := self.walkers[place] // 2):
                    self.send(place, half, offset=2)
                    self.send(place, half, offset=3)
                else:
                    self.send(place, 1, offset)
                    self.offsets[place] += -1 if offset >= 3 else 1

    def walk(self, place: int) -> None:
        """Move one walker from `place` until it pays a debt or leaves the maze."""
        offsets, walkers, length, steps = self.offsets, self.walkers, len(self.offsets), 0
        walkers[place] -= 1
        while 0 <= place < length:
            if walkers[place] < 0:
                walkers[place] += 1
                break
            offset = offsets[place]
            offsets[place] = offset - 1 if offset >= 3 else offset + 1
            place += offset
            steps += 1
        self.steps += steps


def part1(offsets: list[int]) -> int:
    """Count the steps to the exit when every jump raises its offset."""
    offsets = list(offsets)
    place, steps, length = 0, 0, len(offsets)
    while 0 <= place < length:
        offset = offsets[place]
        offsets[place] = offset + 1
        place += offset
        steps += 1
    return steps


def part2(offsets: list[int]) -> int:
    """Count them when an offset of three or more falls instead."""
    spared = 8  # So many instructions at the end get no credit. This affects only the speed.
    while True:
        end = max(len(offsets) - spared, 0)
        maze = Maze(offsets)
        maze.borrow(end)
        maze.sweep(end)
        for place in range(end, len(offsets)):
            while maze.walkers[place] > 0:
                maze.walk(place)
        # Credit leaves an offset at 1, and any jump after that leaves it higher.
        if all(now > 1 for first, now in zip(offsets[:end], maze.offsets, strict=False) if first <= 0):
            return maze.steps
        spared *= 2


def fair_input(text: str) -> bool:
    """No jump leads out at the top of the list."""
    return all(place + offset >= 0 for place, offset in enumerate(parse(text)))


def random_input(random: "Random", size: int) -> str:
    return "\n".join(str(random.randint(-place, 2)) for place in range(2 + size * size))
