"""`aoc`, `sleigh` and `python -m sleigh`."""

import gc


def main() -> None:
    # Imports make no garbage, and looking for some is a seventh of a short run. `cli` turns this on again.
    gc.disable()
    from sleigh import cli

    cli.main()


if __name__ == "__main__":
    main()
