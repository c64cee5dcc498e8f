"""Check the bundled days on real inputs, which may not be published and so live outside the repository.

python scripts/check_inputs.py [--only YEAR [DAY]] [--variants] FOLDER...

Each folder holds YEAR/DD.txt, and YEAR/DD.json with the answers. Every input must be solved and be fair.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import sleigh
from sleigh.adapting import is_fair


def problems(app: sleigh.App, days: list[sleigh.Day], folder: Path) -> Iterator[str | None]:
    """Yield what is wrong with each part and with each input, or None where nothing is."""
    files = sleigh.InputFiles(f"{folder}/{{year}}/{{day:02}}.txt")
    reports = app.run_all(days, sleigh.Plan(examples=False, files=files, input_limit=600))
    with app.runner() as runner:
        for report in reports:
            day, text = report.day, files.read(report.day.puzzle)
            answers = json.loads(Path(files.name(day.puzzle)).with_suffix(".json").read_text())
            for part in (part for part in sleigh.PARTS if answers.get(f"part{part}")):
                failure = next((r.outcome.failure for r in report.results if r.part == part), None)
                is_right = report.answers.get(part) == answers[f"part{part}"]
                yield None if is_right else f"{day.puzzle} part {part} of {day.author}: {failure or 'wrong'}"
            with runner.load(day) as loaded:
                if loaded.has("fair_input") and not all(
                    loaded.call(is_fair, text, loaded.params_for("fair_input", {"part": p}))
                    for p in report.answers
                ):
                    yield f"{day.puzzle}: fair_input refuses a real input"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument(
        "--only", nargs="+", default=[], metavar="N", help="a year, and perhaps a day or range"
    )
    parser.add_argument("--variants", action="store_true", help="check the plain variants too")
    arguments = parser.parse_args()
    app = sleigh.open()
    wanted = app.choose(*arguments.only).puzzles
    days = [
        day for day in app.days() if day.plugin == sleigh.REFERENCE and (day.puzzle in wanted or not wanted)
    ]
    days = [day for day in days if arguments.variants or not day.variant]
    verdicts = [(folder, each) for folder in arguments.folders for each in problems(app, days, folder)]
    failures = [f"{folder}: {problem}" for folder, problem in verdicts if problem]
    print(*failures, f"inputs: {len(verdicts) - len(failures)} passed, {len(failures)} failed", sep="\n")
    sys.exit(bool(failures) or not verdicts)


if __name__ == "__main__":
    main()
