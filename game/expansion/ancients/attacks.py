"""How each Ancient One attacks in the final battle, and how long the team can bear it."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Hook
from game.engine.records import Action, action_of, event_of
from game.engine.steps import Question, Step
from game.expansion.ancients import cards
from game.expansion.ancients.battle import ATTACK, fighters
from game.expansion.ancients.cards import ANYTHING, CARD, RULES, TROPHY, Ancients, ancient_in
from game.expansion.ancients.powers import rubble_left
from game.expansion.common import sheets
from game.expansion.common.doom import RaiseTerror
from game.expansion.common.effects import Effect
from game.expansion.common.harm import Devour
from game.expansion.common.prices import PAYABLE, pay
from game.expansion.common.sheets import Sheets, sheet_of
from game.expansion.town.gear import ITEMS, Gear, gear_of, give_up, settle
from game.rules.hands import discard, discard_options


class Countdown(NamedTuple):
    """A counter that each attack moves, until one devours the whole team."""

    counter: str
    value: int
    most: int
    attacks_left: int  # That the team will survive.


COUNTDOWN = Hook[Countdown | None]("the countdown of an Ancient One that takes no tribute")


def countdown_of(game: Game) -> Countdown | None:
    return game.adjust(COUNTDOWN, game.state.active, None)


def attacks_survived(game: Game, seat: int, cards_spent: int = 0, leads_spent: int = 0) -> int:
    if countdown := countdown_of(game):
        return countdown.attacks_left
    demands = ancient_in(game).tribute
    spent = {ANYTHING: cards_spent + leads_spent, CARD: cards_spent, TROPHY: 0}
    return min((_means_of(game, seat, demand) - spent[demand]) // demands.count(demand) for demand in demands)


# Shudde M'ell.


@cards.SHUDDE_MELL.on(ATTACK)
def _the_ground_gives_way(game: Game, seat: int, _: None) -> None:
    if rubble_left(game):
        Ancients.of(game.state).discarded += 1
        game.emit(event_of("rubble_discarded", amount=rubble_left(game)))
    else:
        game.then(*map(Devour.of, fighters(game)))


@cards.SHUDDE_MELL.on(COUNTDOWN)
def _until_the_last_roof(game: Game, seat: int, _: Countdown | None) -> Countdown | None:
    return Countdown("rubble", rubble_left(game), len(cards.RUBBLE), rubble_left(game))


# Glaaki.

cards.GLAAKI.on(ATTACK)(lambda game, seat, _: game.then(RaiseTerror.of(), Drown.of()))


@frozen
class Drown(Step):
    tag = "drown"

    def run(self, game: Game) -> None:
        if Sheets.of(game.state).terror == sheets.MOST_TERROR:
            game.then(*map(Devour.of, fighters(game)))


@cards.GLAAKI.on(COUNTDOWN)
def _until_the_lake_closes(game: Game, seat: int, _: Countdown | None) -> Countdown | None:
    terror = Sheets.of(game.state).terror
    return Countdown("terror", terror, sheets.MOST_TERROR, max(0, sheets.MOST_TERROR - terror - 1))


# Those that take tribute.


@RULES.on(ATTACK)
def _tribute_is_due(game: Game, seat: int, _: None) -> None:
    if demands := ancient_in(game).tribute:
        game.then(*(Tribute.of(fighter, demands) for fighter in fighters(game)))


def _items(game: Game, seat: int) -> list[Gear]:
    return [card for card in gear_of(game, seat) if card.deck in ITEMS]


def _means_of(game: Game, seat: int, demand: str) -> int:
    """How many such tributes the seat could pay."""
    trophies, held = PAYABLE["trophies"](game, seat), len(game.state.team[seat].hand)
    everything = trophies + held + sheet_of(game, seat).leads + len(_items(game, seat))
    return {TROPHY: trophies, CARD: held, ANYTHING: everything}[demand]


@frozen
class Tribute(Question):
    """Whoever cannot meet all of the demands is devoured."""

    tag = "tribute"
    demands: tuple[str, ...]

    @property
    def left(self) -> int:
        return len(self.demands)

    def can_be_met(self, game: Game) -> bool:
        return all(
            _means_of(game, self.seat, demand) >= self.demands.count(demand) for demand in self.demands
        )

    def run(self, game: Game) -> Sequence[Action] | None:
        if self.seat not in fighters(game):
            return None
        if self.can_be_met(game):
            return Question.run(self, game)
        game.next(Devour.of(self.seat))
        return None

    def options(self, game: Game) -> list[Action]:
        seat, demand = self.seat, self.demands[0]
        if demand == CARD:
            return discard_options(game, seat)
        counters = ("trophies",) if demand == TROPHY else ("trophies", "leads")
        options = [action_of("tribute", name=kind) for kind in counters if PAYABLE[kind](game, seat)]
        if demand == ANYTHING:
            options += [action_of("give_up", name=card.id) for card in _items(game, seat)]
            options += discard_options(game, seat)
        return options

    def answer(self, game: Game, action: Action) -> None:
        if self.demands[1:]:
            game.next(Tribute.of(self.seat, self.demands[1:]))
        if action.kind == "tribute":
            pay(game, self.seat, (Effect(action.name, -1),))
        elif action.kind == "give_up":
            give_up(game, self.seat, game.rules.deck(Gear)[action.name])
            settle(game, self.seat)
        else:
            discard(game, self.seat, action.cards)
