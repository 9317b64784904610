"""The hills' map, and how it is laid beside a map of the towns."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from attrs import evolve

from game.engine.board import (
    COLOURS,
    GROUNDS,
    STABLE,
    UNSTABLE,
    VORTEX,
    Board,
    Location,
    distances_from,
    neighbours_on,
)
from game.expansion.hills.rules import HILLS, LOCATIONS
from game.expansion.mythos.deck import UNSTABLE_HILLS
from game.expansion.mythos.monsters import DUNWICH
from game.rules.setup import BadSetup
from game.storage import maps
from game.storage.boards import check_names, labels_of
from game.storage.files import BadFile
from game.storage.folders import HILLS_MAP
from game.storage.scenery import GameMap, Point, Scenery, spacing
from game.storage.tmx import TiledFile
from game.storage.tmx_tree import word
from game.text.language import _

MARGIN = 0.7  # Of a map's spacing: the room beyond its outermost locations, if it has no picture.
CLOSEST = 0.8  # Of the towns' spacing. Any closer, the hills' names would overlap.


def load_hills(path: Path) -> GameMap:
    """Its board has no towns, and starts at the depot."""
    return maps.read_map(path, _build)


def _build(name: str, tiled: TiledFile) -> GameMap:
    spots, lines, _labels, rivers = maps.objects_of(tiled)
    grounds = [word(spot.properties.get("ground")) for spot in spots]
    locations = tuple(
        Location(spot.name, DUNWICH, shelter=maps.flag(spot, "shelter"), arrows=arrows, ground=ground)
        for spot, ground, arrows in zip(spots, grounds, maps.arrows_of(spots), strict=True)
    )
    depots = [place for place, spot in enumerate(spots) if maps.flag(spot, "depot")]
    if len(depots) != 1:
        raise BadFile(_("has {count} depots; tick 'depot' on one location").format(count=len(depots)))
    board = Board((), locations, maps.roads_of(lines, spots), depots[0])
    _check_hills(board, [str(spot) for spot in spots])
    return GameMap(name, board, maps.scenery_of(tiled, spots, (), rivers))


def check_joined(board: Board) -> None:
    """What lies beyond the towns on a save's board, once `check_board` has passed it."""
    first = sum(not location.ground for location in board.locations)
    hills, railway = board.locations[first:], board.railway
    if not hills and not railway:
        return
    if len(railway) != 2 or not 0 <= railway[0] < first <= railway[1] < len(board.locations):
        raise BadFile(_("has no railway from the towns to the hills"))
    if (
        board.start >= first
        or any(min(road) < first <= max(road) for road in board.roads)
        or any(not one.ground or one.gate or one.bus or one.star or one.cure for one in hills)
    ):
        raise BadFile(_("mixes the hills with the towns"))
    roads = tuple(road for road in board.roads if min(road) >= first)
    _check_hills(_renumbered(Board((), hills, roads, railway[1]), -first), labels_of(board)[first:])


def _renumbered(board: Board, shift: int) -> Board:
    return evolve(
        board,
        locations=tuple(
            evolve(one, arrows=tuple(end + shift for end in one.arrows)) for one in board.locations
        ),
        roads=tuple((one + shift, other + shift) for one, other in board.roads),
        start=board.start + shift,
    )


def _check_hills(board: Board, labels: list[str]) -> None:
    locations, neighbours = board.locations, neighbours_on(board)
    check_names(locations, labels)
    reached = distances_from(board.start, neighbours)
    vortices = {place for place, location in enumerate(locations) if location.ground == VORTEX}
    for place, location in enumerate(locations):
        if location.ground not in GROUNDS:
            raise BadFile(
                _("{spot} needs a 'ground': one of {grounds}").format(
                    spot=labels[place], grounds=", ".join(GROUNDS)
                )
            )
    for place, location in enumerate(locations):
        if place in vortices:
            if neighbours[place] or location.arrows or place == board.start:
                raise BadFile(
                    _("{spot} is a vortex, which has no road, arrow or depot").format(spot=labels[place])
                )
        elif place not in reached:
            raise BadFile(
                _("{spot} is cut off: no roads join it to the rest of the map").format(spot=labels[place])
            )
        elif len(location.arrows) != len(COLOURS) or not set(location.arrows) <= {
            *neighbours[place],
            *vortices,
        }:
            raise BadFile(
                _("{spot} needs a 'black' and a 'white' arrow, each along one of its roads").format(
                    spot=labels[place]
                )
            )
    grounds = {word(location.name): location.ground for location in locations}
    for name in LOCATIONS:
        if grounds.get(word(name), VORTEX) == VORTEX or (grounds[word(name)] == UNSTABLE) != (
            name in UNSTABLE_HILLS
        ):
            ground = UNSTABLE if name in UNSTABLE_HILLS else STABLE
            raise BadFile(_("needs a location {name!r}, of {ground} ground").format(name=name, ground=ground))


@cache
def _shipped_hills() -> GameMap:
    return load_hills(HILLS_MAP)


def map_for(game_map: GameMap, modules: Iterable[str]) -> GameMap:
    """The map that a game with these modules is played on."""
    if HILLS.name not in modules or game_map.board.railway:
        return game_map
    hills, towns, first = _shipped_hills(), game_map.board, len(game_map.board.locations)
    names = [word(location.name) for location in towns.locations]
    for name in (location.name for location in hills.board.locations if word(location.name) in names):
        raise BadSetup(f"the module {HILLS.name!r} has a location of its own called {name!r}")
    beyond = _renumbered(hills.board, first)
    station = names.index("train station") if "train station" in names else towns.start
    board = evolve(
        towns,
        locations=towns.locations + beyond.locations,
        roads=towns.roads + beyond.roads,
        railway=(station, beyond.start),
    )
    return GameMap(game_map.name, board, _side_by_side(game_map.scenery, hills.scenery))


def _extent(scenery: Scenery) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = zip(*scenery.positions, strict=True)
    room = MARGIN * spacing(scenery.positions) * (not scenery.backdrops)
    points = [(min(xs) - room, min(ys) - room), (max(xs) + room, max(ys) + room)]
    for backdrop in scenery.backdrops:
        points += [
            (x + across, y + down) for x, y in backdrop.corners for across, down in ((0, 0), backdrop.size)
        ]
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _side_by_side(towns: Scenery, hills: Scenery) -> Scenery:
    """The hills lie to the west, at the same height, unless that would crowd them."""
    left, top, _right, bottom = _extent(towns)
    _left, their_top, their_right, their_bottom = _extent(hills)
    height = their_bottom - their_top
    scale = max((bottom - top) / height, CLOSEST * spacing(towns.positions) / spacing(hills.positions))
    top -= (height * scale - (bottom - top)) / 2

    def placed(points: Iterable[Point]) -> tuple[Point, ...]:
        return tuple((left + (x - their_right) * scale, top + (y - their_top) * scale) for x, y in points)

    backdrops = (
        evolve(one, size=(one.size[0] * scale, one.size[1] * scale), corners=placed(one.corners))
        for one in hills.backdrops
    )
    return Scenery(
        towns.positions + placed(hills.positions),
        towns.landmarks + hills.landmarks,
        towns.town_labels,
        (*towns.rivers, *map(placed, hills.rivers)),
        (*towns.backdrops, *backdrops),
    )
