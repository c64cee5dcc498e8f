"""`aoc shrink`."""

import signal
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from sleigh import (
    REFERENCE,
    App,
    Day,
    Example,
    ExitCode,
    Failed,
    LoadedDay,
    Plan,
    Selection,
    SleighError,
    Step,
    StepFailed,
    options,
)
from sleigh.files import create
from sleigh.plugins.shrink import shrinking
from sleigh.plugins.shrink.shrinking import Attempt, Progress, Trial
from sleigh.terminal import Styled, confirm, count, say, say_added, say_table, short_path, status_line, warn

_LARGE_BYTES = 1000  # More is too much of the real input to offer for a file that git tracks.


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
    trusted = _trusted_day(app, mine, against)
    if output:
        options.require_new_file("--output", output)
    plan = options.plan_of(part, input_pattern, timeout, params, many=True)
    text = plan.text(app, mine.puzzle)

    say(Styled(str(mine.puzzle), "bold"), f"  {mine.author} against {trusted.author}")
    with ExitStack() as stack:
        ours, theirs = (
            _load(app, stack, mine, plan, is_mine=True),
            _load(app, stack, trusted, plan, is_mine=False),
        )
        whole = _first_fault(ours, theirs, text, plan, trusted.author)
        if not whole:
            return
        accepted = None if plan.files else app.answers(mine.puzzle).get(whole.mine.outcome.part)
        if accepted not in (None, whole.trusted.outcome.answer):
            raise Failed(f"{trusted.author} does not give the accepted answer itself. Try --against another.")
        signal.signal(signal.SIGINT, _interrupt_once)
        with status_line() as show:
            progress = shrinking.shrink(ours, theirs, whole, budget, lambda now: show(_status(now)))

    signal.signal(signal.SIGINT, signal.default_int_handler)
    _say_result(whole, progress, trusted.author, is_written=bool(output))
    if progress.best is not whole:
        if output and create(output, f"{progress.best.text}\n".encode()):
            say(f"Wrote {output}.")
        if _ignores_input(progress.best, whole):
            warn("Your answer is the same as for the whole input. Does the program read some other file?")
        elif not _would_spoil(progress.best, whole) and (store or len(progress.best.text) <= _LARGE_BYTES):
            _offer_example(app, mine, trusted, progress.best, store)
    elif output:
        say(f"{output} was not written.")
    raise typer.Exit(ExitCode.FAILED)


def _interrupt_once(*_: object) -> None:
    """A second Ctrl-C must not cost the best so far."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


def _trusted_day(app: App, mine: Day, name: str | None) -> Day:
    others = [
        day for day in app.days(mine.puzzle.year) if day.puzzle == mine.puzzle and day.path != mine.path
    ]
    if name and Path(name).is_file() and not any(day.belongs_to(name) for day in others):
        known = (day for day in others if day.path.is_file() and day.path.samefile(name))
        return next(known, None) or app.day_in_file(Path(name), beside=mine)
    plugins = sorted({day.plugin for day in others} - {mine.plugin})
    name = name or (REFERENCE if REFERENCE in plugins else plugins[0] if len(plugins) == 1 else None)
    if name and any(day.belongs_to(name) for day in others):
        return Selection.main_day([day for day in others if day.belongs_to(name)])
    if others:
        lacking = f"{name} does not have {mine.puzzle}. " if name else ""
        authors = ", ".join(day.author for day in others)
        raise SleighError(f"{lacking}Choose the day to trust with --against: {authors}.")
    raise SleighError(f"No other plugin has {mine.puzzle}. Install one to trust, such as advent-of-code-wim.")


def _load(app: App, stack: ExitStack, day: Day, plan: Plan, *, is_mine: bool) -> LoadedDay:
    try:
        return stack.enter_context(stack.enter_context(app.runner()).load(day, plan.input_limit))
    except StepFailed as failed:
        cause = failed.failure if is_mine else failed.failure.masked
        raise Failed(f"{day.author} cannot be loaded: {cause.details}") from None


def _first_fault(ours: LoadedDay, theirs: LoadedDay, text: str, plan: Plan, author: str) -> Trial | None:
    """Return the first part on which the user's day fails. If there is none, say how each went."""
    is_trusted_broken = False
    for part in plan.parts:
        trusted = Attempt.make(theirs, text, part, plan.input_limit, plan.params)
        if failure := trusted.outcome.failure:
            say(f"Part {part}: {author} fails ({failure.masked.summary}).")
            is_trusted_broken = True
        elif trusted.outcome.answer is None:
            say(f"Part {part}: {author} has no answer.")
        elif (
            trial := Trial(text, Attempt.make(ours, text, part, plan.input_limit, plan.params), trusted)
        ).fault:
            return trial
        else:
            say(
                f"Part {part}: ",
                "the two agree." if trial.mine.outcome.answer else "yours is not written yet.",
            )
    if is_trusted_broken:
        raise Failed(f"{author} does not accept this input, so there is nothing to shrink against.")
    say("There is nothing to shrink.")
    return None


def _status(progress: Progress) -> str:
    size = count(len(progress.best.text.encode()), "byte")
    return f"{size} after {count(progress.candidates, 'candidate')}"


def _would_spoil(cut: Trial, whole: Trial) -> bool:
    return cut.trusted.outcome.answer == whole.trusted.outcome.answer


def _ignores_input(cut: Trial, whole: Trial) -> bool:
    outcome = cut.mine.outcome
    return (
        outcome.step is Step.WHOLE
        and outcome.answer not in (None, "0")
        and outcome.answer == whole.mine.outcome.answer
    )


def _say_result(whole: Trial, progress: Progress, author: str, *, is_written: bool) -> None:
    best, mine = progress.best, progress.best.mine.outcome
    if progress.stopped_by:
        warn(f"This is the best so far: {progress.stopped_by}.")
    if best is whole:
        say(f"Part {mine.part} differs, but nothing could be cut: {_status(progress)}.")
    else:
        say(f"Part {mine.part} differs. Cut from {len(whole.text.encode()):,} to {_status(progress)}:\n")
        is_abridged = is_written and len(best.text) > _LARGE_BYTES
        say(Styled(best.text[:_LARGE_BYTES] + "..." if is_abridged else best.text, "cyan"), "\n")
    ours = Styled(mine.failure.summary if mine.failure else mine.answer or "", "red")
    theirs = Styled(best.trusted.outcome.answer or "", "green")
    hidden = Styled("hidden, as it is the answer to the whole input", "dim")
    say_table([["yours", ours], [author, hidden if _would_spoil(best, whole) else theirs]])
    if mine.failure and mine.failure.details != mine.failure.summary:
        say("\n", mine.failure.details)


def _offer_example(app: App, mine: Day, trusted: Day, found: Trial, store: bool) -> None:
    path, outcome = mine.examples_path, found.trusted.outcome
    if not (path and mine.in_workspace and outcome.answer):
        return
    if store or confirm(f"Store it as an example in {short_path(path)}?", otherwise="To do so, add --store."):
        example = Example(found.text, {outcome.part: outcome.answer}, "shrunk", found.mine.params)
        origin = f"Cut from an input; the answer is {trusted.author}'s."
        say_added(mine, app.store_examples(mine, [example], origin))
