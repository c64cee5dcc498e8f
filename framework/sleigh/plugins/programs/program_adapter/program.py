"""The adapter that makes a day of one or two recipes."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from sleigh.adapting import Refusal, Solved, ignore_folder, note_read

from .copies import files_to_copy
from .echo import Echo
from .guards import is_code
from .launching import Run
from .output import read_answers, value_at
from .recipe import Recipe
from .sources import may_fail_on_final_newline
from .trials import Launcher, ProgramContext, Trial

_EMPTY_INPUT_SECONDS = 2
_UNREAD = """the program did not read the input that Sleigh gave it{instead}
It is on standard input. To have it put in a file, name that in `input`, or use `aoc adopt`."""


def adapt(recipes: list[dict[str, Any]], settings: Sequence[str], **options: Any) -> object:
    """Build the programs, and return them as a day. `settings` are the files that hold the recipes."""
    for file in settings:
        note_read(file)
    context = context_of(**options)
    programs: dict[tuple[int, ...], _Program] = {}
    for recipe in map(Recipe.from_dict, recipes):
        parts = tuple(sorted(recipe.answer_patterns))
        if not parts or (recipe.borrowed and len(recipes) == 1 and 1 in parts and not recipe.lacks):
            parts = (1, 2)  # Labels may give the answers that have no pattern.
        for group in [(part,) for part in parts] if recipe.takes_part else [parts]:
            programs[group] = _Program(recipe, context, group)
    ignore_folder(context.root)  # The launchers have noted the day's sources.
    for program in programs.values():
        program.launcher.build()
    first, *others = programs.values()
    if not others and not first.launcher.recipe.takes_part:
        return SimpleNamespace(parse=first.solve, part1=Solved.part1, part2=Solved.part2)
    return SimpleNamespace(**{f"part{parts[0]}": program.solve for parts, program in programs.items()})


def context_of(root: str, cache: str, copied: Sequence[str] | None, **rest: Any) -> ProgramContext:
    """If `copied` is None, the copy is of the whole repository."""
    ignore_folder(cache)
    names = files_to_copy(Path(root)) if copied is None else copied
    return ProgramContext(Path(root), Path(cache), copied=names, **rest)


class _Program:
    def __init__(self, recipe: Recipe, context: ProgramContext, parts: Sequence[int]) -> None:
        self._parts = parts
        self.launcher = Launcher(recipe, context)
        is_unsure = recipe.final_newline is None and may_fail_on_final_newline(context.root / recipe.file)
        self._without_newline = Launcher(recipe._replace(final_newline=False), context) if is_unsure else None

    def solve(self, text: str, **params: object) -> Solved:
        solved = self._run_checked(self.launcher, text, params, is_shown=True)
        if not self._without_newline:
            return solved
        # The site serves a final newline, but this program's owner may have saved the input without one.
        other = self._run_checked(self._without_newline, text, params)
        if _has_failed(solved) or _has_failed(other):
            return solved if _has_failed(other) else other
        for part, answer in solved.answers.items():
            if answer != other.answers.get(part):
                advice = "Trim the input before you split it, or set final_newline in the program's table."
                solved.answers[part] = Refusal(f"its answer depends on the input's final newline\n{advice}")
        return solved

    def _run_checked(
        self, launcher: Launcher, text: str, params: dict[str, object], is_shown: bool = False
    ) -> Solved:
        """Run the program, and check that its answers are for `text` and not for a file in the repository."""
        solved, trial = self._run(launcher, text, params, is_shown=is_shown)
        answered = {p: answer for p, answer in solved.answers.items() if not isinstance(answer, Exception)}
        data = [name for name in trial.own_files if not is_code(name)]
        if data and launcher.recipe.folder is not None:
            # If the program makes a hidden file again, that file is a cache of some earlier input.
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
        on_empty = self._run(launcher, "", params, is_brief=True)[0].answers
        unchanged = {part for part, answer in answered.items() if on_empty.get(part) == answer}
        if trial.took_input is None and unchanged == answered.keys():
            raise unread
        for part in unchanged:  # It may have read the input only to wait for a key, or for the other part.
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
        recipe = launcher.recipe
        echo = Echo() if is_shown else None

        def should_stop(run: Run) -> bool:
            if echo:
                echo.show_new_lines(run)
            is_done = recipe.stop and all(value_at(each, run) for each in recipe.answer_patterns.values())
            return is_done or (is_brief and run.seconds > _EMPTY_INPUT_SECONDS)

        with launcher.trial(text, params, self._parts[0], should_stop, hidden) as trial:
            solved = read_answers(trial.run, recipe, self._parts)
            if echo:
                echo.end(trial.run, has_failed=_has_failed(solved))
        return solved, trial


def _has_failed(solved: Solved) -> bool:
    return any(isinstance(answer, Exception) for answer in solved.answers.values())
