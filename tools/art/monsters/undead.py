"""The dead that walk: the mummy, the Servant of Glaaki and the wraith."""

import math
from itertools import pairwise

import numpy as np
from attrs import evolve

from tools.art.common.curves import Points, normals, points, ribbon, spaced, travelled
from tools.art.common.fields import ramp
from tools.art.monsters.body import (
    BLOOD,
    GOLD,
    LAPIS,
    face,
    hand,
    locks,
    ribs,
    sinewy,
    strip,
    tatters,
)
from tools.art.monsters.figure import Figure
from tools.art.old_ones.anatomy import drool, fang
from tools.art.old_ones.skins import GUM, OLD_BONE, VOID, Skin

LINEN = Skin("#fff4dc", "sinew", 0.7, 0.7, 0, mottle="#b09468")
SPINE = Skin("#a8b8c8", "sinew", 0.8, gloss=3, mottle="#586878")


def _swathed(fig: Figure, path: Points) -> None:
    """A limb wound in bandages that cross."""
    spine = fig.limb(path, Skin("#38281c", gloss=0))
    turns = spaced(spine, int(travelled(spine)[-1] / 21) + 2)
    for (x, y, z, radius), side in zip(turns, normals(turns[:, :2]), strict=True):
        dx, dy = (side + side[::-1] * (1, -1) * fig.rng.normal(0, 0.28)) * radius
        proud = fig.rng.uniform(0, 7)
        band = [
            (x + dx * t, y + dy * t, z + radius * math.sqrt(1 - t * t) + proud, 13)
            for t in (-0.92, -0.6, 0, 0.6, 0.92)
        ]
        fig.limb(band, LINEN, flat=0.2, steps=3)


def _loose_end(fig: Figure, path: str, z: float) -> None:
    """A bandage that has come unwound, and turns over as it trails."""
    line = fig.waving(path, 30, fig.rng.uniform(0, 6))
    width = 7 + 13 * np.abs(np.cos(np.linspace(0, 3.3, len(line))))
    fig.slab(ribbon(line, width), z, 3, LINEN, steps=1)


def mummy(fig: Figure) -> None:
    husk = Skin("#785838", "hide", 1.4, 0.7, 0.2, mottle="#3c2818")
    for path in (
        "430,420 300,480 140,470",
        "430,580 330,680 170,710",
        "480,200 350,250 220,330",
        "400,800 290,870 150,890",
    ):
        _loose_end(fig, path, -60)
    _swathed(fig, "450,620,-20,54 410,770,-20,41 345,885,-20,30")
    _swathed(fig, "345,895,-10,28 415,912,0,19")
    _swathed(fig, "515,620,10,56 575,760,20,42 565,890,20,30")
    _swathed(fig, "565,902,30,28 650,912,40,19")
    with fig.joint(480, 640, 3 * fig.beat()):
        with fig.joint(570, 370, 5 * fig.beat(1)):
            _swathed(fig, "570,370,-20,40 690,365,-20,32 790,335,-20,25")
            hand(fig, "800,332,0,.95", -14, husk, 0.5, OLD_BONE)
            _loose_end(fig, "740,350 735,450 700,600", -20)
        _swathed(fig, "505,400,0,102 490,510,0,80 480,620,0,84")
        _swathed(fig, "425,590,30,48 425,690,20,46")
        for radius, skin in ((108, GOLD), (88, LAPIS), (68, GOLD)):
            turns = np.linspace(0.15, 3, 7)
            fig.limb(
                [
                    (518 + radius * math.cos(t), 330 + radius * math.sin(t), 82 + 34 * math.sin(t), 13)
                    for t in turns
                ],
                skin,
            )
        with fig.joint(425, 385, -5 * fig.beat(1)):
            _swathed(fig, "420,385,80,43 510,490,120,35 680,490,130,27")
            hand(fig, "690,490,150,1.05", 0, husk, 0.55, OLD_BONE)
            _loose_end(fig, "620,490 650,620 660,760", 165)
        with fig.at(530, 220, 80, 1.15, 9 + 4 * fig.beat(2)):
            face(fig, husk, "#40e0ff", 30 + 8 * fig.beat(2), dead=True)
            for band in (
                "-50,-92 0,-104 50,-90",
                "-68,-66 0,-88 66,-70",
                "-72,-40 0,-66 70,-52",
                "-72,-62 0,-46 70,-36",
                "-70,-14 -20,-60 30,-102",
                "-68,6 -50,24 -16,28",
                "-60,36 -40,80 -10,118",
                "-70,-30 -60,20 -44,60",
            ):
                fig.ridge(np.column_stack([points(band), np.full(3, 13)]), LINEN, 0, 0.4)


