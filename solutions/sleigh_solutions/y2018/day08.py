"""Memory Maneuver: a node's end is known only once its children are read, so all share one iterator.

Each call takes its own header, lets its children take their numbers, and then finds its metadata next.
"""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import int_list, one_line

if TYPE_CHECKING:
    from random import Random


class Node(NamedTuple):
    children: list["Node"]
    metadata: list[int]


def take(numbers: Iterator[int], count: int) -> list[int]:
    taken = list(islice(numbers, count))
    if len(taken) < count:
        raise ValueError("line 1: the numbers end in the middle of a node")
    return taken


def read_node(numbers: Iterator[int]) -> Node:
    child_count, entry_count = take(numbers, 2)
    children = [read_node(numbers) for _ in range(child_count)]
    return Node(children, take(numbers, entry_count))


def parse(text: str) -> Node:
    if "-" in text:
        raise ValueError("line 1: expected no negative numbers")
    numbers = iter(int_list(one_line(text), " "))
    root = read_node(numbers)
    if list(numbers):
        raise ValueError("line 1: there are numbers left over after the root node")
    return root


def part1(node: Node) -> int:
    """Add up all the metadata."""
    return sum(node.metadata) + sum(part1(child) for child in node.children)


def part2(node: Node) -> int:
    """Find the node's value."""
    if not node.children:
        return sum(node.metadata)
    values = {entry: part2(child) for entry, child in enumerate(node.children, start=1)}
    return sum(values.get(entry, 0) for entry in node.metadata)


def fair_input(text: str) -> bool:
    """The root has children. Every node has metadata, and no entry is zero."""
    nodes = [parse(text)]
    for node in nodes:
        nodes += node.children
    return len(nodes) > 1 and all(node.metadata and all(node.metadata) for node in nodes)


def random_input(random: "Random", size: int) -> str:
    """Make a tree that is deeper as the size grows. A few nodes have ten entries or more."""

    def node(depth: int) -> list[int]:
        children = [node(random.randrange(depth)) for _ in range(random.randint(1, 3) if depth else 0)]
        count = random.randint(10, 11) if random.random() < 0.1 else random.randint(1, 3)
        metadata = [random.randint(1, len(children) + 2 if children else 9) for _ in range(count)]
        return [len(children), len(metadata), *(number for child in children for number in child), *metadata]

    return " ".join(map(str, node(min(size, 10))))
