import random
from itertools import islice
from math import prod
from operator import length_hint

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day16
from sleigh_solutions.y2021.day16 import parse, part1, part2


def plain(text):
    """Decode and evaluate in one recursive descent."""
    bits = list("".join(f"{int(digit, 16):04b}" for digit in text))
    stream = iter(bits)

    def take(count):
        return int("".join(islice(stream, count)), 2)

    def packet():
        versions, kind = take(3), take(3)
        if kind == 4:
            more, value = 1, 0
            while more:
                more, value = take(1), value * 16 + take(4)
            return versions, value
        if take(1):
            inner = [packet() for _ in range(take(11))]
        else:
            length, inner = take(15), []
            left = length_hint(stream) - length
            while length_hint(stream) > left:
                inner.append(packet())
        v = [value for _, value in inner]
        results = [sum(v), prod(v), min(v), max(v), None, v[0] > v[-1], v[0] < v[-1], v[0] == v[-1]]
        return versions + sum(version for version, _ in inner), int(results[kind])

    return packet()


def hexadecimal(bits):
    return "".join(f"{int(bits[at : at + 4].ljust(4, '0'), 2):X}" for at in range(0, len(bits), 4))


def random_packet(rng, depth):
    kind = rng.randrange(8) if depth else 4
    head = f"{rng.randrange(8):03b}{kind:03b}"
    if kind == 4:
        return head + "".join(f"{more}{rng.randrange(16):04b}" for more in "1" * rng.choice([0, 1, 20]) + "0")
    inner = [random_packet(rng, depth - 1) for _ in range(2 if kind > 4 else rng.randint(1, 3))]
    body = "".join(inner)
    return head + rng.choice([f"0{len(body):015b}", f"1{len(inner):011b}"]) + body


ONE = "00110000001"  # The literal 1, in version 1.


test_the_plain_method_confirms_the_examples = confirmation(day16, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(16)
    for _ in range(200):
        text = hexadecimal(random_packet(rng, rng.randrange(4))) + "0" * rng.randrange(3)
        assert (part1(parse(text)), part2(parse(text))) == plain(text), text


def test_packets_nest_to_any_depth():
    packets = parse(hexadecimal(f"0010001{1:011b}" * 5000 + ONE))
    assert (part1(packets), part2(packets)) == (5001, 1)


def test_a_comparison_of_three_spoils_only_part_2():
    packets = parse(hexadecimal(f"0001011{3:011b}" + ONE * 3))
    assert part1(packets) == 3
    with pytest.raises(ValueError, match="needs two"):
        part2(packets)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("30G", "column 3"),
        ("302\n302", "line 2"),
        ("30", "middle of a packet"),
        ("3021", "only zeros"),
        ("000000", "without sub-packets"),
        (hexadecimal(f"0000000{10:015b}" + ONE), "runs past"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
