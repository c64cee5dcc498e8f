from random import Random

from sleigh_solutions.y2020.day20 import orientations, parse, part1, part2, random_input


def test_the_answers_do_not_depend_on_how_the_tiles_lie():
    random = Random(0)
    tiles = [tile.split("\n") for tile in random_input(random, 2).split("\n\n")]
    answers = set()
    for _ in range(12):
        random.shuffle(tiles)
        turned = [[title, *random.choice(list(orientations(rows)))] for title, *rows in tiles]
        jigsaw = parse("\n\n".join(map("\n".join, turned)))
        answers.add((part1(jigsaw), part2(jigsaw)))
    assert len(answers) == 1
