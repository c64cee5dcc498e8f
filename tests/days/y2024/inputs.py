"""Inputs that break a promise of the real ones, and inputs that have no answer."""

MACHINE = "Button A: X+31, Y+11\nButton B: X+12, Y+47\nPrize: X={}, Y={}"
CORNERS = [f"p={x},{y} v=0,0" for x in (0, 100) for y in (0, 102)]
FALLING = [f"{x},{y}" for y in range(1, 16) for x in range(1, 71)]
WIRES = "x00: 1\ny00: 0\n\n"

# For each day: a fair input, unfair ones under what is wrong with them, and any parameters.
PROMISES = [
    (
        3,
        "xmul(2,3)don't()",
        {
            "four digits": "mul(1234,5)",
            "no brackets": "mul(2,3)don't",
            "broken over two lines": "mul(2,3)mul(4,\n5)",
        },
        {},
    ),
    (
        5,
        "11|22\n11|33\n22|33\n\n33,11,22",
        {
            "a missing rule": "11|22\n22|33\n\n33,11,22",
            "a circle": "11|22\n22|33\n33|11\n\n33,11,22",
            "no middle": "11|22\n\n11,22",
        },
        {},
    ),
    (
        8,
        "a..\n..a\n...",
        {
            "a position between": "a..\n...\n..a",
            "one row": "aa.\n...\n...",
            "a lone antenna": "a..\n..a\nb..",
        },
        {},
    ),
    (
        13,
        MACHINE.format(1231, 4711),
        {"no press of A": MACHINE.format(600, 2350), "101 presses of B": MACHINE.format(1243, 4758)},
        {},
    ),
    (14, "\n".join(CORNERS), {"an empty quadrant": "\n".join(CORNERS[1:])}, {}),
    (
        16,
        "####\n#.E#\n#S.#\n####",
        {"E elsewhere": "####\n#E.#\n#S.#\n####", "a gap in the wall": "####\n#.E#\n#S..\n####"},
        {},
    ),
    (
        18,
        "\n".join(FALLING),
        {"too few bytes": "\n".join(FALLING[:1024]), "a byte twice": "\n".join([*FALLING, "1,1"])},
        {},
    ),
    (19, "r, b\n\nrb", {"a towel twice": "r, b, r\n\nrb", "a design twice": "r, b\n\nrb\nrb"}, {}),
    (
        20,
        "#####\n#S..#\n###.#\n#E..#\n#####",
        {
            "a fork": "#####\n#S..#\n#.#.#\n#E..#\n#####",
            "track beyond the end": "#####\n#SE.#\n#####\n#####\n#####",
            "touching at a corner": "#####\n#...#\n#S#.#\n##E.#\n#####",
        },
        {},
    ),
    (
        23,
        "aa-bb\nbb-cc\ncc-aa",
        {"no triangle": "aa-bb\nbb-cc", "a link twice": "aa-bb\nbb-cc\ncc-aa\nbb-aa"},
        {},
    ),
    (
        24,
        WIRES + "x00 OR y00 -> z00",
        {
            "a loose wire": WIRES + "x00 OR y00 -> z00\nx00 OR abc -> def",
            "one wire twice": WIRES + "x00 OR x00 -> z00",
        },
        {},
    ),
]


UNANSWERABLE = [
    (5, 1, "1|2\n\n1,2,1", "line 3: .* twice"),
    (13, 1, "Button A: X+1, Y+2\nButton B: X+1, Y+2", "line 2: .* no prize"),
    (14, 1, "p=1,1 v=1,1\np=101,1 v=1,1", "line 2: .* outside"),
    (14, 2, "p=1,1 v=1,2", "too few"),
    (16, 1, "S#E", "no path"),
    (18, 1, "0,0", "no path"),
    (20, 1, "S#E", "no track"),
    (22, 1, "5\n-6", "line 2: expected a secret"),
    (23, 1, "aa-bb\ncc-cc", "line 2: cc is connected to itself"),
    (24, 1, WIRES + "x00 OR abc -> z00\ny00 OR z00 -> abc", "z00 never gets"),
    (24, 2, WIRES + "x00 OR y00 -> z00", "expected 2 gates"),
    (25, 1, "#\n.\n\n.\n.", "line 4: .* neither"),
]
