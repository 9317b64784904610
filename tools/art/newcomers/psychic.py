"""The psychic: an ash-blonde bob and a crystal pendant, among the phases of the moon."""

import numpy as np

from tools.art.common.palette import ELDRITCH
from tools.art.investigators.backdrop import GREEN, Backdrop
from tools.art.investigators.body import (
    SLEEVE_FOLDS,
    SLIM_SHOULDERS,
    STEEL,
    beads,
    strays,
)
from tools.art.investigators.geometry import PAGE, Pose, oval, torso
from tools.art.investigators.head import Face, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage
from tools.art.newcomers.hairdressing import BOB, Hooded, coiffure
from tools.art.newcomers.wardrobe import (
    PEARL,
    bare_neck,
    glow,
)

COLOUR = "#7f7ff0"
KEY_LIGHTS = ((-0.62, -0.34, 0.7), (0.42, 0.58, 0.7))
FACE = Face(
    "#f0d6c6",
    "#7a6a58",
    "#7d86c8",
    "#a8607a",
    width=0.95,
    jaw=0.84,
    length=0.9,
    short_chin=11,
    nose=0.62,
    nostrils=0.76,
    hook=-2,
    lips=1.05,
    rugged=0,
    age=0,
    hollow=1.5,
    brow_weight=2.4,
    kohl=0.6,
)
HAIR = paint("#e4dbc0", 0.35, 0.1)
VELVET = paint("#2d2b66", 0.2)


def scene(back: Backdrop, mad: bool) -> None:
    back.ring(320, 290, 420, 330, back.hue * 0.6, 0.25)
    for radius in range(180, 400, 22):
        back.ring(320, 250, radius, 1.6, GREEN if mad else back.pale, 0.3)
    for x, y in back.rng.uniform(0, 640, (70, 2)):
        back.shape(oval(x, y, back.rng.uniform(0.8, 2.2)), paint("#ffffff"), 0.8)
    for step in range(-3, 4):
        x, y = PAGE.at(320, 290, roll=step * 33)("0,-246")[0]
        if mad:
            back.eye(x, y, 40, step * 0.1)
            continue
        back.shape(oval(x, y, 27), back.dark, 0.7)
        limb = np.linspace(-np.pi / 2, np.pi / 2, 12)
        across = np.concatenate([np.cos(limb), np.cos(limb) * (abs(step) * 0.5 - 1)]) * (
            1 if step < 0 else -1
        )
        back.shape(
            np.column_stack([x + 25 * across, y + 25 * np.sin(np.concatenate([limb, -limb]))]),
            paint("#f4f0ff"),
        )
    back.fog(420)


def _crystal(stage: Stage, pose: Pose, mad: bool) -> None:
    facets = (
        "0,-36! -22,-18! -19,30! 0,62! -8,28! -9,-14!",
        "0,-36! 22,-18! 19,30! 0,62! 8,28! 9,-14!",
        "0,-36! 9,-14! 8,28! 0,62! -8,28! -9,-14!",
    )
    tones = ("#8fffd0", "#1f9c6c", "#e0fff0") if mad else ("#c6c8ff", "#7a6ee0", "#f6f4ff")
    for facet, tone in zip(facets, tones, strict=True):
        stage.slab(pose, facet, paint(tone, 1, 0.85), 70, 2, crumple=0)
    stage.slab(pose, "-14,-26! 0,-44! 14,-26!", STEEL, 76, 4)
    glow(stage, pose.at(0, 8), 44, ELDRITCH if mad else "#d8d4ff", 0.36)
    stage.lamp(pose("0,0,130"), "#1c7850" if mad else "#403c84", 150)


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Hooded(
            PAGE.at(318, 262, 0, 1.46, 0, -7, -8),
            FACE,
            Mood((7.5, 7.5), (0, 0), 6, (4, 4), 11, -3, 0, 17, 3, mad=True, possessed=True),
        )
    else:
        head = Hooded(
            PAGE.at(320, 252, 0, 1.5, 7, 4, 5), FACE, Mood((5.8, 5.8), (-1, -0.6), 3, (2, 2), mouth=18)
        )
    body = torso(-2, -2, rise=46).at(320, 500, scale=0.92).at(-320, -490)
    stage.slab(body, SLIM_SHOULDERS.replace("700", "740"), VELVET, -70, 70, SLEEVE_FOLDS)
    stage.slab(
        body,
        "262,458! 378,458! 440,494! 400,560 320,590 240,560 200,494!",
        head.skin * 0.95,
        -14,
        24,
        crumple=0.1,
    )
    bare_neck(stage, head, body, 43)
    stage.layer()
    beads(stage, body, "198,494,20 238,562,20 320,594,20 402,562,20 442,494,20", 4, STEEL)
    beads(stage, body, "274,462,50 286,520,50 320,572,50 354,520,50 366,462,50", 2.6, PEARL)
    _crystal(stage, body.at(320, 606, scale=1.15), mad)
    stage.layer(casting=True)
    head.draw(stage)
    coiffure(stage, head, HAIR, BOB.replace("0,-31", "0,-58") if mad else BOB, 15)
    if mad:
        for side in (-1, 1):
            for path in (
                "72,0,40 84,40,40 102,70,40 128,78,40",
                "72,-30,20 90,4,20 110,30,20 138,28,20",
                "56,-76,20 84,-44,20 104,-16,20 130,-18,20",
            ):
                strays(stage, head.pose.mirrored(side), HAIR, path, 26, 6, 4)
        brow = head.pose.at(0, -38, 94)
        stage.slab(brow, "-19,0! -8,-9 8,-9 19,0! 8,9 -8,9", paint(ELDRITCH, 0, 1), 140, 2)
        stage.mark(brow, "0,-10 0,0 0,10", 7, paint("#07130f", 0, 1))
        glow(stage, brow, 24, ELDRITCH, 0.25)
