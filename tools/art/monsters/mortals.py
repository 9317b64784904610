"""Those who are or were human: the zealot, the wizard, the mummy, the Servant and the wraith."""

import math
from itertools import pairwise

import numpy as np
from attrs import evolve

from tools.art.common.curves import Points, normals, points, smooth, spaced, travelled
from tools.art.common.fields import ramp
from tools.art.monsters.body import BLOOD, GOLD, LAPIS, face, hand, locks, ribs, sinewy, strip, tatters
from tools.art.monsters.figure import Figure
from tools.art.old_ones.anatomy import drool, fang
from tools.art.old_ones.skins import GUM, HORN, OLD_BONE, TOOTH, Skin

WOOD = Skin("#6c4828", "sinew", 1.5, gloss=0.1)
STEEL = Skin("#d0dce4", "sinew", 0.4, gloss=2, glow=0.14, mottle="#8898a8")
LINEN = Skin("#ecdcb4", "sinew", 0.5, 0.7, 0, mottle="#a88c5c")


def _flame(fig: Figure, x: float, y: float, z: float) -> None:
    for colour, glow, size in (("#ff4808", 1.1, 1), ("#ffa020", 1.7, 0.7), ("#fff0b0", 2.5, 0.4)):
        fire = Skin(colour, depth=0, gloss=0, glow=glow, mottle=colour)
        for lean, tall in ((-90, 150), (-26, 215), (44, 160)):
            tongue = [
                (x, y, z, 50 * size),
                (x + lean * 0.45 * size, y - tall * 0.4 * size, z, 38 * size),
                (x + lean * size, y - tall * size, z, 1),
            ]
            fig.limb(fig.waving(tongue, 26 * size, lean, 1.3), fire, flat=0.1, steps=1)
        z += 6


def zealot(fig: Figure) -> None:
    skin = Skin("#d8a078", "hide", 0.5, 1.2, 0.5, mottle="#a06c54")
    cloth = Skin("#f88c10", "sinew", 1, gloss=0, glow=0.08, mottle="#c05808")
    hair = Skin("#2c2420", "sinew", 1, gloss=0.3)
    sinewy(fig, "440,620,-30,52 370,770,-30,36 270,880,-30,22", skin)
    fig.limb("262,880,-30,24 280,912,-20,20 335,918,-10,12", skin, 8)
    sinewy(fig, "520,620,0,54 650,720,20,38 640,892,10,23", skin)
    fig.limb("630,900,10,25 670,912,20,19 722,918,20,11", skin, 8)
    with fig.joint(480, 610, 3 * fig.beat()):
        with fig.joint(610, 385, 9 * fig.beat(0.8)):
            fig.limb("775,470,0,12 770,250,0,18", WOOD)
            fig.limb("770,285,0,27 770,240,0,34", evolve(HORN, relief="rings"))
            _flame(fig, 770, 225, -20)
            sinewy(fig, "600,385,-10,38 690,470,0,27 755,385,10,19", skin)
            hand(fig, "745,385,24,.55", -30, skin, 1.2, skin)
        fig.slab("385,365 500,335 615,370 595,470 550,560 555,630 415,630 425,550 395,470", -10, 75, skin, 16)
        ribs(fig, "485,445 480,530", 4, (-72, 12), skin, 9)
        ribs(fig, "520,445 515,530", 4, (56, 8), skin, 9)
        fig.dent(495, 575, 44, 30, 24, dark=0.4)
        for cut in (
            "440,440,5 500,412,7 565,440,5",
            "440,440,5 500,470,7 565,440,5",
            "502,420,9 502,460,9",
            "502,470,6 498,520,4 500,560,3",
        ):
            fig.ridge(cut, BLOOD, 0)
        with fig.joint(400, 385, -8 * fig.beat(1.6)):
            sinewy(fig, "400,385,30,40 290,450,40,28 235,345,50,19", skin)
            fig.limb("240,370,50,11 215,260,50,12", WOOD)
            fig.slab(
                "205,268 135,225 112,150 160,78 250,60 325,100 250,92 186,116 166,170 190,220 230,250",
                50,
                14,
                STEEL,
                steps=3,
            )
            fig.ridge("320,98,3 250,84,8 186,108,7", BLOOD, 0)
            hand(fig, "236,352,70,.55", -110, skin, 1.2, skin)
        with fig.at(520, 255, 60, 1.12, -8 + 6 * fig.beat(1)):
            locks(
                fig, "-60,30 -66,-50 -10,-105 55,-80", "-130,110 -175,-50 -70,-185 90,-150", 26, -20, 13, hair
            )
            face(fig, skin, "#fff0c0", 34 + 10 * fig.beat(1))
            locks(fig, "-66,-50 -20,-100 50,-95", "-110,20 -90,-130 10,-160", 12, 40, 9, hair)
    tatters(fig, "420,610 490,622 560,610", "300,790 480,830 650,740", 9, 66, 30, cloth)
    fig.limb("408,598,60,18 485,622,96,20 566,600,60,18", cloth)
    strip(fig, "415,605 310,610 170,680", 90, 24, cloth, 44)


