"""`aoc shrink`: its options, and keeping its result."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from sleigh import REFERENCE, App, Day, Example, ExitCode, SleighError, options
from sleigh.files import create
from sleigh.plugins.shrink import view
from sleigh.plugins.shrink.search import Search
from sleigh.plugins.shrink.session import Finding, Session, Verdict
from sleigh.plugins.shrink.trusted import trusted_day
from sleigh.terminal import Styled, confirm, say, say_added, say_json, short_path, stdout_diverted, warn


def shrink(
    context: typer.Context,
    year: options.Year = None,
    day: options.OneDay = None,
    part: options.Part = None,
    against: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="The plugin or the file to trust.")
    ] = None,
    input_pattern: options.InputPattern = None,
    params: options.Params = None,
    generated: Annotated[
        bool, typer.Option("--generated", help="Search made-up inputs, and not yours.")
    ] = False,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the cut input here.")] = None,
    store: Annotated[bool, typer.Option("--store", help="Store it as an example without asking.")] = False,
    budget: Annotated[float, options.seconds_option("When to settle for the best so far.")] = 60.0,
    plugin: options.PluginName = None,
    variant: options.Variant = None,
    timeout: options.Timeout = None,
    memory: options.Memory = None,
    python: options.Python = None,
    as_json: options.Json = False,
) -> None:
    """Find a small input on which your day and a trusted one differ."""
    app = options.app_of(context, year, memory)
    selection = app.choose(year, day, plugin=plugin, variant=variant, python=python)
    mine = selection.day()
    if output:
        options.require_new_file("--output", output)
    plan = options.plan_of(part, input_pattern, timeout, params, many=True)
    if generated and input_pattern:
        raise SleighError("--generated does not go with --input.")

    findings: list[Finding] = []
    with ExitStack() as stack, stdout_diverted(as_json):
        trusted = trusted_day(app, mine, against, plan)
        say(Styled(str(mine.puzzle), "bold"), f"  {mine.author} against {trusted.author}")
        session = Session(app, stack, mine, trusted, plan, timeout)
        ask = None if as_json else partial(confirm, is_moot=session.has_been_saved)
        for finding in session.findings(None if generated else session.whole_input(), budget):
            if not finding.search:
                say(f"Part {finding.part}: {finding.reason}.")
            elif not any(earlier.search for earlier in findings):
                view.say_difference(app, finding, mine, trusted, is_written=bool(output))
                _write(finding.search, output)
                _offer_example(app, mine, trusted, finding, store, ask)
            findings.append(finding)
            if finding.search and not as_json:
                break
    if as_json:
        say_json({"results": list(map(view.as_json, findings))})
    elif all(finding.verdict is Verdict.AGREES for finding in findings):
        say("There is nothing to shrink.")
    raise typer.Exit(ExitCode.FAILED if any(finding.is_fault for finding in findings) else ExitCode.OK)


def _write(search: Search, output: Path | None) -> None:
    if output:
        is_written = search.best is not search.whole and create(output, f"{search.best.text}\n".encode())
        say(f"Wrote {output}." if is_written else f"{output} was not written.")


def _offer_example(
    app: App, mine: Day, trusted: Day, finding: Finding, store: bool, ask: Callable[[str, str], bool] | None
) -> None:
    """A large piece of the real input must not be stored in a file that git tracks."""
    search, path = finding.search, mine.examples_path
    if not (search and path and mine.in_workspace) or search.best is search.start:
        return
    best, answer = search.best, finding.unless_secret(search.best.trusted.outcome.answer)
    is_small_piece = len(best.text) <= view.LARGE_BYTES and best.text != search.whole.text
    if not (answer and (is_small_piece or best.is_generated)):
        if store:
            warn("It was not stored as an example, as it gives away too much of your input or its answer.")
        return
    question, otherwise = (
        f"Store it as an example in {short_path(path)}?",
        "To store it as an example, add --store.",
    )
    if store or (ask and finding.is_validated and ask(question, otherwise)):
        params = dict(best.params)
        for name, parameter in search.own.parameters.items():
            # A run matches a keyword only by the reference's defaults.
            if name in params and parameter.keyword and trusted.plugin != REFERENCE:
                params[parameter.keyword] = params.pop(name)
        example = Example(best.text, {best.part: answer}, "shrunk", params, needs=tuple(params))
        origin = f"Found by aoc shrink; the answer is {trusted.author}'s."
        say_added(mine, app.store_examples(mine, [example], origin))
