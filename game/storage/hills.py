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
from game.storage.files import BadFile
from game.storage.folders import HILLS_MAP
from game.storage.scenery import GameMap, Point, Scenery
from game.storage.tmx import TiledFile
from game.storage.tmx_tree import word
from game.text.language import _

MARGIN = (
    0.12  # Of a map's height: the room beyond its outermost locations, where no picture gives it an edge.
)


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


def _check_hills(board: Board, labels: list[str]) -> None:
    locations, neighbours = board.locations, neighbours_on(board)
    reached = distances_from(board.start, neighbours)
    vortices = {place for place, location in enumerate(locations) if location.ground == VORTEX}
    for place, location in enumerate(locations):
        if location.ground not in GROUNDS:
            raise BadFile(
                _("{spot} needs a 'ground': one of {grounds}").format(
                    spot=labels[place], grounds=", ".join(GROUNDS)
                )
            )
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
    board = Board(
        towns.towns,
        towns.locations
        + tuple(
            evolve(one, arrows=tuple(first + end for end in one.arrows)) for one in hills.board.locations
        ),
        towns.roads + tuple((first + one, first + other) for one, other in hills.board.roads),
        towns.start,
        (
            names.index("train station") if "train station" in names else towns.start,
            first + hills.board.start,
        ),
    )
    return GameMap(game_map.name, board, _side_by_side(game_map.scenery, hills.scenery))


def _extent(scenery: Scenery) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = zip(*scenery.positions, strict=True)
    room = MARGIN * max(max(ys) - min(ys), 1) * (not scenery.backdrops)
    points = [(min(xs) - room, min(ys) - room), (max(xs) + room, max(ys) + room)]
    for backdrop in scenery.backdrops:
        points += [
            (x + across, y + down) for x, y in backdrop.corners for across, down in ((0, 0), backdrop.size)
        ]
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _side_by_side(towns: Scenery, hills: Scenery) -> Scenery:
    """The hills lie to the west, at the same height."""
    left, top, _right, bottom = _extent(towns)
    _left, their_top, their_right, their_bottom = _extent(hills)
    scale = max(bottom - top, 1) / (their_bottom - their_top)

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
