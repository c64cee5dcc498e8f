"""The site as the rest of Sleigh sees it: inputs, pages and answers, from the cache where possible."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from sleigh.core.calendar import Puzzle
from sleigh.core.days import PARTS
from sleigh.core.errors import SiteError, SleighError, Unavailable
from sleigh.core.host import Host
from sleigh.core.storage import clean, decode, is_writable, locked
from sleigh.site import cache
from sleigh.site.accounts import ANONYMOUS, HOW_TO_LOG_IN, Accounts, Token, find_token, store_token
from sleigh.site.ledger import GIFT_ANSWER, Ledger
from sleigh.site.pages import PuzzlePage, is_logged_out, parse

if TYPE_CHECKING:
    from bs4 import BeautifulSoup

    from sleigh.site.client import Client


_PAGE_FRESH_SECONDS = 60


class Site:
    """This is `app.site`. It uses Sleigh's cache and throttle. It cannot post: only the gate does that."""

    def __init__(self, host: Host) -> None:
        self.places = cache.site_folders(host.workspace)
        """The site's `url`, and its `cache` and `state` folders."""
        self._accounts = Accounts(self.places)
        self._host = host
        self._asked_for_account = False

    def input(self, puzzle: Puzzle, *, refresh: bool = False) -> bytes:
        """Return the input's bytes, from the cache unless they are missing or `refresh` is true."""
        if not refresh and (data := self.cached_input(puzzle)):
            return data
        puzzle.require_unlocked()
        if not self.token:
            if not refresh and (damaged := self.path(*puzzle, "input.txt")).exists():
                raise SleighError(
                    f"{damaged} is damaged, and fetching it again needs a token. {HOW_TO_LOG_IN}"
                )
            raise Unavailable(f"Fetching your input needs a token. {HOW_TO_LOG_IN}")
        return self.fetch((*puzzle, "input.txt"), lambda: self._download_input(puzzle), refresh=refresh)

    def text(self, puzzle: Puzzle) -> str:
        """Return the site's input as a day gets it, whatever a plugin may supply instead."""
        return clean(decode(self.input(puzzle), puzzle))

    def cached_text(self, puzzle: Puzzle) -> str:
        """Return the cached input as a day gets it, or an empty string, without a request."""
        return clean(decode(self.cached_input(puzzle) or b"", puzzle))

    def cached_input(self, puzzle: Puzzle) -> bytes | None:
        """Return the cached input's bytes or None, without a request."""
        if data := self.cached(*puzzle, "input.txt"):
            self._accounts.record_use(self.account)
        return data

    def page(self, puzzle: Puzzle, *, refresh: bool = False) -> PuzzlePage:
        """Return the `PuzzlePage`, cached unless `refresh` is true. Without a token it has only part 1."""
        if (not refresh or not self.token) and (page := self.cached_page(puzzle)):
            return page
        puzzle.require_unlocked()
        html = self.fetch((*puzzle, "page.html"), lambda: self._download_page(puzzle), refresh=refresh)
        return self._page_of(puzzle, html.decode())

    def current_page(self, puzzle: Puzzle, *, eager: bool = False) -> PuzzlePage:
        """Return the page, fetched again if it may have gained part 2. `eager` refetches even a new one."""
        cached = self.cached_page(puzzle)
        if not cached or len(cached.articles) > 1:
            return cached or self.page(puzzle)
        if eager or self.is_page_old(puzzle) or self.ledger(puzzle).accepted():
            try:
                return self.page(puzzle, refresh=True)
            except SleighError as error:
                self._host.warn(f"{error}\nThe cached page, without part 2, is used instead.")
        return cached

    def is_page_old(self, puzzle: Puzzle) -> bool:
        """Is the cached page over a minute old, so that a star may have been won since?"""
        return time.time() - self.path(*puzzle, "page.html").stat().st_mtime > _PAGE_FRESH_SECONDS

    def cached_page(self, puzzle: Puzzle) -> PuzzlePage | None:
        """Return the cached page or None, without a request."""
        html = self.cached(*puzzle, "page.html")
        return self._page_of(puzzle, html.decode()) if html else None

    def answers(self, puzzle: Puzzle) -> dict[int, str]:
        """Return the accepted answers that the cache and the ledger have, by part, without a request."""
        stored = {part: self.cached(*puzzle, f"answer{part}.txt") for part in PARTS}
        # The last star is a gift, and has no answer to check.
        accepted = self.ledger(puzzle).accepted().items()
        sent = {part: answer for part, answer in accepted if (part, answer) != (2, GIFT_ANSWER)}
        return sent | {part: answer.decode() for part, answer in stored.items() if answer}

    def cache_answer(self, puzzle: Puzzle, part: int, answer: str) -> None:
        cache.write(self.path(*puzzle, f"answer{part}.txt"), answer.encode())

    def fetch(
        self, names: tuple[object, ...], download: Callable[[], bytes], *, refresh: bool = False
    ) -> bytes:
        """Return the bytes of `path(*names)`. `download()` supplies them if need be, or with `refresh`."""
        if self._host.offline:
            raise Unavailable(f"{self.path(*names)} is not cached.")
        cache.prepare(self.places.cache)
        self.identify()
        with locked(path := self.path(*names)):  # Another process may fetch the file while this one waits.
            data = cache.read(path)
            if data is None or refresh:
                cache.write(path, data := download())
        self._accounts.record_use(self.account)
        return data

    def cached(self, *names: object) -> bytes | None:
        """Return the bytes of the cached file `path(*names)`, or None."""
        return cache.read(self.path(*names))

    def path(self, *names: object) -> Path:
        """Return a path in the account's cache, such as `path(2021, 5, "input.txt")`."""
        return self.places.cache.joinpath(self.account, *_padded(*names))

    def get(self, path: str, query: Mapping[str, str] | None = None) -> str:
        """Make one throttled request for any page, and return its text."""
        # Without its slash, a path would become part of the host's name.
        return self._client.request("/" + path.removeprefix("/"), query=query).text

    def get_page(self, path: str) -> BeautifulSoup:
        """Request a page that needs a login, and return it as a BeautifulSoup."""
        if is_logged_out(page := parse(self.get(path))):
            raise SiteError(self._client.logged_out_message())
        return page

    @cached_property
    def token(self) -> Token | None:
        """The session `Token`, or None."""
        return self._find_token()

    def require_token(self, purpose: str) -> Token:
        """Return the token, or raise a `SleighError` which says that `purpose` needs one."""
        if not self.token:
            raise SleighError(f"{purpose} needs a token. {HOW_TO_LOG_IN}")
        return self.token

    def log_in(self, token: Token) -> tuple[str | None, Path]:
        """Check a `Token` and store it. Return its account, if the site names it, and the token's file."""
        from sleigh.site.client import Client

        client = Client(self.places, token)
        settings = client.request("/settings").text
        account = self._accounts.record_owner(token, settings)
        if not account and not parse(settings).find("div", class_="user"):
            raise SiteError(client.logged_out_message())
        return account, store_token(token)

    def look_for_new_token(self) -> None:
        """Notice a login that has happened since the start. This is for commands that run for long."""
        with suppress(SleighError):  # A bad token is reported when it is needed.
            if self._find_token() == self.token:
                return
        self._asked_for_account = False
        for name in ("token", "account", "_client"):
            vars(self).pop(name, None)

    @cached_property
    def account(self) -> str:
        """The account's name: `user-ID`, or the token's hash until the ID is known."""
        account = self._accounts.resolve(self.token)
        is_new_token = account.startswith("token-") and not (self.places.cache / account).exists()
        if not is_new_token or (not self._host.offline and is_writable(self.places.state)):
            return account
        # The token's account cannot be learnt. The last account's inputs and answers at least fit each other.
        if (last := self._accounts.resolve(None)) != ANONYMOUS and not self._host.offline:
            self._host.warn(f"{self.places.state} is read-only, so the cache of the last account is used.")
        return account if last == ANONYMOUS else last

    def identify(self) -> None:
        """Make one request to learn the token's account, unless that is known."""
        if not self.token:
            return
        with locked(self._accounts.token_record(self.token.short_hash)):
            if self._accounts.resolve(self.token) == self.token.short_hash and not self._asked_for_account:
                self._asked_for_account = True
                with suppress(SiteError):
                    self._accounts.record_owner(self.token, self._client.request("/settings").text)
            self.account = self._accounts.resolve(self.token)

    @property
    def state_folder(self) -> Path:
        """The folder for the account's files that cannot be fetched again."""
        return self.places.state / self.account

    def ledger(self, puzzle: Puzzle, account: str | None = None) -> Ledger:
        """Return the `Ledger` of guesses for a puzzle."""
        folder = self.places.state / (account or self.account) / "guesses" / f"{puzzle.year}-{puzzle.day:02}"
        return Ledger(folder, self._host.warn)

    def other_ledgers(self, puzzle: Puzzle) -> dict[str, Ledger]:
        accounts = {folder.parent.name for folder in self.places.state.glob("*/guesses")} - {self.account}
        return {account: self.ledger(puzzle, account) for account in sorted(accounts)}

    def unconfirmed_ledgers(self, puzzle: Puzzle) -> list[Ledger]:
        # If the site has not named a token's account, another ledger may belong to the same account.
        def may_be_ours(account: str) -> bool:
            theirs = cache.read(self.places.cache.joinpath(account, *_padded(*puzzle, "input.txt")))
            ours = self.cached_input(puzzle)
            are_both_known = account.startswith("user-") and self.account.startswith("user-")
            return not (are_both_known or (theirs and ours and theirs != ours))

        return [ledger for account, ledger in self.other_ledgers(puzzle).items() if may_be_ours(account)]

    def possible_ledgers(self, puzzle: Puzzle) -> list[Ledger]:
        return [*self.unconfirmed_ledgers(puzzle), self.ledger(puzzle)]

    def _find_token(self) -> Token | None:
        token: Token | str | None = find_token() or self._host.plugins.call("sleigh_token", app=self._host)
        return Token.from_paste(token, "a plugin") if isinstance(token, str) else token

    @cached_property
    def _client(self) -> Client:
        from sleigh.site.client import Client

        if self._host.offline:
            raise Unavailable("The site cannot be asked, since Sleigh is offline.")
        return Client(self.places, self.token)

    def _page_of(self, puzzle: Puzzle, html: str) -> PuzzlePage:
        return PuzzlePage.from_html(html, f"{self.places.url}/{puzzle.year}/day/{puzzle.day}")

    def _download_input(self, puzzle: Puzzle) -> bytes:
        reply = self._client.request(f"/{puzzle.year}/day/{puzzle.day}/input")
        problem = None
        if not reply.body.strip():
            problem = "an empty reply"
        elif not reply.content_type.startswith("text/plain") or _looks_like_html(reply.text):
            problem = "a web page"
        elif not reply.is_known_complete:
            problem = "a reply of no stated length, which may be cut short,"
        else:
            with suppress(SleighError):
                decode(reply.body, puzzle)
                return reply.body
        raise SiteError(f"The site sent {problem or 'no text'} as the input of {puzzle}. Try again later.")

    def _download_page(self, puzzle: Puzzle) -> bytes:
        page = self._page_of(puzzle, self.get(f"/{puzzle.year}/day/{puzzle.day}"))
        if page.logged_out and self.token:
            raise SiteError(self._client.logged_out_message())
        if not page.articles:
            raise SiteError(f"The page of {puzzle} holds no puzzle. Try again later.")
        for part, answer in page.answers.items():
            self.cache_answer(puzzle, part, answer)
        return page.html.encode()


def client_of(site: Site) -> Client:
    """For the gate alone. It is not a method, so that `app.site` gives plugins no way to post."""
    return site._client


def _padded(*names: object) -> list[str]:
    return [str(name).zfill(2) for name in names]


def _looks_like_html(text: str) -> bool:
    return text.lstrip()[:14].lower().startswith(("<!doctype html", "<html"))
