"""Switching the expansion's modules on and off, and choosing the Ancient One."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.expansion.ancients import ANCIENTS
from game.modules import EXPANSION, SWITCHES, missing_places, with_needs
from game.rules.setup import BadSetup
from game.storage.hills import map_for
from game.storage.scenery import GameMap
from game.text.cards import MODULE_TEXTS, card_picture
from game.text.language import N_, _
from game.text.modules.ancients import ANCIENT_CARDS
from game.text.names import card_title, listing
from game.text.numbers import say
from game.ui import art, theme, widgets
from game.ui.app import App
from game.ui.board.dressings.ancients import card_of
from game.ui.canvas import Canvas, Spot, columns
from game.ui.scene import Scene

ROW = 94
# Each module's picture, and its page in the rulebook.
LOOKS = {
    "newcomers": ("investigators/musician", "expansion"),
    "scars": ("scars/night_terrors", "scars"),
    "town": ("gear/lantern", "town"),
    "otherworlds": ("story/lost_carcosa", "otherworlds"),
    "mythos": ("monsters/ghoul", "mythos"),
    "hills": ("monsters/dunwich_horror", "hills"),
    "ancients": ("old_ones/shudde_mell", "ancients"),
    "betrayal": ("gear/winning_team", "winning_team"),
}
FOES = {card.foe: name for name, card in ANCIENT_CARDS.items()}  # Each one's card, by its name in a setup.
LACKS = {
    "arrows": N_("{module} needs a map with a black and a white arrow on every location."),
    "shelters": N_("{module} needs a map with at least one shelter."),
}


def lack_of(game_map: GameMap, name: str) -> str:
    """What the module needs that this map does not have; empty if it can be played."""
    title = _(MODULE_TEXTS[name].name)
    try:
        board = map_for(game_map, [name]).board
    except BadSetup:
        return _("{module} needs a map with none of its locations' names.").format(module=title)
    if missing := missing_places(board, SWITCHES[name]):
        lacking = _("{module} needs a map with these locations: {places}.")
        return lacking.format(module=title, places=listing(missing))
    lack = SWITCHES[name].lacks(board)
    return lack and _(LACKS[lack]).format(module=title)


class ModulesScene(Scene):
    opaque = False

    def __init__(
        self,
        app: App,
        game_map: GameMap,
        chosen: tuple[str, ...],
        foe: str,
        choose: Callable[[tuple[str, ...], str], object],
    ) -> None:
        super().__init__(app)
        self.chosen, self.foe, self.choose, self.note = chosen, foe, choose, ""
        self.game_map = game_map
        self._unplayable = {name for name in SWITCHES if self._lack(name)}

    def _lack(self, name: str) -> str:
        return next(filter(None, (lack_of(self.game_map, needed) for needed in with_needs([name]))), "")

    def _take(self, names: tuple[str, ...]) -> None:
        self.chosen, self.foe, self.note = names, self.foe * (ANCIENTS.name in names), ""
        self.choose(names, self.foe)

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

    def _face(self, foe: str) -> None:
        self.foe = foe
        if ANCIENTS.name in self.chosen:
            self._take(self.chosen)
        else:
            self._switch(ANCIENTS.name)

    def draw(self, canvas: Canvas) -> None:
        box = widgets.dialog(canvas, 1160, 696, _("The Dunwich Horror"))
        for index, name in enumerate(SWITCHES):
            row = FRect(box.x, box.y - 4 + index % 4 * ROW, box.w, ROW - 6)
            self._draw_module(canvas, name, columns(row, 2, 10)[index // 4])
        row = FRect(box.x, box.y + 4 * ROW + 4, box.w, 128)
        for foe, cell in zip(("", *FOES), columns(row, len(FOES) + 1, 10), strict=True):
            self._draw_foe(canvas, foe, cell)
        canvas.text(self.note, FRect(box.x, box.bottom - 78, box.w, 30), theme.BODY, theme.LAMP, 0.5)
        none, every, done = columns(FRect(box.x, box.bottom - 44, box.w, 44), 3, 12)
        widgets.button(canvas, "none", none, _("Base game"), partial(self._take, ()))
        widgets.button(canvas, "all", every, _("All modules"), partial(self._take, tuple(EXPANSION)))
        widgets.button(canvas, "back", done, _("Done"), self.back, primary=True)

    def _draw_module(self, canvas: Canvas, name: str, box: FRect) -> None:
        on, (picture, page) = name in self.chosen, LOOKS[name]
        lack = self._lack(name) if name in self._unplayable else ""
        tip = widgets.says(_("Not on this map"), lack) if lack else None
        hovered = canvas.spot(Spot(("module", name), box, partial(self._switch, name), tip, page=page))
        canvas.panel(
            box, theme.RAISED if on or hovered else theme.NIGHT, theme.LAMP if on else theme.EDGE, 1 + on
        )
        side = box.h - 12
        canvas.picture(picture, FRect(box.x + 6, box.y + 6, side, side), alpha=1 if on else 0.6)
        words = FRect(box.x + side + 16, box.y + 4, box.w - side - 60, 28)
        canvas.text(_(MODULE_TEXTS[name].name), words, theme.HEADING, theme.LAMP if on else theme.BONE)
        rule = FRect(words.x, words.bottom, words.w + 36, box.h - 35)
        if lack:
            canvas.paragraph(_("Not on this map"), rule, theme.BODY, theme.DANGER)
        else:
            canvas.paragraph(say(MODULE_TEXTS[name].rule), rule, theme.BODY)
        centre = box.right - 21, box.y + 19
        canvas.disc(centre, 24, theme.LAMP if on else theme.EDGE, 0 if on else 2)
        if on:
            canvas.icon("check", centre, 16, theme.INK)

    def _draw_foe(self, canvas: Canvas, foe: str, box: FRect) -> None:
        offered = ANCIENTS.name in self.chosen
        on = offered and foe == self.foe
        unknown = widgets.says(
            _("Any Ancient One"), _("It is drawn at setup, and known from the start."), "ancients"
        )
        tip = partial(card_of, FOES[foe]) if foe else unknown
        hovered = canvas.spot(Spot(("foe", foe), box, partial(self._face, foe), tip))
        canvas.panel(
            box, theme.RAISED if on or hovered else theme.NIGHT, theme.LAMP if on else theme.EDGE, 1 + on
        )
        frame, alpha = (
            FRect(box.x + 5, box.y + 5, box.w - 10, box.h - 36),
            1 if on or hovered else 0.7 if offered else 0.35,
        )
        canvas.picture(
            card_picture(FOES[foe]) if foe else "cards/back_old_one",
            frame,
            art.OLD_ONES_FACE if foe else art.WHOLE,
            alpha,
        )
        title = card_title(FOES[foe]) if foe else _("Any Ancient One")
        canvas.text(
            title,
            FRect(frame.x, frame.bottom + 3, frame.w, 24),
            theme.LABEL,
            theme.LAMP if on else theme.MUTED,
            0.5,
        )
