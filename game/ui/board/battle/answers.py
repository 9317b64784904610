"""A question's answers, laid in the bottom bar so that the Ancient One and the team stay in view."""

from pygame import FRect

from game.expansion.common.sheets import GO_ON
from game.rules.base import PASS
from game.ui import theme
from game.ui.board.battle import questions
from game.ui.board.battle.dice import draw_tray, tray_of
from game.ui.board.battle.field import field_of
from game.ui.board.bottom_bar import SIDE_KEYS, split_bar
from game.ui.board.play import Play
from game.ui.board.spread_view import offer_entry
from game.ui.board.spreads import Entry, Spread
from game.ui.canvas import Canvas, columns

__all__ = ["draw_answers", "questions"]  # Importing the questions enters their ways.

LABEL, LABEL_HEIGHT = theme.Style("bold", 16), 24


def _words_in(cell: FRect) -> tuple[FRect, FRect]:
    """The room for the label, and for the detail."""
    words = cell.inflate(-24, -6)
    label = FRect(words.x + 6, words.y, words.w - 12, LABEL_HEIGHT)
    return label, FRect(words.x, label.bottom, words.w, words.h - label.h)


def _fits(canvas: Canvas, entry: Entry, cell: FRect) -> bool:
    label, detail = _words_in(cell)
    size = theme.SMALLEST_TEXT / canvas.text_scale
    return (
        canvas.text_width(entry.label, theme.Style(LABEL.face, size)) <= label.w
        and canvas.paragraph_height(entry.detail, detail.w, theme.Style("text", size)) <= detail.h
    )


def draw_answers(canvas: Canvas, play: Play, spread: Spread) -> bool:
    """False if they need more room. The one that goes on takes the place of the Attack button."""
    field = field_of(canvas, len(play.game.state.team))
    bar = field.layout.bottom
    main, corner = split_bar(bar, field.layout.side)
    if hinted := any(play.suggests(entry.action) for entry in spread.entries):  # The hint has the bar.
        main, bar = main.union(corner).move(0, -bar.h), bar.move(0, -bar.h)
    last = [FRect(corner.x + SIDE_KEYS, corner.y, corner.w - SIDE_KEYS, corner.h)]
    last *= (
        not hinted
        and spread.entries[-1].action in (GO_ON, PASS)
        and _fits(canvas, spread.entries[-1], last[0])
    )
    count = len(spread.entries) - len(last)
    cells = [*columns(main, count or 1, 6)[:count], *last]
    if not all(_fits(canvas, entry, cell) for entry, cell in zip(spread.entries, cells, strict=True)):
        return False
    arena = FRect(field.arena.topleft, (field.arena.w, min(field.arena.h, bar.y)))
    if spread.dice:
        draw_tray(canvas, arena, spread.title, spread.dice)
    else:
        tray = tray_of(arena, 0)
        tray = FRect(tray.x, tray.bottom - 38, tray.w, 38)
        canvas.floating(tray, theme.EDGE)
        who = play.table.stage.names.who(play.game.question.seat if play.game.question else 0)
        canvas.text(f"{who} · {spread.title}", tray.inflate(-16, -6), theme.HEADING, theme.LAMP, 0.5)
    for covered in main.inflate(12, 14), *last:
        canvas.fill(covered, theme.NIGHT)
        canvas.cover(covered)
    for index, (entry, cell) in enumerate(zip(spread.entries, cells, strict=True)):
        lit = offer_entry(canvas, play, entry, index, cell)
        label, detail = _words_in(cell)
        spare = max(0, detail.h - canvas.paragraph_height(entry.detail, detail.w)) / 2
        canvas.text(entry.label, label.move(0, spare), LABEL, theme.LAMP if lit else theme.DIM, 0.5)
        canvas.paragraph(
            entry.detail, FRect(detail.x, detail.y + spare, detail.w, detail.h - spare), align=0.5
        )
    return True
