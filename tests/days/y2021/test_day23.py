import random

import pytest

from days.plain import cheapest
from days.stored import confirmation
from sleigh_solutions.y2021 import day23
from sleigh_solutions.y2021.day23 import parse, part1, part2


def diagram(*rows):
    first, *others = ("#".join(row) for row in rows)
    return "\n".join(
        ["#" * 13, "#...........#", f"###{first}###", *(f"  #{row}#" for row in others), "  #########"]
    )


def plain(text, part):
    """Try every legal move at its full price. A room is a stack with its top first."""
    rows = [line.replace("#", "").strip() for line in text.splitlines()[2:-1]]
    if part == 2:
        rows[1:1] = ["DCBA", "DBAC"]

    def moves(burrow):
        hallway, rooms = burrow
        for index, room in enumerate(rooms):
            door, owner, free = 2 + 2 * index, "ABCD"[index], len(rows) - len(room)
            mixed = room.strip(owner)
            for spots in (range(door - 1, -1, -1), range(door + 1, 11)):
                for spot in spots:
                    here, steps = hallway[spot], abs(spot - door) + free
                    if here == owner and not mixed:
                        after = (*rooms[:index], owner + room, *rooms[index + 1 :])
                        yield steps * 10**index, (f"{hallway[:spot]}.{hallway[spot + 1 :]}", after)
                    if here != ".":
                        break
                    if mixed and spot not in (2, 4, 6, 8):
                        after = (*rooms[:index], room[1:], *rooms[index + 1 :])
                        energy = (steps + 1) * 10 ** "ABCD".index(room[0])
                        yield energy, (hallway[:spot] + room[0] + hallway[spot + 1 :], after)

    start = "." * 11, tuple(map("".join, zip(*rows, strict=True)))
    return cheapest(start, ("." * 11, tuple(kind * len(rows) for kind in "ABCD")), moves)


test_the_plain_method_confirms_the_examples = confirmation(day23, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(2021)
    for _ in range(12):
        depth = rng.randint(1, 4)
        amphipods = list("ABCD" * depth)
        for _ in range(2):  # Few are astray, or the plain method would take seconds.
            i, j = rng.sample(range(min(len(amphipods), 6)), 2)
            amphipods[i], amphipods[j] = amphipods[j], amphipods[i]
        text = diagram(*(amphipods[row * 4 : row * 4 + 4] for row in range(depth)))
        assert part1(parse(text)) == plain(text, 1), text


def test_part_2_is_part_1_unfolded():
    assert part2(parse(diagram("DCAB", "CDBA"))) == part1(parse(diagram("DCAB", "DCBA", "DBAC", "CDBA")))


def test_the_deepest_rooms():
    assert part1(parse(diagram("BACD", *["ABCD"] * 7))) == part1(parse(diagram("BACD")))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        (diagram("ABCD", "ABCD")[:-1], "line 5"),
        (diagram("ABCD", "ABCD")[:27], "line 3 is missing"),
        (diagram("ABCD", "ABC."), "line 4"),
        (diagram("ABCD", "ABCD").replace(".", "A", 1), "line 2"),
        (diagram("ABCD", "ABCC"), "2 of C"),
        (diagram("ABCD"), "cannot be unfolded"),
        (diagram(*["ABCD"] * 7), "the limit is 8"),
        (diagram(*["ABCD"] * 5, "DCBA"), "deadlock"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(text))
