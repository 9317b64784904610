"""Smooth plain shapes, made once for each size. Sizes here are in pixels."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import SRCALPHA, Color, Surface, Vector2
from pygame.transform import scale, smoothscale
from pygame.typing import ColorLike

from game.ui.cache import drawn

Size = tuple[int, int]
OVERSAMPLE = 3


def blank(size: Size, colour: ColorLike = "black") -> Surface:
    """Transparent, but of this colour, so that smoothed edges do not darken."""
    surface = Surface(size, SRCALPHA)
    surface.fill(faded(colour, 0))
    return surface


def faded(colour: ColorLike, alpha: float) -> Color:
    result = Color(colour)
    result.a = round(result.a * alpha)
    return result


def mix(colour: str, other: str, amount: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*Color(colour).lerp(other, amount)[:3])


def masked(surface: Surface, mask: Surface) -> Surface:
    result = surface.convert_alpha()
    result.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def _gradient(size: Size, first: str, last: str, across: bool = False) -> Surface:
    steps = 64
    strip = Surface((steps, 1) if across else (1, steps), SRCALPHA)
    for step in range(steps):
        strip.set_at((step, 0) if across else (0, step), Color(first).lerp(last, step / (steps - 1)))
    return smoothscale(strip, size)


gradient = drawn(_gradient)


def _chamfered(size: Size, cut: int, inset: int = 0) -> list[tuple[int, int]]:
    left, top, right, bottom = inset, inset, size[0] - 1 - inset, size[1] - 1 - inset
    cut = max(0, cut - round(inset * 0.6))
    return [
        *((left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut)),
        *((right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut)),
    ]


@drawn
def panel(size: Size, fill: str, edge: str, line: int, cut: int) -> Surface:
    """An Art Deco plate with cut corners, lit from above."""
    column = _gradient((1, size[1]), mix(fill, "#ffffff", 0.04), mix(fill, "#000000", 0.22))
    surface = scale(column, size)
    outer, inner = _chamfered(size, cut), _chamfered(size, cut, line - 1)
    right, bottom = size[0] - 1, size[1] - 1
    for index, corner in enumerate(((0, 0), (right, 0), (right, bottom), (0, bottom))):
        pygame.draw.polygon(surface, (0, 0, 0, 0), (outer[2 * index - 1], corner, outer[2 * index]))
    for side in range(8):
        pygame.draw.polygon(surface, edge, (outer[side - 1], outer[side], inner[side], inner[side - 1]))
    return surface


def _stretched(tile: Surface, size: Size) -> Surface:
    """Grows a small box by repeating its middle row and column, which is far quicker than drawing it large."""

    def cuts(small: int, large: int) -> list[tuple[int, int, int, int]]:
        half = small // 2
        return [
            (0, half, 0, half),
            (half, 1, half, large - small + 1),
            (half + 1, small - half - 1, large - small + half + 1, small - half - 1),
        ]

    surface = Surface(size, SRCALPHA)
    for left, width, to_left, to_width in cuts(tile.width, size[0]):
        for top, height, to_top, to_height in cuts(tile.height, size[1]):
            if width and height:
                part = tile.subsurface(left, top, width, height)
                scale(part, (to_width, to_height), surface.subsurface(to_left, to_top, to_width, to_height))
    return surface


@drawn
def rounded(size: Size, colour: str, radius: int, line: int = 0) -> Surface:
    width, height = (min(side, 2 * max(radius, line) + 5) for side in size)
    large = blank((width * OVERSAMPLE, height * OVERSAMPLE), colour)
    pygame.draw.rect(large, colour, large.get_rect(), line * OVERSAMPLE, radius * OVERSAMPLE)
    return _stretched(smoothscale(large, (width, height)), size)


@drawn
def ellipse(size: Size, colour: str, line: float = 0) -> Surface:
    large = blank((size[0] * OVERSAMPLE, size[1] * OVERSAMPLE), colour)
    pygame.draw.ellipse(large, colour, large.get_rect(), round(line * OVERSAMPLE))
    return smoothscale(large, size)


@drawn
def polygon(size: Size, colour: str, corners: tuple[tuple[float, float], ...]) -> Surface:
    """The corners are shares of the size."""
    width, height = size[0] * OVERSAMPLE, size[1] * OVERSAMPLE
    large = blank((width, height), colour)
    pygame.draw.polygon(large, colour, [(x * (width - 1), y * (height - 1)) for x, y in corners])
    return smoothscale(large, size)


@drawn
def _spot_of_light(colour: str, core: float) -> Surface:
    radius = 48
    surface = blank((2 * radius, 2 * radius), colour)
    for ring in range(radius, 0, -1):
        strength = min(1, (1 - ring / radius) / (1 - core))
        pygame.draw.circle(surface, faded(colour, strength**2 * (3 - 2 * strength)), (radius, radius), ring)
    return surface


@drawn
def glow(size: Size, colour: str, core: float = 0) -> Surface:
    """Solid out to `core` of its radius, then fading to nothing."""
    return smoothscale(_spot_of_light(colour, core), size)


@drawn
def halo(size: Size, colour: str, spread: int) -> Surface:
    """A soft light around a box. The size includes the spread."""
    surface = blank((min(size[0], 4 * spread + 3), min(size[1], 4 * spread + 3)), colour)
    for step in range(spread):
        box = surface.get_rect().inflate(-2 * step, -2 * step)
        pygame.draw.rect(surface, faded(colour, ((step + 1) / spread) ** 2), box, 0, 2 * spread - step)
    return _stretched(surface, size)


def stroke(surface: Surface, colour: ColorLike, points: Sequence[Vector2], width: float) -> None:
    """A smooth thick line through the points, for gentle bends."""
    headings = [after - before for before, after in pairwise(points)]
    if not headings or not all(headings):
        return
    normals = [heading.normalize().rotate(90) * (width / 2) for heading in (*headings, headings[-1])]
    sides = list(zip(points, normals, strict=True))
    outline = [point + normal for point, normal in sides] + [point - normal for point, normal in sides[::-1]]
    pygame.draw.polygon(surface, colour, [(math.floor(x + 0.5), math.floor(y + 0.5)) for x, y in outline])
    pygame.draw.aalines(surface, colour, True, outline)


def fill_smoothly(surface: Surface, colour: ColorLike, corners: Sequence[Vector2]) -> None:
    pygame.draw.polygon(surface, colour, corners)
    pygame.draw.aalines(surface, colour, True, corners)


def arrowhead(surface: Surface, colour: ColorLike, centre: Vector2, heading: Vector2, size: float) -> None:
    if heading:
        ahead = heading.normalize() * size
        fill_smoothly(surface, colour, [centre + ahead.rotate(angle) for angle in (0, 125, -125)])


@drawn
def ring(size: Size, colour: str, line: int) -> Surface:
    """Not smoothed, since it is large, quick to pass, and must be quick to make."""
    surface = Surface(size, SRCALPHA)
    pygame.draw.ellipse(surface, colour, surface.get_rect(), line)
    return surface
