"""The Dunwich Horror: an egg of squirming ropes on legs like hogsheads, with half a face on top."""

import math

import numpy as np
from attrs import evolve

from tools.art.common.curves import points
from tools.art.monsters.body import face, locks, trunk
from tools.art.monsters.figure import Figure
from tools.art.old_ones.anatomy import drool, eye, mouth
from tools.art.old_ones.skins import GUM, HORN, VOID, Skin

ROPE = Skin("#948ca0", "sinew", 0.7, 0.9, 1.6, mottle="#504468")
RING = Skin("#7848e0", depth=0.3, gloss=1.4, glow=0.15, mottle="#3858d0")
LEG = Skin("#786c80", "rings", 2.4, 1.1, 0.7, mottle="#403850")
ALBINO = Skin("#f0dcd0", "hide", 0.6, 0.7, 0.6, 0.04, mottle="#c0a0a4")


def _legs(fig: Figure) -> None:
    for index, (x, foot, z) in enumerate(
        points("290,880,-90 730,880,-90 520,890,-60 200,900,-10 820,900,-10 370,925,90 640,925,90")
    ):
        y = foot - 22 * max(fig.beat(index * 2.2), 0)
        fig.limb(
            [(512 + (x - 512) * 0.7, 680, z, 54), (x, y - 120, z, 66), (x, y - 52, z, 56)], LEG, flat=0.8
        )
        for toe in (-42, -14, 14, 42):
            fig.ball(x + toe, y - 14 - abs(toe) * 0.2, z + 36, 17, 22, HORN)


def _trunks(fig: Figure, headings: tuple[int, ...], z: float, length: float) -> None:
    for index, heading in enumerate(headings):
        turn = math.radians(heading)
        root = [(512 + 260 * math.cos(turn), 510 + 230 * math.sin(turn), z, 30)]
        spine = fig.coiling(root, heading, length * fig.rng.uniform(0.8, 1.15), (-1) ** index * 1.3, 0.8)
        spine[:, 3] = np.interp(range(len(spine)), (0, 12, 21), (32, 20, 18))
        trunk(fig, spine, ROPE, GUM)
        for before, (x, y, depth, radius) in zip(spine[2:-7:3], spine[3:-6:3], strict=True):
            dx, dy = (
                np.array([before[1] - y, x - before[0]]) / math.hypot(x - before[0], y - before[1]) * radius
            )
            fig.limb(
                [(x - dx, y - dy, depth, 5), (x, y, depth + radius - 2, 6), (x + dx, y + dy, depth, 5)],
                RING,
                steps=3,
            )


def _ropes(fig: Figure) -> None:
    """Each rope is a wandering line of latitude on the egg."""
    fig.ball(512, 510, -100, 300, 255, evolve(VOID, colour="#301048", glow=0.8))
    along = np.linspace(-1, 1, 17)
    for index in range(40):
        level, turn, lag = fig.rng.uniform(-0.92, 0.92), fig.rng.normal(-0.5, 0.7), fig.rng.uniform(0, 6)
        across = level + 0.08 * np.sin(along * 7 + lag + fig.phase * (-1) ** index)
        place = (along * np.sqrt(np.maximum(1 - across**2, 0)) + 1j * across) * np.exp(1j * turn)
        rise = np.sqrt(np.maximum(1 - np.abs(place) ** 2, 0)) * 245 - 85 + 26 * np.sin(along * 6 + lag)
        girth = np.full(17, fig.rng.uniform(15, 27))
        skin = ROPE if index % 5 else evolve(RING, relief="rings", depth=1.2, size=0.5, glow=0.04)
        fig.limb(
            np.column_stack([512 + place.real * 305, 510 + place.imag * 255, rise, girth]), skin, steps=2
        )


