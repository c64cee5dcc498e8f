"""For commands: lines, tables, progress, keys, and the usual views of results. All text is made harmless."""

from sleigh.core.calendar import clock_time
from sleigh.terminal.day_view import DayView, mark, say_added, say_muted, say_problems
from sleigh.terminal.hints import say_hints
from sleigh.terminal.json_rows import row_of, rows_of, say_json, stdout_diverted
from sleigh.terminal.keyboard import Keyboard, confirm, has_keyboard
from sleigh.terminal.many_days import say_notable, tally_examples
from sleigh.terminal.progress import count_down, progress_bar, status_line
from sleigh.terminal.receipts import SubmissionView, say_puzzle
from sleigh.terminal.stars import day_numbers, marks_row, star, star_legend
from sleigh.terminal.tables import say_table
from sleigh.terminal.text import (
    Piece,
    Styled,
    complain,
    count,
    duration,
    harmless,
    has_colour,
    is_rich,
    note,
    one_line,
    say,
    screen_width,
    short_path,
    symbol,
    warn,
    width,
)

__all__ = [
    "DayView",
    "Keyboard",
    "Piece",
    "Styled",
    "SubmissionView",
    "clock_time",
    "complain",
    "confirm",
    "count",
    "count_down",
    "day_numbers",
    "duration",
    "harmless",
    "has_colour",
    "has_keyboard",
    "is_rich",
    "mark",
    "marks_row",
    "note",
    "one_line",
    "progress_bar",
    "row_of",
    "rows_of",
    "say",
    "say_added",
    "say_hints",
    "say_json",
    "say_muted",
    "say_notable",
    "say_problems",
    "say_puzzle",
    "say_table",
    "screen_width",
    "short_path",
    "star",
    "star_legend",
    "status_line",
    "stdout_diverted",
    "symbol",
    "tally_examples",
    "warn",
    "width",
]
