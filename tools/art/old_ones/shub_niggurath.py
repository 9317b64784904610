"""Shub-Niggurath, the Black Goat of the Woods: a tree of mouths on hooves, against a blood moon."""

import numpy as np

from tools.art.common.curves import points
from tools.art.common.fields import Field
from tools.art.common.palette import ELDRITCH
from tools.art.old_ones.anatomy import curl, drool, eye, fang, mouth
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ground, people, pines
from tools.art.old_ones.skins import HORN, VOID, Skin
from tools.art.old_ones.weather import fog, moon, sky, specks

BARK = Skin("#3e3638", "sinew", 1.5, 0.9, 0.9, mottle="#201a1e")
WOOL = Skin("#352c2e", fur=24, gloss=0)
LIP = Skin("#6a3a40", "hide", 0.8, 0.4, 1.4)
SKULL = Skin("#cfc2a5", "stone", 0.6, 0.6, 0.3, mottle="#85745a")
RAM = Skin("#544838", "rings", 1.1, 0.3, 0.7)
LIGHTS = Lights("#ff6a60", "#ff7838", "#40101a", power=2.4, focus=(490, 390, 320))


def _tree(clay: Clay) -> None:
    rng = clay.rng
    for heading in np.linspace(-188, 8, 15):
        bough = curl(
            clay,
            [(512 + (heading + 90) * 1.1, 450, rng.uniform(-130, -60), rng.uniform(24, 38))],
            heading,
            rng.uniform(400, 520),
            rng.normal(0, 4),
        )
        clay.limb(bough, BARK, 10, steps=3)
        for fork in (6, 9, 12):
            clay.limb(
                curl(
                    clay,
                    [bough[fork] * (1, 1, 1, 0.55)],
                    heading + rng.choice([-45, 45]),
                    170,
                    rng.normal(0, 4),
                )[::2],
                BARK,
                steps=3,
            )
    clay.frame(512, 0)
    for side in clay.both_sides():
        for leg in (
            "60,660,-90,50 130,740,-90,28 85,800,-90,18 100,860,-90,17",
            "150,600,-50,62 305,665,-40,32 300,770,-40,19 352,850,-40,19",
            "100,660,0,62 205,735,40,34 172,810,40,20 200,872,50,22",
        ):
            joints = points(leg) + np.array([side * 8, 0, 0, 0])
            clay.limb(joints[1:], BARK, steps=1)
            clay.limb(joints[:2], WOOL, 10)
            x, y, z, _ = joints[-1]
            for toe in (-1, 1):
                clay.slab(points("1,0 20,-4 31,42 4,46") * (toe, 1) + (x, y), z + 10, 12, HORN, steps=1)
    clay.ball(0, 560, -140, 205, 175, BARK, 20)
    for x in rng.uniform(-170, 170, 26):
        clay.ridge(
            [
                (x * 0.7, 420, 8),
                (x + rng.normal(0, 18), 510, 15),
                (x + rng.normal(0, 18), 610, 14),
                (x * 0.6, 700, 5),
            ],
            BARK,
            6,
            0.5,
        )
    clay.weather(1.3)
    for x, y, width, height, tilt in points(
        "0,640,84,42,4 -138,540,54,26,62 140,548,56,27,-55 -128,445,32,14,20 135,450,34,15,-25 -115,660,30,14,40 122,668,30,14,-40"
    ):
        mouth(clay, x, y, width, height, tilt, LIP, ELDRITCH)
        drool(clay, x, y + height, 60, height * 2.4)


def _head(clay: Clay) -> None:
    clay.frame(512, 322, 80, 1.2, 3)
    clay.ball(0, 20, -70, 92, 118, WOOL)
    clay.limb("0,120,0,26 0,185,0,12", WOOL)
    for _ in clay.both_sides():
        clay.limb("22,-50,0,22 52,-125,0,21 112,-178,0,16 178,-180,0,10 222,-225,0,1", RAM)
        clay.limb("45,-35,0,25 115,-72,10,26 178,-36,20,22 176,34,30,17 126,52,40,11 108,8,45,1", RAM)
    clay.slab(
        "0,-68 44,-58 70,-16 62,20 38,56 28,120 16,152 0,156 -16,152 -28,120 -38,56 -62,20 -70,-16 -44,-58",
        12,
        40,
        SKULL,
    )
    for _ in clay.both_sides():
        clay.hollow("20,14 36,-8 64,-16 58,14 40,26", 14, VOID)
        eye(clay, 43, 6, 11, "#ffb030", VOID, pupil="bar", opening=0.5, tilt=-24, iris=1, glow=3)
        clay.ridge("12,14,3 34,-14,7 68,-24,5", SKULL)
        clay.ridge("62,22,5 38,38,6 24,80,3", SKULL)
        clay.hollow("2,92 11,104 14,134 3,140", 10, VOID)
        clay.crease("14,30 12,60 8,88", 3)
        for x, y in points("5,152 14,149 22,136 27,118"):
            fang(clay, np.array([x, y]), np.array([x + 2, y + 30]), 14, 4)
    eye(clay, 0, -26, 17, "#ffb030", SKULL, tilt=90, pupil="bar", iris=1, glow=2.4)
    clay.crease("0,0 3,24 -2,50 0,84", 1.4, dark=0.9)


def paint() -> Field:
    picture = sky("#050204 #1c070c #501018 #902424", 512, 380, 560, 17)
    moon(picture, 512, 335, 305, "#ff7058", 1.25)
    pines(picture, 850, 170, 70, "#260a10", "#40101a")
    fog(picture, "#a83430", 830, 70, 0.8, 3)
    clay = Clay(12)
    _tree(clay)
    _head(clay)
    reveal(picture, clay, LIGHTS)
    ground(picture, "0,900 300,912 512,900 760,912 1024,895", "#5c2420")
    people(picture, "430,915,44 480,908,36 535,920,50 590,910,38", "#d85040", robed=True)
    pines(picture, 1000, 300, 20, "#050203", "#501418", 390)
    specks(picture, "#e08040", 120, 1.8, 5, (3, -7))
    return picture
