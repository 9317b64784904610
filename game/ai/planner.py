"""Plans a turn, or the answer to any other question."""

from random import Random

from game.ai.hidden import redealt
from game.ai.plans import Intent, Plan, Reason, Request
from game.engine.game import Game
from game.engine.records import Action
from game.rules.base import PASS, WIN
from game.rules.turn import END


def plan(
    game: Game,
    seed: int,
    requests: tuple[Request, ...] = (),
    barred: frozenset[Action] = frozenset(),
    seat: int | None = None,
) -> Plan:
    if seat is not None:
        return Plan((), Intent("wait"), ())
    chance = Random(seed)
    trial = redealt(game, chance)
    trial.patient = game.patient
    actions: list[Action] = []
    while not (trial.revealed or trial.outcome or END in actions):
        options = [a for a in trial.legal_actions() if a not in barred] or list(trial.legal_actions())
        liked = [a for a in options if a.kind in ("seal", "defeat_cultist") or a == PASS]
        actions.append(chance.choice(liked or [a for a in options if a.kind == "walk"] or options))
        trial.apply(actions[-1])
    return Plan(tuple(actions), Intent("wait"), (Reason("survive"),))


def prospects(game: Game) -> float:
    return float(game.outcome == WIN) if game.outcome else (1 + sum(game.state.sealed)) / 6
