import random
from heapq import heappop, heappush

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day16
from sleigh_solutions.y2024.day16 import parse, part1, part2


def plain(text, turn=1000):
    """Dijkstra's method over all four headings, carrying the tiles of the best paths along."""
    tiles = {(x, y): c for y, row in enumerate(text.split()) for x, c in enumerate(row) if c != "#"}
    start, end = (next(place for place in tiles if tiles[place] == mark) for mark in "SE")
    best, queue = {(start, (1, 0)): (0, {start})}, [(0, start, (1, 0))]
    while queue:
        score, (x, y), (dx, dy) = heappop(queue)
        lowest, seats = best[(x, y), (dx, dy)]
        options = (1, (x + dx, y + dy), (dx, dy)), (turn, (x, y), (dy, -dx)), (turn, (x, y), (-dy, dx))
        for cost, place, heading in options:
            if score == lowest and place in tiles:
                known = best.get((place, heading))
                if known is None or score + cost < known[0]:
                    best[place, heading] = score + cost, seats | {place}
                    heappush(queue, (score + cost, place, heading))
                elif score + cost == known[0]:
                    known[1].update(seats)
    ends = [found for (place, _), found in best.items() if place == end]
    if not ends:
        return None
    lowest = min(score for score, _ in ends)
    return lowest, len(set().union(*(seats for score, seats in ends if score == lowest)))


@pytest.mark.parametrize("turn", [1, 2, 1000])  # Cheap turns trade against steps, as in a huge maze.
def test_agrees_with_the_plain_method(turn, monkeypatch):
    monkeypatch.setattr(day16, "TURN", turn)
    rng = random.Random(turn)
    for _ in range(300):
        width, height = rng.choice([(1, 6), (6, 1), (2, 2), (3, 3), (4, 7), (7, 4), (8, 8)])
        tiles = rng.choices("#.", [rng.randrange(5), 10], k=width * height)
        start, end = rng.sample(range(len(tiles)), 2)
        tiles[start], tiles[end] = "SE"
        text = "\n".join("".join(tiles[y * width : (y + 1) * width]) for y in range(height))
        if expected := plain(text, turn):
            assert (part1(parse(text)), part2(parse(text))) == expected, text
        else:
            with pytest.raises(ValueError, match="no path"):
                parse(text)


def test_a_long_straight_can_lose_to_more_turns():
    staircase = [".##", "..#", "#.."]  # Five turns; the way round by the far right takes two.
    rows = ["S" + "." * 2000, *(row.ljust(2000, "#") + "." for row in staircase), "##E".ljust(2001, ".")]
    maze = parse("\n".join(rows))
    assert (part1(maze), part2(maze)) == (5006, 7)


test_the_plain_method_confirms_the_examples = confirmation(day16, plain)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("S.", "one 'E'"),
        ("SSE", "one 'S'"),
        ("S#E", "no path"),
        ("SE\n.", "line 2"),
        ("SxE", "column 2"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_only_an_input_that_keeps_the_promises_is_fair():
    assert day16.fair_input("####\n#.E#\n#S.#\n####")
    assert not day16.fair_input("####\n#E.#\n#S.#\n####")
    assert not day16.fair_input("#####\n#..E#\n#S..#\n#####")
    assert not day16.fair_input("####\n#.E#\n#S..\n####")
