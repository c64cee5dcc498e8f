"""The adapter with which `adopt` tries a recipe, and infers a pattern for the line of a known answer.

A pattern must hold for any other input too, and have nothing of this one in it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from sleigh.adapting import Refusal

from .answer_patterns import NUMBER, OTHER_NUMBERS, PICTURE, WORD, AnswerPattern, plain
from .launching import Run
from .output import read_answers, value_at
from .program import context_of
from .recipe import Recipe
from .trials import Launcher

_MOST_TEMPLATES = 20
_FEW_LINES = 8  # More lines that are alike are debug prints, whose number will vary.
_MOST_OTHER_NUMBERS = 6  # A line with more is a list, in which the answer stands by chance.
_LABELS = {
    1: r"(?i)^Returned: |\b(?:part|star)[ _#]*(?:1|one|a|i)\b",
    2: r"(?i)^Returned: |\b(?:part|star)[ _#]*(?:2|two|b|ii)\b",
}
_NAMES_PART = {
    1: r"(?i)\b(?:part|pt|p|star)?[ _#]*(?:1|one|a|i|first)\b",
    2: r"(?i)\b(?:part|pt|p|star)?[ _#]*(?:2|two|b|ii|second)\b",
}


class Prober:
    def __init__(self, **context: Any) -> None:
        self._context = context_of(**context)

    def probe(
        self,
        recipe: dict[str, Any],
        part: int,
        text: str,
        answers: dict[int, str],
        answer_patterns: list[Any],
        seconds: float,
    ) -> dict[str, Any]:
        """Return the fields of a `ProbeResult`: the `answers`' patterns, and what the given ones match."""
        launcher = Launcher(Recipe.of(recipe), self._context)
        try:
            with launcher.trial(text, {}, part, lambda run: run.seconds > seconds) as trial:
                run, took_input = trial.run, trial.took_input is not False
                guessed = read_answers(run, launcher.recipe, [part] if launcher.recipe.takes_part else [1, 2])
                found = {each: patterns_of(answers, each, run, text) for each in answers if took_input}
                read = (each for each, answer in guessed.answers.items() if isinstance(answer, str))
                return {
                    "code": run.code,
                    "seconds": run.seconds,
                    "took_input": took_input,
                    "names": trial.names,
                    "errors": run.last_errors() or "\n".join(list(run.lines())[-3:] if run.code else []),
                    "answer_patterns": {
                        each: list(map(tuple, its_own)) for each, (its_own, _) in found.items()
                    },
                    "contested": [each for each, (_, are_rivals) in found.items() if are_rivals],
                    "values": [value_at(AnswerPattern(*pattern), run) for pattern in answer_patterns],
                    "labelled": [each for each in read if each not in guessed.doubts],
                }
        except Refusal as refusal:
            return {"errors": str(refusal), "has_started": False}


adapt = Prober


class _Private(NamedTuple):
    """The input, of which no recipe may hold anything."""

    text: str
    words: set[str]


def patterns_of(
    answers: Mapping[int, str], part: int, run: Run, text: str
) -> tuple[list[AnswerPattern], bool]:
    """Return the answer_patterns that give the part's answer to the input `text`, the most telling first.

    Also say whether they are rivals, in several lines. A label rules out the unlabelled, and one of a few
    lines rules out the end of a long trace.
    """
    spots = [countings for countings in _spots(answers, part, run, text) if countings]
    spots = [spot for spot in spots if re.search(_LABELS[part], spot[0].line)] or spots
    spots = [spot for spot in spots if spot[0].of] or spots
    answer_patterns = sorted(
        (pattern for spot in spots for pattern in spot), key=lambda pattern: _rank(pattern, part)
    )
    return answer_patterns, len(spots) > 1


