"""Why a click on something does nothing."""

from game.engine.game import Game
from game.engine.records import NONE, Action
from game.rules.deeds import trade_cost
from game.rules.hands import bar_to_relic
from game.rules.moves import on_open_gate
from game.rules.turn import TakeAction
from game.text.language import _
from game.text.names import Names, count_actions
from game.text.prompts import prompt_for
from game.text.reasons import explain
from game.ui.board.dressing import dressings_for, tokens_in
from game.ui.board.targets import Target
from game.ui.board.walks import long_walks, monsters_in

FAR = 1000
ON_A_PLACE = "place", "cultist", "shoggoth", "monster", "token"


def why_not(game: Game, target: Target) -> str:
    """Empty when the target is nothing that a player would expect to use."""
    question, state = game.question, game.state
    if question is None:
        return ""
    if target.kind == "card" and isinstance(target.what, str):
        if target.what not in state.team[target.where].hand:
            return ""
        if bar := bar_to_relic(game, target.where, target.what):
            return explain(bar, game)
    if not isinstance(question, TakeAction):
        return prompt_for(question, game).instruction

    def of_verb(kind: str) -> str:
        return explain(question.why_not(game, Action(kind)), game)

    here = state.team[state.active].place
    for dressing in dressings_for(game.rules) if target.kind in ("gear", "button") else ():
        if (verb := dressing.verb_for(game, target)) and target.where in (NONE, state.active):
            return of_verb(verb)
    if target.kind == "monster" and target.where < 0:
        return _("It is out of reach.")
    if state.team[state.active].away:
        return of_verb("walk") if target.kind in (*ON_A_PLACE, "button") else ""
    match target.kind:
        case "button":
            return _of_button(game, str(target.what), question)
        case "cultist" | "shoggoth" if target.where == here:
            return of_verb(f"defeat_{target.kind}")
        case "monster" if target.where == here:
            return of_verb("fight")
        case "place" if target.where == here:
            return of_verb("seal") if on_open_gate(game, here) else ""
        case "place" if {here, target.where} == {*game.rules.board.railway}:
            return of_verb("train")
        case "token" if target.where == here:
            verbs = (token.verb for token in tokens_in(game) if token.name == target.what and token.verb)
            return next(map(of_verb, verbs), "")
        case kind if kind in ON_A_PLACE:
            return _of_distance(game, target.where) or (
                of_verb("walk") if not long_walks(game, FAR) else _("No walk from here can end there.")
            )
        case "pawn" if state.team[target.where].place != here:
            return _of_distance(game, state.team[target.where].place)
        case "card":
            return _of_clue(game, target)
    return ""


def _of_button(game: Game, name: str, question: TakeAction) -> str:
    state = game.state
    member = state.team[state.active]
    kind = name
    if name == "defeat":
        only_shoggoth = member.place in state.shoggoths and not state.cultists[member.place]
        kind = "defeat_shoggoth" if only_shoggoth else "defeat_cultist"
        kind = "fight" if member.place in monsters_in(state).values() else kind
    elif name == "power":
        kind = next((verb.name for verb in game.rules.verbs.values() if verb.owner == member.role), "")
    return explain(question.why_not(game, Action(kind)), game)


def _of_distance(game: Game, place: int) -> str:
    for walk in long_walks(game, FAR):
        if walk[-1].place == place:
            return _("Walking there takes {needed}; you have {left}.").format(
                needed=count_actions(sum(step.cost for step in walk)), left=max(0, game.state.actions)
            )
    return ""


def _of_clue(game: Game, target: Target) -> str:
    state = game.state
    others = [seat for seat in range(len(state.team)) if seat != target.where]
    takers = others if target.where == state.active else [state.active]
    costs = [trade_cost(game, target.where, taker, target.what) for taker in takers]
    cost = next((cost for cost in costs if cost != "nobody_here"), "nobody_here")
    if cost == "wrong_town":
        town = Names.of(game.rules.board, state).town(int(target.what))
        return _("This clue can be traded only in {town}.").format(town=town)
    return explain(cost if isinstance(cost, str) else "too_few_actions", game)
