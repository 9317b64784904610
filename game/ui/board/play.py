"""The players' side of the board: clicks become decisions."""

from collections.abc import Hashable
from typing import NamedTuple

from attrs import evolve
from pygame import FRect

from game.ai.dangers import helpful_relics
from game.engine.records import Action
from game.expansion.ancients.battle import Muster
from game.rules.base import FINALE, PASS
from game.rules.hands import RelicWindow
from game.rules.turn import END, TakeAction
from game.storage.session import Session
from game.text.language import _
from game.ui.app import App
from game.ui.board import tips
from game.ui.board.ahead import read_ahead
from game.ui.board.choices import Choice
from game.ui.board.notes import FirstTips, Note
from game.ui.board.offers import Offers
from game.ui.board.picker import Option
from game.ui.board.table import Table
from game.ui.board.targets import Target, button
from game.ui.board.visiting import KEYS as VISIT_KEYS
from game.ui.board.visiting import gist_of
from game.ui.canvas import Canvas

# What a roll on the way must not have caused, for a long walk to go on.
INTERRUPTIONS = ("sanity", "cultist_placed", "ritual", "counted", "checked")
# Clicks that follow a skip this closely were meant to skip too.
SKIP_GUARD = 0.4


class Menu(NamedTuple):
    target: Target
    beside: FRect
    options: list[Option]
    heading: str = ""


