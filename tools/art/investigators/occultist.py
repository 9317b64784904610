"""The occultist: jewelled turban, amulet and candle, before a star chart."""

import numpy as np

from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH, LAMP
from tools.art.investigators.backdrop import GREEN, Backdrop
from tools.art.investigators.body import (
    BRASS,
    SLEEVE_FOLDS,
    SLIM_SHOULDERS,
    beads,
    grip,
    hair,
    hoop,
    neck,
    strays,
)
from tools.art.investigators.geometry import PAGE, Pose, oval, torso
from tools.art.investigators.head import Face, Head, Mood
from tools.art.investigators.sheet import CANVAS, paint
from tools.art.investigators.stage import Stage

COLOUR = "#d8474f"
KEY_LIGHTS = ((-0.8, -0.3, 0.5), (-0.15, 0.78, 0.6))
FACE = Face(
    "#c08c64",
    "#140e0e",
    "#8a5a20",
    "#7c1f2a",
    width=0.94,
    jaw=0.92,
    short_chin=8,
    nose=0.98,
    nostrils=0.9,
    hook=3,
    lips=1.15,
    rugged=0.2,
    age=0.6,
    hollow=6.5,
    brow_weight=3.4,
    kohl=1,
)
VELVET = paint("#45203a", 0.15)
HAIR = paint("#1b161a", 0.5)


def scene(back: Backdrop, mad: bool) -> None:
    back.shape(oval(320, 262, 222), back.pale, 0.6, 8)
    ink = GREEN if mad else paint("#f2cf86")
    if mad:
        for side in (-1, 1):
            half = PAGE.at(320).mirrored(side)
            back.tentacle(half("200,660 280,500 250,380 290,250 250,110 190,60 196,22 228,26"), 38)
            back.tentacle(half("340,330 290,180 300,80 270,10"), 24, 0.7)
    for radius, width in ((226, 1.5), (234, 3), (276, 3), (283, 1.2)):
        back.ring(320, 262, radius, width, ink, 0.75)
    for angle in range(0, 360, 15):
        spoke = PAGE.at(320, 262, roll=angle)
        back.line(spoke("0,234 0,276"), 1.5, ink, 0.7, taper=0)
        stars = spoke.at(roll=7.5)(back.rng.uniform([-18, 241], [18, 269], (4, 2)))
        back.line(np.repeat(stars, 2, axis=0), 1.1, ink, 0.8, taper=0)
        for x, y in stars:
            back.shape(oval(x, y, 2.3), ink)
    for step in range(7):
        back.line(PAGE.at(320, 262, roll=step * 360 / 7)("-220,50 220,50"), 1.6, back.dark, 0.35, taper=0)
    back.fog(420)


def _turban(stage: Stage, pose: Pose, mad: bool) -> None:
    silk = paint("#7d1c2c", 0.4)
    stage.lathe(pose, "70,-42 82,-70 80,-105 52,-142 22,-164 1,-172", silk * 0.7, 1.16)
    turn = np.linspace(-0.14, 2.7, 9)
    for row in range(7):
        for side in (-1, 1):
            radius = (69, 79, 87, 85, 72, 53, 30)[row]
            y = -56 - row * 15 + (46 - row * 5) * ramp(turn, -0.3, 1.7) + mad * stage.rng.normal(0, 3, 9)
            band = np.column_stack(
                [
                    side * radius * np.sin(turn),
                    y,
                    radius * 1.2 * np.cos(turn) + side,
                    6 + 9 * ramp(turn, -0.2, 0.7),
                ]
            )
            stage.tube(pose, band, paint("#b98f48", 0.5) if row == 2 else silk, 0.3, 0.7)
    for side in (-1, 1):
        chain = pose.mirrored(side)
        beads(
            stage,
            chain,
            "12,-76,112 30,-58,104 52,-54,86 72,-66,66"
            if side < 0 or not mad
            else "12,-76,112 26,-56,106 30,-30,104",
            2.6,
            BRASS,
        )
    strays(
        stage,
        pose,
        paint("#e2d2b4", 0.2, 0.25),
        "0,-90,112 8,-124,112 34,-140,108 62,-122,104"
        if mad
        else "0,-90,112 0,-122,112 5,-150,108 18,-178,104",
        22,
        4.5,
        2,
    )
    _jewel(stage, pose.at(0, -76, 110), 14, mad)


