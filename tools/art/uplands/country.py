"""Where everything lies: the map file's locations and brook, with our gorges, heath and railway."""

from random import Random
from xml.etree import ElementTree

import numpy as np
from attrs import frozen

from tools.art.common.curves import Point, curve, normals, ribbon, smooth, spaced, travelled
from tools.art.common.fields import Field, blur, ramp
from tools.art.common.noise import clouds
from tools.art.common.svg import line, oval, shape, swell
from tools.art.survey.geography import MAP_FILE, SIZE, free_ground, mask, polyline

WIDTH = 2400  # The rest of the sheet is hidden.
TITLE = (2030, 150)
RAILWAY = (
    "2040,640 2240,660 2420,690"  # The game lays its rails, since their far end depends on the other map.
)
GORGES = (
    "0,420 90,470 130,580 280,700 420,850 540,890 640,900 720,980",
    "1080,-10 1060,110 1030,220 1060,330 1010,470",
    "1500,1820 1640,1745 1790,1735 1930,1705 2080,1670 2180,1560 2280,1520 2380,1440",
)
HEATH = "60,1010 240,960 480,1010 640,1090 860,1120 1060,1230 1090,1400 1040,1560 1060,1740 800,1800 600,1700 560,1480 400,1360 160,1340 20,1240"


@frozen
class Country:
    sites: dict[str, Point]
    vortices: list[Point]
    brook: Field
    gorges: Field  # 1 between the brinks.
    heath: Field
    room: Field  # 0 where the game draws or lettering stands, rising to 1 where scenery is in nobody's way.


def _cleft(rng: Random, course: str) -> str:
    """Broken brinks, with ravines that split off from them."""
    spine = spaced(curve(course, 200), int(travelled(curve(course))[-1] / 19))
    widths = np.interp(np.linspace(0, 1, len(spine)), (0, 0.2, 0.5, 0.8, 1), (12, 36, 42, 30, 0))
    brinks: list[list[Field]] = [[], []]
    ravines = []
    for spot, side, width in zip(spine, normals(spine), widths, strict=True):
        for brink, way in zip(brinks, (side, -side), strict=True):
            brink.append(spot + way * width * rng.uniform(0.7, 1.2))
            if width > 24 and rng.random() < 0.09:
                ravine = [
                    spot + way * width * reach + [rng.uniform(-11, 11), 0] for reach in (0, 1, 1.45, 1.85)
                ]
                ravines.append(shape(ribbon(np.array(ravine), np.array([26, 16, 9, 2])), "#000"))
    return shape(brinks[0] + brinks[1][::-1], "#000") + "".join(ravines)


def read_country() -> Country:
    root = ElementTree.parse(MAP_FILE.with_name("dunwich.hills.tmx")).getroot()
    spots = root.findall(".//object[@type='location']")
    sites = {spot.attrib["name"]: (float(spot.attrib["x"]), float(spot.attrib["y"])) for spot in spots}
    vortices = [sites[spot.attrib["name"]] for spot in spots if "gid" not in spot.attrib]
    course = polyline(next(root.iterfind(".//object[@type='river']")))
    brook = mask(shape(swell(course, [12, 16, 20, 24, 26, 30], 300), "#000"))
    rng = Random(80)
    gorges = mask("".join(_cleft(rng, gorge) for gorge in GORGES))
    waste = blur(mask(shape(smooth(HEATH, closed=True), "#000")), 46)
    heath = np.clip(waste + clouds(SIZE, 90, 81, 5) * 0.13 * ramp(waste, 0, 0.2), 0, 1)
    kept = shape(oval(*TITLE, 350, 120), "#000") + line(curve(RAILWAY), "#000", 110)
    room = free_ground(root) * ramp(blur(mask(kept), 14), 0.7, 0.05)
    return Country(sites, vortices, brook, gorges, heath, room)
