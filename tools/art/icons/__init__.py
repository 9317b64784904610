"""White symbols for the game to tint."""

from collections.abc import Iterator
from functools import partial

from PIL import Image

from tools.art.common.colour import to_image
from tools.art.common.picture import Picture
from tools.art.common.svg import layer
from tools.art.icons.adventure import ADVENTURE
from tools.art.icons.mythos import MYTHOS
from tools.art.icons.shapes import SHAPES

SIZE = (128, 128)


def stencil(shape: str) -> Image.Image:
    """Turn white on black into opacity. Clear pixels stay white, so scaling leaves no dark fringe."""
    colour, _ = layer(f'<rect width="128" height="128"/><g fill="#fff">{shape}</g>', SIZE)
    image = Image.new("RGBA", SIZE, "white")
    image.putalpha(to_image(colour[..., 0]))
    return image


def pictures() -> Iterator[Picture]:
    for name, shape in (SHAPES | ADVENTURE | MYTHOS).items():
        yield Picture(f"assets/art/icons/{name}.webp", partial(stencil, shape))
