"""The things that come down from the sky: the Star Vampire and the Hunting Horror."""

import math
from itertools import pairwise

import numpy as np
from attrs import evolve

from tools.art.common.curves import points
from tools.art.monsters.body import (
    BLOOD,
    gullet,
    sinewy,
    trunk,
)
from tools.art.monsters.figure import Figure
from tools.art.old_ones.anatomy import eye, fang, fin, finger, teeth
from tools.art.old_ones.skins import GUM, TOOTH, Skin


def _talon(fig: Figure, leg: str, skin: Skin, lag: float) -> None:
    x, y, z, _ = points(leg)[-1]
    sinewy(fig, leg, skin)
    with fig.at(x, y, z, 1, -24):
        for toe, side in (
            ("-60,40,10,14 -74,104,10,11 -26,176,10,1", 1),
            ("70,22,10,14 104,84,10,11 72,166,10,1", -1),
            ("16,58,24,15 34,124,24,12 8,200,24,1", -0.4),
        ):
            with fig.joint(0, 0, side * 12 * fig.beat(lag)):
                finger(fig, "0,0,0,20 " + toe, skin, TOOTH)


def star_vampire(fig: Figure) -> None:
    """Seen only by the blood that it has drunk."""
    jelly = Skin("#e87890", "hide", 1.8, 1.2, 2, 0.04, mottle="#801838")
    tube = evolve(jelly, relief="rings", size=0.5, depth=1.2)
    deep = evolve(tube, colour="#982850")
    vein = Skin("#e00820", depth=0, gloss=1, glow=0.5 + 0.35 * fig.beat(0, 2))
    with fig.joint(512, 400, 0, 16 * fig.beat()):
        for x, heading, length in points("340,120,360 380,112,470 430,104,400 480,92,440 310,146,250"):
            fig.limb(fig.coiling([(x, 440, -70, 19)], heading, length, 1.6, 0.55), deep, steps=2)
        _talon(fig, "620,440,-40,36 770,480,-30,22 820,590,-20,18", deep, 2)
        for path in (
            "400,280,-30,34 290,200,-30,22 220,130,-30,17 150,170,-30,19",
            "480,240,-40,30 440,140,-40,19 370,90,-40,17",
            "580,240,-30,34 640,130,-30,21 740,100,-30,17 810,140,-30,19",
            "340,380,-10,34 220,330,-10,22 140,380,-10,18 120,460,-10,20",
            "660,320,-20,32 770,250,-20,20 880,290,-20,19",
        ):
            trunk(fig, fig.waving(path, 26, len(path)), tube, GUM)
        for index, (x, y, z, size) in enumerate(
            points(
                "500,360,0,175 370,380,10,100 420,260,20,84 560,250,10,86 350,470,30,60 460,490,40,84 640,380,10,100 400,340,96,56 490,270,96,50"
            )
        ):
            swollen = size + 6 * fig.beat(index, 2)
            fig.ball(x, y, z, swollen, swollen * 0.94, jelly, 14)
        for turn in np.linspace(1.4, 5.2, 11):
            bends, reach = turn + fig.rng.normal(0, 0.09, 5), np.array([80, 120, 160, 200, 240])
            fig.ridge(
                np.column_stack(
                    [560 + reach * np.cos(bends), 390 + reach * np.sin(bends) * 0.72, (8, 7, 5, 4, 2)]
                ),
                vein,
                0,
            )
        _talon(fig, "500,500,80,40 470,640,90,24 600,690,100,20", tube, 0)
        with fig.at(595, 400, 0, 1, 18):
            fig.axes[0] *= 0.8
            gullet(fig, 0, 0, 176, 104 + 10 * fig.beat(1), evolve(jelly, colour="#a02038"))
            gullet(fig, 8, 4, 177, 46 - 8 * fig.beat(1), GUM)
        trunk(
            fig, fig.waving("400,420,110,30 330,500,130,21 320,600,130,17 250,650,130,19", 24, 2), tube, GUM
        )
        for x, fall in ((560, 110), (610, 60)):
            fig.limb(
                [
                    (x, 505, 200, 12),
                    (x, 505 + fall * 0.6, 200, 3),
                    (x, 515 + fall + 14 * fig.beat(x), 200, 9),
                ],
                BLOOD,
            )


