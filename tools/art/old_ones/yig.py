"""Yig, Father of Serpents, hood spread and striking above his step pyramid."""

import numpy as np
from attrs import evolve

from tools.art.common.curves import points, spaced
from tools.art.common.fields import Field
from tools.art.old_ones.anatomy import drool, eye, teeth
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ground, people
from tools.art.old_ones.skins import TOOTH, VOID, Skin
from tools.art.old_ones.weather import fog, sky

SCALES = Skin("#5e6234", "scales", 1.5, 0.75, 1.1, mottle="#34401f")
HEAD = Skin("#8a8440", "plates", 1, 0.75, 1.1, mottle="#454a24")
BELLY = Skin("#b8a470", "sinew", 0.3, 0.6, 0.9, mottle="#98783e")
MAW = Skin("#b0605c", "sinew", 1, 0.5, 1.4, mottle="#70282e")
LIGHTS = Lights("#e5eaa0", "#f08a30", "#2a2c12", under_power=0.7, focus=(480, 330, 360))


def _coils(clay: Clay) -> None:
    clay.limb("760,800,-120,50 880,690,-120,38 850,570,-120,26 890,480,-120,15", SCALES)
    for ring in range(7):
        clay.ball(892 + ring * 5, 474 - ring * 13, -110, 20 - ring * 2, 9, BELLY, tilt=20)
    clay.limb(
        "880,900,-90,66 690,770,-100,68 340,730,-100,66 150,800,-50,66 200,910,0,68 500,950,0,70", SCALES
    )
    clay.frame(505, 340, 0, 1, -7)
    clay.slab(
        "0,-215 130,-190 232,-90 246,30 180,160 90,270 0,330 -90,270 -180,160 -246,30 -232,-90 -130,-190",
        -70,
        34,
        SCALES,
    )
    for _ in clay.both_sides():
        clay.dent(125, 10, 70, 140, 26, dark=0.35)
        for colour, size in (("#14140c", 1), ("#d2a040", 0.78), ("#14140c", 0.5), ("#a83820", 0.24)):
            clay.paint(
                points("0,-78 40,-20 30,40 -18,92 -36,10") * size + (165, 0),
                evolve(SCALES, colour=colour, mottle=None),
                2,
            )
        for rib in range(9):
            clay.crease(
                [
                    (60, -90 + rib * 38),
                    (150 - rib * 5, -130 + rib * 40),
                    (225 - abs(rib - 3) ** 2 * 4.4, -120 + rib * 42),
                ],
                6,
                4,
                0.3,
            )
    clay.frame()
    neck = clay.limb(
        "500,330,-50,74 530,520,-40,70 580,650,-20,70 690,745,10,70 770,850,30,70 660,950,40,70", SCALES, 10
    )
    plates = spaced(neck[3:24], 25)
    for (x, y, z, _), (dx, dy, _, _) in zip(plates, np.gradient(plates, axis=0), strict=True):
        ax, ay = np.array([-dy, dx]) / np.hypot(dx, dy) * 50
        clay.limb(
            [
                (x - ax, y - ay, z + 44, 9),
                (x + dx * 0.4, y + dy * 0.4, z + 70, 13),
                (x + ax, y + ay, z + 44, 9),
            ],
            BELLY,
            flat=0.6,
        )


def _head(clay: Clay) -> None:
    clay.frame(494, 272, 70, 1.25, -9)
    clay.slab("0,-30 88,-10 84,70 56,160 0,200 -56,160 -84,70 -88,-10", 0, 22, HEAD)
    clay.hollow("0,-10 72,0 68,70 42,150 0,178 -42,150 -68,70 -72,0", 28, MAW)
    for _ in clay.both_sides():
        clay.limb("62,10,4,12 46,70,2,13 24,140,6,10 6,165,6,6", MAW, 6)
        teeth(clay, "62,84 48,130 22,170", 7, (10, -20), 24, 3.2, 24)
        clay.limb(
            "86,0,20,10 76,80,20,10 48,158,24,10 0,188,26,10",
            evolve(BELLY, relief="rings", size=0.45, depth=0.8),
            4,
        )
    clay.slab(
        "0,-112 56,-102 98,-62 102,-14 66,6 30,14 0,22 -30,14 -66,6 -102,-14 -98,-62 -56,-102", 18, 52, HEAD
    )
    for _ in clay.both_sides():
        clay.limb("50,6,40,12 54,50,52,9 46,95,56,5 32,128,56,0.5", TOOTH)
        clay.ball(51, 14, 44, 14, 22, MAW)
        drool(clay, 32, 126, 56, 70)
        eye(clay, 62, -44, 19, "#ff9a20", HEAD, opening=0.42, tilt=-28, iris=1, glow=2.6)
        clay.limb("26,-36,66,4 52,-58,68,10 88,-78,52,9 118,-118,40,1", HEAD, 6)
        clay.limb(
            "100,-14,34,6 64,2,48,8 28,8,52,8 0,16,52,7",
            evolve(BELLY, relief="rings", size=0.4, depth=0.8),
            4,
        )
        clay.dent(19, -12, 7, 4, 10, -40, 1)
    tongue = Skin("#4a1420", depth=0.2, gloss=1.8)
    clay.limb("0,110,0,9 2,170,44,8 -14,225,50,6 -4,262,50,5", tongue)
    for tip in ("-30,292,50,3 -34,330,50,0.5", "14,292,50,3 38,316,50,0.5"):
        clay.limb("-4,260,50,5 " + tip, tongue)


def _temple(clay: Clay) -> None:
    stone = Skin("#d0bc90", "stone", 1.2, 0.5, 0.1)
    clay.frame(400, 770, 150)
    clay.slab("-30,0 -28,-42 -36,-44 -30,-56 30,-56 36,-44 28,-42 30,0", 0, 4, stone, steps=1)
    clay.hollow("-11,0 -8,-32 8,-32 11,0", 5, VOID, 1)
    clay.shine(0, -12, 7, 13, "#ffa030", 5)
    for tier in range(7):
        half, y = 52 + tier * 25, tier * 29
        clay.slab(
            [(-half, y), (half, y), (half + 9, y + 30), (-half - 9, y + 30)], tier * 9, 5, stone, steps=1
        )
    for y in range(0, 200, 6):
        clay.limb(
            [(-16 - y * 0.14, y, 12 + y * 0.35, 3.4), (16 + y * 0.14, y, 12 + y * 0.35, 3.4)], stone, steps=1
        )
    clay.shine(0, 10, 70, 60, "#ffa030", 0.1)


def paint() -> Field:
    picture = sky("#050604 #1e2216 #6c7444 #f5f0c8", 512, 300, 500, 7)
    ground(picture, "0,660 90,610 220,680 600,700 860,640 1024,680", "#3a401c")
    fog(picture, "#56602c", 720, 70, 0.7, 2)
    clay = Clay(6)
    _coils(clay)
    _head(clay)
    clay.weather(0.5)
    _temple(clay)
    reveal(picture, clay, LIGHTS)
    fog(picture, "#6c6c30", 905, 50, 0.6, 6)
    ground(picture, "0,910 300,935 600,920 1024,905", "#55501f")
    people(picture, "310,935,42 520,925,40 570,935,52 625,925,38", "#c8b060", robed=True)
    return picture
