"""The game's pictures, scaled once for each size. Sizes here are in pixels."""

from pathlib import Path

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.storage.files import BadFile
from game.storage.folders import ASSETS
from game.storage.scenery import Picture
from game.storage.tmx_tiles import measure_picture
from game.ui import shapes
from game.ui.cache import drawn, loaded
from game.ui.shapes import Size

Crop = tuple[float, float, float, float]
WHOLE: Crop = (0, 0, 1, 1)
FACE: Crop = (90 / 640, 40 / 640, 460 / 640, 460 / 640)
OLD_ONES_FACE: Crop = (0.127, 0.107, 0.746, 0.46)

# A strip's frames lie side by side; each is this wide for its height.
_FRAME_SHAPES = {"cultist": 160 / 256, "shoggoth": 1.0, "gate": 1.0}
_TURNED_ICONS = {"up": "left", "down": "right"}


def _read(path: Path) -> Surface:
    picture = pygame.image.load(path)
    see_through = picture.get_flags() & pygame.SRCALPHA or picture.get_colorkey()
    return picture.convert_alpha() if see_through else picture.convert()


@loaded
def source(name: str) -> Surface:
    return _read(ASSETS / "art" / f"{name}.webp")


@loaded
def _map_file(path: Path, stand_in: str) -> Surface:
    try:
        measure_picture(path)
        return _read(path)
    except (BadFile, pygame.error):
        # A save outlives its map's pictures.
        return source(stand_in) if stand_in else shapes.blank((1, 1))


def map_picture(picture: Picture, stand_in: str = "") -> Surface:
    surface = _map_file(picture.path, stand_in)
    if picture.part and surface.get_rect().contains(picture.part):
        surface = surface.subsurface(picture.part)
    if picture.flips & 1:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
    if picture.flips & 6:
        surface = pygame.transform.flip(surface, bool(picture.flips & 4), bool(picture.flips & 2))
    return surface


@drawn
def landmark(picture: Picture | None, size: Size) -> Surface:
    original = map_picture(picture, "landmark") if picture else source("landmark")
    fitted = original.get_rect().fit(Rect((0, 0), size))
    surface = shapes.blank(size)
    surface.blit(smoothscale(original, fitted.size), fitted)
    return surface


@drawn
def cover(name: str, size: Size, crop: Crop = WHOLE) -> Surface:
    """The middle of the cropped part, filling the size with no distortion."""
    original = source(name)
    width, height = original.size
    part = Rect(crop[0] * width, crop[1] * height, crop[2] * width, crop[3] * height)
    return smoothscale(original.subsurface(Rect((0, 0), size).fit(part).clip(original.get_rect())), size)


@drawn
def cameo(name: str, size: Size, crop: Crop = WHOLE) -> Surface:
    return shapes.masked(cover(name, size, crop), shapes.ellipse(size, "#ffffff"))


@drawn
def icon(name: str, size: Size, colour: str) -> Surface:
    if name in _TURNED_ICONS:
        return pygame.transform.rotate(icon(_TURNED_ICONS[name], size, colour), -90)
    surface = smoothscale(source(f"icons/{name}"), size)
    surface.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _frame_width(strip: str) -> int:
    return round(source(f"pieces/{strip}").height * _FRAME_SHAPES[strip.partition("_")[0]])


@drawn
def _frame(strip: str, index: int, height: int, mirrored: bool) -> Surface:
    original, width = source(f"pieces/{strip}"), _frame_width(strip)
    size = max(1, round(height * width / original.height)), height
    surface = smoothscale(original.subsurface((index * width, 0, width, original.height)), size)
    return pygame.transform.flip(surface, True, False) if mirrored else surface


def frame(strip: str, progress: float, height: int, mirrored: bool = False) -> Surface:
    """The strip's frame at this share of its length; past 1 it loops."""
    count = source(f"pieces/{strip}").width // _frame_width(strip)
    return _frame(strip, int(progress * count) % count, height, mirrored)


def portrait_of(role: str, sane: bool = True) -> str:
    return f"investigators/{role}" if sane else f"investigators/{role}_insane"


@drawn
def vignette(name: str, size: Size) -> Surface:
    """The picture, fading to black at its edges."""
    surface = cover(name, size).copy()
    width, height = size
    rim = max(1, min(size) // 7)
    solid, clear = "#000000ff", "#00000000"
    surface.blit(shapes.gradient((rim, height), solid, clear, True))
    surface.blit(shapes.gradient((rim, height), clear, solid, True), (width - rim, 0))
    surface.blit(shapes.gradient((width, rim), solid, clear))
    surface.blit(shapes.gradient((width, rim), clear, solid), (0, height - rim))
    return surface
