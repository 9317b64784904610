"""Glaaki, a slug bristling with metal, rising from its lake before the dead who serve it."""

import math

import numpy as np
from attrs import evolve

from tools.art.common.colour import cover
from tools.art.common.curves import ellipse, points, smooth, spaced
from tools.art.common.fields import Field, ramp, sample
from tools.art.old_ones.anatomy import curl, drool, eye, fang, skull, teeth
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.fields import ZOOM, X, Y, noise, rgb, spot
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ground, pines
from tools.art.old_ones.skins import GUM, OLD_BONE, THROAT, TOOTH, Skin
from tools.art.old_ones.weather import add_light, fog, moon, sky, specks

HIDE = Skin("#56604c", "warts", 1.1, 0.7, 1.7, mottle="#2a3436")
SPONGE = Skin("#8c8a6c", "hide", 1.3, 0.6, 1.5, mottle="#566048")
SOLE = Skin("#9c9880", "rings", 1.2, 0.5, 1.6, mottle="#60624e")
LIP = Skin("#8c6460", "rings", 0.9, 0.25, 1.8, mottle="#5c3c48")
METALS = [
    Skin(c, depth=0, gloss=5, glow=0.07) for c in ("#a8b8c8", "#b88850", "#6c9ca8", "#9080b0", "#c8d0d0")
]
SHROUD = Skin("#4c5448", "sinew", 1, 0.3, 0.1)
LIGHTS = Lights("#c8e8ff", "#50c8a0", "#10222c", power=2.9, under_power=0.6, focus=(430, 380, 370))
WATERLINE = 775


def _spine(clay: Clay, root: Field, aim: Field, z: float, girth: float) -> None:
    clay.ball(root[0], root[1], z - girth, girth * 1.9, girth * 1.9, HIDE, 4)
    metal = METALS[clay.rng.integers(len(METALS))]
    clay.limb([(*root, z + 3, girth), (*(root + aim), z + 40, 0.3)], metal, steps=1)


def _body(clay: Clay) -> None:
    rng = clay.rng
    back = smooth("900,830,-230,70 760,745,-190,130 610,620,-140,185 510,490,-90,178 440,440,-50,150")
    clay.limb(back[::4], HIDE)
    clay.limb("430,520,-20,112 440,660,-20,112 470,830,-20,140", SOLE, 16)
    for y in range(610, 790, 27):
        x = 436 + (y - 610) * 0.16
        clay.ridge([(x - 104, y - 16, 6), (x, y + 14, 12), (x + 104, y - 10, 6)], SOLE, 6)
        for side in (-1, 1):
            root = np.array([x + side * 104, y - 8])
            fang(clay, root, root + np.array([-side * 36, 22]), clay.surface(*root) + 12, 11, TOOTH, 0)
    for index, (x, y, z, radius) in enumerate(spaced(back, 26)):
        for turn in rng.uniform(-2.0 - index * 0.065, 0.2, 13):
            out, aim = rng.uniform(0.5, 1) ** 0.5, np.array([math.cos(turn), math.sin(turn)])
            root = np.array([x, y]) + aim * radius * out * 0.97
            if math.hypot(root[0] - 410, root[1] - 470) > 128 and (root[0] > 560 or root[1] < 540):
                length = rng.uniform(70, 215) * out**2 * radius / 170
                depth = z + radius * math.sqrt(1 - (out * 0.97) ** 2)
                _spine(clay, root, (aim + rng.normal(0, 0.1, 2)) * length, depth, rng.uniform(3.5, 6.5))


def _face(clay: Clay) -> None:
    for path, tilt in (
        ("350,400,50,30 292,340,70,16 282,270,80,12 232,226,90,15", -20),
        ("420,370,60,32 436,290,80,17 404,224,90,13 426,168,100,16", 4),
        ("486,400,50,30 548,346,80,16 566,286,100,12 620,250,110,15", 22),
    ):
        x, y, z, _ = clay.limb(path, evolve(SOLE, size=0.25, depth=0.7), 12)[-1]
        clay.ball(x, y, z, 39, 37, SPONGE, 8)
        eye(clay, x, y, 31, "#ffd028", LIP, pupil="slit", opening=0.62, tilt=-tilt, iris=0.88, glow=2.6)
    clay.ball(410, 475, 10, 138, 132, SPONGE, 22)
    for turn, reach, size in clay.rng.uniform((0, 92, 2), (math.tau, 134, 7), (130, 3)):
        clay.dent(410 + math.cos(turn) * reach, 475 + math.sin(turn) * reach, size, size, size * 2, dark=0.85)
    rim = ellipse(402, 492, 80, 88, np.linspace(0, 360, 17))
    clay.hollow(rim[:-1], 80, THROAT)
    clay.shine(398, 500, 15, 17, "#b0ff70", 1)
    for share, z, count in ((0.46, 76, 14), (0.7, 96, 20), (0.96, 118, 25)):
        ring = (rim - (400, 496)) * share + (400, 496)
        clay.limb(np.column_stack([ring, np.full((17, 2), (z - 8, 7))]), GUM, steps=3)
        teeth(clay, ring, count, (398, 500), 30 * share, 5.2 * share, z)
    swell = 15 + clay.rng.uniform(-2, 3, 17)
    clay.limb(np.column_stack([(rim - (402, 492)) * 1.14 + (402, 492), np.full(17, 112), swell]), LIP, 6)
    for x in range(330, 490, 22):
        feeler = curl(clay, [(x, 600 - abs(x - 404) * 0.4, 100, 7)], 92, clay.rng.uniform(50, 110), 2)
        clay.limb(feeler, SPONGE, steps=2)
        drool(clay, x + 8, 580, 130, clay.rng.uniform(50, 170))


