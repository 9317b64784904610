"""Eight more investigators, on both sides. They need no other module."""

from collections.abc import Hashable, Iterator

from attrs import define, frozen

from game.engine.game import Game
from game.engine.hooks import Module, Offer, Source
from game.engine.records import NONE, Action, Card, Event, action_of, event_of
from game.engine.state import Part
from game.engine.steps import Question, Step
from game.expansion.common.sheets import CAN_BE_DELAYED, MOVES, TRAINING
from game.expansion.common.vocabulary import Banish, Forfeit
from game.expansion.scars import SURVIVES_A_REPEAT
from game.expansion.shields import SHIELD_RAISED, SHIELDS, Harm, offer_shields, shield
from game.rules import base
from game.rules.base import PASS, Role
from game.rules.deeds import DEFEAT_CULTIST, together
from game.rules.moves import BUS, WALK, move
from game.rules.summoning import regroup
from game.rules.threats import PARANOID_CULTISTS, CultistsJoin, LoseSanity, Ritual, Roll, change_sanity
from game.rules.turn import offer_of

CARDS_FORESEEN = 3
SONGS_PRICE = 2


@define
class Newcomers(Part):
    tag = "newcomers"
    sung: bool = False

    def key(self) -> Hashable:
        return self.sung


NEWCOMERS = Module("newcomers", Newcomers)
_RULES = Source(NEWCOMERS)


@_RULES.on(base.SET_UP)
def _enter(game: Game, seat: int, _: None) -> None:
    game.state.parts[Newcomers.tag] = Newcomers()


def _role(name: str, fight: int, sneak: int, lore: int) -> Role:
    TRAINING[name] = fight, sneak, lore
    return Role(NEWCOMERS, name)


def _sane(game: Game, seat: int) -> bool:
    return game.state.team[seat].sanity > 0


def _seats_of(game: Game, role: Role) -> Iterator[int]:
    """One or none. A successor has no power before arriving."""
    team = enumerate(game.state.team)
    return (seat for seat, member in team if member.role == role.id and member.away != "arriving")


def _free(offer: Offer) -> Offer:
    return offer if isinstance(offer, str) else [action._replace(cost=action.cost - 1) for action in offer]


def _once(game: Game, mark: str) -> None:
    if mark not in game.state.used:
        game.state.used.append(mark)


PENITENT = _role("penitent", 2, 3, 4)


@_RULES.on(base.AWAKENING)
def _she_prays(game: Game, _active: int, _: None) -> None:
    game.then(*map(Penance.of, _seats_of(game, PENITENT)))


@frozen
class Penance(Step):
    tag = "penance"
    seat: int

    def run(self, game: Game) -> None:
        member = game.state.team[self.seat]
        if member.role != PENITENT.id:
            return
        if member.sanity:
            change_sanity(game, self.seat, 1)
            game.next(Banish.of(self.seat, 1))
        elif not member.away and game.routes.in_towns(member.place):
            game.next(Banish.of(self.seat, 1, game.routes.town_of[member.place]))


PSYCHIC = _role("psychic", 1, 3, 5)


def _visions(game: Game, seat: int) -> Offer:
    return "once_a_turn" if "vision" in game.state.used else (action_of("foresee", cost=1),)


def _foresee(game: Game, action: Action) -> None:
    state = game.state
    state.used.append("vision")
    if not state.summoning_deck:
        regroup(game)
    seen = min(CARDS_FORESEEN, len(state.summoning_deck))
    # A card whose position is known is a layer of its own.
    for _card in range(seen):
        state.summoning_layers[-1] -= 1
        if not state.summoning_layers[-1]:
            state.summoning_layers.pop()
    state.summoning_layers += [1] * seen
    game.revealed = True
    game.emit(event_of("foresaw", state.active))
    game.next(Vision.of(state.active, seen))


@frozen
class Vision(Question):
    tag = "vision"
    worth_a_pause = True
    seen: int

    def places(self, game: Game) -> list[int]:
        return game.state.summoning_deck[::-1][: self.seen]

    def options(self, game: Game) -> list[Action]:
        return [action_of("bury", place) for place in self.places(game)] if _sane(game, self.seat) else [PASS]

    def answer(self, game: Game, action: Action) -> None:
        state = game.state
        if action != PASS:
            state.summoning_deck.remove(action.place)
            state.summoning_deck.insert(0, action.place)
            state.summoning_layers.insert(0, state.summoning_layers.pop())
            game.emit(event_of("buried", self.seat, action.place))


FORESEE = PSYCHIC.verb("foresee", _visions, _foresee, cost=1)


MUSICIAN = _role("musician", 2, 4, 3)


@_RULES.instead_of(Roll)
def _plays_on(game: Game, step: Roll) -> bool:
    member = game.state.team[step.seat]
    return member.role == MUSICIAN.id and member.sanity > 0 and step.cause in ("gate", "shoggoth")


