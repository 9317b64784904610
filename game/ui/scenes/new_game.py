"""Choosing the team and the difficulty."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from attrs import evolve
from pygame import FRect

from game.engine.chance import SEEDS
from game.engine.state import Setup
from game.modules import SWITCHES, with_needs
from game.rules.base import BASE, PLAYER_COUNTS, Role
from game.storage.files import BadFile
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map
from game.storage.scenery import GameMap
from game.storage.session import Session
from game.text.cards import DIFFICULTIES, ROLES, card_picture
from game.text.language import _, ngettext, noun
from game.text.numbers import say
from game.ui import art, theme, widgets
from game.ui.app import App
from game.ui.board.dressings.ancients import card_of
from game.ui.board.tips import role_tip, role_words
from game.ui.canvas import Canvas, Spot, around, columns
from game.ui.scene import Scene
from game.ui.scenes.asking import CodeScene
from game.ui.scenes.map_list import map_title
from game.ui.scenes.modules import FOES, ModulesScene, lack_of
from game.ui.scenes.title import draw_backdrop


class Setting(NamedTuple):
    """A row of alternatives; or with `opens`, one button that shows its only label."""

    name: str
    title: str
    labels: dict[Any, str]
    note: str
    opens: Callable[[], object] | None = None


class NewGameScene(Scene):
    def __init__(self, app: App, like: Setup | None = None) -> None:
        """It starts from the choices of `like`."""
        super().__init__(app)
        self.players, self.first = 2, 0
        self.difficulty, self.method = "introductory", "draft"
        self.team: list[str] = []
        self.computers: set[int] = set()
        self.modules: tuple[str, ...] = ()
        self.foe = ""
        self.may_rewind, self.map_file = False, DEFAULT_MAP
        if like:
            self.players, self.difficulty, self.foe = like.players, like.difficulty, like.foe
            self.modules = with_needs(name for name in like.modules if name in SWITCHES)

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.first = min(self.first, self.players - 1)
        self.team = [role for role in self.team if role in self._roles()]
        del self.team[self.players if self.method == "choose" else 0 :]

    def _roles(self) -> list[str]:
        modules = BASE, *(SWITCHES[name] for name in self.modules)
        return [card.id for module in modules for card in module.cards if isinstance(card, Role)]

    def _toggle(self, role: str) -> None:
        self.method = "choose"
        if role in self.team:
            self.team.remove(role)
        elif len(self.team) < PLAYER_COUNTS[-1]:
            self.team.append(role)
            self.players = max(self.players, len(self.team))
        else:
            self.app.notify(_("The team is full. Click a chosen investigator to make room."))

    def _missing(self) -> str:
        count = self.players - len(self.team) if self.method == "choose" else 0
        more = ngettext("Click {count} more investigator.", "Click {count} more investigators.", count)
        return more.format(count=count) if count else ""

    def _begin(self) -> None:
        if self._missing():
            self.app.notify(self._missing())
            return
        setup = Setup(
            secrets.choice(SEEDS),
            self.players,
            self.difficulty,
            tuple(self.team),
            self.method == "draft",
            self.first,
            self.modules,
            self.foe,
        )
        try:
            self.start(setup, self._computer_seats(self.players))
        except BadFile as error:
            self.app.notify(str(error), 12)

    def _computer_seats(self, players: int) -> tuple[int, ...]:
        return tuple(seat for seat in range(players) if seat in self.computers)

    def start(self, setup: Setup, computers: tuple[int, ...]) -> None:
        game_map = load_map(self.map_file)
        for lack in filter(None, (lack_of(game_map, name) for name in setup.modules)):
            raise BadFile(lack)
        session = Session.begin(game_map, setup, may_rewind=self.may_rewind, computers=computers)
        self.app.screens.board(session)

    def _begin_from_code(self, game_map: GameMap, setup: Setup) -> None:
        computers = self._computer_seats(setup.players)
        self.app.screens.board(
            Session.begin(game_map, setup, may_rewind=self.may_rewind, computers=computers)
        )

    def _take_modules(self, modules: tuple[str, ...], foe: str) -> None:
        self.foe = foe
        self._set("modules", modules)

    def _choose_modules(self) -> None:
        try:
            self.app.push(
                ModulesScene(self.app, load_map(self.map_file), self.modules, self.foe, self._take_modules)
            )
        except BadFile as error:
            self.app.notify(str(error), 12)

    def title(self) -> str:
        return _("New game")

    def draw_shortcuts(self, canvas: Canvas, box: FRect) -> None:
        ask = partial(self.app.push, CodeScene(self.app, self._begin_from_code))
        key = FRect(box.right - 210, box.y + 8, 210, 38)
        widgets.button(canvas, "code", key, _("Enter a setup code"), ask, style=theme.BODY)
        count = len(self.modules)
        label = (
            ngettext("Expansion: {count} module", "Expansion: {count} modules", count)
            if count
            else _("Expansion: off")
        )
        key = FRect(box.x, key.y, key.w, key.h)
        widgets.button(
            canvas,
            "modules",
            key,
            label.format(count=count),
            self._choose_modules,
            glowing=bool(count),
            style=theme.BODY,
        )
        if self.foe:
            face = around((key.right + 24, key.centery), key.h, key.h)
            canvas.disc(face.center, face.w + 4, theme.BLOOD)
            canvas.put(
                art.cameo(card_picture(FOES[self.foe]), canvas.size(face), art.OLD_ONES_FACE), face.center
            )
            canvas.spot(Spot("foe", face, self._choose_modules, partial(card_of, FOES[self.foe])))

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, 0.66)
        box = around(canvas.box.center, min(1120, canvas.box.w - 40), 680)
        canvas.text(self.title(), FRect(box.x + 220, box.y, box.w - 440, 46), theme.TITLE, theme.LAMP, 0.5)
        self.draw_shortcuts(canvas, box)
        widgets.rule(canvas, (box.centerx, box.y + 54), 520)
        roles = self._roles()
        down = 1 + (len(roles) > 8)
        across = -(-len(roles) // down)
        for index, role in enumerate(roles):
            row = FRect(box.x, box.y + 74 + index // across * 119, box.w, 238 / down - 6)
            self._draw_role(canvas, role, columns(row, across, 8)[index % across])
        self._draw_options(canvas, FRect(box.x, box.y + 320, box.w, 292))
        back, begin = FRect(box.x, box.bottom - 56, 130, 54), FRect(box.right - 190, box.bottom - 56, 190, 54)
        seats = around(((back.right + begin.x) / 2, back.centery), 154 * self.players, back.h)
        for seat, cell in enumerate(columns(seats, self.players, 6)):
            self._draw_seat(canvas, seat, cell)
        widgets.button(canvas, "back", back, _("Back"), self.back, style=theme.HEADING)
        widgets.button(
            canvas,
            "begin",
            begin,
            _("Begin"),
            self._begin,
            primary=True,
            lit=not self._missing(),
            style=theme.HEADING,
        )

    def _draw_seat(self, canvas: Canvas, seat: int, box: FRect) -> None:
        name, computer = _("Player {number}").format(number=seat + 1), seat in self.computers
        switch = partial(self.computers.symmetric_difference_update, {seat})
        tip = widgets.says(name, _("Click to hand this seat to the computer, or to take it back."))
        widgets.button(canvas, ("seat", seat), box, "", switch, glowing=computer, tip=tip)
        canvas.icon("cog_head" if computer else "walk", (box.x + 22, box.centery), 26, theme.LAMP)
        words = FRect(box.x + 42, box.y + 5, box.w - 46, 22)
        canvas.text(name, words, colour=theme.MUTED)
        canvas.text(_("Computer") if computer else _("Human"), words.move(0, 21), theme.BODY)

    def _draw_role(self, canvas: Canvas, role: str, box: FRect) -> None:
        chosen, roomy = role in self.team, box.h > 200
        hovered = canvas.spot(
            Spot(
                ("role", role),
                box,
                partial(self._toggle, role),
                lambda: evolve(role_tip(role, True, self.modules), shy=True),
            )
        )
        if chosen or hovered:
            canvas.halo(box, alpha=1 if chosen else 0.4)
        canvas.panel(
            box, theme.RAISED if chosen else theme.PANEL, theme.LAMP if chosen else theme.EDGE, 1 + chosen
        )
        picture = FRect(box.x + 5, box.y + 5, box.w - 10, box.h - (82 if roomy else 34))
        canvas.picture(
            art.portrait_of(role),
            picture,
            art.WHOLE if roomy else (0, 0.1, 1, 0.7),
            alpha=0.5 if self.team and not (chosen or hovered) else 1,
        )
        text = ROLES[role]
        canvas.text(
            noun(text.name), FRect(box.x + 3, picture.bottom + 4, box.w - 6, 24), theme.LABEL, theme.LAMP, 0.5
        )
        summary = FRect(box.x + 6, picture.bottom + 29, box.w - 12, 44)
        if roomy:
            canvas.paragraph(
                role_words(text.sane_summary, self.modules), summary, colour=theme.BONE, align=0.5
            )
        if chosen:
            badge = around((box.x + 22, box.y + 22), 28, 28)
            canvas.disc(badge.center, 28, theme.LAMP)
            canvas.text(str(self.team.index(role) + 1), badge, theme.Style("bold", 18), theme.INK, 0.5)

    def settings(self) -> list[Setting]:
        methods = {"draft": _("Draft"), "choose": _("Free choice"), "random": _("Random")}
        method_notes = {
            "draft": _("See the board, then take turns to pick one of two."),
            "choose": self._missing() or _("The team is ready."),
            "random": _("Each player is dealt an investigator."),
        }
        seats = {seat: _("Player {number}").format(number=seat + 1) for seat in range(self.players)}
        difficulties = {name: _(text.name) for name, text in DIFFICULTIES.items()}
        counts = {count: str(count) for count in PLAYER_COUNTS}
        rewinding = {False: _("To the last reveal"), True: _("To any turn")}
        rewinding_notes = {
            False: _("Rolls and revealed cards stand."),
            True: _("Going back past a reveal marks the game as rewound."),
        }
        maps = partial(self.app.screens.maps, partial(self._set, "map_file"))
        return [
            Setting("players", _("Investigators"), counts, _("One person may play several.")),
            Setting("method", _("The team"), methods, method_notes[self.method]),
            Setting("difficulty", _("Difficulty"), difficulties, say(DIFFICULTIES[self.difficulty].rule)),
            Setting("first", _("Who starts"), seats, _("By tradition, whoever last read a horror story.")),
            Setting("may_rewind", _("Undo"), rewinding, rewinding_notes[self.may_rewind]),
            Setting(
                "map_file",
                _("Map"),
                {0: map_title(self.map_file)},
                _("Click to see the other maps, and your own."),
                maps,
            ),
        ]

    def _draw_options(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box)
        cells = [
            cell
            for row in range(3)
            for cell in columns(FRect(box.x + 24, box.y + 10 + row * 93, box.w - 48, 88), 2, 32)
        ]
        for (name, title, labels, note, opens), cell in zip(self.settings(), cells, strict=False):
            canvas.text(title, FRect(cell.topleft, (cell.w, 24)), theme.LABEL, theme.GOLD)
            row = FRect(cell.x, cell.y + 27, cell.w, 36)
            if opens:
                widgets.button(canvas, name, row, labels[0], opens, style=theme.BODY)
            else:
                widgets.selector(canvas, name, row, labels, getattr(self, name), partial(self._set, name))
            canvas.text(note, FRect(cell.x, row.bottom + 3, cell.w, 22), colour=theme.MUTED)
