"""Loading plugins, one at a time, so that a broken one is reported and the rest work."""

import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial, wraps
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple, get_args, get_origin

import pluggy

from sleigh import system
from sleigh.core.entry_points import EntryPoint, entry_points
from sleigh.core.errors import SleighError

IMPORT_SECONDS = 3


class Command(NamedTuple):
    name: str
    function: Callable[..., object] | str
    """A typer command, or `"module:function"` to import it late. `context.obj` is the app."""
    group: str = "From plugins"
    runs_days: bool = False
    """Whether to start a worker at once, one that shares the terminal."""


class SlowImport(BaseException):
    """This is no `Exception`, so that a plugin's own handlers do not swallow it."""


@dataclass
class Plugin:
    name: str
    origin: str
    module: object = None
    problem: str | None = None
    is_built_in: bool = False


class Plugins:
    def __init__(self, hooks: ModuleType, warn: Callable[[str], None], disabled: list[str]) -> None:
        self.all: list[Plugin] = []
        self.installed: list[Plugin] = []
        self._hooks, self._warn = hooks, warn
        self._disabled, self._beside_us = disabled, entry_points(sys.path)
        self._manager = pluggy.PluginManager("sleigh")
        self._manager.add_hookspecs(hooks)
        self._this_thread = threading.local()

    def call(self, hook: str, **arguments: object) -> Any:
        call = partial(getattr(self._manager.hook, hook), **arguments)
        relay = getattr(self._this_thread, "relay", None)
        return relay(call) if relay else call()

    @contextmanager
    def relayed(self, relay: Callable[[Callable[[], Any]], Any]) -> Iterator[None]:
        """Hand this thread's hook calls to `relay`, which has another thread make them."""
        self._this_thread.relay = relay
        try:
            yield
        finally:
            del self._this_thread.relay

    def add_built_in(self, module: str) -> None:
        plugin = Plugin(module.rpartition(".")[2], module, import_module(module), is_built_in=True)
        self._manager.register(plugin.module, module)
        self.all.append(plugin)

    def entry_points(self, group: str, folders: Sequence[str] = ()) -> list[EntryPoint]:
        """Return those of the packages in these folders, or else of the ones that lie beside Sleigh."""
        entries = entry_points(folders) if folders else self._beside_us
        return [entry for entry in entries if entry.group == group and entry.name not in self._disabled]

    def add_installed(self) -> None:
        for entry in self.entry_points("sleigh"):
            plugin = Plugin(entry.name, entry.value)
            try:
                with _time_limit(IMPORT_SECONDS):
                    module = entry.load()
                self._register(plugin, module)
                self.installed.append(plugin)
            except (Exception, SystemExit, SlowImport) as error:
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
                return _checked(getattr(self._hooks, hook), function(*args))
            except SleighError:
                raise
            except (Exception, SystemExit) as error:
                self.report_broken(plugin, error)
                return None

        return guarded


def _checked(spec: Callable[..., object], value: Any) -> Any:
    """Hold a value to its hook's type. A generator is run to its end, so that what it raises counts too."""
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


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """Only the main thread can be interrupted."""

    def give_up() -> None:
        raise SlowImport(f"it was still importing after {seconds} s")

    is_main = threading.current_thread() is threading.main_thread()
    cancel = system.set_alarm(seconds, give_up) if is_main else lambda: None
    try:
        yield
    finally:
        cancel()
