"""The final battle, which takes the place of the loss when the last place in the row is reached."""

from itertools import permutations

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Hook
from game.engine.records import Action, Card, action_of, event_of
from game.engine.steps import Question, Step
from game.expansion.ancients import cards
from game.expansion.ancients.cards import RULES, Ancients, ancient_in
from game.expansion.common import checks, sheets
from game.expansion.common.checks import Check
from game.expansion.common.doom import Reckoning
from game.expansion.common.effects import Effect
from game.expansion.common.harm import Devour
from game.expansion.common.sheets import GO_ON, Sheets, change, sheet_of
from game.expansion.mythos.arrivals import Overrun
from game.expansion.mythos.deck import discard_mythos
from game.expansion.mythos.monsters import Mythos, bonus_against
from game.expansion.otherworlds.rules import LOST
from game.expansion.town.gear import Town
from game.expansion.town.using import HAND_OVER, hand_overs
from game.expansion.town.visits import PushedOut
from game.rules import base
from game.rules.base import FINALE
from game.rules.deeds import TRADE, free_trade_mark
from game.rules.hands import discard
from game.rules.threats import Awaken

FALLEN = "fallen"  # Where the devoured are, since nobody replaces them.
DOOM_FOR_A_SEAL = 2
DICE_FOR_A_SEAL = 1

FULL_DOOM = Hook[int]("the Ancient One's doom, before the seals take theirs")
BATTLE_BEGUN = Hook[None]("the final battle has begun")
ATTACK = Hook[None]("the Ancient One attacks")


def in_battle(game: Game) -> bool:
    return game.state.phase == FINALE


def fighters(game: Game) -> list[int]:
    state = game.state
    seats = ((state.setup.first + offset) % len(state.team) for offset in range(len(state.team)))
    return [seat for seat in seats if state.team[seat].away != FALLEN]


def successes_to_win(game: Game) -> int:
    part = Ancients.of(game.state)
    return part.doom * len(game.state.team) - part.carried


def full_doom(game: Game) -> int:
    return game.adjust(FULL_DOOM, game.state.active, ancient_in(game).doom)


def starting_doom(game: Game) -> int:
    return full_doom(game) - DOOM_FOR_A_SEAL * sum(game.state.sealed)


@RULES.instead_of(Awaken)
def _the_last_place(game: Game, step: Awaken) -> bool:
    if reached := game.state.awake == len(game.state.old_ones) - 1:
        game.next(BeginBattle.of())
    return reached


@RULES.instead_of(Overrun)
def _at_once(game: Game, step: Overrun) -> bool:
    game.next(BeginBattle.of())
    return True


@frozen
class BeginBattle(Step):
    tag = "begin_battle"

    def run(self, game: Game) -> None:
        state, mythos = game.state, Mythos.of(game.state)
        state.phase, state.actions, game.revealed = FINALE, 0, True
        state.stack[:] = [BattleRound.of()]
        Ancients.of(state).doom = starting_doom(game)
        game.emit(event_of("battle_began", name=ancient_in(game).id))
        for card in mythos.environment, mythos.rumor:
            discard_mythos(game, card)
        game.adjust(BATTLE_BEGUN, state.active, None)
        game.then(*(Devour.of(seat) for seat in fighters(game) if state.team[seat].away == LOST))


@cards.TSATHOGGUA.on(BATTLE_BEGUN)
def _every_lead_is_forgotten(game: Game, seat: int, _: None) -> None:
    for fighter in fighters(game):
        change(game, fighter, "leads", -sheet_of(game, fighter).leads)


# What stops.

RULES.instead_of(Reckoning)(lambda game, step: in_battle(game))
RULES.instead_of(PushedOut, early=True)(lambda game, step: in_battle(game))
RULES.on(base.MAY_PLAY_RELICS)(lambda game, seat, may: may and not in_battle(game))


@RULES.instead_of(Devour)
def _nobody_is_replaced(game: Game, step: Devour) -> bool:
    if not in_battle(game):
        return False
    member = game.state.team[step.seat]
    game.emit(event_of("devoured", step.seat))
    if member.hand:
        discard(game, step.seat, tuple(member.hand))
    game.adjust(sheets.DEPARTING, step.seat, None)
    member.away = FALLEN
    if not fighters(game):
        game.end(sheets.DEVOURED)
    return True


