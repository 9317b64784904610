"""Reduces a Tiled file to the plain form that pytmx reads correctly.

pytmx drops template fields, reorders layers, ignores offsets and hidden groups, and misses `class=`.
So templates and tilesets are inlined here, groups are dissolved, and layers come out in drawing order.
"""

import codecs
import math
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, TreeBuilder
from xml.parsers import expat

from attrs import Factory, define, frozen

from game.storage.files import MEGABYTE, BadFile, read_limited
from game.text.language import _, grouped

MAX_BYTES = 8 * MEGABYTE
MAX_DEPTH = 64
MAX_ELEMENTS = 200_000
MAX_LAYERS = 256
MAX_LINKED_FILES = 256
MAX_COORDINATE = 1_000_000
MAX_TEXT = 200  # Of a value; the rest is not looked at.
FLIP_BITS = 0xF0000000
PROPERTIES = {
    "town",
    "from",
    "to",
    "gate",
    "bus",
    "star",
    "start",
    "cure",
    "shelter",
    "black",
    "white",
    "ground",
    "depot",
}
_FORMATS = {"map": "TMX", "tileset": "TSX", "template": "TX"}


@define
class Allowance:
    """A limit that the parts of a map use up between them."""

    left: int
    complaint: str

    def spend(self, amount: int = 1) -> None:
        self.left -= amount
        if self.left < 0:
            raise BadFile(self.complaint)


def word(text: str | None) -> str:
    """A value as it was meant, whatever its letter case and spacing."""
    return _tidy(text).casefold()


def _tidy(text: str | None) -> str:
    return unicodedata.normalize("NFC", " ".join((text or "")[:MAX_TEXT].split()))


def number(element: Element, key: str, default: float = 0) -> float:
    text = element.get(key)
    try:
        value = default if text is None else float(text[:MAX_TEXT])
    except ValueError:
        value = math.nan
    if not abs(value) <= MAX_COORDINATE:
        raise BadFile(
            _("{element} has {key}={text!r:.40}; it must be a number within ±{limit}").format(
                element=describe(element), key=key, text=text, limit=grouped(MAX_COORDINATE)
            )
        )
    return value


def serial(element: Element, key: str, default: int = 0) -> int:
    """The number of an object or a tile."""
    text = element.get(key, str(default)).strip()
    if not text.isdecimal() or len(text) > 10:
        raise BadFile(
            _("{element} has {key}={text!r:.40}; it must be a whole number").format(
                element=describe(element), key=key, text=text
            )
        )
    return int(text)


def describe(element: Element) -> str:
    name = _tidy(element.get("name"))
    return f"{element.tag} {name!r}" if name else f"{element.tag} {_tidy(element.get('id'))}".strip()


def linked_path(folder: Path, source: str) -> Path:
    return folder / source.strip().replace("\\", "/")


@frozen
class Traits:
    """What an object inherits from its tile and its template, and may override."""

    kind: str = ""
    properties: dict[str, str] = Factory(dict)

    def under(self, element: Element) -> "Traits":
        properties = dict(self.properties)
        for entry in element.iterfind("properties/property"):
            if (name := word(entry.get("name"))) not in PROPERTIES:
                continue
            if word(entry.get("type")) == "class":
                raise BadFile(
                    _("{element} has a class for its {name!r}; in Tiled, make it a plain property").format(
                        element=describe(element), name=name
                    )
                )
            properties[name] = _tidy(entry.get("value") or entry.text)
        return Traits(word(element.get("class")) or word(element.get("type")) or self.kind, properties)


@frozen(eq=False)
class Tileset:
    element: Element
    file: Path
    tiles: dict[int, Element]
    sheet: Element | None
    offset: tuple[float, float]

    @classmethod
    def of(cls, element: Element, file: Path) -> "Tileset":
        tiles = {serial(tile, "id"): tile for tile in element.iterfind("tile")}
        shift = next(element.iterfind("tileoffset"), Element("tileoffset"))
        return cls(element, file, tiles, element.find("image"), (number(shift, "x"), number(shift, "y")))