class Play(Offers):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(session)
        self.app = app
        self.table = Table(app, session.game_map, session.game.rules, session.game.state, self)
        self.director = self.table.director
        self.menu: Menu | None = None
        # Stop at the next relic window, whatever the settings say.
        self.hold_window = isinstance(session.game.question, RelicWindow)
        self._suspense = False  # The animation is showing something that the player has not seen.
        self._changes = 0
        self._skipped_at = -SKIP_GUARD
        self._asked_in_suspense = False
        self._tips = FirstTips(app, session.game)
        self.table.chronicle.rewrite(session.history.events(), self.table.stage.names)

    @property
    def waiting(self) -> bool:
        return not self.director.busy and self.game.question is not None and not self._passes_window()

    @property
    def version(self) -> Hashable:
        return self._changes, self.waiting, self.picker.path

    @property
    def in_window(self) -> bool:
        return isinstance(self.game.question, RelicWindow)

    @property
    def over(self) -> bool:
        return bool(self.game.outcome)

    def suggests(self, action: Action | None) -> bool:
        """Whether this is the next step of a hint or of a teammate."""
        return False

    def note(self) -> Note | None:
        at_leisure = self.waiting and isinstance(self.game.question, TakeAction | Muster)
        return self._tips.note() if at_leisure else None

    def draw_on_map(self, canvas: Canvas) -> None:
        """Whatever this way of playing adds to the map."""

    def draw_over(self, canvas: Canvas) -> None:
        """Whatever this way of playing adds above the board."""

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
                # The chance that was asked for has come, since relics can be played between actions.
                self.hold_window &= not self._asked_in_suspense
                self._asked_in_suspense = False
            else:
                self.app.sound.play("prompt")
            self._show_an_answer()
        return moving

    def _show_an_answer(self) -> None:
        """On a large map, every answer may lie off the screen; with the hills, so may whoever decides."""
        camera, question = self.table.stage.camera, self.game.question
        places = self._places_to_click()
        if question and not self.in_window and not self.answer_places():
            camera.turn_to(camera.land_of(self.game.state.team[question.seat].place))
            places = [place for place in places if place in camera.land.places]
        if places and not any(camera.sees(place, -0.5) for place in places):
            camera.bring_into_view(places[0])

    def _relics_at_hand(self) -> list[str]:
        """The playable relics that the humans decide on."""
        plays = (action for action in self.game.legal_actions() if action.kind == "relic")
        return [str(play.cards[0]) for play in plays if not self.is_computer(play.seat)]

    def _passes_window(self) -> bool:
        question, pause = self.game.question, self.app.settings.relic_pause
        if not isinstance(question, RelicWindow):
            return False
        at_hand = self._relics_at_hand()
        if at_hand and (self.hold_window or pause == "always"):
            return False
        return pause == "never" or not set(at_hand).intersection(helpful_relics(self.game, question))

    # Clicks.

    def click(self, target: Target, box: FRect) -> None:
        meant = self._meant_by(target)
        options = self.picker.options(meant)
        if not self.waiting or self.has_just_skipped:
            self._catch_up(target)
            if not (self.waiting and not self._suspense and self._harmless(options)):
                return
        if self.picker.path and not options:
            if self.selected(target):
                self.picker.restart()
            else:
                self._refuse(self.picker.instruction())
        elif not options:
            self._refuse(self._refusal(target))
        elif options[0].choice.actions[0] == END and (warning := self._end_warning()):
            self.menu = Menu(meant, box, self._ways_to_end(meant), warning)
        elif len(options) > 1 or (not options[0].goes_on and self._needs_naming(target, meant, options)):
            self.menu = Menu(meant, box, options)
        else:
            self.pick(meant, options[0])

    def _ways_to_end(self, clicked: Target) -> list[Option]:
        """The one that was clicked comes first."""
        targets = dict.fromkeys((clicked, *map(button, (END.kind, *VISIT_KEYS))))
        choices = (option.choice for target in targets for option in self.picker.options(target))
        return [
            Option(choice._replace(label=choice.label or _("End the turn anyway"), cost=gist_of(choice.cost)))
            for choice in choices
        ]

    def _harmless(self, options: list[Option]) -> bool:
        """Whether the click spends no card and rolls no die, so that undo mends it."""
        if len(options) != 1 or options[0].goes_on:
            return False
        actions = options[0].choice.actions
        return actions[0].kind in ("walk", "defeat_cultist") and not tips.risk_of(self.game, actions)

    def _needs_naming(self, target: Target, meant: Target, options: list[Option]) -> bool:
        by_a_piece = meant != target and meant.kind == "place" and isinstance(self.game.question, TakeAction)
        return options[0].choice.confirm or (
            by_a_piece and not self.picker.path and not self._harmless(options)
        )

    # Decisions.

    def pick(self, target: Target, option: Option) -> None:
        self.menu = None
        if option.goes_on:
            self.picker.go_on_from(target)
            if on_sheets := [one.where for one in self.picker.targets() if one.kind == "gear"]:
                active = self.game.state.active
                self.table.stage.dossier = active if active in on_sheets else on_sheets[0]
            self._show_an_answer()
        else:
            self._choose(option.choice)

    def _choose(self, choice: Choice) -> None:
        # Having played a relic in a window, the players may want to play another.
        self.hold_window = self.hold_window and choice.actions[0] != PASS
        self._asked_in_suspense = self.in_window
        self._suspense, self.table.stage.dossier = False, None
        self._tips.put_away()
        if choice.actions[0] != PASS:
            self.session.label = evolve(self.session.label, by_hand=True)
        self._decide(choice.actions)
        history = self.session.history
        for _again in range(choice.repeats):
            if sum(beat.event.kind == "checked" for beat in history.beats(history.played - 1)) > 1:
                break  # It has passed, and these are the dice of another check.
            self._decide(
                tuple(one for one in self.game.legal_actions() if one.kind == choice.actions[0].kind)
            )

    def _decide(self, actions: tuple[Action, ...]) -> None:
        for action in actions:
            if action not in self.game.legal_actions():
                break
            beats = self.session.decide(action)
            self.director.play(beats, self.game.state)
            read_ahead(self.app.canvas, self.table.stage.camera.site, beats, self.game.state)
            self._suspense |= self.game.revealed or action.kind in ("end", "pass")
            if any(beat.event.kind in INTERRUPTIONS for beat in beats):
                break
        self._refresh()

    def _catch_up(self, target: Target) -> None:
        """A click during an animation."""
        if target.kind == "card" and isinstance(target.what, str) and self._suspense and self.director.busy:
            self.ask_for_window()
        else:
            self.skip()

    @property
    def has_just_skipped(self) -> bool:
        return self.app.clock - self._skipped_at < SKIP_GUARD

    def skip(self, firmly: bool = False) -> None:
        self.director.skip(firmly)
        self._skipped_at = self.app.clock

    def ask_for_window(self) -> None:
        self.hold_window, self._asked_in_suspense = True, self.director.busy
        self.app.notify(_("The game will pause at the next chance to play a relic."), good=True)

    def backdrop_click(self) -> None:
        if self.director.busy:
            self.skip()
        else:
            self.picker.restart()
            self.table.stage.dossier = None

    def _refuse(self, reason: str) -> None:
        if reason:
            self.app.sound.play("refuse")
            self.app.notify(reason)

    def _refresh(self) -> None:
        self._renew_offers()
        self.menu = None
        self._tips.consider(self.game)
        self._changes += 1

    # Taking decisions back.

    def cancel_point(self) -> int | None:
        """Where the history stood before the action that opened this prompt, if nothing was revealed since."""
        history = self.session.history
        if isinstance(self.game.question, TakeAction) or self.game.state.phase == FINALE:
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
            if self.picker.path[0].kind == "button":
                self.table.stage.dossier = None
            self.picker.restart()
        elif self.table.stage.dossier is not None:
            self.table.stage.dossier = None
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
        if len(self.table.stage.camera.lands) > 1:
            self._show_an_answer()
