"""`python call.py FILE EXPRESSION` prints what a script's function returns, where the script itself does not.

The expression may use the script's names, and `path`, `text` and `lines` for the input.
"""

import os
import runpy
import sys

if __name__ == "__main__":
    _, file, expression = sys.argv
    sys.argv, sys.path[0] = [file], os.path.dirname(file)
    script = runpy.run_path(file, run_name="adopted")
    given: dict[str, object] = {"path": os.environ["SLEIGH_INPUT"]}
    if (
        "(text" in expression or "(lines" in expression
    ):  # Reading it otherwise would pass for the script's doing.
        with open(os.environ["SLEIGH_INPUT"], encoding="utf-8") as stream:
            text = stream.read()
        given.update(text=text, lines=text.splitlines())
    answer = eval(expression, script, given)
    if answer is not None:
        print("Returned:", answer)