@frozen
class Layer:
    element: Element
    x: float
    y: float
    opacity: float


def _is_hidden(element: Element) -> bool:
    return word(element.get("visible")) in ("0", "false")


def _parse(data: bytes, elements: Allowance) -> Element:
    builder, depth = TreeBuilder(), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > MAX_DEPTH:
            raise BadFile(_("is nested deeper than the limit of {limit}").format(limit=MAX_DEPTH))
        elements.spend()
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def doctype(name: str, system: str | None, public: str | None, defines: int) -> None:
        if defines:
            raise BadFile(_("defines XML entities, which Tiled never writes; remove its DOCTYPE"))

    # Notepad saves as UTF-16 and leaves the declaration saying UTF-8.
    parser = expat.ParserCreate("UTF-16" if data[:2] in (codecs.BOM_LE, codecs.BOM_BE) else None)
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, doctype
    parser.Parse(data.lstrip(), True)
    return builder.close()


class TmxTree:
    def __init__(self, path: Path) -> None:
        path = path.resolve()
        self.folder = path.parent
        self.hides_objects = False
        self._bytes = Allowance(
            MAX_BYTES, _("takes the map over the limit of {limit} MB").format(limit=MAX_BYTES // MEGABYTE)
        )
        self._elements = Allowance(
            MAX_ELEMENTS,
            _("has more than the limit of {limit} XML elements").format(limit=grouped(MAX_ELEMENTS)),
        )
        self._layers = Allowance(
            MAX_LAYERS, _("has more than the limit of {limit} layers and groups").format(limit=MAX_LAYERS)
        )
        self._links = Allowance(
            MAX_LINKED_FILES,
            _("has more than the limit of {limit} tilesets and templates").format(limit=MAX_LINKED_FILES),
        )
        self._template = cache(self._read_template)
        self._tile_traits = cache(self._read_tile_traits)
        self.root = self._read(path, "map")
        if word(self.root.get("orientation", "orthogonal")) != "orthogonal":
            raise BadFile(
                _("is not orthogonal; in Tiled, set Map > Map Properties > Orientation to Orthogonal")
            )
        self._tilesets = {
            serial(entry, "firstgid", 1): self._read_tileset(entry, path)
            for entry in self.root.iterfind("tileset")
        }
        self._first_gids = sorted(self._tilesets)
        self.layers = list(self._dissolve(self.root, 0, 0, 1))

    def tile(self, gid: int) -> tuple[Tileset, int]:
        """Its tileset, and its number there."""
        gid &= ~FLIP_BITS
        if not (rank := bisect_right(self._first_gids, gid)):
            raise BadFile(
                _("tile {gid} is in none of its tilesets; add one with Map > Add External Tileset").format(
                    gid=gid
                )
            )
        first = self._first_gids[rank - 1]
        return self._tilesets[first], gid - first

    def objects_of(self, layer: Layer) -> Iterator[Element]:
        for element in layer.element.iterfind("object"):
            model = self._template(source) if (source := element.get("template")) else Element("object")
            whole = Element("object", model.attrib | element.attrib)
            if _is_hidden(whole):
                self.hides_objects = True
                continue
            gid = serial(whole, "gid")
            traits = (self._tile_traits(gid & ~FLIP_BITS) if gid else Traits()).under(model).under(element)
            yield _plain_object(whole, traits, _shape(element) + _shape(model), layer)

    def _read(self, path: Path, tag: str) -> Element:
        data = read_limited(path, MAX_BYTES)
        self._bytes.spend(len(data))
        try:
            root = _parse(data, self._elements)
        except (expat.ExpatError, LookupError, ValueError) as error:
            raise BadFile(
                _("is not Tiled's XML ({error}); save it from Tiled in the {format} format").format(
                    error=error, format=_FORMATS[tag]
                )
            ) from error
        if root.tag != tag:
            raise BadFile(
                _("is not a Tiled {tag}; save it from Tiled in the {format} format").format(
                    tag=tag, format=_FORMATS[tag]
                )
            )
        return root

    def _read_linked(self, path: Path, tag: str) -> Element:
        if not path.is_file():
            raise BadFile(
                _("its {tag} {name!r} is missing from {folder!r}").format(
                    tag=tag, name=path.name, folder=str(path.parent)
                )
            )
        try:
            return self._read(path, tag)
        except BadFile as error:
            raise BadFile(
                _("its {tag} {name!r} {error}").format(tag=tag, name=path.name, error=error)
            ) from error

    def _read_tileset(self, entry: Element, map_file: Path) -> Tileset:
        self._links.spend()
        if source := entry.get("source"):
            path = linked_path(self.folder, source).resolve()
            return Tileset.of(self._read_linked(path, "tileset"), path)
        return Tileset.of(entry, map_file)

    def _read_tile_traits(self, gid: int) -> Traits:
        tileset, index = self.tile(gid)
        return Traits().under(tileset.tiles.get(index, Element("tile")))

    def _read_template(self, source: str) -> Element:
        """Its object, cut down to what is read, since it may be used thousands of times."""
        self._links.spend()
        path = linked_path(self.folder, source).resolve()
        template = self._read_linked(path, "template")
        model = template.find("object")
        if model is None:
            raise BadFile(_("its template {name!r} holds no object").format(name=path.name))
        plain = _plain_object(model, Traits().under(model), _shape(model), Layer(template, 0, 0, 1))
        plain.set("visible", "0" if _is_hidden(model) else "1")
        if gid := serial(model, "gid"):
            plain.set("gid", str(self._gid_in_map(template, path, gid)))
        return plain

    def _gid_in_map(self, template: Element, path: Path, gid: int) -> int:
        """A template numbers its tile within its own tileset."""
        if (own := template.find("tileset")) is not None:
            file = linked_path(path.parent, own.get("source", "")).resolve()
            for first, tileset in self._tilesets.items():
                if tileset.file == file:
                    return gid - serial(own, "firstgid", 1) + first
        raise BadFile(
            _(
                "its template {name!r} uses a tileset that the map lacks; add it with Map > Add External Tileset"
            ).format(name=path.name)
        )

    def _dissolve(self, group: Element, x: float, y: float, opacity: float) -> Iterator[Layer]:
        for child in group:
            if child.tag not in ("group", "layer", "imagelayer", "objectgroup"):
                continue
            self._layers.spend()
            if _is_hidden(child):
                self.hides_objects |= child.find(".//object") is not None
                continue
            placed = x + number(child, "offsetx"), y + number(child, "offsety")
            faded = opacity * min(1, max(0, number(child, "opacity", 1)))
            if child.tag == "group":
                yield from self._dissolve(child, *placed, faded)
            else:
                yield Layer(child, *placed, faded)


def _shape(element: Element) -> list[Element]:
    return [child for child in element if child.tag in ("polyline", "polygon", "text")][:1]


def _plain_object(whole: Element, traits: Traits, shapes: list[Element], layer: Layer) -> Element:
    """The first of the shapes counts. A text with no name is named by its words."""
    plain = Element(
        "object",
        id=str(serial(whole, "id")),
        gid=str(serial(whole, "gid")),
        name=_tidy(whole.get("name")),
        type=traits.kind,
        x=str(number(whole, "x") + layer.x),
        y=str(number(whole, "y") + layer.y),
        width=str(number(whole, "width")),
        height=str(number(whole, "height")),
        rotation=str(number(whole, "rotation")),
    )
    properties = SubElement(plain, "properties")
    for name, value in traits.properties.items():
        SubElement(properties, "property", name=name, value=value)
    for shape in shapes[:1]:
        if shape.tag == "text":
            plain.set("name", plain.attrib["name"] or _tidy(shape.text))
        else:
            SubElement(plain, shape.tag, points=shape.get("points", ""))
    return plain
