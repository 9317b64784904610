"""Reduces a Tiled file to the plain form that pytmx reads correctly.

pytmx drops template fields, reorders layers, ignores offsets and hidden groups, and misses `class=`.
So templates and tilesets are inlined here, groups are dissolved, and layers come out in drawing order.
"""

import math
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, SubElement, TreeBuilder, XMLParser

from attrs import frozen

from game.storage.files import MEGABYTE, BadFile, read_limited

MAX_BYTES = 8 * MEGABYTE
MAX_DEPTH = 64
MAX_ELEMENTS = 300_000
MAX_LINKED_FILES = 256
MAX_COORDINATE = 1_000_000
FLIP_BITS = 0xF0000000
PROPERTIES = {"town", "from", "to", "gate", "bus", "star", "start", "cure"}


class _BoundedBuilder(TreeBuilder):
    """One builder's limits cover the map and every file that it links to."""

    def __init__(self, budget: list[int]) -> None:
        super().__init__()
        self.depth = 0
        self.budget = budget

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.depth += 1
        self.budget[0] -= 1
        if self.depth > MAX_DEPTH:
            raise BadFile(f"is nested deeper than the limit of {MAX_DEPTH}")
        if self.budget[0] < 0:
            raise BadFile(f"has more than the limit of {MAX_ELEMENTS:,} XML elements")
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)


def number(element: Element, key: str, default: float = 0) -> float:
    text = element.get(key)
    try:
        value = default if text is None else float(text)
    except ValueError:
        value = math.nan
    if not abs(value) <= MAX_COORDINATE:
        raise BadFile(
            f"{describe(element)} has {key}={text!r}; it must be a number within ±{MAX_COORDINATE:,}"
        )
    return value


def describe(element: Element) -> str:
    name = element.get("name", "").strip()
    return f"{element.tag} {name!r}" if name else f"{element.tag} {element.get('id', '')}".strip()


@frozen
class Layer:
    element: Element
    x: float
    y: float
    opacity: float


class TmxTree:
    def __init__(self, path: Path) -> None:
        self.folder = path.resolve().parent
        self.hides_objects = False
        self._budget = [MAX_ELEMENTS]
        self._linked = cache(self._read_linked)
        self.root = self._parse(path, "map")
        if self.root.get("orientation", "orthogonal").strip().lower() != "orthogonal":
            raise BadFile("is not orthogonal; in Tiled, set Map > Map Properties > Orientation to Orthogonal")
        self.tilesets = [self._inline(tileset) for tileset in self.root.findall("tileset")]
        self.layers = list(self._dissolve(self.root, 0, 0, 1))

    def objects_of(self, layer: Layer) -> Iterator[Element]:
        for element in layer.element.findall("object"):
            whole = self._with_template(element)
            if whole.get("visible") == "0":
                self.hides_objects = True
            else:
                yield _plain_object(whole, layer)

    def _parse(self, path: Path, tag: str) -> Element:
        parser = XMLParser(target=_BoundedBuilder(self._budget))
        data = read_limited(path, MAX_BYTES)
        if b"<!ENTITY" in data:
            raise BadFile("defines XML entities, which Tiled never writes")
        try:
            parser.feed(data.lstrip())
            root: Element = parser.close()
        except (ParseError, LookupError, ValueError) as error:
            raise BadFile(f"is not Tiled's XML ({error}); save it from Tiled in the TMX format") from error
        if root.tag != tag:
            raise BadFile(f"is not a Tiled {tag}")
        return root

    def _read_linked(self, path: Path, tag: str) -> Element:
        if self._linked.cache_info().misses > MAX_LINKED_FILES:
            raise BadFile(f"links to more than the limit of {MAX_LINKED_FILES} files")
        try:
            return self._parse(path, tag)
        except BadFile as error:
            raise BadFile(f"its {tag} {path.name!r} {error}") from error

    def _inline(self, tileset: Element) -> Element:
        """Gives the tileset with its file in `origin`, and each picture's full path."""
        folder, whole = self.folder, tileset
        if source := tileset.get("source"):
            path = (folder / source).resolve()
            folder, whole = path.parent, self._linked(path, "tileset")
            whole.set("origin", str(path))
        whole.set("firstgid", tileset.get("firstgid", "1"))
        for image in whole.iter("image"):
            image.set("source", str(folder / image.get("source", "")))
        return whole

    def _dissolve(self, group: Element, x: float, y: float, opacity: float) -> Iterator[Layer]:
        for child in group:
            if child.tag not in ("group", "layer", "imagelayer", "objectgroup"):
                continue
            if child.get("visible") == "0":
                self.hides_objects |= child.find(".//object") is not None
                continue
            placed = x + number(child, "offsetx"), y + number(child, "offsety")
            faded = opacity * min(1, max(0, number(child, "opacity", 1)))
            if child.tag == "group":
                yield from self._dissolve(child, *placed, faded)
            else:
                yield Layer(child, *placed, faded)

    def _with_template(self, element: Element) -> Element:
        source = element.get("template")
        if not source:
            return element
        path = (self.folder / source).resolve()
        template = self._linked(path, "template")
        model = template.find("object")
        if model is None:
            raise BadFile(f"its template {path.name!r} holds no object")
        self._budget[0] -= sum(1 for _ in model.iter())
        if self._budget[0] < 0:
            raise BadFile(f"has more than the limit of {MAX_ELEMENTS:,} XML elements")
        whole = deepcopy(model)
        if "gid" in whole.attrib:
            whole.set("gid", str(self._gid_in_map(template, path.parent, int(whole.attrib["gid"]))))
        whole.attrib.update(element.attrib)
        whole.extend(element)
        return whole

    def _gid_in_map(self, template: Element, folder: Path, gid: int) -> int:
        """A template numbers its tile within its own tileset."""
        for own in template.findall("tileset"):
            origin = str((folder / own.get("source", "")).resolve())
            for tileset in self.tilesets:
                if tileset.get("origin") == origin:
                    return gid - int(own.get("firstgid", "1")) + int(tileset.attrib["firstgid"])
        raise BadFile("a template uses a tileset that the map lacks; add it with Map > Add External Tileset")


def word(text: str | None) -> str:
    """A value as it was meant, whatever its letter case and spacing."""
    return " ".join((text or "").split()).casefold()


def _plain_object(whole: Element, layer: Layer) -> Element:
    plain = Element(
        "object",
        id=whole.get("id", "0"),
        name=" ".join(whole.get("name", "").split()),
        type=word(whole.get("class") or whole.get("type")),
        x=str(number(whole, "x") + layer.x),
        y=str(number(whole, "y") + layer.y),
        width=str(number(whole, "width")),
        height=str(number(whole, "height")),
        rotation=str(number(whole, "rotation")),
    )
    if int(whole.get("gid", "0")):
        plain.set("gid", whole.attrib["gid"])
    properties = SubElement(plain, "properties")
    for entry in whole.findall("properties/property"):
        if (name := word(entry.get("name"))) in PROPERTIES:
            SubElement(properties, "property", name=name, value=entry.get("value") or entry.text or " ")
    # An object's own shape comes after its template's.
    for shape in (whole.findall("polyline") + whole.findall("polygon"))[-1:]:
        SubElement(plain, shape.tag, points=" ".join(shape.get("points", "").split()))
    return plain
