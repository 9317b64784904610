"""The things of no earthly shape."""

import colorsys
import math

import numpy as np
from attrs import evolve

from tools.art.common.colour import gradient
from tools.art.common.curves import points, spaced
from tools.art.common.fields import ramp
from tools.art.monsters.body import STONE, hand, hoof, sinewy, skull
from tools.art.monsters.figure import Figure
from tools.art.monsters.prowlers import muzzle
from tools.art.old_ones.anatomy import drool, eye, fang, fin, mouth, teeth, tentacle
from tools.art.old_ones.skins import GUM, HORN, THROAT, TOOTH, VOID, Skin

SPECTRUM = dict(
    zip(np.linspace(0, 1, 6), ("#ff30c8", "#8040ff", "#20d8ff", "#f0ff90", "#ff7090", "#ff30c8"), strict=True)
)


def gullet(fig: Figure, x: float, y: float, z: float, radius: float, lip: Skin) -> None:
    """A round mouth, with teeth that all point to its middle."""
    with fig.at(x, y, z, radius / 50):
        turns = np.linspace(0, math.tau, 13)
        ring = np.column_stack([np.cos(turns), np.sin(turns)]) * 50
        fig.slab(ring[:-1], 0, 3, THROAT)
        fig.paint(ring[:-1] * 0.6, VOID, 4)
        for root in spaced(ring, int(radius / 6) + 6)[:-1]:
            fang(fig, root, root * fig.rng.uniform(0.25, 0.5), 4, 8 - radius / 30)
        fig.limb(np.column_stack([ring * 1.1, np.full((13, 2), (6, 12))]), lip, steps=3)


def colour(fig: Figure) -> None:
    light = Skin("#ffffff", "sinew", 1.2, 1.6, 0, 1, mottle="#c0c0c0")
    for heading, length, coil in (
        (-152, 400, 3),
        (-28, 400, -3),
        (-128, 430, -2.5),
        (-52, 430, 2.5),
        (-104, 380, -2),
        (-78, 370, 2),
    ):
        fig.limb(fig.coiling([(512, 430, -40, 62)], heading, length, coil, 0.6), light, 20, 0.5, 2)
    for side in (-1, 1):
        fig.limb(
            fig.coiling([(512 + side * 40, 740, -30, 44)], -90 + side * 44, 400, side * 3), light, 20, 0.5, 2
        )
    fig.limb(fig.waving("512,790,0,92 490,650,0,64 520,500,0,112 520,380,0,138", 16), light, 30, 0.6, 2)
    x, y = fig.raster.x, fig.raster.y
    hue = (np.hypot(x - 512, y - 420) / 430 + fig.raster.noise(5, 260, 3.2) * 0.13 - fig.time) % 1
    fig.glow *= gradient(hue, SPECTRUM) ** 2 * 0.8
    fig.colour *= gradient(hue, SPECTRUM) ** 2 * 0.5
    with fig.at(522, 400, 0, 1, 6 * fig.beat()):
        for _ in fig.both_sides():
            fig.hollow("20,-30 44,-78 88,-62 96,0 72,34 50,0", 30, VOID)
        drop = 170 + 24 * fig.beat(1)
        fig.hollow([(0, 36), (38, 70), (26, drop - 30), (-8, drop), (-36, drop - 50), (-32, 64)], 40, VOID)
    for index in range(9):
        age = (fig.time + index * 0.37) % 1
        red, green, blue = (int(part * 255) for part in colorsys.hsv_to_rgb(0.5 + index / 20, 0.6, 1))
        size = 1 + 14 * math.sin(age * math.pi)
        mote = Skin(f"rgb({red},{green},{blue})", glow=1.5)
        fig.ball(130 + index * 96, 680 - age * 150 - index % 3 * 30, -90, size, size, mote)
    for row, y_top in enumerate((870, 818, 766)):
        edges = np.clip(np.arange(-1.75 + row % 2 * 0.25, 1.9, 0.5), -1.5, 1.5)
        for left, right in zip(np.sin(edges[:-1]), np.sin(edges[1:]), strict=True):
            if right - left > 0.02:
                sag = [26 * (math.sqrt(1 - side**2) - 0.6) for side in (left, right)]
                block = [
                    (516 + left * 190, y_top + sag[0]),
                    (510 + right * 190, y_top + sag[1]),
                    (510 + right * 190, y_top + sag[1] + 49),
                    (516 + left * 190, y_top + sag[0] + 49),
                ]
                fig.slab(block, 90 + sag[0] + sag[1], 16, STONE, steps=1)


