"""Inputs that break a promise of the real ones, and inputs that have no answer."""

from random import Random

from sleigh_solutions.y2021 import day04, day19

GAME = day04.random_input(Random(4), 1)
DRAWS, BOARD, _ = GAME.split("\n\n")
REPORTS = day19.random_input(Random(19), 1)
RULES = "AAB\n\nAA -> A\nAB -> B\nBA -> A\nBB -> A"
FOLDS = "\n\nfold along x=3\nfold along y=1"
BLINKING = "#" + "." * 511 + "\n\n"
INNER, OUTER = "on x=1..2,y=1..2,z=1..2", "on x=51..60,y=1..60,z=-60..2"

# For each day: a fair input, unfair ones under what is wrong with them, and any parameters.
PROMISES = [
    (1, "5\n6\n5\n7", {"a depth twice in a row": "5\n6\n6\n7"}, {}),
    (
        2,
        "down 2\nup 1\nforward 3",
        {"above the water": "up 1\ndown 2\nforward 3", "two digits": "down 12\nup 1\nforward 3"},
        {},
    ),
    (
        3,
        "000000000000\n111111111111\n101010101010",
        {
            "two bits": "00\n11\n10",
            "ties": "000000000000\n111111111111",
            "a bit rules none out": "000000000000\n111111111111\n110101010101",
        },
        {},
    ),
    (4, GAME, {"one board": f"{DRAWS}\n\n{BOARD}", "two win together": f"{GAME}\n\n{BOARD}"}, {}),
    (7, "0,3,4,9", {"meeting at the first crab": "0,0,0,9", "an odd count": "0,3,9"}, {}),
    (
        9,
        "191\n929",
        {
            "two basins": "191\n999",
            "two low points": "19192\n99999\n13199",
            "no way down": "19191\n99999\n12299",
        },
        {},
    ),
    (10, "(]\n[", {"an empty stack": "]\n[", "a whole line": "(]\n[\n()", "no middle": "(]\n[\n<"}, {}),
    (
        12,
        "start-ab\nab-end",
        {
            "no small cave": "start-AB\nAB-end",
            "no path": "start-ab\ncd-end",
            "big caves connect": "start-ab\nab-end\nCD-EF",
        },
        {},
    ),
    (13, "4,2" + FOLDS, {"off the paper": "7,2" + FOLDS, "a dot twice": "4,2\n4,2" + FOLDS}, {}),
    (14, RULES, {"a missing rule": RULES.removesuffix("\nBB -> A"), "no B": RULES.replace("AAB", "AAA")}, {}),
    (15, "12\n34", {"not square": "11", "the start is the end": "1"}, {}),
    (
        17,
        "target area: x=5..7, y=-4..-2",
        {"no stalling": "target area: x=7..9, y=-4..-2", "above": "target area: x=5..7, y=2..4"},
        {},
    ),
    (18, "[1,2]\n[2,1]", {"equal numbers": "[1,2]\n[1,2]"}, {}),
    (19, REPORTS, {"a gap in the numbering": REPORTS.replace("scanner 1", "scanner 7")}, {}),
    (
        20,
        BLINKING + "#..\n...\n..#",
        {"no blinking": "." * 512 + "\n\n#..\n...\n..#", "a dark edge": BLINKING + "#..\n...\n..."},
        {},
    ),
    (
        22,
        f"{INNER}\n{OUTER}",
        {
            "all inside": INNER,
            "inside again": f"{INNER}\n{OUTER}\n{INNER}",
            "touching the region": f"{INNER}\n{OUTER.replace('51', '50')}",
        },
        {},
    ),
    (25, "v>v\nv>>\n..v", {"never stopping": ">.\n.v\n..", "never moving": ">v\nv>"}, {}),
]


UNANSWERABLE = [
    (3, 1, "100\n111", "column 2 has no most common bit"),
    (4, 1, f"999\n\n{BOARD}", "no board wins"),
    (5, 2, "0,0 -> 2,0\n0,0 -> 1,2", "line 2 is not horizontal"),
    (9, 2, "192", "fewer than three"),
    (9, 2, "0909121", "line 1, column 5: .* 2 low points"),
    (10, 2, "(\n[", "no middle score"),
    (12, 2, "start-p\np-end\np-X\nX-Y", "infinitely many"),
    (13, 2, "9,2\n\nfold along x=5\nfold along x=1", "line 4: a dot lies on the fold"),
    (14, 1, "AB\n\nAB -> C\nAB -> D", "line 4: an earlier rule"),
    (16, 1, "30", "middle of a packet"),
    (18, 1, "[0,[0,[0,[0,[0,0]]]]]", "at most 4 deep"),
    (20, 1, "#" * 512 + "\n\n#", "infinitely many"),
    (22, 1, "off x=0..1,y=1..0,z=0..1", "line 1: a range"),
    (25, 1, ">.", "never stop"),
]
