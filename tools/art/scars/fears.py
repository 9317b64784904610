"""The madnesses that are fears: each shows what is dreaded."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import empty, grain
from tools.art.common.curves import points, ribbon
from tools.art.common.fields import bell, blur, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import box, drawn, oval, tendril
from tools.art.items.details import screw
from tools.art.learning.backlight import STRANGER, silhouette, staring_eye
from tools.art.learning.scenery import bare_tree, fired, paving, pool, sky, town
from tools.art.relics.display import bench, scroll
from tools.art.scars.anatomy import skull
from tools.art.scars.grounds import (
    BLACK,
    COAT,
    MOON,
    PALE,
    PEWTER,
    VIOLET,
    develop,
    moonlight,
    night,
)
from tools.art.story.brushes import tint


def agoraphobia() -> Image.Image:
    """One small man, and all the square still to cross."""
    canvas = sky("#14102c", "#7874c8", MOON, 6)
    canvas.glow(0, -110, 110, "#a8acff", 1.2)
    town(canvas, -58, 0.42, "#282450", 4, "#6864a8")
    canvas.paint(canvas.area(points("-13,-58 -13,-140 -17,-142 0,-200 17,-142 13,-140 13,-58")), "#201c44")
    canvas.shine(canvas.area(oval(0, -126, 6)), MOON, 1.5)
    # The paving, seen in perspective, rings the figure.
    depth = 9000 / np.maximum(canvas.y - 150, 20)
    across, along = (canvas.x - 256) * depth / 260, depth - 42
    ring, spoke = np.hypot(across, along * 0.9) / 5, np.arctan2(along * 0.9, across) * 16 / np.pi
    flags = 1 - 0.6 * ((np.floor(ring) + np.floor(spoke)) % 2) * ramp(depth, 190, 50)
    lit = (0.06 + bell(canvas.distance(256, 330, 1.3), 0, 150)) * (1 + 0.1 * canvas.noise(10, 2, 4, 3))
    canvas.paint(canvas.everywhere(ramp(canvas.y, 197, 199)), tint(blur(flags, 0.7) * lit, "#9c9cff", 1.1))
    canvas.mist(204, 14, "#8884d0", 0.6, 2)
    pool(canvas, 0, 10, 210, 0.1)
    with canvas.at(0, 108, 0.74, 180, 1.1):
        canvas.paint(canvas.area(STRANGER, soft=2), BLACK, 0.8)
    with canvas.at(0, 108, 0.58):
        body = canvas.area(STRANGER)
    silhouette(canvas, body, (0, -110), MOON, edge=1.2)
    return develop(canvas)


def claustrophobia() -> Image.Image:
    """An alley whose walls lean in until the sky is a crack."""
    canvas = night(2, 0, 40, 2.4)
    across, down = canvas.x - 256, canvas.y - 350
    gap = np.interp(canvas.y, (0, 200, 410), (3, 22, 46)) + canvas.noise(30, 2, 3) * 1.2
    near = 1 + np.abs(across) / 75
    course, along = down / near / 10 + canvas.noise(20, 1, 3) * 0.05, np.log(np.abs(across) + 80 - gap) * 6.5
    along = along + np.floor(course) * 0.5
    faces = ramp(np.abs(np.sin(course * np.pi)), 0.05, 0.4) * ramp(np.abs(np.sin(along * np.pi)), 0.03, 0.14)
    each = 0.75 + 0.3 * np.sin(np.floor(course) * 12.9 + np.floor(along) * 78.2) + 0.14 * canvas.noise(7, 3)
    lit = np.exp(-np.abs(across) / 75) * bell(canvas.y, 310, 210) * np.where(across > 0, 1.2, 0.6) + 0.015
    stone = (0.1 + faces * each * (1 + 1.2 * bell(along % 1, 0.1, 0.1))) * lit
    canvas.paint(canvas.everywhere(ramp(np.abs(across) - gap, -1, 1)), tint(stone, "#8c88f0", 1.3))
    ground = empty()
    paving(ground, 140, "#a8a4f0", 0.8)
    floor = ramp(canvas.y - 404 - np.maximum(np.abs(across) - 46, 0) * 1.5, -1, 1)
    canvas.paint(canvas.everywhere(floor), ground.light * bell(across, 0, 70)[..., None])
    canvas.rays(256, 250, 90, MOON, 0.3, 60)
    canvas.paint(canvas.area("-22,186! 0,200 22,186! 50,260! -50,260!", soft=3), BLACK, 0.9)
    with canvas.at(0, 188, 1.12):
        body = canvas.area(STRANGER)
    silhouette(canvas, body, (0, -90), MOON)
    return develop(canvas)


def xenophobia() -> Image.Image:
    """A door on its chain, and something that would come in."""
    canvas, clay = night(3), bench()
    canvas.glow(46, -30, 120, ELDRITCH, 1.3, 0.5)
    canvas.paint(canvas.area("0,-190! 60,-170 96,-110 80,-20 104,80 92,260! 0,260!", soft=3), "#04100e")
    staring_eye(canvas, 52, -92, 27, ("#1c4438", "#a8e8a0", "#60ffb0"), 0.5)
    wood = Stuff("#585490", gloss=0.2, rough=0.5)
    clay.slab(box(-270, -270, 6, 270), wood, 20, 6)
    for top, bottom in ((-280, -30), (90, 290)):
        clay.raise_by(clay.area(box(-226, top, -78, bottom), soft=1.5), -9)
        clay.raise_by(clay.area(box(-204, top + 22, -100, bottom - 22), soft=3), 7)
        clay.wire(box(-226, top, -78, bottom), wood, 24, 5)
    clay.slab(box(112, -270, 270, 270), wood, 10, 4)
    for x, radius in ((120, 9), (176, 6), (194, 12)):
        clay.wire(f"{x},-270 {x},270", wood, 12, radius)
    grain(clay, wood, 0.06)
    for x in (-50, 146):
        clay.slab(box(x - 26, -16, x + 26, 14), PEWTER, 28, 3)
        clay.ball(x, 0, 32, 8, PEWTER)
    clay.chain("-50,0 50,9 156,0", PEWTER, 44, 12)
    hide = Stuff("#5c9480", gloss=0.9, rough=1)
    for y, long, droop in ((58, 104, -16), (92, 128, 4), (126, 118, 26), (158, 84, 42)):
        tip = 10 - long, y + droop
        clay.tube(
            f"70,{y * 0.5 + 66},0,13 12,{y - 8},40,14 {-long * 0.2},{y - 10 + droop * 0.2},46,9 "
            f"{-long * 0.45},{y - 10 + droop * 0.45},46,11.5 {-long * 0.65},{y - 6 + droop * 0.7},42,7.5 {tip[0]},{tip[1]},36,7",
            hide,
        )
        clay.wire(
            f"{tip[0]},{tip[1]} {tip[0] - 16},{tip[1] + 5} {tip[0] - 28},{tip[1] + 18}", PALE, 38, 6, 0.5
        )
    moonlight(canvas, clay, 1.1, "#70f0c0")
    pool(canvas, 10, 0, 230, 0.08)
    canvas.shine(canvas.lines(["108,-260 108,0 108,260"], 10, 8, taper=True), ELDRITCH, 0.4)
    return develop(canvas)


def paranoia() -> Image.Image:
    """There is an eye at the keyhole."""
    canvas, clay = night(4), bench()
    canvas.light *= 0.1
    staring_eye(canvas, 6, -50, 47, ("#9890d0", "#e8e4ff", "#9c88ff"))
    clay.slab(box(-270, -270, 270, 270), COAT, 0, 2)
    grain(clay, COAT, 0.05)
    for _ in clay.mirrored():
        edge = (
            "0,-238! 34,-206 84,-196! 100,-156 140,-110 146,-30 118,40! 132,110 120,176! 70,196 30,212 0,242!"
        )
        clay.slab(edge + " -20,0!", PEWTER, 6, 5)
    for _ in clay.mirrored():
        clay.wire(edge, PEWTER, 12, 6)
        for x, y, radius, start in (
            (50, -172, 19, 20),
            (92, 70, 20, 250),
            (98, 140, 15, 90),
            (34, 186, 13, 0),
        ):
            scroll(clay, x, y, 12, radius, PEWTER, start)
    clay.weather(Stuff("#28244c", rough=1), 34, 0.85)
    hole = np.vstack([oval(0, -50, 98, arc=(112, 428)), points("60,156 -60,156")])
    clay.cut_out(clay.area(hole))
    clay.wire(np.vstack([hole, hole[:1]]), PEWTER, 14, 7)
    screw(clay, 0, -196, 12, 11, PEWTER)
    screw(clay, 0, 204, 12, 10, PEWTER)
    moonlight(canvas, clay, 1.3, cast=0.6)
    pool(canvas, -10, -40, 240, 0.15)
    return develop(canvas)


def necrophobia() -> Image.Image:
    """The moon over the burying ground has a face."""
    canvas, clay, random = night(5, 0, -60, 0.8), bench(), np.random.default_rng(5)
    with clay.at(0, -56, 1.3, 8):
        skull(clay, PALE)
    death = fired(clay, MOON, MOON, 2, (0.1, -0.5, 0.8))
    relief = canvas.blur(np.minimum(death[..., 2] + (1 - death[..., 3]) * 0.55, 1), 2.2)
    relief = canvas.warped(relief, canvas.noise(18, 1, 4) * 2.4, canvas.noise(18, 2, 4) * 2.4)
    seas = (0.1 + relief) * (1.1 - 0.45 * ramp(canvas.noise(40, 12, 6), -0.3, 1.4))
    canvas.glow(0, -54, 180, MOON, 0.35)
    canvas.paint(canvas.everywhere(ramp(canvas.distance(256, 202), 173, 171)), tint(seas, "#c0c4ff", 1.3))
    canvas.mist(400, 44, "#8884d0", 0.95, 3)
    bare_tree(canvas, -226, 236, 124, -80, BLACK)
    cross = points("-7,20 -7,-70 -28,-70 -28,-84 -7,-84 -7,-108 7,-108 7,-84 28,-84 28,-70 7,-70 7,20")
    stone = "-24,20! -24,-52! -16,-54! 0,-70 16,-54! 24,-52! 24,20!"
    obelisk = points("-22,20 -22,-26 -14,-30 -9,-120 0,-134 9,-120 14,-30 22,-26 22,20")
    for x, zoom, grave in (
        (-150, 0.9, stone),
        (-88, 1.15, cross),
        (-24, 0.6, stone),
        (58, 0.75, stone),
        (128, 1.2, obelisk),
        (196, 0.9, cross),
    ):
        with canvas.at(x, 186 + x * x / 2400, zoom, random.normal(0, 8)):
            body = canvas.area(grave)
        silhouette(canvas, body, (0, -54), MOON)
    canvas.paint(canvas.area("-270,222! -100,190 20,182 140,196 270,224! 270,270! -270,270!"), BLACK)
    grass = [
        tendril((x, 192 + x * x / 1900), random.normal(-90, 20), 20, n, 1)
        for n, x in enumerate(range(-256, 256, 4))
    ]
    canvas.paint(canvas.lines(grass, 1.6, taper=True), BLACK)
    canvas.mist(486, 18, VIOLET, 0.3, 6)
    return develop(canvas)


def night_terrors() -> Image.Image:
    """The sleeper sits up, and the moon has put more on the wall than the window."""
    canvas = night(6, 0, -40, 0.3)
    canvas.shine(canvas.area(points("-170,-206 176,-236 196,150 -150,130"), soft=4), "#9c9cff", 1)
    canvas.light *= (0.85 + 0.15 * ramp(np.sin(canvas.x / 6), -0.2, 0.2))[..., None]
    canvas.paint(canvas.lines(["-4,-230 20,150", "-166,-50 190,-56"], 8, 2), "#282450", 0.8)
    limbs = (
        ("70,-160 44,-190 46,-222 70,-242", 9),
        ("96,-160 122,-190 118,-222 98,-240", 9),
        ("110,-90 40,-70! -20,-140! -70,-116", 13),
        ("140,-70 116,10! 50,-10", 13),
        *(
            (
                f"-66,-118 {-104 + n * 8},{-128 + n * 15} {-136 + n * 20},{-96 + n * 17} {-138 + n * 24},{-64 + n * 14}",
                5,
            )
            for n in range(4)
        ),
        *(
            (
                f"56,-8 {18 + n * 6},{-30 + n * 16} {-14 + n * 13},{-10 + n * 18} {-22 + n * 18},{18 + n * 14}",
                5,
            )
            for n in range(4)
        ),
    )
    shade = [
        ribbon(drawn(path), np.linspace(girth, girth * 0.45 - 2, len(drawn(path)))) for path, girth in limbs
    ]
    wing = "130,-110! 150,-190 196,-250! 270,-240! 270,-20! 236,-76 226,-40! 200,-100 184,-60! 168,-100"
    trunk = "54,-86! 52,-130 60,-166 88,-176 108,-156 114,-128! 156,-110 176,-50 168,30 196,180! 110,180! 128,40 106,-30 92,-90! 78,-98"
    canvas.paint(canvas.area(*shade, wing, trunk, soft=1.3), BLACK, 0.97)
    canvas.shine(canvas.area("58,-142! 70,-132! 61,-131", "94,-143! 78,-132! 90,-130", soft=0.6), MOON, 3)
    sleeper = (
        "-150,170! -146,110 -134,78 -112,66! -122,50 -124,28 -110,12 -92,14 -83,26 -76,34! -81,38! -80,50 -90,58! -86,72 -70,92 -62,74! -54,80 -56,112! "
        "-20,104 14,92 44,110 90,146 150,156 190,170 190,270! -150,270!"
    )
    silhouette(canvas, canvas.area(sleeper), (0, -120), MOON, "#100c24", 2.4)
    creases = [f"{x * 0.2},{112 + abs(x) * 0.05} {x * 0.7},180 {x},256" for x in range(-130, 190, 50)]
    canvas.shine(canvas.lines(creases, 9, 3, taper=True), VIOLET, 0.06)
    for x, top in ((-176, 30), (178, 130)):
        post = canvas.area(box(x - 6, top, x + 6, 270), oval(x, top, 13), oval(x, top + 36, 10, 6))
        silhouette(canvas, post, (0, -120), MOON)
    return develop(canvas)


CARDS = (agoraphobia, claustrophobia, xenophobia, paranoia, necrophobia, night_terrors)
