"""The HTTP client and its throttle. Import this module late, since `requests` is slow to import."""

import math
import os
import threading
import time
import zlib
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from contextlib import suppress
from importlib import metadata
from typing import NamedTuple

import requests
import urllib3

from sleigh.core.errors import SiteError, SleighError
from sleigh.core.storage import locked, write_atomically
from sleigh.site.accounts import HOW_TO_LOG_IN, Token
from sleigh.site.cache import SiteFolders

_SILENCE_SECONDS = 15
_WHOLE_REPLY_SECONDS = 60
_MAX_BYTES = 16 * 2**20
_FAILURES_BEFORE_PAUSE = 3
_PAUSE_SECONDS = 60
_PROXY_VARIABLES = ("https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY")
_BUNDLE_VARIABLES = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")

_BURST = 5
_GAP_SECONDS = 3.0


class Reply(NamedTuple):
    content_type: str
    body: bytes
    text: str
    """The decoded body with the token masked, so that it is safe to store and show."""
    is_known_complete: bool
    """Whether a stated length, chunked encoding or gzip's checksum proves that the body is complete."""


class Client:
    def __init__(self, folders: SiteFolders, token: Token | None) -> None:
        self._folders = folders
        self._token = token
        self._failures: list[str] = []
        self._paused_until = 0.0

    def request(
        self,
        path: str,
        *,
        form: Mapping[str, str] | None = None,
        query: Mapping[str, str] | None = None,
        before_sending: Callable[[], None] = lambda: None,
    ) -> Reply:
        """GET, or POST a form, exactly once. Anything but a complete 200 is a SiteError."""
        if time.monotonic() < self._paused_until:
            raise SiteError(
                f"Did not ask for {path}, as the last requests all failed ({self._failures[-1]})."
            )
        headers = {"User-Agent": _user_agent(), "Accept-Encoding": "gzip"}
        _throttle(self._folders)
        before_sending()
        try:
            status, reply = _with_deadline(lambda: self._exchange(path, headers, form, query))
        except (OSError, urllib3.exceptions.HTTPError, zlib.error) as error:
            # The error's own text may quote the address, with a view key in it.
            self._record_failure(cause := _cause(error))
            raise SiteError(f"The network failed while asking for {path}: {cause}.") from None
        if status != 200:
            if status != 404:  # A 404 concerns one path, so the next request may well succeed.
                self._record_failure(f"status {status}")
            raise SiteError(f"The site answered {path} with status {status}. {self._advice(status)}", status)
        self._failures.clear()
        return reply

    def logged_out_message(self) -> str:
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
            session.trust_env = not self._folders.is_loopback  # Loopback is never behind a proxy.
            response = session.request(
                "POST" if form else "GET",
                self._folders.url + path,
                params=query,
                data=form,
                headers=headers,
                auth=lambda request: request,  # Otherwise requests would send a password from ~/.netrc.
                timeout=_SILENCE_SECONDS,
                allow_redirects=False,
                stream=True,
            )
            is_gzip = response.headers.get("Content-Encoding", "").lower() == "gzip"
            body = _read_body(response, is_gzip) if response.status_code == 200 else b""
        text = body.decode(errors="replace")
        if self._token and len(self._token.secret) >= 16:  # A shorter secret may match ordinary text.
            text = text.replace(self._token.secret, "(token)")
        is_known_complete = is_gzip or "Content-Length" in response.headers or response.raw.chunked
        content_type = response.headers.get("Content-Type", "").lower()
        return response.status_code, Reply(content_type, body, text, is_known_complete)

    def _record_failure(self, cause: str) -> None:
        """Pause requests if one failure keeps recurring, rather than repeat it for each day of a year."""
        self._failures.append(cause)
        if self._failures[-_FAILURES_BEFORE_PAUSE:] == [cause] * _FAILURES_BEFORE_PAUSE:
            self._paused_until = time.monotonic() + _PAUSE_SECONDS

    def _advice(self, status: int) -> str:
        if status == 404:
            return "It may not be unlocked yet: check your clock."
        if 300 <= status <= 403:
            return self.logged_out_message()
        if status == 500 and self._token:
            return (
                f"Either it is in trouble, so try again later, or the token from {self._token.source} is bad."
            )
        return "Try again later."


