"""Reindeer Olympics: a reindeer repeats one cycle of flight and rest, so a division gives its distance."""

from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

LINE = "{} can fly {} km/s for {} seconds, but then must rest for {} seconds."


class Reindeer(NamedTuple):
    speed: int
    flight: int
    rest: int

    def distance(self, seconds: int) -> int:
        cycles, extra = divmod(seconds, self.flight + self.rest)
        return self.speed * (cycles * self.flight + min(extra, self.flight))


def parse(text: str) -> list[Reindeer]:
    pattern = LINE.replace(".", r"\.").format(r"\w+", *[r"([1-9]\d*)"] * 3)
    lines = match_lines(text, pattern, like=LINE.format("Olive", 9, 4, 30))
    return [Reindeer(*map(int, line.groups())) for line in lines]


def part1(herd: list[Reindeer], *, seconds: int = 2503) -> int:
    """Find how far the winner has flown."""
    return max(reindeer.distance(seconds) for reindeer in herd)


def part2(herd: list[Reindeer], *, seconds: int = 2503) -> int:
    """Find the winner's points, when everyone in the lead gets one each second."""
    points = [0] * len(herd)
    for second in range(1, seconds + 1):
        distances = [reindeer.distance(second) for reindeer in herd]
        lead = max(distances)
        for index, distance in enumerate(distances):
            if distance == lead:
                points[index] += 1
    return max(points)


def fair_input(text: str) -> bool:
    """Several reindeer race, and their names differ."""
    names = {line.split()[0] for line in text.split("\n")}
    return len(names) == len(parse(text)) > 1


def random_input(random: "Random", size: int) -> str:
    """Make reindeer of a few speeds, so that they often share the lead."""
    speeds = [random.randint(1, most) for most in (3, 9, 27)]
    longest_flight, most_extra_rest = random.choice([(3, 4), (20, 140)])
    lines = []
    for name in "ABCDEFGHI"[: size + 1]:
        flight, speed = random.randint(2, longest_flight), random.choice(speeds)
        rest = flight + random.randint(1, most_extra_rest)
        lines.append(LINE.format(name, speed, flight, rest))
    return "\n".join(lines)
