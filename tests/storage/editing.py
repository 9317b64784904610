"""A copy of the shipped map, to edit as someone would in Tiled."""

import base64
import gzip
import shutil
import struct
import zlib
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

import pygame

from game.storage.folders import HILLS_SUFFIX, SHIPPED_MAPS
from game.storage.hills import load_hills
from game.storage.maps import load_map
from game.storage.tmx_tiles import zstd

PACKERS = {"base64": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstd.compress}
ENCODINGS = ("xml", "csv", *PACKERS)
SHEET = 101  # The first gid of the tile sheet.
SHEET_COLOURS = ("#c00000", "#00c000", "#0000c0", "#c0c000")


def load_any(path):
    return (load_hills if path.name.endswith(HILLS_SUFFIX) else load_map)(path)


def fill(block, gids, encoding):
    if encoding == "xml":
        block.extend(Element("tile", {"gid": str(gid)} if gid else {}) for gid in gids)
    elif encoding == "csv":
        block.text = "\n" + ",\n".join(map(str, gids)) + "\n"
    else:
        packed = PACKERS[encoding](struct.pack(f"<{len(gids)}L", *gids))
        block.text = f"\n   {base64.b64encode(packed).decode()}\n  "


class MapCopy:
    def __init__(self, folder, name="miskatonic.tmx"):
        shutil.copytree(SHIPPED_MAPS, folder)
        self.folder = folder
        self.path = folder / name
        self.root = ElementTree.parse(self.path).getroot()

    def layer(self, name):
        return self.root.find(f".//*[@name='{name}']")

    def object(self, name):
        return self.root.find(f'.//object[@name="{name}"]')

    def set(self, name, key, value):
        """Sets a custom property, or with None removes it."""
        properties = self.object(name).find("properties")
        for old in properties.findall(f"property[@name='{key}']"):
            properties.remove(old)
        if value is not None:
            SubElement(properties, "property", name=key, value=value)

    def draw_road(self, start, end):
        road = SubElement(self.layer("Roads"), "object", id="900", x=str(start[0]), y=str(start[1]))
        SubElement(road, "polyline", points=f"0,0 {end[0] - start[0]},{end[1] - start[1]}")
        return road

    def position(self, name):
        return float(self.object(name).get("x")), float(self.object(name).get("y"))

    def remove_roads(self, name):
        for road in list(self.layer("Roads")):
            if self.object(name).get("id") in [entry.get("value") for entry in road.iter("property")]:
                self.layer("Roads").remove(road)

    @property
    def locations(self):
        return list(self.layer("Locations"))

    def write(self, name, content):
        """Another file beside the map, from text or an element."""
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else tostring(content))

    def add(self, text, parent=None):
        element = fromstring(text)
        (self.root if parent is None else parent).append(element)
        return element

    def add_sheet(self):
        """Four plain tiles of 40 pixels, two by two, with a margin of 1 and a spacing of 2."""
        sheet = pygame.Surface((84, 84))
        for index, colour in enumerate(SHEET_COLOURS):
            sheet.fill(colour, (1 + index % 2 * 42, 1 + index // 2 * 42, 40, 40))
        pygame.image.save(sheet, self.folder / "sheet.png")
        tileset = fromstring(
            f'<tileset firstgid="{SHEET}" name="ground" tilewidth="40" tileheight="40" margin="1" spacing="2"'
            ' tilecount="4" columns="2"><image source="sheet.png" width="84" height="84"/></tileset>'
        )
        self.root.insert(1, tileset)
        return tileset

    def paint(self, cells, encoding="csv", infinite=False, size=(80, 45)):
        """Adds a tile layer with these gids, by column and row."""
        layer = self.add(f'<layer id="90" name="Ground" width="{size[0]}" height="{size[1]}"/>')
        data = SubElement(layer, "data")
        if encoding != "xml":
            data.set("encoding", "csv" if encoding == "csv" else "base64")
        if encoding in ("gzip", "zlib", "zstd"):
            data.set("compression", encoding)
        if not infinite:
            fill(data, [cells.get((x, y), 0) for y in range(size[1]) for x in range(size[0])], encoding)
            return layer
        self.root.set("infinite", "1")
        for left, top in sorted({(x // 16 * 16, y // 16 * 16) for x, y in cells}):
            chunk = SubElement(data, "chunk", x=str(left), y=str(top), width="16", height="16")
            fill(chunk, [cells.get((left + x, top + y), 0) for y in range(16) for x in range(16)], encoding)
        return layer

    def save(self):
        ElementTree.ElementTree(self.root).write(self.path, encoding="utf-8", xml_declaration=True)
        return self.path

    def load(self):
        return load_any(self.save())
