"""Converting a puzzle's text to Markdown, and to HTML without scripts, links or attributes."""

import copy
import re
from html import escape
from urllib.parse import quote, urljoin

from bs4.element import NavigableString, PageElement, Tag
from markdownify import MarkdownConverter

_SAFE_TAGS = {"h2": "h3", "em": "strong"} | {name: name for name in ("p", "pre", "code", "ul", "ol", "li")}


def safe_html(element: PageElement) -> str:
    if not isinstance(element, Tag):
        return escape(str(element)) if type(element) is NavigableString else ""
    inside, name = "".join(map(safe_html, element.children)), _SAFE_TAGS.get(element.name)
    return f"<{name}>{inside}</{name}>" if name else inside


class _Converter(MarkdownConverter):
    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        code = el.get_text().replace("\r\n", "\n").rstrip("\n")
        fence = backticks(code, minimum=3)
        return f"\n\n{fence}\n{code}\n{fence}\n\n"


def markdown(article: Tag, url: str) -> str:
    article = copy.copy(article)
    for title in article.find_all("h2"):
        title.string = title.get_text().strip("- ")
    for link in article.find_all("a", href=True):
        link["href"] = quote(urljoin(url, str(link["href"])), safe="%/:?=&#+,;@")
    for emphasis in article.find_all("em"):
        emphasis.name = "strong"
        code = emphasis.parent
        is_all_code = code and code.name == "code" and code.get_text() == emphasis.get_text()
        if code and is_all_code and not code.find_parent("pre"):
            code.name, emphasis.name = "strong", "code"
    return str(_Converter(heading_style="atx", bullets="-", escape_misc=True).convert_soup(article)).strip()


def backticks(code: str, minimum: int) -> str:
    """Return enough backticks that `code` cannot close them."""
    return "`" * max([minimum, *(len(run) + 1 for run in re.findall("`+", code))])
