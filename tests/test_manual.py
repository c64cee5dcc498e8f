import re
import runpy
import shutil
import sys

import pytest

import sleigh
from support.manual import blocks_of, play, write_files
from support.user import DEPTHS, REPOSITORY, in_shell, need_tool

PAGES = [REPOSITORY / "README.md", *REPOSITORY.glob("docs/**/*.md")]
HELLO = {
    "go": (
        "go",
        'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println("Part 1:", n) }',
    ),
    "rust": (
        "rs",
        'fn main() { println!("Part 1: {}", std::io::stdin().lines().next().unwrap().unwrap()); }',
    ),
    "c": ("c", '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("Part 1: %d", n); }'),
}


@pytest.mark.parametrize(
    "page", ["docs/stuck.md", "docs/reference/bringing-solutions.md", "docs/reference/commands.md"]
)
def test_the_page_does_what_it_says(user, site, page):
    for year in (2020, 2021):
        site.inputs[year, 1] = DEPTHS.encode()
    site.stars[2020, 1], site.answers[2020, 1] = 2, ("199900", "1099")
    play(user, page)


def test_the_readmes_day_runs(user):
    for block in blocks_of("README.md"):
        write_files(user, *block)
    assert user.answers("run") == ["600", "300"]


def test_the_manuals_snippets_work(user):
    [hook] = [block for language, block in blocks_of("docs/reference/plugins.md") if language == "python"]
    user.install("local_inputs", hook)
    user.write("inputs/2021-1.txt", "S.#\n#.E")
    user.day([block for language, block in blocks_of("docs/reference/days.md") if language == "python"][-1])
    assert user.answers() == ["3", None]
    assert "broken" not in user.aoc("run 2021 1 --plugin reference", cwd=user.home)


@pytest.mark.parametrize("language", HELLO)
def test_the_recipes_for_other_languages(user, language):
    need_tool({"go": "go", "rust": "rustc", "c": "gcc"}[language])
    for block in blocks_of("docs/reference/bringing-solutions.md"):
        write_files(user, *block)
    suffix, code = HELLO[language]
    user.write(f"solutions/y2021/day01.{suffix}", code)
    assert user.answers() == ["100", None]


def test_every_command_and_option_is_in_the_manual(user):
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    commands = re.findall(r"^│ ([a-z]+) ", user.aoc("--help").out, re.MULTILINE)
    assert commands[:5] == ["new", "watch", "run", "submit", "read"] and len(commands) == 20
    for command in commands:
        assert f"| `{command}" in manual
        options = set(re.findall(r"--[a-z-]+", user.aoc(f"{command} --help").out))
        assert not {option for option in options if option not in manual}


def test_every_link_leads_somewhere():
    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            assert (target := page.parent / file if file else page).exists()
            assert not anchor or f"# {anchor}\n" in re.sub(r"(?<!#) ", "-", target.read_text("utf-8").lower())


def test_the_manuals_adapter_works(user):
    blocks = [block for _, block in blocks_of("docs/reference/plugins.md") if block.startswith("# formulas")]
    user.write(user.install("formulas", blocks[0]) / "formula_adapter.py", blocks[1])
    user.write("formulas/2021-1.txt", "sum(n)\nmax(n)")
    assert user.answers() == ["600", "300"]


def test_the_api_page_is_current_and_describes_every_public_name():
    script = runpy.run_path(REPOSITORY / "scripts/write_api_page.py")
    assert script["page"]() == script["PAGE"].read_text("utf-8"), "run scripts/write_api_page.py"
    for module in script["MODULES"]:
        assert not [name for name, definition in script["public_names"](module).items() if not definition.doc]
    assert sorted(script["public_names"]("sleigh")) == dir(sleigh)


@pytest.mark.parametrize(
    "kind", [sleigh.App, sleigh.Site, sleigh.Day, sleigh.Plan, sleigh.Result, sleigh.Report]
)
def test_the_api_page_names_every_member_that_a_feature_uses(kind):
    page = (REPOSITORY / "docs/reference/api.md").read_text("utf-8")
    files = REPOSITORY.glob("framework/sleigh/plugins/**/*.py")
    features = re.sub(r"(?m)^ *from .*", "", "".join(file.read_text("utf-8") for file in files))
    used = {*dir(kind), *kind.__annotations__} & set(re.findall(r"\.([a-z]\w*)", features))
    assert used and not used - set(re.findall(r"\w+", " ".join(re.findall(r"`[^`]+`", page))))


def test_the_demo_passes_its_example_and_shrink_explains_it(user):
    shutil.copytree(REPOSITORY / "demo", user.root / "demo")
    user.env["AOC_SESSION"] = None
    day = re.search(r"shrink --generated (\S+\.py)", (REPOSITORY / "Makefile").read_text())[1]
    assert user.answers(f"run {day}") == ["89"]
    [shown] = [block for language, block in blocks_of("README.md") if language == "text"]
    assert shown in user.aoc(f"shrink --generated {day}", code=1).out
    assert all(user.answers("run 2021 11 --plugin reference --input demo/octopuses.txt"))


@pytest.mark.parametrize("script", sorted(REPOSITORY.glob("benchmarks/*.py")), ids=lambda path: path.stem)
def test_the_benchmarks_still_import(user, script):
    user.aoc([sys.executable, "-B", "-c", f"import {script.stem}"], cwd=script.parent)


def test_two_machines_share_their_inputs_as_the_manual_says(user, site):
    need_tool("git")
    identity = "[user]\nname = Test\nemail = test@localhost\n"
    user.write(
        user.home / ".gitconfig", identity + '[init]\ndefaultBranch = main\n[protocol "file"]\nallow = always'
    )
    _, first, later = (block for language, block in blocks_of("docs/reference/ci.md") if language == "sh")

    def shell(script, **options):
        script = script.replace("URL", str(user.home / "inputs")).replace("adventofcode.com", "loopback")
        user.aoc(in_shell("set -e\n" + script), **options)

    site.stars.update({(2021, 1): 2, (2021, 2): 2})
    user.day()
    shell("git init --bare ~/inputs; git init --bare ~/public; git init; git add .")
    shell(first + "git remote add origin ~/public; git push --set-upstream origin main")
    shell("git clone --recurse-submodules ~/public ~/second")
    second = user.home / "second"
    user.day(day=2, folder=second / "solutions")
    shell("aoc fetch --all\n" + later + "git add solutions; git commit -m Solve; git push", cwd=second)
    shell("git pull --recurse-submodules")
    assert "2 days of yours: 2 pass" in user.aoc("run --all --strict", env={"AOC_SESSION": None})
    assert "input.txt" not in user.aoc(["git", "ls-files"])
