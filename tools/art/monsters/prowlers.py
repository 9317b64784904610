"""The things that go on legs: the ghoul, the rat-thing, the Goat Spawn, the hunter and the Beast."""

import numpy as np
from attrs import evolve

from tools.art.common.curves import points, smooth, spaced
from tools.art.common.fields import ramp
from tools.art.monsters.body import BLOOD, GOLD, LAPIS, face, hand, hoof, locks, ribs, sinewy, skull, strip
from tools.art.monsters.figure import Figure
from tools.art.old_ones.anatomy import drool, eye, fang, teeth
from tools.art.old_ones.skins import GUM, OLD_BONE, THROAT, TOOTH, VOID, Skin


def _muzzle(fig: Figure, skin: Skin, iris: str, gape: float) -> None:
    """A snarling head in profile, from x -90 to 190, whose jaw drops by `gape` degrees."""
    fig.slab(
        [(-10, 10), (110, 20), (60, 44 + gape * 0.5), (95, 50 + gape * 2), (-10, 80)], 0, 10, THROAT, steps=1
    )
    with fig.joint(-10, 40, gape):
        fig.limb("-30,40,20,44 60,66,26,26 150,62,26,17", skin, 10)
        teeth(fig, "40,46 100,48 156,48", 7, (130, -600), 36, 7.5, 40)
    fig.ball(-10, -14, 10, 84, 74, skin, 14)
    teeth(fig, "36,26 100,24 172,16", 8, (110, 700), 42, 8, 52)
    fig.limb("20,-14,36,50 100,-8,40,33 166,-8,40,25", skin, 18)
    fig.ridge("14,42,8 50,16,10 110,14,8 172,10,6", skin, 4, 0)
    fig.dent(180, -14, 13, 9, 14, -30, 0.95)
    for x in (84, 104, 124):
        fig.crease([(x, -42), (x + 10, -24), (x, -4)], 5)
    fig.dent(-22, 24, 28, 18, 18, 30, 0.5)
    fig.dent(34, -32, 36, 24, 14, 15, 0.8)
    eye(fig, 34, -30, 27, iris, skin, pupil="slit", opening=0.5, tilt=18, glow=3.2)
    fig.ridge("-10,-64,8 34,-54,13 76,-30,8", skin, 8, 0)


def ghoul(fig: Figure) -> None:
    skin = Skin("#8c94a4", "hide", 1.1, 1.2, 0.8, mottle="#4c5858")
    far = evolve(skin, colour="#5c6474")
    heave = 9 * fig.beat()
    sinewy(fig, "330,640,-90,60 470,720,-80,38 400,830,-80,24 440,890,-80,20", far)
    hoof(fig, 445, 918, -80, 44)
    sinewy(fig, "600,440,-60,46 730,610,-50,30 800,810,-40,20", far)
    skull(fig, 835, 868, -20, 1.05, 14)
    hand(fig, "795,790,30,.9", 50, far, 0.6, TOOTH)
    with fig.joint(280, 660, -heave * 0.2):
        for x, y in spaced(smooth("215,590 265,430 390,318 540,310"), 10):
            fang(fig, np.array([x + 12, y + 24]), np.array([x - 26, y - 34]), 0, 20, OLD_BONE)
        fig.limb("280,650,0,80 320,510,0,70 430,430,0,116 550,430,0,104 660,410,10,56", skin, 20)
        ribs(fig, "350,430 420,385 500,375", 5, (40, 135), skin, 12)
    sinewy(fig, "275,665,50,78 430,690,100,44 240,810,90,29 280,885,90,23", skin)
    hoof(fig, 285, 928, 96, 54)
    sinewy(fig, "545,440,90,58 500,640,120,33 600,830,130,23", skin)
    fig.limb("520,905,120,13 740,915,120,13", OLD_BONE)
    for x, y in points("512,892 512,916 746,903 746,924"):
        fig.ball(x, y, 120, 19, 17, OLD_BONE, 6)
    hand(fig, "598,820,150,.95", 55, skin, 0.45, TOOTH)
    with fig.at(715, 385 - heave, 90, 1.3, 6 + 4 * fig.beat(1)):
        fig.axes[0] *= 0.84
        _muzzle(fig, skin, "#ffc818", 24 + 12 * fig.beat(0, 2))
        fig.slab("-40,0 -96,-40 -150,-150 -70,-96 -30,-50", 76, 16, skin, 6, steps=2)
        fig.hollow("-50,-20 -88,-50 -122,-116 -70,-78", 10, GUM)
        fig.ridge("96,14,3 120,10,6 150,12,3", BLOOD, 0)
        drool(fig, 120, 40, 60, 130)


