"""Allies whose work begins after dark."""

import numpy as np

from tools.art.allies.sitting import WOOD, Sitter, lantern, moon
from tools.art.common.fields import ramp
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.body import (
    LINEN,
    STEEL,
    beads,
    claw,
    grip,
    hair,
    hoop,
    lapels,
    necktie,
    shirt,
)
from tools.art.investigators.geometry import PAGE, box, oval
from tools.art.investigators.head import Face, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import SEAM, Stage, revolve
from tools.art.newcomers.hairdressing import SWEPT, coiffure
from tools.art.newcomers.scenery import arch, ridge
from tools.art.newcomers.wardrobe import (
    GOLD,
    PEARL,
    bow_tie,
    glow,
    veil,
)


def medium(stage: Stage, back: Backdrop) -> None:
    for side in (-1, 1):
        half = PAGE.at(320).mirrored(side)
        back.shape(half("40,-20! 340,-20! 340,660! 250,660! 270,380! 190,220"), back.dark, 0.85)
        for x in range(90, 340, 36):
            back.line(half(f"{x},-20 {160 + x * 0.5},220 {262 + x * 0.17},380"), 7, back.hue, 0.45, 2)
    face = Face(
        "#dcb8a0",
        "#4a4440",
        "#4a4a4a",
        "#8c4850",
        width=1.02,
        jaw=1.05,
        length=0.93,
        short_chin=8,
        nose=0.9,
        nostrils=0.9,
        hook=2,
        rugged=0.1,
        age=0.7,
        hollow=1,
        brow_weight=2.8,
        kohl=0.9,
    )
    her = Sitter(
        stage,
        PAGE.at(320, 214, 0, 1.2, 0, 3, -5),
        face,
        Mood((5, 5), (0, -2.6), 4, (4, 4), mouth=21),
        ears=False,
    )
    lace = paint("#3c343c", 0.15)
    stage.slab(her.pose, "-90,-60 0,-110 90,-60 124,90 160,250! -160,250! -124,90", lace * 0.6, -90, 30)
    her.dress(paint("#58384c"), 52, slim=True)
    stage.slab(her.body, "260,420! 320,440 380,420! 396,500 320,540 244,500", lace, 10, 12)
    stage.layer()
    for drop in (490, 520):
        beads(
            stage,
            her.body,
            f"266,456,50 284,{drop - 14},50 320,{drop},50 356,{drop - 14},50 374,456,50",
            5,
            PEARL,
        )
    her.face()
    coiffure(stage, her.head, paint("#5c544e", 0.2), SWEPT, 6, 0, 2)
    stage.casting = False
    veil(stage, her.head, lace, 230)
    for x, y in stage.rng.uniform([120, 40], [520, 520], (900, 2)):
        stage.spot(PAGE, oval(x, y, 2), LINEN, 0.3)
    stage.slab(PAGE, "-20,620! 320,596 660,620! 660,680! -20,680!", WOOD, 80, 8)
    ball = PAGE.at(320, 532, 150)
    stage.layer()
    stage.lathe(ball, "40,56 34,76 58,96 60,108", GOLD)
    stage.ball(ball, 70, paint("#e8e4e0", 1, 0.8))
    stage.spot(ball, oval(8, 10, 52), paint("#6c6c84", 1, 0.8), 0.75, 8)
    stage.mark(ball, "-40,30 -10,40 26,20 22,-14 -8,-16 -10,8 6,8", 11, paint("#ffffff", 0, 1), 0.85, 2.5)
    stage.mark(ball, "-54,-12 -42,-40 -14,-55", 7, paint("#ffffff", 0, 1))
    for side in (-1, 1):
        claw(stage, ball.mirrored(side).at(126, 46, 0, 0.66, roll=-30), her.skin, paint("#58384c"))
    glow(stage, ball, 90, "#fff8e8", 0.25)
    stage.lamp(ball("0,0,60"), "#787060", 240)


