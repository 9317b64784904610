"""Show a figure close to, in its haunt."""

from collections.abc import Callable

from attrs import frozen
from PIL import Image

from tools.art.common.colour import cover
from tools.art.common.fields import Field, resized
from tools.art.monsters.figure import Figure
from tools.art.old_ones.fields import SIDE, Raster
from tools.art.old_ones.lighting import Lights, lit_clay
from tools.art.old_ones.weather import printed

RASTER = Raster(1)


@frozen
class Sitting:
    sculpt: Callable[[Figure], None]
    haunt: Callable[[], Field]
    glow: str
    """The colour of the light from behind and below."""
    view: tuple[float, float, float]
    """The point of the figure that comes to the middle, and its enlargement."""
    focus: tuple[float, float]
    """The point of the figure on which the lamp falls."""


def paint(sitting: Sitting) -> Image.Image:
    x, y, zoom = sitting.view
    fig = Figure(RASTER, 0.25)
    fig.frame(SIDE / 2 - x * zoom, SIDE / 2 - y * zoom, 0, zoom)
    across, down = (SIDE / 2 + (at - middle) * zoom for at, middle in zip(sitting.focus, (x, y), strict=True))
    sitting.sculpt(fig)
    fig.weather(0.7)
    colour, opacity = lit_clay(
        fig, Lights(sitting.glow, sitting.glow, "#101014", power=1.9, focus=(across, down, 300))
    )
    picture = resized(sitting.haunt(), opacity.shape)
    cover(picture, colour, opacity * (1 - fig.sheer))
    return printed(picture, RASTER).resize((512, 512), Image.Resampling.LANCZOS)
