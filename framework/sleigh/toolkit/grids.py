"""Inputs that are a rectangle of characters."""


def grid_rows(text: str, allowed: str) -> list[str]:
    r"""Return the rows of `text`, which must be a rectangle made of the characters in `allowed`.

    `text` is what a day receives: LF line ends and no final newline.

    >>> grid_rows("#..\n.#.", allowed="#.")
    ['#..', '.#.']

    Raises:
        ValueError: The text is empty, or has a blank line, a stray character or a row of another length
            than the first. The message names the first line at fault, counting from 1.
    """
    if not text:
        raise ValueError("the input is empty: expected a grid")
    rows = text.split("\n")  # splitlines() would take a stray form feed for a line end.
    width = len(rows[0])
    for line, row in enumerate(rows, start=1):
        if not row:
            raise ValueError(f"line {line} is empty: expected a row of the grid")
        if rest := row.lstrip(allowed):
            column = len(row) - len(rest) + 1
            raise ValueError(f"line {line}, column {column}: expected one of {allowed!r}, found {rest[0]!r}")
        if len(row) != width:
            raise ValueError(f"line {line} has length {len(row)}, but the first row has length {width}")
    return rows
