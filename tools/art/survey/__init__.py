"""The board's background, a survey map in ink and wash, and bare paper for maps with no picture."""

from collections.abc import Iterator

from PIL import Image

from tools.art.common.colour import to_image
from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes
from tools.art.survey import land, paper, scenery, water
from tools.art.survey.geography import SIZE, read_geography

PARCHMENT = (1600, 900)


def survey_map() -> Image.Image:
    geography = read_geography()
    canvas = paper.blank(SIZE)
    land.paint(canvas, geography)
    scenery.paint(canvas, geography)
    water.paint(canvas, geography)
    paper.age(canvas)
    return to_image(canvas)


def parchment() -> Image.Image:
    canvas = paper.blank(SIZE)
    canvas *= 0.94  # As dark as the washed map, so that the same roads stand out on both.
    paper.age(canvas)
    return to_image(canvas).resize(PARCHMENT, Image.Resampling.LANCZOS)


def pictures() -> Iterator[Picture]:
    yield from both_sizes("maps/miskatonic.jpg", survey_map)
    yield Picture("assets/art/parchment.webp", parchment)
