"""Which pictures the board is about to need, so that they are decoded before a frame waits for them."""

from collections.abc import Iterable

from game.engine.records import Card
from game.engine.state import State
from game.storage.history import Beat
from game.text.cards import SAME_AS
from game.ui import art, cards
from game.ui.board.camera import COMFORTABLE_SITE
from game.ui.board.card_clips import LARGE
from game.ui.board.monsters import SIDE
from game.ui.board.mythos_card import PICTURE
from game.ui.canvas import Canvas

IN_A_TIP, ON_A_SHEET = (262, 230), (124, 124)


def read_ahead(canvas: Canvas, beats: Iterable[Beat], state: State) -> None:
    """What these events will show, then what the players may look at in the state that follows."""

    def read(name: str, width: float, height: float) -> None:
        art.read_ahead(name, (canvas.px(width), canvas.px(height)))

    def read_card(card: Card) -> None:
        read(cards.picture_of(card), LARGE * cards.SHAPE, LARGE)

    for event, _after in beats:
        if event.kind in ("awakened", "battle_began"):
            side = min(canvas.box.h, canvas.box.w * 0.6)
            read(cards.picture_of(event.name), side, side)
        if event.kind == "mythos_drawn":
            read(cards.picture_of(event.name), PICTURE, PICTURE)
        if event.kind in ("monster_placed", "monster_turned_away"):
            art.read_strip_ahead(f"monster_{SAME_AS[event.name]}", canvas.px(COMFORTABLE_SITE * SIDE))
        for card in event.cards if event.kind in ("drew", "found_relic", "gained") else ():
            read_card(card)
    for member in state.team:
        for card in member.hand:
            read_card(card)
            read(cards.picture_of(card), *IN_A_TIP)
        for card in member.kit:
            read(cards.picture_of(card), *ON_A_SHEET)
