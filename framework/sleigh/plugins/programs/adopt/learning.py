"""Learning a day's recipes by running its files on an input whose answers are known."""

import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from sleigh import Day, Puzzle, Runner, StepFailed
from sleigh.adapting import ANY_BUT_EXAMPLES, ANY_FILE
from sleigh.plugins.programs.adopt.languages import Sources
from sleigh.plugins.programs.adopt.placing import places_of
from sleigh.plugins.programs.adopt.ways import (
    calls,
    other_folders,
    printing_asserts,
    ways_to_start,
    with_part_argument,
)
from sleigh.plugins.programs.program_adapter.launching import Run
from sleigh.plugins.programs.program_adapter.places import Place
from sleigh.plugins.programs.program_adapter.recipe import Trial
from sleigh.plugins.programs.program_adapter.way import Way
from sleigh.plugins.programs.recipes import Recipe

_MOST_RUNS_A_FILE = 12
_END_WORD = re.compile(r"""== *["'](\w+)["']:\s*(?:break|return)""")
_MISSING_FILE = re.compile(r"No such file|ENOENT|FileNotFound|ModuleNotFound|NotFound|no such file|not open")


class Case(NamedTuple):
    text: str
    answers: Mapping[int, str]
    """These are the answers that are known, which may be none."""


class Lesson(NamedTuple):
    recipes: list[Recipe]
    problems: dict[int, str]
    """This says why each part that has a known answer was not learnt."""
    closest: Way | None
    """This is the way that got furthest, for the user to start from."""


class _Attempt(NamedTuple):
    way: Way
    trial: Trial
    places: dict[int, list[Place]]


class Learner:
    def __init__(
        self, runner: Runner, probe_day: Callable[[Way, float], Day], sources: Sources, seconds: float
    ) -> None:
        self._runner, self._probe_day, self._sources, self._seconds = runner, probe_day, sources, seconds

    def learn(self, puzzle: Puzzle, files: Sequence[Path], case: Case, others: Sequence[Case]) -> Lesson:
        """`others` are further inputs, on which a real answer must come out differently."""
        attempts: list[_Attempt] = []
        learnt: dict[int, tuple[_Attempt, Place]] = {}
        ignoring: set[int] = set()
        starts = _in_turns([self._attempts(puzzle, file, case) for file in files])
        last_resorts = (
            self._attempt(way, case)
            for way in self._last_resorts(files, case, attempts, lambda: learnt.keys())
        )
        for attempt in chain(starts, last_resorts):
            attempts.append(attempt)
            if attempt.places.keys() - learnt.keys():
                confirmed = self._confirm(attempt, case, others)
                ignoring |= attempt.places.keys() - confirmed.keys()
                found = {part: (attempt, place) for part, place in confirmed.items()}
                learnt = found if found.keys() >= learnt.keys() else found | learnt
            if learnt.keys() == case.answers.keys() and attempt.trial.took_input:
                break
        closest = max(
            attempts,
            key=lambda each: (
                each.trial.took_input,
                each.trial.run.code is None,
                not {"{call}", "{asserts}"} & set(each.way.run),
                not each.places,
            ),
            default=None,
        )
        cause = _cause(closest, self._seconds)
        problems = {
            part: _IGNORES_INPUT if part in ignoring else cause for part in case.answers if part not in learnt
        }
        return Lesson(_recipes(learnt), problems, closest and _settled(closest))

    def probe(self, way: Way, text: str, seconds: float | None = None) -> Trial:
        try:
            with self._runner.load(self._probe_day(way, seconds or self._seconds)) as loaded:
                [outcome] = loaded.solve(text, [1], None)
            if outcome.failure:
                raise StepFailed(outcome.failure)
        except StepFailed as failed:
            return Trial(Run(1, 0, [], [], failed.failure.details, has_read_stdin=False), False, [])
        run, *rest = json.loads(outcome.answer or "")
        return Trial(Run(*run), *rest)

    def _last_resorts(
        self,
        files: Sequence[Path],
        case: Case,
        attempts: list[_Attempt],
        learnt: Callable[[], Collection[int]],
    ) -> Iterator[Way]:
        """Yield ways to get at a part that no file prints when it is simply started."""
        working = [attempt.way for attempt in attempts if attempt.places][:1]
        for part in case.answers:
            ways = chain(
                *(with_part_argument(way, part, self._sources) for way in working),
                *(calls(file, part, self._sources) for file in files),
                *(printing_asserts(file, self._sources) for file in files),
            )
            for way in ways:
                is_slow = any(each.way.file == way.file and each.trial.run.code is None for each in attempts)
                if part not in learnt() and not is_slow and way not in (each.way for each in attempts):
                    yield way

    def _attempt(self, way: Way, case: Case) -> _Attempt:
        trial = self.probe(way, case.text)
        found = {part: places_of(case.answers, part, trial.run) for part in case.answers if trial.took_input}
        return _Attempt(way, trial, {part: places for part, places in found.items() if places})

    def _attempts(self, puzzle: Puzzle, file: Path, case: Case) -> Iterator[_Attempt]:
        """Try each way to start the file, and let what goes wrong suggest what to vary."""
        starts = ways_to_start(file, puzzle, self._sources)
        variations: list[Way] = []
        tried: list[Way] = []
        ways = iter(lambda: variations.pop(0) if variations else next(starts, None), None)
        for way in islice((way for way in ways if way not in tried), _MOST_RUNS_A_FILE):
            tried.append(way)
            yield (attempt := self._attempt(way, case))
            trial, run = attempt.trial, attempt.trial.run
            if run.code is None or (not way.final_newline and trial.took_input and run.code == 0):
                return  # It is too slow, or it runs well and has nothing more to give.
            if "EOFError" in run.last_errors:  # Its owner pasted the input, and ended it with a line.
                words = _END_WORD.findall(self._sources[file])
                variations += [way._replace(last_line=line) for line in ["", *words[:2]]]
            elif trial.took_input:
                variations.append(way._replace(final_newline=False))
            elif run.code == 0 and way.input == [ANY_BUT_EXAMPLES]:
                variations.append(
                    way._replace(input=[ANY_FILE])
                )  # It may have been left reading its example.
            is_lost = _MISSING_FILE.search(run.last_errors) or (
                way.build and run.seconds and not trial.took_input
            )
            if is_lost and len(tried) == 1:
                variations += other_folders(way, puzzle, self._sources)

    def _confirm(self, attempt: _Attempt, case: Case, others: Sequence[Case]) -> dict[int, Place]:
        """Keep the parts whose answers change with the input, and let another input choose among places."""
        way, seconds = _settled(attempt), min(self._seconds, 2 + 3 * attempt.trial.run.seconds)
        confirmed: dict[int, Place] = {}
        for other in others:
            run = self.probe(way, other.text, seconds).run
            for part in attempt.places.keys() - confirmed.keys():
                values = {place: _read(place, run) for place in attempt.places[part]}
                right = [
                    place for place, value in values.items() if value and value == other.answers.get(part)
                ]
                if values[best := next(chain(right, values))] != case.answers[part]:
                    confirmed[part] = best
            if confirmed.keys() == attempt.places.keys():
                break
        return confirmed


