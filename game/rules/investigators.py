"""The seven investigators, on both sides."""

from functools import lru_cache
from itertools import compress, filterfalse

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Offer
from game.engine.records import Action, Card, action_of, event_of
from game.engine.steps import Question
from game.rules import base
from game.rules.base import BASE, CULTISTS_ON_A_PLACE, PASS, Price, Role, clues_in
from game.rules.deeds import DEFEAT_SHOGGOTH, free_trade_mark
from game.rules.hands import HandLimit, draw_relic, playable_relics, recover
from game.rules.moves import BUS, WALK, trips
from game.rules.threats import SANITY_LOST, PlaceCultists, Roll, move_shoggoth, roll_die, rolls_for_arrivals
from game.rules.turn import END_ACTIONS

SUSPICIOUS_TRADE = 2
SHOGGOTH_LURE = 2


def _sane(game: Game, seat: int) -> bool:
    return game.state.team[seat].sanity > 0


DETECTIVE = Role(BASE, "detective")


@DETECTIVE.on(base.SEAL_PRICES)
def _one_clue_fewer(game: Game, seat: int, prices: list[Price], town: int) -> list[Price]:
    return [price[1:] for price in prices]


@DETECTIVE.on(base.TRADE_COST, late=True)  # A module may allow a trade that the base game does not.
def _suspicious_trades(game: Game, giver: int, cost: int | str, taker: int, card: Card) -> int | str:
    if isinstance(card, int) and isinstance(cost, int):
        for seat in giver, taker:
            if game.state.team[seat].role == DETECTIVE.id and not _sane(game, seat):
                return SUSPICIOUS_TRADE
    return cost


DOCTOR = Role(BASE, "doctor")


@DOCTOR.on(base.ACTION_COUNT)
def _one_action_more(game: Game, seat: int, count: int) -> int:
    return count + 1


DRIVER = Role(BASE, "driver")


@DRIVER.on(WALK, late=True)
def _drives(game: Game, seat: int, offer: Offer) -> Offer:
    if isinstance(offer, str) and offer != "ithaqua":
        return offer
    here, routes = game.state.team[seat].place, game.routes
    ends = routes.within_two_roads(here) if _sane(game, seat) else routes.two_roads_from(here)
    return trips("walk", here, ends)


HUNTER = Role(BASE, "hunter")


@HUNTER.on(base.CULTISTS_DEFEATED)
def _every_cultist(game: Game, seat: int, count: int) -> int:
    return CULTISTS_ON_A_PLACE


@HUNTER.on(DEFEAT_SHOGGOTH)
def _quick_kill(game: Game, seat: int, offer: Offer) -> Offer:
    if isinstance(offer, str) or not _sane(game, seat) or "quick kill" in game.state.used:
        return offer
    return [fight._replace(cost=1) for fight in offer]


@HUNTER.on(base.SHOGGOTH_DEFEATED)
def _spend_quick_kill(game: Game, seat: int, _: None) -> None:
    if _sane(game, seat):
        game.state.used.append("quick kill")


@HUNTER.on(base.ENTERED)
def _sees_prey_everywhere(game: Game, seat: int, _: None) -> None:
    state = game.state
    if not _sane(game, seat) and not state.cultists[state.team[seat].place] and "hunted" not in state.used:
        state.used.append("hunted")
        game.next(HuntersRoll.of(seat, "hunter"))


@frozen
class HuntersRoll(Roll):
    tag = "hunters_roll"

    def run(self, game: Game) -> None:
        if roll_die(game, self.seat, self.cause) in SANITY_LOST:
            game.next(PlaceCultists.of(game.state.team[self.seat].place))


MAGICIAN = Role(BASE, "magician")


@MAGICIAN.on(base.DEALT)
def _extra_relic(game: Game, seat: int, _: None) -> None:
    draw_relic(game, seat)


@MAGICIAN.on(base.HAND_LIMIT)
def _deep_sleeves(game: Game, seat: int, limit: int) -> int:
    return limit + _sane(game, seat)


@MAGICIAN.on(base.TRADE_COST)
def _sleight_of_hand(game: Game, giver: int, cost: int | str, taker: int, card: Card) -> int | str:
    if isinstance(card, str):
        for seat in giver, taker:
            if game.state.team[seat].role != MAGICIAN.id:
                continue
            if not _sane(game, seat):
                return "hoards_relics" if seat == giver else cost
            if free_trade_mark(card) not in game.state.used:
                return 0
    return cost


