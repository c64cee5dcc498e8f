from sleigh_solutions.y2017.day22 import part1


def test_the_carrier_can_follow_a_highway_across_many_tiles():
    # On a clean grid the original virus is Langton's ant, which ends up repeating 104 steps.
    counts = [part1(set(), bursts=12_000 + 104 * laps) for laps in (0, 1, 1000)]
    assert counts[2] - counts[0] == 1000 * (counts[1] - counts[0])
