"""Which part of the map is in view."""

import math
from statistics import median

from pygame import FRect, Vector2
from pygame.typing import Point

from game.storage.scenery import Scenery

ZOOM_STEP = 1.25
LARGEST_SITE = 190
# Names need this much room for a location, in layout units; a larger map starts zoomed in.
READABLE_SITE = 56
COMFORTABLE_SITE = 84


def _site_size(scenery: Scenery) -> float:
    """A location's width in map pixels, from how closely the map sets them."""
    points = scenery.positions
    gaps = [min(math.dist(point, other) for other in points if other is not point) for point in points]
    return max(1, median(gaps)) * 0.58


class Camera:
    def __init__(self, scenery: Scenery, start: int) -> None:
        self.scenery = scenery
        self.site_in_map = size = _site_size(scenery)
        boxes = [FRect(x - size, y - size * 0.85, size * 2, size * 1.68) for x, y in scenery.positions]
        boxes += [
            FRect(x - size, y - size * 0.15, size * 2, size * 0.3)
            for x, y in filter(None, scenery.town_labels)
        ]
        self.subject = boxes[0].unionall(boxes)
        self.world = self.subject.unionall(
            [FRect(corner, backdrop.size) for backdrop in scenery.backdrops for corner in backdrop.corners]
        )
        self.view = FRect(0, 0, 1, 1)
        self.zoom = 1.0  # Layout units for a map pixel.
        self.centre = Vector2(scenery.positions[start])
        self._whole = 1.0
        # The names that each location's pieces must keep off, as boxes from its centre in locations' widths.
        self.names_near: dict[int, tuple[tuple[float, float, float, float], ...]] = {}

    @property
    def site(self) -> float:
        return self.site_in_map * self.zoom

    @property
    def key(self) -> tuple[float, ...]:
        return self.zoom, *self.centre, *self.view

    @property
    def shows_all(self) -> bool:
        return self.zoom <= self._whole

    def frame(self, view: FRect) -> None:
        if view != self.view:
            self.view = view
            self._whole = min(
                view.w / self.subject.w, view.h / self.subject.h, LARGEST_SITE / self.site_in_map
            )
            readable = self._whole * self.site_in_map >= READABLE_SITE
            self.zoom = self._whole if readable else COMFORTABLE_SITE / self.site_in_map
            self._settle()

    def to_screen(self, point: Point) -> Vector2:
        return (point - self.centre) * self.zoom + self.view.center

    def at(self, place: int) -> Vector2:
        return self.to_screen(self.scenery.positions[place])

    def pan(self, offset: Point) -> None:
        self.centre -= Vector2(offset) / self.zoom
        self._settle()

    def zoom_by(self, steps: float, fixed: Point) -> None:
        offset = Vector2(fixed) - self.view.center
        held = self.centre + offset / self.zoom
        wanted = self.zoom * ZOOM_STEP ** max(-20, min(20, steps))
        self.zoom = min(
            LARGEST_SITE / self.site_in_map, wanted if wanted > self._whole * 1.01 else self._whole
        )
        self.centre = held - offset / self.zoom
        self._settle()

    def sees(self, place: int, margin: float = 0) -> bool:
        """Asked of every location in every frame, so it makes no vectors."""
        (x, y), centre, view = self.scenery.positions[place], self.centre, self.view
        reach, span = margin * self.site_in_map, 0.5 / self.zoom
        return abs(x - centre.x) < view.w * span + reach and abs(y - centre.y) < view.h * span + reach

    def bring_into_view(self, place: int) -> None:
        if not self.sees(place, -0.5):
            self.centre = Vector2(self.scenery.positions[place])
            self._settle()

    def _settle(self) -> None:
        if self.shows_all:
            self.centre = Vector2(self.subject.center)
        seen = FRect((0, 0), Vector2(self.view.size) / self.zoom)
        seen.center = self.centre
        self.centre = Vector2(seen.clamp(self.world).center)
