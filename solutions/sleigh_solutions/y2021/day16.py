"""Packet Decoder: the transmission is an expression in prefix order, so keep it as a flat list.

Read the plain variant first: it reads the packets into a tree, by recursion.

Decoding notes each packet as it begins, and how many sub-packets it turns out to have. The versions are
then one sum, and reading the list backwards evaluates it on a stack, as a pocket calculator would.
Nothing recurses, so packets may nest to any depth.
"""

import operator
from dataclasses import dataclass
from math import prod
from typing import TYPE_CHECKING

from sleigh.toolkit import grid_rows, one_line

if TYPE_CHECKING:
    from random import Random

SUM, PRODUCT, MINIMUM, MAXIMUM, LITERAL, GREATER, LESS, EQUAL = range(8)
COMPARISONS = {GREATER: operator.gt, LESS: operator.lt, EQUAL: operator.eq}


@dataclass(slots=True)
class Packet:
    version: int
    type_id: int
    value: int = 0  # Of a literal.
    operands: int = 0  # Its own sub-packets, not counting theirs.


class Bits:
    """A transmission, and how far it has been read."""

    def __init__(self, hexadecimal: str) -> None:
        self.digits = f"{int(hexadecimal, 16):0{4 * len(hexadecimal)}b}"
        self.position = 0

    def read(self, length: int) -> int:
        start = self.position
        self.position += length
        if self.position > len(self.digits):
            raise ValueError("line 1: the transmission ends in the middle of a packet")
        return int(self.digits[start : self.position], 2)

    def read_literal(self) -> int:
        groups = [self.read(5)]
        while groups[-1] & 0b10000:
            groups.append(self.read(5))
        return int("".join(f"{group & 0b1111:x}" for group in groups), 16)


def parse(text: str) -> list[Packet]:
    """Return all the packets, each before its sub-packets."""
    [transmission] = grid_rows(one_line(text), allowed="0123456789ABCDEF")
    bits = Bits(transmission)
    packets: list[Packet] = []
    # Each unfinished operator, with either its number of sub-packets or the bit at which it ends.
    unfinished: list[tuple[Packet, int | None, int | None]] = []
    while unfinished or not packets:
        packet = Packet(version=bits.read(3), type_id=bits.read(3))
        packets.append(packet)
        if packet.type_id != LITERAL:
            counted = bits.read(1)
            length = bits.read(11 if counted else 15)
            if not length:
                raise ValueError(f"line 1: packet {len(packets)} is an operator without sub-packets")
            unfinished.append((packet, length, None) if counted else (packet, None, bits.position + length))
            continue
        packet.value = bits.read_literal()
        while unfinished:  # A literal may complete its parent, and that its own parent.
            parent, count, end = unfinished[-1]
            parent.operands += 1
            if end is not None and bits.position > end:
                raise ValueError(f"line 1: a sub-packet runs past bit {end}, where its operator ends")
            if parent.operands != count and bits.position != end:
                break
            unfinished.pop()
    if "1" in bits.digits[bits.position :]:
        raise ValueError(f"line 1: expected only zeros after the outermost packet's {bits.position} bits")
    return packets


def evaluate(packet: Packet, operands: list[int]) -> int:
    if packet.type_id == LITERAL:
        return packet.value
    if packet.type_id == SUM:
        return sum(operands)
    if packet.type_id == PRODUCT:
        return prod(operands)
    if packet.type_id == MINIMUM:
        return min(operands)
    if packet.type_id == MAXIMUM:
        return max(operands)
    if len(operands) != 2:
        raise ValueError(f"line 1: a comparison needs two sub-packets, but one has {len(operands)}")
    return int(COMPARISONS[packet.type_id](*operands))


def values_of(packets: list[Packet]) -> list[int]:
    """Return the value of every packet, from the last to the outermost."""
    values: list[int] = []
    stack: list[int] = []
    for packet in reversed(packets):
        operands = [stack.pop() for _ in range(packet.operands)]
        stack.append(evaluate(packet, operands))
        values.append(stack[-1])
    return values


def part1(packets: list[Packet]) -> int:
    """Add up the version numbers."""
    return sum(packet.version for packet in packets)


def part2(packets: list[Packet]) -> int:
    """Evaluate the outermost packet."""
    return values_of(packets)[-1]


def fair_input(text: str) -> bool:
    """The transmission is whole bytes, its outermost packet is an operator, and every value fits 63 bits."""
    packets = parse(text)
    return len(text) % 2 == 0 and len(packets) > 1 and max(values_of(packets)) < 2**63


def random_input(random: "Random", size: int) -> str:
    """Make a transmission of about `size` packets inside the outermost one."""
    while True:
        bits = random_packet(random, min(size, 300) + 1)
        bits += "0" * (-len(bits) % 8)
        if fair_input(text := f"{int(bits, 2):0{len(bits) // 4}X}"):
            return text


def random_packet(random: "Random", packets: int) -> str:
    """Return the bits of a packet that is made of about so many, itself included."""
    version = f"{random.choice([0, random.randrange(8)]):03b}"  # A 0 may begin the transmission with zeros.
    if packets <= 1:
        # Tiny values make comparisons tie, and huge ones overflow 32 bits.
        digits = f"{random.getrandbits(random.choice([1, 2, 4, 8, 12, 36])):x}"
        groups = [0b10000 | int(digit, 16) for digit in digits[:-1]] + [int(digits[-1], 16)]
        return f"{version}{LITERAL:03b}" + "".join(f"{group:05b}" for group in groups)
    type_id = random.choice([SUM, PRODUCT, MINIMUM, MAXIMUM, *COMPARISONS])
    count = 2 if type_id in COMPARISONS else random.randint(1, min(packets - 1, 5))
    inside = "".join(random_packet(random, (packets - 1 + index) // count) for index in range(count))
    length = random.choice([f"0{len(inside):015b}", f"1{count:011b}"])
    return f"{version}{type_id:03b}{length}{inside}"
