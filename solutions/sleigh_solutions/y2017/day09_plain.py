"""Stream Processing: read a character at a time, knowing only the depth and whether this is garbage."""

from sleigh.toolkit import one_line


def parse(text: str) -> tuple[list[int], list[str]]:
    """Return the score of each group, and the characters that were passed over as garbage."""
    scores, garbage = [], []
    depth, in_garbage = 0, False
    characters = iter(one_line(text))
    for character in characters:
        if in_garbage:
            if character == "!":
                next(characters, None)
            elif character == ">":
                in_garbage = False
            else:
                garbage.append(character)
        elif character == "<":
            in_garbage = True
        elif character == "{":
            depth += 1
            scores.append(depth)
        elif character == "}" and depth > 0:
            depth -= 1
        elif character != ",":
            raise ValueError(f"line 1: did not expect {character!r}")
    if depth or in_garbage or not text:
        raise ValueError("line 1: the stream ends too soon")
    return scores, garbage


def part1(stream: tuple[list[int], list[str]]) -> int:
    """Total the scores of the groups."""
    scores, _ = stream
    return sum(scores)


def part2(stream: tuple[list[int], list[str]]) -> int:
    """Count the characters in the garbage that are not cancelled."""
    _, garbage = stream
    return len(garbage)
