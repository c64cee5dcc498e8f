"""For plugins: reading files as editors save them, and writing files so that none is left half written."""

from sleigh.core.state import cache_folder as cache_folder
from sleigh.core.state import config_folder as config_folder
from sleigh.core.storage import ReadmeSection as ReadmeSection
from sleigh.core.storage import add_settings as add_settings
from sleigh.core.storage import clean as clean
from sleigh.core.storage import create as create
from sleigh.core.storage import decode as decode
from sleigh.core.storage import digest as digest
from sleigh.core.storage import locked as locked
from sleigh.core.storage import parse_toml as parse_toml
from sleigh.core.storage import read_text as read_text
from sleigh.core.storage import relative_path as relative_path
from sleigh.core.storage import rewrite_text as rewrite_text
from sleigh.core.storage import write_atomically as write_atomically
from sleigh.example_file import read_examples as read_examples
from sleigh.worker.venv_link import HOME_FILE as HOME_FILE
