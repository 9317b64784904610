"""Points, curves and poses. On the picture x runs right, y down and z towards the viewer."""

from typing import Any

import numpy as np
from attrs import frozen
from numpy.typing import NDArray
from PIL import Image
from scipy.spatial.transform import Rotation

Array = NDArray[Any]
Path = str | Array

SIDE = 640
FINE = 2
PIXELS = SIDE * FINE


def points(path: Path) -> Array:
    """Read "x,y x,y! ...", with any number of columns. A "!" makes a sharp corner."""
    if not isinstance(path, str):
        return path
    rows = []
    for word in path.split():
        rows += [[float(number) for number in word.rstrip("!").split(",")]] * (2 if "!" in word else 1)
    return np.array(rows)


def spline(path: Path, closed: bool = False, steps: int = 8) -> Array:
    knots = points(path)
    ends = (knots[-1:], knots[:2]) if closed else (knots[:1], knots[-1:])
    padded = np.concatenate([ends[0], knots, ends[1]])
    a, b, c, d = (padded[i : len(padded) - 3 + i, None] for i in range(4))
    t = np.linspace(0, 1, steps, endpoint=False)[None, :, None]
    curve = b + t * ((c - a) + t * ((2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a))) / 2
    moving = np.abs(b - c).sum(axis=(1, 2)) > 0
    return np.concatenate([curve[moving].reshape(-1, knots.shape[1]), padded[-2:-1]])


def oval(x: float, y: float, across: float, down: float | None = None) -> Array:
    turn = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    return np.stack([x + across * np.cos(turn), y + (down or across) * np.sin(turn)], axis=1)


def box(left: float, top: float, right: float, bottom: float) -> str:
    return f"{left},{top}! {right},{top}! {right},{bottom}! {left},{bottom}!"


def ramp(values: Array, low: float, high: float) -> Array:
    t = np.clip((values - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def bell(values: Array, centre: float | Array, width: float | Array) -> Array:
    return np.asarray(np.exp(-np.minimum(((values - centre) / width) ** 2, 30)))


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / (np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None] + 1e-9))


def stretch(field: Array, shape: tuple[int, ...]) -> Array:
    return np.asarray(
        Image.fromarray(field.astype("f4")).resize((shape[1], shape[0]), Image.Resampling.BICUBIC)
    )


def noise(shape: tuple[int, ...], rows: int, columns: int, seed: int = 0) -> Array:
    return stretch(np.random.default_rng(seed).standard_normal((rows, columns)), shape)


@frozen(eq=False)
class Pose:
    """Where a thing stands. Positive yaw faces right, pitch looks down and roll leans clockwise."""

    origin: Array
    axes: Array

    def __call__(self, path: Path) -> Array:
        local = points(path)
        count = local.shape[-1]
        return np.asarray(local @ self.axes[:count, :count].T + self.origin[:count])

    @property
    def scale(self) -> float:
        return float(np.linalg.norm(self.axes[:, 1]))

    def at(
        self,
        x: float = 0,
        y: float = 0,
        z: float = 0,
        scale: float = 1,
        yaw: float = 0,
        pitch: float = 0,
        roll: float = 0,
    ) -> "Pose":
        turn = Rotation.from_euler("yxz", [yaw, -pitch, roll], degrees=True).as_matrix()
        return Pose(self(np.array([x, y, z])), self.axes @ turn * scale)

    def mirrored(self, side: int = -1) -> "Pose":
        return Pose(self.origin, self.axes * np.array([side, 1, 1]))


PAGE = Pose(np.zeros(3), np.eye(3))


def torso(shift: float = 0, lean: float = 0, side: int = 1, rise: float = 0) -> Pose:
    """Picture coordinates, leant about the collarbone, for clothes."""
    return PAGE.at(320 + shift, 500 - rise, roll=lean).mirrored(side).at(-320, -500)
