"""The valley as a relief map, and the view across it. Lengths are metres."""

from functools import cache
from random import Random

import numpy as np
from attrs import frozen
from scipy.spatial import KDTree

from tools.art.common.colour import cover, linear
from tools.art.common.fields import Field, bell, blur, floats, grid, ramp, resized, sample, unit
from tools.art.common.noise import fractal
from tools.art.common.relief import overhangs, surface_normals
from tools.art.easel.canvas import Canvas
from tools.art.scenes import town
from tools.art.scenes.stage import FAR, Stage

SIDE, PITCH = 2048, 2.2
TOWNS = ((170, 930), (-330, 1250), (520, 1500), (60, 1900))
CROPS = ("#7c7c50", "#98885c", "#606c48", "#706048", "#84885c", "#a09468", "#566448")


@frozen(eq=False)
class Land:
    height: Field
    colour: Field
    water: Field
    woods: Field

    @staticmethod
    def read(layer: Field, x: Field, z: Field) -> Field:
        return sample(layer, x / PITCH + SIDE / 2, z / PITCH, "mirror")


@cache
def survey() -> Land:
    shape, random = (SIDE, SIDE), np.random.default_rng(3)
    x, z = grid(shape)
    x, z = (x - SIDE / 2) * PITCH, z * PITCH
    course = 40 + 150 * np.sin(z / 150 + 2.6) + z * 0.1 + 60 * np.sin(z / 410)
    bank = np.abs(x - course) / np.hypot(1, np.cos(z / 150 + 2.6)) - 13 - z * 0.008
    settled = np.max([bell(np.hypot(x - a, z - b), 0, 125) for a, b in TOWNS], 0)
    hills = ramp(np.abs(x - z * 0.12), 280, 1500) + ramp(z, 2100, 4300) * 0.55
    height = hills * (150 - 85 * np.abs(fractal(shape, 330, 5, 6))) + 12 + 9 * fractal(shape, 110, 2, 3)
    height = np.maximum(height, 2) * ramp(bank, 0, 190)
    # A Chebyshev metric makes the fields square-cornered.
    places = np.dstack([x + z * 0.4, z - x * 0.4])[::2, ::2]
    gaps, plots = KDTree(random.uniform((-2300, -900), (4100, 5400), (4200, 2))).query(places, 2, p=np.inf)
    colour = resized(np.array([linear(crop) for crop in CROPS])[plots[..., 0] % len(CROPS)], shape)
    hedges = ramp(resized(gaps[..., 1] - gaps[..., 0], shape), 7, 3)
    crowns = fractal(shape, 3.2, 4, 1)
    forest = ramp(fractal(shape, 85, 8, 5) + hills * 1.5 - settled * 3, 0.55, 0.7)
    woods = np.maximum(forest, hedges * ramp(crowns, -0.9, 0)) * ramp(bank, 2, 8)
    colour *= (1 + 0.13 * fractal(shape, 12, 6, 3))[..., None]
    cover(colour, linear("#34402e") * (1 + 0.3 * crowns.clip(-2, 2))[..., None], woods)
    height += woods * (4 + 2 * crowns).clip(0) * (1 - settled)
    return Land(floats(height), colour.clip(0), floats(ramp(bank, 2, -2)), floats(woods))


def _distances(canvas: Canvas, stage: Stage, land: Land) -> Field:
    """March outwards up each column, and note where the ground first covers each pixel."""
    steps = np.geomspace(260, 4450, 1500, dtype=np.float32)[:, None]
    heights = land.read(land.height, (canvas.x - stage.centre) / stage.focal * steps, steps)
    skyline = np.maximum.accumulate((heights - stage.eye) / steps * stage.focal - stage.horizon)
    rows = -canvas.y[:, 0]
    return floats(np.array([np.interp(rows, line, steps[:, 0], right=FAR) for line in skyline.T]).T)


def view(
    canvas: Canvas,
    stage: Stage,
    sun: tuple[float, float, float],
    lights: tuple[Field, Field],
    haze: Field,
    snow: bool,
) -> tuple[Field, Field]:
    """Paint the land, lit by sun and sky, and return the x and z under each pixel. `sun` is right, away and up."""
    land = survey()
    z = _distances(canvas, stage, land)
    x = (canvas.x - stage.centre) / stage.focal * z
    shade = np.zeros_like(land.height)
    for step, over in overhangs(land.height, sun, (2, 4, 7, 12, 22, 40, 70, 110, 170), PITCH):
        shade = np.maximum(shade, np.clip(over / (1.5 + step * 0.08), 0, 1))
    facing = (surface_normals(blur(land.height, 0.7), PITCH) @ unit(floats(sun))).clip(0) * (1 - shade)
    colour = land.colour
    if snow:
        colour = linear("#dce4f0") * (1 - land.woods * (0.93 - colour[..., 1] * 3))[..., None]
    light = land.read(colour * (facing[..., None] * lights[0] + lights[1]), x, z)
    leaves = canvas.noise(5, 7, 2, 1.3)
    light *= 1 + (ramp(leaves, -0.6, 0.9) - 0.5)[..., None] * (0.1 + land.read(land.woods, x, z))[..., None]
    glitter = (0.75 + 0.22 * canvas.noise(4, 3, 3, 9))[..., None]
    river = haze * 0.2 if snow else linear("#385c78") + haze * haze[..., :1] * 2.4
    cover(light, river * glitter, land.read(land.water, x, z))
    nearest = canvas.warped(z, 0, 2)
    light *= (1 - 0.4 * ramp(z / nearest, 1.03, 1.1))[..., None]
    cover(light, haze, 1 - np.exp(-((np.minimum(z, 5000) / 3000) ** 1.8)))
    canvas.paint(canvas.everywhere(blur(floats(z < 4500), 0.7)), light)
    stage.depth[:] = resized(np.minimum(z, 5000), stage.depth.shape).clip(200) * 1.02
    return x, z


def settle(stage: Stage, towns: tuple[tuple[int, int], ...], lit: float) -> None:
    land, random = survey(), Random(5)
    for middle in towns:
        for n in range(64):
            x, z = (middle[0] + random.gauss(0, 48), middle[1] + random.gauss(0, 60)) if n else middle
            y, wet = (
                float(land.read(layer, floats([x]), floats([z]))[0]) for layer in (land.height, land.water)
            )
            plot = town.Plot(stage, (x, y - 2, z), random.uniform(0.2, 0.9), 1.5 if n else 1.9)
            if not n:
                town.steeple(plot)
            elif not wet:
                town.house(plot, random, lit)
