import sys

import pytest

from support.user import PARCELS

HOOKS = """
    import sleigh

    @sleigh.hookimpl
    def sleigh_input(puzzle):
        return b"8\\r\\n9\\r\\n" if puzzle.day == 1 else None

    @sleigh.hookimpl
    def sleigh_answers():
        return {1: 17}

    @sleigh.hookimpl
    def sleigh_examples(day):
        yield sleigh.Example("1\\n2\\n", {1: "3"}, "supplied")

    @sleigh.hookimpl
    def sleigh_result(result):
        return f"heard {result.outcome.answer}"
"""


def test_hooks_supply_inputs_examples_and_answers_and_receive_results(user, site):
    user.install("helper", HOOKS)
    user.day()
    rows = user.rows("run 2021 1 --part 1")
    assert [(row["name"], row["status"]) for row in rows] == [("supplied", "pass"), (None, "pass")]
    assert "heard 17" in user.aoc("run 2021 1")
    assert not site.requests


def test_a_hook_supplies_days(user):
    user.day(folder="elsewhere")
    code = """
        import sleigh

        @sleigh.hookimpl
        def sleigh_days(app, year):
            return sleigh.days_in(app.workspace.root / "elsewhere", "attic", year)
    """
    user.install("finder", code)
    assert [(row["plugin"], row["answer"]) for row in user.rows()] == [("attic", "600"), ("attic", "300")]
    assert "attic" in user.aoc("plugins")


def test_days_are_imported_only_when_run(user):
    package = user.install("friend")
    user.day("open('imported', 'w')", day=2, folder=package)
    user.day(PARCELS, folder=package)
    assert "2021    1-2" in user.aoc("plugins")
    assert user.answers() == ["600", "300"]
    assert not (user.root / "imported").exists()


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("print('hello'); import no_such_module", "no_such_module"),
        ("raise SystemExit(0)", "SystemExit"),
        ("import sleigh\n@sleigh.hookimpl\ndef sleigh_inptu(): pass", "no hook named sleigh_inptu"),
        ("import sleigh\n@sleigh.hookimpl\ndef sleigh_input(month): pass", "month"),
        ("import sleigh\n@sleigh.hookimpl\ndef sleigh_days(): yield 1 / 0", "ZeroDivisionError"),
        ("import sleigh\n@sleigh.hookimpl\ndef sleigh_days(): return [2021]", "of type int"),
    ],
)
def test_a_broken_plugin_is_reported_and_the_rest_work(user, code, cause):
    user.install("a_broken", code)
    user.day(folder=user.install("sound"))
    done = user.aoc("run 2021 1 --json")
    assert done.json["results"][0]["answer"] == "600"
    assert "a_broken" in done.err
    assert cause in user.aoc("plugins").out


def test_a_broken_command_leaves_the_help_whole(user):
    code = """
        import sleigh

        def odd(argument: dict): ...

        @sleigh.hookimpl
        def sleigh_commands():
            return [sleigh.Command("odd", odd), sleigh.Command("lost", "nowhere:lost")]
    """
    user.install("commander", code)
    done = user.aoc("--help")
    assert "submit" in done.out and "odd is broken" in done.err and "lost is broken" in done.err


def test_two_packages_of_one_name_are_both_seen(user):
    for name in ("one", "two"):
        user.day(folder=user.install(name))
        user.write(user.packages / f"{name}-1.dist-info/entry_points.txt", f"[sleigh]\ntwin = {name}\n")
    assert user.aoc("plugins").out.count("twin") == 2
    assert " and " in user.aoc("run 2021 1", code=2).err


def test_a_plugin_can_be_disabled(user):
    user.install("noisy", "raise RuntimeError")
    user.write("pyproject.toml", "[tool.sleigh]\ndisable = ['noisy']")
    assert "noisy" not in user.aoc("plugins")


