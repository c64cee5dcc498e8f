"""Confirming a page's examples with the reference day, and finding them where the guess is false.

Both the input and the answer always come from the page, so nothing is spoiled.
"""

from collections.abc import Iterator
from functools import cache

from sleigh import PARTS, App, Day, Example, LoadedDay, PuzzlePage, StepFailed
from sleigh.files import read_text
from sleigh.plugins.examples.confirming.referee import Referee
from sleigh.plugins.examples.confirming.shown import Pairing, ShownPart, spellings
from sleigh.plugins.examples.guessing.passages import read_articles

__all__ = ["confirm_examples"]


def confirm_examples(app: App, reference: Day, html: str, guesses: list[Example]) -> list[Example]:
    """Return one example for each input on the page to which the reference gives the page's answer."""
    try:
        with app.runner() as runner, runner.load(reference) as loaded:
            confirmed = _confirmed(guesses, html, loaded)
    except StepFailed as failed:
        app.warn(
            f"The examples are unconfirmed, since the reference day does not load: {failed.failure.summary}"
        )
        return guesses
    return confirmed if confirmed or _is_same_puzzle(reference, html) else guesses


def _is_same_puzzle(reference: Day, html: str) -> bool:
    """A stand-in for the site may have a puzzle of its own. A reference day opens with its puzzle's title."""
    articles = PuzzlePage.from_html(html).articles
    title = articles[0].h2.get_text().partition(":")[2] if articles and articles[0].h2 else ""
    return _letters(title) in _letters(read_text(reference.path).partition("\n")[0])


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _confirmed(guesses: list[Example], html: str, reference: LoadedDay) -> list[Example]:
    articles = read_articles(html)
    examples: dict[str, Example] = {}
    for part in PARTS[: len(articles)]:
        shown = ShownPart(articles[:part], known_inputs=list(examples))
        guessed = [
            Pairing(each.input, each.answers[part], each.caveat) for each in guesses if part in each.answers
        ]
        for text, answer, caveat in _pairings(guessed, shown, Referee(reference, part)):
            known = examples.get(text, Example(text, {}))
            caveats = " ".join(dict.fromkeys(filter(None, [known.caveat, caveat])))
            examples[text] = Example(text, {**known.answers, part: answer}, caveat=caveats)
    return list(examples.values())


def _pairings(guessed: list[Pairing], shown: ShownPart, referee: Referee) -> list[Pairing]:
    """An example that runs as it stands is better than one that needs other parameters."""
    return (
        list(_agreed(guessed, referee))
        or shown.search(cache(referee.answer))
        or list(_with_other_parameters(guessed, shown, referee))
        or _block_with_another_parameter(shown, referee)
    )


def _agreed(guessed: list[Pairing], referee: Referee) -> Iterator[Pairing]:
    for guess in guessed:
        if text := next(
            (text for text in spellings(guess.input) if referee.answer(text) == guess.answer), ""
        ):
            yield Pairing(text, guess.answer)


def _with_other_parameters(guessed: list[Pairing], shown: ShownPart, referee: Referee) -> Iterator[Pairing]:
    for guess in guessed:
        if found := referee.with_parameter(guess.input, [guess.answer], shown.numbers):
            yield found
        elif guess.caveat and referee.defaults:  # Several parameters may differ at once.
            yield guess


def _block_with_another_parameter(shown: ShownPart, referee: Referee) -> list[Pairing]:
    """With so many tries, only a stressed value of several characters is better than chance."""
    for text, said in shown.blocks().items():
        stressed = [value for value, marking in said.items() if marking and len(value) > 1]
        if stressed and (found := referee.with_parameter(text, stressed, shown.numbers)):
            return [found]
    return []
