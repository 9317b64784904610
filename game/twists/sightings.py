"""The Horror is loose from the start, and must die. It cannot be seen, but it can be triangulated."""

from collections.abc import Hashable

from attrs import define

from game.engine.game import Game
from game.engine.hooks import Module, Offer, Rules, Source
from game.engine.records import event_of
from game.engine.state import State
from game.expansion.common.checks import CHECK_DICE, Check
from game.expansion.common.sheets import FIGHT
from game.expansion.hills.horror import HORROR, FeedHorror
from game.expansion.hills.rules import HILLS, TOKENS_FOR_THE_HORROR
from game.expansion.mythos.monsters import MONSTER_GONE
from game.rules.base import ENTERED, MAY_CLOSE
from game.rules.deeds import SEAL
from game.rules.moves import on_open_gate
from game.twists.twist import ANYWHERE, Twist

DICE_LOST_UNSEEN = 5
DICE_FOR_A_SIGHTING = 2


@define
class Sightings(Twist):
    """The places are the stations that nobody has reached. The tally counts the others."""

    tag = "sightings"
    needs = (HILLS.name,)
    stands_on = ANYWHERE
    slain: bool = False

    def enter(self, rules: Rules, state: State) -> None:
        Twist.enter(self, rules, state)
        state.stack[1:1] = [FeedHorror.of()] * TOKENS_FOR_THE_HORROR  # Just before the first turn.

    def key(self) -> Hashable:
        return tuple(self.places), self.slain


SIGHTINGS = Module("sightings", Sightings)
_RULES = Source(SIGHTINGS)


def is_held_open(game: Game) -> bool:
    """Whether only one gate is left, and the Horror has yet to die."""
    return game.state.sealed.count(False) == 1 and not Sightings.of(game.state).slain


_RULES.on(MAY_CLOSE)(lambda game, seat, may, town: may and not is_held_open(game))


@_RULES.on(SEAL, late=True)
def _not_while_it_lives(game: Game, seat: int, offer: Offer) -> Offer:
    return "horror_lives" if on_open_gate(game, game.state.team[seat].place) and is_held_open(game) else offer


@_RULES.on(ENTERED)
def _take_a_sighting(game: Game, seat: int, _: None) -> None:
    member, sightings = game.state.team[seat], Sightings.of(game.state)
    if member.place in sightings.places and not member.away:
        sightings.places.remove(member.place)
        sightings.tally += 1
        game.emit(event_of("sighting_taken", seat, member.place))


@_RULES.on(CHECK_DICE)
def _where_the_lines_cross(game: Game, seat: int, dice: int, check: Check) -> int:
    aimed = check.cause == HORROR.id and check.test.name == FIGHT
    return dice + (DICE_FOR_A_SIGHTING * Sightings.of(game.state).tally - DICE_LOST_UNSEEN) * aimed


@_RULES.on(MONSTER_GONE)
def _once_is_enough(game: Game, seat: int, _: None, name: str) -> None:
    if name == HORROR.id:
        Sightings.of(game.state).slain = True
