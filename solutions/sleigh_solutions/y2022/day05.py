"""Supply Stacks: a move takes a slice off one stack, and the cranes differ only in whether they reverse it.

In the drawing, the crates of a stack stand in every fourth column, from the second on.
"""

from string import ascii_uppercase
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, match_lines

if TYPE_CHECKING:
    from random import Random

SLOT = r"(?:\[[A-Z]\]|   )"


class Plan(NamedTuple):
    stacks: dict[int, str]  # Each stack's crates, from the top down.
    moves: list[tuple[int, int, int]]  # How many crates, from which stack, and to which.


def read_stacks(drawing: str) -> dict[int, str]:
    crates, _, labels = drawing.rpartition("\n")
    rows = [row[0] for row in match_lines(crates, rf"{SLOT}(?: {SLOT})* *", like="[Q]     [K]")]
    numbers = range(1, len(labels.split()) + 1)
    if labels.split() != list(map(str, numbers)) or any(row[4 * len(numbers) :].strip() for row in rows):
        raise ValueError(f"line {len(rows) + 1}: expected a number under each stack, counting from 1")
    columns = zip(*(row.ljust(4 * len(numbers))[1::4] for row in rows), strict=True)
    stacks = {number: "".join(column).lstrip() for number, column in zip(numbers, columns, strict=True)}
    if any(" " in stack for stack in stacks.values()):
        raise ValueError("a crate in the drawing has nothing under it")
    return stacks


def parse(text: str) -> Plan:
    drawing, procedure = blocks(text, count=2)
    stacks = read_stacks(drawing)
    heights = {number: len(stack) for number, stack in stacks.items()}
    first = drawing.count("\n") + 3
    lines = match_lines(procedure, r"move (\d+) from (\d+) to (\d+)", "move 4 from 3 to 2", first_line=first)
    moves = []
    for number, line in enumerate(lines, start=first):
        count, source, target = map(int, line.groups())
        if source == target or source not in stacks or target not in stacks:
            raise ValueError(f"line {number}: expected two different stacks from 1 to {len(stacks)}")
        if not 0 < count <= heights[source]:
            raise ValueError(f"line {number}: cannot move {count} of the stack's {heights[source]} crates")
        heights[source] -= count
        heights[target] += count
        moves.append((count, source, target))
    return Plan(stacks, moves)


def top_crates(plan: Plan, one_at_a_time: bool) -> str:
    stacks = dict(plan.stacks)
    for count, source, target in plan.moves:
        lifted, stacks[source] = stacks[source][:count], stacks[source][count:]
        stacks[target] = (lifted[::-1] if one_at_a_time else lifted) + stacks[target]
    return "".join(stack[:1] for stack in stacks.values())


def part1(plan: Plan) -> str:
    """Read the top crates after the crane has moved them one at a time."""
    return top_crates(plan, one_at_a_time=True)


def part2(plan: Plan) -> str:
    """Read them after it has moved several at once."""
    return top_crates(plan, one_at_a_time=False)


def fair_input(text: str) -> bool:
    """The drawing is a tight rectangle, and no stack is empty at the start or at the end."""
    plan = parse(text)
    rows = blocks(text)[0].split("\n")
    labels = " ".join(f" {number} " for number in plan.stacks)
    is_tight = "[" in rows[0] and rows[-1] == labels and all(len(row) == len(labels) for row in rows)
    return is_tight and all(plan.stacks.values()) and len(part1(plan)) == len(plan.stacks)


def random_input(random: "Random", size: int) -> str:
    """Make a drawing and moves. A stack may be empty for a while, and a count may have two digits."""
    tall = random.randint(3, min(3 * size + 1, 20))
    heights = [tall, *(random.randint(1, min(size + 1, 8)) for _ in range(min(size, 8)))]
    random.shuffle(heights)
    lines = [
        " ".join(f"[{random.choice(ascii_uppercase)}]" if level < height else "   " for height in heights)
        for level in reversed(range(max(heights)))
    ]
    lines += [" ".join(f" {stack + 1} " for stack in range(len(heights))), ""]
    moves = 0
    while moves < size or 0 in heights:
        moves += 1
        if moves <= size:
            source = random.choice([stack for stack, height in enumerate(heights) if height])
            target = random.choice([stack for stack in range(len(heights)) if stack != source])
            count = random.randint(1, heights[source])
        else:  # No stack may end up empty.
            source, target, count = heights.index(max(heights)), heights.index(0), 1
        heights[source] -= count
        heights[target] += count
        lines.append(f"move {count} from {source + 1} to {target + 1}")
    return "\n".join(lines)
