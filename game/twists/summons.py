"""Only the final battle wins, and the team may choose its hour."""

from attrs import define

from game.engine.game import Game
from game.engine.hooks import Module, Offer, Source
from game.engine.records import Action, action_of, event_of
from game.expansion.ancients.battle import FULL_DOOM, BeginBattle
from game.expansion.ancients.cards import ANCIENTS
from game.rules.base import GATE_CLOSED, SEALS_WIN
from game.rules.turn import CARDS_DRAWN, Draw
from game.twists.twist import ANYWHERE, Twist

DOOM_FOR_AN_OLD_ONE = 1


@define
class Summons(Twist):
    """The places are where the bell hangs. The tally is 1 once it has been rung."""

    tag = "summons"
    needs = (ANCIENTS.name,)
    stands_on = ANYWHERE


SUMMONS = Module("summons", Summons)
_RULES = Source(SUMMONS)

_RULES.on(SEALS_WIN)(lambda game, seat, they_do: False)
_RULES.on(FULL_DOOM)(lambda game, seat, doom: doom + DOOM_FOR_AN_OLD_ONE * game.state.awake)


@_RULES.on(GATE_CLOSED, late=True)
def _it_comes_to_see_why(game: Game, seat: int, _: None, town: int) -> None:
    if all(game.state.sealed):
        game.next(BeginBattle.of())


@_RULES.instead_of(Draw)
def _time_is_up(game: Game, step: Draw) -> bool:
    if spent := len(game.state.deck) < CARDS_DRAWN:
        game.next(BeginBattle.of())
    return spent


def _bells_here(game: Game, seat: int) -> Offer:
    here = game.state.team[seat].place
    return (action_of("ring", here, cost=1),) if here in Summons.of(game.state).places else "no_bell"


def _ring(game: Game, action: Action) -> None:
    Summons.of(game.state).tally = 1
    game.emit(event_of("bell_rung", game.state.active, action.place))
    game.next(BeginBattle.of())


RING = _RULES.verb("ring", _bells_here, _ring, cost=1)
