"""A painting behind a whole screen: a shipped one, or a file of a player's campaign."""

from pathlib import Path

import pygame
from pygame import FRect, Rect

from game.storage.scenery import Picture
from game.ui import art, shapes, theme
from game.ui.canvas import BACKDROP, Canvas

PLAIN = "scenes/title"


def is_own_file(picture: str) -> bool:
    return Path(picture).is_absolute()


def paint(canvas: Canvas, picture: str, shaded: float = 0, veil: float = 0) -> None:
    """The whole screen. So much of its foot is `shaded` for text."""

    def draw() -> None:
        screen = canvas.box
        if is_own_file(picture):
            original = art.map_picture(Picture(picture), canvas.surface.height, PLAIN)
            part = Rect((0, 0), canvas.surface.size).fit(original.get_rect()).clip(original.get_rect())
            shown = original.subsurface(part) if part else original
            canvas.fill(screen, theme.NIGHT)
            canvas.surface.blit(pygame.transform.smoothscale(shown, canvas.surface.size))
        else:
            canvas.backdrop(picture or PLAIN)
        fade = FRect(0, screen.bottom - shaded - 130, screen.w, 130)
        foot = FRect(0, fade.bottom, screen.w, shaded)
        for box, top, bottom in (
            ((fade, "#04080900", "#040809dd"), (foot, "#040809dd", "#040809f4")) if shaded else ()
        ):
            canvas.surface.blit(shapes.gradient(canvas.pixels(box).size, top, bottom), canvas.pixels(box))
        if veil:
            canvas.dim(screen, veil)

    canvas.layer(BACKDROP, canvas.box, (picture, shaded, veil), draw)


def ending_picture(ending: str) -> str:
    return f"scenes/{ending}"
