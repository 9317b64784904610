"""The players' side of the board: clicks become decisions."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import FRect

from game.ai.dangers import a_relic_could_help
from game.engine.game import Game
from game.engine.records import Action
from game.rules.base import PASS
from game.rules.hands import RelicWindow
from game.rules.turn import TakeAction
from game.storage.session import Session
from game.text.language import _
from game.ui import theme
from game.ui.app import App
from game.ui.board import tips
from game.ui.board.choices import Choice, Target
from game.ui.board.picker import Option, Picker
from game.ui.board.refusals import why_not
from game.ui.board.stage import Controls
from game.ui.board.table import Table
from game.ui.board.walks import places_passed

# What a roll on the way must not have caused, for a long walk to go on.
INTERRUPTIONS = ("sanity", "cultist_placed", "ritual")
MOST_MARKERS = 8


class Menu(NamedTuple):
    target: Target
    beside: FRect
    options: list[Option]
    heading: str = ""


class Play(Controls):
    def __init__(self, app: App, session: Session) -> None:
        self.app, self.session = app, session
        self.table = Table(app, session.game_map, session.game.rules, session.game.state, self)
        self.director = self.table.director
        self.picker = Picker(session.game)
        self.menu: Menu | None = None
        # Stop at the next relic window, whatever the settings say.
        self.hold_window = isinstance(session.game.question, RelicWindow)
        self._suspense = False  # The animation is showing something that the player has not seen.
        self._changes = 0
        self._refusals: dict[Target, str] = {}
        self.table.chronicle.rewrite(session.history.events(), self.table.stage.names)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def waiting(self) -> bool:
        """Whether the players are being asked something."""
        return not self.director.busy and self.game.question is not None and not self._passes_window()

    @property
    def version(self) -> Hashable:
        return self._changes, self.waiting, self.picker.path

    def show_setup(self) -> None:
        history = self.session.history
        self.director.cut_to(history.state_after(0))
        self.table.chronicle.rewrite((), self.table.stage.names)
        self.director.play(history.beats(0), self.game.state)
        self.hold_window, self._suspense = False, True

    def update(self, seconds: float) -> bool:
        was_busy = self.director.busy
        moving = self.table.update(seconds)
        while not self.director.busy and self._passes_window():
            self._decide((PASS,))
            self.table.update(0)
            moving = True
        if was_busy and self.waiting:
            if isinstance(self.game.question, TakeAction):
                self.hold_window = False
            else:
                self.app.sound.play("prompt")
        return moving

    def _passes_window(self) -> bool:
        question, pause = self.game.question, self.app.settings.relic_pause
        if not isinstance(question, RelicWindow) or self.hold_window or pause == "always":
            return False
        return pause == "never" or not a_relic_could_help(self.game, question)

    # What the parts of the board ask.

    def glows(self, target: Target) -> bool:
        return self.picker.allows(target) and self.waiting

    def costs_a_card(self, target: Target) -> bool:
        options = self.picker.options(target)
        return not self.picker.path and all(
            option.choice.actions[0].kind == "bus" and option.choice.actions[0].cards for option in options
        )

    def marked_places(self) -> list[int]:
        if not self.waiting or (isinstance(self.game.question, TakeAction) and not self.picker.path):
            return []
        places = self.picker.places()
        return places if len(places) <= MOST_MARKERS else []

    def selected(self, target: Target) -> bool:
        return target in self.picker.path

    def advice(self, target: Target) -> tips.Lines:
        if not self.waiting:
            return ()
        options = self.picker.options(self.picker.meant_by(target))
        if not options:
            refusal = self._refusal(target) if isinstance(self.game.question, TakeAction) else ""
            return ((refusal, theme.DANGER),) if refusal and not isinstance(target.what, int) else ()
        lines = tuple(
            (" · ".join(filter(None, (option.choice.label, option.choice.cost))), theme.LAMP)
            for option in options
        )
        return lines + (() if options[0].goes_on else tips.risk_of(self.game, options[0].choice.actions))

    def route_to(self, target: Target) -> tuple[str, list[int]]:
        options = self.picker.options(self.picker.meant_by(target)) if self.waiting else []
        if not options or options[0].goes_on:
            return "", []
        actions, state = options[0].choice.actions, self.game.state
        means = actions[0].kind
        if means in ("lure_cultist", "lure_shoggoth", "steer"):
            return "gate", [actions[0].origin, actions[0].place]
        route = [state.team[state.active].place]
        if means == "walk":
            for step in actions:
                route += places_passed(self.game, route[-1], step.place)
            return means, route
        return (means, [*route, actions[0].place]) if means in ("bus", "gate", "key", "cure") else ("", [])

    def click(self, target: Target, box: FRect) -> None:
        if not self.waiting and not self._catch_up(target):
            return
        if self.picker.path and not self.picker.allows(self.picker.meant_by(target)):
            if self.selected(target):
                self.picker.restart()
            else:
                self._refuse(self.picker.instruction())
            return
        target = self.picker.meant_by(target)
        options = self.picker.options(target)
        if not options:
            self._refuse(self._refusal(target))
        elif target.what == "end" and self.game.state.actions > 0:
            left = _("Actions left: {count}").format(count=self.game.state.actions)
            self.menu = Menu(
                target, box, [Option(options[0].choice._replace(label=_("End the turn anyway")))], left
            )
        elif len(options) > 1 or (options[0].choice.confirm and not options[0].goes_on):
            self.menu = Menu(target, box, options)
        else:
            self.pick(target, options[0])

    # Decisions.

    def pick(self, target: Target, option: Option) -> None:
        self.menu = None
        if option.goes_on:
            self.picker.go_on_from(target)
        else:
            self._choose(option.choice)

    def _choose(self, choice: Choice) -> None:
        # Having played a relic in a window, the players may want to play another.
        self.hold_window = self.hold_window and choice.actions[0] != PASS
        self._suspense = False
        self._decide(choice.actions)

    def _decide(self, actions: tuple[Action, ...]) -> None:
        for action in actions:
            if action not in self.game.legal_actions():
                break
            beats = self.session.decide(action)
            self.director.play(beats, self.game.state)
            self._suspense |= self.game.revealed or action.kind in ("end", "pass")
            if any(beat.event.kind in INTERRUPTIONS for beat in beats):
                break
        self._refresh()

    def _catch_up(self, target: Target) -> bool:
        """A click during an animation. True if it should count as a click on the board as well."""
        if target.kind == "card" and isinstance(target.what, str) and self._suspense:
            self.ask_for_window()
            return False
        self.director.skip()
        return not self._suspense and self.waiting

    def ask_for_window(self) -> None:
        self.hold_window = True
        self.app.notify(_("The game will pause at the next chance to play a relic."))

    def backdrop_click(self) -> None:
        if self.director.busy:
            self.director.skip()
        else:
            self.picker.restart()

    def _refusal(self, target: Target) -> str:
        if target not in self._refusals:
            self._refusals[target] = why_not(self.game, target)
        return self._refusals[target]

    def _refuse(self, reason: str) -> None:
        if reason:
            self.app.sound.play("refuse")
            self.app.notify(reason)

    def _refresh(self) -> None:
        self.picker, self.menu = Picker(self.game), None
        self._refusals.clear()
        self._changes += 1

    # Taking decisions back.

    def cancel_point(self) -> int | None:
        """Where the history stood before the action that opened this prompt, if nothing was revealed since."""
        history = self.session.history
        if isinstance(self.game.question, TakeAction):
            return None
        for index in range(history.played - 1, 0, -1):
            if history.entries[index]["revealed"]:
                break
            if history.action(index).kind in self.game.rules.verbs:
                return index
        return None

    def cancel(self) -> bool:
        """Backs out of a menu, a half-made choice or a prompt. False if there was none."""
        if self.menu:
            self.menu = None
        elif self.picker.path:
            self.picker.restart()
        elif self.waiting and (point := self.cancel_point()):
            self.go_to(point)
        else:
            return False
        return True

    def undo(self) -> None:
        if self.session.can_undo:
            self.go_to(self.session.history.played - 1)
        else:
            self._refuse(_("Nothing can be undone past a roll or a revealed card."))

    def redo(self) -> None:
        if self.session.history.can_redo:
            self.go_to(self.session.history.played + 1)
        else:
            self._refuse(_("There is nothing to redo."))

    def go_to(self, played: int) -> None:
        self.session.seek(played)
        self.director.cut_to(self.game.state)
        self.table.chronicle.rewrite(self.session.history.events(), self.table.stage.names)
        self.hold_window = isinstance(self.game.question, RelicWindow)
        self.app.sound.play("undo")
        self._refresh()
