"""Running a user's script that imports Sleigh."""

import sys
from textwrap import dedent


def python(user, code, **options):
    return user.aoc([sys.executable, "-c", "import sleigh\n" + dedent(code)], **options)
