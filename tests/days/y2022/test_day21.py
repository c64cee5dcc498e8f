import pytest

from sleigh_solutions.y2022.day21 import parse, part2


@pytest.mark.parametrize(
    ("jobs", "complaint"),
    [
        ("pear: humn * humn", "waited for twice"),
        ("pear: humn * kiwi\nkiwi: 0", "no single number"),
        ("pear: humn * kiwi\nkiwi: 2", "not a whole number"),
    ],
)
def test_a_riddle_without_one_whole_answer_is_refused(jobs, complaint):
    with pytest.raises(ValueError, match=complaint):
        part2(parse(f"root: pear + plum\nplum: 9\nhumn: 1\n{jobs}"))
