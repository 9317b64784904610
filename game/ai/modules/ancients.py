"""The final battle: who should hold what, when to spend a lead, and what to give up."""

from math import exp, sqrt

from game.ai.advice import ADVISERS, Adviser
from game.engine.game import Game
from game.engine.records import Action
from game.expansion.ancients import battle
from game.expansion.ancients.attacks import Tribute, attacks_survived
from game.expansion.ancients.battle import Muster, battle_check, fighters, in_battle
from game.expansion.ancients.cards import ANCIENTS, ancient_in
from game.expansion.common.checks import Rolled
from game.expansion.common.sheets import GO_ON, sheet_of
from game.expansion.town.using import dice_of

A_DIE = 1 / 3  # In successes.
WORTH_A_TRADE = 0.05
NEARLY_WON = 2  # With no more successes than this to go, nothing is kept back.


def successes_ahead(game: Game) -> float:
    """What the team may expect to roll before it is devoured, from the start of a round."""
    dice = 0
    for seat in fighters(game):
        survived = attacks_survived(game, seat)
        spare = sheet_of(game, seat).leads + sum(isinstance(card, int) for card in game.state.team[seat].hand)
        free = max(count for count in range(spare + 1) if attacks_survived(game, seat, count) == survived)
        dice += dice_of(game, battle_check(game, seat)) * (survived + 1) + free
    return A_DIE * dice


def _best_trade(game: Game) -> Action:
    def after(trade: Action) -> float:
        trial = Game(game.rules, game.state.copy(), patient=True)
        trial.apply(trade)
        return successes_ahead(trial) - WORTH_A_TRADE

    # One card is as good as another in the battle, so one of each pair's will tell.
    trades = {(one.seat, one.other, one.name): one for one in game.legal_actions() if one != GO_ON}
    worths = {GO_ON: successes_ahead(game)} | {trade: after(trade) for trade in trades.values()}
    return max(worths, key=worths.__getitem__)


def _press_on(game: Game, rolled: Rolled) -> Action:
    """Dice are bought first, so that a reroll takes them too."""
    seat, options = rolled.seat, game.legal_actions()
    for buy in (action for action in options if action.kind == "buy_die"):
        spare = attacks_survived(game, seat, len(buy.cards), not buy.cards) == attacks_survived(game, seat)
        if spare or not attacks_survived(game, seat) or rolled.wanted - rolled.successes <= NEARLY_WON:
            return buy
    return (
        options[-1] if options[-1].kind == "reroll" and rolled.successes < A_DIE * len(rolled.dice) else GO_ON
    )


def _least_missed(game: Game, tribute: Tribute) -> Action:
    def dice_lost(action: Action) -> float:
        if action.kind != "give_up":
            return A_DIE * (action.name == "leads" or any(isinstance(card, int) for card in action.cards))
        trial = game.copy()
        member = trial.state.team[tribute.seat]
        member.kit = tuple(card for card in member.kit if card != action.name)
        return dice_of(game, battle_check(game, tribute.seat)) - dice_of(
            trial, battle_check(trial, tribute.seat)
        )

    return min(game.legal_actions(), key=dice_lost)


class _Ancients(Adviser):
    def prospects(self, game: Game) -> float | None:
        if not in_battle(game):
            return None
        needed = battle.successes_to_win(game)
        return 1 / (1 + exp(min(30, 2 * (needed - successes_ahead(game)) / sqrt(needed))))

    def answer(self, game: Game) -> Action | None:
        question = game.question
        if not (question and in_battle(game)):
            return None
        if isinstance(question, Muster):
            return _best_trade(game)
        if isinstance(question, Rolled) and question.check.cause == ancient_in(game).id:
            return _press_on(game, question)
        if isinstance(question, Tribute):
            return _least_missed(game, question)
        return game.legal_actions()[0] if question.tag == "hand_limit" else None


ADVISERS[ANCIENTS.name] = _Ancients()
