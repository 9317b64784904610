"""Where the common rules meet an ordinary turn."""

from itertools import combinations_with_replacement

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import ANY_VERB, Hook, Offer
from game.engine.records import NONE, Action, action_of, event_of
from game.engine.steps import Step
from game.expansion.common import sheets
from game.expansion.common.checks import Check
from game.expansion.common.effects import Effect
from game.expansion.common.sheets import ARRIVING, DELAYED, RULES, Sheets, change, sheet_of
from game.rules import base
from game.rules.base import Price
from game.rules.deeds import SEAL, can_pay, seal_prices
from game.rules.moves import move, on_open_gate
from game.rules.turn import END

LEADS_FOR_A_CLUE = 2
SHOGGOTHS_DAMAGE = 3
SHOGGOTHS_MODIFIER = -1
CLUES_TO_RESEAL = 2
TROPHIES_FOR_A_POINT = 3
WITH_LEADS = "leads"
ALWAYS_ALLOWED = ("end", "relic")
SHOGGOTHS_FIGHT_BACK = Hook[bool]("whether defeating one takes a Fight check")


@RULES.on(base.SET_UP)
def _hand_out_sheets(game: Game, seat: int, _: None) -> None:
    seats = range(len(game.state.team))
    game.state.parts[Sheets.tag] = Sheets([sheets.new_sheet(game, seat) for seat in seats])


@RULES.on(base.TURN_BEGAN)
def _turn_begins(game: Game, seat: int, _: None) -> None:
    game.next(Refresh.of(seat))


@frozen
class Refresh(Step):
    tag = "refresh"
    seat: int

    def run(self, game: Game) -> None:
        seat, state = self.seat, game.state
        member, sheet = state.team[seat], sheet_of(game, seat)
        sheet.began_at = member.place if member.away in ("", ARRIVING) else NONE
        if sheet.delayed:
            state.used.append(DELAYED)
        lost, sheet.delayed, sheet.loses_turn = sheet.loses_turn, False, False
        if lost:
            game.emit(event_of("turn_lost", seat))
            sheets.end_actions(game, seat)
            return
        sheet.exhausted = ()
        game.adjust(sheets.REFRESHED, seat, None)
        if member.away == ARRIVING:
            move(game, seat, member.place, "arrive")


def delay(game: Game, seat: int) -> None:
    if game.adjust(sheets.CAN_BE_DELAYED, seat, True) and not sheet_of(game, seat).delayed:
        sheet_of(game, seat).delayed = True
        game.emit(event_of("delayed", seat))


def _has_arrived(game: Game, seat: int, so_far: bool) -> bool:
    return so_far and game.state.team[seat].away != ARRIVING


RULES.on(base.HAS_ARRIVED)(_has_arrived)
RULES.on(base.MAY_ACT)(_has_arrived)


@RULES.on(base.MAY_MOVE)
def _not_while_delayed(game: Game, seat: int, allowed: bool) -> bool:
    return _has_arrived(game, seat, allowed) and DELAYED not in game.state.used


@RULES.on(ANY_VERB)
def _bars(game: Game, seat: int, offer: Offer, verb: str) -> Offer:
    state = game.state
    over = state.phase == "after_actions"
    if verb in ALWAYS_ALLOWED:
        # No duty binds someone whose actions were ended for them.
        return (END,) if over and verb == END.kind else offer
    if over or state.team[seat].away == ARRIVING:
        return "actions_over"
    return "delayed" if DELAYED in state.used and verb in sheets.MOVES else offer


@RULES.on(base.ACTED)
def _note_the_action(game: Game, seat: int, _: None, action: Action) -> None:
    if sheets.UNDER_WAY not in game.state.used:
        game.state.used.append(sheets.UNDER_WAY)
    if sheets.is_an_action(action) and sheets.ACTED not in game.state.used:
        game.state.used.append(sheets.ACTED)
    if action.kind == SEAL.name and action.name == WITH_LEADS:
        change(game, seat, "leads", -LEADS_FOR_A_CLUE)


@RULES.on(base.ACTIONS_ENDED)
def _rest_once(game: Game, seat: int, _: None) -> None:
    if sheets.AFTER_ACTIONS not in game.state.used:
        game.state.used.append(sheets.AFTER_ACTIONS)
        game.adjust(sheets.RESTING, seat, None)


# Seals.


@RULES.on(base.SEAL_PRICES, early=True)
def _a_broken_seal_is_cheap(game: Game, seat: int, prices: list[Price], town: int) -> list[Price]:
    if town not in Sheets.of(game.state).reopened:
        return prices
    return list(combinations_with_replacement(range(len(game.state.sealed)), CLUES_TO_RESEAL))


@RULES.on(base.SEAL_PRICES, late=True)
def _at_least_one_clue(game: Game, seat: int, prices: list[Price], town: int) -> list[Price]:
    if all(prices):
        return prices
    towns = range(len(game.state.sealed)) if town in Sheets.of(game.state).reopened else [town]
    return [(clue,) for clue in towns]


def discounted(prices: list[Price], clues: int) -> list[Price]:
    return [price[min(clues, len(price) - 1) :] for price in prices]


@RULES.on(SEAL)
def _leads_for_a_clue(game: Game, seat: int, offer: Offer) -> Offer:
    member = game.state.team[seat]
    if sheet_of(game, seat).leads < LEADS_FOR_A_CLUE or not on_open_gate(game, member.place):
        return offer
    prices = seal_prices(game, seat, game.routes.town_of[member.place])
    shorter = (price[:at] + price[at + 1 :] for price in prices for at in range(len(price)))
    seals = [
        action_of(SEAL.name, member.place, price, name=WITH_LEADS, cost=1)
        for price in dict.fromkeys(shorter)
        if price and can_pay(member.hand, price)
    ]
    return (seals or offer) if isinstance(offer, str) else [*offer, *seals]


@RULES.on(base.GATE_CLOSED)
def _gate_trophy(game: Game, seat: int, _: None, town: int) -> None:
    if town not in Sheets.of(game.state).reopened:
        change(game, seat, "gate_trophies", 1)


@RULES.on(base.TEAM_SCORE)
def _score(game: Game, seat: int, score: int) -> int:
    team = Sheets.of(game.state)
    score += sum(sheet.gate_trophies for sheet in team.seats) - sum(game.state.sealed)
    return (
        score - team.terror + sum(sheet.trophies for sheet in team.seats) // TROPHIES_FOR_A_POINT + team.feats
    )


# Shoggoths and the Hospital.

_WOUNDED = Effect("check", SHOGGOTHS_MODIFIER, sheets.FIGHT, failed=(Effect("stamina", -SHOGGOTHS_DAMAGE),))


@RULES.on(base.SHOGGOTH_DEFEATED)
def _it_fights_back(game: Game, seat: int, _: None) -> None:
    change(game, seat, "trophies", 1)
    if game.adjust(SHOGGOTHS_FIGHT_BACK, seat, True):
        game.next(shoggoth_check(seat))


def shoggoth_check(seat: int) -> Check:
    return Check(seat, _WOUNDED, "shoggoth")


def _treatment(game: Game, seat: int) -> Offer:
    place = game.state.team[seat].place
    if place != sheets.hospital(game):
        return "not_at_hospital"
    hurt = sheet_of(game, seat).stamina < sheets.most_stamina(game, seat)
    return (action_of("heal", place, cost=1),) if hurt else "unhurt"


def _heal(game: Game, action: Action) -> None:
    change(game, game.state.active, "stamina", sheets.most_stamina(game, game.state.active))


HEAL = RULES.verb("heal", _treatment, _heal, cost=1)
