import random
import re
import signal

import pytest

from improving.slips import SLIPS
from sleigh.plugins.shrink.cutting import Cutter
from support.user import eventually

TEXT_ORDER = SLIPS["numbers compared as text"].code
DEPTHS = "\n".join(map(str, range(900, 1100)))


def shrink(user, words="", code=1, **options):
    return user.aoc(f"shrink 2021 1 {words}", code=code, **options)


@pytest.fixture(autouse=True)
def depths(site):
    site.inputs[2021, 1] = DEPTHS.encode()


@pytest.mark.parametrize("slip", SLIPS.values(), ids=SLIPS)
def test_a_classic_slip_comes_down_to_a_few_bytes_in_the_same_format(user, site, slip):
    site.inputs[slip.year, slip.day] = (whole := slip.make(random.Random(2))).encode()
    assert 2000 <= len(whole) <= 20_500
    user.day(slip.code, year=slip.year, day=slip.day)
    user.aoc(f"shrink {slip.year} {slip.day} --output cut.txt", code=1)
    cut = user.read("cut.txt")
    assert len(cut) <= 101
    assert all(re.fullmatch(slip.looks_like, line) for line in cut.splitlines()), cut
    user.aoc(f"compare {slip.year} {slip.day} --input cut.txt", code=1)


def test_the_result_is_shown_and_stored_on_request(user):
    user.day(TEXT_ORDER)
    done = shrink(user)
    assert re.search(r"\n9+\n10+\n\nyours +0\nreference +1\n", done.out)
    assert "199" not in done and "--store" in done
    assert not (user.root / "solutions/y2021/day01.toml").exists()
    terminal = user.terminal("shrink")
    terminal.expect(r"\[y/N\]")
    terminal.type("y\n")
    assert terminal.finish() == 1
    assert [row["status"] for row in user.rows("run --examples-only", code=1)] == ["fail"]


def test_the_real_answer_stays_hidden(user):
    user.day("def part1(text):\n return 0")
    user.day("def part1(text):\n return 424242", folder=user.install("friend"))
    done = shrink(user, "--against friend --store")
    assert "hidden" in done and "424242" not in done
    assert not (user.root / "solutions/y2021/day01.toml").exists()


@pytest.mark.parametrize("code", ["def part1(text):\n secret = 1; raise KeyError('secret')", "secret = ("])
def test_the_trusted_code_is_never_shown(user, code):
    user.day(TEXT_ORDER)
    user.day(code, folder=user.install("friend"))
    done = shrink(user, "--against friend")
    assert "Error" in done and "secret" not in done


def test_a_crash_stays_the_same_crash_and_hangs_are_passed_over(user):
    code = """
        def part1(text):
            while "950" not in text:
                pass
            if "1001" not in text:
                raise ValueError("another crash")
            raise ValueError("the crash")
    """
    user.day(code)
    done = shrink(user, "--output cut.txt")
    assert {"950", "1001"} <= set(user.read("cut.txt").split()) and len(user.read("cut.txt")) <= 101
    assert "ValueError: the crash" in done


def test_agreement_and_an_uncuttable_input_are_said_plainly(user):
    user.day("def part1(text):\n return len(text.split()) - 1")
    assert "the two agree" in shrink(user, code=0)
    user.day("def part1(text):\n return 5")
    assert "nothing could be cut" in shrink(user, "--input -", stdin="7")


def test_ctrl_c_and_the_budget_leave_the_best_so_far(user):
    code = """
        import time
        def part1(text):
            if len(text) < 300:
                open("slow", "w")
                time.sleep(0.1)
            return -len(text)
    """
    user.day(code)
    process = user.start("shrink --output one.txt")
    eventually((user.root / "slow").exists)
    process.send_signal(signal.SIGINT)
    assert b"best so far" in process.communicate(timeout=60)[1]
    assert 0 < len(user.read("one.txt")) < len(DEPTHS)
    assert "budget ran out" in shrink(user, "--budget 0.05")


def test_an_existing_file_is_not_overwritten(user):
    user.day(TEXT_ORDER)
    user.write("mine.txt", "precious")
    shrink(user, "--output mine.txt", code=2)
    assert user.read("mine.txt") == "precious"


def test_without_the_reference_the_only_other_plugin_is_trusted(user):
    user.day(year=2020)
    assert "No other plugin" in user.aoc("shrink", code=2)
    user.day(year=2020, folder=user.install("ann"))
    assert "against ann" in user.aoc("shrink")
    user.day(year=2020, folder=user.install("bob"))
    assert "--against: ann, bob" in user.aoc("shrink", code=2)


def cut(text, fails):
    cutter = Cutter(text, fails)
    cutter.run()
    return cutter.best


@pytest.mark.parametrize("seed", range(10))
def test_a_maze_stays_a_walled_rectangle(seed):
    rng = random.Random(seed)
    cells = rng.sample(["S", "E", *"#" * 98, *"." * 300], 400)
    maze = "\n".join(["#" * 22, *(f"#{''.join(cells[at : at + 20])}#" for at in range(0, 400, 20)), "#" * 22])
    rows = cut(maze, lambda text: "S" in text and "E" in text).split("\n")
    assert len(rows) <= 4 and len({*map(len, rows)}) == 1 and len(rows[0]) <= 4
    assert set(rows[0] + rows[-1]) == {row[0] for row in rows} | {row[-1] for row in rows} == {"#"}


def test_a_square_can_stay_square_and_nesting_is_unwrapped():
    square = "\n".join("".join("x" if x == y == 11 else "o" for x in range(30)) for y in range(30))
    assert (
        cut(square, lambda text: "x" in text and {len(r) for r in text.split()} == {len(text.split())}) == "x"
    )
    assert cut("[[1,[2,7]],[3,4]]", lambda text: "7" in text and text.count("[") == text.count("]")) == "7"


def test_a_trusted_day_that_stops_giving_numbers_is_not_followed(user):
    user.day("def part1(text):\n return 0")
    code = "def part1(text):\n return len(text) if '\\n' in text else 'inf'"
    user.day(code, folder=user.install("friend"))
    shrink(user, "--against friend --output cut.txt")
    assert len(user.read("cut.txt").split()) == 2


def test_a_large_result_is_not_offered_for_a_file_that_git_tracks(user, site):
    site.inputs[2021, 1] = "\n".join(map(str, range(1000, 1400))).encode()
    user.day("def part1(text):\n return min(len(text), 1100)")
    user.day("part1 = len", folder=user.install("friend"))
    done = shrink(user, "--against friend --budget 2", stdin="y\n")
    assert "Cut from 1,999 to 1," in done and "Store it" not in done
    assert not (user.root / "solutions/y2021/day01.toml").exists()
