"""Allies of the studio and the ballroom."""

import numpy as np

from tools.art.allies.fur import pelt
from tools.art.allies.sitting import WOOD, Sitter
from tools.art.common.curves import points
from tools.art.investigators.backdrop import BLACK, Backdrop
from tools.art.investigators.body import (
    SLIM_SHOULDERS,
    beads,
    grip,
    hair,
    hoop,
    shirt,
    strays,
)
from tools.art.investigators.geometry import PAGE, box, oval
from tools.art.investigators.head import Face, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage
from tools.art.newcomers.hairdressing import coiffure
from tools.art.newcomers.scenery import rays
from tools.art.newcomers.wardrobe import (
    GOLD,
    PEARL,
    bare_neck,
    bow_tie,
)


def painter(stage: Stage, back: Backdrop) -> None:
    for leg in ("520,10 440,660", "520,10 610,660"):
        back.line(leg, 13, back.dark, 0.9, taper=0)
    canvas = PAGE.at(520, 230, roll=3)
    back.shape(canvas(box(-112, 140, 130, 156)), back.dark)
    back.shape(canvas(box(-100, -150, 120, 140)), paint("#efe4c4"))
    back.shape(canvas(box(-92, -142, 112, 132)), back.dark, 0.8)
    for radius in range(16, 90, 12):
        back.line(canvas(oval(10, -46, radius)[radius % 5 : radius % 5 + 12]), 6, back.pale, 0.8)
    for x, top in ((-50, 20), (0, -10), (50, 34)):
        back.shape(canvas(f"{x - 22},132! {x - 6},{top}! {x + 12},{top + 20}! {x + 24},132!"), BLACK)
    face = Face(
        "#dcb090",
        "#241812",
        "#4a3420",
        "#a86a5c",
        width=0.93,
        jaw=0.94,
        length=1.02,
        nose=1.1,
        nostrils=0.9,
        hook=2,
        lips=0.9,
        rugged=0.7,
        age=0.35,
        hollow=7,
        stubble=0.15,
        moustache="2,57 16,60 30,58 38,48",
    )
    him = Sitter(
        stage, PAGE.at(272, 250, 0, 1.3, 18, 0, -7), face, Mood((4.4, 4.4), (-3.5, 0), -2, (5, 0)), 0.95
    )
    smock, dark = paint("#bcb090"), paint("#2c1e16", 0.3)
    him.dress(smock, 52)
    shirt(stage, him.body, smock * 1.1)
    bow_tie(stage, him.body.at(320, 500, scale=1.5, roll=8), paint("#3a3038"))
    him.face()
    hair(stage, him.head, dark, 1.05, "1.05,20 1.5,60 2.7,72", 60, 3, 9, -60)
    strays(stage, him.pose, dark, "0,88,92 0,112,92 0,138,90", 40, 3.4, 3)
    beret = him.pose.at(0, -60, -2, pitch=-8, roll=-13)
    stage.lathe(beret, "74,6 78,-4", dark, 1.2)
    stage.lathe(beret.at(-12), "70,0 98,-12 104,-26 76,-48 1,-58", paint("#5a2c2c"), 1.05)
    stage.tube(beret, "-10,-54,0,4 -8,-72,0,2", dark)
    palette = PAGE.at(420, 560, 130, roll=-14)
    stage.slab(
        palette,
        "-130,0 -90,-58 10,-72 110,-46 136,10 90,58 20,62 -4,30 -40,58 -104,48",
        paint("#b88a50", 0.4),
        130,
        5,
    )
    for (x, y), tone in zip(
        points("-96,-4 -62,-36 -14,-46 36,-42 84,-22 98,18"),
        ("#fff8e8", "#e8c040", "#c02820", "#28489c", "#1a1412", "#f0d8b0"),
        strict=True,
    ):
        stage.slab(
            palette, oval(x, y, 16, 12) + stage.rng.normal(0, 1.4, (16, 2)), paint(tone, 0.9, 0.2), 136, 8
        )
    hand = PAGE.at(160, 566, 140, roll=-4).mirrored()
    stage.layer()
    for roll in (-11, 2, 14):
        brush = hand.at(roll=roll)
        stage.tube(brush, "0,60,0,3 0,-110,0,5.5", WOOD)
        stage.tube(brush, "0,-106,2,6 0,-130,2,6", GOLD)
        stage.tube(brush, "0,-130,0,5 0,-146,0,8 2,-170,0,0.5", dark, 0.3)
    grip(stage, hand.at(z=14, scale=0.82), him.skin, smock)


