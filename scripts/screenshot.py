"""Draw the README's picture: the real output of its day, in a terminal, against the tests' stand-in.

python scripts/screenshot.py
"""

import re
import sys
import tempfile
from contextlib import closing
from html import escape
from pathlib import Path

REPOSITORY = Path(__file__).parents[1]
sys.path.insert(0, str(REPOSITORY / "tests"))

from support.stand_in import StandIn  # noqa: E402
from support.user import PARCELS_EXAMPLE, User  # noqa: E402

COMMANDS = ["run", "submit"]
LOOKS = {
    "1": 'font-weight="bold" fill="#fff"',
    "2": 'fill="#8a8aa0"',
    "31": 'fill="#ff7b72"',
    "32": 'fill="#56d364"',
    "33": 'fill="#ffdf5d"',
    "36": 'fill="#6cc9e0"',
}
COLUMN, LINE, MARGIN, COLUMNS = 8.4, 19, 16, 64


def session() -> list[str]:
    day = re.search(r"```python\n# (\S+)\n(.*?)```", (REPOSITORY / "README.md").read_text(), re.DOTALL)
    lines = []
    with tempfile.TemporaryDirectory() as folder, closing(StandIn()) as site:
        user = User(Path(folder), site)
        user.write(user.write(day[1], day[2]).with_suffix(".toml"), PARCELS_EXAMPLE)
        for command in COMMANDS:
            terminal = user.terminal(command)
            assert terminal.finish() == 0, terminal.text
            lines += [f"\x1b[2m$ \x1b[0m\x1b[1maoc {command}\x1b[0m", *terminal.raw.decode().splitlines()]
    return lines[: lines.index("")]  # Part 2's story follows.


def words_of(line: str, y: float) -> str:
    """Each word is placed by its column, so that any monospace font lines up."""
    shapes, column = [], 0
    pieces = ["0", *re.split(r"\x1b\[([\d;]+)m", line)]
    for code, text in zip(pieces[::2], pieces[1::2], strict=True):
        for word in re.finditer(r"\S+", text):
            x = MARGIN + COLUMN * (column + word.start())
            shapes.append(f'<text x="{x:.1f}" y="{y}" {LOOKS.get(code, "")}>{escape(word[0])}</text>')
        column += len(text)
    return "".join(shapes)


if __name__ == "__main__":
    lines = session()
    size = f'width="{COLUMNS * COLUMN + 2 * MARGIN:.0f}" height="{len(lines) * LINE + 2 * MARGIN}"'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14" fill="#ccc"'
    body = [words_of(line, MARGIN + 14 + LINE * row) for row, line in enumerate(lines)]
    picture = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>',
        f'<rect {size} rx="8" fill="#1b1b26"/>',
    ]
    (REPOSITORY / "docs/terminal.svg").write_text("\n".join([*picture, *body, "</svg>\n"]), encoding="utf-8")