def rat_thing(fig: Figure) -> None:
    fur = Skin("#8c5830", "hide", 0.6, gloss=0.1, fur=36, mottle="#4c2c18")
    pink = Skin("#f0a098", "rings", 0.9, 0.6, 0.7, mottle="#c87070")
    skin = Skin("#e0b898", "hide", 0.7, 0.8, 0.4, mottle="#a87868")
    tail = "250,790,-30,36 110,700,-30,29 110,500,-30,23 270,370,-30,18 300,240,-30,12 190,190,-30,3"
    fig.limb(fig.waving(tail, 44, 0, 1.3), pink, steps=2)
    sinewy(fig, "660,730,-30,34 750,790,-20,21 800,740,-10,15", skin)
    hand(fig, "800,740,0,.85", -20, skin, fig.jerk(0.3, 0.8, 0.3, 0.8, 0.4, 0.4, 0.4, 0.4), skin)
    fig.limb([(320, 750, 0, 128), (430, 660 - 7 * fig.beat(0, 2), 0, 165), (620, 640, 10, 116)], fur)
    fig.ball(335, 780, 90, 105, 100, fur, 20)
    fig.limb("290,880,130,24 380,902,140,18", skin)
    hand(fig, "370,900,150,.7", 0, skin, 0.2, skin)
    fig.limb("570,690,110,52 560,790,130,34", fur, 14)
    sinewy(fig, "560,790,130,25 620,872,150,16", skin)
    hand(fig, "620,872,160,.8", 14, skin, 0.3, skin)
    with fig.at(715, 545, 130, 1.55, fig.jerk(4, 4, -10, -9, -10, 13, 12, 4)):
        for x, tilt in ((-72, -30), (66, 30)):
            fig.ball(x, -98, -10, 34, 44, evolve(pink, relief="hide"), tilt=tilt)
            fig.dent(x, -98, 20, 28, 26, tilt, 0.7)
        fig.ball(-6, -14, -50, 94, 108, fur)
        face(fig, skin, "#ff2810", fig.jerk(16, 16, 28, 18, 28, 12, 12, 16), scowl=1.5)
        for fringe in (
            "-66,20,14 -44,84,18 14,128,24 58,84,16 72,24,10",
            "-66,-50,14 -40,-94,20 12,-92,16 50,-92,18 70,-50,10",
        ):
            fig.limb(np.insert(points(fringe), 2, 46, axis=1), fur)
        for x in (4, 20):
            fig.limb([(x, 50, 78, 7), (x, 74, 82, 6), (x, 90, 80, 3)], Skin("#f0d060", depth=0.2, gloss=1))
        for side in (-1, 1):
            for drop in (-22, 2, 26):
                fig.limb(
                    [
                        (14 + side * 24, 38, 80, 1.6),
                        (14 + side * 80, 30 + drop * 0.5, 80, 1.4),
                        (14 + side * 135, 36 + drop * 1.5, 80, 0.6),
                    ],
                    TOOTH,
                )


def goat_spawn(fig: Figure) -> None:
    fur = Skin("#403438", "hide", 0.6, gloss=0.1, fur=34, mottle="#201820")
    skin = Skin("#b05c38", "hide", 0.9, 1.1, 0.7, mottle="#683020")
    horn = Skin("#e8c880", "rings", 1.6, 0.6, 0.6, mottle="#a07838")
    fig.limb(fig.waving("420,620,-40,26 320,590,-40,24 250,520,-40,8", 24), fur)
    fig.limb("450,640,-10,72 430,750,-10,50 300,790,-10,28 290,880,-10,22", fur, steps=3)
    hoof(fig, 295, 928, 0, 56)
    with fig.joint(520, 640, 15 * fig.beat() - 12):
        fig.limb("520,640,20,74 640,710,30,50 570,810,30,27 615,880,30,22", fur, steps=3)
        hoof(fig, 620, 928, 40, 56)
    with fig.joint(490, 630, 2 * fig.beat(1)):
        sinewy(fig, "630,410,-20,44 730,520,-10,30 830,460,0,21", skin)
        hand(fig, "830,460,10,.95", -35, skin, 0.5 + 0.2 * fig.beat(), TOOTH)
        fig.slab("385,400 510,340 645,385 620,500 560,620 440,620 425,510", 0, 84, skin, 14)
        for x in (470, 580):
            fig.ball(x, 440, 46, 60, 48, skin, 12)
        ribs(fig, "500,505 495,570", 3, (-66, -6), skin, 10)
        ribs(fig, "540,505 530,570", 3, (56, -10), skin, 10)
        fig.limb("430,620,40,44 500,640,60,48 560,620,40,42", fur)
        sinewy(fig, "400,410,50,50 270,470,60,32 240,590,70,22", skin)
        hand(fig, "240,590,80,1", 95, skin, -0.5 - 0.2 * fig.beat(), TOOTH)
        fig.limb("395,375,50,40 510,335,20,70 630,365,10,36", fur)
        with fig.at(560, 290, 110, 1.1, -6 + 8 * fig.beat(2)):
            for _ in fig.both_sides():
                fig.limb(
                    "30,-60,0,34 80,-145,0,35 165,-160,0,30 215,-90,10,23 185,-20,20,16 225,20,30,9 265,-10,30,1",
                    horn,
                )
                fig.slab("56,-36 100,-36 140,4 90,2", 0, 14, skin)
            locks(fig, "-30,120 30,120", "-24,220 24,220", 8, 20, 11, evolve(fur, fur=0, relief="sinew"))
            fig.slab("0,-86 54,-70 72,-14 46,44 32,116 0,134 -32,116 -46,44 -72,-14 -54,-70", 20, 52, TOOTH)
            fig.hollow("-26,96 0,88 26,96 18,134 0,142 -18,134", 20, THROAT)
            teeth(fig, "-26,94 0,88 26,94", 6, (0, 500), 28, 5, 58)
            for _ in fig.both_sides():
                fig.dent(40, -8, 27, 21, 18, -25, 0.95)
                eye(fig, 40, -8, 24, "#ff8010", VOID, pupil="bar", tilt=-24, glow=3.5)
                fig.ridge("10,-10,7 36,-36,10 66,-42,7", TOOTH, 6, 0)
                fig.dent(12, 68, 6, 14, 12, 20, 1)
                fig.crease("44,18 28,46 25,82", 5)
            eye(fig, 0, -52, 18, "#ff8010", TOOTH, tilt=90, pupil="bar", glow=3.5)