def _spots(answers: Mapping[int, str], part: int, run: Run, text: str) -> Iterator[list[AnswerPattern]]:
    """Yield the ways to find each line that holds the answer."""
    private = _Private(text, {word for word in re.findall(r"\w+", text) if not word.isdecimal()} | {text})
    for is_stderr in (False, True):
        lines = (line.strip() for line in run.lines(is_stderr))
        templates = dict.fromkeys(each for line in lines for each in _templates(line, answers, part, private))
        for template in [*islice(reversed(templates), _MOST_TEMPLATES), *[PICTURE] * answers[part].isalpha()]:
            values = list(AnswerPattern(template).values(run.lines(is_stderr)))
            found = [index for index, value in enumerate(values) if value == answers[part]]
            for index in dict.fromkeys(found[:_FEW_LINES] + found[-1:]):
                pattern = AnswerPattern(template, index + 1, len(values), is_stderr)
                yield list(_countings(pattern, run, values, answers))


def _countings(
    pattern: AnswerPattern, run: Run, values: list[str], answers: Mapping[int, str]
) -> Iterator[AnswerPattern]:
    """Count among a fixed few lines, or else from an end where no debug print lies between."""
    # Lines with the same words, of which only the last is an answer, tell of progress. Their number varies.
    has_words = re.search("[A-Za-z]", re.sub(r"\{\w+\}", "", pattern.line))
    is_last = run.code == 0 and pattern.nth == len(values)
    is_progress = has_words and is_last and pattern.nth > 1 and not set(values[:-1]) & set(answers.values())
    is_last_picture = is_last and pattern.line == PICTURE
    if len(values) <= _FEW_LINES and not (is_progress or is_last_picture):
        yield pattern
    if run.code == 0 and set(values[pattern.nth :]) <= set(answers.values()) - {values[pattern.nth - 1]}:
        yield pattern._replace(nth=pattern.nth - len(values) - 1, of=None)
    if run.code == 0 and pattern.nth == 1 and len(values) > 1:
        yield pattern._replace(of=None)


def _rank(pattern: AnswerPattern, part: int) -> tuple[object, ...]:
    words = re.sub(r"\{\w+\}", " ", pattern.line)
    is_labelled = re.search(_NAMES_PART[part], words) is not None
    # Among equals, part 1 takes the earlier line and part 2 the later.
    order = pattern.nth if part == 1 else -pattern.nth
    return pattern.of is None, pattern.stderr, not is_labelled, pattern.of or 0, order, len(pattern.line)


def _templates(line: str, answers: Mapping[int, str], part: int, private: _Private) -> Iterator[str]:
    answer = answers[part]
    is_number = re.fullmatch(r"-?[0-9]+", answer) is not None
    if (answer if is_number else answer[0]) not in line or re.match(r"\w*Error\b|File |assert", line):
        return
    for found in re.finditer(NUMBER if is_number else WORD, line):
        if plain(found[0]) == answer:
            before = _general(line[: found.start()], answers, private)
            after = re.sub(r"\{(n|any)\}.*", "{any}", _general(line[found.end() :], answers, private))
            if before.count("{n}") > _MOST_OTHER_NUMBERS:
                return
            yield before + ("{answer}" if is_number else "{word}") + after


def _general(text: str, answers: Mapping[int, str], private: _Private) -> str:
    """Blank out what may differ on another input, and whatever comes from this one, since recipes are public.

    A 1 or a 2 stays, since it is likely to name a part.
    """
    for secret in (each for each in (private.text, *answers.values()) if not each.isdecimal()):
        text = text.replace(secret, "\0")
    text = re.sub(r"\S+", lambda word: "\0" if _is_path(word[0]) else word[0], text)
    text = re.sub(r"\w{3,}", lambda word: "\0" if _is_data(word[0], private) else word[0], text)
    text = re.sub(r"(?<=['(])[A-Za-z](?=[')])", "\0", text)  # A quoted letter is data too.
    text = re.sub(OTHER_NUMBERS, lambda found: found[0] if found[0] in ("1", "2") else "{n}", text)
    return re.sub(r"\0(.*\0)?", "{any}", text)


def _is_path(word: str) -> bool:
    return word.count("/") + word.count("\\") > 1


def _is_data(word: str, private: _Private) -> bool:
    """Letters and digits in turns are a hash or a key, and not a word of the program's own."""
    is_piece = len(word) > 3 and not word.isdecimal() and word in private.text
    return is_piece or word in private.words or (len(re.findall(r"[0-9]+", word)) > 1 and "_" not in word)
