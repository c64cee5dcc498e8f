"""For plugins: reading files as people save them, and writing files so that none is ever left half made."""

from sleigh.core.digests import digest
from sleigh.core.folders import cache_folder, config_folder
from sleigh.core.readme import ReadmeSection
from sleigh.core.settings_file import add_settings
from sleigh.core.storage import create, locked, relative_path, write_atomically
from sleigh.core.text import (
    clean,
    decode,
    parse_toml,
    read_text,
    rewrite_text,
)
from sleigh.example_files.reading import read_examples
from sleigh.worker.linking import HOME_FILE

__all__ = [
    "HOME_FILE",
    "ReadmeSection",
    "add_settings",
    "cache_folder",
    "clean",
    "config_folder",
    "create",
    "decode",
    "digest",
    "locked",
    "parse_toml",
    "read_examples",
    "read_text",
    "relative_path",
    "rewrite_text",
    "write_atomically",
]
