"""An agent picks one of the legal actions."""

from collections.abc import Callable
from random import Random

from game.ai.decide import quick_actions
from game.ai.planner import planned_actions
from game.engine.game import Game
from game.engine.records import Action
from game.engine.state import State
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


class Follower:
    """Plans, then follows the plan for as long as the game and the `Random` are the same and nothing else moves."""

    def __init__(self, think: Callable[[Game, Random], tuple[Action, ...]]) -> None:
        self._think = think
        self._rest: tuple[Action, ...] = ()
        self._expected: tuple[Random, State] | None = None

    def __call__(self, game: Game, chance: Random) -> Action:
        if self._expected != (chance, game.state):
            self._rest = self._think(game, chance)
        action, self._rest, self._expected = self._rest[0], self._rest[1:], None
        if self._rest:
            # Only the last action of a plan can show anything hidden.
            ahead = game.copy()
            ahead.apply(action)
            self._expected = chance, ahead.state
        return action


AGENTS: dict[str, Agent] = {
    "idle": idle_agent,
    "random": random_agent,
    "greedy": Follower(quick_actions),
    "planner": Follower(planned_actions),
}
