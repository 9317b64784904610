"""The Ancient One itself: it breathes, sways, flinches, and cracks open as its doom is taken."""

import math
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.engine.game import Game
from game.expansion.ancients.battle import starting_doom
from game.expansion.ancients.cards import SHUDDE_MELL, Ancients
from game.text.cards import card_picture
from game.ui import art, shapes, theme
from game.ui.board.dressings.ancients import AURAS
from game.ui.cache import drawn
from game.ui.canvas import Canvas

FIGURE = "ancient", 0  # As a piece that a clip may hide.
BAND = 3  # Each band of the picture sways by itself.
MOTES = 22


class Pose(NamedTuple):
    shift: tuple[float, float] = (0, 0)
    nearer: float = 0  # The share by which it has grown.
    writhe: float = 1
    dark: float = 0


AT_REST, SLAIN = Pose(), Pose((0, 150), writhe=0, dark=0.7)


def side_of(arena: FRect) -> float:
    """Of its square picture, whose dark rim may lie outside the arena."""
    return max(arena.h * 1.08, min(arena.w * 1.06, arena.h * 1.25))


def weak_spot(card: str, index: int) -> Vector2:
    """From the picture's middle, in shares of its side."""
    if card == SHUDDE_MELL.id:  # It arches over the middle, which is sky.
        along = Vector2(0.18 + 0.025 * (index % 3), 0).rotate((index * 0.618 + 0.4) % 1 * 150 - 85)
        return Vector2(0.07 + along.x, along.y * 1.2 - 0.02)
    return Vector2(0.07 + 0.05 * (index * 3 % 4), 0).rotate(index * 137.5) - Vector2(0, 0.02)


def _crack(surface: Surface, card: str, index: int) -> None:
    side, chance = surface.width, Random(index)
    start = (weak_spot(card, index) + Vector2(0.5, 0.5)) * side
    light = shapes.glow((side // 7, side // 7), "#ffb44a88")
    surface.blit(light, light.get_rect(center=start))
    for arm in range(3):
        heading, points = index * 50 + arm * 120 + chance.uniform(-35, 35), [start]
        for _step in range(5):
            step = Vector2(side * chance.uniform(0.008, 0.02), 0)
            points.append(points[-1] + step.rotate(heading + chance.uniform(-50, 50)))
        for colour, width in ("#3a1204", 0.0085), ("#ff9a2e", 0.005), ("#fff6d8", 0.002):
            for step_index in range(5):
                tapered = max(1, side * width * (1 - step_index / 5.5))
                shapes.stroke(surface, colour, points[step_index : step_index + 2], tapered)


@drawn
def _wounded(card: str, side: int, wounds: int) -> Surface:
    surface = art.vignette(card_picture(card), (side, side)).copy()
    for index in range(wounds):
        _crack(surface, card, index)
    return surface


def draw_figure(canvas: Canvas, game: Game, arena: FRect, pose: Pose = AT_REST) -> None:
    part, time = Ancients.of(game.state), canvas.time
    side = canvas.px(side_of(arena))
    picture = _wounded(part.card, side, starting_doom(game) - part.doom)
    area = canvas.pixels(arena)
    centre = (Vector2(arena.center) + pose.shift) * canvas.scale
    with canvas.clipped_to(arena):
        canvas.fill(arena, "#000000")
        if pose.nearer:
            seen = Rect(0, 0, area.w / (1 + pose.nearer), area.h / (1 + pose.nearer))
            seen.center = side // 2, round(side * (0.5 - 0.2 * pose.nearer))
            seen = seen.clip(picture.get_rect())
            near = pygame.transform.scale_by(picture.subsurface(seen), 1 + pose.nearer)
            canvas.surface.blit(near, near.get_rect(center=centre))
        else:
            _sway(canvas, picture, centre - Vector2(side, side) / 2, time, pose.writhe * bool(time))
        if pose.dark:
            canvas.dim(arena, pose.dark)
        for mote in range(MOTES if time and part.doom else 0):
            rise = (time * (0.035 + mote % 5 * 0.012) + mote * 0.618) % 1
            x = arena.x + arena.w * (mote * 0.377 % 1) + 14 * math.sin(time * 0.7 + mote)
            size = 5 + mote % 3 * 3
            glimmer = 0.8 * math.sin(math.pi * rise)
            canvas.glow((x, arena.bottom - arena.h * rise), (size, size), AURAS[part.card], glimmer, 0.2)
    for x in arena.left, arena.right - 1:
        canvas.fill(FRect(x, arena.y, 1, arena.h), theme.EDGE)


def _sway(canvas: Canvas, picture: Surface, corner: Vector2, time: float, writhe: float) -> None:
    """The ground at the picture's foot stays still."""
    side, band, reach = picture.width, canvas.px(BAND) - 1, writhe * canvas.scale
    breath, bands = math.sin(time * 1.5), []
    for top in range(0, side, band):
        height = max(0.0, 0.86 - top / side)
        across = height * (7 * math.sin(time * 0.8) + 3 * math.sin(time * 2.1 + height * 11))
        source = top + round(reach * height * 13 * breath)
        bands.append((picture, (corner.x + round(reach * across), corner.y + top), (0, source, side, band)))
    canvas.surface.blits(bands, False)
