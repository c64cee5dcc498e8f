"""Care Package: the paddle is as fast as the ball, so it wins by always moving towards the ball's column."""

from sleigh.toolkit import Point
from sleigh_solutions.y2019.intcode import Machine, Program, in_threes, read_program

EMPTY, WALL, BLOCK, PADDLE, BALL = TILES = range(5)
SCORE_DISPLAY = (-1, 0)
FREE_PLAY = 2


class Screen:
    def __init__(self, outputs: list[int]) -> None:
        self.tiles: dict[Point, int] = {}
        self.column_of: dict[int, int] = {}
        """Where each kind of tile was last drawn."""
        self.score: int | None = None
        self.draw(outputs)

    def draw(self, outputs: list[int]) -> None:
        for x, y, tile in in_threes(outputs):
            if (x, y) == SCORE_DISPLAY:
                self.score = tile
            elif tile in TILES:
                self.tiles[x, y] = tile
                self.column_of[tile] = x
            else:
                raise ValueError(f"the game draws the unknown tile {tile}")

    def count(self, tile: int) -> int:
        return list(self.tiles.values()).count(tile)


def parse(text: str) -> Program:
    return read_program(text)


def part1(program: Program) -> int:
    """Count the blocks on the screen."""
    screen = Screen(Machine(program).finish())
    if not screen.tiles:
        raise ValueError("the game draws nothing")
    return screen.count(BLOCK)


def part2(program: Program) -> int:
    """Break every block, and read the score."""
    game = Machine([FREE_PLAY, *program[1:]])
    screen = Screen(game.run())
    if PADDLE not in screen.column_of or BALL not in screen.column_of:
        raise ValueError("expected the game to draw a paddle and a ball")
    while not game.has_halted:
        gap = screen.column_of[BALL] - screen.column_of[PADDLE]
        screen.draw(game.run(max(-1, min(gap, 1))))
    if screen.count(BLOCK) or screen.score is None:
        raise ValueError("the game ends with blocks left, or without a score")
    return screen.score


def fair_input(text: str) -> bool:
    """The game draws each tile of a walled court once, with one ball and one paddle, and it can be won."""
    program = parse(text)
    outputs = Machine(program).finish()
    screen = Screen(outputs)
    right, bottom = max(screen.tiles)
    court = {(x, y) for x in range(right + 1) for y in range(bottom + 1)}
    walls = {(x, y) for x, y in court if x in (0, right) or y == 0}
    return (
        screen.tiles.keys() == court
        and len(outputs) == 3 * len(court)
        and walls == {place for place in court if screen.tiles[place] == WALL}
        and screen.count(BALL) == screen.count(PADDLE) == 1
        and screen.count(BLOCK) > 0
        and part2(program) > 0
    )
