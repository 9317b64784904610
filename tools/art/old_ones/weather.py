"""Skies, fog, water, sparks and the final print."""

import numpy as np
from PIL import Image

from tools.art.common.colour import cover, gradient, sepia, to_image
from tools.art.common.fields import Field, bell, ramp, sample
from tools.art.common.noise import fine_tile
from tools.art.old_ones.fields import FULL, GAMMA, SIDE, ZOOM, Raster, Stencil, X, Y, noise, rgb, soften, spot


def wash(picture: Field, colour: str, mask: Field, strength: float = 1) -> None:
    cover(picture, rgb(colour, strength), np.clip(mask, 0, 1))


def add_light(picture: Field, colour: str, amount: Field) -> None:
    picture += rgb(colour) * amount[..., None]


def _shades(level: Field, colours: str) -> Field:
    stops = colours.split()
    return gradient(level * (len(stops) - 1), dict(enumerate(stops))) ** GAMMA


def sky(colours: str, x: float, y: float, radius: float, seed: int, twist: float = 0) -> Field:
    """Cloud banked round a light at x, y, or with a twist, wheeling about it. `colours` run from darkest to brightest."""
    reach = np.hypot(X - x, (Y - y) * 1.15) + 40
    turn = np.arctan2(Y - y, X - x) * 256 / np.pi + np.log(reach) * 150 * twist
    cloud = noise(seed, 190, 1.9, 2.2)
    if twist:
        cloud = sample(fine_tile(seed, 130, 1.95), turn * 2 + noise(seed, 160, 2.4) * 10, np.log(reach) * 400)
    banks = ramp(cloud + (reach / radius - 0.75) * 2, -0.9, 1.3)
    lining = np.clip(banks - soften(banks, 7), -1, 1)
    level = np.exp(-((reach / radius / 1.25) ** 2)) * (1.05 - banks * 0.36 + cloud * 0.04 - lining * 0.35)
    engraving = np.sin(reach * 1.3 + cloud * 2.5) * 0.034 * ramp(level, 0.95, 0.4) * ramp(level, 0, 0.25)
    return _shades(level + engraving, colours)


def moon(picture: Field, x: float, y: float, radius: float, colour: str, strength: float = 1) -> None:
    reach = np.hypot(X - x, Y - y)
    add_light(picture, colour, np.exp(-np.abs(reach - radius) / (radius * 0.16)) * 0.3 * strength)
    disc = ramp(reach, radius + 1, radius - 1)
    wash(picture, colour, disc, strength)
    picture *= 1 - (disc * ramp(noise(30, 170, 1.6), -0.3, 1.5) * 0.45)[..., None]


def fog(picture: Field, colour: str, y: float, thickness: float, density: float, seed: int) -> None:
    billow = noise(seed, 130, 2, 3)
    wash(
        picture,
        colour,
        bell(Y + billow * thickness * 0.3, y, thickness) * ramp(billow, -2.6, 1.8) * density,
    )


def specks(
    picture: Field, colour: str, count: int, size: float, seed: int, drift: tuple[float, float] = (0, 0)
) -> None:
    """Stars, or with a drift, rain, snow and embers."""
    rng, stencil = np.random.default_rng(seed), Stencil()
    for x, y, near in rng.uniform(0, 1, (count, 3)) * (SIDE, SIDE, 1):
        if any(drift):
            stencil.line(
                [(x, y), (x + drift[0] * near, y + drift[1] * near * rng.uniform(0.7, 1.3))],
                size * near,
                near,
            )
        else:
            stencil.dot(x, y, size * near**4 + 0.3, near)
    add_light(picture, colour, stencil.mask(0.8))


