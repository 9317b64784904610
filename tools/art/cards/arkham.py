"""Arkham's clue: a forbidden book left open under a library lamp."""

from random import Random

from PIL import Image

from tools.art.cards.easel import Easel
from tools.art.cards.props import roofs, script
from tools.art.common.colour import cover, shine
from tools.art.common.fields import ramp
from tools.art.common.palette import INK, LAMP
from tools.art.common.svg import line, mirrored, oval, place, shape, swell, trace

BRASS = "#b08e44"
RUBRIC = "#7c2a20"


def _window(easel: Easel) -> None:
    easel.glow(240, 70, 90, "#8fc490", 0.5)
    easel.cloud_bank("#27603d", 5)
    easel.silhouette(roofs(2, 196, 0.7, "#2c6844", steeple=318), 0.3)
    easel.fog(200, 22, "#79bb84", 0.7)
    easel.silhouette(roofs(5, 236, 1, "#15392a"))
    leading = "".join(f"M{x},0l150,230M{x},0l-150,230" for x in range(-120, 520, 36))
    easel.flat(line(leading, "#0e2a1a", 1.1, 0.55))
    rng, volumes, bands = Random(9), [], []
    for shelf in 70, 152, 234:
        x = -4.0
        while x < 66:
            wide, tall = rng.uniform(9, 17), rng.uniform(48, 68)
            volumes.append(
                shape(
                    f"M{x},{shelf}v{-tall}h{wide - 1.5}v{tall}Z",
                    rng.choice(["#2c5c38", "#3c5430", "#1e4432", "#4c5430"]),
                )
            )
            bands += [
                line(f"M{x + 1},{shelf - tall * share}h{wide - 3.5}", BRASS, 1.2, 0.7)
                for share in (0.12, 0.66, 0.84)
            ]
            x += wide
    easel.flat(shape("M0,0H84V240H0Z", "#0a1c12"))
    easel.solid("".join(volumes + bands), 5, shadow=0, ink=0.5)
    easel.solid(
        line("M84,-9V240M-9,74H84M-9,156H84M-9,236H369M354,-9V240", "#244a2c", 10), 3, rough=0.5, shadow=4
    )
    easel.solid(shape("M-20,242H380V530H-20Z", "#2a6a40"), 2, rough=0.35, gloss=0, shadow=0)
    notes = "".join(script(rng, [(-40, row * 8), (0, row * 8), (40, row * 8)], INK) for row in range(-4, 6))
    for x, y, turn in (300, 372, 24), (232, 404, -12):
        easel.solid(
            place(shape("M-48,-46H48V52L10,50 4,54 -48,52Z", "#9cb47c") + notes, x, y, 1, turn, 0.7),
            1,
            shadow=2,
            ink=0.6,
        )


def _lamp(easel: Easel) -> None:
    easel.solid(
        line("M286,246V150Q286,112 244,112", BRASS, 8)
        + shape(oval(286, 200, 8, 6) + oval(286, 232, 10, 8), BRASS)
        + shape("M252,256q6,-18 34,-20q28,2 34,20q-34,14 -68,0Z", BRASS),
        6,
        gloss=0.9,
    )
    beam = easel.flat(shape("M104,156L246,146 330,330H20Z", "#c8f098"), 7, ramp(easel.y, 300, 130) * 0.5)
    shine(easel.canvas, LAMP, beam * ramp(easel.mottle, 2, 2.6) * 0.4)
    easel.flat(shape("M92,158L256,146Q250,162 176,167Q110,171 92,158Z", "#fff4c4", INK, 1.4))
    glass = easel.solid(
        shape("M90,158Q92,106 128,100L218,93Q252,96 258,146Z", "#23a057"), 26, gloss=0.9, rough=0.02, shadow=0
    )
    shine(easel.canvas, "#8fe070", glass * ramp(easel.distance(172, 152, 0.5), 90, 0) * 0.7)
    easel.solid(
        line("M89,158L259,146", BRASS, 4)
        + line("M228,164v34", BRASS, 2.6, dashes="0.1 3.2")
        + shape(oval(228, 203, 3, 5), BRASS),
        2,
        gloss=0.8,
        shadow=0,
        ink=0.6,
    )


