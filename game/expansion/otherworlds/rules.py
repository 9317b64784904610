"""Going through a gate, coming home explored, and being Lost in Time and Space."""

from collections.abc import Hashable

from attrs import define, frozen

from game.engine.game import Game
from game.engine.hooks import ANY_VERB, Module, Offer, Rules, Source
from game.engine.records import NONE, Action, action_of, event_of
from game.engine.state import State
from game.engine.steps import Question, Step
from game.expansion.common import sheets
from game.expansion.common.doom import Reckoning, add_doom, after_the_card
from game.expansion.common.effects import Effect, effect_rule
from game.expansion.common.encounters import EncounterDeck, draw_encounter, shuffled_encounters
from game.expansion.common.harm import Carried
from game.expansion.common.turn import ALWAYS_ALLOWED, delay, discounted
from game.expansion.common.vocabulary import GATE_OPENED_UNDER
from game.rules import base
from game.rules.base import Price
from game.rules.moves import move, on_open_gate, open_gates, trips
from game.rules.old_ones import NYARLATHOTEP

WORLDS = ANOTHER_TIME, LOST_CARCOSA = "another_time", "lost_carcosa"
LOST = "lost"
EXPLORERS_DISCOUNT = 2
DRIFTING = "drifting"  # The mark of a turn that the Lost have missed.


@define
class Worlds(EncounterDeck):
    tag = "worlds"
    behind: list[str]  # The world behind each town's gate.
    areas: list[int]  # By seat: 1 or 2 while in a world.
    explored: list[bool]  # By seat.

    def key(self) -> Hashable:
        return *self.areas, *self.explored

    def is_sound(self, rules: Rules, state: State) -> bool:
        return (
            sorted(self.behind) == sorted(WORLDS * 2)
            and len(self.areas) == len(self.explored) == len(state.team)
            and all(
                (m.away in WORLDS) == (area in (1, 2)) for m, area in zip(state.team, self.areas, strict=True)
            )
            and EncounterDeck.is_sound(self, rules, state)
        )


OTHERWORLDS = Module("otherworlds", Worlds, needs=(sheets.COMMON.name,))
RULES = Source(OTHERWORLDS)


@RULES.on(base.SET_UP)
def _mark_the_gates(game: Game, seat: int, _: None) -> None:
    seats, behind = len(game.state.team), game.state.chance.shuffled(WORLDS * 2)
    game.state.parts[Worlds.tag] = Worlds(
        behind, [0] * seats, [False] * seats, encounters=shuffled_encounters(game, OTHERWORLDS)
    )


def world_behind(game: Game, gate: int) -> str:
    return Worlds.of(game.state).behind[game.routes.town_of[gate]]


def gates_home(game: Game, seat: int) -> list[int]:
    return [gate for gate in open_gates(game) if world_behind(game, gate) == game.state.team[seat].away]


def _forget_the_world(game: Game, seat: int, _: None = None) -> None:
    worlds = Worlds.of(game.state)
    worlds.areas[seat], worlds.explored[seat] = 0, False


RULES.on(base.ENTERED, early=True)(_forget_the_world)
RULES.on(sheets.DEPARTING)(_forget_the_world)


@RULES.on(sheets.DEPARTING)
def _no_longer_away(game: Game, seat: int, _: None) -> None:
    game.state.team[seat].away = ""


@frozen
class Reach(Step):
    """The seat comes to an area of the world behind its gate, or of the one that it is in."""

    tag = "reach"
    seat: int
    area: int

    def run(self, game: Game) -> None:
        member, worlds = game.state.team[self.seat], Worlds.of(game.state)
        member.away = member.away or world_behind(game, member.place)
        worlds.areas[self.seat], worlds.explored[self.seat] = self.area, False
        game.emit(event_of("world_reached", self.seat, member.place, name=member.away, amount=self.area))
        after_the_card(game, Wonder.of(self.seat))


@frozen
class Wonder(Step):
    """The encounter of an area."""

    tag = "wonder"
    seat: int

    def run(self, game: Game) -> None:
        draw_encounter(game, self.seat, Worlds.of(game.state), game.state.team[self.seat].away)


def _entrances(game: Game, seat: int) -> Offer:
    member = game.state.team[seat]
    if not on_open_gate(game, member.place):
        return "no_open_gate"
    return (
        NYARLATHOTEP.id
        if NYARLATHOTEP.id in game.state.effects
        else (action_of("enter_world", member.place, cost=1),)
    )


def _enter(game: Game, action: Action) -> None:
    sheets.end_actions(game, game.state.active)
    add_doom(game)
    game.then(Reach.of(game.state.active, 1), Reckoning.of())


