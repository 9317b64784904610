"""Clay with joints and a clock. A figure is laid out in 1024 units, stands on (512, 928) and faces right."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from tools.art.common.curves import Points, curve, normals
from tools.art.common.fields import Field
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.fields import Raster


class Figure(Clay):
    """One frame of a loop, in which `time` runs from 0 to 1."""

    def __init__(self, raster: Raster, time: float) -> None:
        super().__init__(1, raster)
        self.time, self.phase = time, time * math.tau
        self.sheer = np.zeros_like(self.z)  # How much of the background shows through.

    def beat(self, lag: float = 0, rate: int = 1) -> float:
        return math.sin(self.phase * rate - lag)

    def jerk(self, *poses: float) -> float:
        """Hold each pose in turn, for motion that is not smooth."""
        return poses[int(self.time * len(poses))]

    @contextmanager
    def at(self, x: float, y: float, z: float = 0, scale: float = 1, tilt: float = 0) -> Iterator[None]:
        """A frame within the current one."""
        origin, axes, outer = self.origin, self.axes, self.scale
        across, down = self.place(np.array([x, y]))
        self.frame(across, down, origin[2] + z * outer, scale, tilt)
        self.axes, self.scale = self.axes @ axes, scale * outer
        yield
        self.origin, self.axes, self.scale = origin, axes, outer

    @contextmanager
    def joint(self, x: float, y: float, degrees: float, lift: float = 0) -> Iterator[None]:
        """Turn about a point and keep the coordinates."""
        with self.at(x, y - lift, tilt=degrees), self.at(-x, -y):
            yield

    def waving(self, path: Points, amount: float, lag: float = 0, waves: float = 1) -> Field:
        """The path with a wave that runs along it and grows towards its end."""
        line, along = curve(path, 24), np.linspace(0, 1, 24)
        swing = np.sin(along * waves * math.tau - self.phase + lag) * amount * along
        line[:, :2] += normals(line[:, :2]) * swing[:, None]
        return line

    def coiling(self, root: Points, heading: float, length: float, coil: float, writhe: float = 0.5) -> Field:
        """The spine of a tentacle that leaves `root` (x, y, z, radius) and curls and uncurls its tip."""
        x, y, z, radius = np.ravel(np.array(root, float))
        along, lag = np.linspace(0, 1, 22), self.rng.uniform(0, math.tau)
        wave = np.sin(along * 7 - self.phase + lag) * writhe * along**0.6
        bend = math.radians(heading) + wave + coil * (1 + 0.25 * self.beat(lag)) * along**3
        step = np.exp(1j * bend) * (1.4 - along) * length / 19
        trail = np.cumsum(step) - step[0]
        return np.column_stack(
            [x + trail.real, y + trail.imag, z + along * 20, radius * (1.06 - along) ** 0.8]
        )

    def grid(self) -> tuple[Field, Field]:
        """Every pixel's place in the current frame."""
        _, x, y = self.ellipse(0, 0, 1, 1, reach=1e5)
        return x, y
