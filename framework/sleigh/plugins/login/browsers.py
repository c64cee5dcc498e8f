"""The session token from a browser's cookies."""

from collections.abc import Iterator
from http.cookiejar import Cookie
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from sleigh import Site, SleighError, Token

_REAL_HOST = "adventofcode.com"


def token_from_browser(site: Site, names: list[str]) -> Token:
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
        raise SleighError(
            f"No browser that could be read is logged in to the site.{detail} "
            "Plain `aoc login` takes a pasted token."
        )
    return Token.from_paste(*found.popitem())


def _readers() -> dict[str, Any]:
    if not find_spec("browser_cookie3"):
        raise SleighError("--browser needs a library. Install it beside Sleigh: pip install browser-cookie3")
    import browser_cookie3  # type: ignore[import-untyped]

    return {reader.__name__: reader for reader in browser_cookie3.all_browsers}


def _session_cookies(read: Any, hosts: list[str]) -> Iterator[Cookie]:
    for host in hosts:
        for cookie in read(domain_name=host):  # This gives every domain that merely holds the name.
            if cookie.name == "session" and cookie.domain.lstrip(".") == host and not cookie.is_expired():
                yield cookie