def _ways_on(game: Game, seat: int) -> Offer:
    return (
        (action_of("go_deeper", cost=1),) if Worlds.of(game.state).areas[seat] == 1 else "not_in_first_area"
    )


def _ways_home(game: Game, seat: int) -> Offer:
    if Worlds.of(game.state).areas[seat] != 2:
        return "not_in_second_area"
    return [action_of("go_home", gate, cost=1) for gate in gates_home(game, seat) or [NONE]]


def _come_home(game: Game, seat: int, gate: int) -> None:
    if gate == NONE:
        _lose(game, seat)
    else:
        move(game, seat, gate, "gate")
        Worlds.of(game.state).explored[seat] = True
        game.emit(event_of("explored", seat, gate))


ENTER = RULES.verb("enter_world", _entrances, _enter, cost=1)
DEEPER = RULES.verb(
    "go_deeper", _ways_on, lambda game, action: game.next(Reach.of(game.state.active, 2)), cost=1
)
HOME = RULES.verb(
    "go_home", _ways_home, lambda game, action: _come_home(game, game.state.active, action.place), cost=1
)
sheets.MOVES.update((ENTER.name, DEEPER.name, HOME.name))


@RULES.on(ANY_VERB)
def _nothing_else_is_possible(game: Game, seat: int, offer: Offer, verb: str) -> Offer:
    away = game.state.team[seat].away
    return (
        "in_other_world"
        if away in WORLDS and verb not in (DEEPER.name, HOME.name, *ALWAYS_ALLOWED)
        else offer
    )


@RULES.on(ANY_VERB)
def _the_lost_do_nothing(game: Game, seat: int, offer: Offer, verb: str) -> Offer:
    return "lost_in_time" if game.state.team[seat].away == LOST and verb not in ALWAYS_ALLOWED else offer


def _unless_lost(game: Game, seat: int, may: bool) -> bool:
    return may and game.state.team[seat].away != LOST


RULES.on(base.MAY_MOVE)(_unless_lost)
RULES.on(base.MAY_ACT)(_unless_lost)


@RULES.on(base.SEAL_PRICES)
def _knows_both_sides(game: Game, seat: int, prices: list[Price], town: int) -> list[Price]:
    explored = Worlds.of(game.state).explored[seat] and game.state.team[seat].place == game.routes.gates[town]
    return discounted(prices, EXPLORERS_DISCOUNT) if explored else prices


@RULES.on(GATE_OPENED_UNDER)
def _pulled_in(game: Game, seat: int, _: None) -> None:
    delay(game, seat)
    game.next(Reach.of(seat, 1))


# The Lost.


def _lose(game: Game, seat: int) -> None:
    _forget_the_world(game, seat)
    game.state.team[seat].away = LOST
    sheets.end_actions(game, seat)
    game.emit(event_of("lost_in_time", seat))


@RULES.instead_of(Carried)
def _nobody_to_carry_them(game: Game, step: Carried) -> bool:
    away = game.state.team[step.seat].away
    if away in WORLDS:
        _lose(game, step.seat)
    return away in (*WORLDS, LOST)


@RULES.on(sheets.REFRESHED)
def _a_turn_adrift(game: Game, seat: int, _: None) -> None:
    if game.state.team[seat].away == LOST:
        game.state.used.append(DRIFTING)
        sheets.end_actions(game, seat)


@RULES.on(sheets.RESTING)
def _the_way_back_opens(game: Game, seat: int, _: None) -> None:
    if DRIFTING in game.state.used:
        game.next(WashAshore.of(seat))


@frozen
class WashAshore(Question):
    tag = "wash_ashore"

    def options(self, game: Game) -> list[Action]:
        return (
            list(trips("key", NONE, game.routes.walkable, cost=0))
            if game.state.team[self.seat].away == LOST
            else []
        )

    def answer(self, game: Game, action: Action) -> None:
        move(game, self.seat, action.place, "leap")


# Effects.


@effect_rule("home", module=OTHERWORLDS.name)
def _sent_home(game: Game, seat: int, effect: Effect) -> None:
    game.next(SentHome.of(seat))


@frozen
class SentHome(Question):
    tag = "sent_home"

    def options(self, game: Game) -> list[Action]:
        if game.state.team[self.seat].away not in WORLDS:
            return []
        return [action_of(HOME.name, gate) for gate in gates_home(game, self.seat) or [NONE]]

    def answer(self, game: Game, action: Action) -> None:
        _come_home(game, self.seat, action.place)


@effect_rule("lost", module=OTHERWORLDS.name)
def _lost(game: Game, seat: int, effect: Effect) -> None:
    if game.state.team[seat].away in WORLDS:
        _lose(game, seat)
