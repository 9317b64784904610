"""Switching the expansion's modules on and off."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.modules import EXPANSION, SWITCHES, with_needs
from game.text.cards import MODULE_TEXTS
from game.text.language import _
from game.text.names import listing
from game.text.numbers import say
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas, Spot, columns
from game.ui.scene import Scene

ROW = 92
# Each module's picture, and its page in the rulebook.
LOOKS = {
    "newcomers": ("investigators/musician", "expansion"),
    "scars": ("scars/night_terrors", "scars"),
    "town": ("gear/lantern", "town"),
    "otherworlds": ("story/lost_carcosa", "otherworlds"),
    "betrayal": ("gear/winning_team", "winning_team"),
}


class ModulesScene(Scene):
    opaque = False

    def __init__(
        self, app: App, chosen: tuple[str, ...], choose: Callable[[tuple[str, ...]], object]
    ) -> None:
        super().__init__(app)
        self.chosen, self.choose, self.note = chosen, choose, ""

    def _take(self, names: tuple[str, ...]) -> None:
        self.chosen, self.note = names, ""
        self.choose(names)

    def _switch(self, name: str) -> None:
        before = self.chosen
        if name in before:
            self._take(tuple(other for other in before if name not in with_needs([other])))
            note = _("Also switched off, since it needs that one: {modules}.")
        else:
            self._take(with_needs([*before, name]))
            note = _("Also switched on, since that one needs it: {modules}.")
        if others := {*before} ^ {*self.chosen} ^ {name}:
            self.note = note.format(
                modules=listing([_(MODULE_TEXTS[other].name) for other in sorted(others)])
            )

    def draw(self, canvas: Canvas) -> None:
        box = widgets.dialog(canvas, 860, 186 + ROW * len(SWITCHES), _("The Dunwich Horror"))
        for index, name in enumerate(SWITCHES):
            self._draw_module(canvas, name, FRect(box.x, box.y + index * ROW, box.w, ROW - 8))
        canvas.text(self.note, FRect(box.x, box.bottom - 82, box.w, 30), theme.BODY, theme.LAMP, 0.5)
        none, every, done = columns(FRect(box.x, box.bottom - 44, box.w, 44), 3, 12)
        widgets.button(canvas, "none", none, _("Base game"), partial(self._take, ()))
        widgets.button(canvas, "all", every, _("All modules"), partial(self._take, tuple(EXPANSION)))
        widgets.button(canvas, "back", done, _("Done"), self.back, primary=True)

    def _draw_module(self, canvas: Canvas, name: str, box: FRect) -> None:
        on, (picture, page) = name in self.chosen, LOOKS[name]
        hovered = canvas.spot(Spot(("module", name), box, partial(self._switch, name), page=page))
        canvas.panel(
            box, theme.RAISED if on or hovered else theme.NIGHT, theme.LAMP if on else theme.EDGE, 1 + on
        )
        canvas.picture(picture, FRect(box.x + 6, box.y + 6, 96, box.h - 12), alpha=1 if on else 0.6)
        words = FRect(box.x + 116, box.y + 6, box.w - 180, 28)
        canvas.text(_(MODULE_TEXTS[name].name), words, theme.HEADING, theme.LAMP if on else theme.BONE)
        canvas.paragraph(
            say(MODULE_TEXTS[name].rule), FRect(words.x, words.bottom + 2, words.w, 44), theme.BODY
        )
        canvas.disc((box.right - 32, box.centery), 34, theme.LAMP if on else theme.EDGE, 0 if on else 2)
        if on:
            canvas.icon("check", (box.right - 32, box.centery), 22, theme.INK)
