"""Learning a day's recipes by running its files on an input whose answers are known."""

import os
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, product
from pathlib import Path
from typing import Any, NamedTuple

from sleigh import LoadedDay, Puzzle, StepFailed
from sleigh.plugins.programs.adopt.asking import probe
from sleigh.plugins.programs.adopt.causes import ASKS_FOR_PATH, Finding, cause_of
from sleigh.plugins.programs.adopt.finding import Texts
from sleigh.plugins.programs.adopt.hearing import Hearing
from sleigh.plugins.programs.adopt.inputs import input_names
from sleigh.plugins.programs.adopt.ways import Way, ways_of
from sleigh.plugins.programs.program_adapter.places import Place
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


class Lesson(NamedTuple):
    recipes: list[Recipe]
    problems: dict[int, str]
    """Why each of the other parts was not learnt."""
    closest: Recipe | None
    """The one that got furthest, for the user to start from."""


class Learner:
    """Learns one day. `habits` are the commands that have worked for another day or part, and go first."""

    def __init__(
        self, prober: LoadedDay, puzzle: Puzzle, sources: Texts, seconds: float, habits: set[object]
    ) -> None:
        self._prober, self._puzzle, self._sources = prober, puzzle, sources
        self._seconds, self._habits = seconds, habits
        self._findings: list[Finding] = []
        self._learnt: dict[int, tuple[Recipe, Place | None]] = {}
        self._refusals: dict[int, str] = {}
        self._deadline = time.monotonic() + _PATIENCE * max(seconds, _GUESS_SECONDS)

    def learn(
        self, files: Sequence[Path], parts: Sequence[int], case: Case, others: Callable[[], Iterable[Case]]
    ) -> Lesson:
        """`others` gives further inputs, on which a real answer must come out differently."""
        if len(set(case.answers.values())) < len(case.answers):  # Either part's print would pass for both.
            case = Case(case.text, {})
        self._parts, self._case, self._others = parts, case, others
        ways = list(ways_of(files, self._puzzle, self._sources))
        by_habit: dict[object, list[Way]] = {}
        for way in ways:
            for start, words in product(way.starts, way.arguments):
                by_habit.setdefault(_habit(start, words), []).append(Way([start], [words]))
        for way in ways:
            usual = [habit for habit in by_habit if habit in self._habits]
            for each in [*chain.from_iterable(map(by_habit.pop, usual)), way]:
                self._explore(each)
        self._drop_needless_newline()
        closest = max(self._findings, key=lambda finding: finding.progress, default=None)
        cause = cause_of(closest, files, self._seconds)
        problems = {part: self._refusals.get(part, cause) for part in self._open_parts()}
        return Lesson(self._recipes(), problems, closest and closest.settled)

    def _drop_needless_newline(self) -> None:
        """A blank last line may be read as a zero that changes nothing on this input, but does on another."""
        root = self._sources.root
        for part, (recipe, _) in list(self._learnt.items()):
            owner_has_one = any(text_of(root / name).endswith(b"\n") for name in recipe.input)
            if recipe.final_newline and may_trip_on_newline(root / recipe.file) and not owner_has_one:
                bare = recipe._replace(final_newline=False, stop=False)
                finding = self._finding(bare, part if bare.takes_part else 1, self._seconds)
                self._learnt |= self._lesson_of(finding, [part])

    def _open_parts(self) -> list[int]:
        return [part for part in self._parts if part not in self._learnt]

    def _explore(self, way: Way) -> None:
        """Try each list of arguments with the first start that works."""
        for start in way.starts:
            tried: list[object] = []
            for words in way.arguments:
                if not (best := self._varied(start, words, tried)):
                    return
                start = best.recipe._replace(run=start.run)  # What has helped is kept for the next list.
                if not best.has_started or (words == way.arguments[0] and best.cannot_load):
                    break
            else:
                return

    def _varied(self, start: Recipe, words: Sequence[str], tried: list[object]) -> Finding | None:
        """Let what goes wrong suggest what to vary. A change is tried only once for each kind of trouble."""
        best = self._try(start, words)
        while best and self._open_parts() and not best.cannot_load:
            trouble = best.progress, best.errors[-100:], best.recipe.takes_part and best.took_input and words
            change = next((each for each in self._changes(best) if (each, trouble) not in tried), None)
            if not change:
                break
            tried.append((change, trouble))
            finding = self._try(best.recipe._replace(run=start.run, **change), words)
            best = finding if finding and finding.progress > best.progress else best
        return best

    def _changes(self, finding: Finding) -> Iterator[dict[str, Any]]:
        recipe, file = finding.recipe, Path(finding.recipe.file)
        if "EOFError" in finding.errors:  # Its owner pasted the input, and ended it with a line.
            yield from ({"last_line": line} for line in ["", *_END_WORD.findall(self._sources[file])[:2]])
        if finding.took_input:
            yield {"final_newline": False}
            if any("\\r\\n" in self._sources[each] for each in self._sources if each.suffix == file.suffix):
                yield from ({"crlf": True, "final_newline": ending} for ending in (False, True))
        if finding.has_started and (_MISSING_FILE.search(finding.errors) or not finding.took_input):
            for folder in (folder.as_posix() for folder in file.parents):
                names = input_names(folder, [file], self._puzzle, self._sources)
                yield {"folder": folder, "input": list(dict.fromkeys([*recipe.input, *names]))}
        if finding.has_started and not finding.took_input:  # It may have been left reading its example.
            names = input_names(recipe.folder, [file], self._puzzle, self._sources, examples_too=True)
            yield {"input": names}

    def _try(self, base: Recipe, words: Sequence[str]) -> Finding | None:
        """Return None once there is nothing more to learn, or no patience left."""
        if not self._open_parts() or time.monotonic() > self._deadline:
            return None
        recipe, habit = base._replace(run=[*base.run, *words]), _habit(base, words)
        is_guess = Finding(recipe, 1).is_call and habit not in self._habits
        seconds = min(self._seconds, _GUESS_SECONDS) if is_guess else self._seconds
        parts = self._open_parts()[: None if recipe.takes_part else 1]
        findings = [self._finding(recipe, part, seconds) for part in parts]
        if lesson := {part: each for finding in findings for part, each in self._lesson_of(finding).items()}:
            self._habits.add(habit)
            for part in self._learnt.keys() - lesson.keys() if recipe.takes_part else ():
                lesson |= self._lesson_of(self._finding(recipe, part, seconds), self._parts)
            # One recipe for both parts is better than two.
            self._learnt = lesson if lesson.keys() >= self._learnt.keys() else lesson | self._learnt
        return max(findings, key=lambda finding: finding.progress)

    def _finding(self, recipe: Recipe, part: int, seconds: float) -> Finding:
        for earlier in self._findings:
            if (earlier.recipe, earlier.part) == (recipe, part):
                return earlier
        known = self._case.answers.items()
        answers = {its: answer for its, answer in known if its == part or not recipe.takes_part}
        self._findings.append(self._probe(recipe, part, Case(self._case.text, answers), [], seconds))
        return self._findings[-1]

    def _lesson_of(
        self, finding: Finding, wanted: Sequence[int] = ()
    ) -> dict[int, tuple[Recipe, Place | None]]:
        """A part whose answer is not known can be learnt only if the program labels it, or returns it."""
        places: dict[int, Place | None] = dict.fromkeys(finding.labelled)
        if finding.called_part and finding.code == 0:
            places[finding.called_part] = Place("Returned: {word}")
        for part in list(places):
            if part in self._case.answers or not finding.took_input:
                del places[part]
        if {*places, *finding.places}.isdisjoint(wanted or self._open_parts()):
            return {}
        places |= self._confirmed(finding) if finding.places else {}
        return {part: (finding.settled, place) for part, place in places.items() if part in self._parts}

    def _confirmed(self, finding: Finding) -> dict[int, Place]:
        """Keep the parts whose answers change with the input, and let other inputs choose among places."""
        seconds = min(self._seconds, 2 + 3 * finding.seconds)
        code = self._sources[Path(finding.recipe.file)]
        hearings = {
            part: Hearing(places, self._case.answers[part], is_contested=part in finding.contested)
            for part, places in finding.places.items()
        }
        places = [place for each in finding.places.values() for place in each]
        for other in self._others():
            values = self._probe(finding.settled, finding.part, Case(other.text, {}), places, seconds).values
            for part, hearing in hearings.items():
                hearing.hear(dict(zip(places, values, strict=False)), other.answers.get(part))
            if all(hearing.is_over for hearing in hearings.values()):
                break
        refusals = {part: cause for part, each in hearings.items() if (cause := each.objection(code))}
        self._refusals |= refusals
        return {part: hearing.places[0] for part, hearing in hearings.items() if part not in refusals}

    def _probe(
        self, recipe: Recipe, part: int, case: Case, places: Sequence[Place], seconds: float
    ) -> Finding:
        try:
            asked = dict(case.answers), list(map(tuple, places))
            found = self._prober.call(probe, recipe.plain(), part, case.text, *asked, seconds)
        except StepFailed as failed:
            return Finding(recipe, part, errors=failed.failure.details, has_started=False)
        places_by_part = found.get("places", {}).items()
        found["places"] = {part: [Place(*place) for place in each] for part, each in places_by_part if each}
        # A program that asks for a path may take the input for one, and no recipe may hold that.
        start = os.path.basename(case.text.strip().partition("\n")[0])
        is_mistaken = len(start) > 2 and any(start in name for name in found.get("names", ()))
        return Finding(recipe, part, **({"errors": ASKS_FOR_PATH} if is_mistaken else found))

    def _recipes(self) -> list[Recipe]:
        recipes: list[Recipe] = []
        for part, (recipe, place) in sorted(self._learnt.items()):
            is_shared = recipes and recipes[-1]._replace(places={}, borrowed=False) == recipe
            recipe = recipes.pop() if is_shared else recipe
            places = {**recipe.places, part: place or Place(f"Part {part}: {{word}}")}
            recipes.append(recipe._replace(places=places, borrowed=recipe.borrowed or not place))
        return recipes


def _habit(start: Recipe, words: Sequence[str]) -> object:
    return _DAY_OR_PART.sub("", str([start.run, words, start.build[:3], start.call]))