def wizard_whateley(fig: Figure) -> None:
    skin = Skin("#d0b090", "hide", 0.8, 0.8, 0.3, mottle="#987860")
    coat = Skin("#34488c", "sinew", 0.9, 1.5, 0, mottle="#1c2450")
    felt = Skin("#40384c", "hide", 0.8, gloss=0)
    beard = Skin("#f4f0e4", "sinew", 0.6, 0.5, 0.1, 0.08, mottle="#b8b4a8")
    for x in (440, 560):
        fig.limb([(x, 760, -20, 36), (x, 890, -10, 30)], felt)
        fig.limb([(x - 6, 902, 0, 28), (x + 66, 912, 10, 18)], HORN, 8)
    tatters(fig, "380,560 480,600 600,560", "190,830 420,910 650,890", 11, 10, 42, coat)
    fig.slab("350,420 420,335 560,345 625,430 615,640 490,700 365,650", 0, 90, coat, 20)
    for fold in ("400,470 390,580 360,690", "450,520 445,620 430,720", "575,520 585,620 600,720"):
        fig.crease(fold, 12)
    with fig.joint(390, 410, 6 * fig.beat()):
        tatters(fig, "360,440 270,430 235,350", "330,590 230,590 170,500", 5, 30, 30, coat)
        fig.limb("400,405,50,52 280,420,60,42 228,320,70,40", coat, 14)
        hand(fig, "222,300,90,.85", -100, skin, 0.35 + 0.2 * fig.beat(1), OLD_BONE)
    for index, colour in enumerate(("#ffd860", "#ff80d0", "#70e0ff") * 2):
        # Each sphere ends the loop where its twin began.
        turn = (index / 6 + fig.time / 2) * math.tau
        size = 23 + 7 * math.sin(turn)
        sphere = Skin(colour, depth=0, gloss=2, glow=1.1, mottle=colour)
        fig.ball(205 + 115 * math.cos(turn), 135 + 58 * math.sin(turn), 60, size, size, sphere)
    fig.limb("595,420,20,46 650,560,50,40 735,590,70,34", coat, 14)
    hand(fig, "750,610,90,.7", -10, skin, -0.5, OLD_BONE)
    with fig.at(775, 540, 110, 1, -16):
        fig.slab("-135,-62 0,-42 135,-62 145,62 0,80 -145,62", 0, 10, Skin("#681c18"), steps=1)
        page = Skin("#ffe8a0", depth=0.2, gloss=0, glow=0.7, mottle="#f0c870")
        for _ in fig.both_sides():
            fig.slab("3,-46 50,-76 120,-70 130,46 56,42 3,64", 10, 18, page, steps=1)
            for y in range(-44, 36, 18):
                fig.crease([(20, y + 8), (60, y - 4), (110, y - 2)], 4.5, 1, 0.95)
        edge = 115 * math.cos(fig.time * math.pi)
        fig.slab(
            [(-4, -46), (edge, -150 + abs(edge) * 0.7), (edge + 8, -30 + abs(edge) * 0.6), (4, 62)],
            34,
            6,
            page,
            steps=1,
        )
    with fig.at(530, 290, 100, 1.08, 4 + 2 * fig.beat(2)):
        locks(fig, "-60,-50 -66,10", "-170,40 -110,150", 10, 0, 11, beard)
        locks(fig, "66,-40 66,10", "120,40 96,120", 5, 0, 10, beard)
        face(fig, skin, "#ffd040", 16 + 8 * fig.beat(0, 2), scowl=1.3)
        locks(
            fig,
            "-56,40 -24,96 14,106 48,92 66,40",
            "-90,220 -50,320 -10,370 30,300 70,190",
            24,
            48,
            12,
            beard,
        )
        for side in (-1, 1):
            locks(
                fig,
                [(12 + side * 6, 42), (12 + side * 24, 44)],
                [(12 + side * 44, 130), (12 + side * 64, 100)],
                3,
                76,
                6,
                beard,
            )
        fig.slab("-78,-70 -66,-170 -10,-196 56,-180 76,-70 0,-56", 30, 56, felt, steps=2)
        fig.limb("-74,-96,60,11 0,-92,90,12 72,-100,60,11", GOLD)
        fig.limb("-180,-30,40,7 -100,-62,70,19 0,-66,96,19 100,-72,70,18 175,-62,40,6", felt, flat=0.6)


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
        fig.limb(band, LINEN, flat=0.45, steps=3)


