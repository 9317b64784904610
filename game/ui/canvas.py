"""One frame's drawing, in layout units. Whatever is drawn as clickable is noted as it is drawn."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from attrs import define, frozen
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.ui import art, lettering, shapes, theme
from game.ui.shapes import Size
from game.ui.theme import Style

WIDE, NARROW = (1280, 720), (1024, 720)
BACKDROP = "backdrop"  # The layer of a painting that fills the screen. It outlasts the dialogs over it.


@frozen
class Tip:
    """What hovering shows. With a picture it is a large card."""

    title: str
    lines: tuple[tuple[str, str], ...] = ()  # Each a text and its colour.
    picture: Callable[[Size], Surface] | None = None
    colour: str = theme.GOLD
    shy: bool = False  # Shows its picture only on a right click.
    page: str = ""  # In the rulebook.
    clearance: float = 0  # Room to leave on both sides of what it describes.
    shows: tuple[float, ...] = ()  # How far across the screen lie other things that it must leave in view.
    avoids: tuple[FRect, ...] = ()  # It takes the side of its subject where it covers the fewest of these.


@define
class Spot:
    key: Hashable
    box: FRect
    click: Callable[[], object] | None = None
    tip: Callable[[], Tip | None] | None = None
    lit: bool = True  # Clicking does something, as opposed to saying why not.
    wheel: Callable[[float], object] | None = None
    drag: Callable[[Vector2], object] | None = None
    page: str = ""  # In the rulebook, where no tip names one.
    first: bool = False  # Tab comes to it before the others.
    mouse_only: bool = False  # The keyboard has another control, or a key, in its place.


class Written(NamedTuple):
    """A piece of text as it was drawn, so that tests can see what a player sees."""

    text: str
    box: FRect
    clipped: bool


@define
class _Layer:
    key: Hashable
    picture: Surface
    spots: list[Spot]
    written: list[Written]


class Canvas:
    def __init__(self, surface: Surface, text_scale: float) -> None:
        self.surface = surface
        width, height = surface.size
        least = WIDE if width >= WIDE[0] and width / height >= 1.5 else NARROW
        self.scale = min(width / least[0], height / least[1])
        self.box = FRect(0, 0, width / self.scale, height / self.scale)
        self.text_scale = text_scale
        self.spots: list[Spot] = []
        self.written: list[Written] = []
        self.hovered: Hashable = None
        self.time = 0.0  # For idle motion; it stands still when motion is reduced.
        self._layers: dict[str, _Layer] = {}
        self.has_painted = False  # Whether this frame has drawn a layer afresh.
        self.is_behind = False  # Whether it has left a layer to the next frame.

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def size(self, box: FRect) -> Size:
        return self.px(box.w), self.px(box.h)

    def pixels(self, box: FRect) -> Rect:
        scale = self.scale
        left, top = round(box.x * scale), round(box.y * scale)
        return Rect(left, top, round(box.right * scale) - left, round(box.bottom * scale) - top)

    def put(self, picture: Surface, centre: Point, alpha: float = 1) -> None:
        x, y = centre[0] * self.scale - picture.width / 2, centre[1] * self.scale - picture.height / 2
        if alpha >= 1:
            self.surface.blit(picture, (round(x), round(y)))
        elif alpha > 0:
            picture.set_alpha(round(255 * alpha))
            self.surface.blit(picture, (round(x), round(y)))
            picture.set_alpha(255)

    def fill(self, box: FRect, colour: str) -> None:
        area = self.pixels(box)
        self.surface.fill(colour, (area.topleft, (max(1, area.w), max(1, area.h))))

    def dim(self, box: FRect, amount: float) -> None:
        area, band = self.pixels(box), 64
        colour = f"#030607{round(amount * 15) * 17:02x}"
        veil = shapes.gradient((area.w, band), colour, colour)
        for top in range(area.top, area.bottom, band):
            self.surface.blit(veil, (area.left, top), (0, 0, area.w, area.bottom - top))

    def panel(self, box: FRect, fill: str = theme.PANEL, edge: str = theme.EDGE, line: float = 1) -> None:
        self.put(shapes.panel(self.size(box), fill, edge, self.px(line), self.px(6)), box.center)

    def floating(self, box: FRect, edge: str = theme.GOLD, fill: str = "#101719") -> None:
        """A panel that lies over other things, and hides what they say."""
        self._shadow(box)
        self.panel(box, fill, edge)
        self.cover(box)

    def _shadow(self, box: FRect) -> None:
        """Only the rim, since the panel hides the rest."""
        spread, colour = self.px(8), "#000000b2"
        area, rim, thin = self.pixels(box).inflate(2 * spread, 2 * spread), 2 * spread, 4 * spread + 3
        across, down = (shapes.halo(size, colour, spread) for size in ((area.w, thin), (thin, area.h)))
        self.surface.blits(
            (
                (across, area.topleft, (0, 0, area.w, rim)),
                (across, (area.x, area.bottom - rim), (0, thin - rim, area.w, rim)),
                (down, (area.x, area.y + rim), (0, rim, rim, area.h - 2 * rim)),
                (down, (area.right - rim, area.y + rim), (thin - rim, rim, rim, area.h - 2 * rim)),
            )
        )

    def cover(self, box: FRect) -> None:
        """Notes that what was written here can no longer be read."""
        self.written = [written for written in self.written if not written.box.colliderect(box)]

    def shield(self, box: FRect) -> None:
        """Takes the controls under a floating panel away from the mouse and from Tab."""
        self.spots = [spot for spot in self.spots if spot.key is None or not spot.box.colliderect(box)]
        self.spot(Spot(None, box))

    def picture(self, name: str, box: FRect, crop: art.Crop = art.WHOLE, alpha: float = 1) -> None:
        self.put(art.cover(name, self.size(box), crop), box.center, alpha)

    def backdrop(self, name: str) -> None:
        """Fills the screen. It is for a layer, which keeps it, so no cache does."""
        self.surface.blit(art.backdrop(name, self.surface.size))

    def icon(self, name: str, centre: Point, side: float, colour: str = theme.BONE, alpha: float = 1) -> None:
        self.put(art.icon(name, (self.px(side), self.px(side)), colour), centre, alpha)

    def disc(self, centre: Point, side: float, colour: str, line: float = 0) -> None:
        self.put(shapes.ellipse((self.px(side), self.px(side)), colour, line * self.scale), centre)

    def glow(self, centre: Point, size: Point, colour: str, alpha: float = 1, core: float = 0) -> None:
        self.put(shapes.glow((self.px(size[0]), self.px(size[1])), colour, core), centre, alpha)

    def stroke(self, points: Iterable[Vector2], colour: str, width: float) -> None:
        shapes.stroke(self.surface, colour, [point * self.scale for point in points], width * self.scale)

    def halo(self, box: FRect, colour: str = theme.LAMP, spread: float = 6, alpha: float = 1) -> None:
        size = self.size(box.inflate(2 * spread, 2 * spread))
        self.put(shapes.halo(size, colour, self.px(spread)), box.center, alpha)

    def _text_sizes(self, style: Style) -> range:
        """From the size that the player asked for down to the least that may be shown."""
        grown = style.size * (self.text_scale if style.size < theme.TITLE.size else 1)
        return range(self.px(grown), self.px(max(theme.SMALLEST_TEXT, style.size * 0.6)) - 1, -1)

    def text_width(self, text: str, style: Style) -> float:
        return (lettering.width_of(text, style.face, self._text_sizes(style)[0]) + 1) / self.scale

    def line_height(self, style: Style) -> float:
        return round(self._text_sizes(style)[0] * theme.LINE_HEIGHT) / self.scale

    def text(
        self,
        text: str,
        box: FRect,
        style: Style = theme.SMALL,
        colour: str = theme.BONE,
        align: float = 0,
        alpha: float = 1,
    ) -> FRect:
        """One line, as large as fits. `align` runs from 0, left, to 1, right."""
        width, height = self.size(box)
        for size in self._text_sizes(style):
            fits = lettering.width_of(text, style.face, size) <= width
            if fits and size * theme.LINE_HEIGHT <= height + 1:
                break
        shown = text if fits else lettering.shortened(text, style.face, size, width)
        return self._write(shown, style.face, size, colour, box, align, alpha, not fits)

    def paragraph(
        self,
        text: str,
        box: FRect,
        style: Style = theme.SMALL,
        colour: str = theme.BONE,
        align: float = 0,
        alpha: float = 1,
    ) -> float:
        """Wrapped text from the top of the box, as large as fits. Gives the height that it took."""
        for size in self._text_sizes(style):
            lines = lettering.wrap(text, style.face, size, self.px(box.w))
            step = round(size * theme.LINE_HEIGHT) / self.scale
            room = max(1, int((box.h + 1) / step))
            if len(lines) <= room:
                break
        if align == 0.5:
            lines = lettering.balanced(text, style.face, size, self.px(box.w))
        for index, line in enumerate(lines[:room]):
            row = FRect(box.x, box.y + index * step, box.w, step)
            self._write(line, style.face, size, colour, row, align, alpha, len(lines) > room)
        return min(room, len(lines)) * step

    def paragraph_height(self, text: str, width: float, style: Style = theme.SMALL) -> float:
        lines = lettering.wrap(text, style.face, self._text_sizes(style)[0], self.px(width))
        return len(lines) * self.line_height(style)

    def _write(
        self,
        text: str,
        face: str,
        size: int,
        colour: str,
        box: FRect,
        align: float,
        alpha: float,
        clipped: bool,
    ) -> FRect:
        picture = lettering.line(text, face, size, colour)
        width, height = picture.width / self.scale, picture.height / self.scale
        taken = FRect(box.x + (box.w - width) * align, box.centery - height / 2, width, height)
        self.put(picture, taken.center, alpha)
        self.written.append(Written(text, taken, clipped))
        return taken

    def spot(self, spot: Spot) -> bool:
        """Notes a control, and says whether the pointer or the keyboard is on it."""
        self.spots.append(spot)
        return spot.key == self.hovered

    @contextmanager
    def clipped_to(self, box: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(box).clip(before))
        yield
        self.surface.set_clip(before)

    def layer(
        self, name: str, box: FRect, key: Hashable, draw: Callable[[], None], may_wait: bool = False
    ) -> None:
        """Draws an opaque part of the screen, or repeats it while `key` and the hover in it are the same.

        One that `may_wait` leaves its change to the next frame, if this one has painted another.
        """
        area = self.pixels(box).clip(self.surface.get_rect())
        kept = self._layers.get(name)
        waits = may_wait and self.has_painted and kept and kept.picture.size == area.size
        stands = kept and kept.key == (key, tuple(area), self._hovered_among(kept.spots))
        if kept and (waits or stands):
            self.is_behind |= not stands
            self.surface.blit(kept.picture, area)
            self.spots += kept.spots
            self.written += kept.written
            return
        first_spot, first_text, self.has_painted = len(self.spots), len(self.written), True
        with self.clipped_to(box):
            draw()
        picture = (
            kept.picture if kept and kept.picture.size == area.size else Surface(area.size, 0, self.surface)
        )
        picture.blit(self.surface, (0, 0), area)
        spots = self.spots[first_spot:]
        key = key, tuple(area), self._hovered_among(spots)
        self._layers[name] = _Layer(key, picture, spots, self.written[first_text:])

    def forget_layers(self, but: str = "") -> None:
        self._layers = {name: layer for name, layer in self._layers.items() if name == but}

    def _hovered_among(self, spots: list[Spot]) -> Hashable:
        return self.hovered if any(spot.key == self.hovered for spot in spots) else None


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(box: FRect, count: int, gap: float) -> list[FRect]:
    width = (box.w - gap * (count - 1)) / count
    return [FRect(box.x + index * (width + gap), box.y, width, box.h) for index in range(count)]
