"""The effects that need no particular module: the rule of each, and the short way to write it on a card."""

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Hook
from game.engine.records import Action, action_of, event_of
from game.engine.steps import Question
from game.expansion.common.checks import Check
from game.expansion.common.doom import RaiseTerror, add_doom, after_the_card
from game.expansion.common.effects import Effect, effect_rule
from game.expansion.common.harm import Devour
from game.expansion.common.sheets import FIGHT, SKILLS, Sheets, change, seats_at, sheet_of
from game.expansion.common.turn import delay
from game.expansion.shields import Harm
from game.rules.base import PASS
from game.rules.hands import HandLimit, discard, discard_options, draw_relic
from game.rules.relics import RetrieveClue, is_warded
from game.rules.threats import CultistsJoin, change_sanity, remove_cultists

GATE_MAY_OPEN = Hook[bool]("whether a seal can be broken")
GATE_OPENED_UNDER = Hook[None]("a gate has opened where the seat stands")

MONSTERS_TROPHY = Effect("trophies", 1, "monster")  # It marks the check that stands in for a monster.


def gain(**amounts: int) -> tuple[Effect, ...]:
    """`gain(leads=2, stamina=-1)`: one effect for each keyword, in that order."""
    return tuple(Effect(kind, amount) for kind, amount in amounts.items())


def check(
    skill: str, modifier: int = 0, passed: tuple[Effect, ...] = (), failed: tuple[Effect, ...] = ()
) -> tuple[Effect, ...]:
    return (Effect("check", modifier, skill, passed, failed),)


def monster(modifier: int, damage: int, spoils: tuple[Effect, ...] = ()) -> tuple[Effect, ...]:
    """It never stays on the board, whoever wins."""
    return check(FIGHT, modifier, (MONSTERS_TROPHY, *spoils), gain(stamina=-damage))


@effect_rule("check", names=SKILLS)
def _check(game: Game, seat: int, effect: Effect) -> None:
    game.next(Check(seat, effect))


@effect_rule("sanity")
def _sanity(game: Game, seat: int, effect: Effect) -> None:
    if effect.amount < 0:
        game.next(Harm.of(seat, -effect.amount))
    else:
        change_sanity(game, seat, effect.amount)


@effect_rule("stamina")
def _stamina(game: Game, seat: int, effect: Effect) -> None:
    if effect.amount < 0:
        game.next(Harm.of(seat, 0, -effect.amount))
    else:
        change(game, seat, "stamina", effect.amount)


@effect_rule("ordeal")
def _loses_both(game: Game, seat: int, effect: Effect) -> None:
    game.next(Harm.of(seat, effect.amount, effect.amount))


@effect_rule("leads", "trophies", names=("", MONSTERS_TROPHY.name))
def _counter(game: Game, seat: int, effect: Effect) -> None:
    change(game, seat, effect.kind, effect.amount)


@effect_rule("actions")
def _actions(game: Game, seat: int, effect: Effect) -> None:
    game.state.actions = max(0, game.state.actions) + effect.amount
    game.emit(event_of("actions_gained", seat, amount=effect.amount))


@effect_rule("doom", shared=True)
def _doom(game: Game, seat: int, effect: Effect) -> None:
    if effect.amount > 0 or Sheets.of(game.state).doom:
        add_doom(game, max(effect.amount, -Sheets.of(game.state).doom))


@effect_rule("terror", shared=True)
def _terror(game: Game, seat: int, effect: Effect) -> None:
    game.then(*[RaiseTerror.of()] * effect.amount)


@effect_rule("delay")
def _delay(game: Game, seat: int, effect: Effect) -> None:
    delay(game, seat)


@effect_rule("lose_turn")
def _lose_turn(game: Game, seat: int, effect: Effect) -> None:
    sheet_of(game, seat).loses_turn = True
    game.emit(event_of("will_lose_turn", seat))


@effect_rule("devoured")
def _devoured(game: Game, seat: int, effect: Effect) -> None:
    game.next(Devour.of(seat))


@effect_rule("cultists")
def _cultists(game: Game, seat: int, effect: Effect) -> None:
    """They come to the seat's location, or leave it."""
    if effect.amount > 0:
        game.next(CultistsJoin.of(seat, effect.amount))
    elif not game.state.team[seat].away:
        remove_cultists(game, game.state.team[seat].place, -effect.amount, seat)


@effect_rule("banish")
def _banish(game: Game, seat: int, effect: Effect) -> None:
    game.next(Banish.of(seat, effect.amount))


@frozen
class Banish(Question):
    """Up to so many cultists, from anywhere or from one town."""

    tag = "banish"
    left: int
    town: int | None = None

    def options(self, game: Game) -> list[Action]:
        places = game.routes.places if self.town is None else game.routes.in_town[self.town]
        return [*(action_of("burn_cultist", place) for place in places if game.state.cultists[place]), PASS]

    def answer(self, game: Game, action: Action) -> None:
        if action != PASS:
            remove_cultists(game, action.place, 1)
            if self.left > 1:
                game.next(Banish.of(self.seat, self.left - 1, self.town))


@effect_rule("clues")
def _clues(game: Game, seat: int, effect: Effect) -> None:
    """From the discards."""
    after_the_card(game, HandLimit.of(seat))
    game.then(*[FindClue.of(seat)] * effect.amount)


@frozen
class FindClue(RetrieveClue):
    tag = "find_clue"


@effect_rule("discard")
def _discard(game: Game, seat: int, effect: Effect) -> None:
    game.next(Forfeit.of(seat, abs(effect.amount)))


@frozen
class Forfeit(Question):
    tag = "forfeit"
    left: int
    relics_only: bool = False

    def options(self, game: Game) -> list[Action]:
        options = discard_options(game, self.seat)
        return [one for one in options if isinstance(one.cards[0], str) or not self.relics_only]

    def answer(self, game: Game, action: Action) -> None:
        discard(game, self.seat, action.cards)
        if self.left > 1:
            game.next(Forfeit.of(self.seat, self.left - 1, self.relics_only))


@effect_rule("relic")
def _relic(game: Game, seat: int, effect: Effect) -> None:
    if effect.amount < 0:
        game.next(Forfeit.of(seat, -effect.amount, True))
    else:
        draw_relic(game, seat)
        after_the_card(game, HandLimit.of(seat))


def seal_can_break(game: Game, town: int) -> bool:
    return game.adjust(GATE_MAY_OPEN, game.state.active, not is_warded(game, game.routes.gates[town]))


def break_seal(game: Game, town: int, kind: str) -> bool:
    """False if there is none, or it holds. `kind` is the event's."""
    state, gate = game.state, game.routes.gates[town]
    if not state.sealed[town] or not seal_can_break(game, town):
        return False
    state.sealed[town] = False
    if town not in Sheets.of(state).reopened:
        Sheets.of(state).reopened.append(town)
    game.emit(event_of(kind, place=gate))
    for seat in seats_at(game, gate):
        game.adjust(GATE_OPENED_UNDER, seat, None)
    return True


@effect_rule("open_gate")
def _open_gate(game: Game, seat: int, effect: Effect) -> None:
    """The gate of the seat's own town."""
    town = game.routes.town_of[game.state.team[seat].place]
    if break_seal(game, town, "gate_opened"):
        add_doom(game)
        for other in seats_at(game, game.routes.gates[town]):
            delay(game, other)
