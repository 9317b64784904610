"""Allies of the library, the lecture hall, the ward and the church."""

import numpy as np

from tools.art.allies.sitting import WOOD, Sitter, book, window
from tools.art.common.fields import ramp
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.body import (
    LINEN,
    beads,
    grip,
    hoop,
    strays,
)
from tools.art.investigators.geometry import PAGE, box, oval
from tools.art.investigators.head import Face, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage, revolve
from tools.art.newcomers.hairdressing import SWEPT, coiffure, moustache
from tools.art.newcomers.scenery import arch
from tools.art.newcomers.wardrobe import (
    GOLD,
    bow_tie,
    buttons,
    cross,
    spectacles,
    stand_collar,
)


def librarian(stage: Stage, back: Backdrop) -> None:
    for shelf in range(110, 700, 116):
        back.shape(box(-10, shelf, 650, shelf + 12), back.dark, 0.85)
        for x in range(-6, 650, 21):
            top = shelf - back.rng.uniform(66, 98)
            back.shape(box(x, top, x + 18, shelf), back.dark, back.rng.uniform(0.3, 0.75))
            back.line(f"{x},{top + 14} {x + 18},{top + 14}", 3, back.pale, 0.5, taper=0)
    back.shape(oval(270, 240, 170, 200), back.pale, 0.7, 30)
    face = Face(
        "#e0b99c",
        "#6a6058",
        "#5a6a60",
        "#a85058",
        width=0.93,
        jaw=0.88,
        length=0.95,
        short_chin=8,
        nose=0.8,
        nostrils=0.8,
        lips=1.0,
        rugged=0.1,
        age=0.3,
        brow_weight=3,
        kohl=0.55,
    )
    her = Sitter(
        stage,
        PAGE.at(272, 262, 0, 1.36, 14, 6, -3),
        face,
        Mood((4.2, 4.2), (-2.6, -1), 0, (1, 5), mouth=20),
        0.9,
        ears=False,
    )
    her.dress(paint("#5a4a56"), 44, slim=True)
    stage.slab(
        her.body,
        "268,424! 320,446 372,424! 384,490! 350,600 320,720! 290,600 256,490!",
        LINEN,
        10,
        12,
        "262,480 320,500 378,480|306,520 304,580 312,660|334,520 336,580 328,660",
    )
    buttons(stage, her.body, "320,500", size=13)
    her.face()
    grey = paint("#8c8278", 0.3)
    coiffure(stage, her.head, grey, SWEPT, 13, 0)
    stage.lathe(her.pose.at(0, -128, -24, pitch=14), "1,-26 24,-22 39,-4 36,14 20,22", grey * 0.7)
    for turn in range(-60, 61, 15):
        stage.tube(
            her.pose.at(0, -124, -8, roll=turn / 2),
            f"-38,6,0,4 -20,{-14 + turn / 5},18,7 20,{-14 + turn / 5},18,7 38,6,0,4",
            grey,
            0.4,
            joined=True,
        )
    spectacles(stage, her.head, GOLD, 18)
    for step, tone in enumerate(("#7a3028", "#4a5a58", "#9a7a48", "#3c3450", "#8a4a2c", "#b8a478")):
        book(
            stage,
            PAGE.at(464 + step % 2 * 14, 622 - step * 39, roll=step % 3 * 2 - 2),
            104 - step * 6,
            paint(tone, 0.3, 0.15),
        )


