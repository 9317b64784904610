"""Which of the legal actions are worth trying. Trying one costs a copy of the game, so most are not."""

from collections import defaultdict
from collections.abc import Sequence

from game.ai.advice import advised_answer, advisers_for, offered
from game.ai.clues import FLAME, HOURGLASS, MIRROR
from game.ai.judge import Judge, View
from game.ai.travel import Trip
from game.engine.game import Game
from game.engine.records import Action, Card
from game.rules.base import CULTISTS_ON_A_PLACE, PASS, clues_in
from game.rules.deeds import DEFEAT_CULTIST, DEFEAT_SHOGGOTH, SEAL, TRADE
from game.rules.hands import hand_limit
from game.rules.investigators import REPORTER
from game.rules.moves import on_open_gate
from game.rules.old_ones import YOG_SOTHOTH
from game.rules.relics import ELDER_SIGN, MI_GO_EYE, STATUE

BOOK = "book_of_shadow"
# Best kept until the draw has been seen, or for the moment before it.
LATE_RELICS = (FLAME, STATUE.id, ELDER_SIGN.id, BOOK)
# Worth a thought in mid-turn, when the active seat's set lacks no more clues than this.
SEALING_RELICS: dict[Card, int] = {MI_GO_EYE.id: 0, "silver_key": 0, HOURGLASS: 1, MIRROR: 1}
RELICS_AT = {
    "before_draw": (FLAME, "warded_box", "song_of_kadath"),
    "between_stirs": (FLAME, "warded_box", "song_of_kadath", ELDER_SIGN.id),
    "before_summoning": (FLAME, STATUE.id, ELDER_SIGN.id, "seal_of_leng", "song_of_kadath"),
    "between_summons": (FLAME, ELDER_SIGN.id, "seal_of_leng"),
}


def deeds_here(game: Game, left: int, breadth: int) -> list[Action]:
    """What the active pawn might do where it stands, with so many actions."""
    state = game.state
    seat = state.active
    here = state.team[seat].place
    verbs = []
    if state.cultists[here]:
        verbs.append(DEFEAT_CULTIST)
    if here in state.shoggoths:
        verbs.append(DEFEAT_SHOGGOTH)
    if on_open_gate(game, here):
        verbs.append(SEAL)
    if [member.place for member in state.team].count(here) > 1:
        verbs.append(TRADE)
    if (
        state.team[seat].role == REPORTER.id
        and not state.team[seat].sanity
        and not state.sealed[game.routes.town_of[here]]
    ):
        verbs.append(game.rules.verbs["scoop"])
    offers = [offered(game, verb) for verb in verbs]
    for adviser in advisers_for(game.rules):
        offers.append(list(adviser.deeds(game)))
    return [
        deed
        for offer in offers
        for deed in offer
        if deed.cost <= left and (deed.kind != "trade" or _worth_trading(game, deed, breadth))
    ]


def _worth_trading(game: Game, trade: Action, breadth: int) -> bool:
    card, state = trade.cards[0], game.state
    giver, taker = state.team[trade.seat], state.team[trade.other]
    if isinstance(card, int):
        # Even a whole set may need to change hands, when its holder has no turn left.
        return not state.sealed[card] and (breadth > 2 or taker.hand.count(card) + 3 > giver.hand.count(card))
    if YOG_SOTHOTH.id in state.effects and trade.other == state.active:
        return True
    full = len(giver.hand) >= hand_limit(game, trade.seat) - 1
    if breadth > 2:
        return len(taker.hand) < hand_limit(game, trade.other) and (full or not trade.cost)
    return full and len(taker.hand) + 1 < len(giver.hand)


def reverse(deed: Action) -> Action | None:
    """The deed that would undo this one. A line never does both, however little else there is to do."""
    if deed.kind == TRADE.name:
        return deed._replace(seat=deed.other, other=deed.seat)
    if deed.kind in ("lure_cultist", "lure_shoggoth"):
        return deed._replace(place=deed.origin, origin=deed.place)
    return None


