"""The board as the rules see it: a graph. Places and towns are indexes into it."""

from collections import deque

from attrs import field, frozen


@frozen
class Location:
    name: str
    town: int
    gate: bool = False
    bus: bool = False
    star: bool = False
    cure: bool = False


@frozen
class Board:
    towns: tuple[str, ...]
    locations: tuple[Location, ...]
    roads: tuple[tuple[int, int], ...]
    start: int


@frozen(eq=False)
class Routes:
    """What follows from a board, worked out once. It is hashed by identity, to be a key of caches."""

    places: tuple[int, ...]
    neighbours: tuple[tuple[int, ...], ...]
    town_of: tuple[int, ...]
    in_town: tuple[tuple[int, ...], ...]
    connected_towns: tuple[tuple[int, ...], ...]
    gates: tuple[int, ...]
    bus_stops: tuple[int, ...]
    cures: tuple[int, ...]
    gate_distance: tuple[dict[int, int], ...]
    _two_roads: dict[int, tuple[int, ...]] = field(factory=dict)
    _within_two: dict[int, tuple[int, ...]] = field(factory=dict)

    def two_roads_from(self, place: int) -> tuple[int, ...]:
        """Everywhere else that exactly two roads can end."""
        if place not in self._two_roads:
            ends = {end for middle in self.neighbours[place] for end in self.neighbours[middle]}
            self._two_roads[place] = tuple(sorted(ends - {place}))
        return self._two_roads[place]

    def within_two_roads(self, place: int) -> tuple[int, ...]:
        if place not in self._within_two:
            self._within_two[place] = tuple(
                dict.fromkeys(self.neighbours[place] + self.two_roads_from(place))
            )
        return self._within_two[place]


def neighbours_on(board: Board) -> tuple[tuple[int, ...], ...]:
    found: list[set[int]] = [set() for _ in board.locations]
    for one, other in board.roads:
        found[one].add(other)
        found[other].add(one)
    return tuple(tuple(sorted(places)) for places in found)


def distances_from(origin: int, neighbours: tuple[tuple[int, ...], ...]) -> dict[int, int]:
    distances = {origin: 0}
    queue = deque([origin])
    while queue:
        place = queue.popleft()
        for beside in neighbours[place]:
            if beside not in distances:
                distances[beside] = distances[place] + 1
                queue.append(beside)
    return distances


def survey(board: Board) -> Routes:
    locations = board.locations
    places = tuple(range(len(locations)))
    neighbours = neighbours_on(board)
    town_of = tuple(location.town for location in locations)
    in_town = tuple(tuple(p for p in places if town_of[p] == town) for town in range(len(board.towns)))
    gates = tuple(next(p for p in members if locations[p].gate) for members in in_town)
    return Routes(
        places=places,
        neighbours=neighbours,
        town_of=town_of,
        in_town=in_town,
        connected_towns=tuple(
            tuple(sorted({town_of[beside] for p in members for beside in neighbours[p]} - {town}))
            for town, members in enumerate(in_town)
        ),
        gates=gates,
        bus_stops=tuple(p for p in places if locations[p].bus),
        cures=tuple(p for p in places if locations[p].cure),
        gate_distance=tuple(distances_from(gate, neighbours) for gate in gates),
    )
