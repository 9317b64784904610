"""The unique items that someone made to be used."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import INK, STRAP, glint, hoop, rod
from tools.art.common.curves import points
from tools.art.common.fields import Field
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import around, drawn, oval, spiral, tendril
from tools.art.items.details import BONE, CHINA, STAIN, TWINE, rounded_box, smoke, spokes
from tools.art.items.settings import slate, velvet
from tools.art.relics.display import (
    BRASS,
    IRON,
    RUBY,
    SILVER,
    VOID,
    bench,
    crack,
    finish,
    inscription,
    jewel,
    mount,
    scroll,
)


def _star(x: float, y: float, outer: float, inner: float, rays: int) -> Field:
    tips, dips = (around(x, y, reach, reach, rays * 2) for reach in (outer, inner))
    return points([(dips if n % 2 else tips)[n] for n in range(rays * 2)])


def star_blade() -> Image.Image:
    canvas, clay = velvet("#243060", 31, (-160, -160)), bench()
    with clay.at(0, 0, 1.02, 36):
        meteoric = Stuff("#8c94b0", gloss=0.2, metal=0.3, rough=0.3)
        blade = clay.area("-34,-70! -30,-30 -46,50 -36,150 0,268! 36,150 46,50 30,-30 34,-70!")
        clay.slab(blade, meteoric, 0, 5)
        clay.coat(clay.area("0,-70! 34,-70! 30,-30 46,50 36,150 0,268!"), Stuff("#646a88", 0.5, 0.3))
        random = np.random.default_rng(2)
        # Meteoric iron etches into bands that cross at sixty degrees.
        bands = [
            points([(x, y), (x + 30 * np.cos(n * 1.047), y + 30 * np.sin(n * 1.047))])
            for n, (x, y) in enumerate(random.uniform((-44, -60), (44, 240), (170, 2)))
        ]
        clay.coat(clay.lines(bands, 1.3), Stuff("#c0c8e0", 0.3), 0.5)
        clay.raise_by(clay.lines(["0,-70 0,100 0,262"], 16, 7), 6)
        stars = points("4,-30 -14,10 12,46 -10,92 8,134 0,184")
        clay.engrave(clay.lines([stars], 2), 1, Stuff("#70ffc8", glow=1))
        clay.lathe("17,-190! 22,-140 17,-84!", STRAP, 6)
        for y in range(-182, -88, 11):
            clay.tube(f"-20,{y},10,2.4 0,{y + 5},29,2.4 20,{y + 7},10,2.4", SILVER)
        for _ in clay.mirrored():
            clay.tube("0,-78,14,16 44,-82,14,12 80,-66,14,9 96,-30,14,2", IRON)
            scroll(clay, 56, -106, 12, 16, IRON)
        clay.slab(_star(0, -76, 42, 17, 8), BRASS, 30, 8)
        jewel(clay, 0, -76, 38, 11, Stuff("#38d8a0", 2, rough=0, glow=0.8), SILVER)
        clay.puff(
            "0,-250 28,-238 36,-208 16,-184 -20,-186 -36,-214 -24,-240", Stuff("#787480", 0.6, 0.6, 2), 6
        )
        clay.raise_by(clay.area(oval(-12, -224, 8), oval(14, -210, 7), oval(-8, -200, 5), soft=2), -7)
    mount(canvas, clay, "#90e8ff", 2.8)
    with canvas.at(0, 0, 1.02, 36):
        for x, y in stars:
            canvas.glow(x, y, 4.5, "#a0ffd8", 4)
        canvas.shine(canvas.lines(["-30,-30 -46,50 -36,150 0,268"], 3, 1, taper=True), "#c0f0ff", 0.5)
    canvas.motes(-20, 30, 130, 120, "#b0d0ff", 44, 1.3)
    glint(canvas, -152, 210)
    return finish(canvas)


def ibn_ghazi_powder() -> Image.Image:
    canvas, clay = slate("#50405c", 32), bench()
    clay.chain("-134,100 -130,176 -50,208 60,190 140,110 150,30 116,-16", BRASS, -20, 9)
    clay.tube("-96,84,0,62 -30,116,0,56 44,96,0,42 92,36,0,28 102,-30,0,17", Stuff("#dcc49c", 0.8, rough=0.1))
    clay.coat(clay.area(oval(110, 0, 70, 80), soft=22), Stuff("#40281c", 1, rough=0.1))
    streaks = [
        f"-90,{84 + n} -30,{116 + n} {44 + n * 0.4},{96 + n * 0.7} {92 + n * 0.5},36"
        for n in range(-44, 50, 11)
    ]
    clay.coat(clay.lines(streaks, 2.4, 1, taper=True), STAIN, 0.4)
    clay.engrave(clay.lines([_star(-16, 114, 36, 26, 8)[[*range(16), 0]], oval(-16, 114, 19)], 2.4), 2)
    inscription(clay, [(-16, 114), (42, 98), (66, 74)], 11, Stuff("#20a070", glow=0.5))
    with clay.at(-108, 78, turn=-62):
        clay.lathe("2,-76 12,-68 7,-56! 44,-44 66,-16! 68,18!", BRASS, 4)
        for y in (-16, 18):
            hoop(clay, y, 67, BRASS, 4, 5)
        for x in (-40, 0, 40):
            jewel(clay, x, 7, 72 - abs(x) * 0.35, 8, RUBY if x else Stuff("#2aa3a0", 1.5, rough=0), BRASS)
    with clay.at(102, -24, turn=-8):
        clay.lathe("15,-62! 8,-50 10,-24! 22,-14! 25,16!", BRASS, 4)
        for y, wide in ((-14, 22), (14, 25), (-60, 14)):
            hoop(clay, y, wide, BRASS, 4, 3)
        clay.wire("10,-34 34,-30 44,6", SILVER, 10, 3.5)
    mount(canvas, clay, "#a0e0c8", 3.1)
    plume = "94,-86 72,-126 10,-146 -70,-130 -160,-150"
    smoke(canvas, [plume, "94,-86 104,-140 66,-180 -10,-196"], "#80e0b0", 34, 0.35)
    random = np.random.default_rng(1)
    for n, (x, y) in enumerate(drawn(plume)):
        for across, down in random.normal((x, y), 2 + n * 0.8, (9, 2)):
            canvas.glow(across, down, random.uniform(0.7, 1.9), "#ffe8a0" if n % 2 else "#a8ffd8", 3)
    for x, y in ((60, -134), (-40, -160), (-116, -120)):
        glint(canvas, x, y)
    return finish(canvas)


def dream_compass() -> Image.Image:
    canvas, clay = velvet("#4c347c", 33, (256, 760)), bench()
    with clay.at(0, 16, 1, -4):
        clay.wire(oval(0, -190, 28)[::3], BRASS, 0, 6)
        clay.slab(_star(0, 0, 196, 138, 8), BRASS, 0, 8)
        clay.slab(oval(0, 0, 156), BRASS, 12, 10)
        inscription(clay, around(0, 0, 139, 139, 28), 8)
        clay.slab(oval(0, 0, 122), Stuff("#1c2058", 0.3, rough=0, glow=0.4), 23, 1)
        clay.coat(
            clay.area("-110,20 -40,-50 50,-80 90,-40 0,0 -60,70", soft=16), Stuff("#7040a8", glow=0.5), 0.5
        )
        clay.wire(oval(0, 0, 123)[::2], BRASS, 25, 5)
        clay.coat(clay.lines([*spokes(108, 118, 64), oval(0, 0, 106), oval(0, 0, 58)], 1.3), BONE)
        for n in (1, 3, 5, 7, 0, 2, 4, 6):
            with clay.at(0, 0, turn=n * 45):
                reach = 66 if n % 2 else 104
                for side in clay.mirrored():
                    clay.coat(
                        clay.area(points(f"0,0 15,-20 0,{-reach}")), BONE if side < 0 else Stuff("#9c7038")
                    )
                if n % 2:
                    clay.coat(clay.area(oval(0, -86, 12)), Stuff("#f0e4c0", glow=0.5))
                    clay.coat(clay.area(oval(26 - n * 3, -86, 11)), Stuff("#1c2058", glow=0.4))
        with clay.at(0, 0, turn=40):
            clay.slab(points("0,-116 13,0 0,70 -13,0"), Stuff("#48f0b0", 1, glow=0.8), 34, 8)
            clay.wire(oval(0, 84, 15, arc=(140, 400))[::4], SILVER, 36, 3.5)
        jewel(clay, 0, 0, 42, 11, Stuff("#b080f0", 2, rough=0, glow=0.4), BRASS)
    mount(canvas, clay, "#b890ff", 3)
    canvas.motes(0, 16, 60, 60, "#e0e0ff", 30, 1.1)
    canvas.shine(canvas.lines([oval(0, 16, 102, arc=(185, 260))], 14, 3, taper=True), "#e0d8ff", 0.25)
    smoke(canvas, ["64,-76 116,-124 120,-180 180,-206 220,-260"], "#80ffc8", 16, 0.7)
    canvas.glow(66, -76, 12, ELDRITCH, 1.6)
    canvas.motes(140, -170, 34, 40, ELDRITCH, 18)
    return finish(canvas)


def bone_flute() -> Image.Image:
    canvas, clay = velvet("#6c2030", 34, (700, -60)), bench()
    with clay.at(0, 0, 1, -40):
        clay.tube("0,-210,0,33 0,-150,0,26 3,0,0,24 0,150,0,27 0,204,0,36", BONE)
        for x, y, radius in ((-24, 226, 28), (25, 220, 29), (-26, -196, 20)):
            clay.ball(x, y, 4, radius, BONE, 14)
        clay.weather(STAIN, 30, 0.5)
        clay.engrave(clay.lines(["-16,-150 -13,0 -17,170", "19,-100 19,40 16,200"], 1.2, taper=True), 1)
        clay.engrave(clay.area(oval(0, -222, 21, 12), rounded_box(-10, -182, 10, -162, 4)), 10, VOID)
        for y in range(-84, 100, 42):
            clay.engrave(clay.lines([oval(2, y, 15)], 1.5), 1)
            clay.engrave(clay.area(oval(2, y, 10.5)), 8, VOID)
            clay.coat(clay.area(oval(2, y, 5), soft=1.5), Stuff(ELDRITCH, glow=1.6))
        inscription(clay, [(0, 166), (0, 196)], 11, Stuff("#701c18"))
        crack(clay, "4,250 -4,226 8,208")
        for y in (-136, -128, -120, 122, 130, 138):
            hoop(clay, y, 26, STRAP, 0, 4)
    for x, y, turn in ((-112, -10, 14), (-84, 14, -10)):
        clay.wire(f"-102,-82 {x - 4},-44 {x},{y}", TWINE, 10, 2.4)
        clay.ball(x, y - 10, 12, 8, RUBY)
        with clay.at(x, y, turn=turn):
            clay.slab("0,0! 18,36 16,90 0,134! -16,84 -16,36", Stuff("#505068", 0.6), 4, 12, 0.5)
            clay.engrave(clay.lines([f"-17,{n + 14} 0,{n}! 17,{n + 14}" for n in range(14, 116, 8)], 1.4), 1)
            rod(clay, "0,0 0,120", BONE, 11, 2, 0.6)
    mount(canvas, clay, "#a0e0c8", 3.2)
    airs: list[str | Field] = [
        tendril((y * 0.64 + 4, y * 0.77), -48, 220, y + 90, 8) for y in (-84, -42, 0, 42, 84)
    ]
    smoke(canvas, airs, "#60f0b0", 12, 0.75)
    canvas.motes(100, -90, 56, 56, ELDRITCH, 22)
    return finish(canvas)


def stopped_watch() -> Image.Image:
    canvas, clay = slate("#484c60", 35), bench()
    clay.chain("62,-176 0,-214 -100,-196 -170,-130 -206,-60 -270,-20", SILVER, 0, 9)
    with clay.at(-110, 70, side=0.6, turn=10):
        clay.slab(oval(0, 0, 128), SILVER, -24, 12)
        clay.engrave(
            clay.lines([oval(0, 0, 108), *(spiral(x, y, 22, 2) for x, y in around(0, 0, 78, 78, 9))], 2.4), 2
        )
    with clay.at(26, 30, 1, 12):
        clay.wire(oval(0, -190, 30, 26)[::3], SILVER, 0, 5.5)
        clay.lathe("8,-194 20,-188 20,-170! 10,-166! 14,-140!", BRASS, 4)
        clay.engrave(clay.lines([f"{x},-188 {x},-170" for x in range(-15, 16, 5)], 1.5), 2)
        clay.slab(oval(0, 0, 148), SILVER, 0, 20)
        clay.slab(oval(0, 0, 124), CHINA, 21, 1)
        clay.coat(clay.lines([oval(0, 0, 122)], 24, 8), STAIN, 0.5)
        clay.wire(oval(0, 0, 126)[::2], BRASS, 22, 6)
        clay.coat(clay.lines([*spokes(106, 114, 60), oval(0, 0, 106), oval(0, 0, 114)], 1.3), INK)
        clay.coat(clay.lines(spokes(80, 102, 12), 6), INK)
        clay.engrave(
            clay.area(points("18,26 58,14 78,32 112,34 96,72 58,104 40,76 14,66")),
            6,
            Stuff("#0c4430", glow=1),
        )
        for x, y, radius in ((48, 48, 22), (78, 62, 14)):
            clay.wire(oval(x, y, radius - 4)[::4], BRASS, 20, 3)
            with clay.at(x, y):
                for spoke in spokes(radius - 4, radius + 2, 12) + spokes(1, radius - 4, 4):
                    clay.wire(spoke, BRASS, 20, 2)
        for path in ("18,26 -20,10 -60,30 -118,18", "58,14 54,-30 76,-60 70,-100", "14,66 -20,80 -40,114"):
            crack(clay, path, 2.2)
        for turn, reach in ((-12, 100), (-62, 70)):
            with clay.at(0, 0, turn=turn):
                clay.slab(
                    points(
                        f"-4,20 -3,{30 - reach} -11,{22 - reach} 0,{-reach} 11,{22 - reach} 3,{30 - reach} 4,20"
                    ),
                    Stuff("#20243c", 1),
                    28,
                    3,
                )
        clay.ball(0, 0, 30, 8, BRASS)
    # The splinters hang where the instant left them.
    for n, (x, y) in enumerate(((150, 130), (184, 92), (132, 180), (192, 164), (206, 126))):
        with clay.at(x, y, 1.2 - n * 0.13, n * 77):
            clay.slab(points("0,-20 13,12 -10,6"), Stuff("#b8f0dc", 2, rough=0, glow=0.3), 50, 3)
    mount(canvas, clay, "#a0d8d8", 2.8)
    canvas.glow(76, 96, 26, ELDRITCH, 0.6)
    canvas.rays(332, 352, 70, ELDRITCH, 0.4, 40)
    glint(canvas, -66, -66)
    return finish(canvas)
