"""Lists in which every item is an example of its own."""

import re

from sleigh.plugins.examples.guessing.answers import best, candidates
from sleigh.plugins.examples.guessing.passages import VALUE, Passage, is_number
from sleigh.plugins.examples.guessing.questions import Question

# An item names its input within its first clause. Several inputs may share an answer: "`a` and `b` both".
_INPUTS = re.compile(rf"[^{VALUE}]{{0,60}}{VALUE}((,? (and )?{VALUE})+(?= (both|all|each)\b))?")
# Here the input is made of several numbers, in a layout that the item does not show.
_ONE_OF_SEVERAL = re.compile(rf",? (and|or) {VALUE}| \w+s[;,]")
# A list that opens like this follows one example step by step, or defines the notation.
_WALKTHROUGH = re.compile(r"(start|first|at first|after|the first)\b", re.I)
_DEFINITION = re.compile(rf"{VALUE} (means|sets)")


def listed_examples(items: list[Passage], question: Question) -> dict[str, str]:
    """The answers by input, or nothing if the list does not read as a list of examples."""
    if _WALKTHROUGH.match(items[0].wording):
        return {}
    understood = [found for item in items if (found := _example(item, question))]
    examples = {text: answer for texts, answer in understood for text in texts}
    if any(examples[text] != answer for texts, answer in understood for text in texts):
        return {}  # The items vary something other than the input.
    # One item among several may read as an example by chance.
    return examples if len(understood) >= min(2, len(items)) else {}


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
