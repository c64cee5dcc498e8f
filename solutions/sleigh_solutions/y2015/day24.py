"""It Hangs in the Balance: try the first groups from best to worst, until the rest can be shared out too.

A group is built from its heaviest package down. Given how many packages it is to have, a branch ends as soon
as the heaviest ones left are too light or the lightest too heavy, and that leaves little to search.

On real inputs the very first candidate leaves a rest that can be split, but nothing promises so, and it is
checked. The problem is hard in general, so the search gives up after `MOST_STEPS`.
"""

from collections import Counter
from collections.abc import Iterator
from math import prod
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

MOST_PACKAGES = 100
MOST_STEPS = 2_000_000

Packages = tuple[int, ...]  # Their weights, heaviest first.


def parse(text: str) -> Packages:
    lines = match_lines(text, r"[1-9]\d*", like="37")
    if len(lines) > MOST_PACKAGES:
        raise ValueError(f"line {MOST_PACKAGES + 1}: expected at most {MOST_PACKAGES} packages")
    return tuple(sorted((int(line[0]) for line in lines), reverse=True))


def without(packages: Packages, group: Packages) -> Packages:
    return tuple((Counter(packages) - Counter(group)).elements())


class Sleigh:
    """The search for a way to load the packages into compartments of equal weight."""

    def __init__(self, packages: Packages, compartments: int) -> None:
        self.packages = packages
        self.share, extra = divmod(sum(packages), compartments)
        self.steps = 0
        if extra:
            raise ValueError(f"a weight of {sum(packages)} does not divide into {compartments} groups")

    def groups(self, packages: Packages, size: int, weight: int) -> Iterator[Packages]:
        """Yield each different choice of `size` packages that has this weight."""
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise ValueError("there are too many ways to group the packages")
        if size == 1:
            if weight in packages:
                yield (weight,)
            return
        lightest_rest = sum(packages[1 - size :])
        for index, package in enumerate(packages):
            if sum(packages[index : index + size]) < weight:
                return
            is_repeat = index > 0 and package == packages[index - 1]
            if package + lightest_rest <= weight and not is_repeat:
                for rest in self.groups(packages[index + 1 :], size - 1, weight - package):
                    yield (package, *rest)

    def can_split(self, packages: Packages) -> bool:
        """Tell whether these packages fall into groups that each have the right weight."""
        if sum(packages) == self.share:
            return True
        # The smallest group has at most the average number of packages, so larger ones need no trying.
        sizes = range(1, len(packages) * self.share // sum(packages) + 1)
        groups = (group for size in sizes for group in self.groups(packages, size, self.share))
        return any(self.can_split(without(packages, group)) for group in groups)

    def first_groups(self) -> Iterator[Packages]:
        """Yield the groups of the right weight, smallest first, and then by their entanglement."""
        for size in range(1, len(self.packages)):
            yield from sorted(self.groups(self.packages, size, self.share), key=prod)

    def best_entanglement(self) -> int:
        for group in self.first_groups():
            if self.can_split(without(self.packages, group)):
                return prod(group)
        raise ValueError("the packages cannot be split into groups of equal weight")


def part1(packages: Packages) -> int:
    """Find the entanglement of the best first group of three."""
    return Sleigh(packages, compartments=3).best_entanglement()


def part2(packages: Packages) -> int:
    """Find that of the best first group of four."""
    return Sleigh(packages, compartments=4).best_entanglement()


def fair_input(text: str) -> bool:
    """The weights rise. In both parts the best candidate has several packages, and its rest can be split."""
    packages = parse(text)
    if list(map(int, text.split())) != sorted(set(packages)) or sum(packages) % 12:
        return False
    for sleigh in (Sleigh(packages, 3), Sleigh(packages, 4)):
        group = next(sleigh.first_groups(), ())
        if len(group) < 2 or not sleigh.can_split(without(packages, group)):
            return False
    return True


def random_input(random: "Random", size: int) -> str:
    count = min(size, 12) + 7
    while True:
        if fair_input(text := "\n".join(map(str, sorted(random.sample(range(1, 2 * count), count))))):
            return text
