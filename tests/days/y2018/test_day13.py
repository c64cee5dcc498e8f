import pytest

from sleigh_solutions.y2018.day13 import parse, part1


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("/>--\\\n\\--</", "still going round"), ("->-\n\n->-", "runs off its track at 3,0")],
)
def test_carts_that_never_crash_are_refused(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        part1(parse(text))
