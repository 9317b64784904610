"""Turns a Tiled map's objects into a board, and refuses a wrong one by name and place."""

import math
from collections.abc import Callable
from itertools import pairwise, repeat
from pathlib import Path

from game.engine.board import Board, Location
from game.storage.boards import TOWN_COUNT, check_board, check_counts
from game.storage.files import BadFile
from game.storage.scenery import GameMap, Point, Scenery
from game.storage.tmx import MapObject, TiledFile, read_tmx
from game.storage.tmx_tree import word
from game.text.language import _

MAX_MESSAGE = 600
KINDS = ("location", "road", "town", "river")
# A town of one of these names keeps its colour and emblem on any map.
HOME_TOWNS = ("arkham", "innsmouth", "kingsport", "dunwich")
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": False}


def load_map(path: Path) -> GameMap:
    return read_map(path, _build)


def read_map(path: Path, build: Callable[[str, TiledFile], GameMap]) -> GameMap:
    try:
        tiled = read_tmx(path)
        try:
            return build(path.stem, tiled)
        except BadFile as error:
            if tiled.hides_objects:
                raise BadFile(
                    _("{error} (hidden layers and objects are left out)").format(error=error)
                ) from error
            raise
    except BadFile as error:
        raise BadFile(
            _("map {path!r}: {error}").format(path=str(path), error=str(error)[:MAX_MESSAGE])
        ) from error


def _kind(found: MapObject) -> str:
    """An object with no class is taken for what its shape or properties show it to be."""
    if found.kind:
        return found.kind
    return "road" if found.line else "location" if "town" in found.properties else ""


def objects_of(tiled: TiledFile) -> tuple[list[MapObject], ...]:
    """One list for each of the classes."""
    spots, lines, labels, rivers = (
        sorted((found for found in tiled.objects if _kind(found) == kind), key=lambda found: found.id)
        for kind in KINDS
    )
    for found in tiled.objects:
        if _kind(found) not in KINDS and {"town", "from", "to"} & found.properties.keys():
            raise BadFile(
                _("{found} has an unknown class; use one of {classes}").format(
                    found=found, classes=", ".join(KINDS)
                )
            )
    check_counts(len(spots), len(lines))
    _check_distinct(spots)
    return spots, lines, labels, rivers


def _build(name: str, tiled: TiledFile) -> GameMap:
    spots, lines, labels, rivers = objects_of(tiled)
    towns = _towns(spots, labels)
    town_keys = [word(town) for town in towns]
    locations = tuple(
        Location(
            spot.name,
            town_keys.index(word(spot.properties["town"])),
            gate=flag(spot, "gate"),
            bus=flag(spot, "bus"),
            star=flag(spot, "star"),
            cure=flag(spot, "cure"),
            shelter=flag(spot, "shelter"),
            arrows=arrows,
        )
        for spot, arrows in zip(spots, arrows_of(spots), strict=True)
    )
    starts = [place for place, spot in enumerate(spots) if flag(spot, "start")]
    if not starts:
        raise BadFile(_("has no start; tick 'start' on one location"))
    if len(starts) > 1:
        one, other = (spots[place] for place in starts[:2])
        raise BadFile(_("both {one} and {other} are the start").format(one=one, other=other))
    board = Board(towns, locations, roads_of(lines, spots), starts[0])
    check_board(board, [str(spot) for spot in spots])
    label_at = {word(label.name): label.centre for label in labels}
    return GameMap(name, board, scenery_of(tiled, spots, tuple(map(label_at.get, town_keys)), rivers))


def scenery_of(
    tiled: TiledFile, spots: list[MapObject], labels: tuple[Point | None, ...], rivers: list[MapObject]
) -> Scenery:
    return Scenery(
        positions=tuple(spot.centre for spot in spots),
        landmarks=tuple(spot.picture for spot in spots),
        town_labels=labels,
        rivers=tuple(river.line for river in rivers),
        backdrops=tuple(tiled.backdrops),
    )


def _references(spots: list[MapObject]) -> dict[str, int]:
    """A property names a location by its name or its ID."""
    by_name = {word(spot.name): place for place, spot in enumerate(spots)}
    return by_name | {str(spot.id): place for place, spot in enumerate(spots) if spot.id}


