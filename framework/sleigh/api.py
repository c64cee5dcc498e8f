"""Everything that `sleigh` offers. The built-in features use no more than this and the public modules."""

from sleigh.app import App
from sleigh.core.calendar import Puzzle
from sleigh.core.days import PARTS, REFERENCE, WORKSPACE, Code, Day, Example, days_in
from sleigh.core.errors import ExitCode, Failed, SiteError, SleighError, Unavailable
from sleigh.core.plugins import Command
from sleigh.core.results import (
    Failure,
    Objection,
    Outcome,
    Progress,
    Report,
    Result,
    Status,
    Step,
    Submission,
)
from sleigh.core.selection import Selection
from sleigh.core.workspace import Workspace
from sleigh.gate.holds import HeldBack, Remedy
from sleigh.gate.receipts import Receipt
from sleigh.hooks import hookimpl
from sleigh.interactive import check, examples, hint, main, open, read, submit
from sleigh.runner.checks import Listener, Plan
from sleigh.runner.connection import StepFailed, Streams
from sleigh.runner.input_files import InputFiles
from sleigh.runner.isolation import Cancelled
from sleigh.runner.loaded_day import LoadedDay
from sleigh.runner.runner import Runner
from sleigh.site.ledger import Verdict
from sleigh.site.pages import PuzzlePage
from sleigh.site.site import Site
from sleigh.site.tokens import Token
from sleigh.worker.at_hand import input
from sleigh.worker.solved import Solved

__all__ = [
    "PARTS",
    "REFERENCE",
    "WORKSPACE",
    "App",
    "Cancelled",
    "Code",
    "Command",
    "Day",
    "Example",
    "ExitCode",
    "Failed",
    "Failure",
    "HeldBack",
    "InputFiles",
    "Listener",
    "LoadedDay",
    "Objection",
    "Outcome",
    "Plan",
    "Progress",
    "Puzzle",
    "PuzzlePage",
    "Receipt",
    "Remedy",
    "Report",
    "Result",
    "Runner",
    "Selection",
    "Site",
    "SiteError",
    "SleighError",
    "Solved",
    "Status",
    "Step",
    "StepFailed",
    "Streams",
    "Submission",
    "Token",
    "Unavailable",
    "Verdict",
    "Workspace",
    "check",
    "days_in",
    "examples",
    "hint",
    "hookimpl",
    "input",
    "main",
    "open",
    "read",
    "submit",
]
