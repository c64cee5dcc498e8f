import pytest

from sleigh_solutions.y2019.day20 import parse, part1, part2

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


def test_the_search_ends_in_a_maze_that_only_leads_down():
    walks = parse(ONLY_DOWNWARDS)
    assert part1(walks) == 10
    with pytest.raises(ValueError, match="no path"):
        part2(walks)
