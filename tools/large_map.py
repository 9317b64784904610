"""Writes a map of any size, for benchmarks and tests: `python -m tools.large_map FOLDER [LOCATIONS]`."""

import argparse
import math
from pathlib import Path
from random import Random
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from game.storage.folders import SHIPPED_MAPS
from game.storage.maps import HOME_TOWNS

GAP = 440


def _add(layer: Element, number: int, kind: str, at: tuple[float, float], **properties: object) -> Element:
    found = SubElement(layer, "object", id=str(number), type=kind, x=f"{at[0]:.0f}", y=f"{at[1]:.0f}")
    listed = SubElement(found, "properties")
    for name, value in properties.items():
        if value is True:
            SubElement(listed, "property", name=name, type="bool", value="true")
        elif value:
            SubElement(listed, "property", name=name, value=str(value))
    return found


def _arrows(locations: int, columns: int) -> list[tuple[int, int]]:
    """Black goes clockwise round the edge of the full rows, and white the other way. The rest lead onto it."""
    last = locations // columns * columns - 1
    corner = last - columns + 1
    ring = [*range(columns - 1), *range(columns - 1, last, columns), *range(last, corner, -1)]
    ring += range(corner, 0, -columns)
    arrows = [(place - 1, place + 1) for place in range(last + 1)]
    arrows += [(place - (1 if place % columns else columns),) * 2 for place in range(last + 1, locations)]
    for index, place in enumerate(ring):
        arrows[place] = ring[(index + 1) % len(ring)], ring[index - 1]
    return arrows


def write_large_map(folder: Path, locations: int = 240) -> Path:
    """A loose grid with a town in each quarter, which uses the shipped landmarks where they lie."""
    chance, columns = Random(locations), math.ceil(math.sqrt(locations * 1.6))
    rows = math.ceil(locations / columns)
    grid = {"width": str(columns), "height": str(rows), "tilewidth": str(GAP), "tileheight": str(GAP)}
    root = Element("map", grid, version="1.8", orientation="orthogonal")
    landmarks = sorted((SHIPPED_MAPS / "landmarks").glob("*.png"))
    tileset = SubElement(root, "tileset", firstgid="1", name="landmarks", objectalignment="center")
    tileset.attrib.update(tilewidth="384", tileheight="384")
    for index, landmark in enumerate(landmarks):
        SubElement(SubElement(tileset, "tile", id=str(index)), "image", source=landmark.as_posix())
    roads, sites = (SubElement(root, "objectgroup", name=name) for name in ("Roads", "Locations"))

    places = range(locations)
    positions = [
        (
            (place % columns + chance.uniform(0.4, 0.6)) * GAP,
            (place // columns + chance.uniform(0.4, 0.6)) * GAP,
        )
        for place in places
    ]
    towns = [2 * (2 * place >= locations) + (2 * (place % columns) >= columns) for place in places]
    gates = [chance.choice([place for place in places if towns[place] == town]) for town in range(4)]
    for place, (black, white) in enumerate(_arrows(locations, columns)):
        site = _add(
            sites,
            place + 1,
            "location",
            positions[place],
            town=HOME_TOWNS[towns[place]].title(),
            gate=place in gates,
            bus=place % 5 == 0,
            star=place % 3 == 1,
            cure=place % 12 == 7,
            shelter=place % 6 == 2,
            black=black + 1,
            white=white + 1,
            start=place == rows // 2 * columns + columns // 2,
        )
        tile = chance.randrange(len(landmarks))
        name = f"{landmarks[tile].stem.replace('_', ' ').title()} {place + 1}"
        site.attrib.update(name=name, gid=str(tile + 1), width="256", height="256")
        ends = [place - 1] if place % columns else []
        if place >= columns and (not ends or chance.random() < 0.4 or place - columns == white):
            ends.append(place - columns)
        for end in ends:
            (x, y), (to_x, to_y) = positions[place], positions[end]
            road = _add(roads, locations + 1 + len(roads), "road", (x, y))
            SubElement(road, "polyline", points=f"0,0 {to_x - x:.0f},{to_y - y:.0f}")

    indent(root, " ")
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"large-{locations}.tmx"
    ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("locations", type=int, nargs="?", default=240)
    options = parser.parse_args()
    print(write_large_map(options.folder, options.locations))


if __name__ == "__main__":
    main()
