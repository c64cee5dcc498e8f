"""Finding which files of a repository solve which puzzles."""

import re
from collections import UserDict
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from sleigh import App, Puzzle, SleighError
from sleigh.adapting import files_under
from sleigh.plugins.programs.file_patterns import day_number, is_test, year_in, year_of
from sleigh.plugins.programs.languages import has_entry_point, language_of
from sleigh.plugins.programs.program_adapter.sources import MAX_FILES, text_of

_MAX_FILES_A_DAY = 6
_NOT_A_SOLUTION = re.compile(r"(?i)^(conftest|setup\.)|template|visuali[sz]|animat|download|fetch|submit")
_IGNORED_FOLDERS = {"site-packages", "vendor", "target", "template", "templates", "dist", "CMakeFiles"}
_OTHER_LANGUAGES = re.compile(
    r"\.(ipynb|java|kts?|cs|fsx?|hs|rb|exs?|erl|clj|scala|swift|zig|nim|jl|lua|php|pl|ml|dart|r|d)", re.I
)


class Texts(UserDict[Path, str]):
    """The text of each file, by its path from `root`. A file is read when it is first asked for."""

    def __init__(self, root: Path, files: Iterable[Path]) -> None:
        self.root = root
        self.data = dict.fromkeys(files, "")

    def __getitem__(self, file: Path) -> str:
        if not self.data[file]:
            self.data[file] = text_of(self.root / file).decode(errors="replace")
        return self.data[file]


class Repository:
    def __init__(self, root: Path) -> None:
        self.root = root
        files = islice(files_under([root]), MAX_FILES)
        self.texts = Texts(root, sorted(path.relative_to(root) for path in files))
        if len(self.texts) == MAX_FILES:
            raise SleighError(f"{root} has over {MAX_FILES:,} files. Name the folder of one repository.")

    def days(self, app: App, year: int | None) -> dict[Puzzle, list[Path]]:
        """Return each puzzle's files, the likeliest first. `year` is for paths that show no year."""
        days: dict[Puzzle, list[Path]] = {}
        files = [file for file in filter(_may_be_solution, self.texts) if day_number(file.parts)]
        files = [file for file in files if (self.root / file).stat().st_size]
        years = {year_of(file.parts) for file in files}
        try:
            default_year = year or (self._guess_year() if None in years else None)
        except SleighError:
            if years == {None}:
                raise
            default_year = None  # A stray file must not keep the others from being adopted.
        for file in files:
            file_year, day = year_of(file.parts) or default_year, day_number(file.parts) or 0
            if not file_year:
                app.warn(f"{file} is left out, as nothing says which year it is of. --year takes it.")
            elif year in (None, file_year) and day <= app.calendar.length(file_year):
                days.setdefault(Puzzle(file_year, day), []).append(file)
        return {puzzle: sorted(days[puzzle], key=self._rank)[:_MAX_FILES_A_DAY] for puzzle in sorted(days)}

    def _rank(self, file: Path) -> tuple[object, ...]:
        is_helper = is_test(file) or not has_entry_point(file, self.texts[file])
        is_behind_link = (self.root / file).resolve() != self.root / file
        is_unknown, is_python = not language_of(file), file.suffix == ".py"
        return is_unknown, is_behind_link, is_test(file), is_helper, not is_python, len(str(file)), str(file)

    def _guess_year(self) -> int:
        """Find the year in the folder's name, the address that it was cloned from, or the README."""
        config = text_of(self.root / ".git/config").decode(errors="replace")
        readmes = (self.texts[file] for file in self.texts if str(file).lower().startswith("readme"))
        for text in (f"{self.root.name}/", " ".join(re.findall(r"url = .*/(\S+)", config)), *readmes):
            years = set(filter(None, map(year_in, re.findall(r"\d+", text))))
            if len(years) == 1:
                return years.pop()
        if short := year_of([self.root.name, ""]):
            return short
        raise SleighError(f"Nothing in {self.root} says which year its days are of. Give it with --year.")


def _may_be_solution(file: Path) -> bool:
    is_ignored = _NOT_A_SOLUTION.search(file.name) or set(file.parts) & _IGNORED_FOLDERS
    if is_test(file) and file.suffix != ".py":
        return False
    is_code = language_of(file) or _OTHER_LANGUAGES.fullmatch(file.suffix)
    return bool(is_code) and str(file).isprintable() and not is_ignored