def test_a_built_in_feature_is_a_plugin_like_any_other(user):
    assert all(name in user.aoc("plugins") for name in ("watch", "shrink", "programs", "submit"))
    user.write("pyproject.toml", "[tool.sleigh]\ndisable = ['watch', 'submit', 'programs', 'days']")
    assert "watch" not in user.aoc("plugins") and "No such command" in user.aoc("submit", code=2)
    assert "No plugin" in user.aoc("init --lang go", code=2)
    assert "No plugin" in user.aoc("new 2021 1", code=2)


def test_a_package_with_damaged_entry_points_is_reported_and_the_rest_work(user):
    user.install("damaged")
    user.write(user.packages / "damaged-1.dist-info/entry_points.txt", "[sleigh]\nrubbish")
    user.day()
    done = user.aoc("run")
    assert "damaged" in done.err and "600" in done.out


def test_a_plugin_is_imported_and_called_on_the_main_thread(user):
    code = """
        import logging, signal, sqlite3, sys
        import sleigh

        signal.signal(signal.SIGABRT, signal.SIG_IGN)
        database = sqlite3.connect(":memory:")
        log = logging.getLogger("results")
        log.addHandler(logging.StreamHandler(sys.stdout))

        @sleigh.hookimpl
        def sleigh_result(result):
            log.error("logged")
            return database.execute("select 'noted'").fetchone()[0]
    """
    user.install("keeper", code)
    user.day()
    user.day(day=2)
    assert [row["remarks"] for row in user.rows("run 2021")] == [["noted"]] * 4
    assert "logged" in user.aoc("run 2021 1").out


@pytest.mark.parametrize(
    ("value", "code", "shown"), [("Path('x.txt')", 0, "x.txt"), ("lambda: 1", 2, "pickle")]
)
def test_options_may_be_any_value_that_pickles(user, value, code, shown):
    plugin = f"""
        from pathlib import Path
        import sleigh

        @sleigh.hookimpl
        def sleigh_days():
            code = sleigh.Code("adapter", options={{"file": {value}}})
            return [sleigh.Day(sleigh.Puzzle(2020, 1), "odd", Path(__file__), code)]
    """
    user.install("odd", plugin)
    user.write(
        user.packages / "adapter.py",
        "class adapt:\n def __init__(self, file): self.part1 = lambda _: file.name",
    )
    assert shown in user.aoc("run 2020 1", code=code)


def test_a_plugin_brings_its_own_setting_and_token(user, site):
    token = user.env.pop("AOC_SESSION")
    code = f"""
        import sleigh

        @sleigh.hookimpl
        def sleigh_settings():
            return ["vault"]

        @sleigh.hookimpl
        def sleigh_token(app):
            return sleigh.Token.from_paste("{token}", app.workspace.setting("vault", ""))
    """
    user.write("pyproject.toml", "[tool.sleigh]\nvault = 'the attic'")
    user.install("keyring", code)
    user.day()
    done = user.aoc("run")
    assert "600" in done and not done.err


def test_a_token_may_be_a_string_and_a_value_of_another_type_is_the_plugins_fault(user):
    token = user.env.pop("AOC_SESSION")
    user.day()
    user.install("vault", "import sleigh\n@sleigh.hookimpl\ndef sleigh_token(): return 7")
    assert "sleigh_token gave a value of type int" in user.aoc("run")
    user.install("vault", f"import sleigh\n@sleigh.hookimpl\ndef sleigh_token(): return {token!r}")
    assert user.answers() == ["600", "300"]


def test_a_plugins_function_is_called_beside_a_loaded_day(user):
    user.day("seen = []\ndef part1(text): return len(seen)")
    user.write("helping.py", "def note(day, word):\n day.seen.append(word)\n return day.seen")
    code = """if True:
        import helping, sleigh
        app = sleigh.open()
        with app.runner() as runner, runner.load(app.choose(2021, 1).day()) as loaded:
            print(loaded.call(helping.note, "a"), loaded.call(helping.note, "b", keep=True))
            print(loaded.call(helping.note, "c"), next(loaded.solve("", [1], None)).answer)
    """
    assert user.aoc([sys.executable, "-c", code]).out == "['a'] ['b']\n['b', 'c'] 1\n"
