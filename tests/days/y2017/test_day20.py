import pytest

from sleigh_solutions.y2017.day20 import fair_input, parse, part1, part2


def on_a_line(*particles):
    return parse("\n".join(f"p=<0,{p},0>, v=<0,{v},0>, a=<0,{a},0>" for p, v, a in particles))


def test_among_equal_accelerations_a_faster_particle_can_stay_closer():
    assert part1(on_a_line((0, 0, 1), (0, 50, -1), (0, -49, 1))) == 1


def test_among_equal_motions_a_further_particle_can_stay_closer():
    assert part1(on_a_line((0, 3, 0), (-70, 3, 0))) == 1


def test_a_lasting_tie_is_refused():
    with pytest.raises(ValueError, match="just as close"):
        part1(on_a_line((1, 2, 3), (-1, -2, -3)))


def test_a_collision_may_come_after_millions_of_ticks():
    assert part2(on_a_line((0, 1, 2), (9_000_000, 0, 2))) == 0


def test_particles_that_pass_between_ticks_do_not_collide():
    assert part2(on_a_line((0, 1, 0), (5, -1, 0))) == 2


def test_what_a_simulation_would_miss_is_unfair():
    pair = "p=<0,0,0>, v=<1,0,0>, a=<0,0,0>\np=<{},{},0>, v=<0,0,0>, a=<0,0,0>"
    assert fair_input(pair.format(9, 0))
    assert not fair_input(pair.format(200, 0))  # They collide late.
    assert not fair_input(pair.format(0, 5000))  # The one at rest is the closer only late.
