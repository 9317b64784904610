"""Parts that many of the Old Ones share: eyes, teeth, mouths, claws, tentacles and fins."""

import math
from itertools import pairwise
from typing import Literal

import numpy as np
from attrs import evolve

from tools.art.common.curves import Points, points, smooth, spaced
from tools.art.common.fields import Field, ramp, sample
from tools.art.common.noise import fractal_tile
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.fields import rgb
from tools.art.old_ones.skins import GUM, HORN, OLD_BONE, THROAT, TOOTH, VOID, Skin

PUPILS = {"slit": (0.13, 0.8), "bar": (0.6, 0.16), "round": (0.36, 0.36), "pin": (0.13, 0.13)}


def eye(
    clay: Clay,
    x: float,
    y: float,
    radius: float,
    colour: str,
    lid: Skin,
    *,
    pupil: Literal["slit", "bar", "round", "pin"] = "slit",
    opening: float = 0.5,
    tilt: float = 0,
    iris: float = 0.85,
    glow: float = 1.6,
) -> None:
    """An eye set into the surface between two lids, which shadow it."""
    base = clay.surface(x, y)
    if base < -500:
        return
    clay.dent(x, y, radius * 1.6, radius * (opening + 0.7), 0, tilt, 0.75)
    window, a, b = clay.ellipse(x, y, radius, radius, tilt, 1.2)
    gap = opening * np.maximum(1 - a * a, 0) ** (1.25 - opening * 0.75)
    inside = np.abs(b) < gap
    reach, angle = np.hypot(a, b + 0.06) / iris, np.arctan2(b, a) * 256 / np.pi
    fibres = np.clip(1 + sample(fractal_tile(11, 12, 2, 5), reach * 40, angle) * 0.33, 0.2, 2)
    width, height = PUPILS[pupil]
    lit = (
        fibres
        * (1.25 - reach)
        * ramp(reach, 1, 0.85)
        * ramp(np.hypot(a / width, (b + 0.06) / height) / iris, 0.9, 1.15)
    )
    veins = ramp(np.abs(sample(fractal_tile(12, 50, 2.4, 2), reach * 40, angle)), 0.25, 0)[..., None]
    white = (rgb("#c9bb98") * (1 - veins) + rgb("#80201c") * veins) * (ramp(reach, 1, 1.1) * (1.05 - a * a))[
        ..., None
    ]
    shadow = ramp((b + gap) / opening, -0.1, 0.8)[..., None]
    hue = rgb(colour) * lit[..., None]
    glint = ramp(np.hypot(a + 0.28, (b + opening * 0.38) * 1.4), 0.13, 0.05)[..., None]
    clay.glow[window][inside] = ((hue * glow + hue**3 * glow * 0.5 + white * 0.25) * shadow + glint * 1.3)[
        inside
    ]
    clay.colour[window][inside] = ((white * 0.7 + hue * 0.1) * shadow)[inside]
    dome = (base + radius * 0.35 * np.sqrt(np.maximum(1 - a * a - b * b, 0))) * clay.scale + clay.origin[2]
    clay.z[window][inside] = dome[inside]
    clay.bump[window][inside] = clay.fur[window][inside] = 0
    clay.gloss[window][inside] = 0.04
    across = np.linspace(-1, 1, 11)
    turn = np.exp(1j * math.radians(tilt)) * radius
    for side, thickness in ((1, 0.11), (-1, 0.17)):
        girth = thickness * (1.2 - across**2 * 0.6)
        arc = (
            across * 1.06 + 1j * side * (opening * (1 - across**2) ** (1.25 - opening * 0.75) + girth * 0.6)
        ) * turn
        depth = base + radius * 0.22 * (1 - across**2)
        clay.limb(
            np.column_stack([x + arc.real, y + arc.imag, depth, girth * radius]), evolve(lid, fur=0), steps=2
        )
        if radius > 14:
            clay.crease(np.column_stack([x + arc.real * 1.35, y + arc.imag * 1.55])[::2], radius * 0.1)


