"""Atlach-Nacha, the spider with a near-human face, on the web it spins across the gulf."""

import numpy as np
from attrs import evolve

from tools.art.common.curves import points, smooth, spaced
from tools.art.common.fields import Field
from tools.art.old_ones.anatomy import drool, eye, fang, finger
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.fields import Stencil, noise, spot
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import people, silhouette
from tools.art.old_ones.skins import THROAT, TOOTH, Skin
from tools.art.old_ones.weather import add_light, sky

CHITIN = Skin("#3c3848", "plates", 0.5, 0.6, 1.6, mottle="#201c2a")
BRISTLE = Skin("#3a3040", fur=15, gloss=0.1)
FACE = Skin("#bcb4b0", "hide", 0.42, 0.6, 0.7, mottle="#787084")
SOCKET = evolve(FACE, colour="#4a3840", mottle=None)
HAIR = Skin("#24222c", depth=0.1, gloss=0.7)
SILK = Skin("#a8a8b8", "rings", 0.7, 0.12, 0.2)
LIGHTS = Lights("#b0b8ff", "#8070ff", "#1c1c48", power=2.3, focus=(490, 370, 300))


def _web(picture: Field) -> None:
    rng, silk = np.random.default_rng(2), Stencil()
    spokes = np.exp(1j * (np.linspace(0, np.pi * 2, 23)[:-1] + rng.normal(0, 0.05, 22)))
    for spoke, following in zip(spokes, np.roll(spokes, -1), strict=True):
        silk.line([(512, 380), (512 + spoke.real * 800, 380 + spoke.imag * 800)], 1.6, 0.9)
        for reach in np.geomspace(120, 640, 17):
            if rng.random() < 0.85:
                thread = (
                    np.array([spoke, (spoke + following) * rng.uniform(0.465, 0.49) + 0.012j, following])
                    * reach
                )
                silk.line(
                    smooth(np.column_stack([512 + thread.real, 380 + thread.imag])), 1, rng.uniform(0.3, 0.8)
                )
    add_light(picture, "#a8b0d8", silk.mask() * 0.7)


def _spider(clay: Clay) -> None:
    clay.frame(512, 380, 0, 1, 4)
    clay.ball(0, -165, -190, 160, 165, evolve(CHITIN, size=1.3, depth=0.9))
    for level in range(4):
        clay.paint(
            points("0,0 52,-26 20,14 0,34 -20,14 -52,-26") * (0.55 + level * 0.17) + (0, -292 + level * 42),
            Skin("#882430", "plates", glow=0.12),
            1.5,
            1,
        )
    for side in clay.both_sides():
        for leg in (
            "70,-50,-60,24 190,-250,-60,17 330,-290,-60,12 440,-160,-60,1",
            "85,-15,-30,26 265,-170,-20,19 400,-70,-10,13 452,150,0,1",
            "85,25,0,27 270,-30,30,20 372,150,40,13 345,380,40,1",
            "65,65,30,26 190,85,80,20 235,270,100,14 135,465,100,1",
        ):
            joints = points(leg)
            joints[1:, :2] += clay.rng.normal(0, 12, (3, 2)) + side * 6
            finger(clay, joints, CHITIN, evolve(CHITIN, colour="#702838"))
            for joint in joints[1:3]:
                clay.ball(
                    joint[0],
                    joint[1],
                    joint[2] + 3,
                    joint[3] * 1.15,
                    joint[3] * 1.15,
                    evolve(BRISTLE, colour="#544450"),
                )
            for x, y, z, radius in spaced(joints[:3], 24)[3:]:
                fang(
                    clay,
                    np.array([x, y]),
                    np.array([x, y]) + clay.rng.normal((14, -24), 9),
                    z,
                    radius * 0.16,
                    CHITIN,
                )
    clay.ball(0, -10, -50, 122, 118, BRISTLE)


