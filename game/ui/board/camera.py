"""Which part of the map is in view."""

from collections.abc import Iterator
from contextlib import contextmanager

from attrs import Factory, define
from pygame import FRect, Vector2
from pygame.typing import Point

from game.storage.scenery import GameMap, Scenery, spacing

ZOOM_STEP = 1.25
SITE_WIDTH = 0.58  # Of the map's spacing.
LARGEST_SITE = 190
# Names need this much room for a location, in layout units; a larger map starts zoomed in.
READABLE_SITE = 56
COMFORTABLE_SITE = 84
# The hills give up this much of their margin to share the towns' scale, and so their scaled pictures.
SPARE_MARGIN = 1.06
TOWNS, HILLS = range(2)
SIGNPOST = 30, 156
DUSK_WIDTH = 170


@define
class Land:
    """One board, and how it was last looked at. Its boxes are in map pixels."""

    places: range
    subject: FRect  # What must be seen, to see all of it.
    paper: FRect
    centre: Vector2
    world: FRect = Factory(lambda land: land.paper, takes_self=True)  # How far the view may roam.
    whole: float = 1.0  # The zoom that shows all of it.
    zoom: float = 1.0
    signpost: FRect | None = None  # On the screen: the way to the other land.


def _lands_of(scenery: Scenery, towns: int, size: float, start: int) -> Iterator[Land]:
    sites = [FRect(x - size, y - size * 0.85, size * 2, size * 1.68) for x, y in scenery.positions]
    labels = [
        FRect(x - size, y - size * 0.15, size * 2, size * 0.3) for x, y in filter(None, scenery.town_labels)
    ]
    pictures = [FRect(corner, one.size) for one in scenery.backdrops for corner in one.corners]
    hills = range(towns, len(sites))
    of_hills = [box for box in pictures if hills and box.collidepoint(scenery.positions[towns])]
    for places, names, paper in (
        (range(towns), labels, [box for box in pictures if box not in of_hills]),
        (hills, [], of_hills),
    ):
        if places:
            subject = sites[places[0]].unionall([*sites[places.start : places.stop], *names])
            centre = Vector2(scenery.positions[start if start in places else places[0]])
            yield Land(places, subject, subject.unionall(paper), centre)


