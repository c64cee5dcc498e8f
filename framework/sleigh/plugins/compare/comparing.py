"""Several days on one input: who agrees, and what may be shown without spoiling the puzzle."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sleigh import App, Day, Outcome, Plan, Result, Runner, Status


@dataclass(frozen=True)
class Comparison:
    result: Result
    """It has no answer if that is hidden."""
    status: Status
    agrees: bool | None
    """This is None if it has no answer, or if there is no other to set beside it."""
    hidden: bool

    @property
    def is_bad(self) -> bool:
        return self.agrees is False or self.status.is_bad


def compare(
    app: App, runner: Runner, days: Sequence[Day], plan: Plan, *, reveal: bool
) -> Iterator[Comparison]:
    """Run the days of one puzzle, of which the user's own comes first."""
    text = plan.text(app, days[0].puzzle)
    solved = app.answers(days[0].puzzle)
    outcomes = [runner.solve(day, text, plan.parts, plan.input_limit, plan.params) for day in days]
    for part, rivals in zip(plan.parts, zip(*outcomes, strict=True), strict=True):
        accepted = None if plan.files else solved.get(part)
        standard = accepted or _standard(days, rivals)
        for day, outcome in zip(days, rivals, strict=True):
            agrees = None if None in (standard, outcome.answer) else outcome.answer == standard
            hidden = not (reveal or day.in_workspace or part in solved)
            name = plan.files.name(day.puzzle) if plan.files else None
            result = Result(day, plan.last_input, name, _masked(outcome) if hidden else outcome, accepted)
            result = app.announce(result.with_doubts())
            status = Status.FAIL if result.objections else outcome.judge(accepted)
            yield Comparison(result, status, agrees, hidden)


def _masked(outcome: Outcome) -> Outcome:
    return replace(outcome, answer=None, picture=None, failure=outcome.failure and outcome.failure.masked)


def _standard(days: Sequence[Day], rivals: Sequence[Outcome]) -> str | None:
    """Return what the others are held against: the user's own answer, else the commonest."""
    answers = [outcome.answer for outcome in rivals if outcome.answer is not None]
    if len(answers) < 2:
        return None
    if days[0].in_workspace and rivals[0].answer:
        return rivals[0].answer
    return Counter(answers).most_common()[0][0]
