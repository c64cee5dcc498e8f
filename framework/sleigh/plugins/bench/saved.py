"""Timings saved under a name, for each workspace, in the user's state folder."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sleigh import PARTS, App, Puzzle, SleighError, Step
from sleigh.files import locked, read_text, write_atomically
from sleigh.plugins.bench.measuring import Timing
from sleigh.plugins.bench.samples import Samples

_FORMAT = 1


@dataclass(frozen=True)
class Baseline:
    steps: dict[Step, Samples]
    fingerprints: dict[str, str]

    def verdict(self, timing: Timing, step: Step) -> str | None:
        """Say how a step has changed, or that the two did different work. Return None if it was not saved."""
        if step not in self.steps:
            return None
        if self.fingerprints["input"] != timing.fingerprints["input"]:
            return "another input"
        answers = [f"part{part}" for part in PARTS if timing.step_of(part) is step]
        if any(self.fingerprints.get(name) not in (None, timing.fingerprints[name]) for name in answers):
            return "another answer"
        return timing.steps[step].change_from(self.steps[step])


class SavedTimings:
    def __init__(self, app: App, name: str) -> None:
        if not re.fullmatch(r"\w[\w.-]{0,59}", name):
            raise SleighError(
                f"{name!r} will not do as a name: use up to 60 letters, digits, dots and dashes."
            )
        self.name = name
        self._file = app.state_folder / "timings" / f"{name}.json"

    def load(self) -> dict[Puzzle, Baseline]:
        if not self._file.exists():
            names = ", ".join(sorted(file.stem for file in self._file.parent.glob("*.json"))) or "none"
            raise SleighError(f"No timings are saved as {self.name} (saved: {names}). Make them with --save.")
        try:
            return dict(map(_from_json, json.loads(read_text(self._file))["days"]))
        except (ValueError, KeyError, TypeError, AttributeError):
            raise SleighError(f"{self._file} is damaged. Delete it, or choose another name.") from None

    def save(self, timings: Iterable[Timing]) -> None:
        """Replace the days that were timed, and keep the others."""
        with locked(self._file):
            days = self.load() if self._file.exists() else {}
            days |= {each.day.puzzle: Baseline(each.steps, each.fingerprints) for each in timings}
            document = {"format": _FORMAT, "days": [_to_json(*entry) for entry in days.items()]}
            write_atomically(self._file, json.dumps(document).encode())


def _to_json(puzzle: Puzzle, baseline: Baseline) -> dict[str, object]:
    seconds = {step: samples.seconds for step, samples in baseline.steps.items()}
    return {**puzzle._asdict(), "seconds": seconds, "fingerprints": baseline.fingerprints}


def _from_json(day: dict[str, Any]) -> tuple[Puzzle, Baseline]:
    steps = {Step(step): Samples(list(map(float, times))) for step, times in day["seconds"].items() if times}
    return Puzzle(day["year"], day["day"]), Baseline(steps, {"input": ""} | day["fingerprints"])
