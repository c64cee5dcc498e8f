"""Springdroid Adventure: jump as soon as there is a hole to clear and ground to land on.

A jump lands on D. When running, the droid also looks for a way on from there, by a step to E or a jump to H:

    @ A B C D E F G H
    # # # . # . # # .     A jump now would strand the droid on D, so it waits.

The statement does not say what the hull is like. In real programs the holes come in stretches of up to nine
tiles, and the running script crosses every such stretch that can be crossed at all. A walking droid meets
only stretches of up to four. A fall is refused.
"""

from sleigh_solutions.y2019.intcode import Machine, Program, read_program, reported_number, text_of

# J = not (A and B and C) and D
WALKING = ("OR A J", "AND B J", "AND C J", "NOT J J", "AND D J")
# J = J and (E or H)
RUNNING = (*WALKING, "OR E T", "OR H T", "AND T J")


def parse(text: str) -> Program:
    return read_program(text)


def part1(program: Program) -> int:
    """Walk over the hull, and report the damage."""
    return reported_number(Machine(program).type(*WALKING, "WALK"))


def part2(program: Program) -> int:
    """Run over the rest of it."""
    return reported_number(Machine(program).type(*RUNNING, "RUN"))


def fair_input(text: str) -> bool:
    """A droid that never jumps is shown falling, and the damage is the same for another sound script."""
    program = parse(text)
    if not all("@" in text_of(Machine(program).type("AND A J", gait)) for gait in ("WALK", "RUN")):
        return False
    walking = ("NOT A J", "NOT B T", "OR T J", "NOT C T", "OR T J", "AND D J")
    running = (*walking, "NOT E T", "NOT T T", "OR H T", "AND T J")
    scripts = [(*walking, "WALK"), (*running, "RUN")]
    damage = [reported_number(Machine(program).type(*script)) for script in scripts]
    return damage == [part1(program), part2(program)]
