"""The small human things that give the Old Ones their scale."""

import numpy as np

from tools.art.common.colour import cover
from tools.art.common.curves import Points, points, smooth
from tools.art.common.fields import Field, ramp
from tools.art.common.palette import LAMP
from tools.art.old_ones.fields import FINE, Stencil, X, Y, noise, rgb, soften, spot
from tools.art.old_ones.weather import add_light, wash


def silhouette(picture: Field, stencil: Stencil, colour: str, edge: str) -> None:
    """Lay a dark shape down, with light catching its upper edges."""
    mask = stencil.mask()
    wash(picture, colour, mask)
    add_light(picture, edge, np.maximum(mask - np.roll(mask, (2 * FINE, 2 * FINE), (0, 1)), 0) * 0.6)


def ground(picture: Field, skyline: Points, colour: str) -> None:
    line = smooth(skyline)
    below = Y - np.interp(X[0], *line.T).astype(np.float32) + noise(60, 40) * 1.5
    strata = noise(61, 50, 1.6, 5)
    lit = (
        np.exp(-np.maximum(below, 0) / 38)
        * np.clip(0.6 + (strata - np.roll(strata, 3 * FINE, 0)) * 0.6, 0.05, 2)
        + 0.04
    )
    cover(picture, rgb(colour) * lit[..., None], ramp(below, -1, 1))


def people(picture: Field, places: Points, edge: str, *, robed: bool = False) -> None:
    """Figures seen from behind, at rows of x, y and height, each holding up a light."""
    coat = (
        "-.06,-.82 -.13,-.77 -.17,-.48 -.12,-.5 -.16,-.26 -.09,-.26 -.12,0 -.04,0 0,-.26 .06,0 .14,0 .09,-.26"
    )
    coat += " .15,-.27 .11,-.66 .24,-.66 .37,-.82 .33,-.85 .22,-.74 .06,-.82"
    hat = "-.05,-.8 -.06,-.9 -.13,-.91 -.06,-.94 -.05,-1 .05,-1 .06,-.94 .13,-.92 .06,-.9 .05,-.8"
    robe = "0,-1.04 -.08,-.92 -.07,-.8 -.14,-.76 -.26,-.98 -.29,-.95 -.22,-.62 -.12,-.56 -.2,0 .21,0 .12,-.56"
    robe += " .24,-.62 .36,-.85 .32,-.87 .14,-.76 .07,-.8 .08,-.92"
    figures, flames = Stencil(), Stencil()
    for x, y, height in points(places):
        hand = 1 if x < 512 else -1
        for outline in (robe,) if robed else (coat, hat):
            figures.fill(points(outline) * (height * hand, height) + (x, y))
        flames.dot(x + height * 0.36 * hand, y - height * (0.92 if robed else 0.76), height * 0.04)
        add_light(
            picture, LAMP, spot(x + height * 0.3 * hand, y - height * 0.7, height * 0.7, height * 0.7) * 0.13
        )
    silhouette(picture, figures, "#060607", edge)
    add_light(picture, LAMP, flames.mask() * 4 + flames.mask(6) * 3)


def houses(picture: Field, places: Points, wall: str, edge: str, seed: int) -> None:
    """Gambrel-roofed houses at rows of x, y, width and lean in degrees; a negative width makes a church."""
    rng, tones, walls, windows = np.random.default_rng(seed), Stencil(), Stencil(), Stencil()
    for x, y, width, lean in points(places):
        cos, sin = np.cos(np.radians(lean)), np.sin(np.radians(lean))
        axes = (
            np.array([[cos, sin], [-sin, cos]])
            * abs(width)
            * [[1 if x < 512 else -1], [rng.uniform(0.9, 1.2)]]
        )
        parts = [
            (".1,-1.2 .1,-1.52 .22,-1.52 .22,-1.2", 0.3),
            (".3,1 .3,-.8 .95,-.72 .95,1", 0.75),
            ("-.1,-1.35 .6,-1.22 .88,-1.02 1.02,-.68 .36,-.76", 0.42),
            ("-.5,1 -.5,-.8 -.57,-.78 -.4,-1.14 -.1,-1.35 .2,-1.14 .37,-.78 .3,-.8 .3,1", 0.2),
        ]
        if width < 0:
            parts.append(
                (
                    "-.32,1 -.32,-1.7 -.37,-1.72 -.26,-1.8 -.26,-2.1 -.2,-2.15 -.1,-3.1 0,-2.15 .06,-2.1 .06,-1.8 .17,-1.72 .12,-1.7 .12,1",
                    0.24,
                )
            )
        for outline, tone in parts:
            placed = points(outline) @ axes + (x, y)
            walls.fill(placed)
            windows.fill(placed, 0)
            tones.fill(placed, tone)
            tones.line(placed, 1.2, 0.02)
        for level in np.arange(-0.7, 0.9, 0.08):
            tones.line(
                np.array([(-0.5, level), (0.3, level), (0.95, level + 0.06)]) @ axes + (x, y), 0.6, 0.1
            )
        for corner in points(
            "-.15,-1.08 -.38,-.66 -.15,-.66 .08,-.66 -.38,-.3 .08,-.3 .45,-.6 .72,-.57 .45,-.26 .72,-.23"
        ):
            lit = rng.uniform(0.3, 1) * (rng.random() < 0.45)
            for pane in points("0,0 .06,0 0,.1 .06,.1"):
                placed = (points("0,0 .04,0 .04,.075 0,.075") + corner + pane) @ axes + (x, y)
                tones.fill(placed, 0)
                windows.fill(placed, lit)
    silhouette(picture, walls, "#050506", edge)
    add_light(picture, wall, tones.mask() ** 2 * np.clip(1 + noise(62, 40, 1.4) * 0.3, 0, 2))
    add_light(picture, "#ffb84d", windows.mask() * 1.5 + windows.mask(7) * 0.8)


