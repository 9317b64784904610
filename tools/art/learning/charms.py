"""The spells that hide, carry and calm, by violet and green light."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import BRASS, OAK, grain, hoop
from tools.art.common.curves import points, spaced
from tools.art.common.fields import bell, blur, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import box, drawn, oval
from tools.art.learning.backlight import WALKER, lamp_post, silhouette
from tools.art.learning.props import STONE, candle, moth, still_flame
from tools.art.learning.scenery import (
    LILAC,
    MOONLIGHT,
    VIOLET,
    bolt,
    fired,
    luminous,
    moon,
    paving,
    place,
    pool,
    seal,
    sky,
    smoke,
    town,
    vortex,
)
from tools.art.relics.display import bench, finish
from tools.art.story.brushes import mask


def mists_of_releh() -> Image.Image:
    """A man walks under a street lamp, and does not come out on the other side."""
    canvas = sky("#241c40", "#8068a8", LILAC, 7)
    town(canvas, 96, 1.9, "#54487c", 4, "#786898")
    canvas.mist(290, 80, "#8874b8", 0.8, 5)
    paving(canvas, 120, "#6c6090", 1.2)
    canvas.mist(372, 36, "#a08cc8", 0.9, 2)
    canvas.glow(40, -30, 120, LILAC, 0.8)
    with canvas.at(128, -140, 1.15):
        lamp_post(canvas, "#ffd8a0", "#1c142c")
    with canvas.at(4, 222, 1.85):
        solid = mask(canvas, canvas.area(WALKER))
    canvas.paint(canvas.area("70,220! 30,260! -120,260! -20,222", soft=6), "#140e20", 0.7)
    for drift in range(16, 200, 20):
        wisp = canvas.warped(solid, drift, canvas.noise(50, 5, 3) * drift * 0.1 + drift * 0.2)
        strands = ramp(canvas.noise(12, drift, 4, 7), 0, 1.2) * ramp(canvas.y, 130, 220)
        canvas.paint(canvas.everywhere(blur(wisp, 2.4) * strands), "#1c142c", 0.8 - drift / 270)
    gone = (
        250
        - canvas.x
        + (canvas.y - 280) * 0.22
        + canvas.warped(canvas.noise(30, 4, 5, 2), 0, canvas.noise(40, 2, 2) * 14) * 17
    )
    before = canvas.light.copy()
    silhouette(canvas, canvas.everywhere(solid), (128, -140), "#ffd8a0", "#100c1c")
    canvas.light += (before - canvas.light) * ramp(gone, -16, 66)[..., None]
    canvas.shine(canvas.everywhere(solid * bell(gone, 26, 16)), ELDRITCH, 0.14)
    smoke(canvas, "-240,200 -60,206 100,186 250,196", 30, "#d0c0f0", 0.45, 3)
    canvas.motes(-70, 10, 50, 70, ELDRITCH, 36, 1.2)
    pool(canvas, 20, -10, 290)
    return finish(canvas)


def _sunlit_street() -> Canvas:
    street = sky("#58b8a8", "#ffe0a0", "#ffffff", 3)
    street.glow(30, 10, 70, "#ffe8b0", 1.5)
    town(street, 66, 0.75, "#b89078", 11, "#ffe0b0")
    paving(street, 66, "#f0c080", 0.8)
    for side, wall in ((-1, "#c07848"), (1, "#6c4448")):
        for reach in (28, 42, 62):
            with street.at(30, 58, reach / 40, side=side):
                house = points("34,22 34,-74 44,-122 56,-116 56,34")
                street.paint(street.area(house), wall)
                street.paint(street.lines([house], 1.6), "#30181c")
                panes = [
                    points(f"{x},{y} {x + 5},{y * 1.13} {x + 5},{y * 1.13 + 15} {x},{y + 14}")
                    for x in (37, 45)
                    for y in (-66, -38, -10)
                ]
                street.paint(street.area(*panes), "#30202c")
    return street


def far_step() -> Image.Image:
    canvas, clay = sky("#0c0a1c", "#38285c", VIOLET, 9), bench()
    town(canvas, 110, 1.5, "#141024", 2)
    paving(canvas, 110, "#403858")
    canvas.mist(362, 26, "#60488c", 0.6, 3)
    spill = mask(canvas, canvas.area(points("-50,160 110,160 230,260 -110,260"), soft=4))
    canvas.light *= 1 + spill[..., None] * np.array([12, 9, 0.8], np.float32)
    canvas.shine(canvas.lines([points("-66,140 -66,-186 126,-186 126,140")], 24, 16), VIOLET, 1.1)
    canvas.paint(
        canvas.everywhere(mask(canvas, canvas.area(box(-52, -168, 112, 162)))), _sunlit_street().light
    )
    paint = Stuff("#7c3428", gloss=0.02, rough=0.1)
    for x in (-60, 120):
        clay.slab(box(x - 11, -176, x + 11, 160), OAK, 0, 5)
        clay.engrave(clay.lines([f"{x + n},-160 {x + n},130" for n in (-4, 4)], 2), 2)
        clay.slab(box(x - 14, 136, x + 14, 166), OAK, 6, 4)
    clay.slab(box(-76, -186, 136, -164), OAK, 6, 4)
    clay.slab(points("-88,-186 30,-226 148,-186"), OAK, 8, 4)
    clay.engrave(clay.area(points("-48,-192 30,-217 108,-192")), 4)
    clay.slab(points("-54,-166 -156,-196 -156,206 -54,162"), paint, 40, 3, lean=(-0.3, 0))
    for left, right in ((-144, -112), (-98, -68)):
        for top, bottom in ((-146, -10), (22, 140)):
            panel = points(
                [
                    (x, y * (1 - (x + 54) / 480))
                    for x, y in ((left, top), (right, top), (right, bottom), (left, bottom), (left, top))
                ]
            )
            clay.engrave(clay.lines([panel], 4), 4)
    clay.ball(-142, 8, 66, 9, BRASS)
    grain(clay, paint, 0.1)
    grain(clay, OAK, 0.1)
    place(canvas, fired(clay, VIOLET, towards=(0.5, -0.2, 0.6), rim_side=-1))
    luminous(canvas, [box(-49, -163, 109, 161)], 1.6, ELDRITCH, 0.7)
    canvas.motes(30, 60, 100, 90, ELDRITCH, 26, 1.2)
    return finish(canvas)


def dream_sending() -> Image.Image:
    """Moths carry a dream over the roofs."""
    canvas, clay = sky("#100c28", "#483478", VIOLET, 6), bench()
    vortex(canvas, 0, -60, 150, VIOLET, 0.9)
    canvas.light *= 0.55
    canvas.glow(0, -40, 80, ELDRITCH, 0.4)
    moon(canvas, 0, -190, 34)
    town(canvas, 236, 1.1, "#241c44", 3)
    town(canvas, 290, 1.7, "#0e0a1c", 8)
    wing = Stuff("#b4e0c4", gloss=0.05, rough=0.5, glow=0.22)
    trail = "-130,196 -40,190 90,170 120,130 60,100"
    smoke(canvas, trail, 18, "#b8f0dc", 0.45, 4)
    for index, (x, y) in enumerate(spaced(drawn(trail), 6)[:-1]):
        with clay.at(x, y, 0.07 + index * 0.03, 70 - index * 24):
            moth(clay, wing)
    with clay.at(0, -40, 0.94, -9):
        moth(clay, wing)
    place(canvas, fired(clay, VIOLET, "#e8f0e0", 2.3))
    canvas.motes(10, 130, 90, 40, ELDRITCH, 44, 1.2)
    return finish(canvas)


def calming_word() -> Image.Image:
    canvas, clay = sky("#1c1434", "#40386c", LILAC, 14), bench()
    vortex(canvas, 0, -50, 260, VIOLET, 0.55)
    luminous(
        canvas,
        [
            bolt("-130,-260 -180,-130 -156,-40 -200,90", 3, 9),
            bolt("180,-260 150,-170 196,-60", 5, 9),
            bolt("-176,-140 -220,-100 -250,-30", 1),
        ],
        2.2,
        LILAC,
    )
    for n, level in enumerate((120, 160, 205)):
        swell = (
            canvas.y
            - 256
            - level
            + 34 * (1 - np.abs(np.sin(canvas.x / 46 + n * 2)))
            - (canvas.x - 256) * 0.04
            + canvas.noise(14, n, 4) * 3
        )
        canvas.paint(canvas.everywhere(ramp(swell, -1, 1)), ("#243850", "#182c3c", "#10202c")[n])
        canvas.shine(
            canvas.everywhere(
                ramp(swell, -3, 1) * ramp(swell, 34, 0) * ramp(canvas.noise(5, n, 3, 2.5) - swell / 14, -1, 1)
            ),
            "#a8d8d8",
            0.5,
        )
    storm = ramp(canvas.distance(256, 206), 112, 126)
    drops = np.random.default_rng(1).uniform(-280, 280, (420, 2))
    rain = mask(canvas, canvas.lines([np.array([drop, drop + np.array([-30, 24])]) for drop in drops], 0.9))
    canvas.shine(canvas.everywhere(rain * storm), MOONLIGHT, 0.3)
    canvas.paint(canvas.everywhere(1 - storm), "#1c1018", 0.92)
    canvas.glow(0, -60, 70, "#ff9840", 0.45)
    with canvas.at(0, -50):
        luminous(canvas, seal(126)[:1], 1.6, ELDRITCH, 0.7)
    clay.slab("-150,270! -110,212! -40,196 70,198! 120,222! 160,270!", STONE, -30, 24)
    clay.wire(oval(84, 170, 22, 20)[::3], BRASS, 0, 5)
    clay.lathe("40,128! 44,134! 24,146 16,164 26,180! 88,186! 78,204 40,212", BRASS, 0, 0.6)
    hoop(clay, 130, 42, BRASS, 0)
    with clay.at(0, 120, 1.5):
        candle(clay, 92, 0)
    clay.coat(clay.area(oval(0, -14, 32, 26), soft=12), Stuff("#ffc070", glow=0.8), 0.8)
    place(canvas, fired(clay, VIOLET))
    with canvas.at(1, -32, 1.7):
        still_flame(canvas)
    return finish(canvas)