def mummy(fig: Figure) -> None:
    husk = Skin("#785838", "hide", 1.4, 0.7, 0.2, mottle="#3c2818")
    for path in (
        "430,420 300,440 110,380",
        "430,580 300,640 120,620",
        "440,230 330,215 200,260",
        "360,800 260,830 130,800",
    ):
        strip(fig, path, -60, 19, LINEN, 48)
    _swathed(fig, "450,620,-20,54 410,770,-20,41 345,885,-20,30")
    _swathed(fig, "345,895,-10,28 415,912,0,19")
    _swathed(fig, "515,620,10,56 575,760,20,42 565,890,20,30")
    _swathed(fig, "565,902,30,28 650,912,40,19")
    with fig.joint(480, 640, 3 * fig.beat()):
        with fig.joint(570, 370, 5 * fig.beat(1)):
            _swathed(fig, "570,370,-20,40 690,365,-20,32 790,335,-20,25")
            hand(fig, "800,332,0,.95", -14, husk, 0.5, OLD_BONE)
            strip(fig, "740,350 735,450 700,560", -20, 16, LINEN)
        _swathed(fig, "505,400,0,102 490,510,0,80 480,620,0,84")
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
            strip(fig, "590,500 580,610 520,740", 150, 17, LINEN, 36)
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
        fang(fig, np.array([440, 490]), np.array([90, 640]), -80, 34, STEEL, 0.02)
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
                for reach, girth in ((36, 7), (58, 5), (84, 2))
            ]
            fig.ridge(vein, Skin("#ff3020", glow=0.9 + 0.6 * fig.beat()), 0)
        fig.limb("535,455,104,36 700,385,130,27 950,255,140,1", STEEL)
        for (x, y), (dx, dy) in pairwise(points("610,425 690,388 770,350 840,314")):
            for side in (-1, 1):
                fang(
                    fig,
                    np.array([x, y + side * 14]),
                    np.array([dx - 24 + side * 20, dy + 12 + side * 52]),
                    120,
                    10,
                    STEEL,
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
    shroud = Skin("#a8d8f8", "sinew", 0.8, 2, 0, 0.3, mottle="#4c80c0")
    shade = Skin("#3c64b0", "sinew", 0.8, 2, 0, 0.3, mottle="#1c2c68")
    bone = Skin("#e8f4ff", "stone", 0.5, gloss=0.3, glow=0.16, mottle="#98b8d8")
    with fig.joint(560, 400, 2 * fig.beat(1), 18 * fig.beat()):
        for tip, z, skin in (
            ("260,300 70,360", -70, shade),
            ("300,520 70,560", -60, shade),
            ("380,690 150,800", -60, shade),
            ("520,700 400,890", -50, shade),
            ("300,420 110,460", -30, shroud),
            ("340,600 100,690", -10, shroud),
            ("450,690 260,860", 0, shroud),
            ("590,640 540,810", -10, shroud),
        ):
            strip(fig, "560,380 " + tip, z, 58, skin, 52)
        with fig.joint(660, 380, 8 * fig.beat(2)):
            sinewy(fig, "650,380,-20,24 770,390,-20,17 835,310,-10,13", bone)
            hand(fig, "835,310,0,.95", -62, bone, 0.5, bone)
            tatters(fig, "660,380 720,385 780,385", "620,600 690,570 760,520", 4, 0, 26, shroud)
        fig.slab("470,340 600,310 675,380 640,520 540,610 450,520", 10, 50, shade, 20)
        for y, wide in ((400, 72), (436, 76), (472, 68), (506, 54), (538, 36)):
            x = 590 - (y - 400) * 0.3
            for side in (-1, 1):
                fig.limb(
                    [
                        (x, y - 10, 66, 8),
                        (x + side * wide * 0.6, y + 8, 66, 10),
                        (x + side * wide, y - 6, 44, 6),
                    ],
                    bone,
                )
        with fig.joint(480, 380, -7 * fig.beat(2)):
            sinewy(fig, "480,390,70,26 530,560,100,18 700,585,110,14", bone)
            hand(fig, "700,585,120,1.15", 0, bone, 0.5, bone)
            tatters(fig, "480,370 490,460 530,560", "290,480 330,640 420,740", 5, 104, 32, shroud)
        with fig.at(620, 220, 80, 1.15, 8):
            locks(
                fig,
                "-50,40 -66,-50 -10,-108 40,-100",
                "-260,110 -370,-10 -300,-110 -150,-140",
                24,
                -10,
                14,
                shroud,
            )
            face(fig, bone, "#60f0ff", 58 + 14 * fig.beat(1), dead=True)
    fig.sheer += 0.45 * ramp(fig.raster.y - fig.raster.x, 100, 650)
