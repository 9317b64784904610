"""A star goes from gate to gate. Beneath it the towns lie over one another, and their clues mix."""

from itertools import combinations_with_replacement

from attrs import define, frozen

from game.engine.game import Game
from game.engine.hooks import Module, Rules, Source
from game.engine.records import event_of
from game.engine.state import State
from game.engine.steps import Step
from game.expansion.common.doom import Reckoning
from game.expansion.mythos.arrivals import Appear
from game.expansion.mythos.deck import ends_the_round
from game.expansion.mythos.monsters import MYTHOS
from game.rules.base import GATE_CLOSED, SEAL_PRICES, TURN_ENDED, Price
from game.rules.moves import on_open_gate
from game.twists.twist import GATES, Twist

CLUES_OF_ANY_TOWN = 2


@define
class Conjunction(Twist):
    """The places are the star's gates, from where it stands. The tally counts the seals made beneath it."""

    tag = "conjunction"
    fewest_places = 2
    needs = (MYTHOS.name,)
    stands_on = GATES

    @property
    def place(self) -> int:
        return self.places[0]

    def is_sound(self, rules: Rules, state: State) -> bool:
        return Twist.is_sound(self, rules, state) and bool(self.places)


CONJUNCTION = Module("conjunction", Conjunction)
_RULES = Source(CONJUNCTION)


def next_gate(game: Game) -> int:
    """Where the star will stand after this round."""
    here, *others = Conjunction.of(game.state).places
    return next((gate for gate in others if on_open_gate(game, gate)), here)


@_RULES.on(SEAL_PRICES, late=True)
def _the_towns_line_up(game: Game, seat: int, prices: list[Price], town: int) -> list[Price]:
    if game.routes.gates[town] != Conjunction.of(game.state).place:
        return prices
    towns = range(len(game.state.sealed))
    mixed = (
        (*price[len(others) :], *others)
        for price in prices
        for others in combinations_with_replacement(towns, min(CLUES_OF_ANY_TOWN, len(price) - 1))
    )
    return [tuple(sorted(price, key=lambda clue: (clue != town, clue))) for price in (*prices, *mixed)]


@_RULES.on(GATE_CLOSED)
def _sealed_beneath_it(game: Game, seat: int, _: None, town: int) -> None:
    star = Conjunction.of(game.state)
    star.tally += game.routes.gates[town] == star.place


@_RULES.on(TURN_ENDED)
def _the_sky_turns(game: Game, seat: int, _: None) -> None:
    if ends_the_round(game, seat):
        game.then(StarWanders.of(), Reckoning.of())


@frozen
class StarWanders(Step):
    tag = "star_wanders"

    def run(self, game: Game) -> None:
        star, gate = Conjunction.of(game.state), next_gate(game)
        if on_open_gate(game, gate):
            origin, index = star.place, star.places.index(gate)
            star.places[:] = star.places[index:] + star.places[:index]
            game.emit(event_of("star_wandered", place=gate, origin=origin))
            game.next(Appear.of(gate))
