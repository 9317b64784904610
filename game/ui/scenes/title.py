"""The title screen."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import FRect

from game.campaign.journey import can_go_on
from game.campaign.lessons import lessons
from game.storage.files import BadFile
from game.storage.shelf import game_to_continue
from game.text.language import _
from game.text.names import listing, role_name
from game.ui import shapes, theme, widgets
from game.ui.app import App
from game.ui.canvas import BACKDROP, Canvas
from game.ui.scene import Scene
from game.ui.scenes.library import how_it_stands

LARGE_KEYS = 2  # Besides Continue.


def draw_backdrop(canvas: Canvas, veil: float = 0) -> None:
    def paint() -> None:
        canvas.backdrop("scenes/title")
        shade = FRect(0, 0, canvas.box.w * 0.5, canvas.box.h)
        canvas.put(shapes.gradient(canvas.size(shade), "#040809c8", "#04080900", True), shade.center)
        if veil:
            canvas.dim(canvas.box, veil)

    canvas.layer(BACKDROP, canvas.box, ("title", veil), paint)


class TitleScene(Scene):
    idles = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.latest, problems = game_to_continue(can_go_on)
        if problems:
            app.notify(_("A damaged save was left as it is. {problem}").format(problem=problems[0]), 12)

    def resumed(self) -> None:
        self.latest = game_to_continue(can_go_on)[0]

    def back(self) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        _draw_motes(canvas)
        column = FRect(max(40, canvas.box.w * 0.07), canvas.box.centery - 335, 400, 0)
        canvas.text(_("Reign of"), FRect(column.topleft, (column.w, 46)), theme.TITLE, theme.GOLD, 0.5)
        canvas.text(
            _("Cthulhu"),
            FRect(column.x, column.y + 43, column.w, 96),
            theme.Style("title", 78),
            theme.BONE,
            0.5,
        )
        widgets.rule(canvas, (column.centerx, column.y + 142), column.w)
        motto = _("Four gates. One night. Seal them together.")
        canvas.text(motto, FRect(column.x, column.y + 154, column.w, 28), theme.FLAVOUR, theme.MUTED, 0.5)
        y = column.y + 208
        entries, large = self._entries(), LARGE_KEYS + bool(self.latest)
        for index, (key, label, act) in enumerate(entries[:large]):
            box = FRect(column.centerx - 170, y, 340, 46)
            widgets.button(canvas, key, box, label, act, primary=not index, style=theme.HEADING)
            y += 54
            if key == "continue":
                summary = FRect(column.x, y - 5, column.w, 40)
                y += canvas.paragraph(self._summary(), summary, colour=theme.MUTED, align=0.5) + 6
        for index, (key, label, act) in enumerate(entries[large:]):
            box = FRect(column.centerx - 170 + index % 2 * 174, y + 8 + index // 2 * 48, 166, 40)
            widgets.button(canvas, key, box, label, act)
        note = _("An unofficial fan work, after the board game Pandemic: Reign of Cthulhu")
        canvas.text(note, FRect(16, canvas.box.bottom - 32, canvas.box.w - 32, 22), colour=theme.MUTED)

    def _entries(self) -> list[tuple[str, str, Callable[[], object]]]:
        screens = self.app.screens
        entries: list[tuple[str, str, Callable[[], object]]] = [
            ("new_game", _("New game"), screens.new_game),
            ("campaign", _("Campaign"), screens.campaigns),
            ("tutorial", _("Tutorial"), screens.tutorial),
            ("daily", _("Daily game"), screens.daily_game),
            ("load", _("Load"), screens.library),
            ("records", _("Records"), screens.records),
            ("rulebook", _("Rulebook"), screens.rulebook),
            ("settings", _("Settings"), screens.settings),
            ("credits", _("Credits"), screens.credits),
            ("quit", _("Quit"), self.app.quit),
        ]
        if self.latest:
            entries.insert(0, ("continue", _("Continue"), partial(screens.open_save, self.latest[0])))
        return entries

    def _summary(self) -> str:
        assert self.latest
        state = self.latest[1].state
        if lesson := lessons().get(self.latest[1].label.lesson):
            return _(lesson.title)
        if self.latest[1].annex:
            with suppress(BadFile):
                return f"{self.latest[1].label.campaign} · {how_it_stands(self.latest[1])}"
        if not state.turn:
            return _("Choosing the team")
        team = listing([role_name(member.role) for member in state.team])
        return _("Turn {turn} · {team}").format(turn=state.turn, team=team)


def _draw_motes(canvas: Canvas) -> None:
    for mote in range(26):
        life = (canvas.time / (14 + mote % 7) + mote * 0.618) % 1
        x = canvas.box.w * (0.45 + 0.53 * (mote * 0.377 % 1)) + 16 * math.sin(life * 9 + mote)
        side = 5 + mote % 4 * 2
        canvas.glow(
            (x, canvas.box.h * (0.85 - 0.6 * life)),
            (side, side),
            theme.ELDRITCH,
            0.7 * math.sin(math.pi * life),
        )
