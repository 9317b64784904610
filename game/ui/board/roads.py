"""The course of each road and where it bridges a river, in map pixels."""

from itertools import pairwise

from pygame import FRect, Vector2

from game.engine.board import Board
from game.storage.scenery import Scenery

SEGMENTS = 12
# Roads meet at a location's plate, this far below its centre, in locations.
PLATE_DROP = 0.24


def _crossing(start: Vector2, end: Vector2, upstream: Vector2, downstream: Vector2) -> Vector2 | None:
    road, river = end - start, downstream - upstream
    if turn := road.cross(river):
        along_road, along_river = (
            (upstream - start).cross(river) / turn,
            (upstream - start).cross(road) / turn,
        )
        if 0 <= along_road < 1 and 0 <= along_river < 1:
            return start + road * along_road
    return None


class Roads:
    def __init__(self, board: Board, scenery: Scenery, site: float) -> None:
        self._plates = [Vector2(x, y + site * PLATE_DROP) for x, y in scenery.positions]
        self.courses = {road: self.course(*road) for road in board.roads}
        self.bridges = self._find_bridges(scenery)

    def course(self, origin: int, place: int) -> list[Vector2]:
        """A gentle bow, the same both ways."""
        if origin > place:
            return self.course(place, origin)[::-1]
        start, end = self._plates[origin], self._plates[place]
        bow = (end - start).rotate(90) * (0.09 if (origin + place) % 3 else -0.09)
        middle = start.lerp(end, 0.5) + bow
        shares = (step / SEGMENTS for step in range(SEGMENTS + 1))
        return [start.lerp(middle, share).lerp(middle.lerp(end, share), share) for share in shares]

    def _find_bridges(self, scenery: Scenery) -> list[tuple[Vector2, Vector2]]:
        """The middle and heading of each."""
        reaches = [(Vector2(a), Vector2(b)) for river in scenery.rivers for a, b in pairwise(river)]
        boxes = [_box(*reach) for reach in reaches]
        return [
            (middle, (end - start).normalize())
            for course in self.courses.values()
            for start, end in pairwise(course)
            for index in _box(start, end).collidelistall(boxes)
            if (middle := _crossing(start, end, *reaches[index])) is not None
        ]


def _box(one: Vector2, other: Vector2) -> FRect:
    box = FRect(one, other - one)
    box.normalize()
    return box.inflate(2, 2)


def along(course: list[Vector2], share: float) -> Vector2:
    position = min(1, max(0, share)) * (len(course) - 1)
    index = min(int(position), len(course) - 2)
    return course[index].lerp(course[index + 1], position - index)
