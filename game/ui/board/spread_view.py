"""A module's question, laid over the map: a picture and a few lines, or a row of cards."""

from collections.abc import Callable
from functools import partial

from attrs import evolve
from pygame import FRect

from game.expansion.common.checks import SUCCESS
from game.storage.scenery import GameMap
from game.text.language import _, current_language
from game.ui import theme, widgets
from game.ui.board.play import Play
from game.ui.board.spreads import Entry, Spread, entry_target, spread_of
from game.ui.canvas import Canvas, Spot, around, columns

WIDTH = 780
PICTURE = 220
NUMBERED = 9  # So many answers have a number key.
LARGE_CARDS, SMALL_IN_A_ROW = 4, 7
STORY, DETAIL = theme.Style("text", 18), theme.Style("text", 15)

Plate = Callable[[Entry, int, FRect], bool]  # Draws an entry's plate, and says whether it can be taken.


class SpreadView:
    """It can be put aside to look under it."""

    def __init__(self) -> None:
        self.aside = False
        self._kept: tuple[object, Spread | None] = None, None

    def _toggle(self) -> None:
        self.aside = not self.aside

    def draw(
        self,
        canvas: Canvas,
        play: Play,
        view: FRect,
        plainly: Callable[[Canvas, Play, Spread], bool] | None = None,
    ) -> None:
        """`plainly` draws, in place of the panel, a question that has no cards to show, if it can."""
        if self._kept[0] != (key := (play.game, current_language())):
            self._kept, self.aside = (key, spread_of(play.game)), False
        spread = self._kept[1]
        # A teammate answers at once, and only a story is worth holding up.
        unread = not play.waiting and not (spread and spread.is_story)
        if not spread or unread or play.director.busy or play.table.stage.dossier is not None:
            return
        if plainly and not spread.as_cards and plainly(canvas, play, spread):
            return
        foot = around((view.centerx, view.bottom - 24), 240, 32)
        if not self.aside:
            # The pointer rests on what was clicked, whose tip would cover the question.
            canvas.spots = [
                evolve(spot, tip=None) if view.contains(spot.box) else spot for spot in canvas.spots
            ]
            box = (_draw_cards if spread.as_cards else draw_story)(
                canvas, play.session.game_map, spread, view, partial(offer_entry, canvas, play)
            )
            foot = FRect(box.x + 14, box.bottom - 42, PICTURE, 30)
        label = _("Back to the question") if self.aside else _("Look at the board")
        widgets.button(canvas, "spread", foot, label, self._toggle, primary=self.aside, style=theme.SMALL)


def offer_entry(canvas: Canvas, play: Play, entry: Entry, index: int, box: FRect) -> bool:
    """Draws the entry's plate, and says whether it can be taken."""
    target = entry_target(index)
    lit = play.glows(target)
    spot = Spot((target, 0), box, partial(play.click, target, box), entry.tip, lit, first=True)
    hovered = canvas.spot(spot) and lit
    hinted = play.suggests(entry.action) and not entry.repeats
    draw_plate(canvas, entry, box, lit, hovered, hinted)
    if lit and index < NUMBERED and not entry.picture:
        canvas.text(str(index + 1), FRect(box.right - 16, box.y + 2, 12, 19), colour=theme.MUTED, align=1)
    return entry.action is not None


def draw_plate(canvas: Canvas, entry: Entry, box: FRect, lit: bool, hovered: bool, hinted: bool) -> None:
    if hovered or hinted:
        canvas.halo(box, spread=4)
    edge = theme.LAMP if hovered else theme.GOLD if lit else "#33362f"
    fill = "#36464a" if hovered else theme.RAISED if entry.action else theme.NIGHT
    canvas.panel(box, *(("#4a4222", "#ffc933", 3) if hinted else (fill, edge, 1)))


def _open_panel(canvas: Canvas, room: FRect, width: float, height: float) -> FRect:
    box = around(room.center, min(width, room.w), height)
    # One that is too tall for the map grows over the top bar first, since the prompt is at the bottom.
    box.top = max(4, min(box.top, room.bottom - box.h))
    canvas.floating(box)
    canvas.shield(box)
    return box


