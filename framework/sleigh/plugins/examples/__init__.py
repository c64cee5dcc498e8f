"""Examples: those in the file beside a day, and those on a puzzle's page."""

from sleigh import App, Command, Day, Example, Puzzle, PuzzlePage, hookimpl
from sleigh.files import read_examples


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("examples", "sleigh.plugins.examples.command:examples", "Setting up", order=46)]


@hookimpl
def sleigh_examples(day: Day) -> list[Example]:
    return read_examples(day.examples_path) if day.examples_path else []


@hookimpl(trylast=True)
def sleigh_page_examples(app: App, html: str, puzzle: Puzzle | None) -> list[Example]:
    from sleigh.plugins.examples.guessing import guess_examples
    from sleigh.plugins.examples.locating import locate_examples

    if not puzzle:
        return guess_examples(html)
    reference = app.reference_day(puzzle)
    if reference and (table := reference.path.with_suffix(".page.toml")).is_file():
        articles = [article.get_text() for article in PuzzlePage.from_html(html).articles]
        if (located := locate_examples(table, articles)) is not None:
            return located
    return guess_examples(html, app.site.cached_text(puzzle))
