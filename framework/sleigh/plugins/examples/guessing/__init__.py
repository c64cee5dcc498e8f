"""Guessing a puzzle's examples from its page.

Nothing on a page marks an example, so each part is read from top to bottom, keeping track of the input that
the prose is about. A false example is worse than none: in doubt, nothing is guessed.

`passages` turns the markup into sentences and blocks. `inputs` finds the inputs, `answers` finds their
answers, and `caveats` notices when an example has other parameters.

Where a pattern skips over words, it skips only a few, so that its two ends belong to one phrase.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, zip_longest

from sleigh import PARTS, Example
from sleigh.plugins.examples.guessing.answers import (
    STRONG_SIGN,
    Claim,
    Question,
    candidates,
    choose_answer,
    listed_examples,
)
from sleigh.plugins.examples.guessing.caveats import differing_parameter, remark_in
from sleigh.plugins.examples.guessing.inputs import (
    LOOKS_BACK,
    Cue,
    Input,
    Inputs,
    RealInput,
    are_alike,
    cue_of,
    inline_input,
)
from sleigh.plugins.examples.guessing.passages import Passage, Sentence, is_number, read_articles

# Values in a question, or in a sentence about the reader's own data, are not about the example.
_ABOUT_REAL_INPUT = re.compile(r"^(?!.*example).*\byour (actual|real|puzzle input|answer)\b|\?", re.I)
_ABOUT_EXAMPLES = re.compile(r"example|\babove\b")  # "Above" nearly always refers to an example.
# These open a side case, which lasts until the paragraph ends or looks back at the example.
_SIDE_CASE = re.compile(r"\(?(For example|For instance|Note)\b")
_CAVEAT_REACH = 40  # Sentences further back than a long walkthrough are about something else.


def guess_examples(html: str, real_input: str = "") -> list[Example]:
    """Return one example for each distinct input that the page gives an answer for."""
    inputs = Inputs(RealInput(real_input))
    for part, passages in zip(PARTS, read_articles(html), strict=False):
        inputs.start_part()
        for known, answer, caveat in _PartReader(passages, inputs).answered_inputs():
            known.answers[part] = answer
            if caveat:
                known.caveats.append(f"Part {part} {caveat}.")
    return [
        Example(known.text, known.answers, caveat=" ".join(dict.fromkeys(known.caveats)))
        for known in inputs.by_text.values()
        if known.answers
    ]


class _PartReader:
    def __init__(self, passages: list[Passage], inputs: Inputs) -> None:
        self._passages = passages
        self._inputs = inputs
        self._question = Question(passages)
        self._sentences: list[Sentence] = []
        self._claims: dict[Input, list[Claim]] = {}
        self._listed: dict[str, str] = {}
        self._has_reached_examples = False

    def answered_inputs(self) -> Iterator[tuple[Input, str, str]]:
        """Yield each input that has an answer, with the answer and any caveat about its parameters."""
        heading = None
        for in_list, group in groupby(self._passages, lambda passage: passage.in_list):
            passages = list(group)
            if in_list:
                self._read_list(passages, heading)
            else:
                self._read(passages)
                heading = passages[-1] if passages[-1].sentences else None
        answers = self._answers()
        for known, answer in answers.items():
            leading_up = self._sentences[: answer.sentences_read][-_CAVEAT_REACH:]
            yield known, answer.text, differing_parameter(leading_up, answer.text, self._question)
        # Beside a block, listed inputs count only if they have its form. Otherwise they are fragments.
        block = next((known.text for known in answers if not known.is_inline), None)
        for text, listed_answer in self._listed.items():
            if block is None or (("\n" in block) == ("\n" in text) and are_alike(text, block)):
                yield self._inputs.add(Input(text, is_inline=True)), listed_answer, ""

    def _answers(self) -> dict[Input, Claim]:
        answers = {known: answer for known, found in self._claims.items() if (answer := choose_answer(found))}
        # Where answers are highlighted, the plain values before them belong to warm-ups.
        warm_up = max((each.sentences_read for each in answers.values() if each.is_highlighted), default=0)
        for known, answer in list(answers.items()):
            # Where examples are listed, a block that was only hinted at illustrates the rules.
            illustrates = self._listed and known.cue is Cue.HINTED and not known.is_inline
            if not answer.is_highlighted and (answer.sentences_read <= warm_up or illustrates):
                del answers[known]
        return answers

    def _read_list(self, items: list[Passage], heading: Passage | None) -> None:
        cue = cue_of(heading) if heading else Cue.NONE
        if any(item.block for item in items):
            self._read(items, cue)
            return
        examples = listed_examples(items, self._question)
        # A list that is not announced holds examples if it repeats an input. Numbers repeat by coincidence.
        is_continued = any(text in self._inputs.by_text for text in examples if not is_number(text))
        is_offered = cue >= Cue.ANNOUNCED or is_continued
        if examples and is_offered and not any(map(self._inputs.has_line, examples)):
            if examples.keys() & self._listed.keys():
                self._listed.clear()  # The earlier list measured the same inputs on the way to this one.
            self._listed.update(examples)
            return
        for sentence in (sentence for item in items for sentence in item.sentences):
            self._sentences.append(sentence)
            if self._inputs.references(sentence):  # The other items are steps on the way to an answer.
                self._note_claims(sentence)

    def _read(self, passages: list[Passage], list_cue: Cue = Cue.NONE) -> None:
        for passage, after in zip_longest(passages, passages[1:]):
            if passage.block:  # If the block was already read with its introduction, this changes nothing.
                self._has_reached_examples |= self._inputs.read_block(passage.block, list_cue)
            else:
                # In a list of blocks, an answer may follow its block, so only a colon introduces the next.
                introduces = after and (not list_cue or passage.wording.endswith(":"))
                self._read_paragraph(passage, after.block if introduces else "", list_cue)

    def _read_paragraph(self, paragraph: Passage, block: str, list_cue: Cue) -> None:
        is_side_case = paragraph is self._question.paragraph  # The question is about the real input.
        for sentence in paragraph.sentences:
            self._sentences.append(sentence)
            self._has_reached_examples |= sentence.says(_ABOUT_EXAMPLES)
            # Only the last sentence is the block's caption. Those before it are about the earlier input.
            is_last = sentence is paragraph.sentences[-1]
            if block and is_last and self._inputs.read_block(block, max(cue_of(paragraph), list_cue)):
                self._has_reached_examples = True
                self._note_claims(sentence, is_caption=True)
                continue
            if sentence.says(LOOKS_BACK):
                is_side_case = False
            # Once there is a block, an inline value is only a piece of that block.
            elif not self._inputs.is_on_block and (text := inline_input(sentence)):
                is_side_case, self._has_reached_examples = False, True
                self._inputs.subject = self._inputs.add(Input(text, is_inline=True))
            elif _SIDE_CASE.match(sentence.wording):
                is_side_case = True
            if not is_side_case:
                self._note_claims(sentence)
        if self._inputs.subject:
            self._inputs.subject.caveats += filter(None, map(remark_in, paragraph.sentences))

    def _note_claims(self, sentence: Sentence, *, is_caption: bool = False) -> None:
        references = [] if is_caption else self._inputs.references(sentence)
        if references:
            self._inputs.subject = references[-1][1]
        if self._inputs.subject is None or sentence.says(_ABOUT_REAL_INPUT):
            return
        # A sentence that says which input it is about is likely to give that input's answer.
        support = STRONG_SIGN * bool(references or is_caption) + sentence.says(_ABOUT_EXAMPLES)
        for answer in candidates(sentence, self._question):
            # A value belongs to the last input named before it.
            named = [known for position, known in references if position < answer.position]
            subject = named[-1] if named else self._inputs.subject
            # Prose quotes the rows of an input, so a row needs emphasis and a question that asks for text.
            may_quote = is_number(answer.text) or (answer.marking and self._question.kind == "text")
            is_quoted = answer.text == subject.text or (self._inputs.has_line(answer.text) and not may_quote)
            # Plain values belong to the rules until the part comes to its examples.
            if not is_quoted and (answer.is_highlighted or self._has_reached_examples):
                claim = replace(answer, support=answer.support + support, sentences_read=len(self._sentences))
                self._claims.setdefault(subject, []).append(claim)
