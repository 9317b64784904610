"""Rumors: a threat that comes with each Mythos card, until someone goes to its place and ends it."""

from attrs import define

from game.engine.game import Game
from game.engine.hooks import Offer
from game.engine.records import Action, action_of, event_of
from game.expansion.common.effects import Effect, Effects, check_card, effect_rule, resolve_card, steps_for
from game.expansion.common.prices import can_afford, check_price, pay
from game.expansion.common.sheets import LORE
from game.expansion.common.vocabulary import check, gain
from game.expansion.mythos import deck
from game.expansion.mythos.deck import FARM, GLEN, HOPYARD, MythosCard
from game.expansion.mythos.monsters import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, MYTHOS, RULES, Mythos
from game.rules.threats import PlaceCultists


@define(eq=False, kw_only=True)
class Rumor(MythosCard):
    town: int  # It is marked on a location there.
    toll: Effects
    price: Effects = ()
    attempt: Effects  # Somewhere among them is "hush".

    def __attrs_post_init__(self) -> None:
        check_card(self.id, self.toll + self.price + self.attempt)
        check_price(self.id, self.price)
        MythosCard.__attrs_post_init__(self)

    @property
    def may_open_the_game(self) -> bool:
        return False

    def take_effect(self, game: Game) -> None:
        mythos, routes = Mythos.of(game.state), game.routes
        if mythos.rumor:
            return
        deck.put_in_play(game, self)
        places = [place for place in routes.in_town[self.town] if place not in routes.gates]
        mythos.rumor, mythos.rumor_at = self.id, game.state.chance.roll(places or routes.in_town[self.town])
        game.emit(event_of("rumor_began", place=mythos.rumor_at, name=self.id))


def rumor_in(game: Game) -> Rumor | None:
    return game.rules.deck(Rumor).get(Mythos.of(game.state).rumor)


@RULES.on(deck.MYTHOS_DRAWN)
def _it_spreads(game: Game, seat: int, _: None, card: MythosCard) -> None:
    if rumor := rumor_in(game):
        game.then(*steps_for(game, seat, (Effect("spread"), *rumor.toll)))


@effect_rule("spread", module=MYTHOS.name, shared=True)
def _spread(game: Game, seat: int, effect: Effect) -> None:
    mythos = Mythos.of(game.state)
    game.emit(event_of("rumor_spread", place=mythos.rumor_at, name=mythos.rumor))


@effect_rule("converts", module=MYTHOS.name, shared=True)
def _cultists_at_the_rumor(game: Game, seat: int, effect: Effect) -> None:
    game.next(PlaceCultists.of(Mythos.of(game.state).rumor_at, effect.amount))


@effect_rule("hush", module=MYTHOS.name)
def _hush(game: Game, seat: int, effect: Effect) -> None:
    deck.discard_mythos(game, Mythos.of(game.state).rumor, seat)


def _attempts(game: Game, seat: int) -> Offer:
    rumor, place = rumor_in(game), game.state.team[seat].place
    if not rumor or place != Mythos.of(game.state).rumor_at:
        return "no_rumor"
    return (
        (action_of("quell", place, name=rumor.id, cost=1),)
        if can_afford(game, seat, rumor.price)
        else "rumor_unpaid"
    )


def _attempt(game: Game, action: Action) -> None:
    rumor = game.rules.deck(Rumor)[action.name]
    resolve_card(game, game.state.active, rumor.attempt)
    pay(game, game.state.active, rumor.price)


QUELL = RULES.verb("quell", _attempts, _attempt, cost=1)

Rumor(
    MYTHOS,
    "long_chant",
    title="The Long Chant",
    story="It has gone on under the floor for six days. They say that it has seven verses.",
    hill=HOPYARD,
    gate=ARKHAM,
    town=KINGSPORT,
    toll=gain(doom=1),
    attempt=check(LORE, -1, gain(hush=1, leads=2), gain(sanity=-1)),
)
Rumor(
    MYTHOS,
    "sweet_water",
    title="Sweet Water",
    story="Those who drink from the new well go back for more, and take a friend.",
    hill=GLEN,
    town=INNSMOUTH,
    toll=gain(converts=1),
    price=gain(stamina=-2),
    attempt=gain(hush=1, banish=2),
)
Rumor(
    MYTHOS,
    "empty_beds",
    title="Empty Beds",
    story="One more each morning, neatly made. People want to see that something can be killed.",
    hill=FARM,
    town=DUNWICH,
    toll=gain(terror=1),
    price=gain(trophies=-1),
    attempt=gain(hush=1, clues=1),
)
