"""What a trial run of a recipe has shown, and the reason to give if a day cannot be adopted."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sleigh.plugins.programs.languages import language_of
from sleigh.plugins.programs.program_adapter.answer_patterns import AnswerPattern
from sleigh.plugins.programs.program_adapter.recipe import Recipe

FIXED_ANSWER = (
    "its answer is the same for other inputs, so it is written into the code; compute it from the input"
)
ASKS_FOR_PATH = "it asks for the name of a file; have it open the input under a name of its own"
WRONG_ANSWER = "it does not print the right answer, or not plainly; mend it, or print `Part N: ANSWER`"
TWO_PLACES = "two of its prints give the answer, but differ on other inputs; print `Part N: ANSWER`"
_AND_SKIP = "in its recipe, and delete `skip` there"
_ERROR = re.compile(r"(?i)error|panic|cannot|undefined|not installed|usage")
_CANNOT_LOAD = re.compile(r"ERR_(?!INVALID_ARG)|SyntaxError|AssertionError|is not defined in ES")


class ProbeResult(NamedTuple):
    recipe: Recipe
    part: int
    code: int | None = 1
    seconds: float = 0
    has_started: bool = True
    took_input: bool = False
    names: Sequence[str] = ()
    errors: str = ""
    answer_patterns: Mapping[int, Sequence[AnswerPattern]] = {}
    contested: Sequence[int] = ()
    """These parts' answers stand in several lines."""
    values: Sequence[str | None] = ()
    labelled: Sequence[int] = ()

    @property
    def is_slow(self) -> bool:
        return self.code is None

    @property
    def cannot_load(self) -> bool:
        """Is it the way of starting that fails, as opposed to the arguments or the input?"""
        return _CANNOT_LOAD.search(self.errors) is not None

    @property
    def is_call(self) -> bool:
        return bool(self.recipe.call or {"{call}", "{asserts}"} & set(self.recipe.run))

    @property
    def called_part(self) -> int | None:
        found = re.fullmatch(r"as_day\(part([12])\)", self.recipe.run[-1])
        return int(found[1]) if found else None

    @property
    def progress(self) -> tuple[object, ...]:
        """A call is a guess of Sleigh's own, so its failure says less than that of the program itself."""
        is_itself, has_ended_well = not self.is_call, self.code == 0
        return (
            self.took_input,
            is_itself,
            len(self.answer_patterns),
            has_ended_well,
            self.is_slow,
            self.has_started,
        )

    @property
    def settled(self) -> Recipe:
        """Name just the files that the program was seen to read."""
        return self.recipe._replace(input=list(self.names), stop=self.is_slow)


def cause_of(result: ProbeResult | None, files: Sequence[Path], seconds: float) -> str:
    if not any(map(language_of, files)):
        return f"`adopt` does not know {files[0].suffix} files; describe such days in a table of programs"
    if result is None:
        return f"it has no main program, nor a function that takes the input; set `run` {_AND_SKIP}"
    if result.errors == ASKS_FOR_PATH:
        return ASKS_FOR_PATH
    guessed = "no call that Sleigh guessed for it"
    if result.is_call and not result.has_started and "\n" in result.errors:
        return f"{guessed} builds ({_telling(result.errors)[0]}); set `call` {_AND_SKIP}"
    if result.is_call and result.is_slow and result.seconds < seconds:
        return f"{guessed} ends within {result.seconds:.0f} s; set `call` {_AND_SKIP}"
    if not result.has_started:
        summary, _, details = result.errors.partition("\n")
        if not details:
            return summary
        return f"{summary} ({_telling(details)[0]}); mend it, or set `build` {_AND_SKIP}"
    if result.is_slow:
        return f"it takes over {seconds:g} s; raise --timeout"
    if result.code and result.took_input:
        return f"it fails on the input ({_without_values(result)}); mend it"
    if result.code:
        said = _telling(result.errors or f"exit code {result.code}")[-1]
        return f"it fails before it reads the input ({said}); mend it, or set `run` and `input` {_AND_SKIP}"
    if not result.took_input:
        return f"it does not read the input; have it read `input.txt`, or set `input` {_AND_SKIP}"
    return WRONG_ANSWER


def _telling(errors: str) -> list[str]:
    """Paths are cut down to names, since the recipes are published."""
    lines = [
        re.sub(r"(?<![\w./])(\w:)?([/\\][^\s/\\]+)+[/\\]", "", line.strip())[:120]
        for line in errors.splitlines()
    ]
    return list(filter(_ERROR.search, lines)) or lines[-1:]


def _without_values(result: ProbeResult) -> str:
    """Once a program has read the input, its words may hold that or an answer."""
    kinds = re.findall(r"No module named '[\w.]+'|\b\w+(?:Error|Exception)\b|panic", result.errors)
    name = Path(result.recipe.file).name
    lines = re.findall(rf'{re.escape(name)}(?:", line |:)(\d+)', result.errors)
    answer_patterns = [f"at {name}:{line}" for line in lines]
    return " ".join(kinds[-1:] + answer_patterns[-1:]) or f"exit code {result.code}"


class PatternCheck:
    """It is of one part. `answer_patterns` are those that are still in the running, the likeliest first."""

    def __init__(self, answer_patterns: Sequence[AnswerPattern], answer: str, *, is_contested: bool) -> None:
        self.answer_patterns = list(answer_patterns)
        self._answer, self._is_contested = answer, is_contested
        self._readings: list[Mapping[AnswerPattern, str]] = []
        self._has_missed_a_change = False

    def add_run(self, values: Mapping[AnswerPattern, str | None], expected: str | None) -> None:
        """Take in what stood at each pattern on another input, and that input's answer if it is known."""
        if self.is_over:
            return
        read = {pattern: value for pattern in self.answer_patterns if (value := values.get(pattern))}
        self._readings.append(read)
        self._has_missed_a_change |= bool(read) and expected not in (None, self._answer)
        if right := [pattern for pattern, value in read.items() if value == expected != self._answer]:
            self.answer_patterns = right
        # A way of counting that has found its line on another input is the better for it.
        self.answer_patterns.sort(key=lambda pattern: not self._has_moved(pattern))

    @property
    def is_over(self) -> bool:
        return self._has_moved(self.answer_patterns[0]) and not self._is_contested

    def objection(self, code: str) -> str | None:
        """Return what speaks against the first pattern. A crash on another input shows nothing."""
        # A line that never changes, as in `expected: 42`, is no rival.
        rivals = list(filter(self._has_moved, self.answer_patterns)) if self._is_contested else []
        if any(len({read[pattern] for pattern in rivals if pattern in read}) > 1 for read in self._readings):
            return TWO_PLACES
        if self._has_moved(self.answer_patterns[0]):
            return None
        is_written = re.search(rf"\b{re.escape(self._answer)}\b", code)
        return FIXED_ANSWER if is_written or self._has_missed_a_change or all(self._readings) else None

    def _has_moved(self, pattern: AnswerPattern) -> bool:
        return any(read.get(pattern, self._answer) != self._answer for read in self._readings)
