"""Turn a model into an ink-and-wash picture: lamplight, shadows, hatching, contours and mist."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage

from tools.art.common.colour import cover, rgb, to_image
from tools.art.common.fields import Field, blur, sample, unit
from tools.art.common.palette import INK
from tools.art.easel.sizes import density
from tools.art.landmarks.camera import EYE, SIZE, nearest, planes, project
from tools.art.landmarks.materials import noise, texture
from tools.art.landmarks.model import Model, Vapour

SCALE = 2.5
SIDE = int(SIZE * SCALE)
LAMP = unit(np.array([-0.68, -0.5, 0.6]))
MOON = unit(np.array([0.85, 0.35, 0.42]))
CONTOUR = 3.2


def _lamplit(triangles: Field, position: Field, normal: Field) -> Field:
    """How much of the lamp each point can see."""
    margin = (60, 60, 0)
    _, blockers = nearest(project(triangles, LAMP, 1.5) + margin, 760)
    column, row, nearness = (project(position + normal * 1.4, LAMP, 1.5) + margin).T
    columns, rows = (axis.round().clip(1, 758).astype(int) for axis in (column, row))
    taps = [
        blockers[rows + dy, columns + dx] < nearness + 1.2 for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0))
    ]
    return np.asarray(np.mean(taps, axis=0))


def _linework(surface: NDArray[np.int64], depth: Field, inked: NDArray[np.bool_]) -> Field:
    """Fine lines where surfaces meet, and heavy ones where a form stands well clear of what is behind."""
    seams = (surface != np.roll(surface, 1, 0)) | (surface != np.roll(surface, 1, 1))
    gap = ndimage.maximum_filter(depth, 3) - depth
    steps = (gap > 13) & (surface >= 0)
    ink = ndimage.gaussian_filter(seams * 1.15 + steps * 2.4, 0.95).clip(0, 0.94)
    return np.asarray(ink * np.where(ndimage.minimum_filter(inked, 3), 1, 0.3))


def _light(normal: Field, lit: Field, occlusion: Field, position: Field) -> Field:
    key = np.clip(normal @ LAMP * 1.25, 0, 1) * lit
    sky = (0.9 + 0.22 * normal[:, 2] + 0.2 * (normal @ EYE - 0.6)) * (1 - occlusion * 0.75)
    strength = np.clip(0.92 + position[:, 2] / 800 - position[:, 0] / 800, 0, 1.12) * (1 - occlusion * 0.35)
    return np.asarray(sky[:, None] * (0.53, 0.56, 0.66) + (key * strength)[:, None] * (0.82, 0.7, 0.46))


def _aged(albedo: Field, position: Field) -> Field:
    """Fade the paint towards sepia, and streak it with damp."""
    x, y, z = position.T
    sepia = (albedo @ (0.36, 0.5, 0.14))[:, None] * (1.06, 0.98, 0.82)
    damp = (
        noise((x + y) / 5, z / 38) * 0.6
        + noise(x / 24, (z + y / 2) / 20)
        + noise(x / 2, (z + y) / 2.5) * 0.45
    )
    faded: Field = albedo * 0.74 + sepia * 0.26
    cover(faded, albedo * (0.5, 0.47, 0.38), np.clip(damp * 1.3 + 0.04, 0, 0.7))
    return faded


def _veil(vapour: Vapour) -> Image.Image:
    mask = Image.new("L", (SIZE, SIZE))
    pen = ImageDraw.Draw(mask)
    trail = project(vapour.path, EYE, 1)
    for share, (x, y, _) in zip(np.linspace(1, 0, len(trail)), trail[::-1], strict=True):
        radius = np.interp(share, (0, 1), vapour.radii)
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), fill=int(255 * (1 - share**3)))
    rows, columns = np.indices((SIZE, SIZE), dtype=np.float32)
    density = ndimage.gaussian_filter(np.asarray(mask, dtype=np.float32), min(vapour.radii) * 0.35)
    density *= vapour.opacity * (1 + noise(columns / 26, rows / 4) * 0.6)
    veil = Image.new("RGBA", mask.size, vapour.colour)
    veil.putalpha(Image.fromarray(density.clip(0, 255).astype(np.uint8)))
    return veil


def _wash(model: Model) -> tuple[Field, Field, NDArray[np.bool_]]:
    """The shaded and inked colours, the light that they give off, and where the model is."""
    corners = np.concatenate([surface.corners for surface in model.surfaces])
    owners = np.repeat(np.arange(len(model.surfaces)), [len(surface.corners) for surface in model.surfaces])
    seen = project(corners[..., :3], EYE, SCALE)
    triangle, depth = nearest(seen, SIDE)
    solid = triangle >= 0
    surface = np.where(solid, owners[triangle], -1)
    rows, columns = np.nonzero(solid)
    factors = planes(seen, corners).astype(np.float32)[triangle[solid]]
    data = factors[:, 0] * columns[:, None] + factors[:, 1] * rows[:, None] + factors[:, 2]
    position, normal = data[:, :3], unit(data[:, 3:6])
    normal *= np.where(normal @ EYE < 0, -1, 1)[:, None]

    materials = list(dict.fromkeys(part.material for part in model.surfaces))
    kind = np.array([materials.index(part.material) for part in model.surfaces])[surface[solid]]
    albedo = np.zeros_like(position)
    for index, material in enumerate(materials):
        chosen = kind == index
        albedo[chosen] = texture(material.pattern, data[chosen, 6], data[chosen, 7])[:, None] * rgb(
            material.colour
        )
    gloss, glow = np.array([(material.gloss, material.glow) for material in materials])[kind].T
    inked = np.ones_like(solid)
    inked[solid] = np.array([material.inked for material in materials])[kind]

    surroundings = blur(depth * solid, 6 * SCALE) / (blur(solid, 6 * SCALE) + 1e-4)
    occlusion = np.clip((surroundings - depth)[solid] / 26, 0, 0.8)
    lit = _lamplit(corners[..., :3], position, normal)
    light = _light(normal, lit, occlusion, position)
    shade = np.clip((1.0 - light[:, 0]) * 2.1, 0, 1)
    waver = noise(columns / 30, rows / 30) * 2.5
    hatch = np.clip(np.sin((columns + rows * 0.8) * 0.52 + waver) * 2 - 0.3, 0, 1) * shade
    hatch += np.clip(np.sin((columns - rows) * 0.55 + waver) * 2 - 0.6, 0, 1) * shade * occlusion
    colour = _aged(albedo, position) * light * (1 - 0.5 * hatch[:, None].clip(0, 1.4))
    colour += (np.clip(normal @ unit(LAMP + EYE), 0, 1) ** 26 * gloss * lit)[:, None] * (0.55, 0.5, 0.38)
    colour += (np.clip(normal @ MOON, 0, 1) ** 2.5 * (1 - occlusion))[:, None] * (0.13, 0.2, 0.25)
    cover(colour, albedo * (1.02, 0.96, 0.88), glow)
    bank = noise(columns / 130, rows / 22) + noise(columns / 50, rows / 9) * 0.4 + 0.55
    mist = (
        np.clip(bank * np.exp(-np.abs(position[:, 2]) / 36) * (position[:, 1] + 130) / 190, 0, 1) * model.mist
    )
    cover(colour, "#b4c6c4", mist)

    image, emitted = np.zeros((2, SIDE, SIDE, 3), dtype=np.float32)
    image[solid] = colour
    emitted[solid] = albedo**2 * (glow > 0.95)[:, None]
    cover(image, INK, _linework(surface, depth, inked))
    return image, emitted, solid


def paint(model: Model) -> Image.Image:
    image, emitted, solid = _wash(model)
    rows, columns = np.indices((SIDE, SIDE), dtype=np.float32)
    halo = blur(emitted, 7 * SCALE)
    image = image + halo * (0.2 + image) * (1.0 - image).clip(0, 1) * 1.7
    blooms = noise(columns / 46, rows / 46)
    image *= (1 + blooms * 0.13 + noise(columns / 2.2, rows / 2.2) * 0.13)[..., None]
    cover(image, INK, ~solid)
    # The contour is heaviest away from the lamp, as a brush would make it.
    distance = np.roll(ndimage.distance_transform_edt(~solid), (1, 1), axis=(0, 1))
    alpha = np.clip((CONTOUR + blooms * 1.2) * SCALE - distance, 0, 1)
    # A slight waver takes the ruler out of the straight lines.
    x = columns + noise(rows / 34 + 9, columns / 34) * 2.6
    y = rows + noise(columns / 34, rows / 34) * 2.6
    wavered = sample(np.dstack([image, alpha]), x, y, "constant")
    picture = to_image(wavered).resize((SIZE * density(), SIZE * density()), Image.Resampling.LANCZOS)
    for vapour in model.vapours:
        picture.alpha_composite(_veil(vapour).resize(picture.size, Image.Resampling.BICUBIC))
    return picture
