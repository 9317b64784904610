"""Paint a model in perspective, with lamps, haze and ink. The eye looks along y, from above the origin."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from attrs import frozen
from scipy import ndimage

from tools.art.common.colour import GAMMA, cover, linear, rgb
from tools.art.common.fields import Field, blur, floats, grid, ramp, resized, sample, unit
from tools.art.easel.canvas import Canvas
from tools.art.landmarks.materials import noise, texture
from tools.art.landmarks.model import Model
from tools.art.learning.scenery import MIDDLE
from tools.art.mythos.lamps import Lamp, Shadows
from tools.art.mythos.lens import Lens

CARD = MIDDLE * 2
SIDE = CARD * 2
HAZE_STEPS = 26


@frozen
class Shot:
    """The eye's height, the card's y of the horizon, and the air. Fog hides two thirds of what is `sight` away."""

    height: float
    horizon: float
    ambient: str
    fog: str
    sight: float = 1500
    wet: float = 0
    """How well the ground mirrors."""
    weave: float = 1.8
    """How much finer the patterns are than on a landmark."""

    def lens(self, side: int) -> Lens:
        return Lens(floats((0, 0, self.height)), floats((0, 1, 0)), 1, side, 0.5 + self.horizon / CARD)

    def spot(self, x: float, y: float, z: float) -> tuple[float, float]:
        """Where a place falls on the card."""
        return x * CARD / y, self.horizon + (self.height - z) * CARD / y


@contextmanager
def behind(canvas: Canvas, distances: Field, distance: float) -> Iterator[None]:
    """What is painted within stays behind all of a diorama that is nearer than `distance`."""
    before = canvas.light.copy()
    yield
    cover(canvas.light, before, resized(distances < distance, canvas.shape))


def _albedo(model: Model, surface: Field, values: Field, weave: float) -> tuple[Field, Field, Field]:
    """The grimy colour, gloss and glow of each pixel."""
    materials = list(dict.fromkeys(part.material for part in model.surfaces))
    kind = np.array([materials.index(part.material) for part in model.surfaces])[surface]
    # The noise has a seam at 0, which would run down the middle of the ground.
    u, v = values[:, 6] * weave + 1000, values[:, 7] * weave + 1000
    colour = np.zeros((len(kind), 3), np.float32)
    for index, material in enumerate(materials):
        chosen = kind == index
        colour[chosen] = texture(material.pattern, u[chosen], v[chosen])[:, None] * rgb(material.colour)
    colour *= (
        0.94 + noise(u / 9, v / 40) * 0.16 + noise(u / 47, v / 41) * 0.26 + noise(u / 3, v / 3) * 0.14
    )[:, None]
    gloss, glow = floats([(material.gloss, material.glow) for material in materials])[kind].T
    return colour.clip(0) ** GAMMA, gloss, glow


def _ink(surfaces: Field, distances: Field) -> Field:
    """How much light the contours, the crevices and the hatching let through."""
    depth = np.log(distances.clip(1, 9000))
    seams = (surfaces != np.roll(surfaces, 1, 0)) | (surfaces != np.roll(surfaces, 1, 1))
    steps = np.abs(ndimage.laplace(depth)) > 0.03
    crevice = ramp(depth - blur(depth, 9), 0, 0.05) * ramp(depth - blur(depth, 9), 0.3, 0.1)
    return np.asarray((1 - blur(seams * 1.1 + steps * 1.9, 1).clip(0, 0.95)) * (1 - 0.45 * crevice))


def _lit(model: Model, corners: Field, shot: Shot, lamps: list[Shadows], side: int) -> tuple[Field, ...]:
    """Premultiplied RGBA, distances and places, for corners that may have been mirrored."""
    distances, values = shot.lens(side).expose(corners)
    solid, surface = np.isfinite(distances), values[:, 8].round().astype(int).clip(0, len(model.surfaces) - 1)
    place, normal = values[:, :3], unit(values[:, 3:6])
    view = unit(floats((0, 0, shot.height * np.sign(corners[..., 2].sum()))) - place)
    facing = np.einsum("ij,ij->i", normal, view)
    normal *= np.sign(facing)[:, None]
    albedo, gloss, glow = _albedo(model, surface, values, shot.weave)
    diffuse = linear(shot.ambient) * (1 + 0.5 * normal[:, 2:] - 0.3 * normal[:, :1])
    sheen, edge = np.zeros_like(diffuse), (1 - np.abs(facing)) ** 3 * (normal[:, 2] < 0.97)
    for shadows in lamps:
        lamp = shadows.lamp
        towards = unit(floats(lamp.at) - place)
        power = shadows.light(place + normal * 0.9)[:, None] * linear(lamp.colour, lamp.strength)
        square = np.einsum("ij,ij->i", normal, towards).clip(0)
        glint = np.einsum("ij,ij->i", normal, unit(towards + view)).clip(0.5) ** 44
        diffuse += power * square[:, None] ** 0.8
        sheen += power * (glint * gloss * 0.55 + edge * square * 0.22)[:, None]
    x, y = grid((side, side))
    burin = ramp(np.sin((x * 0.6 + y * 0.8)[solid] * 0.62 + normal[:, 0] * 5), -0.4, 0.6)
    diffuse *= 1 - (0.6 * burin * ramp(diffuse.mean(1), 1.3, 0.2))[:, None]
    surfaces, places = np.full((side, side), -1), np.full((side, side, 3), 99, np.float32)
    surfaces[solid], places[solid] = surface, place
    light = albedo * (diffuse * (1 - glow[:, None]) + (glow**2 * 2)[:, None]) + sheen
    light *= _ink(surfaces, distances)[solid][:, None]
    cover(light, linear(shot.fog), 1 - np.exp(-((distances[solid] / shot.sight) ** 2.6)))
    sprite = np.zeros((side, side, 4), np.float32)
    sprite[solid, :3], sprite[solid, 3] = light.clip(0, 3), 1
    return sprite, distances, places


def _haze(shot: Shot, shadows: Shadows, distances: Field) -> Field:
    """The lamp's light on the air, gathered along each line of sight."""
    x, y = grid((MIDDLE, MIDDLE))
    rays = np.dstack([x / MIDDLE - 0.5, np.ones_like(x), 0.5 + shot.horizon / CARD - y / MIDDLE]).reshape(
        -1, 3
    )
    reach = resized(distances.clip(0, 700), x.shape).ravel()
    jitter = floats((x * 0.7549 + y * 0.5698) % 1).ravel()
    total = sum(
        shadows.light(rays * (reach * (step + jitter) / HAZE_STEPS)[:, None] + floats((0, 0, shot.height)))
        for step in range(HAZE_STEPS)
    )
    return resized(blur((total * reach / HAZE_STEPS / 300).reshape(x.shape), 0.8), (CARD, CARD)).clip(0)


