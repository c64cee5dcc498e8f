"""The `submit` command, and remarks on what the site's earlier verdicts say about an answer."""

from sleigh import App, Command, Objection, Result, Status, hookimpl
from sleigh.terminal import clock_time


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("submit", "sleigh.plugins.submit.command:submit", "A December morning", order=14)]


@hookimpl
def sleigh_result(app: App, result: Result) -> str | None:
    answer = result.outcome.answer
    if result.input != "puzzle" or result.status is not Status.UNCHECKED or answer is None:
        return None
    ledger = app.site.ledger(result.day.puzzle)
    seconds = ledger.locked_for()
    lock_out = f"locked out for {clock_time(seconds)}" if seconds else None
    objection = ledger.objection(result.part, answer)
    return Objection("; ".join(filter(None, [objection, lock_out]))) if objection else lock_out
