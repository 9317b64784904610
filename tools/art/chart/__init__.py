"""The Drowned Coast's background: a sea chart by the same hand as the survey map."""

from collections.abc import Iterator

from PIL import Image

from tools.art.chart import ashore, sea
from tools.art.chart.islands import read_islands
from tools.art.common.colour import to_image
from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes
from tools.art.survey import paper
from tools.art.survey.geography import SIZE


def sea_chart() -> Image.Image:
    islands = read_islands()
    canvas = paper.blank(SIZE)
    ashore.paint(canvas, islands)
    sea.paint(canvas, islands)
    paper.age(canvas)
    return to_image(canvas)


def pictures() -> Iterator[Picture]:
    yield from both_sizes("maps/drowned-coast.jpg", sea_chart)
