"""Finding where a known answer stands in a program's output, in terms that hold for any other input."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from .launching import Run
from .places import NUMBER, OTHER_NUMBERS, PICTURE, WORD, Place, plain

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


class _Private(NamedTuple):
    """The input, of which no recipe may hold anything."""

    text: str
    words: set[str]


def places_of(answers: Mapping[int, str], part: int, run: Run, text: str) -> tuple[list[Place], bool]:
    """Return the places that give the part's answer to the input `text`, the most telling first.

    Also say whether they are rivals, in several lines. A label rules out the unlabelled, and one of a few
    lines rules out the end of a long trace.
    """
    spots = [countings for countings in _spots(answers, part, run, text) if countings]
    spots = [spot for spot in spots if re.search(_LABELS[part], spot[0].line)] or spots
    spots = [spot for spot in spots if spot[0].of] or spots
    places = sorted((place for spot in spots for place in spot), key=lambda place: _rank(place, part))
    return places, len(spots) > 1


def _spots(answers: Mapping[int, str], part: int, run: Run, text: str) -> Iterator[list[Place]]:
    """Yield the ways to find each line that holds the answer."""
    private = _Private(text, {word for word in re.findall(r"\w+", text) if not word.isdecimal()} | {text})
    for is_stderr in (False, True):
        lines = (line.strip() for line in run.lines(is_stderr))
        templates = dict.fromkeys(each for line in lines for each in _templates(line, answers, part, private))
        for template in [*islice(reversed(templates), _MOST_TEMPLATES), *[PICTURE] * answers[part].isalpha()]:
            values = list(Place(template).values(run.lines(is_stderr)))
            found = [index for index, value in enumerate(values) if value == answers[part]]
            for index in dict.fromkeys(found[:_FEW_LINES] + found[-1:]):
                place = Place(template, index + 1, len(values), is_stderr)
                yield list(_countings(place, run, values, answers))


def _countings(place: Place, run: Run, values: list[str], answers: Mapping[int, str]) -> Iterator[Place]:
    """Count among a fixed few lines, or else from an end where no debug print lies between."""
    # Lines with the same words, of which only the last is an answer, tell of progress. Their number varies.
    has_words = re.search("[A-Za-z]", re.sub(r"\{\w+\}", "", place.line))
    is_last = run.code == 0 and place.nth == len(values)
    is_progress = has_words and is_last and place.nth > 1 and not set(values[:-1]) & set(answers.values())
    is_last_picture = is_last and place.line == PICTURE
    if len(values) <= _FEW_LINES and not (is_progress or is_last_picture):
        yield place
    if run.code == 0 and set(values[place.nth :]) <= set(answers.values()) - {values[place.nth - 1]}:
        yield place._replace(nth=place.nth - len(values) - 1, of=None)
    if run.code == 0 and place.nth == 1 and len(values) > 1:
        yield place._replace(of=None)


def _rank(place: Place, part: int) -> tuple[object, ...]:
    words = re.sub(r"\{\w+\}", " ", place.line)
    is_labelled = re.search(_NAMES_PART[part], words) is not None
    # Among equals, part 1 takes the earlier line and part 2 the later.
    order = place.nth if part == 1 else -place.nth
    return place.of is None, place.stderr, not is_labelled, place.of or 0, order, len(place.line)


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
