"""Judging a probe, which is a trial run of a recipe: how far it got, and whether its patterns hold."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sleigh.plugins.programs.languages import language_of
from sleigh.plugins.programs.program_adapter.answer_patterns import AnswerPattern
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.program_adapter.sources import may_fail_on_final_newline, text_of

FIXED_ANSWER = (
    "its answer is the same for other inputs, so it is written into the code; compute it from the input"
)
ASKS_FOR_PATH = "it asks for the name of a file; have it open the input under a name of its own"
WRONG_ANSWER = (
    "it does not print the right answer, or not plainly, and nothing shows where its own answer is; "
    "print that as `Part N: ANSWER`, and adopt it again"
)
CONFLICTING_LINES = "two of its prints give the answer, but differ on other inputs; print `Part N: ANSWER`"
_AND_SKIP = "in its recipe, and delete `skip` there"
_ERROR = re.compile(r"(?i)error|panic|cannot|undefined|not installed|usage")
_CANNOT_LOAD = re.compile(r"ERR_(?!INVALID_ARG)|SyntaxError|AssertionError|is not defined in ES")


class Case(NamedTuple):
    text: str
    answers: Mapping[int, str]
    """The answers that are known, which may be none."""
    is_made_up: bool = False

    def without_ties(self) -> "Case":
        """Equal answers cannot be told apart."""
        return self if len(set(self.answers.values())) == len(self.answers) else Case(self.text, {})


class FailureSignature(NamedTuple):
    progress: tuple[object, ...]
    last_errors: str
    command: Sequence[str] | None
    """Set if the program got the part and read the input. Each spelling of the part then counts apart."""


class ProbeResult(NamedTuple):
    recipe: Recipe
    part: int
    code: int | None = 1
    seconds: float = 0
    has_started: bool = True
    took_input: bool = False
    names: Sequence[str] = ()
    errors: str = ""
    patterns: Mapping[int, Sequence[AnswerPattern]] = {}
    contested: Sequence[int] = ()
    """The parts whose answer is in several lines."""
    values: Sequence[str | None] = ()
    labelled: Sequence[int] = ()
    """The parts whose answers are surely labelled."""
    stated: Mapping[int, str] = {}
    """The answers that have any label."""

    @property
    def timed_out(self) -> bool:
        return self.code is None

    @property
    def cannot_load(self) -> bool:
        """Is the way of starting the file at fault, as opposed to the arguments or the input?"""
        return _CANNOT_LOAD.search(self.errors) is not None

    @property
    def progress(self) -> tuple[object, ...]:
        """A sort key for how far the run got. A call is only a guess, so it ranks below the program."""
        is_program, succeeded = not self.recipe.is_call, self.code == 0
        return self.took_input, is_program, len(self.patterns), succeeded, self.timed_out, self.has_started

    @property
    def signature(self) -> FailureSignature:
        command = self.recipe.run if self.recipe.takes_part and self.took_input else None
        return FailureSignature(self.progress, self.errors[-100:], command)

    @property
    def final_recipe(self) -> Recipe:
        """The recipe with only the input files that the program read, and with `stop` if it ran on."""
        return self.recipe._replace(input=list(self.names), stop=self.timed_out)


def has_needless_newline(recipe: Recipe, root: Path) -> bool:
    """Might the program trip over a final newline that its owner's input does not have?"""
    is_saved_with_one = any(text_of(root / name).endswith(b"\n") for name in recipe.input)
    return (
        bool(recipe.final_newline) and may_fail_on_final_newline(root / recipe.file) and not is_saved_with_one
    )


