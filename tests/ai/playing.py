"""Lets the planner play a built position."""

from game.ai.planner import plan
from game.rules.base import PASS
from game.rules.turn import END


def follow(table, until, **options):
    """Play the planner's actions up to the one for which `until` is true, and give them back."""
    played = []
    while not table.game.outcome:
        for action in plan(table.game, 0, **options).actions:
            if until(action) or table.game.outcome:
                return played
            played += [action] * (action not in (END, PASS))
            table.events += table.game.apply(action)
    return played


def play_actions(table, **options):
    return follow(table, lambda action: action == END, **options)


def play_turn(table, **options):
    turn = table.state.turn
    return follow(table, lambda action: table.state.turn != turn, **options)


def kinds(actions):
    return [action.kind for action in actions]


def relics(actions):
    return [action.cards[0] for action in actions if action.kind == "relic"]
