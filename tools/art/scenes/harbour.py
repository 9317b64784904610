"""What stands out on the water."""

from tools.art.common.curves import points
from tools.art.easel.canvas import Canvas
from tools.art.easel.shapes import box

SILHOUETTE = "#0a1113"


def schooner(canvas: Canvas) -> None:
    canvas.paint(canvas.area(box(-56, 2, 50, 26), soft=6), SILHOUETTE, 0.75)
    canvas.paint(canvas.area("-66,-17! -10,-11 62,-19! 50,3! -56,3!", box(-44, -22, -16, -10)), SILHOUETTE)
    for sail in (
        "-26,-104! -58,-118! -62,-70 -72,-30! -26,-26!",
        "18,-98! -12,-110! -12,-66 -20,-28! 18,-26!",
        "24,-108! 52,-60 88,-30! 32,-28!",
    ):
        canvas.paint(canvas.area(sail), "#5e6856", 0.95)
    canvas.paint(
        canvas.lines(["-24,-10 -24,-142", "20,-10 20,-130", "56,-17 96,-29", "-24,-25 -76,-29"], 2.6),
        SILHOUETTE,
    )
    stays = [
        "-24,-140 -66,-17",
        "-24,-138 20,-126",
        "20,-128 96,-29",
        "20,-110 4,-12",
        "20,-110 34,-12",
        "-24,-120 -38,-12",
    ]
    canvas.paint(canvas.lines(stays, 0.9), SILHOUETTE)
    canvas.glow(-58, -24, 4.5, "#ffb84f", 4)
    canvas.glow(-58, 22, 14, "#ffb84f", 0.3, stretch=0.25)


def lighthouse(canvas: Canvas, x: float, y: float) -> None:
    with canvas.at(x, y):
        canvas.shine(canvas.area(points("0,-118 -420,-190 -420,-120"), soft=9), "#ffd890", 0.035)
        canvas.shine(canvas.area(points("0,-118 -200,-146 -200,-124"), soft=5), "#ffd890", 0.06)
        canvas.paint(canvas.area(box(-60, 10, 330, 46), soft=10), SILHOUETTE, 0.8)
        canvas.paint(canvas.area(points("-16,0 -9,-104 9,-104 16,0")), "#222d2d")
        canvas.paint(canvas.area(points("-16,0 -9,-104 -5,-104 -9,0"), soft=1), "#6a806f")
        rocks = points(
            "-86,18 -62,6 -50,8 -34,-6 0,-10 50,-6 84,-8 110,4 160,0 210,-14 260,-12 340,-36 340,26 90,24"
        )
        keeper = points("14,0 14,-24 22,-36 36,-42 50,-36 58,-24 58,0")
        cap = points("-11,-125 0,-135 0,-144 1,-135 11,-125")
        canvas.paint(
            canvas.area(rocks, keeper, cap, box(-15, -110, 15, -103), box(-8, -126, 8, -108)), SILHOUETTE
        )
        canvas.shine(
            canvas.area(box(-6, -124, 6, -112), box(24, -22, 28, -15), box(43, -22, 47, -15)), "#ffc060", 2
        )
        canvas.glow(0, -118, 17, "#ffcf6b", 1)
        canvas.glow(0, 76, 34, "#ffb84f", 0.16, stretch=0.2)
