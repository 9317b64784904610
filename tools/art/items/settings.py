"""What the items lie on or stand before. The origin is the middle of the picture."""

import numpy as np

from tools.art.boons.still_life import empty
from tools.art.common.colour import linear
from tools.art.common.fields import Field, bell, blur, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.shapes import box


def _lamplit(canvas: Canvas, colour: str, tone: Field, relief: Field) -> Canvas:
    down, across = np.gradient(relief)
    facing = np.clip(1 + across * 0.9 + down * 0.7, 0.12, 2.6)
    pool = 0.04 + bell(canvas.distance(222, 222), 0, 205)
    canvas.light[:] = linear(colour) * (tone.clip(0.03) * facing * pool)[..., None]
    return canvas


def planks(colour: str, seed: int, upright: bool = False) -> Canvas:
    canvas = empty()
    board, within = np.divmod(canvas.y + seed * 17, 92)
    figure = canvas.warped(canvas.noise(46, seed, 3, 7), 0, board * 37 % 90 - 45)
    fibres = canvas.noise(4, seed + 1, 2, 26)
    gap = ramp(np.abs(within - 46), 46, 42)
    tone = (0.85 + 0.12 * np.sin(figure * 13) + 0.12 * fibres + 0.15 * np.sin(board * 2.3)) * gap
    relief = gap * 2 + fibres * 0.15
    return _lamplit(canvas, colour, *((tone.T, relief.T) if upright else (tone, relief)))


def masonry(colour: str, seed: int, wide: float = 104, tall: float = 42) -> Canvas:
    canvas = empty()
    wear = canvas.noise(16, seed, 4)
    course, down = np.divmod(canvas.y + wear * 0.9, tall)
    block, across = np.divmod(canvas.x + wear + course * wide * 0.47, wide)
    face = ramp(np.minimum(np.minimum(down, tall - down), np.minimum(across, wide - across)), 0.5, 5)
    tone = (0.85 + 0.2 * np.sin(course * 7 + block * 12.3) + 0.1 * wear) * (0.25 + 0.75 * face)
    return _lamplit(canvas, colour, tone, face * 2.2 + wear * 0.8)


def velvet(colour: str, seed: int, source: tuple[float, float] = (256, -200)) -> Canvas:
    """Cloth whose folds fan out from the pixel `source`."""
    canvas = empty()
    angle = np.arctan2(canvas.x - source[0], canvas.y - source[1])
    phase = angle * 24 + canvas.noise(190, seed, 2) * 2.1
    folds = np.sin(phase) + 0.4 * np.sin(phase * 2.1 + 1)
    pile = 0.6 + 0.26 * folds + 0.05 * canvas.noise(8, seed, 3)
    return _lamplit(canvas, colour, pile, blur(folds, 2) * 9)


def slate(colour: str, seed: int) -> Canvas:
    canvas = empty()
    rock = canvas.noise(130, seed, 7)
    flakes = blur(np.floor(rock * 1.6), 1)
    cracks = bell(canvas.noise(220, seed + 1, 6), 0, 0.02)
    return _lamplit(canvas, colour, (0.8 + 0.12 * rock) * (1 - 0.7 * cracks), rock * 5 + flakes * 1.4)


def ledge(canvas: Canvas, edge: float, top: Canvas) -> None:
    """Use another setting, foreshortened, as the ground below `edge`."""
    below = canvas.y - 256 - edge
    canvas.light *= (1 - 0.6 * ramp(below, -80, 0))[..., None]
    ground = top.warped(top.light, 0, 110 + below * 2.2 - canvas.y)
    canvas.light += (ground - canvas.light) * ramp(below, -1, 1)[..., None]


def chequered(colour: str, other: str, side: float, skew: float = 0) -> Canvas:
    """Glazed tiles, or with a `skew` a rumpled tablecloth."""
    canvas = empty()
    rumple = canvas.noise(150, 3, 2) * skew
    across = np.sin((canvas.x + canvas.y * skew + rumple * 14) * np.pi / side)
    down = np.sin((canvas.y - canvas.x * skew + rumple * 14) * np.pi / side)
    face = ramp(np.abs(across * down), 0, 0.1) * (not skew)
    _lamplit(canvas, colour, 0.8 + 0.2 * face + 0.06 * canvas.noise(30, 2, 5), face + blur(rumple, 3) * 70)
    dyed = (ramp(across, -0.1, 0.1) + ramp(down, -0.1, 0.1)) / 2 if skew else ramp(across * down, -0.02, 0.02)
    canvas.light *= (linear(other) / linear(colour)) ** dyed[..., None]
    return canvas


def woods(seed: int) -> Canvas:
    """Bare trunks in moonlit fog."""
    canvas = empty()
    canvas.gradient({0: "#1c2038", 230: "#56587c", 360: "#6c6480"})
    canvas.glow(130, -160, 60, "#c4c8f0", 0.7)
    random = np.random.default_rng(seed)
    for colour, count, girth in (("#40425e", 13, 7), ("#282840", 8, 13), ("#14121c", 4, 26)):
        for x in np.linspace(-240, 240, count) + random.normal(0, 14, count):
            sway, fork = random.normal(0, 16), random.uniform(-170, -20)
            canvas.paint(canvas.lines([f"{x},170 {x + sway / 3},-40 {x + sway},-270"], girth), colour)
            boughs = [
                f"{x - side * 4},{y + 24} {x + side * 34},{y - 24} {x + side * 52},{y - 70} {x + side * 90},{y - 110}"
                for side, y in ((1, fork), (-1, fork - 50))
            ]
            canvas.paint(canvas.lines(boughs, girth * 0.3, taper=True), colour)
        canvas.mist(350, 50, "#77728e", 0.35, seed + count)
    canvas.paint(canvas.area(box(-300, 140, 300, 300), soft=5), "#2e2019")
    canvas.light *= (1 + 0.35 * ramp(canvas.y, 380, 420) * canvas.noise(7, seed, 3, 4)).clip(0.2)[..., None]
    return canvas
