"""Each investigator's sheet, the team's two tracks, and the points where cards change them."""

from collections.abc import Hashable
from functools import lru_cache

from attrs import Factory, astuple, define

from game.engine.game import Game
from game.engine.hooks import Hook, Module, Rules, Source
from game.engine.records import NONE, Action, event_of
from game.engine.state import Part, State
from game.rules.base import Role
from game.rules.deeds import DEFEAT_CULTIST

STAMINA = 4
FIRST_MONEY = 2
FIRST_LEADS = 1
MOST_TERROR = 10
DEVOURED = "devoured"
ARRIVING = "arriving"
SKILLS = FIGHT, SNEAK, LORE = "fight", "sneak", "lore"

# Fight, Sneak and Lore. A module that adds investigators adds theirs.
TRAINING = {
    "detective": (3, 3, 3),
    "doctor": (2, 3, 4),
    "driver": (3, 4, 2),
    "hunter": (4, 3, 2),
    "magician": (2, 3, 4),
    "occultist": (2, 3, 4),
    "reporter": (2, 4, 3),
}

# Marks of one turn.
CUT_SHORT = "cut short"  # The actions were ended for the player.
DELAYED = "delayed"
ACTED = "acted"
UNDER_WAY = "under way"  # Anything at all has been chosen in the action step.
AFTER_ACTIONS = "after actions"

SKILL = Hook[int, str]("the seat's dice in a skill")
MOST_STAMINA = Hook[int]("the most stamina that the seat can have")
HAS_MONEY = Hook[bool]("whether the game has money")
CAN_BE_DELAYED = Hook[bool]("whether the seat can be delayed")
KEEPS_ALLIES = Hook[bool]("whether the seat can have allies")
HANDS = Hook[int]("the hands that the seat has for weapons and spells")
MOVES = {"walk", "bus", "gate"}  # The verbs that move a pawn. Modules add theirs.

REFRESHED = Hook[None]("the seat's turn has begun, and is not lost")
RESTING = Hook[None]("the seat's actions are over; once a turn, even if they were cut short")
KNOCKED_OUT = Hook[None]("the seat has been knocked out")
KIT_CHANGED = Hook[None]("the seat has a new card that may rule out others")
DEPARTING = Hook[None]("the seat's investigator is about to leave the game")
TERROR_ROSE = Hook[None, int]("terror has risen to this level")


@define
class Sheet:
    stamina: int = STAMINA
    money: int = 0
    leads: int = FIRST_LEADS
    trophies: int = 0  # For monsters and Shoggoths.
    gate_trophies: int = 0
    delayed: bool = False  # For the next turn.
    loses_turn: bool = False
    began_at: int = NONE  # Where their last turn began; NONE if off the board.
    exhausted: tuple[str, ...] = ()
    passed: bool = False  # Their latest check.
    wielded: tuple[str, ...] = ()  # During a Fight check.


@define
class Sheets(Part):
    tag = "sheets"
    seats: list[Sheet]
    doom: int = 0
    terror: int = 0
    feats: int = 0  # Tasks and Missions done, less retirements.
    gone: list[str] = Factory(list)  # Investigators who were devoured or have retired.
    barred: list[str] = Factory(list)  # Others who cannot be successors.
    reopened: list[int] = Factory(list)  # Towns whose seal has been broken.

    def key(self) -> Hashable:
        return tuple((s.stamina, s.money, s.leads, s.exhausted) for s in self.seats)

    def is_sound(self, rules: Rules, state: State) -> bool:
        return (
            len(self.seats) == len(state.team)
            and all(min(astuple(sheet)[:5]) >= 0 for sheet in self.seats)
            and all(
                set(s.exhausted + s.wielded) <= set(m.kit)
                for s, m in zip(self.seats, state.team, strict=True)
            )
            and 0 <= self.terror <= MOST_TERROR
            and self.doom >= 0
            and set(self.gone) <= set(rules.deck(Role))
        )


COMMON = Module("common", Sheets, endings=(DEVOURED,))
RULES = Source(COMMON)


def sheet_of(game: Game, seat: int) -> Sheet:
    return Sheets.of(game.state).seats[seat]


def seats_at(game: Game, place: int) -> list[int]:
    return [seat for seat, member in enumerate(game.state.team) if member.place == place and not member.away]


def new_sheet(game: Game, seat: int) -> Sheet:
    return Sheet(money=FIRST_MONEY * has_money(game))


def has_money(game: Game) -> bool:
    return game.adjust(HAS_MONEY, 0, False)


def price_of(game: Game, dollars: int) -> int:
    return dollars * has_money(game)


def skill_of(game: Game, seat: int, skill: str) -> int:
    return game.adjust(SKILL, seat, TRAINING[game.state.team[seat].role][SKILLS.index(skill)], skill)


def most_stamina(game: Game, seat: int) -> int:
    return game.adjust(MOST_STAMINA, seat, STAMINA)


def change(game: Game, seat: int, counter: str, amount: int) -> None:
    """Of stamina, money, leads or either kind of trophy. None goes below 0."""
    sheet = sheet_of(game, seat)
    before = getattr(sheet, counter)
    after = max(0, before + amount)
    if counter == "stamina":
        after = min(after, most_stamina(game, seat))
    if after != before and (counter != "money" or has_money(game)):
        setattr(sheet, counter, after)
        game.emit(event_of("counted", seat, name=counter, amount=after - before))


def add_to_kit(game: Game, seat: int, card: str, kind: str = "gained") -> None:
    game.state.team[seat].kit += (card,)
    game.emit(event_of(kind, seat, cards=(card,)))


def take_from_kit(game: Game, seat: int, card: str) -> None:
    member, sheet = game.state.team[seat], sheet_of(game, seat)
    member.kit = tuple(held for held in member.kit if held != card)
    sheet.exhausted = tuple(held for held in sheet.exhausted if held != card)


def end_actions(game: Game, seat: int) -> None:
    state = game.state
    if seat == state.active and state.phase in ("actions", "after_actions"):
        # Out of the action step, neither madness nor its cure changes the count.
        state.phase, state.actions = "after_actions", 0
        state.used.append(CUT_SHORT)


def is_an_action(action: Action) -> bool:
    """A walk or a fight is one even when a power makes it free."""
    return bool(action.cost) or action.kind in MOVES or action.kind == DEFEAT_CULTIST.name


@lru_cache(maxsize=1024)
def location_called(rules: Rules, name: str) -> int:
    """NONE if the map has no such location."""
    names = [location.name.casefold() for location in rules.board.locations]
    return names.index(name.casefold()) if name.casefold() in names else NONE


def hospital(game: Game) -> int:
    """On a map with no Hospital, its last place of cure."""
    named = location_called(game.rules, "Hospital")
    return game.routes.cures[-1] if named == NONE else named


def church(game: Game) -> int:
    named = location_called(game.rules, "Church")
    return game.routes.cures[0] if named == NONE else named


GO_ON = Action("go_on")
