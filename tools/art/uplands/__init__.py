"""The hills' background: one more sheet of the survey, whose east edge is tucked under the towns'."""

from collections.abc import Iterator

from PIL import Image

from tools.art.common.colour import to_image
from tools.art.common.fields import grid, ramp
from tools.art.common.palette import NIGHT
from tools.art.common.picture import Picture
from tools.art.survey import paper
from tools.art.survey.geography import SIZE
from tools.art.survey.pen import cover, glaze
from tools.art.uplands import ground, scenery, title
from tools.art.uplands.country import WIDTH, read_country


def hills_map() -> Image.Image:
    country = read_country()
    canvas = paper.blank(SIZE)
    ground.paint(canvas, country)
    scenery.paint(canvas, country)
    ground.brook(canvas, country)
    ground.blight(canvas, country)
    title.paint(canvas)
    paper.age(canvas[::-1])  # Upside down, so that its stains are not those of its neighbour.
    x = grid(SIZE)[0]
    glaze(canvas, "#5a4630", ramp(x, WIDTH - 110, WIDTH + 30) * 0.7)
    cover(canvas, NIGHT, ramp(x, WIDTH - 22, WIDTH + 6))
    return to_image(canvas[:, :WIDTH])


def pictures() -> Iterator[Picture]:
    yield Picture("maps/dunwich.jpg", hills_map, quality=72)
