from random import Random

from sleigh_solutions.y2017 import day05, day05_plain


def test_credit_is_exact_even_where_jumps_skip_instructions_or_leave_at_the_top():
    random = Random(5)
    for _ in range(500):
        lowest, highest = random.choice([(0, 2), (0, 12), (-2, 4)])
        offsets = [random.randint(lowest - min(place, 9), highest) for place in range(random.randint(1, 50))]
        assert day05.part2(offsets) == day05_plain.part2(offsets), offsets
