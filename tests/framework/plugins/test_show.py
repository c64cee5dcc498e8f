import pytest
from PIL import Image

COUNTING = "import itertools\ndef frames(text):\n for n in itertools.count():\n  yield [f'{n:04}', '#']"


@pytest.mark.parametrize(
    ("frame", "shown"),
    [
        ("'#.\\n.#'", "#.\n.#"),
        ("[['#', '.'], [False, True]]", "#.\n.#"),
        ("{(0, 0), (1, 1)}", "#.\n.#"),
        ("{0j: 'a', 1 + 1j: 'b'}", "a.\n.b"),
        ("__import__('numpy').array([[0, 50], [100, 20]])", "04\n92"),
        ("[[-5, 0, 5], [0.5, 1.5, 2.5]]", "049\n567"),
        ("['\\x1b[2J']", "\\x1b[2J"),
    ],
)
def test_any_grid_is_a_frame(user, frame, shown):
    user.day(f"def frames(text):\n yield {frame}")
    assert user.aoc("show").out == shown + "\n\n"


def test_an_endless_animation_is_cut_into_a_gif(user):
    user.day(COUNTING)
    assert "cut after 7 frames" in user.aoc("show --limit 7 --gif out.gif")
    with Image.open(user.root / "out.gif") as gif:
        assert (gif.n_frames, gif.width) == (7, 2 * gif.height)
    user.aoc("show --gif out.gif", code=2)
    assert "cut after 10,000 frames" in user.aoc("show").err


@pytest.mark.process
def test_an_animation_can_start_past_the_limit(user):
    user.day(COUNTING)
    done = user.aoc("show --start 10403 --limit 2")
    assert done.out.split()[::2] == ["10402", "10403"] and "--start 10405 goes on" in done
    user.day("def frames(text):\n yield 'a'\n yield 'b'")
    assert user.aoc("show --start 2").out == "b\n\n"
    assert "yielded 2 frames" in user.aoc("show --start 3", code=1)


@pytest.mark.process
def test_with_no_input_the_largest_example_plays(user):
    examples = (
        "[[example]]\ninput = 'a'\npart1 = 1\n[[example]]\ninput = 'bbb'\npart1 = 1\nparams = { times = 2 }"
    )
    user.day("def frames(text, times=1):\n yield text * times", examples)
    assert user.aoc("show", env={"AOC_SESSION": None}).out == "bbbbbb\n\n"


@pytest.mark.parametrize(
    ("code", "exit_code", "cause"),
    [
        ("", 2, "no frames(data)"),
        ("def frames(text):\n return []", 1, "nothing"),
        ("def frames(text):\n yield 5", 1, "int"),
        ("def frames(text):\n yield {(0, 0), (10**9, 1)}", 1, "1000 cells"),
        ("def frames(text):\n yield 'a'\n 1 / 0", 1, "ZeroDivisionError"),
    ],
)
def test_what_cannot_be_played_says_why(user, code, exit_code, cause):
    user.day(code)
    assert cause in user.aoc("show", code=exit_code).err


def test_the_keys_pause_step_and_change_speed(user):
    user.day(COUNTING + "\nFPS = 0.25")
    terminal = user.terminal("show")
    terminal.expect("frame 1 ")
    for key, seen in ((" ", "paused"), (".", r"frame 2  paused"), (",", "frame 1  paused"), ("+", "paused")):
        terminal.type(key)
        terminal.expect(seen)
    terminal.type(" ")
    terminal.expect("0.5 a second")
    terminal.type("q")
    assert terminal.finish() == 0
    assert b"48;5;" in terminal.raw and terminal.raw.endswith(b"\x1b[?25h")
