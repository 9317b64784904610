"""The strip above the map: the Mythos deck, the cards in play, the monster limit, the Sky and the Outskirts."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.engine.game import Game
from game.engine.records import NONE
from game.expansion.mythos import arrivals
from game.expansion.mythos.deck import CARDS
from game.expansion.mythos.headlines import Headline
from game.expansion.mythos.monsters import OUTSKIRTS, SKY, Mythos, monster_called
from game.text.cards import card_picture
from game.text.language import _, ngettext
from game.text.modules import mythos as words
from game.text.names import card_title
from game.text.numbers import say
from game.ui import art, cards, theme, widgets
from game.ui.board import monsters
from game.ui.board.dressings.mythos_odds import due_in_brief, turns_to_the_card, when_due
from game.ui.board.dressings.mythos_tips import mythos_tip
from game.ui.board.stage import Stage
from game.ui.board.targets import Target
from game.ui.canvas import Canvas, Spot, Tip, around

SLOT, ICON, GAP = 27, 30, 4
FIGURE = 37  # The width of a location to which a monster here is drawn.
LEAST_SKY = 1
PENS = {SKY: "sky", OUTSKIRTS: "outskirts"}  # Their anchors and icons.


def slot_feet(stage: Stage, where: int, index: int) -> Vector2:
    pen = stage.anchors.get(PENS[where], stage.camera.view)
    return Vector2(min(pen.x + SLOT * (index + 0.5), pen.right - SLOT / 2), pen.bottom - 4)


def _plain_width(canvas: Canvas, text: str) -> float:
    """At the least size that it may shrink to."""
    return canvas.text_width(text, theme.STRONG) / canvas.text_scale + 8 if text else 0


def _cell(
    canvas: Canvas,
    key: str,
    box: FRect,
    tip: Callable[[], Tip],
    edge: str = theme.EDGE,
    click: Callable[[], object] | None = None,
) -> None:
    hovered = canvas.spot(Spot(("mythos", key), box, click, tip, lit=False))
    canvas.panel(box, theme.RAISED if hovered and click else theme.PANEL, edge)


def _label(canvas: Canvas, text: str, box: FRect, colour: str = theme.BONE) -> None:
    """After the cell's icon, if there is room."""
    if text and _plain_width(canvas, text) <= box.w - ICON + 0.5:
        canvas.text(text, FRect(box.x + ICON, box.y, box.w - ICON - 4, box.h), theme.STRONG, colour)


def _deck_tip(game: Game) -> Tip:
    left = len(Mythos.of(game.state).deck)
    lines = (
        (when_due(game), theme.LAMP),
        (ngettext("{count} card is left.", "{count} cards are left.", left).format(count=left), theme.BONE),
        (_("Click to read the cards that have been drawn (M)."), theme.MUTED),
    )
    return Tip(_("The next Mythos card"), lines, page="mythos")


def _draw_deck(canvas: Canvas, stage: Stage, box: FRect, text: str) -> None:
    due = turns_to_the_card(stage.game) == 1
    _cell(
        canvas,
        "deck",
        box,
        partial(_deck_tip, stage.game),
        theme.LAMP if due else theme.EDGE,
        partial(stage.read_mythos, ""),
    )
    back = stage.anchors["mythos"] = around((box.x + ICON / 2 + 1, box.centery), 18, 25)
    canvas.put(cards.back("mythos", canvas.size(back)), back.center)
    _label(canvas, text, box, theme.LAMP if due else theme.BONE)


def _draw_card(canvas: Canvas, stage: Stage, box: FRect, name: str) -> None:
    mythos = Mythos.of(stage.state)
    colour = {mythos.environment: theme.GOOD, mythos.rumor: theme.DANGER}.get(name, theme.MUTED)
    edge = theme.EDGE if colour == theme.MUTED else colour
    _cell(canvas, name, box, partial(mythos_tip, stage.game, name), edge, partial(stage.read_mythos, name))
    face = around((box.x + ICON / 2 + 1, box.centery), 24, 24)
    canvas.put(art.cameo(card_picture(name), canvas.size(face)), face.center)
    _label(canvas, card_title(name), box, colour)


def _draw_limit(canvas: Canvas, stage: Stage, box: FRect, text: str) -> None:
    game = stage.game
    full = arrivals.counted_monsters(game) >= arrivals.monster_limit(game)
    colour = theme.DANGER if full else theme.BONE
    _cell(canvas, "limit", box, widgets.says(_("Monster limit"), say(words.LIMIT_RULE), "monster_limit"))
    canvas.icon("monster", (box.x + ICON / 2 + 1, box.centery), 20, colour)
    _label(canvas, text, box, colour)


