"""Taking a scar, curing it, and retiring."""

from collections.abc import Callable, Iterable

from attrs import Factory, define, frozen

from game.engine.game import Game
from game.engine.hooks import CardRule, Hook, Module, Offer, Source
from game.engine.records import Action, action_of, event_of
from game.engine.state import Part
from game.engine.steps import Question, Step
from game.expansion.common import sheets
from game.expansion.common.checks import SUCCESS, plain_roll
from game.expansion.common.doom import after_the_card
from game.expansion.common.harm import Carried, Collapse, Devour, depart, fit_to_maximums, unused_roles
from game.expansion.common.sheets import Sheets, change, price_of, sheet_of
from game.rules import base
from game.rules.base import PASS
from game.rules.hands import HandLimit
from game.rules.threats import change_sanity

COPIES = 2
CURES_PRICE = 2
SCARS_TO_RETIRE = 2

SURVIVES_A_REPEAT = Hook[bool]("whether a second copy of a scar spares the seat")


@define(eq=False, kw_only=True)
class Scar(CardRule):
    counter: str  # "sanity" for a Madness, "stamina" for an Injury.

    @property
    def copies(self) -> int:
        return COPIES


@define
class Scars(Part):
    tag = "scars"
    madness: list[str]
    injuries: list[str]
    fresh: list[tuple[int, str]] = Factory(list)  # Seats and scars that skip their next start-of-turn roll.
    aside: list[str] = Factory(list)  # Borne by those who are not in this game.

    def deck(self, counter: str) -> list[str]:
        return self.madness if counter == "sanity" else self.injuries

    def kit(self) -> Iterable[str]:
        return self.madness + self.injuries + self.aside

    def redeal(self, shuffle: Callable[[list[str]], None]) -> None:
        shuffle(self.madness)
        shuffle(self.injuries)


SCARS = Module("scars", Scars, needs=(sheets.COMMON.name,))
RULES = Source(SCARS)


@RULES.on(base.SET_UP)
def _shuffle_both_decks(game: Game, seat: int, _: None) -> None:
    scars, shuffled = game.rules.deck(Scar).values(), game.state.chance.shuffled
    decks = (
        shuffled([scar.id for scar in scars if scar.counter == kind] * COPIES)
        for kind in ("sanity", "stamina")
    )
    game.state.parts[Scars.tag] = Scars(next(decks), next(decks))


def scars_of(game: Game, seat: int) -> list[Scar]:
    scars = game.rules.deck(Scar)
    return [scars[card] for card in game.state.team[seat].kit if card in scars]


def chance_to_be_devoured(game: Game, seat: int, counter: str) -> float:
    deck = Scars.of(game.state).deck(counter)
    repeats = sum(card in game.state.team[seat].kit for card in deck)
    return 0.0 if game.adjust(SURVIVES_A_REPEAT, seat, False) else repeats / max(1, len(deck))


def _shuffle_in(game: Game, scar: Scar) -> None:
    deck = Scars.of(game.state).deck(scar.counter)
    deck[:] = game.state.chance.shuffled([*deck, scar.id])


def _shed(game: Game, seat: int, scar: Scar) -> None:
    scars = Scars.of(game.state)
    scars.fresh = [entry for entry in scars.fresh if entry != (seat, scar.id)]
    sheets.take_from_kit(game, seat, scar.id)
    _shuffle_in(game, scar)


@RULES.on(sheets.DEPARTING)
def _scars_go_back(game: Game, seat: int, _: None) -> None:
    for scar in scars_of(game, seat):
        _shed(game, seat, scar)


@RULES.instead_of(Collapse)
def _offer_a_scar(game: Game, step: Collapse) -> bool:
    game.next(Breaking.of(step.seat, step.counter))
    return True


@frozen
class Breaking(Question):
    tag = "breaking"
    counter: str

    def options(self, game: Game) -> list[Action]:
        return [action_of("take_scar"), PASS] if Scars.of(game.state).deck(self.counter) else [PASS]

    def answer(self, game: Game, action: Action) -> None:
        seat, scars = self.seat, Scars.of(game.state)
        if action == PASS:
            Collapse(seat, self.counter).run(game)
            return
        card = scars.deck(self.counter).pop()
        game.revealed = True
        if card in game.state.team[seat].kit:
            _shuffle_in(game, game.rules.deck(Scar)[card])
            game.emit(event_of("scar_repeated", seat, cards=(card,)))
            if not game.adjust(SURVIVES_A_REPEAT, seat, False):
                game.next(Devour.of(seat))
                return
        else:
            scars.fresh.append((seat, card))
            sheets.add_to_kit(game, seat, card, "scarred")
        game.next(Mend.of(seat, self.counter))


@frozen
class Mend(Step):
    tag = "mend"
    seat: int
    counter: str

    def run(self, game: Game) -> None:
        seat = self.seat
        if self.counter == "sanity":
            change_sanity(game, seat, base.FULL_SANITY)
        else:
            change(game, seat, "stamina", sheets.most_stamina(game, seat))
        sheets.end_actions(game, seat)
        after_the_card(game, HandLimit.of(seat))
        game.next(Carried.of(seat, place_of_cure(game, self.counter)))
        fit_to_maximums(game, seat)
        game.adjust(sheets.KIT_CHANGED, seat, None)


def place_of_cure(game: Game, counter: str) -> int:
    return sheets.church(game) if counter == "sanity" else sheets.hospital(game)


@frozen
class Relapse(Step):
    """A scar's roll at the start of a turn. So high a face or lower brings the step that follows."""

    tag = "relapse"
    seat: int
    scar: str
    most: int
    outcome: Step

    def run(self, game: Game) -> None:
        fresh = Scars.of(game.state).fresh
        if (self.seat, self.scar) in fresh:
            fresh.remove((self.seat, self.scar))
        elif (
            self.scar in game.state.team[self.seat].kit
            and plain_roll(game, self.seat, self.scar) <= self.most
        ):
            game.next(self.outcome)


def _cures(game: Game, seat: int) -> Offer:
    here = game.state.team[seat].place
    scars = [scar for scar in scars_of(game, seat) if place_of_cure(game, scar.counter) == here]
    if scars and sheet_of(game, seat).money < price_of(game, CURES_PRICE):
        return "too_little_money"
    return [action_of("cure_scar", here, name=scar.id, cost=1) for scar in scars] or "no_cure_here"


def _cure(game: Game, action: Action) -> None:
    change(game, game.state.active, "money", -CURES_PRICE)
    game.next(TryCure.of(game.state.active, action.name))


@frozen
class TryCure(Step):
    tag = "try_cure"
    seat: int
    scar: str

    def run(self, game: Game) -> None:
        if plain_roll(game, self.seat, "cure_scar") >= SUCCESS:
            self.succeed(game)

    def succeed(self, game: Game) -> None:
        _shed(game, self.seat, game.rules.deck(Scar)[self.scar])
        game.emit(event_of("scar_cured", self.seat, cards=(self.scar,)))


def _retirement(game: Game, seat: int) -> Offer:
    if len(scars_of(game, seat)) < SCARS_TO_RETIRE or not unused_roles(game):
        return "cannot_retire"
    used = game.state.used
    return "turn_begun" if sheets.ACTED in used or sheets.CUT_SHORT in used else (action_of("retire"),)


def _retire(game: Game, action: Action) -> None:
    Sheets.of(game.state).feats -= 1
    game.emit(event_of("retired", game.state.active))
    depart(game, game.state.active)


CURE = RULES.verb("cure_scar", _cures, _cure, cost=1)
RETIRE = RULES.verb("retire", _retirement, _retire, cost=0)
