"""The one adapter around pytmx: a Tiled file becomes plain records."""

import math
import os
import re
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from attrs import frozen

from game.storage.files import BadFile
from game.storage.scenery import Backdrop, Picture, Point
from game.storage.tmx_tiles import Tiles, rounded
from game.storage.tmx_tree import Allowance, Layer, TmxTree, describe, word
from game.text.language import _, grouped

MAX_OBJECTS = 5000
MAX_POINTS = 20_000
_POINTS = re.compile(r"(?:\s{0,32}+[-+.\deE]{1,32}+,[-+.\deE]{1,32}+(?=\s|$))*+\s{0,32}")

# Where a tile object's position lies in its box, by the tileset's Object Alignment.
_ACROSS = {"left": 0, "right": 1}
_DOWN = {"top": 0, "bottom": 1}


@frozen
class MapObject:
    id: int
    kind: str
    name: str
    centre: Point
    size: Point
    line: tuple[Point, ...]
    picture: Picture | None
    properties: dict[str, str]

    def __str__(self) -> str:
        named = f" {self.name!r}" if self.name else ""
        return _("{object} (ID {id}, at {x:.0f}, {y:.0f})").format(
            object=f"{self.kind or 'object'}{named}", id=self.id, x=self.centre[0], y=self.centre[1]
        )


@frozen
class TiledFile:
    objects: list[MapObject]
    backdrops: list[Backdrop]
    hides_objects: bool


def read_tmx(path: Path) -> TiledFile:
    try:
        return _read(path)
    except (ValueError, OverflowError, OSError, RuntimeError) as error:
        raise BadFile(_("holds a value that cannot be read ({error})").format(error=error)) from error


def _read(path: Path) -> TiledFile:
    tree = TmxTree(path)
    if sum(len(layer.element.findall("object")) for layer in tree.layers) > MAX_OBJECTS:
        raise BadFile(_("has more than the limit of {limit} objects").format(limit=grouped(MAX_OBJECTS)))
    tiles = Tiles(tree)
    objects: list[MapObject] = []
    backdrops: list[Backdrop] = []
    points = Allowance(
        MAX_POINTS,
        _("its lines have more than the limit of {limit} points").format(limit=grouped(MAX_POINTS)),
    )
    for layer in tree.layers:
        backdrops += tiles.image_layer(layer)
        backdrops += tiles.tile_layer(layer)
        elements = [_with_sound_points(element, points) for element in tree.objects_of(layer)]
        for found in _objects(elements, tree, tiles):
            if found.picture and not found.kind and not found.properties:
                backdrops.append(_ornament(found, found.picture, layer))
            else:
                objects.append(found)
    return TiledFile(objects, backdrops, tree.hides_objects)


def _with_sound_points(element: Element, allowance: Allowance) -> Element:
    for shape in element.iterfind("*[@points]"):
        allowance.spend(shape.attrib["points"].count(","))
        if not _POINTS.fullmatch(shape.attrib["points"]):
            raise BadFile(
                _("the points of {element} cannot be read; draw it again in Tiled").format(
                    element=describe(element)
                )
            )
    return element


def _ornament(found: MapObject, picture: Picture, layer: Layer) -> Backdrop:
    (x, y), (width, height) = found.centre, found.size
    return Backdrop(picture, found.size, (rounded(x - width / 2, y - height / 2),), layer.opacity)


def _objects(elements: list[Element], tree: TmxTree, tiles: Tiles) -> list[MapObject]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx  # It imports pygame, which a saved game's board does not need.

    gids = [int(element.attrib.pop("gid", "0")) for element in elements]
    root = Element("map")
    SubElement(root, "objectgroup", name="objects").extend(elements)
    parsed = pytmx.TiledMap(allow_duplicate_names=True).parse_xml(root).objects
    return [_record(found, gid, tree, tiles) for found, gid in zip(parsed, gids, strict=True)]


def _record(found: Any, gid: int, tree: TmxTree, tiles: Tiles) -> MapObject:
    sine, cosine = math.sin(math.radians(found.rotation)), math.cos(math.radians(found.rotation))

    def placed(x: float, y: float) -> Point:
        try:
            return rounded(found.x + x * cosine - y * sine, found.y + x * sine + y * cosine)
        except BadFile as error:
            raise BadFile(_("object {id} {error}").format(id=found.id, error=error)) from error

    picture, size = None, (found.width, found.height)
    middle = size[0] / 2, size[1] / 2
    if gid:
        picture, natural = tiles.tile(gid)
        size = size if min(size) > 0 else natural
        tileset = tree.tile(gid)[0]
        across, down = _anchor(word(tileset.element.get("objectalignment")))
        middle = (
            (0.5 - across + tileset.offset[0] / natural[0]) * size[0],
            (0.5 - down + tileset.offset[1] / natural[1]) * size[1],
        )
    line = tuple(placed(x - found.x, y - found.y) for x, y in getattr(found, "points", ()))
    centre = line[0] if line else placed(*middle)
    if line and found.closed:
        xs, ys = zip(*line, strict=True)
        centre = rounded((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
        # A polygon with no class is an outline, not a road.
        line = (*line, line[0]) if found.type else ()
    properties = {name: value or "" for name, value in found.properties.items()}
    return MapObject(found.id, found.type or "", found.name or "", centre, size, line, picture, properties)


def _anchor(alignment: str) -> Point:
    alignment = "bottomleft" if alignment in ("", "unspecified") else alignment
    across = next((value for side, value in _ACROSS.items() if side in alignment), 0.5)
    return across, next((value for side, value in _DOWN.items() if side in alignment), 0.5)
