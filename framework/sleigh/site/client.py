"""All HTTP goes through here. It is slow to import, so import it only when a request is due."""

import os
import time
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import metadata

import requests
import urllib3

from sleigh.core.errors import SiteError, SleighError
from sleigh.site.places import Places
from sleigh.site.throttle import wait_for_turn
from sleigh.site.tokens import HOW_TO_LOG_IN, Token

SILENCE_SECONDS = 15
_WHOLE_REPLY_SECONDS = 60
_MOST_BYTES = 16 * 2**20
_SAME_FAILURES_BEFORE_REST = 3
_REST_SECONDS = 60


class BadStatus(SiteError):
    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Reply:
    content_type: str
    body: bytes
    text: str
    """The body with the token blanked, fit to be stored and shown."""


class Client:
    def __init__(self, places: Places, token: Token | None) -> None:
        self._places = places
        self._token = token
        self._failures: list[str] = []
        self._resting_until = 0.0

    def request(
        self, path: str, *, form: Mapping[str, str] | None = None, query: Mapping[str, str] | None = None
    ) -> Reply:
        """GET, or POST a form, exactly once. Anything but a complete 200 is a SiteError."""
        if time.monotonic() < self._resting_until:
            raise SiteError(
                f"Did not ask for {path}, as the last requests all failed ({self._failures[-1]})."
            )
        wait_for_turn(self._places)
        try:
            status, reply = self._exchange(path, form, query)
        except (OSError, urllib3.exceptions.HTTPError) as error:
            # The error's own text may quote the address, with a view key in it.
            self._note_failure(cause := _cause(error))
            raise SiteError(f"The network failed while asking for {path}: {cause}. Try again.") from None
        if status != 200:
            if status != 404:  # That is about one address, and says nothing of the next.
                self._note_failure(f"status {status}")
            raise BadStatus(f"The site answered {path} with status {status}. {self._advice(status)}", status)
        self._failures.clear()
        return reply

    def logged_out(self) -> str:
        if not self._token:
            return f"You are not logged in. {HOW_TO_LOG_IN}"
        return f"The token from {self._token.source} was not accepted and may have expired. {HOW_TO_LOG_IN}"

    def _exchange(
        self, path: str, form: Mapping[str, str] | None, query: Mapping[str, str] | None
    ) -> tuple[int, Reply]:
        headers = {"User-Agent": user_agent()}
        if self._token:
            headers["Cookie"] = f"session={self._token.secret}"
        deadline = time.monotonic() + _WHOLE_REPLY_SECONDS
        with requests.Session() as session:
            session.trust_env = not self._places.is_stand_in  # Loopback is never behind a proxy.
            response = session.request(
                "POST" if form else "GET",
                self._places.url + path,
                params=query,
                data=form,
                headers=headers,
                timeout=SILENCE_SECONDS,
                allow_redirects=False,
                stream=True,
            )
            body = bytearray()
            while response.status_code == 200 and (chunk := response.raw.read1(2**16, decode_content=True)):
                body += chunk
                if len(body) > _MOST_BYTES or time.monotonic() > deadline:
                    raise OSError(0, "the reply did not end")
        text = body.decode(errors="replace")
        if self._token and len(self._token.secret) >= 16:  # A shorter one is no token, and may be a word.
            text = text.replace(self._token.secret, "(token)")
        return response.status_code, Reply(
            response.headers.get("Content-Type", "").lower(), bytes(body), text
        )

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
    if isinstance(error, requests.exceptions.SSLError):
        return "the secure connection or its certificate was refused"
    while True:
        if isinstance(error, TimeoutError):
            return f"it timed out after {SILENCE_SECONDS} s of silence"
        if isinstance(error, urllib3.exceptions.IncompleteRead | urllib3.exceptions.InvalidChunkLength):
            return "the reply was cut short"
        if not (deeper := error.__cause__ or error.__context__):
            return getattr(error, "strerror", None) or f"the connection broke ({type(error).__name__})"
        error = deeper
