"""White symbols for the game to tint."""

from collections.abc import Iterator
from functools import partial

from PIL import Image

from tools.art.icons.shapes import SHAPES
from tools.art.kit import Picture, rasterise

SIZE = (128, 128)


def stencil(shape: str) -> Image.Image:
    """Turn white on black into opacity. Clear pixels stay white, so scaling leaves no dark fringe."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128" fill="#fff" stroke-linejoin="round"><rect width="128" height="128" fill="#000"/>{shape}</svg>'
    image = Image.new("RGBA", SIZE, "white")
    image.putalpha(rasterise(svg, SIZE, oversample=1).convert("L"))
    return image


def pictures() -> Iterator[Picture]:
    for name, shape in SHAPES.items():
        yield Picture(f"assets/art/icons/{name}.webp", SIZE, partial(stencil, shape))
