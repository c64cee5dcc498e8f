"""Trick Shot: fire the probe at every velocity that could hit, and follow it step by step.

A shot that passes the target in its first step cannot hit. One fired upwards comes back down through the same
heights, and leaves y=0 faster than it was fired. So the target's furthest edges bound both velocities.
"""

from sleigh_solutions.y2021.day17 import Target
from sleigh_solutions.y2021.day17 import parse as parse


def peak_if_hit(target: Target, dx: int, dy: int) -> int | None:
    """Return the highest y of a shot, or None if it misses."""
    x = y = peak = 0
    has_hit = False
    while dy > 0 or y >= target.bottom:
        x, y = x + dx, y + dy
        dx -= (dx > 0) - (dx < 0)
        dy -= 1
        peak = max(peak, y)
        if target.left <= x <= target.right and target.bottom <= y <= target.top:
            has_hit = True
    return peak if has_hit else None


def peaks(target: Target) -> list[int]:
    """Return the highest y of each shot that hits."""
    reach = max(abs(target.bottom), abs(target.top))
    shots = (
        peak_if_hit(target, dx, dy)
        for dx in range(min(target.left, 0), max(target.right, 0) + 1)
        for dy in range(-reach, reach + 1)
    )
    return [peak for peak in shots if peak is not None]


def part1(target: Target) -> int:
    """Find the highest point of any shot that hits."""
    return max(peaks(target))


def part2(target: Target) -> int:
    """Count the velocities that hit."""
    return len(peaks(target))
