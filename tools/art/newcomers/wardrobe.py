"""Caps, collars and trinkets that the newcomers and the allies share."""

import numpy as np

from tools.art.common.curves import normals, points, spaced, travelled
from tools.art.common.fields import Field, bell, ramp
from tools.art.common.noise import blotches
from tools.art.investigators.body import (
    hoop,
    neck,
)
from tools.art.investigators.geometry import FINE, Pose, oval, spline
from tools.art.investigators.head import Head
from tools.art.investigators.sheet import CANVAS, paint
from tools.art.investigators.stage import Stage, revolve

GOLD = paint("#e2b653", 1, 0.3)
PEARL = paint("#efe6d8", 0.9, 0.2)


def glow(stage: Stage, pose: Pose, radius: float, colour: str, alpha: float = 0.45) -> None:
    stage.veil(CANVAS.shape(pose(oval(0, 0, radius)), radius * 0.55), colour, alpha)


def _peak(stage: Stage, pose: Pose, colour: Field, length: float) -> None:
    turn, out = np.linspace(-1.4, 1.4, 60)[None], np.linspace(0, 1, 12)[:, None]
    reach = out * np.cos(turn * 1.12) ** 0.7
    peak = [(78 + 10 * reach) * np.sin(turn), 2 + 14 * reach**1.3, (95 + length * reach) * np.cos(turn)]
    stage.surface(pose(np.dstack(peak)), colour)


def flat_cap(stage: Stage, pose: Pose, tweed: Field, baggy: float = 0) -> None:
    crown = revolve(f"77,4 {83 + baggy},-6 {91 + baggy},-20 {83 + baggy},-38 52,-56 1,-62", 1.2, 240)
    x, y, z = np.moveaxis(crown.copy(), -1, 0)
    forward = ramp(z, -10, 115) * ramp(y, 4, -20)
    crown[..., 1] += forward * 15 + baggy * ramp(x, 10, 100) * ramp(y, 4, -20)
    crown[..., 2] += forward * 20
    seams = bell(np.sin(np.arctan2(x, z) * 4), 0, 0.1) * (baggy > 0)
    crown[..., 1] += seams * 2
    dyed = np.tile(tweed, (*x.shape, 1))
    dyed[..., :3] *= (1 - 0.5 * seams + 0.13 * blotches(x.shape, 30, 200))[..., None]
    stage.surface(pose(crown), dyed)
    _peak(stage, pose, tweed * 0.85, 44)
    stage.ball(pose.at(0, -61, 10), 7, tweed, 0.5)


def peaked_cap(stage: Stage, pose: Pose, cloth: Field, band: Field) -> None:
    top = revolve("77,-22 86,-34 97,-46 95,-55 68,-66 1,-70", 1.16)
    top[..., 1] -= top[..., 2] * 0.12 * ramp(top[..., 1], -22, -50)
    stage.surface(pose(top), cloth)
    stage.lathe(pose, "79,4 79,-10 79,-25", band, 1.22)
    _peak(stage, pose, paint("#1a1715", 1), 44)


def spectacles(stage: Stage, head: Head, wire: Field, radius: float = 20) -> None:
    stage.casting = False
    frame = head.pose.at(0, 2, 99)
    for side in (-1, 1):
        half = frame.mirrored(side)
        hoop(stage, half.at(31), radius, 1.6, wire)
        stage.tube(half, f"0,-6,3,1.4 6,-5,2,1.4 {31 - radius},-2,0,1.4", wire)
        stage.tube(half, f"{31 + radius},-2,0,1.3 72,-4,-25,1.3 77,-5,-95,1.3", wire)
        stage.veil(CANVAS.stroke(frame.at(31 * side)("-15,-3 -11,-11 -3,-16"), 3, 0.5), "#ffffff", 0.5)


def bow_tie(stage: Stage, pose: Pose, silk: Field) -> None:
    for side in (-1, 1):
        stage.slab(pose.mirrored(side), "4,-6! 44,-21! 48,0 44,21! 4,7!", silk, 44, 9, "10,0 22,-2 34,-5")
    stage.slab(pose, "-9,-11 9,-11 9,11 -9,11", silk, 52, 8)


