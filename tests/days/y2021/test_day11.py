import random

import pytest

from days.bundled import examples_of
from sleigh_solutions.y2021 import day11, day11_plain
from sleigh_solutions.y2021.day11 import parse, part1, part2


def test_a_cycle_ends_the_search_before_the_limit():
    with pytest.raises(ValueError, match="never synchronise"):
        part2(parse("05"), max_steps=10**5)


def test_the_last_allowed_step_counts():
    assert part2(parse("0"), max_steps=10) == 10
    with pytest.raises(ValueError, match="in 9 steps: raise max_steps"):
        part2(parse("0"), max_steps=9)


def test_a_long_fuse_burns_to_its_end():
    assert day11.part1(day11.parse("9" + "8" * 49_999), steps=1) == 50_000


@pytest.mark.parametrize("waves", [0, 2, day11.MOST_WAVES])  # After so many, a step ends octopus by octopus.
def test_grids_of_any_shape_flash_as_in_the_plain_variant(waves, monkeypatch):
    monkeypatch.setattr(day11, "MOST_WAVES", waves)
    rng = random.Random(waves)
    for _ in range(20):
        width, energies = rng.randint(1, 7), rng.choice(["0123456789", "56789", "09"])
        text = "\n".join("".join(rng.choices(energies, k=width)) for _ in range(rng.randint(1, 7)))
        assert part1(parse(text), steps=20) == day11_plain.part1(day11_plain.parse(text), steps=20), text


def test_the_octopuses_frames_show_every_flash_and_end_in_unison():
    example = max(examples_of(day11), key=lambda example: len(example.input))
    cavern = day11.parse(example.input)
    frames = ["".join(frame) for frame in day11.frames(cavern)]
    assert set(frames[-1]) == {"+"} and {len(frame) for frame in frames} == {100}
    assert "".join(frames).count("*") == day11.part1(cavern, steps=day11.part2(cavern))