def _pincer(fig: Figure, shell: Skin, gape: float) -> None:
    for side in fig.both_sides():
        with fig.joint(14, -70, gape):
            reach = 1 if side > 0 else 0.85
            for y in (-110, -140, -170):
                fang(fig, np.array([40, y * reach]), np.array([0, y * reach - 8]), 0, 10)
            fig.limb(
                [
                    (20, -60, 0, 34),
                    (54, -130 * reach, 0, 27),
                    (40, -200 * reach, 0, 16),
                    (-4, -245 * reach, 0, 2),
                ],
                shell,
            )
    fig.ball(0, -40, 6, 54, 66, shell, 12)


def spectral_hunter(fig: Figure) -> None:
    hide = Skin("#40486c", "sinew", 1.6, gloss=1.5, glow=0.02, mottle="#181c30")
    shell = Skin("#b0c4d8", "plates", 1.4, 1, 1.5, 0.02, mottle="#506088")
    for leg in (
        "420,600,-20,38 500,700,-20,24 330,790,-20,16 350,905,-20,14",
        "440,600,10,42 610,680,20,26 490,790,20,17 560,905,20,14",
    ):
        sinewy(fig, leg, hide)
        x, y, z, _ = points(leg)[-1]
        for toe in (-56, 30, 76):
            fang(fig, np.array([x, y]), np.array([x + toe, 928]), z, 14, shell)
    with fig.joint(430, 600, 3 * fig.beat()):
        for x, y in points("365,400 372,330 400,270 450,228 510,210"):
            fang(
                fig,
                np.array([x + 20, y + 20]),
                np.array([x - 100 + (400 - y) * 0.4, y - 50 - (400 - y) * 0.4]),
                -30,
                18,
                shell,
            )
        fig.limb("600,270,10,44 480,310,0,104 420,460,0,48 430,570,0,62", hide, 10)
        ribs(fig, "440,280 400,420", 6, (84, 40), shell, 8)
        for arm, tilt, lag in (
            ("430,300,70,40 240,330,70,22 190,490,70,21", 178, 0),
            ("550,340,-30,36 640,560,-10,22 750,600,10,21", 62, 2),
        ):
            sinewy(fig, arm, hide)
            x, y, z, _ = points(arm)[-1]
            with fig.at(x, y, z + 10, 1, tilt):
                _pincer(fig, shell, 9 + 13 * fig.beat(lag))
        with fig.at(650, 250, 90, 1.15, -26 + 5 * fig.beat(1)):
            fig.limb("0,-90,-20,34 0,-26,0,72 0,60,10,42 0,175,10,13", hide)
            fig.hollow("0,24 26,50 16,120 0,166 -16,120 -26,50", 30, THROAT)
            for _ in fig.both_sides():
                teeth(fig, "14,30 28,60 10,160", 9, (-60, 130), 24, 4.5, 40)
                fig.dent(36, -14, 30, 24, 14, -35, 0.9)
                eye(fig, 36, -14, 27, "#ff2018", hide, opening=0.42, tilt=-36, iris=1.1, glow=4)
                fig.ridge("6,2,6 30,-34,10 62,-56,6", shell, 4, 0)
                fig.ridge("60,6,5 40,36,8 30,100,3", shell, 4, 0)
    x, y = fig.grid()
    fig.sheer += 0.6 * ramp(np.sin((y + x * 0.2) / 46 + fig.phase), 0.2, 1) * ramp(y, 440, 560)


