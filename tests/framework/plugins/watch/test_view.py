"""The calm screen of `watch`."""

import re

from support.user import DEPTHS, PARCELS, PARCELS_EXAMPLE

CLEAR = b"\r\n" * 39 + b"\x1b[H\x1b[J"


def watching(user, **options):
    terminal = user.terminal("watch", **options)
    terminal.expect("Watching")
    return terminal


def test_each_run_starts_on_a_clear_screen_with_its_time_and_nothing_is_erased(user):
    user.day()
    terminal = watching(user)
    user.day(PARCELS.replace("sum", "len"))
    terminal.expect(r"Run at \d\d:\d\d:\d\d(?s:.*)Watching")
    assert terminal.raw.count(CLEAR) == 2 and not re.search(rb"\x1b\[[23]J", terminal.raw)


def test_part_2s_text_stays_on_the_screen_and_a_parts_rows_stand_together(user):
    user.day()
    terminal = watching(user)
    terminal.type("s")
    terminal.expect("heaviest(?s:.*)Run at(?s:.*)Watching")
    assert terminal.raw.count(CLEAR) == 1
    rows = re.findall(r"part (\d)  (example|input)", terminal.text.rpartition("Run at")[2])
    assert rows == [("2", "example"), ("2", "input"), ("1", "example"), ("1", "input")]


def test_a_question_takes_one_key_and_a_save_dismisses_it(user, site):
    site.inputs[2021, 1] = DEPTHS.encode()
    user.day("part1 = lambda text: 5")
    terminal = watching(user)
    terminal.type("d")
    terminal.expect(r"\[y/N\]")
    user.day("part1 = lambda text: -7")
    terminal.expect("input .* -7(?s:.*)Watching")
    assert not (user.root / "solutions/y2021/day01.toml").exists()
    terminal.type("d")
    terminal.expect(r"\[y/N\]")
    terminal.type("y")
    terminal.expect("shrunk .* expected")


def test_a_traceback_has_a_line_for_each_frame_and_keeps_off_the_margin(user):
    code = f"def weigh(word):\n raise ValueError('too heavy ' * 12)  # {'word ' * 15}\n"
    user.day(code + "def part1(text):\n return weigh(text)", PARCELS_EXAMPLE)
    text = watching(user, columns=80).text
    assert "      solutions/y2021/day01.py:4 in part1   return weigh(text)\r\n" in text
    assert "Traceback" not in text and str(user.root) not in text
    details = text.partition("ValueError\r\n")[2].partition("  ✗")[0].splitlines()
    assert details and all(line.startswith(" " * 6) and len(line) <= 80 for line in details)
