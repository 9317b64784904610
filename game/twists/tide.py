"""A wave works its way along the coast, and lands a cultist wherever nobody stands against it."""

from attrs import define, frozen

from game.engine.game import Game
from game.engine.hooks import Module, Offer, Rules, Source
from game.engine.records import action_of, event_of
from game.engine.state import State
from game.engine.steps import Step
from game.rules.base import TURN_ENDED
from game.rules.moves import BUS
from game.rules.threats import PlaceCultists
from game.twists.twist import Twist

BOAT = "boat"


@define
class Tide(Twist):
    """The places are the coast, in the wave's order. The tally counts the waves that were held back."""

    tag = "tide"
    fewest_places = 2
    waves: int = 0

    def place(self, turns_ahead: int = 0) -> int:
        return self.places[(self.waves + turns_ahead) % len(self.places)]

    def is_sound(self, rules: Rules, state: State) -> bool:
        return Twist.is_sound(self, rules, state) and bool(self.places)


TIDE = Module("tide", Tide)
_RULES = Source(TIDE)


@_RULES.on(BUS, late=True)
def _boats(game: Game, seat: int, offer: Offer) -> Offer:
    here, coast = game.state.team[seat].place, Tide.of(game.state).places
    if here not in coast:
        return offer
    boats = [action_of("bus", place, name=BOAT, cost=1) for place in coast if place != here]
    # Nobody would pay a fare to where a boat goes for nothing.
    return boats if isinstance(offer, str) else boats + [ride for ride in offer if ride.place not in coast]


@_RULES.on(TURN_ENDED)
def _wave_comes(game: Game, seat: int, _: None) -> None:
    game.next(WaveBreaks.of())


@frozen
class WaveBreaks(Step):
    tag = "wave_breaks"

    def run(self, game: Game) -> None:
        tide = Tide.of(game.state)
        place = tide.place()
        tide.waves += 1
        guards = [
            seat for seat, member in enumerate(game.state.team) if member.place == place and not member.away
        ]
        if guards:
            tide.tally += 1
            game.emit(event_of("wave_held", guards[0], place))
        else:
            game.emit(event_of("wave_broke", place=place))
            game.next(PlaceCultists.of(place))
