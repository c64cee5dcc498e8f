"""MD5 of thousands of short messages at once.

A call to `hashlib` costs far more than the hashing that it does. But MD5 is only 64 steps of 32-bit
arithmetic, with no branches, so numpy can take each step for a whole batch of messages, one in each lane of
an array. A batch is large enough to hide the cost of calling numpy, and small enough to stay in the cache.
Batches are independent, so a long job shares them out among the cores.

A message here fits one block: sixteen little-endian words. RFC 1321 defines the steps.
"""

import os
import struct
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from hashlib import md5
from itertools import chain, count, repeat
from math import sin

import numpy as np

Lanes = np.ndarray[tuple[int, ...], np.dtype[np.uint32]]
Word = int | Lanes  # An int stands for a word that is the same in every lane.

WORD = 2**32
LONGEST_MESSAGE = 55  # The rest of a block is for the padding and the length.
BATCH = 10_000
CORES = min(os.cpu_count() or 1, 60)  # Windows allows a pool no more.
BATCHES_FOR_A_POOL = 200  # A shorter job is over before the processes have started.
BATCHES_A_TASK = 20
FEWEST_LANES = 1000  # With fewer, calling numpy costs more than the hashing.
START = (0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476)
SINES = [int(abs(sin(step + 1)) * WORD) for step in range(64)]
WORD_ORDER = [
    (first + stride * step) % 16 for first, stride in ((0, 1), (1, 5), (5, 3), (0, 7)) for step in range(16)
]
# Each rotation is a shift left and a shift right. The amounts are arrays, which numpy need not convert.
SHIFTS = [
    (np.array(bits, np.uint32), np.array(32 - bits, np.uint32))
    for cycle in ((7, 12, 17, 22), (5, 9, 14, 20), (4, 11, 16, 23), (6, 10, 15, 21))
    for bits in cycle * 4
]


def block_of(message: bytes) -> list[int]:
    if len(message) > LONGEST_MESSAGE:
        raise ValueError(f"expected at most {LONGEST_MESSAGE} bytes to hash, found {len(message)}")
    padded = (message + b"\x80").ljust(LONGEST_MESSAGE + 1, b"\0") + struct.pack("<Q", 8 * len(message))
    return list(struct.unpack("<16I", padded))


def words_of(data: bytes) -> Lanes:
    return np.frombuffer(data, "<u4").astype(np.uint32)


def mix(step: int, b: Lanes, c: Lanes, d: Lanes) -> Lanes:
    """Apply the function of this step's round. Working in place saves an array for each operation."""
    mixed: Lanes
    if step < 16:  # Each bit of b chooses between c and d.
        mixed = c ^ d
        mixed &= b
        mixed ^= d
    elif step < 32:  # Each bit of d chooses between b and c.
        mixed = b ^ c
        mixed &= d
        mixed ^= c
    elif step < 48:
        mixed = b ^ c
        mixed ^= d
    else:
        mixed = ~d
        mixed |= b
        mixed ^= c
    return mixed


def digest_words(block: Sequence[Word], lanes: int) -> Iterator[Lanes]:
    """Yield the digest's words as they are finished: the first, the fourth, the third and the second."""
    registers: list[Lanes] = [np.full(lanes, word, np.uint32) for word in START]
    a, b, c, d = registers
    for step, (sine, index, (left, right)) in enumerate(zip(SINES, WORD_ORDER, SHIFTS, strict=True)):
        total, word = mix(step, b, c, d), block[index]
        total += a  # Sums wrap round at 32 bits, as MD5 wants.
        if isinstance(word, int):
            total += (word + sine) % WORD
        else:
            total += word
            total += sine
        np.right_shift(total, right, out=a)  # Nothing needs `a` any more.
        total <<= left
        total |= a
        total += b
        a, b, c, d = d, total, b, c
        if step >= 60:
            yield total + np.uint32(START[-step % 4])


def sift(key: str, zeroes: int, batch: int) -> list[int]:
    """Return the numbers of a batch whose hashes start with so many zeroes.

    They differ only in their last four digits, which lie in one or two words of the block.
    """
    if not batch:  # These numbers differ in length.
        return [number for number in range(BATCH) if hash_of(key, number).startswith("0" * zeroes)]
    head = f"{key}{batch}".encode()
    fixed = block_of(head + bytes(4))
    block: list[Word] = [*fixed]
    index, bits = divmod(8 * len(head), 32)
    block[index] = (endings() << bits | fixed[index]).astype(np.uint32)
    if bits:
        block[index + 1] = (endings() >> (32 - bits) | fixed[index + 1]).astype(np.uint32)
    first_words = next(digest_words(block, BATCH))
    leading = int.from_bytes(bytes.fromhex(("f" * zeroes).ljust(8, "0")), "little")
    return [batch * BATCH + int(lane) for lane in np.flatnonzero((first_words & leading) == 0)]


@cache
def endings() -> Lanes:
    return words_of(b"".join(b"%04d" % ending for ending in range(BATCH)))


def hash_of(key: str, number: int) -> str:
    return md5(f"{key}{number}".encode()).hexdigest()


def sifted(key: str, zeroes: int, first_batch: int) -> Iterator[list[int]]:
    """Yield what each batch holds, in order and without end."""
    sift_one, start = partial(sift, key, zeroes), first_batch + BATCHES_FOR_A_POOL
    yield from map(sift_one, range(first_batch, start))
    size = CORES * BATCHES_A_TASK
    with ProcessPoolExecutor(CORES) as pool:
        for batch in count(start, size):
            yield from pool.map(sift_one, range(batch, batch + size), chunksize=BATCHES_A_TASK)


def mine(key: str, zeroes: int, first: int) -> Iterator[tuple[int, str]]:
    """Yield each number from `first` up whose hash, after `key`, starts with so many zeroes, and its hash."""
    if not 1 <= zeroes <= 8:
        raise ValueError(f"zeroes must be from 1 to 8, not {zeroes}")
    for number in chain.from_iterable(sifted(key, zeroes, first // BATCH)):
        if number >= first:
            yield number, hash_of(key, number)


def rehash(hashes: list[str], times: int) -> list[str]:
    """Replace each hash, which is in hexadecimal, with the hash of that text, so many times over."""
    shares = min(CORES, len(hashes) // FEWEST_LANES)
    if shares < 2 or len(hashes) * times < BATCHES_FOR_A_POOL * BATCH:
        return rehash_share(hashes, times)
    size = -(-len(hashes) // shares)
    pieces = [hashes[start : start + size] for start in range(0, len(hashes), size)]
    with ProcessPoolExecutor(shares) as pool:
        return list(chain.from_iterable(pool.map(rehash_share, pieces, repeat(times))))


def rehash_share(hashes: list[str], times: int) -> list[str]:
    if not times:
        return hashes
    # This spells any two bytes as four hexadecimal digits, which make one word of the next message.
    spelling = words_of(np.arange(2**16, dtype="<u2").tobytes().hex().encode())
    padding = block_of(bytes(32))[8:]
    text = list(words_of("".join(hashes).encode()).reshape(-1, 8).T)
    for _ in range(times):
        a, d, c, b = digest_words([*text, *padding], len(hashes))
        text = [spelling.take(half) for word in (a, b, c, d) for half in (word & 0xFFFF, word >> 16)]
    joined = np.stack(text, axis=1).astype("<u4").tobytes().decode()
    return [joined[at : at + 32] for at in range(0, len(joined), 32)]
