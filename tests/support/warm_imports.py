"""What the fork server of `warm_start` imports. It runs no command, so forks inherit no state of ours."""

import gc
from importlib import import_module
from pathlib import Path

from bs4 import BeautifulSoup

import sleigh

_OTHERS = """
    cloudpickle encodings.idna filelock markdownify multiprocessing.popen_forkserver pkgutil psutil requests
    rich.console rich.table support.warm_start tomlkit typer
"""
_OURS = """
    __main__ api cli/* core/* gate/* interactive/* runner/**/* site/* terminal/* plugins/* plugins/*/__init__
    plugins/*/command
"""

for name in _OTHERS.split():
    import_module(name)
root = Path(sleigh.__file__).parent
for file in (file for pattern in _OURS.split() for file in sorted(root.glob(f"{pattern}.py"))):
    import_module(".".join(file.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__"))

# The first selector compiles the patterns of its library, which takes longer than the rest of a command.
BeautifulSoup("", "html.parser").select("a#b.c > d[e='f'], g:not(h) i")
gc.freeze()  # A fork's collection would copy every shared page.
