"""Curves through points, and SVG strokes that swell and thin like a pen's."""

from collections.abc import Sequence

import numpy as np
from scipy.interpolate import CubicSpline

from tools.art.pigment import Field, field

Point = tuple[float, float]
Points = Sequence[Point] | Field


def curve(points: Points, count: int = 40) -> Field:
    knots = field(points)
    along = np.r_[0, np.cumsum(np.hypot(*np.diff(knots, axis=0).T) ** 0.5)]
    return field(CubicSpline(along, knots, bc_type="natural")(np.linspace(0, along[-1], count)))


def normals(spine: Field) -> Field:
    dx, dy = np.gradient(spine, axis=0).T
    return field(np.c_[-dy, dx] / (np.hypot(dx, dy)[:, None] + 1e-6))


def trace(points: Points) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def shape(data: str | Points, fill: str, ink: str = "none", weight: float = 1, opacity: float = 1) -> str:
    data = data if isinstance(data, str) else trace(data) + "Z"
    return (
        f'<path d="{data}" fill="{fill}" stroke="{ink}" stroke-width="{weight:.2f}" opacity="{opacity:.2f}"/>'
    )


def line(data: str | Points, ink: str, weight: float = 1, opacity: float = 1, dashes: str = "none") -> str:
    data = data if isinstance(data, str) else trace(data)
    return f'<path d="{data}" fill="none" stroke="{ink}" stroke-width="{weight:.2f}" stroke-opacity="{opacity:.2f}" stroke-dasharray="{dashes}"/>'


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    """Path data for an ellipse, or a circle."""
    radii = f"{rx:.2f},{rx if ry is None else ry:.2f}"
    return f"M{x - rx:.2f},{y:.2f}a{radii} 0 1 0 {2 * rx:.2f},0a{radii} 0 1 0 {-2 * rx:.2f},0Z"


def swell(points: Points, widths: Sequence[float], count: int = 40) -> Field:
    """The outline of a stroke whose width passes evenly through `widths`."""
    spine = curve(points, count)
    half = np.interp(np.linspace(0, 1, count), np.linspace(0, 1, len(widths)), widths)[:, None] / 2
    side = normals(spine) * half
    return field(np.r_[spine + side, (spine - side)[::-1]])


def place(body: str, x: float, y: float, scale: float = 1, turn: float = 0, squash: float = 1) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) scale({scale:.3f} {scale * squash:.3f}) rotate({turn:.2f})">{body}</g>'
