from copy import copy
from random import Random

import pytest

from sleigh_solutions.y2019 import day25
from sleigh_solutions.y2019.intcode import OutOfPatience


class Game:
    """Stands in for a machine. The rooms form a ring with one-way doors, and weights have no pattern."""

    def __init__(self, random):
        self.weights = {f"thing {number}": random.randint(1, 50) for number in range(7)}
        self.wanted = sum(random.sample(list(self.weights.values()), random.randint(0, 7)))
        self.rooms = {item: random.randrange(6) for item in [*self.weights, "glue", "bomb", "whirlpool"]}
        self.doors = [{"north": (room + 1) % 6, "west": random.randrange(6)} for room in range(6)]
        random.choice(self.doors)["east"] = "floor"
        self.room, self.held = 0, frozenset()

    def copy(self, patience):
        return copy(self)

    def type(self, *commands):
        return list("".join(map(self.obey, commands or ["look"])).encode())

    def obey(self, command):
        verb, _, item = command.partition(" ")
        if self.held & {"glue", "bomb"}:
            return "Stuck.\n" if "glue" in self.held else ""
        if item == "whirlpool":
            raise OutOfPatience
        if item:
            assert item in self.held if verb == "drop" else self.rooms[item] == self.room
            self.held ^= {item}
            return "Done.\n"
        if self.doors[self.room].get(verb) == "floor":
            excess = sum(self.weights[item] for item in self.held) - self.wanted
            verdict = "lighter than" if excess > 0 else "heavier than" if excess else "typing 77"
            return f"== Floor ==\n{verdict}\n"
        self.room = self.doors[self.room].get(verb, self.room)
        items = [item for item in self.rooms if self.rooms[item] == self.room and item not in self.held]
        return f"== Room {self.room} ==\n" + "".join(
            f"- {each}\n" for each in [*self.doors[self.room], *items]
        )


@pytest.mark.parametrize("seed", range(20))
def test_any_ship_with_any_harmful_items(seed, monkeypatch):
    monkeypatch.setattr(day25, "Machine", Game)
    assert day25.part1(Random(seed)) == "77"
