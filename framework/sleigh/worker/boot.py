"""The script that starts a worker. A process pool's spawned children run it too, as their `__main__`."""

import os
import sys

_here = os.path.dirname(os.path.realpath(__file__))
sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != _here]

# Import only Sleigh from its environment: the libraries beside it may be for another interpreter.
sys.path.insert(0, os.path.dirname(os.path.dirname(_here)))
from sleigh.worker import importing, loop  # noqa: E402
from sleigh.worker.example_folder import ExampleFolder  # noqa: E402
from sleigh.worker.file_use import file_use  # noqa: E402

del sys.path[0]

if __name__ == "__main__":
    importing.match_bytecode_by_content()
    loop.main(*map(int, sys.argv[1:]))
else:
    importing.mount_like_parent()
    file_use.start()
    folder = ExampleFolder.current()
    file_use.reset(folder)
    if folder:
        sys.meta_path.append(folder)
    if file := os.environ.get("SLEIGH_FUNCTIONS"):  # The day is a notebook's.
        from sleigh.worker import notebook_adapter

        with open(file, "rb") as pickled:
            _functions, _memos, _objects = notebook_adapter.unpickle(pickled.read())
        globals().update(notebook_adapter.main_definitions(_objects))
