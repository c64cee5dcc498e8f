"""Monkey Market: the secrets are made of shifts and XORs alone, so only 24 of them need simulating.

The future of `a ^ b` is the future of `a` XOR the future of `b`. Follow each single bit through the day,
and any buyer's whole day is the XOR of a few table rows, one for each group of bits in the first secret.

The four changes before a price, read as a number in base 19, index a table of bananas. A buyer pays into it
by one `+=`. Where an index repeats, numpy keeps only the last sum, so the day is laid out backwards in time:
then a sequence that comes twice earns just its earliest price, as the monkey would have it.
"""

import numpy as np

from sleigh.toolkit import match_lines

Secrets = np.ndarray[tuple[int, ...], np.dtype[np.uint32]]

BITS = 24
PRUNE = 2**BITS - 1
GROUP = 6  # Bits looked up at a time. Bigger tables save an XOR, but take longer to fill.
BATCH = 32  # Buyers handled at a time, so that their days stay in the cache.
CHANGES = 19  # From -9 to 9.
MOST_STEPS = 20_000  # Keeps the tables small.


def parse(text: str) -> list[int]:
    return [int(line[0]) for line in match_lines(text, r"\d+", like="4711")]


def futures_of_bits(steps: int) -> Secrets:
    """Return a row for each one-bit secret: its value after `steps` steps, and so on back to the start."""
    if not 0 <= steps <= MOST_STEPS:
        raise ValueError(f"steps must be from 0 to {MOST_STEPS}, not {steps}")
    # All evolve side by side in one integer, in lanes of 64 bits, which leave room for the shifts.
    secrets = sum(1 << bit << 64 * bit for bit in range(BITS))
    prune = sum(PRUNE << 64 * bit for bit in range(BITS))
    history = []
    for _ in range(steps + 1):
        history.append(secrets.to_bytes(8 * BITS, "little"))
        secrets = (secrets ^ secrets << 6) & prune
        secrets = (secrets ^ secrets >> 5) & prune
        secrets = (secrets ^ secrets << 11) & prune
    lanes = np.frombuffer(b"".join(reversed(history)), "<u8").reshape(-1, BITS)
    return lanes.T.astype(np.uint32, order="C")


def tabulate(futures: Secrets) -> Secrets:
    """Return, for each group of bits, the future of every value that the group can have."""
    tables = np.zeros((BITS // GROUP, 2**GROUP, futures.shape[1]), np.uint32)
    for bit, future in enumerate(futures):
        table, known = tables[bit // GROUP], 2 ** (bit % GROUP)
        np.bitwise_xor(table[:known], future, out=table[known : 2 * known])
    return tables


def foresee(buyers: list[int], tables: Secrets) -> Secrets:
    """Return a row of secrets for each buyer."""
    first = np.array([secret & PRUNE for secret in buyers])
    secrets: Secrets = tables[0][first % 2**GROUP]
    for group in range(1, len(tables)):
        secrets ^= tables[group][(first >> GROUP * group) % 2**GROUP]
    return secrets


def part1(buyers: list[int], *, steps: int = 2000) -> int:
    """Add up the buyers' last secrets."""
    if steps == 0:
        return sum(buyers)  # Nothing has been pruned yet.
    last = futures_of_bits(steps)[:, :1]
    return int(foresee(buyers, tabulate(last)).sum(dtype=np.int64))


def part2(buyers: list[int], *, steps: int = 2000) -> int:
    """Find the most bananas that one sequence of four changes can get."""
    tables = tabulate(futures_of_bits(steps))
    bananas = np.zeros(CHANGES**4, np.uint16 if 9 * len(buyers) < 2**16 else np.uint64)
    for start in range(0, len(buyers), BATCH):
        batch = buyers[start : start + BATCH]
        secrets = foresee(batch, tables)
        prices = (secrets - secrets // 10 * 10).astype(np.uint16)  # Several times faster than %.
        prices[:, -1] = [secret % 10 for secret in batch]  # The first secret is not pruned.
        changes = prices[:, :-1] + 9 - prices[:, 1:]
        pairs = (changes[:, :-1] * CHANGES + changes[:, 1:]).astype(np.uint32)
        sequences = (pairs[:, :-2] * CHANGES**2 + pairs[:, 2:]).astype(np.intp)
        for heard, offered in zip(sequences, prices[:, :-4], strict=True):
            bananas[heard] += offered
    return int(bananas.max())


def fair_input(text: str, *, steps: int = 2000) -> bool:
    """No secret is 0 or needs pruning, and there are steps enough for four changes.

    Short secrets differ. Among thousands of long ones, two may be alike by chance.
    """
    buyers = parse(text)
    short = [secret for secret in buyers if secret < 100_000]
    return steps >= 4 and len(set(short)) == len(short) and all(0 < secret <= PRUNE for secret in buyers)
