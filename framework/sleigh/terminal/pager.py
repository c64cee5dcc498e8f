"""Paging long output. rich's default is pydoc's pager, which garbles text on Windows and overwrites LESS."""

import os
import shutil
import subprocess
import sys
from contextlib import AbstractContextManager, suppress

from rich.console import Console
from rich.pager import Pager

from sleigh.terminal.keyboard import has_keyboard


def paged(console: Console) -> AbstractContextManager[object]:
    """Send what the console prints inside this to the user's pager or to `less`, if there is either."""
    return console.pager(_UsersPager(), styles=True)


class _UsersPager(Pager):
    def show(self, content: str) -> None:
        command = os.environ.get("PAGER") or (shutil.which("less") and "less")
        if not (command and has_keyboard()):
            sys.stdout.write(content)
            return
        # Without these options, `less` spells out the colours and clears the screen when it ends.
        environment = {"LESSCHARSET": "utf-8", **os.environ, "LESS": f"{os.environ.get('LESS', '')} -RX"}
        with subprocess.Popen(command, shell=True, stdin=subprocess.PIPE, env=environment) as pager:
            with suppress(KeyboardInterrupt):
                pager.communicate(content.encode())
            while pager.returncode is None:
                with suppress(KeyboardInterrupt):  # Ctrl-C is the pager's, which still has the terminal.
                    pager.wait()
