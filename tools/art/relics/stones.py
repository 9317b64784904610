"""The relics carved from stone."""

import numpy as np
from PIL import Image

from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import around, box, drawn, oval, spiral, tendril
from tools.art.relics.display import (
    BRASS,
    RUBY,
    VOID,
    backdrop,
    bench,
    crack,
    finish,
    inscription,
    jewel,
    mount,
)


def alien_carving() -> Image.Image:
    canvas, clay = backdrop("#4f8fa8", 1), bench()
    stone, worn = Stuff("#b99c6e", rough=1.2), Stuff("#d2b988", rough=0.7)
    with clay.at(0, 0, turn=-5):
        edge = drawn(
            "-148,196! -152,-110 -112,-190 0,-226 78,-206! 84,-170! 120,-150! 146,-108! 150,120! 118,150! 104,204! 0,212",
            True,
        )
        edge += np.random.default_rng(2).normal(0, 0.8, edge.shape)
        clay.slab(edge + np.array([14, 10]), Stuff("#5f4d36", rough=2), -24, 8)
        clay.slab(edge, stone, 0, 10)
        clay.engrave(
            clay.area("-114,128! -114,-100 -84,-162 0,-190 70,-160 112,-96 114,128!"),
            9,
            Stuff("#6a5539", rough=1.5),
        )
        clay.engrave(clay.lines([np.array([(0, -124), end]) for end in around(0, -124, 62, 58, 26)], 1.6), 2)
        for _ in clay.mirrored():
            clay.slab(
                "20,-20! 50,-84 104,-112! 96,-80 108,-60! 92,-38 106,-12! 84,0 90,32! 50,20", stone, 2, 4
            )
            for tip in ("104,-112", "108,-60", "106,-12", "90,32"):
                clay.wire(f"24,-6 {tip}", worn, 6, 4.5, 1.6)
            for index, heading in enumerate((18, 48, 76)):
                clay.wire(tendril((10, 54), heading, 128 - index * 16, index + 3, -9), worn, 5, 8, 2)
        clay.lathe("9,-104 14,-80 36,-44 41,-6 33,36 14,66", worn, 4, 0.55)
        clay.engrave(clay.lines([f"{x * 0.3},-82 {x},-10 {x * 0.4},62" for x in (-29, -11, 11, 29)], 3.4), 4)
        for x, y in around(0, -124, 40, 40, 5):
            clay.tube(f"0,-124,8,14 {x},{y},8,4", worn, 3)
            clay.ball(x, y, 9, 6, Stuff(ELDRITCH, glow=1))
        jewel(clay, 0, -124, 20, 8, Stuff(ELDRITCH, 1, glow=1.2), worn)
        inscription(clay, [(x, y) for x in range(-120, 100, 26) for y in (152, 182)], 10)
        inscription(clay, [(x, y) for x in (-132, 131) for y in range(-90, 125, 24)], 8)
        crack(clay, "86,-172 60,-110 74,-60 52,-20", 3.4)
        crack(clay, "-152,60 -100,78 -70,130 -30,150 -20,212", 3.4)
    clay.coat(clay.everywhere(ramp(clay.noise(50, 2, 6), 0.3, 2)), Stuff("#4d4a35", rough=2), 0.6)
    mount(canvas, clay, "#8fd0e8")
    return finish(canvas)


