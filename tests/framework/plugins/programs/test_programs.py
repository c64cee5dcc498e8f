import re

import pytest

from support.user import DEPTHS, HANG, PARCELS_EXAMPLE, in_shell

SETTINGS = """
    [tool.sleigh]
    ask_reference = false

    [tool.sleigh.programs.script]
    files = "old {year}/{day}.py"
    run = "{python} {file}"

    [tool.sleigh.programs.c]
    files = "c/{year}/day{day:02}.c"
    build = "gcc -o {out} {file}"
    run = "{out}"
"""
SCRIPT = "solutions/old 2021/1.py"
UNLABELLED = (
    "weights = list(map(int, open('input.txt')))\nprint('debug')\nprint(sum(weights))\nprint(max(weights))"
)
C = """
    #include <stdio.h>
    #include "../extra.h"
    int main(void) {
        int weight, sum = EXTRA, most = 0;
        while (scanf("%d", &weight) == 1) { sum += weight; most = weight > most ? weight : most; }
        printf("Part 1: %d\\nPart 2: %d\\n", sum, most);
    }
"""
LETTER = ["#..#", "#..#", "####", "#..#", "#..#", "#..#"]


@pytest.fixture(autouse=True)
def programs(user):
    user.write("pyproject.toml", SETTINGS)


@pytest.mark.parametrize(
    "printed", ["Part 1 done", "Part 1: 5\\nPart 1: 600", "Part 1: it is 600", "Part 1: None"]
)
def test_a_print_that_is_no_answer_is_not_sent(user, site, printed):
    user.write(SCRIPT, f"input()\nprint('{printed}')")
    user.aoc("submit", code=1)
    assert not site.posts()


READ = "w = list(map(int, open('input.txt')))\n"


@pytest.mark.parametrize(
    ("code", "error"),
    [
        (
            "w = open(__file__[:-4] + 'input.txt').read().split()\nprint('Part 1:', len(w))",
            "did not read the input",
        ),
        (
            "w = open(__file__[:-4] + 'input.txt').read().split()\nprint('Part 1:', len(w))\ninput()",
            "cannot tell",
        ),
        (READ + "print(max(w))", "cannot tell"),
        (READ + "print('Total:', sum(w))", "cannot tell"),
        (READ + "print(len(w))\nprint(sum(w))", "cannot tell"),
        ("print('Part 1:', len(open(0).read().split('\\n')))", "final_newline"),
    ],
)
def test_what_may_be_no_answer_to_this_input_is_not_shown_as_one(user, code, error):
    user.write("solutions/old 2021/input.txt", "1\n2\n")
    user.write(SCRIPT, code)
    [row] = user.rows("run --part 1", code=1)
    assert row["answer"] is None and error in row["error"]


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        (READ + "print('Part 1:', sum(w), '(0.0004)')", ""),
        (READ + "print('Total:', sum(w))\nprint(3)", "part1 = 'Total: {answer}'"),
        (READ + "print(len(w))\nprint(sum(w))", "part1 = { nth = -1 }"),
        ("print('Part 1:', sum(map(int, open(0).read().split('\\n'))))", ""),
        ("print('Part 1:', 200 * len(open(0).read().split('\\n')))", "final_newline = false"),
        ("from aocd import data\nprint('Part 1:', sum(map(int, data.split())))", ""),
    ],
)
def test_the_answer_is_the_whole_answer_and_nothing_else(user, code, keys):
    user.write("pyproject.toml", SETTINGS.replace('{file}"\n', f'{{file}}"\n    {keys}\n', 1))
    user.write(SCRIPT, code)
    assert user.answers("run --part 1") == ["600"]


@pytest.mark.parametrize(
    ("code", "answer"), [(READ + "print('Part 1:', sum(w))", "600"), ("print('Part 1: 5')", None)]
)
def test_where_access_times_are_not_kept_a_second_run_tells(user, code, answer):
    user.write(SCRIPT, code)
    assert user.answers("run --part 1", code=int(not answer), env={"TEST_NO_ACCESS_TIMES": "1"}) == [answer]


