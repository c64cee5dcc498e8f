"""Long output in a terminal: the user's pager, and coloured code. It is slow to import."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import nullcontext, suppress

from rich.console import Console
from rich.pager import Pager
from rich.syntax import Syntax
from rich.text import Text

from sleigh.terminal.keyboard import has_keyboard
from sleigh.terminal.lines import harmless

_CONTINUED = "  ↪ "


def print_paged(console: Console, lines: Sequence[Text], *, may_page: bool = True) -> None:
    is_paged = may_page and len(lines) >= console.height
    with console.pager(_UsersPager(), styles=True) if is_paged else nullcontext():
        for line in lines:
            console.print(line, soft_wrap=True)


def print_python(code: str) -> None:
    """A long line wraps between words. Its continuation is indented, and marked as it is not valid code."""
    console, lines = Console(highlight=False), []
    for line in Syntax("", "python", theme="ansi_dark").highlight(harmless(code)).split():
        indent = len(line.plain) - len(line.plain.lstrip())
        room = console.width - indent - (len(_CONTINUED) if len(line) > console.width else 0)
        for number, piece in enumerate(line[indent:].wrap(console, room)):
            piece.rstrip()
            lines.append(Text.assemble(" " * indent, (_CONTINUED if number else "", "dim"), piece))
    print_paged(console, lines)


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
                with suppress(KeyboardInterrupt):  # The pager still has the terminal, and handles Ctrl-C.
                    pager.wait()