def draw_story(canvas: Canvas, game_map: GameMap, spread: Spread, view: FRect, plate: Plate) -> FRect:
    room = view.inflate(-16, -8)
    width = min(WIDTH * canvas.text_scale, room.w) - PICTURE - 46
    line = canvas.line_height(theme.BODY)
    story = canvas.paragraph_height(spread.text, width, STORY) + 10 if spread.text else 0
    in_row = int(width // 50)
    dice = 54 * -(-len(spread.dice) // in_row)
    rows = [
        line + 16 + (canvas.paragraph_height(entry.detail, width - 24, DETAIL) if entry.detail else 0)
        for entry in spread.entries
    ]
    height = max(PICTURE + 70, 66 + story + dice + sum(rows) + 6 * len(rows))
    box = _open_panel(canvas, room, width + PICTURE + 46, height)
    frame = FRect(box.x + 14, box.y + 14, PICTURE, min(PICTURE * 1.1, box.h - 66))
    if spread.picture:
        canvas.put(spread.picture(game_map, canvas.size(frame)), frame.center)
    words = FRect(frame.right + 16, box.y + 12, width, 34)
    canvas.text(spread.title, words, theme.Style("title", 22), theme.LAMP)
    y = words.bottom + 6
    if spread.text:
        canvas.paragraph(spread.text, FRect(words.x, y, width, story), STORY)
    y += story
    for index, face in enumerate(spread.dice):
        die = FRect(words.x + index % in_row * 50, y + index // in_row * 54, 44, 44)
        canvas.picture(f"tokens/d6_{face}", die, alpha=1 if face >= SUCCESS else 0.55)
    y += dice
    for index, (entry, tall) in enumerate(zip(spread.entries, rows, strict=True)):
        row = FRect(words.x, y, width, tall)
        open_ = plate(entry, index, row)
        label = FRect(row.x + 12, row.y + 7, row.w - 32, line + 2)
        canvas.text(entry.label, label, theme.Style("bold", 16), theme.LAMP if open_ else theme.DIM)
        if entry.detail:
            detail = FRect(label.x, label.bottom, label.w, tall - line - 14)
            canvas.paragraph(entry.detail, detail, DETAIL, theme.BONE if open_ else theme.DIM)
        y = row.bottom + 6
    return box


def _draw_cards(canvas: Canvas, game_map: GameMap, spread: Spread, view: FRect, plate: Plate) -> FRect:
    """Entries with no picture are buttons at the foot. Many cards are small, and their tips say the rest."""
    room = view.inflate(-16, -8)
    cards = [(index, entry) for index, entry in enumerate(spread.entries) if entry.picture]
    large = len(cards) <= LARGE_CARDS
    down = -(-len(cards) // SMALL_IN_A_ROW)
    across = -(-len(cards) // down) if cards else 1
    width = min(room.w, max(600, (240 if large else 130) * across + 28))
    wide = min(240 if large else 130, (width - 28 + 10) / across - 10)
    tallest = max((canvas.paragraph_height(entry.detail, wide - 20) for _index, entry in cards), default=0)
    high = min(room.h - 112, 270 + tallest) if large else min(150, (room.h - 112) / down - 8)
    box = _open_panel(canvas, room, width, 104 + down * (high + 8))
    canvas.text(
        spread.title, FRect(box.x + 14, box.y + 10, box.w - 28, 34), theme.Style("title", 22), theme.LAMP, 0.5
    )
    for position, (index, entry) in enumerate(cards):
        in_row = min(across, len(cards) - position // across * across)
        row = around(
            (box.centerx, box.y + 52 + position // across * (high + 8) + high / 2),
            (wide + 10) * in_row - 10,
            high,
        )
        cell = columns(row, in_row, 10)[position % across]
        open_ = plate(entry, index, cell)
        words = tallest + 44 if large else 2 * canvas.line_height(theme.SMALL) + 10
        frame = FRect(cell.x + 5, cell.y + 5, cell.w - 10, max(60, cell.h - words - 5))
        assert entry.picture
        canvas.put(
            entry.picture(game_map, canvas.size(frame)),
            frame.center,
            1 if open_ or spread.shows_only else 0.4,
        )
        name, tone = FRect(cell.x + 4, frame.bottom + 4, cell.w - 8, 26), theme.LAMP if open_ else theme.MUTED
        if large:
            canvas.text(entry.label, name, theme.Style("bold", 17), tone, 0.5)
            canvas.paragraph(
                entry.detail, FRect(cell.x + 10, name.bottom + 2, cell.w - 20, tallest + 2), align=0.5
            )
        else:
            canvas.paragraph(entry.label, FRect(name.topleft, (name.w, words - 6)), colour=tone, align=0.5)
    for index, entry in enumerate(spread.entries):
        if not entry.picture:
            key = FRect(box.right - 254, box.bottom - 44, 240, 34)
            plate(entry, index, key)
            canvas.text(entry.label, key.inflate(-34, -4), theme.Style("bold", 16), theme.LAMP, 0.5)
    return box
