"""Finding where a program prints its answer when that is not the right one."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sleigh.plugins.programs.adopt.probes import Case, PatternCheck, ProbeResult, has_needless_newline
from sleigh.plugins.programs.adopt.repository import Texts
from sleigh.plugins.programs.program_adapter.answer_patterns import AnswerPattern
from sleigh.plugins.programs.program_adapter.output import RETURNED, labelled_pattern
from sleigh.plugins.programs.program_adapter.recipe import Recipe

_MOST_RUNS = 8
_EXAMPLE_SECONDS = 5
_MOST_TIMEOUTS = 6  # A program that hangs on every example would otherwise be tried for minutes.
_ENOUGH_VOTES = 4

_Probe = Callable[[Recipe, int, Case, Sequence[AnswerPattern], float], ProbeResult]


class WrongAnswer(NamedTuple):
    run: ProbeResult
    pattern: AnswerPattern
    answer: str | None
    """None if the program crashes or is stopped before it prints one."""


class WrongAnswerFinder:
    """`runs` are the earlier probes on `case`. Those that got furthest are the ways to run the program."""

    def __init__(
        self, probe: _Probe, sources: Texts, case: Case, runs: Iterable[ProbeResult], seconds: float
    ) -> None:
        self._probe, self._sources, self._text, self._seconds = probe, sources, case.text, seconds
        self._runs = sorted((run for run in runs if run.took_input), key=self._rank, reverse=True)
        self._answers = dict(case.answers)
        self._timeouts = Counter[int]()

    def find(self, part: int, examples: Sequence[Case], usual: Sequence[Recipe]) -> WrongAnswer | None:
        others = {answer for each, answer in self._answers.items() if each != part}
        for recipe, patterns in self._candidates(part, examples, usual):
            if not patterns:
                continue
            run = self._probe(recipe, part, Case(self._text, {}), patterns, self._seconds)
            values = dict(zip(patterns, run.values, strict=False)) if run.took_input else {}
            for pattern, answer in values.items():
                # Without a label, one print might be taken for the answer to both parts.
                if answer and (answer not in others or answer == run.stated.get(part)):
                    self._answers[part] = answer
                    return WrongAnswer(run, pattern, answer)
            if values and run.code != 0 and not any(values.values()):
                return WrongAnswer(run, patterns[0], None)
        return None

    def is_typed_in(self, found: WrongAnswer, other_cases: Iterable[Case]) -> bool:
        """A bug may well give 0 or -1 for every input, but not a longer answer."""
        run, pattern, answer = found
        if not answer or len(answer.lstrip("-")) == 1:
            return False
        check, seconds = PatternCheck([pattern], answer, is_contested=False), 2 + 3 * run.seconds
        for other in other_cases:
            rerun = self._probe(run.final_recipe, run.part, Case(other.text, {}), [pattern], seconds)
            check.add_run(dict(zip([pattern], rerun.values, strict=False)), None)
            if check.is_decided:
                break
        return check.objection(self._sources[Path(run.recipe.file)]) is not None

    def _candidates(
        self, part: int, examples: Sequence[Case], usual: Sequence[Recipe]
    ) -> Iterator[tuple[Recipe, Sequence[AnswerPattern]]]:
        """Yield the patterns that a label shows, then an example, a function's name, and the usual ones."""
        runs = [run for run in self._runs if run.part == part or not run.recipe.takes_part]
        for run in (run for run in runs if part in run.stated):
            again = self._probe(run.final_recipe, part, Case(self._text, run.stated), [], self._seconds)
            yield run.final_recipe, again.patterns.get(part, [])
        for run in runs[:_MOST_RUNS]:
            yield run.final_recipe, self._patterns_on_examples(run.final_recipe, part, examples)
        # A guessed call is no evidence if it fails, or if the file has its own way to call the part.
        for run in runs if all(run.recipe.is_call for run in runs) else []:
            if run.code == 0 and run.recipe.run[-1] == f"as_day(part{part})":
                yield run.final_recipe, [RETURNED]
        for recipe in usual:
            if part in recipe.answer_patterns:
                bare = recipe._replace(answer_patterns={}, borrowed=True, lacks="")
                yield bare, [recipe.answer_patterns[part]]
        # A program that labels one answer and then crashes will label the other once it is mended.
        for run in (run for run in runs if run.labelled and run.code != 0):
            yield run.final_recipe._replace(borrowed=True), [labelled_pattern(part)]

    def _patterns_on_examples(
        self, recipe: Recipe, part: int, examples: Sequence[Case]
    ) -> list[AnswerPattern]:
        """A debug print, such as a count, may equal a short answer by chance, above all on a made-up input.

        So each character of an answer is a vote, and only a real example is enough in itself.
        """
        votes = Counter[AnswerPattern]()
        for example in examples:
            answer = example.answers.get(part, "0")
            if answer not in ("0", "1") and self._timeouts[part] < _MOST_TIMEOUTS:
                run = self._probe(recipe, part, example, [], min(_EXAMPLE_SECONDS, self._seconds))
                self._timeouts[part] += run.timed_out
                weight = len(answer) if example.is_made_up else len(answer) + _ENOUGH_VOTES
                votes.update(dict.fromkeys(run.patterns.get(part, []), weight))
        return [pattern for pattern, number in votes.most_common() if number >= _ENOUGH_VOTES]

    def _rank(self, run: ProbeResult) -> tuple[object, ...]:
        return run.progress, not has_needless_newline(run.final_recipe, self._sources.root)
