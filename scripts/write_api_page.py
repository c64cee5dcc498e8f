"""Write `docs/reference/api.md` from the docstrings of the public names.

python scripts/write_api_page.py

A member of a class is public if it has a docstring, or is a field that the constructor takes. The source is
read and not imported, so the page is the same on every system.
"""

import ast
import re
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

REPOSITORY = Path(__file__).parents[1]
PAGE = REPOSITORY / "docs/reference/api.md"
ESSENTIALS = {
    "In a day or a notebook": "input examples read hint check submit main",
    "In a plugin or a script": "open hookimpl App Command days_in Objection Submission Workspace",
    "What they take and give": "Puzzle Day Example Plan Report Result Outcome Status Receipt",
    "Errors": "SleighError HeldBack",
}
MODULES = ["sleigh", "sleigh.options", "sleigh.terminal", "sleigh.files", "sleigh.adapting"]
# These cannot be imported from a public module, but the app gives them.
REACHABLE = {
    "Calendar": "sleigh.core.calendar",
    "Hints": "sleigh.core.state",
    "Ledger": "sleigh.site.ledger",
    "Plugins": "sleigh.core.plugins",
}
INTRODUCTION = """\
# The API

A day needs no import at all. [The essentials](#the-essentials) are what a notebook, a script or a simple
plugin needs, and the rest is [for writing features](#for-writing-features). The names on this page and in
[`sleigh.toolkit`](days.md#the-toolkit) are public, and all others may change. [Writing a plugin](plugins.md)
has the hooks. Folders and files are `Path`s, and answers are strings. All names are typed, so an editor shows
the types that this page leaves out.

<!-- scripts/write_api_page.py writes this page from the docstrings. -->
"""


class Definition(NamedTuple):
    name: str
    node: ast.stmt
    doc: str
    module: str


@cache
def tree_of(module: str) -> ast.Module:
    module = "sleigh.system.posix" if module == "sleigh.system" else module
    path = REPOSITORY / "framework" / module.replace(".", "/")
    return ast.parse((path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_bytes())


def definitions_in(body: list[ast.stmt], module: str) -> Iterator[Definition]:
    """A variable's docstring is the string that follows it."""
    for node, following in zip_longest(body, body[1:]):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield Definition(node.name, node, ast.get_docstring(node) or "", module)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            doc = following.value.value if is_docstring(following) else help_of(node)
            yield Definition(ast.unparse(target).removeprefix("self."), node, doc, module)


def is_docstring(node: ast.stmt | None) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def help_of(option: ast.stmt) -> str:
    """An option of the command line is described by its help."""
    keywords = (node for node in ast.walk(option) if isinstance(node, ast.keyword))
    return next((keyword.value.value for keyword in keywords if keyword.arg == "help"), "")


def imports_of(module: str) -> Iterator[tuple[str, ast.alias]]:
    for node in tree_of(module).body:
        if isinstance(node, ast.ImportFrom):
            yield from ((node.module, alias) for alias in node.names)


def find(name: str, module: str) -> Definition | None:
    for definition in definitions_in(tree_of(module).body, module):
        if definition.name == name:
            return definition
    homes = (home for home, alias in imports_of(module) if alias.name == name and home.startswith("sleigh"))
    return next((find(name, home) for home in homes), None)


def public_names(module: str) -> dict[str, Definition]:
    """Return what a module defines, and what it exports with `import name as name`."""
    defined = definitions_in(tree_of(module).body, module)
    own = {each.name: each for each in defined if each.name[0] != "_" and each.name != "TYPE_CHECKING"}
    if module == "sleigh":
        return {"input": own["input"]} | public_names("sleigh.api")
    return {alias.name: find(alias.name, home) for home, alias in imports_of(module) if alias.asname} | own


def members_of(owner: Definition) -> Iterator[Definition]:
    """A class also has the members of a base that is not public itself."""
    for node in owner.node.body:
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            yield from definitions_in(node.body, owner.module)
    yield from definitions_in(owner.node.body, owner.module)
    for name in map(ast.unparse, owner.node.bases):
        is_public = any(name in public_names(module) for module in MODULES)
        if not is_public and (base := find(name, owner.module)):
            yield from members_of(base)


def parameters_of(function: ast.FunctionDef) -> str:
    arguments = ast.parse(ast.unparse(function)).body[0].args
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            node.annotation = None
    return re.sub(r"^(self|cls)(, |$)", "", ast.unparse(arguments))


def signature_of(definition: Definition) -> str:
    node, name = definition.node, definition.name
    if isinstance(node, ast.FunctionDef):
        is_property = any("property" in ast.unparse(each) for each in node.decorator_list)
        return name if is_property else f"{name}({parameters_of(node)})"
    if isinstance(node, ast.ClassDef):
        own = {each.name: each.node for each in definitions_in(node.body, definition.module)}
        if "__init__" in own and ast.get_docstring(own["__init__"]):
            return f"{name}({parameters_of(own['__init__'])})"
        fields = ["*" if field == "_" else field for field in fields_of(own)]
        return f"{name}({', '.join(fields)})" if fields else name
    return name


def fields_of(members: dict[str, ast.stmt]) -> Iterator[str]:
    for name, node in members.items():
        if isinstance(node, ast.AnnAssign) and "ClassVar" not in ast.unparse(node.annotation):
            yield name


def prose(doc: str) -> str:
    return " ".join(doc.split())


def entry(definition: Definition) -> Iterator[str]:
    members = list(members_of(definition)) if isinstance(definition.node, ast.ClassDef) else []
    constructor = " ".join(member.doc for member in members if member.name == "__init__")
    yield f"- **`{signature_of(definition)}`** {prose(f'{definition.doc} {constructor}')}".rstrip()
    for member in members:
        is_choice = member.name.isupper() and "Enum" in ast.unparse(definition.node).partition("\n")[0]
        if member.name[0] != "_" and (member.doc or is_choice):
            yield f"  - `{signature_of(member)}` {prose(member.doc)}".rstrip()


def section(title: str, introduction: str, definitions: list[Definition]) -> str:
    entries = "\n".join(line for definition in definitions for line in entry(definition))
    return "\n\n".join(filter(None, [f"### {title}", prose(introduction), entries])) + "\n"


def page() -> str:
    rest = public_names("sleigh")
    sections = [INTRODUCTION, "## The essentials\n\nAll of these are in the package `sleigh` itself.\n"]
    for title, names in ESSENTIALS.items():
        sections.append(section(title, "", [rest.pop(name) for name in names.split()]))
    sections.append("## For writing features\n\nSleigh's own features use no more than this page shows.\n")
    sections.append(section("More in `sleigh`", "", [rest[name] for name in sorted(rest)]))
    reachable = [find(name, module) for name, module in REACHABLE.items()]
    sections.append(section("Types that the app gives", "These have no public import.", reachable))
    for module in MODULES[1:]:
        names = public_names(module)
        sections.append(section(f"`{module}`", ast.get_docstring(tree_of(module)), list(names.values())))
    return "\n".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
