"""The dice of a check, thrown at the Ancient One's feet."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect, Vector2

from game.expansion.common.checks import SUCCESS
from game.ui import art, theme
from game.ui.board.flourishes import tumbling_face
from game.ui.canvas import Canvas

PITCH, DIE, TITLE = 46, 40, 32


def tray_of(arena: FRect, dice: int) -> FRect:
    rows = max(1, math.ceil(dice / _across(arena)))
    height = TITLE + 8 + PITCH * rows
    return FRect(arena.x + 8, arena.bottom - height - 6, arena.w - 16, height)


def _across(arena: FRect) -> int:
    return int((arena.w - 28) // PITCH)


def draw_tray(
    canvas: Canvas, arena: FRect, title: str, faces: Sequence[int], kept: int = 0, tumble: float = 1
) -> None:
    """The dice after the first `kept` are still rolling while `tumble` is short of 1."""
    tray, across = tray_of(arena, len(faces)), _across(arena)
    canvas.floating(tray, theme.EDGE)
    canvas.text(title, FRect(tray.x + 8, tray.y + 4, tray.w - 16, TITLE - 4), theme.HEADING, theme.LAMP, 0.5)
    for index, face in enumerate(faces):
        row, column = divmod(index, across)
        in_row = min(across, len(faces) - row * across)
        centre = Vector2(
            tray.centerx + (column - (in_row - 1) / 2) * PITCH, tray.y + TITLE + PITCH * (row + 0.5)
        )
        left = 0 if index < kept else (1 - tumble) ** 2
        shown = tumbling_face(face, index, left)
        die, hit = art.cover(f"tokens/d6_{shown}", (canvas.px(DIE), canvas.px(DIE))), face >= SUCCESS
        if left:
            die = pygame.transform.rotate(die, (400 + 50 * index) * left)
            centre.y -= left * (40 + 90 * abs(math.sin(tumble * 7 + index)))
        elif hit:
            canvas.glow(centre, (DIE * 1.7, DIE * 1.7), theme.LAMP, 1, 0.55)
        canvas.put(die, centre, 1 if left or hit else 0.55)
