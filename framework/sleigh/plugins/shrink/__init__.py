"""`aoc shrink`: its options, the choice of the day to trust, and the result."""

import re
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from sleigh import REFERENCE, App, Day, Example, ExitCode, Plan, Selection, SleighError, options
from sleigh.files import create
from sleigh.plugins.shrink.judging import Comparison
from sleigh.plugins.shrink.search import Search
from sleigh.plugins.shrink.session import Session, describe_progress
from sleigh.terminal import Styled, confirm, say, say_added, say_table, short_path, warn

_LARGE_BYTES = 1000  # A larger piece of the real input must not be stored in a file that git tracks.
_MANY_LINES = 12


def shrink(
    context: typer.Context,
    year: options.Year = None,
    day: options.OneDay = None,
    part: options.Part = None,
    against: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="The plugin or the file to trust.")
    ] = None,
    input_pattern: options.InputPattern = None,
    params: options.Params = None,
    generated: Annotated[
        bool, typer.Option("--generated", help="Search made-up inputs, and not yours.")
    ] = False,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the cut input here.")] = None,
    store: Annotated[bool, typer.Option("--store", help="Store it as an example without asking.")] = False,
    budget: Annotated[float, options.seconds_option("When to settle for the best so far.")] = 60.0,
    plugin: options.PluginName = None,
    variant: options.Variant = None,
    timeout: options.Timeout = None,
    memory: options.Memory = None,
    python: options.Python = None,
) -> None:
    """Find a small input on which your day and a trusted one differ."""
    app = options.app_of(context, year, memory)
    selection = app.choose(year, day, plugin=plugin, variant=variant, python=python)
    mine = selection.day()
    if output:
        options.require_new_file("--output", output)
    plan = options.plan_of(part, input_pattern, timeout, params, many=True)
    if generated and input_pattern:
        raise SleighError("--generated does not go with --input.")
    trusted = _trusted_day(app, mine, against, plan)
    text = "" if generated else plan.text(app, mine.puzzle)

    say(Styled(str(mine.puzzle), "bold"), f"  {mine.author} against {trusted.author}")
    with ExitStack() as stack:
        session = Session(app, stack, mine, trusted, plan, timeout)
        search = session.find_among_generated(budget) if generated else session.find(text, budget)
    if session.is_too_slow and not search:
        say("To wait longer for its answer to the whole input, add --timeout SECONDS.")
        raise typer.Exit(ExitCode.FAILED)
    if not search:
        say("There is nothing to shrink.")
        return

    best, whole = search.best, search.whole
    _say_result(search, trusted.author, is_written=bool(output))
    if session.is_validated and best is not whole:
        say(Styled("It is valid by the puzzle's rules, but may be unlike any real input.", "dim"))
    elif not session.is_validated:
        warn("Either side may be the wrong one: the input may break a promise that real inputs keep.")
    if best is whole:
        if output:
            say(f"{output} was not written.")
        raise typer.Exit(ExitCode.FAILED)
    if output and create(output, f"{best.text}\n".encode()):
        say(f"Wrote {output}.")
    is_small_piece = len(best.text) <= _LARGE_BYTES and best.text != whole.text
    may_store = (is_small_piece or best.is_generated) and not _would_spoil(best, whole)
    if may_store and (store or session.is_validated):
        _offer_example(app, mine, trusted, best, store)
    elif store:
        warn("It was not stored as an example, since it gives away too much of your input or of its answer.")
    raise typer.Exit(ExitCode.FAILED)


def _trusted_day(app: App, mine: Day, name: str | None, plan: Plan) -> Day:
    """Return the day that `name` gives, else the reference, the only other plugin or the only other day."""
    others = [
        day for day in app.days_of(mine.puzzle) if day.path != mine.path and (name or not day.is_unwritten)
    ]
    if name and Path(name).is_file() and not any(day.belongs_to(name) for day in others):
        return app.day_in_file(Path(name), mine, plan.files.read(mine.puzzle) if plan.files else None)
    plugins = sorted({day.plugin for day in others} - {mine.plugin})
    if not name and REFERENCE in plugins:
        name = REFERENCE
    elif not name and (len(plugins) == 1 or len(others) == 1):
        name = plugins[0] if plugins else others[0].author
    if named := [day for day in others if name and day.belongs_to(name)]:
        return Selection.main_day(named)
    lacking = f"{name} is no file, and no plugin that has {mine.puzzle}. " if name else ""
    if others:
        raise SleighError(
            f"{lacking}Choose the day to trust with --against: {', '.join(day.author for day in others)}."
        )
    slow = re.sub(r"(day\d+)(?!.*day\d)", r"\1_slow", short_path(mine.path))
    raise SleighError(
        f"{lacking or f'No other plugin has {mine.puzzle}. '}There are two ways to get something to trust:\n"
        "  - Ask a friend for their script, as it is, and name it with --against FILE.\n"
        f"  - Write the plainest method, however slow, as {slow}.\n"
        "    It need not finish your whole input."
    )


def _would_spoil(cut: Comparison, whole: Comparison) -> bool:
    return cut.trusted.outcome.answer == whole.trusted.outcome.answer


def _say_result(search: Search, author: str, *, is_written: bool) -> None:
    best, whole, mine = search.best, search.whole, search.best.mine.outcome
    if best is whole:
        say(f"Part {mine.part} differs, but nothing could be cut: {describe_progress(search)}.")
    else:
        if best.is_generated:
            origin = "A made-up input of"
        elif best.text == whole.text:
            origin = "Your input of"
        else:
            origin = f"Cut from {len(whole.text.encode()):,} to"
        header = f"Part {mine.part} differs. {origin} {describe_progress(search)}"
        say(header, ":\n")
        is_truncated = is_written and len(best.text) > _LARGE_BYTES
        shown = best.text[:_LARGE_BYTES] + "..." if is_truncated else best.text
        say(Styled(shown, "cyan"), "\n", verbatim=True)
        if len(best.text) > _LARGE_BYTES or best.text.count("\n") > _MANY_LINES:  # It has scrolled away.
            say(header, ", above.")
    if search.stopped_by:
        warn(f"This is the best so far: {search.stopped_by}.")
    if search.fails_differently:
        failure = whole.mine.outcome.failure
        fault = failure.summary if failure else "with that wrong answer"  # Only the site may say "too high".
        warn(f"No small input fails as yours does ({fault}). This one may show another fault.")
    if len(best.text) > _LARGE_BYTES and not search.generator:
        say(f"{author} has no generator of small inputs for this puzzle.")
    if best.params:
        say("With ", " ".join(f"--param {name}={value}" for name, value in best.params.items()), "\n")
    ours = Styled(mine.failure.summary if mine.failure else mine.answer or "", "red")
    theirs = Styled(best.trusted.outcome.answer or "", "green")
    hidden = Styled("hidden, as it is the answer to the whole input", "dim")
    say_table([["yours", ours], [author, hidden if _would_spoil(best, whole) else theirs]])
    if mine.failure and mine.failure.details != mine.failure.summary:
        say("\n", mine.failure.details)


def _offer_example(app: App, mine: Day, trusted: Day, found: Comparison, store: bool) -> None:
    path, answer = mine.examples_path, found.trusted.outcome.answer
    if not (path and mine.in_workspace and answer):
        return
    question = f"Store it as an example in {short_path(path)}?"
    if store or confirm(question, otherwise="To store it as an example, add --store."):
        example = Example(found.text, {found.part: answer}, "shrunk", found.params)
        origin = f"Found by aoc shrink; the answer is {trusted.author}'s."
        say_added(mine, app.store_examples(mine, [example], origin))
