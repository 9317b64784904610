"""SVG elements as text, and their pixels."""

from collections.abc import Sequence
from io import BytesIO

import numpy as np
import resvg_py
from PIL import Image

from tools.art.common.curves import Points, curve, points, ribbon
from tools.art.common.fields import Field, Size, floats


def trace(path: Points) -> str:
    """Path data for straight lines through points. Text is already path data."""
    return path if isinstance(path, str) else "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points(path))


def shape(data: Points, fill: str, ink: str = "none", weight: float = 1, opacity: float = 1) -> str:
    data = data if isinstance(data, str) else trace(data) + "Z"
    return (
        f'<path d="{data}" fill="{fill}" stroke="{ink}" stroke-width="{weight:.2f}" opacity="{opacity:.2f}"/>'
    )


def line(data: Points, ink: str, weight: float = 1, opacity: float = 1, dashes: str = "none") -> str:
    return f'<path d="{trace(data)}" fill="none" stroke="{ink}" stroke-width="{weight:.2f}" stroke-opacity="{opacity:.2f}" stroke-dasharray="{dashes}"/>'


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    """Path data for an ellipse, or a circle."""
    radii = f"{rx:.2f},{rx if ry is None else ry:.2f}"
    return f"M{x - rx:.2f},{y:.2f}a{radii} 0 1 0 {2 * rx:.2f},0a{radii} 0 1 0 {-2 * rx:.2f},0Z"


def place(body: str, x: float, y: float, scale: float = 1, turn: float = 0, squash: float = 1) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) scale({scale:.3f} {scale * squash:.3f}) rotate({turn:.2f})">{body}</g>'


def flipped(body: str, axis: float = 0) -> str:
    return f'<g transform="translate({2 * axis} 0) scale(-1 1)">{body}</g>'


def mirrored(body: str, axis: float = 0) -> str:
    return body + flipped(body, axis)


def swell(path: Points, widths: Sequence[float], count: int = 40) -> Field:
    """The outline of a pen stroke whose width passes evenly through `widths`."""
    width = np.interp(np.linspace(0, 1, count), np.linspace(0, 1, len(widths)), widths)
    return ribbon(curve(path, count), width / 2)


def layer(body: str, size: Size, zoom: float = 1) -> tuple[Field, Field]:
    """The colour and coverage of some elements, drawn at `zoom` pixels to the unit."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0] / zoom} {size[1] / zoom}" stroke-linecap="round" stroke-linejoin="round">{body}</svg>'
    png = resvg_py.svg_to_bytes(svg_string=svg, width=size[0], height=size[1], skip_system_fonts=True)
    pixels = floats(Image.open(BytesIO(bytes(png))).convert("RGBA")) / 255
    return pixels[..., :3], pixels[..., 3]
