import pytest


@pytest.mark.parametrize("setting", ["solutions = 3", "days = { 2026 = 40 }", "disable = 'x'", "oops"])
def test_a_bad_setting_names_the_file(user, setting):
    user.write("pyproject.toml", f"[tool.sleigh]\n{setting}")
    assert "pyproject.toml" in user.aoc("run", code=2).err


def test_a_misspelt_setting_is_pointed_out(user):
    user.write("pyproject.toml", "[tool.sleigh]\nsolution = 'days'")
    assert "tool.sleigh.solution " in user.aoc("run", code=2).err
