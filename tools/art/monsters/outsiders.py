"""The things of no earthly shape."""

import math
from itertools import pairwise

import numpy as np
from attrs import evolve

from tools.art.common.colour import gradient
from tools.art.common.curves import points
from tools.art.common.fields import bell, ramp, sample
from tools.art.common.noise import fractal_tile
from tools.art.monsters.body import (
    STONE,
    face,
    hand,
    hoof,
    ribs,
    sinewy,
    skull,
)
from tools.art.monsters.figure import Figure
from tools.art.old_ones.anatomy import drool, eye, fin, finger, mouth, teeth, tentacle
from tools.art.old_ones.skins import GUM, HORN, OLD_BONE, Skin

SPECTRUM: dict[float, str] = dict(
    enumerate(("#ff28b0", "#7830ff", "#20c8ff", "#40f0e0", "#9050ff", "#ff28b0"))
)


def _vapour(fig: Figure) -> None:
    """Threads of light that twist up from the well, and wheel about a hole in the world."""
    x, y = fig.grid()
    x = x - 512
    away, angle = np.hypot(x / 1.2, y - 350) + 1, np.arctan2(y - 350, x / 1.2)
    eddies = sample(fractal_tile(3, 90, 3), x * 0.4 + 6 * fig.beat(), y * 0.4 + 6 * math.cos(fig.phase))
    winding = angle + away / 190 + eddies * away / 2200
    arms = np.cos(winding * 8 + fig.phase)
    wheel = 1 - away / (250 + 50 * arms + 24 * np.cos(winding * 3))
    leaning = x + np.sin(y / 70 + fig.phase) * 24 * ramp(y, 790, 660)
    across = leaning / (70 + 80 * ramp(y, 640, 800) + 70 * ramp(y, 640, 440))
    stem = (1 - across**2) * 0.5 * ramp(y, 380, 520) * (y < 800)
    strands = np.where(
        wheel > stem,
        np.cos(winding * 24 + eddies * 2 + fig.phase * 3),
        np.cos(across * 14 + eddies * 3 + y / 30 + fig.phase),
    )
    mist = sample(fractal_tile(8, 50, 2.2), x * 0.3 + 5 * fig.beat(), y * 0.3)
    body = np.maximum(wheel + mist * 0.03, stem)
    inside = body > 0
    threads = ramp(strands + mist * 0.2, 0.3, 1.2)
    light = 0.09 + body * 0.3 + threads * (0.4 + body) + bell(away + mist * 5, 64, 18) * 1.3
    light *= ramp(away + mist * 2, 54, 64)
    hue = gradient((away / 520 + mist * 0.05 - fig.time) % 1 * 5, SPECTRUM) ** 2 * 0.7 + 0.08
    fig.z[inside] = -10
    fig.glow[inside] = ((hue + (light**2 * 0.12)[..., None]) * light[..., None] * 1.3)[inside]
    fig.sheer += ramp(body + threads * 0.2 * ramp(body, 0, 0.08), 0.3, 0) * ramp(y, 750, 680)


def colour(fig: Figure) -> None:
    _vapour(fig)
    for row, top in enumerate((870, 818, 766)):
        edges = np.sin(np.unique(np.clip(np.arange(-1.75 + row % 2 * 0.25, 1.9, 0.5), -1.5, 1.5)))
        for left, right in pairwise(edges):
            start, end = (top + 26 * (math.sqrt(1 - side**2) - 0.6) for side in (left, right))
            block = points(
                [
                    (515 + left * 190, start),
                    (511 + right * 190, end),
                    (511 + right * 190, end + 50),
                    (515 + left * 190, start + 50),
                ]
            )
            fig.slab(block + fig.rng.normal(0, 3, (4, 2)), 90 + start + end - 2 * top, 16, STONE, steps=1)
    skull(fig, 720, 872, 120, 0.9, 18)


def _drip(fig: Figure, x: float, y: float, z: float, length: float, skin: Skin) -> None:
    fall = length * (0.4 + 0.6 * ((fig.time + fig.rng.random()) % 1))
    fig.limb(
        [(x, y, z, 22), (x, y + fall * 0.45, z, 7), (x, y + fall * 0.8, z, 6), (x, y + fall, z, 13)], skin, 12
    )


