"""Loading plugins, one at a time, so that a broken one is reported and the rest work."""

import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial, wraps
from importlib.metadata import EntryPoint, distributions
from types import ModuleType
from typing import Any, NamedTuple, get_args, get_origin

import pluggy

from sleigh.core.errors import SleighError


class Command(NamedTuple):
    """A command that a plugin adds to `aoc` with the `sleigh_commands` hook."""

    name: str
    function: Callable[..., object] | str
    """A typer command, or `"module:function"` to import it late. `context.obj` is the app."""
    group: str = "From plugins"
    """The title of the command's panel in `--help`."""
    runs_days: bool = False
    """Whether to start a worker early. That worker shares the terminal."""
    order: int = 100
    """`--help` lists the commands by this number."""


@dataclass
class Plugin:
    name: str
    origin: str
    module: object = None
    problem: str | None = None

    @property
    def is_built_in(self) -> bool:
        return self.origin.startswith("sleigh.")


class Plugins:
    """This is `app.plugins`."""

    def __init__(self, hooks: ModuleType, warn: Callable[[str], None], disabled: list[str]) -> None:
        self._hooks, self._warn, self._disabled = hooks, warn, disabled
        self._manager = pluggy.PluginManager("sleigh")
        self._manager.add_hookspecs(hooks)
        self._this_thread = threading.local()
        self._installed_entries = self._entries_in(sys.path)
        # pluggy calls the last plugin first, so Sleigh's own are registered first, to be called last.
        entries = sorted(self.entry_points("sleigh"), key=lambda entry: not entry.value.startswith("sleigh."))
        self.all = [self._load(entry) for entry in entries]
        """Every plugin. Each has a `name`, `origin`, `module`, `is_built_in`, and a `problem` if broken."""
        self.installed = [plugin for plugin in self.all if plugin.module and not plugin.is_built_in]
        """The plugins that have loaded and are not built in."""

    def call(self, hook: str, **arguments: object) -> Any:
        """Call a hook by its name, with every one of its arguments."""
        call = partial(getattr(self._manager.hook, hook), **arguments)
        relay = getattr(self._this_thread, "relay", None)
        return relay(call) if relay else call()

    @contextmanager
    def relayed(self, relay: Callable[[Callable[[], Any]], Any]) -> Iterator[None]:
        # `relay` passes this thread's hook calls to another thread.
        self._this_thread.relay = relay
        try:
            yield
        finally:
            del self._this_thread.relay

    def entry_points(self, group: str, folders: Sequence[str] = ()) -> list[EntryPoint]:
        """Return a group's entry points that are not disabled, from `folders` or else from `sys.path`."""
        entries = self._entries_in(folders) if folders else self._installed_entries
        return [entry for entry in entries if entry.group == group and entry.name not in self._disabled]

    def hooks_of(self, plugin: Plugin) -> list[str]:
        """Return the names of the hooks that one of `all` implements."""
        callers = self._manager.get_hookcallers(plugin.module) if plugin.module else None
        return sorted(caller.name for caller in callers or [])

    def _entries_in(self, folders: Sequence[str]) -> list[EntryPoint]:
        entries: set[EntryPoint] = set()  # A package may be on the path twice.
        for package in distributions(path=list(folders)):
            try:
                entries.update(package.entry_points)
            except (OSError, TypeError, ValueError) as error:
                self._warn(f"The entry points of the package {package.name} cannot be read: {error}")
        return sorted(entries)

    def _load(self, entry: EntryPoint) -> Plugin:
        plugin = Plugin(entry.name, entry.value)
        try:
            self._register(plugin, entry.load())
        except (Exception, SystemExit) as error:
            self._report_broken(plugin, error)
        return plugin

    def _report_broken(self, plugin: Plugin, error: BaseException) -> None:
        if not plugin.problem:
            plugin.problem = f"{type(error).__name__}: {error}"
            self._warn(f"The plugin {plugin.name} ({plugin.origin}) is broken: {plugin.problem}")

    def _register(self, plugin: Plugin, module: object) -> None:
        unique_name = f"{plugin.name} = {plugin.origin}"  # Two packages may give their plugins one name.
        try:
            self._manager.register(module, unique_name)
            for caller in self._manager.get_hookcallers(module) or []:
                if not caller.has_spec():
                    raise LookupError(f"there is no hook named {caller.name}")
                for each in caller.get_hookimpls():
                    if each.plugin is module and not (each.wrapper or each.hookwrapper or plugin.is_built_in):
                        each.function = self._guarded(plugin, caller.name, each.function)  # type: ignore[misc]
        except Exception:
            self._manager.unregister(name=unique_name)
            raise
        plugin.module = module

    def _guarded(self, plugin: Plugin, hook: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def guarded(*args: object) -> Any:
            try:
                return _type_checked(getattr(self._hooks, hook), function(*args))
            except SleighError:
                raise
            except (Exception, SystemExit) as error:
                self._report_broken(plugin, error)
                return None

        return guarded


def _type_checked(spec: Callable[..., object], value: Any) -> Any:
    """Check a value against its hook's return type. Exhaust a generator, so that its errors surface here."""
    if value is None:
        return None
    allowed = get_args(spec.__annotations__["return"])
    if get_origin(allowed[0]) is Iterable and isinstance(value, str):
        wrong: list[object] = [value]
    elif get_origin(allowed[0]) is Iterable:
        value = list(value)
        wrong = [item for item in value if not isinstance(item, get_args(allowed[0]))]
    else:
        wrong = [] if isinstance(value, tuple(get_origin(each) or each for each in allowed)) else [value]
    if wrong:
        raise TypeError(f"{spec.__name__} gave a value of type {type(wrong[0]).__name__}")
    return value
