"""Inputs that break a promise of the real ones."""

# For each day: a fair input, unfair ones under what is wrong with them, and any parameters.
PROMISES = [
    (3, "12.\n.*.\n..3", {"not square": "12..\n.*..\n..3."}, {"part": 1}),
    (7, "22345 1\n2234J 2", {"two equal bids": "22345 1\n2234J 1"}, {"part": 1}),
    (11, "#..\n...\n..#", {"no empty row": "#..\n.#.\n..#"}, {"part": 1}),
    (14, ".#\nO.", {"not square": ".#.\nO.."}, {"part": 1}),
    (16, ".|\n./", {"not square": ".|.\n./."}, {"part": 1}),
    (17, "\n".join(["12345"] * 5), {"too small for the crucible": "\n".join(["1234"] * 4)}, {"part": 2}),
    (
        24,
        "4, 4, 1 @ 1, 1, 1\n6, 7, 1 @ 2, 2, 1",
        {"two stones on one path": "4, 4, 1 @ 1, 1, 1\n6, 6, 1 @ 2, 2, 1"},
        {"part": 1},
    ),
]
