"""`aoc submit`."""

from typing import Annotated

import typer

from sleigh import App, Day, Puzzle, Selection, SleighError, Streams, options
from sleigh.terminal import SubmissionView

_AFTER_REFUSAL = "`aoc shrink` looks for a small input that shows why."


def submit(
    context: typer.Context,
    year: options.Year = None,
    day: options.OneDay = None,
    part: options.Part = None,
    answer: Annotated[str | None, typer.Option(metavar="TEXT", help="Send this, and run nothing.")] = None,
    plugin: options.PluginName = None,
    variant: options.Variant = None,
    force: Annotated[bool, typer.Option("--force", help="Send it in spite of doubts.")] = False,
    wait: Annotated[bool, typer.Option("--wait", help="Sit out a lock-out, then send.")] = False,
    memory: options.Memory = None,
    python: options.Python = None,
) -> None:
    """Solve the next unsolved part and send its answer.

    Nothing is sent if an example fails, if the answer is known or likely to be wrong, or during a lock-out.
    """
    app = options.app_of(context, year, memory)
    selection = app.choose(year, day, plugin=plugin, variant=variant, python=python)
    view = SubmissionView(app, _AFTER_REFUSAL if answer is None else "")
    source = _day_to_send(app, selection) if answer is None else _puzzle_of_typed_answer(app, selection)
    sit_out = wait and view.sit_out
    receipt = view.submit(source, answer, part=part, force=force, wait=sit_out, streams=Streams())
    raise typer.Exit(receipt.exit_code)


def _day_to_send(app: App, selection: Selection) -> Day:
    """A program among the user's Python days may be a friend's, so it is sent only if its puzzle is named."""
    day = selection.day()
    is_lone_program = not (day.is_module or day.is_named or selection.puzzles)
    others = (other for other in app.days() if other.in_workspace and not other.is_unwritten)
    if is_lone_program and any(other.is_module for other in others):
        command = f"aoc submit {day.puzzle.year} {day.puzzle.day}"
        raise SleighError(f"{day.puzzle} has only {day.plugin}'s program. If that is yours, use `{command}`.")
    return day


def _puzzle_of_typed_answer(app: App, selection: Selection) -> Puzzle:
    """Nothing links a typed answer to its puzzle, so refuse it if the user is working on two."""
    puzzle, opened = selection.puzzle(), selection.last_opened()
    if not selection.puzzles and opened and opened != puzzle and 2 not in app.answers(opened):
        raise SleighError(
            f"You opened {opened} last, but have saved {puzzle} since. "
            f"Say which the answer is for, as in `aoc submit {opened.year} {opened.day} --answer ...`."
        )
    return puzzle
