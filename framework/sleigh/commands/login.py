"""`aoc login`."""

import getpass
import os
import sys

import typer

from sleigh.commands import options
from sleigh.core.errors import SiteError, SleighError
from sleigh.core.text import read_stream
from sleigh.site import pages
from sleigh.site.client import Client
from sleigh.site.gateway import Site
from sleigh.site.tokens import VARIABLE, Token, store_token
from sleigh.ui.terminal import say, warn


def login(context: typer.Context, stray: options.Stray = None) -> None:
    """Check your session token and store it.

    It is read from a hidden prompt, or from standard input.
    """
    if stray:
        raise SleighError("A token on the command line stays in your shell's history. Run `aoc login` alone.")
    site = options.app_of(context).service(Site)
    token = _ask_for_token()
    client = Client(site.places, token)
    settings = client.request("/settings").text
    account = site.accounts.learn(token, settings)
    if not account and not pages.parse(settings).select_one("div.user"):
        raise SiteError(client.logged_out())
    say(f"Logged in{f' as {account}' if account else ''}. The token is in {store_token(token)}.")
    if os.environ.get(VARIABLE, "").strip() and token.secret not in os.environ[VARIABLE]:
        warn(f"{VARIABLE} holds another token, which comes first. Unset it to use this one.")


def _ask_for_token() -> Token:
    if not sys.stdin.isatty():
        return Token.from_paste(read_stream(sys.stdin.buffer, "Standard input"), "standard input")
    say("In a browser that is logged in to the site, open the developer tools and copy the cookie `session`.")
    return Token.from_paste(getpass.getpass("Token (hidden): "), "the prompt")
