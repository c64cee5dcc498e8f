"""Python imports this when a script starts, since the folder is on its PYTHONPATH."""

import os
import sys
from contextlib import suppress

_here = os.path.dirname(os.path.realpath(__file__))
sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != _here]

if sys.version_info >= (3, 9):  # noqa: UP036
    sys.path.insert(0, os.path.normpath(os.path.join(_here, *[os.pardir] * 5)))
    from sleigh.adapting import mount_like_parent

    del sys.path[0]
    mount_like_parent()
    from program_adapter import guards  # type: ignore[import-not-found]

    guards.install()

# This module shadows any other `sitecustomize`, which must still run.
_this = sys.modules.pop(__name__)
with suppress(ImportError):
    __import__(__name__)
sys.modules.setdefault(__name__, _this)