def photograph(canvas: Canvas, model: Model, shot: Shot, lamps: Sequence[Lamp]) -> Field:
    """Lay the model over the canvas, and return each pixel's distance."""
    parts = model.surfaces
    corners = np.concatenate([np.insert(part.corners, 8, n, axis=2) for n, part in enumerate(parts)])
    blockers = np.concatenate([part.corners[..., :3] for part in parts if part.material.glow < 0.85])
    shadows = [Shadows(lamp, blockers) for lamp in lamps]
    corners = np.dstack([corners[..., :3], corners])
    sprite, distances, places = _lit(model, corners, shot, shadows, SIDE)
    sprite = resized(sprite, canvas.shape)
    if shot.wet:
        standing = corners[corners[..., 2].max(1) > 1]
        standing[..., 2] *= -1
        mirror = _lit(model, standing, shot, shadows, CARD)[0]
        heavens = canvas.warped(canvas.light, 0, 2 * (MIDDLE + shot.horizon - canvas.y))
        x, y, z = np.moveaxis(places[::2, ::2], 2, 0)
        puddles = ramp(noise(x / 34, y / 26) + noise(x / 7, y / 5) * 0.5, -0.2, 0.2)
        mirrored = ndimage.gaussian_filter(mirror[..., :3] + heavens * (1 - mirror[..., 3:]), (2.5, 0.6, 0))
        mirrored = sample(mirrored, canvas.x + noise(x / 9, y / 1.5) * 7, canvas.y, "nearest")
        cover(sprite[..., :3], mirrored, (np.abs(z) < 0.3) * (0.25 + 0.75 * puddles) * shot.wet)
    canvas.lay(sprite)
    for each in shadows:
        if each.lamp.haze:
            drift = (1 + 0.2 * canvas.noise(60, 3, 5, 2)).clip(0)
            canvas.light += (_haze(shot, each, distances) * drift)[..., None] * linear(
                each.lamp.colour, each.lamp.haze
            )
    return distances
