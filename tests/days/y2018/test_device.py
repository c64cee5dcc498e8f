"""Days 19 and 21 must recognise their slow loops in any registers, and with operands in either order."""

from random import Random

import pytest

from sleigh_solutions.y2018 import day19, day21, device


def with_operands_shuffled(text, random):
    lines = [line.split() for line in text.split("\n")]
    for line in lines:
        if line[0] in device.COMMUTATIVE:
            line[1:3] = random.sample(line[1:3], 2)
    return "\n".join(map(" ".join, lines))


@pytest.mark.parametrize("seed", range(6))
def test_day_19_sums_the_divisors_of_its_target(seed):
    random = Random(seed)
    text = device.random_program(random, day19.REAL_PROGRAM, {"total": 0, "A": 2, "B": 1})
    program = day19.parse(with_operands_shuffled(text, random))
    assert device.find(program, day19.DIVISOR_LOOPS)
    assert day19.part1(program) == 1 + 881  # The target is 836 + 22 * A + B, which is prime.


@pytest.mark.parametrize("seed", range(6))
def test_day_21_compares_the_hash_of_its_seed_first(seed):
    random = Random(seed)
    expected = random.randrange(2**24)
    text = device.random_program(random, day21.REAL_PROGRAM, day21.FIXED | {"SEED": expected})
    program = day21.parse(with_operands_shuffled(text, random))
    for byte in (0, 0, 1):
        expected = ((expected + byte) * 65899) % 2**24
    assert device.find(program, day21.DIVISION_LOOP)
    assert day21.part1(program) == expected


def test_day_21_refuses_another_use_of_register_0():
    with pytest.raises(ValueError, match=r"line 2: .* register 0"):
        day21.parse("#ip 5\naddi 0 1 2\neqrr 2 0 1\naddr 1 5 5\nseti 0 0 5")