def likeliest(
    game: Game, judge: Judge, deeds: list[tuple[Action, Trip]], breadth: int
) -> list[tuple[Action, Trip]]:
    """Of the fights with cultists that lie equally far off, only the best few; and every other deed."""
    cultists, soon = game.state.cultists, judge.outlook.soon
    kept, fights = [], defaultdict[int, list[tuple[float, Action, Trip]]](list)
    for deed, trip in deeds:
        if deed.kind == DEFEAT_CULTIST.name:
            worth = cultists[trip.place] ** 2 * (0.3 + soon[trip.place]) / (1 + len(trip.fare + trip.rolls))
            fights[len(trip.actions)].append((worth, deed, trip))
        else:
            kept.append((deed, trip))
    if breadth == 1:
        # The narrowest search tries the nearest fight, and the best of those further off.
        further = sorted(fights)[1:]
        fights[-1] = [(worth / away, d, t) for away in further for worth, d, t in fights.pop(away)]
    for rivals in fights.values():
        rivals.sort(key=lambda fight: -fight[0])
        kept += [(deed, trip) for _, deed, trip in rivals[: 2 * breadth - 1]]
    return kept


def fares(game: Game, view: View) -> list[Card]:
    """The active seat's clues, the one that would be least missed first."""
    seat = game.state.active
    hand = game.state.team[seat].hand
    missed = {
        goal.town: 0.5
        if goal.town in goal.fares or (goal.seat != seat and not goal.missing)
        else 1 + 1 / (1 + goal.slack) + hand.count(goal.town) * (1 if goal.seat == seat else 0.2)
        for goal in view.clues.goals
    }
    return [*sorted(clues_in(hand), key=lambda clue: missed.get(clue, 0))]


def lures(game: Game, judge: Judge, options: Sequence[Action], breadth: int) -> list[Action]:
    """Cultists from the worst crowds, to the safest place or to the pawn; and Shoggoths, away or to a pawn."""
    state, soon = game.state, judge.outlook.soon
    pushes = [action for action in options if action.kind == "lure_cultist"]
    pawns = [member.place for member in state.team]
    found = []
    for _, origin in judge.view(game).perils.crowds[:breadth] if pushes else ():
        own = [action for action in pushes if action.origin == origin]
        if own and (state.cultists[origin] == CULTISTS_ON_A_PLACE or breadth > 2):
            own.sort(key=lambda a: state.cultists[a.place] + soon[a.place] - 0.6 * (a.place in pawns))
            found += own[: 1 + (breadth > 2)]
    for action in options:
        if action.kind == "lure_shoggoth" and (breadth > 2 or on_open_gate(game, action.origin)):
            found.append(action)
    return found


def landmarks(game: Game, view: View) -> set[int]:
    """The places that are worth a long journey."""
    state = game.state
    places = {member.place for member in state.team} | set(state.shoggoths)
    places.update(place for _, place in view.perils.crowds[:3])
    for goal in view.clues.goals:
        if goal.seat == state.active and goal.missing <= 1:
            places.add(game.routes.gates[goal.town])
    for adviser in advisers_for(game.rules):
        places.update(adviser.landmarks(game))
    return places


def answers(game: Game, judge: Judge, options: Sequence[Action], breadth: int) -> Sequence[Action]:
    """For any question but the choice of an action."""
    state, question = game.state, game.question
    tag = question.tag if question else ""
    if (advised := advised_answer(game)) and advised in options:
        return [advised]
    if tag == "burn":
        soon = judge.outlook.soon
        burns = [action for action in options if action.kind == "burn_cultist"]
        burns.sort(key=lambda action: -(state.cultists[action.place] ** 2) * (0.3 + soon[action.place]))
        return burns[: max(1, breadth - 1)] + [a for a in options if a.kind == "burn_shoggoth"] or options
    if tag == "use_key":
        places = landmarks(game, judge.view(game))
        return [action for action in options if action.place in places] or options[:1]
    if tag == "lure_another":
        return [action for action in options if action == PASS] + lures(
            game, judge, options, breadth
        ) or options
    if tag == "swap_clues":
        goals = {(goal.seat, goal.town) for goal in judge.view(game).clues.goals if goal.missing}
        useful = [a for a in options if (a.other, a.cards[0]) in goals or (a.seat, a.cards[1]) in goals]
        return useful or options[:1]
    if tag == "retrieve_clue":
        return [action for action in options if not state.sealed[int(action.cards[0])]] or options[:1]
    if tag == "hand_limit" and question:
        # Another seat's relic makes no room.
        return [action for action in options if action.seat == question.seat] or options
    return options
