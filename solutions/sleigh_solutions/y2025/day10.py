"""Factory: decide which buttons are pressed an odd number of times, and what is left is the problem halved.

For the lights, a second press undoes the first, so the answer is the smallest set of buttons with the right
parity. The counters start the same way. The buttons that are pressed an odd number of times must make just
the odd counters odd. Take one press of each away, and every button has an even number left, so halve it all:

    {7,4,5}  less (0,1) and (1,2)  is  {6,2,4},  which is twice  {3,1,2}

So each round settles one binary digit of every button's count. Few sets have the right parity, and different
choices often leave the same remainder, so all of them can be followed. That makes the answer exact.
The idea of halving is tenthmascot's, from r/adventofcode.

For speed, a machine's counters lie side by side in one integer. `day10_plain.py` does the same with tuples.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import ints, match_lines

if TYPE_CHECKING:
    from random import Random

MOST_BUTTONS = 16
MOST_STEPS = 10**7  # For one machine. A real one needs some thousands.


class Machine(NamedTuple):
    lights: tuple[int, ...]  # 1 is on.
    buttons: list[tuple[int, ...]]  # What one press adds to each counter.
    joltages: tuple[int, ...]


def parse(text: str) -> list[Machine]:
    numbers = r"\d+(?:,\d+)*"
    pattern = rf"\[([.#]+)\]((?: \({numbers}\))+) \{{({numbers})\}}"
    machines = []
    for number, line in enumerate(match_lines(text, pattern, like="[#.] (0) (0,1) {5,2}"), start=1):
        lights, joltages = tuple(int(light == "#") for light in line[1]), tuple(ints(line[3]))
        wirings = list(map(ints, line[2].split()))
        if len(joltages) != len(lights):
            raise ValueError(f"line {number}: expected a joltage for each of the {len(lights)} lights")
        if any(max(wiring) >= len(lights) or len(set(wiring)) < len(wiring) for wiring in wirings):
            raise ValueError(f"line {number}: a button names a light twice, or one that does not exist")
        if len(wirings) > MOST_BUTTONS:
            raise ValueError(f"line {number}: expected at most {MOST_BUTTONS} buttons")
        buttons = [tuple(int(light in wiring) for light in range(len(lights))) for wiring in wirings]
        machines.append(Machine(lights, buttons, joltages))
    return machines


def packed(counters: Iterable[int], width: int) -> int:
    """Return the counters as one integer, with `width` bits for each."""
    return sum(counter << (width * index) for index, counter in enumerate(counters))


def button_sets(machine: Machine, width: int) -> list[int]:
    """Return what each set of buttons adds to the counters. The bits of an index say which are in the set."""
    effects = [0]
    for button in machine.buttons:
        press = packed(button, width)
        effects += [effect + press for effect in effects]
    return effects


def presses_for_lights(machine: Machine) -> int | None:
    width = MOST_BUTTONS.bit_length()
    lowest_bits, wanted = packed([1] * len(machine.lights), width), packed(machine.lights, width)
    sets = enumerate(button_sets(machine, width))
    return min(
        (chosen.bit_count() for chosen, effect in sets if (effect & lowest_bits) == wanted), default=None
    )


def presses_for_joltages(machine: Machine) -> int | None:
    # Each counter has a spare top bit, which a subtraction sets if it takes the counter below zero.
    width = max(*machine.joltages, MOST_BUTTONS).bit_length() + 1
    lowest_bits = packed([1] * len(machine.joltages), width)
    top_bits = lowest_bits << (width - 1)
    effects = button_sets(machine, width)
    by_parity = defaultdict(list)
    for chosen, effect in enumerate(effects):
        by_parity[effect & lowest_bits].append(chosen)

    fewest = {packed(machine.joltages, width): 0}  # The presses so far, for each remainder.
    steps = 0
    for digit in range(max(machine.joltages).bit_length()):
        before, fewest = fewest, {}
        for remainder, presses in before.items():
            choices = by_parity[remainder & lowest_bits]
            if (steps := steps + len(choices)) > MOST_STEPS:
                raise ValueError("a machine has too many ways to press its buttons")
            for chosen in choices:
                left = remainder - effects[chosen]
                if not (left & top_bits):
                    half, total = left >> 1, presses + (chosen.bit_count() << digit)
                    if half not in fewest or total < fewest[half]:
                        fewest[half] = total
    return fewest.get(0)


def total_presses(each_machine: Iterable[int | None]) -> int:
    total = 0
    for number, presses in enumerate(each_machine, start=1):
        if presses is None:
            raise ValueError(f"line {number}: no presses configure this machine")
        total += presses
    return total


def part1(machines: list[Machine]) -> int:
    """Add up the fewest presses that set each machine's lights."""
    return total_presses(map(presses_for_lights, machines))


def part2(machines: list[Machine]) -> int:
    """Add up the fewest that set its counters."""
    return total_presses(map(presses_for_joltages, machines))


def fair_input(text: str) -> bool:
    """Each machine has a light to turn on, distinct buttons that reach every counter, and both answers."""
    return all(
        len(set(machine.buttons)) == len(machine.buttons) > 1
        and all(map(any, zip(*machine.buttons, strict=True)))
        and presses_for_lights(machine)
        and presses_for_joltages(machine)
        for machine in parse(text)
    )


def random_input(random: "Random", size: int) -> str:
    """Make a machine, and sometimes a smaller one too."""
    sizes = [size, random.randint(1, size)] if random.random() < 0.3 else [size]
    return "\n".join(random_machine(random, each) for each in sizes)


def random_machine(random: "Random", size: int) -> str:
    """Wire some buttons, and press them at random to find joltages that they can reach."""
    counters = range(min(size, 8) + 2)
    while True:
        count = len(counters) + random.randint(-1, 2)
        wirings = [sorted(random.sample(counters, random.randint(1, len(counters)))) for _ in range(count)]
        pressed = [wiring for wiring in wirings for _ in range(random.randint(0, min(3 * size, 20)))]
        lights = "".join(random.choices(".#", k=len(counters)))
        buttons = " ".join(f"({','.join(map(str, wiring))})" for wiring in wirings)
        joltages = ",".join(str(sum(counter in wiring for wiring in pressed)) for counter in counters)
        if fair_input(text := f"[{lights}] {buttons} {{{joltages}}}"):
            return text