def heiress(stage: Stage, back: Backdrop) -> None:
    rays(back, 320, 560, 12, back.dark, 0.16)
    for x in (70, 570):
        back.line(f"{x},-10 {x},70", 3, back.dark, taper=0)
        for tier, half in enumerate((70, 50, 28)):
            y = 70 + tier * 38
            back.line(f"{x - half},{y} {x},{y + 8} {x + half},{y}", 5, back.dark, taper=0)
            for drop in range(x - half, x + half + 1, 10):
                back.line(f"{drop},{y + 6} {drop},{y + 38}", 5, paint("#fff6dc"), 0.9)
    face = Face(
        "#f0ceb2",
        "#5a4028",
        "#5a7a8c",
        "#9c1c30",
        width=0.94,
        jaw=0.86,
        length=0.93,
        short_chin=10,
        nose=0.78,
        nostrils=0.76,
        lips=1.15,
        rugged=0,
        age=0,
        hollow=3,
        brow_weight=2.2,
        kohl=0.85,
    )
    her = Sitter(
        stage,
        PAGE.at(316, 246, 0, 1.38, -16, -5, 5),
        face,
        Mood((3.4, 3.4), (3.4, 0.6), 1, (4, 6), grin=1, smirk=1, mouth=19),
        0.95,
        ears=False,
    )
    stage.slab(her.body, SLIM_SHOULDERS.replace("700", "800"), her.skin * 0.95, -70, 70, crumple=0.1)
    bare_neck(stage, her.head, her.body, 41)
    stage.slab(her.body, "200,590! 320,620 440,590! 440,800! 200,800!", paint("#2a2430", 0.6), 0, 10)
    stage.layer()
    for drop in (480, 520, 570):
        beads(
            stage,
            her.body,
            f"274,450,50 282,{drop - 22},50 320,{drop},50 358,{drop - 22},50 366,450,50",
            5.5,
            PEARL,
        )
    for side in (-1, 1):
        shoulder = her.body.at(320).mirrored(side)
        pelt(
            stage,
            shoulder,
            "80,440 140,430 230,480 284,570 290,760 60,760 96,590",
            paint("#efe6d4", 0, 0.15),
            20,
            50,
            "60,380",
            20,
        )
    her.face()
    coiffure(
        stage, her.head, paint("#9c7440", 0.5), "0,-60 0.5,-50 0.9,-26 1.15,22 1.5,36 3.2,54", 7, -22, 3.5
    )
    for side in (-1, 1):
        beads(stage, her.pose.mirrored(side), "70,40,20 71,56,20 71,74,20", 5, PEARL)
    tiara = her.pose.at(0, -72, 6, pitch=-4)
    for turn in np.linspace(-1.2, 1.2, 11):
        spike, tall = (
            tiara.at(72 * np.sin(turn), 0, 88 * np.cos(turn), roll=turn * 16),
            10 + 26 * np.exp(-3 * turn**2),
        )
        stage.tube(spike, f"0,4,0,7 0,{-tall / 2},0,5 0,{-tall},0,1", GOLD)
        stage.ball(spike.at(0, -tall), 4.5, PEARL)
        stage.ball(spike.at(0, 2, 6), 6, PEARL)
    hand = PAGE.at(176, 572, 130, roll=-3).mirrored()
    stage.layer()
    stage.tube(hand, "0,-84,0,4 0,60,0,4", PEARL)
    stage.lathe(hand.at(pitch=14), "46,-124 42,-104 24,-88 4,-80", paint("#f0d890", 1, 0.5))
    hoop(stage, hand.at(0, -120, -30, pitch=76), 46, 1.6, PEARL)
    grip(stage, hand.at(z=14, scale=0.7), paint("#38303c", 0.5), paint("#38303c", 0.5))


ALLIES = (painter, heiress)
