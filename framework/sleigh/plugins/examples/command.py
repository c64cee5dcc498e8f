"""`aoc examples`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from sleigh import (
    PARTS,
    App,
    Day,
    Example,
    LoadedDay,
    Plan,
    PuzzlePage,
    SleighError,
    StepFailed,
    Unavailable,
    options,
)
from sleigh.adapting import is_fair
from sleigh.files import clean, read_text
from sleigh.terminal import Styled, count, one_line, say, say_added, say_json, say_muted, short_path

_PREVIEW_LINES = 4
_PREVIEW_WIDTH = 70
_LIMIT_SECONDS = 15


def examples(
    context: typer.Context,
    year: options.Year = None,
    day: options.OneDay = None,
    pick: Annotated[bool, typer.Option("--pick", help="Choose one of the page's blocks yourself.")] = False,
    more: Annotated[
        bool, typer.Option("--more", help="Ask the reference day, for a part with none.")
    ] = False,
    mute: Annotated[
        int | None, typer.Option(metavar="N", help="Stop running example N where it fails.")
    ] = None,
    page_file: Annotated[
        Path | None, typer.Option("--page", metavar="FILE", help="A saved page, in place of the site's.")
    ] = None,
    plugin: options.PluginName = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the examples, and store nothing.")] = False,
) -> None:
    """Add the page's examples that the day lacks."""
    app = options.app_of(context, year)
    selection = app.choose(year, day, plugin=plugin)
    if as_json + pick + more + (mute is not None) > 1:
        raise SleighError("Give only one of --pick, --more, --mute and --json.")

    def page_of_day() -> PuzzlePage:
        if page_file:
            return PuzzlePage.from_html(clean(read_text(page_file)))
        page = app.site.current_page(selection.puzzle(), eager=True)
        with suppress(SleighError):  # The real input shows what an example must look like.
            app.input(selection.puzzle())
        return page

    if as_json:
        found = app.page_examples(page_of_day().html, None if page_file else selection.puzzle())
        say_json({"examples": list(map(_as_json, found))})
        return
    solution = selection.day()
    if mute is not None:
        _mute(app, solution, mute)
        return
    if pick:
        added = app.store_examples(solution, [_pick(app, page_of_day())], "Picked from the puzzle page.")
        advice = "To change an answer that it has, edit it."
    elif more:
        added, open_parts = [], len(PARTS)
        with suppress(Unavailable):
            added, open_parts = app.store_page_examples(solution, page := page_of_day()), len(page.articles)
        for example, origin in _more_examples(app, solution, PARTS[:open_parts]):
            stored = app.store_examples(solution, [example], origin)
            added += [replace(each, caveat=origin) for each in stored]
        advice = "Each part that is open has an example."
    else:
        added = app.store_page_examples(solution, page_of_day())
        advice = "To choose a block, add --pick."
        if app.reference_day(solution.puzzle):
            advice += " For a part with no example, add --more."
    say_added(solution, added)
    if not added:
        say(f"Nothing new for {short_path(solution.examples_path or solution.path)}. {advice}")


def _mute(app: App, day: Day, number: int) -> None:
    examples = app.examples(day)
    if not 1 <= number <= len(examples):
        raise SleighError(f"There is no example {number}: the day has {count(len(examples), 'example')}.")
    report = app.run(day, Plan(examples=[example := examples[number - 1]], real_input=False))
    if report.problem:
        raise report.problem
    if not report.failing_examples:
        raise SleighError(f"Example {number} does not fail, so there is nothing to mute.")
    say_muted(example, app.mute_example(report, example))


def _as_json(example: Example) -> dict[str, object]:
    answers = {f"part{part}": example.answers.get(part) for part in PARTS}
    return {"input": example.input, **answers, "params": dict(example.params)}


def _pick(app: App, page: PuzzlePage) -> Example:
    blocks = [clean(block.get_text()) for article in page.articles for block in article.find_all("pre")]
    if not blocks:
        raise SleighError("The page has no blocks. Write the example into the day's .toml file.")
    for number, block in enumerate(blocks, 1):
        lines = block.split("\n")
        say(Styled(f"Block {number}", "bold"), Styled(f"  {count(len(lines), 'line')}", "dim"))
        for line in lines[:_PREVIEW_LINES]:
            say(f"    {line[:_PREVIEW_WIDTH]}")
    number = typer.prompt("Which block", type=int)
    if not 1 <= number <= len(blocks):
        raise SleighError(f"There is no block {number}: choose from 1 to {len(blocks)}.")
    guessed = {each.input: each.answers for each in app.page_examples(page.html)}.get(blocks[number - 1], {})
    answers = {}
    for part in PARTS[: len(page.articles)]:
        suggestion = one_line(guessed.get(part, "-"))
        answer = typer.prompt(f"Its answer to part {part}, or - for none", default=suggestion).strip()
        if answer != "-":
            answers[part] = answer
    return Example(blocks[number - 1], answers)


def _more_examples(app: App, day: Day, parts: Sequence[int]) -> Iterator[tuple[Example, str]]:
    """Yield an example, and a note of its origin, for each of the parts that has none."""
    if not (reference := app.reference_day(day.puzzle)):
        raise SleighError(f"There is no reference day for {day.puzzle}, so the page is all that there is.")
    stored, real = app.examples(day), app.site.cached_text(day.puzzle)
    answered = {part for each in stored for part in each.answers if part not in each.muted}
    part1_inputs = [each.input for each in stored if 1 in each.answers and not (each.params or each.muted)]
    with app.runner() as runner, runner.load(reference) as loaded:
        for part in sorted(set(parts) - answered):
            fair = (text for text in part1_inputs if _is_fair(loaded, Example(text, {}), part))
            text = next(fair, "") if part == 2 else ""
            answer = _answer(loaded, text, part) if text else None
            # An answer of 0 tests little, and the real input's answer would be a spoiler.
            if answer is not None and answer != "0" and not (real and answer == _answer(loaded, real, part)):
                origin = "The answer is the reference day's, to the example of part 1."
                yield Example(text, {part: answer}), origin
            elif own := [each for each in app.examples(reference) if part in each.answers]:
                best = min(own, key=lambda each: (not _is_fair(loaded, each, part), len(each.params)))
                example = replace(best, answers={part: best.answers[part]}, needs=tuple(best.params))
                yield example, "This is one of the reference day's own examples."


def _is_fair(reference: LoadedDay, example: Example, part: int) -> bool:
    """Only the reference day's `fair_input` can tell that an input suits a part."""
    with suppress(StepFailed):
        if reference.has("fair_input"):
            params = reference.params_for("fair_input", {**example.params, "part": part})
            return reference.call(is_fair, example.input, params, limit=_LIMIT_SECONDS)
    return False


def _answer(reference: LoadedDay, text: str, part: int) -> str | None:
    [outcome] = reference.solve(text, [part], _LIMIT_SECONDS)
    return outcome.answer
