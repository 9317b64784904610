"""Light a sculpted layer, ink its contours, engrave its shadows and lay it on the picture."""

import numpy as np
from attrs import frozen
from PIL import Image, ImageDraw
from scipy import ndimage

from tools.art.common.colour import cover
from tools.art.common.fields import Field, blur, floats, ramp, resized, unit
from tools.art.common.relief import overhangs, surface_normals
from tools.art.old_ones.clay import EMPTY, Clay
from tools.art.old_ones.fields import Raster, rgb

Direction = tuple[float, float, float]


@frozen
class Lights:
    rim: str
    under: str
    haze: str
    key: str = "#ffe6bd"
    power: float = 2.2
    under_power: float = 0.5
    focus: tuple[float, float, float] = (470, 320, 330)
    """The centre and radius of the lamp's pool."""
    key_from: Direction = (-0.62, -0.62, 0.48)


def _sunlit(raster: Raster, z: Field, towards: Direction) -> Field:
    """March towards the lamp. Forms have a limited thickness, so light passes behind the near ones."""
    stride = round(3 * raster.fine)
    coarse = z[::stride, ::stride]
    shadow = np.zeros_like(coarse)
    for step, above in overhangs(coarse, towards, (*range(2, 20), *range(20, 80, 2)), stride / raster.zoom):
        shadow = np.maximum(shadow, np.clip(above / (4 + step * 0.5), 0, 1) * (above < 85))
    return np.asarray(1 - np.clip(resized(blur(shadow, 0.9), z.shape), 0, 1) * 0.92)


def _grow_fur(clay: Clay, colour: Field, opacity: Field, normal: Field) -> None:
    """Comb the lit colour out into hairs, which hang down and outwards."""
    raster = clay.raster
    ys, xs = clay.rng.integers(0, raster.pixels, (2, round(90000 * raster.fine)))
    furry = (clay.fur[ys, xs] > 4) & (opacity[ys, xs] > 0.9)
    order = np.argsort(-ys[furry])
    ys, xs = ys[furry][order], xs[furry][order]
    heading = np.angle(normal[ys, xs, 0] * 1.2 + 1j * (normal[ys, xs, 1] * 0.7 + 0.75))
    heading += raster.noise(21, 50, 2.5)[ys, xs] * 0.3 + clay.rng.normal(0, 0.12, len(xs))
    lengths = clay.fur[ys, xs] * raster.fine * clay.rng.uniform(0.6, 1.8, len(xs))
    image = Image.new("I", (raster.pixels, raster.pixels), -1)
    pen = ImageDraw.Draw(image)
    for index, (root, hair) in enumerate(zip(xs + 1j * ys, np.exp(1j * heading) * lengths, strict=True)):
        side, tip = hair / abs(hair) * 1.1j, root + hair + abs(hair) * 0.2j
        pen.polygon(
            [(p.real, p.imag) for p in (root, root + hair / 2 + side, tip, root + hair / 2 - side)], index
        )
    owner = np.asarray(image)
    shown = (owner >= 0) & (clay.z < clay.z[ys, xs][owner] + np.where(clay.fur > 4, 25, -4))
    colour[shown] = (colour[ys, xs] * clay.rng.lognormal(-0.05, 0.45, (len(xs), 1)))[owner[shown]]
    opacity[shown] = 1


def lit_clay(clay: Clay, lights: Lights, mist: float = 0) -> tuple[Field, Field]:
    """Colour and opacity. What is far back, and all of it by the share `mist`, fades into the haze."""
    raster = clay.raster
    solid = clay.z > EMPTY / 2
    z = np.where(solid, clay.z, clay.z[solid].min() - 60)
    normal = surface_normals(raster.soften(z, 0.7) + clay.bump * solid, 1 / raster.zoom)
    normals = normal[solid]

    def facing(*towards: float) -> Field:
        return np.asarray(np.maximum(normals @ unit(floats(towards)), 0))

    def glint(x: float, y: float, depth: float, sharpness: int) -> Field:
        return np.maximum(facing(x, y, depth + 1), 0.6) ** sharpness

    buried = sum(
        np.clip((raster.soften(z, radius) - z)[solid] / (radius * 0.9), 0, 1) for radius in (4, 14, 45)
    )
    openness = np.exp(-1.35 * buried)
    x, y, radius = lights.focus
    pool = raster.spot(x, y, radius, radius)[solid] * 0.88 + 0.12
    lamp = _sunlit(raster, z, lights.key_from)[solid] * pool * lights.power * openness**0.6
    key = facing(*lights.key_from) ** 1.5 * lamp
    under = facing(0.35, 0.9, 0.22) ** 2.5 * openness * lights.under_power
    exposed = np.clip((z - raster.soften(z, 9))[solid] / 14, 0, 1) * 0.7 + ramp(
        raster.soften(solid, 9)[solid], 1, 0.6
    )
    # The rim follows the broad form; the steep last pixel of every outline would make it a halo.
    broad_y, broad_x = np.gradient(raster.soften(solid, 5), 1 / raster.fine)
    backlit = np.clip((broad_y * 0.55 - broad_x * 0.85)[solid] * 14, 0, 1) * 0.8 + 0.2
    rim = facing(0.85, -0.45, -0.05) ** 3 * exposed * backlit * (0.25 + pool)
    light = np.outer(key, rgb(lights.key)) + np.outer(under, rgb(lights.under))
    light += np.outer(openness * (0.03 + 0.07 * pool), rgb(lights.rim))
    light += raster.soften(np.minimum(clay.glow, 1.5), 18)[solid] * 1.2
    gloss = clay.gloss[solid]
    lit = clay.colour[solid] * light
    lit += np.outer(
        (glint(*lights.key_from, 90) * 0.42 + glint(*lights.key_from, 14) * 0.025) * lamp * gloss,
        rgb(lights.key),
    )
    lit += np.outer(
        glint(0.35, 0.9, 0.1, 50) * gloss * openness * lights.under_power * 0.2, rgb(lights.under)
    )
    lit += np.outer(rim * np.minimum(0.35 + gloss, 1) * 1.1, rgb(lights.rim))

    # Adding depth to the phase bends the engraver's lines round the form.
    burin = np.sin(
        (raster.y * 0.85 - raster.x * 0.4 + z * 0.55)[solid] * 1.6 + raster.noise(22, 30, 2.6)[solid] * 0.7
    )
    lit *= 1 - (ramp(burin + ramp(lit.mean(1), 0.3, 0.0) * 1.2, 0.7, 1.5) * 0.5)[:, None]
    colour = np.zeros_like(clay.colour)
    colour[solid] = lit * 1.4 + clay.glow[solid]
    step = np.maximum(
        ndimage.maximum_filter(z, max(round(4 * raster.fine - 1), 2)) - z,
        (z - ndimage.minimum_filter(z, round(2 * raster.fine + 1))) * 0.55,
    )
    ink = np.clip(blur(ramp(step * (1 + raster.noise(20, 60) * 0.25), 7, 20), 0.7) * 1.25, 0, 1)
    colour *= 1 - ink[..., None] * 0.92
    opacity = np.maximum(blur(solid, 0.6), ink * 0.95)
    if clay.fur.any():
        _grow_fur(clay, colour, opacity, normal)
    distance = mist + (1 - mist) * ramp(z, -20, -420) * 0.6 * solid
    cover(colour, rgb(lights.haze), distance)
    return colour, opacity


def reveal(picture: Field, clay: Clay, lights: Lights, mist: float = 0) -> None:
    cover(picture, *lit_clay(clay, lights, mist))
