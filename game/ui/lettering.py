"""Fonts, lines of text and word wrap. Sizes here are in pixels."""

from functools import lru_cache
from importlib.resources import files

import pygame
from pygame import Font, Surface

from game.ui import shapes
from game.ui.cache import drawn
from game.ui.theme import LINE_HEIGHT, Style

_FILES = {
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
    "text": ("fontpkg_spectral", "Spectral-Medium.ttf"),
    "bold": ("fontpkg_spectral", "Spectral-SemiBold.ttf"),
    "italic": ("fontpkg_spectral", "Spectral-Italic.ttf"),
}
_BASELINE = 0.92
# Fonts that systems ship for Chinese, Japanese and Korean.
_WIDE_FONTS = (
    "notosanscjksc,notosanscjk,microsoftyahei,pingfangsc,hiraginosansgb,wenquanyimicrohei,dejavusans"
)


@lru_cache(maxsize=48)
def font(face: str, size: int) -> Font:
    if face == "system":
        return pygame.font.SysFont(_WIDE_FONTS, size)
    package, name = _FILES[face]
    return Font(str(files(package) / "files" / name), size)


@lru_cache(maxsize=256)
def style_for(text: str, style: Style) -> Style:
    """A player's own text may need letters that the game's fonts lack."""
    if text.isascii() or all(font(style.face, 14).metrics(_printable(text))):
        return style
    return style._replace(face="system")


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


@lru_cache(maxsize=8192)
def width_of(text: str, face: str, size: int) -> int:
    return font(face, size).size(_printable(text))[0]


@drawn
def line(text: str, face: str, size: int, colour: str) -> Surface:
    """Trimmed to a fixed height, since the two fonts leave very different space around a line."""
    typeface = font(face, size)
    surface = shapes.blank((width_of(text, face, size) + 1, round(size * LINE_HEIGHT)), colour)
    if width_of(text, face, size):
        glyphs = typeface.render(_printable(text), True, colour)
        top = round(size * _BASELINE) - typeface.get_ascent()
        # Cinzel comes in its light weight only, which is too thin on a dark ground.
        surface.blits([(glyphs, (0, top))] * (2 if face == "title" else 1))
    return surface


@drawn
def outlined(text: str, face: str, size: int, colour: str, outline: str) -> Surface:
    reach = max(1, round(size / 14))
    shadow = line(text, face, size, outline)
    surface = shapes.blank((shadow.width + 2 * reach, shadow.height + 2 * reach), outline)
    for angle in range(0, 360, 30):
        x, y = pygame.Vector2(reach, 0).rotate(angle)
        surface.blit(shadow, (reach + round(x), reach + round(y)))
    surface.blit(line(text, face, size, colour), (reach, reach))
    return surface


def _longest_start(text: str, face: str, size: int, width: int) -> int:
    """How many characters fit; at least one."""
    count = 1
    while count < len(text) and width_of(text[: count + 1], face, size) <= width:
        count += 1
    return count


def shortened(text: str, face: str, size: int, width: int) -> str:
    return text[: _longest_start(text, face, size, width - width_of("…", face, size))] + "…"


@lru_cache(maxsize=4096)
def wrap(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        current = ""
        for word in paragraph.split():
            joined = f"{current} {word}".lstrip()
            if current and width_of(joined, face, size) > width:
                lines.append(current)
                joined = word
            while len(joined) > 1 and width_of(joined, face, size) > width:
                count = _longest_start(joined, face, size, width)
                lines.append(joined[:count])
                joined = joined[count:]
            current = joined
        lines.append(current)
    return tuple(lines)