def _lake(picture: Field) -> None:
    below = np.maximum(Y - WATERLINE, 0)
    ripples = noise(31, 14, 2, 9)
    mirrored = sample(
        picture, (X + ripples * (3 + below * 0.1)) * ZOOM, (WATERLINE - below * 1.7) * ZOOM, "nearest"
    )
    wake = ramp(np.sin(np.hypot((X - 560) / 7, Y - WATERLINE) * 0.42 + ripples), 0.5, 1) * spot(
        560, 775, 400, 60
    )
    sheen = ramp(ripples, 0, 2) * spot(470, 860, 300, 110) + wake
    water = mirrored * 0.5 + rgb("#0c1c24") + sheen[..., None] * rgb("#84b8c0", 0.55)
    cover(picture, water, ramp(Y + ripples * 2, WATERLINE - 2, WATERLINE + 2))


def _servants(clay: Clay) -> None:
    """Each still carries the spine that killed it."""
    for x, y, size, lean in points("205,925,1.3,9 318,935,1,-6 560,938,.9,7 668,932,1.15,-10 800,925,1.4,-5"):
        clay.frame(x, y, 0, size, lean)
        for side in clay.both_sides():
            lift = clay.rng.choice([-118, -44])
            clay.limb("5,-46,0,4.5 8,-24,0,3 7,0,0,2.4", SHROUD)
            clay.limb(
                [(12, -82, 4, 3.4), (22, (lift - 74) / 2, 4, 2.4), (23 + side * 3, lift, 4, 1.8)],
                OLD_BONE,
                steps=1,
            )
            for spread in (-4, 0, 4):
                clay.limb(
                    [
                        (23 + side * 3, lift, 4, 1),
                        (24 + side * 3 + spread, lift + np.sign(lift + 74) * 9, 4, 0.5),
                    ],
                    OLD_BONE,
                    steps=1,
                )
        clay.slab(
            "-14,-86 0,-90 14,-86 10,-60 15,-26 8,-36 4,-20 -2,-34 -9,-22 -11,-38 -16,-30 -10,-60",
            2,
            8,
            SHROUD,
            steps=1,
        )
        for rib in range(-80, -60, 5):
            clay.limb([(-7, rib + 2, 10, 0.9), (0, rib, 12, 1.1), (7, rib + 2, 10, 0.9)], OLD_BONE)
        clay.limb("-30,-96,16,2.4 32,-52,16,.3", evolve(METALS[0], glow=0.5), steps=1)
        head = clay.place(np.array([1, -99]))
        skull(clay, head[0], head[1], 10, 8.5 * size, lean * 2.5)
        for side in (-1, 1):
            clay.shine(head[0] + side * 3.6 * size, head[1] + 2 * size, 1.5, 1.5, "#a0ff80", 5)


def paint() -> Field:
    picture = sky("#020409 #0c1c30 #28546c #88b8c0", 560, 330, 560, 27)
    specks(picture, "#8098a8", 160, 1.2, 4)
    moon(picture, 640, 300, 205, "#c4dcdc", 0.8)
    pines(picture, 745, 170, 90, "#08141c", "#30505c")
    fog(picture, "#4c7884", 750, 40, 0.6, 5)
    clay = Clay(31)
    _body(clay)
    _face(clay)
    clay.weather(0.35)
    reveal(picture, clay, LIGHTS)
    _lake(picture)
    fog(picture, "#6c9ca0", 785, 20, 0.4, 3)
    add_light(picture, "#48907c", spot(512, 880, 420, 50) * 0.4)
    ground(picture, "0,890 200,912 480,936 800,914 1024,885", "#24342c")
    shore = Clay(32)
    _servants(shore)
    reveal(picture, shore, evolve(LIGHTS, key="#c8e8c8", power=1.5, focus=(512, 840, 600)))
    return picture