def lightning(picture: Field, start: complex, end: complex, colour: str, seed: int) -> None:
    rng, stencil = np.random.default_rng(seed), Stencil()

    def strike(source: complex, target: complex, width: float) -> None:
        wander = np.cumsum(rng.normal(0, 0.02, 30))
        path = source + (target - source) * (
            np.linspace(0, 1, 30) + 1j * (wander - np.linspace(wander[0], wander[-1], 30))
        )
        stencil.line(np.column_stack([path.real, path.imag]), width, min(1, width / 2))
        for fork in rng.choice(path[3:22], 3 if width > 1 else 0):
            strike(fork, fork + (target - source) * 0.38 * np.exp(1j * rng.normal(0, 0.7)), width * 0.5)

    strike(start, end, 2.6)
    bolt = stencil.mask()
    add_light(picture, colour, bolt * 2.5 + soften(bolt, 14) * 3)


def sea(picture: Field, top: float, swell: float, colours: str, seed: int) -> None:
    """One rank of storm waves, from its foaming crest down to the foot of the picture."""
    phase = X[:1] / (swell * 4) + seed + noise(seed, 300, 2.4)[:1] * 0.4
    below = Y - top - np.abs(np.sin(phase)) * swell * 1.5 + noise(seed, 24, 1.6) * swell * 0.05
    chop = sample(
        fine_tile(40, 60, 2.1, 2.5), X * 52 / swell + below * 1.2 + seed * 140, (Y + below) * 52 / swell
    )
    crest = np.exp(-np.maximum(below, 0) / (swell * 0.9))
    foam = (
        ramp(np.abs(chop) / (crest * 0.7 + 0.02), 1, 0) * crest
        + ramp(below + chop * 4, swell * 0.2, -2) * 0.5
    )
    level = (0.1 + crest * 0.28 + chop * 0.05 + foam * 0.5) * (0.55 + spot(500, top, 380, 900) * 0.5)
    spray = ramp(noise(seed, 5, 1) + noise(seed, 70) * 0.7 + below / (swell * 0.22), 0.2, 1.4)
    wash(picture, colours.split()[-1], soften(spray, 1.5) * (below < 0), 0.22)
    cover(picture, _shades(level, colours), ramp(below, -1, 1))


def still_water(picture: Field, top: float, colour: str, gleam: str) -> None:
    """Mirror all that stands above `top`, in rings that spread from the middle."""
    below, ripples = np.maximum(Y - top, 0), noise(31, 14, 2, 9)
    across, down = X + ripples * (3 + below * 0.1), top - below * 1.7
    mirrored = sample(picture, across * ZOOM, down * ZOOM, "nearest")
    rings = ramp(np.sin(np.hypot((X - 540) / 7, Y - top) * 0.42 + ripples), 0.5, 1)
    sheen = ramp(ripples, 0, 2) * spot(470, top + 85, 300, 110) + rings * spot(540, top, 400, 60)
    water = mirrored * 0.5 + rgb(colour) + sheen[..., None] * rgb(gleam, 0.55)
    cover(picture, water, ramp(Y + ripples * 2, top - 2, top + 2))


def printed(picture: Field, raster: Raster = FULL) -> Image.Image:
    """Bloom, darken the edges, and age the colours on grainy paper."""
    bright = np.maximum(picture - 0.55, 0)
    # Bloom spares the blacks, so that pupils and ink stay sharp beside a glow.
    spared = ramp(picture.mean(-1, keepdims=True), 0, 0.12) * 0.72 + 0.28
    picture = np.maximum(
        picture + (raster.soften(bright, 9) * 0.4 + raster.soften(bright, 42) * 0.5) * spared, 0
    )
    edge = (np.abs(raster.x / 512 - 1) ** 3.4 + np.abs(raster.y / 512 - 1) ** 3.4) ** (1 / 3.4)
    picture *= (ramp(edge + raster.noise(50, 160) * 0.015, 1.1, 0.7) ** 1.7)[..., None]
    tone = np.sqrt(1 - np.exp(-picture * 1.45))
    sepia(tone, 0.2)
    tone += (ramp(tone, 0, 0.9) - tone) * 0.22
    grain = (
        np.random.default_rng(0).normal(0, 0.035, (raster.pixels, raster.pixels))
        + raster.noise(51, 30, 1.2) * 0.022
    )
    tone = tone * (1 + grain[..., None]) * (246, 240, 224) + (5, 7, 8)
    return to_image(tone / 255)
