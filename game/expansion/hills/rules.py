"""Getting to the hills, and what is different there."""

from collections.abc import Hashable

from attrs import define, frozen

from game.engine.board import UNSTABLE
from game.engine.game import Game
from game.engine.hooks import Module, Offer, Rules, Source
from game.engine.records import Action, action_of, event_of
from game.engine.state import Part, State
from game.engine.steps import Question, Step
from game.expansion.common import sheets
from game.expansion.common.effects import Apply, Effect, effect_rule
from game.expansion.common.encounters import shuffled_encounters
from game.expansion.common.sheets import change, location_called, seats_at, sheet_of
from game.expansion.common.vocabulary import gain
from game.expansion.mythos.arrivals import Appear
from game.expansion.mythos.deck import MYTHOS_DRAWN, UNSTABLE_HILLS, MythosCard
from game.expansion.mythos.monsters import MYTHOS
from game.expansion.town.conditions import RAIL_PASS
from game.expansion.town.gear import Town
from game.expansion.town.using import would_do_anything
from game.expansion.town.visits import ABILITIES, ABILITY, Ability
from game.expansion.town.vocabulary import card_from
from game.rules import base
from game.rules.moves import move
from game.rules.threats import CultistsJoin, LoseSanity, PlaceCultists

FARE = 1
EXTRA_LEADS = 3  # For each investigator, at setup.
TOKENS_FOR_THE_HORROR = 3
SENTINEL_HILL, CARNIVAL, SHACK = "Sentinel Hill", "Darke's Carnival", "Harney Jones' Shack"
# The hills' map must have these.
LOCATIONS = (*UNSTABLE_HILLS, SHACK, CARNIVAL, "Bishop's Brook Bridge", "Dunwich Village", SENTINEL_HILL)


@define
class Hills(Part):
    tag = "hills"
    leads: list[int]  # The place of each.
    stances: list[str]  # By seat: the Horror's card in that combat; empty outside one.
    tokens: int = 0

    def key(self) -> Hashable:
        return len(self.leads), self.tokens

    def is_sound(self, rules: Rules, state: State) -> bool:
        return (
            set(self.leads) <= set(unstable_places(rules))
            and len(self.stances) == len(state.team)
            and all(rules.has_card(stance) for stance in self.stances if stance)
            and 0 <= self.tokens <= TOKENS_FOR_THE_HORROR
        )


HILLS = Module("hills", Hills, needs=(MYTHOS.name,), lacks=lambda board: "" if board.railway else "hills")
RULES = Source(HILLS)


def unstable_places(rules: Rules) -> list[int]:
    return [place for place, location in enumerate(rules.board.locations) if location.ground == UNSTABLE]


@RULES.on(base.SET_UP)
def _lay_out_the_hills(game: Game, seat: int, _: None) -> None:
    state, unstable = game.state, unstable_places(game.rules)
    state.parts[Hills.tag] = Hills(unstable, [""] * len(state.team))
    state.stack.insert(1, Appear.of(state.chance.roll(unstable)))
    if Town.tag in state.parts:
        Town.of(state).encounters += shuffled_encounters(game, HILLS)


RULES.on(base.DEALT)(lambda game, seat, _: change(game, seat, "leads", EXTRA_LEADS))


@RULES.on(MYTHOS_DRAWN)
def _something_comes_down(game: Game, seat: int, _: None, card: MythosCard) -> None:
    game.next(Portent.of(location_called(game.rules, card.hill)))


@frozen
class Portent(Step):
    """A lead and a monster. Whoever stands there takes the lead at once."""

    tag = "portent"
    place: int

    def run(self, game: Game) -> None:
        Hills.of(game.state).leads.append(self.place)
        game.emit(event_of("lead_placed", place=self.place))
        for seat in seats_at(game, self.place)[:1]:
            _take_the_leads(game, seat, None)
        game.next(Appear.of(self.place))


def _take_the_leads(game: Game, seat: int, _: None) -> None:
    hills, place = Hills.of(game.state), game.state.team[seat].place
    if count := hills.leads.count(place):
        hills.leads = [other for other in hills.leads if other != place]
        change(game, seat, "leads", count)


RULES.on(base.ENTERED)(_take_the_leads)


@RULES.instead_of(CultistsJoin)
def _none_can_stand_there(game: Game, step: CultistsJoin) -> bool:
    if in_the_hills := not game.routes.in_towns(game.state.team[step.seat].place):
        game.next(LoseSanity.of(step.seat))
    return in_the_hills


RULES.instead_of(PlaceCultists)(lambda game, step: not game.routes.in_towns(step.place))


# The train.


def fare_for(game: Game, seat: int) -> int:
    """The way home is free to whoever cannot pay."""
    member, fare = game.state.team[seat], sheets.price_of(game, FARE)
    stranded = not game.routes.in_towns(member.place) and sheet_of(game, seat).money < fare
    return 0 if stranded or RAIL_PASS.id in member.kit else fare


def _trains(game: Game, seat: int) -> Offer:
    here, ends = game.state.team[seat].place, game.rules.board.railway
    if here not in ends:
        return "no_train"
    if sheet_of(game, seat).money < fare_for(game, seat):
        return "no_train_fare"
    return (action_of("train", ends[here == ends[0]], cost=1),)


def _ride(game: Game, action: Action) -> None:
    seat = game.state.active
    change(game, seat, "money", -fare_for(game, seat))
    move(game, seat, action.place, action.kind)


TRAIN = RULES.verb("train", _trains, _ride, cost=1)
sheets.MOVES.add(TRAIN.name)


# Abilities, which need the town.

HILL_ABILITIES = {
    SHACK: Ability(gain(respite=1)),
    "Devil's Hopyard": Ability(gain(leads=1, money=2), gain(trophies=-1)),
    "Dunwich Village": Ability(card_from("common"), gain(money=-4)),
    CARNIVAL: ABILITIES["Theater"],
    "Theater": None,
}
_BY_TITLE = {name.title(): ability for name, ability in HILL_ABILITIES.items()}
RULES.on(ABILITY)(lambda game, seat, ability, name: _BY_TITLE.get(name, ability))


@effect_rule("respite", module=HILLS.name)
def _sanity_or_stamina(game: Game, seat: int, effect: Effect) -> None:
    game.next(Respite.of(seat))


@frozen
class Respite(Question):
    tag = "respite"

    def options(self, game: Game) -> list[Action]:
        lacking = (kind for kind in ("sanity", "stamina") if would_do_anything(game, self.seat, Effect(kind)))
        return [action_of("respite", name=kind) for kind in lacking]

    def answer(self, game: Game, action: Action) -> None:
        game.next(Apply(self.seat, Effect(action.name)))
