"""The allies on four legs."""

from tools.art.allies.fur import pelt
from tools.art.allies.sitting import moon, rain
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.body import strays
from tools.art.investigators.geometry import PAGE, Pose, box, oval
from tools.art.investigators.sheet import CANVAS, paint
from tools.art.investigators.stage import SEAM, Stage
from tools.art.newcomers.wardrobe import rope


def _eye(stage: Stage, pose: Pose, iris: str, pupil: tuple[float, float], shine: float) -> None:
    """An eye whose outer corner lies to the right."""
    lens = "-22,5! -12,-7 6,-10 23,-4! 13,9 -4,11"
    stage.spot(pose.at(scale=1.4), lens, SEAM, 0.9, 2)
    stage.slab(pose, lens, paint(iris, 0.5, shine), 110, 5, crumple=0)
    stage.spot(pose, oval(0, 0, *pupil), paint("#080606", 0, 1))
    stage.mark(pose, "-24,3 -10,-8 6,-10 26,-4", 8, SEAM, 0.7, 1.5)
    x, y = pose.origin[:2]
    stage.spot(PAGE, oval(x - 4, y - 3, 2.2), paint("#ffffff", 0, 1))


def _shadow_caster(stage: Stage, pose: Pose) -> None:
    """Slabs cast no true shadow, and the lamp needs something that does: a skull, for the fur to cover."""
    stage.layer(casting=True)
    stage.ball(pose, 50, SEAM)
    stage.layer()


def black_cat(stage: Stage, back: Backdrop) -> None:
    moon(back, 320, 240, 214)
    for x, top in ((40, 400), (110, 440), (570, 380)):
        back.shape(
            f"{x - 70},660! {x - 70},{top + 70}! {x},{top}! {x + 24},{top + 24}! {x + 24},{top - 20}! {x + 44},{top - 20}! {x + 44},{top + 44}! {x + 70},{top + 70}! {x + 70},660!",
            back.dark,
            0.9,
        )
    back.fog(480)
    for row, y in enumerate((586, 622)):
        for x in range(-50 * row - 10, 660, 100):
            stage.slab(
                PAGE,
                box(x, y, x + 98, y + 35),
                paint("#8a6a50") * stage.rng.uniform(0.7, 1.1),
                -80,
                6,
                crumple=2,
            )
    coat = paint("#26242a", 0.28)
    pelt(
        stage,
        PAGE,
        "420,586 500,570 540,500 516,420 520,370 548,346 526,326 486,360 482,430 500,496 478,536 410,546",
        coat,
        -70,
        18,
        "420,640",
        9,
    )
    pelt(
        stage,
        PAGE,
        "232,262 366,262 410,380 460,470 462,560 430,592 220,592 200,500 196,400",
        coat,
        -60,
        70,
        "296,240",
        16,
        "280,400,60,70,20 410,520,44,60,24 350,500,14,70,-14",
    )
    for x in (252, 322):
        pelt(
            stage,
            PAGE.at(x),
            "-34,400 0,390 34,400 28,480 21,550 30,580 20,598 -24,598 -32,580 -20,550 -28,480",
            coat,
            -20,
            22,
            "0,200",
            8,
        )
        for toe in (-10, 8):
            stage.mark(PAGE.at(x), f"{toe},578 {toe},600", 3)
    pelt(stage, PAGE, "226,280 370,280 384,370 350,440 290,490 230,440 204,370", coat, -10, 40, "294,220", 22)
    head = PAGE.at(298, 226, 0, 1.0, roll=-3)
    _shadow_caster(stage, head)
    for side in (-1, 1):
        half = head.mirrored(side)
        pelt(
            stage,
            half,
            "18,-66 52,-110 88,-138! 98,-86 88,-24",
            coat,
            0,
            12,
            "40,0",
            6,
            "66,-80,14,28,-12",
            (("48,-70 82,-116 84,-52", paint("#8a6c68")),),
        )
    pelt(
        stage,
        head,
        "0,-72 58,-66 88,-26 100,24 64,64 22,92 -22,92 -64,64 -100,24 -88,-26 -58,-66",
        coat,
        10,
        60,
        "0,36",
        10,
        "0,16,14,38,14 -20,54,21,16,16 20,54,21,16,16 0,78,16,11,8 -42,-2,22,16,-9 42,-2,22,16,-9",
        (("-36,52 0,40 36,52 20,78 -20,78", coat * 1.6),),
    )
    for side in (-1, 1):
        stage.mark(head.mirrored(side), "0,44 1,58 14,66 30,62", 3)
    for side in (-1, 1):
        _eye(stage, head.mirrored(side).at(41, 0, roll=-13), "#f0b838", (3, 13), 1)
        for fan in range(4):
            whisker = f"24,{50 + fan * 3} 80,{38 + fan * 12} {146 - fan * 6},{36 + fan * 22}"
            stage.veil(CANVAS.stroke(head.mirrored(side)(whisker), 1.6), "#d8d0c0", 0.85)
    stage.slab(head, "-13,32! 13,32! 0,48!", paint("#6a5054", 0.7), 110, 5)


