"""The session token, and the account that it belongs to. An error names a token's source, never its value.

An account is called `user-ID`, or by the token's hash until the ID is known.
"""

import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from sleigh.core.errors import SleighError
from sleigh.core.state import config_folder
from sleigh.core.storage import digest, locked, read_text, write_atomically
from sleigh.site.cache import SiteFolders

_VARIABLE = "AOC_SESSION"
ANONYMOUS = "anonymous"
HOW_TO_LOG_IN = f"Run `aoc login` (or set {_VARIABLE}) with the `session` cookie from your browser."

_PASTED = re.compile(r"""[\s"'\ufeff]*(?:session\s*=[\s"']*)?([0-9a-f]+)[\s"';]*""", re.IGNORECASE)
_ACCOUNT_NAME = re.compile(r"user-[0-9]+|token-[0-9a-f]+")


@dataclass(frozen=True)
class Token:
    """A session token: its `secret`, and the `source` that error messages name instead of the secret."""

    secret: str = field(repr=False)
    source: str

    @classmethod
    def from_paste(cls, text: str, source: str) -> "Token":
        """Make a token of what the user has pasted, ignoring quotes, spaces and `session=`."""
        if not (found := _PASTED.fullmatch(text)):
            raise SleighError(f"The token from {source} is not one hexadecimal word. {HOW_TO_LOG_IN}")
        return cls(found[1], source)

    @property
    def short_hash(self) -> str:
        return "token-" + digest(self.secret.encode())


def find_token() -> Token | None:
    if pasted := os.environ.get(_VARIABLE, "").strip():
        return Token.from_paste(pasted, _VARIABLE)
    if os.path.isfile(file := _token_file()) and (pasted := read_text(file).strip()):
        return Token.from_paste(pasted, str(file))
    return None


def store_token(token: Token) -> Path:
    write_atomically(_token_file(), f"{token.secret}\n".encode(), mode=0o600)
    return _token_file()


def _token_file() -> Path:
    return config_folder() / "token"


class Accounts:
    def __init__(self, folders: SiteFolders) -> None:
        self._folders = folders
        self._last_used = folders.cache / "last-account"

    def token_record(self, short_hash: str) -> Path:
        return self._folders.state / "tokens" / short_hash

    def resolve(self, token: Token | None) -> str:
        """Return a token's account as far as is known without a request, or with no token the last used."""
        self._merge_token_folders()
        name = token.short_hash if token else _read_name(self._last_used)
        if name is None:
            return ANONYMOUS
        return _read_name(self.token_record(name)) or name

    def record_use(self, account: str) -> None:
        """Call this only after a success, so that a mistyped token does not become the last account."""
        if account != ANONYMOUS and _read_name(self._last_used) != account:
            with suppress(SleighError):  # A read-only cache still serves.
                write_atomically(self._last_used, account.encode())

    def record_owner(self, token: Token, settings_page: str) -> str | None:
        """Record and return the token's account, if the settings page shows it."""
        if not (proof := re.search(r"ownerproof-([0-9]{1,20})-", settings_page)):
            return None
        write_atomically(self.token_record(token.short_hash), f"user-{proof[1]}".encode())
        return f"user-{proof[1]}"

    def _merge_token_folders(self) -> None:
        """Move what was stored under a token's hash to its account's folder, once the account is known."""
        for root in (self._folders.cache, self._folders.state):
            for folder in list(root.glob("token-*")):
                if account := _read_name(self.token_record(folder.name)):
                    with locked(root / account):
                        _merge(folder, root / account)


def _read_name(path: Path) -> str | None:
    with suppress(OSError, ValueError):
        if _ACCOUNT_NAME.fullmatch(name := path.read_text("ascii")):
            return name
    return None


def _merge(source: Path, target: Path) -> None:
    """Keep the target's file if both have one. No guess is lost, since each has a unique file name."""
    for file in list(source.rglob("*")):
        destination = target / file.relative_to(source)
        if file.is_file() and not destination.exists():
            destination.parent.mkdir(parents=True, exist_ok=True)
            file.replace(destination)
    shutil.rmtree(source, ignore_errors=True)
