"""Some gates can be sealed only by someone who has seen them from the other side."""

from attrs import define

from game.engine.game import Game
from game.engine.hooks import Module, Offer, Source
from game.engine.records import action_of
from game.expansion.otherworlds.rules import ENTER, OTHERWORLDS, Worlds
from game.rules.base import MAY_CLOSE
from game.rules.deeds import SEAL
from game.rules.moves import on_open_gate
from game.rules.old_ones import NYARLATHOTEP
from game.twists.twist import Twist


@define
class Bearings(Twist):
    """The places are those gates."""

    tag = "bearings"
    needs = (OTHERWORLDS.name,)


BEARINGS = Module("bearings", Bearings)
_RULES = Source(BEARINGS)


def _has_a_bearing(game: Game, seat: int, may: bool, town: int) -> bool:
    gate = game.routes.gates[town]
    explored = Worlds.of(game.state).explored[seat] and game.state.team[seat].place == gate
    return may and (explored or gate not in Bearings.of(game.state).places)


_RULES.on(MAY_CLOSE)(_has_a_bearing)


@_RULES.on(SEAL, late=True)
def _only_from_behind(game: Game, seat: int, offer: Offer) -> Offer:
    here = game.state.team[seat].place
    pinned = on_open_gate(game, here) and not _has_a_bearing(game, seat, True, game.routes.town_of[here])
    return "needs_exploring" if pinned else offer


@_RULES.on(ENTER)
def _her_chain_shows_the_way(game: Game, seat: int, offer: Offer) -> Offer:
    """Otherwise Nyarlathotep would end the chapter."""
    return (
        (action_of(ENTER.name, game.state.team[seat].place, cost=1),) if offer == NYARLATHOTEP.id else offer
    )