@MAGICIAN.on(base.RELIC_PLAYED)
def _note_the_trick(game: Game, seat: int, _: None) -> None:
    game.state.used.append("trick")


@MAGICIAN.on(END_ACTIONS)
def _must_perform(game: Game, seat: int, offer: Offer) -> Offer:
    if _sane(game, seat) or "trick" in game.state.used:
        return offer
    return "must_play_relic" if any(play.seat == seat for play in playable_relics(game)) else offer


@MAGICIAN.on(base.ROLLS_FOR_RELIC)
def _past_fear(game: Game, seat: int, rolls: bool) -> bool:
    return rolls and _sane(game, seat)


OCCULTIST = Role(BASE, "occultist")


@lru_cache(maxsize=4096)
def _pushes(kind: str, origin: int, places: tuple[int, ...], cost: int) -> tuple[Action, ...]:
    return tuple(Action(kind, place, origin=origin, cost=cost) for place in places)


def _lures(game: Game, seat: int, cost: int = 1) -> list[Action]:
    cultists, routes, far = game.state.cultists, game.routes, _sane(game, seat)
    origins = [*compress(routes.places, cultists)]
    full = {place for place in origins if cultists[place] >= CULTISTS_ON_A_PLACE}
    lures: list[Action] = []
    for origin in origins:
        ends = routes.within_two_roads(origin) if far else routes.neighbours[origin]
        if not full.isdisjoint(ends):
            ends = tuple(filterfalse(full.__contains__, ends))
        lures += _pushes("lure_cultist", origin, ends, cost)
    return lures


def _move_cultist(game: Game, action: Action) -> None:
    game.state.cultists[action.origin] -= 1
    game.state.cultists[action.place] += 1
    game.emit(event_of("cultist_moved", game.state.active, action.place, action.origin))


def _lure_cultist(game: Game, action: Action) -> None:
    _move_cultist(game, action)
    if not _sane(game, game.state.active):
        game.next(LureAnother.of(game.state.active, action.place))


@frozen
class LureAnother(Question):
    tag = "lure_another"
    first_at: int

    def options(self, game: Game) -> list[Action]:
        another_there = game.state.cultists[self.first_at] > 1
        lures = _lures(game, self.seat, cost=0)
        return [PASS, *(lure for lure in lures if lure.origin != self.first_at or another_there)]

    def answer(self, game: Game, action: Action) -> None:
        if action != PASS:
            _move_cultist(game, action)


def _shoggoth_lures(game: Game, seat: int) -> Offer:
    if not _sane(game, seat):
        return "needs_sanity"
    return [
        lure
        for origin in dict.fromkeys(game.state.shoggoths)
        for lure in _pushes("lure_shoggoth", origin, game.routes.neighbours[origin], SHOGGOTH_LURE)
    ] or "none_to_move"


def _lure_shoggoth(game: Game, action: Action) -> None:
    move_shoggoth(game, action.origin, action.place)
    game.then(*rolls_for_arrivals(game, [action.place]))


OCCULTIST.verb("lure_cultist", lambda game, seat: _lures(game, seat) or "none_to_move", _lure_cultist, cost=1)
OCCULTIST.verb("lure_shoggoth", _shoggoth_lures, _lure_shoggoth, cost=SHOGGOTH_LURE)


REPORTER = Role(BASE, "reporter")


@REPORTER.on(BUS)
def _press_pass(game: Game, seat: int, offer: Offer) -> Offer:
    if not _sane(game, seat):
        return "barred_from_bus"
    if isinstance(offer, str) and offer != "no_fare":
        return offer
    member = game.state.team[seat]
    rides = list(trips("bus", member.place, game.routes.bus_stops))
    for clue in clues_in(member.hand):
        rides += trips("bus", member.place, game.routes.places, (clue,))
    return rides or "no_fare"


def _scoops(game: Game, seat: int) -> Offer:
    if _sane(game, seat):
        return "needs_insanity"
    if "scoop" in game.state.used:
        return "once_a_turn"
    clue = game.routes.region_of[game.state.team[seat].place]
    return (action_of("scoop", cards=(clue,), cost=1),) if clue in game.state.discards else "none_discarded"


def _scoop(game: Game, action: Action) -> None:
    game.state.used.append("scoop")
    recover(game, game.state.active, action.cards[0])
    game.next(HandLimit.of(game.state.active))


REPORTER.verb("scoop", _scoops, _scoop, cost=1)
