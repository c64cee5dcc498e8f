"""A Long Walk: try every hike through the network of junctions, going back from each dead end."""

from sleigh_solutions.y2023.day23 import NO_HIKE, START, Maze, parse

__all__ = ["parse", "part1", "part2"]


def longest_hike(maze: Maze, is_icy: bool) -> int:
    goal = maze.goal
    exits = [
        [(end, length) for end, length, downhill in each if downhill or not is_icy] for each in maze.trails
    ]
    # One trail leads to the goal. A hike that passed the start of that trail could never come back to it.
    [(last, _, _)] = maze.trails[goal]
    exits[last] = [(end, length) for end, length in exits[last] if end == goal]
    is_visited = [False] * len(exits)
    longest = 0

    def walk(junction: int, so_far: int) -> None:
        nonlocal longest
        if junction == goal:
            longest = max(longest, so_far)
        is_visited[junction] = True
        for end, length in exits[junction]:
            if not is_visited[end]:
                walk(end, so_far + length)
        is_visited[junction] = False

    walk(START, 0)
    if not longest:
        raise ValueError(NO_HIKE)
    return longest


def part1(maze: Maze) -> int:
    """Find the longest hike that never goes against a slope."""
    return longest_hike(maze, is_icy=True)


def part2(maze: Maze) -> int:
    """Find the longest hike when the slopes are ordinary paths."""
    return longest_hike(maze, is_icy=False)
