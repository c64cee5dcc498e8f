"""Learning a day's recipes by running its files on an input whose answers are known."""

import os
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from itertools import chain, product
from pathlib import Path
from typing import Any, NamedTuple

from sleigh import LoadedDay, Puzzle, StepFailed
from sleigh.plugins.programs.adopt.in_worker import probe
from sleigh.plugins.programs.adopt.input_names import input_names
from sleigh.plugins.programs.adopt.invocations import Invocation, invocations_of
from sleigh.plugins.programs.adopt.probes import (
    ASKS_FOR_PATH,
    FIXED_ANSWER,
    Case,
    PatternCheck,
    ProbeResult,
    cause_of,
    has_needless_newline,
)
from sleigh.plugins.programs.adopt.repository import Texts
from sleigh.plugins.programs.adopt.wrong_answers import WrongAnswerFinder
from sleigh.plugins.programs.program_adapter.answer_patterns import AnswerPattern
from sleigh.plugins.programs.program_adapter.guards import ANY_BUT_EXAMPLES
from sleigh.plugins.programs.program_adapter.output import RETURNED, labelled_pattern
from sleigh.plugins.programs.program_adapter.recipe import Recipe

_LIMITS_PER_DAY = 4  # The search for one day may take this many time limits.
_GUESS_SECONDS = 15  # A call with the wrong argument may well never end.
_DAY_OR_PART = re.compile(r"(?i)(?<=day)_?\d+|(?:1|2|one|two|(?<=_)[ab])(?=\()")
_END_WORD = re.compile(r"""== *["'](\w+)["']:\s*(?:break|return)""")
_MISSING_FILE = re.compile(r"(?i)No such file|ENOENT|NotFound|not open|not read|t find")

_Learnt = dict[int, tuple[Recipe, AnswerPattern | None]]
"""Each part's recipe and pattern. The pattern is None if only a label shows the answer."""


class LearnResult(NamedTuple):
    recipes: list[Recipe]
    problems: dict[int, str]
    """Why each of the other parts was not learnt."""
    closest: Recipe | None
    """The recipe that got furthest, for the user to start from."""


