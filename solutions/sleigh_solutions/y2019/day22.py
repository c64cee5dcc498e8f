"""Slam Shuffle: every technique moves the card at position p to a * p + b, modulo the size of the deck.

Two such moves in a row make another, so the whole shuffle is one pair of numbers. Squaring repeats it any
number of times, and a modular inverse finds where a card came from.
"""

from contextlib import suppress
from math import gcd
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


class Shuffle(NamedTuple):
    factor: int
    shift: int


NO_SHUFFLE = Shuffle(1, 0)


def parse(text: str) -> list[Shuffle]:
    techniques = []
    for line in match_lines(
        text, r"deal into new stack|cut (-?\d+)|deal with increment (\d+)", like="cut -5"
    ):
        cut, increment = line.groups()
        if cut:
            techniques.append(Shuffle(1, -int(cut)))
        elif increment:
            techniques.append(Shuffle(int(increment), 0))
        else:
            techniques.append(Shuffle(-1, -1))
    return techniques


def check(techniques: list[Shuffle], cards: int) -> None:
    for line, technique in enumerate(techniques, start=1):
        if gcd(technique.factor, cards) != 1:
            raise ValueError(f"line {line}: this increment deals two of the {cards} cards to one position")
        if abs(technique.shift) > cards:
            raise ValueError(f"line {line}: this cut takes more than the {cards} cards that there are")


def compose(first: Shuffle, second: Shuffle, cards: int) -> Shuffle:
    factor, shift = second.factor * first.factor, second.factor * first.shift + second.shift
    return Shuffle(factor % cards, shift % cards)


def combined(techniques: list[Shuffle], cards: int) -> Shuffle:
    check(techniques, cards)
    whole = NO_SHUFFLE
    for technique in techniques:
        whole = compose(whole, technique, cards)
    return whole


def repeated(shuffle: Shuffle, times: int, cards: int) -> Shuffle:
    if times == 0:
        return NO_SHUFFLE
    pairs = repeated(compose(shuffle, shuffle, cards), times // 2, cards)
    return compose(pairs, shuffle, cards) if times % 2 else pairs


def part1(techniques: list[Shuffle], *, cards: int = 10007, card: int = 2019) -> int:
    """Find where `card` ends up."""
    if not 0 <= card < cards:
        raise ValueError(f"a deck of {cards} has no card {card}")
    check(techniques, cards)
    position = card
    for factor, shift in techniques:
        position = (factor * position + shift) % cards
    return position


def part2(
    techniques: list[Shuffle],
    *,
    cards: int = 119315717514047,
    times: int = 101741582076661,
    position: int = 2020,
) -> int:
    """Find the card that ends up at `position` after `times` shuffles."""
    if not 0 <= position < cards or times < 0:
        raise ValueError(f"cannot shuffle {cards} cards {times} times and look at position {position}")
    factor, shift = repeated(combined(techniques, cards), times, cards)
    return ((position - shift) * pow(factor, -1, cards)) % cards


def fair_input(text: str, *, cards: int = 10007) -> bool:
    """The deck's size is a prime, each technique does something, and the whole is more than a cut."""
    techniques = parse(text)
    is_prime = pow(2, cards - 1, cards) == 1  # Fermat's test is enough for any size that is likely here.
    return is_prime and NO_SHUFFLE not in techniques and combined(techniques, cards).factor != 1


def random_input(random: "Random", size: int, *, cards: int = 10007) -> str:
    """Make a few techniques. If `cards` is not an odd prime no shuffle is fair, and the last try is given."""
    for _ in range(100):
        lines = []
        for _ in range(size + 1):
            most = max(min(random.choice([9, 9999]), cards - 1), 2)
            cut = f"cut {random.choice([-1, 1]) * random.randint(1, most)}"
            deal = f"deal with increment {random.randint(2, min(most, 75))}"
            lines.append(random.choice([cut, cut, deal, deal, "deal into new stack"]))
        text = "\n".join(lines)
        with suppress(ValueError):  # An increment may not suit the deck.
            if fair_input(text, cards=cards):
                break
    return text
