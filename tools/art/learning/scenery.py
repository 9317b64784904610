"""Skies, streets, smoke and lighting. The origin is the middle of the picture."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from tools.art.boons.still_life import empty
from tools.art.common.colour import linear
from tools.art.common.curves import points, spaced
from tools.art.common.fields import Field, bell, blur, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp
from tools.art.easel.shapes import Shape, around, box, drawn, oval, sigil
from tools.art.easel.sheet import Sheet
from tools.art.story.brushes import grain, mask

VIOLET = "#a468ff"
LILAC = "#dcc0ff"
MOONLIGHT = "#a8bce8"
LAMPLIGHT = "#ffe0bc"
EMBER = "#ff7a28"
MIDDLE = 256


@contextmanager
def lying(sheet: Sheet, x: float, y: float, squash: float, turn: float = 0) -> Iterator[None]:
    """Draw in plan on a level surface that is seen at a slant."""
    with sheet.at(x, y, turn=90, side=squash), sheet.at(0, 0, turn=turn - 90):
        yield


def fired(
    clay: Clay,
    rim: str,
    key: str = LAMPLIGHT,
    strength: float = 2,
    towards: tuple[float, float, float] = (-0.65, -0.55, 0.5),
    rim_side: float = 1,
) -> Field:
    lamps = [
        Lamp(towards, key, strength, shadows=True),
        Lamp((0.9 * rim_side, -0.2, -0.3), rim, 2.8),
        Lamp((0.6 * rim_side, 0.6, 0.3), rim, 0.2),
    ]
    clay.skin[..., :4] *= (0.6 + 0.4 * ramp(clay.noise(26, 7, 6), -1.5, 0.7))[..., None]
    return clay.fire(lamps, "#302c38", ink=0.95, hatching=0.65)


def place(canvas: Canvas, sprite: Field, visible: Field | None = None) -> None:
    """Lay a fired sculpture inside an ink contour."""
    if visible is not None:
        sprite = sprite * visible[..., None]
    canvas.light *= 1 - 0.75 * np.clip(blur(sprite[..., 3], 1.1) * 2, 0, 1)[..., None]
    canvas.lay(sprite)


def pool(canvas: Canvas, x: float, y: float, reach: float, floor: float = 0.2, stretch: float = 1) -> None:
    """Let the light fall away from a point."""
    away = canvas.distance(x + MIDDLE, y + MIDDLE, stretch)
    canvas.light *= (floor + (1.1 - floor) * bell(away, 0, reach))[..., None]


def sky(top: str, low: str, cloud: str, seed: int) -> Canvas:
    canvas = empty()
    canvas.gradient({0: top, 400: low})
    banks = canvas.warped(canvas.noise(64, seed, 6, 2.6), canvas.noise(40, seed + 1, 3) * 12, 0)
    lining = ramp(banks - canvas.warped(banks, 2, 6), 0, 0.9) * ramp(banks, -0.3, 0.4)
    canvas.light *= (1 - 0.6 * ramp(banks, -0.1, 0.8))[..., None]
    canvas.shine(canvas.everywhere(lining), cloud, 0.3)
    return canvas


def moon(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.glow(x, y, radius * 1.4, MOONLIGHT, 0.6)
    disc = mask(canvas, canvas.area(oval(x, y, radius)))
    seas = 1.15 - 0.5 * ramp(canvas.noise(radius * 0.45, 12, 6), -0.3, 1.2)
    canvas.paint(canvas.everywhere(disc), seas[..., None] * linear("#f4e8c8"))


def vortex(
    canvas: Canvas, x: float, y: float, reach: float, colour: str, strength: float, stretch: float = 1
) -> None:
    away = canvas.distance(x + MIDDLE, y + MIDDLE, stretch) + 4
    angle = np.arctan2(canvas.y - y - MIDDLE, (canvas.x - x - MIDDLE) / stretch)
    arms = grain((angle + np.log(away) * 2.4) / np.pi * 256, np.log(away) * 120, 3, 2.3)
    canvas.shine(
        canvas.everywhere((0.08 + 0.92 * ramp(arms, -0.7, 1.7)) * np.exp(-away / reach)), colour, strength
    )


def paving(canvas: Canvas, horizon: float, colour: str, size: float = 1) -> None:
    """Worn setts that run back to a little above `horizon`."""
    near = np.maximum(canvas.y - MIDDLE - horizon + 90, 20)
    row = np.log(near) * 9 / size + canvas.noise(22, 3, 3) * 0.06
    column = (canvas.x - MIDDLE) / near * 3.6 / size + np.floor(row) * 0.43 + canvas.noise(14, 4, 3) * 0.03
    crown = ramp(np.abs(np.sin(row * np.pi) * np.sin(column * np.pi)), 0.02, 0.3 / size**2)
    each = 0.75 + 0.25 * np.sin(np.floor(row) * 12.9 + np.floor(column) * 78.2)
    tone = (0.12 + crown * each * (1.15 - 0.6 * (row % 1))) * (1 + 0.2 * canvas.noise(9, 5, 4, 2)).clip(0.2)
    ground = ramp(canvas.y - MIDDLE, horizon - 1, horizon + 1)
    canvas.paint(canvas.everywhere(ground), tone[..., None] * linear(colour))


def town(canvas: Canvas, ground: float, zoom: float, colour: str, seed: int, rim: str = "#484860") -> None:
    """A row of gables, gambrels and steeples."""
    random = np.random.default_rng(seed)
    roofs = (
        "-25,0 -25,-34 -29,-34 0,-70 29,-34 25,-34 25,0",
        "-28,0 -28,-30 -31,-30 -21,-54 0,-65 21,-54 31,-30 28,-30 28,0",
        "-32,0 -32,-32 -36,-32 -22,-56 24,-56 36,-32 32,-32 32,0",
        "-24,0 -24,-36 -10,-50 -10,-80 -7,-82 0,-136 7,-82 10,-80 10,-50 24,-36 24,0",
    )
    canvas.paint(canvas.area(box(-260, ground - 1, 260, 260)), colour)
    for x in np.arange(-270, 290, 50 * zoom):
        kind = random.choice(4, p=(0.36, 0.3, 0.26, 0.08))
        with canvas.at(x, ground, zoom * random.uniform(0.8, 1.3), side=random.choice((-1, 1))):
            canvas.paint(
                canvas.area(points(roofs[kind]), box(13, -69, 19, -30), box(12, -71, 20, -68)), colour
            )
            canvas.paint(canvas.lines([points(roofs[kind])[2:-2]], 1.2), rim, 0.8)
            canvas.paint(canvas.lines([f"-24,{y} 24,{y}" for y in range(-30, 0, 5)], 0.5), rim, 0.25)
            for left, top in ((-16, -26), (7, -26), (-4, -46)):
                panes = [
                    box(left + a, top + b, left + a + 2.6, top + b + 4) for a in (0, 4) for b in (0, 5.4)
                ]
                canvas.paint(canvas.area(*panes), "#ffbc58" if random.random() < 0.3 else "#08080c", 0.9)


def smoke(canvas: Canvas, path: Shape, width: float, colour: str, opacity: float, seed: int) -> None:
    body = mask(canvas, canvas.lines([path], width, width * 0.25, taper=True))
    eddy = 3 + width * 0.22
    body = canvas.warped(body, canvas.noise(26, seed, 3) * eddy, canvas.noise(26, seed + 1, 3) * eddy)
    canvas.paint(canvas.everywhere(body * (0.75 + 0.25 * canvas.noise(14, seed, 3))), colour, opacity)


def luminous(canvas: Canvas, strokes: list[Field], width: float, colour: str, strength: float = 1) -> None:
    canvas.shine(canvas.lines(strokes, width * 3, width * 2.5), colour, strength * 0.6)
    canvas.shine(canvas.lines(strokes, width), colour, strength * 1.5)
    canvas.shine(canvas.lines(strokes, width * 0.45), "#ffffff", strength * 0.4)


def bolt(path: str, seed: int, jag: float = 5) -> Field:
    line = spaced(drawn(path), 18)
    return line + np.random.default_rng(seed).normal(0, jag, line.shape) * np.linspace(0.3, 1, 18)[:, None]


def seal(radius: float, tips: int = 0) -> list[Field]:
    """The strokes of a band of sigils about the origin, round a star of so many tips."""
    strokes = [oval(0, 0, radius), oval(0, 0, radius * 0.8)]
    for index, (x, y) in enumerate(around(0, 0, radius * 0.9, radius * 0.9, 24)):
        strokes += sigil(x, y, radius * 0.065, index)
    if tips:
        corners = around(0, 0, radius * 0.8, radius * 0.8, tips)
        strokes.append(points([corners[n * (tips // 2) % tips] for n in range(tips + 1)]))
    return strokes


def bare_tree(canvas: Canvas, x: float, y: float, length: float, heading: float, colour: str) -> None:
    random = np.random.default_rng(int(length))
    boughs = [(np.array([x, y]), np.radians(heading), length)]
    while boughs:
        start, angle, reach = boughs.pop()
        end = start + reach * np.array([np.cos(angle), np.sin(angle)])
        knee = (start + end) / 2 + random.normal(0, reach * 0.07, 2)
        canvas.paint(canvas.lines([drawn(np.array([start, knee, end]))], reach**1.5 * 0.018), colour)
        if reach > 15:
            boughs += [
                (end, angle + side * random.uniform(0.15, 0.8), reach * random.uniform(0.58, 0.8))
                for side in (-1, 1)
            ]
