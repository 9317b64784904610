"""Allies who work the streets and the harbour."""

import numpy as np

from tools.art.allies.sitting import WOOD, Sitter, rain
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.body import (
    LINEN,
    STEEL,
    grip,
    hoop,
    lapels,
    strays,
)
from tools.art.investigators.geometry import PAGE, box, oval
from tools.art.investigators.head import Face, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import SEAM, Stage
from tools.art.newcomers.hairdressing import CROP, beard, coiffure, moustache
from tools.art.newcomers.wardrobe import (
    GOLD,
    PEARL,
    buttons,
    flat_cap,
    peaked_cap,
    rope,
    stand_collar,
)


def _street_lamp(back: Backdrop, x: float, y: float) -> None:
    lamp = PAGE.at(x, y)
    back.shape(oval(x, y, 70), paint("#fff0c8"), 0.6, 22)
    back.line(lamp("0,34 0,600"), 11, back.dark, taper=0)
    back.shape(lamp("0,-68! 40,-36! 22,40! -22,40! -40,-36!"), back.dark)
    for side in (-1, 1):
        back.shape(lamp.mirrored(side)("2,-31! 31,-31! 17,32! 2,32!"), paint("#fff6dc"))


def constable(stage: Stage, back: Backdrop) -> None:
    back.skyline(430, 0.5)
    back.fog(340)
    _street_lamp(back, 520, 130)
    face = Face(
        "#d89c7c",
        "#3a2416",
        "#4a5c6c",
        "#a8685a",
        width=1.07,
        jaw=1.3,
        nose=1.0,
        nostrils=1.2,
        lips=0.7,
        rugged=1.3,
        age=0.55,
        hollow=1,
        brow_weight=7,
    )
    him = Sitter(
        stage, PAGE.at(310, 282, 0, 1.24, -12, -2, 0), face, Mood((3.4, 3.4), (2.6, 0), -4, grin=-2), 1.1
    )
    serge = paint("#343c54", 0.1)
    him.dress(serge, 72)
    stand_collar(stage, him.body.at(0, 6), serge * 1.15, 72)
    stage.slab(
        him.body,
        "404,544! 426,552 446,540! 466,552 488,544! 482,594 446,618! 410,594",
        paint("#d8d8d0", 1, 0.3),
        30,
        8,
    )
    stage.spot(him.body, oval(446, 576, 14), STEEL * 0.6)
    buttons(stage, him.body, "324,534 324,586 324,638")
    him.face()
    him.short_hair(paint("#3a2416"))
    moustache(stage, him.head, paint("#4a2e1a"), 24, 4.2)
    helmet = him.pose.at(0, -46, -2, pitch=-4)
    stage.lathe(helmet, "82,-8 92,4 99,13", serge, 1.26)
    stage.lathe(helmet, "84,-4 82,-40 72,-84 48,-116 1,-130", serge * 1.2, 1.18)
    stage.lathe(helmet, "86,-4 86,-12 85,-20", paint("#18181c", 0.8), 1.18)
    stage.ball(helmet.at(0, -133), 10, STEEL)
    badge = helmet.at(0, -60, 98)
    for angle in range(0, 360, 30):
        stage.tube(badge.at(roll=angle), f"0,10,0,7 0,{26 if angle % 60 else 32},0,0.5", PEARL)
    stage.ball(badge, 13, GOLD)
    hand = PAGE.at(170, 570, 130, roll=-14).mirrored()
    stage.layer()
    stage.tube(hand, "0,-196,0,2 0,-190,0,13 0,-170,0,17 0,-60,0,13 0,70,0,11", paint("#5a341c", 0.9), 0.2)
    grip(stage, hand.at(z=14, scale=0.92), him.skin, serge)


