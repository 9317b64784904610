"""Light the stage, then ink it: hard shadow, hatching, contours and grain."""

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.art.common.colour import cover, rgb, sepia, to_image
from tools.art.common.fields import Field, blur, ramp, resized, unit
from tools.art.common.noise import blotches
from tools.art.easel.sizes import density
from tools.art.investigators.geometry import FINE, PIXELS, SIDE
from tools.art.investigators.stage import EMPTY, Stage

SHAPE = (PIXELS, PIXELS)
Y, X = np.mgrid[:PIXELS, :PIXELS].astype("f4") / FINE
INK = rgb("#100d0e")


def _unshadowed(stage: Stage, light: Field) -> Field:
    """How much of the light gets past the head and hat, by a depth map taken from the lamp."""
    side = unit(np.cross(light, [0, 0, 1]))
    view = np.stack([side, np.cross(light, side), light], axis=1).astype("f4")

    def seen(spots: Field) -> tuple[Field, Field]:
        turned = (spots - np.array([320, 320, 0], "f4")) @ view
        cell = np.clip(turned[..., :2] + 500, 0, 999).astype("i4")
        return cell[..., 0] * 1000 + cell[..., 1], turned[..., 2]

    nearest = np.full(1000 * 1000, EMPTY, "f4")
    np.maximum.at(nearest, *seen(np.concatenate(stage.casters)))
    cell, distance = seen(np.dstack([X, Y, stage.depth]) + stage.normal * 2)
    return blur(ramp(nearest[cell] - distance, 6, 2), 2.6)


def _contours(stage: Stage, figure: Field) -> Field:
    step = ndimage.maximum_filter(stage.depth, 3) - stage.depth
    border = ndimage.maximum_filter(stage.part, 2) != ndimage.minimum_filter(stage.part, 2)
    lines = blur(np.maximum(ramp(step, 4, 11), border), 1.1) * (2.1 + 0.5 * blotches(SHAPE, 30, 30))
    # Thin strands are left out of the heavy outline, which would swallow them.
    outer = blur(ndimage.grey_opening(figure, 11), 2.6)
    outer = np.where(figure > 0, np.maximum(outer, blur(figure, 2.6)), outer) * ramp(outer, 0, 0.1)
    return np.asarray(
        np.clip(
            np.maximum(lines, ramp(outer * (1 - outer) + 0.025 * blotches(SHAPE, 24, 24, 1), 0.12, 0.19)),
            0,
            1,
        )
    )


def _hatching(stage: Stage, light: Field) -> Field:
    """Lines that bend with the form and thicken as the light fails."""
    bend = np.maximum(stage.depth, -150) * 0.16 + 0.5 * blotches(SHAPE, 40, 40, 2)
    first = 0.5 + 0.5 * np.sin((X * 0.62 + Y * 0.78 + bend) * 1.65)
    second = 0.5 + 0.5 * np.sin((X * 0.85 - Y * 0.5 + bend) * 1.75)
    return np.asarray(
        np.maximum(
            ramp(ramp(light, 0.8, 0) * 0.72 - first, 0, 0.3),
            0.7 * ramp(ramp(light, 0.22, 0) * 0.4 - second, 0, 0.3),
        )
    )


def light_and_ink(
    stage: Stage, backdrop: Field, key: tuple[float, float, float], rim_colour: str, mad: bool
) -> Image.Image:
    figure = (stage.part > 0).astype("f4")
    normal, albedo = unit(stage.normal), stage.colour[..., :3]
    gloss, glow = stage.colour[..., 3], np.clip(stage.colour[..., 4:], 0, 1)
    lamp = unit(np.array(key, "f4"))
    reach = _unshadowed(stage, lamp) * (1 - stage.shade * 0.85)
    facing = normal @ lamp + 0.03 * blotches(SHAPE, 130, 90, 3)
    light = (
        0.42 * ramp(facing, 0.1, 0.3) + 0.24 * ramp(facing, 0.42, 0.6) + 0.36 * ramp(facing, 0.5, 1)
    ) * reach
    light *= 1 - 0.4 * ramp(Y, 490, 700)
    depth = np.maximum(stage.depth[::2, ::2], -60)
    hollow = resized(ramp(ndimage.gaussian_filter(depth, 6) - depth, 0, 14), SHAPE)
    light *= 1 - 0.3 * hollow
    fill = (0.1 + 0.2 * np.clip(normal @ np.array([0.35, -0.2, 0.8], "f4"), 0, 1) ** 2) * (1 - 0.75 * hollow)
    warm, cold = (
        np.array(tone, "f4")
        for tone in (
            ((0.66, 1.24, 0.96), (1.0, 0.85, 1.2)) if mad else ((1.17, 1.05, 0.86), (0.8, 0.85, 1.15))
        )
    )
    lit = light[..., None] * warm + fill[..., None] * cold
    for at, colour, distance in stage.lamps:
        towards = at - np.dstack([X, Y, stage.depth])
        spill = ramp(np.einsum("...i,...i", normal, unit(towards)), 0.1, 0.9) * np.exp(
            -np.einsum("...i,...i", towards, towards) / distance**2
        )
        lit += spill[..., None] * colour
        light += spill * 0.6
    image = albedo * lit
    shine = np.clip(normal @ unit(lamp + np.array([0, 0, 1], "f4")), 0.3, 1)
    image += (
        (gloss * reach * (0.5 * ramp(shine, 0.955, 0.995) + 0.22 * ramp(shine, 0.8, 1)))[..., None]
        * warm
        * (0.5 + albedo * 0.5)
    )
    image *= (1 - 0.5 * _hatching(stage, light))[..., None]

    away = 1 if key[0] < 0 else -1
    edge = 1 - np.roll(blur(figure, 9), (8, -19 * away), (0, 1))
    grazing = normal @ unit(np.array([0.85 * away, -0.3, -0.42], "f4"))
    rim = np.maximum(
        ramp(grazing, 0.3, 0.52) * 0.55 * (1 - hollow) * (1 - stage.shade),
        ramp(edge * (grazing + 0.6), 0.3, 0.6),
    ) * ramp(Y, 680, 480)
    image += rim[..., None] * rgb(rim_colour) * (0.5 + 0.5 * albedo) * (1 - image)
    image += (np.maximum(albedo, image * (1 - glow)) - image) * glow
    image = backdrop + (image - backdrop) * figure[..., None]
    cover(image, INK, _contours(stage, figure) * 0.92)
    for patch, colour, alpha in stage.veils:
        patch.tint(image, colour, alpha)
    return _print(image)


def _print(image: Field) -> Image.Image:
    step = FINE // density()
    small = resized(image, (SIDE * density(), SIDE * density()))
    corners = 1 - 0.55 * ramp(np.hypot(X - 320, Y - 290)[::step, ::step], 255, 480)
    paper = 1 + 0.022 * blotches(small.shape, 420, 420, 4) + 0.016 * blotches(small.shape, 50, 50, 5)
    sepia(small, 0.14)
    toned = INK * 0.7 + np.clip(small * (corners * paper)[..., None], 0, 1) * np.array([0.95, 0.94, 0.9])
    return to_image(toned)
