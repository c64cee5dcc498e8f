"""The Halting Problem: the machine sweeps over a repetitive tape, so its way across a block is remembered.

The tape is cut into blocks. What happens between the cursor entering a block and leaving it depends only on
the block's slots, the state, and the end at which it enters. Each such visit is worked out once and then
replayed. A machine that never repeated itself would only be slower to follow.
"""

import re
from collections import defaultdict
from string import ascii_uppercase
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from random import Random

BLOCK = 64

HEADER = ["Begin in state {state}.", "Perform a diagnostic checksum after {steps} steps."]
ACTION = [
    "    - Write the value {value}.",
    "    - Move one slot to the {side}.",
    "    - Continue with state {state}.",
]
STATE = [
    "",
    "In state {state}:",
    "  If the current value is 0:",
    *ACTION,
    "  If the current value is 1:",
    *ACTION,
]
FIELDS = {"state": "([A-Z])", "steps": "([0-9]+)", "value": "([01])", "side": "(left|right)"}


class Blueprint(NamedTuple):
    start: str
    steps: int
    rules: dict[str, list[tuple[int, int, str]]]
    """For each state and value, this gives the value to write, the move and the next state."""


class Visit(NamedTuple):
    steps: int
    slots: bytes  # The block as the cursor leaves it.
    onward: int  # The step to the next block.
    cursor: int
    state: str


def read_fields(text: str) -> list[str]:
    """Check each line against the form that it should have, and return the words that vary."""
    lines = text.split("\n")
    forms = HEADER + STATE * (len(lines) // len(STATE) + 1)
    fields: list[str] = []
    for number, (line, form) in enumerate(zip(lines, forms, strict=False), start=1):
        found = re.fullmatch(form.strip().replace(".", r"\.").format_map(FIELDS), line.strip())
        if not found:
            raise ValueError(f"line {number}: expected {form.strip()!r}, found {line[:60]!r}")
        fields += found.groups()
    if len(lines) % len(STATE) != len(HEADER):
        raise ValueError(f"line {len(lines)}: the blueprint ends too soon")
    return fields


def parse(text: str) -> Blueprint:
    start, steps, *fields = read_fields(text)
    rules = {}
    while fields:
        state, if_zero, if_one, fields = fields[0], fields[1:4], fields[4:7], fields[7:]
        if state in rules:
            raise ValueError(f"state {state} is described twice")
        rules[state] = [
            (int(value), 1 if side == "right" else -1, to) for value, side, to in (if_zero, if_one)
        ]
    named = {start} | {to for rule in rules.values() for _, _, to in rule}
    if unknown := named - rules.keys():
        raise ValueError(f"state {min(unknown)} is not described")
    return Blueprint(start, int(steps), rules)


def cross(block: bytes, cursor: int, state: str, blueprint: Blueprint, limit: int) -> Visit:
    """Run the machine until the cursor leaves the block, or for `limit` steps."""
    slots, rules = bytearray(block), blueprint.rules
    steps = 0
    while 0 <= cursor < BLOCK and steps < limit:
        slots[cursor], move, state = rules[state][slots[cursor]]
        cursor += move
        steps += 1
    return Visit(steps, bytes(slots), cursor // BLOCK, cursor % BLOCK, state)


def part1(blueprint: Blueprint) -> int:
    """Count the ones on the tape after the blueprint's number of steps."""
    tape: defaultdict[int, bytes] = defaultdict(lambda: bytes(BLOCK))
    known: dict[tuple[bytes, int, str], Visit] = {}
    place, cursor, state, left = 0, 0, blueprint.start, blueprint.steps
    while left:
        entry = tape[place], cursor, state
        visit = known.get(entry)
        if visit is None or visit.steps > left:
            visit = known[entry] = cross(*entry, blueprint, limit=left)
        steps, tape[place], onward, cursor, state = visit
        place += onward
        left -= steps
    return sum(block.count(1) for block in tape.values())


def fair_input(text: str) -> bool:
    """The lines keep their indentation, and the states come in the order of the alphabet."""
    states = "".join(parse(text).rules)
    indents = [len(line) - len(line.lstrip()) for line in text.split("\n")]
    usual = [len(form) - len(form.lstrip()) for form in HEADER + STATE * len(states)]
    return indents == usual and ascii_uppercase.startswith(states)


def random_input(random: "Random", size: int) -> str:
    states = ascii_uppercase[: min(size, 6)]
    lines = [form.format(state="A", steps=random.randint(2, 9 * size)) for form in HEADER]
    for state in states:
        for form in STATE:
            named = state if form.startswith("In") else random.choice(states)
            side = random.choice(["left", "right"])
            lines.append(form.format(state=named, value=random.randint(0, 1), side=side))
    return "\n".join(lines)
