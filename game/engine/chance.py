"""Counter-based random numbers: the same on any machine, and two integers to save."""

from collections.abc import Sequence
from functools import cache, partial
from hashlib import shake_128
from struct import Struct
from typing import TypeVar

from attrs import define

T = TypeVar("T")

SEEDS = range(10**9)  # Those that the game picks for itself.


@cache
def _layout(count: int) -> Struct:
    return Struct(f"<{count}Q")


@define
class Chance:
    """Dice and shuffles are separate streams, so an extra roll never changes a deck."""

    seed: int
    rolls: int = 0
    shuffles: int = 0

    def roll(self, faces: Sequence[T]) -> T:
        self.rolls += 1
        return faces[self._numbers("roll", self.rolls, 1)[0] % len(faces)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        self.shuffles += 1
        keys = self._numbers("shuffle", self.shuffles, len(items))
        # Each item in turn takes the next number as its key.
        return sorted(items, key=partial(next, iter(keys)))

    def _numbers(self, stream: str, counter: int, count: int) -> tuple[int, ...]:
        digest = shake_128(f"{self.seed} {stream} {counter}".encode()).digest(8 * count)
        return _layout(count).unpack(digest)
