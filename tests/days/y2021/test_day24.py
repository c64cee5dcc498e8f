import random
from operator import add, eq, floordiv, mod, mul

import pytest

from sleigh_solutions.y2021 import day24
from sleigh_solutions.y2021.day24 import parse, part1, part2


def plain(text):
    """Run the ALU on every digit, keeping the largest and smallest number that reaches each z."""
    operations = {"add": add, "mul": mul, "div": floordiv, "mod": mod, "eql": eq}  # z is never negative.
    numbers = {0: (0, 0)}
    blocks = text.split("inp w\n")[1:]
    for place, block in enumerate(blocks, start=1):
        program = [line.split() for line in block.splitlines()]
        hopeless = 26 ** "".join(blocks[place:]).count("div z 26")
        before, numbers = numbers, {}
        for z, (largest, smallest) in before.items():
            for digit in range(1, 10):
                alu = {"w": digit, "x": 0, "y": 0, "z": z}
                for name, a, b in program:
                    alu[a] = operations[name](alu[a], alu[b] if b in alu else int(b))
                if alu["z"] < hopeless:
                    seen = [largest * 10 + digit, smallest * 10 + digit, *numbers.get(alu["z"], ())]
                    numbers[alu["z"]] = max(seen), min(seen)
    return numbers.get(0)


def monad(*blocks):
    template = day24.BLOCK.replace("; ", "\n").replace("N", "{}")
    return "\n".join(template.format(*numbers) for numbers in blocks)


def random_block(rng, pushes):
    divisor, check = (1, rng.randint(10, 16)) if pushes else (26, rng.randint(-14, 2))
    return divisor, check, rng.randint(0, 16)


def test_agrees_with_the_plain_method():
    rng = random.Random(24)
    for _ in range(15):
        brackets = rng.choice(["()", "()()", "(())", "(()())", "(()"])
        text = monad(*(random_block(rng, pushes=bracket == "(") for bracket in brackets))
        if expected := plain(text):
            assert (part1(parse(text)), part2(parse(text))) == expected, text
        else:
            with pytest.raises(ValueError, match="no number is valid"):
                parse(text)


PUSH, POP = (1, 12, 5), (26, -3, 7)
BAD = {
    "another program": (monad(PUSH, POP).replace("eql x w", "eql x y"), "line 7:"),
    "no number": (monad((1, "N", 5), POP), "line 6:"),
    "cut": (monad(PUSH, POP).removesuffix("\nadd z y"), "line 35: the program ends"),
    "divisor": (monad(PUSH, (2, -3, 7)), "line 23: expected a divisor"),
    "push that may not": (monad((1, 9, 5), POP), "line 6: expected a check"),
    "offset": (monad((1, 12, 17), POP), "line 16: expected an offset"),
    "pop first": (monad(POP, PUSH), "line 5: expected an earlier push"),
}


@pytest.mark.parametrize(("text", "message"), BAD.values(), ids=BAD)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
