"""A question's answers, laid at the Ancient One's feet so that it and the team stay in view."""

from pygame import FRect

from game.ui import theme
from game.ui.board.battle import questions
from game.ui.board.battle.dice import draw_tray, tray_of
from game.ui.board.battle.field import field_of
from game.ui.board.play import Play
from game.ui.board.spread_view import offer_entry
from game.ui.board.spreads import Spread
from game.ui.canvas import Canvas

__all__ = ["draw_answers", "questions"]  # Importing the questions enters their ways.

LABEL = theme.Style("bold", 16)


def draw_answers(canvas: Canvas, play: Play, spread: Spread) -> None:
    """The last answer stays in the bottom right corner, however many come before it."""
    arena = field_of(canvas, len(play.game.state.team)).arena
    tray = tray_of(arena, len(spread.dice))
    if spread.dice:
        draw_tray(canvas, arena, spread.title, spread.dice)
    else:
        tray = FRect(tray.x, tray.bottom - 38, tray.w, 38)
        canvas.floating(tray, theme.EDGE)
        canvas.text(spread.title, tray.inflate(-16, -6), theme.HEADING, theme.LAMP, 0.5)
    width, line, bottom = (tray.w - 6) / 2, canvas.line_height(LABEL), tray.y - 6
    entries, cells = list(enumerate(spread.entries)), []
    while entries:
        pair, entries = entries[-2:], entries[:-2]
        labels = max(canvas.paragraph_height(entry.label, width - 20, LABEL) for _index, entry in pair)
        details = max(canvas.paragraph_height(entry.detail, width - 20) for _index, entry in pair)
        height = max(line, labels) + details + 14
        for column, (index, entry) in enumerate(pair, 2 - len(pair)):
            cells.append(
                (index, entry, FRect(tray.x + column * (width + 6), bottom - height, width, height), labels)
            )
        bottom -= height + 6
    for index, entry, cell, labels in sorted(cells, key=lambda cell: cell[0]):
        lit = offer_entry(canvas, play, entry, index, cell)
        words = cell.inflate(-20, -12)
        canvas.paragraph(
            entry.label, FRect(words.topleft, (words.w, labels)), LABEL, theme.LAMP if lit else theme.DIM, 0.5
        )
        canvas.paragraph(entry.detail, FRect(words.x, words.y + labels, words.w, words.h - labels), align=0.5)
