"""A Mythos card at full size, as it is drawn and as it is read again."""

from pygame import FRect, Vector2

from game.engine.game import Game
from game.engine.records import NONE
from game.expansion.mythos.deck import CARDS
from game.text.cards import card_picture, card_rule
from game.text.language import _, noun
from game.text.modules.mythos_cards import CARD_KINDS
from game.text.names import card_title
from game.ui import theme, widgets
from game.ui.canvas import Canvas

WIDTH, HEIGHT, MARGIN = 740, 284, 12
PICTURE = HEIGHT - 2 * MARGIN
CHIP = 34
RULE = theme.Style("bold", 19)


def _chip(canvas: Canvas, box: FRect, icon: str, text: str, fill: str, ink: str) -> None:
    canvas.panel(box, fill, ink)
    canvas.icon(icon, (box.x + 18, box.centery), 20, ink)
    canvas.text(text, FRect(box.x + 34, box.y, box.w - 42, box.h), theme.Style("bold", 15), ink)


def _draw_omens(canvas: Canvas, game: Game, name: str, row: FRect) -> None:
    card, board = CARDS[name], game.rules.board
    gate = FRect(row.topleft, (row.w * 0.52 if board.railway else row.w, row.h))
    if card.gate == NONE:
        _chip(canvas, gate, "gate", _("No gate"), theme.NIGHT, theme.DIM)
    else:
        text = (_("Red gate: {town}") if card.red else _("Gate: {town}")).format(town=board.towns[card.gate])
        colours = (
            ("#a3150e", theme.WHITE)
            if card.red
            else (theme.TOWN_DARKS[card.gate], theme.TOWN_LIGHTS[card.gate])
        )
        _chip(canvas, gate, theme.TOWN_IDS[card.gate], text, *colours)
    if board.railway:
        hill = FRect(gate.right + 6, row.y, row.right - gate.right - 6, row.h)
        _chip(canvas, hill, "vortex", noun(card.hill), theme.NIGHT, theme.BONE)


def draw_mythos_card(canvas: Canvas, game: Game, name: str, box: FRect) -> None:
    card = CARDS[name]
    canvas.floating(box, theme.BLOOD if card.red else theme.GOLD)
    picture = FRect(box.x + MARGIN, box.y + MARGIN, PICTURE, PICTURE)
    canvas.picture(card_picture(name), picture)
    words = FRect(picture.right + 16, picture.y, box.right - picture.right - 16 - MARGIN, picture.h)
    kind = f"{_('Mythos')} · {_(CARD_KINDS[type(card)])}"
    canvas.text(kind, FRect(words.topleft, (words.w, 20)), theme.CAPTION, theme.GOLD, 0.5)
    title = FRect(words.x, words.y + 20, words.w, 34)
    canvas.text(card_title(name), title, theme.Style("title", 26), theme.LAMP, 0.5)
    story = FRect(words.x, title.bottom + 2, words.w, 54)
    y = story.y + canvas.paragraph(_(card.story), story, theme.FLAVOUR, theme.MUTED, 0.5) + 12
    widgets.rule(canvas, Vector2(words.centerx, y), words.w * 0.8)
    omens = FRect(words.x, words.bottom - CHIP, words.w, CHIP)
    room = FRect(words.x, y + 10, words.w, omens.y - y - 14)
    spare = max(0, room.h - canvas.paragraph_height(card_rule(name), room.w, RULE)) / 2
    canvas.paragraph(card_rule(name), FRect(room.x, room.y + spare, room.w, room.h - spare), RULE, align=0.5)
    _draw_omens(canvas, game, name, omens)


def draw_mythos_slip(canvas: Canvas, name: str, box: FRect) -> None:
    """Its name and rule in a strip, to be read while its effects play."""
    card = CARDS[name]
    canvas.panel(box, theme.PANEL, theme.BLOOD if card.red else theme.GOLD)
    picture = FRect(box.x + 4, box.y + 4, box.h - 8, box.h - 8)
    canvas.picture(card_picture(name), picture)
    title = FRect(picture.right + 10, box.y + 4, box.w * 0.24, box.h - 8)
    words = FRect(title.right + 12, title.y, box.right - title.right - 22, title.h)
    for text, room, style, colour in (
        (card_title(name), title, theme.Style("title", 20), theme.LAMP),
        (card_rule(name), words, theme.BODY, theme.BONE),
    ):
        spare = max(0, room.h - canvas.paragraph_height(text, room.w, style)) / 2
        canvas.paragraph(text, FRect(room.x, room.y + spare, room.w, room.h - spare), style, colour)
