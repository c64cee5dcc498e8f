"""No Space Left On Device: a file counts towards every directory on its path, so no tree is needed.

Names recur in different directories, so only a whole path tells directories apart. Files are kept by their
paths too, so that one which is listed twice counts once.
"""

from string import digits
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

Path = tuple[str, ...]
ROOT: Path = ()
SMALL, DISK, UPDATE = 100_000, 70_000_000, 30_000_000
LINE = r"\$ cd (?P<target>\S+)|\$ ls|dir \S+|(?P<size>\d+) (?P<file>\S+)"


def parse(text: str) -> dict[Path, int]:
    """Return the total size of each directory that is entered."""
    here = ROOT
    totals = {ROOT: 0}
    files: dict[tuple[Path, str], int] = {}
    for number, line in enumerate(match_lines(text, LINE, like="$ cd maps"), start=1):
        if line["target"] == "/":
            here = ROOT
        elif line["target"] == "..":
            if here == ROOT:
                raise ValueError(f"line {number}: there is no directory above /")
            here = here[:-1]
        elif line["target"]:
            here = (*here, line["target"])
            totals[here] = 0
        elif line["file"]:
            files[here, line["file"]] = int(line["size"])
    for (directory, _), size in files.items():
        for depth in range(len(directory) + 1):
            totals[directory[:depth]] += size
    return totals


def part1(totals: dict[Path, int]) -> int:
    """Add up the sizes of the small directories."""
    return sum(size for size in totals.values() if size <= SMALL)


def part2(totals: dict[Path, int]) -> int:
    """Find the size of the smallest directory whose deletion makes room for the update."""
    missing = UPDATE - (DISK - totals[ROOT])
    return min(size for size in totals.values() if size >= missing)


def fair_input(text: str, *, part: int = 1) -> bool:
    """The session walks the tree depth first, and lists each directory once, on entering it. None is empty.

    In part 2 the files fit on the disk, and the update does not.
    """
    unvisited = [{"/"}]  # What is still to be entered, at each level of the current path.
    for visit in f"\n{text}".removeprefix("\n$ cd ").split("\n$ cd "):
        target, *output = visit.split("\n")
        if target == "..":
            if output or unvisited.pop():
                return False
            continue
        entries = [line.lstrip(digits) for line in output]  # A file is known by its name, whatever its size.
        if target not in unvisited[-1] or output[:1] != ["$ ls"] or len(set(entries)) < len(entries):
            return False
        if len(output) == 1:
            return False
        unvisited[-1].remove(target)
        unvisited.append({entry.removeprefix("dir ") for entry in entries if entry.startswith("dir ")})
    return not any(unvisited) and (part == 1 or DISK - UPDATE < parse(text)[ROOT] <= DISK)


def random_input(random: "Random", size: int) -> str:
    """Make a tree whose names recur and begin alike, since those are the ones that get confused.

    A directory may hold several files, or only other directories.
    """

    def visit(name: str, depth: int) -> list[str]:
        children = random.sample(["a", "b", "ab", "cd"], random.choice([0, 1, 2, 2, 3])) if depth else []
        files = random.sample(["f", "a.f", "ls"], random.randint(0 if children else 1, 2))
        entries = [f"dir {child}" for child in children]
        entries += [f"{random.choice([30_000, random.randint(1, 3 * SMALL // 2)])} {file}" for file in files]
        lines = [f"$ cd {name}", "$ ls", *random.sample(entries, len(entries))]
        for child in children:
            lines += [*visit(child, depth - 1), "$ cd .."]
        return lines

    lines = visit("/", min(size, 4))
    while lines[-1] == "$ cd ..":
        lines.pop()
    # One large file in the root leaves the disk a little short of room for the update.
    used = parse("\n".join(lines))[ROOT]
    lines.insert(2, f"{DISK - UPDATE - used + random.randint(1, used)} g")
    return "\n".join(lines)