def test_a_python_day_cannot_take_its_input_from_aocd(user):
    user.day("from aocd import data\npart1 = lambda text: len(data)")
    assert "aoc adopt" in user.aoc("run", code=1)


def test_a_day_that_includes_another_is_rebuilt_with_it(user):
    user.write("solutions/c/2021/day09.c", '#include "day05.c"')
    for answer in "12":
        user.write(
            "solutions/c/2021/day05.c",
            f'#include <stdio.h>\nint main(void) {{ getchar(); puts("Part 1: {answer}"); }}',
        )
        assert user.answers("run 2021 9") == [answer, None]


@pytest.mark.parametrize("labels", [("", ""), ("Part 1: ", "Part 2:\n")])
def test_a_printed_picture_is_read(user, labels):
    user.write(SCRIPT.replace(".py", ".toml"), "[[example]]\ninput = 'x'\npart1 = 7\npart2 = 'H'")
    user.write(SCRIPT, f"input()\nprint({labels[0]!r} + '7')\nprint({labels[1]!r} + '\\n'.join({LETTER}))")
    assert user.answers() == ["7", "7", "H", "H"]


@pytest.mark.process
def test_a_script_gets_examples_and_is_timed_whole(user):
    user.write(SCRIPT, UNLABELLED)
    user.write(SCRIPT.replace(".py", ".toml"), PARCELS_EXAMPLE)
    rows = user.rows()
    assert [row["answer"] for row in rows] == ["42", "600", "23", "300"]
    assert {(row["plugin"], row["whole"], row["parse_seconds"]) for row in rows} == {("script", True, None)}
    for command in ("run", "run 2021", "bench --budget 0.1 --readme", "compare 2021 1"):
        assert "whole run" in user.aoc(command, code=int("compare" in command))
    assert all(row["seconds"] for row in user.rows("bench --budget 0.1"))
    assert not (user.root / "input.txt").exists()


def test_a_script_in_the_place_of_a_day_is_not_imported(user):
    user.write("pyproject.toml", SETTINGS.replace("old {year}/{day}", "y{year}/day{day:02}"))
    user.day("import sys\nprint('Part 1:', ascii(sys.stdin.read()).strip(chr(39)))")
    assert user.answers() == [r"100\n200\n300\n", None]


def test_an_unlabelled_answer_is_sent_only_on_evidence(user, site):
    user.write(SCRIPT, UNLABELLED)
    assert "debug print" in user.aoc("submit", code=1)
    user.aoc("submit --force")
    user.aoc("submit")  # The page has given it an example.
    assert site.posts() == [("1", "600"), ("2", "300")]


def test_a_crash_keeps_a_labelled_part_one_alone(user):
    user.write(SCRIPT, "input()\nprint('Part 1: 7')\nprint(8)\n1 / 0")
    first, second = user.rows(code=1)
    assert first["answer"] == "7" and "ZeroDivisionError" in second["error"]
    user.write(SCRIPT, "print(7)\nprint(8)\n1 / 0")
    assert user.answers(code=1) == [None, None]


@pytest.mark.process
def test_a_hang_is_stopped_and_leaves_no_copy_of_the_input(user):
    user.write(SCRIPT, HANG)
    rows = user.rows("run --timeout 1", code=1, env={"TMPDIR": str(user.home)})
    assert {row["status"] for row in rows} == {"timeout"}
    assert not list(user.home.glob("sleigh-*"))


def test_c_is_built_when_it_or_a_header_changes(user, site):
    user.write("solutions/c/2021/day01.c", C)
    user.write("solutions/c/extra.h", "#define EXTRA 1\n")
    assert user.answers() == ["601", "300"]
    user.write("solutions/c/2021/day02.c", "another day")
    assert user.answers(env={"PATH": user.env["PATH"].split(":")[0]}) == ["601", "300"]
    user.write("solutions/c/extra.h", "#define EXTRA 0\n")
    user.aoc("submit 2021 1")
    assert site.posts() == [("1", "600")]


