from itertools import product
from random import Random

from sleigh_solutions.y2020.day14 import parse, part2


def test_counting_crowded_writes_matches_listing_their_addresses():
    random = Random(0)
    for _ in range(20):
        lines, memory = [], {}
        for _ in range(8):
            mask = "".join(random.choices("01XX", k=5))
            address, value = random.randrange(32), random.randrange(100)
            lines += [f"mask = {mask:0>36}", f"mem[{address}] = {value}"]
            marked = zip(mask, f"{address:05b}", strict=True)
            bits = [{"0": bit, "1": "1", "X": "01"}[mark] for mark, bit in marked]
            memory |= dict.fromkeys(product(*bits), value)
        assert part2(parse("\n".join(lines))) == sum(memory.values())
