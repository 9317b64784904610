"""Keeps drawn surfaces within a budget of memory, dropping the least recently used."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from inspect import unwrap
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
SMALL = 1 / 64  # Of the budget for small surfaces.


class _Shelf(OrderedDict[Hashable, Surface]):
    budget, used = 0.0, 0

    def keep(self, key: Hashable, surface: Surface) -> None:
        self[key] = surface
        self.used += _weight(surface)
        while self.used > self.budget and len(self) > 1:
            self.used -= _weight(self.popitem(last=False)[1])


class SurfaceCache:
    """Small surfaces have a budget of their own, or one large picture would push out hundreds of them."""

    def __init__(self, megabytes: float, for_small: float) -> None:
        self._large, self._small = _Shelf(), _Shelf()
        self.allow(megabytes, for_small)

    def allow(self, megabytes: float, for_small: float) -> None:
        self._large.budget, self._small.budget = megabytes * 2**20, for_small * 2**20

    def clear(self) -> None:
        for shelf in self._large, self._small:
            shelf.clear()
            shelf.used = 0

    def holds(self, cached: Callable[..., Surface], *arguments: Hashable) -> bool:
        """If it does, the surface counts as just used."""
        key = unwrap(cached), arguments
        for shelf in self._small, self._large:
            if key in shelf:
                shelf.move_to_end(key)
                return True
        return False

    def __call__(self, make: Callable[P, Surface]) -> Callable[P, Surface]:
        """Decorates a function of hashable, positional arguments."""
        shelves = small, large = self._small, self._large

        @wraps(make)
        def cached(*arguments: P.args, **options: P.kwargs) -> Surface:
            assert not options
            key = make, arguments
            for shelf in shelves:
                surface = shelf.get(key)
                if surface is not None:
                    shelf.move_to_end(key)
                    return surface
            surface = make(*arguments, **options)
            (small if _weight(surface) < small.budget * SMALL else large).keep(key, surface)
            return surface

        return cached


def _weight(surface: Surface) -> int:
    return 4 * surface.width * surface.height + 500


# Files as loaded outlive a resize; what was made for one window size does not.
loaded = SurfaceCache(60, 4)
scaled = SurfaceCache(10, 20)  # From pictures, so slow to make again.
drawn = SurfaceCache(20, 10)  # Shapes and text.