def fang(
    clay: Clay, root: Field, tip: Field, z: float, girth: float, skin: Skin = TOOTH, hook: float = 0.1
) -> None:
    (x, y), (dx, dy) = root, tip - root
    middle = (x + dx / 2 - dy * hook, y + dy / 2 + dx * hook, z + girth * 0.6, girth * 0.74)
    clay.limb([(x, y, z, girth), middle, (x + dx, y + dy, z + girth, 0.3)], skin, steps=3)


def teeth(
    clay: Clay,
    gumline: Points,
    count: int,
    towards: tuple[float, float],
    length: float,
    girth: float,
    z: float,
) -> None:
    """An uneven row of teeth, each in its own swelling of gum."""
    for root in spaced(smooth(gumline), count):
        aim = towards - root
        aim = aim / np.hypot(*aim) + clay.rng.normal(0, 0.09, 2)
        size = clay.rng.choice([0.5, 0.7, 0.85, 1, 1.3])
        fang(
            clay, root, root + aim * length * size, z, girth * size**0.6, hook=0.09 * np.sign(aim[0] * aim[1])
        )
        clay.ball(
            root[0] - aim[0] * girth * 0.5, root[1] - aim[1] * girth * 0.5, z, girth * 1.25, girth * 1.25, GUM
        )


def drool(clay: Clay, x: float, y: float, z: float, length: float) -> None:
    sway = clay.rng.normal(0, length * 0.04)
    strand = [(x, y, z, 2.2), (x + sway, y + length * 0.4, z, 0.7), (x + sway, y + length * 0.85, z, 0.7)]
    clay.limb([*strand, (x + sway, y + length, z, 2)], Skin("#b9c0ac", depth=0, gloss=2, glow=0.12))


def mouth(
    clay: Clay, x: float, y: float, width: float, height: float, tilt: float, lip: Skin, fire: str
) -> None:
    """A lipped, toothed gash in whatever lies at x, y."""
    z = clay.surface(x, y)
    if z < -500:
        return
    turn = np.exp(1j * math.radians(tilt))
    angle = np.linspace(0, math.tau, 13)
    rim = (
        np.cos(angle) * width + 1j * np.sin(angle) * np.abs(np.sin(angle)) ** 0.4 * height
    ) * turn + complex(x, y)
    rim[1:-1] += clay.rng.normal(0, height * 0.09, 11) * turn * 1j
    outline = np.column_stack([rim.real, rim.imag])
    clay.slab(outline[:-1], z - 4, 4, lip)
    clay.hollow(outline[:-1], height, THROAT)
    clay.shine(x, y, height * 0.42, height * 0.42, fire, 0.55)
    for jaw, side in ((outline[1:6], -1), (outline[7:12], 1)):
        far = complex(x, y) + side * 1j * turn * width
        teeth(clay, jaw, 9, (far.real, far.imag), height * 0.8, width * 0.085, z)
    for half in (outline[:7], outline[6:]):
        swell = (np.sin(np.linspace(0.4, 2.74, 7))) * width * 0.13
        clay.limb(np.column_stack([(half - (x, y)) * 1.12 + (x, y), np.full(7, z + 2), swell]), lip, 3)


def finger(clay: Clay, path: Points, skin: Skin, claw: Skin = HORN) -> None:
    """Knuckled bones between the rows of `path`; the last stretch is a claw."""
    joints = points(path)
    for start, end in pairwise(joints[:-1]):
        clay.limb([start, (start + end) / 2 * (1, 1, 1, 0.78), end], skin, 4, steps=3)
    root, tip = joints[-2:]
    before = root - joints[-3]
    bend = np.sign(before[0] * (tip - root)[1] - before[1] * (tip - root)[0])
    fang(clay, root[:2], tip[:2], root[2] + 2, root[3] * 0.85, claw, -0.13 * bend)


