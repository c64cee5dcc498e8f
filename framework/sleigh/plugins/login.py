"""`aoc login`: a token from a prompt, from standard input or from a browser's cookies."""

import getpass
import os
import sys
import time
from collections.abc import Iterator
from functools import partial
from http.cookiejar import Cookie
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer

from sleigh import Site, SleighError, Token, options
from sleigh.files import decode
from sleigh.terminal import has_keyboard, say, warn

_VARIABLE = "AOC_SESSION"
_MOST_BYTES = 2**16

_REAL_HOST = "adventofcode.com"
# browser_cookie3 does not look in these folders.
_OTHER_FIREFOX_FOLDERS = (
    ".config/mozilla/firefox",
    ".var/app/org.mozilla.firefox/*/firefox",
    ".var/app/org.mozilla.firefox/config/mozilla/firefox",
)


def login(
    context: typer.Context,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[BROWSER]", help="The one to look in, such as firefox.")
    ] = None,
    browser: Annotated[bool, typer.Option("--browser", help="Take it from a browser's cookies.")] = False,
) -> None:
    """Check your session token and store it.

    It is read from a hidden prompt, or from standard input.
    """
    if names and not browser:
        raise SleighError("A token on the command line stays in your shell's history. Run `aoc login` alone.")
    site = options.app_of(context).site
    token = _token_from_browser(site, [name.lower() for name in names or []]) if browser else _ask_for_token()
    account, file = site.log_in(token)
    who, source = f" as {account}" if account else "", f", from {token.source}" if browser else ""
    say(f"Logged in{who}{source}. The token is in {file}.")
    if os.environ.get(_VARIABLE, "").strip() and token.secret not in os.environ[_VARIABLE]:
        warn(f"{_VARIABLE} holds another token, which comes first. Unset it to use this one.")


def _ask_for_token() -> Token:
    if not has_keyboard():
        piped = decode(sys.stdin.buffer.read(_MOST_BYTES), "Standard input")
        return Token.from_paste(piped, "standard input")
    say("In a browser that is logged in to the site, open the developer tools and copy the cookie `session`.")
    return Token.from_paste(getpass.getpass("Token (hidden): "), "the prompt")


def _token_from_browser(site: Site, names: list[str]) -> Token:
    """Look in the browsers that are named, or else in all of them."""
    readers = _readers()
    if not set(names) <= readers.keys():  # The name is not quoted, as it may be a token.
        raise SleighError(f"--browser takes one of these names, or none: {', '.join(sorted(readers))}.")
    hosts = list(dict.fromkeys([urlsplit(site.places.url).hostname or _REAL_HOST, _REAL_HOST]))
    found: dict[str, str] = {}
    problems = []
    for name in names or readers:
        try:
            cookie = next(_session_cookies(readers[name], hosts), None)
        except Exception as error:  # Each browser fails in its own way when it is absent or locked.
            problems.append(f" {error}".rstrip(".") + ".")
        else:
            if cookie and cookie.value:
                found.setdefault(cookie.value, name)
    if len(found) > 1:
        first, *others = found.values()
        raise SleighError(
            f"The tokens in {first} and {' and '.join(others)} differ, and may be for different accounts. "
            f"Name one, as in `aoc login --browser {first}`."
        )
    if not found:
        detail = "".join(problems) if names else " Name a browser to see why it cannot be read."
        if sys.platform == "win32":
            detail += " Chrome and Edge let no other program read their cookies on Windows."
        raise SleighError(
            f"No browser that could be read is logged in to the site.{detail} "
            "Plain `aoc login` takes a pasted token."
        )
    return Token.from_paste(*found.popitem())


def _readers() -> dict[str, list[Any]]:
    if not find_spec("browser_cookie3"):
        raise SleighError("--browser needs a library. Install it beside Sleigh: pip install browser-cookie3")
    import browser_cookie3  # type: ignore[import-untyped]

    readers = {reader.__name__: [reader] for reader in browser_cookie3.all_browsers}
    patterns = (f"{folder}/*/cookies.sqlite" for folder in _OTHER_FIREFOX_FOLDERS)
    stores = (file for pattern in patterns for file in Path.home().glob(pattern))
    readers["firefox"][:0] = [partial(browser_cookie3.firefox, str(file)) for file in stores]
    return readers


def _session_cookies(readers: list[Any], hosts: list[str]) -> Iterator[Cookie]:
    for read, host in product(readers, hosts):
        for cookie in read(domain_name=host):  # This also gives domains that merely contain the name.
            if cookie.name == "session" and cookie.domain.lstrip(".") == host and not _has_expired(cookie):
                yield cookie


def _has_expired(cookie: Cookie) -> bool:
    """Newer versions of Firefox store the expiry in milliseconds."""
    return cookie.is_expired(int(time.time()) * (1000 if (cookie.expires or 0) > 10**11 else 1))
