"""Internet Protocol Version 7: split at the brackets, and slide a short window along each piece."""

import re

from sleigh.toolkit import match_lines

Address = tuple[list[str], list[str]]  # These are the pieces outside the brackets, and those inside.


def parse(text: str) -> list[Address]:
    lines = match_lines(text, r"[a-z]+(?:\[[a-z]+\][a-z]+)+", like="noon[tide]sun")
    split = [re.split(r"[\[\]]", line[0]) for line in lines]
    return [(pieces[::2], pieces[1::2]) for pieces in split]


def mirrored(pieces: list[str], width: int) -> set[str]:
    """Return the windows that read the same backwards, and whose first two letters differ."""
    windows = (piece[at : at + width] for piece in pieces for at in range(len(piece) - width + 1))
    return {window for window in windows if window == window[::-1] and window[0] != window[1]}


def supports_tls(outside: list[str], inside: list[str]) -> bool:
    return bool(mirrored(outside, 4)) and not mirrored(inside, 4)


def supports_ssl(outside: list[str], inside: list[str]) -> bool:
    exchanged = {window[1] + window[0] + window[1] for window in mirrored(inside, 3)}
    return bool(mirrored(outside, 3) & exchanged)


def part1(addresses: list[Address]) -> int:
    """Count the addresses with an ABBA outside the brackets and none inside."""
    return sum(supports_tls(*address) for address in addresses)


def part2(addresses: list[Address]) -> int:
    """Count the addresses with an ABA outside the brackets and its BAB inside."""
    return sum(supports_ssl(*address) for address in addresses)
