"""The players' side of the board: clicks become decisions."""

from collections.abc import Hashable
from typing import NamedTuple

from attrs import evolve
from pygame import FRect

from game.ai.dangers import helpful_relics
from game.ai.odds import likeliest_loss
from game.engine.game import Game
from game.engine.records import Action
from game.expansion.ancients.battle import Muster
from game.rules.base import FINALE, PASS
from game.rules.hands import RelicWindow
from game.rules.turn import TakeAction
from game.storage.session import Session
from game.text.cards import ENDINGS
from game.text.language import _
from game.text.names import percent
from game.ui import theme
from game.ui.app import App
from game.ui.board import tips
from game.ui.board.ahead import read_ahead
from game.ui.board.choices import Choice, choices_in
from game.ui.board.notes import FirstTips, Note
from game.ui.board.picker import Option, Picker
from game.ui.board.refusals import why_not
from game.ui.board.stage import Controls
from game.ui.board.table import Table
from game.ui.board.targets import Target
from game.ui.board.walks import route_of
from game.ui.canvas import Canvas

# What a roll on the way must not have caused, for a long walk to go on.
INTERRUPTIONS = ("sanity", "cultist_placed", "ritual", "counted", "checked")
MOST_MARKERS = 8
LIKELY = 1 / 3
# Clicks that follow a skip this closely were meant to skip too.
SKIP_GUARD = 0.4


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
        self.picker = Picker(self.choices())
        self.menu: Menu | None = None
        # Stop at the next relic window, whatever the settings say.
        self.hold_window = isinstance(session.game.question, RelicWindow)
        self._suspense = False  # The animation is showing something that the player has not seen.
        self._changes = 0
        self._skipped_at = -SKIP_GUARD
        self._asked_in_suspense = False
        self._tips = FirstTips(app, session.game)
        self._refusals: dict[Target, str] = {}
        self._risks: dict[tuple[Action, ...], tips.Lines] = {}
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

    @property
    def in_window(self) -> bool:
        return isinstance(self.game.question, RelicWindow)

    @property
    def over(self) -> bool:
        return bool(self.game.outcome)

    def choices(self) -> list[Choice]:
        return choices_in(self.game)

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

    def _places_to_click(self) -> list[int]:
        return [
            t.where for t in self.picker.targets() if t.kind in ("place", "cultist", "shoggoth", "monster")
        ]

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

    # What the parts of the board ask.

    def glows(self, target: Target) -> bool:
        return self.picker.allows(target) and self.waiting

    def costs_a_card(self, target: Target) -> bool:
        options = self.picker.options(target)
        return not self.picker.path and all(
            option.choice.actions[0].kind == "bus" and option.choice.actions[0].cards for option in options
        )

    def answer_places(self) -> list[int]:
        if not self.waiting or (isinstance(self.game.question, TakeAction) and not self.picker.path):
            return []
        return self._places_to_click()

    def marked_places(self) -> list[int]:
        places = self.picker.places() if self.answer_places() else []
        return places if len(places) <= MOST_MARKERS else []

    def selected(self, target: Target) -> bool:
        return target in self.picker.path

    def advice(self, target: Target) -> tips.Lines:
        if not self.waiting:
            return ()
        options = self.picker.options(self._meant_by(target))
        if not options:
            refusal = self._refusal(target) if isinstance(self.game.question, TakeAction) else ""
            return ((refusal, theme.DANGER),) if refusal and not isinstance(target.what, int) else ()
        lines = tuple(
            (" · ".join(filter(None, (option.choice.label, option.choice.cost))), theme.LAMP)
            for option in options
        )
        return lines + (() if options[0].goes_on else self.risk_of(options[0].choice.actions))

    def risk_of(self, actions: tuple[Action, ...]) -> tips.Lines:
        if actions not in self._risks:
            self._risks[actions] = tips.risk_of(self.game, actions)
        return self._risks[actions]

    def route_to(self, target: Target) -> tuple[str, list[int]]:
        # The roads by a monster are left to its own course.
        options = (
            self.picker.options(self._meant_by(target)) if self.waiting and target.kind != "monster" else []
        )
        if not options or options[0].goes_on:
            return "", []
        actions, state = options[0].choice.actions, self.game.state
        means, route = route_of(self.game, actions[0], state.team[state.active].place)
        for step in actions[1:]:
            route += route_of(self.game, step, route[-1])[1][1:]
        return means, route

    def _meant_by(self, target: Target) -> Target:
        place = self.game.state.team[target.where].place if target.kind == "pawn" else target.where
        return self.picker.meant_by(target, place)

    def click(self, target: Target, box: FRect) -> None:
        meant = self._meant_by(target)
        options = self.picker.options(meant)
        if not self.waiting or self.app.clock - self._skipped_at < SKIP_GUARD:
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
        elif target.what == "end" and (warning := self._end_warning()):
            anyway = Option(options[0].choice._replace(label=_("End the turn anyway")))
            self.menu = Menu(meant, box, [anyway], warning)
        elif len(options) > 1 or (not options[0].goes_on and self._needs_naming(target, meant, options)):
            self.menu = Menu(meant, box, options)
        else:
            self.pick(meant, options[0])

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

    def _end_warning(self) -> str:
        """Why ending the turn should be confirmed; empty if it need not be."""
        game = self.game
        left = _("Actions left: {count}").format(count=game.state.actions) if game.state.actions > 0 else ""
        if left or self.session.can_undo or any(action.kind == "relic" for action in game.legal_actions()):
            ending, chance = likeliest_loss(game)
            if chance >= LIKELY and ending == FINALE:
                battle = _("About {chance} that the final battle begins now.")
                return f"{battle.format(chance=percent(round(chance, 1)))} {left}".strip()
            if chance >= LIKELY:
                loss = _("About {chance} to lose now: {ending}.")
                return f"{loss.format(chance=percent(round(chance, 1)), ending=_(ENDINGS[ending].name))} {left}".strip()
        return left

    # Decisions.

    def pick(self, target: Target, option: Option) -> None:
        self.menu = None
        if option.goes_on:
            self.picker.go_on_from(target)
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

    def _decide(self, actions: tuple[Action, ...]) -> None:
        for action in actions:
            if action not in self.game.legal_actions():
                break
            beats = self.session.decide(action)
            self.director.play(beats, self.game.state)
            read_ahead(self.app.canvas, beats, self.game.state)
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

    def skip(self) -> None:
        self.director.skip()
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

    def _refusal(self, target: Target) -> str:
        if target not in self._refusals:
            self._refusals[target] = why_not(self.game, target)
        return self._refusals[target]

    def _refuse(self, reason: str) -> None:
        if reason:
            self.app.sound.play("refuse")
            self.app.notify(reason)

    def _refresh(self) -> None:
        self.picker, self.menu = Picker(self.choices()), None
        self._refusals.clear()
        self._risks.clear()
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
