"""The relics of brass, silver and gold."""

import numpy as np
from PIL import Image

from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, box, drawn, oval, spiral, tendril
from tools.art.relics.display import (
    BRASS,
    BRONZE,
    RUBY,
    SILVER,
    TARNISH,
    VOID,
    backdrop,
    bench,
    finish,
    inscription,
    jewel,
    mount,
    scroll,
)


def alhazreds_flame() -> Image.Image:
    canvas, clay = backdrop("#23906c", 5), bench()
    turquoise = Stuff("#2aa3a0", gloss=1.5, rough=0)
    clay.wire("96,84 122,30 158,26 171,72 146,122 104,142", BRASS, 0, 10, 7)
    scroll(clay, 134, 4, 0, 20, BRASS)
    scroll(clay, 128, 158, 0, 18, BRASS, 270)
    clay.tube("-30,118,0,42 -90,104,0,27 -128,66,0,16 -140,28,0,12", BRASS)
    clay.tube("-158,28,10,6 -142,28,16,6 -122,20,10,6", BRASS)
    with clay.at(20, 0):
        clay.lathe("30,160 17,176 25,186! 16,194 40,212 72,222 76,232!", BRASS)
        clay.lathe("52,56 88,72 108,104! 98,134 64,160 26,172", BRASS, rise=0.7)
        clay.lathe("1,-30 6,-14 14,-4 6,8! 22,18 44,34 54,58!", BRASS, 6)
        for y, wide, z in ((56, 56, 62), (104, 108, 78)):
            arc = oval(0, y, wide, 9, (0, 180))
            clay.tube(np.column_stack([arc, np.sin(np.linspace(0, np.pi, 73)) * z, np.full(73, 4.5)]), BRASS)
        clay.engrave(
            clay.lines(
                [spiral(x, 90 - x * x / 1500, 11, 1.8 * np.sign(x)) for x in (-80, -56, -28, 28, 56, 80)], 2
            ),
            2,
        )
        clay.engrave(
            clay.lines([f"{x},120 {x * 0.8},146 {x * 0.3},170" for x in range(-90, 91, 18)], 3.4, taper=True),
            4,
        )
        clay.engrave(
            clay.lines([f"{x * 0.2},14 {x * 0.8},36 {x},56" for x in range(-42, 43, 14)], 2, taper=True), 2
        )
        inscription(clay, [(x, 220) for x in range(-48, 49, 16)], 5)
        clay.weather(Stuff("#46503a", rough=0.8), 30, 0.45)
        jewel(clay, 0, 92, 74, 12, RUBY, BRASS)
        for x in (-36, 0, 36):
            clay.ball(x, 46, 54 - abs(x) * 0.5, 5, turquoise)
    mount(canvas, clay, ELDRITCH, 2.1)
    tongues = (
        "-140,26! -168,-30 -140,-100 -84,-150 -60,-240! -34,-160 -56,-90 -104,-40",
        "-140,26! -128,-40 -70,-84 0,-124 40,-220! 54,-130 10,-66 -84,-30",
        "-120,-10! -50,-60 50,-70 130,-150! 90,-54 -20,-34",
    )
    for seed, tongue in enumerate(tongues):
        canvas.flame(tongue, "#20d888", "#8affb0", seed * 3, 5, 0.5 - seed * 0.08)
    canvas.flame("-140,26! -154,-20 -122,-70 -84,-116! -100,-56 -122,-16", "#8affb0", "#f0ffd8", 2, 3)
    canvas.glow(-138, 10, 26, "#b8ffd0", 0.8)
    canvas.motes(-20, -130, 80, 60, ELDRITCH, 34)
    return finish(canvas)


def silver_key() -> Image.Image:
    canvas, clay = backdrop("#4668d0", 6), bench()
    with clay.at(2, 4, 1.03, 27):
        clay.slab(
            points("0,128 84,128 84,152 62,152 62,164 96,164 96,188 70,188 70,200 84,200 84,222 0,222"),
            SILVER,
            -2,
            5,
        )
        clay.cut_out(clay.area(box(28, 148, 38, 202), box(20, 170, 52, 180)))
        clay.engrave(clay.lines(["20,137 76,137", "20,213 76,213", spiral(76, 176, 7, 1.5)], 1.8), 2)
        clay.lathe(
            "14,-62 28,-52 14,-42! 22,-34 14,-26! 17,0 15,100! 24,108 15,116! 15,222! 21,230 2,246", SILVER
        )
        clay.engrave(clay.lines([f"-16,{y + 14} 0,{y + 9} 16,{y}" for y in range(-22, 86, 12)], 3.4), 3)
        for _ in clay.mirrored():
            clay.wire("6,-60 50,-72 92,-108 96,-150 70,-178 36,-196 0,-238", SILVER, 0, 12, 8)
            scroll(clay, 56, -132, 0, 28, SILVER, 20)
            scroll(clay, 22, -86, 0, 17, SILVER, 60)
            scroll(clay, 20, -180, 0, 16, SILVER, 300)
            scroll(clay, 68, -204, 0, 18, SILVER, 110)
            scroll(clay, 52, -48, 0, 16, SILVER, 250)
            clay.puff("98,-146 126,-134! 100,-118", SILVER, 2)
            for x, y in drawn("50,-72 92,-108 96,-150 70,-178 36,-196", steps=3):
                clay.ball(x, y, 9, 3.8, SILVER)
        clay.weather(TARNISH, 22, 0.4)
        jewel(clay, 0, -134, 8, 23, Stuff("#3a6cf0", gloss=2.5, rough=0, glow=0.55), SILVER)
    mount(canvas, clay, "#a8c4ff", 2.3)
    canvas.motes(0, 0, 130, 140, "#bcd0ff", 60, 1.4)
    for stretch, radius in ((9, 2), (0.1, 18)):
        canvas.glow(56, -130, radius, "#e8f0ff", 2.5, stretch)
    return finish(canvas)


