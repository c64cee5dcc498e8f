"""What the look of a text says about it."""

import re
from collections import Counter

CLOSELY = 0.88
LOOSELY = 0.6

_INITIAL_STATE = re.compile(r"(?:Initial(?: \w+)?|Before [\w ]+):[ \n]+(.+?)\n+After ", re.S)


def is_number(text: str) -> bool:
    return re.fullmatch(r"-?[0-9]+", text) is not None


def initial_state(block: str) -> str | None:
    """The start of a block that traces a simulation."""
    found = _INITIAL_STATE.match(re.sub(r"\n{3,}", "\n\n", block[:5000]))
    return found[1] if found else None


def is_trace(block: str) -> bool:
    return re.match(r"(Initial|Before|After)\b[^\n]{0,40}:|(==+|--) ", block) is not None


def alphabet(text: str) -> Counter[str]:
    """How often each symbol occurs, with all letters and digits as one."""
    return Counter("a" if character.isalnum() else character for character in text if character != "\n")


def are_alike(one: Counter[str], other: Counter[str], share: float = CLOSELY) -> bool:
    """Whether each alphabet can write that share of the other's text."""
    return all(
        sum(count for symbol, count in text.items() if symbol in symbols) >= share * text.total()
        for text, symbols in ((one, other), (other, one))
    )


def is_redrawn(block: str, original: str) -> bool:
    """Whether a block is the original grid with something moved or marked."""
    if len(block) != len(original) or "\n" not in block or block.find("\n") != original.find("\n"):
        return False
    return sum(new == old for new, old in zip(block, original, strict=True)) >= 0.6 * len(block)
