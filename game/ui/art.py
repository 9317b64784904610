"""The game's pictures, scaled once for each size. Sizes here are in pixels."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale, smoothscale_by

from game.storage.files import BadFile
from game.storage.folders import ASSETS
from game.storage.pictures import measure_picture
from game.storage.scenery import Picture
from game.ui import shapes
from game.ui.cache import loaded, scaled
from game.ui.shapes import Size

Crop = tuple[float, float, float, float]
WHOLE: Crop = (0, 0, 1, 1)
FACE: Crop = (90 / 640, 40 / 640, 460 / 640, 460 / 640)
OLD_ONES_FACE: Crop = (0.127, 0.107, 0.746, 0.46)

# A strip's frames lie side by side; each is this wide for its height.
_FRAME_SHAPES = {"cultist": 160 / 256, "shoggoth": 1.0, "gate": 1.0, "monster": 1.0, "vortex": 1.0}
# A strip or a map's background takes up to 92 MB at twice the size. At 1080p neither is enlarged this much.
_LONG_PICTURE, _LONG_PICTURES_STRETCH = 3000, 1.35
_STUMP = (
    (0, 0.4),
    (0.2, 0.22),
    (0.3, 0.42),
    (0.42, 0.33),
    (0.5, 0.62),
    (0.64, 0.3),
    (0.8, 0.46),
    (1, 0.3),
    (1, 1),
    (0, 1),
)
_TURNED_ICONS = {"up": "left", "down": "right"}
# Each star lies on a disc of the other colour, so that it shows on any ground.
_STARS = {"black_star": ("#000000", "#f4ecd4"), "white_star": ("#ffffff", "#000000")}


_READER = ThreadPoolExecutor(1)
_coming: dict[tuple[Path, int], Future[Surface]] = {}
MOST_COMING = 96


def _decode(path: Path, shrink: int) -> Surface:
    picture = pygame.image.load(path)
    if shrink == 1:
        return picture
    if picture.get_bitsize() < 24 or picture.get_colorkey():
        picture = picture.convert_alpha()
    return smoothscale(picture, (max(1, picture.width // shrink), max(1, picture.height // shrink)))


def _read(path: Path, shrink: int) -> Surface:
    coming = _coming.pop((path, shrink), None)
    picture = coming.result() if coming and not coming.cancel() else _decode(path, shrink)
    if max(picture.size) > _LONG_PICTURE and picture.get_bitsize() >= 24 and not picture.get_colorkey():
        return picture  # Converting it would drop frames, and only scaled parts of it are ever shown.
    see_through = picture.get_flags() & pygame.SRCALPHA or picture.get_colorkey()
    return picture.convert_alpha() if see_through else picture.convert()


@cache
def _measure(path: Path) -> Size:
    try:
        return measure_picture(path)
    except BadFile:
        return 1, 1


def _shrink_for(path: Path, height: float) -> int:
    """A picture is kept at a half or a quarter of its size, if that is large enough."""
    return next((shrink for shrink in (4, 2) if shrink * height <= _measure(path)[1]), 1)


def _finer_at_hand(path: Path, shrink: int) -> int:
    """The shrink of a larger copy that is loaded or on its way, or 0."""
    at_hand = (one for one in (2, 1) if (path, one) in _coming or loaded.holds(_asset, path, one))
    return next((one for one in at_hand if one < shrink), 0)


@loaded
def _asset(path: Path, shrink: int) -> Surface:
    if (path, shrink) not in _coming and (finer := _finer_at_hand(path, shrink)):
        return smoothscale_by(_asset(path, finer), finer / shrink)
    return _read(path, shrink)


def _path_of(name: str) -> Path:
    return ASSETS / "art" / f"{name}.webp"


@cache
def _larger(path: Path) -> Path:
    twice = path.parent / f"{path.stem}@2x.webp"
    return twice if _measure(twice)[1] > _measure(path)[1] else path


def _file_for(path: Path, height: float) -> Path:
    """The smaller file, unless it would have to be enlarged."""
    size = _measure(path)
    stretch = _LONG_PICTURES_STRETCH if max(size) > _LONG_PICTURE else 1
    return _larger(path) if round(height) > size[1] * stretch else path


def _height_to_cover(name: str, size: Size, crop: Crop = WHOLE) -> float:
    width, height = _measure(_path_of(name))
    return max(size[1] / crop[3], size[0] / crop[2] * height / width)


def _file_and_shrink(path: Path, height: float) -> tuple[Path, int]:
    path = _file_for(path, height)
    return path, _shrink_for(path, height)


def source(name: str, height: float) -> Surface:
    """The whole picture, fit to be shown at this height."""
    return _asset(*_file_and_shrink(_path_of(name), height))


def _read_ahead(path: Path, height: float) -> None:
    key = _file_and_shrink(path, height)
    if key not in _coming and len(_coming) < MOST_COMING and not loaded.holds(_asset, *key):
        _coming[key] = _READER.submit(_decode, *key)


def read_ahead(name: str, size: Size) -> None:
    """Starts to decode, off the frame loop, a picture that may soon have to cover this size."""
    _read_ahead(_path_of(name), _height_to_cover(name, size))


def read_strip_ahead(strip: str, height: int) -> None:
    if not all(scaled.holds(_frame, strip, index, height) for index in range(_frame_count(strip))):
        _read_ahead(_path_of(f"pieces/{strip}"), height)


def read_map_picture_ahead(picture: Picture, height: float) -> None:
    if not picture.part and _file_for(picture.path, height) != picture.path:
        _read_ahead(picture.path, height)


def shelve_reading() -> None:
    """Moves one finished picture among the loaded ones, whose budget then counts it."""
    for key in [key for key, coming in _coming.items() if coming.done()][:1]:
        with suppress(pygame.error, OSError):  # Whatever shows it will meet the error again.
            _asset(*key)
        _coming.pop(key, None)


def is_reading_strip(strip: str, height: int) -> bool:
    coming = _coming.get(_file_and_shrink(_path_of(f"pieces/{strip}"), height))
    return bool(coming and not coming.done())


def forget_reading() -> None:
    _coming.clear()


def _map_file(path: Path, shrink: int, stand_in: str) -> Surface:
    try:
        if not loaded.holds(_asset, path, shrink):
            measure_picture(path)
        return _asset(path, shrink)
    except (BadFile, pygame.error):
        # A save outlives its map's pictures.
        return _asset(_path_of(stand_in), 1) if stand_in else shapes.blank((1, 1))


def map_picture(picture: Picture, height: float, stand_in: str = "") -> Surface:
    path = picture.path if picture.part else _file_for(picture.path, height)
    surface = _map_file(path, 1 if picture.part else _shrink_for(path, height), stand_in)
    if picture.part and surface.get_rect().contains(picture.part):
        surface = surface.subsurface(picture.part)
    if picture.flips & 1:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
    if picture.flips & 6:
        surface = pygame.transform.flip(surface, bool(picture.flips & 4), bool(picture.flips & 2))
    return surface


@scaled
def landmark(picture: Picture | None, size: Size) -> Surface:
    original = map_picture(picture, size[1], "landmark") if picture else source("landmark", size[1])
    fitted = original.get_rect().fit(Rect((0, 0), size))
    surface = shapes.blank(size)
    surface.blit(smoothscale(original, fitted.size), fitted)
    return surface


@scaled
def wrecked(picture: Picture | None, size: Size) -> Surface:
    """The landmark, scorched and broken in two, behind a heap of rubble."""
    width, height = size
    charred = shapes.masked(landmark(picture, size), shapes.polygon(size, "#8f7564", _STUMP))
    surface = shapes.blank(size)
    embers = shapes.glow((width, round(height * 0.8)), "#e0480ec0", 0.4)
    surface.blit(embers, (0, height * 0.12))
    for left, lean in (0, 11), (width // 2, -14):
        half = pygame.transform.rotozoom(charred.subsurface(left, 0, width // 2, height), lean, 1)
        surface.blit(half, half.get_rect(center=(left + width / 4, height * 0.5)))
    heap = cover("tokens/rubble", (round(width * 0.8), round(height * 0.8)))
    surface.blit(heap, heap.get_rect(midbottom=(width / 2, height * 0.98)))
    return surface


def _cover(name: str, size: Size, crop: Crop = WHOLE) -> Surface:
    """The middle of the cropped part, filling the size with no distortion."""
    original = source(name, _height_to_cover(name, size, crop))
    width, height = original.size
    part = Rect(crop[0] * width, crop[1] * height, crop[2] * width, crop[3] * height)
    return smoothscale(original.subsurface(Rect((0, 0), size).fit(part).clip(original.get_rect())), size)


cover = scaled(_cover)


def backdrop(name: str, size: Size) -> Surface:
    """Any painting, filling the size. All but the title lose more of the foot, as their subjects stand high."""
    path, shrink = _file_and_shrink(_path_of(name), _height_to_cover(name, size))
    original = _asset(path, shrink) if loaded.holds(_asset, path, shrink) else _read(path, 1)
    part = Rect((0, 0), size).fit(original.get_rect())
    part.top //= 1 if name == "scenes/title" else 3
    return smoothscale(original.subsurface(part.clip(original.get_rect())), size)


@scaled
def cameo(name: str, size: Size, crop: Crop = WHOLE) -> Surface:
    return shapes.masked(cover(name, size, crop), shapes.ellipse(size, "#ffffff"))


@scaled
def icon(name: str, size: Size, colour: str) -> Surface:
    if name in _TURNED_ICONS:
        return pygame.transform.rotate(icon(_TURNED_ICONS[name], size, colour), -90)
    if name in _STARS:
        ink, ground = _STARS[name]
        disc, star = shapes.ellipse(size, ground).copy(), icon("star", (round(size[0] * 0.9),) * 2, ink)
        disc.blit(star, star.get_rect(center=disc.get_rect().center))
        return disc
    surface = smoothscale(source(f"icons/{name}", size[1]), size)
    surface.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return surface


@cache
def _frame_count(strip: str) -> int:
    width, height = _measure(_path_of(f"pieces/{strip}"))
    return round(width / height / _FRAME_SHAPES[strip.partition("_")[0]])


@scaled
def _frame(strip: str, index: int, height: int) -> Surface:
    is_loaded = loaded.holds(_asset, *_file_and_shrink(_path_of(f"pieces/{strip}"), height))
    original = source(f"pieces/{strip}", height)
    if not is_loaded:
        prepare_strip(strip, height)  # Or the file might be dropped again before its last frame is due.
    width = original.width // _frame_count(strip)
    size = max(1, round(height * width / original.height)), height
    surface = smoothscale(original.subsurface((index * width, 0, width, original.height)), size)
    surface = surface.convert_alpha()
    return surface if strip in ("gate", "vortex") else _rimmed(surface, max(1, round(height / 48)))


@scaled
def _mirrored_frame(strip: str, index: int, height: int) -> Surface:
    return pygame.transform.flip(_frame(strip, index, height), True, False)


def _rimmed(figure: Surface, reach: int) -> Surface:
    """A pale edge keeps a dark piece apart from the landmark and the pieces behind it."""
    outline = pygame.mask.from_surface(figure, 190).to_surface(
        setcolor=(255, 244, 214, 150), unsetcolor=(0, 0, 0, 0)
    )
    surface = shapes.blank(figure.size, "#fff4d6")
    surface.fblits([(outline, (x, y)) for x in (-reach, 0, reach) for y in (-reach, 0) if x or y])
    surface.blit(figure)
    return surface


def frame(strip: str, progress: float, height: int, mirrored: bool = False) -> Surface:
    """The strip's frame at this share of its length; past 1 it loops."""
    count = _frame_count(strip)
    return (_mirrored_frame if mirrored else _frame)(strip, int(progress * count) % count, height)


def prepare_strip(strip: str, height: int) -> None:
    for index in range(_frame_count(strip)):
        _frame(strip, index, height)


def portrait_of(role: str, sane: bool = True) -> str:
    return f"investigators/{role}" if sane else f"investigators/{role}_insane"


@scaled
def vignette(name: str, size: Size) -> Surface:
    """The picture, fading to black at its edges."""
    surface = _cover(name, size)
    width, height = size
    rim = max(1, min(size) // 7)
    solid, clear = "#000000ff", "#00000000"
    surface.blit(shapes.gradient((rim, height), solid, clear, True))
    surface.blit(shapes.gradient((rim, height), clear, solid, True), (width - rim, 0))
    surface.blit(shapes.gradient((width, rim), solid, clear))
    surface.blit(shapes.gradient((width, rim), clear, solid), (0, height - rim))
    return surface
