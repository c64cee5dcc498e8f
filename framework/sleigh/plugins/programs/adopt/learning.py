"""Learning a day's recipes by running its files on an input whose answers are known."""

import os
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, product
from pathlib import Path
from typing import Any, NamedTuple

from sleigh import LoadedDay, Puzzle, StepFailed
from sleigh.plugins.programs.adopt.in_worker import probe
from sleigh.plugins.programs.adopt.input_names import input_names
from sleigh.plugins.programs.adopt.invocations import Invocation, invocations_of
from sleigh.plugins.programs.adopt.probes import ASKS_FOR_PATH, PatternCheck, ProbeResult, cause_of
from sleigh.plugins.programs.adopt.repository import Texts
from sleigh.plugins.programs.program_adapter.answer_patterns import AnswerPattern
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.program_adapter.sources import may_trip_on_newline, text_of

_PATIENCE = 4  # The search for one day may take this many time limits.
_GUESS_SECONDS = 15  # A call with the wrong argument may well never end.
_DAY_OR_PART = re.compile(r"(?i)(?<=day)_?\d+|(?:1|2|one|two|(?<=_)[ab])(?=\()")
_END_WORD = re.compile(r"""== *["'](\w+)["']:\s*(?:break|return)""")
_MISSING_FILE = re.compile(r"(?i)No such file|ENOENT|NotFound|not open|not read|t find")


class Case(NamedTuple):
    text: str
    answers: Mapping[int, str]
    """The answers that are known, which may be none."""


class LearnResult(NamedTuple):
    recipes: list[Recipe]
    problems: dict[int, str]
    """Why each of the other parts was not learnt."""
    closest: Recipe | None
    """The one that got furthest, for the user to start from."""


