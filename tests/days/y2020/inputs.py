"""Inputs that break a promise of the real ones."""

REPORT = "20\n2000\n100\n300\n1620"
LOOP = "acc +2\njmp -1\n"

# For each day: a fair input, unfair ones under what is wrong with them, and any parameters.
PROMISES = [
    (1, REPORT, {"half of 2020": REPORT + "\n1010"}, {}),
    (1, REPORT, {"a sum with an entry twice": REPORT + "\n1980"}, {}),
    (8, LOOP + "jmp +1", {"work in the last instruction": LOOP + "acc +1"}, {}),
    (9, "1\n2\n3\n6\n9", {"the invalid number last": "1\n2\n3\n6"}, {"preamble": 2}),
    (10, "1\n4", {"a first difference of 3": "3\n4"}, {}),
    (15, "4,0", {"no 0": "4,7"}, {}),
    (17, "...\n###\n...", {"no active cube": "...\n...\n..."}, {}),
    (24, "e\nw", {"no black tile": "e\nnese"}, {}),
]
