"""`aoc`, `sleigh` and `python -m sleigh`."""

import gc


def main() -> None:
    # Imports make no garbage, and looking for some, now and again at exit, is a seventh of a short run.
    gc.disable()
    from sleigh import cli

    gc.freeze()
    gc.enable()
    cli.main()


if __name__ == "__main__":
    main()
