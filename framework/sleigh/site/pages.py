"""Reading the site's pages."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # It is slow to import, and a warm run reads no page.
    from bs4 import BeautifulSoup, Tag


@dataclass(frozen=True, repr=False)
class PuzzlePage:
    """A puzzle's page. It displays as Markdown, or as formatted text in a notebook."""

    url: str
    html: str
    articles: list[Tag]
    """The text of each part that is open."""
    answers: dict[int, str]
    """The answers that the site has accepted."""
    stars: int
    has_form: bool
    is_gift: bool
    """Whether the form is a button that claims the event's last star, with no puzzle to solve."""
    logged_out: bool

    @classmethod
    def from_html(cls, html: str, url: str = "") -> PuzzlePage:
        return _read_puzzle(html, url)

    def __repr__(self) -> str:
        from sleigh.site.markup import markdown

        return "\n\n".join(markdown(article, self.url) for article in self.articles)

    def _repr_html_(self) -> str:
        from sleigh.site.markup import inert_html

        return "".join(map(inert_html, self.articles))


def parse(html: str) -> BeautifulSoup:
    from bs4 import BeautifulSoup

    return BeautifulSoup(html, "html.parser")


def words(tag: Tag) -> str:
    return " ".join(tag.get_text().split())


def is_logged_out(page: BeautifulSoup) -> bool:
    return any(words(link) == "[Log In]" for link in page.find_all("a"))


def _read_puzzle(html: str, url: str) -> PuzzlePage:
    page = parse(html)
    outside = [paragraph for paragraph in page.find_all("p") if not paragraph.find_parent("article")]
    answers = [words(p.code) for p in outside if p.code and words(p).startswith("Your puzzle answer was")]
    complete = any(words(p).startswith("Both parts of this puzzle are complete") for p in outside)
    return PuzzlePage(
        url=url,
        html=html,
        articles=list(page.select("article.day-desc")),
        answers=dict(enumerate(answers, 1)),
        stars=2 if complete else len(answers),
        has_form=page.select_one("input[name=level]") is not None,
        is_gift=page.select_one("form input[type=hidden][name=answer]") is not None,
        logged_out=is_logged_out(page),
    )
