"""Checks: a die for each point of skill, then leads and rerolls."""

from functools import cache
from math import comb

from attrs import evolve, frozen

from game.engine.game import Game
from game.engine.hooks import Hook
from game.engine.records import Action, Card, Event, action_of
from game.engine.steps import Question, Step
from game.expansion.common.effects import Effect, steps_for
from game.expansion.common.sheets import FIGHT, GO_ON, change, sheet_of, skill_of
from game.rules.hands import discard

D6 = (1, 2, 3, 4, 5, 6)
SUCCESS = 5
NO_CARDS: tuple[Card, ...] = ()

ARMING = Hook[None, "Check"]("a Fight check is about to be rolled; steps added now come first")
CHECK_DICE = Hook[int, "Check"]("the dice of this check, with whatever is wielded")
LEADS_FOR_A_DIE = Hook[int]("the leads that one purchase takes")
DICE_FOR_A_LEAD = Hook[int, str]("the dice that one purchase gives, in this skill")
REROLLS = Hook[list[str], str]("the cards that can reroll a check of this skill")
REROLL_TAKEN = Hook[None, str]("this card has given a reroll")
WEAPON_BONUS = Hook[int, "Check", bool]("the dice that a weapon gives in this check; true if it is magical")
SUCCESSES_WANTED = Hook[int, "Check"]("the successes that pass this check")
CHECK_MADE = Hook[None, "Check", int](
    "this check has ended with so many successes, and its effects are waiting"
)
CARDS_AS_LEADS = Hook[tuple[Card, ...]]("the cards in hand that may be spent as leads")
GREAT_FOES = {"shoggoth"}  # Causes of a check. Modules add theirs.


def roll_d6(game: Game, count: int) -> tuple[int, ...]:
    game.revealed = True
    return tuple(game.state.chance.roll(D6) for _die in range(count))


def plain_roll(game: Game, seat: int, cause: str) -> int:
    """One die that is no check, so nothing can add to it."""
    (face,) = roll_d6(game, 1)
    game.emit(Event("die_cast", seat, name=cause, amount=face))
    return face


@cache
def chance_to_pass(dice: int, wanted: int = 1) -> float:
    dice, miss = max(0, dice), (SUCCESS - 1) / len(D6)
    return max(
        0.0,
        1 - sum(comb(dice, n) * (1 - miss) ** n * miss ** (dice - n) for n in range(min(wanted, dice + 1))),
    )


@frozen
class Check(Step):
    """`test` names the skill, and its amount is the modifier. `cause` is what the check is against."""

    tag = "check"
    seat: int
    test: Effect
    cause: str = ""
    armed: bool = False

    def dice(self, game: Game) -> int:
        return max(
            0,
            game.adjust(
                CHECK_DICE, self.seat, skill_of(game, self.seat, self.test.name) + self.test.amount, self
            ),
        )

    def wanted(self, game: Game) -> int:
        return game.adjust(SUCCESSES_WANTED, self.seat, 1, self)

    def conclude(self, game: Game, successes: int) -> None:
        sheet = sheet_of(game, self.seat)
        sheet.passed = successes >= self.wanted(game)
        if self.test.name == FIGHT:
            sheet.wielded = ()
        game.then(*steps_for(game, self.seat, self.test.passed if sheet.passed else self.test.failed))
        game.adjust(CHECK_MADE, self.seat, None, self, successes)

    def run(self, game: Game) -> None:
        if self.test.name == FIGHT and not self.armed:
            game.next(evolve(self, armed=True))
            game.adjust(ARMING, self.seat, None, self)
        else:
            _show(game, Rolled(self.seat, self, roll_d6(game, self.dice(game)), self.wanted(game)), kept=0)


def _show(game: Game, rolled: "Rolled", kept: int) -> None:
    """The first `kept` dice were on the table already. The event's `other` is the successes wanted."""
    faces = tuple(map(str, rolled.dice))
    game.next(rolled)
    skill = rolled.check.test.name
    game.emit(Event("checked", rolled.seat, cards=faces, name=skill, amount=kept, other=rolled.wanted))


@frozen
class Rolled(Question):
    tag = "rolled_check"
    check: Check
    dice: tuple[int, ...]
    wanted: int = 1

    @property
    def successes(self) -> int:
        return sum(face >= SUCCESS for face in self.dice)

    @property
    def passed(self) -> bool:
        return self.successes >= self.wanted

    def options(self, game: Game) -> list[Action]:
        options = [GO_ON]
        if not self.passed:
            short = max(0, game.adjust(LEADS_FOR_A_DIE, self.seat, 1) - sheet_of(game, self.seat).leads)
            if len(cards := game.adjust(CARDS_AS_LEADS, self.seat, NO_CARDS)[:short]) == short:
                options.append(action_of("buy_die", cards=cards))
            sources = game.adjust(REROLLS, self.seat, list[str](), self.check.test.name) if self.dice else []
            options += [action_of("reroll", name=card) for card in sources]
        return options

    def answer(self, game: Game, action: Action) -> None:
        seat, test = self.seat, self.check.test
        if action.kind == "buy_die":
            change(game, seat, "leads", -game.adjust(LEADS_FOR_A_DIE, seat, 1))
            if action.cards:
                discard(game, seat, action.cards)
            more = roll_d6(game, game.adjust(DICE_FOR_A_LEAD, seat, 1, test.name))
            _show(game, evolve(self, dice=self.dice + more), kept=len(self.dice))
        elif action.kind == "reroll":
            game.adjust(REROLL_TAKEN, seat, None, action.name)
            _show(game, evolve(self, dice=roll_d6(game, len(self.dice))), kept=0)
        else:
            self.check.conclude(game, self.successes)
