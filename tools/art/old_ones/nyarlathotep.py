"""Nyarlathotep as the faceless Black Pharaoh, risen behind the pyramids in an eclipse."""

import numpy as np
from attrs import evolve

from tools.art.common.curves import points
from tools.art.common.fields import Field, ramp, sample
from tools.art.common.noise import fractal_tile
from tools.art.common.palette import ELDRITCH
from tools.art.old_ones.anatomy import curl, finger, teeth, tentacle
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.fields import X, Y, noise, rgb
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ground, people
from tools.art.old_ones.skins import VOID, Skin
from tools.art.old_ones.weather import add_light, fog, sky, specks, wash

GOLD = Skin("#d9a441", "stone", 0.6, 0.6, 1.6, mottle="#8a6224")
LAPIS = Skin("#1c2748", "stone", 0.3, 0.6, 0.9)
ONYX = Skin("#3e383c", "sinew", 0.6, 0.8, 1.5)
LIGHTS = Lights("#ffb070", "#e86a28", "#44200f", power=2.5, focus=(480, 340, 320))


def _body(clay: Clay) -> None:
    clay.frame(512, 0)
    for _ in clay.both_sides():
        for heading in (2, 18, 36):
            tentacle(clay, curl(clay, "170,660,-230,26", heading, 500, clay.rng.choice([-7, 7])), ONYX)
    clay.slab("0,440 150,490 235,560 190,720 150,1000 -150,1000 -190,720 -235,560 -150,490", -90, 90, ONYX)
    for _ in clay.both_sides():
        clay.limb("205,555,-30,58 245,660,-20,46 262,770,0,36", ONYX, 15)
    for ring in range(6):
        arc = np.linspace(0.1, np.pi - 0.1, 26 + ring * 3)
        for angle in arc:
            x, y = np.cos(angle) * (95 + ring * 21), 480 + np.sin(angle) * (62 + ring * 21)
            clay.ball(
                x,
                y,
                22,
                12,
                6.5,
                (GOLD, LAPIS, GOLD, evolve(GOLD, colour="#8c2a20"))[ring % 4],
                tilt=np.degrees(angle),
            )
    for _ in clay.both_sides():
        for y in range(672, 820, 30):
            clay.ridge([(8, y - 6, 5), (80, y + 20, 12), (168, y - 8, 7)], ONYX, 7, 0.1)
        clay.limb("262,775,10,38 305,690,50,32 322,575,70,19", ONYX, 10)
        for y in (606, 620, 634):
            clay.limb([(294, y, 70, 6), (318, y + 6, 92, 7), (344, y + 4, 70, 6)], GOLD)
        clay.limb("322,580,70,19 326,535,74,30", ONYX, 6, 0.6)
        for digit in (
            "280,535,84,11 258,500,88,8 262,456,0,1",
            "296,478,84,10 284,430,88,8 250,388,0,1",
            "326,468,84,10 326,412,88,8 296,360,0,1",
            "354,476,84,10 368,426,88,7 350,374,0,1",
            "374,504,84,8 398,468,88,6 396,424,0,1",
        ):
            finger(clay, "324,545,76,14 " + digit, ONYX, GOLD)


def _abyss(clay: Clay) -> None:
    """Where the face should be, a far galaxy turns."""
    window, a, b = clay.ellipse(0, 12, 60, 84)
    reach = np.hypot(a, b * 1.2) + 0.02
    arms = (0.5 + 0.5 * np.sin(np.arctan2(b, a) * 2 + np.log(reach) * 6 + noise(6, 20)[window] * 0.6)) ** 3
    stars = ramp(noise(7, 3, 0.5)[window], 2.1, 3)
    level = (arms * np.exp(-reach * 4.5) * 2.2 + np.exp(-reach * 16) * 9 + stars * 0.7) * ramp(reach, 1, 0.7)
    clay.glow[window] += rgb(ELDRITCH) * level[..., None]


