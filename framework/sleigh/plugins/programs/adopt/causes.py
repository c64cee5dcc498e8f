"""What came of trying a recipe, and the true reason why a day could not be adopted."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sleigh.plugins.programs.languages import language_of
from sleigh.plugins.programs.program_adapter.places import Place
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


class Finding(NamedTuple):
    recipe: Recipe
    part: int
    code: int | None = 1
    seconds: float = 0
    has_started: bool = True
    took_input: bool = False
    names: Sequence[str] = ()
    errors: str = ""
    places: Mapping[int, Sequence[Place]] = {}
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
        return self.took_input, is_itself, len(self.places), has_ended_well, self.is_slow, self.has_started

    @property
    def settled(self) -> Recipe:
        """Name just the files that the program was seen to read."""
        return self.recipe._replace(input=list(self.names), stop=self.is_slow)


def cause_of(finding: Finding | None, files: Sequence[Path], seconds: float) -> str:
    if not any(map(language_of, files)):
        return f"`adopt` does not know {files[0].suffix} files; describe such days in a table of programs"
    if finding is None:
        return f"it has no main program, nor a function that takes the input; set `run` {_AND_SKIP}"
    if finding.errors == ASKS_FOR_PATH:
        return ASKS_FOR_PATH
    guessed = "no call that Sleigh guessed for it"
    if finding.is_call and not finding.has_started and "\n" in finding.errors:
        return f"{guessed} builds ({_telling(finding.errors)[0]}); set `call` {_AND_SKIP}"
    if finding.is_call and finding.is_slow and finding.seconds < seconds:
        return f"{guessed} ends within {finding.seconds:.0f} s; set `call` {_AND_SKIP}"
    if not finding.has_started:
        summary, _, details = finding.errors.partition("\n")
        if not details:
            return summary
        return f"{summary} ({_telling(details)[0]}); mend it, or set `build` {_AND_SKIP}"
    if finding.is_slow:
        return f"it takes over {seconds:g} s; raise --timeout"
    if finding.code and finding.took_input:
        return f"it fails on the input ({_without_values(finding)}); mend it"
    if finding.code:
        said = _telling(finding.errors or f"exit code {finding.code}")[-1]
        return f"it fails before it reads the input ({said}); mend it, or set `run` and `input` {_AND_SKIP}"
    if not finding.took_input:
        return f"it does not read the input; have it read `input.txt`, or set `input` {_AND_SKIP}"
    return WRONG_ANSWER


def _telling(errors: str) -> list[str]:
    """Paths are cut down to names, since the recipes are published."""
    lines = [
        re.sub(r"(?<![\w./])(\w:)?([/\\][^\s/\\]+)+[/\\]", "", line.strip())[:120]
        for line in errors.splitlines()
    ]
    return list(filter(_ERROR.search, lines)) or lines[-1:]


def _without_values(finding: Finding) -> str:
    """Once a program has read the input, its words may hold that or an answer."""
    kinds = re.findall(r"No module named '[\w.]+'|\b\w+(?:Error|Exception)\b|panic", finding.errors)
    name = Path(finding.recipe.file).name
    lines = re.findall(rf'{re.escape(name)}(?:", line |:)(\d+)', finding.errors)
    places = [f"at {name}:{line}" for line in lines]
    return " ".join(kinds[-1:] + places[-1:]) or f"exit code {finding.code}"
