"""Days that solve both parts in one go, such as a program."""

from __future__ import annotations


class Solved:
    """What an adapter's `parse` returns when it has solved both parts. Its `seconds` stand for both.

    An answer may be an exception, which fails that part alone. A part in `own_seconds` has timed itself.
    """

    def __init__(
        self, answers: dict[int, object], seconds: float, own_seconds: dict[int, float] | None = None
    ) -> None:
        self.answers = answers
        self.seconds = seconds
        self.own_seconds = own_seconds or {}
        self.doubts: dict[int, str] = {}
        """Why a part's answer may be no more than a debug print. A passing example's doubt is dispelled."""

    def part1(self) -> object:
        return self.answer(1)

    def part2(self) -> object:
        return self.answer(2)

    def answer(self, part: int) -> object:
        answer = self.answers.get(part)
        if isinstance(answer, BaseException):
            raise answer
        return answer
