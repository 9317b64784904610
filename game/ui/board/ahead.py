"""Which pictures the board is about to need, so that they are decoded before a frame waits for them."""

from collections.abc import Iterable

from game.engine.records import Card
from game.engine.state import State
from game.expansion.town.gear import Town
from game.storage.history import Beat
from game.text.cards import FACES, SAME_AS
from game.ui import art, cards
from game.ui.board import pieces
from game.ui.board.camera import LARGEST_SITE
from game.ui.board.card_clips import LARGE
from game.ui.board.monsters import SIDE
from game.ui.board.mythos_card import PICTURE
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas
from game.ui.scenes.painting import ending_picture

IN_A_TIP, ON_A_SHEET, THROWN, A_VISTA = (262, 230), (124, 124), (88, 88), (720, 440)
LARGE_WINDOW = 2.5  # Times 1280×720.
SHOW_CARDS = "drew", "found_relic", "played", "gained", "condition_on", "scarred"


def read_for_zooming(canvas: Canvas, stage: Stage) -> None:
    """In a large window a zoom needs pictures that take a second to decode. A small one has no room for them."""
    if canvas.scale >= LARGE_WINDOW:
        for backdrop in stage.game_map.scenery.backdrops:
            closest = LARGEST_SITE / stage.camera.site_in_map * canvas.scale
            art.read_map_picture_ahead(backdrop.picture, backdrop.size[1] * closest)
        for landmark in filter(None, stage.game_map.scenery.landmarks):
            art.read_map_picture_ahead(landmark, canvas.px(LARGEST_SITE))
        for strip, side in ("gate", pieces.GATE_SIDE), ("shoggoth_idle", pieces.SHOGGOTH_SIDE):
            art.read_strip_ahead(strip, canvas.px(LARGEST_SITE * side))


def read_ahead(canvas: Canvas, site: float, beats: Iterable[Beat], state: State) -> None:
    """What these events will show, then what the players may look at in the state that follows."""

    def read(name: str, width: float, height: float) -> None:
        art.read_ahead(name, (canvas.px(width), canvas.px(height)))

    def read_card(card: Card) -> None:
        read(cards.picture_of(card), LARGE * cards.SHAPE, LARGE)

    for event, after in beats:
        if event.kind in ("awakened", "battle_began"):
            side = min(canvas.box.h, canvas.box.w * 0.6)
            read(cards.picture_of(event.name), side, side)
        elif event.kind == "ended":
            read(ending_picture(event.name), *canvas.box.size)
        elif event.kind == "mythos_drawn":
            read("cards/back_mythos", PICTURE, PICTURE)
            read(cards.picture_of(event.name), PICTURE, PICTURE)
        elif event.kind in ("monster_placed", "monster_turned_away"):
            art.read_strip_ahead(f"monster_{SAME_AS[event.name]}", canvas.px(site * SIDE))
        elif event.kind in ("insane", "recovered"):
            for sane in True, False:
                read(art.portrait_of(after.team[event.seat].role, sane), *IN_A_TIP)
        elif event.kind == "rolled":
            for face in FACES:
                read(f"pieces/die_{face}", *THROWN)
        elif event.kind == "world_reached":
            read(f"story/{event.name}", *A_VISTA)
        for card in event.cards if event.kind in SHOW_CARDS else ():
            read_card(card)
    if (active := state.team[state.active]).role:
        read(art.portrait_of(active.role, active.sanity > 0), *IN_A_TIP)
    for strip in pieces.strips(canvas, site):
        art.read_strip_ahead(*strip)
    for condition in Town.of(state).conditions if Town.tag in state.parts else ():
        read(cards.picture_of(condition), *ON_A_SHEET)
    for member in state.team:
        for card in member.hand:
            read_card(card)
            read(cards.picture_of(card), *IN_A_TIP)
        for card in member.kit:
            read(cards.picture_of(card), *ON_A_SHEET)