def curl(clay: Clay, root: Points, heading: float, length: float, coil: float, rise: float = 0) -> Field:
    """The spine of a tentacle that leaves `root` (x, y, z, radius), waves, and coils at the tip."""
    x, y, z, radius = points(root)[0]
    along = np.linspace(0, 1, 20)
    wave = np.sin(along * clay.rng.uniform(6, 11) + clay.rng.uniform(0, 6)) * 0.75 * along**0.5
    step = np.exp(1j * (math.radians(heading) + wave + coil * along**4)) * (1.4 - along) * length / 18
    trail = np.cumsum(step) - step[0]
    return np.column_stack([x + trail.real, y + trail.imag, z + rise * along, radius * (1.03 - along) ** 0.9])


def tentacle(clay: Clay, path: Points, skin: Skin, sucker: Skin | None = None, blend: float = 0) -> None:
    spine = clay.limb(path, skin, blend, steps=3 if len(points(path)) > 12 else 8)
    if sucker is None:
        return
    travelled = 0.0
    for before, (x, y, z, radius) in pairwise(spaced(spine, 160)[30:]):
        dx, dy = x - before[0], y - before[1]
        step = math.hypot(dx, dy)
        travelled += step
        if travelled > radius * 0.8 and radius > 4:
            travelled = 0
            x, y, size = x - dy / step * radius * 0.68, y + dx / step * radius * 0.68, radius * 0.34
            if clay.surface(x, y) < z + radius:
                clay.ball(x, y, z + radius * 0.66, size, size, sucker)
                clay.dent(x, y, size * 0.5, size * 0.5, size * 0.7, dark=0.8)


def fin(
    clay: Clay, roots: Points, tips: Points, z: float, web: Skin, bone: Skin, girth: float, holes: int = 0
) -> None:
    """Bony rays with a ragged membrane sagging between them."""
    rays = list(zip(points(roots), points(tips), strict=True))
    for (root, tip), (next_root, next_tip) in pairwise(rays):
        base = (root + next_root) / 2
        hem = smooth([tip, (tip + next_tip) * 0.38 + base * 0.24, next_tip], 9)
        hem[1:-1] += (base - hem[1:-1]) * clay.rng.exponential(0.018, (len(hem) - 2, 1))
        clay.slab(np.vstack([root, hem, next_root + 0.1]), z, 7, web, steps=1)
        for end in hem[2:-1:3]:
            clay.crease(
                np.linspace(base, end, 6) + clay.rng.normal(0, girth * 0.45, (6, 2)), girth * 0.3, -2, 0.75
            )
        for _ in range(holes):
            aim = hem[clay.rng.integers(3, 16)] - base
            slit = points("0,0 .04,.02 .13,0 .07,-.015") * clay.rng.uniform(0.4, 1.3) + clay.rng.normal(
                0, 0.005, (4, 2)
            )
            clay.cut(base + aim * clay.rng.uniform(0.55, 0.85) + slit @ [aim, (-aim[1], aim[0])])
    for root, tip in rays:
        fang(clay, root, tip + (tip - root) * 0.08, z + 6, girth, bone, 0.015)


def skull(clay: Clay, x: float, y: float, z: float, size: float, tilt: float) -> None:
    """A human skull. Leaves the frame reset."""
    clay.frame(x, y, z, size / 20, tilt)
    clay.ball(0, -4, 0, 19, 19, OLD_BONE)
    clay.slab("-17,4 -15,13 -9,15 -8,23 8,23 9,15 15,13 17,4 0,-2", 9, 9, OLD_BONE, 3)
    for _ in clay.both_sides():
        clay.hollow("3,3 7,-1 14,0 13,8 6,8", 7, VOID)
        clay.crease("2,17 2,24", 1, dark=1)
        clay.crease("6,17 5.5,24", 1, dark=1)
    clay.hollow("0,8 3,15 -3,15", 4, VOID, 1)
    clay.frame()
