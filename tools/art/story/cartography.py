"""The valley as its surveyor would draw it."""

import numpy as np

from tools.art.common.curves import ribbon, spline
from tools.art.common.fields import Field, bell, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.shapes import box, oval
from tools.art.scenes.stage import HEIGHT, WIDTH

# The map is laid out 1000 by 400.
TOWNS = ((170, 110), (430, 235), (720, 90), (770, 285))
RIVER = "-20,190 90,230 220,180 330,150 420,190 520,170 600,220 720,200 880,215"
COAST = "860,-30 820,50 860,120 835,190 880,250 840,320 870,430! 1060,430! 1060,-30!"
ROADS = (
    "170,110 280,120 340,210 430,235",
    "430,235 520,130 620,120 720,90",
    "430,235 540,290 660,260 770,285",
    "720,90 770,170 740,230 770,285",
    "170,110 120,200 170,310 60,400",
    "430,235 380,320 420,410",
)
INK = "#40301e"


def inked_valley(bounds: tuple[int, int, int, int]) -> Field:
    """The map within left, top, right and bottom, on white, to be multiplied into any paper."""
    left, top, right, bottom = bounds
    canvas, random = Canvas(WIDTH, HEIGHT, "#fff"), np.random.default_rng(2)
    hills = canvas.noise(150, 5, 4)
    canvas.paint(canvas.everywhere(ramp(hills, 0, 2)), "#b09060", 0.5)
    canvas.paint(canvas.everywhere(bell(hills * 3 % 1, 0.5, 0.09)), "#805830", 0.55)
    zoom = (bottom - top) / 400
    with canvas.at(left, top, zoom, side=(right - left) / 1000 / zoom):
        for grove in ((70, 60), (300, 310), (560, 50), (620, 340), (340, 50), (90, 320)):
            for x, y in sorted(random.normal(grove, (36, 18), (26, 2)).tolist(), key=lambda tree: tree[1]):
                canvas.paint(canvas.area(f"{x},{y - 9}! {x + 5},{y + 4}! {x - 5},{y + 4}!"), "#586444", 0.9)
        river = spline(RIVER)
        for water in (ribbon(river, np.linspace(4, 13, len(river))), spline(COAST, closed=True)):
            canvas.paint(canvas.lines([water], 4), INK)
        for water in (ribbon(river, np.linspace(4, 13, len(river))), spline(COAST, closed=True)):
            canvas.paint(canvas.area(water), "#7898b4")
        canvas.paint(canvas.lines([spline(COAST)[:60] + np.array([n, 0]) for n in (9, 20, 35)], 1), INK, 0.4)
        canvas.paint(canvas.lines(ROADS, 3.6), "#983428")
        for middle in TOWNS:
            with canvas.at(*middle, turn=middle[0]):
                blocks = [
                    box(x, y, x + 8, y + 7)
                    for x in range(-34, 30, 12)
                    for y in range(-28, 28, 11)
                    if np.hypot(x + 4, y + 4) < random.uniform(16, 44)
                ]
                canvas.paint(canvas.area(*blocks), INK)
        canvas.paint(canvas.lines([oval(935, 90, 26), oval(935, 90, 30)], 1.3), INK)
        for point in range(8):
            with canvas.at(935, 90, 1 - point % 2 * 0.45, point * 45):
                canvas.paint(canvas.area("0,0! 0,-48! 8,-9!"), INK)
    return canvas.light
