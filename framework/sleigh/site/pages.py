"""Reading the site's HTML: a puzzle's page, and the reply to an answer."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sleigh.site.ledger import Verdict

if TYPE_CHECKING:
    from bs4 import BeautifulSoup, Tag

# "The right answer" alone would be a trap: wrong replies hold those words too.
_PHRASES = {
    "your answer is too high": Verdict.TOO_HIGH,
    "your answer is too low": Verdict.TOO_LOW,
    "that's not the right answer": Verdict.WRONG,
    "that's the right answer": Verdict.RIGHT,
    "you've finished every puzzle": Verdict.RIGHT,
    "you gave an answer too recently": Verdict.TOO_SOON,
    "you don't seem to be solving the right level": Verdict.WRONG_LEVEL,
    "you need to actually provide an answer": Verdict.EMPTY,
}
_LOCK_OUT = re.compile(r"please wait (one|\d+) minutes?")
_TIME_LEFT = re.compile(r"you have ((?:\d+[hms] ?)+) left to wait")
_UNIT_SECONDS = {"h": 3600, "m": 60, "s": 1}


@dataclass(frozen=True, repr=False)
class PuzzlePage:
    """A puzzle's page, with the `stars` won on it. It displays as Markdown, or formatted in a notebook."""

    url: str
    html: str
    articles: list[Tag]
    """The text of each part that is open, as a BeautifulSoup tag."""
    answers: dict[int, str]
    """The answers that the site has accepted, by part."""
    stars: int
    has_form: bool
    is_gift: bool  # Whether the form is only a button that claims the event's last star.
    logged_out: bool

    @classmethod
    def from_html(cls, html: str, url: str = "") -> PuzzlePage:
        """Read a saved page."""
        page = parse(html)
        outside = [paragraph for paragraph in page.find_all("p") if not paragraph.find_parent("article")]
        answers = [
            _text_of(p.code) for p in outside if p.code and _text_of(p).startswith("Your puzzle answer was")
        ]
        complete = any(_text_of(p).startswith("Both parts of this puzzle are complete") for p in outside)
        return cls(
            url=url,
            html=html,
            articles=list(page.find_all("article", class_="day-desc")),
            answers=dict(enumerate(answers, 1)),
            stars=2 if complete else len(answers),
            has_form=page.find("input", {"name": "level"}) is not None,
            is_gift=page.find("input", {"type": "hidden", "name": "answer"}) is not None,
            logged_out=is_logged_out(page),
        )

    def __repr__(self) -> str:
        from sleigh.site.markup import markdown

        return "\n\n".join(markdown(article, self.url) for article in self.articles)

    def _repr_html_(self) -> str:
        from sleigh.site.markup import safe_html

        return "".join(map(safe_html, self.articles))


@dataclass(frozen=True)
class AnswerReply:
    verdict: Verdict
    text: str
    wait_seconds: int = 0

    @property
    def is_someone_elses(self) -> bool:
        return "right answer for someone else" in self.text


def read_reply(html: str) -> AnswerReply:
    page = parse(html)
    if is_logged_out(page):
        return AnswerReply(Verdict.LOGGED_OUT, "")
    # Skip the puzzle's own text and the echo of the user's answer, since either could hold a phrase.
    articles = [article for article in page.find_all("article") if not article.h2]
    text = " ".join(map(_text_of, articles)).replace("\u2019", "'").partition("(You guessed")[0].strip()
    verdict = next((each for phrase, each in _PHRASES.items() if phrase in text.lower()), Verdict.UNKNOWN)
    return AnswerReply(verdict, text, _stated_wait(text.lower()))


def _stated_wait(text: str) -> int:
    if lock_out := _LOCK_OUT.search(text):
        return 60 * (1 if lock_out[1] == "one" else int(lock_out[1]))
    if left := _TIME_LEFT.search(text):
        return sum(int(amount) * _UNIT_SECONDS[unit] for amount, unit in re.findall(r"(\d+)([hms])", left[1]))
    return 0


def parse(html: str) -> BeautifulSoup:
    from bs4 import BeautifulSoup

    return BeautifulSoup(html, "html.parser")


def is_logged_out(page: BeautifulSoup) -> bool:
    return any(_text_of(link) == "[Log In]" for link in page.find_all("a"))


def _text_of(tag: Tag) -> str:
    return " ".join(tag.get_text().split())