def _book(easel: Easel) -> None:
    def laid(body: str) -> str:
        return place(body, 174, 312, 1, -7)

    rng = Random(3)
    easel.solid(
        laid(mirrored(shape("M-1,-50L122,-56 152,72 18,76Q10,84 -1,84Z", "#3b2a1c"))), 4, rough=0.5, shadow=9
    )
    leaves = "".join(
        line(
            f"M0,{64 + n * 2.4}Q40,{44 + n * 5} {132 + n * 2.4},{54 + n * 2.8}L{112 + n},{-62 + n * 2}",
            "#5c5232",
            0.6,
        )
        for n in range(5)
    )
    easel.solid(laid(mirrored(shape("M-1,-50L116,-56 144,67Q50,66 -1,77Z", "#aaa470") + leaves)), 2, shadow=2)
    page = mirrored(shape("M-.5,-56C24,-80 70,-64 110,-66L131,53C80,54 36,38 -.5,64Z", "#cfd6a0"))
    writing = "".join(
        script(
            rng,
            [(-102 - row * 1.6, -52 + row * 9), (-52, -56 + row * 8.8), (-13, -51 + row * 9.2)],
            RUBRIC if row in {0, 6} else INK,
        )
        for row in range(11)
    )
    marks = "".join(
        place(line(trace([(0, -37), (0, -41)]) + "M-3,-39h6", RUBRIC, 0.8), 0, 0, turn=step * 18)
        for step in range(20)
    )
    limbs = [
        [(-9, 0), (-18, 10), (-26, 8), (-25, 1)],
        [(-6, 2), (-10, 16), (-18, 22), (-14, 27)],
        [(-2, 2), (-2, 18), (-6, 27), (-2, 32)],
    ]
    wing = shape("M-8,-8L-22,-25Q-31,-16 -31,-5Q-26,-11 -22,-4Q-17,-10 -10,-2Z", "#5c6444", INK, 0.8)
    arms = "".join(shape(swell(limb, [6, 3.4, 0.5]), INK) for limb in limbs)
    head = shape("M.5,-28Q-15,-27 -12,-9L-10,4H.5Z", INK) + shape("M-9,-9l6,3q-5,2 -6,-3Z", "#e8e8b0")
    plate = place(
        line(oval(0, 0, 43) + oval(0, 0, 35), RUBRIC, 1.2) + marks + mirrored(wing + arms + head),
        64,
        -11,
        1.05,
        squash=0.95,
    )
    gutter = laid(line("M0,-60V66", "#000", 8))
    easel.solid(
        laid(page + writing + plate + line("M0,-56V64", INK, 1)), 3, [(gutter, 9, -26)], shadow=2, rough=0.25
    )
    easel.solid(laid(shape("M-3,62q-6,22 -16,40l8,-3 4,8q10,-22 11,-45Z", RUBRIC)), 2, shadow=2, ink=0.6)
    lens = ramp(easel.distance(104, 336, 0.9), 35, 34)
    easel.flat(line(oval(110, 344, 35, 31), "#0c2014", 7), 3, 0.5)
    cover(easel.canvas, "#cfe6b4", lens)
    whorls = "".join(
        line(oval(0, n * 0.3, n * 2.4, n * 3.2), RUBRIC, 1.3, dashes=f"{rng.randint(9, 26)} 2.5")
        for n in range(1, 8)
    )
    easel.flat(place(whorls, 105, 335, turn=24), opacity=lens * ramp(easel.mottle, -3, 0))
    cover(easel.canvas, "#3f8a55", lens * ramp(easel.distance(108, 341), 16, 46) * 0.8)
    easel.flat(line("M79,330q5,-17 24,-19", "#fff", 3, 0.8), 0.6)
    easel.solid(
        shape(swell([(72, 366), (52, 386), (22, 416)], [9, 12, 17, 11]), "#3a2416")
        + line(oval(104, 336, 36, 32.5) + "M77,360l-7,8", BRASS, 6),
        4,
        gloss=0.9,
        shadow=2,
    )


def draw() -> Image.Image:
    easel = Easel({0: "#245c3a", 110: "#3f8a55", 200: "#74b67a"}, "#1d4030", "#a8e0b4")
    _window(easel)
    easel.glow(170, 320, 170, "#4f9848", 0.4, 0.7)
    _lamp(easel)
    _book(easel)
    return easel.finish(0.85)
