"""The session token. Errors name its source and never its value."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from sleigh.core.digests import digest
from sleigh.core.errors import SleighError
from sleigh.core.folders import config_folder
from sleigh.core.storage import write_atomically
from sleigh.core.text import read_text

VARIABLE = "AOC_SESSION"
HOW_TO_LOG_IN = f"Run `aoc login` (or set {VARIABLE}) with the `session` cookie from your browser."

_PASTED = re.compile(r"""[\s"'\ufeff]*(?:session\s*=[\s"']*)?([0-9a-f]+)[\s"';]*""", re.IGNORECASE)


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
    def fingerprint(self) -> str:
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
