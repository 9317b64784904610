"""The title, lettered in a cartouche. It has only names, which serve in every language."""

from importlib.resources import files

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.ui.lettering import FACES
from tools.art.common.fields import Field, blur, floats
from tools.art.common.palette import BLOOD, BONE
from tools.art.common.svg import line, mirrored, place, shape, swell
from tools.art.survey.geography import SIZE
from tools.art.survey.pen import cover, glaze, inked
from tools.art.uplands.country import TITLE

INK = "#33261a"


def _cartouche() -> str:
    half = "M0,-84H262q0,24 30,24V60q-30,0 -30,24H0"
    curl = shape(swell("292,-36 318,-44 332,-22 318,-8 308,-18 316,-24", [5, 6, 3, 1]), INK)
    flourish = shape(swell("14,42 70,38 140,44 220,41", [0.5, 3.4, 2, 0.3]), INK)
    frame = line(half, INK, 4) + line("M0,-75H255q4,20 28,23V52q-24,3 -28,23H0", INK, 1.3)
    curls = curl + place(curl, 0, 0, squash=-1)
    return (
        f'<g opacity=".8">{mirrored(shape(half + "h-1V-84Z", BONE))}</g>'
        + mirrored(frame + curls + flourish)
        + shape("M0,35l7,7 -7,7 -7,-7Z", BLOOD)
    )


def _lettering() -> Field:
    sheet = Image.new("L", SIZE)
    pen = ImageDraw.Draw(sheet)
    for words, face, size, drop in (
        ("Miskatonic", "italic", 30, -42),
        ("Dunwich", "title", 66, 24),
        ("Massachusetts, 1928", "italic", 19, 68),
    ):
        package, name = FACES[face]
        font = ImageFont.truetype(str(files(package) / "files" / name), size)
        pen.text((TITLE[0], TITLE[1] + drop), words, 255, font, "ms", stroke_width=int(face == "title"))
    return floats(sheet) / 255


def paint(canvas: Field) -> None:
    colour, coverage = inked(place(_cartouche(), *TITLE))
    glaze(canvas, INK, np.roll(blur(coverage, 5), (4, 4), axis=(0, 1)) * 0.25)
    cover(canvas, colour, coverage * 0.92)
    glaze(canvas, INK, _lettering())