def bizarre_statue() -> Image.Image:
    canvas, clay = backdrop("#b8461c", 2), bench()
    stone, tooth = Stuff("#b0ae90", gloss=0.45, rough=1.3, glow=0.015), Stuff("#f0e4c4", gloss=0.5)
    clay.slab(points("-150,166 150,166 166,226 -166,226"), stone, 70, 6)
    clay.slab(box(-158, 152, 158, 172), stone, 80, 5)
    inscription(clay, [(x, 198) for x in range(-130, 131, 29)], 13, Stuff("#c8380c", glow=0.5))
    clay.puff("0,-90 90,-60 120,40 96,140 0,160 -96,140 -120,40 -90,-60", stone, -20)
    clay.ball(0, 84, 20, 72, stone, 8)
    clay.engrave(clay.lines([spiral(0, 88, 48, 3)], 4), 4, Stuff("#c8380c", glow=0.5))
    for _ in clay.mirrored():
        for turn in (9, 28, 47, 66, 85):
            with clay.at(0, -92, turn=turn):
                clay.slab(
                    f"-14,-60! -18,-112 0,{-146 - turn * 0.1}! 18,-112 14,-60!", stone, 30 - turn * 0.2, 9
                )
                clay.engrave(clay.lines([spiral(0, -114, 9, 1.6)], 2.2), 2)
        clay.tube("84,130,20,36 126,56,50,32", stone, 6)
        clay.tube("126,56,56,31 116,100,60,25 104,140,66,19", stone, 4)
        clay.tube("92,-40,20,32 140,-6,36,23 128,26,78,17", stone, 6)
        for toe in (-1, 0, 1):
            clay.tube(
                f"{104 + toe * 8},134,78,10 {104 + toe * 22},148,88,10 {104 + toe * 26},174,90,2", stone
            )
            clay.tube(f"{128 + toe * 7},24,88,8 {126 + toe * 16},48,92,7.5 {124 + toe * 17},80,86,1.5", stone)
    clay.puff(
        "0,-176 60,-164 98,-120 118,-66 84,-14 0,6 -84,-14 -118,-66 -98,-120 -60,-164", stone, 50, 0.65, 6
    )
    clay.engrave(clay.area("-96,-54! -56,-76 0,-80 56,-76 96,-54! 54,-38 0,-28 -54,-38"), 22, VOID)
    clay.tube("-100,-52,82,5 -56,-80,98,8 0,-85,108,8 56,-80,98,8 100,-52,82,5", stone, 4)
    clay.tube("-100,-52,82,5 -54,-32,94,8 0,-22,100,9 54,-32,94,8 100,-52,82,5", stone, 4)
    for x in range(-72, 73, 16):
        y = -76 + x * x / 520
        clay.wire(f"{x},{y} {x * 0.97},{y + 19 + (abs(x) == 40) * 16}", tooth, 98, 5.5, 0.6)
    for x in (-34, -12, 12, 34):
        clay.tentacle(tendril((x, -40), 90 - x * 0.7, 96, x + 40, -x / 4), stone, 98, 10)
    for _ in clay.mirrored():
        clay.ball(54, -122, 88, 19, stone)
        clay.engrave(clay.area(oval(54, -118, 19, 15), soft=1.5), 14, VOID)
        clay.coat(clay.area(oval(52, -117, 8, 4), soft=1.2), Stuff("#ff8a20", glow=4))
        clay.tube("20,-118,104,7 50,-138,104,12 90,-146,74,7", stone, 4)
        clay.engrave(clay.area(oval(11, -100, 4, 6)), 5)
    jewel(clay, 0, -150, 98, 10, RUBY, stone)
    crack(clay, "-30,-176 -22,-150 -34,-128")
    crack(clay, "70,152 84,190 74,228")
    clay.raise_by(clay.everywhere(ramp(clay.noise(6, 4, 1), 0.9, 1.8)), 1.3)
    mount(canvas, clay, "#ff9a55", 2.3)
    return finish(canvas)


def elder_sign() -> Image.Image:
    canvas, clay = backdrop("#c09a3c", 3), bench()
    stone, fire = Stuff("#b8c4b8", gloss=0.35, rough=1.1), Stuff("#ffc95a", glow=2.4)
    with clay.at(0, 14, turn=4):
        tips, notches = np.array(around(0, 0, 196, 226, 5)), np.array(around(0, 0, 100, 108, 10))[1::2]
        star = np.stack([tips, notches], 1).reshape(-1, 2)
        ring = np.vstack([star, star[:1]])
        edge = np.linspace(ring[:-1], ring[1:], 9, endpoint=False, axis=1).reshape(-1, 2)
        clay.slab(edge + np.random.default_rng(3).normal(0, 1.2, edge.shape), stone, 0, 20, 1.1)
        clay.raise_by(clay.area(star * 0.6, soft=16), 16)
        clay.weather(Stuff("#4a5a52", rough=2), 44, 0.75)
        clay.engrave(clay.lines([ring * 0.82], 3), 3)
        inscription(clay, [(x * share, y * share) for x, y in tips for share in (0.47, 0.6)], 9)
        crack(clay, "-170,-60 -120,-38 -96,-8")
        crack(clay, "96,150 74,104 84,70")
        clay.engrave(clay.area(oval(0, 0, 74)), 7, Stuff("#333b38", rough=1.5))
        clay.wire(oval(0, 0, 76), BRASS, 34, 4.5)
        twig = [
            "-4,60 0,0 3,-60",
            "-2,36 -22,22 -44,0",
            "-1,10 -20,-6 -36,-30",
            "1,-18 -10,-32 -17,-50",
            "-1,24 24,8 46,-12",
            "1,-4 18,-20 31,-42",
        ]
        clay.engrave(clay.lines(twig, 10, taper=True), 4, fire)
    mount(canvas, clay, "#ffe0a0")
    canvas.glow(0, 12, 46, "#ffb040", 0.3)
    canvas.motes(0, 0, 110, 120, "#ffcf6b", 26)
    return finish(canvas)


