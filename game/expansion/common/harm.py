"""Losing stamina and sanity, being knocked out or devoured, and the successor."""

from attrs import frozen

from game.engine.game import Game
from game.engine.records import NONE, Action, action_of, event_of
from game.engine.steps import Question, Step
from game.expansion.common.effects import KINDS, Apply
from game.expansion.common.sheets import (
    ARRIVING,
    DEPARTING,
    DEVOURED,
    KNOCKED_OUT,
    RULES,
    Sheets,
    change,
    end_actions,
    hospital,
    most_stamina,
    new_sheet,
    sheet_of,
)
from game.expansion.shields import Suffer, offer_shields
from game.rules.base import FULL_SANITY, Role
from game.rules.hands import HandLimit, RelicWindow, discard
from game.rules.moves import move
from game.rules.old_ones import ShareDiscards, ShareSanityLoss
from game.rules.shoggoths import SteerShoggoth
from game.rules.threats import CultistsJoin, LoseSanity, Roll, change_sanity, most_sanity
from game.rules.turn import BeginTurn, TakeAction

# The steps whose seat means its player. In all others it means the investigator.
PLAYERS_STEPS = (BeginTurn, TakeAction, RelicWindow, ShareDiscards, ShareSanityLoss, SteerShoggoth)

RULES.instead_of(LoseSanity)(offer_shields)


@RULES.instead_of(Suffer)
def _suffer(game: Game, step: Suffer) -> bool:
    seat, member, sheet = step.seat, game.state.team[step.seat], sheet_of(game, step.seat)
    if member.away == ARRIVING:
        return True
    breaks, falls = step.sanity >= member.sanity > 0, step.stamina >= sheet.stamina > 0
    if falls and step.sanity >= max(1, member.sanity):
        game.next(Devour.of(seat))
    elif breaks:
        change(game, seat, "stamina", -step.stamina)
        game.next(Collapse.of(seat, "sanity"))
    else:
        change_sanity(game, seat, -step.sanity)
        if falls:
            game.next(Collapse.of(seat, "stamina"))
        else:
            change(game, seat, "stamina", -step.stamina)
    return True


@RULES.instead_of(Roll)
def _a_successor_makes_no_roll(game: Game, step: Roll) -> bool:
    return game.state.team[step.seat].away == ARRIVING


@RULES.instead_of(CultistsJoin)
def _none_can_stand_there(game: Game, step: CultistsJoin) -> bool:
    if game.state.team[step.seat].away:
        game.next(LoseSanity.of(step.seat))
    return bool(game.state.team[step.seat].away)


@frozen
class Collapse(Step):
    """The last of the seat's sanity or stamina is about to go."""

    tag = "collapse"
    seat: int
    counter: str

    def run(self, game: Game) -> None:
        seat, sheet = self.seat, sheet_of(game, self.seat)
        if self.counter == "sanity":
            game.next(Carried.of(seat, NONE))
            change_sanity(game, seat, -FULL_SANITY)
            return
        change(game, seat, "stamina", -sheet.stamina)
        game.emit(event_of("knocked_out", seat))
        change(game, seat, "leads", -(sheet.leads // 2))
        change(game, seat, "stamina", 1)
        end_actions(game, seat)
        game.next(Carried.of(seat, hospital(game)))
        game.adjust(KNOCKED_OUT, seat, None)


@frozen
class Carried(Step):
    """A move that the seat did not choose. To NONE it is no move, but a module may make something of it."""

    tag = "carried"
    seat: int
    place: int

    def run(self, game: Game) -> None:
        member = game.state.team[self.seat]
        if self.place != NONE and (member.away or member.place != self.place):
            move(game, self.seat, self.place, "carried")


def fit_to_maximums(game: Game, seat: int) -> None:
    """After a card has lowered one."""
    member, most = game.state.team[seat], most_sanity(game, seat)
    if min(most, most_stamina(game, seat)) <= 0:
        game.next(Devour.of(seat))
        return
    change(game, seat, "stamina", 0)
    change_sanity(game, seat, min(0, most - member.sanity))


@frozen
class Devour(Step):
    tag = "devour"
    seat: int

    def run(self, game: Game) -> None:
        game.emit(event_of("devoured", self.seat))
        if hand := tuple(game.state.team[self.seat].hand):
            discard(game, self.seat, hand)
        depart(game, self.seat)


def unused_roles(game: Game) -> list[str]:
    sheets = Sheets.of(game.state)
    taken = {*sheets.gone, *sheets.barred, *(member.role for member in game.state.team)}
    return [role for role in game.rules.deck(Role) if role not in taken]


def _outlasts(step: Step, seat: int) -> bool:
    if getattr(step, "seat", NONE) != seat or isinstance(step, PLAYERS_STEPS):
        return True
    return isinstance(step, Apply) and KINDS[step.effect.kind].shared


def depart(game: Game, seat: int) -> None:
    """What was still to befall the investigator goes with them."""
    game.state.stack[:] = [step for step in game.state.stack if _outlasts(step, seat)]
    game.adjust(DEPARTING, seat, None)
    end_actions(game, seat)
    Sheets.of(game.state).gone.append(game.state.team[seat].role)
    if not unused_roles(game):
        game.end(DEVOURED)
    game.then(Succession.of(seat), HandLimit.of(seat))


@frozen
class Succession(Question):
    tag = "succession"

    def options(self, game: Game) -> list[Action]:
        return [action_of("succeed", name=role) for role in unused_roles(game)]

    def answer(self, game: Game, action: Action) -> None:
        member, sheets, old = game.state.team[self.seat], Sheets.of(game.state), sheet_of(game, self.seat)
        former = member.role
        sheet = sheets.seats[self.seat] = new_sheet(game, self.seat)
        sheet.trophies, sheet.gate_trophies = old.trophies, old.gate_trophies
        member.role, member.sanity, member.fought_here = action.name, FULL_SANITY, False
        member.place, member.away = game.rules.board.start, ARRIVING
        game.emit(event_of("succeeded", self.seat, cards=(former,), name=action.name))
