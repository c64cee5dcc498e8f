from sleigh_solutions.y2016.day10 import parse, part1

FACTORY = """\
bot 1 gives low to output 0 and high to output 1
bot 5 gives low to bot 1 and high to bot 1
value 17 goes to bot 5
value 61 goes to bot 5"""


def test_of_two_bots_that_compare_the_chips_the_first_to_act_is_the_answer():
    assert part1(parse(FACTORY)) == 5