def _kadath(canvas: Canvas) -> None:
    """The cold waste, and the castle on its highest peak, under an aurora."""
    curtain = canvas.y + np.sin(canvas.x / 60) * 34 + canvas.noise(140, 3, 5, 0.06) * 16
    canvas.shine(canvas.everywhere(ramp(curtain, 20, 220) * ramp(curtain, 240, 216)), "#58c8f0", 0.5)
    canvas.glow(0, -60, 46, "#d0f0ff", 2.2)
    towers = [
        points(f"{x - 6},10 {x - 5},{top} {x},{top - 26} {x + 5},{top} {x + 6},10")
        for x, top in ((-32, -28), (-17, -54), (0, -80), (16, -46), (31, -34))
    ]
    canvas.paint(canvas.area(*towers), "#06121c")
    for seed, (summit, colour) in enumerate(((228, "#0a2030"), (320, "#040c14"))):
        crest = summit + np.abs(np.abs(canvas.x - 256) - seed * 190) * 0.8 + canvas.noise(36, seed, 4) * 8
        canvas.paint(canvas.everywhere(ramp(canvas.y - crest, -1, 1)), colour)
        snow = ramp(canvas.y - crest, 0, 2) * ramp(canvas.y - crest + canvas.noise(16, 4, 4, 0.4) * 14, 34, 0)
        canvas.shine(canvas.everywhere(snow), "#78b8d8", 0.25)


def song_of_kadath() -> Image.Image:
    canvas, clay = backdrop("#2fa6c8", 7), bench()
    _kadath(canvas)
    ivory, shell = Stuff("#e0cfa4", gloss=0.7), Stuff("#6a3a20", gloss=1)
    clay.wire("-124,-146 124,-146", BRASS, -6, 8)
    for _ in clay.mirrored():
        horn = drawn(
            "40,150,0,28 112,96,0,26 136,20,0,21 100,-70,0,16 88,-140,0,13 112,-196,0,11 146,-202,0,8 154,-176,0,6 136,-168,0,4"
        )
        clay.tube(horn, ivory)
        for index in range(10, 62, 3):
            x, y, _, radius = horn[index]
            run = horn[index + 1, :2] - horn[index - 1, :2]
            with clay.at(x, y, turn=np.degrees(np.arctan2(run[1], run[0]))):
                if index % 15 == 4:
                    clay.tube(f"0,{-radius},0,5 3,0,{radius},5 0,{radius},0,5", BRASS)
                else:
                    clay.engrave(clay.lines([f"-2,{-radius} 3,0 -2,{radius}"], 2), 2)
        clay.ball(128, -146, -4, 12, BRASS)
    with clay.at(0, 0):
        clay.lathe("30,190 24,206 60,220 76,234!", BRASS, rise=0.4)
    bowl = "-104,104! -50,112 0,98! 50,112 104,104! 82,168 0,204 -82,168"
    clay.slab(bowl, shell, 16, 40, 0.5)
    clay.wire(drawn(bowl + " -104,104!"), BRASS, 28, 6)
    for _ in clay.mirrored():
        scroll(clay, 62, 144, 36, 19, BRASS, 200)
    for x in range(-60, 61, 24):
        clay.wire(f"{x},-146 {x * 0.6},134", Stuff("#bff0ff", glow=1), 40, 0.9)
        clay.tube(f"{x},-144,40,6 {x},-164,40,3.5", BRASS)
    clay.wire("-38,136 38,136", BRASS, 42, 6)
    jewel(clay, 0, 168, 36, 13, Stuff("#35b8e8", gloss=2, rough=0, glow=0.6), BRASS)
    mount(canvas, clay, "#90e4ff", 1.8)
    for turn, reach in enumerate(range(60, 190, 26)):
        for _ in canvas.mirrored():
            ripple = oval(0, -20, reach, reach * 1.15, (-34, 34))
            canvas.shine(canvas.lines([ripple], 2.6, 0.8, taper=True), "#90e4ff", 0.7 - turn * 0.12)
    canvas.motes(0, -20, 110, 100, "#90e4ff", 40)
    return finish(canvas)


