"""Showing what `shrink` has found, as text and as a row of `--json`."""

from collections.abc import Iterator

from sleigh import App, Day
from sleigh.plugins.shrink.search import Search
from sleigh.plugins.shrink.session import Finding, describe_progress
from sleigh.plugins.shrink.twins import Twin
from sleigh.terminal import Styled, say, say_table, screen_width, short_details, warn

LARGE_BYTES = 1000
_MANY_LINES = 12


def as_json(finding: Finding) -> dict[str, object]:
    row = {"part": finding.part, "verdict": finding.verdict, "input": None, "params": {}}
    row |= dict.fromkeys(["yours", "trusted", "twin"])
    if search := finding.search:
        best, twin = search.best, search.twin
        row.update(input=best.text, params=search.lowered(best.params), yours=best.mine.outcome.answer)
        row.update(trusted=finding.unless_secret(best.trusted.outcome.answer))
        if twin:
            answer = finding.unless_secret(twin.answer)
            row.update(twin={"input": twin.text, "params": search.lowered(twin.params), "answer": answer})
    return row


def say_difference(app: App, finding: Finding, mine: Day, trusted: Day, *, is_written: bool) -> None:
    """`is_written` says whether the input goes to a file, so that a long one need not be shown in full."""
    search = finding.search
    assert search
    best, failure = search.best, search.best.mine.outcome.failure
    changes = " and ".join(_changes(search))
    header = f"Part {best.part} differs" + (f", once {changes}" if changes else "")
    if best is search.whole:
        say(f"{header}, but nothing could be cut.")
    else:
        is_cut_short = is_written and len(best.text) > LARGE_BYTES
        say(header, ":\n")
        say(
            Styled(best.text[:LARGE_BYTES] + "..." if is_cut_short else best.text, "cyan"),
            "\n",
            verbatim=True,
        )
        if len(best.text) > LARGE_BYTES or best.text.count("\n") > _MANY_LINES:  # It has scrolled away.
            say(header, ", on the input above.")
    ours = Styled(failure.summary if failure else best.mine.outcome.answer or "None", "red")
    answer = finding.unless_secret(best.trusted.outcome.answer)
    theirs = (
        Styled(answer, "green") if answer else Styled("hidden, as it is the answer to the whole input", "dim")
    )
    say_table([[mine.author if mine.variant else "yours", ours], [trusted.author, theirs]])
    if search.twin:
        _say_twin(finding, search, search.twin)
    if failure and failure.details != failure.summary:
        say("\n", short_details(app, failure))
    say()
    for remark in _remarks(finding, search, mine, trusted):
        say(Styled(remark, "dim"))
    _warn(finding, search)


def _changes(search: Search) -> Iterator[str]:
    for name, value in search.lowered(search.best.params).items():
        parameter = search.own.parameters.get(name)
        if parameter and (literal := parameter.literal):
            yield f"the {literal.text} on line {literal.line} is lowered to {value + literal.offset}"
        else:
            yield f"`{parameter.keyword}` is lowered to {value}" if parameter else f"`{name}` is {value!r}"


def _say_twin(finding: Finding, search: Search, twin: Twin) -> None:
    text, (start, end, new) = search.best.text, twin.edit
    answer = finding.unless_secret(twin.answer)
    agree = "the two agree" + (f", on {answer}" if answer else "")
    if twin.text == text:
        [name] = (name for name, value in twin.params.items() if value != search.best.params.get(name))
        literal, is_alone = search.own.parameters[name].literal, len(search.lowered(twin.params)) == 1
        value = twin.params[name] + (literal.offset if literal else 0)
        say(f"With {value} {agree}." if is_alone else f"With {value} for `{name}` {agree}.")
        return
    old = text[start:end]
    number = text.count("\n", 0, start + len(old) - len(old.lstrip("\n"))) + 1
    if "\n" in old:
        lines = old.strip("\n").split("\n")
        say(f"Without line{f's {number} to' if lines[1:] else ''} {number + len(lines) - 1} {agree}:")
        say(
            *(Styled(f"- {line}\n", "red") for line in lines[:-1]),
            Styled(f"- {lines[-1]}", "red"),
            verbatim=True,
        )
        return
    reach = max(screen_width() - 6 - len(old), 20) // 2
    before, after = text[:start].rpartition("\n")[2][-reach:], text[end:].partition("\n")[0][:reach]
    say(f"With this edit {agree}:" if "\n" not in text else f"With this edit to line {number} {agree}:")
    say(f"- {before}", Styled(old, "red"), after, verbatim=True)
    say(f"+ {before}", Styled(new, "green"), after, verbatim=True)
    say(" " * (2 + len(before)) + "^" * max(len(new), 1), verbatim=True)


def _remarks(finding: Finding, search: Search, mine: Day, trusted: Day) -> Iterator[str]:
    best, part = search.best, search.best.part
    if best.is_generated:
        yield f"It is a made-up input of {describe_progress(search)}."
        if finding.is_validated:
            yield "It is valid by the puzzle's rules, but may be unlike any real input."
    elif best is not search.whole:
        origin = f"{finding.example}, " if finding.example else ""
        yield f"Cut from {origin}{len(search.start.text.encode()):,} to {describe_progress(search)}."
    if len(best.text) > LARGE_BYTES and not search.generator:
        yield f"{trusted.author} has no generator of small inputs for this puzzle."
    for name, value in search.lowered(best.params).items():
        default, keyword, literal = search.own.parameters.get(name, (None, name, None))
        if literal:
            declaration = f"part{part}(data, *, {name}={default})"
            yield f"To run it, declare {declaration}, and use `{name}` on line {literal.line}."
            continue
        if keyword != name:
            yield f"Your `{keyword}` is taken for {trusted.author}'s `{name}`, since both are {default:,}."
            yield f"If it is something else, that may be the whole difference: declare `{name}` too."
        yield f"To run it, add --param {keyword}={value} to --input."
    for name, default in search.own.unmatched.items():
        how = f"declare part{part}(data, *, {name}={default})"
        if not mine.is_module:
            how = f'read the parameter "{name}" (default {default}) with `param`, or from AOCD_EXTRA\'s JSON'
        yield f"So that shrink can lower `{name}` too, {how}."


def _warn(finding: Finding, search: Search) -> None:
    if search.stopped_by:
        warn(f"This is the best so far: {search.stopped_by}.")
    if search.fails_differently:
        failure = search.start.mine.outcome.failure
        fault = failure.summary if failure else "with that wrong answer"
        warn(f"No small input fails as yours does ({fault}). This one may show another fault.")
    if not finding.is_validated:
        warn("Either side may be the wrong one: the input may break a promise that real inputs keep.")
