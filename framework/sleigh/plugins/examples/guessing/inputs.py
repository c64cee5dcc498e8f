"""Finding the inputs on a page, by how the author introduces them and by how the user's real input looks."""

import re
from collections import Counter
from dataclasses import dataclass, field
from enum import IntEnum

from sleigh.plugins.examples.guessing.passages import VALUE, Passage, Sentence, is_number

# A sentence about an input that was already shown leads to a diagram of it, and not to a new input.
LOOKS_BACK = re.compile(
    r"\b(above|again|earlier|(from|as) before|the same|original)\b"
    r"|\b((in|for|from|with|using) (this|these)|the(?! following)) ([\w,-]+ ){0,2}example",
    re.I,
)
# A supposition about what follows brings new data, even where it mentions "the example".
_SUPPOSES = re.compile(r"^(?!.*\b(above|again|same)\b).*\bsuppose\b.*\bthe following\b", re.I)
# These three tell the cues apart, and `Cue` says what each of them means.
_ANNOUNCES = re.compile(
    r"^for (example|instance):$|\b(an?|another|one last) ([\w,-]+ ){0,3}example\b"
    r"|\bthis ([\w-]+ ){1,2}example\b|\b(some|more|few) (\w+ )?examples?\b",
    re.I,
)
_PRESENTS = re.compile(
    r"\b(suppose|consider|imagine|given (the following|this|these)|might look like|your puzzle input)\b"
    r"|\bfor (example|instance)\b.*\b(following|(?<!like )this|these|below)\b",
    re.I,
)
_HINTS = re.compile(
    rf"\bfor (example|instance)\b|^here(.s| is) an?\b|^this (\w+ ){{1,2}}has\b.*{VALUE}", re.I
)
# These words say that the block shows what became of an input, which outweighs a mere hint.
_SHOWS_RESULT = re.compile(r"\b(becomes?|produces?|results?|after|then|would|marked|highlighted)\b", re.I)
_SHORTEST_DATA = 12  # Shorter code in an introduction is a parameter or a symbol, and not a whole input.
# A sentence offers its first value as an input, unless the value is only the first of several.
_OFFERS = re.compile(
    rf"^[^{VALUE}]*\b(for example|for instance|suppose)\b[^{VALUE}]*\b(is|are|was|were|given|string|list) "
    rf"{VALUE}(?!, {VALUE}|,? and )",
    re.I,
)
# Anything shorter than these is a detail of the story, which is full of numbers.
_SHORTEST_INLINE_TEXT = 3
_SHORTEST_INLINE_NUMBER = 9

_SMALLEST_MAP = 8
_MOST_UNIQUE_CELLS = 3
# A map with more different digits or letters than this may have any digit or letter.
_FEW_KINDS = {str.isdigit: 4, str.islower: 4, str.isupper: 8}
_KNOWN_SHARE = 0.88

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


class Cue(IntEnum):
    """How plainly a block is said to be a new input."""

    NONE = 0
    HINTED = 1
    """The words suit an illustration just as well."""
    PRESENTED = 2
    """The reader is asked to take the block as given."""
    ANNOUNCED = 3
    """The block is called an example."""
    PUZZLE_INPUT = 4
    """The paragraph also says that the real input looks like it."""


def cue_of(introduction: Passage) -> Cue:
    last = introduction.sentences[-1]
    holds_the_data = any(len(value.text) >= _SHORTEST_DATA for value in last.values)
    looks_back = last.says(LOOKS_BACK) and not last.says(_SUPPOSES)
    if holds_the_data or looks_back or last.wording.startswith("Visually"):
        return Cue.NONE  # The block only illustrates an input that was given elsewhere.
    if last.says(_ANNOUNCES):
        cue = Cue.ANNOUNCED
    elif last.says(_PRESENTS):
        cue = Cue.PRESENTED
    elif last.says(_HINTS) and not last.says(_SHOWS_RESULT):
        cue = Cue.HINTED
    else:
        return Cue.NONE
    return Cue.PUZZLE_INPUT if "your puzzle input" in introduction.wording.lower() else cue


def inline_input(sentence: Sentence) -> str | None:
    """The input of a sentence such as "For example, suppose your key is `k-9`"."""
    text = sentence.values[0].text if sentence.says(_OFFERS) else ""
    shortest = _SHORTEST_INLINE_NUMBER if is_number(text) else _SHORTEST_INLINE_TEXT
    return text if len(text) >= shortest else None