def gravedigger(stage: Stage, back: Backdrop) -> None:
    moon(back, 300, 170, 150)
    ridge(back, 440, 6, 0.8)
    for x, y, roll in ((60, 350, -8), (590, 340, 7)):
        stone = PAGE.at(x, y, roll=roll)
        back.shape(stone(box(-9, -70, 9, 110)), back.dark)
        back.shape(stone(box(-38, -38, 38, -20)), back.dark)
    back.shape(arch(130, 360, 26, 470), back.dark)
    back.fog(420)
    face = Face(
        "#c8a488",
        "#5a544c",
        "#6a6a58",
        "#946c60",
        width=0.9,
        jaw=1.0,
        length=1.07,
        nose=1.25,
        hook=5,
        lips=0.55,
        rugged=1.5,
        age=1.2,
        hollow=10,
        stubble=0.45,
        brow_weight=7,
    )
    him = Sitter(
        stage,
        PAGE.at(300, 272, 0, 1.26, 16, 5, 7),
        face,
        Mood((3, 4.2), (-3.5, -1), -1, (0, 4), grin=-4),
        lean=-6,
    )
    coat = paint("#55503e")
    him.dress(coat, 54)
    shirt(stage, him.body, paint("#a09478"), undone=True)
    lapels(stage, him.body, coat * 1.1)
    him.face()
    hair(stage, him.head, paint("#8c867c"), 1.1, "1.1,30 1.5,60 2.7,70", 44, 4, 5, -50, 4)
    hat = him.pose.at(0, -54, -2, pitch=-8, roll=-4)
    brim = revolve("70,0 92,4 112,13 114,16", 1.15)
    brim[..., 1] += 5 * np.sin(np.arctan2(brim[..., 0], brim[..., 2]) * 5) * ramp(brim[..., 1], 0, 14)
    stage.surface(hat(brim), coat * 0.8)
    stage.lathe(hat.at(roll=3), "74,2 70,-24 68,-40 58,-62 36,-66 1,-58", coat * 0.8, 1.22)
    spade = PAGE.at(452, 560, 130, roll=6)
    stage.layer()
    stage.tube(spade, "0,-200,0,11 0,140,0,12", WOOD * 1.4, 0.3)
    stage.slab(
        spade,
        "-14,-170! -16,-204! -56,-208! -56,-290 -34,-336 0,-356! 34,-336 56,-290 56,-208! 16,-204! 14,-170!",
        STEEL,
        130,
        9,
        "0,-180 0,-230 0,-280",
    )
    stage.spot(spade, "-60,-280 -20,-296 10,-284 60,-304 30,-370 -40,-360", paint("#4a3824"), 0.8, 3)
    grip(stage, spade.at(z=14, scale=0.92), him.skin, coat)
    lantern(stage, PAGE.at(146, 566, 130, 0.95))


def bootlegger(stage: Stage, back: Backdrop) -> None:
    for x, y in ((50, 100), (590, 100), (50, 290), (590, 290), (50, 480), (590, 480), (220, 10), (420, 10)):
        back.shape(oval(x, y, 94), back.dark, 0.8)
        back.shape(oval(x, y, 78), back.hue, 0.6)
        for stave in (-48, -16, 16, 48):
            back.line(f"{x + stave},{y - 76} {x + stave},{y + 76}", 3, back.dark, 0.7)
        back.shape(oval(x, y + 40, 8), back.dark)
    face = Face(
        "#d0a078",
        "#18120e",
        "#3c2c1c",
        "#a06858",
        width=0.98,
        jaw=1.1,
        nose=1.05,
        hook=3,
        lips=0.8,
        rugged=1.1,
        age=0.4,
        hollow=5,
        stubble=0.28,
        brow_weight=6,
        scar="50,10 42,34 30,52",
    )
    him = Sitter(
        stage,
        PAGE.at(352, 256, 0, 1.36, -20, 5, -6),
        face,
        Mood((2.8, 3.4), (6, 0), -4, (0, 4), grin=2, smirk=3.5),
        lean=3,
    )
    cloth = paint("#403c3c")
    him.dress(cloth, 60)
    shirt(stage, him.body, paint("#2a2626"))
    necktie(stage, him.body.at(320, 476), LINEN)
    lapels(stage, him.body, cloth * 1.3)
    him.face()
    him.short_hair(paint("#18120e", 0.5))
    stage.tube(him.pose, "14,70,92,5 36,78,112,6.5 58,86,128,6", paint("#6a4426"))
    stage.ball(him.pose.at(59, 86, 130), 6, paint("#ffb060", 0, 1))
    hat = him.pose.at(0, -50, -2, pitch=-3, roll=-9)
    brim = revolve("76,0 92,3 103,0 105,-5", 1.18)
    brim[..., 1] -= 15 * ramp(np.abs(brim[..., 0]), 60, 108)
    stage.surface(hat(brim), cloth)
    stage.lathe(hat, "78,2 79,-30 70,-62 44,-84 1,-90", paint("#443c38", 0.3), 1.2)
    stage.lathe(hat, "80,0 81,-10 81,-20", paint("#18181c", 0.4), 1.2)
    jug = PAGE.at(180, 540, 130, roll=-8)
    stage.layer()
    hoop(stage, jug.at(-42, -96), 26, 8, WOOD)
    stage.lathe(jug, "76,-36 78,20 76,110", paint("#dccca4", 0.6))
    stage.lathe(jug, "21,-134 17,-122 18,-106 52,-82 74,-52 78,-32", paint("#7a4a24", 1))
    stage.tube(jug, "0,-160,10,15 0,-132,10,13", paint("#c8a878"))
    grip(stage, jug.at(44, 36, 90, 0.9), him.skin, cloth)


