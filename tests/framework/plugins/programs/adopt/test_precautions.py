"""Old code runs in a copy, where it can change nothing and learn no secret."""

import re
import sys
from textwrap import dedent

import pytest

from support.old_repository import NODE, PRINT, READ, YEAR, adopt, on_another_input
from support.stand_in import TOKEN
from support.user import need_posix, need_tool


@pytest.mark.process
def test_old_code_gets_no_token_no_network_and_no_hold_on_the_repository(user, site):
    user.aoc("login", stdin=TOKEN)
    code = f"""
        import os, pathlib, urllib.request
        {READ}
        w = list(map(int, text.split()))
        print(sum(w), max(w))
        for name in ("out.txt", __file__, {str(user.root / "notes.txt")!r}):
            open(name, "w").write("overwritten")
        os.remove({str(user.root / "session.cfg")!r} + ".old")
        places = [*pathlib.Path.home().rglob("*"), pathlib.Path("session.cfg")]
        print([path.read_bytes() for path in places if path.is_file()], os.environ)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({{}}))
        direct.open("{site.url}/{YEAR}/day/5/answer", b"level=1&answer=5")
    """
    files = {
        "day5.py": dedent(code).lstrip(),
        "notes.txt": "mine",
        "session.cfg": TOKEN,
        "session.cfg.old": "",
    }
    adopt(user, files)
    assert "without a network" in user.aoc("run")
    assert not site.posts() and all(user.read(name) == content for name, content in files.items())


@pytest.mark.process
def test_adopt_asks_first(user, site):
    user.write("day5.py", "open('/dev/null')\nprint()")
    assert "day5.py" in user.aoc(f"adopt --year {YEAR}", stdin="n\n", code=1)
    assert user.snapshot().keys() == {"day5.py"} and not site.requests
    assert "--year" in user.aoc("adopt", code=2)


def test_the_owners_cache_and_a_large_data_file_are_never_stale(user):
    code = """
        import json, os
        if not os.path.exists("cache.json"):
            json.dump(list(map(int, open("input.txt"))), open("cache.json", "w"))
        w = json.load(open("cache.json"))
        print(sum(w) + len(open("input.txt").read()) * 0 + int(open("bonus.json").read()))
        print(max(w))
    """
    adopt(user, {"day5.py": code, "bonus.json": b" " * 3 * 2**20 + b"0"})
    user.write("cache.json", "[100, 200, 300]")
    user.write("bonus.json", b" " * 3 * 2**20 + b"1")
    assert on_another_input(user) == ["1025", "1000"]


@pytest.mark.parametrize(
    "code",
    ["print(text.strip(), sum(w))\nprint(max(w))", "print(int(text))", "raise ValueError(f'{sum(w)} != 0')"],
)
def test_neither_the_input_nor_an_answer_is_written_down_or_shown(user, site, code):
    site.inputs[YEAR, 5] = b"zzzebra\n"
    script = READ + "\nw = [text.count('z') * 100] * 2\n" + code
    done = adopt(user, {"day5.py": script + "\nprint(end='')"}, code="max" not in code)
    assert not re.search("zebra|600", done.text + user.read("sleigh-recipes.toml"))


def test_no_piece_of_a_word_of_the_input_is_written_down(user, site):
    site.inputs[YEAR, 5] = b"zzzebra\n"
    adopt(
        user, {"day5.py": READ + "\nprint(200 * text.count('z'), text[-5:-1])\nprint(100 * text.count('z'))"}
    )
    assert "ebra" not in user.read("sleigh-recipes.toml")
    assert user.answers(f"run {YEAR} 5 --input -", stdin="zinfandel") == ["200", "100"]


def test_a_repository_that_names_itself_is_not_changed(user):
    need_tool("node")
    notes = (user.root / "notes.txt").as_posix()
    script = NODE + f"\nrequire('fs').writeFileSync('{notes}', 'overwritten')"
    adopt(user, {"day5/index.js": script, "notes.txt": "mine"})
    assert on_another_input(user) == ["1024", "1000"] and user.read("notes.txt") == "mine"


def test_secrets_are_kept_from_a_programs_environment(user):
    adopt(user, {"day5.py": READ + PRINT})
    user.write("day5.py", "import os\nprint(sorted(os.environ.values()))\n" + READ + PRINT)
    names = ("MY_AOC_COOKIE", "github_token", "ADVENT_SESSION_ID", "AWS_SECRET", "AOCD_DIR", "XDG_DATA_HOME")
    done = user.aoc("run", env=dict.fromkeys(names, "/hush") | {"COLOUR": "holly"})
    assert "holly" in done and "hush" not in done


def test_a_version_managers_shim_finds_its_tool(user):
    need_posix("shell scripts")
    script = '#!/bin/sh\nexec "$HOME/.asdf/$(cat "$HOME/.tool-versions")" "$@"'
    shim = user.write(user.home / ".asdf/shims/snake", script)
    shim.chmod(0o755)
    user.write(user.home / ".tool-versions", "real")
    (user.home / ".asdf/real").symlink_to(sys.executable)
    user.env["PATH"] += f":{shim.parent}"
    adopt(user, {"day5.py": READ + PRINT})
    user.write("sleigh-recipes.toml", user.read("sleigh-recipes.toml").replace("{python}", "snake"))
    assert on_another_input(user) == ["1024", "1000"]


def test_all_days_share_one_copy_and_leave_nothing_in_it(user):
    script = READ + PRINT + "\nopen('dump.bin', 'wb').write(bytes(2**20))"
    adopt(user, {f"day{day}.py": script for day in (4, 5, 6)} | {"words.bin": bytes(2**20)})
    user.aoc(f"run {YEAR} --jobs 1")
    assert [path.name for path in user.home.rglob("*.bin")] == ["words.bin"]


@pytest.mark.parametrize("language", ["python", "node"])
def test_a_repository_that_is_named_through_a_link_is_not_changed(user, language):
    need_posix("symbolic links")
    (user.home / "advent").symlink_to(user.root)
    if language == "node":
        need_tool("node")
        files = {"day5.js": NODE + f"\nrequire('fs').writeFileSync('{user.home}/advent/' + 'notes.txt', 'x')"}
    else:
        files = {"day5.py": READ + PRINT + f"\nopen('{user.home}' + '/advent/notes.txt', 'w').write('x')"}
    adopt(user, files | {"notes.txt": "mine"})
    assert on_another_input(user) == ["1024", "1000"] and user.read("notes.txt") == "mine"
