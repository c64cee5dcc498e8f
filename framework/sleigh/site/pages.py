"""Reading the site's pages."""

from dataclasses import dataclass

from bs4 import BeautifulSoup, Tag


@dataclass(frozen=True)
class PuzzlePage:
    html: str
    articles: list[Tag]
    answers: dict[int, str]
    """Those that the site has accepted."""
    stars: int
    has_form: bool
    is_gift: bool
    """Whether the form is a button that claims the event's last star, with no puzzle to solve."""
    logged_out: bool


def parse(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def words(tag: Tag) -> str:
    return " ".join(tag.get_text().split())


def is_logged_out(page: BeautifulSoup) -> bool:
    return any(words(link) == "[Log In]" for link in page.find_all("a"))


def read_puzzle(html: str) -> PuzzlePage:
    page = parse(html)
    outside = [paragraph for paragraph in page.find_all("p") if not paragraph.find_parent("article")]
    answers = [words(p.code) for p in outside if p.code and words(p).startswith("Your puzzle answer was")]
    complete = any(words(p).startswith("Both parts of this puzzle are complete") for p in outside)
    return PuzzlePage(
        html=html,
        articles=list(page.select("article.day-desc")),
        answers=dict(enumerate(answers, 1)),
        stars=2 if complete else len(answers),
        has_form=page.select_one("input[name=level]") is not None,
        is_gift=page.select_one("form input[type=hidden][name=answer]") is not None,
        logged_out=is_logged_out(page),
    )