def test_a_failed_build_shows_the_compilers_message_and_watch_recovers(user):
    user.write("solutions/c/extra.h", "#define EXTRA undeclared_elf\n")
    user.write("solutions/c/2021/day01.c", C)
    assert "undeclared_elf" in user.aoc("run", code=1)
    terminal = user.terminal("watch")
    terminal.expect("Watching")
    user.write("solutions/c/extra.h", "#define EXTRA 5\n")
    terminal.expect("605")


def test_a_program_is_shrunk(user, site):
    site.inputs[2021, 1] = DEPTHS.encode()
    user.write(SCRIPT, "d = open(0).read().split()\nprint('Part 1:', sum(b > a for a, b in zip(d, d[1:])))")
    user.aoc("shrink --output cut.txt", code=1)
    assert len(user.read("cut.txt").split()) == 4  # A fair input has two windows of three depths.


@pytest.mark.parametrize(
    "table",
    [
        "files = '{day}'",
        "files = '{month}'\nrun = 'x'",
        "files = '{day}'\nrun = '\"x'",
        "files = 1\nrun = 'x'",
    ],
)
def test_a_bad_setting_is_named(user, table):
    user.write("pyproject.toml", f"[tool.sleigh.programs.odd]\n{table}")
    assert "tool.sleigh.programs.odd" in user.aoc("run", code=2)


@pytest.mark.parametrize(
    ("header", "include", "flags"),
    [
        ("include/aoc.h", "aoc.h", "-Iinclude"),
        ("solutions/c/2021/util.inc", "util.inc", ""),
        ("../common/aoc.h", "../../../../common/aoc.h", ""),
        ("../common/aoc.h", "aoc.h", "-I ../common"),
        (".hidden/aoc.h", "../../../.hidden/aoc.h", ""),
    ],
)
def test_whatever_a_build_may_read_makes_it_build_again(user, header, include, flags):
    user.write("pyproject.toml", SETTINGS.replace("gcc", f"gcc {flags}"))
    user.write("solutions/c/2021/day01.c", C.replace("../extra.h", include))
    user.write(header, "#define EXTRA 1\n")
    assert user.answers() == ["601", "300"]
    user.write(header, "#define EXTRA 2\n")
    assert user.answers() == ["602", "300"]
    terminal = user.terminal("watch")
    terminal.expect("602")
    user.write(header, "#define EXTRA 3\n")
    terminal.expect("603")


def test_a_build_that_writes_in_the_workspace_does_not_keep_watch_running(user):
    user.write("pyproject.toml", SETTINGS.replace("gcc", "sh build.sh"))
    user.write("build.sh", 'echo built >> builds.txt; gcc "$@"')
    user.write("solutions/c/2021/day01.c", C.replace('#include "../extra.h"', "#define EXTRA 1"))
    terminal = user.terminal("watch")
    terminal.expect("builds.txt changes in every run(?s:.*)601(?s:.*)Watching")


def test_the_answers_are_read_however_slowly_the_prints_are_taken(user):
    user.write(
        SCRIPT,
        "for n in range(20_000):\n print(n)\nprint('Part 1:', len(input()) * 200)\nprint('Part 2: 300')",
    )
    out = user.aoc(in_shell("aoc run | (sleep 5; cat)")).out
    assert re.search(r"part 1 .* 600 .*\n.*part 2 .* 300 ", out), out[-300:]


def test_a_python_day_comes_before_a_program(user):
    user.day()
    user.write(SCRIPT, "print('Part 1:', len(input()))")
    for words in ("2021 1 --plugin workspace", "--all", "2021 1"):
        assert user.answers(f"run {words}") == ["600", "300"]
    assert user.answers("run") == ["3", None]


def test_a_table_takes_every_key_of_a_recipe(user):
    table = "file = 'd{day}/main.py'\nyear = 2021\nrun = '{python} {file} {part} {input}'"
    table += "\ninput = 'd{day}/mine.txt'"
    user.write("pyproject.toml", f"[tool.sleigh.programs.old]\n{table}\nfolder = 'd{{day}}'")
    user.write("d1/mine.txt", "1")
    code = "import sys\nw = list(map(int, open('mine.txt')))\n"
    code += "print(f'Part {sys.argv[1]}:', [0, sum, max][int(sys.argv[1])](w))"
    user.write("d1/main.py", code)
    assert user.answers() == ["600", "300"] and user.read("d1/mine.txt") == "1"