def stand_collar(stage: Stage, body: Pose, cloth: Field, half: float = 70) -> None:
    """A closed tunic front under an upright collar."""
    middle = body.at(320)
    stage.slab(
        middle,
        f"{-half},462! {half},462! {half + 40},520 60,760! -60,760! {-half - 40},520",
        cloth,
        -20,
        10,
        "4,490 6,600 4,760",
    )
    stage.slab(
        middle, f"{-half},420! 0,450 {half},420! {half + 6},468! 0,498 {-half - 6},468!", cloth, 24, 12
    )


def buttons(stage: Stage, body: Pose, path: str, colour: Field = GOLD, size: float = 8) -> None:
    stage.layer()
    for x, y in points(path):
        stage.ball(body.at(x, y, 50), size, colour)


def knit(stage: Stage, pose: Pose, left: int, right: int, top: int, bottom: int, step: int = 9) -> None:
    """Ribs on the last thing drawn."""
    for x in range(left, right, step):
        stage.mark(
            pose,
            f"{x},{top} {x + (x - 320) * 0.08},{(top + bottom) / 2} {x + (x - 320) * 0.1},{bottom}",
            2.4,
            alpha=0.3,
        )


def rope(stage: Stage, pose: Pose, path: str, radius: float, hemp: Field) -> None:
    """Three laid strands along "x,y,z" points."""
    line = spline(path)
    line = spaced(line, int(travelled(line)[-1] / radius * 1.1))
    side = normals(line[:, :2])
    for strand in range(3):
        twist = travelled(line) / radius * 0.85 + strand * 2.094
        offset = np.column_stack([side * np.cos(twist)[:, None], np.sin(twist)]) * radius * 0.5
        stage.tube(pose, np.column_stack([line + offset, np.full(len(line), radius * 0.6)]), hemp)


def cross(stage: Stage, pose: Pose, colour: Field) -> None:
    outline = "-7,-44! 7,-44! 7,-20! 30,-20! 30,-6! 7,-6! 7,52! -7,52! -7,-6! -30,-6! -30,-20! -7,-20!"
    stage.slab(pose, outline, colour, float(pose.origin[2]), 5, crumple=0)


def veil(stage: Stage, head: Head, cloth: Field, fall: float = 190) -> None:
    """Cloth that arches over the head, open in front, and hangs to the shoulders."""
    inner = spline(
        f"-104,{fall},20 -84,80,36 -80,-20,52 -66,-76,70 0,-96,84 66,-76,70 80,-20,52 84,80,36 104,{fall},20",
        steps=24,
    )
    outer = spline(
        f"-150,{fall},-50 -116,80,-50 -100,-20,-40 -80,-104,-20 0,-130,-10 80,-104,-20 100,-20,-40 116,80,-50 150,{fall},-50",
        steps=24,
    )
    back = np.linspace(0, 1, 50)[:, None, None]
    grid = inner + (outer - inner) * np.concatenate([np.sin(back * np.pi / 2)] * 2 + [back], axis=2)
    grid[..., 2] += 9 * np.sin(back[..., 0] * 13) * ramp(grid[..., 1], -70, 90)
    stage.surface(head.pose(grid), cloth)


def bare_neck(stage: Stage, head: Head, body: Pose, radius: float) -> None:
    """A neck that melts into the skin drawn just before it, with collarbones."""
    chest, fields = stage.parts, (stage.depth[..., None], stage.normal, stage.colour, stage.shade[..., None])
    parts, before = stage.part.copy(), [field.copy() for field in fields]
    neck(stage, head, body, radius)
    level = body("320,480")[0, 1]
    fade = ramp(np.arange(len(parts))[:, None] / FINE, level - 24, level + 30) * (parts > 0)
    for field, old in zip(fields, before, strict=True):
        field += (old - field) * fade[..., None]
    stage.part[stage.part == stage.parts] = chest
    stage.part[fade > 0.99] = parts[fade > 0.99]
    stage.parts = chest
    for side in (-1, 1):
        stage.mark(body.at(320).mirrored(side), "12,520 44,510 100,506", 5, head.skin * 0.5, 0.55, 2)
