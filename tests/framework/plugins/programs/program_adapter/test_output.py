import pytest

from sleigh.plugins.programs.program_adapter.output import LabelReader


@pytest.mark.parametrize(
    "printed",
    [
        "Part 1: 7\nnoise\nPart 2: a,b",
        "part two = a,b\npart one = 7",
        "Day 3, Part A -> 7\nDay 3, Part B -> a,b\nDone in 3 ms",
        "[Part 1] 7\n[Part 2] a,b (0.3 ms)",
        "p1=(3,4)\nPart1 7\nPart 1 took 3ms\nPart2 a,b",
        "Part 1\n7\nPart 2\na,b",
        "--- Part 1 ---\nthinking\n7\n--- Part 2 ---\na,b",
        "Part 1: 7.0, Part 2: a,b",
        "50%\rPart 1 (0.3ms): 7\nPart 1 done\nPart 2: a,b\nPart 1: 3.2ms",
        "Part 1\n7\nPart 2: a,b\n123",
        "P1: 7\nP2: a,b",
        "\x1b[1mThe answer to part 1 is\x1b[0m 7\nSolution for part 2: a,b",
        "--- Part 1:\n7\nPart 2 answer:\n\na,b",
    ],
)
def test_labels_in_their_usual_spellings(printed):
    labels = LabelReader()
    for line in printed.splitlines():
        labels.add(line)
    assert {part: answer.text for part, answer in labels.labelled().items()} == {1: "7", 2: "a,b"}


@pytest.mark.parametrize(
    ("lines", "is_sure"), [(["p1 = 5"], True), (["8", "p1 = 5"], True), (["p1 = 5", "8"], False)]
)
def test_a_short_label_may_be_a_variable_if_a_number_follows(lines, is_sure):
    labels = LabelReader()
    for line in lines:
        labels.add(line)
    assert labels.labelled()[1][:2] == ("5", is_sure)
