"""The few controls that every screen shares."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect
from pygame.typing import Point

from game.text.language import _
from game.ui import art, shapes, theme
from game.ui.canvas import Canvas, Spot, Tip, around, columns

T = TypeVar("T")
DIAMOND = ((0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5))


def button(
    canvas: Canvas,
    key: Hashable,
    box: FRect,
    label: str,
    click: Callable[[], object],
    *,
    icon: str = "",
    primary: bool = False,
    lit: bool = True,
    glowing: bool = False,
    chosen: bool = False,
    tip: Callable[[], Tip | None] | None = None,
    style: theme.Style = theme.LABEL,
) -> None:
    """An unlit button still takes the click, so that it can say why not.

    The keyboard comes first to one that is `primary`. One that is `chosen` only looks the same.
    """
    hovered = canvas.spot(Spot(key, box, click, tip, lit, first=primary)) and lit
    if lit and glowing:
        canvas.halo(box, spread=5, alpha=0.55)
    if not lit:
        fill, edge, ink = theme.NIGHT, "#33362f", theme.DIM
    elif primary or chosen:
        fill, edge, ink = theme.LAMP if hovered else theme.GOLD, theme.LAMP, theme.INK
    else:
        fill, edge = (
            ("#36464a", theme.LAMP) if hovered else (theme.RAISED, theme.GOLD if glowing else theme.EDGE)
        )
        ink = theme.WHITE if hovered else theme.BONE
    canvas.panel(box, fill, edge)
    inside = box.inflate(-8, -4)
    if icon and label:
        canvas.icon(icon, (box.centerx, box.y + box.h * 0.34), box.h * 0.42, theme.LAMP if lit else "#5f6259")
        inside = FRect(inside.x, box.y + box.h * 0.6, inside.w, box.h * 0.34)
    elif icon:
        canvas.icon(
            icon, box.center, max(min(box.size) * 0.55, min(20, min(box.size) - 8)), ink if lit else "#5f6259"
        )
    if label:
        canvas.text(label, inside, style, ink, 0.5)


def says(title: str, text: str = "", page: str = "") -> Callable[[], Tip]:
    return lambda: Tip(title, ((text, theme.BONE),) if text else (), page=page)


def selector(
    canvas: Canvas, key: str, box: FRect, labels: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> None:
    for (value, label), cell in zip(labels.items(), columns(box, len(labels), 6), strict=True):
        button(
            canvas,
            (key, value),
            cell,
            label,
            partial(choose, value),
            chosen=value == chosen,
            style=theme.BODY,
        )


def scroll_keys(
    canvas: Canvas,
    key: str,
    box: FRect,
    first: int,
    shown: int,
    total: int,
    scroll: Callable[[float], object],
) -> None:
    """At the box's right edge, when there is more than it shows. A positive scroll goes up."""
    if shown < total:
        page = max(1, shown - 1)
        for icon, top, by, lit in (
            ("up", box.y, page, first > 0),
            ("down", box.bottom - 28, -page, first + shown < total),
        ):
            button(
                canvas,
                (key, icon),
                FRect(box.right - 28, top, 28, 28),
                "",
                partial(scroll, by),
                icon=icon,
                lit=lit,
            )


def diamond(canvas: Canvas, centre: Point, side: float, colour: str) -> None:
    canvas.put(shapes.polygon((canvas.px(side), canvas.px(side)), colour, DIAMOND), centre)


def rule(canvas: Canvas, centre: Point, width: float, colour: str = theme.GOLD) -> None:
    """A line that fades out both ways from a diamond."""
    size = canvas.px(width / 2 - 10), canvas.px(1)
    for side, ends in (-1, (colour + "00", colour)), (1, (colour, colour + "00")):
        canvas.put(shapes.gradient(size, *ends, True), (centre[0] + side * (width / 4 + 5), centre[1]))
    diamond(canvas, centre, 8, colour)


def dialog(canvas: Canvas, width: float, height: float, title: str) -> FRect:
    """Dims what lies under it, and gives the room below its title."""
    canvas.dim(canvas.box, 0.66)
    box = around(canvas.box.center, min(width, canvas.box.w - 24), min(height, canvas.box.h - 24))
    canvas.panel(box, edge=theme.GOLD)
    canvas.text(
        title, FRect(box.x + 24, box.y + 16, box.w - 48, 36), theme.Style("title", 26), theme.LAMP, 0.5
    )
    rule(canvas, (box.centerx, box.y + 60), box.w * 0.8)
    return FRect(box.x + 28, box.y + 78, box.w - 56, box.h - 102)


def done_button(canvas: Canvas, room: FRect, close: Callable[[], object]) -> None:
    """At the foot of a dialog."""
    button(canvas, "back", around((room.centerx, room.bottom - 22), 220, 44), _("Done"), close, primary=True)


def portrait(canvas: Canvas, role: str, sane: bool, centre: Point, side: float) -> None:
    canvas.disc(centre, side + 2, theme.INK)
    canvas.disc(centre, side, theme.ROLE_COLOURS[role])
    if role:
        inner = canvas.px(side - max(5, side * 0.12))
        canvas.put(art.cameo(art.portrait_of(role, sane), (inner, inner), art.FACE), centre)
    else:
        canvas.disc(centre, side - 4, theme.NIGHT)
        canvas.text("?", around(centre, side, side), theme.Style("bold", round(side * 0.5)), theme.DIM, 0.5)


def draw_tip(canvas: Canvas, tip: Tip, beside: FRect, in_full: bool) -> None:
    picture = tip.picture if in_full or not tip.shy else None
    margin, picture_height = 12, 230 if picture else 0
    widest = max(
        [
            canvas.text_width(tip.title, theme.LABEL),
            *(canvas.text_width(t, theme.SMALL) for t, _ in tip.lines),
        ]
    )
    width = 250 * canvas.text_scale if picture else min(widest + 2, 310 * canvas.text_scale)
    rows = [
        (tip.title, theme.LAMP, theme.LABEL),
        *((text, colour, theme.SMALL) for text, colour in tip.lines),
    ]
    heights = [canvas.paragraph_height(text, width, style) + 4 for text, _, style in rows]
    box = FRect(0, 0, width + 2 * margin, picture_height + sum(heights) + 2 * margin - 4)
    place_beside(box, beside, canvas.box.inflate(-8, -8), tip.avoids)
    canvas.floating(box, tip.colour)
    if picture:
        frame = FRect(box.x + 6, box.y + 6, box.w - 12, picture_height)
        canvas.put(picture(canvas.size(frame)), frame.center)
    y = box.y + margin + picture_height
    for (text, colour, style), height in zip(rows, heights, strict=True):
        canvas.paragraph(text, FRect(box.x + margin, y, width, height), style, colour)
        y += height


def place_beside(box: FRect, target: FRect, screen: FRect, avoids: Sequence[FRect] = ()) -> None:
    ring = target.inflate(24, 24)
    right, left = box.move_to(midleft=ring.midright), box.move_to(midright=ring.midleft)
    below, above = box.move_to(midtop=ring.midbottom), box.move_to(midbottom=ring.midtop)
    if target.top < screen.top + 70:
        sides = [below]
    elif target.bottom > screen.bottom - 80:
        sides = [above, left]
    else:
        sides = [right, left, below, above]
    box.topleft = min(
        (side.clamp(screen) for side in sides),
        key=lambda side: (side.colliderect(target), len(side.collidelistall(avoids))),
    ).topleft