def newsboy(stage: Stage, back: Backdrop) -> None:
    back.skyline(340, 0.3)
    back.fog(300)
    back.skyline(470, 0.5)
    face = Face(
        "#e4b490",
        "#6a3c1c",
        "#5a7a8c",
        "#bc7868",
        width=1.0,
        jaw=0.88,
        length=0.85,
        short_chin=13,
        nose=0.55,
        nostrils=0.84,
        hook=-3,
        lips=0.9,
        rugged=0,
        age=0,
        hollow=-2,
        brow_weight=3.6,
        freckles=140,
    )
    boy = Sitter(
        stage,
        PAGE.at(378, 290, 0, 1.34, -14, -5, 7),
        face,
        Mood((5.6, 5.6), (2, 0), 3, (3, 3), 0, 3, 1, 21),
        0.82,
        4,
    )
    coat = paint("#76624a")
    boy.dress(coat, 42, slim=True)
    stage.slab(boy.body, "410,470! 450,484! 250,780! 204,760!", paint("#c0b088"), 20, 6)
    stage.slab(
        boy.body, "280,500! 340,510! 330,680! 262,670!", paint("#8a4038"), 30, 12, "304,530 298,600 292,660"
    )
    stage.slab(
        boy.body,
        "244,420 320,444 396,420 408,492 320,532 234,492",
        paint("#8a4038"),
        36,
        20,
        "246,474 320,502 398,470",
    )
    boy.face()
    ginger = paint("#8a5026", 0.2)
    boy.short_hair(ginger, 2)
    for x in range(-50, 51, 20):
        strays(
            stage,
            boy.pose,
            ginger,
            f"{x},-58,{84 - x * x / 130} {x + 4},-44,{94 - x * x / 130} {x + 10},-30,{96 - x * x / 130}",
            7,
            3,
            3,
        )
    flat_cap(stage, boy.pose.at(0, -52, -2, pitch=-12, roll=8), paint("#6c6454"), 13)
    paper = PAGE.at(184, 392, 130, 1.1, roll=-9)
    stage.slab(paper.at(6, -5, roll=4), box(-80, -130, 80, 110), LINEN * 0.85, 120, 3)
    stage.slab(paper, box(-80, -130, 80, 110), LINEN, 130, 4, crumple=1.6)
    stage.spot(paper, box(-68, -118, 68, -94), SEAM, 0.85)
    stage.spot(paper, box(-68, -76, 14, -4), SEAM, 0.7)
    stage.spot(
        paper, "-62,-8! -62,-34! -48,-48! -36,-34! -30,-34! -22,-70! -14,-34! 8,-34! 8,-8!", LINEN, 0.7
    )
    for y in range(-74, 100, 9):
        for x in (-68, -22, 24) if y > 4 else (24,):
            stage.spot(paper, box(x, y, x + stage.rng.uniform(32, 42), y + 3), SEAM, 0.55)

    grip(stage, PAGE.at(176, 516, 150, 0.78, roll=-18).mirrored(), boy.skin, coat)


def cabbie(stage: Stage, back: Backdrop) -> None:
    back.skyline(380, 0.45)
    back.fog(330)
    rain(back)
    for frame in (
        "-20,-20! 660,-20! 660,70! 560,44 320,30 80,44 -20,70!",
        box(30, 0, 66, 660),
        box(574, 0, 610, 660),
    ):
        back.shape(frame, back.dark)
    face = Face(
        "#9a6a48",
        "#1a1210",
        "#3c2414",
        "#7c4c3e",
        width=1.05,
        jaw=1.14,
        length=0.97,
        nose=0.86,
        nostrils=1.2,
        lips=1.05,
        age=0.6,
        hollow=2,
        stubble=0.2,
    )
    him = Sitter(
        stage,
        PAGE.at(312, 246, 0, 1.3, 20, 0, -5),
        face,
        Mood((3.8, 3.8), (-4, 0), 1, (0, 4), grin=3, smirk=2),
    )
    coat = paint("#6a5a44")
    him.suit(coat, 64, paint("#2a282c"))
    him.face()
    coiffure(stage, him.head, paint("#28201c"), CROP, 0, curls=0.6)
    cap = him.pose.at(0, -52, -2, pitch=-8, roll=-5)
    peaked_cap(stage, cap, paint("#b89440"), LINEN)
    turn = np.linspace(-1.9, 1.9, 23)
    for index in range(22):
        angles, y = (
            np.linspace(turn[index], turn[index + 1], 3),
            np.linspace(-11, 2, 3)[:, None] - index % 2 * 13,
        )
        stage.surface(
            cap(np.stack(np.broadcast_arrays(80 * np.sin(angles), y, 98 * np.cos(angles)), -1)),
            SEAM,
            joined=True,
        )
    stage.layer()
    wheel = PAGE.at(330, 668, 130, roll=8)
    for angle in (-50, 40):
        stage.tube(wheel.at(roll=angle), "0,0,-8,14 0,-160,-8,8", STEEL)
    hoop(stage, wheel, 166, 13, paint("#a06a34", 0.9, 0.1))
    grip(stage, PAGE.at(462, 570, 160, 0.88, roll=-26), him.skin, coat)


