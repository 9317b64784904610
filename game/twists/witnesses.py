"""A town's gate cannot be sealed until its witness has been heard."""

from attrs import define

from game.engine.game import Game
from game.engine.hooks import Module, Offer, Source
from game.engine.records import event_of
from game.expansion.common.encounters import ENCOUNTERED
from game.expansion.common.sheets import change
from game.expansion.town import TOWN
from game.rules.base import MAY_CLOSE
from game.rules.deeds import SEAL
from game.rules.moves import on_open_gate
from game.twists.twist import Twist

WITNESSES_LEADS = 2


@define
class Witnesses(Twist):
    """The places are where witnesses still wait. The tally counts those who were heard."""

    tag = "witnesses"
    needs = (TOWN.name,)


WITNESSES = Module("witnesses", Witnesses)
_RULES = Source(WITNESSES)


def is_silent(game: Game, town: int) -> bool:
    return any(game.routes.town_of[place] == town for place in Witnesses.of(game.state).places)


_RULES.on(MAY_CLOSE)(lambda game, seat, may, town: may and not is_silent(game, town))


@_RULES.on(SEAL, late=True)
def _nobody_knows_how(game: Game, seat: int, offer: Offer) -> Offer:
    here = game.state.team[seat].place
    return (
        "witness_unheard"
        if on_open_gate(game, here) and is_silent(game, game.routes.town_of[here])
        else offer
    )


@_RULES.on(ENCOUNTERED)
def _heard(game: Game, seat: int, _: None) -> None:
    member, witnesses = game.state.team[seat], Witnesses.of(game.state)
    if member.place in witnesses.places and not member.away:
        witnesses.places.remove(member.place)
        witnesses.tally += 1
        game.emit(event_of("witness_heard", seat, member.place))
        change(game, seat, "leads", WITNESSES_LEADS)
