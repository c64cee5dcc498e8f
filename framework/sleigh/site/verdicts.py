"""Reading the site's reply to an answer."""

import re
from dataclasses import dataclass

from sleigh.site import pages
from sleigh.site.ledger import Verdict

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


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    text: str
    wait_seconds: int = 0

    @property
    def is_someone_elses(self) -> bool:
        return "right answer for someone else" in self.text


def read_reply(html: str) -> Ruling:
    page = pages.parse(html)
    if pages.is_logged_out(page):
        return Ruling(Verdict.LOGGED_OUT, "")
    # A puzzle's own story could hold any of the phrases, and so could the echo of the user's answer.
    articles = [article for article in page.find_all("article") if not article.h2]
    text = " ".join(map(pages.words, articles)).replace("\u2019", "'").partition("(You guessed")[0].strip()
    verdict = next((each for phrase, each in _PHRASES.items() if phrase in text.lower()), Verdict.UNKNOWN)
    return Ruling(verdict, text, _stated_wait(text.lower()))


def _stated_wait(text: str) -> int:
    if lock_out := _LOCK_OUT.search(text):
        return 60 * (1 if lock_out[1] == "one" else int(lock_out[1]))
    if left := _TIME_LEFT.search(text):
        return sum(int(amount) * _UNIT_SECONDS[unit] for amount, unit in re.findall(r"(\d+)([hms])", left[1]))
    return 0
