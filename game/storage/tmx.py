"""The one adapter around pytmx: a Tiled file becomes plain records."""

import math
import os
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from attrs import frozen

from game.storage.files import BadFile
from game.storage.scenery import Backdrop, Picture, Point
from game.storage.tmx_tiles import Tiles
from game.storage.tmx_tree import MAX_COORDINATE, Layer, TmxTree, word

MAX_OBJECTS = 10_000
MAX_POINTS = 20_000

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
        return f"{self.kind or 'object'}{named} (ID {self.id}, at {self.centre[0]:.0f}, {self.centre[1]:.0f})"


@frozen
class TiledFile:
    objects: list[MapObject]
    backdrops: list[Backdrop]
    hides_objects: bool


def read_tmx(path: Path) -> TiledFile:
    try:
        return _read(path)
    except (ValueError, OverflowError, OSError) as error:
        raise BadFile(f"holds a value that cannot be read ({error})") from error


def _read(path: Path) -> TiledFile:
    tree = TmxTree(path)
    if sum(len(layer.element.findall("object")) for layer in tree.layers) > MAX_OBJECTS:
        raise BadFile(f"has more than the limit of {MAX_OBJECTS:,} objects")
    tiles = Tiles(tree)
    objects: list[MapObject] = []
    backdrops: list[Backdrop] = []
    points = 0
    for layer in tree.layers:
        backdrops += tiles.image_layer(layer)
        backdrops += tiles.tile_layer(layer)
        elements = []
        for element in tree.objects_of(layer):
            points += sum(shape.get("points", "").count(",") for shape in element)
            if points > MAX_POINTS:
                raise BadFile(f"its lines have more than the limit of {MAX_POINTS:,} points")
            elements.append(element)
        for found in _objects(elements, tiles):
            if found.picture and not found.kind and not found.properties:
                backdrops.append(_ornament(found, found.picture, layer))
            else:
                objects.append(found)
    return TiledFile(objects, backdrops, tree.hides_objects)


def _ornament(found: MapObject, picture: Picture, layer: Layer) -> Backdrop:
    (x, y), (width, height) = found.centre, found.size
    return Backdrop(picture, found.size, ((x - width / 2, y - height / 2),), layer.opacity)


def _objects(elements: list[Element], tiles: Tiles) -> list[MapObject]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx  # It imports pygame, which a saved game's board does not need.

    gids = [int(element.attrib.pop("gid", "0")) for element in elements]
    root = Element("map")
    SubElement(root, "objectgroup", name="objects").extend(elements)
    parsed = pytmx.TiledMap(allow_duplicate_names=True).parse_xml(root).objects
    return [_record(found, gid, tiles) for found, gid in zip(parsed, gids, strict=True)]


def _record(found: Any, gid: int, tiles: Tiles) -> MapObject:
    sine, cosine = math.sin(math.radians(found.rotation)), math.cos(math.radians(found.rotation))

    def placed(x: float, y: float) -> Point:
        if not (abs(x) <= MAX_COORDINATE and abs(y) <= MAX_COORDINATE):
            raise BadFile(f"object {found.id} reaches past the limit of {MAX_COORDINATE:,} pixels")
        return round(found.x + x * cosine - y * sine, 2), round(found.y + x * sine + y * cosine, 2)

    picture, size, (across, down) = None, (found.width, found.height), (0.0, 0.0)
    if gid:
        picture, natural = tiles.tile(gid)
        size = size if min(size) > 0 else natural
        across, down = _anchor(word(tiles.tileset_of(gid).get("objectalignment")))
    line = tuple(placed(x - found.x, y - found.y) for x, y, *_ in getattr(found, "points", ()))
    centre = line[0] if line else placed((0.5 - across) * size[0], (0.5 - down) * size[1])
    properties = {name: " ".join(value.split()) for name, value in found.properties.items()}
    return MapObject(found.id, found.type or "", found.name or "", centre, size, line, picture, properties)


def _anchor(alignment: str) -> Point:
    alignment = "bottomleft" if alignment in ("", "unspecified") else alignment
    across = next((value for side, value in _ACROSS.items() if side in alignment), 0.5)
    return across, next((value for side, value in _DOWN.items() if side in alignment), 0.5)