@_RULES.instead_of(CultistsJoin)
def _draws_a_smaller_crowd(game: Game, step: CultistsJoin) -> bool:
    member = game.state.team[step.seat]
    softened = member.role == MUSICIAN.id and not member.sanity and step.count == PARANOID_CULTISTS
    if softened:
        game.next(CultistsJoin.of(step.seat))
    return softened


EXPLORER = _role("explorer", 3, 3, 3)


def _escorts(game: Game, seat: int) -> Offer:
    walks = offer_of(game, WALK, seat)
    if isinstance(walks, str):
        return walks
    company = [
        other for other in range(len(game.state.team)) if other != seat and together(game, seat, other)
    ]
    return [
        walk._replace(kind="escort", other=other) for other in company for walk in walks
    ] or "nobody_to_take"


def _escort(game: Game, action: Action) -> None:
    game.adjust(base.ACTED, game.state.active, None, action._replace(kind=WALK.name, other=NONE))
    game.next(Follow.of(action.other, action.place))
    move(game, game.state.active, action.place, WALK.name)


@frozen
class Follow(Step):
    tag = "follow"
    seat: int
    place: int

    def run(self, game: Game) -> None:
        if not game.state.team[self.seat].away:
            move(game, self.seat, self.place, WALK.name)


ESCORT = EXPLORER.verb("escort", _escorts, _escort)
MOVES.add(ESCORT.name)
_RULES.instead_of(LoseSanity)(offer_shields)


@_RULES.on(SHIELDS)
def _steadying_hand(game: Game, seat: int, shields: list[Action], harm: Harm) -> list[Action]:
    ready = EXPLORER.id not in game.state.used and any(_sane(game, one) for one in _seats_of(game, EXPLORER))
    return [*shields, shield(EXPLORER.id, "sanity"), shield(EXPLORER.id, "stamina")] if ready else shields


@_RULES.on(SHIELD_RAISED)
def _once_a_turn(game: Game, seat: int, taken_over: bool, harm: Harm, action: Action) -> bool:
    if action.cards == (EXPLORER.id,):
        game.state.used.append(EXPLORER.id)
    return taken_over


SINGER = _role("singer", 2, 5, 2)


@_RULES.instead_of(Ritual)
def _she_may_sing(game: Game, step: Ritual) -> bool:
    if step.cause == "cultists" and not Newcomers.of(game.state).sung:
        for seat in _seats_of(game, SINGER):
            if _sane(game, seat) or len(game.state.team[seat].hand) >= SONGS_PRICE:
                game.next(Song.of(seat, step.place))
                return True
    return False


@frozen
class Song(Question):
    tag = "song"
    place: int

    def options(self, game: Game) -> list[Action]:
        return [action_of("sing", self.place), PASS]

    def answer(self, game: Game, action: Action) -> None:
        if action == PASS:
            game.next(Ritual.of(self.place, "unsung"))
            return
        Newcomers.of(game.state).sung = True
        game.emit(Event("ritual_cancelled", self.seat, self.place, name=SINGER.id))
        if not _sane(game, self.seat):
            game.next(Forfeit.of(self.seat, SONGS_PRICE))


SOLDIER = _role("soldier", 5, 2, 2)


@SOLDIER.on(DEFEAT_CULTIST)
def _first_blood(game: Game, seat: int, offer: Offer) -> Offer:
    return offer if "first blood" in game.state.used else _free(offer)


@SOLDIER.on(base.ACTED)
def _blooded(game: Game, seat: int, _: None, action: Action) -> None:
    if action.kind == DEFEAT_CULTIST.name:
        _once(game, "first blood")


@SOLDIER.on(WALK)
def _never_retreats(game: Game, seat: int, offer: Offer) -> Offer:
    member = game.state.team[seat]
    return (
        "must_fight"
        if not member.sanity and game.state.cultists[member.place] and not member.fought_here
        else offer
    )


@SOLDIER.on(CAN_BE_DELAYED)
def _marches_on(game: Game, seat: int, delayed: bool) -> bool:
    return False


ATHLETE = _role("athlete", 4, 4, 1)


@ATHLETE.on(WALK)
def _flying_start(game: Game, seat: int, offer: Offer) -> Offer:
    return offer if "sprint" in game.state.used else _free(offer)


@ATHLETE.on(base.ACTED)
def _sprinted(game: Game, seat: int, _: None, action: Action) -> None:
    if action.kind == WALK.name:
        _once(game, "sprint")


@ATHLETE.on(BUS, late=True)
def _cannot_sit_still(game: Game, seat: int, offer: Offer) -> Offer:
    return offer if _sane(game, seat) else "will_not_ride"


@ATHLETE.on(SURVIVES_A_REPEAT)
def _shrugs_it_off(game: Game, seat: int, survives: bool) -> bool:
    return True


HANDYMAN = _role("handyman", 4, 2, 3)


@HANDYMAN.on(base.TRADE_COST, early=True)
def _knows_everybody(game: Game, giver: int, cost: int | str, taker: int, card: Card) -> int | str:
    gives = game.state.team[giver].role == HANDYMAN.id
    return 1 if cost == "wrong_town" and (gives or _sane(game, taker)) else cost