def _reflection(clay: Clay) -> None:
    """A calm face, one half of which has come apart into eyes and feelers."""
    skin, wrong = Stuff("#e8d0c4", gloss=0.1, glow=0.16), Stuff("#5f7a6c", gloss=0.8, rough=1, glow=0.08)
    clay.puff("-76,44 -26,20 -22,-20 22,-20 26,20 76,44 0,72", skin, -4, 0.4)
    clay.puff(
        "0,-186 58,-164 76,-90 70,-20 0,-40 -74,-14 -78,-96 -56,-164", Stuff("#4a2c28", gloss=0.4), 2, 0.1
    )
    clay.puff("0,-160 42,-146 56,-96 48,-42 24,-6 0,4 -24,-6 -48,-42 -56,-96 -42,-146", skin, 8, 0.5)
    clay.raise_by(clay.area(oval(-24, -92, 17, 10), soft=4), -7)
    clay.raise_by(clay.area(points("0,-104 10,-54 -10,-54"), soft=2.5), 10)
    clay.engrave(
        clay.lines(
            [f"{-n},{-180 + n} {-52 + n},{-154 + n} {-74 + n},-96 {-70 + n},-22" for n in range(0, 20, 4)],
            1.4,
        ),
        2,
    )
    clay.engrave(clay.area("-39,-90! -25,-97 -11,-89! -25,-85"), 2, VOID)
    clay.engrave(clay.lines(["-44,-102 -28,-110 -8,-103", "-10,-54 -5,-52 0,-51"], 3, taper=True), 1)
    clay.engrave(clay.area("-19,-32! -6,-38 0,-36 6,-38 19,-32! 0,-25"), -2, Stuff("#7a2a34"))
    clay.engrave(clay.lines(["-20,-32 0,-32 20,-32"], 1.6), 2)
    clay.coat(clay.area(points("10,-164 -2,-130 12,-100 2,-70 8,-40 -2,6 60,-10 62,-150")), wrong)
    for index in range(7):
        root = (34 - abs(index - 2) * 5, -130 + index * 19)
        clay.tentacle(tendril(root, -50 + index * 25, 84, index + 2), wrong, 20, 8)
    for x, y, radius in ((28, -94, 14), (22, -130, 8), (36, -60, 8), (17, -42, 5)):
        jewel(clay, x, y, 34, radius, Stuff(ELDRITCH, gloss=1, rough=0, glow=1), wrong)
        clay.coat(clay.area(oval(x, y, radius * 0.2, radius * 0.8)), VOID)


def xaos_mirror() -> Image.Image:
    canvas, clay = backdrop("#c03c9a", 8), bench()
    with clay.at(-4, 0, turn=-13):
        clay.lathe("26,70 14,100 22,112 12,124! 18,170 11,206! 21,218 12,232 1,248", BRONZE)
        clay.engrave(clay.lines([f"-18,{y} 0,{y + 8} 18,{y + 12}" for y in range(126, 196, 10)], 3), 3)
        clay.slab(oval(0, -62, 112, 138), Stuff("#241334", gloss=0.4, rough=0, glow=0.8), 0, 2)
        _reflection(clay)
        rim = np.array(around(0, -62, 110, 136, 11))
        impact, random = np.array([66, -16]), np.random.default_rng(5)
        bends = impact + (rim - impact) * random.uniform(0.25, 0.6, (11, 1)) + random.normal(0, 5, (11, 2))
        for index in range(0, 11, 2):
            shard = np.array([impact, bends[index], rim[index], rim[index - 1], bends[index - 1]])
            clay.coat(clay.area(shard), Stuff("#b8a0e0", gloss=1, rough=0, glow=0.5), 0.05 + index % 3 * 0.06)
        splits = [np.array([impact, bend, end]) for bend, end in zip(bends, rim, strict=True)]
        clay.engrave(clay.lines([*splits, bends[:7]], 1.2), 2, Stuff("#f0dcff", glow=0.35))
        clay.wire(oval(0, -62, 122, 148), BRONZE, 8, 14)
        for x, y in around(0, -62, 110, 136, 62):
            clay.ball(x, y, 18, 4.6, BRASS)
        for _ in clay.mirrored():
            for x, y, radius, start in (
                (34, -216, 19, 150),
                (104, -180, 17, 170),
                (146, -62, 17, 220),
                (104, 56, 17, 270),
                (40, 98, 21, 300),
            ):
                scroll(clay, x, y, 14, radius, BRASS, start)
        clay.puff("0,-252! 15,-220 0,-198 -15,-220", BRASS, 20)
        for y in (-210, 86):
            jewel(clay, 0, y, 28, 11, Stuff("#c02a9a", gloss=2, rough=0, glow=0.4), BRASS)
    clay.skin[..., :3] *= (1 - 0.5 * ramp(clay.noise(24, 3), 0, 1.5) * clay.skin[..., 4])[..., None]
    mount(canvas, clay, "#ff9ae0")
    return finish(canvas)
