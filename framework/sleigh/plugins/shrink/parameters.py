"""Finding how the user's day takes the trusted day's steps and sizes, so that both can be lowered."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from sleigh import LoadedDay, Outcome, StepFailed
from sleigh.plugins.shrink.judging import Attempt, Comparison, Params
from sleigh.plugins.shrink.literals import make_variable, occurrences

_MOST_OCCURRENCES = 6
_LOW_VALUES = (1, 0, 2, 3)
_LIMITS = ("max_", "most_")  # A parameter of such a name only bounds a search.


class Literal(NamedTuple):
    line: int
    column: int
    text: str
    offset: int
    """This is 1 for the 76 of `range(1, 76)`, which stands for 75."""


class Parameter(NamedTuple):
    default: int
    keyword: str = ""
    literal: Literal | None = None


class OwnDay:
    """The user's day, which takes parameters by the trusted day's names."""

    def __init__(self, loaded: LoadedDay, load_again: Callable[[], LoadedDay] | None) -> None:
        """`load_again` is None unless the day is a Python module, in which numbers can be varied."""
        self.loaded, self._load_again = loaded, load_again
        self._variable: LoadedDay | None = None
        self.parameters: dict[str, Parameter] = {}
        self.unmatched: dict[str, int] = {}
        """The trusted day's other numbers, with their defaults."""

    def match_keywords(self, trusted: LoadedDay, part: int) -> None:
        ours, theirs = self.loaded.defaults(part), trusted.defaults(part)
        matches = self.loaded.match_keywords(part, theirs)
        self.parameters, self.unmatched = {}, {}
        for name, default in theirs.items():
            if type(default) is not int:
                continue
            if name in matches or (self.loaded.takes(part, name) and ours.get(name, default) == default):
                self.parameters[name] = Parameter(default, keyword=matches.get(name, name))
            elif name not in ours and not name.startswith(_LIMITS):
                self.unmatched[name] = default

    def match_literals(self, trusted: LoadedDay, start: Comparison) -> None:
        """Take a number in the code for a parameter if, at some lower value, the two days then agree."""

        @cache
        def right_answer(name: str, value: int) -> str | None:
            params = {**start.params, name: value}
            return Attempt.make(
                trusted, start.text, start.part, start.trusted.next_limit, params
            ).outcome.answer

        for name, default in list(self.unmatched.items()) if self._load_again else []:
            for literal in self._literals_for(default):
                self.parameters[name] = Parameter(default, literal=literal)
                if any(answer == right_answer(name, value) for value, answer in self._lowered(name, start)):
                    del self.unmatched[name]
                    break
                del self.parameters[name]

    def solve(
        self, text: str, parts: Sequence[int], limit: float | None, params: Params
    ) -> Iterator[Outcome]:
        keywords, literals = {}, []
        for name, value in params.items():
            _, keyword, literal = self.parameters.get(name, Parameter(value, name))
            if literal:
                literals.append((literal.line, literal.column, value + literal.offset))
            else:
                keywords[keyword] = value
        if not (literals and self._load_again):
            return self.loaded.solve(text, parts, limit, keywords)
        if not self._variable:
            self._variable = self._load_again()
            self._variable.call(make_variable, keep=True)
        steps = {"parse": "parse", "part": f"part{parts[0]}"}
        given = {step: self.loaded.params_for(function, keywords) for step, function in steps.items()}
        arguments = {"literals": literals, "params": given, "parses": self.loaded.has("parse")}
        return self._variable.solve(text, parts, limit, arguments)

    def _literals_for(self, default: int) -> list[Literal]:
        literals = []
        with suppress(StepFailed):
            for offset in (0, 1):
                literals += [
                    Literal(*each, offset) for each in self.loaded.call(occurrences, default + offset)
                ]
        return literals[:_MOST_OCCURRENCES]

    def _lowered(self, name: str, start: Comparison) -> Iterator[tuple[int, str]]:
        """Yield low values with the day's answers, unless the number turns out to have no effect."""
        for value in (value for value in _LOW_VALUES if value < self.parameters[name].default):
            attempt = Attempt.make(
                self, start.text, start.part, start.mine.next_limit, {**start.params, name: value}
            )
            answer = attempt.outcome.answer
            if attempt.hit_limit or (answer and answer == start.mine.outcome.answer):
                return
            if answer:
                yield value, answer
