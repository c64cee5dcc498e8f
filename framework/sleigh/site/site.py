"""The site as the rest of Sleigh sees it: cached where it can be, asked once where it must be."""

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
from sleigh.site.cache import site_folders
from sleigh.site.ledger import GIFT_ANSWER, Ledger
from sleigh.site.pages import PuzzlePage, is_logged_out, parse

if TYPE_CHECKING:
    from bs4 import BeautifulSoup

    from sleigh.site.client import Client


_PAGE_FRESH_SECONDS = 60


class Site:
    """This is `app.site`. It cannot send an answer: only the gate does that."""

    def __init__(self, host: Host) -> None:
        self.places = site_folders(host.workspace)
        self.accounts = Accounts(self.places)
        self._host = host
        self._asked_who = False

    @cached_property
    def token(self) -> Token | None:
        return self._find_token()

    def _find_token(self) -> Token | None:
        token: Token | str | None = find_token() or self._host.plugins.call("sleigh_token", app=self._host)
        return Token.from_paste(token, "a plugin") if isinstance(token, str) else token

    def require_token(self, purpose: str) -> Token:
        if not self.token:
            raise SleighError(f"{purpose} needs a token. {HOW_TO_LOG_IN}")
        return self.token

    def log_in(self, token: Token) -> tuple[str | None, Path]:
        """Check a token and store it. Return its account, if the site tells, and the file."""
        from sleigh.site.client import Client

        client = Client(self.places, token)
        settings = client.request("/settings").text
        account = self.accounts.learn(token, settings)
        if not account and not parse(settings).select_one("div.user"):
            raise SiteError(client.logged_out())
        return account, store_token(token)

    def get(self, path: str, query: Mapping[str, str] | None = None) -> str:
        """Make one request, in its turn, and return the text of the reply."""
        # Without its slash, a path would become part of the host's name.
        return self._client.request("/" + path.removeprefix("/"), query=query).text

    def get_page(self, path: str) -> BeautifulSoup:
        """Ask for a page that needs the user to be logged in."""
        if is_logged_out(page := parse(self.get(path))):
            raise SiteError(self._client.logged_out())
        return page

    @cached_property
    def account(self) -> str:
        account = self.accounts.of(self.token)
        is_stranger = account.startswith("token-") and not (self.places.cache / account).exists()
        if not is_stranger or (not self._host.offline and is_writable(self.places.state)):
            return account
        # The site cannot be asked whose token this is. The cache's inputs and answers belong together anyway.
        if (last := self.accounts.of(None)) != ANONYMOUS and not self._host.offline:
            self._host.warn(f"{self.places.state} is read-only, so the cache of the last account is used.")
        return account if last == ANONYMOUS else last

    @cached_property
    def _client(self) -> Client:
        from sleigh.site.client import Client

        if self._host.offline:
            raise Unavailable("The site cannot be asked, since Sleigh is offline.")
        return Client(self.places, self.token)

    def look_for_new_token(self) -> None:
        """Notice a new login. This is for commands that run long enough for one to happen."""
        with suppress(SleighError):  # A bad token is reported when it is needed.
            if self._find_token() == self.token:
                return
        self._asked_who = False
        for name in ("token", "account", "_client"):
            vars(self).pop(name, None)

    def ledger(self, puzzle: Puzzle, account: str | None = None) -> Ledger:
        folder = self.places.state / (account or self.account) / "guesses" / f"{puzzle.year}-{puzzle.day:02}"
        return Ledger(folder, self._host.warn)

    def other_ledgers(self, puzzle: Puzzle) -> dict[str, Ledger]:
        accounts = {folder.parent.name for folder in self.places.state.glob("*/guesses")} - {self.account}
        return {account: self.ledger(puzzle, account) for account in sorted(accounts)}

    def ledgers_in_doubt(self, puzzle: Puzzle) -> list[Ledger]:
        """Return the other ledgers that may be this account's, as the site did not say whose a token is."""

        def may_be_ours(account: str) -> bool:
            theirs = cache.read(self.places.cache.joinpath(account, *_padded(*puzzle, "input.txt")))
            ours = self.cached_input(puzzle)
            are_both_known = account.startswith("user-") and self.account.startswith("user-")
            return not (are_both_known or (theirs and ours and theirs != ours))

        return [ledger for account, ledger in self.other_ledgers(puzzle).items() if may_be_ours(account)]

    def path(self, *names: object) -> Path:
        """Return a place in the account's cache, such as `path(2021, 5, "input.txt")`."""
        return self.places.cache.joinpath(self.account, *_padded(*names))

    def cached(self, *names: object) -> bytes | None:
        return cache.read(self.path(*names))

    @property
    def state_folder(self) -> Path:
        """Return the folder for what belongs to the account and cannot be fetched again."""
        return self.places.state / self.account

    def input(self, puzzle: Puzzle, *, refresh: bool = False) -> bytes:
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
        """Return the cached input as a day gets it, or an empty string."""
        return clean(decode(self.cached_input(puzzle) or b"", puzzle))

    def cached_input(self, puzzle: Puzzle) -> bytes | None:
        if data := self.cached(*puzzle, "input.txt"):
            self.accounts.note_use(self.account)
        return data

    def page(self, puzzle: Puzzle, *, refresh: bool = False) -> PuzzlePage:
        """Return the puzzle's page. Without a token it holds part 1 alone."""
        if (not refresh or not self.token) and (page := self.cached_page(puzzle)):
            return page
        puzzle.require_unlocked()
        html = self.fetch((*puzzle, "page.html"), lambda: self._download_page(puzzle), refresh=refresh)
        return self._page_of(puzzle, html.decode())

    def current_page(self, puzzle: Puzzle, *, eager: bool = False) -> PuzzlePage:
        """Return the cached page, unless it lacks a part 2 that may have opened since."""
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
        """Has there been time to win a star since the cached page was fetched?"""
        return time.time() - self.path(*puzzle, "page.html").stat().st_mtime > _PAGE_FRESH_SECONDS

    def cached_page(self, puzzle: Puzzle) -> PuzzlePage | None:
        html = self.cached(*puzzle, "page.html")
        return self._page_of(puzzle, html.decode()) if html else None

    def answers(self, puzzle: Puzzle) -> dict[int, str]:
        stored = {part: self.cached(*puzzle, f"answer{part}.txt") for part in PARTS}
        # The last star is a gift, and has no answer to check.
        accepted = self.ledger(puzzle).accepted().items()
        sent = {part: answer for part, answer in accepted if (part, answer) != (2, GIFT_ANSWER)}
        return sent | {part: answer.decode() for part, answer in stored.items() if answer}

    def fetch(
        self, names: tuple[object, ...], download: Callable[[], bytes], *, refresh: bool = False
    ) -> bytes:
        """Download into the cache, unless another process has done so by the time that it is our turn."""
        if self._host.offline:
            raise Unavailable(f"{self.path(*names)} is not cached.")
        cache.prepare(self.places.cache)
        self.identify()
        with locked(path := self.path(*names)):
            data = cache.read(path)
            if data is None or refresh:
                cache.write(path, data := download())
        self.accounts.note_use(self.account)
        return data

    def identify(self) -> None:
        """Ask whose token this is, unless that is known. If the site will not tell, its hash stands in."""
        if not self.token:
            return
        with locked(self.accounts.record_of(self.token.short_hash)):
            if self.accounts.of(self.token) == self.token.short_hash and not self._asked_who:
                self._asked_who = True
                with suppress(SiteError):
                    self.accounts.learn(self.token, self._client.request("/settings").text)
            self.account = self.accounts.of(self.token)

    def _page_of(self, puzzle: Puzzle, html: str) -> PuzzlePage:
        return PuzzlePage.from_html(html, f"{self.places.url}/{puzzle.year}/day/{puzzle.day}")

    def _download_input(self, puzzle: Puzzle) -> bytes:
        reply = self._client.request(f"/{puzzle.year}/day/{puzzle.day}/input")
        problem = None
        if not reply.body.strip():
            problem = "an empty reply"
        elif not reply.content_type.startswith("text/plain") or _looks_like_html(reply.text):
            problem = "a web page"
        elif not reply.is_known_whole:
            problem = "a reply of no stated length, which may be cut short,"
        else:
            with suppress(SleighError):
                decode(reply.body, puzzle)
                return reply.body
        raise SiteError(f"The site sent {problem or 'no text'} as the input of {puzzle}. Try again later.")

    def _download_page(self, puzzle: Puzzle) -> bytes:
        page = self._page_of(puzzle, self.get(f"/{puzzle.year}/day/{puzzle.day}"))
        if page.logged_out and self.token:
            raise SiteError(self._client.logged_out())
        if not page.articles:
            raise SiteError(f"The page of {puzzle} holds no puzzle. Try again later.")
        for part, answer in page.answers.items():
            cache_answer(self, puzzle, part, answer)
        return page.html.encode()


def cache_answer(site: Site, puzzle: Puzzle, part: int, answer: str) -> None:
    cache.write(site.path(*puzzle, f"answer{part}.txt"), answer.encode())


def client_of(site: Site) -> Client:
    """This is for the gate. It is no member of the site, so that no plugin is handed the means to post."""
    return site._client


def _padded(*names: object) -> list[str]:
    return [str(name).zfill(2) for name in names]


def _looks_like_html(text: str) -> bool:
    return text.lstrip()[:14].lower().startswith(("<!doctype html", "<html"))
