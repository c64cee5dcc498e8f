"""Lists in which every item is an example of its own."""

import re

from sleigh.plugins.examples.guessing.answers import best, candidates
from sleigh.plugins.examples.guessing.passages import VALUE, Passage, is_number
from sleigh.plugins.examples.guessing.questions import Question, keywords

# An item names its input within its first clause. Several inputs may share an answer: "`a` and `b` both".
_INPUTS = re.compile(rf"[^{VALUE}]{{0,60}}{VALUE}((,? (and )?{VALUE})+(?= (both|all|each)\b))?")
# Here the input is made of several numbers, in a layout that the item does not show.
_ONE_OF_SEVERAL = re.compile(rf",? (and|or) {VALUE}| \w+s[;,]")
# A list that opens like this follows one example step by step, or defines the notation.
_WALKTHROUGH = re.compile(r"(start|first|at first|after|the first)\b", re.I)
_DEFINITION = re.compile(rf"{VALUE} (means|sets)")
# A verdict is the short clause after the input, without the reasons for it.
_VERDICT = re.compile(rf"{VALUE} ([A-Za-z' ]{{1,40}}?)(?: because| -| \(|[.,:;])")
_NEGATION = re.compile(r"\b(not|no|never)\b|n't")


def listed_examples(items: list[Passage], question: Question) -> dict[str, str]:
    """The answers by input, or nothing if the list does not read as a list of examples."""
    if _WALKTHROUGH.match(items[0].wording):
        return {}
    understood = [found for item in items if (found := _example(item, question))]
    examples = {text: answer for texts, answer in understood for text in texts}
    if any(examples[text] != answer for texts, answer in understood for text in texts):
        return {}  # The items vary something other than the input.
    # One item among several may read as an example by chance.
    return _verdicts(items, question) or (examples if len(understood) >= min(2, len(items)) else {})


def listed_lines(items: list[Passage]) -> str:
    """The code that opens each item, a line for each, or nothing if an item opens otherwise."""
    if not all(item.wording.startswith(VALUE) for item in items):
        return ""
    return "\n".join(item.sentences[0].values[0].text for item in items)


def _example(item: Passage, question: Question) -> tuple[list[str], str] | None:
    """The inputs that an item opens with, and the answer that it goes on to give them."""
    first, *rest = item.sentences
    opening = _INPUTS.match(first.wording)
    if not opening or _DEFINITION.match(first.wording):
        return None
    texts = [value.text for value in first.values[: opening[0].count(VALUE)]]
    if is_number(texts[0]) and _ONE_OF_SEVERAL.match(first.wording, opening.end()):
        return None
    found = [each for each in candidates(first, question) if each.position >= opening.end()]
    answer = best(found + [each for sentence in rest for each in candidates(sentence, question)])
    # The form of the list already says that there is an answer, so a single sign is enough.
    return (texts, answer.text) if answer and (answer.marking or answer.support) else None


def _verdicts(items: list[Passage], question: Question) -> dict[str, str]:
    """Where the question counts the lines that pass a test, a line alone counts one or nothing."""
    verdicts = {}
    for first in (item.sentences[0] for item in items):
        verdict = _VERDICT.match(first.wording)
        if not verdict or is_number(first.values[0].text):  # The input for a number is usually a range.
            return {}
        passes = keywords(verdict[1]) & question.keywords and not _NEGATION.search(verdict[1])
        verdicts[first.values[0].text] = "1" if passes else "0"
    # Unless some pass and some fail, the clauses were not verdicts.
    return verdicts if "how many" in question.text.lower() and len(set(verdicts.values())) == 2 else {}