def professor(stage: Stage, back: Backdrop) -> None:
    back.shape(box(-10, 30, 650, 450), back.dark, 0.82)
    back.shape(box(-10, 450, 650, 466), back.pale, 0.5)
    for radius in (40, 76, 112):
        back.ring(130, 170, radius, 2, back.pale, 0.7)
    for angle in range(0, 360, 72):
        back.line(PAGE.at(130, 170, roll=angle)("-106,35 106,35"), 2, back.pale, 0.7, taper=0)
    back.line("520,250! 620,250! 620,90! 520,250!", 2, back.pale, 0.7, taper=0)
    back.shape(oval(366, 240, 140, 170), back.pale, 0.5, 30)
    face = Face(
        "#dab094",
        "#dcd6c8",
        "#5a6a7c",
        "#a87468",
        width=1.02,
        jaw=0.92,
        nose=1.2,
        hook=5,
        lips=0.65,
        rugged=1.2,
        age=1.15,
        hollow=5,
        brow_weight=8,
    )
    him = Sitter(
        stage, PAGE.at(366, 246, 0, 1.36, -22, 6, -4), face, Mood((4, 4.8), (-1, 1.5), 2, (0, 6), grin=-1)
    )
    him.suit(paint("#7c6848"), 58)
    bow_tie(stage, him.body.at(320, 490, roll=-6), paint("#7a2c28", 0.2))
    him.face()
    white = paint("#e8e2d4", 0, 0.2)
    him.short_hair(white)
    for side in (-1, 1):
        for tuft in ("58,-66,10 76,-62,5 90,-42,0", "66,-42,0 84,-30,-10 90,-2,-20"):
            strays(stage, him.pose.mirrored(side), white, tuft, 44, 7, 2.6)
    strays(stage, him.pose, white, "0,92,92 0,116,94 0,146,90", 60, 5, 3)
    moustache(stage, him.head, white, 10, 2.6)
    spectacles(stage, him.head, paint("#2b211c", 0.7))
    globe = PAGE.at(176, 514, 130, roll=20)
    stage.layer()
    stage.tube(PAGE.at(176, 600, 100), "0,0,0,10 0,30,0,14 0,50,0,50", WOOD)
    stage.ball(globe, 84, paint("#dcc898", 0.5, 0.12))
    for land in (
        "-60,-50 -20,-62 -8,-36 -28,-14 -22,2 -46,-16",
        "-22,4 6,12 4,40 -12,68 -18,34",
        "26,-54 66,-48 84,-10 56,0 50,36 34,20 20,-14",
    ):
        stage.spot(globe, land, paint("#7a6034"))
    for offset in (-56, -20, 20, 56):
        stage.mark(globe, f"0,-84 {offset * 0.75},-52 {offset},0 {offset * 0.75},52 0,84", 1.4, alpha=0.6)
        stage.mark(globe, f"-90,{offset - 4} 0,{offset + 6} 90,{offset - 4}", 1.4, alpha=0.6)
    hoop(stage, globe, 94, 5, GOLD)


def nurse(stage: Stage, back: Backdrop) -> None:
    window(back, 20, 60, 2, 4)
    window(back, 520, 60, 2, 4)
    back.fog(380)
    face = Face(
        "#b98458",
        "#20140e",
        "#3c2414",
        "#9c5448",
        width=0.99,
        jaw=0.95,
        length=0.92,
        short_chin=9,
        nose=0.72,
        nostrils=1.0,
        lips=1.15,
        rugged=0,
        age=0.1,
        hollow=1,
        brow_weight=3.4,
        kohl=0.45,
    )
    her = Sitter(
        stage,
        PAGE.at(330, 268, 0, 1.38, -10, 4, 6),
        face,
        Mood((4.8, 4.8), (2, 0), 3, (1, 1), grin=2, mouth=22),
        0.95,
        ears=False,
    )
    white, red = paint("#f4f0e2", 0, 0.25), paint("#b01818", 0, 0.3)
    stage.slab(
        her.pose,
        "-74,-100 74,-100 110,10 142,120! 0,150 -142,120! -110,10",
        white * 0.9,
        -90,
        20,
        "-90,-20 -104,50 -112,120|90,-20 104,50 112,120",
    )
    her.dress(paint("#48546c"), 45, slim=True)
    stage.slab(
        her.body, "216,478! 252,466! 270,514! 370,514! 388,466! 424,478! 416,760! 224,760!", white, 10, 10
    )
    for side in (-1, 1):
        stage.slab(her.body.at(320).mirrored(side), "50,444! 0,486! 36,524 72,482", white, 20, 6)
    her.face()
    coiffure(stage, her.head, paint("#241812", 0.5), SWEPT, 8, 0, 1.5)
    cap = her.pose.at(0, -68, 0, pitch=-10)
    stage.lathe(cap, "79,4 82,-24 86,-54", white, 1.16)
    for bar in (box(-18, -31, 18, -19), box(-6, -43, 6, -7)):
        stage.spot(cap.at(z=96), bar, red)
    stage.layer()
    bottle = PAGE.at(190, 540, 130, roll=-4).mirrored()
    stage.lathe(bottle, "12,-116 12,-96 32,-78 34,-40 34,40 1,44", paint("#7a4418", 1, 0.25))
    stage.spot(bottle, box(-22, -72, 22, -38), LINEN)
    stage.tube(bottle, "0,-134,8,13 0,-112,8,11", paint("#c8a878"))
    grip(stage, bottle.at(6, 6, 40, 0.8), her.skin, paint("#48546c"))


