"""Ticket Translation: a field can only be in a column whose values all suit it, and elimination settles it.

Which fields a value suits is worked out once for each different value. A ticket is invalid if one of its
values suits no field. Testing whether those values add up to 0 would not do, since 0 can be one of them.
"""

from math import prod
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, ints, match_lines
from sleigh_solutions.y2020.matching import only_matching

if TYPE_CHECKING:
    from random import Random

REAL_DEPARTURES = 6


class Notes(NamedTuple):
    fields: list[str]
    mine: list[int]
    nearby: list[list[int]]
    suited: dict[int, set[str]]
    """The fields that allow each value."""


def read_tickets(block: str, heading: str, width: int, line: int) -> list[list[int]]:
    first, _, rest = block.partition("\n")
    match_lines(first, heading, like=heading, first_line=line)
    like = ",".join(["8"] * width)
    rows = match_lines(rest, ",".join([r"(\d+)"] * width), like, first_line=line + 1)
    return [list(map(int, row.groups())) for row in rows]


def parse(text: str) -> Notes:
    top, middle, bottom = blocks(text, count=3)
    lines = match_lines(top, r"([a-z][a-z ]*): (\d+-\d+ or \d+-\d+)", like="deck: 2-4 or 7-9")
    rules = {line[1]: ints(line[2]) for line in lines}
    if len(rules) < len(lines):
        raise ValueError("a field has two rules")
    mine, *others = read_tickets(middle, "your ticket:", len(rules), line=len(rules) + 2)
    if others:
        raise ValueError(f"line {len(rules) + 4}: expected a blank line after your ticket")
    nearby = read_tickets(bottom, "nearby tickets:", len(rules), line=len(rules) + 5)
    suited = {
        value: {field for field, (a, b, c, d) in rules.items() if a <= value <= b or c <= value <= d}
        for value in set(mine).union(*nearby)
    }
    return Notes(list(rules), mine, nearby, suited)


def columns_of(notes: Notes) -> dict[str, int]:
    possible = [set(notes.fields) for _ in notes.mine]
    for ticket in notes.nearby:
        if all(notes.suited[value] for value in ticket):
            for fields, value in zip(possible, ticket, strict=True):
                fields &= notes.suited[value]
    return only_matching(
        {
            field: {column for column, fields in enumerate(possible) if field in fields}
            for field in notes.fields
        }
    )


def part1(notes: Notes) -> int:
    """Add up the values on nearby tickets that suit no field."""
    return sum(value for ticket in notes.nearby for value in ticket if not notes.suited[value])


def part2(notes: Notes) -> int:
    """Multiply the departure fields of your ticket."""
    columns = columns_of(notes)
    departures = [notes.mine[columns[field]] for field in notes.fields if field.startswith("departure")]
    if not departures:
        raise ValueError("expected a field whose name starts with 'departure'")
    return prod(departures)


def fair_input(text: str, *, part: int = 2) -> bool:
    """Ranges ascend, your ticket is valid, and each field has one column.

    For part 2, the six departure fields come first.
    """
    notes = parse(text)
    bounds = [ints(rule) for rule in blocks(text)[0].split("\n")]
    if not all(a <= b < c <= d for a, b, c, d in bounds) or not all(map(notes.suited.get, notes.mine)):
        return False
    if part == 1:
        has_one_fault = all(sum(not notes.suited[value] for value in ticket) <= 1 for ticket in notes.nearby)
        return has_one_fault and bool(columns_of(notes))
    departures = [index for index, field in enumerate(notes.fields) if field.startswith("departure")]
    return departures == list(range(REAL_DEPARTURES)) and all(
        field in notes.suited[notes.mine[column]] for field, column in columns_of(notes).items()
    )


def random_input(random: "Random", size: int, *, part: int = 2) -> str:
    """Give each field a gap of its own, and rule out columns by putting that value in them."""
    width = min(size + (1 if part == 1 else REAL_DEPARTURES), 20)
    names = [f"departure {letter}" for letter in "abcdef"] + list("ghijklmnopqrst")
    names = names[::-1] if part == 1 else names  # Part 1 can have the short names.
    gaps = random.sample(range(2, width + 2), width)
    top = width + 2
    rules = [f"{names[field]}: 1-{gap - 1} or {gap + 1}-{top}" for field, gap in enumerate(gaps)]
    # The field of rank n is kept out of the columns above rank n, so elimination goes in that order.
    by_rank, ranks = random.sample(gaps, width), random.sample(range(width), width)
    nearby = [[by_rank[row] if row < rank else 1 for rank in ranks] for row in range(width - 1)]
    for _ in range(size):
        ticket = random.choices(range(1, top + 1), k=width)
        ticket[random.randrange(width)] = random.choice([0, top + 1])
        nearby.append(ticket)
    random.shuffle(nearby)
    mine = [random.choice([value for value in range(2, top + 1) if value != by_rank[rank]]) for rank in ranks]
    rows = [",".join(map(str, ticket)) for ticket in [mine, *nearby]]
    return "\n".join([*rules, "", "your ticket:", rows[0], "", "nearby tickets:", *rows[1:]])
