"""Loading plugins, one at a time, so that a broken one is reported and the rest work."""

import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import wraps
from importlib import import_module, metadata
from typing import Any

import pluggy

from sleigh.core import hooks
from sleigh.core.days import Day, Example
from sleigh.core.errors import SleighError

IMPORT_SECONDS = 3
_ITEM_TYPES = {
    "sleigh_days": Day,
    "sleigh_examples": Example,
    "sleigh_page_examples": Example,
    "sleigh_commands": hooks.Command,
}
_VALUE_TYPES: dict[str, Any] = {"sleigh_input": bytes | str, "sleigh_answers": Mapping}


@dataclass
class Plugin:
    name: str
    origin: str
    module: object = None
    problem: str | None = None


class Plugins:
    def __init__(self, warn: Callable[[str], None], disabled: list[str]) -> None:
        self.all: list[Plugin] = []
        self.installed: list[Plugin] = []
        self._warn = warn
        self._disabled = disabled
        self._entry_points = metadata.entry_points()
        self._manager = pluggy.PluginManager("sleigh")
        self._manager.add_hookspecs(hooks)
        self.hook = self._manager.hook

    def add_built_in(self, name: str, module: str) -> None:
        plugin = Plugin(name, "built in", import_module(module))
        self._manager.register(plugin.module, name)
        self.all.append(plugin)

    def entry_points(self, group: str) -> list[metadata.EntryPoint]:
        enabled = (
            entry for entry in self._entry_points.select(group=group) if entry.name not in self._disabled
        )
        return sorted(enabled, key=lambda entry: entry.name)

    def add_installed(self) -> None:
        for entry in self.entry_points("sleigh"):
            plugin = Plugin(entry.name, entry.value)
            try:
                self._register(plugin, _load_or_give_up(entry))
                self.installed.append(plugin)
            except (Exception, SystemExit) as error:
                self.report_broken(plugin, error)
            self.all.append(plugin)

    def hooks_of(self, plugin: Plugin) -> list[str]:
        callers = self._manager.get_hookcallers(plugin.module) if plugin.module else None
        return sorted(caller.name for caller in callers or [])

    def report_broken(self, plugin: Plugin, error: BaseException) -> None:
        if not plugin.problem:
            plugin.problem = f"{type(error).__name__}: {error}"
            self._warn(f"The plugin {plugin.name} ({plugin.origin}) is broken: {plugin.problem}")

    def _register(self, plugin: Plugin, module: object) -> None:
        # Two packages may share a name; their days are told apart later, when they tie.
        try:
            self._manager.register(module, f"{plugin.name} = {plugin.origin}")
            for caller in self._manager.get_hookcallers(module) or []:
                if not caller.has_spec():
                    raise LookupError(f"there is no hook named {caller.name}")
                for each in caller.get_hookimpls():
                    if each.plugin is module and not (each.wrapper or each.hookwrapper):
                        each.function = self._guarded(plugin, caller.name, each.function)  # type: ignore[misc]
        except Exception:
            self._manager.unregister(name=f"{plugin.name} = {plugin.origin}")
            raise
        plugin.module = module

    def _guarded(self, plugin: Plugin, hook: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def guarded(*args: object) -> Any:
            try:
                return _checked(hook, function(*args))
            except SleighError:
                raise
            except (Exception, SystemExit) as error:
                self.report_broken(plugin, error)
                return None

        return guarded


def _checked(hook: str, value: Any) -> Any:
    """A generator is run to its end, so that what it raises counts against its plugin too."""
    if value is None:
        return None
    if hook in _ITEM_TYPES:
        value = list(value)
        wrong = [item for item in value if not isinstance(item, _ITEM_TYPES[hook])]
    else:
        wrong = [] if isinstance(value, _VALUE_TYPES.get(hook, object)) else [value]
    if wrong:
        raise TypeError(f"{hook} gave a value of type {type(wrong[0]).__name__}")
    return value


def _load_or_give_up(entry: metadata.EntryPoint) -> object:
    outcome: list[Any] = []

    def load() -> None:
        try:
            outcome.append(entry.load())
        except (Exception, SystemExit) as error:
            outcome.append(error)

    # A thread can be abandoned on every platform; what it prints must stay out of `--json`.
    loader = threading.Thread(target=load, daemon=True)
    with redirect_stdout(sys.stderr):
        loader.start()
        loader.join(IMPORT_SECONDS)
    if not outcome:
        raise TimeoutError(f"it was still importing after {IMPORT_SECONDS} s")
    if isinstance(outcome[0], BaseException):
        raise outcome[0]
    return outcome[0]
