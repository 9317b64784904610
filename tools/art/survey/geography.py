"""Where everything lies: the map file's roads, locations and river, with our coast and boundaries."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from attrs import frozen
from scipy import ndimage

from tools.art.common.curves import Point, curve, points
from tools.art.common.fields import Field, blur, floats, grid, ramp
from tools.art.common.noise import clouds
from tools.art.common.svg import layer, line, oval, shape, swell, trace

SIZE = (3200, 1800)
MAP_FILE = Path(__file__).parents[3] / "maps" / "miskatonic.tmx"

# fmt: off
COAST = [
    (2900, -30), (2905, 70), (2880, 150), (2915, 270), (2965, 350), (2925, 440), (2950, 540), (2955, 660),
    (2960, 750), (2895, 815), (2925, 900), (2930, 1010), (2915, 1090), (2905, 1170), (2965, 1235), (2975, 1340),
    (2935, 1440), (2850, 1490), (2835, 1590), (2790, 1660), (2805, 1740), (2760, 1830),
]
NORTH_BOUNDARY = [(1290, -20), (1315, 170), (1450, 290), (1520, 480), (1670, 590), (1840, 660), (1880, 790), (1920, 896)]
SOUTH_BOUNDARY = [(1580, 1008), (1555, 1120), (1590, 1270), (1570, 1410), (1480, 1530), (1490, 1680), (1440, 1820)]
BROOKS = [
    [(1330, 760), (1300, 800), (1325, 850), (1290, 890), (1290, 940)],
    [(470, 600), (505, 670), (480, 740), (520, 810), (510, 880)],
    [(420, 1030), (390, 990), (420, 950), (395, 910), (400, 875)],
    [(2000, 520), (2050, 600), (2025, 680), (2075, 760), (2060, 840)],
    [(2130, 720), (2100, 745), (2075, 760)],
    [(2560, 740), (2610, 790), (2710, 770), (2790, 805), (2910, 815)],
    [(2660, 470), (2740, 420), (2820, 440), (2870, 415), (2940, 435)],
]
# fmt: on


@frozen
class Geography:
    river: Field
    shore: Field  # Pixels from the water's edge: positive on land, negative in the sea and the river.
    sea: Field
    towns: dict[str, Field]
    room: Field  # 0 where the game draws, rising to 1 where scenery is in nobody's way.

    def has_room(self, x: float, y: float, room: float, shore: float = 14) -> bool:
        at = _pixel(x, y)
        return bool(self.room[at] > room and self.shore[at] > shore)

    def town_at(self, x: float, y: float) -> str:
        return max(self.towns, key=lambda town: float(self.towns[town][_pixel(x, y)]))


def _pixel(x: float, y: float) -> tuple[int, int]:
    return min(max(int(y), 0), SIZE[1] - 1), min(max(int(x), 0), SIZE[0] - 1)


def _numbers(item: ElementTree.Element, *names: str) -> list[float]:
    return [float(item.attrib[name]) for name in names]


def polyline(item: ElementTree.Element) -> Field:
    return points(next(item.iter("polyline")).attrib["points"]) + floats(_numbers(item, "x", "y"))


def mask(body: str) -> Field:
    return layer(body, SIZE)[1]


def free_ground(root: ElementTree.Element) -> Field:
    taken = [line(polyline(road), "#000", 44) for road in root.iterfind(".//object[@type='road']")]
    for location in root.iterfind(".//object[@type='location']"):
        x, y = _numbers(location, "x", "y")
        taken.append(shape(oval(x, y + 20, 170, 135), "#000"))
    for name in root.iterfind(".//object[@type='town']"):
        x, y, width, height = _numbers(name, "x", "y", "width", "height")
        taken.append(line([(x + 50, y + height / 2), (x + width - 50, y + height / 2)], "#000", height))
    return ramp(blur(mask("".join(taken)), 24), 0.75, 0.02)


def _sea() -> Field:
    coast = curve(COAST, 700)
    coast += np.c_[clouds((700, 1), 14, 1)[0] * 5, clouds((700, 1), 9, 2)[0] * 3]
    return mask(shape(trace(coast) + "H3300V-30Z", "#000"))


def _half(boundary: list[Point]) -> Field:
    """Everything to the west of a boundary."""
    return mask(shape(trace(curve(boundary, 120)) + "V1900H-50V-50Z", "#000"))


def read_geography() -> Geography:
    root = ElementTree.parse(MAP_FILE).getroot()
    course = polyline(next(root.iterfind(".//object[@type='river']")))
    river, sea = curve(course, 400), _sea()
    channel = mask(shape(swell(course, [28, 30, 29, 32, 31, 33, 34, 36, 38, 40, 52, 130], 400), "#000"))
    wet = np.maximum(sea, blur(channel, 4) + clouds(SIZE, 26, 3, 2) * 0.07) > 0.5
    shore = blur(floats(ndimage.distance_transform_edt(~wet) - ndimage.distance_transform_edt(wet)), 1.2)
    x, y = grid(SIZE)
    north = floats(y < np.interp(x[0], river[:, 0], river[:, 1]))
    arkham = _half([(1290, -60), *NORTH_BOUNDARY, (1930, 940)])
    dunwich = _half([(1590, 700), *SOUTH_BOUNDARY])
    towns: dict[str, Field] = {
        "arkham": north * arkham,
        "innsmouth": north * (1 - arkham),
        "kingsport": (1 - north) * (1 - dunwich),
        "dunwich": (1 - north) * dunwich,
    }
    return Geography(river, shore, sea, towns, free_ground(root))
