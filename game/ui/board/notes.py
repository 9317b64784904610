"""A few words beside the board: a lesson's step, a first-time tip, or the odds' legend."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.engine.game import Game
from game.rules.base import FINALE
from game.text.first_tips import first_tip
from game.text.language import _
from game.text.numbers import say
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.board.layout import GAP, Layout
from game.ui.canvas import Canvas, Spot

HEAD, LEAST_CHRONICLE = 24, 68


class Note(NamedTuple):
    title: str
    text: str
    close: Callable[[], object] | None = None
    page: str = ""  # In the rulebook.


class FirstTips:
    """Gives at most one tip a turn. A tip counts as had once it has been on the screen."""

    def __init__(self, app: App, game: Game) -> None:
        self.app = app
        self._quiet_turn = -1, False
        self.consider(game)

    def consider(self, game: Game) -> None:
        # The final battle counts as a turn of its own.
        self._turn, self._shown = (game.state.turn, game.state.phase == FINALE), False
        wanted = self.app.settings.tips and self._turn != self._quiet_turn
        self._tip = first_tip(game, self.app.settings.seen) if wanted else None

    def note(self) -> Note | None:
        if not (self._tip and self.app.settings.tips):
            return None
        self._shown = True
        return Note(_("Tip"), say(self._tip.text), self.put_away, self._tip.page)

    def put_away(self) -> None:
        if self._tip and self._shown:
            self.app.remember(f"tip {self._tip.page}")
            self._tip, self._quiet_turn = None, self._turn


def _style_in(room: FRect) -> theme.Style:
    return theme.Style("text", 17) if room.h > 230 else theme.SMALL


def _room_for(canvas: Canvas, note: Note, layout: Layout) -> FRect:
    """The first that holds it: part of the chronicle, all of it, or else the top bar."""
    if room := layout.chronicle:
        box = FRect(room.x + GAP, room.y + GAP, room.w - 2 * GAP, room.h - GAP)
        wanted = canvas.paragraph_height(note.text, box.w - 24, _style_in(room)) + HEAD + 14
        if wanted + LEAST_CHRONICLE <= box.h:
            return FRect(box.topleft, (box.w, wanted))
        smallest = theme.Style("text", theme.SMALLEST_TEXT / canvas.text_scale)
        needed = canvas.paragraph_height(note.text, box.w - 24, smallest) + 26
        if needed <= box.h:
            return box
    return FRect(layout.top.x + GAP, layout.top.y + 2, layout.top.w - layout.side - GAP, layout.top.h - 4)


def chronicle_beside(canvas: Canvas, note: Note | None, layout: Layout) -> FRect | None:
    """What the note leaves of the chronicle's room; all of it if it leaves too little to read."""
    room = layout.chronicle
    if not (note and room and (box := _room_for(canvas, note, layout)).colliderect(room)):
        return room
    rest = FRect(room.x, box.bottom, room.w, room.bottom - box.bottom)
    return rest if rest.h >= LEAST_CHRONICLE else room


def draw_note(canvas: Canvas, note: Note, layout: Layout) -> None:
    """It covers nothing that is needed for a move."""
    box = _room_for(canvas, note, layout)
    style = _style_in(layout.chronicle or box)
    tall = box.h >= canvas.paragraph_height(note.text, box.w - 24, style) + HEAD + 13
    head = HEAD if tall else 20
    canvas.floating(box, theme.LAMP, "#33301f")
    canvas.shield(box)
    canvas.spot(Spot("note", box, page=note.page))
    inside = box.inflate(-24, -14 if tall else -8)
    canvas.text(note.title, FRect(inside.topleft, (inside.w - 30, head - 2)), theme.LABEL, theme.LAMP)
    canvas.paragraph(note.text, FRect(inside.x, inside.y + head, inside.w, inside.h - head + 2), style)
    if note.close:
        widgets.button(
            canvas, "close_note", FRect(box.right - 30, box.y + 4, 24, 22), "", note.close, icon="close"
        )
