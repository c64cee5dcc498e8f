"""`aoc show`."""

import sys
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer

from sleigh import App, Day, Failed, Plan, SleighError, StepFailed, Unavailable, options
from sleigh.plugins.show.animation import MOST_FRAMES, Animation, play
from sleigh.terminal import count, is_rich, note, say, short_path, warn


def show(
    context: typer.Context,
    year: options.Year = None,
    day: options.OneDay = None,
    gif: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a GIF instead.")] = None,
    fps: Annotated[int | None, typer.Option(min=1, max=1000, metavar="N", help="Frames a second.")] = None,
    start: Annotated[
        int,
        typer.Option("--start", "--from", min=1, metavar="N", help="Begin at this frame; the first is 1."),
    ] = 1,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="The most frames to take.")] = MOST_FRAMES,
    input_pattern: options.InputPattern = None,
    params: options.Params = None,
    plugin: options.PluginName = None,
    variant: options.Variant = None,
    memory: options.Memory = None,
    python: options.Python = None,
) -> None:
    """Play the grids that the day's frames(data) yields."""
    app = options.app_of(context, year, memory)
    selection = app.choose(year, day, plugin=plugin, variant=variant, python=python)
    solution = selection.day()
    if gif:
        options.require_new_file("--gif", gif)
        if not find_spec("PIL"):
            raise SleighError("--gif needs Pillow. Install it beside Sleigh: pip install pillow")
    try:
        with app.runner() as runner, runner.load(solution, Plan.EXAMPLE_SECONDS, private=False) as loaded:
            if not loaded.has("frames"):
                raise SleighError(
                    f"{short_path(solution.path)} has no frames(data). Add one that yields grids."
                )
            plan = options.plan_of(None, input_pattern, None, params)
            text, day_params = _input_and_params(app, solution, plan)
            _present(Animation(loaded, text, day_params, start, limit), gif, fps)
    except StepFailed as failed:
        raise Failed(failed.failure.details) from None


def _input_and_params(app: App, day: Day, plan: Plan) -> tuple[str, Mapping[str, Any]]:
    try:
        return plan.text(app, day.puzzle), plan.params
    except Unavailable:
        if not (examples := app.examples(day)):
            raise
    largest = max(examples, key=lambda example: len(example.input))
    note(f"There is no input yet, so this is the largest example: {largest.name}.")
    return largest.input, largest.params


def _present(animation: Animation, gif: Path | None, fps: float | None) -> None:
    if not animation.frame(0):
        raise Failed(
            f"frames(data) yielded {count(animation.skipped, 'frame') if animation.skipped else 'nothing'}."
        )
    if gif:
        from sleigh.plugins.show.gif import write_gif

        write_gif(animation, gif, fps or animation.fps)
        say(f"Wrote {count(animation.length, 'frame')} to {gif}.")
    elif is_rich(sys.stdout):
        play(animation, fps or animation.fps)
    else:
        for frame in animation:
            say("\n".join(frame), "\n", verbatim=True)
    if animation.was_cut:
        warn(
            f"It was cut after {count(animation.length, 'frame')}, at the limit. "
            f"--start {animation.skipped + animation.length + 1} goes on from there."
        )