def test_a_labelled_answer_may_bring_its_own_time(user):
    user.write(SCRIPT, "input()\nprint('Part 1: 60 (12.5 µs)\\nPart 2: 30')")
    first, second = user.rows()
    assert (first["answer"], first["seconds"], first["whole"]) == ("60", pytest.approx(12.5e-6), False)
    assert second["whole"]


def test_a_labelled_program_may_read_other_files(user):
    user.write("solutions/old 2021/words.txt", "sled")
    code = "open(__file__[:-4] + 'words.txt').read()\n"
    code += "open('notes.txt', 'w').close()\nopen('notes.txt').read()\n"
    user.write(SCRIPT, code + READ + "print('Part 1:', sum(w))")
    assert user.answers("run --part 1") == ["600"]


def test_the_last_line_is_the_last_however_much_is_printed(user):
    user.write("pyproject.toml", SETTINGS.replace('{file}"\n', '{file}"\n    part1 = { nth = -1 }\n', 1))
    noise = "for n in range(30_000): print('start', ''.join(chr(97 + int(d)) for d in str(n)))\n"
    user.write(SCRIPT, READ + "print(1)\n" + noise + "print(sum(w))\n" + noise)
    assert user.answers("run --part 1") == ["600"]


def test_new_makes_the_templates_kind_of_file_or_refuses(user):
    user.write("template.c", "// $year/$day")
    user.write("pyproject.toml", "[tool.sleigh]\ntemplate = 'template.c'")
    assert "aoc init --lang" in user.aoc("new 2021 1", code=2)
    user.write("pyproject.toml", SETTINGS.replace("ask_reference = false", "template = 'template.c'"))
    user.aoc("new 2021 1")
    assert user.read("solutions/c/2021/day01.c") == "// 2021/1\n" and not list(user.root.rglob("*.py"))


@pytest.mark.parametrize(
    ("printed", "answer"),
    [("60n", "60"), ("1.234567e+06", "1234567"), ("12e45", "12e45"), ("Infinity", None), ("60.5", None)],
)
def test_a_printed_number_is_read_as_python_would_return_it(user, printed, answer):
    user.write(SCRIPT, f"input()\nprint('Part 1: {printed}')")
    assert user.answers("run --part 1", code=answer is None) == [answer]


@pytest.mark.parametrize(
    ("results", "answers"),
    [
        ("Part 1:\nPart 1: 7 (2 ms)\nPart 2: a,b\n", ["7", "a,b"]),
        ("\ufeffPart 2: 8\r\n", [None, "8"]),
        ("Part 1: None\nPart 2: " + "\n".join(LETTER) + " (1 µs)", [None, "H"]),
        ("", [None, None]),
    ],
)
def test_once_there_is_a_file_of_results_no_print_is_an_answer(user, results, answers):
    write = f"open(os.environ['AOC_RESULTS'], 'wb').write({results.encode()})"
    user.write(SCRIPT, f"import os\ninput()\n{write}\nprint('Part 1: 5\\nPart 2: 6')")
    done = user.aoc("run --json")
    assert [row["answer"] for row in done.json["results"]] == answers and "Part 1: 5" in done.err


def test_the_value_of_a_call_in_a_table_is_no_debug_print(user, site):
    user.write(
        "pyproject.toml", user.read("pyproject.toml").replace("n} {file}", "n} {call} {file} p{part}(lines)")
    )
    user.write(SCRIPT, "def p1(lines):\n print('Part 1: 3')\n return sum(map(int, lines))")
    user.aoc("submit")
    assert site.posts() == [("1", "600")]


def test_a_crash_is_shown_once_though_the_program_is_slow_to_end(user):
    user.write(SCRIPT, "import atexit, time\natexit.register(time.sleep, 0.8)\ninput()\n1 / 0")
    assert user.aoc("run", code=1).text.count("ZeroDivisionError") == 1
