"""The missions: great and ominous works."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import BRASS, DARK, OAK, STEEL, empty, glint, grain, hoop, rod, shadow
from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import around, box, oval, spiral, tendril
from tools.art.learning.figures import OPEN, ROBE, TWEED, cowl, face, hand, man_from_behind, sleeve
from tools.art.learning.props import CHARCOAL, STONE, candle, masonry, runes
from tools.art.learning.scenery import (
    EMBER,
    MOONLIGHT,
    VIOLET,
    bolt,
    fired,
    luminous,
    lying,
    paving,
    place,
    pool,
    seal,
    sky,
    smoke,
    town,
    vortex,
)
from tools.art.learning.shoggoth import OOZE, shoggoth
from tools.art.relics.display import BRONZE, IRON, bench, crack, finish
from tools.art.story.brushes import mask
from tools.art.story.people import folds


def counter_rite() -> Image.Image:
    canvas, clay = empty("#10141c"), bench()
    canvas.glow(0, -170, 170, "#586890", 0.5)
    paving(canvas, -110, "#606478", 2)
    canvas.mist(146, 36, "#202838", 1, 2)
    pool(canvas, 0, 50, 250, 0.1)
    for side in (-1, 1):
        circle = empty("#000000")
        with lying(circle, side * 13, 64 + side * 9, 0.62, side * 4):
            luminous(circle, seal(192, 5), 2.6, ELDRITCH if side < 0 else "#d8d0c0", 0.55)
        half = ramp(side * (canvas.x - 256 + (canvas.y - 320) * 0.42), 10, 30)
        canvas.light += circle.light * half[..., None]
    rift = bolt("76,-110 10,40 -86,270", 4, 10)
    canvas.paint(canvas.lines([rift + np.array([4, 2])], 30, taper=True), "#9898a4", 0.7)
    canvas.paint(canvas.lines([rift], 29, taper=True), "#020203")
    canvas.paint(
        canvas.lines([bolt("10,40 70,70 130,150", 2), bolt("-10,90 -70,70 -130,20", 3)], 6, taper=True),
        "#020203",
    )
    standing = ((-70, -44, 0.8, 90), (112, -26, 0.85, 70), (-164, 90, 1.1, 100), (168, 120, 1.15, 110))
    for x, y, zoom, tall in standing:
        shadow(canvas, x, y + 6, 34, 9)
        with clay.at(x, y, zoom):
            candle(clay, tall, 0)
    with clay.at(-10, 186, 1.15, 98):
        candle(clay, 96, 10)
    for x, y, turn in np.random.default_rng(4).normal((0, 70, 0), (30, 50, 90), (9, 3)):
        with clay.at(x, y, turn=turn):
            clay.slab(points("-9,-5 3,-8 10,2 -2,8"), STONE, 0, 4)
    place(canvas, fired(clay, ELDRITCH, "#e0e0f0", rim_side=-1))
    for n, (x, y, zoom, tall) in enumerate(standing):
        top = y - (tall + 10) * zoom
        smoke(
            canvas,
            f"{x + 2},{top + 6} {x - 4},{top - 40} {x * 0.86 + 10},{top - 84} {x * 0.7 - 10},{top - 130} {x * 0.6},{top - 190}",
            9,
            "#c0c8dc",
            0.6,
            n * 2,
        )
        canvas.glow(x + 2, top, 3, EMBER, 4)
    return finish(canvas)


def oracle() -> Image.Image:
    canvas, clay = empty("#0c0a0c"), bench()
    canvas.glow(0, -40, 180, "#387078", 0.7)
    canvas.rays(256, 216, 170, "#d8a858", 0.6, 120)
    with canvas.at(0, -36):
        luminous(canvas, seal(204), 1.4, "#d8a858", 0.25)
    clay.lathe("110,196! 124,206! 104,220 112,260", STONE, -30, 0.5)
    clay.lathe("52,60 50,130 70,166 100,186! 100,198!", BRONZE, -10, 0.7)
    hoop(clay, 184, 98, BRASS, -30, 6)
    with clay.at(0, -34, 1.32):
        clay.puff(oval(0, -44, 94, 92), BRONZE, -14, 0.4)
        face(clay, BRONZE, 10, Stuff(ELDRITCH, glow=0.8), 11)
        for _ in clay.mirrored():
            clay.puff(oval(86, 4, 11, 25), BRONZE, 12)
            clay.engrave(clay.lines(["28,68 30,96 26,116"], 2), 3)
        for wide, tall, z in ((92, 102, 20), (76, 82, 44), (62, 58, 58)):
            for x, y in oval(0, -24, wide, tall, (184, 356))[::8]:
                clay.ball(x, y - 4, z - abs(x) * 0.22, 12, BRONZE)
                clay.wire(spiral(x, y - 4, 11, 1.6, x * 4), BRONZE, z + 8 - abs(x) * 0.22, 3.6, 2.4)
        clay.coat(
            clay.lines(["-38,-4 -42,30 -38,64", "32,-4 36,20 34,44"], 7, 2, taper=True), Stuff("#4c8878"), 0.7
        )
    place(canvas, fired(clay, "#78d0c8", strength=2.3))
    for side in canvas.mirrored():
        canvas.glow(46, -52, 13, ELDRITCH, 0.9)
        smoke(
            canvas,
            f"0,56 30,{80 + side * 6} 90,{84 + side * 20} 160,{70 + side * 44} 250,{20 + side * 70}",
            16,
            ELDRITCH,
            0.3,
            4 + side,
        )
    for reach, strength in ((30, 0.22), (52, 0.16), (78, 0.11), (108, 0.07)):
        canvas.shine(
            canvas.lines([oval(0, 58, reach * 1.3, reach, (10, 170))], 3, 1, taper=True),
            ELDRITCH,
            strength * 3,
        )
    canvas.glow(0, 56, 4, ELDRITCH, 1.2, 3)
    return finish(canvas)


def cleansing_fire() -> Image.Image:
    canvas, clay = sky("#140c18", "#783024", EMBER, 6), bench()
    canvas.glow(0, -70, 130, EMBER, 0.7)
    canvas.rays(256, 210, 130, "#ffa848", 0.5)
    smoke(canvas, "0,-100 80,-190 300,-250", 90, "#1c1214", 0.8, 3)
    town(canvas, 150, 0.8, "#4c2424", 3, "#e08040")
    canvas.mist(410, 24, "#a85030", 0.6, 4)
    town(canvas, 206, 1.2, "#281418", 5, "#e08040")
    blaze = "-74,0 -94,-60 -84,-130! -58,-92 -44,-190! -20,-150 14,-250! 36,-160 72,-200! 66,-110 104,-136! 92,-56 70,0"
    canvas.paint(canvas.area(blaze, soft=8), "#c83808", 0.8)
    canvas.flame(blaze, "#ff6414", "#ffc050", 3, 6, 1.3)
    canvas.flame("-50,0 -48,-70 -20,-60 4,-140! 26,-70 50,-80 50,0", "#ffb040", "#fff0c0", 8, 4, 1.2)
    masonry(clay, (-54, 84, 54, 270), 21, STONE, 0)
    masonry(clay, (-72, 62, 72, 84), 22, STONE, 12)
    for path in ("-60,-20 40,30", "64,-24 -36,32", "-10,-34 10,34"):
        rod(clay, path, CHARCOAL, 0, 9)
    for x in range(-90, 91, 30):
        clay.wire(f"{x * 0.5},64 {x * 0.3},44 {x * 0.8},16 {x},-26 {x * 1.12},-44", IRON, 20, 4.4, 2.4)
    for path in ("-88,-18 0,-10 88,-18", "-68,18 0,26 68,18"):
        clay.wire(path, IRON, 24, 4)
    clay.engrave(clay.area("-12,170! -12,134 0,120 12,134 12,170!"), 6, Stuff("#ffa848", glow=0.8))
    place(canvas, fired(clay, EMBER, "#ffa060", 1.8, (-0.3, -0.85, 0.35)))
    town(canvas, 290, 1.4, "#120a0e", 14, "#c06030")
    canvas.motes(30, -130, 90, 70, "#ffa848", 90, 1.3)
    return finish(canvas)


def forging() -> Image.Image:
    canvas, clay = empty("#080a14"), bench()
    vortex(canvas, 0, -60, 220, "#4860b0", 0.6)
    paving(canvas, 150, "#483830")
    canvas.glow(0, 0, 110, EMBER, 0.6)
    clay.lathe("116,176! 120,220 136,270", OAK, -30, 0.4)
    grain(clay, OAK, 0.1)
    clay.slab(
        "-216,30! -110,26! -110,16! 176,16! 176,54! 110,70 68,104 76,144 126,168! 126,190! 50,190! 10,174 -30,190! -106,190! -106,168! -56,144 -50,106 -90,80 -160,62",
        IRON,
        10,
        16,
        0.8,
    )
    clay.slab(points("-110,20 -90,-8 186,-8 176,20"), STEEL, 22, 2, lean=(0, 0.9))
    with clay.at(0, 100):
        clay.engrave(clay.lines(runes(-14, 0, 50, 10, 24), 2.6), 3, Stuff("#ffa848", glow=0.7))
    with clay.at(0, -8, turn=11):
        blade = points("-96,-18 130,-15 196,0 130,15 -96,18")
        clay.slab(blade, STEEL, 50, 18, 0.4)
        clay.coat(
            clay.everywhere(ramp(clay.x, 170, 290) * (clay.z > 49 * clay.zoom)), Stuff("#ff7820", glow=2.2)
        )
        clay.coat(clay.lines([points("-20,0 180,0")], 6, 2), Stuff("#ffe8a8", glow=3))
        rod(clay, "-166,0 -100,0", Stuff("#583020", rough=1), 52, 9)
        clay.engrave(clay.lines([f"{x},-9 {x + 4},9" for x in range(-160, -104, 8)], 1.6), 2)
        clay.wire("-88,-44 -98,-24 -100,0 -98,24 -88,44", BRASS, 58, 7)
        clay.ball(-174, 0, 54, 14, BRASS)
    with clay.at(70, -132, turn=-16):
        rod(clay, "0,0 230,0", OAK, 10, 9, 13)
        clay.slab(
            points("-30,-44 -24,-52 24,-52 30,-44 30,44 24,52 -24,52 -30,44"),
            Stuff("#585c68", 0.5, 0.4, 0.8),
            30,
            9,
        )
        clay.engrave(clay.lines(["-30,-34 30,-34", "-30,34 30,34"], 3), 3)
    place(canvas, fired(clay, EMBER, "#d8dcff", 2.2))
    random = np.random.default_rng(5)
    for n, angle in enumerate(np.random.default_rng(2).uniform(-3.1, -0.1, 26)):
        t = np.linspace(random.uniform(0.2, 0.7), 1, 12) * random.uniform(80, 230)
        trail = np.column_stack([30 + np.cos(angle) * t, -12 + np.sin(angle) * t + t * t / 900])
        canvas.shine(canvas.lines([trail], 1.5, taper=True), "#ffc070", 1.2)
        if n % 2 and not (30 < trail[-1, 0] < 110):
            size = random.uniform(7, 17)
            star = points(around(0, 0, size, size, 8)) * np.tile((1, 0.24), 4)[:, None]
            canvas.shine(canvas.area(star + trail[-1]), "#e8f0ff", 3)
            canvas.glow(trail[-1, 0], trail[-1, 1], size, MOONLIGHT, 0.8)
    canvas.glow(30, -12, 22, "#ffe0a0", 2.6)
    return finish(canvas)


def binding_chain() -> Image.Image:
    canvas, clay = sky("#0c1018", "#283840", MOONLIGHT, 3), bench()
    beyond = empty("#04140e")
    vortex(beyond, 0, -10, 100, ELDRITCH, 2.2)
    canvas.paint(
        canvas.everywhere(mask(canvas, canvas.area(oval(0, -60, 134), box(-134, -60, 134, 200)))),
        beyond.light,
    )
    paving(canvas, 196, "#486058")
    for n, (x, y, heading) in enumerate(((-30, 60, 200), (40, -40, -60), (20, 90, 0))):
        clay.tentacle(tendril((x, y), heading, 170, n), OOZE, -70, 20)
    for x in range(-110, 111, 22):
        rod(clay, f"{x},{-60 - np.sqrt(134**2 - x * x)} {x},200", CHARCOAL, -20, 3.6)
    for y in (-96, 150):
        rod(clay, f"-130,{y} 130,{y}", CHARCOAL, -16, 5)
    for left in (-186, 126):
        masonry(clay, (left, -60, left + 60, 210), 38, STONE, 0)
    for turn in range(-80, 81, 20):
        with clay.at(0, -60, turn=turn):
            clay.slab(points("-21,-124 -31,-184 31,-184 21,-124"), STONE, 4, 6)
            clay.engrave(
                clay.lines(runes(0, -154, 1, -153, 34 + turn % 3), 2.6), 3, Stuff(ELDRITCH, glow=0.5)
            )
    for z, path in enumerate(
        (
            "-290,-70 0,-50 290,-84",
            "-290,100 0,166 290,90",
            "-290,-230 0,10 290,270",
            "290,-230 0,10 -290,270",
        )
    ):
        clay.chain(path, Stuff("#b0a8a0", 0.8, 0.7, 0.5), 20 + z * 9, 23)
    clay.wire("-26,40 -26,2 0,-18 26,2 26,40", STEEL, 70, 8)
    clay.slab("-46,28! 46,28! 48,74 0,114! -48,74", BRASS, 74, 12)
    clay.engrave(clay.area(oval(0, 58, 9), points("-3,60 3,60 7,86 -7,86")), 6, DARK)
    for x in (-33, 33):
        clay.ball(x, 42, 85, 4, STEEL)
    place(canvas, fired(clay, ELDRITCH, strength=2.1))
    canvas.mist(490, 26, "#487868", 0.5, 2)
    glint(canvas, -40, 32)
    return finish(canvas)


def great_banishing() -> Image.Image:
    canvas, clay = sky("#141028", "#484070", VIOLET, 11), bench()
    vortex(canvas, 20, -176, 62, "#c8a8ff", 5, 2.4)
    canvas.shine(canvas.area(points("-10,-180 50,-180 190,230 -190,230"), soft=18), "#a8e8d0", 0.4)
    canvas.glow(20, -176, 18, "#ffffff", 3, 2.4)
    town(canvas, 226, 0.75, "#282840", 12, "#88a8a8")
    shoggoth(clay)
    random = np.random.default_rng(6)
    for x, y, turn in random.uniform((-170, -120, 0), (170, 160, 180), (22, 3)):
        with clay.at(x, y, turn=turn):
            clay.slab(box(-8, -2.5, 8, 2.5), OAK, -30, 1)
    sprite = fired(clay, ELDRITCH, "#e0d0ff", 2.6, (-0.4, -0.7, 0.5))
    # The pull wrings the body more the nearer it comes to the hole.
    twist = np.sin(canvas.y / 34) * 24 * ramp(canvas.y, 400, 150) * ramp(canvas.y, 60, 140)
    place(canvas, canvas.warped(sprite, twist, 0), ramp(canvas.y, 76, 112))
    town(canvas, 276, 1.15, "#0e0e1a", 7)
    return finish(canvas)


def last_door() -> Image.Image:
    canvas, clay, near = empty("#060c0c"), bench(), bench()
    paving(canvas, 130, "#30504c", 1.6)
    for side in clay.mirrored():
        masonry(clay, (178, -270, 270, 130), 50, Stuff("#546860", rough=1.6), 20)
        edge = 14 if side > 0 else 22
        clay.slab(
            points(f"{edge},-270 180,-270 180,130 {edge},{130 if side > 0 else 150}"),
            Stuff("#587068", 0.4, 0.4, 1),
            0,
            7,
        )
        with clay.at(0, -90):
            clay.engrave(clay.lines(seal(156), 3), 3, Stuff("#38a880", glow=0.25))
        for y in (-236, 84):
            clay.slab(box(edge + 4, y, 182, y + 22), IRON, 9, 3)
            for x in range(44, 176, 24):
                clay.ball(x, y + 11, 12, 5, IRON)
        clay.wire(oval(62, -72, 22), BRONZE, 16, 5)
        clay.ball(62, -96, 16, 11, BRONZE)
    crack(clay, "170,-200 130,-150 140,-90")
    place(canvas, fired(clay, ELDRITCH, "#a0d8c8", 1.5))
    home = points("-21,-260 13,-260 13,130 -21,146")
    canvas.paint(canvas.area(home), "#ffd898")
    canvas.shine(canvas.area(home, soft=22), "#ffb050", 2.2)
    spill = mask(canvas, canvas.area(points("-21,144 13,130 130,260 -130,260"), soft=4))
    canvas.light *= 1 + spill[..., None] * np.array([26, 5, 1], np.float32)
    canvas.rays(252, 270, 90, "#ffc070", 0.6)
    canvas.paint(
        canvas.area(points("-36,186 -18,186 -4,220 10,186 28,186 44,260 -54,260"), soft=3), "#060606", 0.9
    )
    with near.at(-4, 188, 1.14):
        man_from_behind(near, Stuff("#403830"), pushing=True)
    for side in near.mirrored():
        near.tentacle(tendril((250, 280), -128, 250, 3 + side, -6), OOZE, 0, 28, Stuff("#608878", 0.6))
        near.tentacle(tendril((290, 40), -150, 190, 7 + side), OOZE, 0, 20)
    place(canvas, fired(near, ELDRITCH, "#a0d8c8", 1.1))
    return finish(canvas)


def winning_team() -> Image.Image:
    canvas, giver, clay = empty("#0c0808"), bench(), bench()
    canvas.glow(20, -100, 150, "#38a078", 0.7)
    with canvas.at(20, -110):
        luminous(canvas, seal(150), 1.3, ELDRITCH, 0.2)
    for x, y, zoom in ((-140, -130, 0.55), (180, -134, 0.55), (20, -136, 0.95)):
        with giver.at(x, y, zoom):
            giver.slab("-70,60 70,60 120,200 140,640! -140,640! -120,200", ROBE, -20, 50, 0.6)
            folds(giver, ["-60,90 -84,240 -90,600", "60,90 84,240 90,600", "0,110 4,300 0,600"], 14)
            cowl(giver, 10)
            for eye in (-12, 12):
                giver.coat(giver.area(oval(eye, 0, 4.4, 2)), Stuff(ELDRITCH, glow=3))
    for side in (-1, 1):
        giver.tube(
            f"{20 + side * 76},-50,40,30 {20 + side * 150},0,50,32 {20 + side * 152},36,60,30", ROBE, 6
        )
    place(canvas, fired(giver, ELDRITCH, strength=0.25))
    vestment = Stuff("#b83434", gloss=0.12)
    clay.slab(
        "-104,30 20,20 150,30 156,120 166,214! 120,226 76,212 30,230 -20,214 -84,222! -100,120",
        vestment,
        10,
        24,
    )
    folds(clay, [f"{x},50 {x * 1.04},130 {x * 1.1},220" for x in range(-76, 140, 34)], 13)
    clay.coat(clay.lines(["166,202 120,214 76,200 30,218 -20,202 -84,210"], 9), BRASS)
    clay.wire("-96,34 -40,96 40,128 110,96 146,34", BRASS, 40, 4.4)
    clay.wire("110,96 120,130 116,160", BRASS, 42, 3.4, 8)
    for side in (-1, 1):
        with clay.at(22 + side * 146, 46, 0.42, -side * 130, side):
            hand(clay, OPEN, Stuff("#98a090"), 110, back=True)
    with clay.at(30, 26, 0.72, 12):
        face(clay, Stuff("#e8dcc0", 0.6, rough=0.15), 90)
        clay.coat(clay.lines([spiral(0, -72, 20, 2.2), "-35,-2 -38,40", "35,-2 38,40"], 3.6), ROBE)
        for x in (-24, -8, 8, 24):
            clay.tentacle(tendril((x, 84), 90 - x, 84, x + 30, x / 4), BRASS, 128, 9)
    with clay.at(-116, 166, 0.78, 42):
        hand(clay, OPEN, z=130, back=True)
        sleeve(clay, cloth=TWEED, z=130)
    place(canvas, fired(clay, "#58b890", strength=2.2))
    return finish(canvas)