def servant(fig: Figure) -> None:
    skin = Skin("#b8c8b0", "hide", 0.9, 0.9, 0.9, mottle="#5c8064")
    coat = Skin("#1c787c", "sinew", 1, 1.4, 0.5, mottle="#143c48")
    trousers, weed = Skin("#4c4840", "sinew", 1.4, gloss=0.3), Skin("#6c8424", "sinew", gloss=1.2)
    fig.limb("470,640,-20,54 440,780,-20,40 340,860,-20,32", trousers)
    fig.limb("330,862,-20,25 300,900,-20,20 335,920,-10,12", skin)
    fig.limb("530,640,10,56 600,760,20,42 570,850,20,36", trousers)
    fig.limb("570,850,10,22 562,905,10,23 650,916,20,13", skin)
    with fig.joint(500, 660, fig.jerk(0, -1, -3, -6, 3, 2, 1, 0.5)):
        fang(fig, np.array([440, 490]), np.array([90, 640]), -80, 34, SPINE, 0.02)
        with fig.joint(570, 380, 7 * fig.beat(1)):
            fig.limb("565,385,-30,42 650,500,-30,35 690,570,-30,33", coat)
            sinewy(fig, "690,570,-30,21 730,650,-20,16", skin)
            hand(fig, "730,650,-10,.95", 62, skin, 0.45)
        tatters(fig, "410,580 480,620 580,600", "330,770 470,790 630,720", 7, 46, 34, coat)
        fig.slab("365,390 430,325 560,340 610,440 585,620 490,650 405,610", 0, 76, coat, 14)
        fig.slab("465,340 555,345 595,450 565,600 500,610 460,480", 44, 40, skin)
        ribs(fig, "475,400 485,550", 6, (90, 0), skin, 9)
        fig.ridge("462,335,12 440,440,22 492,610,8", coat, 0, 0)
        fig.ball(535, 455, 70, 50, 54, GUM, 8)
        for turn in np.linspace(0.4, 6, 9):
            vein = [
                (
                    535 + reach * math.cos(turn + reach % 0.35),
                    455 + reach * math.sin(turn + reach % 0.35),
                    girth,
                )
                for reach, girth in ((36, 5), (62, 3.5), (96, 1.5))
            ]
            fig.ridge(vein, Skin("#c01818", glow=0.4 + 0.3 * fig.beat()), 0)
        fig.limb("525,460,84,30 700,385,130,24 950,255,140,1", SPINE)
        fig.limb("540,410,104,10 506,440,118,15 516,486,118,15 566,492,104,9", GUM)
        fig.ridge("540,455,20 590,440,12 660,412,3", BLOOD, 0, 0.6)
        for (x, y), (dx, dy) in pairwise(points("610,425 690,388 770,350 840,314")):
            for side in (-1, 1):
                fang(
                    fig,
                    np.array([x, y + side * 14]),
                    np.array([dx - 24 + side * 20, dy + 12 + side * 52]),
                    120,
                    10,
                    SPINE,
                )
        with fig.joint(395, 390, 8 * fig.beat(2)):
            fig.limb("395,390,60,46 335,510,70,37 330,590,80,35", coat, 10)
            sinewy(fig, "330,590,80,22 325,670,90,17", skin)
            hand(fig, "325,670,100,1", 95, skin, -0.4)
            strip(fig, "320,480 275,560 255,700", 110, 13, weed)
        with fig.at(465, 225, 70, 1.12, -24 + fig.jerk(0, -2, -5, -9, 8, 5, 2, 1)):
            face(fig, skin, "#f0ffd0", 46, dead=True)
            locks(
                fig,
                "-70,-30 -50,-90 10,-110",
                "-130,110 -130,30 -70,-50",
                11,
                40,
                8,
                Skin("#283028", gloss=1.2),
            )
            strip(fig, "40,-104 76,-50 70,70", 70, 11, weed, 12)
            drool(fig, 16, 112, 76, 70)


