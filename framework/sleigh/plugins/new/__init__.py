"""Making new days, and keeping one that is still unwritten from outranking a written one."""

from collections import defaultdict
from collections.abc import Generator, Iterable
from dataclasses import replace
from itertools import chain

from sleigh import App, Command, Day, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("new", "sleigh.plugins.new.command:new", "A December morning", order=11)]


@hookimpl
def sleigh_settings() -> list[str]:
    return ["template", "language"]


@hookimpl(wrapper=True)
def sleigh_days(app: App) -> Generator[None, list[Iterable[Day]], list[Iterable[Day]]]:
    days = list(chain.from_iterable((yield)))
    own = defaultdict(list)
    for day in days:
        if day.in_workspace and not day.obstacle:
            own[day.puzzle].append(day)
    rivals = [each for each in own.values() if len(each) > 1]
    if not (rivals and app.workspace):
        return [days]
    from sleigh.plugins.new.templates import unwritten_among

    unwritten = {day.path for each in rivals for day in unwritten_among(app, app.workspace, each)}
    return [[replace(day, is_unwritten=day.path in unwritten) for day in days]]
