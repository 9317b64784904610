"""What the next card may bring, from what the players can know."""

from itertools import accumulate

from game.ai.odds import evil_stirs_odds
from game.engine.game import Game
from game.engine.state import State
from game.rules.base import CULTISTS_ON_A_PLACE, Relic
from game.rules.hands import RelicWindow
from game.rules.moves import on_open_gate
from game.rules.relics import STATUE, is_warded
from game.rules.shoggoths import next_steps
from game.rules.summoning import summoning_rate
from game.rules.threats import PARANOID_CULTISTS, SANITY_LOST
from game.rules.turn import CARDS_DRAWN


def possible_summons(state: State, cards: int) -> set[int]:
    """Every place that could be among the next so many summoning cards."""
    depth = next((depth for depth in accumulate(reversed(state.summoning_layers)) if depth >= cards), 0)
    return set(state.summoning_deck[-depth:] if depth else state.summoning_deck + state.summoning_discards)


def _one_roll_from_madness(state: State, seat: int) -> bool:
    return (
        0
        < sum(member.sanity for member in state.team)
        == state.team[seat].sanity
        <= max(SANITY_LOST.values())
    )


def _placing(game: Game, places: set[int], cultists: int) -> set[str]:
    state, dangers = game.state, set()
    for place in places:
        short = state.cultist_supply < cultists
        if not is_warded(game, place) and (short or state.cultists[place] + cultists > CULTISTS_ON_A_PLACE):
            dangers.add("cultists")
            if state.sealed[game.routes.town_of[place]]:
                dangers.add("sealed_town")
            if short and state.cultists_aside:
                dangers.add("cultists_aside")
    return dangers


def _of_summoning(game: Game, cards: int) -> set[str]:
    state = game.state
    places = possible_summons(state, cards)
    dangers = _placing(game, places, 1)
    if state.cultist_supply < cards:
        dangers.add("cultists")
    stars = min(cards, sum(game.rules.board.locations[place].star for place in places))
    for shoggoth in state.shoggoths if stars else ():
        steps = next_steps(game, shoggoth)
        if on_open_gate(game, shoggoth) or (stars > 1 and any(on_open_gate(game, step) for step in steps)):
            dangers.add("shoggoths")
        if any(m.place in steps and _one_roll_from_madness(state, seat) for seat, m in enumerate(state.team)):
            dangers.add("insanity")
    return dangers


def _of_evil_stirs(game: Game) -> set[str]:
    state = game.state
    dangers = _placing(game, {state.team[state.active].place}, PARANOID_CULTISTS)
    if dangers:
        dangers.add("roll")
    if not state.shoggoth_supply:
        dangers.add("shoggoths")
    if _one_roll_from_madness(state, state.active):
        dangers.add("insanity")
    return dangers


def dangers_at(game: Game, moment: str) -> set[str]:
    """The rituals and losses that may follow this relic window, named as in `Relic.answers`."""
    state = game.state
    if moment == "between_stirs":
        return _of_evil_stirs(game)
    if moment == "between_summons":
        return _of_summoning(game, 1)
    if moment == "before_summoning":
        if STATUE.id in state.effects:
            return set()
        whole_step = _of_summoning(game, summoning_rate(state.awake))
        return _of_summoning(game, 1) | ({"summoning"} if whole_step else set())
    if len(state.deck) < CARDS_DRAWN:
        return {"deck"}
    if evil_stirs_odds(state)[0] == 1:
        return set()
    dangers = _of_evil_stirs(game)
    return dangers | {"stirs"} if dangers or state.awake == len(state.old_ones) - 1 else dangers


def helpful_relics(game: Game, window: RelicWindow) -> list[str]:
    dangers = dangers_at(game, window.moment)
    playable = (str(action.cards[0]) for action in game.legal_actions() if action.kind == "relic")
    return [name for name in playable if dangers.intersection(game.rules.deck(Relic)[name].answers)]
