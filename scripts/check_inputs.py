"""Check the bundled days on real inputs, which may not be published and so live outside the repository.

python scripts/check_inputs.py FOLDER...    where each holds YEAR/DD.txt, and YEAR/DD.json with the answers
"""

import json
import subprocess
import sys
from pathlib import Path


def check(folder: Path) -> list[bool]:
    command = [sys.executable, "-m", "sleigh", "run", "--all", "--plugin", "reference", "--no-examples"]
    command += ["--json", "--input", f"{folder}/{{year}}/{{day:02}}.txt"]
    verdicts = []
    for row in json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)["results"]:
        answers = json.loads((folder / f"{row['year']}/{row['day']:02}.json").read_text())
        if expected := answers.get(f"part{row['part']}"):
            verdicts.append(row["answer"] == expected)
            if not verdicts[-1]:
                print(
                    f"{folder}: {row['year']} day {row['day']} part {row['part']}:", row["error"] or "wrong"
                )
    return verdicts


if __name__ == "__main__":
    verdicts = [verdict for folder in sys.argv[1:] for verdict in check(Path(folder))]
    print(f"inputs: {sum(verdicts)} passed, {verdicts.count(False)} failed")
    sys.exit(not verdicts or not all(verdicts))
