import re

import pytest

from support.user import PARCELS, PARCELS_EXAMPLE


@pytest.mark.process
def test_json_rows_go_by_day_then_part_with_examples_first(user):
    user.day("def part1(text):\n print('noise')\n return sum(map(int, text.split()))", PARCELS_EXAMPLE)
    user.day(day=2)
    done = user.aoc("run 2021 --json")
    rows = done.json["results"]
    assert [(row["day"], row["part"], row["input"], row["status"]) for row in rows] == [
        (1, 1, "example", "pass"),
        (1, 1, "puzzle", "unchecked"),
        (1, 2, "example", "missing"),
        (1, 2, "puzzle", "missing"),
        (2, 1, "puzzle", "unchecked"),
        (2, 2, "puzzle", "unchecked"),
    ]
    assert rows[0] | {"seconds": 0} == {
        "year": 2021,
        "day": 1,
        "part": 1,
        "plugin": "workspace",
        "variant": None,
        "input": "example",
        "name": "three parcels",
        "status": "pass",
        "answer": "42",
        "expected": "42",
        "parse_seconds": None,
        "seconds": 0,
        "whole": False,
        "remarks": [],
        "error": None,
    }
    assert done.err.count("noise") == 2


def test_parsing_is_timed_apart_and_a_fork_needs_it_once(user, either_way):
    code = """
        import time

        def parse(text):
            print("parsing")
            time.sleep(0.5)

        part1 = part2 = lambda data: 1
    """
    user.day(code)
    done = user.aoc("run 2021 1 --json")
    assert done.err.count("parsing") == {"fork": 1, "spawn": 2}[either_way]
    assert all(row["seconds"] < 0.5 <= row["parse_seconds"] for row in done.json["results"])


def test_colour_is_for_terminals_that_want_it(user):
    user.day(PARCELS, PARCELS_EXAMPLE)
    for command in ("run 2021 1", "run 2021"):
        assert "\x1b" not in user.aoc(command)
        for no_color, coloured in ((None, True), ("1", False)):
            terminal = user.terminal(command, env={"NO_COLOR": no_color})
            assert terminal.finish() == 0
            assert bool(re.search(rb"\x1b\[[0-9;]*3[0-9][0-9;]*m", terminal.raw)) == coloured


def test_many_days_show_progress_and_prints_then_one_table(user):
    for day in (1, 2, 3):
        user.day(f"def part1(text):\n print('[bold]hello {day}')\n return {day}000", day=day)
    terminal = user.terminal("run 2021 1-3")
    assert terminal.finish() == 0
    assert "/3" in terminal.text and "[bold]hello 2" in terminal.text
    rows = [line for line in terminal.text.splitlines() if line.startswith("2021")]
    assert len({row.index("000") for row in rows}) == 1 and len(rows) == 3


def test_a_users_text_stays_text(user):
    user.day(
        "def part1(text):\n return '[red]x[/]'\ndef part2(text):\n raise ValueError('\\x1b[2J')",
        '[[example]]\nname = "\\u001b]0;title"\ninput = ""\npart1 = "[red]x[/]"',
    )
    for command in ("run 2021 1", "run 2021"):
        done = user.aoc(command, code=1)
        assert "[red]x[/]" in done and "\x1b" not in done


def test_an_ascii_terminal_is_no_trouble(user):
    user.day("def part1(text):\n return 'é'")
    assert "\\xe9" in user.aoc("run 2021 1", env={"PYTHONIOENCODING": "ascii"})


def test_a_terminal_gets_lines_broken_between_words(user):
    words = " ".join(f"word{number}" for number in range(40))
    user.day(f"def part1(text):\n raise ValueError('{words}')")
    terminal = user.terminal("run --part 1", columns=80)
    assert terminal.finish() == 1
    assert max(len(line) for line in terminal.text.splitlines() if " word" in line) <= 80
    assert words in " ".join(terminal.text.split())
    assert words in user.aoc("run", code=1)


@pytest.mark.parametrize(
    "command", ["run 2024", "bench 2024 --budget 0.01", "bench 2024 --against old --budget 0.01"]
)
def test_tables_fit_eighty_columns_and_that_of_run_loses_no_answer(user, command):
    answers = ["9" * 15, "1,2,3,4,5,6,7,0,1", ",".join(["ab"] * 13)]
    for day, answer in enumerate(answers, 10):
        user.day(f"parse = str\npart1 = part2 = lambda _: '{answer}'", year=2024, day=day)
    if "--against" in command:
        user.aoc("bench 2024 --budget 0.01 --save old")
    terminal = user.terminal(command, columns=80)
    assert terminal.finish() == 0
    assert max(map(len, re.split(r"[\r\n]", terminal.text))) <= 80, terminal.text
    if command == "run 2024":
        assert [terminal.text.count(answer) for answer in answers] == [2, 2, 2]


def test_the_cursor_is_never_left_hidden_during_a_run(user):
    user.day("import time\ndef part1(text):\n print('busy')\n time.sleep(300)")
    terminal = user.terminal("run 2021")
    terminal.expect("busy")
    assert b"\x1b[?25l" not in terminal.raw
