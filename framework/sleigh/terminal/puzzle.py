"""A puzzle's text: styled and paged in a terminal, Markdown in a pipe."""

import re
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby

from bs4.element import NavigableString, PageElement, Tag
from rich.console import Console
from rich.text import Text

from sleigh.site.markup import backticks, markdown
from sleigh.terminal.lines import harmless, is_rich, say
from sleigh.terminal.pager import print_paged

_MAX_WIDTH = 100
_STYLES = {"em": "bold", "code": "cyan", "a": "underline", "h2": "bold green"}
_BLOCKS = ("h2", "p", "pre", "ul", "ol", "li", "div", "blockquote")


def say_articles(articles: Sequence[tuple[Tag, str | None]], url: str, *, may_page: bool) -> None:
    """Each article comes with its accepted answer, if that is to be shown."""
    if not is_rich(sys.stdout):
        for article, answer in articles:
            say(markdown(article, url) + "\n", verbatim=True)
            if answer:
                fence, spaced = backticks(answer, minimum=1), f" {answer} " if "`" in answer else answer
                say(f"Your answer was {fence}{spaced}{fence}.\n")
        return
    console, lines = Console(highlight=False), list[Text]()
    for article, answer in articles:
        lines += _lines(article, console, min(console.width, _MAX_WIDTH))
        if answer:
            lines.append(Text.assemble("Your answer was ", (harmless(answer), "green"), ".\n"))
    print_paged(console, lines, may_page=may_page)


def _lines(parent: Tag, console: Console, width: int) -> Iterator[Text]:
    """Render the HTML itself, since Markdown has no emphasis inside a code block and puzzles rely on it."""
    for is_block, children in groupby(parent.children, _is_block):
        if not is_block:
            text = Text().join(_styled(child, flowing=True) for child in children)
            text = text[len(text.plain) - len(text.plain.lstrip()) :]
            if text.plain:
                text.stylize_before(_STYLES.get(parent.name, ""))
                yield from text.wrap(console, max(width, 20))
            continue
        for block in children:
            assert isinstance(block, Tag)
            if block.name == "pre":
                code = _styled(block, flowing=False)
                code.rstrip()
                yield from (Text("    ") + line for line in code.split(allow_blank=True))
            elif block.name == "li":
                for number, line in enumerate(_lines(block, console, width - 4)):
                    yield Text("    " if number else "  • ") + line
            else:
                yield from _lines(block, console, width)
            if parent.name == "article":
                yield Text()


def _is_block(element: PageElement) -> bool:
    return isinstance(element, Tag) and element.name in _BLOCKS


def _styled(element: PageElement, *, flowing: bool) -> Text:
    if not isinstance(element, Tag):
        words = str(element) if type(element) is NavigableString else ""
        return Text(harmless(re.sub(r"[ \t\r\n]+", " ", words) if flowing else words.replace("\r\n", "\n")))
    if element.name == "br":
        return Text("\n")
    text = Text().join(_styled(child, flowing=flowing) for child in element.children)
    style = _STYLES.get(element.name, "")
    if element.name == "em" and ("star" in element.get_attribute_list("class") or element.find_parent("pre")):
        style = "bold yellow"
    text.stylize_before(style)
    return text