def formless_spawn(fig: Figure) -> None:
    tar = Skin("#201c24", "sinew", 1.1, 2.5, 3.5, mottle="#100c10")
    fire = Skin("#ff8818", "sinew", 2, glow=0.6, mottle="#901808")
    sway, gape = 18 * fig.beat(), 20 * fig.beat(1)
    fig.slab("110,900 200,850 380,820 640,826 800,850 910,896 780,934 600,922 470,950 300,926", -20, 34, tar)
    for index, (x, y, size) in enumerate(points("210,880,30 760,890,36 690,850,24 330,900,22")):
        blister = size * (1 + 0.35 * fig.beat(index * 2))
        fig.ball(x, y, 6, blister, blister, tar, 10)
    for root, heading, length, coil in (
        ("330,860,-30,36", -135, 400, 3),
        ("380,540,-30,32", -160, 340, 3.5),
        ("400,330,-30,28", -140, 320, -3.5),
        ("500,220,-30,24", -125, 220, 3),
        ("700,870,-30,30", -50, 330, -4),
    ):
        fig.limb(fig.coiling(points(root), heading, length, coil, 0.8), tar, 20, steps=2)
    fig.slab("270,880 390,760 400,620 520,620 570,760 720,880 500,910", 0, 70, tar, 26)
    fig.limb(
        [
            (480, 810, 0, 96),
            (460, 640, 0, 66),
            (395 - sway, 470, 0, 70),
            (440, 290, 0, 88),
            (590 + sway, 230, 10, 96),
        ],
        tar,
        30,
    )
    for strand in (
        "560,380,0,26 545,520,0,10 590,700,0,9 640,860,0,30",
        "340,480,10,24 310,620,10,9 335,760,10,9 320,870,10,26",
    ):
        fig.limb(fig.waving(strand, 8), tar, 20, steps=2)
    skull(fig, 480, 720, 56, 1.05, -24)
    fig.limb("420,670,70,18 470,676,112,14 520,720,104,9 530,820,90,18", tar, 10)
    hand(fig, "600,850,60,.85", -56, OLD_BONE, 0.4, OLD_BONE)
    with fig.at(620 + sway, 270, 60, 1, 16):
        fig.slab([(-40, -50), (150, -70), (70, 20), (130, 130 + gape), (-30, 90)], 10, 10, fire, steps=2)
        teeth(fig, "0,-44 110,-70 230,-44", 9, (90, 500), 84, 11, 44)
        teeth(fig, [(0, 84), (90, 130 + gape), (190, 126 + gape)], 7, (110, -400), 66, 10, 44)
        fig.limb("-70,10,30,50 -10,-76,30,52 120,-104,30,40 230,-66,30,20 275,-10,30,4", tar, 24)
        fig.limb(
            [(-70, 10, 30, 50), (-16, 106, 30, 40), (100, 158 + gape, 30, 28), (220, 130 + gape, 30, 5)],
            tar,
            24,
        )
        for x in (50, 130):
            fig.limb(
                [(x, -84, 60, 17), (x + 6, 10, 64, 4), (x, 70, 64, 4), (x - 10, 150 + gape, 50, 15)], tar, 8
            )
    for x, y, length in points("640,440,240 710,455,150 780,450,210 860,290,130"):
        _drip(fig, x + sway, y + gape * (x < 800), 70, length, tar)


def dark_young(fig: Figure) -> None:
    bark = Skin("#886044", "sinew", 3.5, 1.6, 0.4, mottle="#38241c")
    lip = evolve(bark, colour="#a07850", relief="rings", size=0.4, depth=1)
    sap = Skin("#c8e028", depth=0, gloss=1.5, glow=0.5)
    for index, heading in enumerate(range(-172, 0, 15)):
        root = [(512 + (heading + 90) * 0.9, 430, -110, 27)]
        fig.limb(fig.coiling(root, heading, 430 + index % 2 * 50, (-1) ** index * 4.5, 0.8), bark, steps=2)
    for index, leg in enumerate(
        (
            "580,680,-70,54 640,760,-70,42 590,820,-70,28 600,855,-70,32",
            "420,660,0,72 270,700,10,52 300,800,10,31 265,862,10,38",
            "610,660,0,72 765,690,10,52 730,795,10,31 765,862,10,38",
            "480,700,60,66 420,770,80,48 470,830,80,32 455,872,80,40",
        )
    ):
        with fig.joint(512, 660, 0, 26 * max(fig.beat(index * math.pi), 0) * (index in (1, 2))):
            fig.limb(leg, bark, 24, steps=3)
            x, y, z, radius = points(leg)[-1]
            hoof(fig, x, y + 62, z + 24, radius * 1.6)
    fig.limb("512,450,10,100 512,610,10,160", bark, 40)
    for rope, heading, coil in (
        ("380,680,6 400,560,26 440,450,34", -140, -3),
        ("640,680,6 625,550,26 580,450,34", -42, 3),
        ("440,730,6 450,560,24 490,420,36", -108, 3.5),
        ("580,730,6 570,540,24 540,420,36", -74, -3.5),
    ):
        fig.ridge(rope, bark, 8, 0)
        x, y, radius = points(rope)[-1]
        fig.limb(
            fig.coiling([(x, y, fig.surface(x, y) - radius, radius)], heading, 400, coil, 0.7),
            bark,
            10,
            steps=2,
        )
    for index, (x, y, wide, tall, tilt) in enumerate(
        ((535, 525, 104, 50, -22), (425, 640, 60, 30, 38), (590, 655, 56, 28, -8), (470, 425, 44, 20, 20))
    ):
        mouth(fig, x, y, wide, tall * (1 + 0.25 * fig.beat(index * 2)), tilt, lip, "#e0ff20")
        fig.shine(x, y, tall * 0.7, tall * 1.1, "#b0e010", 0.5)
    for x, y in points("510,580 440,675 608,684"):
        fig.limb([(x, y, 190, 10), (x, y + 50, 190, 4), (x, y + 90 + 24 * fig.beat(x), 190, 10)], sap)


