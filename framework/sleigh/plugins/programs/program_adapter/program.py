"""The adapter that makes a day of one or two recipes."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from sleigh.adapting import Refusal, Solved, ignore_folder, note_read

from .copies import files_to_copy
from .guards import is_code
from .launching import Run
from .output import Echo, has_all_answers, read_answers
from .recipe import Recipe
from .sources import may_trip_on_newline
from .trials import Launcher, ProgramContext, Trial

_TRIAL_SECONDS = 2
_UNREAD = """the program did not read the input that Sleigh gave it{instead}
It is on standard input. To have it put in a file, name that in `input`, or use `aoc adopt`."""


class Program:
    def __init__(self, recipe: Recipe, context: ProgramContext, parts: Sequence[int]) -> None:
        self._recipe, self._parts = recipe, parts
        self._launcher = Launcher(recipe, context)
        is_unsure = recipe.final_newline is None and may_trip_on_newline(context.root / recipe.file)
        self._without_newline = Launcher(recipe._replace(final_newline=False), context) if is_unsure else None

    def build(self) -> None:
        self._launcher.build()

    def solve(self, text: str, **params: object) -> Solved:
        solved = self._checked(self._launcher, text, params, is_shown=True)
        if not self._without_newline:
            return solved
        # The site serves a final newline, but this program's owner may have saved the input without one.
        other = self._checked(self._without_newline, text, params)
        if _has_failed(solved) != _has_failed(other):
            return other if _has_failed(solved) else solved
        for part, answer in solved.answers.items():
            if not _has_failed(solved) and answer != other.answers.get(part):
                advice = "Say which the program expects, with final_newline = true or false in its table."
                solved.answers[part] = Refusal(f"its answer depends on the input's final newline\n{advice}")
        return solved

    def _checked(
        self, launcher: Launcher, text: str, params: dict[str, object], is_shown: bool = False
    ) -> Solved:
        """Make sure that the answers are to this input, and not to a file that lies in the repository."""
        solved, trial = self._run(launcher, text, params, is_shown=is_shown)
        answered = {p: answer for p, answer in solved.answers.items() if not isinstance(answer, Exception)}
        data = [name for name in trial.own_files if not is_code(name)]
        if data and launcher.recipe.folder is not None:
            # A file that the program makes when it is missing is a cache, of whatever input came first.
            fresh, without = self._run(launcher, text, params, hidden=data)
            if without.caches and without.took_input is not False:
                is_all_caches = without.caches == data
                return fresh if is_all_caches else self._run(launcher, text, params, without.caches)[0]
        if not (answered and text.strip()) or (trial.took_input and not data):
            return solved
        instead = f", but {data[0]}" if data else ""
        unread = Refusal(_UNREAD.format(instead=instead), "input not read")
        if trial.took_input is False:
            raise unread
        on_nothing = self._run(launcher, "", params, is_brief=True)[0].answers
        unmoved = {part for part, answer in answered.items() if on_nothing.get(part) == answer}
        if trial.took_input is None and unmoved == answered.keys():
            raise unread
        for part in unmoved:  # It may have read ours only to wait for a key, or for its other part.
            solved.doubts[part] = "the program prints the same for an empty input"
        return solved

    def _run(
        self,
        launcher: Launcher,
        text: str,
        params: dict[str, object],
        hidden: Sequence[str] = (),
        *,
        is_shown: bool = False,
        is_brief: bool = False,
    ) -> tuple[Solved, Trial]:
        echo = Echo() if is_shown else None

        def should_stop(run: Run) -> bool:
            if echo:
                echo.show_news(run)
            is_done = self._recipe.stop and has_all_answers(run, self._recipe)
            return is_done or (is_brief and run.seconds > _TRIAL_SECONDS)

        with launcher.trial(text, params, self._parts[0], should_stop, hidden) as trial:
            solved = read_answers(trial.run, self._recipe, self._parts)
            if echo:
                echo.end(trial.run, has_failed=_has_failed(solved))
        return solved, trial


def _has_failed(solved: Solved) -> bool:
    return any(isinstance(answer, Exception) for answer in solved.answers.values())


def context_of(root: str, cache: str, copied: Sequence[str] | None, **rest: Any) -> ProgramContext:
    """If `copied` is None, the copy is of the whole repository."""
    ignore_folder(cache)
    names = files_to_copy(Path(root)) if copied is None else copied
    return ProgramContext(Path(root), Path(cache), copied=names, **rest)


def adapt(recipes: list[dict[str, Any]], settings: Sequence[str], **options: Any) -> object:
    """`settings` are the files in which the recipes are written."""
    for file in settings:
        note_read(file)
    context, programs = context_of(**options), {}
    for recipe in map(Recipe.of, recipes):
        is_open = not recipe.answer_patterns or (
            recipe.borrowed and len(recipes) == 1 and 1 in recipe.answer_patterns
        )
        parts = (1, 2) if is_open else tuple(sorted(recipe.answer_patterns))
        for group in [(part,) for part in parts] if recipe.takes_part else [parts]:
            programs[group] = Program(recipe, context, group)
    ignore_folder(context.root)  # What the day is made of has been noted.
    for program in programs.values():
        program.build()
    if len(programs) == 1 and not Recipe.of(recipes[0]).takes_part:
        return SimpleNamespace(parse=program.solve, part1=Solved.part1, part2=Solved.part2)
    return SimpleNamespace(**{f"part{parts[0]}": program.solve for parts, program in programs.items()})