def _half_face(fig: Figure) -> None:
    """A Whateley's face, whose left side comes apart into ropes."""
    hair = Skin("#f0e8d8", "sinew", 0.6, 0.3, 0.3, 0.03, mottle="#a8a088")
    locks(fig, "-10,-104 50,-88 70,-30 70,20", "-10,-140 84,-130 124,-40 108,70", 46, 10, 4, hair)
    face(fig, ALBINO, "#ff1810", 30 + 10 * fig.beat(1), scowl=-1)
    fig.hollow("-4,-118 6,-76 -6,-44 2,-6 -10,26 -26,50 -34,100 -90,40 -90,-90", 30, GUM, 2)
    for index, rope in enumerate(
        (
            "-90,130,40,14 -66,40,50,13 -24,-20,62,10 -6,-70,62,6 14,-92,56,2",
            "-130,70,10,14 -76,-10,36,13 -56,-80,34,10 -70,-124,20,3",
            "-40,150,70,13 -46,80,66,12 -20,30,72,8 2,8,76,2",
            "-110,120,30,13 -40,10,52,11 -50,-46,56,9 -24,-100,44,7 -30,-134,30,2",
            "-140,30,0,12 -96,-30,10,11 -104,-84,10,7 -134,-96,10,2",
        )
    ):
        fig.limb(fig.waving(rope, 6, index * 2, 1.5), ROPE, 3, steps=2)
    eye(fig, -34, -22, 13, "#ffc030", ROPE, opening=0.75, glow=2.4)


def _mass(fig: Figure) -> None:
    with fig.joint(512, 760, 1.5 * fig.beat(), 6 * fig.beat(0, 2)):
        for heading in (-172, -146, -128, -112, -58, -40, -14, 16, 164):
            turn = math.radians(heading)
            root = [(512 + 260 * math.cos(turn), 510 + 230 * math.sin(turn), -130, 24)]
            fig.limb(fig.coiling(root, heading, 290, math.copysign(3.5, math.cos(turn)), 0.7), LEG, steps=2)
        _trunks(fig, (-186, -158, -136, -48, -26, 0), -50, 175)
        _ropes(fig)
        with fig.at(560, 270, 70, 1.6, 9 + 3 * fig.beat(1)):
            _half_face(fig)
        for path in (
            "720,380,40,22 650,470,150,22 540,492,190,22 420,440,150,20",
            "380,560,130,22 520,520,180,20 680,540,130,22 790,480,20,18",
        ):
            fig.limb(fig.waving(path, 10, len(path)), ROPE, steps=2)
        for index, (x, y, size) in enumerate(
            points(
                "335,490,54 700,575,36 450,560,27 265,590,26 765,490,24 345,370,26 725,400,20 355,630,33 730,665,21 585,555,19 420,710,20 270,440,18"
            )
        ):
            fig.ball(x, y, fig.surface(x, y) - size * 0.3, size * 1.2, size * 1.15, ROPE, 8)
            opening = 0.12 if index == round(fig.time * 8) + 2 else 0.66
            eye(
                fig,
                x,
                y,
                size,
                "#ffb028",
                ROPE,
                pupil="bar" if index % 3 else "slit",
                opening=opening,
                tilt=index * 37 % 70 - 35,
                iris=0.8,
                glow=2.2,
            )
        for x, y, wide, tilt in ((565, 665, 104, -16), (300, 690, 44, 44)):
            fig.ball(x, y, fig.surface(x, y) - wide * 0.4, wide * 1.15, wide * 0.66, ROPE, 14, tilt)
            mouth(fig, x, y, wide, wide * (0.46 + 0.09 * fig.beat(x)), tilt, ROPE, "#b040ff")
        for x, y in points("530,720 600,705 310,720"):
            drool(fig, x, y, 190, 110)
        _trunks(fig, (150, 30), 70, 170)


def dunwich_horror(fig: Figure) -> None:
    with fig.at(512, 928, 0, 0.94), fig.at(-512, -928):
        _legs(fig)
        _mass(fig)
