"""What the open question offers: what glows, and what a click would do, cost and risk."""

from abc import ABC, abstractmethod
from itertools import groupby

from game.ai.odds import likeliest_loss
from game.engine.game import Game
from game.engine.records import Action
from game.expansion.ancients.battle import Muster
from game.rules.base import FINALE
from game.rules.hands import RelicWindow
from game.rules.turn import TakeAction
from game.storage.session import Session
from game.text.cards import ENDINGS
from game.text.language import _
from game.text.names import percent
from game.ui import theme
from game.ui.board import tips
from game.ui.board.choices import Choice, choices_in
from game.ui.board.picker import Option, Picker
from game.ui.board.refusals import why_not
from game.ui.board.stage import Controls
from game.ui.board.targets import Target
from game.ui.board.walks import route_of

MOST_MARKERS = 8
LIKELY = 1 / 3


def _way_of(option: Option) -> object:
    first = option.choice.actions[0]
    return option.choice.label if first.kind == "bus" and first.cards and not option.goes_on else option


class Offers(Controls, ABC):
    def __init__(self, session: Session) -> None:
        self.session = session
        self._renew_offers()

    def _renew_offers(self) -> None:
        self.picker = Picker(self.choices())
        self._refusals: dict[Target, str] = {}
        self._risks: dict[tuple[Action, ...], tips.Lines] = {}

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    @abstractmethod
    def waiting(self) -> bool:
        """Whether the players are being asked something."""

    def choices(self) -> list[Choice]:
        return choices_in(self.game)

    def glows(self, target: Target) -> bool:
        return self.picker.allows(target) and self.waiting

    def awaits(self, target: Target) -> bool:
        at_leisure = (
            isinstance(self.game.question, TakeAction | RelicWindow | Muster) and not self.picker.path
        )
        return not at_leisure and self.glows(target)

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

    def plays(self, target: Target) -> bool:
        options = self.picker.options(target) if self.waiting else ()
        return any(option.choice.actions[0].kind == "relic" for option in options)

    def advice(self, target: Target) -> tips.Lines:
        if not self.waiting:
            return ()
        options = self.picker.options(self._meant_by(target))
        if not options:
            is_free = isinstance(self.game.question, TakeAction) and not self.picker.path
            refusal = self._refusal(target) if is_free else ""
            return ((refusal, theme.DANGER),) if refusal and not isinstance(target.what, int) else ()
        lines: list[tuple[str, str]] = []
        for _way, alike in groupby(options, _way_of):
            (choice, goes_on), *others = alike
            # Rides that differ only in the clue that pays for them share a line.
            costs = " / ".join([choice.cost, *(other.choice.cost.rpartition(" · ")[2] for other in others)])
            lines.append((" · ".join(filter(None, (choice.label, costs))), theme.LAMP))
            lines += () if goes_on else self.risk_of(choice.actions)
        # Each way has its own warning, but the odds are told once, under the last way that runs them.
        return tuple(
            line for index, line in enumerate(lines, 1) if line[1] != theme.MUTED or line not in lines[index:]
        )

    def risk_of(self, actions: tuple[Action, ...]) -> tips.Lines:
        if actions not in self._risks:
            self._risks[actions] = tips.risk_of(self.game, actions)
        return self._risks[actions]

    def dangers_of(self, choice: Choice) -> list[str]:
        return [text for text, tone in self.risk_of(choice.actions) if tone == theme.DANGER]

    def route_to(self, target: Target) -> tuple[str, list[int]]:
        # The roads by a monster are left to its own course.
        options = (
            self.picker.options(self._meant_by(target)) if self.waiting and target.kind != "monster" else []
        )
        if not options or options[0].goes_on:
            return "", []
        actions, state = options[0].choice.actions, self.game.state
        means, route = route_of(self.game, actions[0], state.team[state.active].place)
        for step in actions[1:] if route else ():
            route += route_of(self.game, step, route[-1])[1][1:]
        return means, route

    def _meant_by(self, target: Target) -> Target:
        place = self.game.state.team[target.where].place if target.kind == "pawn" else target.where
        return self.picker.meant_by(target, place)

    def _places_to_click(self) -> list[int]:
        return [
            t.where for t in self.picker.targets() if t.kind in ("place", "cultist", "shoggoth", "monster")
        ]

    def _refusal(self, target: Target) -> str:
        if target not in self._refusals:
            self._refusals[target] = why_not(self.game, target)
        return self._refusals[target]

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