def child(fig: Figure) -> None:
    """Abhoth's offspring are made of parts that do not belong together."""
    flesh = Skin("#d8c038", "warts", 1.6, 1.3, 1.6, mottle="#805828")
    limb = Skin("#d0b090", "hide", 0.9, 1, 1.3, mottle="#886860")
    slime = Skin("#606464", "hide", 1.6, 2.5, 2.2, mottle="#303438")
    heave = 12 * fig.beat()
    fig.slab("70,905 200,860 330,866 500,840 720,866 790,905 640,920 540,948 400,926 230,940", -20, 26, slime)
    with fig.joint(380, 540, 16 * fig.beat(0, 2)):
        fin(
            fig,
            "380,560 " * 4,
            "370,250 240,290 160,400 200,530",
            -40,
            evolve(GUM, colour="#985860", glow=0.1),
            limb,
            11,
            3,
        )
    tentacle(fig, fig.coiling([(290, 800, 0, 56)], -160, 270, 3.4), limb, GUM)
    for index, x in enumerate((640, 700, 560)):
        with fig.joint(x, 600, 9 * fig.beat(index * 2, 2)):
            finger(
                fig,
                [
                    (x - 40, 620, -60, 22),
                    (x + 90, 400 + index * 40, -60, 16),
                    (x + 200, 520 + index * 30, -60, 12),
                    (x + 230, 720, -60, 1),
                ],
                HORN,
            )
    with fig.joint(520, 480, 12 * fig.beat(2)):
        sinewy(fig, "510,500,-20,30 560,350,-20,19 500,260,-20,14", limb)
        hand(fig, "500,260,-10,.8", -110, limb, 0.4 + 0.3 * fig.beat(1), limb)
    for x, y, z, size in points(
        "330,790,10,105 470,780,20,125 390,630,10,105 550,590,30,140 630,750,30,115 280,690,20,56 450,500,20,60"
    ):
        fig.ball(x, y - heave * (900 - y) / 300, z, size, size * 0.96, flesh, 22)
    ribs(fig, "270,750 330,715 400,720", 5, (24, 120), OLD_BONE, 9)
    with fig.at(385, 600 - heave, 62, 0.95, -48):
        face(fig, limb, "#f0e0b0", 30 + heave, dead=True, scowl=-1)
    eye(
        fig,
        580,
        545 - heave,
        66,
        "#ff9820",
        flesh,
        pupil="bar",
        opening=0.66 * fig.jerk(1, 1, 1, 1, 1, 0.6, 0.15, 0.8),
        tilt=26,
        iris=0.7,
        glow=2.2,
    )
    for x, y, size in points("492,625,22 655,610,19 505,490,17 450,800,24"):
        eye(fig, x, y - heave, size, "#d0e0d0", flesh, pupil="pin", opening=0.7, tilt=x)
    mouth(fig, 605, 735, 112, 56 + heave * 0.6, -32, evolve(flesh, colour="#906050"), "#801010")
    for x, y in points("560,810 650,770"):
        drool(fig, x, y, 170, 110)
    with fig.joint(710, 780, 7 * fig.beat(1)):
        sinewy(fig, "710,790,40,38 820,720,50,25 850,830,60,17", limb)
        hand(fig, "850,830,70,.85", 44, limb, 0.4, limb)
    sinewy(fig, "430,850,130,32 320,870,150,21 400,905,160,15", limb)
    hoof(fig, 425, 937, 160, 40)