def _face(clay: Clay) -> None:
    clay.frame(512, 362, 60, 1.42, -9)
    clay.slab(
        "0,-108 52,-94 74,-44 74,10 58,62 34,116 0,132 -34,116 -58,62 -74,10 -74,-44 -52,-94", 0, 58, FACE
    )
    for _ in clay.both_sides():
        clay.dent(33, -8, 23, 17, 18, -10, 0.97)
        clay.dent(30, -30, 28, 8, -7, -16)
        clay.dent(52, 20, 17, 11, -10, -25)
        clay.dent(48, 52, 13, 26, 13, 20, 0.4)
        clay.crease("14,30 30,48 36,80", 3.5, 4, 0.4)
        for x in (27, 38):
            clay.crease([(x, 2), (x + 2, 22), (x - 1, x * 1.3)], 1.8, 0.5, 0.85)
    clay.limb("0,-22,50,5 0,4,57,6 0,26,63,8", FACE, 9)
    clay.hollow("0,52 20,52 30,66 20,98 0,110 -20,98 -30,66 -20,52", 26, THROAT)
    for _ in clay.both_sides():
        clay.ball(10, 29, 54, 7, 6, FACE, 4)
        clay.dent(7, 34, 4, 2.5, 5, dark=1)
        eye(clay, 33, -8, 18, "#ff5030", SOCKET, pupil="pin", opening=0.42, tilt=-16, iris=0.42, glow=2)
        for x, y, radius in points("17,-48,10 47,-46,8 30,-70,7"):
            eye(clay, x, y, radius, "#701010", SOCKET, pupil="round", opening=0.6, tilt=-30, iris=1, glow=0.6)
        for x, y, length in points("3,52,15 10,51,19 17,53,14 23,56,22 4,107,-13 11,104,-17 17,98,-14"):
            fang(clay, np.array([x, y]), np.array([x - 1, y + length]), 44, 2.8)
        finger(clay, "36,74,26,11 68,112,46,12 56,158,54,10 12,196,50,1", CHITIN, TOOTH)
        for strand in range(20):
            reach, length = clay.rng.uniform(0, 26), clay.rng.uniform(40, 190)
            hair = [
                (1, -92 - reach, 40 - reach, 2),
                (44 + reach * 0.7, -80 - reach * 0.7, 42 - reach, 3.4),
                (70 + reach, -14, 30 - reach, 3),
                (66 + reach + strand % 5 * 4, length, 16 - reach, 0.4),
            ]
            clay.limb(points(hair) + np.outer((0, 0.2, 0.6, 3), (clay.rng.normal(0, 6), 0, 0, 0)), HAIR)
    drool(clay, 4, 108, 46, 60)


def _gulf(clay: Clay) -> None:
    rock = Skin("#686888", "stone", 2.2, 1.3, 0.3)
    clay.frame(512, 0)
    for side in clay.both_sides():
        for x in clay.rng.uniform(250, 530, 34):
            top, z = 1110 - x * 1.02 + side * 14 + clay.rng.uniform(-20, 170), clay.rng.uniform(-190, -90)
            crag = points("0,0 20,26 34,120 46,520 -40,520 -32,150 -17,44") + clay.rng.normal(0, 6, (7, 2))
            clay.slab(crag + np.array([x, top]), z + (top - 700) * 0.2, 30, rock, steps=1)
    clay.frame()
    for x, y in points("365,690 660,720 590,700"):
        clay.limb([(x, y - 260, -90, 0.7), (x, y, -90, 0.7)], SILK)
        clay.limb(
            [
                (x, y, -40, 2),
                (x + 2, y + 24, -40, 8),
                (x - 2, y + 52, -40, 12),
                (x, y + 66, -40, 6),
                (x, y + 75, -40, 7),
            ],
            SILK,
        )


def paint() -> Field:
    picture = sky("#04040a #161a38 #485090 #c0c8f0", 512, 380, 480, 13)
    add_light(picture, "#8a80f0", spot(512, 880, 190, 170) * np.clip(0.6 + noise(4, 120) * 0.2, 0, 2))
    _web(picture)
    clay = Clay(5)
    _gulf(clay)
    _spider(clay)
    _face(clay)
    clay.weather(0.5)
    reveal(picture, clay, LIGHTS)
    bridge = Stencil()
    for x in range(171, 860, 7):
        y = 895 - ((x - 512) / 240) ** 2 * 38
        bridge.line([(x, y), (x + 5, y)], 4)
        bridge.line([(x, y - 20), (x + 8, y - 20)], 1.4)
        bridge.line([(x, y), (x, y - 20 * (x % 3 == 0))], 1)
    silhouette(picture, bridge, "#08070c", "#555080")
    people(picture, "490,893,46 548,893,42", "#8a80f0")
    return picture
