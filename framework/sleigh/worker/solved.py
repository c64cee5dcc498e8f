"""Days that solve both parts in one go, such as a program."""

from __future__ import annotations


class Solved:
    """What an adapter's `parse` returns when it has solved both parts. Its `seconds` stand for both.

    An answer may be an exception, which fails that part alone. A part in `doubtful` has an answer that may
    be no more than a debug print. A part in `own_seconds` has timed itself. `doubts` says what speaks
    against a part's answer, and an example that passes despite the very same doubt dispels it.
    """

    def __init__(
        self,
        answers: dict[int, object],
        seconds: float,
        doubtful: frozenset[int] = frozenset(),
        own_seconds: dict[int, float] | None = None,
    ) -> None:
        self.answers = answers
        self.seconds = seconds
        self.doubtful = doubtful
        self.own_seconds = own_seconds or {}
        self.doubts: dict[int, str] = {}

    def part1(self) -> object:
        return self.answer(1)

    def part2(self) -> object:
        return self.answer(2)

    def answer(self, part: int) -> object:
        answer = self.answers.get(part)
        if isinstance(answer, BaseException):
            raise answer
        return answer
