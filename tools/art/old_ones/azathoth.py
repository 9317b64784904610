"""Azathoth, the boiling nuclear chaos, a blind gullet that swallows worlds."""

import numpy as np
from attrs import evolve

from tools.art.common.curves import points
from tools.art.common.fields import Field, ramp, sample
from tools.art.common.noise import fractal_tile
from tools.art.old_ones.anatomy import eye, mouth, teeth
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.fields import X, Y, noise, rgb, soften, spot
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ground, people
from tools.art.old_ones.skins import GUM, Skin
from tools.art.old_ones.weather import add_light, sky, specks, wash

SLAG = Skin("#382428", "plates", 1.5, 0.8, 0.9, mottle="#1e1418")
BOIL = Skin("#7a3830", "warts", 1.2, 0.7, 1.3, mottle="#301820")
LIGHTS = Lights("#ff8a58", "#ff5020", "#3c0c10", "#ffd8b0", 2.2, 0.5, (512, 350, 380))
CORE = 512 + 355j


def _spiral(start: float, inner: float, outer: float, sweep: float, z: float, girth: float) -> Field:
    along = np.linspace(0, 1, 14)
    trail = np.exp(1j * (start + sweep * along**0.75 + np.sin(along * 9 + start * 5) * 0.07)) * (
        inner + (outer - inner) * along
    )
    return np.column_stack(
        [
            CORE.real + trail.real * 1.12,
            CORE.imag + trail.imag * 0.95,
            z - along * 70,
            girth * np.sin(0.5 + along * 2.62),
        ]
    )


def _chaos(clay: Clay) -> None:
    rng = clay.rng
    for start in np.linspace(0, np.pi * 2, 15, endpoint=False):
        clay.limb(
            _spiral(start, 190, rng.uniform(450, 620), 1.3, rng.uniform(-50, 0), rng.uniform(20, 42)),
            SLAG,
            10,
            steps=3,
        )
    for angle, reach, radius in rng.uniform((0, 195, 10), (np.pi * 2, 285, 42), (130, 3)):
        clay.ball(
            512 + np.cos(angle) * reach * 1.12,
            355 + np.sin(angle) * reach * 0.95,
            28 - abs(reach - 210) * 0.4,
            radius,
            radius * 0.85,
            BOIL,
            12,
            angle * 57,
        )
    for start in np.linspace(0, np.pi * 2, 17, endpoint=False):
        clay.limb(_spiral(start, 158, rng.uniform(260, 400), 0.9, 62, rng.uniform(9, 17)), SLAG, 8, steps=3)
    clay.weather(1.6)
    # The fire shows through the cracks, most of all near the core.
    heat = spot(512, 355, 330, 290) * ramp(noise(8, 90), -0.3, 1.5)
    clay.glow += rgb("#ff7a28", 2.4) * (ramp(soften(clay.bump, 4) - clay.bump, 0.35, 1.1) * heat)[..., None]
    for angle in np.linspace(0, np.pi * 2, 13, endpoint=False):
        reach = rng.uniform(215, 275)
        x, y = 512 + np.cos(angle) * reach * 1.12, 355 + np.sin(angle) * reach * 0.95
        if rng.random() < 0.35:
            mouth(clay, x, y, 40, 20, angle * 57 + 70, BOIL, "#ff8030")
        else:
            clay.ball(x, y, clay.surface(x, y) - 14, 33, 33, BOIL, 10)
            eye(
                clay,
                x,
                y,
                rng.uniform(20, 32),
                "#ffd070",
                BOIL,
                pupil="slit",
                opening=0.48,
                tilt=angle * 57 + 70,
                iris=0.7,
                glow=1.6,
            )
    for reach, count, length, z in ((92, 26, 34, -60), (126, 26, 46, -20), (166, 25, 68, 40)):
        angle = np.linspace(0, np.pi * 2, 25)
        wobble = reach * (1 + np.sin(angle * 3 + reach) * 0.05)
        ring = np.column_stack([512 + np.cos(angle) * wobble * 1.12, 355 + np.sin(angle) * wobble * 0.95])
        clay.limb(
            np.column_stack([ring, np.full(25, z - 8), np.full(25, reach * 0.085)]),
            evolve(GUM, glow=20 / reach),
            steps=2,
        )
        teeth(clay, ring, count, (512, 355), length, reach * 0.06, z)


def _worlds(clay: Clay) -> None:
    for x, y, radius, colour in (
        (250, 745, 62, "#6f8c9c"),
        (790, 700, 24, "#b09878"),
        (700, 800, 11, "#908880"),
    ):
        world = Skin(colour, "stone", 1, 0.7, 0.2, mottle="#4a5038")
        clay.ball(x, y, 60, radius, radius, world)
        clay.shine(x + (512 - x) * radius / 420, y - radius * 0.7, radius * 0.5, radius * 0.4, "#ff7020", 1.4)
        for along in clay.rng.uniform(0, 1, int(radius)) ** 1.5:
            spread = clay.rng.normal(0, radius * 0.3 * (1 - along), 2)
            centre = np.array([x, y - radius * 0.9]) * (1 - along) + np.array([512, 470]) * along + spread
            clay.slab(
                centre
                + (points("-1,-1 1,-1 1.4,.5 0,1.3 -1,.6") + clay.rng.normal(0, 0.3, (5, 2)))
                * clay.rng.uniform(1.5, 6 - along * 3),
                130,
                3,
                evolve(world, glow=0.3),
                steps=1,
            )


def paint() -> Field:
    picture = sky("#030204 #140a10 #58201c #ffb860 #fff8d8", 512, 355, 560, 11, 1.6)
    specks(picture, "#e8c8b8", 900, 1.4, 6)
    rays = sample(
        fractal_tile(8, 14, 2, 12),
        np.hypot(X - 512, Y - 355) * 0.3,
        np.arctan2(Y - 355, X - 512) * 256 / np.pi,
    )
    wash(picture, "#1c0306", ramp(np.hypot(X - 512, Y - 355), 240, 190))
    add_light(picture, "#ff5820", spot(512, 355, 75, 70) * 1.4)
    clay = Clay(11)
    _chaos(clay)
    _worlds(clay)
    reveal(picture, clay, LIGHTS)
    add_light(picture, "#fff0c8", spot(512, 355, 27, 25) * 6)
    add_light(picture, "#ff9848", spot(512, 355, 70, 66) * np.clip(0.6 + rays * 0.5, 0, 2))
    ground(picture, "0,930 200,950 400,905 520,868 600,890 760,950 1024,920", "#5c2820")
    people(picture, "515,874,52", "#ff9848")
    return picture
