"""The manual's pages are played from top to bottom.

A block whose first line is a comment with a file's name is written to that file. In a `console` block each
`$` line is run, and the words of each line below it must come in one line of its output, in that order.
"""

import re

from support.user import REPOSITORY, in_shell


def blocks_of(page):
    text = (REPOSITORY / page).read_text("utf-8")
    return re.findall(r"^```(\w*)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def write_files(user, language, block):
    if language != "console" and (named := re.match(r"# (\S+\.\w+)\n", block)):
        user.write(named[1], block)


def play(user, page):
    commands = 0
    for language, block in blocks_of(page):
        write_files(user, language, block)
        for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:] if language == "console" else []:
            command, *shown = step.splitlines()
            process = user.start(in_shell(command))
            out, err = (stream.decode() for stream in process.communicate(b"", 120))
            assert process.returncode == bool(re.search("differs|FAIL|yours", step)), command + out + err
            for line in shown:
                assert re.search(".*".join(map(re.escape, line.split())), out), f"no {line!r} in\n{out}"
            commands += 1
    assert commands
