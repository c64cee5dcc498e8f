"""Finding where a known answer stands in a program's output, in terms that hold for any other input."""

import re
from collections.abc import Iterator, Mapping

from sleigh.plugins.programs.program_adapter.launching import Run
from sleigh.plugins.programs.program_adapter.places import NUMBER, OTHER_NUMBERS, PICTURE, WORD, Place, plain

_FEW_LINES = 8  # More lines that are alike are debug prints, whose number will vary.
_MOST_OTHER_NUMBERS = 6  # A line with more is a list, in which the answer stands by chance.
_NAMES_PART = {
    1: r"(?i)\b(?:part|pt|p|star)?[ _#]*(?:1|one|a|i|first)\b",
    2: r"(?i)\b(?:part|pt|p|star)?[ _#]*(?:2|two|b|ii|second)\b",
}


def places_of(answers: Mapping[int, str], part: int, run: Run) -> list[Place]:
    """Return the places that give the part's answer, the most telling first."""
    places: list[Place] = []
    for is_stderr, lines in ((False, run.out), (True, run.err)):
        templates = dict.fromkeys(each for line in lines for each in _templates(line.strip(), answers, part))
        for template in [*templates, *[PICTURE] * answers[part].isalpha()][:20]:
            values = Place(template).values(lines)
            for index in (index for index, value in enumerate(values) if value == answers[part]):
                places += _countings(Place(template, index + 1, len(values), is_stderr), run, values, answers)
    return sorted(places, key=lambda place: _rank(place, part))


def _countings(place: Place, run: Run, values: list[str], answers: Mapping[int, str]) -> Iterator[Place]:
    """Count among a fixed few lines, or else from an end where no debug print lies between."""
    # Lines with the same words, of which only the last is an answer, tell of progress. Their number varies.
    has_words = re.search("[A-Za-z]", re.sub(r"\{\w+\}", "", place.line))
    is_progress = (
        has_words
        and run.code == 0
        and 1 < place.nth == len(values)
        and not set(values[:-1]) & set(answers.values())
    )
    is_last_picture = place.line == PICTURE and run.code == 0 and place.nth == len(values)
    if len(values) <= _FEW_LINES and not (is_progress or is_last_picture):
        yield place
    if run.code == 0 and set(values[place.nth :]) <= set(answers.values()):
        yield place._replace(nth=place.nth - len(values) - 1, of=None)
    if run.code == 0 and place.nth == 1 and len(values) > 1:
        yield place._replace(of=None)


def _rank(place: Place, part: int) -> tuple[object, ...]:
    words = re.sub(r"\{\w+\}", " ", place.line)
    is_labelled = re.search(_NAMES_PART[part], words) is not None
    # Where both parts have one answer by chance, their order tells them apart.
    return (
        place.of is None,
        not is_labelled,
        place.stderr,
        place.of or 0,
        place.nth * (1 if part == 1 else -1),
        len(place.line),
    )


def _templates(line: str, answers: Mapping[int, str], part: int) -> Iterator[str]:
    answer = answers[part]
    is_number = re.fullmatch(r"-?[0-9]+", answer) is not None
    others = [other for other in answers.values() if other != answer and not other.isdecimal()]
    if answer[0] in line and "Error" not in line and not line.startswith(("File ", "assert")):
        for found in re.finditer(NUMBER if is_number else WORD, line):
            if plain(found[0]) == answer:
                before, after = (
                    _general(text, [*others, answer]) for text in (line[: found.start()], line[found.end() :])
                )
                if before.count("{n}") > _MOST_OTHER_NUMBERS:
                    return
                yield before + ("{answer}" if is_number else "{word}") + re.sub(r"\{n\}.*", "{any}", after)


def _general(text: str, answers: list[str]) -> str:
    """Blank out what may differ on another input. A 1 or a 2 stays, since it is likely to name a part."""
    for answer in (answer for answer in answers if not answer.isdecimal()):
        text = text.replace(answer, "{any}")
    return re.sub(OTHER_NUMBERS, lambda found: found[0] if found[0] in ("1", "2") else "{n}", text)
