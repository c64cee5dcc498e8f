"""Sending an answer, unless something known says that it would be wasted."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from sleigh.core.app import App
from sleigh.core.calendar import Puzzle
from sleigh.core.days import REFERENCE, Day
from sleigh.core.errors import ExitCode, SiteError, SleighError
from sleigh.core.storage import locked
from sleigh.morning.page_examples import store_guesses
from sleigh.morning.vetting import HeldBack
from sleigh.site.gateway import Site
from sleigh.site.ledger import Guess, Verdict
from sleigh.site.pages import PuzzlePage
from sleigh.site.tokens import HOW_TO_LOG_IN
from sleigh.site.verdicts import Ruling, read_reply
from sleigh.ui.progress import count_down
from sleigh.ui.puzzle import say_articles
from sleigh.ui.terminal import Styled, clock_time, say, warn

_GIFT_ANSWER = "0"


@dataclass
class Submission:
    app: App
    puzzle: Puzzle
    day: Day | None = None
    """Where part 2's examples go."""
    wait: bool = False
    started: float = field(default_factory=lambda: time.time())

    def __post_init__(self) -> None:
        self.site = self.app.service(Site)

    def send(self, answer_for: Callable[[int], str], part: int | None = None) -> ExitCode:
        """Send `answer_for(part)`, by default for the part that the site says is next."""
        if not self.site.token:
            raise SleighError(f"Submitting needs a token. {HOW_TO_LOG_IN}")
        if not self.wait:
            self._require_no_lock_out()
        page = self.site.page(self.puzzle, refresh=True)
        stars = max([page.stars, *self.site.ledger(self.puzzle).accepted()])
        if stars >= (part or 2):
            for solved, answer in sorted(self.app.answers(self.puzzle).items()):
                say(f"Part {solved} is already solved, with {answer}.")
            if stars == 2:
                say(f"{self.puzzle} is complete.")
            return ExitCode.OK
        if part and part > stars + 1:
            raise HeldBack("part 1 is not solved yet.")
        part = stars + 1
        answer = answer_for(1) if part == 1 else self._second_answer(page, answer_for)
        ruling = self._post(part, answer)
        if self.wait and ruling.verdict is Verdict.TOO_SOON and ruling.wait_seconds:
            ruling = self._post(part, answer)
        return self._tell(part, answer, ruling)

    def _second_answer(self, page: PuzzlePage, answer_for: Callable[[int], str]) -> str:
        if self.app.calendar.is_last(self.puzzle):
            if not page.has_form:
                raise HeldBack(
                    f"the last star is a gift, once you have all the others of {self.puzzle.year}."
                )
            return _GIFT_ANSWER
        self._take_examples(page)  # In case part 1 was solved in a browser.
        if (answer := answer_for(2)) == self.app.answers(self.puzzle).get(1):
            raise HeldBack(f"{answer} is the answer to part 1. If it is right for both, use a browser.")
        return answer

    def _require_no_lock_out(self) -> None:
        if seconds := self.site.ledger(self.puzzle).locked_for():
            raise HeldBack(f"you are locked out for {clock_time(seconds)}. `aoc submit --wait` sits it out.")

    def _post(self, part: int, answer: str) -> Ruling:
        ledger = self.site.ledger(self.puzzle)
        if objection := ledger.objection(part, answer):
            raise HeldBack(f"{answer} is {objection}.")
        if self.wait and (seconds := ledger.locked_for()):
            count_down(time.time() + seconds, f"Sending {answer} in")
        with locked(ledger.folder):
            if rivals := [guess for guess in ledger.guesses() if self.started < guess.at <= time.time()]:
                raise HeldBack(
                    f"another `aoc submit` has just sent {rivals[-1].answer} ({rivals[-1].verdict})."
                )
            self._require_no_lock_out()
            ruling = Ruling(Verdict.UNKNOWN, "")
            try:
                path = f"/{self.puzzle.year}/day/{self.puzzle.day}/answer"
                reply = self.site.client.request(path, form={"level": str(part), "answer": answer})
                ruling = read_reply(reply.text)
            except SiteError as error:
                raise SiteError(f"{error}\n{_no_verdict(answer)}") from None
            finally:
                self.started = time.time()
                ledger.record(Guess(part, answer, ruling.verdict, self.started, ruling.wait_seconds))
        return ruling

    def _tell(self, part: int, answer: str, ruling: Ruling) -> ExitCode:
        wait = f" Wait {clock_time(ruling.wait_seconds)} before the next try." if ruling.wait_seconds else ""
        match ruling.verdict:
            case Verdict.RIGHT:
                self._celebrate(part, answer)
                return ExitCode.OK
            case Verdict.WRONG | Verdict.TOO_HIGH | Verdict.TOO_LOW:
                say(Styled(f"Part {part}: {answer} is {ruling.verdict}.", "red"), wait)
                if ruling.is_someone_elses:
                    warn(
                        "It is right for someone else: check that the input and the token are one account's."
                    )
            case Verdict.TOO_SOON:
                say(Styled(f"{answer} came too soon, and was not judged.", "yellow"), wait)
            case Verdict.WRONG_LEVEL:
                solved = self.site.page(self.puzzle, refresh=True).answers.get(part)
                say(
                    f"Part {part} was already solved, with {solved}."
                    if solved
                    else f"Part {part} is not open."
                )
                return ExitCode.OK if solved == answer else ExitCode.FAILED
            case Verdict.EMPTY:
                say(f"The site took {answer} for no answer at all, and did not judge it.")
            case Verdict.LOGGED_OUT:
                raise SiteError(self.site.client.logged_out())
            case Verdict.UNKNOWN:
                raise SiteError(
                    f"The site's reply is not one we know: {ruling.text[:300]!r}\n{_no_verdict(answer)}"
                )
        return ExitCode.FAILED

    def _celebrate(self, part: int, answer: str) -> None:
        is_last = self.app.calendar.is_last(self.puzzle)
        if part == 2:
            news = (
                f"That is the last star of {self.puzzle.year}."
                if is_last
                else f"Part {part}: {answer} is right."
            )
            say(Styled("** ", "yellow"), Styled(news, "green"), f" {self.puzzle} is complete.")
            return
        say(Styled("* ", "yellow"), Styled(f"Part {part}: {answer} is right.", "green"))
        try:
            page = self.site.page(self.puzzle, refresh=True)
            say()
            say_articles(page.articles[1:], self.site.places.url, self.puzzle)
            self._take_examples(page)
        except SleighError as error:  # The star is won all the same.
            warn(f"{error}\nFor part 2, run `aoc read` and `aoc examples`.")
        else:
            if is_last and page.has_form:
                say("Submit once more for the last star.")

    def _take_examples(self, page: PuzzlePage) -> None:
        if self.day and self.day.in_workspace and self.day.plugin != REFERENCE and self.day.examples_path:
            store_guesses(self.app, self.day.examples_path, page.html)


def _no_verdict(answer: str) -> str:
    return f"There is no verdict on {answer}. The next `aoc submit` looks at the page, and may send it again."
