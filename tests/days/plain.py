"""The obvious way to solve each bundled day: what its answers and its speed are compared with."""

import heapq
import itertools

Cell = tuple[int, int]

SIDES = [(-1, 0), (0, -1), (0, 1), (1, 0)]
AROUND = [*SIDES, (-1, -1), (-1, 1), (1, -1), (1, 1)]


def cells(text: str) -> dict[Cell, int]:
    return {
        (y, x): int(char)
        for y, row in enumerate(text.splitlines())
        for x, char in enumerate(row)
        if char != "."
    }


def octopuses(text: str, steps: int = 100, *, max_steps: int = 10_000) -> tuple[int, int | None]:
    """2021 day 11. Part 2 is None if the octopuses have not all flashed together after `max_steps`."""
    energy = cells(text)
    flashed: list[Cell] = []

    def flash(cell: Cell) -> None:
        flashed.append(cell)
        y, x = cell
        for dy, dx in AROUND:
            neighbour = y + dy, x + dx
            if neighbour in energy:
                energy[neighbour] += 1
                if energy[neighbour] == 10:
                    flash(neighbour)

    step, flashes, synchronised = 0, 0, None
    while step < steps or (synchronised is None and step < max_steps):
        step += 1
        for cell in energy:
            energy[cell] += 1
            if energy[cell] == 10:
                flash(cell)
        for cell in flashed:
            energy[cell] = 0
        if step <= steps:
            flashes += len(flashed)
        if synchronised is None and len(flashed) == len(energy):
            synchronised = step
        flashed.clear()
    return flashes, synchronised


def trails(text: str) -> tuple[int, int]:
    """2024 day 10."""
    heights = cells(text)

    def walk(cell: Cell, height: int, peaks: list[Cell]) -> None:
        if height == 9:
            peaks.append(cell)
            return
        y, x = cell
        for dy, dx in SIDES:
            neighbour = y + dy, x + dx
            if heights.get(neighbour) == height + 1:
                walk(neighbour, height + 1, peaks)

    score = rating = 0
    for cell, height in heights.items():
        if height == 0:
            peaks: list[Cell] = []
            walk(cell, 0, peaks)
            score += len(set(peaks))
            rating += len(peaks)
    return score, rating


def cheapest(start, goal, moves):
    """Dijkstra's method. `moves` gives pairs of a cost and a place. None means that there is no way."""
    settled, queue, ties = set(), [(0, 0, start)], itertools.count(1)
    while queue:
        cost, _, place = heapq.heappop(queue)
        if place == goal:
            return cost
        if place not in settled:
            settled.add(place)
            for price, onward in moves(place):
                if onward not in settled:
                    heapq.heappush(queue, (cost + price, next(ties), onward))
    return None
