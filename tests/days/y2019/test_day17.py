import pytest

from sleigh_solutions.y2019.day17 import movement_rules, route


def steps_of(line):
    return "".join("F" * int(word) if word.isdigit() else word for word in line.split(","))


def test_a_route_may_have_to_be_cut_inside_a_leg():
    a, b, c = map(steps_of, ["R,1,L,2,L,3,R,1,R,2", "1,L,1,R,3,R,2,L,1", "2,R,4,L,1,L,4,L,3"])
    whole = a + b + c + b + a + c + c + a + b + b
    main, *functions = movement_rules(whole.replace("R", " R").replace("L", " L").split())
    assert max(map(len, [main, *functions])) <= 20
    assert "".join(steps_of(functions["ABC".index(name)]) for name in main.split(",")) == whole


@pytest.mark.parametrize(("robot", "turn"), [("^", "R"), (">", ""), ("v", "L"), ("<", "RR")])
def test_the_robot_may_face_any_way(robot, turn):
    assert route([f"{robot}##", "..#"]) == [f"{turn}FF", "RF"]


@pytest.mark.parametrize("view", [[">##", ".#."], ["##..", "^#.#"]], ids=["branch", "ring"])
def test_a_scaffold_that_is_not_one_path_is_refused(view):
    with pytest.raises(ValueError, match="one path"):
        route(view)
