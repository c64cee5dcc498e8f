import pytest

from sleigh_solutions.y2023.day18 import parse, part1


@pytest.mark.parametrize(
    ("plan", "complaint"),
    [("R 2,D 2,L 2", "end where it starts"), ("R 2,D 4,R 2,U 2,L 4,U 2", "line 5: the trench runs into")],
)
def test_a_trench_that_is_no_simple_loop_is_refused(plan, complaint):
    with pytest.raises(ValueError, match=complaint):
        part1(parse("\n".join(f"{move} (#000010)" for move in plan.split(","))))