def _with_deadline(exchange: Callable[[], tuple[int, Reply]]) -> tuple[int, Reply]:
    """Limit the whole exchange by running it in a thread, since a socket's time-out restarts at each byte."""
    future: Future[tuple[int, Reply]] = Future()

    def run() -> None:
        try:
            future.set_result(exchange())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    deadline = time.monotonic() + _WHOLE_REPLY_SECONDS
    while not wait([future], timeout=0.2).done:
        if time.monotonic() > deadline:
            raise OSError(0, f"the reply did not end within {_WHOLE_REPLY_SECONDS} s")
    return future.result()


def _read_body(response: requests.Response, is_gzip: bool) -> bytes:
    """Decompress the body here, since urllib3 does not notice a truncated gzip stream."""
    body = bytearray()
    while len(body) <= _MAX_BYTES and (chunk := response.raw.read1(2**16, decode_content=False)):
        body += chunk
    decompressor = zlib.decompressobj(wbits=zlib.MAX_WBITS + 16)
    data = decompressor.decompress(body, _MAX_BYTES + 1) if is_gzip else bytes(body)
    if max(len(body), len(data)) > _MAX_BYTES:
        raise OSError(0, f"the reply is over {_MAX_BYTES // 2**20} MB")
    if is_gzip and (not decompressor.eof or decompressor.unused_data):
        raise OSError(0, "the reply was cut short")
    return data


def _user_agent() -> str:
    package = metadata.metadata("sleigh")
    fields = ("Maintainer-email", "Author-email", "Project-URL")
    stated = [value for field in fields for value in package.get_all(field, [])]
    contact = os.environ.get("AOC_CONTACT", "").strip() or next(iter(stated), None)
    if contact and not contact.isprintable():
        raise SleighError("AOC_CONTACT must be a single line, such as an email address or a URL.")
    agent = f"sleigh/{package['Version']} ({contact or 'a command-line Advent of Code framework'})"
    return agent.encode("ascii", "backslashreplace").decode()


def _cause(error: BaseException) -> str:
    """Describe a network error. Name a setting but never quote it: a proxy's address may hold a password."""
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
            return f"it timed out after {_SILENCE_SECONDS} s of silence"
        if isinstance(error, urllib3.exceptions.IncompleteRead | urllib3.exceptions.InvalidChunkLength):
            return "the reply was cut short"
        if not (deeper := error.__cause__ or error.__context__):
            return getattr(error, "strerror", None) or f"the connection broke ({type(error).__name__})"
        error = deeper


def _throttle(folders: SiteFolders) -> None:
    """Allow a burst of requests, and then one for each gap, across all of the user's processes."""
    gap = _gap(folders)
    file = folders.state / "throttle"
    # The file holds the time at which a whole burst is allowed again. Since callers wait under the lock,
    # that time is at most one burst ahead, unless the clock was set back.
    with locked(file):
        now = time.time()
        try:
            refilled_at = min(max(now, float(file.read_bytes())), now + _BURST * gap)
        except (OSError, ValueError):
            refilled_at = now
        time.sleep(max(0.0, refilled_at - now - (_BURST - 1) * gap))
        write_atomically(file, repr(refilled_at + gap).encode())


def _gap(folders: SiteFolders) -> float:
    chosen = os.environ.get("AOC_REQUEST_GAP")
    if not (chosen and folders.is_loopback):
        return _GAP_SECONDS
    with suppress(ValueError):
        if 0 <= float(chosen) < math.inf:
            return float(chosen)
    raise SleighError(f"AOC_REQUEST_GAP must be a number of seconds, not {chosen!r}.")
