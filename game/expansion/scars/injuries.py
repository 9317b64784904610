"""The twelve kinds of Injury."""

from game.engine.game import Game
from game.engine.hooks import Offer
from game.engine.records import Action
from game.expansion.common import checks, sheets
from game.expansion.scars.rules import SCARS, Relapse, Scar
from game.rules import base
from game.rules.deeds import DEFEAT_SHOGGOTH
from game.rules.moves import WALK
from game.rules.threats import CultistsJoin

LIMPING_WALKS = 2


def _injury(name: str) -> Scar:
    return Scar(SCARS, name, counter="stamina")


def _one_less(game: Game, seat: int, value: int) -> int:
    return value - 1


def _weakens(name: str, weakened: str) -> None:
    _injury(name).on(sheets.SKILL)(lambda game, seat, dice, skill: dice - (skill == weakened))


_injury("back_injury").on(base.HAND_LIMIT)(_one_less)
_injury("broken_hand").on(sheets.HANDS)(_one_less)
_injury("concussion").on(checks.LEADS_FOR_A_DIE)(lambda game, seat, leads: 2 * leads)
_injury("consumption").on(sheets.MOST_STAMINA)(_one_less)


@_injury("double_vision").on(DEFEAT_SHOGGOTH, late=True)
def _which_is_real(game: Game, seat: int, offer: Offer) -> Offer:
    return offer if isinstance(offer, str) else [fight._replace(cost=fight.cost + 1) for fight in offer]


_injury("head_wound").on(base.MOST_SANITY)(_one_less)
_weakens("hearing_loss", sheets.SNEAK)
_weakens("injured_arm", sheets.FIGHT)
_injury("jinxed").on(checks.REROLLS, late=True)(lambda game, seat, cards, skill: [])
_weakens("memory_loss", sheets.LORE)

SPRAINED_ANKLE = _injury("sprained_ankle")


@SPRAINED_ANKLE.on(WALK, late=True)
def _limps(game: Game, seat: int, offer: Offer) -> Offer:
    return "sprained_ankle" if game.state.used.count("limp") >= LIMPING_WALKS else offer


@SPRAINED_ANKLE.on(base.ACTED)
def _counts_the_walks(game: Game, seat: int, _: None, action: Action) -> None:
    if action.kind == WALK.name:
        game.state.used.append("limp")


@_injury("tainted").on(sheets.REFRESHED)
def _they_smell_it(game: Game, seat: int, _: None) -> None:
    game.next(Relapse(seat, "tainted", 1, CultistsJoin(seat)))
