"""What earlier chapters leave to a later one: boons, and the towns that were lost."""

from attrs import Factory, define

from game.engine.game import Game
from game.engine.hooks import CardRule, Module, Offer, Rules, Source
from game.engine.state import Part, State
from game.rules import base
from game.rules.deeds import DEFEAT_SHOGGOTH
from game.rules.hands import HandLimit, draw_relic
from game.rules.setup import DealCards, FirstThreat
from game.rules.threats import Ritual, Roll, change_sanity

HEAD_START = 2
SILVER_SHOT_ACTIONS = 2


@define
class Legacy(Part):
    tag = "legacy"
    lost_towns: list[int] = Factory(list)

    def is_sound(self, rules: Rules, state: State) -> bool:
        return all(0 <= town < len(state.sealed) for town in self.lost_towns)


@define(eq=False)
class Boon(CardRule):
    """It is among the effects from the start of a chapter."""


LEGACY = Module("legacy", Legacy)
_RULES = Source(LEGACY)


@_RULES.instead_of(Ritual, early=True)
def _none_in_the_setup(game: Game, step: Ritual) -> bool:
    """A chapter's own cultists may be where the first summoning cards fall."""
    return game.state.phase == "setup"


@_RULES.on(base.TURN_BEGAN)
def _gifts_may_overfill_a_hand(game: Game, seat: int, _: None) -> None:
    if game.state.turn == 1:
        game.then(*map(HandLimit.of, base.seats_from_active(game.state)))


@Boon(LEGACY, "satchel").on(base.HAND_LIMIT)
def _one_card_more(game: Game, seat: int, limit: int) -> int:
    return limit + 1


@Boon(LEGACY, "night_watch").instead_of(FirstThreat)
def _smaller_crowds(game: Game, step: FirstThreat) -> bool:
    crowd = step.cultists == base.CULTISTS_ON_A_PLACE
    if crowd:
        game.next(FirstThreat.of(step.cultists - 1))
    return crowd


@Boon(LEGACY, "milk_train").on(base.ACTION_COUNT)
def _head_start(game: Game, seat: int, count: int) -> int:
    return count + HEAD_START * (game.state.turn <= len(game.state.team))


@Boon(LEGACY, "rest_cure").on(base.DEALT)
def _rested(game: Game, seat: int, _: None) -> None:
    change_sanity(game, seat, base.FULL_SANITY)


@Boon(LEGACY, "reliquary").instead_of(DealCards)
def _from_the_cabinet(game: Game, step: DealCards) -> bool:
    """Ahead of the deal, which takes the last relics when the roster has many keepsakes."""
    draw_relic(game, game.state.active)
    return False


@Boon(LEGACY, "hip_flask").on(base.SANITY_DIE)
def _takes_the_edge_off(game: Game, seat: int, faces: tuple[str, ...]) -> tuple[str, ...]:
    return tuple("delirious" if face == "psychotic" else face for face in faces)


@Boon(LEGACY, "silver_shot").on(DEFEAT_SHOGGOTH)
def _quicker_kill(game: Game, seat: int, offer: Offer) -> Offer:
    if isinstance(offer, str):
        return offer
    return [fight._replace(cost=min(fight.cost, SILVER_SHOT_ACTIONS)) for fight in offer]


@Boon(LEGACY, "church_bells").on(base.SEALED)
def _bells_ring(game: Game, seat: int, _: None) -> None:
    for other in base.seats_from_active(game.state):
        if game.state.team[other].sanity:
            change_sanity(game, other, 1)


@Boon(LEGACY, "theodolite").instead_of(Roll)
def _knows_the_way(game: Game, step: Roll) -> bool:
    return step.cause == "gate"


BOONS = tuple(card.id for card in LEGACY.cards)
