"""An agent picks one of the legal actions."""

from collections.abc import Callable
from random import Random

from game.ai.planner import plan
from game.engine.game import Game
from game.engine.records import Action
from game.rules.turn import END

Agent = Callable[[Game, Random], Action]


def random_agent(game: Game, chance: Random) -> Action:
    options = game.legal_actions()
    return options[int(chance.random() * len(options))]


def idle_agent(game: Game, chance: Random) -> Action:
    """Does nothing that it need not, to show what the threats do alone."""
    options = game.legal_actions()
    if END in options:
        return END
    relics = [action for action in options if action.kind == "relic"]
    if game.question and game.question.tag == "take_action":
        # It may not end its actions, so it must play a relic of its own.
        return chance.choice([action for action in relics if action.seat == game.state.active])
    return chance.choice([action for action in options if action.kind != "relic"] or relics)


def planning_agent(game: Game, chance: Random) -> Action:
    return plan(game, chance.getrandbits(32)).actions[0]


AGENTS: dict[str, Agent] = {
    "idle": idle_agent,
    "random": random_agent,
    "greedy": planning_agent,
    "planner": planning_agent,
}