class Learner:
    """Learns one day. The `known_commands` have worked for another day or part, and are tried first."""

    def __init__(
        self,
        load_prober: Callable[[], AbstractContextManager[LoadedDay]],
        puzzle: Puzzle,
        sources: Texts,
        seconds: float,
        known_commands: set[object],
    ) -> None:
        self._load_prober, self._puzzle, self._sources = load_prober, puzzle, sources
        self._seconds, self._known_commands = seconds, known_commands
        self._results: list[ProbeResult] = []
        self._learnt: _Learnt = {}
        self._refusals: dict[int, str] = {}
        self._flaws: list[str] = []
        self._deadline = time.monotonic() + _LIMITS_PER_DAY * max(seconds, _GUESS_SECONDS)

    def learn(
        self, files: Sequence[Path], parts: Sequence[int], case: Case, others: Callable[[], Iterable[Case]]
    ) -> LearnResult:
        """`others` gives further inputs, on which a computed answer must come out differently."""
        self._files, self._parts = files, parts
        self._case, self._other_cases = case.without_ties(), others
        invocations = list(invocations_of(files, self._puzzle, self._sources))
        by_command: dict[object, list[Invocation]] = {}
        for invocation in invocations:
            for start, words in product(invocation.starts, invocation.arguments):
                by_command.setdefault(_command_key(start, words), []).append(Invocation([start], [words]))
        with self._load_prober() as self._prober:
            for invocation in invocations:
                known_keys = [key for key in by_command if key in self._known_commands]
                for each in [*chain.from_iterable(map(by_command.pop, known_keys)), invocation]:
                    self._explore(each)
            self._drop_needless_newline()
        return self._result()

    def learn_wrong_parts(self, examples: Sequence[Case], usual: Sequence[Recipe]) -> LearnResult:
        """After `learn`, find the answers that are not right. `usual` are the repository's recipes for it."""
        with self._load_prober() as self._prober:
            finder = WrongAnswerFinder(self._probe, self._sources, self._case, self._results, self._seconds)
            known = self._case.answers
            for part in sorted({*self._missing_parts()} & known.keys() - self._refusals.keys()):
                if not (found := finder.find(part, examples, usual)):
                    continue
                if finder.is_typed_in(found, self._other_cases()):
                    self._refusals[part] = FIXED_ANSWER
                    continue
                recipe = found.run.final_recipe
                is_unconfirmed = recipe.borrowed and not found.answer
                self._learnt[part] = recipe._replace(stop=False, borrowed=is_unconfirmed), found.pattern
                if not found.answer:
                    cause = cause_of(found.run, self._files, self._seconds)
                    self._flaws.append(f"part {part}: {cause.partition(';')[0]}")
                elif found.answer != known[part]:
                    self._flaws.append(f"part {part}: its answer is wrong")
        return self._result()

    def _result(self) -> LearnResult:
        closest = max(self._results, key=lambda result: result.progress, default=None)
        cause = cause_of(closest, self._files, self._seconds)
        problems = {part: self._refusals.get(part, cause) for part in self._missing_parts()}
        recipes = [recipe._replace(wrong="; ".join(self._flaws)) for recipe in self._recipes()]
        return LearnResult(recipes, problems, closest and closest.final_recipe)

    def _drop_needless_newline(self) -> None:
        """A blank last line may be read as a zero, which is harmless on this input but not on another."""
        for part, (recipe, _) in list(self._learnt.items()):
            if has_needless_newline(recipe, self._sources.root):
                bare = recipe._replace(final_newline=False, stop=False)
                result = self._cached_probe(bare, part if bare.takes_part else 1, self._seconds)
                self._learnt |= self._learn_from(result, [part])

    def _missing_parts(self) -> list[int]:
        return [part for part in self._parts if part not in self._learnt]

    def _explore(self, invocation: Invocation) -> None:
        """Try each list of arguments with the first start that works."""
        for start in invocation.starts:
            tried: list[object] = []
            for words in invocation.arguments:
                if not (best := self._try_changes(start, words, tried)):
                    return
                start = best.recipe._replace(run=start.run)  # Keep the changes that have helped.
                if not best.has_started or (words == invocation.arguments[0] and best.cannot_load):
                    break  # This start does not work.
            else:
                return

    def _try_changes(self, start: Recipe, words: Sequence[str], tried: list[object]) -> ProbeResult | None:
        """Make the changes that a failure suggests, each only once for each signature of failure."""
        best = self._try(start, words)
        while best and self._missing_parts() and not best.cannot_load:
            change = next((each for each in self._changes(best) if (each, best.signature) not in tried), None)
            if not change:
                break
            tried.append((change, best.signature))
            result = self._try(best.recipe._replace(run=start.run, **change), words)
            if result and result.progress > best.progress:
                best = result
        return best

    def _changes(self, result: ProbeResult) -> Iterator[dict[str, Any]]:
        recipe, file = result.recipe, Path(result.recipe.file)
        if "EOFError" in result.errors:  # The owner pasted the input, and typed a line to end it.
            yield from ({"last_line": line} for line in ["", *_END_WORD.findall(self._sources[file])[:2]])
        if result.took_input:
            yield {"final_newline": False}
            if any("\\r\\n" in self._sources[each] for each in self._sources if each.suffix == file.suffix):
                yield from ({"crlf": True, "final_newline": ending} for ending in (False, True))
        if result.has_started and (_MISSING_FILE.search(result.errors) or not result.took_input):
            for folder in (folder.as_posix() for folder in file.parents):
                names = input_names(folder, [file], self._puzzle, self._sources)
                yield {"folder": folder, "input": list(dict.fromkeys([*recipe.input, *names]))}
        if result.has_started and not result.took_input:
            if file.suffix == ".py":  # Its input may be an existing file of any name.
                yield {"input": [*recipe.input, ANY_BUT_EXAMPLES]}
            # The owner may have left it reading an example.
            names = input_names(recipe.folder, [file], self._puzzle, self._sources, examples_too=True)
            yield {"input": names}

    def _try(self, start: Recipe, words: Sequence[str]) -> ProbeResult | None:
        """Probe a command and learn from it. Return None if all parts are learnt, or the time is up."""
        if not self._missing_parts() or time.monotonic() > self._deadline:
            return None
        recipe, key = start._replace(run=[*start.run, *words]), _command_key(start, words)
        is_guess = recipe.is_call and key not in self._known_commands
        seconds = min(self._seconds, _GUESS_SECONDS) if is_guess else self._seconds
        parts = self._missing_parts() if recipe.takes_part else self._missing_parts()[:1]
        results = [self._cached_probe(recipe, part, seconds) for part in parts]
        learnt = {part: each for result in results for part, each in self._learn_from(result).items()}
        if learnt:
            self._known_commands.add(key)
            # One recipe for both parts is better than two, so this one replaces another if it can.
            for part in self._learnt.keys() - learnt.keys() if recipe.takes_part else ():
                learnt |= self._learn_from(self._cached_probe(recipe, part, seconds), self._parts)
            self._learnt = learnt if learnt.keys() >= self._learnt.keys() else learnt | self._learnt
        return max(results, key=lambda result: result.progress)

    def _cached_probe(self, recipe: Recipe, part: int, seconds: float) -> ProbeResult:
        for earlier in self._results:
            if (earlier.recipe, earlier.part) == (recipe, part):
                return earlier
        known = self._case.answers.items()
        answers = {each: answer for each, answer in known if each == part or not recipe.takes_part}
        self._results.append(self._probe(recipe, part, Case(self._case.text, answers), [], seconds))
        return self._results[-1]

    def _learn_from(self, result: ProbeResult, wanted: Sequence[int] = ()) -> _Learnt:
        """A part whose answer is not known can be learnt only if the program labels it, or returns it."""
        printed: dict[int, AnswerPattern | None] = dict.fromkeys(result.labelled)
        if result.code == 0 and (call := re.fullmatch(r"as_day\(part([12])\)", result.recipe.run[-1])):
            printed[int(call[1])] = RETURNED
        patterns = {part: printed[part] for part in printed.keys() - self._case.answers if result.took_input}
        if {*patterns, *result.patterns}.isdisjoint(wanted or self._missing_parts()):
            return {}
        if result.patterns:
            patterns |= self._confirm(result)
        return {part: (result.final_recipe, patterns[part]) for part in self._parts if part in patterns}

    def _confirm(self, result: ProbeResult) -> dict[int, AnswerPattern]:
        """Run other inputs to choose each part's pattern. Refuse a part whose answer does not change."""
        seconds = min(self._seconds, 2 + 3 * result.seconds)
        code = self._sources[Path(result.recipe.file)]
        checks = {
            part: PatternCheck(patterns, self._case.answers[part], is_contested=part in result.contested)
            for part, patterns in result.patterns.items()
        }
        patterns = list(chain.from_iterable(result.patterns.values()))
        for other in self._other_cases():
            rerun = self._probe(result.final_recipe, result.part, Case(other.text, {}), patterns, seconds)
            for part, check in checks.items():
                check.add_run(dict(zip(patterns, rerun.values, strict=False)), other.answers.get(part))
            if all(check.is_decided for check in checks.values()):
                break
        refusals = {part: cause for part, each in checks.items() if (cause := each.objection(code))}
        self._refusals |= refusals
        return {part: check.answer_patterns[0] for part, check in checks.items() if part not in refusals}

    def _probe(
        self, recipe: Recipe, part: int, case: Case, patterns: Sequence[AnswerPattern], seconds: float
    ) -> ProbeResult:
        answers, plain = dict(case.answers), list(map(tuple, patterns))
        try:
            fields = self._prober.call(probe, recipe.to_dict(), part, case.text, answers, plain, seconds)
        except StepFailed as failed:
            return ProbeResult(recipe, part, errors=failed.failure.details, has_started=False)
        result = ProbeResult(recipe, part, **fields)
        # A program that asks for a path may take the input's first line for one. No recipe may hold that.
        first_line = os.path.basename(case.text.strip().partition("\n")[0])
        if len(first_line) > 2 and any(first_line in name for name in result.names):
            return ProbeResult(recipe, part, errors=ASKS_FOR_PATH)
        inferred = {part: list(map(AnswerPattern._make, each)) for part, each in result.patterns.items()}
        return result._replace(patterns=inferred)

    def _recipes(self) -> list[Recipe]:
        """Return a recipe for each part, or one for both if they are run in the same way."""
        recipes: list[Recipe] = []
        for part, (recipe, pattern) in sorted(self._learnt.items()):
            if recipes and recipes[-1]._replace(answer_patterns={}, borrowed=False) == recipe:
                recipe = recipes.pop()
            patterns = {**recipe.answer_patterns, part: pattern or labelled_pattern(part)}
            recipes.append(recipe._replace(answer_patterns=patterns, borrowed=recipe.borrowed or not pattern))
        return recipes


def _command_key(start: Recipe, words: Sequence[str]) -> object:
    """Return a key that is the same for commands that differ only in their day or part."""
    return _DAY_OR_PART.sub("", str([start.run, words, start.build[:3], start.call]))