def formless_spawn(fig: Figure) -> None:
    tar = Skin("#201c24", "sinew", 0.5, 2.5, 3.5, mottle="#100c10")
    bronze = Skin("#d08c38", "stone", 0.8, gloss=1.2, mottle="#806030")
    sway = 18 * fig.beat()
    for root, heading, length, coil in (
        ("400,740,-30,44", -150, 400, 3),
        ("390,500,-30,40", -160, 330, 2.5),
        ("420,300,-30,34", -130, 270, -3),
        ("600,740,-30,40", -24, 380, -3),
    ):
        fig.limb(fig.coiling(points(root), heading, length, coil), tar, 20, steps=2)
    fig.limb(
        [
            (500, 770, 0, 130),
            (470, 630, 0, 78),
            (395 - sway, 470, 0, 74),
            (440, 290, 0, 88),
            (590 + sway, 230, 10, 100),
        ],
        tar,
        30,
    )
    with fig.at(620 + sway, 270, 60, 1, 16):
        gape = 20 * fig.beat(1)
        fig.slab(
            [(-40, -50), (150, -70), (90, 20), (130, 130 + gape), (-30, 90)],
            10,
            10,
            Skin("#ff8818", "sinew", 2, glow=0.6, mottle="#901808"),
        )
        fig.dent(-6, 20, 50, 50, 10, dark=0.9)
        teeth(fig, "0,-44 110,-70 230,-44", 9, (90, 500), 84, 11, 44)
        teeth(fig, [(0, 84), (90, 130 + gape), (190, 126 + gape)], 7, (110, -400), 66, 10, 44)
        fig.limb("-70,10,30,50 -10,-76,30,52 120,-104,30,40 230,-66,30,20 275,-10,30,4", tar, 24)
        fig.limb(
            [(-70, 10, 30, 50), (-16, 106, 30, 40), (100, 158 + gape, 30, 28), (220, 130 + gape, 30, 5)],
            tar,
            24,
        )
        for index, x in enumerate((10, 80, 150)):
            fall = 50 + 150 * ((fig.time + index * 0.37) % 1)
            top = 150 + gape
            fig.limb(
                [
                    (x, top, 20, 20),
                    (x + fall * 0.14, top + fall * 0.5, 20, 6),
                    (x + fall * 0.28, top + fall, 20, 15),
                ],
                tar,
                10,
            )
    for x in (330, 680):
        fig.limb(
            [(x, 830, 60, 30), (x + (x - 505) * 0.2, 880, 60, 20), (x + (x - 505) * 0.24, 912, 60, 22)],
            bronze,
        )
    fig.slab("270,765 505,790 740,765 690,860 505,905 320,860", 90, 60, bronze, steps=3)
    fig.limb("262,756,100,16 380,784,140,18 630,784,140,18 748,756,100,16", bronze)
    for x in range(350, 690, 52):
        fig.crease([(x - 12, 822), (x + 12, 832), (x - 10, 848), (x + 10, 860)], 5, dark=0.9)
    for x, low in ((400, 880), (450, 835), (610, 915)):
        fig.limb([(x + 10, 765, 140, 32), (x, 810, 156, 15), (x, low + 8 * fig.beat(x), 156, 18)], tar, 10)


def dark_young(fig: Figure) -> None:
    bark = Skin("#605030", "sinew", 3, 1.8, 0.5, mottle="#2c2418")
    sap = Skin("#d0e030", depth=0, gloss=1.5, glow=0.5)
    for x, heading, length, coil, z in (
        (430, -165, 400, 3, -60),
        (590, -15, 400, -3, -60),
        (470, -112, 470, -2.5, -70),
        (550, -68, 470, 2.5, -70),
        (440, -140, 470, -2, -10),
        (590, -42, 470, 2, -10),
        (510, -92, 430, 2.4, 0),
        (480, -124, 300, 3, 50),
        (550, -58, 300, -3, 50),
    ):
        fig.limb(fig.coiling([(x, 440, z, 50)], heading, length, coil, 0.55), bark, 20, steps=2)
    for index, leg in enumerate(
        (
            "560,680,-70,60 600,780,-70,44 570,860,-70,36",
            "420,660,0,76 290,740,10,54 280,860,10,42",
            "610,660,0,76 745,740,10,54 735,860,10,42",
            "480,700,60,70 440,790,80,50 455,868,80,44",
        )
    ):
        with fig.joint(512, 660, 0, 26 * max(fig.beat(index * math.pi), 0) * (index in (1, 2))):
            fig.limb(leg, bark, 24)
            x, y, z, radius = points(leg)[-1]
            hoof(fig, x, y + 62, z + 24, radius * 1.5)
    fig.limb("512,450,10,122 512,600,10,172", bark, 40)
    for index, (x, y, wide, tall, tilt) in enumerate(
        ((545, 600, 104, 58, -10), (470, 455, 56, 30, 24), (585, 460, 42, 24, -40), (395, 590, 46, 24, 70))
    ):
        mouth(fig, x, y, wide, tall * (1 + 0.25 * fig.beat(index * 2)), tilt, GUM, "#d0f020")
    for index, (x, y) in enumerate(points("500,660 590,650 455,485")):
        fall = 80 + 24 * fig.beat(index * 2)
        fig.limb([(x, y, 190, 10), (x, y + fall * 0.6, 190, 4), (x, y + fall, 190, 10)], sap)