def wraith(fig: Figure) -> None:
    shroud = Skin("#90c4f0", "sinew", 1.6, 2, 0, 0.09, mottle="#4870b0")
    shade = Skin("#34549c", "sinew", 1.6, 2, 0, 0.1, mottle="#141c48")
    bone = Skin("#d8e8f4", "stone", 0.9, gloss=0.3, glow=0.025, mottle="#7890b0")
    with fig.joint(560, 400, 2 * fig.beat(1), 18 * fig.beat()):
        tatters(fig, "560,170 520,350 590,480", "120,260 130,680 430,920", 11, -90, 40, shade)
        tatters(fig, "540,240 510,400 600,520", "130,420 170,760 540,880", 9, -40, 30, shroud)
        with fig.joint(660, 380, 8 * fig.beat(2)):
            sinewy(fig, "650,380,-20,22 770,400,-20,15 835,320,-10,11", bone)
            hand(fig, "835,320,0,1", -62, bone, 0.5, bone)
            tatters(fig, "660,376 720,385 780,390", "610,660 680,620 750,560", 5, 0, 20, shroud)
        fig.slab(
            "480,340 600,310 675,380 640,520 540,630 470,520", 10, 50, evolve(shade, colour="#101830"), 20
        )
        fig.shine(585, 450, 46, 56, "#50d0ff", 0.7 + 0.3 * fig.beat(0, 2))
        for y, wide in ((400, 72), (436, 76), (472, 68), (506, 54), (538, 36)):
            x = 590 - (y - 400) * 0.3
            for side in (-1, 1):
                fig.limb(
                    [
                        (x, y - 10, 66, 7),
                        (x + side * wide * 0.6, y + 8, 66, 8),
                        (x + side * wide, y - 6, 44, 5),
                    ],
                    bone,
                )
        with fig.joint(480, 380, -7 * fig.beat(2)):
            sinewy(fig, "490,390,70,24 530,570,100,16 700,595,110,12", bone)
            hand(fig, "700,595,120,1.2", 0, bone, 0.5, bone)
            tatters(fig, "500,350 490,460 530,560", "270,520 320,680 420,780", 6, 104, 26, shroud)
        with fig.at(635, 235, 90, 1.12, 8):
            fig.slab(
                "24,-146 90,-84 104,40 60,150 -60,150 -150,110 -250,70 -140,10 -90,-100",
                -50,
                50,
                shroud,
                steps=4,
            )
            for fold in ("-210,66 -120,10 -70,-90", "-170,96 -110,70 -84,10"):
                fig.crease(fold, 10)
            fig.hollow("16,-118 84,-70 90,50 20,160 -74,60 -74,-60", 40, VOID)
            with fig.at(2, -4, 0, 1):
                face(fig, bone, "#60f0ff", 58 + 14 * fig.beat(1), dead=True, scowl=1.4)
            fig.limb(
                "-30,170,30,8 -80,60,44,15 -66,-50,62,19 16,-96,76,20 82,-56,50,15 92,50,24,12 56,160,10,6",
                shroud,
                flat=0.6,
            )
    across, down = fig.grid()
    fig.sheer += 0.5 * ramp(down - across, 150, 650)
