"""Watching a game again from its history. No rule runs, so an old game replays as it was played."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import Event, FRect, Vector2

from game.expansion.common.encounters import Meet
from game.storage.session import Session
from game.storage.settings import SPEEDS
from game.text.language import _, current_language
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.board.notes import draw_note
from game.ui.board.spread_view import draw_plate, draw_story
from game.ui.board.spreads import Entry, Spread, spread_of
from game.ui.board.stage import Controls
from game.ui.board.table import Table
from game.ui.canvas import Canvas, Spot, around
from game.ui.scene import Scene

PAUSE_BETWEEN = 0.25
SECONDS_A_LETTER = 0.04  # For a story.


class ReplayScene(Scene):
    idles = True

    def __init__(self, app: App, session: Session, position: int = 1) -> None:
        """`position` is how many entries of the history have been shown."""
        super().__init__(app)
        self.session, self.history = session, session.history
        self.table = Table(app, session.game_map, session.game.rules, session.game.state, Controls())
        self.end = self.history.played
        self.turn_starts = self.history.turn_starts()
        self.playing = False
        self._rest = 0.0
        self.seek(position)

    def seek(self, position: int) -> None:
        self.position = max(1, min(self.end, position))
        self.table.director.cut_to(self.history.state_after(self.position))
        camera, state = self.table.stage.camera, self.table.stage.state
        camera.turn_to(camera.land_of(state.team[state.active].place))
        self.table.chronicle.rewrite(self.history.events(self.position), self.table.stage.names)

    def step(self, direction: int) -> None:
        """One decision that changed something."""
        self.playing = False
        if direction > 0:
            self.seek(self.position)
            self._advance()
            return
        position = self.position - 1
        while position > 1 and not self.history.entries[position]["events"]:
            position -= 1
        self.seek(position)

    def _advance(self) -> None:
        while self.position < self.end:
            beats = self.history.beats(self.position)
            self.position += 1
            self.table.director.play(beats, self.history.state_after(self.position))
            if beats:
                return

    def jump(self, direction: int) -> None:
        """To the start of the next turn or round of the battle, or the one before."""
        stops = sorted({1, *self.turn_starts, *self.history.starts_of("battle_round"), self.end})
        index = bisect_right(stops, self.position) if direction > 0 else bisect_left(stops, self.position) - 1
        self.seek(stops[max(0, min(len(stops) - 1, index))])

    def toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.position == self.end:
            self.seek(1)

    def _play_on(self) -> None:
        if self.position == self.end and self.session.game.outcome:
            self.app.notify(_("The game is over here. Go back to an earlier moment first."))
        else:
            screens = self.app.screens
            screens.leaving(lambda: screens.board(self.session.branch_at(self.position)))

    def _story(self) -> Spread | None:
        stage = self.table.stage
        if self.table.director.busy or stage.dossier is not None or not isinstance(stage.game.question, Meet):
            return None
        return stage.once(("story", current_language()), lambda: spread_of(stage.game))

    def _pause(self) -> float:
        story = self._story()
        return PAUSE_BETWEEN + (
            SECONDS_A_LETTER * len(story.text) / SPEEDS[self.app.settings.speed] if story else 0
        )

    def _draw_way(self, canvas: Canvas, entry: Entry, _index: int, box: FRect) -> bool:
        """The one that was taken is marked."""
        taken = self.position < self.end and entry.action == self.history.action(self.position)
        draw_plate(canvas, entry, box, lit=False, hovered=False, hinted=taken)
        return taken

    def update(self, seconds: float) -> bool:
        moving = self.table.update(seconds)
        self._rest = 0 if self.table.director.busy else self._rest + seconds
        if self.playing and self._rest > self._pause():
            self._rest = 0
            self.playing = self.position < self.end
            self._advance()
            return True
        return moving

    @property
    def shows_tips(self) -> bool:
        return not self.table.director.busy  # One would hide the animation.

    def danger(self) -> float:
        return self.table.danger()

    def key(self, event: Event) -> bool:
        keys: dict[int, Callable[[], None]] = {
            pygame.K_p: self.toggle,
            pygame.K_COMMA: partial(self.step, -1),
            pygame.K_PERIOD: partial(self.step, 1),
            pygame.K_LEFTBRACKET: partial(self.jump, -1),
            pygame.K_RIGHTBRACKET: partial(self.jump, 1),
        }
        if event.key in keys:
            keys[event.key]()
        return event.key in keys or self.table.key(event)

    def draw(self, canvas: Canvas) -> None:
        director = self.table.director
        if director.covers_board:
            canvas.spot(Spot(None, canvas.box, director.skip))
        else:
            note = self.table.odds_note()
            layout = self.table.draw(canvas, self.back, director.skip, note)
            key: Hashable = self.position, self.playing, self.table.stage.version
            canvas.layer("bottom", layout.bottom, key, lambda: self._draw_controls(canvas, layout.bottom))
            if note:
                draw_note(canvas, note, layout)
            if story := self._story():
                draw_story(canvas, self.session.game_map, story, layout.map, partial(self._draw_way, canvas))
        director.draw(canvas)

    def _draw_controls(self, canvas: Canvas, bar: FRect) -> None:
        canvas.fill(bar, theme.NIGHT)
        box = bar.inflate(-12, -30)
        keys: tuple[tuple[str, str, str, Callable[[], None]], ...] = (
            ("earlier_turn", "undo", _("The turn before ([)"), partial(self.jump, -1)),
            ("step_back", "left", _("One step back (,)"), partial(self.step, -1)),
            ("toggle", "pause" if self.playing else "play", _("Play or pause (P)"), self.toggle),
            ("step_on", "right", _("One step on (.)"), partial(self.step, 1)),
            ("later_turn", "redo", _("The next turn (])"), partial(self.jump, 1)),
        )
        for index, (key, icon, title, act) in enumerate(keys):
            cell = FRect(box.x + index * 52, box.y, 46, box.h)
            widgets.button(
                canvas, key, cell, "", act, icon=icon, primary=key == "toggle", tip=widgets.says(title)
            )
        leave = FRect(box.right - 100, box.y, 100, box.h)
        play_on = FRect(leave.x - 226, box.y, 220, box.h)
        widgets.button(canvas, "back", leave, _("Back"), self.back)
        note = _("Going back past a roll or a revealed card marks the game as rewound.")
        if not self.session.rewinds_in_place:
            note = f"{_('It starts a copy, and this game stays as it is.')} {note}"
        label = _("Play on from here")
        widgets.button(canvas, "play_on", play_on, label, self._play_on, tip=widgets.says(label, note))
        self._draw_timeline(
            canvas, FRect(cell.right + 22, bar.y + 6, play_on.x - cell.right - 44, bar.h - 12)
        )

    def _draw_timeline(self, canvas: Canvas, box: FRect) -> None:
        def scrub(_moved: Vector2 | None = None) -> None:
            self.seek(1 + round((self.app.pointer.position.x - box.x) / box.w * (self.end - 1)))

        def x_of(position: int) -> float:
            return box.x + box.w * (position - 1) / max(1, self.end - 1)

        canvas.spot(Spot("timeline", box.inflate(16, 0), scrub, drag=scrub))
        label = _("Replay · turn {turn} of {turns}")
        text = label.format(turn=self.table.stage.state.turn, turns=self.session.game.state.turn)
        canvas.text(text, FRect(box.topleft, (box.w, 24)), theme.BODY, theme.LAMP, 0.5)
        y = box.y + 46
        canvas.fill(FRect(box.x, y - 2, box.w, 4), theme.RAISED)
        canvas.fill(FRect(box.x, y - 2, x_of(self.position) - box.x, 4), theme.GOLD)
        for start in self.turn_starts:
            canvas.fill(FRect(x_of(start), y - 7, 1, 14), theme.MUTED)
        for index, entry in enumerate(self.history.entries[: self.end]):
            for (kind, *_fields), _changes in entry["events"]:
                if kind == "sealed":
                    canvas.picture("pieces/seal", around((x_of(index + 1), y - 14), 16, 16))
                elif kind == "battle_began":
                    canvas.icon("fight", (x_of(index + 1), y + 15), 16, theme.DANGER)
                elif kind == "awakened":
                    canvas.icon("gate", (x_of(index + 1), y + 15), 14, theme.ELDRITCH)
        widgets.diamond(canvas, (x_of(self.position), y), 20, theme.LAMP)
