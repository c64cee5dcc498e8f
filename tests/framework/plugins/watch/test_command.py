import os
import shutil
import signal
import sys
import time

import pytest

from support.user import HANG, PARCELS, PARCELS_EXAMPLE, PATIENCE_SECONDS, eventually, is_running, returning


def test_any_save_runs_the_day_again(user):
    user.write("lib/helper.py", "N = 1000")
    day = user.day("from lib.helper import N\n" + returning("N + 1"))
    terminal = user.terminal("watch")
    terminal.expect("1001")
    user.write("lib/helper.py", "N = 2000")
    terminal.expect("2001")
    for number in (3000, 4000):
        user.write(day.with_name(".day01.py.swp"), returning(number)).replace(day)
        terminal.expect(str(number))
    user.write(day.with_suffix(".toml"), "[[example")
    terminal.expect(r"not\s+valid\s+TOML")
    user.write(day.with_suffix(".toml"), PARCELS_EXAMPLE)
    terminal.expect("expected 42")
    user.day("def part1(:")
    terminal.expect("SyntaxError")
    terminal.type("q")
    assert terminal.finish() == 0


def test_a_save_cancels_an_endless_run(user):
    user.day(f"import os\ndef part1(text):\n open('pid', 'w').write(str(os.getpid()))\n print('go')\n {HANG}")
    terminal = user.terminal("watch")
    terminal.expect("go\r\n")
    pid = user.read("pid")
    user.day(returning(777))
    terminal.expect("777")
    eventually(lambda: not is_running(pid))


def test_without_a_terminal_watch_goes_on_and_reads_no_keys(user, site):
    user.day(returning(600))
    process = user.start("watch")
    process.stdin.write(b"s\nq\n")
    process.stdin.close()
    assert any(b"Watching" in line for line in process.stdout)
    user.day(returning(888))
    assert any(b"888" in line for line in process.stdout)
    assert not site.posts()


def test_the_key_is_held_back_like_the_command(user, site):
    user.day(PARCELS, PARCELS_EXAMPLE.replace("42", "41"))
    user.write("mine.txt", "1")
    for options, reason in (
        ("", "an example of part 1 fails"),
        ("--input mine.txt --part 1", "Nothing was sent"),
    ):
        terminal = user.terminal(f"watch {options}")
        terminal.expect("Watching")
        terminal.type("s")
        terminal.expect(reason)
        user.day(PARCELS, PARCELS_EXAMPLE)
    assert not site.posts()


def test_the_debugger_gets_the_keys_and_the_terminal_is_restored(user, site):
    user.day("def part1(text):\n breakpoint()\n return 600")
    terminal = user.terminal("watch")
    terminal.expect(r"\(Pdb\)")
    terminal.type("p 'sl' + 'ed'\n")
    terminal.expect("sled")
    terminal.type("c\n")
    terminal.expect("Watching")
    terminal.process.send_signal(signal.SIGTERM)
    terminal.process.wait(PATIENCE_SECONDS)
    assert terminal.echoes
    assert not site.posts()


def test_watch_survives_its_folder_being_made_anew(user):
    day = user.day(returning(1111))
    terminal = user.terminal("watch")
    terminal.expect("1111")
    shutil.rmtree(day.parent.parent)
    for number in (2222, 3333):
        user.day(returning(number))
        terminal.expect(str(number))


def test_the_input_file_sets_it_off_and_another_day_does_not(user):
    user.write(user.home / "mine.txt", "1111")
    user.day("def part1(text):\n open('runs', 'a').write('x')\n return text")
    other = user.day(day=2)
    terminal = user.terminal(f"watch 2021 1 --input {user.home}/mine.txt")
    terminal.expect("Watching")
    other.write_text("# Saved")
    time.sleep(0.3)
    user.write(user.home / "new.txt", "2222").replace(user.home / "mine.txt")
    terminal.expect("2222")
    assert user.read("runs") == "xx"


def test_logging_in_meanwhile_is_noticed(user):
    token = user.env.pop("AOC_SESSION")
    user.day(PARCELS)
    terminal = user.terminal("watch")
    terminal.expect("aoc login")
    user.aoc("login", stdin=token)
    terminal.type("r")
    terminal.expect("600")


def test_the_second_of_two_quick_saves_is_seen(user):
    day = user.day(returning(5900))
    terminal = user.terminal("watch")
    for number in (5900, 6000, 6100):
        day.write_text(returning(number))
        os.utime(day, (1e9, 1e9))
        terminal.expect(f"{number}(?s:.*)Watching")


@pytest.mark.parametrize("place", ["link", "outside", "hidden", "data"])
def test_whatever_the_day_really_uses_is_watched(user, place):
    home = user.root / ".lib" if place == "hidden" else user.home / "lib"
    helper = user.write(home / ("helper.txt" if place == "data" else "helper.py"), "N = 5900")
    if place == "link":
        (user.root / "lib").symlink_to(home)
    start = {
        "link": "from lib.helper import N",
        "data": f"exec(open('{helper}').read())",
    }.get(place, f"import sys\nsys.path.append('{home}')\nfrom helper import N")
    user.day(f"{start}\n{returning('N')}")
    terminal = user.terminal("watch")
    terminal.expect("5900")
    helper.write_text("N = 6000")
    terminal.expect("6000")


