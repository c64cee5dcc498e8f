"""All that differs between Windows and the other systems. Both modules define the same names.

Workers import this too, so it runs on Python 3.9, and whatever they do not need is imported late.
"""

import sys

if sys.platform == "win32":
    from sleigh.system.windows import *  # noqa: F403
else:
    from sleigh.system.posix import *  # noqa: F403