def pines(
    picture: Field, y: float, height: float, count: int, colour: str, edge: str, clearing: float = 0
) -> None:
    rng, stencil = np.random.default_rng(count), Stencil()
    for x in rng.uniform(0, 1024, count):
        if abs(x - 512) < clearing:
            continue
        tall, foot = height * rng.uniform(0.55, 1.2), y + rng.uniform(0, 25)
        stencil.line([(x, foot + 60), (x, foot - tall)], 1.5)
        for level in np.linspace(0.04, 1.25, 22):
            for side in (-1, 1):
                span, top = side * level * tall * rng.uniform(0.1, 0.26), foot - tall * (1 - level)
                stencil.fill(
                    [(x, top - tall * 0.04), (x + span, top + abs(span) * 0.5), (x, top + tall * 0.04)]
                )
    silhouette(picture, stencil, colour, edge)


def ship(picture: Field, x: float, y: float, length: float, pitch: float, canvas: str) -> None:
    """A three-master with torn sails."""
    cos, sin = np.cos(np.radians(pitch)), np.sin(np.radians(pitch))
    axes, rng = np.array([[cos, sin], [-sin, cos]]) * length / 100, np.random.default_rng(3)
    timber, sails, shading, lamps = Stencil(), Stencil(), Stencil(), Stencil()

    def placed(path: Points) -> Field:
        return np.asarray(points(path) @ axes + (x, y))

    timber.fill(placed("-50,-15 -33,-14 -32,-9 0,-8 30,-10 50,-15 70,-23 50,-11 40,8 -42,8 -48,-4"))
    for mast, top in ((-27, -62), (0, -78), (27, -66)):
        timber.line(placed([(mast, 0), (mast, top)]), length / 110)
        for foot in (-14, -11, -8, 9, 12, 42):
            timber.line(
                placed([(mast, top * 0.93), (mast + foot, -9 - (foot > 40) * 13 * (mast > 0))]), 0.6, 0.8
            )
        for level, span in ((0.88, 7), (0.68, 10), (0.45, 12.5)):
            yard, drop = top * level, -top * 0.18
            hem = [
                (mast + 2 + t * span, yard + drop - rng.exponential(1.3) - 2 * (1 - t * t))
                for t in np.linspace(1, -1, 9)
            ]
            sails.fill(
                placed(
                    [
                        (mast - span, yard),
                        (mast + span, yard),
                        (mast + span + 3, yard + drop / 2),
                        *hem,
                        (mast - span + 3, yard + drop / 2),
                    ]
                )
            )
            shading.line(
                placed([(mast - span, yard + drop), (mast - span + 3, yard), (mast + span, yard)]),
                length / 35,
            )
            timber.line(placed([(mast - span - 2, yard), (mast + span + 2, yard)]), length / 160)
    for port in (-44, -39, -22, -10, 2, 14, 26):
        across, down = placed([(port, -10 if port < -30 else -4)])[0]
        lamps.dot(across, down, length / 190)
    wash(picture, canvas, sails.mask())
    picture *= 1 - (sails.mask() * np.clip(shading.mask(4) + noise(63, 14, 2, 0.2) * 0.15, 0, 0.9))[..., None]
    silhouette(picture, timber, "#080706", "#55503f")
    add_light(picture, LAMP, lamps.mask() * 3 + soften(lamps.mask(), 8) * 4)
