def part1(text: str) -> int:
    return text.count("(") - text.count(")")
