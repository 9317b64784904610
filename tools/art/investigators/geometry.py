"""Points, curves and poses. On the picture x runs right, y down and z towards the viewer."""

import numpy as np
from attrs import frozen
from scipy.spatial.transform import Rotation

from tools.art.common import curves
from tools.art.common.curves import Points, ellipse, points
from tools.art.common.fields import Field

SIDE = 640
FINE = 2
PIXELS = SIDE * FINE


def spline(path: Points, closed: bool = False, steps: int = 8) -> Field:
    return curves.spline(path, closed, steps, uniform=True)


def oval(x: float, y: float, across: float, down: float | None = None) -> Field:
    return ellipse(x, y, across, down or across, np.linspace(0, 360, 16, endpoint=False))


def box(left: float, top: float, right: float, bottom: float) -> str:
    return f"{left},{top}! {right},{top}! {right},{bottom}! {left},{bottom}!"


@frozen(eq=False)
class Pose:
    """Where a thing stands. Positive yaw faces right, pitch looks down and roll leans clockwise."""

    origin: Field
    axes: Field

    def __call__(self, path: Points) -> Field:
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