def star_vampire(fig: Figure) -> None:
    jelly = Skin("#f87890", "hide", 1.2, 1.6, 1.8, 0.16, mottle="#c02858")
    trunk = evolve(jelly, relief="rings", size=0.6, depth=1)
    vein = Skin("#a00020", depth=0, gloss=1, glow=0.3 + 0.25 * fig.beat(0, 2))
    with fig.joint(512, 420, 0, 16 * fig.beat()):
        for side in (-1, 1):
            with fig.joint(512 + side * 80, 540, side * 8 * fig.beat(1)):
                sinewy(
                    fig,
                    [
                        (512 + side * 70, 540, 0, 40),
                        (512 + side * 190, 650, 10, 25),
                        (512 + side * 140, 730, 20, 20),
                    ],
                    jelly,
                )
                hand(fig, f"{512 + side * 140},730,30,1.15", 90 + side * 10, jelly, side * 0.55, TOOTH)
        for index, heading in enumerate((-204, -178, -152, -126, -102, -78, -54, -28, -2, 24)):
            turn = math.radians(heading)
            root = [(512 + 150 * math.cos(turn), 410 + 130 * math.sin(turn), -20, 32)]
            spine = fig.coiling(root, heading, 175 + index % 2 * 70, (-1) ** index * 0.9, 0.7)
            spine[:, 3] = np.interp(range(len(spine)), (0, 10, 21), (34, 17, 24))
            fig.limb(spine, trunk, 14, steps=1)
            gullet(fig, spine[-1, 0], spine[-1, 1], 28, 26 + 4 * fig.beat(index), jelly)
        swell = 7 * fig.beat(0, 2)
        fig.ball(512, 420, 0, 190 + swell, 172 + swell, jelly, 24)
        for turn in np.linspace(0, math.tau, 12)[:-1]:
            fig.ball(512 + 140 * math.cos(turn), 420 + 126 * math.sin(turn), 66, 50, 46, jelly, 22)
        for turn in np.linspace(0.2, math.tau, 15):
            bends = turn + fig.rng.normal(0, 0.11, 4)
            reach = np.array([80, 115, 148, 178])
            fig.ridge(
                np.column_stack(
                    [516 + reach * np.cos(bends), 420 + reach * np.sin(bends) * 0.9, (9, 7, 5, 2)]
                ),
                vein,
                0,
            )
        gullet(fig, 530, 425, 182, 80 + 9 * fig.beat(1), GUM)
        for x, fall in ((500, 150), (560, 90)):
            fig.limb(
                [
                    (x, 500, 200, 12),
                    (x, 500 + fall * 0.6, 200, 4),
                    (x, 510 + fall + 14 * fig.beat(x), 200, 11),
                ],
                vein,
            )


