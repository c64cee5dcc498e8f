"""The HTTP client and its throttle. Import it only when a request is due, since `requests` loads slowly."""

import math
import os
import threading
import time
import zlib
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from dataclasses import dataclass
from importlib import metadata

import requests
import urllib3

from sleigh.core.errors import SiteError, SleighError
from sleigh.core.storage import locked, write_atomically
from sleigh.site.accounts import HOW_TO_LOG_IN, Token
from sleigh.site.cache import SiteFolders

SILENCE_SECONDS = 15
_WHOLE_REPLY_SECONDS = 60
_MOST_BYTES = 16 * 2**20
_SAME_FAILURES_BEFORE_REST = 3
_REST_SECONDS = 60
_PROXY_VARIABLES = ("https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY")
_BUNDLE_VARIABLES = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")

BURST = 5
GAP_SECONDS = 3.0


@dataclass(frozen=True)
class Reply:
    content_type: str
    body: bytes
    text: str
    """The body with the token blanked, fit to be stored and shown."""
    is_known_whole: bool
    """Whether a length, chunks or a checksum vouch for its end."""


class Client:
    def __init__(self, places: SiteFolders, token: Token | None) -> None:
        self._places = places
        self._token = token
        self._failures: list[str] = []
        self._resting_until = 0.0

    def request(
        self,
        path: str,
        *,
        form: Mapping[str, str] | None = None,
        query: Mapping[str, str] | None = None,
        before_sending: Callable[[], None] = lambda: None,
    ) -> Reply:
        """GET, or POST a form, exactly once. Anything but a complete 200 is a SiteError."""
        if time.monotonic() < self._resting_until:
            raise SiteError(
                f"Did not ask for {path}, as the last requests all failed ({self._failures[-1]})."
            )
        headers = {"User-Agent": user_agent(), "Accept-Encoding": "gzip"}
        wait_for_turn(self._places)
        before_sending()
        try:
            status, reply = _in_time(lambda: self._exchange(path, headers, form, query))
        except (OSError, urllib3.exceptions.HTTPError, zlib.error) as error:
            # The error's own text may quote the address, with a view key in it.
            self._note_failure(cause := _cause(error))
            raise SiteError(f"The network failed while asking for {path}: {cause}.") from None
        if status != 200:
            if status != 404:  # That is about one address, and says nothing of the next.
                self._note_failure(f"status {status}")
            raise SiteError(f"The site answered {path} with status {status}. {self._advice(status)}", status)
        self._failures.clear()
        return reply

    def logged_out(self) -> str:
        if not self._token:
            return f"You are not logged in. {HOW_TO_LOG_IN}"
        return f"The token from {self._token.source} was not accepted and may have expired. {HOW_TO_LOG_IN}"

    def _exchange(
        self,
        path: str,
        headers: dict[str, str],
        form: Mapping[str, str] | None,
        query: Mapping[str, str] | None,
    ) -> tuple[int, Reply]:
        if self._token:
            headers["Cookie"] = f"session={self._token.secret}"
        with requests.Session() as session:
            session.trust_env = not self._places.is_stand_in  # Loopback is never behind a proxy.
            response = session.request(
                "POST" if form else "GET",
                self._places.url + path,
                params=query,
                data=form,
                headers=headers,
                auth=lambda request: request,  # With none, requests would send a password from ~/.netrc.
                timeout=SILENCE_SECONDS,
                allow_redirects=False,
                stream=True,
            )
            is_packed = response.headers.get("Content-Encoding", "").lower() == "gzip"
            body = _read_body(response, is_packed) if response.status_code == 200 else b""
        text = body.decode(errors="replace")
        if self._token and len(self._token.secret) >= 16:  # A shorter one is no token, and may be a word.
            text = text.replace(self._token.secret, "(token)")
        is_known_whole = is_packed or "Content-Length" in response.headers or response.raw.chunked
        content_type = response.headers.get("Content-Type", "").lower()
        return response.status_code, Reply(content_type, body, text, is_known_whole)

    def _note_failure(self, cause: str) -> None:
        """Spare the site, and the user's patience, a whole year of the same failure."""
        self._failures.append(cause)
        if self._failures[-_SAME_FAILURES_BEFORE_REST:] == [cause] * _SAME_FAILURES_BEFORE_REST:
            self._resting_until = time.monotonic() + _REST_SECONDS

    def _advice(self, status: int) -> str:
        if status == 404:
            return "It may not be unlocked yet: check your clock."
        if 300 <= status <= 403:
            return self.logged_out()
        if status == 500 and self._token:
            return (
                f"Either it is in trouble, so try again later, or the token from {self._token.source} is bad."
            )
        return "Try again later."