@RULES.on(base.TEAM_SCORE)
def _the_fallen_are_not_sane(game: Game, seat: int, score: int) -> int:
    return score - sum(member.away == FALLEN and member.sanity > 0 for member in game.state.team)


# A round.


@frozen
class BattleRound(Step):
    tag = "battle_round"

    def run(self, game: Game) -> None:
        state, part, seats = game.state, Ancients.of(game.state), fighters(game)
        part.round += 1
        state.active = seats[0]
        state.used.clear()
        Town.of(state).exhausted.clear()
        for sheet in Sheets.of(state).seats:
            sheet.exhausted = sheet.wielded = ()
        game.emit(event_of("battle_round", amount=part.round))
        game.then(Muster.of(seats[0]), *map(Assail.of, seats), Retaliate.of(), self)


@frozen
class Muster(Question):
    """Cards and items pass freely between any two, before the round's checks."""

    tag = "muster"
    worth_a_pause = True

    def options(self, game: Game) -> list[Action]:
        team, pairs = game.state.team, [(one, other) for one, other in permutations(fighters(game), 2)]
        trades = (
            action_of(TRADE.name, cards=(card,), seat=giver, other=taker)
            for giver, taker in pairs
            for card in dict.fromkeys(team[giver].hand)
            if team[giver].hand.count(card) > game.state.used.count(f"{free_trade_mark(card)} to {giver}")
        )
        return [GO_ON, *trades, *hand_overs(game, pairs)]

    def answer(self, game: Game, action: Action) -> None:
        if action != GO_ON:
            game.next(self)
            if action.cards:
                game.state.used.append(f"{free_trade_mark(action.cards[0])} to {action.other}")
            (TRADE if action.cards else HAND_OVER).perform(game, action)


def battle_check(game: Game, seat: int) -> Check:
    ancient = ancient_in(game)
    return Check(seat, Effect("check", ancient.fight, sheets.FIGHT), ancient.id)


@frozen
class Assail(Step):
    tag = "assail"
    seat: int

    def run(self, game: Game) -> None:
        if self.seat in fighters(game):
            game.state.active = self.seat
            game.emit(event_of("assailed", self.seat, name=ancient_in(game).id))
            game.next(battle_check(game, self.seat))


def _is_the_battle(game: Game, check: Check) -> bool:
    return check.cause == Ancients.of(game.state).card


@RULES.on(checks.CHECK_DICE)
def _the_seals_help(game: Game, seat: int, dice: int, check: Check) -> int:
    return dice + DICE_FOR_A_SEAL * sum(game.state.sealed) * _is_the_battle(game, check)


@RULES.on(checks.SUCCESSES_WANTED)
def _all_that_is_left(game: Game, seat: int, wanted: int, check: Check) -> int:
    return successes_to_win(game) if _is_the_battle(game, check) else wanted


@RULES.on(checks.WEAPON_BONUS)
def _its_defences(game: Game, seat: int, bonus: int, check: Check, magical: bool) -> int:
    defence = ancient_in(game).magical if magical else ancient_in(game).physical
    return bonus_against(defence, bonus) if _is_the_battle(game, check) else bonus


@RULES.on(checks.CARDS_AS_LEADS)
def _clues_will_do(game: Game, seat: int, spare: tuple[Card, ...]) -> tuple[Card, ...]:
    return (
        tuple(card for card in game.state.team[seat].hand if isinstance(card, int))
        if in_battle(game)
        else spare
    )


@RULES.on(checks.CHECK_MADE)
def _each_full_set_takes_a_token(game: Game, seat: int, _: None, check: Check, successes: int) -> None:
    if _is_the_battle(game, check):
        part = Ancients.of(game.state)
        tokens, part.carried = divmod(part.carried + successes, len(game.state.team))
        part.doom = max(0, part.doom - tokens)
        game.emit(event_of("ancient_wounded", seat, name=part.card, amount=successes))
        if not part.doom:
            game.end(cards.VANQUISHED)


@frozen
class Retaliate(Step):
    tag = "retaliate"

    def run(self, game: Game) -> None:
        game.emit(event_of("ancient_attacked", name=ancient_in(game).id))
        game.adjust(ATTACK, game.state.active, None)
