"""Figures seen against the light, and the eyes that watch them. The origin is the middle of the picture."""

import numpy as np

from tools.art.common.colour import cover, glaze
from tools.art.common.curves import points
from tools.art.common.fields import bell, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.shapes import box
from tools.art.easel.sheet import Patch
from tools.art.learning.scenery import MIDDLE
from tools.art.story.brushes import grain, mask, tint

# Each is about 200 tall, stands on the origin and, unless seen from behind, faces right.
WALKER = (
    "-3,-200 5,-198 13,-199 17,-187! 29,-183! 17,-181! 17,-177 20,-171! 17,-170! 16,-163 10,-161! 15,-152 20,-136 "
    "21,-118 19,-104 26,-78 35,-52! 27,-49! 31,-28 35,-9! 52,-8 52,-3! 27,1! 21,-22 13,-46! 0,-46! -12,-29 -27,-14! "
    "-19,-3 -18,1! -27,0 -40,-17! -26,-36 -20,-48! -32,-50 -45,-60! -29,-82 -17,-106 -20,-118 -27,-126 -22,-146 "
    "-13,-159! -14,-173! -7,-171! -8,-179! -19,-180! -7,-186!"
)
STRANGER = (
    "-8,-200 0,-198 9,-200 12,-186! 23,-183! 10,-179! 9,-174! 13,-176! 13,-164! 25,-158 30,-146 34,-120 31,-104 25,-94! "
    "28,-70 35,-44! 18,-41! 16,-20 15,-7! 22,-1! 6,0! 5,-20 2,-40! -3,-40! -6,-18 -7,2! -21,2! -16,-6! -17,-22 -18,-41! "
    "-31,-43! -26,-70 -24,-94! -30,-104 -33,-120 -30,-146 -24,-158 -13,-164! -13,-176! -9,-174! -10,-179! -22,-181! -11,-186!"
)
HOODED = (
    "2,-200! 13,-186 18,-168 17,-158! 28,-150 35,-128 39,-100 32,-86! 34,-44 43,0! 0,3 -43,0! -34,-44 -32,-86! -39,-100 "
    "-35,-128 -28,-150 -17,-158! -18,-170 -11,-187"
)


def silhouette(
    canvas: Canvas, body: Patch, source: tuple[float, float], rim: str, dark: str = "#08070e", edge: float = 2
) -> None:
    """A dark shape whose edge catches the light from `source`."""
    solid = mask(canvas, body)
    across, down = source[0] + MIDDLE - canvas.x, source[1] + MIDDLE - canvas.y
    reach = np.hypot(across, down) + 1
    canvas.paint(body, dark)
    for depth, strength in ((edge, 0.9), (edge * 4, 0.1)):
        beyond = canvas.warped(canvas.blur(solid, depth * 0.3), across / reach * depth, down / reach * depth)
        canvas.shine(canvas.everywhere(solid * (1 - beyond) / (1 + reach / 300)), rim, strength)


def staring_eye(
    canvas: Canvas,
    x: float,
    y: float,
    radius: float,
    colours: tuple[str, str, str],
    slit: float = 1,
    gaze: float = 0,
) -> None:
    """`radius` is the iris's. The colours are of skin, white and iris; a `slit` below 1 narrows the pupil."""
    skin, white, iris = colours
    across, down = (canvas.x - MIDDLE - x) / radius, (canvas.y - MIDDLE - y) / radius
    arch = 1 - (across / 2.3) ** 2
    under_lid, over_lid = down + 1.12 * arch - 0.1, 0.98 * arch + 0.1 - down
    opening = np.minimum(under_lid, over_lid)
    wrinkles = grain(across * 9, opening * 70, 5, 1.7)
    lids = (
        (0.25 + 0.75 * ramp(down, -1.6, 1.2)) * (1 + 0.22 * wrinkles) * (1 - 0.85 * bell(opening, -0.42, 0.1))
    )
    lids *= 1 - 0.95 * bell(under_lid, -0.03, 0.13)
    canvas.paint(canvas.everywhere(ramp(opening, -1.9, -0.7)), tint(lids.clip(0), skin))
    ball = tint(ramp(np.hypot(across, down), 2.9, 0.6), white)
    across = across - gaze
    away, angle = np.hypot(across, down), np.arctan2(down, across)
    veins = bell(grain(angle * 81.5, away * 16, 2, 2.2), 0, 0.1) * ramp(away, 1, 1.9)
    glaze(ball, "#602038", veins * 0.8)
    fibres = ramp(grain(angle * 244.5, away * 14, 3, 1.2), -1.6, 1.6)
    lit = (0.15 + fibres) * ramp(away, 1.05, 0.72) * (0.7 + 0.5 * down + bell(away, 0.5, 0.1) * 0.6)
    cover(ball, tint(lit.clip(0.01), iris), ramp(away, 1.03, 0.97))
    ball *= ramp(np.hypot(across / slit**2, down * slit**0.6), 0.36, 0.42)[..., None]
    ball *= (0.08 + 0.92 * ramp(under_lid, 0, 0.6) * ramp(over_lid, -0.1, 0.16))[..., None]
    ball += tint(ramp(np.hypot(across + 0.36, (down + 0.34) * 1.3), 0.17, 0.1), "#ffffff", 2)
    canvas.paint(canvas.everywhere(ramp(opening, -0.02, 0.02)), ball)
    canvas.shine(canvas.everywhere(bell(over_lid, -0.05, 0.035) * ramp(arch, 0, 1)), white, 0.5)


def lamp_post(canvas: Canvas, colour: str, iron: str = "#08070e") -> None:
    """Its flame is at the origin, and its foot 300 below."""
    canvas.glow(0, 0, 44, colour, 1.3)
    canvas.shine(canvas.area(points("-19,-22 19,-22 11,22 -11,22")), colour, 1.6)
    canvas.glow(0, 2, 8, "#ffffff", 4)
    for _ in canvas.mirrored():
        canvas.paint(
            canvas.area(
                "0,-54! 3,-42! 9,-34 25,-21! 0,-21!",
                "0,21! 14,21! 4,34 7,44 3,52! 4,220! 8,226 7,270 15,300! 0,300!",
                box(0, 58, 24, 61),
            ),
            iron,
        )
        canvas.paint(canvas.lines(["20,-22 12,22"], 2.4), iron)
