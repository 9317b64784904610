"""Says what a line is for: its largest gains in the evaluation, and what the seat is working toward."""

from collections.abc import Iterator

from game.ai.advice import advised_purpose
from game.ai.judge import WON, Judge
from game.ai.odds import odds_now
from game.ai.plans import Intent, Reason
from game.ai.search import Line, Search
from game.engine.game import Game
from game.engine.records import NONE, Action
from game.expansion.hills.rules import TRAIN
from game.rules.base import CULTISTS_ON_A_PLACE
from game.rules.moves import BUS, GATE, WALK
from game.rules.relics import STATUE

MOVES = (WALK.name, BUS.name, GATE.name, TRAIN.name)
MOST_REASONS = 3
# The modules' actions that speak for themselves, each with its kind of reason and of intent.
PURPOSES = {
    **dict.fromkeys(("enter_world", "go_deeper", "go_home"), "explore"),
    **dict.fromkeys(("heal", "cure_scar", "retire"), "mend"),
    "foresee": "foresee",
    "fight": "monster",
    "quell": "rumor",
}
URGENT = ("explore", "monster", "rumor")
TELLING_ODDS = 0.05


def reasons_for(search: Search, start: Game, line: Line) -> tuple[Reason, ...]:
    """Each step is credited with the change in score from the place where it is taken."""
    if line.game.outcome and line.score > WON / 2:
        return (Reason("win"),)
    judge, gains = search.judge, dict[Reason, float]()
    at = Line(judge.score(start), start)
    for step in line.steps:
        before = at
        for action in step:
            if action not in at.game.legal_actions():
                break
            at = search.after(at, action)
            if action.kind in MOVES:
                before = at
        own = Reason(PURPOSES[step[-1].kind], step[-1].place) if step[-1].kind in PURPOSES else None
        if reason := own or _change(judge, before.game, at.game):
            # Steps of one kind, at one place or on one set, make one reason.
            gain = at.score - before.score
            for same in [other for other in gains if other[:4] == reason[:4]]:
                gain += gains.pop(same)
                if reason.kind == "supply":
                    reason = reason._replace(amount=reason.amount + same.amount)
            # Extra actions show their worth only in the steps that use them.
            gains[reason] = line.score - before.score if reason.kind == "actions" else gain
    if line.trip and line.trip.actions:
        gains[_position(judge, line.final())] = line.score + line.toll - at.score - at.toll
    if judge.view(line.final()).survival > judge.view(start).survival + TELLING_ODDS:
        gains[Reason("survive")] = WON
    ranked = sorted(gains, key=lambda reason: -gains[reason])
    return tuple([reason for reason in ranked if gains[reason] > 0][:MOST_REASONS] or ranked[:1])


def _change(judge: Judge, before: Game, after: Game) -> Reason | None:
    return next(_changes(judge, before, after), None)


def _changes(judge: Judge, before: Game, after: Game) -> Iterator[Reason]:
    """What a step did, the most notable first."""
    old, new = before.state, after.state
    for town, sealed in enumerate(new.sealed):
        if sealed != old.sealed[town]:
            yield Reason("seal", after.routes.gates[town], town=town)
    for place in old.shoggoths:
        if old.shoggoths.count(place) > new.shoggoths.count(place):
            yield Reason("shoggoth", place)
    spared = STATUE.id in new.effects and STATUE.id not in old.effects
    for _, place in judge.view(before).perils.crowds:
        eased = spared or new.cultists[place] < CULTISTS_ON_A_PLACE
        if old.cultists[place] == CULTISTS_ON_A_PLACE and eased and judge.outlook.now[place] >= TELLING_ODDS:
            yield Reason("ritual", place, amount=odds_now(before).cultist[place])
    if new.cultist_supply > old.cultist_supply or spared:
        yield Reason("supply", amount=new.cultist_supply - old.cultist_supply or judge.outlook.summons)
    for goal in judge.view(after).clues.goals:
        held = new.team[goal.seat].hand.count(goal.town)
        if held > old.team[goal.seat].hand.count(goal.town):
            yield Reason("set", seat=goal.seat, town=goal.town, amount=held)
    for seat, member in enumerate(new.team):
        if member.sanity > old.team[seat].sanity:
            yield Reason("sanity", seat=seat)
    if new.actions > old.actions:
        yield Reason("actions")
    if new.team[new.active].place != old.team[new.active].place:
        yield _position(judge, after)
    for place, count in enumerate(new.cultists):
        if count < old.cultists[place]:
            yield Reason("guard", place)


