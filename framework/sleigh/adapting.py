"""For adapters, which make a day of something else. They run in a worker, under Python 3.9 or newer."""

from sleigh.system import PROGRAM_SUFFIX, cause_of_death, runnable, split_command, try_to_lock
from sleigh.worker.confinement import ANY_BUT_EXAMPLES, ANY_FILE, is_data, is_example
from sleigh.worker.file_use import ignore_folder, note_read
from sleigh.worker.fingerprints import fingerprint, is_installed
from sleigh.worker.letters import read_letters
from sleigh.worker.refusal import Refusal
from sleigh.worker.solved import Solved
from sleigh.worker.sources import files_under, is_another_day, is_inert
from sleigh.worker.surroundings import OutsideDay, program_environment, surroundings

__all__ = [
    "ANY_BUT_EXAMPLES",
    "ANY_FILE",
    "PROGRAM_SUFFIX",
    "OutsideDay",
    "Refusal",
    "Solved",
    "cause_of_death",
    "files_under",
    "fingerprint",
    "ignore_folder",
    "is_another_day",
    "is_data",
    "is_example",
    "is_inert",
    "is_installed",
    "note_read",
    "program_environment",
    "read_letters",
    "runnable",
    "split_command",
    "surroundings",
    "try_to_lock",
]
