"""Both discard piles, and the whole chronicle."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.rules.base import EVIL_STIRS, EVIL_STIRS_CARDS
from game.text.language import _
from game.ui import cards, theme, widgets
from game.ui.app import App
from game.ui.board import tips
from game.ui.board.chronicle import Chronicle
from game.ui.board.stage import Stage
from game.ui.board.team import in_order
from game.ui.canvas import Canvas, Spot
from game.ui.scene import Scene

COLUMNS, ROWS = 4, 6


class PilesScene(Scene):
    opaque = False

    def __init__(self, app: App, stage: Stage, chronicle: Chronicle) -> None:
        super().__init__(app)
        self.stage, self.chronicle = stage, chronicle
        self.page = 0

    def _turn_page(self) -> None:
        self.page += 1

    def _show_place(self, place: int) -> None:
        self.stage.camera.bring_into_view(place)
        self.back()

    def draw(self, canvas: Canvas) -> None:
        box = widgets.dialog(canvas, 1100, 690, _("Discards and chronicle"))
        story = FRect(box.right - 290, box.y, 290, box.h - 56)
        piles = FRect(box.x, box.y, box.w - 314, story.h)
        self._draw_player_discards(canvas, FRect(piles.topleft, (piles.w, 160)))
        self._draw_summoning_discards(canvas, FRect(piles.x, piles.y + 170, piles.w, piles.h - 170))
        canvas.text(_("Chronicle"), FRect(story.topleft, (story.w, 24)), theme.LABEL, theme.GOLD)
        self.chronicle.draw(
            canvas, FRect(story.x, story.y + 30, story.w, story.h - 30), self.app.screens.rulebook
        )
        widgets.done_button(canvas, box, self.back)

    def _draw_player_discards(self, canvas: Canvas, box: FRect) -> None:
        state = self.stage.state
        heading = FRect(box.topleft, (box.w, 24))
        canvas.text(_("Player discards"), heading, theme.LABEL, theme.GOLD)
        stirs = _("Evil Stirs drawn: {count} of {total}").format(
            count=len(state.piles) - state.deck.count(EVIL_STIRS), total=len(state.piles) or EVIL_STIRS_CARDS
        )
        canvas.text(stirs, heading, colour=theme.ELDRITCH, align=1)
        counts = Counter(in_order(state.discards))
        if not counts:
            canvas.text(_("None yet."), FRect(box.x, box.y + 30, box.w, 24), theme.BODY, theme.MUTED)
        step = min(78, (box.w - 70) / max(1, len(counts) - 1))
        for index, (card, count) in enumerate(counts.items()):
            face = FRect(box.x + index * step, box.y + 30, 70, 98)
            canvas.put(cards.face(card, canvas.size(face)), face.center)
            showing = FRect(face.topleft, (min(step, face.w), face.h))
            canvas.spot(Spot(("discard", card), showing, tip=partial(tips.card_tip, self.stage.game, card)))
            if isinstance(card, int):
                canvas.text(f"×{count}", FRect(face.x, face.bottom + 2, showing.w, 24), theme.BODY, align=0.5)

    def _draw_summoning_discards(self, canvas: Canvas, box: FRect) -> None:
        stage = self.stage
        canvas.text(
            _("Summoning discards, newest first"),
            FRect(box.topleft, (box.w - 110, 24)),
            theme.LABEL,
            theme.GOLD,
        )
        places, per_page = stage.state.summoning_discards[::-1], COLUMNS * ROWS
        if not places:
            canvas.text(_("None yet."), FRect(box.x, box.y + 30, box.w, 24), theme.BODY, theme.MUTED)
        if len(places) > per_page:
            widgets.button(
                canvas, "more", FRect(box.right - 100, box.y - 4, 100, 28), _("More"), self._turn_page
            )
        first = self.page % max(1, -(-len(places) // per_page)) * per_page
        width, height = box.w / COLUMNS, (box.h - 30) / ROWS
        for index, place in enumerate(places[first : first + per_page]):
            cell = FRect(
                box.x + index % COLUMNS * width, box.y + 30 + index // COLUMNS * height, width - 4, height - 3
            )
            face = FRect(cell.topleft, (cell.h * cards.SHAPE, cell.h))
            canvas.put(
                cards.summoning_card(stage.game_map, stage.game.rules, place, canvas.size(face)), face.center
            )
            tone = theme.TOWN_LIGHTS[stage.game.routes.town_of[place]]
            name = FRect(face.right + 6, cell.y + 8, cell.w - face.w - 6, cell.h - 8)
            canvas.paragraph(stage.names.place(place), name, theme.BODY, tone)
            tip = partial(tips.place_tip, stage.game, stage.game_map, place)
            canvas.spot(Spot(("summoned", place), cell, partial(self._show_place, place), tip, lit=False))
