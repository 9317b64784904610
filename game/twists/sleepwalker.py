"""The Surveyor walks in her sleep toward a gate. Beside her, a clue of any town can be traded."""

from attrs import define, frozen

from game.engine.game import Game
from game.engine.hooks import Module, Source
from game.engine.records import NONE, Card, event_of
from game.engine.steps import Step
from game.rules.base import TRADE_COST, TURN_ENDED
from game.rules.moves import on_open_gate
from game.rules.threats import Ritual
from game.twists.twist import Twist


@define
class Sleepwalker(Twist):
    """The places are what is left of her way, from where she stands. The tally is 1 until she is lost."""

    tag = "sleepwalker"
    fewest_places = 2
    tally: int = 1

    @property
    def place(self) -> int:
        return self.places[0] if self.places else NONE


SLEEPWALKER = Module("sleepwalker", Sleepwalker)
_RULES = Source(SLEEPWALKER)


@_RULES.on(TRADE_COST)
def _she_knows_every_town(game: Game, giver: int, cost: int | str, taker: int, card: Card) -> int | str:
    beside_her = game.state.team[giver].place == Sleepwalker.of(game.state).place
    return 1 if cost == "wrong_town" and beside_her else cost


@_RULES.on(TURN_ENDED)
def _she_stirs(game: Game, seat: int, _: None) -> None:
    game.next(Sleepwalk.of())


@frozen
class Sleepwalk(Step):
    tag = "sleepwalk"

    def run(self, game: Game) -> None:
        walker = Sleepwalker.of(game.state)
        if len(walker.places) < 2 or any(m.place == walker.place and not m.away for m in game.state.team):
            return
        origin = walker.places.pop(0)
        place = walker.place
        game.emit(event_of("surveyor_walked", place=place, origin=origin))
        if len(walker.places) == 1 and on_open_gate(game, place):
            walker.places.clear()
            walker.tally = 0
            game.emit(event_of("surveyor_lost", place=place))
            game.next(Ritual.of(place, "surveyor"))
