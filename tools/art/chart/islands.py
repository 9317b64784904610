"""Where the land is: four islands and the lighthouse rock between them."""

from xml.etree import ElementTree

import numpy as np
from scipy import ndimage

from tools.art.common.curves import smooth
from tools.art.common.fields import Field, blur, floats
from tools.art.common.noise import clouds
from tools.art.common.svg import layer, oval, shape
from tools.art.survey.geography import MAP_FILE, SIZE, Geography, free_ground

# Each island goes by the town of the survey map whose wash and scenery it borrows.
# fmt: off
COASTS = {
    "arkham": [[
        (-60, 130), (60, -40), (400, -50), (560, 70), (760, 60), (900, 130), (1010, 70), (1240, 90), (1350, 220),
        (1290, 380), (1240, 470), (1330, 600), (1345, 740), (1240, 850), (1060, 860), (930, 830), (820, 920),
        (680, 965), (520, 900), (430, 790), (250, 770), (90, 700), (70, 540), (150, 400), (60, 300),
    ]],
    "innsmouth": [[
        (1860, 720), (1870, 560), (1970, 440), (2110, 400), (2160, 270), (2230, 140), (2400, 90), (2540, 110),
        (2620, -30), (3000, -60), (3240, 40), (3150, 260), (3130, 480), (3040, 640), (2870, 680), (2790, 800),
        (2700, 930), (2550, 970), (2400, 900), (2300, 800), (2150, 830), (1980, 830),
    ]],
    "kingsport": [[
        (1860, 1150), (1950, 1040), (2120, 1020), (2290, 1090), (2420, 1090), (2560, 1080), (2740, 1110),
        (2810, 1230), (2990, 1270), (3130, 1400), (3130, 1620), (3000, 1730), (2780, 1690), (2640, 1640),
        (2560, 1750), (2380, 1850), (1900, 1860), (1660, 1780), (1690, 1640), (1900, 1600), (2070, 1560),
        (2060, 1440), (1910, 1340),
    ], [(1440, 900), (1500, 780), (1620, 750), (1740, 820), (1765, 960), (1700, 1060), (1560, 1075), (1450, 1020)]],
    "dunwich": [[
        (1345, 1170), (1300, 1330), (1170, 1440), (1150, 1560), (1230, 1660), (1120, 1750), (900, 1760),
        (740, 1850), (300, 1870), (70, 1790), (90, 1640), (60, 1480), (150, 1320),
        (350, 1260), (430, 1130), (620, 1078), (800, 1100), (920, 1110), (1050, 1030), (1240, 1040),
    ]],
}
SKERRIES = [
    (1440, 130, 26), (1410, 430, 20), (2010, 150, 46), (1950, 230, 20), (2060, 280, 18), (3060, 800, 44),
    (3120, 880, 20), (2960, 1140, 26), (120, 1150, 40), (210, 1180, 18), (100, 850, 22), (1370, 1700, 24),
]
# fmt: on


def _mask(body: str) -> Field:
    return layer(body, SIZE)[1]


def read_islands() -> Geography:
    outlines = {
        town: _mask("".join(shape(smooth(coast, closed=True), "#000") for coast in coasts))
        for town, coasts in COASTS.items()
    }
    skerries = _mask("".join(shape(oval(x, y, size * 1.5, size), "#000") for x, y, size in SKERRIES))
    land = blur(floats(sum(outlines.values()) + skerries), 16)
    wet = land + np.tanh(clouds(SIZE, 60, 60, 4) * 0.6) * 0.4 < 0.5
    shore = blur(floats(ndimage.distance_transform_edt(~wet) - ndimage.distance_transform_edt(wet)), 1.2)
    nearest = np.argmin([ndimage.distance_transform_edt(mask < 0.5) for mask in outlines.values()], axis=0)
    towns = {town: floats(nearest == index) for index, town in enumerate(outlines)}
    room = free_ground(ElementTree.parse(MAP_FILE.with_name("drowned-coast.tmx")).getroot())
    return Geography(floats([]), shore, floats(wet), towns, room)