def _head(clay: Clay) -> None:
    clay.frame(512, 300, 40)
    clay.slab(
        "0,-172 60,-164 108,-128 150,-50 186,50 200,118 128,160 118,290 66,296 56,170 -56,170 -66,296 -118,290 -128,160 -200,118 -186,50 -150,-50 -108,-128 -60,-164",
        -10,
        36,
        GOLD,
        steps=1,
    )
    for _ in clay.both_sides():
        for band, (x, y) in enumerate(
            points("14,-176 62,-166 104,-134 130,-92 152,-50 168,-8 184,36 196,82")
        ):
            inner = (min(6 + band * 22, 70), max(-110 + band * 4, y + 30))
            clay.paint(
                [
                    inner,
                    (x, y),
                    (x + 22 - band * 2, y + min(band * 8 + 2, 21)),
                    (inner[0] + 9, inner[1] + min(band * 5, 18)),
                ],
                LAPIS,
                steps=1,
            )
        for y in range(168, 290, 26):
            clay.paint([(54, y), (130, y - 5), (130, y + 8), (54, y + 13)], LAPIS, steps=1)
        clay.dent(88, 70, 34, 80, 30, dark=0.7)
        clay.crease("84,-90 100,-112 108,-130", 3)
    clay.slab("0,-105 66,-88 84,-20 72,70 38,140 0,162 -38,140 -72,70 -84,-20 -66,-88", 10, 50, ONYX)
    clay.hollow("0,-80 48,-62 66,0 52,76 0,144 -52,76 -66,0 -48,-62", 50, VOID)
    _abyss(clay)
    for _ in clay.both_sides():
        teeth(clay, "12,-78 50,-56 68,4 52,78 12,134", 15, (-10, 15), 26, 4, 50)
        clay.limb("0,-86,56,5 50,-68,52,6 75,0,48,6 58,82,48,6 0,152,48,5", ONYX, 5)
        clay.limb("0,-102,56,10 55,-92,46,10 88,-52,26,9", GOLD)
    for x in (-34, 32, -16, 18, 0):
        tentacle(
            clay,
            curl(
                clay, [(x, 112 - abs(x), 52, 9)], 90 - x * 0.6, 240 - abs(x) * 2, clay.rng.choice([-6, 6]), 50
            ),
            ONYX,
        )
    clay.slab("0,-186 19,-168 17,-138 6,-100 -6,-100 -17,-138 -19,-168", 62, 9, GOLD)
    clay.limb("0,-96,70,5 0,-140,72,6 0,-176,80,9 0,-162,92,5", GOLD)
    for side in (-1, 1):
        clay.shine(side * 5, -174, 2, 2, ELDRITCH, 8)


def _pyramids(picture: Field) -> None:
    for x, top in points("640,818 830,745 215,730"):
        inside = ramp(Y - top - np.abs(X - x) * 185 / 230 + noise(3, 10) * 0.8, -1, 1)
        courses = (0.75 + 0.25 * np.sin(Y * 1.1)) * np.clip(1 + noise(4, 12, 1.2, 3) * 0.25, 0, 2)
        sunward = ramp((X - x) * np.sign(512 - x) - (Y - top) * 0.3, -1, 1)
        picture += (rgb("#b97838") * (courses * (0.04 + sunward * 0.6))[..., None] - picture) * inside[
            ..., None
        ]


def paint() -> Field:
    picture = sky("#0a0405 #40150c #b04e1a #ffc878", 512, 340, 540, 5)
    reach = np.hypot(X - 512, Y - 290)
    rays = sample(fractal_tile(8, 14, 2, 12), reach * 0.3, np.arctan2(Y - 290, X - 512) * 256 / np.pi)
    add_light(picture, "#ffd9a0", np.exp(-np.abs(reach - 228) / np.clip(22 + rays * 9, 5, 60)) * 1.8)
    wash(picture, "#0a0506", ramp(reach, 229, 226))
    clay = Clay(5)
    _body(clay)
    _head(clay)
    clay.weather(0.35)
    reveal(picture, clay, LIGHTS)
    fog(picture, "#b05a24", 850, 62, 0.85, 5)
    _pyramids(picture)
    ground(picture, "0,870 250,890 520,872 800,892 1024,865", "#b97838")
    people(picture, "395,915,40 440,902,30 478,925,48 545,906,34 590,922,44", "#d98a48", robed=True)
    specks(picture, "#8a5a30", 500, 1.4, 5, (16, -3))
    return picture
