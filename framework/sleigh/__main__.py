"""`aoc`, `sleigh` and `python -m sleigh`."""

import gc
import sys


def main() -> None:
    # Imports make no garbage, and looking for some is a seventh of a short run. `cli` turns this on again.
    gc.disable()
    from sleigh import cli

    cli.main()


if __name__ == "__main__":
    if not sys.flags.safe_path:  # A user's `random.py` in the working folder must not stand in for Python's.
        del sys.path[0]
    main()
