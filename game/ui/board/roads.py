"""The course of each road and where it bridges a river, in map pixels."""

from itertools import islice, pairwise

from pygame import FRect, Vector2

from game.engine.board import VORTEX, Board
from game.storage.scenery import Scenery

SEGMENTS = 12
MAX_BRIDGES = 1000
# Rivers scribbled all over the roads get only the bridges that are found in so many trials.
MAX_TRIALS = 100_000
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
        self._plates = [
            Vector2(x, y + site * PLATE_DROP * (location.ground != VORTEX))
            for (x, y), location in zip(scenery.positions, board.locations, strict=True)
        ]
        self.courses = {road: self.course(*road) for road in board.roads}
        self.railway = self.course(*board.railway) if board.railway else []
        self._bounds = [_box(*course) for course in self.courses.values()]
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

    def courses_in(self, box: FRect) -> list[list[Vector2]]:
        courses = list(self.courses.values())
        return [courses[index] for index in box.collidelistall(self._bounds)]

    def _find_bridges(self, scenery: Scenery) -> list[tuple[Vector2, Vector2]]:
        """The middle and heading of each."""
        reaches = [(Vector2(a), Vector2(b)) for river in scenery.rivers for a, b in pairwise(river)]
        boxes = [_box(*reach) for reach in reaches]
        wet = (course for course in self.courses.values() if _box(*course).collidelist(boxes) >= 0)
        trials = (
            (start, end, reaches[index])
            for course in wet
            for start, end in pairwise(course)
            for index in _box(start, end).collidelistall(boxes)
        )
        bridges = (
            (middle, (end - start).normalize())
            for start, end, reach in islice(trials, MAX_TRIALS)
            if (middle := _crossing(start, end, *reach)) is not None
        )
        return list(islice(bridges, MAX_BRIDGES))


def _box(*points: Vector2) -> FRect:
    boxes = [FRect(point.x - 1, point.y - 1, 2, 2) for point in points]
    return boxes[0].unionall(boxes)


def along(course: list[Vector2], share: float) -> Vector2:
    position = min(1, max(0, share)) * (len(course) - 1)
    index = min(int(position), len(course) - 2)
    return course[index].lerp(course[index + 1], position - index)
