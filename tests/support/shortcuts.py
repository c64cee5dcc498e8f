"""Users who spare themselves the start of an interpreter, for each command that would not notice."""

import os
import sys
from pathlib import Path

from support import in_process, warm_start
from support.user import MACHINE, PATIENCE_SECONDS, User

_READ_AT_START = ("PYTHON", "LANG", "LC_")


class WarmUser(User):
    """Every command is a process, which on Linux is mostly a fork."""

    def _run(self, words, stdin, env, cwd, **options):
        if self._can_fork(words, env, options) and (words[0] == "aoc" or words[:2] == [sys.executable, "-c"]):
            return warm_start.run(words, env, cwd, stdin, PATIENCE_SECONDS)
        return super()._run(words, stdin, env, cwd, **options)

    def _start(self, words, env, cwd, terminal=None, **options):
        if self._can_fork(words, env, options) and words[0] == "aoc":
            return warm_start.Process(words, env, cwd, terminal)
        return super()._start(words, env, cwd, terminal, **options)

    def _can_fork(self, words, env, options):
        return sys.platform == "linux" and not options and not self._sets_up_python(env)

    def _sets_up_python(self, env):
        """The interpreter reads its own variables as it starts."""
        return any(name.startswith(_READ_AT_START) and env[name] != self.env.get(name) for name in env)


class InProcessUser(WarmUser):
    """`aoc` runs in the test's own process, unless it would leave something there that cannot be undone."""

    def _run(self, words, stdin, env, cwd, **options):
        folders = set(map(Path, env["PYTHONPATH"].split(os.pathsep))) - {MACHINE}
        has_plugins = any(any(folder.glob("*")) for folder in folders)
        has_patches = any(name.startswith("TEST_") and name != "TEST_CLOCK" for name in env)
        if words[0] != "aoc" or options or has_plugins or has_patches or self._sets_up_python(env):
            return super()._run(words, stdin, env, cwd, **options)
        return in_process.run(words, env, cwd, stdin)