def sea_captain(stage: Stage, back: Backdrop) -> None:
    for x in range(-60, 160, 44):
        back.line(f"{x},660 110,-40", 3, back.dark, 0.7, taper=0)
    for y in range(60, 500, 40):
        back.line(f"{110 - (y + 40) * 0.245},{y} {110 + (y + 40) * 0.009},{y}", 2, back.dark, 0.7, taper=0)
    back.shape(box(-20, 380, 660, 660), back.dark, 0.55)
    for x, y in back.rng.uniform([-20, 386], [640, 520], (70, 2)):
        back.line(f"{x},{y} {x + 20},{y - 4} {x + 46},{y}", 2.4, back.pale, 0.6)
    for x, y in ((520, 110), (570, 170), (500, 210)):
        back.line(
            f"{x - 22},{y} {x - 10},{y - 7} {x},{y + 2}! {x + 10},{y - 8} {x + 22},{y - 4}", 4, back.dark
        )
    face = Face(
        "#c88c68",
        "#d4cec0",
        "#6f8f9c",
        "#9c6250",
        width=1.06,
        jaw=1.15,
        nose=1.1,
        nostrils=1.2,
        rugged=1.6,
        age=1.25,
        brow_weight=8.5,
    )
    him = Sitter(stage, PAGE.at(300, 240, 0, 1.34, 26, -4, 0), face, Mood((2.8, 2.8), (0, 0), -3), 1.05)
    navy = paint("#2e3648")
    him.dress(navy, 66)
    stand_collar(stage, him.body, paint("#7c7460"))
    lapels(stage, him.body, navy * 1.2)
    buttons(stage, him.body, "200,600 216,650")
    him.face()
    white = paint("#e6e0d2", 0, 0.15)
    him.short_hair(white, 2)
    beard(stage, him.head, white, 20)
    cap = him.pose.at(0, -50, -2, pitch=-2, roll=-3)
    peaked_cap(stage, cap, LINEN, navy * 0.7)
    rope(stage, cap, "-76,-2,34 -50,-2,80 0,-2,101 50,-2,80 76,-2,34", 3.6, GOLD)
    for stroke in (
        "0,-44,108,2.4 0,-10,106,2.4",
        "-14,-22,104,1.5 -8,-13,106,2.4 0,-10,106,2.4 8,-13,106,2.4 14,-22,104,1.5",
        "-8,-36,110,2 8,-36,110,2",
    ):
        stage.tube(cap, stroke, GOLD)
    stage.layer()
    helm = PAGE.at(440, 640, 130)
    for angle in range(-100, 101, 36):
        stage.tube(
            helm.at(roll=angle),
            "0,0,0,9 0,-70,0,7 0,-140,0,9 0,-152,0,6 0,-178,0,12 0,-194,0,7 0,-197,0,1",
            WOOD * 1.4,
        )
    hoop(stage, helm.at(z=8), 122, 15, WOOD * 1.3)
    hoop(stage, helm.at(z=22), 122, 3, GOLD)
    stage.ball(helm.at(z=8), 30, GOLD)


ALLIES = (constable, newsboy, cabbie, sea_captain)
