import pytest


@pytest.mark.parametrize("line", ["import parse", "from parse import parse"])
def test_the_library_called_parse_is_not_the_days_parse(user, line):
    user.write(user.packages / "parse.py", "def parse(pattern, text, extra=None): ...")
    user.day(f"{line}\ndef part1(text):\n return len(text)")
    assert user.answers() == ["11", None]
