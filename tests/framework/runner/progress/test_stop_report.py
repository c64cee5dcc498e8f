"""What a report makes of a frame's states."""

from random import Random

import pytest

from sleigh.runner.progress.monitor import Frame, FrameState, Sized
from sleigh.runner.progress.stop_report import StopReport

RISING = [1000, 1010, 1020, 1030, 1040]


def items(*sizes):
    return [Sized("items", size, None) for size in sizes]


def report_on(tmp_path, code, **histories):
    """The frame is on the line marked `# here`, for five states a second apart."""
    (file := tmp_path / "day.py").write_text(code)
    line = next(number for number, text in enumerate(code.splitlines(), 1) if "# here" in text)
    series = {name: each if isinstance(each, list) else [each] * 5 for name, each in histories.items()}
    states = [FrameState(at, line, {name: each[at] for name, each in series.items()}) for at in range(5)]
    return "\n".join(StopReport([Frame(str(file), line, "f", 1, states)], {}).lines())


@pytest.mark.parametrize(
    ("code", "variables", "words"),
    [
        ("for i in range(n):\n pass # here", {"n": 7040}, "i is 1,040 of 7,040: about 10 minutes"),
        ("for i in range(1, n + 1):\n break # here", {"n": 7039}, "i is 1,040 of 7,039: up to 10 minutes"),
        ("for i in range(1000, 10**4, 10):\n pass # here", {}, "i is in round 5 of 900: about 15 minutes"),
        ("for i, x in enumerate(xs):\n pass # here", {"xs": items(7040)[0]}, "of 7,040: about 10 minutes"),
        ("x = [i for i in tqdm(range(7040))] # here", {}, "of 7,040: about 10 minutes"),
        ("while i < goal:\n pass # here", {"goal": 7040}, "i is 1,040 of 7,040: about 10 minutes"),
        ("while ok and goal > i:\n pass # here", {"goal": 7040}, "of 7,040: up to 10 minutes"),
        ("while i > 0:\n pass # here", {"i": [6040, 6030, 6020, 6010, 6000]}, "down to 0: about 10 minutes"),
    ],
)
def test_a_loop_whose_end_can_be_read_gets_an_estimate(tmp_path, code, variables, words):
    assert words in report_on(tmp_path, code, **{"i": RISING} | variables)


@pytest.mark.parametrize(
    ("code", "variables"),
    [
        ("for i in range(70):\n fib(i) # here", {"i": 10}),
        ("while i < 70:\n if odd: continue # here\n i += 1", {"i": 10}),
        ("while i < 7040:\n i *= 2 # here", {}),
        ("while i < 7040:\n i += 1 # here\n if odd: i = 0", {}),
        ("while True:\n pass # here", {}),
        ("for i in count():\n pass # here", {}),
        ("for i in range(size()):\n pass # here", {}),
        ("while i != 7040:\n pass # here", {}),
        ("while i < 7040 or ok:\n pass # here", {}),
        ("while i < 7040:\n pass # here", {"i": [1000, 4000, 30, 2000, 2500]}),
        ("while i < len(queue):\n pass # here", {"queue": items(5000, 5100, 5200, 5300, 5400)}),
        ("for i in range(n):\n n -= 1 # here", {"n": 7040}),
        ("for i in range(7040):\n for i in other:\n  pass # here", {}),
        ("for i in range(7040):\n pass\nwait() # here", {}),
        ("for i in range(70):\n while stuck:\n  pass # here", {"i": 10}),
        (
            "for i in range(70):\n pass # here",
            {"i": [10, 12, 13, 14, 15], "fish": items(*range(10**6, 10**6 + 5))},
        ),
        ("for i in range(7040):\n def f():\n  pass # here", {}),
    ],
)
def test_any_other_loop_gets_none(tmp_path, code, variables):
    assert "at this rate" not in report_on(tmp_path, code, **{"i": RISING} | variables)


def test_the_round_is_that_of_any_range(tmp_path):
    random = Random(17)
    for _ in range(100):
        start, step = random.randint(2, 99), random.choice([-7, -1, 1, 3])
        rounds = range(start, start + step * random.randint(500, 900) + random.randint(0, 2), step)
        first = random.randrange(400)
        words = report_on(tmp_path, f"for i in {rounds}:\n pass # here", i=list(rounds[first : first + 5]))
        assert f"round {first + 5} of {len(rounds)}:" in words


def test_a_file_that_was_saved_since_the_import_is_not_quoted(tmp_path):
    (file := tmp_path / "day.py").write_text("newer = 1")
    assert list(StopReport([Frame(str(file), 1, "f")], {file: 0}).lines()) == ["day.py:1 in f"]