def _striped(fig: Figure, outline: str, z: float) -> None:
    corners = points(outline)
    fig.slab(corners, z, 30, GOLD, steps=1)
    left, right = np.linspace(corners[0], corners[3], 12), np.linspace(corners[1], corners[2], 12)
    for row in range(1, 11, 2):
        fig.paint([left[row], right[row], right[row + 1], left[row + 1]], LAPIS, steps=1)


def _paw(fig: Figure, x: float, y: float, z: float, hide: Skin) -> None:
    for toe in range(3):
        across, down = x + 56 - toe * 30, y + toe * 7
        fig.ball(across, down, z + toe * 14, 32, 25, hide, 5)
        fang(
            fig,
            np.array([across + 18, down]),
            np.array([across + 54, down + 28]),
            z + toe * 14 + 20,
            10,
            hook=-0.2,
        )


def beast(fig: Figure) -> None:
    hide = Skin("#b88444", "stone", 2, 1.6, 0.3, mottle="#583820")
    feather = Skin("#383040", "sinew", 1.2, 0.7, 0.6, mottle="#1c1820")
    fig.limb(fig.waving("190,830,-30,22 80,780,-30,17 70,650,-30,14 120,570,-30,20 130,520,-30,3", 30), hide)
    fig.limb("730,620,-40,66 800,770,-30,46 810,870,-20,42", hide)
    _paw(fig, 820, 880, -10, hide)
    fig.limb("260,770,0,112 430,740,0,100 630,630,0,150", hide)
    ribs(fig, "410,700 520,640", 4, (24, 120), hide, 12)
    fig.ball(270, 790, 60, 118, 122, hide, 14)
    fig.limb("220,890,120,38 340,896,130,32", hide, 10)
    _paw(fig, 340, 896, 130, hide)
    with fig.joint(540, 600, 7 * fig.beat()):
        roots, tips = (
            spaced(smooth("530,630 450,500 370,330"), 10),
            spaced(smooth("290,680 130,480 130,130"), 10),
        )
        for share, skin, z in ((1, feather, 90), (0.55, GOLD, 112)):
            for index, (root, tip) in enumerate(zip(roots, tips, strict=True)):
                strip(fig, np.linspace(root, root + (tip - root) * share, 3), z + index * 4, 33, skin, 5)
        fig.limb("560,620,130,44 460,490,150,30 375,325,150,16", feather, 10)
    sinewy(fig, "620,660,110,74 600,790,130,48 630,875,140,42", hide, 1.1)
    _paw(fig, 640, 892, 150, hide)
    with fig.at(690, 400, 160, 1.05, 2 * fig.beat(1)):
        fig.limb("0,-130,-10,62 0,-220,-10,46 0,-290,-10,22 0,-312,-10,24", evolve(TOOTH, relief="stone"))
        for y, wide in ((-160, 64), (-212, 52), (-262, 36)):
            fig.limb([(-wide, y - 6, 0, 11), (0, y + 6, wide - 14, 12), (wide, y - 6, 0, 11)], GOLD)
        for _ in fig.both_sides():
            _striped(fig, "-4,-140 84,-130 176,70 -4,90", 20)
            _striped(fig, "46,70 124,70 96,240 52,240", 44)
        fig.limb("6,100,60,20 8,185,66,15", evolve(LAPIS, relief="rings", depth=1.5, size=0.5))
        hole = smooth("6,-92 66,-72 76,10 50,84 6,112 -38,84 -64,10 -54,-72", closed=True)
        fig.slab(hole, 56, 2, VOID, steps=1)
        fig.limb(np.column_stack([hole, np.full((len(hole), 2), (58, 9))])[::4], GOLD)
        fig.shine(6, 6, 30, 44, "#8030ff", 0.5 + 0.25 * fig.beat())
        for index in range(26):
            turn, reach = index * 2.4 + 0.25 * fig.beat(index * 0.2), 11 * index**0.5
            size = (1.8 + 4.5 * fig.rng.random() ** 3) * (1 + 0.4 * fig.beat(index))
            fig.ball(
                6 + reach * np.cos(turn),
                6 + reach * np.sin(turn) * 1.5,
                58,
                size,
                size,
                Skin("#f0e8ff", glow=4),
            )
