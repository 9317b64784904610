"""The Mythos cards in play and in the discards, to be read again."""

from functools import partial

from pygame import FRect

from game.engine.game import Game
from game.expansion.mythos.deck import CARDS
from game.expansion.mythos.monsters import Mythos
from game.text.language import _
from game.ui import cards, theme, widgets
from game.ui.app import App
from game.ui.board import mythos_card
from game.ui.canvas import Canvas, Spot, around
from game.ui.scene import Scene

ACROSS, FACE = 12, (56, 72)


class MythosPileScene(Scene):
    opaque = False

    def __init__(self, app: App, game: Game, first: str = "") -> None:
        super().__init__(app)
        mythos = Mythos.of(game.state)
        self.game, self.in_play = game, [*filter(None, (mythos.rumor, mythos.environment))]
        self.names = [*self.in_play, *reversed(mythos.discards)]
        self.shown = first or next(iter(self.names), "")

    def draw(self, canvas: Canvas) -> None:
        rows, (width, height) = -(-len(self.names) // ACROSS), FACE
        box = widgets.dialog(
            canvas, 840, mythos_card.HEIGHT + 170 + rows * (height + 6), _("Mythos cards drawn")
        )
        card = around((box.centerx, box.y + mythos_card.HEIGHT / 2), mythos_card.WIDTH, mythos_card.HEIGHT)
        if self.shown:
            mythos_card.draw_mythos_card(canvas, self.game, self.shown, card)
        else:
            canvas.text(_("None yet."), card, theme.BODY, theme.MUTED, 0.5)
        pitch = card.w / ACROSS
        for index, name in enumerate(self.names):
            row, column = divmod(index, ACROSS)
            face = FRect(card.x + 3 + column * pitch, card.bottom + 14 + row * (height + 6), width, height)
            tip = widgets.says(_("In effect.")) if name in self.in_play else None
            hovered = canvas.spot(
                Spot(("drawn", name), face, partial(setattr, self, "shown", name), tip, page=name)
            )
            if hovered or name == self.shown:
                canvas.halo(face, spread=5)
            canvas.put(cards.face(name, canvas.size(face)), face.center)
            marks = [("lasting", theme.GOOD)] * (name in self.in_play) + [("gate", theme.DANGER)] * CARDS[
                name
            ].red
            for number, (icon, colour) in enumerate(marks):
                centre = face.x + 13 + 22 * number, face.bottom - 13
                canvas.disc(centre, 21, theme.NIGHT)
                canvas.icon(icon, centre, 15, colour)
        widgets.done_button(canvas, box, self.back)
