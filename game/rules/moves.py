"""Walking, the bus and the gates."""

from functools import lru_cache
from itertools import compress
from operator import not_

from game.engine.game import Game
from game.engine.hooks import Offer
from game.engine.records import Action, Card, event_of
from game.rules.base import CORE, ENTERED, PASSED_A_GATE, clues_in
from game.rules.hands import discard
from game.rules.threats import Roll


@lru_cache(maxsize=4096)
def trips(
    kind: str, origin: int, places: tuple[int, ...], fare: tuple[Card, ...] = (), cost: int = 1
) -> tuple[Action, ...]:
    return tuple(Action(kind, place, fare, cost=cost) for place in places if place != origin)


def move(game: Game, seat: int, place: int, means: str) -> None:
    member = game.state.team[seat]
    origin, member.place = member.place, place
    member.fought_here, member.away = False, ""
    game.emit(event_of("moved", seat, place, origin, name=means))
    if place in game.state.shoggoths:
        game.then(*[Roll.of(seat, "shoggoth")] * game.state.shoggoths.count(place))
    if means == "gate":
        game.next(Roll.of(seat, "gate"))
        game.adjust(PASSED_A_GATE, seat, None)
    game.adjust(ENTERED, seat, None)


def _travel(game: Game, action: Action) -> None:
    if action.cards:
        discard(game, game.state.active, action.cards)
    move(game, game.state.active, action.place, action.name or action.kind)


def _walks(game: Game, seat: int) -> Offer:
    here = game.state.team[seat].place
    return trips("walk", here, game.routes.neighbours[here])


def _rides(game: Game, seat: int) -> Offer:
    member, routes = game.state.team[seat], game.routes
    here = member.place
    if here not in routes.bus_stops:
        return "no_bus_stop"
    rides: list[Action] = []
    for clue in clues_in(member.hand):
        rides += trips(
            "bus", here, routes.places if clue == routes.town_of[here] else routes.in_town[clue], (clue,)
        )
    return rides or "no_fare"


def open_gates(game: Game) -> tuple[int, ...]:
    return tuple(compress(game.routes.gates, map(not_, game.state.sealed)))


def on_open_gate(game: Game, place: int) -> bool:
    town = game.routes.town_of[place]
    return game.routes.gates[town] == place and not game.state.sealed[town]


def _gate_trips(game: Game, seat: int) -> Offer:
    here = game.state.team[seat].place
    if not on_open_gate(game, here):
        return "no_open_gate"
    return trips("gate", here, open_gates(game)) or "no_other_gate"


WALK = CORE.verb("walk", _walks, _travel, cost=1, fixed=True)
BUS = CORE.verb("bus", _rides, _travel, cost=1, only_at=lambda routes: routes.bus_stops)
GATE = CORE.verb("gate", _gate_trips, _travel, cost=1, only_at=lambda routes: routes.gates)
