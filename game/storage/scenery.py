"""A map as data: the board for the rules, and the scenery for the screen, in Tiled's pixels."""

import math
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from attrs import frozen

from game.engine.board import Board
from game.storage.folders import SHIPPED_MAPS

Point = tuple[float, float]


def spacing(points: Sequence[Point]) -> float:
    """How closely a map sets its locations: the usual distance from one to its nearest."""
    gaps = [min(math.dist(point, other) for other in points if other is not point) for point in points]
    return max(1, median(gaps))


@frozen
class Picture:
    """A file, or a part of one. Shipped files are named relative to the maps folder, so saves travel."""

    file: str
    part: tuple[int, int, int, int] | None = None
    flips: int = 0  # Tiled's three bits: 4 across, 2 down, 1 diagonal.

    @property
    def path(self) -> Path:
        return SHIPPED_MAPS / self.file


@frozen
class Backdrop:
    """One picture, drawn in a box of this size at each of these corners."""

    picture: Picture
    size: Point
    corners: tuple[Point, ...]
    opacity: float = 1.0


@frozen
class Scenery:
    positions: tuple[Point, ...]
    landmarks: tuple[Picture | None, ...]
    town_labels: tuple[Point | None, ...]
    rivers: tuple[tuple[Point, ...], ...]
    backdrops: tuple[Backdrop, ...]


@frozen
class GameMap:
    name: str
    board: Board
    scenery: Scenery