def test_a_missing_helper_is_noticed_when_it_comes_in_a_new_folder(user):
    user.day("from lib.deep.helper import N\n" + returning("N"))
    terminal = user.terminal("watch")
    terminal.expect("ModuleNotFoundError(?s:.*)Watching")
    user.write("lib/deep/helper.py", "N = 6000")
    terminal.expect("6000")


def test_a_day_that_rewrites_what_it_reads_does_not_set_itself_off(user):
    user.write("runs.py", "")
    user.day("def part1(text):\n open('runs.py').read()\n return open('runs.py', 'a').write('#')")
    terminal = user.terminal("watch")
    terminal.expect("Watching")
    time.sleep(0.6)
    assert user.read("runs.py") == "#"


def test_children_do_not_pile_up(user):
    code = "import os\ndef part1(text):\n os.system('sleep 300 & echo $! >> pids')\n return {}"
    user.day(code.format(1000))
    terminal = user.terminal("watch")
    for number in (1000, 2000, 3000):
        terminal.expect(f"{number}(?s:.*)Watching")
        user.day(code.format(number + 1000))
    eventually(lambda: not any(map(is_running, user.read("pids").split())))


def test_ctrl_c_stops_a_run_and_quits_only_when_nothing_runs(user):
    user.day(f"def part1(text):\n print('go')\n {HANG}")
    terminal = user.terminal("watch")
    terminal.expect("go\r\n")
    terminal.type("\x03")
    terminal.expect("stopped(?s:.*)Watching")
    user.day(returning(7777))
    terminal.expect("7777(?s:.*)Watching")
    terminal.type("\x03")
    assert terminal.finish() == 130


def test_a_users_module_does_not_break_the_key_for_shrink(user):
    user.write("random.py", "raise SystemExit('the wrong one')")
    user.day(returning(5))
    terminal = user.terminal("watch")
    terminal.expect("Watching")
    terminal.type("d")
    terminal.expect("Part 1 differs")
    assert "the wrong one" not in user.aoc([sys.executable, "-m", "sleigh", "run"])


def test_shrink_gets_the_first_of_several_inputs(user):
    user.write("one.txt", "7")
    user.write("two.txt", "8")
    user.day(returning(5))
    terminal = user.terminal("watch --input one.txt --input two.txt")
    terminal.expect("Watching")
    terminal.type("d")
    terminal.expect("Part 1 differs")


def test_part_2_runs_first_once_part_1_has_its_star(user):
    user.day(PARCELS, PARCELS_EXAMPLE)
    terminal = user.terminal("watch")
    terminal.expect("part 1  input(?s:.*)part 2  input(?s:.*)Watching")
    terminal.type("s")
    terminal.expect("is right(?s:.*)Watching")
    user.day(PARCELS + "    # saved")
    terminal.expect("part 2  input(?s:.*)part 1  input")


def test_an_example_that_has_timed_out_goes_last_and_has_a_second_until_r(user):
    code = f"def part1(text):\n if text == 'slow': {HANG}\n return 42\n"
    user.day(code, '[[example]]\nname = "endless"\ninput = "slow"\npart1 = 1\n' + PARCELS_EXAMPLE)
    terminal = user.terminal("watch --timeout 2")
    terminal.expect("stopped after 2 s(?s:.*)Watching")
    user.day(code + "# saved")
    terminal.expect("three parcels(?s:.*)endless +stopped after 1 s(?s:.*)you press r(?s:.*)Watching")
    terminal.type("r")
    terminal.expect("stopped after 2 s")


def test_spare_workers_have_the_libraries_and_never_a_stale_helper(user):
    library = "import os\nprint('library', os.getpid(), flush=True)\nseen = []"
    user.write(user.home / "site-packages/slow_library.py", library)
    user.write(user.packages / "on_the_path.py", "M = 0")
    user.write("helper.py", "import slow_library\nN = 1000")
    user.env["PYTHONPATH"] += f"{os.pathsep}{user.home / 'site-packages'}"
    user.env["AOC_NO_FORK"] = "1"
    code = """
        import helper, on_the_path
        def part1(text):
            helper.slow_library.seen.append(1)
            return helper.N + on_the_path.M + len(helper.slow_library.seen)
        part2 = part1
    """
    user.day(code)
    terminal = user.terminal("watch")
    terminal.expect("1001(?s:.*)1001")
    terminal.expect("library(?s:.*)library")  # Both have it before there is anything to run.
    user.write(user.packages / "on_the_path.py", "M = 50")
    terminal.expect("1051\r\n[^\n]*1051")
    user.write("slow_library.py", "seen = [1, 2]")
    terminal.expect("1053(?s:.*)1053")