def hunting_horror(fig: Figure) -> None:
    scales = Skin("#54407c", "scales", 1.6, 1.1, 1.2, mottle="#241c3c")
    web = Skin("#b04cc0", "sinew", 0.7, gloss=0.3, glow=0.22, mottle="#582070")
    belly = Skin("#d8b8a0", "rings", 1.6, 0.7, 0.8)
    flap = fig.beat(-1.2)
    with fig.joint(512, 500, 0, -16 * flap):
        for x, z, side, size in ((545, -110, 1, 0.8), (470, -50, -1, 1)):
            with fig.at(x, 440, z, size, side * (14 - 22 * flap)):
                fig.axes[0] *= -side
                fig.axes[1] *= 0.86 + 0.14 * flap
                fin(
                    fig,
                    "-110,-280 " * 5,
                    "-330,-350 -410,-190 -360,-30 -220,50 -10,40",
                    0,
                    web,
                    scales,
                    13,
                    1,
                )
                sinewy(fig, "0,0,10,34 -20,-150,10,22 -110,-280,14,20", scales)
                fang(fig, np.array([-110, -280]), np.array([-60, -360]), 14, 16)
        spine = fig.waving(
            "690,400,40,54 580,410,30,62 470,500,20,70 540,630,20,66 640,720,10,56 550,820,0,46 380,770,-10,36 260,700,-10,26 150,770,-10,15 130,860,-10,3",
            26,
            0,
            2,
        )
        for (x, y, z, radius), (next_x, next_y, *_) in zip(spine[1:-2], spine[2:-1], strict=True):
            out = np.array([y - next_y, next_x - x]) / math.hypot(next_x - x, next_y - y)
            fang(fig, np.array([x, y]), (x, y) + out * (radius * 1.4 + 22), z, radius * 0.4, HORN)
        fig.limb(spine * (1, 1, 1, 0.8) + (14, 18, 0, 0), belly, steps=2)
        fig.limb(spine, scales, steps=2)
        with fig.at(735, 400, 80, 1.18, 10 - 4 * flap):
            for x, y in points("-150,-130 -170,-50 -140,50"):
                fang(fig, np.array([-40, y * 0.4]), np.array([x, y]), 20, 22)
            muzzle(fig, scales, "#ffe040", 36 + 8 * fig.beat(1))
            fig.limb(fig.waving("30,56,30,11 110,84,30,9 190,96,30,2", 20), GUM)


def child(fig: Figure) -> None:
    flesh = Skin("#d8c878", "warts", 1, 1.5, 1.4, mottle="#a08078")
    limb = Skin("#e0c0a0", "hide", 0.7, 1, 1.2, mottle="#a88880")
    slime = Skin("#787878", "hide", 1, 2.5, 2.2, mottle="#484c50")
    heave = 12 * fig.beat()
    fig.slab("90,900 220,850 500,840 780,860 840,910 560,945 260,940", -20, 26, slime)
    with fig.joint(380, 500, 16 * fig.beat(0, 2)):
        fin(
            fig,
            "380,520 " * 4,
            "380,250 260,280 190,380 220,490",
            -40,
            evolve(GUM, colour="#b87078", glow=0.15),
            limb,
            11,
            1,
        )
    tentacle(fig, fig.coiling([(290, 800, 0, 56)], -170, 330, 3.4), limb, GUM)
    with fig.joint(600, 480, 12 * fig.beat(2)):
        sinewy(fig, "590,500,-20,30 640,370,-20,20 610,290,-20,15", limb)
        hand(fig, "610,290,-10,.75", -100, limb, 0.4 + 0.3 * fig.beat(1), limb)
    for x, y, z, size in points(
        "340,780,10,115 470,760,20,140 400,610,10,105 570,610,30,165 620,770,30,105 290,670,20,56"
    ):
        fig.ball(x, y - heave * (900 - y) / 300, z, size, size * 0.96, flesh, 36)
    skull(fig, 370, 640 - heave, 96, 0.95, -30)
    eye(
        fig,
        590,
        560 - heave,
        84,
        "#50b8ff",
        flesh,
        pupil="round",
        opening=0.62 * fig.jerk(1, 1, 1, 1, 1, 0.6, 0.15, 0.8),
        tilt=12,
        iris=0.62,
    )
    for x, y, size in points("470,530,26 700,640,24 330,790,28"):
        eye(fig, x, y - heave, size, "#ffb030", flesh, pupil="bar", opening=0.7, tilt=x)
    mouth(fig, 580, 735, 108, 42 + heave * 0.6, 14, GUM, "#601010")
    drool(fig, 620, 780, 190, 110)
    with fig.joint(700, 720, 7 * fig.beat(1)):
        sinewy(fig, "700,720,40,42 830,680,50,27 860,810,60,19", limb)
        hand(fig, "860,810,70,.85", 66, limb, 0.4, limb)
    sinewy(fig, "420,810,130,40 310,850,150,25 400,900,160,17", limb)
    hoof(fig, 425, 935, 160, 42)
    fig.gloss *= 1 + 0.5 * ramp(fig.raster.y, 700, 900)
