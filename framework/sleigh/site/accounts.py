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

VARIABLE = "AOC_SESSION"
HOW_TO_LOG_IN = f"Run `aoc login` (or set {VARIABLE}) with the `session` cookie from your browser."

_PASTED = re.compile(r"""[\s"'\ufeff]*(?:session\s*=[\s"']*)?([0-9a-f]+)[\s"';]*""", re.IGNORECASE)

ANONYMOUS = "anonymous"
_NAME = re.compile(r"user-[0-9]+|token-[0-9a-f]+")


@dataclass(frozen=True)
class Token:
    secret: str = field(repr=False)
    source: str

    @classmethod
    def from_paste(cls, text: str, source: str) -> "Token":
        if not (found := _PASTED.fullmatch(text)):
            raise SleighError(f"The token from {source} is not one hexadecimal word. {HOW_TO_LOG_IN}")
        return cls(found[1], source)

    @property
    def short_hash(self) -> str:
        return "token-" + digest(self.secret.encode())


def find_token() -> Token | None:
    if pasted := os.environ.get(VARIABLE, "").strip():
        return Token.from_paste(pasted, VARIABLE)
    if os.path.isfile(ours := _token_file()) and (pasted := read_text(ours).strip()):
        return Token.from_paste(pasted, str(ours))
    return None


def store_token(token: Token) -> Path:
    write_atomically(_token_file(), f"{token.secret}\n".encode(), mode=0o600)
    return _token_file()


def _token_file() -> Path:
    return config_folder() / "token"


class Accounts:
    def __init__(self, places: SiteFolders) -> None:
        self._places = places
        self._last_used = places.cache / "last-account"

    def record_of(self, short_hash: str) -> Path:
        return self._places.state / "tokens" / short_hash

    def of(self, token: Token | None) -> str:
        """Return the account as far as it is known, without a request. With no token, the one used last."""
        self._join_known_tokens()
        name = token.short_hash if token else _read_name(self._last_used)
        if name is None:
            return ANONYMOUS
        return _read_name(self.record_of(name)) or name

    def note_use(self, account: str) -> None:
        """Call this only once the account has served, so that a mistyped token does not displace it."""
        if account != ANONYMOUS and _read_name(self._last_used) != account:
            with suppress(SleighError):  # A read-only cache still serves.
                write_atomically(self._last_used, account.encode())

    def learn(self, token: Token, settings_page: str) -> str | None:
        """Note whose token this is, if the account's settings page tells."""
        if not (proof := re.search(r"ownerproof-([0-9]{1,20})-", settings_page)):
            return None
        write_atomically(self.record_of(token.short_hash), f"user-{proof[1]}".encode())
        return f"user-{proof[1]}"

    def _join_known_tokens(self) -> None:
        for root in (self._places.cache, self._places.state):
            for folder in list(root.glob("token-*")):
                if account := _read_name(self.record_of(folder.name)):
                    with locked(root / account):
                        _merge(folder, root / account)


def _read_name(path: Path) -> str | None:
    with suppress(OSError, ValueError):
        if _NAME.fullmatch(name := path.read_text("ascii")):
            return name
    return None


def _merge(source: Path, target: Path) -> None:
    """Files of one name hold the same thing: each guess, for one, has a name of its own."""
    for file in list(source.rglob("*")):
        new_home = target / file.relative_to(source)
        if file.is_file() and not new_home.exists():
            new_home.parent.mkdir(parents=True, exist_ok=True)
            file.replace(new_home)
    shutil.rmtree(source, ignore_errors=True)
