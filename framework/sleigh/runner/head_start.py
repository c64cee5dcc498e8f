"""Starting a worker with the program, so that it comes up while the command line is being read."""

from contextlib import suppress

from sleigh.core.errors import SleighError
from sleigh.core.host import Host
from sleigh.runner.connection import Connection, Streams
from sleigh.worker.linking import own_interpreter


class HeadStart:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._waiting: dict[tuple[str, Streams], Connection] = {}

    def start(self) -> None:
        with suppress(SleighError):  # The run reports it.
            python = (self._host.workspace and self._host.workspace.python) or own_interpreter()
            self._waiting[python, Streams()] = Connection(python, Streams())

    def connect(self, python: str, streams: Streams) -> Connection:
        """Return the waiting worker if it is of the right kind, else a new one."""
        waiting = self._waiting.pop((python, streams), None)
        return waiting or Connection(python, streams)

    def close(self) -> None:
        while self._waiting:
            self._waiting.popitem()[1].kill(has_run_a_day=False)
