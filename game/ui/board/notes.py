"""A few words beside the board: a lesson's step, a first-time tip, or the odds' legend."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui import theme, widgets
from game.ui.board.layout import GAP, Layout
from game.ui.canvas import Canvas, Spot


class Note(NamedTuple):
    title: str
    text: str
    close: Callable[[], object] | None = None
    page: str = ""  # In the rulebook.


def draw_note(canvas: Canvas, note: Note, layout: Layout) -> None:
    """Over the chronicle where there is one, since nothing there is needed for a move."""
    room = layout.chronicle
    if room and (room.h > 140 or room.w > 400):
        box = FRect(room.x + GAP, room.y + GAP, room.w - 2 * GAP, room.h - GAP)
    else:
        box = FRect(layout.top.x + GAP, layout.top.y + 2, layout.top.w - layout.side - GAP, layout.top.h - 4)
    tall = box.h > 140
    style = theme.Style("text", 17) if tall else theme.SMALL
    head = 28 if tall else 20
    canvas.floating(box, theme.LAMP, "#33301f")
    canvas.spots = [spot for spot in canvas.spots if not spot.box.colliderect(box)]
    canvas.spot(Spot("note", box, page=note.page))
    inside = box.inflate(-24, -14 if tall else -8)
    canvas.text(note.title, FRect(inside.topleft, (inside.w - 30, head - 2)), theme.LABEL, theme.LAMP)
    canvas.paragraph(note.text, FRect(inside.x, inside.y + head, inside.w, inside.h - head + 2), style)
    if note.close:
        widgets.button(
            canvas, "close_note", FRect(box.right - 30, box.y + 4, 24, 22), "", note.close, icon="close"
        )
