"""Inputs and accepted answers from the site, by way of the cache."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sleigh.core.app import App
from sleigh.core.calendar import Puzzle
from sleigh.core.hooks import hookimpl

if TYPE_CHECKING:
    from sleigh.site.gateway import Site


def _site(app: App) -> Site:
    from sleigh.site.gateway import Site

    return app.service(Site)


@hookimpl(trylast=True)
def sleigh_input(app: App, puzzle: Puzzle) -> bytes:
    return _site(app).input(puzzle)


@hookimpl
def sleigh_answers(app: App, puzzle: Puzzle) -> dict[int, str]:
    return _site(app).answers(puzzle)
