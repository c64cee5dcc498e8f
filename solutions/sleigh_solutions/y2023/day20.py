"""Pulse Propagation: the modules are binary counters, and rx gets its pulse when all of them wrap at once.

Read the plain variant first: it presses the button until each counter has shown its period.

The statement does not promise it, but every real input is a few counters of this shape:

    broadcaster -> %bit -> %bit -> %bit -> %bit       The lowest bit is first.
                    | ^      ^       |       |
                    v |      |       v       v        This one counts to 1101 in binary, or 13.
                   &------------ hub ----------- -> &inverter -> &gate -> rx

The bits that send to the hub spell the counter's period. When they are all on, the hub sends a low pulse to
the other bits, which turns those on too, and to the lowest bit, which carries them all over to zero. The
inverter is then briefly high. That takes equally many pulses in every counter, so the gate sees them all high
on the first press that is a multiple of every period.

Part 2 checks each wire of this shape and refuses any other. Part 1 runs any modules.
"""

from math import isqrt, lcm
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

FLIP_FLOP, CONJUNCTION = "%", "&"
MOST_PULSES = 100_000  # Modules in a ring can keep one press going for ever. A real press sends under 1,000.


class Module(NamedTuple):
    line: int
    kind: str
    targets: list[str]


Modules = dict[str, Module]


def parse(text: str) -> Modules:
    modules = {}
    lines = match_lines(text, r"([%&]|(?=broadcaster ))(\w+) -> (\w+(?:, \w+)*)", like="%ab -> cd, ef")
    for number, line in enumerate(lines, start=1):
        kind, name, targets = line.groups()
        if name in modules:
            raise ValueError(f"line {number}: {name} is defined twice")
        modules[name] = Module(number, kind, targets.split(", "))
    if "broadcaster" not in modules or modules["broadcaster"].kind:
        raise ValueError("expected a broadcaster")
    return modules


def senders(modules: Modules, name: str) -> list[str]:
    return [sender for sender, module in modules.items() if name in module.targets]


def part1(modules: Modules, *, presses: int = 1000) -> int:
    """Multiply the numbers of low and high pulses that `presses` presses of the button send."""
    is_on = dict.fromkeys(modules, False)
    last_high = {name: dict.fromkeys(senders(modules, name), False) for name in modules}
    lows = highs = 0
    for _ in range(presses):
        pulses = [("button", False, ["broadcaster"])]
        for sender, is_high, targets in pulses:
            if len(pulses) > MOST_PULSES:
                raise ValueError("the pulses from one press do not die down")
            if is_high:
                highs += len(targets)
            else:
                lows += len(targets)
            for name in targets:
                if name not in modules:
                    continue
                _, kind, onward = modules[name]
                if kind == CONJUNCTION:
                    last_high[name][sender] = is_high
                    pulses.append((name, not all(last_high[name].values()), onward))
                elif kind != FLIP_FLOP:
                    pulses.append((name, is_high, onward))
                elif not is_high:
                    is_on[name] = not is_on[name]
                    pulses.append((name, is_on[name], onward))
    return lows * highs


def only(modules: Modules, names: list[str], kind: str, role: str) -> str:
    """Return the one module of this kind among the names."""
    found = [name for name in names if name in modules and modules[name].kind == kind]
    if len(found) != 1:
        raise ValueError(f"expected binary counters with one {kind} module as {role}, found {len(found)}")
    return found[0]


def expect_senders(modules: Modules, name: str, expected: list[str]) -> None:
    """Raise ValueError unless just these modules send to `name`, each by one wire."""
    found = [sender for sender, module in modules.items() for target in module.targets if target == name]
    if sorted(found) != sorted(expected):
        raise ValueError(
            f"line {modules[name].line}: expected binary counters, in which {name} hears from "
            f"{', '.join(expected)}, but it hears from {', '.join(found)}"
        )


def read_counter(modules: Modules, inverter: str) -> int:
    """Return the period of the counter that ends in this inverter."""
    hub = only(modules, senders(modules, inverter), CONJUNCTION, f"the hub behind {inverter}")
    expect_senders(modules, inverter, [hub])
    starts = [name for name in modules["broadcaster"].targets if name in senders(modules, hub)]
    bits = [only(modules, starts, FLIP_FLOP, f"the lowest bit of {hub}")]
    expect_senders(modules, bits[0], ["broadcaster", hub])
    while onward := [name for name in modules[bits[-1]].targets if name != hub]:
        bit = only(modules, onward, FLIP_FLOP, f"the bit after {bits[-1]}")
        expect_senders(modules, bit, [bits[-1]] if hub in modules[bit].targets else [bits[-1], hub])
        bits.append(bit)
    ones = [bit for bit in bits if hub in modules[bit].targets]
    expect_senders(modules, hub, ones)
    return sum(1 << bits.index(bit) for bit in ones)


def periods(modules: Modules) -> list[int]:
    gate = only(modules, senders(modules, "rx"), CONJUNCTION, "the gate before rx")
    inverters = senders(modules, gate)
    if senders(modules, "rx") != [gate] or senders(modules, "broadcaster") or not inverters:
        raise ValueError("expected binary counters that lead from the broadcaster through one gate to rx")
    return [read_counter(modules, only(modules, [name], CONJUNCTION, "an inverter")) for name in inverters]


def part2(modules: Modules) -> int:
    """Count the presses until rx gets a low pulse."""
    return lcm(*periods(modules))


def fair_input(text: str) -> bool:
    """The modules are counters whose periods are different primes, and only rx is left undefined."""
    modules = parse(text)
    found = periods(modules)
    return (
        len(set(found)) == len(found) == len(modules["broadcaster"].targets)
        and all(period > 2 and is_prime(period) for period in found)
        and {name for module in modules.values() for name in module.targets} - set(modules) == {"rx"}
    )


def is_prime(number: int) -> bool:
    return all(number % factor for factor in range(2, isqrt(number) + 1))


def random_input(random: "Random", size: int) -> str:
    names = [one + other for one in ascii_lowercase for other in ascii_lowercase if one != "r"]
    random.shuffle(names)
    gate, starts = names.pop(), []
    lines = [f"&{gate} -> rx"]
    primes = [number for number in range(3, 2 ** min(size + 2, 12)) if is_prime(number)]
    for period in random.sample(primes, min(size, 4)):
        hub, inverter, *bits = (names.pop() for _ in range(period.bit_length() + 2))
        resets = [inverter, bits[0]]
        for place, bit in enumerate(bits):
            targets = bits[place + 1 : place + 2]
            if period & (1 << place):
                targets.insert(random.randint(0, 1), hub)
            else:
                resets.append(bit)
            lines.append(f"%{bit} -> {', '.join(targets)}")
        random.shuffle(resets)
        lines += [f"&{hub} -> {', '.join(resets)}", f"&{inverter} -> {gate}"]
        starts.append(bits[0])
    lines.append(f"broadcaster -> {', '.join(starts)}")
    random.shuffle(lines)
    return "\n".join(lines)
