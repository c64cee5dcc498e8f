"""`aoc`, `sleigh` and `python -m sleigh`."""

import gc
import sys


def main() -> None:
    # Collecting garbage during imports finds none, and takes a seventh of a short run. `cli` enables it.
    gc.disable()
    from sleigh import cli

    cli.main()


if __name__ == "__main__":
    if not sys.flags.safe_path:  # A user's `random.py` in the working folder must not shadow Python's.
        del sys.path[0]
    main()