def _viper(fig: Figure, skin: Skin, gape: float) -> None:
    """A blunt skull that is nearly all jaw, with a row of small eyes."""
    fig.slab(
        [(-30, -10), (130, -70), (70, 30), (110, 130 + gape), (-40, 60)],
        0,
        10,
        evolve(GUM, glow=0.25),
        steps=1,
    )
    fig.dent(10, 24, 44, 50, 20, dark=0.95)
    teeth(fig, "20,-22 100,-56 170,-62", 9, (150, 500), 50, 6, 30)
    teeth(fig, [(0, 66), (70, 116 + gape), (140, 136 + gape)], 8, (260, -400), 52, 6, 30)
    for x, length in ((150, 130), (178, 105)):
        fang(fig, np.array([x, -66]), np.array([x + 4, length - 66]), 40, 12, hook=-0.16)
    fig.limb(
        [(-50, 20, 30, 46), (10, 92, 36, 25), (80, 134 + gape, 36, 17), (150, 146 + gape, 30, 9)], skin, 14
    )
    fig.limb("-50,0,30,56 10,-56,40,50 100,-86,44,32 184,-80,44,18", skin, 14)
    fig.limb(fig.waving("20,40,30,11 120,50,30,8 225,56,30,2", 22), GUM)
    for x, y, size in points("76,-84,21 30,-68,17 -6,-44,13"):
        eye(fig, x, y, size, "#ffe040", skin, opening=0.55, tilt=4, glow=3.5)


def hunting_horror(fig: Figure) -> None:
    scales = Skin("#484060", "scales", 1.6, 0.9, 1.4, mottle="#1c182c")
    web = Skin("#9848b8", "sinew", 0.9, gloss=0.3, glow=0.14, mottle="#401858")
    belly = Skin("#c8a0b0", "rings", 1.6, 0.7, 0.8)
    flap = fig.beat(-1.2)
    with fig.joint(512, 500, 0, -16 * flap):
        for x, z, side, size in ((545, -110, 1, 0.95), (490, -50, -1, 1)):
            with fig.at(x, 450, z, size, side * (-2 - 15 * flap)):
                fig.axes[0] *= -side
                fig.axes[1] *= 0.84 + 0.16 * flap
                fin(
                    fig,
                    "-110,-280 " * 5,
                    "-330,-350 -410,-190 -360,-30 -220,50 -10,40",
                    0,
                    web,
                    scales,
                    12,
                    2,
                )
                sinewy(fig, "0,0,10,32 -20,-150,10,20 -110,-280,14,18", scales)
                fang(fig, np.array([-110, -280]), np.array([-60, -350]), 14, 14)
        spine = fig.waving(
            "690,470,40,50 580,440,30,56 460,520,20,62 500,650,20,58 620,740,10,50 530,840,0,42 370,770,-10,34 250,660,-10,26 140,720,-10,17 190,850,-10,3",
            26,
            0,
            2,
        )
        for (x, y, z, radius), (next_x, next_y, *_) in pairwise(spine[1:-1]):
            out = np.array([y - next_y, next_x - x]) / math.hypot(next_x - x, next_y - y)
            fang(fig, np.array([x, y]), (x, y) + out * (radius * 1.4 + 26), z, radius * 0.3, web)
        fig.limb(spine * (1, 1, 1, 0.8) + (14, 18, 0, 0), belly, steps=2)
        fig.limb(spine, scales, steps=2)
        with fig.at(715, 470, 80, 1.08, 14 - 4 * flap):
            for heading in (-150, -122, 150):
                fig.limb(fig.coiling([(-40, 0, 0, 24)], heading, 200, 2), scales, steps=2)
            _viper(fig, scales, 14 * fig.beat(1))
