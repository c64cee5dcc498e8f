from itertools import islice
from random import Random

from sleigh_solutions.y2022.day17 import FLOOR, landings, tower_height


def test_skipping_cycles_matches_dropping_every_rock():
    random = Random(0)
    for length in range(1, 41, 3):
        jets, rocks = random.choices([-1, 1], k=length), random.randint(300, 400)
        *_, last = islice(landings(bytearray(FLOOR), jets), rocks)
        assert tower_height(jets, rocks) == last.height, jets