def arrows_of(spots: list[MapObject]) -> list[tuple[int, ...]]:
    """Those that lead nowhere are left out, since only a module needs them."""
    places = _references(spots)
    ends = ([word(spot.properties.get(colour)) for colour in ("black", "white")] for spot in spots)
    return [tuple(places[end] for end in both if end in places) for both in ends]


def flag(spot: MapObject, name: str) -> bool:
    value = spot.properties.get(name, "")
    if word(value) not in _FLAGS:
        raise BadFile(
            _("{spot} has {name}={value!r}; it must be true or false").format(
                spot=spot, name=name, value=value
            )
        )
    return _FLAGS[word(value)]


def _towns(spots: list[MapObject], labels: list[MapObject]) -> tuple[str, ...]:
    members: dict[str, list[MapObject]] = {}
    for spot in spots:
        if not spot.properties.get("town"):
            raise BadFile(_("{spot} has no 'town' property").format(spot=spot))
        members.setdefault(word(spot.properties["town"]), []).append(spot)
    if len(members) > TOWN_COUNT:
        odd = min(members.values(), key=len)[0]
        raise BadFile(
            _("has {count} towns, not {towns}; {spot} is in {town!r}").format(
                count=len(members), towns=TOWN_COUNT, spot=odd, town=odd.properties["town"]
            )
        )
    if len(members) < TOWN_COUNT:
        raise BadFile(_("has {count} towns, not {towns}").format(count=len(members), towns=TOWN_COUNT))
    spelling = {key: found[0].properties["town"] for key, found in members.items()}
    spelling |= {word(label.name): label.name for label in labels}
    spelling |= {key: key.title() for key in HOME_TOWNS}
    others = (key for key in members if key not in HOME_TOWNS)
    return tuple(spelling[key if key in members else next(others)] for key in HOME_TOWNS)


def roads_of(lines: list[MapObject], spots: list[MapObject]) -> tuple[tuple[int, int], ...]:
    by_reference = _references(spots)
    centres = [spot.centre for spot in spots]
    roads: dict[tuple[int, int], MapObject] = {}
    for line in lines:
        ends = []
        for key, index in ("from", 0), ("to", -1):
            reference = word(line.properties.get(key))
            if reference in ("", "0") and line.line:
                ends.append(_spot_under(line, line.line[index], spots, centres))
            elif reference in by_reference:
                ends.append(by_reference[reference])
            else:
                raise BadFile(
                    _("{line} leads nowhere: its '{key}' is {reference!r}, which is no location").format(
                        line=line, key=key, reference=reference
                    )
                )
        road = min(ends), max(ends)
        if road[0] == road[1]:
            raise BadFile(
                _("{line} leads from {name!r} to itself").format(line=line, name=spots[road[0]].name)
            )
        if road in roads:
            one, other = (spots[end].name for end in road)
            raise BadFile(
                _(
                    "{line} repeats the road between {one!r} and {other!r}; change its 'from' and 'to', or delete it"
                ).format(line=line, one=one, other=other)
            )
        roads[road] = line
    return tuple(sorted(roads))


def _spot_under(line: MapObject, point: Point, spots: list[MapObject], centres: list[Point]) -> int:
    distances = list(map(math.dist, repeat(point), centres))
    place = distances.index(min(distances))
    nearest = distances.pop(place)
    if nearest > max(spots[place].size) * 0.6 and nearest > min(distances) / 4:
        raise BadFile(
            _("{line} leads nowhere: its end at {x:.0f}, {y:.0f} is on no location").format(
                line=line, x=point[0], y=point[1]
            )
        )
    return place


def _check_distinct(spots: list[MapObject]) -> None:
    for one, other in pairwise(spots):
        if one.id and one.id == other.id:
            raise BadFile(
                _("{other} has the same ID as {one}; in Tiled, cut it and paste it again").format(
                    other=other, one=one
                )
            )
    taken: dict[tuple[int, int], MapObject] = {}
    for spot in spots:
        first = taken.setdefault((round(spot.centre[0]), round(spot.centre[1])), spot)
        if first is not spot:
            raise BadFile(_("{spot} lies exactly on {first}").format(spot=spot, first=first))