def _read(place: Place, run: Run) -> str | None:
    return place.read(run.err if place.stderr else run.out, has_ended_well=run.code == 0)


def _in_turns(queues: list[Iterator[_Attempt]]) -> Iterator[_Attempt]:
    while queues:
        if attempt := next(queue := queues.pop(0), None):
            yield attempt
            queues.append(queue)


def _settled(attempt: _Attempt) -> Way:
    """Name just the files that the program was seen to read."""
    return attempt.way._replace(
        input=attempt.trial.names,
        file=Path(attempt.way.file).as_posix(),
        folder=Path(attempt.way.folder).as_posix(),
    )


def _recipes(learnt: Mapping[int, tuple[_Attempt, Place]]) -> list[Recipe]:
    by_attempt: dict[int, tuple[_Attempt, dict[int, Place]]] = {}
    for part, (attempt, place) in sorted(learnt.items()):
        by_attempt.setdefault(id(attempt), (attempt, {}))[1][part] = place
    return [
        Recipe(_settled(attempt), places, stop=attempt.trial.run.code is None)
        for attempt, places in by_attempt.values()
    ]


_IGNORES_INPUT = "its answer is the same for another input, so it is written into the code"


def _cause(attempt: _Attempt | None, seconds: float) -> str:
    if attempt is None:
        return "no file can be started by itself; set `run`"
    run = attempt.trial.run
    errors = [re.sub(r"^.*/repository/", "", line.strip()) for line in run.last_errors.splitlines()]
    said = next(
        (line for line in reversed(errors) if re.search(r"(?i)error|panic|cannot", line)),
        "".join(errors[-1:]),
    )
    if run.code is None:
        return f"it takes over {seconds:g} s; raise --timeout"
    if run.code:
        return f"it fails ({said[:100] or f'exit code {run.code}'}); mend it, or set `run`"
    if not attempt.trial.took_input:
        return "it does not read the input; name its file in `input`"
    return "it does not print the right answer; if it does, show the line in `part1` or `part2`"
