"""Packet Decoder: a function that reads one packet calls itself for each sub-packet.

All the calls share one position in the bits, so each packet begins wherever the last one has ended.
"""

from math import prod
from typing import NamedTuple

from sleigh.toolkit import grid_rows, one_line
from sleigh_solutions.y2021.day16 import Bits

LITERAL = 4


class Packet(NamedTuple):
    version: int
    type_id: int
    literal: int  # It is 0 for an operator.
    children: list["Packet"]


def read_packet(bits: Bits) -> Packet:
    version, type_id = bits.read(3), bits.read(3)
    if type_id == LITERAL:
        return Packet(version, type_id, bits.read_literal(), [])
    children = []
    if bits.read(1) == 0:
        length = bits.read(15)
        end = bits.position + length
        while bits.position < end:
            children.append(read_packet(bits))
    else:
        for _ in range(bits.read(11)):
            children.append(read_packet(bits))
    return Packet(version, type_id, 0, children)


def parse(text: str) -> Packet:
    [transmission] = grid_rows(one_line(text), allowed="0123456789ABCDEF")
    return read_packet(Bits(transmission))


def part1(packet: Packet) -> int:
    """Add up the version numbers of a packet and of all that it holds."""
    return packet.version + sum(part1(child) for child in packet.children)


def part2(packet: Packet) -> int:
    """Evaluate a packet."""
    values = [part2(child) for child in packet.children]
    match packet.type_id, values:
        case 0, _:
            return sum(values)
        case 1, _:
            return prod(values)
        case 2, _:
            return min(values)
        case 3, _:
            return max(values)
        case 4, _:
            return packet.literal
        case 5, [left, right]:
            return int(left > right)
        case 6, [left, right]:
            return int(left < right)
        case 7, [left, right]:
            return int(left == right)
    raise ValueError(f"a comparison needs two sub-packets, but one has {len(values)}")