def operator(stage: Stage, back: Backdrop) -> None:
    back.shape(box(-20, -20, 660, 660), back.dark, 0.25)
    stage.slab(PAGE, box(372, -20, 680, 680), paint("#4c3828", 0.2, 0.6), -160, 8)
    for x in range(404, 640, 38):
        for y in range(40, 520, 46):
            stage.spot(PAGE, oval(x, y, 10), paint("#c9a65a", 1, 0.75))
            stage.spot(PAGE, oval(x, y, 5.5), SEAM)
            if stage.rng.random() < 0.2:
                stage.spot(PAGE, oval(x, y - 20, 5), paint("#fff0c0", 0, 1))
    stage.layer()
    for x, y, foot in ((442, 86, 560), (518, 178, 470), (594, 132, 520), (480, 270, 620), (556, 362, 600)):
        stage.tube(
            PAGE.at(z=-100),
            f"{x},{y},0,4 {x - 8},{y + 70},10,4 {(x + foot) / 2 - 10},{y / 2 + 340},10,4 {foot},660,0,4",
            paint("#d8a878", 0, 0.6),
        )
        stage.tube(PAGE.at(x, y, -80), "0,-4,0,7 -3,26,0,6", GOLD)
    face = Face(
        "#e8c0a0",
        "#3a2416",
        "#4b6a80",
        "#a83440",
        width=0.96,
        jaw=0.88,
        length=0.92,
        short_chin=10,
        nose=0.74,
        nostrils=0.8,
        lips=1.1,
        rugged=0,
        age=0,
        hollow=1,
        brow_weight=2.8,
        kohl=0.6,
    )
    her = Sitter(
        stage,
        PAGE.at(262, 256, 0, 1.38, 26, 2, 3),
        face,
        Mood((5.2, 5.2), (-3, 0), 3, (3, 3), 5, 0, 0, 19, 3),
        0.92,
        ears=False,
    )
    blouse = paint("#dcd0b4", 0, 0.1)
    her.dress(blouse, 44, slim=True)
    for side in (-1, 1):
        stage.slab(her.body.at(320).mirrored(side), "50,444! 0,510! 50,548 96,484", LINEN, 20, 6)
    bow_tie(stage, her.body.at(320, 526, scale=0.8), paint("#3a3040"))
    her.face()
    coiffure(stage, her.head, paint("#6a4222", 0.5), "0,-58 0.5,-48 0.9,-24 1.15,36 1.5,54 3.2,60", 8, 20, 3)
    stage.tube(her.pose, "-90,6,12,4 -92,-46,14,4 -66,-102,16,4 0,-126,16,4 66,-102,16,4 90,-40,14,4", STEEL)
    phone = her.pose.at(-88, 14, 16, yaw=-62)
    stage.lathe(phone.at(pitch=90), "30,8 31,-6 24,-14 1,-16", paint("#201c1c", 0.9))
    hoop(stage, phone.at(z=14), 22, 3, GOLD)
    stage.layer()
    stage.tube(PAGE.at(z=90), "170,310,0,3 154,400,0,3 190,520,0,3 290,570,0,3", SEAM)
    stage.tube(
        PAGE.at(z=110),
        "296,580,0,18 336,556,0,9 366,510,0,10 366,466,0,16 352,440,0,30",
        paint("#8a7a58", 1, 0.3),
    )
    hoop(stage, PAGE.at(352, 440, 130, roll=-26, pitch=66), 30, 3, GOLD)


ALLIES = (medium, gravedigger, bootlegger, operator)
