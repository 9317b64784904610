"""Checks: a die for each point of skill, then leads and rerolls."""

from attrs import evolve, frozen

from game.engine.game import Game
from game.engine.hooks import Hook
from game.engine.records import Action, Event, action_of
from game.engine.steps import Question, Step
from game.expansion.common.effects import Effect, steps_for
from game.expansion.common.sheets import FIGHT, GO_ON, change, sheet_of, skill_of

D6 = (1, 2, 3, 4, 5, 6)
SUCCESS = 5

ARMING = Hook[None, "Check"]("a Fight check is about to be rolled; steps added now come first")
CHECK_DICE = Hook[int, "Check"]("the dice of this check, with whatever is wielded")
LEADS_FOR_A_DIE = Hook[int]("the leads that one purchase takes")
DICE_FOR_A_LEAD = Hook[int, str]("the dice that one purchase gives, in this skill")
REROLLS = Hook[list[str], str]("the cards that can reroll a check of this skill")
REROLL_TAKEN = Hook[None, str]("this card has given a reroll")


def roll_d6(game: Game, count: int) -> tuple[int, ...]:
    game.revealed = True
    return tuple(game.state.chance.roll(D6) for _die in range(count))


def plain_roll(game: Game, seat: int, cause: str) -> int:
    """One die that is no check, so nothing can add to it."""
    (face,) = roll_d6(game, 1)
    game.emit(Event("die_cast", seat, name=cause, amount=face))
    return face


def chance_to_pass(dice: int) -> float:
    return 1 - ((SUCCESS - 1) / len(D6)) ** max(0, dice)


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

    def run(self, game: Game) -> None:
        if self.test.name == FIGHT and not self.armed:
            game.next(evolve(self, armed=True))
            game.adjust(ARMING, self.seat, None, self)
        else:
            _show(game, Rolled(self.seat, self, roll_d6(game, self.dice(game))), kept=0)


def _show(game: Game, rolled: "Rolled", kept: int) -> None:
    """The first `kept` dice were on the table already."""
    faces = tuple(map(str, rolled.dice))
    game.emit(Event("checked", rolled.seat, cards=faces, name=rolled.check.test.name, amount=kept))
    game.next(rolled)


@frozen
class Rolled(Question):
    tag = "rolled_check"
    check: Check
    dice: tuple[int, ...]

    @property
    def passed(self) -> bool:
        return any(face >= SUCCESS for face in self.dice)

    def options(self, game: Game) -> list[Action]:
        options = [GO_ON]
        if not self.passed:
            if sheet_of(game, self.seat).leads >= game.adjust(LEADS_FOR_A_DIE, self.seat, 1):
                options.append(action_of("buy_die"))
            sources = game.adjust(REROLLS, self.seat, list[str](), self.check.test.name) if self.dice else []
            options += [action_of("reroll", name=card) for card in sources]
        return options

    def answer(self, game: Game, action: Action) -> None:
        seat, test = self.seat, self.check.test
        if action.kind == "buy_die":
            change(game, seat, "leads", -game.adjust(LEADS_FOR_A_DIE, seat, 1))
            more = roll_d6(game, game.adjust(DICE_FOR_A_LEAD, seat, 1, test.name))
            _show(game, evolve(self, dice=self.dice + more), kept=len(self.dice))
        elif action.kind == "reroll":
            game.adjust(REROLL_TAKEN, seat, None, action.name)
            _show(game, evolve(self, dice=roll_d6(game, len(self.dice))), kept=0)
        else:
            sheet_of(game, seat).passed = self.passed
            if test.name == FIGHT:
                sheet_of(game, seat).wielded = ()
            game.then(*steps_for(game, seat, test.passed if self.passed else test.failed))
