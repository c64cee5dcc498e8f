"""Reading one part from top to bottom, and pairing its answers with inputs."""

import re
from dataclasses import dataclass, replace
from itertools import groupby

from sleigh.plugins.examples.guessing.answers import Marking, candidates
from sleigh.plugins.examples.guessing.caveats import differing_parameter, remark_in
from sleigh.plugins.examples.guessing.claims import Claim, believed
from sleigh.plugins.examples.guessing.inputs import Input, Inputs
from sleigh.plugins.examples.guessing.introductions import LOOKS_BACK, Cue, cue_of, inline_input
from sleigh.plugins.examples.guessing.lists import listed_examples, listed_lines
from sleigh.plugins.examples.guessing.passages import Block, Paragraph, Passage, Sentence
from sleigh.plugins.examples.guessing.questions import question_of
from sleigh.plugins.examples.guessing.shapes import alphabet, are_alike, is_number

_ABOUT_REAL_INPUT = re.compile(r"^(?!.*example).*\byour (actual|real|puzzle input|answer)\b|\?", re.I)
_ABOUT_EXAMPLES = re.compile(r"example|\babove\b")
_ASIDE = re.compile(r"\(?(For example|For instance|Note)\b")
_SUMS_UP = re.compile(r"\b(total|sum)\b")
_CAVEAT_REACH = 40


@dataclass(frozen=True)
class Finding:
    input: Input
    answer: str
    differing_parameter: str = ""


