"""`aoc login`."""

import getpass
import os
import sys
from typing import Annotated

import typer

from sleigh import SleighError, Token, options
from sleigh.files import decode
from sleigh.plugins.login.browsers import token_from_browser
from sleigh.terminal import has_keyboard, say, warn

VARIABLE = "AOC_SESSION"
_MOST_BYTES = 2**16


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
    token = token_from_browser(site, [name.lower() for name in names or []]) if browser else _ask_for_token()
    account, file = site.log_in(token)
    who, whence = f" as {account}" if account else "", f", from {token.source}" if browser else ""
    say(f"Logged in{who}{whence}. The token is in {file}.")
    if os.environ.get(VARIABLE, "").strip() and token.secret not in os.environ[VARIABLE]:
        warn(f"{VARIABLE} holds another token, which comes first. Unset it to use this one.")


def _ask_for_token() -> Token:
    if not has_keyboard():
        piped = decode(sys.stdin.buffer.read(_MOST_BYTES), "Standard input")
        return Token.from_paste(piped, "standard input")
    say("In a browser that is logged in to the site, open the developer tools and copy the cookie `session`.")
    return Token.from_paste(getpass.getpass("Token (hidden): "), "the prompt")
