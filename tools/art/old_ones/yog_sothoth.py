"""Yog-Sothoth, a congeries of iridescent spheres and eyes, opening above the stones of Sentinel Hill."""

import numpy as np

from tools.art.common.curves import points, spaced
from tools.art.common.fields import Field, sample
from tools.art.common.noise import fractal_tile
from tools.art.old_ones.anatomy import curl, eye, tentacle
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.fields import spot
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ground, people
from tools.art.old_ones.skins import Skin
from tools.art.old_ones.weather import add_light, fog, lightning, sky, specks

FLESH = Skin("#6a4c78", "hide", 1.2, 0.7, 1.2, mottle="#36284c")
GLOBE = Skin("#241c34", depth=0.04, gloss=2.5)
LIGHTS = Lights("#d8b0ff", "#58e0c0", "#2a1648", focus=(490, 340, 380))


def _globe(clay: Clay, x: float, y: float, z: float, radius: float) -> None:
    """A sphere filmed with the colours of oil on water, which gather towards its edge."""
    clay.ball(x, y, z, radius, radius, GLOBE)
    window, a, b = clay.ellipse(x, y, radius, radius)
    rise = np.sqrt(np.maximum(1 - a * a - b * b, 0))
    shown = (rise > 0) & (clay.z[window] < z + rise * radius + 0.5)
    swirl = sample(fractal_tile(13, 130, 2.8), a * 70 / (1 + rise) + x, b * 110 / (1 + rise) + y)
    film = (0.55 + 0.45 * np.cos((rise * 6 + swirl * 1.2 + x)[..., None] + np.array([0, 2.3, 4.0]))) ** 2 * (
        0.9,
        0.62,
        1,
    ) + (0.14, 0.07, 0.24)
    sheen = (1 - rise) ** 2 * 0.8 + np.exp(-((a - 0.3) ** 2 + (b - 0.55) ** 2) * 5) * 0.42 + 0.015
    clay.glow[window][shown] = (film * sheen[..., None] * float(np.interp(z, (-150, 30), (0.3, 1))))[shown]


def _congeries(clay: Clay) -> None:
    rng = clay.rng
    for heading in range(0, 360, 17):
        root = (
            512 + np.cos(np.radians(heading)) * 190,
            370 + np.sin(np.radians(heading)) * 140,
            -130,
            rng.uniform(12, 26),
        )
        tentacle(clay, curl(clay, [root], heading, rng.uniform(260, 380), rng.choice([-6, 6])), FLESH)
    clay.ball(512, 370, -230, 290, 220, FLESH)
    for root_x in range(400, 640, 38):
        tentacle(
            clay,
            curl(
                clay,
                [(root_x, 520, -60, 15)],
                90 + (root_x - 512) / 14,
                rng.uniform(230, 340),
                rng.normal(0, 3),
            ),
            FLESH,
        )
    placed = [(512.0, 345.0, 140.0)]
    for radius in np.geomspace(66, 8, 1100):
        angle, reach = rng.uniform(0, np.pi * 2), rng.uniform(0.4, 1) * (1.25 - radius / 260)
        x, y = 512 + np.cos(angle) * 385 * reach, 372 + np.sin(angle) * 285 * reach
        if all(np.hypot(x - px, y - py) > (radius + other) * 0.82 for px, py, other in placed):
            placed.append((x, y, radius))
    watchers = placed[2:90:3]
    for x, y, radius in placed[1:]:
        z = rng.uniform(-15, 35) - np.hypot(x - 512, y - 360) * 0.16
        if (x, y, radius) in watchers:
            clay.ball(x, y, z, radius, radius, FLESH, 12)
        else:
            _globe(clay, x, y, z, radius)
    for x, y, radius in placed[1:34]:
        if (x, y, radius) not in watchers:
            for _ in range(3):
                along = np.linspace(0, 1, 6)
                vein = complex(x, y) + np.exp(
                    1j * (rng.uniform(0, 7) + np.cumsum(rng.normal(0, 0.22, 6)))
                ) * radius * (1.05 - along * 0.8)
                clay.ridge(
                    np.column_stack([vein.real, vein.imag, radius * 0.11 * (1.05 - along)]), FLESH, 0, 0
                )
    for x, y, radius in watchers:
        eye(
            clay,
            x,
            y,
            radius * 0.7,
            str(rng.choice(["#ffb840", "#d8d8a0", "#e08050"])),
            FLESH,
            pupil="pin" if radius < 36 else "bar",
            opening=rng.uniform(0.35, 0.6),
            tilt=rng.normal(0, 30),
            iris=0.55,
            glow=1.2,
        )
    clay.ball(512, 345, -30, 158, 135, FLESH, 10)
    for angle in np.linspace(0, np.pi * 2, 30):
        clay.crease(
            [
                (512 + np.cos(angle + bend) * reach, 345 + np.sin(angle + bend) * reach * 0.82)
                for reach, bend in ((100, 0), (128, rng.normal(0, 0.05)), (156, 0))
            ],
            4,
        )
    eye(clay, 512, 345, 118, "#ffc850", FLESH, opening=0.6, iris=0.62, glow=1.7)


def _stones(clay: Clay) -> None:
    stone = Skin("#47424f", "stone", 1.6, 0.6, 0.2)
    for x, y, height, tilt in points(
        "270,905,132,-11 358,872,84,5 418,856,66,-4 612,856,52,12 668,872,100,2 760,908,116,14"
    ):
        clay.frame(x, y, 100, height / 100, tilt)
        outline = spaced(
            points("-21,20 -20,-50 -13,-96 8,-102 17,-70 22,20") + clay.rng.normal(0, 4, (6, 2)), 26
        )
        clay.slab(outline + clay.rng.normal(0, 1.3, (26, 2)), 0, 16, stone, steps=1)


def paint() -> Field:
    picture = sky("#05030a #1c1030 #6a4898 #f5e8ff", 512, 400, 520, 9, -0.9)
    specks(picture, "#b8a8d8", 500, 1.3, 4)
    add_light(picture, "#9af0d8", spot(512, 810, 170, 90) * 0.7)
    lightning(picture, 470 + 520j, 512 + 850j, "#a8ffe0", 9)
    clay = Clay(8)
    _congeries(clay)
    clay.weather(0.7)
    _stones(clay)
    reveal(picture, clay, LIGHTS)
    ground(picture, "0,990 250,905 512,846 780,905 1024,990", "#5c5a78")
    people(picture, "512,852,54", "#9af0d8", robed=True)
    fog(picture, "#40286a", 935, 40, 0.6, 4)
    return picture
