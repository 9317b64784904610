"""A position at each of the hills' questions, and games that are about to bring each of its events."""

from game.expansion.common.effects import resolve_card
from game.expansion.common.vocabulary import gain
from game.expansion.hills.horror import HORROR, ChoosePile, ChoosePrize, FeedHorror
from game.expansion.hills.rules import SHACK, TOKENS_FOR_THE_HORROR, Hills, Portent
from game.expansion.mythos.fights import Round
from game.expansion.mythos.monsters import Mythos
from game.expansion.mythos.movement import Stride
from tests.table import Table, place

DEPOT = "Bishop's Brook Bridge"


def hills(*team, **position):
    return Table(*team, modules="hills town", **position)


def horror_at_large(*team, **position):
    return hills(*team, **position).resolve(*[FeedHorror.of()] * TOKENS_FOR_THE_HORROR)


QUESTIONS = {
    "respite": lambda: hills(at=SHACK, sanity=[2]).having(stamina=1).befall(respite=1),
    "choose_pile": lambda: hills(at="Sentinel Hill").resolve(ChoosePile.of(0)),
    "choose_prize": lambda: hills(at="Sentinel Hill").resolve(ChoosePrize.of(0, "common")),
}


def happenings():
    feeding, starving, fighting = hills(), hills(), horror_at_large(at="Sentinel Hill")
    Hills.of(feeding.state).tokens = TOKENS_FOR_THE_HORROR - 1
    Mythos.of(feeding.state).monsters["zealot"] = place("Blasted Heath")
    feeding.game.then(Portent.of(place("Whateley Farm")), Stride.of("zealot", place("Heath Vortex")))
    Hills.of(starving.state).tokens = 1
    resolve_card(starving.game, 0, gain(horror_token=-1))
    fighting.game.then(Round(0, HORROR.id))
    return feeding.game, starving.game, fighting.game
