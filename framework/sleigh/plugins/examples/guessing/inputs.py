"""The inputs met so far, and which of them the prose is talking about."""

import re
from collections import Counter
from dataclasses import dataclass, field

from sleigh.plugins.examples.guessing.introductions import LOOKS_BACK, Cue
from sleigh.plugins.examples.guessing.likeness import RealInput
from sleigh.plugins.examples.guessing.passages import Sentence

# A block that traces a simulation has headings. Only its initial state can be an input.
_TRACE = re.compile(r"(Initial|Before|After)\b[^\n]{0,40}:|(==+|--) ")
_INITIAL_STATE = re.compile(r"Initial(?: \w+)?:\s(.*?[^\n])\n+After ", re.S)
# Inputs to one puzzle share most of their symbols. An announced example may bring more new ones.
_CLOSELY = 0.88
_LOOSELY = 0.6
_REDRAWN = 0.6  # A diagram leaves most of a grid in place, and a new grid of the same size does not.

# The prose names an earlier block by its order or its size: "the first example", "the larger example".
_ORDINALS = {"original": 0, "first": 0, "second": 1, "third": 2}
_SIZES = {"larger": max, "large": max, "smaller": min, "small": min}
_NAMED_EXAMPLE = re.compile(r"\bthe ((?:(?!the )[\w-]+,? ){1,3})example\b", re.I)
# Part 2 uses these words to come back from an illustration of its own to the input of part 1.
_MAIN_EXAMPLE = re.compile(
    r"\b(same|original) (\w+ ){0,3}(example|as (above|before))|\bexample (\w+ )?from\b", re.I
)
# A comparison names another example, but stays on its own subject.
_COMPARISON = re.compile(r"\b(similar to|unlike|than) (in )?the (\w+ ){0,2}example", re.I)


@dataclass(eq=False)
class Input:
    text: str
    cue: Cue = Cue.HINTED
    is_inline: bool = False
    answers: dict[int, str] = field(default_factory=dict)
    caveats: list[str] = field(default_factory=list)


class Inputs:
    def __init__(self, real: RealInput) -> None:
        self.real = real
        self.by_text: dict[str, Input] = {}
        self.subject: Input | None = None
        self._main: Input | None = None
        self._blocks: list[Input] = []
        self._lines: set[str] = set()

    @property
    def is_on_block(self) -> bool:
        return self.subject is not None and not self.subject.is_inline

    def add(self, new: Input) -> Input:
        known = self.by_text.setdefault(new.text, new)
        if known is new and not new.is_inline:
            self._blocks.append(new)
            self._lines.update(line.strip() for line in new.text.splitlines())
        return known

    def has_line(self, text: str) -> bool:
        """Whether the text is only a piece of an input: a row of its grid, one of its instructions."""
        return text in self._lines and text not in self.by_text

    def start_part(self) -> None:
        """Part 2 starts on the last input that part 1 answered, and prefers a block to an inline one."""
        self._blocks = [known for known in self._blocks if known.answers] or self._blocks
        choice = self._blocks or [known for known in self.by_text.values() if known.answers]
        self.subject = self._main = choice[-1] if choice else None

    def meet_block(self, text: str, cue: Cue) -> bool:
        """Make the block the subject if it is an input, new or repeated, and say whether it is."""
        if _TRACE.match(text):
            start = _INITIAL_STATE.match(text)
            # Once an input has been presented, a trace shows it in a notation of its own.
            if not start or (self.subject and self.subject.cue >= Cue.PRESENTED):
                return False
            text, cue = start[1].lstrip("\n"), Cue.PRESENTED
        elif not ((self.real.form_of(text) or text) in self.by_text or (cue and self._is_new(text, cue))):
            return False
        if not (form := self.real.form_of(text)):
            # What is said of a drawing on the input is about that input. What is said of a side case is not.
            if cue > Cue.HINTED and not (self.subject and _shape(text) == _shape(self.subject.text)):
                self.subject = None
            return False
        self.subject = self.add(Input(form, cue))
        return True

    def _is_new(self, text: str, cue: Cue) -> bool:
        if self.subject is None:
            return True
        model = self._main or self.subject
        if model.is_inline:  # An inline input says little about how a whole one looks.
            return cue >= Cue.PRESENTED
        # Unless a block is called an example, a piece or a diagram of an earlier input is not one.
        is_announced = cue >= Cue.ANNOUNCED
        is_excerpt = self._lines.issuperset(line.strip() for line in text.splitlines())
        if not is_announced and (is_excerpt or _is_redrawn(text, self.subject.text)):
            return False
        # Until part 1 has settled the form of an input, the earlier block may have been only a warm-up.
        supersedes = self._main is None and cue >= max(model.cue, Cue.PRESENTED)
        return supersedes or are_alike(text, model.text, _LOOSELY if is_announced else _CLOSELY)

    def references(self, sentence: Sentence) -> list[tuple[int, Input]]:
        """The earlier inputs that the sentence names, each with its place in the wording."""
        if sentence.says(_COMPARISON):
            return []
        names = _NAMED_EXAMPLE.finditer(sentence.wording)
        if named := [(name.start(), known) for name in names if (known := self._called(name[1]))]:
            return named
        if self._main and sentence.says(_MAIN_EXAMPLE):
            return [(0, self._main)]
        # An example may go by its answer to part 1, if that is too long to be a coincidence, or by its text.
        numbers = re.findall(r"\d{3,}", sentence.text) if "example" in sentence.wording else []
        if answered := [(0, known) for known in self._blocks if known.answers.get(1) in numbers]:
            return answered
        quoted = [(0, self.by_text[value.text]) for value in sentence.values if value.text in self.by_text]
        return quoted if sentence.says(LOOKS_BACK) else []

    def _called(self, name: str) -> Input | None:
        words = name.replace(",", "").split()
        for word in words:
            if word in _ORDINALS and _ORDINALS[word] < len(self._blocks):
                return self._blocks[_ORDINALS[word]]
        by_size = next((_SIZES[word] for word in words if word in _SIZES), None)
        return by_size(self._blocks, key=lambda known: len(known.text), default=None) if by_size else None


def are_alike(one: str, other: str, share: float = _CLOSELY) -> bool:
    """Whether that share of each text uses symbols of the other, with all letters and digits as one."""
    first, second = (Counter(re.sub(r"[^\W_]", "a", text).replace("\n", "")) for text in (one, other))
    shared = first.keys() & second.keys()
    return all(sum(counts[each] for each in shared) >= share * counts.total() for counts in (first, second))


def _shape(text: str) -> list[int]:
    return list(map(len, text.split("\n")))


def _is_redrawn(block: str, grid: str) -> bool:
    """Whether a block is the same grid with something moved or marked."""
    same_size = "\n" in block and len(block) == len(grid)
    return same_size and sum(map(str.__eq__, block, grid)) >= _REDRAWN * len(block)
