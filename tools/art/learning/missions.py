"""The missions: great and ominous works."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import BRASS, DARK, OAK, STEEL, empty, glint, grain, rod, shadow
from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import around, box, oval, tendril
from tools.art.items.details import spokes
from tools.art.learning.backlight import HOODED, STRANGER, silhouette, staring_eye
from tools.art.learning.figures import man_from_behind
from tools.art.learning.props import CHARCOAL, STONE, candle, masonry, runes, still_flame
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
    """A head of riveted plates, lit by the fire that it speaks from."""
    canvas, clay = empty("#080a0c"), bench()
    canvas.glow(0, -40, 170, "#286068", 0.7)
    with canvas.at(0, -36):
        luminous(canvas, seal(226), 1.3, "#d8a858", 0.12)
    with clay.at(0, -36):
        for index, ray in enumerate(spokes(110, 200, 36)):
            clay.wire(ray * (1 - index % 2 * 0.14), BRONZE, -70, 10, 1)
        clay.wire(oval(0, 0, 146), BRASS, -60, 6)
    clay.lathe("46,60 44,140 70,176 120,196! 120,212! 100,216 130,262", BRONZE, -50, 0.6)
    clay.engrave(clay.lines([f"{x},110 {x},150 {x * 2.2},196" for x in range(-40, 41, 16)], 3), 3)
    # Each plate is given by its corners' x, y and depth.
    plates = (
        "0,-166,30 56,-152,16 62,-84,48 0,-72,66",
        "56,-152,16 94,-100,-10 96,-56,6 62,-84,48",
        "0,-72,66 62,-84,48 96,-56,6 70,-56,40 14,-46,62",
        "14,-46,44 70,-56,30 96,-56,6 86,-10,26 64,-14,48 18,-18,46",
        "0,-72,68 14,-46,60 12,-20,60 0,26,96",
        "12,-20,60 24,26,58 0,38,70 0,26,96",
        "14,-18,50 64,-14,52 70,10,52 24,26,56",
        "64,-14,52 86,-10,26 96,-56,6 96,10,0 70,10,52",
        "24,26,56 70,10,52 52,78,34 34,62,50",
        "70,10,52 96,10,0 76,84,-4 52,78,34",
        "0,38,64 24,26,56 34,62,50 0,56,68",
        "0,80,62 34,70,48 30,112,42 0,106,56",
        "34,62,50 52,78,34 76,84,-4 36,134,20 30,112,42",
        "0,106,56 30,112,42 36,134,20 0,142,36",
    )
    for side in clay.mirrored():
        clay.slab("-4,-190! 56,-176 92,-120 94,-10 74,60 34,110 -4,116!", Stuff("#0c3020", glow=0.5), -30, 2)
        clay.slab(oval(102, -46, 14, 38), BRASS, -10, 8)
        for plate in plates:
            corners = points(plate) - (0, 24, 0)
            across, down, _ = np.linalg.lstsq(
                np.column_stack([corners[:, :2], np.ones(len(corners))]), corners[:, 2]
            )[0]
            clay.slab(corners[:, :2], BRASS, corners[:, 2].mean(), 2.5, lean=(across * side, down))
            clay.engrave(clay.lines([np.vstack([corners, corners[:1]])[:, :2]], 1.4), 1)
        rivets = [
            *np.linspace((10, -176), (50, -166), 4),
            *np.linspace((10, -108), (54, -116), 4),
            *np.linspace((78, -4), (62, 48), 4),
        ]
        clay.engrave(clay.area(*(oval(x, y, 3) for x, y in rivets)), -3, BRONZE)
        clay.engrave(clay.area("22,-52! 44,-64 72,-62! 48,-48"), 4, Stuff(ELDRITCH, glow=1.6))
        clay.coat(
            clay.lines(["44,-44 46,-10 42,30", "58,-46 60,-20"], 7, 2, taper=True), Stuff("#3c7868"), 0.7
        )
    clay.engrave(clay.area(points("-32,39 0,33 32,39 30,47 0,55 -30,47")), 2, Stuff(ELDRITCH, glow=1))
    clay.coat(clay.lines([f"{x},32 {x},56" for x in range(-24, 25, 8)], 3.4), DARK)
    clay.weather(Stuff("#40483c", rough=0.8), 30, 0.45)
    place(canvas, fired(clay, "#78d0c8", strength=2.2, towards=(-0.75, -0.4, 0.5)))
    for _ in canvas.mirrored():
        canvas.glow(46, -56, 14, ELDRITCH, 0.6)
    smoke(canvas, "0,46 -30,90 -110,110 -170,70 -230,80", 16, ELDRITCH, 0.22, 4)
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
    """The congregation parts for a man who has left his friends outside."""
    canvas, beyond = empty("#0c0608"), empty("#0c3020")
    paving(canvas, 70, "#483c38", 1.3)
    vortex(beyond, 0, -50, 110, ELDRITCH, 2.4)
    beyond.glow(0, -20, 60, "#e0fff0", 1.2)
    staring_eye(beyond, 0, -106, 24, ("#1c6848", "#e0ffb0", "#70ffa8"), 0.5)
    arch = "-74,72! -74,-90 -52,-156 0,-204! 52,-156 74,-90 74,72!"
    canvas.glow(0, -30, 150, "#38a078", 0.5)
    for zoom in (3, 2.2, 1.6, 1.2):
        with canvas.at(0, 40 - 40 * zoom + 20 * (zoom - 1), zoom):
            rib = canvas.lines([arch], 15)
        silhouette(canvas, rib, (0, -30), "#58b890", "#0c1410", 3)
    canvas.paint(canvas.everywhere(mask(canvas, canvas.area(arch))), beyond.light)
    spill = mask(canvas, canvas.area(points("-74,72 74,72 150,260 -150,260"), soft=8))
    canvas.light *= 1 + spill[..., None] * np.array([1, 11, 7], np.float32)
    canvas.mist(330, 16, "#78d0a8", 0.4, 2)
    for zoom in (0.5, 0.68, 0.92, 1.25, 1.7):
        for side in canvas.mirrored():
            with canvas.at(26 + zoom * 98, 20 + zoom * 150, zoom, -3):
                body = canvas.area(HOODED)
                silhouette(canvas, body, (0, -40), "#70e0b0", "#1c060a", 1.6)
                canvas.glow(-22, -124, 20, "#c02828", 0.35, 0.6)
                canvas.paint(canvas.area("-8,-184! 3,-172 0,-156 -10,-152! -16,-166"), "#020102")
                canvas.shine(canvas.area(oval(-11, -168, 1.8, 0.8), oval(-3, -168, 2, 0.8)), ELDRITCH, 3)
                canvas.paint(canvas.area(box(-31, -120, -27, -96 + side)), "#c8a878")
                with canvas.at(-29, -121, 0.24):
                    still_flame(canvas)
    canvas.paint(canvas.area("-22,176! 22,176! 56,260! -56,260!", soft=3), "#040404", 0.9)
    with canvas.at(0, 178, 1.12):
        body = canvas.area(STRANGER)
    silhouette(canvas, body, (0, -100), "#d0ffe8")
    return finish(canvas)
