from random import Random

import pytest

from sleigh_solutions.y2019.day20 import fair_input, parse, part1, part2, random_input

ONLY_DOWNWARDS = """\
     A
     A
  ###.#####
  ###.#####
  ## B   ##
  ## C   ##
  ##     ##
  #########
BC.........ZZ
  #########"""

TWO_PORTALS = """\
     A B D
     A C E
  ###.#.#.#####
  #...........#
  #.###.#.#####
  #.#  B D  ###
  #.#  C E  ###
  #.#       ###
  #.###########
  #...#########
  ###.#########
     Z
     Z"""


def test_the_search_ends_in_a_maze_that_only_leads_down():
    walks = parse(ONLY_DOWNWARDS)
    assert part1(walks) == 10
    with pytest.raises(ValueError, match="no path"):
        part2(walks)


def test_labels_that_touch_are_not_fair():
    apart = "\n".join(row.ljust(17) for row in TWO_PORTALS.split("\n"))
    touching = (
        apart.replace("#.###.#.#", "#.###..##")
        .replace("  B D  #", "  BD   #")
        .replace("  C E  #", "  CE   #")
    )
    assert fair_input(apart)
    assert part2(parse(touching)) and not fair_input(touching)


def test_some_random_labels_are_others_backwards():
    mazes = [{gate.label for gate in parse(random_input(Random(seed), 2))} for seed in range(10)]
    assert any(label != label[::-1] and label[::-1] in labels for labels in mazes for label in labels)
