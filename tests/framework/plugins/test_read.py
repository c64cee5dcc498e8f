import os

ARTICLE = """<p>Count <em>all</em> of *them* [x](y) \x1b[2J, get <code><em>7</em></code>.</p>
<pre><code>  a <em>b</em> &lt;c&gt;\n```\n</code></pre><ul><li>One<ul><li>Two</li></ul></li></ul>"""


def test_a_pipe_gets_markdown_in_which_text_stays_text(user, site):
    site.articles[2021, 1] = (ARTICLE,)
    out = user.aoc("read 2021 1").out
    assert out.startswith("## Day 1: Parcels\n")
    assert "**all**" in out and "**`7`**" in out and r"\*them\* \[x\](y)" in out
    assert "````\n  a b <c>\n```\n````" in out
    assert "\x1b" not in out


def test_a_terminal_gets_emphasis_even_in_blocks(user, site):
    site.articles[2021, 1] = (ARTICLE,)
    terminal = user.terminal("read 2021 1")
    assert terminal.finish() == 0
    assert b"\x1b[1mall\x1b[0m" in terminal.raw and b"\x1b[1;33mb\x1b[0m" in terminal.raw
    assert b"\x1b[2J" not in terminal.raw
    assert "      a b <c>" in terminal.text and "    • Two" in terminal.text


def test_the_cache_serves_when_it_can(user, site, closed_port):
    user.aoc("read 2021 1")
    user.aoc("read 2021 1")
    assert len(site.paths("/day/1")) == 1
    os.utime(user.cached("page.html")[0], (0, 0))
    assert "total weight" in user.aoc("read 2021 1", env={"AOC_URL": f"http://{closed_port}"}).out

    site.stars[2021, 1] = 1
    for _ in range(2):
        done = user.aoc("read 2021 1")
        assert "heaviest" in done and "Your answer was `600`" in done
    assert len(site.paths("/day/1")) == 2


def test_only_a_long_puzzle_goes_through_the_pager(user, site):
    user.env["PAGER"] = "sed s/line/paged/"
    for day, lines in ((1, 3), (2, 60)):
        site.articles[2021, day] = ("<p>line</p>" * lines,)
        terminal = user.terminal(f"read 2021 {day}")
        assert terminal.finish() == 0 and ("paged" in terminal.text) == (lines > 3)


def test_the_pager_gets_utf_8_and_is_told_to_leave_the_puzzle_on_the_screen(user, site):
    site.articles[2021, 1] = ("<ul><li>line</li></ul>" * 60,)
    terminal = user.terminal("read 2021 1", env={"PAGER": 'cat; echo "[$LESS]"', "LESS": "-i"})
    assert terminal.finish() == 0 and "• line" in terminal.text and "[-i -RX]" in terminal.text


def test_without_a_pager_it_is_just_printed(user, site):
    site.articles[2021, 1] = ("<ul><li>line</li></ul>" * 60,)
    terminal = user.terminal("read 2021 1", env={"PATH": str(user.home)})
    assert terminal.finish() == 0 and terminal.text.count("• line") == 60
