"""Tilesets and tile layers, in every encoding that Tiled writes."""

import base64
import struct
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

import imagesize

from game.storage.files import MEGABYTE, BadFile
from game.storage.folders import SHIPPED_MAPS
from game.storage.scenery import Backdrop, Picture, Point
from game.storage.tmx_tree import FLIP_BITS, Layer, TmxTree, describe, number, word

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_CELLS = 100_000
MAX_PICTURE_BYTES = 64 * MEGABYTE
MAX_PIXELS = 64_000_000


def measure_picture(path: Path) -> tuple[int, int]:
    """Its size from its header alone, so that a huge one is refused before it is decoded."""
    try:
        if not path.is_file():
            raise BadFile(f"the picture {path.name!r} is missing from {str(path.parent)!r}")
        if path.stat().st_size > MAX_PICTURE_BYTES:
            raise BadFile(
                f"the picture {path.name!r} is over the limit of {MAX_PICTURE_BYTES // MEGABYTE} MB"
            )
        width, height = imagesize.get(path)
    except (OSError, ValueError, struct.error):
        width = height = 0
    if width <= 0 or height <= 0:
        raise BadFile(f"the picture {path.name!r} cannot be read; save it as PNG or JPEG")
    if width * height > MAX_PIXELS:
        raise BadFile(f"the picture {path.name!r} has more than the limit of {MAX_PIXELS:,} pixels")
    return int(width), int(height)


class Tiles:
    def __init__(self, tree: TmxTree) -> None:
        self._tree = tree
        self._tilesets = sorted(tree.tilesets, key=lambda tileset: -number(tileset, "firstgid"))
        self._cells = self._pixels = 0
        self.file = cache(self._file)
        self.tile = cache(self._tile)

    def _file(self, path: Path) -> tuple[str, Point]:
        width, height = measure_picture(path)
        self._pixels += width * height
        if self._pixels > MAX_PIXELS:
            raise BadFile(f"its pictures together have more than the limit of {MAX_PIXELS:,} pixels")
        path = path.resolve()
        name = path.relative_to(SHIPPED_MAPS) if path.is_relative_to(SHIPPED_MAPS) else path
        return name.as_posix(), (width, height)

    def tileset_of(self, gid: int) -> Element:
        for tileset in self._tilesets:
            if gid & ~FLIP_BITS >= number(tileset, "firstgid"):
                return tileset
        raise BadFile(f"tile {gid & ~FLIP_BITS} is in none of its tilesets")

    def _tile(self, gid: int) -> tuple[Picture, Point]:
        tileset = self.tileset_of(gid)
        index, flips = (gid & ~FLIP_BITS) - int(number(tileset, "firstgid")), gid >> 29 & 7
        own = tileset.find(f"tile[@id='{index}']/image")
        if own is not None:
            file, size = self.file(Path(own.attrib["source"]))
            return Picture(file, flips=flips), size
        sheet = tileset.find("image")
        if sheet is None:
            raise BadFile(f"{describe(tileset)} has no picture for tile {index}")
        file, sheet_size = self.file(Path(sheet.attrib["source"]))
        width, height, margin, spacing = (
            int(number(tileset, key)) for key in ("tilewidth", "tileheight", "margin", "spacing")
        )
        if min(width, height) < 1 or min(margin, spacing) < 0:
            raise BadFile(f"{describe(tileset)} has an impossible tile size")
        row, column = divmod(index, max(1, int(sheet_size[0] - margin + spacing) // (width + spacing)))
        part = margin + column * (width + spacing), margin + row * (height + spacing), width, height
        return Picture(file, part, flips), (width, height)

    def image_layer(self, layer: Layer) -> Iterator[Backdrop]:
        image = layer.element.find("image")
        if image is not None and image.get("source"):
            file, size = self.file(self._tree.folder / image.attrib["source"])
            yield Backdrop(Picture(file), size, ((layer.x, layer.y),), layer.opacity)

    def tile_layer(self, layer: Layer) -> Iterator[Backdrop]:
        data = layer.element.find("data")
        if data is None:
            return
        cell_width, cell_height = number(self._tree.root, "tilewidth"), number(self._tree.root, "tileheight")
        feet: dict[int, list[Point]] = defaultdict(list)
        chunks = data.findall("chunk")
        for block, extent in [(chunk, chunk) for chunk in chunks] or [(data, layer.element)]:
            columns, rows = (max(1, int(number(extent, key))) for key in ("width", "height"))
            self._cells += columns * rows
            if self._cells > MAX_CELLS:
                raise BadFile(f"its tile layers have more than the limit of {MAX_CELLS:,} cells")
            left, top = number(block, "x"), number(block, "y")
            for index, gid in enumerate(_decode(layer.element, data, block, columns * rows)):
                if gid:
                    x, y = left + index % columns, top + index // columns + 1
                    feet[gid].append((layer.x + x * cell_width, layer.y + y * cell_height))
        for gid, points in sorted(feet.items()):
            picture, size = self.tile(gid)
            yield Backdrop(picture, size, tuple(sorted((x, y - size[1]) for x, y in points)), layer.opacity)


def _decode(layer: Element, data: Element, block: Element, cells: int) -> list[int]:
    encoding, compression = word(data.get("encoding")), word(data.get("compression"))
    text = (block.text or "").strip()
    try:
        if not encoding:
            return [int(tile.get("gid", "0")) for tile in block.findall("tile")][:cells]
        if encoding == "csv":
            return [int(gid) for gid in text.split(",", cells)[:cells] if text]
        raw = base64.b64decode(text)
        if compression == "zstd":
            raw = zstd.ZstdDecompressor().decompress(raw, 4 * cells)
        elif compression:
            raw = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(raw, 4 * cells)  # zlib or gzip
        return list(struct.unpack(f"<{cells}L", raw)) if raw else []
    except (ValueError, struct.error, zlib.error, zstd.ZstdError) as error:
        advice = "in Tiled, set Map Properties > Tile Layer Format to CSV"
        raise BadFile(f"the tiles of {describe(layer)} cannot be decoded; {advice}") from error
