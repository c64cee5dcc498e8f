"""The adapter with which `adopt` tries a recipe, and infers patterns for the lines of known answers.

A pattern must fit any other input too. It must hold nothing of this input, since recipes are published.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain, islice
from typing import Any

from sleigh.adapting import Refusal

from .answer_patterns import NUMBER, OTHER_NUMBERS, PICTURE, WORD, AnswerPattern, normalised
from .launching import Run
from .output import read_answers, stated_answers, value_at
from .program import context_of
from .recipe import Recipe
from .trials import Launcher

_MAX_TEMPLATES = 20
_FEW_LINES = 8  # If more lines than this are alike, they are debug prints, and their number will vary.
_MAX_OTHER_NUMBERS = 6  # A line with more is a list, which holds the answer by chance.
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
        self._context = context_of(**context, takes_results=False)

    def probe(
        self,
        recipe: dict[str, Any],
        part: int,
        text: str,
        answers: dict[int, str],
        patterns: list[Any],
        seconds: float,
    ) -> dict[str, Any]:
        """Return a `ProbeResult`'s fields, with patterns for the `answers` and values for the `patterns`."""
        launcher = Launcher(Recipe.from_dict(recipe), self._context)
        try:
            with launcher.trial(text, {}, part, lambda run: run.seconds > seconds) as trial:
                run, took_input = trial.run, trial.took_input is not False
                guessed = read_answers(run, launcher.recipe, [part] if launcher.recipe.takes_part else [1, 2])
                answered = (
                    each for each, answer in guessed.answers.items() if isinstance(answer, (str, float))
                )
                lines = {each: _answer_lines(answers, each, run, text) for each in answers if took_input}
                return {
                    "code": run.code,
                    "seconds": run.seconds,
                    "took_input": took_input,
                    "names": trial.names,
                    "errors": run.last_errors() or "\n".join(list(run.lines())[-3:] if run.code else []),
                    "patterns": {each: _ranked(lines[each], each) for each in lines if lines[each]},
                    "contested": [each for each in lines if len(lines[each]) > 1],
                    "values": [value_at(AnswerPattern(*pattern), run) for pattern in patterns],
                    "labelled": [each for each in answered if each not in guessed.doubts],
                    "stated": stated_answers(run),
                }
        except Refusal as refusal:
            return {"errors": str(refusal), "has_started": False}


adapt = Prober


def _answer_lines(answers: Mapping[int, str], part: int, run: Run, text: str) -> list[list[AnswerPattern]]:
    """Return the patterns that find the part's answer, in one list for each line that holds it."""
    found = []
    for is_stderr in (False, True):
        lines = (line.strip() for line in run.lines(is_stderr))
        templates = dict.fromkeys(each for line in lines for each in _templates(line, answers, part, text))
        for template in [*islice(reversed(templates), _MAX_TEMPLATES), *[PICTURE] * answers[part].isalpha()]:
            values = list(AnswerPattern(template).values(run.lines(is_stderr)))
            indices = [index for index, value in enumerate(values) if value == answers[part]]
            for index in dict.fromkeys(indices[:_FEW_LINES] + indices[-1:]):
                pattern = AnswerPattern(template, index + 1, len(values), is_stderr)
                if patterns := list(_ways_to_count(pattern, run, values, answers)):
                    found.append(patterns)
    # A label rules out the unlabelled lines, and one of a few lines rules out the end of a long trace.
    found = [patterns for patterns in found if re.search(_LABELS[part], patterns[0].line)] or found
    return [patterns for patterns in found if patterns[0].of] or found


def _ways_to_count(
    pattern: AnswerPattern, run: Run, values: list[str], answers: Mapping[int, str]
) -> Iterator[AnswerPattern]:
    """Yield patterns that count among a fixed few lines, or from an end with no debug print between."""
    # Lines with the same words, of which only the last is an answer, show progress. Their number varies.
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


def _ranked(lines: list[list[AnswerPattern]], part: int) -> list[tuple[object, ...]]:
    """Return the lines' patterns as plain data, the most reliable first."""
    patterns = sorted(chain.from_iterable(lines), key=lambda pattern: _rank(pattern, part))
    return list(map(tuple, patterns))


def _rank(pattern: AnswerPattern, part: int) -> tuple[object, ...]:
    words = re.sub(r"\{\w+\}", " ", pattern.line)
    is_labelled = re.search(_NAMES_PART[part], words) is not None
    # Among equals, part 1 takes the earlier line and part 2 the later.
    order = pattern.nth if part == 1 else -pattern.nth
    return pattern.of is None, pattern.stderr, not is_labelled, pattern.of or 0, order, len(pattern.line)


def _templates(line: str, answers: Mapping[int, str], part: int, text: str) -> Iterator[str]:
    answer = answers[part]
    is_number = re.fullmatch(r"-?[0-9]+", answer) is not None
    if (answer if is_number else answer[0]) not in line or re.match(r"\w*Error\b|File |assert", line):
        return
    for found in re.finditer(NUMBER if is_number else WORD, line):
        if normalised(found[0]) == answer:
            before = _generalised(line[: found.start()], answers, text)
            after = re.sub(r"\{(n|any)\}.*", "{any}", _generalised(line[found.end() :], answers, text))
            if before.count("{n}") > _MAX_OTHER_NUMBERS:
                return
            yield before + ("{answer}" if is_number else "{word}") + after


def _generalised(piece: str, answers: Mapping[int, str], text: str) -> str:
    """Put placeholders in a piece of a line, for what may vary and for what comes from the input `text`."""
    for secret in (each for each in (text, *answers.values()) if not each.isdecimal()):
        piece = piece.replace(secret, "\0")
    piece = re.sub(r"\S+", lambda word: "\0" if _is_path(word[0]) else word[0], piece)
    piece = re.sub(r"\w{3,}", lambda word: "\0" if _is_data(word[0], text) else word[0], piece)
    piece = re.sub(r"(?<=['(])[A-Za-z](?=[')])", "\0", piece)  # A quoted letter is data too.
    # A 1 or a 2 stays, since it is likely to name a part.
    piece = re.sub(OTHER_NUMBERS, lambda found: found[0] if found[0] in ("1", "2") else "{n}", piece)
    return re.sub(r"\0(.*\0)?", "{any}", piece)


def _is_path(word: str) -> bool:
    return word.count("/") + word.count("\\") > 1


@cache
def _is_data(word: str, text: str) -> bool:
    """Does the word come from the input, or is it a hash or a key, with letters and digits in turns?"""
    is_in_input = word in text and (len(word) > 3 or re.search(rf"\b{word}\b", text) is not None)
    is_hash = len(re.findall(r"[0-9]+", word)) > 1 and "_" not in word
    return word == text or is_hash or (is_in_input and not word.isdecimal())