def cause_of(result: ProbeResult | None, files: Sequence[Path], seconds: float) -> str:
    """Return why a day cannot be adopted, given the probe that got furthest."""
    if not any(map(language_of, files)):
        return f"`adopt` does not know {files[0].suffix} files; describe such days in a table of programs"
    if result is None:
        return f"it has no main program, nor a function that takes the input; set `run` {_AND_SKIP}"
    if result.errors == ASKS_FOR_PATH:
        return ASKS_FOR_PATH
    guessed = "no call that Sleigh guessed for it"
    if result.recipe.is_call and not result.has_started and "\n" in result.errors:
        return f"{guessed} builds ({_error_lines(result.errors)[0]}); set `call` {_AND_SKIP}"
    if result.recipe.is_call and result.timed_out and result.seconds < seconds:
        return f"{guessed} ends within {result.seconds:.0f} s; set `call` {_AND_SKIP}"
    if not result.has_started:
        summary, _, details = result.errors.partition("\n")
        if not details:
            return summary
        return f"{summary} ({_error_lines(details)[0]}); mend it, or set `build` {_AND_SKIP}"
    if result.timed_out:
        return f"it takes over {seconds:g} s; raise --timeout"
    if result.code and result.took_input:
        return f"it fails on the input ({_without_values(result)}); mend it, and adopt it again"
    if result.code:
        line = _error_lines(result.errors or f"exit code {result.code}")[-1]
        return f"it fails before it reads the input ({line}); mend it, or set `run` and `input` {_AND_SKIP}"
    if not result.took_input:
        return f"it does not read the input; have it read `input.txt`, or set `input` {_AND_SKIP}"
    return WRONG_ANSWER


def _error_lines(errors: str) -> list[str]:
    """Return the lines that state an error, with paths cut down to names since recipes are published."""
    lines = [
        re.sub(r"(?<![\w./])(\w:)?([/\\][^\s/\\]+)+[/\\]", "", line.strip())[:120]
        for line in errors.splitlines()
    ]
    return list(filter(_ERROR.search, lines)) or lines[-1:]


def _without_values(result: ProbeResult) -> str:
    """Return only an error's type and line, since its message may hold the input or an answer."""
    kinds = re.findall(r"No module named '[\w.]+'|\b\w+(?:Error|Exception)\b|panic", result.errors)
    name = Path(result.recipe.file).name
    lines = re.findall(rf'{re.escape(name)}(?:", line |:)(\d+)', result.errors)
    locations = [f"at {name}:{line}" for line in lines]
    return " ".join(kinds[-1:] + locations[-1:]) or f"exit code {result.code}"


class PatternCheck:
    """Tests one part's patterns on other inputs. `answer_patterns` are those left, the likeliest first."""

    def __init__(self, patterns: Sequence[AnswerPattern], answer: str, *, is_contested: bool) -> None:
        self.answer_patterns = list(patterns)
        self._answer, self._is_contested = answer, is_contested
        self._runs: list[Mapping[AnswerPattern, str]] = []
        self._has_missed_a_change = False

    def add_run(self, values: Mapping[AnswerPattern, str | None], expected: str | None) -> None:
        """Record what each pattern matched on another input, whose answer is `expected` if it is known."""
        if self.is_decided:
            return
        read = {pattern: value for pattern in self.answer_patterns if (value := values.get(pattern))}
        self._runs.append(read)
        self._has_missed_a_change |= bool(read) and expected not in (None, self._answer)
        if right := [pattern for pattern, value in read.items() if value == expected != self._answer]:
            self.answer_patterns = right
        # Prefer the patterns that have matched a different value on another input.
        self.answer_patterns.sort(key=lambda pattern: not self._has_changed(pattern))

    @property
    def is_decided(self) -> bool:
        return self._has_changed(self.answer_patterns[0]) and not self._is_contested

    def objection(self, code: str) -> str | None:
        """Return why the first pattern is refused, if it is. A crash on another input proves nothing."""
        # A line that never changes, as in `expected: 42`, does not compete for the answer.
        changing = list(filter(self._has_changed, self.answer_patterns)) if self._is_contested else []
        if any(len({read[pattern] for pattern in changing if pattern in read}) > 1 for read in self._runs):
            return CONFLICTING_LINES
        if self._has_changed(self.answer_patterns[0]):
            return None
        is_in_code = re.search(rf"\b{re.escape(self._answer)}\b", code)
        return FIXED_ANSWER if is_in_code or self._has_missed_a_change or all(self._runs) else None

    def _has_changed(self, pattern: AnswerPattern) -> bool:
        return any(read.get(pattern, self._answer) != self._answer for read in self._runs)
