"""`aoc examples`."""

from pathlib import Path
from typing import Annotated

import typer

from sleigh import PARTS, App, Example, PuzzlePage, SleighError, options
from sleigh.files import clean, read_text
from sleigh.terminal import Styled, count, one_line, say, say_added, say_json, short_path

_PREVIEW_LINES = 4
_PREVIEW_WIDTH = 70


def examples(
    context: typer.Context,
    year: options.Year = None,
    day: options.OneDay = None,
    pick: Annotated[bool, typer.Option("--pick", help="Choose one of the page's blocks yourself.")] = False,
    page_file: Annotated[
        Path | None, typer.Option("--page", metavar="FILE", help="A saved page, in place of the site's.")
    ] = None,
    plugin: options.PluginName = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the examples, and store nothing.")] = False,
) -> None:
    """Add the page's examples that the day lacks."""
    app = options.app_of(context, year)
    selection = app.choose(year, day, plugin=plugin)
    if as_json and pick:
        raise SleighError("--pick does not go with --json.")

    def page_of_day() -> PuzzlePage:
        if page_file:
            return PuzzlePage.from_html(clean(read_text(page_file)))
        return app.site.current_page(selection.puzzle(), eager=True)

    if as_json:
        found = app.page_examples(page_of_day().html, None if page_file else selection.puzzle())
        say_json({"examples": list(map(_as_json, found))})
        return
    solution = selection.day()
    if pick:
        added = app.store_examples(solution, [_pick(app, page_of_day())], "Picked from the puzzle page.")
    else:
        added = app.store_page_examples(solution, page_of_day())
    say_added(solution, added)
    if not added:
        advice = "To change an answer that it has, edit it." if pick else "To choose a block, add --pick."
        say(f"Nothing new for {short_path(solution.examples_path or solution.path)}. {advice}")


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
        if (
            answer := typer.prompt(f"Its answer to part {part}, or - for none", default=suggestion).strip()
        ) != "-":
            answers[part] = answer
    return Example(blocks[number - 1], answers)