class RealInput:
    """Tells whether a block looks like the user's input. Without an input, every block does."""

    def __init__(self, text: str) -> None:
        self._text, first_section = text, text.partition("\n\n")[0]
        self._symbols = set(_symbols(text))
        openings = {"".join(re.findall(r"^[A-Za-z]{3,} ", line)) for line in text.split("\n")}
        self._opening = openings.pop() if len(openings) == 1 and "\n" in text else ""
        self._cells = Counter(first_section.replace("\n", "") if _is_map(first_section) else "")

    def as_input(self, block: str) -> str | None:
        """Return the block with the page's wrapping undone, or None if it does not look like an input."""
        unwrapped = re.sub(r"\n +", " ", block).replace("\n\n", "\n") if self._opening else block
        forms = block, block.replace(",\n", ","), unwrapped
        return next((form for form in forms if not self._text or self._is_like(form)), None)

    def _is_like(self, text: str) -> bool:
        if ("\n" in text and "\n" not in self._text) or ("\n\n" in text) != ("\n\n" in self._text):
            return False
        if self._cells:
            return self._is_like_map(text.partition("\n\n")[0])
        symbols = _symbols(text)
        opens_alike = all(line.startswith(self._opening) for line in text.split("\n"))
        return opens_alike and sum(map(self._symbols.__contains__, symbols)) >= _KNOWN_SHARE * len(symbols)

    def _is_like_map(self, text: str) -> bool:
        """Whether nothing is drawn on the map, and it has the real map's unique cells, such as a start."""
        cells = Counter(text.replace("\n", ""))
        free = [kind for kind, few in _FEW_KINDS.items() if sum(map(kind, self._cells)) > few]
        is_clean = all(cell in self._cells or any(kind(cell) for kind in free) for cell in cells)
        unique = [cell for cell, count in self._cells.items() if count == 1 and not cell.islower()]
        has_unique = len(unique) > _MOST_UNIQUE_CELLS or all(cells[cell] == 1 for cell in unique)
        return is_clean and has_unique and len(set(map(len, text.split("\n")))) == 1


def _is_map(text: str) -> bool:
    """Lines of one length may also be records, which have a separator in one column."""
    rows = text.split("\n")
    if min(len(rows), len(rows[0])) < _SMALLEST_MAP or len(set(map(len, rows))) > 1 or " " in text:
        return False
    return "." in text or all(len(set(column)) > 1 for column in list(zip(*rows, strict=True))[2:-2])


def _symbols(text: str) -> str:
    """An example may name things by digits where the real input has letters, but not the other way round."""
    return re.sub(r"[0-9\s]", "", re.sub(r"[A-Za-z]", "a", text))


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

    def read_block(self, text: str, cue: Cue) -> bool:
        """Make the block the subject if it is an input, new or repeated, and say whether it is."""
        if _TRACE.match(text):
            start = _INITIAL_STATE.match(text)
            # Once an input has been presented, a trace shows it in a notation of its own.
            if not start or (self.subject and self.subject.cue >= Cue.PRESENTED):
                return False
            text, cue = start[1].lstrip("\n"), Cue.PRESENTED
        elif not ((self.real.as_input(text) or text) in self.by_text or (cue and self._is_new(text, cue))):
            return False
        if not (form := self.real.as_input(text)):
            # Prose about a drawing of the input is still about that input. Prose about a side case is not.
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
        """Return the earlier inputs that the sentence names, each with its position in the wording."""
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
    """Whether `share` of each text is symbols that the other has too. Letters and digits count as one."""
    first, second = (Counter(re.sub(r"[^\W_]", "a", text).replace("\n", "")) for text in (one, other))
    shared = first.keys() & second.keys()
    return all(sum(counts[each] for each in shared) >= share * counts.total() for counts in (first, second))


def _shape(text: str) -> list[int]:
    return list(map(len, text.split("\n")))


def _is_redrawn(block: str, grid: str) -> bool:
    """Whether a block is the same grid with something moved or marked."""
    same_size = "\n" in block and len(block) == len(grid)
    return same_size and sum(map(str.__eq__, block, grid)) >= _REDRAWN * len(block)
