"""The adapter with which `adopt` tries recipes out."""

from __future__ import annotations

from typing import Any

from sleigh.adapting import Refusal

from .places import Place
from .placing import places_of
from .program import setting_of
from .reading import read_answers, value_at
from .recipe import Recipe
from .trials import Launcher


class Prober:
    def __init__(self, **whereabouts: Any) -> None:
        self._setting = setting_of(**whereabouts)

    def probe(
        self,
        recipe: dict[str, Any],
        part: int,
        text: str,
        answers: dict[int, str],
        places: list[Any],
        seconds: float,
    ) -> dict[str, Any]:
        """Return the fields of a `Finding`: where the `answers` stand, and what stands at the `places`."""
        launcher = Launcher(Recipe.of(recipe), self._setting)
        try:
            with launcher.trial(text, {}, part, lambda run: run.seconds > seconds) as trial:
                run, took_input = trial.run, trial.took_input is not False
                guessed = read_answers(run, launcher.recipe, [part] if launcher.recipe.takes_part else [1, 2])
                found = {each: places_of(answers, each, run, text) for each in answers if took_input}
                read = (each for each, answer in guessed.answers.items() if isinstance(answer, str))
                return {
                    "code": run.code,
                    "seconds": run.seconds,
                    "took_input": took_input,
                    "names": trial.names,
                    "errors": run.last_errors() or "\n".join(list(run.lines())[-3:] if run.code else []),
                    "places": {each: list(map(tuple, its_own)) for each, (its_own, _) in found.items()},
                    "contested": [each for each, (_, are_rivals) in found.items() if are_rivals],
                    "values": [value_at(Place(*place), run) for place in places],
                    "labelled": [each for each in read if each not in guessed.doubts],
                }
        except Refusal as refusal:
            return {"errors": str(refusal), "has_started": False}


adapt = Prober
