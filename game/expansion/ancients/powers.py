"""What each Ancient One does while it sleeps: Children, Servants, rubble and sloth."""

from attrs import evolve, frozen

from game.engine.board import BLACK
from game.engine.game import Game
from game.engine.hooks import ANY_VERB, Offer
from game.engine.records import event_of
from game.engine.steps import Step
from game.expansion.ancients import cards
from game.expansion.ancients.cards import ABHOTH, ANCIENTS, GLAAKI, SHUDDE_MELL, TSATHOGGUA, Ancients
from game.expansion.common.doom import after_the_card
from game.expansion.common.effects import resolve_card
from game.expansion.common.harm import Devour
from game.expansion.common.sheets import change, location_called
from game.expansion.common.vocabulary import gain
from game.expansion.mythos.arrivals import SURGED, put_monster
from game.expansion.mythos.monsters import STALKER, TRAITS, Monster, Mythos, Traits
from game.expansion.mythos.movement import Stride
from game.expansion.town.gear import ALLY_DISCARDED, IS_STANDING
from game.expansion.town.visits import ABILITY, SHOPS, PushedOut
from game.expansion.town.vocabulary import GiveUp
from game.rules.base import seats_from_active
from game.rules.moves import BUS, WALK

BROOD_IS_OUT = gain(terror=2, doom=1)
A_DEVOURING = gain(terror=2)
LEADS = "leads"
LEADS_TAKEN = 2
RUBBLES_ACTIONS = 1

CHILDREN = [
    Monster(ANCIENTS, f"child_{number}", kind="child", traits=Traits(STALKER, 3), spawn=True).id
    for number in (1, 2, 3)
]
# By what each takes from everyone: leads, or a card of that deck.
SERVANTS = {
    Monster(ANCIENTS, f"servant_{number}", kind="servant", traits=Traits(toughness=2), spawn=True).id: toll
    for number, toll in enumerate(("spell", "common", "unique", LEADS, "skill"), 1)
}


# Abhoth.

ABHOTH.on(SURGED)(lambda game, seat, _, gate: game.next(Breed.of(gate)))


@frozen
class Breed(Step):
    tag = "breed"
    gate: int

    def run(self, game: Game) -> None:
        if unborn := [child for child in CHILDREN if child not in Mythos.of(game.state).monsters]:
            put_monster(game, unborn[0], self.gate)
        else:
            game.emit(event_of("ancient_stirred", name=ABHOTH.id))
            resolve_card(game, game.state.active, BROOD_IS_OUT)


# Glaaki.

GLAAKI.on(ALLY_DISCARDED)(lambda game, seat, _: after_the_card(game, Enthral.of()))


@frozen
class Enthral(Step):
    tag = "enthral"

    def run(self, game: Game) -> None:
        state, entered = game.state, Ancients.of(game.state).servants
        if waiting := [servant for servant in SERVANTS if servant not in entered]:
            game.revealed = True
            entered.append(servant := state.chance.roll(waiting))
            put_monster(game, servant, state.chance.roll(game.routes.gates))
            game.emit(event_of("servant_toll", name=servant))
            if SERVANTS[servant] == LEADS:
                for seat in seats_from_active(state):
                    change(game, seat, LEADS, -LEADS_TAKEN)
            else:
                game.then(*(GiveUp.of(seat, 1, (SERVANTS[servant],)) for seat in seats_from_active(state)))


@GLAAKI.instead_of(Devour, early=True)
def _the_lake_is_fed(game: Game, step: Devour) -> bool:
    resolve_card(game, step.seat, A_DEVOURING)
    return False


# Shudde M'ell.

SHUDDE_MELL.on(SURGED)(lambda game, seat, _, gate: game.next(Quake.of()))


def rubble_left(game: Game) -> int:
    part = Ancients.of(game.state)
    return len(cards.RUBBLE) - len(part.rubble) - part.discarded


@frozen
class Quake(Step):
    tag = "quake"

    def run(self, game: Game) -> None:
        state, rubble = game.state, Ancients.of(game.state).rubble
        standing = [
            place for name in cards.RUBBLE if (place := location_called(game.rules, name)) not in rubble
        ]
        if not standing:
            game.end(cards.RUINED)
        game.revealed = True
        rubble.append(place := state.chance.roll(standing))
        game.emit(event_of("rubble", place=place))
        out = game.rules.board.locations[place].arrows[BLACK]
        game.then(
            *(Stride.of(monster, out) for monster in Mythos.of(state).at(place)),
            *(PushedOut.of(seat, place) for seat in seats_from_active(state)),
        )


SHUDDE_MELL.on(IS_STANDING)(lambda game, seat, stands, place: place not in Ancients.of(game.state).rubble)


@SHUDDE_MELL.on(ANY_VERB)
def _over_the_rubble(game: Game, seat: int, offer: Offer, verb: str) -> Offer:
    rubble = Ancients.of(game.state).rubble
    if isinstance(offer, str) or not rubble or verb not in (WALK.name, BUS.name):
        return offer
    if verb == BUS.name:
        if game.state.team[seat].place in rubble:
            return "no_bus_stop"
        # A ride with no fare goes only from stop to stop.
        offer = [ride for ride in offer if ride.cards or ride.place not in rubble]
    return [one._replace(cost=one.cost + RUBBLES_ACTIONS) if one.place in rubble else one for one in offer]


# Tsathoggua.

TSATHOGGUA.on(ABILITY, late=True)(lambda game, seat, ability, name: ability if name in SHOPS else None)


@TSATHOGGUA.on(TRAITS)
def _his_own_stalk(game: Game, seat: int, traits: Traits, monster: Monster) -> Traits:
    return evolve(traits, gait=STALKER) if monster.kind == "formless_spawn" else traits