def _jewel(stage: Stage, pose: Pose, size: float, mad: bool) -> None:
    for angle in range(0, 360, 30):
        stage.tube(
            pose.at(roll=angle),
            f"0,{size},0,{size / 4} 0,{size * (1.9 if angle % 60 else 1.55)},0,0.5",
            BRASS,
        )
    hoop(stage, pose.at(z=3), size, size / 5, BRASS)
    stage.ball(pose.at(z=2), size * 0.86, paint(ELDRITCH, 1, 0.9) if mad else paint("#e0303c", 1, 0.35))
    if mad:
        stage.mark(pose.at(z=size * 0.8), f"0,{-size} 0,0 0,{size}", size * 0.45, paint("#07130f", 0, 1))


def _candle(stage: Stage, pose: Pose, mad: bool) -> None:
    stage.layer()
    wax = paint("#ead9ae", 0.2, 0.45)
    stage.tube(pose, "0,-108,0,15 0,70,0,16", wax)
    for x, length in ((-13, 44), (-3, 22), (8, 58), (15, 30)):
        stage.tube(
            pose,
            f"{x},-111,12,4 {x},{-116 + length},13,3 {x},{-110 + length},13,4.4 {x},{-105 + length},13,0.5",
            wax,
            joined=True,
        )
    colour, flame = ELDRITCH if mad else LAMP, pose.at(0, -112)
    stage.veil(CANVAS.shape(flame(oval(0, -28, 36, 50)), 22), colour, 0.55)
    outline = (
        "0,0 -20,-24 -14,-58 -30,-92! -4,-72 4,-110 -6,-160! 22,-112 16,-70 34,-88! 22,-30"
        if mad
        else "0,0 -10,-14 -6,-38 3,-64! 7,-36 11,-14"
    )
    stage.veil(CANVAS.shape(flame(outline), 1), colour, 0.92)
    stage.veil(CANVAS.shape(flame.at(0, -3, scale=0.6)(outline), 1.5), "#fffbe8")
    stage.veil(CANVAS.stroke(flame("0,4 0,-5 2,-12"), 2.5), "#1d1712")
    stage.lamp(flame("0,-28,30"), colour, 215 if mad else 185)


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Head(
            PAGE.at(318, 272, 0, 1.3, -8, -8, 11),
            FACE,
            Mood((7, 7), (0, 0), 8, (4, 4), 27, -4, 0, 20, 4, mad=True, tears=True, possessed=True),
        )
    else:
        head = Head(
            PAGE.at(318, 284, 0, 1.32, 9, 3, -3), FACE, Mood((3.6, 3.6), (-2, -0.5), -1, (5, 5), mouth=22)
        )
    body = torso(-8, -4, rise=24) if mad else torso(rise=14)
    stage.slab(
        body,
        "226,240 320,220 414,240 456,380 520,530! 120,530! 184,380",
        HAIR if mad else VELVET * 0.8,
        -70,
        30,
        "214,320 196,420 166,500|426,320 444,420 474,500",
    )
    stage.slab(body, SLIM_SHOULDERS, VELVET, -70, 70, SLEEVE_FOLDS)
    stage.slab(body, "262,466! 378,466! 410,520 320,660! 230,520", head.skin * 0.92, -14, 30, crumple=0.2)
    neck(stage, head, body, 46)
    for side in (-1, 1):
        half = body.at(320).mirrored(side)
        stage.slab(
            half,
            "56,452! 60,520 20,620 -10,700! 110,700! 150,560 130,484",
            paint("#7d1c2c", 0.25),
            20,
            22,
            "90,490 86,570 40,680|120,510 116,590 80,680",
        )
        stage.mark(half, "62,450 66,522 26,622 -4,700", 12, BRASS)
    stage.layer()
    beads(stage, body, "266,462,50 280,516,50 320,548,50 360,516,50 374,462,50", 4, BRASS)
    _jewel(stage, body.at(320, 578, 60), 22, mad)
    stage.layer(casting=True)
    head.draw(stage)
    hair(stage, head, HAIR, 1.1, "1.1,0 1.5,26 2.7,50", 30, 0, 3, -50)
    for side in (-1, 1):
        half = head.pose.mirrored(side)
        hoop(stage, half.at(73, 62, 14, yaw=20), 17, 2.2, paint("#d8b060", 1, 0.25))
        if mad:
            strays(stage, half, HAIR, "62,-20,20 82,20,10 94,60,0 112,96,0 118,136,0", 44, 16, 2.6)
            strays(stage, half, paint("#c9c4bc"), "56,-30,50 72,10,46 78,60,40 98,110,30", 7, 8, 1.8)
    _turban(stage, head.pose.at(roll=-7 * mad), mad)
    hand = PAGE.at(132, 560, 130, roll=-10).mirrored() if mad else PAGE.at(486, 566, 130, roll=0)
    _candle(stage, hand, mad)
    grip(stage, hand.at(z=14, scale=0.82), head.skin, VELVET)