def _draw_pen(canvas: Canvas, stage: Stage, box: FRect, where: int, slots: int, text: str) -> None:
    game, names = stage.game, Mythos.of(stage.state).at(where)
    full = where == OUTSKIRTS and len(names) >= arrivals.outskirts_limit(game)
    tip = (
        widgets.says(_("The Sky"), say(words.SKY_RULE), "prowling")
        if where == SKY
        else widgets.says(_("The Outskirts"), say(words.OUTSKIRTS_RULE), "monster_limit")
    )
    _cell(canvas, PENS[where], box, tip, theme.DANGER if full else theme.EDGE)
    colour = theme.DANGER if full else theme.BONE
    canvas.icon(PENS[where], (box.x + ICON / 2 + 1, box.centery), 20, colour)
    pen = stage.anchors[PENS[where]] = FRect(box.right - 3 - SLOT * slots, box.y, SLOT * slots, box.h)
    _label(canvas, text, FRect(box.topleft, (pen.x - box.x, box.h)), colour)
    for index in range(slots):
        feet = slot_feet(stage, where, index)
        centre = feet.x, box.centery
        if index >= len(names):
            canvas.disc(centre, 14, theme.EDGE, 1.5)
            continue
        emblem = monster_called(game, names[index]).emblem
        canvas.disc(centre, SLOT - 1, theme.EDGE if emblem == NONE else theme.TOWN_COLOURS[emblem])
        figure = monsters.figure(canvas, game, names[index], FIGURE, 0)
        canvas.put(figure, centre)
        stage.offer(canvas, Target("monster", where, names[index]), around(centre, SLOT - 1, box.h))


def _cards_in_view(mythos: Mythos) -> list[str]:
    """Those in play, and then the latest headline. A lasting card that has ended would seem to hold still."""
    latest = (name for name in mythos.discards[-1:] if isinstance(CARDS[name], Headline))
    return [*filter(None, (mythos.rumor, mythos.environment)), *latest]


def draw_banner(canvas: Canvas, stage: Stage, box: FRect) -> None:
    game, mythos = stage.game, Mythos.of(stage.state)
    limit = arrivals.monster_limit(game)
    count = f"{arrivals.counted_monsters(game)}/{'∞' if arrivals.limit_is_lifted(game) else limit}"
    outside = f"{len(mythos.at(OUTSKIRTS))}/{arrivals.outskirts_limit(game)}"
    slots = {
        SKY: max(LEAST_SKY, len(mythos.at(SKY))),
        OUTSKIRTS: max(arrivals.outskirts_limit(game), len(mythos.at(OUTSKIRTS))),
    }
    due = due_in_brief(game)
    shown = _cards_in_view(mythos)
    labels = f"{_('Monsters')} {count}", _("Sky"), f"{_('Outskirts')} {outside}"
    titles = sum(_plain_width(canvas, card_title(name)) for name in shown if name not in mythos.discards)
    # The longest wording that leaves room for the titles of the cards in play.
    for texts in (f"{_('Mythos')} · {due}", *labels), (due, *labels), (due, count, "", outside):
        widths = [ICON + _plain_width(canvas, text) for text in texts]
        widths[2:] = widths[2] + SLOT * slots[SKY] + 3, widths[3] + SLOT * slots[OUTSKIRTS] + 3
        spare = box.w - sum(widths) - 3 * GAP - (ICON + 2 + GAP) * len(shown)
        if spare >= titles:
            break
    _draw_deck(canvas, stage, FRect(box.topleft, (widths[0], box.h)), texts[0])
    x = box.x + widths[0] + GAP
    stage.anchors["mythos in play"] = FRect(x, box.y, ICON, box.h)
    for name in shown:
        title = _plain_width(canvas, card_title(name))
        title *= title <= spare
        _draw_card(canvas, stage, FRect(x, box.y, ICON + 2 + title, box.h), name)
        x, spare = x + ICON + 2 + title + GAP, spare - title
    x = box.right - sum(widths[1:]) - 2 * GAP
    _draw_limit(canvas, stage, FRect(x, box.y, widths[1], box.h), texts[1])
    for where, width, before, text in zip(PENS, widths[2:], widths[1:], texts[2:], strict=False):
        x += before + GAP
        _draw_pen(canvas, stage, FRect(x, box.y, width, box.h), where, slots[where], text)
