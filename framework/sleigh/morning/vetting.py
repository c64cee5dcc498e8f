"""Whether a day's run gives an answer that is fit to send."""

from sleigh.core.days import REFERENCE, Day
from sleigh.core.errors import Failed, SleighError
from sleigh.core.results import DayReport, Result, Status

_FORCE = "use `aoc submit --force`"


class HeldBack(Failed):
    def __init__(self, reason: str) -> None:
        super().__init__(f"Nothing was sent: {reason}")


def require_own(day: Day, plugin: str | None) -> None:
    if not plugin and (day.plugin == REFERENCE or not day.in_workspace):
        raise SleighError(f"This day is {day.plugin}'s, not yours. To send it, add --plugin {day.plugin}.")


def require_passing_examples(report: DayReport, part: int) -> None:
    for result in _examples(report, part):
        if result.name is None:
            raise HeldBack("the day cannot be loaded.")
        if result.status.is_bad or result in report.gaps:
            raise HeldBack(f"an example of part {part} fails. If the example is at fault, {_FORCE}.")


def answer_in(report: DayReport, part: int, *, force: bool = False) -> str:
    """The answer to the user's own input, if the run gives reason to trust it."""
    if report.problem:
        raise report.problem
    if not force:
        require_passing_examples(report, part)
    outcome = next((r.outcome for r in report.results if r.part == part and r.input == "puzzle"), None)
    if outcome is None:
        raise HeldBack(f"part {part} has not run on your own input.")
    if outcome.answer is None:
        raise HeldBack(f"part {part} {'failed' if outcome.failure else 'is not written yet'}.")
    is_proven = any(result.status is Status.PASS for result in _examples(report, part))
    if outcome.is_doubtful and not (is_proven or force):
        advice = f"Print it once, as `Part {part}: ANSWER`, or add an example that passes, or {_FORCE}."
        raise HeldBack(f"{outcome.answer} may be a debug print. {advice}")
    return outcome.answer


def _examples(report: DayReport, part: int) -> list[Result]:
    return [result for result in report.results if result.part == part and result.input == "example"]
