"""Guessing a puzzle's examples from its page."""

from sleigh.core.days import Example
from sleigh.site.pages import parse


def guess_examples(html: str) -> list[Example]:
    article = parse(html).article
    if article is None or article.pre is None:
        return []
    answers = article.select("code > em, em > code")
    return [Example(article.pre.get_text().rstrip("\n"), {1: answers[-1].get_text()})] if answers else []
