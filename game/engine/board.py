"""The board as the rules see it: a graph. Places and towns are indexes into it."""

from collections import deque

from attrs import evolve, field, frozen

BLACK, WHITE = COLOURS = 0, 1
# The kinds of ground beyond the towns. Those locations come last, and have no summoning card.
GROUNDS = STREET, STABLE, UNSTABLE, VORTEX = "street", "stable", "unstable", "vortex"


@frozen
class Location:
    name: str
    town: int
    gate: bool = False
    bus: bool = False
    star: bool = False
    cure: bool = False
    shelter: bool = False
    arrows: tuple[int, ...] = ()  # Where the black and the white one lead.
    ground: str = ""


@frozen
class Board:
    towns: tuple[str, ...]
    locations: tuple[Location, ...]
    roads: tuple[tuple[int, int], ...]
    start: int
    railway: tuple[int, ...] = ()  # Its end in the towns, and its other.


@frozen(eq=False)
class Routes:
    """What follows from a board, worked out once. It is hashed by identity, to be a key of caches."""

    places: tuple[int, ...]  # Those of the towns.
    walkable: tuple[int, ...]  # Everywhere that an investigator can stand.
    neighbours: tuple[tuple[int, ...], ...]
    links: tuple[tuple[int, ...], ...]  # The neighbours by road or rail.
    town_of: tuple[int, ...]  # Whose clues can be traded there.
    region_of: tuple[int, ...]  # The same, but all beyond the towns is one more region.
    in_town: tuple[tuple[int, ...], ...]
    connected_towns: tuple[tuple[int, ...], ...]
    gates: tuple[int, ...]
    bus_stops: tuple[int, ...]
    cures: tuple[int, ...]
    gate_distance: tuple[dict[int, int], ...]
    _two_roads: dict[int, tuple[int, ...]] = field(factory=dict)
    _within_two: dict[int, tuple[int, ...]] = field(factory=dict)

    def in_towns(self, place: int) -> bool:
        return 0 <= place < len(self.places)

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


def region_at(board: Board, place: int) -> int:
    location = board.locations[place]
    return len(board.towns) if location.ground else location.town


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
    places = tuple(place for place, location in enumerate(locations) if not location.ground)
    lines = (*board.roads, (board.railway[0], board.railway[1])) if board.railway else board.roads
    neighbours = neighbours_on(board)
    town_of = tuple(location.town for location in locations)
    in_town = tuple(tuple(p for p in places if town_of[p] == town) for town in range(len(board.towns)))
    gates = tuple(next(p for p in members if locations[p].gate) for members in in_town)
    return Routes(
        places=places,
        walkable=tuple(place for place, location in enumerate(locations) if location.ground != VORTEX),
        neighbours=neighbours,
        links=neighbours_on(evolve(board, roads=lines)),
        town_of=town_of,
        region_of=tuple(region_at(board, place) for place in range(len(locations))),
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
