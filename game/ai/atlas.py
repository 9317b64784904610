"""Rough distances in actions, for judging where a pawn stands. Real moves come from `travel`."""

from functools import lru_cache

from game.engine.board import Routes, distances_from
from game.engine.state import Investigator
from game.rules.investigators import DRIVER, REPORTER

ON_FOOT, BY_CAR, BY_PRESS_PASS = range(3)
# A ride counts for more than its action, since it needs a clue that may not be there.
RIDE = (2.6, 2.6, 1.6)
FAR = 99
WITH_TICKET = 3  # Added to the gait of a pawn that holds a clue of no other use.
PACED_RIDE = (3, 3, 2, 2, 2, 1)
MOST_PACES = 20


def gait_of(member: Investigator) -> int:
    if member.role == DRIVER.id:
        return BY_CAR
    return BY_PRESS_PASS if member.role == REPORTER.id and member.sanity else ON_FOOT


class Atlas:
    """Everything is worked out when first asked for, so a large map costs only what is used."""

    def __init__(self, routes: Routes) -> None:
        self.routes = routes
        self.roads = lru_cache(None)(self._roads)
        self.free = lru_cache(None)(self._free)
        self.rough = lru_cache(None)(self._rough)
        self.paces = lru_cache(None)(self._paces)
        self.apart = lru_cache(1 << 13)(self._apart)
        self.meeting = lru_cache(1 << 13)(self._meeting)
        stops = [self.roads(stop) for stop in routes.bus_stops]
        self.to_bus = [min((row[place] for row in stops), default=FAR) for place in range(len(routes.links))]

    def _roads(self, origin: int) -> list[int]:
        found = distances_from(origin, self.routes.links)
        return [found.get(place, FAR) for place in range(len(self.routes.links))]

    def _free(self, gait: int, origin: int) -> list[int]:
        """The actions to each place, with no card spent."""
        roads = self.roads(origin)
        if gait == BY_CAR:
            return [(count + 1) // 2 for count in roads]
        if gait == BY_PRESS_PASS:
            aboard = self.to_bus[origin] + 1
            return [min(count, aboard + rest) for count, rest in zip(roads, self.to_bus, strict=True)]
        return roads

    def _rough(self, gait: int, origin: int) -> list[float]:
        free = self.free(gait, origin)
        ride = min((free[stop] for stop in self.routes.bus_stops), default=FAR) + RIDE[gait]
        return [min(count, ride + count / 8) for count in free]

    def _paces(self, gait: int, origin: int) -> list[int]:
        """`rough` in whole actions, for the network's tables. The gait may be `WITH_TICKET`."""
        free = self.free(gait % WITH_TICKET, origin)
        ride = min((free[stop] for stop in self.routes.bus_stops), default=FAR) + PACED_RIDE[gait]
        return [min(count, ride, MOST_PACES) for count in free]

    def _apart(self, gait: int, origin: int, other_gait: int, other: int, town: int) -> int:
        one, two = self.paces(gait, origin), self.paces(other_gait, other)
        return min([one[place] + two[place] for place in self.routes.in_town[town]])

    def _meeting(self, gait: int, origin: int, other_gait: int, other: int, town: int) -> tuple[float, int]:
        """The actions that two pawns need between them to meet in a town, and where."""
        one, two = self.rough(gait, origin), self.rough(other_gait, other)
        return min((one[place] + two[place], place) for place in self.routes.in_town[town])