class PartReader:
    def __init__(self, passages: list[Passage], inputs: Inputs) -> None:
        self._passages = passages
        self._inputs = inputs
        self._question = question_of(passages)
        self._sentences: list[Sentence] = []
        self._claims: list[Claim] = []
        self._listed: dict[str, str] = {}
        self._last_list = ""
        self._has_reached_examples = False

    def findings(self) -> list[Finding]:
        heading: Paragraph | None = None
        for in_list, group in groupby(self._passages, lambda passage: passage.in_list):
            passages = list(group)
            if in_list:
                self._read_list(passages, heading)
            else:
                self._read(passages)
                heading = passages[-1] if isinstance(passages[-1], Paragraph) else None
        found = [
            Finding(claim.subject, claim.answer.text, self._caveat(claim, _CAVEAT_REACH))
            for claim in believed(self._claims)
            if not self._listed or self._outweighs_list(claim)
        ]
        return found + self._listed_beside(found)

    def _read_list(self, passages: list[Passage], heading: Paragraph | None) -> None:
        items = [passage for passage in passages if isinstance(passage, Paragraph)]
        cue = cue_of(heading) if heading else Cue.NONE
        if len(items) < len(passages):
            self._read(passages, cue)
            return
        lines = listed_lines(items)
        if cue >= Cue.ANNOUNCED:
            self._last_list = lines
        examples = listed_examples(items, self._question)
        is_explanation = heading is not None and heading.sentences[-1].says(_ABOUT_EXAMPLES)
        is_table = bool(lines) and len(items) > 2 and not is_explanation
        if examples and self._is_list_of_examples(examples, cue, is_table=is_table):
            if examples.keys() & self._listed.keys():
                self._listed.clear()  # The earlier list measured the same inputs on the way to this one.
            self._listed.update(examples)
        else:
            self._read(passages, are_steps=True)

    def _is_list_of_examples(self, examples: dict[str, str], cue: Cue, *, is_table: bool) -> bool:
        if any(map(self._inputs.has_line, examples)):
            return False
        subject = self._inputs.subject
        is_continued = any(text in self._inputs.by_text for text in examples if not is_number(text))
        stands_alone = is_table and cue is Cue.NONE and (subject is None or subject.is_inline)
        return cue >= Cue.ANNOUNCED or is_continued or stands_alone

    def _read(self, passages: list[Passage], list_cue: Cue = Cue.NONE, *, are_steps: bool = False) -> None:
        for before, passage, after in zip([None, *passages], passages, [*passages[1:], None], strict=False):
            if isinstance(passage, Paragraph):
                # In a list of blocks, an answer may stand below its block: only a colon points forward.
                block = after if isinstance(after, Block) else None
                introduces = not list_cue or passage.wording.endswith(":")
                self._read_paragraph(passage, block if introduces else None, list_cue, are_steps)
            elif not isinstance(before, Paragraph) or (list_cue and not before.wording.endswith(":")):
                self._meet_block(passage, list_cue, Sentence(""))

    def _read_paragraph(
        self, paragraph: Paragraph, block: Block | None, list_cue: Cue, is_step: bool
    ) -> None:
        is_aside = paragraph is self._question.paragraph
        for sentence in paragraph.sentences:
            self._sentences.append(sentence)
            self._has_reached_examples |= sentence.says(_ABOUT_EXAMPLES)
            looks_back = sentence.says(LOOKS_BACK)
            is_last = sentence is paragraph.sentences[-1]
            if block and is_last and self._meet_block(block, max(cue_of(paragraph), list_cue), sentence):
                self._note_claims(sentence, is_step, is_caption=True)
                continue
            if looks_back:
                self._meet_summed_list(sentence)
            elif not is_step and self._meet_inline(sentence):
                is_aside = False
            elif _ASIDE.match(sentence.wording):
                is_aside = True
            is_aside = is_aside and not looks_back
            if not is_aside:
                self._note_claims(sentence, is_step)
        if self._inputs.subject:
            self._inputs.subject.caveats += filter(None, map(remark_in, paragraph.sentences))

    def _meet_block(self, block: Block, cue: Cue, introduction: Sentence) -> bool:
        is_input = self._inputs.meet_block(block.text, cue, introduction)
        self._has_reached_examples |= is_input
        return is_input

    def _meet_inline(self, sentence: Sentence) -> bool:
        text, subject = inline_input(sentence), self._inputs.subject
        if text is None or (subject and not subject.is_inline):
            return False
        self._inputs.subject = self._inputs.add(Input(text, Cue.HINTED, is_inline=True))
        self._has_reached_examples = True
        return True

    def _meet_summed_list(self, sentence: Sentence) -> None:
        """A total over "the list above" makes the items the lines of one input."""
        if self._last_list and not self._inputs.subject and sentence.says(_SUMS_UP):
            self._inputs.subject = self._inputs.add(Input(self._last_list, Cue.PRESENTED))

    def _note_claims(self, sentence: Sentence, is_step: bool, *, is_caption: bool = False) -> None:
        references = [] if is_caption else self._inputs.references(sentence)
        if references:
            self._inputs.subject = references[-1][1]
        if self._inputs.subject is None or sentence.says(_ABOUT_REAL_INPUT):
            return
        context = 2 * bool(references or is_caption) + sentence.says(_ABOUT_EXAMPLES)
        for answer in candidates(sentence, self._question):
            named = [
                known for place, known in references if place < answer.position or place == references[0][0]
            ]
            subject = named[-1] if named else self._inputs.subject
            may_quote = is_number(answer.text) or (answer.marking and self._question.wants_text)
            is_row = not may_quote and self._inputs.has_line(answer.text)
            is_early = answer.marking is not Marking.HIGHLIGHTED and not self._has_reached_examples
            if is_row or is_early or answer.text == subject.text:
                continue
            answer = replace(answer, support=answer.support + context)
            claim = Claim(subject, answer, len(self._sentences), is_step and not references)
            # A list shows steps towards the answer, unless it tries the input with several parameters.
            if not claim.is_step or (claim.is_highlighted and self._caveat(claim, 1)):
                self._claims.append(claim)

    @staticmethod
    def _outweighs_list(claim: Claim) -> bool:
        return claim.is_highlighted or claim.subject.is_inline or claim.subject.cue > Cue.HINTED

    def _caveat(self, claim: Claim, reach: int) -> str:
        leading_up = self._sentences[max(0, claim.sentences_read - reach) : claim.sentences_read]
        return differing_parameter(leading_up, claim.answer.text, self._question)

    def _listed_beside(self, found: list[Finding]) -> list[Finding]:
        """Next to a block, listed inputs count only if they have its form: otherwise they are fragments."""
        model = next((finding.input for finding in found if not finding.input.is_inline), None)
        return [
            Finding(self._inputs.add(Input(text, Cue.HINTED, is_inline=True)), answer)
            for text, answer in self._listed.items()
            if model is None
            or (model.has_lines == ("\n" in text) and are_alike(alphabet(text), model.alphabet))
        ]
