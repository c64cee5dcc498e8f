"""`aoc puzzles`."""

import sys
from typing import Annotated

import typer

from sleigh import Puzzle, SleighError, options
from sleigh.plugins.status.facts import Facts, known_facts, topic_name
from sleigh.plugins.status.stars import known_stars
from sleigh.terminal import Styled, one_line, say, say_json, screen_width, width

_HEADING = "year  day  stars  difficulty  "
_EASIEST = 18  # With more rows, the easiest would scroll off a small screen.


def puzzles(
    context: typer.Context,
    year: Annotated[int | None, typer.Argument(metavar="[YEAR]", help="Such as 2021.")] = None,
    unsolved: Annotated[
        bool, typer.Option("--unsolved", help="Those that lack a star, easiest first.")
    ] = False,
    topic: Annotated[str | None, typer.Option(metavar="NAME", help="Those that practise this topic.")] = None,
    as_json: options.Json = False,
) -> None:
    """List past puzzles with your stars and their difficulty, to choose the next one."""
    app = options.app_of(context)
    if year is not None:
        app.calendar.length(year)
    everything = known_facts(app, None if topic is not None else year)
    topics = sorted({name for facts in everything.values() for name in facts.topics})
    if topic is not None and topic_name(topic) not in topics:
        raise SleighError(f"There is no topic {topic!r}. The topics are: {', '.join(topics)}.")
    years = {puzzle.year for puzzle in everything if year in (None, puzzle.year)}
    stars = {puzzle: won for each in sorted(years) for puzzle, won in known_stars(app, each).stars.items()}
    listed = [puzzle for puzzle in stars if puzzle in everything]
    listed = [puzzle for puzzle in listed if not topic or topic_name(topic) in everything[puzzle].topics]
    if unsolved:
        listed = [puzzle for puzzle in listed if stars[puzzle] < 2]
        listed.sort(key=lambda puzzle: everything[puzzle].difficulty or 6)
    # A topic is a hint, so it is shown only once the puzzle is solved.
    shown = {p: everything[p] if stars[p] == 2 else everything[p]._replace(topics=[]) for p in listed}
    if as_json:
        say_json({"puzzles": [{**p._asdict(), **shown[p]._asdict(), "stars": stars[p]} for p in listed]})
    elif not listed:
        say("Sleigh knows of no such puzzle.")
    else:
        say(Styled(f"{_HEADING}title", "dim"))
        most = _EASIEST if unsolved and sys.stdout.isatty() else len(listed)
        for puzzle in listed[:most]:
            _say_row(puzzle, shown[puzzle], stars[puzzle])
        if listed[most:]:
            say(Styled(f"and {len(listed[most:])} more, which a pipe gets too, as with `| more`", "dim"))
        say(Styled("\nDifficulty and topics are model-labelled. To begin one: `aoc new YEAR DAY`.", "dim"))


def _say_row(puzzle: Puzzle, facts: Facts, stars: int) -> None:
    title, topics = one_line(facts.title), one_line(", ".join(facts.topics))
    fits = len(_HEADING) + width(f"{title}  {topics}") <= screen_width()
    start = f"{puzzle.year}  {puzzle.day:3}  ", Styled(f"{'*' * stars:5}", "yellow")
    say(
        *start,
        f"  {facts.difficulty or '':10}  {title}",
        Styled(f"  {topics}" * bool(fits and topics), "dim"),
    )
    if topics and not fits:
        say(Styled(" " * len(_HEADING) + topics, "dim"))
