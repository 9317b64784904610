"""Where everything lies: the map file's locations and brook, with our gorges, heath and railway."""

from xml.etree import ElementTree

import numpy as np
from attrs import frozen

from tools.art.common.curves import Point, curve, smooth
from tools.art.common.fields import Field, blur, ramp
from tools.art.common.noise import clouds
from tools.art.common.svg import line, oval, shape, swell
from tools.art.survey.geography import MAP_FILE, SIZE, free_ground, mask, polyline

WIDTH = 2400  # The rest of the sheet is hidden.
TITLE = (2030, 150)
RAILWAY = "2060,500 2180,504 2280,560 2340,660 2420,702"
GORGES = (
    "20,400 120,440 150,540 260,680 420,790 520,860 640,880 720,960",
    "1020,-10 1040,110 1010,220 1060,330 1030,430",
    "1530,1810 1640,1730 1790,1700 1900,1630 2060,1620 2170,1520 2300,1490 2420,1420",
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


def read_country() -> Country:
    root = ElementTree.parse(MAP_FILE.with_name("dunwich.hills.tmx")).getroot()
    spots = root.findall(".//object[@type='location']")
    sites = {spot.attrib["name"]: (float(spot.attrib["x"]), float(spot.attrib["y"])) for spot in spots}
    vortices = [sites[spot.attrib["name"]] for spot in spots if "gid" not in spot.attrib]
    course = polyline(next(root.iterfind(".//object[@type='river']")))
    brook = mask(shape(swell(course, [12, 16, 20, 24, 26, 30], 300), "#000"))
    clefts = mask("".join(shape(swell(gorge, [46, 84, 70, 92, 64, 6], 200), "#000") for gorge in GORGES))
    gorges = ramp(blur(clefts, 12) + clouds(SIZE, 30, 80, 3) * 0.1, 0.5, 0.56) * (blur(clefts, 12) > 0.1)
    waste = blur(mask(shape(smooth(HEATH, closed=True), "#000")), 46)
    heath = np.clip(waste + clouds(SIZE, 90, 81, 5) * 0.13 * ramp(waste, 0, 0.2), 0, 1)
    kept = shape(oval(*TITLE, 350, 120), "#000") + line(curve(RAILWAY), "#000", 70)
    room = free_ground(root) * ramp(blur(mask(kept), 14), 0.7, 0.05)
    return Country(sites, vortices, brook, gorges, heath, room)
