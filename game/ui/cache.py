"""Keeps drawn surfaces within a budget of memory, dropping the least recently used."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from inspect import unwrap
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")


class SurfaceCache:
    def __init__(self, megabytes: float) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._budget, self._used = megabytes * 2**20, 0

    def allow(self, megabytes: float) -> None:
        self._budget = megabytes * 2**20

    def clear(self) -> None:
        self._surfaces.clear()
        self._used = 0

    def holds(self, cached: Callable[..., Surface], *arguments: Hashable) -> bool:
        return (unwrap(cached), arguments) in self._surfaces

    def __call__(self, make: Callable[P, Surface]) -> Callable[P, Surface]:
        """Decorates a function of hashable, positional arguments."""
        surfaces = self._surfaces

        @wraps(make)
        def cached(*arguments: P.args, **options: P.kwargs) -> Surface:
            assert not options
            key = make, arguments
            surface = surfaces.get(key)
            if surface is not None:
                surfaces.move_to_end(key)
                return surface
            surface = surfaces[key] = make(*arguments, **options)
            self._used += _weight(surface)
            while self._used > self._budget and len(surfaces) > 1:
                self._used -= _weight(surfaces.popitem(last=False)[1])
            return surface

        return cached


def _weight(surface: Surface) -> int:
    return 4 * surface.width * surface.height + 500


# Files as loaded outlive a resize; what was drawn for one window size does not.
loaded = SurfaceCache(64)
drawn = SurfaceCache(50)
