"""Tilesets and tile layers, in every encoding that Tiled writes."""

import base64
import re
import struct
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from xml.etree.ElementTree import Element

from game.storage.files import BadFile
from game.storage.folders import SHIPPED_MAPS
from game.storage.pictures import MAX_PIXELS, measure_picture
from game.storage.scenery import Backdrop, Picture, Point
from game.storage.tmx_tree import (
    MAX_COORDINATE,
    Allowance,
    Layer,
    Tileset,
    TmxTree,
    describe,
    linked_path,
    number,
    word,
)
from game.text.language import _, grouped

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_CELLS = 1_000_000
MAX_TILES = 100_000
MAX_KINDS_OF_TILE = 5000
MAX_PICTURES = 1000
CHUNK_CELLS = 16 * 16  # Tiled's usual chunk; a smaller one costs as much to read.


class Tiles:
    def __init__(self, tree: TmxTree) -> None:
        self._tree = tree
        self._cells = Allowance(
            MAX_CELLS,
            _("its tile layers have more than the limit of {limit} cells").format(limit=grouped(MAX_CELLS)),
        )
        self._painted = Allowance(
            MAX_TILES, _("has more than the limit of {limit} painted tiles").format(limit=grouped(MAX_TILES))
        )
        self._kinds = Allowance(
            MAX_KINDS_OF_TILE,
            _("uses more than the limit of {limit} different tiles").format(limit=grouped(MAX_KINDS_OF_TILE)),
        )
        self._pictures = Allowance(
            MAX_PICTURES, _("has more than the limit of {limit} pictures").format(limit=grouped(MAX_PICTURES))
        )
        self._pixels = Allowance(
            MAX_PIXELS,
            _("its pictures together have more than the limit of {limit} pixels").format(
                limit=grouped(MAX_PIXELS)
            ),
        )
        self._file = cache(self._measure)
        self.tile = cache(self._tile)

    def _measure(self, folder: Path, source: str) -> tuple[str, Point]:
        if not source.strip():
            raise BadFile(_("holds a picture within itself; in Tiled, choose a PNG or JPEG file for it"))
        self._pictures.spend()
        path = linked_path(folder, source).resolve()
        width, height = measure_picture(path)
        self._pixels.spend(width * height)
        name = path.relative_to(SHIPPED_MAPS) if path.is_relative_to(SHIPPED_MAPS) else path
        return name.as_posix(), (width, height)

    def _tile(self, gid: int) -> tuple[Picture, Point]:
        self._kinds.spend()
        tileset, index = self._tree.tile(gid)
        entry = tileset.tiles.get(index, Element("tile"))
        image = next(entry.iterfind("image"), tileset.sheet)
        if image is None:
            raise BadFile(
                _("{tileset} has no picture for tile {index}").format(
                    tileset=describe(tileset.element), index=index
                )
            )
        file, size = self._file(tileset.file.parent, image.get("source", ""))
        x, y, width, height = part = (
            _part_of_sheet(tileset, index, size) if image is tileset.sheet else _own_part(entry, size)
        )
        if not (0 <= x < x + width <= size[0] and 0 <= y < y + height <= size[1]):
            raise BadFile(
                _(
                    "tile {index} of {tileset} lies outside its picture; in Tiled, erase it or choose a larger picture"
                ).format(index=index, tileset=describe(tileset.element))
            )
        return Picture(file, None if (width, height) == size else part, gid >> 29 & 7), (width, height)

    def image_layer(self, layer: Layer) -> Iterator[Backdrop]:
        image = layer.element.find("image")
        if image is not None and (image.get("source") or len(image)):
            file, size = self._file(self._tree.folder, image.get("source", ""))
            yield Backdrop(Picture(file), size, (rounded(layer.x, layer.y),), layer.opacity)

    def tile_layer(self, layer: Layer) -> Iterator[Backdrop]:
        data = layer.element.find("data")
        if data is None:
            return
        cell_width, cell_height = number(self._tree.root, "tilewidth"), number(self._tree.root, "tileheight")
        cells: dict[int, list[Point]] = defaultdict(list)
        chunks = data.findall("chunk")
        for block, extent in [(chunk, chunk) for chunk in chunks] or [(data, layer.element)]:
            columns, rows = (max(1, int(number(extent, key))) for key in ("width", "height"))
            self._cells.spend(max(CHUNK_CELLS, columns * rows))
            gids = _decode(layer.element, data, block, columns * rows)
            self._painted.spend(len(gids) - gids.count(0))
            left, top = number(block, "x"), number(block, "y")
            for index, gid in enumerate(gids):
                if gid:
                    cells[gid].append((left + index % columns, top + index // columns))
        for gid, painted in sorted(cells.items()):
            picture, size = self.tile(gid)
            size = (size[1], size[0]) if picture.flips & 1 else size
            across, down = self._tree.tile(gid)[0].offset
            # A tile stands on the foot of its cell, however tall it is.
            left, top = layer.x + across, layer.y + down + cell_height - size[1]
            corners = (rounded(left + x * cell_width, top + y * cell_height) for x, y in painted)
            yield Backdrop(picture, size, tuple(sorted(corners)), layer.opacity)


def rounded(x: float, y: float) -> Point:
    """To a hundredth of a pixel, so that fractional offsets add up to the same place."""
    if not (abs(x) <= MAX_COORDINATE and abs(y) <= MAX_COORDINATE):
        raise BadFile(
            _("reaches past the limit of {limit} pixels, to {x:.7g}, {y:.7g}").format(
                limit=grouped(MAX_COORDINATE), x=x, y=y
            )
        )
    return round(x, 2), round(y, 2)


def _own_part(tile: Element, size: Point) -> tuple[int, int, int, int]:
    x, y = int(number(tile, "x")), int(number(tile, "y"))
    return x, y, int(number(tile, "width", size[0])), int(number(tile, "height", size[1]))


def _part_of_sheet(tileset: Tileset, index: int, sheet: Point) -> tuple[int, int, int, int]:
    width, height, margin, spacing = (
        int(number(tileset.element, key)) for key in ("tilewidth", "tileheight", "margin", "spacing")
    )
    if min(width, height) < 1 or min(margin, spacing) < 0:
        raise BadFile(_("{tileset} has an impossible tile size").format(tileset=describe(tileset.element)))
    row, column = divmod(index, max(1, int(sheet[0] - margin + spacing) // (width + spacing)))
    return margin + column * (width + spacing), margin + row * (height + spacing), width, height


def _decode(layer: Element, data: Element, block: Element, cells: int) -> list[int]:
    encoding, compression = word(data.get("encoding")), word(data.get("compression"))
    text = (block.text or "").strip()
    try:
        if not encoding:
            return [int(tile.get("gid", "0")) for tile in block.findall("tile")][:cells]
        if encoding == "csv":
            gids = islice(re.finditer("[^,]+", text), cells)
            return [int(gid[0]) for gid in gids]
        raw = base64.b64decode(text)
        if compression == "zstd":
            raw = zstd.ZstdDecompressor().decompress(raw, 4 * cells)
        elif compression:
            raw = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(raw, 4 * cells)  # zlib or gzip
        return list(struct.unpack(f"<{cells}L", raw)) if raw else []
    except (ValueError, struct.error, zlib.error, zstd.ZstdError) as error:
        raise BadFile(
            _(
                "the tiles of {layer} cannot be decoded; in Tiled, set Map Properties > Tile Layer Format to CSV"
            ).format(layer=describe(layer))
        ) from error
