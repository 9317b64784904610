"""The Dunwich Horror: an egg of squirming ropes on legs like hogsheads, with half a face on top."""

import math

import numpy as np
from attrs import evolve

from tools.art.common.curves import points
from tools.art.monsters.body import face, locks
from tools.art.monsters.figure import Figure
from tools.art.monsters.outsiders import gullet
from tools.art.old_ones.anatomy import eye, mouth
from tools.art.old_ones.skins import GUM, HORN, VOID, Skin

ROPE = Skin("#9890a4", "sinew", 1, 0.9, 1.5, mottle="#5c5074")
RING = Skin("#7848e0", depth=0.3, gloss=1.4, glow=0.3, mottle="#3858d0")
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
        root = [(512 + 250 * math.cos(turn), 520 + 220 * math.sin(turn), z, 30)]
        spine = fig.coiling(root, heading, length, (-1) ** index * 1.1, 0.8)
        spine[:, 3] = np.interp(range(len(spine)), (0, 12, 21), (34, 20, 25))
        fig.limb(spine, ROPE, 10, steps=1)
        for before, (x, y, depth, radius) in zip(spine[2:-3:3], spine[3:-2:3], strict=True):
            dx, dy = (
                np.array([before[1] - y, x - before[0]]) / math.hypot(x - before[0], y - before[1]) * radius
            )
            fig.limb(
                [(x - dx, y - dy, depth, 6), (x, y, depth + radius - 2, 7), (x + dx, y + dy, depth, 6)],
                RING,
                steps=3,
            )
        gullet(fig, spine[-1, 0], spine[-1, 1], z + 48, 25 + 6 * fig.beat(index * 2), GUM)


def _ropes(fig: Figure) -> None:
    """Each rope is a wandering line of latitude on the egg."""
    fig.ball(512, 530, -90, 290, 250, evolve(VOID, colour="#20142c"))
    along = np.linspace(-1, 1, 15)
    for index in range(58):
        level, turn, lag = fig.rng.uniform(-0.9, 0.9), fig.rng.normal(1.3, 0.6), fig.rng.uniform(0, 6)
        across = level + 0.09 * np.sin(along * 6 + lag + fig.phase * (-1) ** index)
        place = (along * np.sqrt(np.maximum(1 - across**2, 0)) + 1j * across) * np.exp(1j * turn)
        rise = np.sqrt(np.maximum(1 - np.abs(place) ** 2, 0)) * 245 - 85 + 12 * np.sin(along * 8 + lag)
        girth = np.full(15, fig.rng.uniform(13, 23))
        skin = ROPE if index % 6 else evolve(RING, relief="rings", depth=1.2, size=0.5, glow=0.1)
        fig.limb(
            np.column_stack([512 + place.real * 295, 530 + place.imag * 250, rise, girth]), skin, steps=2
        )


def dunwich_horror(fig: Figure) -> None:
    _legs(fig)
    with fig.joint(512, 760, 1.5 * fig.beat(), 6 * fig.beat(0, 2)):
        for heading in (-168, -142, -118, -62, -38, -12, 20, 160):
            turn = math.radians(heading)
            root = [(512 + 250 * math.cos(turn), 520 + 220 * math.sin(turn), -130, 28)]
            fig.limb(fig.coiling(root, heading, 280, math.copysign(3, math.cos(turn))), LEG, steps=2)
        _trunks(fig, (-182, -155, -130, -50, -25, 2), -50, 190)
        _ropes(fig)
        with fig.at(520, 235, 20, 1.75, 5 + 3 * fig.beat(1)):
            hair = Skin("#fff8e8", "rings", 0.6, 0.3, 0.3, 0.1, mottle="#c8c0a8")
            locks(
                fig,
                "-70,10 -60,-80 0,-100 60,-80 72,0",
                "-116,50 -104,-96 0,-128 104,-96 116,40",
                44,
                10,
                6,
                hair,
            )
            face(fig, ALBINO, "#ff1810", 22 + 10 * fig.beat(1), scowl=-0.9)
        # Ropes swallow one side of the face.
        for path in (
            "470,70,130,8 440,170,160,18 450,290,170,23 400,430,140,24",
            "500,130,150,6 490,220,180,16 470,330,180,21 500,470,160,22",
            "400,160,90,8 395,270,130,20 440,380,160,22 590,450,160,20",
            "660,300,70,12 630,410,140,21 520,460,170,22 380,470,130,20",
        ):
            fig.limb(fig.waving(points(path)[::-1], 10, len(path)), ROPE, steps=2)
        for index, (x, y, size) in enumerate(
            points(
                "340,500,46 680,490,52 515,530,36 280,620,30 745,610,32 395,400,24 690,385,25 370,690,28 665,705,26 425,575,22 605,570,22"
            )
        ):
            fig.ball(x, y, fig.surface(x, y) - size * 0.4, size * 1.25, size * 1.2, ROPE, 8)
            opening = 0.12 if index == round(fig.time * 8) + 2 else 0.72
            eye(
                fig,
                x,
                y,
                size,
                "#ffc030",
                ROPE,
                pupil="round" if index % 3 else "slit",
                opening=opening,
                tilt=(512 - x) / 12,
                iris=0.8,
                glow=2.4,
            )
        fig.ball(515, 668, 100, 128, 76, ROPE, 14)
        mouth(fig, 515, 668, 104, 48 + 10 * fig.beat(2), 0, GUM, "#b040ff")
        _trunks(fig, (152, 28), 70, 170)
