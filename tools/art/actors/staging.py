"""Setting people in a painting: their places, their light and their shadows."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from attrs import frozen

from tools.art.actors.body import Body, Costume, Pose
from tools.art.actors.surfaces import Mould, Part, turned
from tools.art.common.colour import linear
from tools.art.common.curves import points
from tools.art.common.fields import Field, ramp, unit
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import EMPTY, Lamp
from tools.art.easel.shapes import oval
from tools.art.easel.sheet import Patch

LOOKING_DOWN = 0.1
SHADOW = "#080a12"


@frozen
class Actor:
    """`facing` is 0 for right, 90 for the viewer and -90 for away. A positive `wind` blows to the right."""

    pose: Pose
    costume: Costume
    x: float
    y: float
    size: float
    facing: float = 0
    wind: float = 0

    def seen(self, own: Field) -> Field:
        """Where points of the body's own space fall on the canvas, and how near they are."""
        x, y, z = np.moveaxis(own @ turned(yaw=self.facing) * self.size, -1, 0)
        return np.stack([self.x + x, self.y - y + z * LOOKING_DOWN, z], -1)

    def grip(self, hand: int) -> tuple[float, float]:
        _, elbow, wrist = Body(self.pose, self.costume).arms[hand]
        x, y, _ = self.seen(wrist + unit(wrist - elbow) * 7)
        return float(x), float(y)

    @cached_property
    def parts(self) -> list[Part]:
        wind = np.array([self.wind, 0, 0]) @ turned(yaw=-self.facing)
        return [(self.seen(part), stuff) for part, stuff in Body(self.pose, self.costume).parts(wind)]


@frozen
class Lighting:
    """A bright `rim` from a `source` behind the people, and a faint `fill` from the same side."""

    source: tuple[float, float]
    rim: str
    strength: float = 3
    fill: float = 0.3
    ambient: str = "#30343f"
    others: tuple[Lamp, ...] = ()

    def lamps(self, x: float, y: float) -> list[Lamp]:
        """As they fall on something at this place. The first is the rim."""
        across, down = unit(np.subtract(self.source, (x, y))).tolist()
        return [
            Lamp((across, down - 0.25, -0.42), self.rim, self.strength),
            Lamp((across, down - 0.5, 0.4), self.rim, self.fill, shadows=True),
            *self.others,
        ]


def _moulded(canvas: Canvas, parts: Sequence[Part], scale: float) -> tuple[Mould, int, int]:
    corners = np.vstack([surface.reshape(-1, 3)[:, :2] for surface, _ in parts])
    limit = np.array(canvas.shape[::-1]) // canvas.density
    left, top = np.clip(corners.min(0) - 14, 0, limit - 8).astype(int).tolist()
    right, bottom = np.clip(corners.max(0) + 14, (left + 8, top + 8), limit).astype(int).tolist()
    mould = Mould(right - left, bottom - top, scale)
    with mould.at(-left, -top):
        for surface, stuff in parts:
            mould.press(surface, stuff)
    return mould, left, top


def cast_shadow(canvas: Canvas, actor: Actor, across: float, down: float, opacity: float = 0.6) -> None:
    """Each unit of height throws the shadow so far across and down the canvas."""
    for x, y, _ in actor.seen(points(actor.pose.ankles) * (1, 0, 1) + (4, 0, 0)):
        canvas.paint(
            canvas.area(oval(x, y, 19 * actor.size, 3.4 * actor.size), soft=2 * actor.size), SHADOW, opacity
        )
    flat = []
    for surface, stuff in actor.parts:
        x, y, z = np.moveaxis(surface[::2, ::2], 2, 0)
        ground = actor.y + z * LOOKING_DOWN
        flat.append((np.dstack([x + (ground - y) * across, ground + (ground - y) * down, z]), stuff))
    mould, left, top = _moulded(canvas, flat, 1)
    (rows, columns), left, top = mould.shape, left * canvas.density, top * canvas.density
    window = slice(top, top + rows), slice(left, left + columns)
    canvas.paint(Patch(window, mould.blur(mould.z > EMPTY, 1 + actor.size)), SHADOW, opacity)


def show(canvas: Canvas, parts: Sequence[Part], lighting: Lighting, visible: Field | None = None) -> None:
    mould, left, top = _moulded(canvas, parts, 1.6)
    if not (mould.z > EMPTY).any():
        return
    tall, wide = np.array(mould.size) / mould.density
    lamps = lighting.lamps(left + wide / 2, top + tall * 0.4)
    x, y, _ = lamps[0].towards
    mould.skin[..., :3] *= (1 + 0.13 * mould.noise(22, 6, 5, 0.5)).clip(0.5)[..., None]
    sprite = mould.fire(lamps, lighting.ambient, hatching=0.6)
    # The light spills round the edge that is nearest to it.
    reach = (0.8 + tall / 400) * canvas.density
    beyond = np.roll(sprite[..., 3], (-round(y * reach), -round(x * reach)), (0, 1))
    edge = sprite[..., 3] * ramp(beyond, 0.9, 0.1)
    sprite[..., :3] += edge[..., None] * linear(lighting.rim, lighting.strength * 0.11)
    canvas.lay(sprite, left, top, visible)


def perform(canvas: Canvas, actors: Sequence[Actor], lighting: Lighting, shadow: float = 0) -> None:
    """Paint them in order. Their shadows fan out from the light, `shadow` times their height down the canvas."""
    for actor in actors if shadow else ():
        cast_shadow(canvas, actor, float(np.clip((actor.x - lighting.source[0]) / 420, -1.5, 1.5)), shadow)
    for actor in actors:
        show(canvas, actor.parts, lighting)


def hang_lantern(canvas: Canvas, x: float, y: float, size: float) -> None:
    with canvas.at(x, y, size):
        canvas.paint(canvas.lines([oval(0, 4, 3.4, 4.5)], 0.9), "#141210")
        canvas.paint(canvas.area("-7,11! 0,6! 7,11! 5.4,26! -5.4,26!"), "#141210")
        canvas.glow(0, 17, 17, "#ffa848", 0.55)
        panes = "-4.8,12.5! -.6,12.5! -.6,23.5! -4,23.5!", "4.8,12.5! .6,12.5! .6,23.5! 4,23.5!"
        canvas.shine(canvas.area(*panes), "#ffbe58", 3.5)
