"""The handyman: flat cap, overalls and wrench, in a boiler room."""

from tools.art.common.curves import points
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.body import SHOULDERS, SLEEVE_FOLDS, grip, hair, neck, tendril
from tools.art.investigators.geometry import PAGE, Pose, box, oval, torso
from tools.art.investigators.head import Face, Head, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage
from tools.art.newcomers.hairdressing import moustache
from tools.art.newcomers.wardrobe import buttons, flat_cap

COLOUR = "#b5654a"
KEY_LIGHTS = ((-0.74, -0.16, 0.65), (0.3, 0.7, 0.62))
FACE = Face(
    "#dca080",
    "#b4aca0",
    "#5a6c7c",
    "#ac6c5e",
    width=1.15,
    jaw=1.36,
    length=0.96,
    nose=1.0,
    nostrils=1.3,
    lips=0.8,
    rugged=0.9,
    age=1.0,
    hollow=-4,
    stubble=0.2,
    brow_weight=8,
)
GREY = paint("#c4bdb0", 0, 0.1)
FLANNEL = paint("#cbbb98")
DENIM = paint("#3c5878")


def scene(back: Backdrop, mad: bool) -> None:
    for path in (
        "50,660 50,300 50,130 70,84 120,70 300,70 660,70",
        "600,660 600,300 600,-20",
        "-20,330 60,330 200,330",
    ):
        back.line(path, 30, back.dark, 0.65, taper=0)
        back.line(points(path) - 6, 4, back.pale, 0.4, 1, 0)
    for x, y in ((50, 200), (50, 420), (600, 130), (600, 400)):
        back.shape(box(x - 22, y, x + 22, y + 14), back.dark, 0.9)
    for x, y in ((130, 70), (596, 250)):
        back.shape(oval(x, y, 40), back.dark)
        if mad:
            back.eye(x, y, 42)
        else:
            back.shape(oval(x, y, 32), back.pale, 0.85)
            back.line(f"{x - 4},{y + 5} {x + 18},{y - 20}", 4, back.dark)
    back.fog(400)
    for path in (
        (
            "56,210 110,220 130,160 170,130 180,154",
            "596,140 530,150 500,90 450,40 420,56",
            "596,410 540,390 530,330 500,320",
        )
        if mad
        else ()
    ):
        back.tentacle(path, 19)


def _wrench(stage: Stage, pose: Pose, mad: bool) -> None:
    iron = paint("#a4aab0", 0.9, 0.15)
    stage.layer()
    stage.slab(
        pose,
        "-15,110! -14,-110! -42,-134 -50,-172 -26,-214! -20,-168! 0,-156! 20,-168! 26,-214! 50,-172 42,-134 14,-110! 15,110!",
        iron,
        130,
        8,
        crumple=0.25,
    )
    stage.mark(pose, "0,-112 0,-60 0,60", 11, iron * 0.5)
    if mad:
        tendril(stage, pose.at(z=20), "20,-30 -18,-70 18,-110 0,-170 -8,-226 20,-250 32,-232", 12)


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Head(
            PAGE.at(334, 280, 0, 1.38, -12, 6, 8),
            FACE,
            Mood((6, 8.5), (-3, -1), -7, (0, 7), 17, -7, 3, 30, 6, mad=True),
        )
    else:
        head = Head(
            PAGE.at(340, 270, 0, 1.4, -12, 2, 3),
            FACE,
            Mood((3.2, 3.4), (2.4, 0), 1, (0, 3), grin=2, mouth=27),
        )
    body = torso(14, 2 - 5 * mad, rise=10).at(320, 500, scale=1.12).at(-320, -500)
    stage.slab(body, SHOULDERS, FLANNEL, -70, 80, SLEEVE_FOLDS)
    for x in range(20, 640, 22):
        stage.mark(body, f"{x},440 {x + (x - 320) * 0.1},700", 4, paint("#7a4a34"), 0.4)
    neck(stage, head, body, 86)
    stage.slab(head.pose, "-74,70 0,60 74,70 62,120 6,140 -56,120", head.skin * 0.92, 30, 26, crumple=0.1)
    for side in (-1, 1):
        half = body.at(320).mirrored(side)
        stage.slab(half, "82,436! 50,482 0,512! 56,540! 104,474", FLANNEL * 1.1, 26, 7)
        stage.slab(half, "108,464! 146,480! 112,590! 74,590!", DENIM, 30, 6)
    stage.slab(body, "200,572! 440,572! 452,700! 188,700!", DENIM, 34, 10, "270,606 320,608 370,606")
    buttons(stage, body, "226,584 414,584", size=10)
    stage.layer(casting=True)
    head.draw(stage)
    hair(stage, head, GREY, 1.15, "1.2,22 1.4,-8 1.8,-5 2.2,50", 44, 1 + 5 * mad, 4, -50)
    moustache(stage, head, GREY, 20, 4.4)
    flat_cap(
        stage,
        head.pose.at(0, -50 - 6 * mad, -4, 1.1, pitch=-4 - 14 * mad, roll=-4 - 9 * mad),
        paint("#6c6252"),
    )
    hand = PAGE.at(146, 560, 130, roll=-10 if mad else -3).mirrored()
    _wrench(stage, hand, mad)
    grip(stage, hand.at(z=14, scale=1.05), head.skin, FLANNEL)