class Learner:
    """Learns one day. The `known_commands` have worked for another day or part, and are tried first."""

    def __init__(
        self, prober: LoadedDay, puzzle: Puzzle, sources: Texts, seconds: float, known_commands: set[object]
    ) -> None:
        self._prober, self._puzzle, self._sources = prober, puzzle, sources
        self._seconds, self._known_commands = seconds, known_commands
        self._results: list[ProbeResult] = []
        self._learnt: dict[int, tuple[Recipe, AnswerPattern | None]] = {}
        self._refusals: dict[int, str] = {}
        self._deadline = time.monotonic() + _PATIENCE * max(seconds, _GUESS_SECONDS)

    def learn(
        self, files: Sequence[Path], parts: Sequence[int], case: Case, others: Callable[[], Iterable[Case]]
    ) -> LearnResult:
        """`others` gives further inputs, on which a real answer must come out differently."""
        if len(set(case.answers.values())) < len(case.answers):  # Either part's print would pass for both.
            case = Case(case.text, {})
        self._parts, self._case, self._others = parts, case, others
        invocations = list(invocations_of(files, self._puzzle, self._sources))
        by_command: dict[object, list[Invocation]] = {}
        for invocation in invocations:
            for start, words in product(invocation.starts, invocation.arguments):
                by_command.setdefault(_command_key(start, words), []).append(Invocation([start], [words]))
        for invocation in invocations:
            usual = [key for key in by_command if key in self._known_commands]
            for each in [*chain.from_iterable(map(by_command.pop, usual)), invocation]:
                self._explore(each)
        self._drop_needless_newline()
        closest = max(self._results, key=lambda result: result.progress, default=None)
        cause = cause_of(closest, files, self._seconds)
        problems = {part: self._refusals.get(part, cause) for part in self._open_parts()}
        return LearnResult(self._recipes(), problems, closest and closest.settled)

    def _drop_needless_newline(self) -> None:
        """A blank last line may be read as a zero that changes nothing on this input, but does on another."""
        root = self._sources.root
        for part, (recipe, _) in list(self._learnt.items()):
            owner_has_one = any(text_of(root / name).endswith(b"\n") for name in recipe.input)
            if recipe.final_newline and may_trip_on_newline(root / recipe.file) and not owner_has_one:
                bare = recipe._replace(final_newline=False, stop=False)
                result = self._probe_once(bare, part if bare.takes_part else 1, self._seconds)
                self._learnt |= self._learn_from(result, [part])

    def _open_parts(self) -> list[int]:
        return [part for part in self._parts if part not in self._learnt]

    def _explore(self, invocation: Invocation) -> None:
        """Try each list of arguments with the first start that works."""
        for start in invocation.starts:
            tried: list[object] = []
            for words in invocation.arguments:
                if not (best := self._varied(start, words, tried)):
                    return
                start = best.recipe._replace(run=start.run)  # What has helped is kept for the next list.
                if not best.has_started or (words == invocation.arguments[0] and best.cannot_load):
                    break
            else:
                return

    def _varied(self, start: Recipe, words: Sequence[str], tried: list[object]) -> ProbeResult | None:
        """Let what goes wrong suggest what to vary. A change is tried only once for each kind of trouble."""
        best = self._try(start, words)
        while best and self._open_parts() and not best.cannot_load:
            trouble = best.progress, best.errors[-100:], best.recipe.takes_part and best.took_input and words
            change = next((each for each in self._changes(best) if (each, trouble) not in tried), None)
            if not change:
                break
            tried.append((change, trouble))
            result = self._try(best.recipe._replace(run=start.run, **change), words)
            best = result if result and result.progress > best.progress else best
        return best

    def _changes(self, result: ProbeResult) -> Iterator[dict[str, Any]]:
        recipe, file = result.recipe, Path(result.recipe.file)
        if "EOFError" in result.errors:  # Its owner pasted the input, and ended it with a line.
            yield from ({"last_line": line} for line in ["", *_END_WORD.findall(self._sources[file])[:2]])
        if result.took_input:
            yield {"final_newline": False}
            if any("\\r\\n" in self._sources[each] for each in self._sources if each.suffix == file.suffix):
                yield from ({"crlf": True, "final_newline": ending} for ending in (False, True))
        if result.has_started and (_MISSING_FILE.search(result.errors) or not result.took_input):
            for folder in (folder.as_posix() for folder in file.parents):
                names = input_names(folder, [file], self._puzzle, self._sources)
                yield {"folder": folder, "input": list(dict.fromkeys([*recipe.input, *names]))}
        if result.has_started and not result.took_input:  # It may have been left reading its example.
            names = input_names(recipe.folder, [file], self._puzzle, self._sources, examples_too=True)
            yield {"input": names}

    def _try(self, base: Recipe, words: Sequence[str]) -> ProbeResult | None:
        """Return None once there is nothing more to learn, or no patience left."""
        if not self._open_parts() or time.monotonic() > self._deadline:
            return None
        recipe, key = base._replace(run=[*base.run, *words]), _command_key(base, words)
        is_guess = ProbeResult(recipe, 1).is_call and key not in self._known_commands
        seconds = min(self._seconds, _GUESS_SECONDS) if is_guess else self._seconds
        parts = self._open_parts()[: None if recipe.takes_part else 1]
        results = [self._probe_once(recipe, part, seconds) for part in parts]
        if learnt_now := {
            part: each for result in results for part, each in self._learn_from(result).items()
        }:
            self._known_commands.add(key)
            for part in self._learnt.keys() - learnt_now.keys() if recipe.takes_part else ():
                learnt_now |= self._learn_from(self._probe_once(recipe, part, seconds), self._parts)
            # One recipe for both parts is better than two.
            self._learnt = (
                learnt_now if learnt_now.keys() >= self._learnt.keys() else learnt_now | self._learnt
            )
        return max(results, key=lambda result: result.progress)

    def _probe_once(self, recipe: Recipe, part: int, seconds: float) -> ProbeResult:
        for earlier in self._results:
            if (earlier.recipe, earlier.part) == (recipe, part):
                return earlier
        known = self._case.answers.items()
        answers = {its: answer for its, answer in known if its == part or not recipe.takes_part}
        self._results.append(self._probe(recipe, part, Case(self._case.text, answers), [], seconds))
        return self._results[-1]

    def _learn_from(
        self, result: ProbeResult, wanted: Sequence[int] = ()
    ) -> dict[int, tuple[Recipe, AnswerPattern | None]]:
        """A part whose answer is not known can be learnt only if the program labels it, or returns it."""
        answer_patterns: dict[int, AnswerPattern | None] = dict.fromkeys(result.labelled)
        if result.called_part and result.code == 0:
            answer_patterns[result.called_part] = AnswerPattern("Returned: {word}")
        for part in list(answer_patterns):
            if part in self._case.answers or not result.took_input:
                del answer_patterns[part]
        if {*answer_patterns, *result.answer_patterns}.isdisjoint(wanted or self._open_parts()):
            return {}
        answer_patterns |= self._confirmed(result) if result.answer_patterns else {}
        return {
            part: (result.settled, pattern)
            for part, pattern in answer_patterns.items()
            if part in self._parts
        }

    def _confirmed(self, result: ProbeResult) -> dict[int, AnswerPattern]:
        """Keep the parts whose answers change with the input. Other inputs choose among the patterns."""
        seconds = min(self._seconds, 2 + 3 * result.seconds)
        code = self._sources[Path(result.recipe.file)]
        checks = {
            part: PatternCheck(
                answer_patterns, self._case.answers[part], is_contested=part in result.contested
            )
            for part, answer_patterns in result.answer_patterns.items()
        }
        answer_patterns = [pattern for each in result.answer_patterns.values() for pattern in each]
        for other in self._others():
            values = self._probe(
                result.settled, result.part, Case(other.text, {}), answer_patterns, seconds
            ).values
            for part, check in checks.items():
                check.add_run(dict(zip(answer_patterns, values, strict=False)), other.answers.get(part))
            if all(check.is_over for check in checks.values()):
                break
        refusals = {part: cause for part, each in checks.items() if (cause := each.objection(code))}
        self._refusals |= refusals
        return {part: check.answer_patterns[0] for part, check in checks.items() if part not in refusals}

    def _probe(
        self, recipe: Recipe, part: int, case: Case, answer_patterns: Sequence[AnswerPattern], seconds: float
    ) -> ProbeResult:
        try:
            asked = dict(case.answers), list(map(tuple, answer_patterns))
            found = self._prober.call(probe, recipe.plain(), part, case.text, *asked, seconds)
        except StepFailed as failed:
            return ProbeResult(recipe, part, errors=failed.failure.details, has_started=False)
        patterns_by_part = found.get("answer_patterns", {}).items()
        found["answer_patterns"] = {
            part: [AnswerPattern(*pattern) for pattern in each] for part, each in patterns_by_part if each
        }
        # A program that asks for a path may take the input for one, and no recipe may hold that.
        start = os.path.basename(case.text.strip().partition("\n")[0])
        is_mistaken = len(start) > 2 and any(start in name for name in found.get("names", ()))
        return ProbeResult(recipe, part, **({"errors": ASKS_FOR_PATH} if is_mistaken else found))

    def _recipes(self) -> list[Recipe]:
        recipes: list[Recipe] = []
        for part, (recipe, pattern) in sorted(self._learnt.items()):
            is_shared = recipes and recipes[-1]._replace(answer_patterns={}, borrowed=False) == recipe
            recipe = recipes.pop() if is_shared else recipe
            answer_patterns = {
                **recipe.answer_patterns,
                part: pattern or AnswerPattern(f"Part {part}: {{word}}"),
            }
            recipes.append(
                recipe._replace(answer_patterns=answer_patterns, borrowed=recipe.borrowed or not pattern)
            )
        return recipes


def _command_key(start: Recipe, words: Sequence[str]) -> object:
    return _DAY_OR_PART.sub("", str([start.run, words, start.build[:3], start.call]))