def seal_of_leng() -> Image.Image:
    canvas, clay = backdrop("#b8303a", 4), bench()
    jade = Stuff("#4d9f72", gloss=1.2, rough=0.15, glow=0.05)
    deep, ivory = Stuff("#2f7553", gloss=1, rough=0.15, glow=0.04), Stuff("#cfe3bc", gloss=1)
    clay.slab(
        "-150,206 -96,196 100,196 160,208 150,232 90,234 30,242 -40,234 -130,234",
        Stuff("#a8202a", gloss=0.9),
        0,
        9,
    )
    clay.slab(points("104,134 140,112 140,192 104,218"), deep, 30, 3, lean=(-0.4, 0))
    clay.slab(points("-128,134 -96,112 140,112 104,134"), jade, 20, 2, lean=(0, 1.6))
    clay.slab(box(-128, 134, 104, 218), jade, 52, 5)
    for y in (136, 214):
        clay.wire(f"-130,{y} 105,{y}! 141,{y - 23}", BRASS, 58, 5)
    inscription(clay, [(x, 175) for x in range(-96, 90, 42)], 20, BRASS)
    clay.wire("96,104 146,76 156,20 132,-4 120,16 134,28", jade, 20, 11, 4)
    clay.tube("-40,0,0,20 -66,60,4,13 -74,112,8,11 -98,118,10,10", deep)
    clay.puff("-66,-70 -8,-96 18,-30 70,20 112,76 100,120 30,116 0,62 -56,40 -80,-14", jade, 16, blend=6)
    clay.puff("30,62 66,40 106,66 104,112 60,120 34,100", jade, 46, blend=3)
    clay.tube("90,116,58,12 44,120,60,10 18,122,60,11", jade)
    clay.tube("-24,-2,48,27 -22,54,52,15 -34,108,56,11 -58,122,58,12", jade, 6)
    clay.engrave(
        clay.lines(
            [
                spiral(70, 82, 25, 2),
                spiral(-24, 2, 17, 1.7),
                "-60,116 -66,130",
                "-50,118 -54,132",
                "16,116 12,130",
                "26,116 24,130",
            ],
            2.8,
        ),
        3,
    )
    for index, (x, y) in enumerate(((150, -46), (164, -92), (164, -140), (148, -184), (118, -220))):
        feather = f"0,-10! {x * 0.55},{y * 0.42 + 10} {x},{y}! {x * 0.45},{y * 0.55 - 16} -2,-40!"
        clay.slab(feather, deep if index % 2 else jade, 44 + index * 5, 9, 0.8)
        clay.engrave(clay.lines([f"6,-24 {x * 0.5},{y * 0.48 - 3} {x},{y}"], 2, taper=True), 2)
    clay.puff("-46,-160 -22,-204 -6,-232! -8,-186 -20,-146", deep, 20)
    clay.tube("-36,-50,34,38 -44,-100,36,31 -52,-136,38,34", jade, 8)
    clay.puff("-64,-122 -112,-104 -146,-92 -142,-80 -100,-84 -54,-96", jade, 52, blend=4)
    clay.puff(
        "-30,-150 -62,-174 -92,-164! -124,-150 -160,-144! -162,-132! -150,-122 -84,-122 -50,-104 -28,-120",
        jade,
        58,
        blend=5,
    )
    clay.puff("-66,-164 -56,-204 -42,-236! -32,-190 -36,-152", jade, 70)
    clay.engrave(clay.area("-55,-166 -44,-212! -42,-166", soft=1), 5)
    for x, length in ((-146, 22), (-130, 11), (-116, 11), (-102, 13), (-90, 8)):
        clay.wire(f"{x},-124 {x + 1},{length - 124}", ivory, 60, 4.4, 0.5)
        clay.wire(f"{x + 8},{-93 - (x + 146) * 0.3} {x + 7},{-103 - (x + 146) * 0.3}", ivory, 54, 3.4, 0.5)
    clay.puff("-165,-143! -148,-146! -158,-130!", deep, 70)
    clay.engrave(
        clay.lines([f"{x},-154 {x + 7},-144 {x + 5},-133" for x in (-136, -124, -112)], 2.4, taper=True), 3
    )
    clay.engrave(clay.area("-92,-147! -82,-153 -68,-156! -76,-146"), 3, Stuff("#ff5030", glow=1.6))
    clay.tube("-100,-148,76,3 -82,-159,80,5 -58,-163,78,3", jade, 2)
    clay.tube("-76,-72,50,7 -44,-66,72,8 -8,-86,56,7", BRASS)
    jewel(clay, -52, -54, 78, 10, RUBY, BRASS)
    veins = np.exp(-(clay.noise(60, 6, 5) ** 2) * 9) * (clay.skin[..., 1] > clay.skin[..., 0] * 2)
    clay.coat(clay.everywhere(veins), Stuff("#a5d0a0", gloss=1, rough=0.1, glow=0.04), 0.4)
    mount(canvas, clay, "#ffb0a0", 1.6)
    return finish(canvas)
