"""Lists in which every item is an example of its own."""

import re

from sleigh.plugins.examples.guessing.answers import candidates
from sleigh.plugins.examples.guessing.passages import VALUE, Paragraph, Sentence
from sleigh.plugins.examples.guessing.questions import Question, keywords
from sleigh.plugins.examples.guessing.shapes import is_number

_INPUTS = re.compile(rf"{VALUE}(?:(?:,? (?:and |or )?{VALUE})+(?= (?:both|all|each)\b))?")
_ONE_OF_SEVERAL = re.compile(rf",? (and|or) {VALUE}| \w+s[;,]")
_WALKTHROUGH = re.compile(
    r"(then|next|finally|start|first|at first|after|the (first|second|next|last))\b", re.I
)
_DEFINITION = re.compile(rf"{VALUE} (means|sets)")
_NEGATION = re.compile(r"\b(not|no|never|cannot|invalid)\b|n't")
_LONGEST_LEAD = 60


def listed_examples(items: list[Paragraph], question: Question) -> dict[str, str]:
    """The answers by input, or nothing if the list does not read as a list of examples."""
    if _WALKTHROUGH.match(items[0].wording):
        return {}
    examples: dict[str, str] = {}
    understood = 0
    for item in items:
        inputs, answer = _inputs(item.sentences[0]), _answer(item, question)
        if inputs and answer and not _DEFINITION.match(item.wording):
            understood += 1
            for text in inputs:
                if examples.setdefault(text, answer) != answer:
                    return {}  # The items vary something other than the input.
    return _verdicts(items, question) or (examples if understood >= min(2, len(items)) else {})


def listed_lines(items: list[Paragraph]) -> str:
    """The code that opens each item, a line for each, or nothing if an item opens otherwise."""
    if not all(item.wording.startswith(VALUE) for item in items):
        return ""
    return "\n".join(item.sentences[0].values[0].text for item in items if item.sentences[0].values)


def _inputs(sentence: Sentence) -> list[str]:
    found = _INPUTS.search(sentence.wording)
    if not found or found.start() > _LONGEST_LEAD:
        return []
    values = sentence.values[: found[0].count(VALUE)]
    if is_number(values[0].text) and _ONE_OF_SEVERAL.match(sentence.wording, found.end()):
        return []  # The input is made of several numbers, in a layout that the item does not show.
    return [value.text for value in values if value.is_code and value.text]


def _answer(item: Paragraph, question: Question) -> str | None:
    inputs = _INPUTS.search(item.sentences[0].wording)
    found = [
        candidate
        for index, sentence in enumerate(item.sentences)
        for candidate in candidates(sentence, question)
        if index or (inputs and candidate.position >= inputs.end())
    ]
    best = max(reversed(found), key=lambda candidate: candidate.rank, default=None)
    return best.text if best and not best.is_factor and (best.marking or best.support > 0) else None


def _verdicts(items: list[Paragraph], question: Question) -> dict[str, str]:
    """Where the question counts the lines that pass a test, a line alone counts one or nothing."""
    if "how many" not in question.text.lower():
        return {}
    verdicts = {}
    for item in items:
        first = item.sentences[0]
        claim = re.match(rf"{VALUE} ([A-Za-z' ]{{1,40}}?)(?: because| -| \(|[.,:;]|$)", first.wording)
        if not claim or is_number(first.values[0].text):
            return {}
        passes = keywords(claim[1]) & question.keywords and not _NEGATION.search(claim[1])
        verdicts[first.values[0].text] = "1" if passes else "0"
    return verdicts if len(set(verdicts.values())) == 2 else {}