def _in_time(exchange: Callable[[], tuple[int, Reply]]) -> tuple[int, Reply]:
    """A socket's time-out starts again with each byte, so the limit on the whole is kept from outside."""
    outcome: Future[tuple[int, Reply]] = Future()

    def run() -> None:
        try:
            outcome.set_result(exchange())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    deadline = time.monotonic() + _WHOLE_REPLY_SECONDS
    while not wait([outcome], timeout=0.2).done:
        if time.monotonic() > deadline:
            raise OSError(0, f"the reply did not end within {_WHOLE_REPLY_SECONDS} s")
    return outcome.result()


def _read_body(response: requests.Response, is_packed: bool) -> bytes:
    """Unpack it here, since urllib3 does not notice a gzip stream that stops early."""
    body = bytearray()
    while len(body) <= _MOST_BYTES and (chunk := response.raw.read1(2**16, decode_content=False)):
        body += chunk
    unpacker = zlib.decompressobj(wbits=zlib.MAX_WBITS + 16)
    data = unpacker.decompress(body, _MOST_BYTES + 1) if is_packed else bytes(body)
    if max(len(body), len(data)) > _MOST_BYTES:
        raise OSError(0, f"the reply is over {_MOST_BYTES // 2**20} MB")
    if is_packed and (not unpacker.eof or unpacker.unused_data):
        raise OSError(0, "the reply was cut short")
    return data


def user_agent() -> str:
    package = metadata.metadata("sleigh")
    fields = ("Maintainer-email", "Author-email", "Project-URL")
    stated = [value for field in fields for value in package.get_all(field, [])]
    contact = os.environ.get("AOC_CONTACT", "").strip() or next(iter(stated), None)
    if contact and not contact.isprintable():
        raise SleighError("AOC_CONTACT must be a single line, such as an email address or a URL.")
    agent = f"sleigh/{package['Version']} ({contact or 'a command-line Advent of Code framework'})"
    return agent.encode("ascii", "backslashreplace").decode()


def _cause(error: BaseException) -> str:
    """Settings are named and never quoted, since a proxy's address may hold a password."""
    proxy = next((name for name in _PROXY_VARIABLES if os.environ.get(name)), "your system's settings")
    if isinstance(error, requests.exceptions.SSLError):
        return "the secure connection or its certificate was refused"
    if isinstance(error, requests.exceptions.InvalidSchema):
        return f"the proxy in {proxy} is a SOCKS proxy, which needs the package PySocks beside Sleigh"
    if isinstance(error, requests.exceptions.InvalidURL | urllib3.exceptions.LocationValueError):
        return f"the proxy in {proxy} has no valid address"
    if "CA certificate bundle" in str(error):
        bundle = next((name for name in _BUNDLE_VARIABLES if os.environ.get(name)), "certifi")
        return f"the file of certificates that {bundle} names does not exist"
    if isinstance(error, requests.exceptions.ProxyError) or "SOCKS" in str(error):
        return f"the proxy in {proxy} did not pass it on ({_root_cause(error)})"
    return f"{_root_cause(error)}. Try again"


def _root_cause(error: BaseException) -> str:
    while True:
        if isinstance(error, TimeoutError):
            return f"it timed out after {SILENCE_SECONDS} s of silence"
        if isinstance(error, urllib3.exceptions.IncompleteRead | urllib3.exceptions.InvalidChunkLength):
            return "the reply was cut short"
        if not (deeper := error.__cause__ or error.__context__):
            return getattr(error, "strerror", None) or f"the connection broke ({type(error).__name__})"
        error = deeper


def wait_for_turn(places: SiteFolders) -> None:
    gap = _gap(places)
    file = places.state / "throttle"
    # The file holds the moment at which a whole burst is allowed again. Waiting under the lock keeps
    # that moment near, so a value beyond one burst can only be from a clock that was set back.
    with locked(file):
        now = time.time()
        try:
            rested_at = min(max(now, float(file.read_bytes())), now + BURST * gap)
        except (OSError, ValueError):
            rested_at = now
        time.sleep(max(0.0, rested_at - now - (BURST - 1) * gap))
        write_atomically(file, repr(rested_at + gap).encode())


def _gap(places: SiteFolders) -> float:
    chosen = os.environ.get("AOC_REQUEST_GAP")
    if not (chosen and places.is_stand_in):
        return GAP_SECONDS
    try:
        if 0 <= float(chosen) < math.inf:
            return float(chosen)
    except ValueError:
        pass
    raise SleighError(f"AOC_REQUEST_GAP must be a number of seconds, not {chosen!r}.")
