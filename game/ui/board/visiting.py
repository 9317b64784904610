"""The visit that follows the actions shares the click that ends them."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.game import Game
from game.engine.records import Action
from game.expansion.town.gear import Town
from game.expansion.town.visits import Visit
from game.rules.base import PASS
from game.rules.turn import END
from game.ui import theme, widgets
from game.ui.board.spreads import Entry, spread_of
from game.ui.board.targets import button
from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.board.play import Play

KEYS = {"encounter": pygame.K_n, "ability": pygame.K_u}
ICONS = {"encounter": "book", "ability": "money", PASS.kind: "check"}
KEY_WIDTHS = {"encounter": 200, "ability": 250}
LONGEST_GIST = 70


def visits_after(game: Game, action: Action) -> list[Entry]:
    """Empty unless the action ends the turn, and a visit is sure to be the next question."""
    if action != END or Town.tag not in game.state.parts:
        return []
    trial = game.copy()
    trial.apply(END)
    spread = spread_of(trial) if isinstance(trial.question, Visit) and not trial.revealed else None
    return [entry for entry in spread.entries if entry.action] if spread else []


def gist_of(detail: str) -> str:
    """Its first sentences."""
    return detail[: max(detail.find(". "), f"{detail} ".rfind(". ", 0, LONGEST_GIST)) + 1] or detail


def draw_visit_keys(canvas: Canvas, play: "Play", room: FRect) -> FRect:
    """Beside End turn, once the actions are spent. Gives the room that is left."""
    for name, key in KEYS.items():
        target = button(name)
        if not play.glows(target):
            continue
        choice = play.picker.options(target)[0].choice
        box = FRect(room.right - KEY_WIDTHS[name], room.y, KEY_WIDTHS[name], room.h)
        tip = widgets.says(f"{choice.label} ({pygame.key.name(key).upper()})", choice.cost, "town")
        click, story = partial(play.click, target, box), name == "encounter"
        widgets.button(canvas, (target, 0), box, "", click, primary=story, glowing=True, tip=tip)
        label, words = theme.Style("bold", 17), box.inflate(-14, -8)
        if story:
            canvas.text(choice.label, words, label, theme.INK, 0.5)
        else:
            canvas.text(choice.label, FRect(words.topleft, (words.w, 24)), label, theme.LAMP, 0.5)
            gist, rest = gist_of(choice.cost), FRect(words.x, words.y + 25, words.w, words.h - 24)
            least = theme.Style("text", theme.SMALLEST_TEXT / canvas.text_scale)
            fits = canvas.paragraph_height(gist, rest.w, least) <= rest.h
            canvas.paragraph(gist if fits else "…", rest, align=0.5)
        room = FRect(room.topleft, (room.w - box.w - 6, room.h))
    return room
