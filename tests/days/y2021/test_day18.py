import json
import random
from functools import reduce
from itertools import permutations

from sleigh_solutions.y2021.day18 import parse, part1, part2


def leaves(tree, path=""):
    """Pair each regular number with the turns that lead to it: 3 for left and 2 for right."""
    if isinstance(tree, int):
        return [(path, tree)]
    return leaves(tree[0], path + "3") + leaves(tree[1], path + "2")


def add(left, right):
    """Take one action at a time, each from the top of the list."""
    number = [("3" + path, value) for path, value in left] + [("2" + path, value) for path, value in right]
    while True:
        if deep := [at for at, (path, _) in enumerate(number) if len(path) > 4]:
            at = deep[0]
            for source, target in ((at, at - 1), (at + 1, at + 2)):
                if 0 <= target < len(number):
                    number[target] = (number[target][0], number[target][1] + number[source][1])
            number[at : at + 2] = [(number[at][0][:-1], 0)]
        elif big := [at for at, (_, value) in enumerate(number) if value > 9]:
            path, value = number[big[0]]
            number[big[0] : big[0] + 1] = [(path + "3", value // 2), (path + "2", (value + 1) // 2)]
        else:
            return number


def plain(text, part):
    numbers = [leaves(json.loads(line)) for line in text.split()]
    sums = [reduce(add, numbers)] if part == 1 else [add(*pair) for pair in permutations(numbers, 2)]
    return max(
        sum(value * 3 ** path.count("3") * 2 ** path.count("2") for path, value in each) for each in sums
    )


def invent(rng, digits, bushiness, depth=0):
    if depth == 4 or (depth and rng.random() > bushiness):
        return rng.choice(digits)
    return f"[{invent(rng, digits, bushiness, depth + 1)},{invent(rng, digits, bushiness, depth + 1)}]"


def test_agrees_with_the_plain_method():
    rng = random.Random(18)
    for _ in range(30):
        digits, bushiness = rng.choice(["0123456789", "0", "01", "09", "89"]), rng.choice([0.2, 0.5, 0.7, 1])
        text = "\n".join(invent(rng, digits, bushiness) for _ in range(rng.randint(2, 4)))
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2)), text
