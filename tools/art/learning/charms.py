"""The spells that hide, carry and calm, by violet and green light."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import BRASS, OAK, empty, grain, hoop
from tools.art.common.curves import points
from tools.art.common.fields import blur, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import box, oval
from tools.art.learning.figures import (
    LINEN,
    TWEED,
    man_from_behind,
)
from tools.art.learning.props import STONE, candle, envelope, still_flame
from tools.art.learning.scenery import (
    LILAC,
    MOONLIGHT,
    VIOLET,
    bolt,
    fired,
    luminous,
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
from tools.art.story.people import folds, head


def mists_of_releh() -> Image.Image:
    canvas, clay = sky("#241c40", "#8068a8", LILAC, 7), bench()
    canvas.glow(-20, -90, 130, LILAC, 0.8)
    town(canvas, 90, 1.7, "#4c4070", 4, "#786898")
    paving(canvas, 90, "#5c5078")
    canvas.mist(340, 60, "#a08cc8", 0.85, 2)
    with clay.at(-24, 226, 2.25):
        man_from_behind(clay, TWEED)
    sprite = fired(clay, ELDRITCH, strength=1.5)
    gone = ramp((canvas.x - 236) * 1.1 + (canvas.y - 250) * 0.5 + canvas.noise(16, 4, 5, 3.5) * 24, -20, 70)
    for drift in range(20, 190, 24):
        wisp = canvas.warped(sprite[..., 3], -drift, canvas.noise(50, 5, 3) * drift * 0.09 + drift * 0.25)
        canvas.paint(
            canvas.everywhere(
                blur(wisp, 3) * ramp(canvas.noise(11, drift, 4, 6), 0, 1.3) * ramp(canvas.y, 90, 190)
            ),
            "#2c2440",
            0.55 - drift / 400,
        )
    place(canvas, sprite, 1 - gone)
    for n, path in enumerate(
        ("-220,170 -60,150 80,96 230,90", "-10,40 70,10 130,-40 240,-60", "-160,230 40,196 240,170")
    ):
        smoke(canvas, path, 30, "#b8f0dc" if n == 1 else "#d0c0f0", 0.6, n * 3)
    canvas.motes(50, 0, 44, 70, ELDRITCH, 44, 1.3)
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
    canvas, clay, letter = empty("#0e0a1c"), bench(), bench()
    vortex(canvas, 36, -84, 120, VIOLET, 1.7, 1.35)
    canvas.motes(40, -110, 120, 60, LILAC, 50, 1.1)
    for x in (-206, -180):
        clay.wire(f"{x},-10 {x},260", BRASS, -50, 6)
        clay.ball(x, -18, -50, 13, BRASS)
    clay.slab(box(-260, 196, 260, 270), LINEN, -20, 24)
    clay.puff("-206,50! -120,80 10,110! 4,160 20,216! -90,224 -214,216! -196,140", LINEN, -10, 0.5)
    folds(clay, ["-200,60 -176,90 -160,130", "-206,210 -170,194 -120,196", "10,210 -30,194 -70,200"], 8)
    with clay.at(-76, 122, 7.4, -58):
        head(clay, Stuff("#70442c", gloss=0.3))
    place(canvas, fired(clay, VIOLET, strength=2.3, towards=(0.1, -0.6, 0.7)))
    bedding = bench()
    bedding.slab(
        "10,110 60,74 130,82 200,104 280,94! 280,280! -30,280! -14,190",
        Stuff("#64508c", rough=0.5),
        0,
        60,
        0.7,
    )
    bedding.engrave(
        bedding.lines(
            [
                f"{x},60 {x + lean * 0.3},170 {x + lean},280"
                for x in range(-120, 400, 46)
                for lean in (-150, 150)
            ],
            1.6,
        ),
        4,
    )
    bedding.slab("4,120 42,76 78,68! 50,130 30,200 24,280! -40,280! -24,196", LINEN, 40, 14)
    folds(bedding, ["54,76 16,140 0,250", "34,88 0,150 -20,240"], 6)
    place(canvas, fired(bedding, VIOLET, strength=1.7, towards=(-0.1, -0.8, 0.55)))
    pool(canvas, -20, 0, 270)
    smoke(canvas, "-96,54 -130,0 -96,-56 -20,-80 40,-96", 26, LILAC, 0.7, 4)
    with letter.at(36, -76, 1.5, -14):
        for _ in letter.mirrored():
            for n in range(7):
                with letter.at(42, -8, turn=-62 + n * 13):
                    reach = 70 - n * 6
                    letter.puff(
                        f"0,0 {reach * 0.6},-7 {reach},-4! {reach * 0.6},6",
                        Stuff("#c0e8dc", glow=0.2),
                        -8 - n * 2,
                        0.5,
                    )
        envelope(letter, 0)
    canvas.glow(36, -76, 70, ELDRITCH, 0.5)
    place(canvas, fired(letter, ELDRITCH, strength=2.6))
    canvas.motes(-80, -40, 30, 34, ELDRITCH, 22)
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
