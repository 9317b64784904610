"""Tasks and Missions: their rules, what Missions leave behind, and the cards."""

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Hook, Module
from game.engine.records import Action, action_of, event_of
from game.engine.steps import Question, Step
from game.expansion.common import checks, sheets
from game.expansion.common.checks import Check
from game.expansion.common.effects import Effect, Effects, effect_rule, resolve_card
from game.expansion.common.prices import can_afford, pay
from game.expansion.common.sheets import Sheets, location_called
from game.expansion.common.turn import discounted
from game.expansion.common.vocabulary import GATE_MAY_OPEN, gain
from game.expansion.town.gear import ALONE, BETRAYAL, RULES, TOWN, Errand, Gear, Town, gear_of, pull, release
from game.expansion.town.visits import can_visit
from game.expansion.town.vocabulary import card_from
from game.rules import base
from game.rules.base import PASS, Price
from game.rules.deeds import close_gate
from game.rules.moves import on_open_gate, open_gates
from game.rules.threats import Ritual, remove_cultists, remove_shoggoth

FORGED_DICE = 2
PURGED = Hook[None]("a Mission has cleared the board of Shoggoths")
BLESSINGS = COUNTER_RITE, FORGED, CHAINED, CHEAP_SEAL = "counter_rite", "forged", "chained", "cheap_seal"


def next_stop(game: Game, card: Gear) -> int:
    assert card.errand
    return location_called(game.rules, card.errand.stops[Town.of(game.state).progress.get(card.id, 0)])


def errands_of(game: Game, seat: int) -> list[Gear]:
    return [card for card in gear_of(game, seat) if card.errand]


@RULES.on(base.DEALT)
def _a_task_each(game: Game, seat: int, _: None) -> None:
    gear = game.rules.deck(Gear)
    if seat == game.state.active:
        game.emit(event_of("allies_shown", cards=tuple(sorted(Town.of(game.state).deck("ally").cards))))
    for task in [card for card in Town.of(game.state).deck("common").cards if gear[card].errand][-1:]:
        pull(game.state, task)
        sheets.add_to_kit(game, seat, task)


@RULES.on(sheets.RESTING)
def _stops_are_made(game: Game, seat: int, _: None) -> None:
    game.then(*(CallAt.of(seat, card.id) for card in errands_of(game, seat)))


@frozen
class CallAt(Step):
    tag = "call_at"
    seat: int
    card: str

    def run(self, game: Game) -> None:
        card, member = game.rules.deck(Gear)[self.card], game.state.team[self.seat]
        if self.card in member.kit and can_visit(game, self.seat) and member.place == next_stop(game, card):
            if not card.is_mission:
                game.next(Advance.of(self.seat, self.card))
            elif self.card not in Town.of(game.state).arrived:
                Town.of(game.state).arrived.append(self.card)


@RULES.on(sheets.REFRESHED)
def _sacrifices_are_due(game: Game, seat: int, _: None) -> None:
    town = Town.of(game.state)
    due = [card for card in town.arrived if card in game.state.team[seat].kit]
    town.arrived = [card for card in town.arrived if card not in due]
    game.then(*(Sacrifice.of(seat, card) for card in due))


@frozen
class Sacrifice(Question):
    tag = "sacrifice"
    card: str

    def price(self, game: Game) -> Effects:
        errand = game.rules.deck(Gear)[self.card].errand
        return errand.sacrifice if errand else ()

    def options(self, game: Game) -> list[Action]:
        member = game.state.team[self.seat]
        if self.card not in member.kit or member.away or on_open_gate(game, member.place):
            return []
        there = member.place == next_stop(game, game.rules.deck(Gear)[self.card])
        return (
            [action_of("sacrifice", name=self.card), PASS]
            if there and can_afford(game, self.seat, self.price(game))
            else []
        )

    def answer(self, game: Game, action: Action) -> None:
        if action != PASS:
            game.next(Advance.of(self.seat, self.card))
            pay(game, self.seat, self.price(game))


@frozen
class Advance(Step):
    tag = "advance"
    seat: int
    card: str

    def run(self, game: Game) -> None:
        town, errand = Town.of(game.state), game.rules.deck(Gear)[self.card].errand
        if not errand or self.card not in game.state.team[self.seat].kit:
            return
        made = town.progress.get(self.card, 0) + 1
        if made < len(errand.stops):
            town.progress[self.card] = made
            game.emit(event_of("errand_advanced", self.seat, cards=(self.card,), amount=made))
            return
        release(game, self.seat, self.card)
        town.boxed.append(self.card)
        Sheets.of(game.state).feats += 1
        game.emit(event_of("errand_done", self.seat, cards=(self.card,)))
        resolve_card(game, self.seat, errand.reward)


# What Missions do.


def _blessing(name: str) -> Effects:
    return (Effect("blessing", 1, name),)


@effect_rule("blessing", names=BLESSINGS, module=TOWN.name)
def _bless(game: Game, seat: int, effect: Effect) -> None:
    Town.of(game.state).blessings.append(effect.name)


def has_blessing(game: Game, name: str) -> bool:
    return name in Town.of(game.state).blessings


@RULES.instead_of(Ritual)
def _countered(game: Game, step: Ritual) -> bool:
    if not has_blessing(game, COUNTER_RITE):
        return False
    Town.of(game.state).blessings.remove(COUNTER_RITE)
    game.emit(event_of("ritual_cancelled", place=step.place, name=COUNTER_RITE))
    return True


