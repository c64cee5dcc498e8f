"""The screen of `watch`: cleared for each run, and with each part's rows together."""

import shutil
import sys
import time

from sleigh import App, Report, Result
from sleigh.plugins.watch.keys import MUTE
from sleigh.terminal import DayView, Styled, is_rich, say


def begin_run(*, on_clear_screen: bool) -> None:
    if on_clear_screen and is_rich(sys.stdout):
        # New lines push the old text into the scrollback. Erasing the screen would lose it in many terminals.
        print("\n" * (shutil.get_terminal_size().lines - 1), end="\x1b[H\x1b[J")
    else:
        say()
    say(Styled(time.strftime("Run at %H:%M:%S", time.localtime(time.time())), "dim"))


class WatchView(DayView):
    """The other part's examples are shown only once `first_part` has finished."""

    def __init__(self, app: App) -> None:
        super().__init__(app, hints=False, mute_key=MUTE)
        self.first_part = 1
        self._waiting: list[Result] = []

    def show(self, result: Result) -> None:
        if result.input == "example" and result.part != self.first_part:
            self._waiting.append(result)
            return
        if result.part != self.first_part:
            self._show_waiting()
        super().show(result)
        if result.input != "example":
            self._show_waiting()

    def end(self, report: Report) -> None:
        self._show_waiting()
        super().end(report)

    def _show_waiting(self) -> None:
        while self._waiting:
            super().show(self._waiting.pop(0))