def stray_dog(stage: Stage, back: Backdrop) -> None:
    for row, y in enumerate(range(-10, 640, 38)):
        for x in range(-(row % 2) * 46, 640, 92):
            back.shape(box(x, y, x + 86, y + 32), back.dark, back.rng.uniform(0.04, 0.2) + abs(x - 280) / 900)
    rain(back)
    back.fog(440)
    coat, white, dark = paint("#a87c4c"), paint("#eadfc6", 0, 0.1), paint("#4c3422")
    pelt(
        stage,
        PAGE,
        "250,320 430,270 468,400 540,500 590,680 190,680 196,540 236,440",
        coat,
        -60,
        80,
        "330,200",
        26,
        "290,560,70,80,20 470,600,50,80,16",
        (("250,420 340,440 370,560 330,680 220,680 214,540", white),),
    )
    stage.layer()
    rope(stage, PAGE, "228,446,40 280,480,60 370,466,60 440,422,50 470,394,30", 11, paint("#d8b878"))
    rope(stage, PAGE, "300,482,76 286,530,76 300,590,76", 9, paint("#d8b878"))
    strays(stage, PAGE, paint("#d8b878"), "300,586,80 304,604,80 302,624,80", 14, 6)
    head = PAGE.at(326, 256, 0, 1.12, roll=5)
    _shadow_caster(stage, head)
    pelt(
        stage,
        head,
        "-84,-50 -104,-110 -96,-176! -50,-136 -14,-92",
        dark,
        -10,
        14,
        "-40,0",
        9,
        "-72,-110,14,34,-12",
        (("-80,-80 -90,-146 -50,-100", paint("#a88070")),),
    )
    pelt(
        stage,
        head,
        "-10,-106 60,-96 108,-44 120,40 84,112 10,140 -60,100 -92,20 -94,-50 -64,-92",
        coat,
        10,
        64,
        "-40,20",
        13,
        "-58,-46,22,14,12 26,-46,28,15,14 26,-16,22,15,-10 -16,-50,8,40,-7 60,40,36,30,10",
        (("0,-60 60,-70 86,-10 50,20 4,4", dark), ("-26,-100 -8,-100 -6,0 -44,0", white)),
    )
    pelt(stage, head, "-110,100 -40,100 30,104 10,134 -50,150 -96,138", white * 0.9, 50, 16, "-70,40", 12)
    pelt(
        stage,
        head,
        "-20,-22 2,10 26,56 30,112 -6,114 -50,122 -86,112 -116,108 -134,70 -112,34 -66,8 -44,-16",
        white,
        60,
        36,
        "-110,50",
        9,
        blazes=(("-4,-20 50,40 60,90 10,70", coat),),
    )
    stage.mark(head, "-98,76 -94,104 -88,114", 4)
    for x, y in stage.rng.uniform([-66, 70], [-20, 100], (10, 2)):
        stage.spot(head, oval(x, y, 1.6), SEAM, 0.7)
    stage.slab(
        head, "-130,48 -100,34 -66,44 -70,70 -98,86 -126,74", paint("#242020", 0.9), 110, 16, crumple=0.2
    )
    for x in (-116, -84):
        stage.spot(head, oval(x, 62, 8, 6), paint("#040404"))
    _eye(stage, head.at(28, -18, scale=1.02, roll=10), "#7c4818", (8, 8), 0.6)
    _eye(stage, head.mirrored().at(62, -22, scale=0.76, roll=10), "#7c4818", (8, 8), 0.6)
    pelt(stage, head, "46,-102 96,-112 144,-76 158,-10 134,44 104,4 82,-56", dark, 70, 18, "70,-130", 16)


ALLIES = (black_cat, stray_dog)