@RULES.on(checks.CHECK_DICE)
def _forged_for_this(game: Game, seat: int, dice: int, test: Check) -> int:
    return dice + FORGED_DICE * (
        test.cause in checks.GREAT_FOES and test.test.name == sheets.FIGHT and has_blessing(game, FORGED)
    )


RULES.on(GATE_MAY_OPEN)(lambda game, seat, may: may and not has_blessing(game, CHAINED))


@RULES.on(base.SEAL_PRICES)
def _half_closed_already(game: Game, seat: int, prices: list[Price], town: int) -> list[Price]:
    return discounted(prices, 1) if has_blessing(game, CHEAP_SEAL) else prices


@RULES.on(base.SEALED)
def _discount_is_spent(game: Game, seat: int, _: None) -> None:
    if has_blessing(game, CHEAP_SEAL):
        Town.of(game.state).blessings.remove(CHEAP_SEAL)


@effect_rule("cleanse", "close_gate", module=TOWN.name)
def _of_a_town(game: Game, seat: int, effect: Effect) -> None:
    game.next(ChooseTown.of(seat, effect.kind))


@frozen
class ChooseTown(Question):
    """By its gate."""

    tag = "choose_town"
    purpose: str

    def options(self, game: Game) -> list[Action]:
        routes, cultists = game.routes, game.state.cultists
        if self.purpose == "close_gate":
            return [
                action_of(self.purpose, gate)
                for gate in open_gates(game)
                if game.adjust(base.MAY_CLOSE, self.seat, True, routes.town_of[gate])
            ]
        towns = zip(routes.gates, routes.in_town, strict=True)
        return [action_of(self.purpose, gate) for gate, places in towns if any(cultists[p] for p in places)]

    def answer(self, game: Game, action: Action) -> None:
        town = game.routes.town_of[action.place]
        if self.purpose == "close_gate":
            close_gate(game, self.seat, town, paid=False)
        else:
            for place in game.routes.in_town[town]:
                remove_cultists(game, place, base.CULTISTS_ON_A_PLACE)


@effect_rule("purge", module=TOWN.name)
def _purge(game: Game, seat: int, effect: Effect) -> None:
    for place in game.state.shoggoths[:]:
        remove_shoggoth(game, place)
    game.adjust(PURGED, seat, None)


@effect_rule("win_alone", module=BETRAYAL.name)
def _win_alone(game: Game, seat: int, effect: Effect) -> None:
    game.end(ALONE)


def _errand(
    name: str,
    title: str,
    flavour: str,
    stops: str,
    reward: Effects,
    sacrifice: Effects = (),
    module: Module = TOWN,
) -> None:
    errand = Errand(tuple(stops.split(", ")), reward, sacrifice)
    Gear(
        module,
        name,
        deck="unique" if sacrifice else "common",
        name=title,
        flavour=flavour,
        price=1,
        errand=errand,
    )


_errand(
    "parcel_round",
    "Parcel Round",
    "Three parcels. One of them is warm.",
    "Train Station, Cafe, Historic Inn",
    gain(money=5),
)
_errand(
    "lost_letters",
    "Lost Letters",
    "All postmarked next Thursday.",
    "University, Secret Lodge, Diner",
    gain(clues=2),
)
_errand(
    "grave_rubbings",
    "Grave Rubbings",
    "The same name, on three stones, a century apart.",
    "Church, Swamp, Great Hall",
    gain(leads=3),
)
_errand(
    "missing_lodger",
    "Missing Lodger",
    "He left his hat, his watch and his shadow.",
    "Boardwalk, Woods, Theater",
    card_from("ally"),
)
_errand(
    "evidence",
    "Chain of Evidence",
    "The sergeant will act if it is typed.",
    "Police Station, Junkyard, Factory",
    gain(banish=3),
)

_errand(
    "counter_rite",
    "Counter-Rite",
    "The same words, said from the end.",
    "Secret Lodge, Swamp",
    _blessing(COUNTER_RITE),
    gain(sanity=-1),
)
_errand(
    "oracle",
    "Brazen Oracle",
    "It takes coins, and answers the question that you should have asked.",
    "Pawn Shop, Junkyard",
    gain(leads=5),
    gain(money=-1),
)
_errand(
    "cleansing_fire",
    "Cleansing Fire",
    "Somebody has to carry the coals.",
    "Factory, Woods",
    gain(cleanse=1),
    gain(stamina=-2),
)
_errand(
    "forging",
    "Forging",
    "The iron fell in 1882, and has not yet cooled.",
    "Junkyard, Factory, Docks",
    _blessing(FORGED),
    gain(items=-1),
)
_errand(
    "binding_chain",
    "Binding Chain",
    "It held a ship once, against worse than weather.",
    "Docks, Wharf",
    _blessing(CHAINED) + _blessing(CHEAP_SEAL),
    gain(leads=-1),
)
_errand(
    "great_banishing",
    "Great Banishing",
    "Each altar wants proof that you have killed before.",
    "Woods, Farmstead",
    gain(purge=1),
    gain(trophies=-1),
)
_errand(
    "last_door",
    "Last Door",
    "It bolts on the far side.",
    "Theater, Great Hall, Woods",
    gain(close_gate=1, devoured=1),
    gain(discard=-1),
)
_errand(
    "winning_team",
    "Joining the Winning Team",
    "They ask only that you bring a friend.",
    "Secret Lodge, Pawn Shop, Great Hall, Historic Inn",
    gain(win_alone=1),
    gain(allies=-1),
    BETRAYAL,
)
