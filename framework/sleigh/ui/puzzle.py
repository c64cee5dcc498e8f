"""A puzzle's text: styled in a terminal, Markdown in a pipe."""

import copy
import re
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from urllib.parse import quote, urljoin

from bs4.element import NavigableString, PageElement, Tag
from markdownify import MarkdownConverter
from rich.console import Console
from rich.text import Text

from sleigh.core.calendar import Puzzle
from sleigh.ui.terminal import Styled, harmless, is_rich, say

_WIDEST = 100
_STYLES = {"em": "bold", "code": "cyan", "a": "underline", "h2": "bold green"}
_BLOCKS = ("h2", "p", "pre", "ul", "ol", "li", "div", "blockquote")


def say_articles(articles: Sequence[Tag], site_url: str, puzzle: Puzzle) -> None:
    for article in articles:
        if is_rich(sys.stdout):
            console = Console(highlight=False)
            for line in _lines(article, console, min(console.width, _WIDEST)):
                console.print(line, soft_wrap=True)
        else:
            say(_markdown(article, f"{site_url}/{puzzle.year}/day/{puzzle.day}") + "\n")


def say_answer(answer: str) -> None:
    ticks = _ticks(answer, least=1)
    spaced = f" {answer} " if "`" in answer else answer
    say("Your answer was ", Styled(answer, "green") if is_rich(sys.stdout) else ticks + spaced + ticks, ".\n")


def _lines(parent: Tag, console: Console, width: int) -> Iterator[Text]:
    """Straight from the HTML, since Markdown has no emphasis inside a code block and puzzles rely on it."""
    for is_block, children in groupby(
        parent.children, lambda child: isinstance(child, Tag) and child.name in _BLOCKS
    ):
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


class _Converter(MarkdownConverter):
    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        code = el.get_text().replace("\r\n", "\n").rstrip("\n")
        fence = _ticks(code, least=3)
        return f"\n\n{fence}\n{code}\n{fence}\n\n"


def _markdown(article: Tag, address: str) -> str:
    article = copy.copy(article)
    for title in article.find_all("h2"):
        title.string = title.get_text().strip("- ")
    for link in article.find_all("a", href=True):
        link["href"] = quote(urljoin(address, str(link["href"])), safe="%/:?=&#+,;@")
    for emphasis in article.find_all("em"):
        emphasis.name = "strong"
        code = emphasis.parent
        if (
            code
            and code.name == "code"
            and code.get_text() == emphasis.get_text()
            and not code.find_parent("pre")
        ):
            code.name, emphasis.name = "strong", "code"
    return str(_Converter(heading_style="atx", bullets="-", escape_misc=True).convert_soup(article)).strip()


def _ticks(code: str, least: int) -> str:
    """Enough backticks that `code` cannot close them."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])