class Camera:
    """It looks at one land at a time: the towns or, to their west, the hills."""

    def __init__(self, scenery: Scenery, start: int, towns: int = 0) -> None:
        """`towns` counts the locations that are not in the hills, if there are hills."""
        self.scenery = scenery
        towns = towns or len(scenery.positions)
        self.site_in_map = spacing(scenery.positions[:towns]) * SITE_WIDTH
        self.lands = [*_lands_of(scenery, towns, self.site_in_map, start)]
        self.view = FRect(0, 0, 1, 1)
        self.turn_to(self.land_of(start))
        self.gliding = False
        self.drift = 0.0  # How far to the right of its place a glide has the picture.
        # The names that each location's pieces must keep off, as boxes from its centre in locations' widths.
        self.names_near: dict[int, tuple[tuple[float, float, float, float], ...]] = {}

    @classmethod
    def over(cls, game_map: GameMap, start: int) -> "Camera":
        return cls(game_map.scenery, start, sum(not one.ground for one in game_map.board.locations))

    @property
    def zoom(self) -> float:
        """Layout units for a map pixel."""
        return self.land.zoom

    @property
    def centre(self) -> Vector2:
        return self.land.centre

    @property
    def world(self) -> FRect:
        return self.land.world

    @property
    def site(self) -> float:
        return self.site_in_map * self.land.zoom

    @property
    def key(self) -> tuple[float, ...]:
        return self.land.zoom, *self.land.centre, *self.view

    @property
    def shows_all(self) -> bool:
        return self.land.zoom <= self.land.whole

    @property
    def dusk(self) -> FRect:
        """Seen from the hills, the towns fade away here, before the view's edge cuts through them."""
        spare = self.view.right - self.to_screen(self.land.paper.topright).x
        width = min(max(0, spare), DUSK_WIDTH) * (self.facing == HILLS)
        return FRect(self.view.right - width, self.view.y, width, self.view.h)

    def land_of(self, place: int) -> int:
        return TOWNS if place < self.lands[TOWNS].places.stop else HILLS

    def turn_to(self, land: int) -> None:
        self.facing, self.land = land, self.lands[land]

    def look_across(self) -> None:
        self.turn_to((self.facing + 1) % len(self.lands))

    @contextmanager
    def glancing_at(self, land: int) -> Iterator[None]:
        facing = self.facing
        self.turn_to(land)
        yield
        self.turn_to(facing)

    def frame(self, view: FRect) -> None:
        if view == self.view:
            return
        self.view = view
        for index, land in enumerate(self.lands):
            land.whole = min(
                view.w / land.subject.w, view.h / land.subject.h, LARGEST_SITE / self.site_in_map
            )
            if index == HILLS:
                if land.whole * SPARE_MARGIN >= self.lands[TOWNS].whole:
                    land.whole = self.lands[TOWNS].whole
                # Spare width shows the edge of the towns, and not the dark.
                land.world = FRect(land.paper.topleft, (max(land.paper.w, view.w / land.whole), land.paper.h))
            readable = land.whole * self.site_in_map >= READABLE_SITE
            land.zoom = land.whole if readable else COMFORTABLE_SITE / self.site_in_map
            self._settle(land)
            if len(self.lands) > 1:
                land.signpost = self._clearest_edge(land, index == TOWNS)

    def _clearest_edge(self, land: Land, west: bool) -> FRect:
        """Room for the signpost, as far as can be from the locations and the map's own buttons."""
        view, names = self.view, [*filter(None, self.scenery.town_labels)]
        middle = self._settled(land, land.subject.center, land.whole)
        rise = Vector2(0, self.site_in_map * 0.2)  # Pawns stand above their location.
        taken = [(point - rise - middle) * land.whole + view.center for point in self.scenery.positions]
        labels = [(point - middle) * land.whole + view.center for point in names]
        x = view.x + 2 if west else view.right - SIGNPOST[0] - 2
        lowest = view.bottom - SIGNPOST[1] - (4 if west else 102)
        boxes = [FRect((x, y), SIGNPOST) for y in range(round(view.y + 40), round(lowest), 4)]

        def clearance(box: FRect) -> float:
            def gap(point: Vector2) -> float:
                return point.distance_to(FRect(point, (0, 0)).clamp(box).center)

            return min([*map(gap, taken), *(gap(point) * 1.8 for point in labels)])

        return max(boxes, key=clearance, default=FRect((x, view.y), SIGNPOST))

    def to_screen(self, point: Point) -> Vector2:
        return (point - self.land.centre) * self.land.zoom + self.view.center

    def at(self, place: int) -> Vector2:
        return self.to_screen(self.scenery.positions[place])

    def pan(self, offset: Point) -> None:
        self.land.centre -= Vector2(offset) / self.zoom
        self._settle(self.land)

    def zoom_by(self, steps: float, fixed: Point) -> None:
        land, offset = self.land, Vector2(fixed) - self.view.center
        held = land.centre + offset / land.zoom
        wanted = land.zoom * ZOOM_STEP ** max(-20, min(20, steps))
        land.zoom = min(LARGEST_SITE / self.site_in_map, wanted if wanted > land.whole * 1.01 else land.whole)
        land.centre = held - offset / land.zoom
        self._settle(land)

    def sees(self, place: int, margin: float = 0) -> bool:
        """Asked of every location in every frame, so it makes no vectors."""
        (x, y), centre, view = self.scenery.positions[place], self.land.centre, self.view
        reach, span = margin * self.site_in_map, 0.5 / self.land.zoom
        return abs(x - centre.x) < view.w * span + reach and abs(y - centre.y) < view.h * span + reach

    def shows(self, place: int) -> bool:
        """Whether to draw it. The towns are spared the scraps of the hills that would reach into their view."""
        return self.sees(place, 1 if self.facing == HILLS or place in self.land.places else -0.5)

    def bring_into_view(self, place: int) -> None:
        self.turn_to(self.land_of(place))
        if not self.sees(place, -0.5):
            self.land.centre = Vector2(self.scenery.positions[place])
            self._settle(self.land)

    def _settle(self, land: Land) -> None:
        wanted = land.subject.center if land.zoom <= land.whole else land.centre
        land.centre = self._settled(land, wanted, land.zoom)

    def _settled(self, land: Land, centre: Point, zoom: float) -> Vector2:
        seen = FRect((0, 0), Vector2(self.view.size) / zoom)
        seen.center = centre
        return Vector2(seen.clamp(land.world).center)
