"""For code that runs in a worker, such as an adapter. It needs Python 3.9 or newer, and no library."""

from sleigh.system import (
    PROGRAM_SUFFIX,
    cause_of_death,
    link,
    open_terminal,
    runnable,
    split_command,
    try_to_lock,
)
from sleigh.worker.fairness import is_fair, random_input
from sleigh.worker.file_use import Wrapper, ignore_folder, note_read
from sleigh.worker.fingerprints import fingerprint, is_installed
from sleigh.worker.importing import mount_like_parent
from sleigh.worker.letters import point_of, read_letters
from sleigh.worker.lookout import interrupt
from sleigh.worker.refusal import Refusal
from sleigh.worker.solved import Solved
from sleigh.worker.sources import files_under, is_another_day, is_inert
from sleigh.worker.surroundings import surroundings

__all__ = [
    "PROGRAM_SUFFIX",
    "Refusal",
    "Solved",
    "Wrapper",
    "cause_of_death",
    "files_under",
    "fingerprint",
    "ignore_folder",
    "interrupt",
    "is_another_day",
    "is_fair",
    "is_inert",
    "is_installed",
    "link",
    "mount_like_parent",
    "note_read",
    "open_terminal",
    "point_of",
    "random_input",
    "read_letters",
    "runnable",
    "split_command",
    "surroundings",
    "try_to_lock",
]
