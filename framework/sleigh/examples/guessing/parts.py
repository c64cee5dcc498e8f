"""Reading one part from top to bottom, and pairing its answers with inputs."""

import re
from dataclasses import dataclass
from itertools import groupby

from sleigh.examples.guessing.answers import Candidate, Marking, candidates
from sleigh.examples.guessing.caveats import differing_parameter
from sleigh.examples.guessing.inputs import Input, Inputs
from sleigh.examples.guessing.introductions import LOOKS_BACK, Cue, cue_of, inline_input
from sleigh.examples.guessing.lists import listed_examples
from sleigh.examples.guessing.passages import Block, Paragraph, Passage, Sentence
from sleigh.examples.guessing.questions import question_of
from sleigh.examples.guessing.shapes import alphabet, are_alike

_ABOUT_REAL_INPUT = re.compile(r"\byour (actual|real|puzzle input|answer)\b|\?", re.I)
_ASIDE = re.compile(r"\(?(For example|For instance|Note)\b")
_ENOUGH_SUPPORT = 3


@dataclass(frozen=True)
class Claim:
    """That a value is the answer for an input."""

    subject: Input
    answer: Candidate
    sentences_read: int
    in_list: bool


@dataclass(frozen=True)
class Finding:
    input: Input
    answer: str
    caveat: str = ""


class PartReader:
    def __init__(self, passages: list[Passage], inputs: Inputs) -> None:
        self._passages = passages
        self._inputs = inputs
        self._question = question_of(passages)
        self._sentences: list[Sentence] = []
        self._claims: list[Claim] = []
        self._listed: dict[str, str] = {}

    def findings(self) -> list[Finding]:
        heading: Paragraph | None = None
        for in_list, group in groupby(self._passages, lambda passage: passage.in_list):
            passages = list(group)
            if in_list:
                self._read_list(passages, heading)
            else:
                self._read(passages, Cue.NONE)
                heading = passages[-1] if isinstance(passages[-1], Paragraph) else None
        found = [Finding(claim.subject, claim.answer.text, self._caveat(claim)) for claim in self._believed()]
        return self._with_listed(found)

    def _read_list(self, passages: list[Passage], heading: Paragraph | None) -> None:
        items = [passage for passage in passages if isinstance(passage, Paragraph)]
        cue = cue_of(heading) if heading else Cue.NONE
        if len(items) < len(passages):
            self._read(passages, cue, as_prose=True)
            return
        examples = listed_examples(items, self._question)
        is_announced = cue >= Cue.ANNOUNCED or bool(heading and "example" in heading.sentences[-1].wording)
        is_continued = any(text in self._inputs.by_text for text in examples)
        subject = self._inputs.subject
        is_walkthrough = (
            subject is not None and cue < Cue.ANNOUNCED and not (subject.is_inline and is_continued)
        )
        quotes_input = any(self._inputs.has_line(text) for text in examples)
        if examples and (is_announced or is_continued) and not (is_walkthrough or quotes_input):
            self._listed.update(examples)
        else:
            self._read(passages, Cue.NONE)

    def _read(self, passages: list[Passage], least_cue: Cue, as_prose: bool = False) -> None:
        for before, passage, after in zip([None, *passages], passages, [*passages[1:], None], strict=False):
            if isinstance(passage, Paragraph):
                introduces = after if isinstance(after, Block) else None
                self._read_paragraph(passage, introduces, least_cue, passage.in_list and not as_prose)
            elif not isinstance(before, Paragraph):
                self._inputs.meet_block(passage.text, least_cue, Sentence(""))

    def _read_paragraph(
        self, paragraph: Paragraph, block: Block | None, least_cue: Cue, in_list: bool
    ) -> None:
        is_aside = paragraph is self._question.paragraph
        for sentence in paragraph.sentences:
            self._sentences.append(sentence)
            looks_back = sentence.says(LOOKS_BACK)
            is_last = sentence is paragraph.sentences[-1]
            references = self._inputs.references(sentence)
            if block and is_last:
                # A list of blocks may put each answer below its block; only a colon points forward.
                points_forward = not least_cue or sentence.wording.endswith(":")
                if not points_forward:
                    self._note_claims(sentence, references, in_list)
                if self._inputs.meet_block(block.text, max(cue_of(paragraph), least_cue), sentence):
                    references, is_aside = [], False
                if not points_forward:
                    continue
            elif not (in_list or looks_back) and self._meet_inline(sentence):
                is_aside = False
            elif _ASIDE.match(sentence.wording):
                is_aside = True
            is_aside = is_aside and not looks_back
            if not is_aside:
                self._note_claims(sentence, references, in_list)

    def _meet_inline(self, sentence: Sentence) -> bool:
        text, subject = inline_input(sentence), self._inputs.subject
        if text is None or (subject and not subject.is_inline):
            return False
        self._inputs.subject = self._inputs.add(Input(text, Cue.HINTED, is_inline=True))
        return True

    def _note_claims(self, sentence: Sentence, references: list[tuple[int, Input]], in_list: bool) -> None:
        if references:
            self._inputs.subject = references[-1][1]
        if self._inputs.subject is None or sentence.says(_ABOUT_REAL_INPUT):
            return
        for answer in candidates(sentence, self._question):
            named = [known for place, known in references[:1]]
            named += [known for place, known in references if place < answer.position]
            subject = named[-1] if named else self._inputs.subject
            is_quotation = answer.text == subject.text or (
                not answer.text.isdigit() and self._inputs.has_line(answer.text)
            )
            if not is_quotation:
                support = answer.support + 2 * bool(references) + ("example" in sentence.wording)
                answer = Candidate(answer.text, answer.marking, support, answer.position)
                self._claims.append(Claim(subject, answer, len(self._sentences), in_list and not references))

    def _believed(self) -> list[Claim]:
        best: dict[Input, Claim] = {}
        for claim in filter(self._is_credible, self._claims):
            rival = best.get(claim.subject)
            if not rival or (not claim.in_list, claim.answer.rank) >= (not rival.in_list, rival.answer.rank):
                best[claim.subject] = claim
        # An author who highlights answers leaves the warm-ups before them plain.
        highlighted = [c.sentences_read for c in best.values() if c.answer.marking is Marking.HIGHLIGHTED]
        warm_up = max(highlighted, default=0)
        return [
            claim
            for claim in best.values()
            if claim.answer.marking is Marking.HIGHLIGHTED or claim.sentences_read > warm_up
        ]

    def _is_credible(self, claim: Claim) -> bool:
        if claim.in_list:
            # Items show steps towards the answer, unless they try the input with several parameters.
            return claim.answer.marking is Marking.HIGHLIGHTED and bool(self._caveat(claim, 1))
        if claim.answer.marking is Marking.HIGHLIGHTED:
            return True
        return claim.answer.support + claim.answer.marking >= _ENOUGH_SUPPORT

    def _caveat(self, claim: Claim, sentences: int = 40) -> str:
        leading_up = self._sentences[max(0, claim.sentences_read - sentences) : claim.sentences_read]
        return differing_parameter(leading_up, claim.answer.text, self._question)

    def _with_listed(self, found: list[Finding]) -> list[Finding]:
        """Beside a block, listed inputs count only if they have its form: else they are fragments."""
        model = next((finding.input for finding in found if not finding.input.is_inline), None)
        listed = [
            Finding(self._inputs.add(Input(text, Cue.HINTED, is_inline=True)), answer)
            for text, answer in self._listed.items()
            if not model
            or (("\n" in text) == ("\n" in model.text) and are_alike(alphabet(text), model.alphabet))
        ]
        return found + listed
