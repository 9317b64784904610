"""Fonts, lines of text and word wrap. Sizes here are in pixels."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from importlib.resources import files
from itertools import groupby

import pygame
from pygame import Font, Surface, freetype

from game.ui import shapes
from game.ui.cache import drawn
from game.ui.theme import LINE_HEIGHT

FACES = {
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
    "text": ("fontpkg_spectral", "Spectral-Medium.ttf"),
    "bold": ("fontpkg_spectral", "Spectral-SemiBold.ttf"),
    "italic": ("fontpkg_spectral", "Spectral-Italic.ttf"),
}
_BASELINE = 0.92
_BREAK = re.compile(r"(?<!\d) (?!·|(?<=\w )[−+±]\d|[−+±×$]*\d+%?(?:[.!]?$|[.,] | ·))")
# Fonts that systems ship for Chinese, Japanese and Korean.
_WIDE_FONTS = (
    "notosanscjksc,notosanscjk,microsoftyahei,pingfangsc,wenquanyimicrohei,droidsansfallback,dejavusans"
)


def _file_of(face: str) -> str:
    package, name = FACES[face]
    return str(files(package) / "files" / name)


@lru_cache(maxsize=48)
def font(face: str, size: int) -> Font:
    return pygame.font.SysFont(_WIDE_FONTS, size) if face == "system" else Font(_file_of(face), size)


@cache
def _glyph_table(face: str) -> freetype.Font:
    freetype.init()
    return freetype.Font(_file_of(face), 14)


@lru_cache(maxsize=4096)
def has_glyph(face: str, character: str) -> bool:
    return character.isascii() or all(_glyph_table(face).get_metrics(character))


def _runs(text: str, face: str, size: int) -> list[tuple[Font, str]]:
    """A player's own text may need letters that only the system's fonts have."""
    printable = (character if character.isprintable() else " " for character in text)
    return [
        (font(face if ours else "system", size), "".join(run))
        for ours, run in groupby(printable, partial(has_glyph, face))
    ]


@lru_cache(maxsize=8192)
def width_of(text: str, face: str, size: int) -> int:
    return sum(typeface.size(run)[0] for typeface, run in _runs(text, face, size))


@drawn
def line(text: str, face: str, size: int, colour: str) -> Surface:
    """Trimmed to a fixed height, since the fonts leave very different space around a line."""
    surface, left = shapes.blank((width_of(text, face, size) + 1, round(size * LINE_HEIGHT)), colour), 0
    for typeface, run in _runs(text, face, size):
        if width := typeface.size(run)[0]:
            corner = left, round(size * _BASELINE) - typeface.get_ascent()
            # Cinzel comes in its light weight only, which is too thin on a dark ground.
            surface.blits([(typeface.render(run, True, colour), corner)] * (2 if face == "title" else 1))
            left += width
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


def _words(paragraph: str, face: str, size: int, width: int) -> Iterator[str]:
    """A number keeps to what it counts or, as in "Sneak −1", to the word before it, where both fit on a line."""
    for words in _BREAK.split(" ".join(paragraph.split())):
        yield from [words] if width_of(words, face, size) <= width else words.split()


@lru_cache(maxsize=4096)
def wrap(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        current = ""
        for word in _words(paragraph, face, size, width):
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


@lru_cache(maxsize=1024)
def balanced(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    """As many lines as `wrap` gives, but of like lengths, so that centred text ends in no lone word."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        best = wrap(paragraph, face, size, width)
        for share in (0.9, 0.8, 0.7, 0.6) if len(best) > 1 else ():
            narrower = wrap(paragraph, face, size, round(width * share))
            if len(narrower) > len(best) or " ".join(narrower) != " ".join(best):
                break
            best = narrower
        lines += best
    return tuple(lines)