def priest(stage: Stage, back: Backdrop) -> None:
    back.shape(box(-20, -20, 660, 660), back.dark, 0.55)
    back.shape(oval(320, 230, 226), back.pale, 0.9)
    for angle in range(0, 360, 30):
        back.shape(PAGE.at(320, 230, roll=angle)(arch(0, -280, 40, -130)), back.hue, 0.6)
        back.line(PAGE.at(320, 230, roll=angle + 15)("0,100 0,290"), 6, back.dark, 0.7, taper=0)
    for radius in (130, 226, 286):
        back.ring(320, 230, radius, 8, back.dark, 0.75)
    face = Face(
        "#dcae90",
        "#4a423c",
        "#4a5a48",
        "#a87062",
        width=1.06,
        jaw=1.18,
        nose=0.98,
        nostrils=1.1,
        lips=0.75,
        rugged=0.8,
        age=0.8,
        hollow=0,
        brow_weight=6,
    )
    him = Sitter(stage, PAGE.at(320, 252, 0, 1.3, 4, 5, 0), face, Mood((3.4, 3.4), (-0.6, -0.5), 4, grin=-1))
    black = paint("#2a282c", 0.1)
    him.dress(black, 66)
    stand_collar(stage, him.body.at(0, 8), black * 1.2, 72)
    stage.spot(him.body, box(298, 440, 342, 496), paint("#ffffff", 0, 0.8))
    for side in (-1, 1):
        half = him.body.at(320).mirrored(side)
        stage.slab(half, "82,456! 128,474! 142,760! 82,760!", paint("#8a6a98", 0.4), 26, 8)
        stage.mark(half, "112,590 112,650", 7, GOLD)
        stage.mark(half, "92,612 132,612", 7, GOLD)
    stage.layer()
    beads(stage, him.body, "264,494,50 290,540,50 320,560,50 350,540,50 376,494,50", 3, GOLD)
    cross(stage, him.body.at(320, 604, 60, 1.15), GOLD)
    him.face()
    him.short_hair(paint("#8c867c"))
    biretta = him.pose.at(0, -58, -2, pitch=-2)
    crown = revolve("76,4 79,-24 86,-54 60,-58 1,-58", 1.18)
    crown[..., ::2] *= (
        1 - 0.08 * np.cos(4 * np.arctan2(crown[..., 0], crown[..., 2]) + np.pi) * ramp(crown[..., 1], 0, -50)
    )[..., None]
    stage.surface(biretta(crown), black * 1.3)
    for yaw in (0, 90, -90):
        stage.tube(biretta.at(yaw=yaw), "0,-66,10,10 1,-68,50,12 2,-54,92,3", black * 1.3)
    stage.ball(biretta.at(0, -84, 10), 14, black)


ALLIES = (librarian, professor, nurse, priest)
