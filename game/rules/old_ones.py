"""The twelve Old Ones."""

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Offer
from game.engine.records import Action, action_of, event_of
from game.engine.steps import Question, Step
from game.rules import base
from game.rules.base import BASE, OldOne, Price, seats_from_active
from game.rules.hands import discard, discard_options
from game.rules.moves import GATE, WALK
from game.rules.shoggoths import MoveShoggoths
from game.rules.summoning import BOTTOM, ShoggothFromBottom, flip
from game.rules.threats import CultistsJoin, LoseSanity, PlaceCultists, change_sanity

AZATHOTHS_CULTISTS = 3
ITHAQUAS_CULTISTS = 2
SHUB_NIGGURATHS_CARDS = 4


def _set_cultists_aside(game: Game, count: int) -> None:
    state = game.state
    if state.cultist_supply < count:
        game.end("cultists")
    state.cultist_supply -= count
    state.cultists_aside += count
    game.emit(event_of("supply_changed", amount=-count))


AZATHOTH = OldOne(
    BASE, "azathoth", lasting=True, awaken=lambda game: _set_cultists_aside(game, AZATHOTHS_CULTISTS)
)


@AZATHOTH.on(base.EFFECT_ENDED)
def _cultists_return(game: Game, seat: int, _: None, effect: str) -> None:
    if effect == AZATHOTH.id:
        _set_cultists_aside(game, -AZATHOTHS_CULTISTS)


ITHAQUA = OldOne(BASE, "ithaqua", lasting=True)


@ITHAQUA.on(WALK)
def _snowed_in(game: Game, seat: int, offer: Offer) -> Offer:
    member = game.state.team[seat]
    return (
        "ithaqua"
        if game.state.cultists[member.place] >= ITHAQUAS_CULTISTS and not member.fought_here
        else offer
    )


NYARLATHOTEP = OldOne(BASE, "nyarlathotep", lasting=True)


@NYARLATHOTEP.on(GATE)
def _gates_barred(game: Game, seat: int, offer: Offer) -> Offer:
    return "nyarlathotep"


YIG = OldOne(BASE, "yig", lasting=True)


@YIG.on(base.SEAL_PRICES)
def _one_clue_more(game: Game, seat: int, prices: list[Price], town: int) -> list[Price]:
    return [(*price, beside) for price in prices for beside in game.routes.connected_towns[town]]


YOG_SOTHOTH = OldOne(BASE, "yog_sothoth", lasting=True)


@YOG_SOTHOTH.on(base.MAY_PLAY_RELICS)
def _only_the_active(game: Game, seat: int, allowed: bool) -> bool:
    return allowed and seat == game.state.active


def _sanity_at_stake(game: Game, seat: int) -> int:
    return game.state.team[seat].sanity * game.adjust(base.HAS_ARRIVED, seat, True)


@frozen
class PayTheSpider(Question):
    tag = "pay_the_spider"

    def options(self, game: Game) -> list[Action]:
        member = game.state.team[self.seat]
        # Outside the towns a cultist would cost sanity too, and nobody pays with their last.
        options = (
            []
            if member.away or not game.routes.in_towns(member.place)
            else [action_of("take_cultist", member.place, seat=self.seat)]
        )
        if _sanity_at_stake(game, self.seat) > 1:
            options.append(action_of("lose_sanity", seat=self.seat))
        return options

    def answer(self, game: Game, action: Action) -> None:
        if action.kind == "lose_sanity":
            change_sanity(game, self.seat, -1)
        else:
            game.next(CultistsJoin.of(self.seat))


OldOne(
    BASE, "atlach_nacha", awaken=lambda game: game.then(*map(PayTheSpider.of, seats_from_active(game.state)))
)

OldOne(BASE, "dagon", awaken=lambda game: game.then(*map(PlaceCultists.of, game.routes.gates)))

OldOne(BASE, "hastur", awaken=lambda game: game.then(ShoggothFromBottom.of(), MoveShoggoths.of()))


@frozen
class CultistFromBottom(Step):
    tag = "cultist_from_bottom"

    def run(self, game: Game) -> None:
        game.next(PlaceCultists.of(flip(game, BOTTOM, "bottom")))


OldOne(
    BASE, "shub_niggurath", awaken=lambda game: game.then(*[CultistFromBottom.of()] * SHUB_NIGGURATHS_CARDS)
)


@frozen
class ShareSanityLoss(Question):
    tag = "share_sanity_loss"
    left: int

    def options(self, game: Game) -> list[Action]:
        stakes = [_sanity_at_stake(game, seat) for seat in range(len(game.state.team))]
        options = [action_of("lose_sanity", seat=seat) for seat, sanity in enumerate(stakes) if sanity]
        # When it takes all that the team has, there is nothing to choose.
        return options if sum(stakes) > self.left else options[:1]

    def answer(self, game: Game, action: Action) -> None:
        if self.left > 1:
            game.next(ShareSanityLoss.of(self.seat, self.left - 1))
        game.next(LoseSanity.of(action.seat))


def _the_ground_shakes(game: Game) -> None:
    """It takes no more than the team has now, though sanity may refill on the way."""
    seats = range(len(game.state.team))
    if loss := min(len(seats) + 1, sum(_sanity_at_stake(game, seat) for seat in seats)):
        game.next(ShareSanityLoss.of(game.state.active, loss))


OldOne(BASE, "shudde_mell", awaken=_the_ground_shakes)


@frozen
class ShareDiscards(Question):
    tag = "share_discards"
    left: int

    def options(self, game: Game) -> list[Action]:
        team = game.state.team
        options = [option for seat in range(len(team)) for option in discard_options(game, seat)]
        return options if sum(len(member.hand) for member in team) > self.left else options[:1]

    def answer(self, game: Game, action: Action) -> None:
        if self.left > 1:
            game.next(ShareDiscards.of(self.seat, self.left - 1))
        discard(game, action.seat, action.cards)


OldOne(
    BASE,
    "tsathoggua",
    awaken=lambda game: game.then(ShareDiscards.of(game.state.active, len(game.state.team))),
)

OldOne(BASE, "cthulhu", last=True, awaken=lambda game: game.end("cthulhu"))