def _position(judge: Judge, game: Game) -> Reason:
    aim = _aim(judge, game, game.state.active)
    if aim.kind == advised_purpose(game):
        return Reason(aim.kind, aim.place)
    if aim.kind == "seal":
        return Reason("approach", game.state.team[game.state.active].place, town=aim.town)
    if aim.kind in ("give", "take", "meet"):
        return Reason("meet", aim.place, aim.other)
    return Reason("guard", game.state.team[game.state.active].place)


def intent_of(judge: Judge, start: Game, line: Line) -> Intent:
    """The weightiest deed in the line; failing that, what its last position is good for."""
    seat, town_of = start.state.active, start.routes.town_of
    place, deeds = start.state.team[seat].place, list[tuple[int, Intent]]()
    for action in line.actions:
        if action.kind in (*MOVES, "key", "cure"):
            place = action.place
        elif action.kind == "seal":
            deeds.append((0, Intent("seal", place, town=town_of[place])))
        elif action.kind == "trade" and isinstance(action.cards[0], int):
            deeds.append((1, _trade(action, seat, place)))
        elif action.kind in ("defeat_shoggoth", "lure_shoggoth"):
            deeds.append((2, Intent("shoggoth", action.place if action.origin == NONE else action.origin)))
        elif action.kind in ("defeat_cultist", "lure_cultist"):
            deeds.append((4, Intent("clear", action.place if action.origin == NONE else action.origin)))
        elif action.kind in PURPOSES:
            deeds.append((3 if PURPOSES[action.kind] in URGENT else 5, Intent(PURPOSES[action.kind], place)))
        elif action.kind == "relic":
            deeds.append((5, Intent("relic")))
    if line.trip:
        aim = _aim(judge, line.final(), seat)
        deeds.append((6 if aim.kind in ("clear", "shoggoth", "wait") else 3, aim))
    return min(deeds, key=lambda deed: deed[0], default=(0, Intent("wait")))[1]


def _trade(action: Action, seat: int, place: int) -> Intent:
    giving = action.seat == seat
    return Intent(
        "give" if giving else "take", place, action.other if giving else action.seat, int(action.cards[0])
    )


def _aim(judge: Judge, game: Game, seat: int) -> Intent:
    """What the seat is placed to do next."""
    team, view, atlas = game.state.team, judge.view(game), judge.atlas
    pawn, here = view.pawns[seat], team[seat].place
    away = atlas.rough(pawn.gait, here)
    for request in judge.requests:
        if request.seat == seat and request.kind == "meet":
            return Intent("meet", team[request.target].place, request.target)
    if purpose := advised_purpose(game):
        return Intent(purpose, here)
    trades = []
    for goal in view.clues.goals:
        if goal.stage == "ready" and goal.seat == seat:
            return Intent("seal", game.routes.gates[goal.town], town=goal.town)
        for giver, _ in goal.givers:
            if seat in (giver, goal.seat):
                kind, other = ("give", goal.seat) if seat == giver else ("take", giver)
                cost, place = atlas.meeting(
                    pawn.gait, here, view.pawns[other].gait, team[other].place, goal.town
                )
                if game.routes.town_of[here] == goal.town and cost <= pawn.actions:
                    place = here
                if cost + goal.missing <= pawn.actions + 1 and away[place] < pawn.actions - 1:
                    trades.append((cost + goal.missing, Intent(kind, place, other, goal.town)))
    if trades:
        return min(trades)[1]
    for shoggoth in view.perils.shoggoths:
        if away[shoggoth.place] <= (pawn.actions - 1 if pawn.hunts else 1):
            return Intent("shoggoth", shoggoth.place)
    near = [place for _, place in view.perils.crowds if away[place] < pawn.actions]
    return Intent("clear", near[0]) if near else Intent("wait")
