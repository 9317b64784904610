"""Perspective, for the eye and for each lamp that casts shadows. Axes are those of the landmarks' models."""

import numpy as np
from attrs import frozen

from tools.art.common.fields import Field, unit
from tools.art.landmarks.camera import nearest, planes

NEAR = 2
NEARNESS = 1e8  # Divided by a distance, it keeps enough digits for the rasteriser's whole numbers.


def _crossing(start: Field, end: Field) -> Field:
    return np.asarray(start + (end - start) * ((NEAR - start[:, 2]) / (end[:, 2] - start[:, 2]))[:, None])


def _clipped(triangles: Field) -> Field:
    """Cut away what lies behind the lens. The third column of a corner is its distance."""
    ahead = triangles[..., 2] > NEAR
    kept = [triangles[ahead.all(1)]]
    for odd in range(3):
        order = np.roll(range(3), -odd)
        a, b, c = triangles[ahead[:, odd] & (ahead.sum(1) == 1)][:, order].swapaxes(0, 1)
        kept.append(np.stack([a, _crossing(a, b), _crossing(a, c)], 1))
        a, b, c = triangles[~ahead[:, odd] & (ahead.sum(1) == 2)][:, order].swapaxes(0, 1)
        kept += [np.stack([_crossing(a, b), b, c], 1), np.stack([_crossing(a, b), c, _crossing(a, c)], 1)]
    return np.concatenate(kept)


@frozen(eq=False)
class Lens:
    """`focal` and `horizon` are shares of the picture's side."""

    eye: Field
    forward: Field
    focal: float
    side: int
    horizon: float = 0.5

    def local(self, places: Field) -> Field:
        """Right, down and ahead of the lens."""
        right = unit(np.cross(self.forward, (0, 1e-4, 1)))
        axes = np.array([right, np.cross(self.forward, right), self.forward], places.dtype)
        return np.asarray((places - self.eye.astype(places.dtype)) @ axes.T)

    def pixels(self, local: Field) -> Field:
        """Column, row and nearness."""
        x, y, ahead = np.moveaxis(local[..., :3], -1, 0)
        zoom = self.focal * self.side / ahead
        return np.stack([x * zoom + self.side / 2, y * zoom + self.side * self.horizon, NEARNESS / ahead], -1)

    def _framed(self, corners: Field) -> tuple[Field, Field]:
        triangles = _clipped(np.dstack([self.local(corners[..., :3]), corners[..., 3:]]))
        seen = self.pixels(triangles)
        within = ((seen[..., :2].max(1) >= 0) & (seen[..., :2].min(1) <= self.side)).all(1)
        return triangles[within], seen[within]

    def distances(self, corners: Field) -> Field:
        """How far ahead the nearest triangle is at each pixel."""
        return np.asarray(NEARNESS / nearest(self._framed(corners)[1], self.side)[1].clip(1))

    def expose(self, corners: Field) -> tuple[Field, Field]:
        """The distance at each pixel, and the corners' further columns at each pixel that shows something."""
        triangles, seen = self._framed(corners)
        triangle, nearness = nearest(seen, self.side)
        rows, columns = np.nonzero(triangle >= 0)
        factors = planes(seen, triangles[..., 3:] * seen[..., 2:]).astype(np.float32)
        shown = triangle[rows, columns]
        values = factors[shown, 2]
        values += factors[shown, 0] * columns[:, None].astype(np.float32)
        values += factors[shown, 1] * rows[:, None].astype(np.float32)
        return np.where(triangle >= 0, NEARNESS / nearness.clip(1), np.inf), values / nearness[
            rows, columns, None
        ]
