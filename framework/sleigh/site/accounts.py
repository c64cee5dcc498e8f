"""Telling whose files are whose. An account is `user-ID`, or a token's fingerprint until the ID is known."""

import re
import shutil
from contextlib import suppress
from pathlib import Path

from sleigh.core.errors import SleighError
from sleigh.core.storage import locked, write_atomically
from sleigh.site.places import Places
from sleigh.site.tokens import Token

ANONYMOUS = "anonymous"
_NAME = re.compile(r"user-[0-9]+|token-[0-9a-f]+")


class Accounts:
    def __init__(self, places: Places) -> None:
        self._places = places
        self._last_used = places.cache / "last-account"

    def record_of(self, fingerprint: str) -> Path:
        return self._places.state / "tokens" / fingerprint

    def of(self, token: Token | None) -> str:
        """Return the account as far as it is known, without a request. With no token, the one used last."""
        self._join_known_tokens()
        name = token.fingerprint if token else _read_name(self._last_used)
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
        write_atomically(self.record_of(token.fingerprint), f"user-{proof[1]}".encode())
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
