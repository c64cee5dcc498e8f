import pytest

from sleigh_solutions.y2019.intcode import Machine

BAD = {
    "unknown opcode": ([104, 0, 42], "address 2: 42 is not an instruction"),
    "immediate target": ([11101, 1, 1, 0, 99], "11101 is not an instruction"),
    "negative read": ([4, -1, 99], "negative address"),
    "negative write": ([109, -9, 21101, 1, 1, 2, 99], "negative address"),
    "negative jump": ([1105, 1, -1, 99], "negative address"),
    "far write": ([1101, 1, 1, 10**30, 99], "beyond memory"),
    "endless loop": ([1105, 1, 0], "for ever"),
    "endless squaring": ([2, 7, 7, 7, 1105, 1, 0, 2], "without bound"),
    "starved": ([3, 0, 99], "more input"),
}


@pytest.mark.parametrize(("program", "message"), BAD.values(), ids=BAD)
def test_a_bad_program_is_refused(program, message):
    with pytest.raises(ValueError, match=message):
        Machine(program, patience=1000).finish()


def test_an_input_is_not_lost_when_memory_grows_for_it():
    assert Machine([3, 5000, 3, 9000, 4, 5000, 4, 9000, 99]).finish(7, 8) == [7, 8]


def test_a_copy_carries_on_alone():
    adder = Machine([109, 20, 203, 0, 22201, 0, 1, 1, 204, 1, 1105, 1, 2])
    assert adder.run(5) == [5]
    assert adder.copy().run(1, 1) == [6, 7]
    assert adder.run(10) == [15]


@pytest.mark.parametrize("program", [[4, 50, 99], [109, 1, 99], [204, 0, 99]])
def test_the_early_model_lacks_later_features(program):
    Machine(program).finish()
    with pytest.raises(ValueError):
        Machine(program, model=5).finish()
