"""The boss's statistics, for days 21 and 22."""

from sleigh.toolkit import match_lines


def read_boss(text: str, names: list[str]) -> list[int]:
    """Return the number on each line. The lines have these names, and only the armor may be 0."""
    lines = text.split("\n")
    if len(lines) != len(names):
        raise ValueError(f"expected {len(names)} lines ({', '.join(names)}), found {len(lines)}")
    values = []
    for number, (name, line) in enumerate(zip(names, lines, strict=True), start=1):
        value = r"\d+" if name == "Armor" else r"[1-9]\d*"
        [found] = match_lines(line, rf"{name}: ({value})", like=f"{name}: 6", first_line=number)
        values.append(int(found[1]))
    return values
