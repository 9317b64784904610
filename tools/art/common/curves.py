"""Lines as rows of points. Columns beyond x and y, such as depth and radius, are carried along."""

from collections.abc import Sequence

import numpy as np
from scipy.interpolate import CubicSpline

from tools.art.common.fields import Field, unit

Point = tuple[float, float]
Points = str | Field | Sequence[Sequence[float]] | Sequence[Field]


def points(path: Points) -> Field:
    """Read rows, or the text "x,y x,y! ...". A "!" doubles its point, which makes a corner in `spline`."""
    if isinstance(path, str):
        words = [word for word in path.split() for _ in range(1 + word.endswith("!"))]
        return np.array([word.rstrip("!").split(",") for word in words], float)
    return np.array(path, float)


def _lengths(line: Field) -> Field:
    return np.asarray(np.hypot(*np.diff(line[:, :2], axis=0).T))


def spline(path: Points, closed: bool = False, steps: int = 10, uniform: bool = False) -> Field:
    """A Catmull-Rom curve, which may have corners. Unless `uniform`, a short span bends less than a long one."""
    knots = points(path)
    padded = np.vstack([knots[-1], knots, knots[:2]] if closed else [knots[0], knots, knots[-1]])
    spans = (np.ones(len(padded) - 1) if uniform else _lengths(padded))[:, None]
    slope = (padded[2:] - padded[:-2]) / (spans[:-1] + spans[1:] + 1e-9)
    start, end = padded[1:-2], padded[2:-1]
    t = np.linspace(0, 1, steps, endpoint=False)[:, None, None]
    bend = (slope[:-1] * (1 - t) - slope[1:] * t) * t * (1 - t) * spans[1:-1]
    pieces = (start + (end - start) * t * t * (3 - 2 * t) + bend).swapaxes(0, 1)
    line = pieces[(start != end).any(axis=1)].reshape(-1, knots.shape[1])
    return line if closed else np.vstack([line, knots[-1]])


def _cubic(knots: Field, closed: bool = False, uniform: bool = False) -> CubicSpline:
    spans = np.ones(len(knots) - 1) if uniform else _lengths(knots) ** 0.5 + 1e-3
    return CubicSpline(np.append(0, np.cumsum(spans)), knots, bc_type="periodic" if closed else "natural")


def smooth(path: Points, steps: int = 8, *, closed: bool = False, uniform: bool = False) -> Field:
    """A cubic spline, rounder than `spline`, with `steps` points to each span."""
    knots = points(path)
    cubic = _cubic(np.vstack([knots, knots[0]]) if closed else knots, closed, uniform)
    spans = len(cubic.x) - 1
    return np.asarray(cubic(np.interp(np.linspace(0, spans, spans * steps + 1), range(spans + 1), cubic.x)))


def curve(path: Points, count: int = 40) -> Field:
    """The line of `smooth`, as `count` points in all."""
    cubic = _cubic(points(path))
    return np.asarray(cubic(np.linspace(0, cubic.x[-1], count)))


def travelled(line: Field) -> Field:
    """How far along the line each point lies."""
    return np.append(0, np.cumsum(_lengths(line)))


def points_at(line: Field, distances: Field) -> Field:
    return np.column_stack([np.interp(distances, travelled(line), column) for column in line.T])


def spaced(line: Field, count: int) -> Field:
    return points_at(line, np.linspace(0, travelled(line)[-1], count))


def normals(line: Field) -> Field:
    """Unit vectors to the right of a flat line, where y runs down."""
    return np.asarray(unit(np.asarray(np.gradient(line, axis=0)))[:, ::-1] * (-1, 1))


def ribbon(line: Field, reach: Field) -> Field:
    """The outline of a stroke that reaches so far to either side of each point."""
    side = normals(line) * reach[:, None]
    return np.vstack([line + side, (line - side)[::-1]])


def ellipse(x: float, y: float, wide: float, tall: float, degrees: Field) -> Field:
    angle = np.radians(degrees)
    return np.column_stack([x + wide * np.cos(angle), y + tall * np.sin(angle)])
