"""Reasons to think that an answer is wrong, short of proof. The reference day or `--force` overrides them."""

import re
from collections.abc import Iterable, Iterator

from sleigh.core.days import Example
from sleigh.core.results import Report

LONGEST_ANSWER = 100  # The longest that is known has 38 characters.
# These are what code gives when it has found nothing.
_EMPTY_HANDED = {"0", "-1", "none", "null", "nil", "nan", "inf", "-inf", "true", "false", "undefined"}


def brief(answer: str) -> str:
    return answer if len(answer) <= LONGEST_ANSWER else f"{answer[:12]}..."


def about_answer(answer: str, examples: Iterable[Example]) -> Iterator[str]:
    known = [each for example in examples for each in example.answers.values()]
    if len(answer) > LONGEST_ANSWER:
        yield f"the answer has {len(answer):,} characters"
    elif answer.lower() in _EMPTY_HANDED:
        yield f"{answer} is hardly ever the answer"
    elif odd := re.findall(r"[^0-9A-Za-z,=-]", answer):
        yield f"{answer!r} has {'a space' if ' ' in odd else repr(odd[0])} in it, as no answer does"
    elif answer in known:
        yield f"{answer} is the example's own answer"
    elif re.fullmatch(r"-?[0-9]{1,3}(,[0-9]{3})+", answer) and not any("," in each for each in known):
        yield f"{answer} seems to be one number, which the site takes without commas"


def about_examples(report: Report, part: int) -> Iterator[str]:
    if failing := [result.example for result in report.failing_examples if result.part == part]:
        caveats = " ".join(dict.fromkeys(example.caveat for example in failing if example and example.caveat))
        reason = f"an example of part {part} fails"
        yield f"{reason} ({caveats.removesuffix('.')})" if caveats else reason
