"""A beam search over one turn, in large steps: go somewhere and do something there.

Lines compete only with others that have as many actions left.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai import shortlist
from game.ai.advice import advisers_for
from game.ai.foresight import GAMBLE, ROLL_DUE, SNEAK_DUE
from game.ai.judge import WON, Judge, View
from game.ai.stations import actions_to_gate
from game.ai.travel import Travel, Trip
from game.engine.game import Game
from game.engine.records import Action, Card
from game.rules.base import ACTED, CLUES_TO_SEAL
from game.rules.hands import RelicWindow
from game.rules.relics import MI_GO_EYE
from game.rules.turn import END, TakeAction

# A deed that can wait a turn scores nearly as well undone, so without these it might wait for ever.
IDLE_ACTION = 0.04
EAGERNESS = {
    "seal": 0.5,
    "defeat_shoggoth": 0.1,
    "defeat_cultist": 0.04,
    "go_deeper": 0.3,
    "go_home": 0.3,
    "cure_scar": -0.15,
}
LAST_HOPE = 1.0  # For each clue of a set, in the last turn.
RELIC_MARGIN = 0.15  # A relic may lower the score by this, times the breadth, and still be followed up.
HUNTERS_ROLL = 0.04
A_FAILED_ROUND = 0.25
WORK_A_LINE = 24
FEWEST_TO_SEAL = 3
SHORT_WALK = 2  # The narrowest search ends a longer one only at a landmark.
SMALL_MAP = 40  # Up to so many places, a wide search tries a ride to each.


class Effort(NamedTuple):
    width: int  # Lines followed for each number of actions left.
    breadth: int  # How long the shortlists are.
    most: int  # Lines followed in all.


class Line(NamedTuple):
    """Some steps from the position searched. `game` is where they lead, but for a last `trip`."""

    score: float  # With the toll taken off.
    game: Game
    steps: tuple[tuple[Action, ...], ...] = ()
    toll: float = 0.0  # What its rolls cost, less the eagerness for its deeds.
    trip: Trip | None = None
    promise: float = 0.0  # What a seal within reach of its remaining actions would add.

    @property
    def actions(self) -> list[Action]:
        return [action for step in self.steps for action in step] + list(
            self.trip.actions if self.trip else ()
        )

    def final(self) -> Game:
        game = self.game.copy()
        if self.trip:
            _arrive(game, self.trip)
        return game


def _arrive(game: Game, trip: Trip) -> None:
    """Skip to the end of a trip. Only the chosen line is played move by move."""
    state = game.state
    member = state.team[state.active]
    if trip.actions:
        member.place, member.fought_here = trip.place, False
        state.actions -= trip.cost
        for action in trip.actions if state.parts else ():
            game.adjust(ACTED, state.active, None, action)
    for card in trip.fare:
        member.hand.remove(card)
        state.discards.append(card)


def _by_score(line: Line) -> float:
    return line.score


def _by_promise(line: Line) -> float:
    return line.score + line.promise


def _fewest_missing(view: View, seat: int) -> int:
    return min((goal.missing for goal in view.clues.goals if goal.seat == seat), default=CLUES_TO_SEAL)


def fingerprint(game: Game) -> object:
    """What the actions of a turn can change."""
    state = game.state
    team = [(member.place, member.sanity, *sorted(member.hand, key=str)) for member in state.team]
    parts = [part.key() for part in state.parts.values()]
    if parts:
        parts += [*(member.kit for member in state.team), "vision" in state.used]
    return bytes(state.cultists), tuple(state.shoggoths), *state.sealed, *state.effects, *team, *parts


class Search:
    def __init__(self, judge: Judge, effort: Effort, barred: frozenset[Action] = frozenset()) -> None:
        self.judge = judge
        self.effort = effort
        self.barred = barred
        self._travel = Travel(barred)
        self._narrow = effort.breadth == 1

    @property
    def _tired(self) -> bool:
        """Hands full of relics can branch without end. Past its share of work, a search only finishes its line."""
        burden = 1 if self._narrow else self.judge.burden
        return self.judge.work * burden > WORK_A_LINE * self.effort.most

    def lines(self, game: Game) -> list[Line]:
        """Ways to answer the open question and play out the actions, best first. `game` is foreseeing."""
        root = Line(self.judge.score(game), game)
        if isinstance(game.question, TakeAction):
            return self._turn([root])
        if not game.question:
            return [root]  # A module can end the game between two turns.
        starts = self.answered(root)
        if isinstance(starts[0].game.question, TakeAction):
            return self._turn(starts)
        return starts

    # Questions other than the choice of an action.

    def answered(self, line: Line) -> list[Line]:
        """Each likely answer to the open question, with the best answers to what follows it; best first."""
        tried = list(self._tried(line))
        if self._narrow:
            tried = [max(tried, key=_by_score)]
        return sorted(map(self.settled, tried), key=_by_score, reverse=True)

    def settled(self, line: Line) -> Line:
        """Answer questions one at a time, each as seems best, up to the next action or relic window."""
        while line.game.question and not isinstance(line.game.question, TakeAction | RelicWindow):
            line = max(self._tried(line), key=_by_score)
        return line

    def _tried(self, line: Line) -> Iterator[Line]:
        game = line.game
        options = self.allowed(game.legal_actions()) or game.legal_actions()
        if self._tired:
            options = [action for action in options if action.kind != "relic"] or options
        for action in shortlist.answers(game, self.judge, options, self.effort.breadth):
            one = self.after(line, action, joined=True)
            # These show what they do only once the questions that follow are answered.
            yield self.settled(one) if action.kind in ("relic", "steer") else one

    def allowed(self, options: Sequence[Action]) -> Sequence[Action]:
        return [action for action in options if action not in self.barred] if self.barred else options

    def after(self, line: Line, action: Action, trip: Trip | None = None, *, joined: bool = False) -> Line:
        """The line with one more step; or, if `joined`, with a longer last one."""
        game, toll, step = Game(line.game.rules, line.game.state.copy(), patient=True), line.toll, (action,)
        if trip and trip.actions:
            toll += self._toll(line.game, trip)
            _arrive(game, trip)
        toll -= EAGERNESS.get(action.kind, 0.0)
        for event in game.apply(action):
            if event.kind == ROLL_DUE and not game.outcome:
                hunting = event.name == "hunter"
                toll += HUNTERS_ROLL if hunting else self.judge.roll_cost(game, event.seat, event.place)
            elif event.kind == SNEAK_DUE:
                toll += self.judge.hazard(line.game, event.seat, event.place)
            elif event.kind == GAMBLE:
                toll += A_FAILED_ROUND * event.amount / 100
        if joined and line.steps:
            steps = (*line.steps[:-1], line.steps[-1] + step)
        else:
            steps = (*line.steps, trip.actions + step if trip else step)
        return Line(self.judge.score(game) - toll, game, steps, toll)

    def played(self, line: Line, relic: Action) -> list[Line]:
        """A relic played in each likely way, best first."""
        one = self.after(line, relic)
        if not one.game.question or isinstance(one.game.question, TakeAction | RelicWindow):
            return [one]
        return self.answered(one)

    # The action step.

    def _turn(self, starts: list[Line]) -> list[Line]:
        waiting: dict[int, list[Line]] = defaultdict(list)
        ends: list[Line] = []
        seen: set[object] = set()
        followed: dict[int, int] = defaultdict(int)

        def keep(line: Line) -> None:
            game = line.game
            spent = self._narrow and line.steps and game.state.actions <= 0 and END in game.legal_actions()
            if isinstance(game.question, TakeAction) and not spent:
                waiting[max(0, line.game.state.actions)].append(self._with_promise(line))
            else:
                ends.append(line)

        for start in starts:
            keep(start)
        while waiting and not (ends and ends[-1].score >= WON):
            left = max(waiting)
            rivals = waiting[left]
            line = max(rivals, key=_by_promise)
            rivals[:] = [rival for rival in rivals if rival is not line]
            key = left, fingerprint(line.game)
            if key not in seen:
                seen.add(key)
                # Playing a relic at the start opens a line of its own, which takes no other's place.
                opening = not self._tired and not any(action.cost for step in line.steps for action in step)
                followed[left] += not opening
                for child in self._expand(
                    line, left, ends, opening and len(seen) < 4 * self.effort.breadth - 1
                ):
                    keep(child)
            width = self.effort.width if len(seen) < self.effort.most and not self._tired else 1
            if followed[left] >= width or len(seen) > self.effort.most + 8:
                followed[left] = 0
                # The rest may still end the turn where they stand.
                ends += [
                    rival._replace(score=rival.score - IDLE_ACTION * left)
                    for rival in rivals
                    if END in rival.game.legal_actions()
                ]
                rivals.clear()
            if not rivals:
                del waiting[left]
        return sorted(ends or starts, key=_by_score, reverse=True)

    def _with_promise(self, line: Line) -> Line:
        game, state = line.game, line.game.state
        member = state.team[state.active]
        if self.judge.outlook.last_turn:
            # Every line but a win is lost, so the score is no guide to one.
            held = [min(member.hand.count(town), CLUES_TO_SEAL) for town in range(len(state.sealed))]
            sets = sum(CLUES_TO_SEAL + 1 if shut else n for shut, n in zip(state.sealed, held, strict=True))
            line = line._replace(promise=LAST_HOPE * sets)
        if state.actions > 0 and len(member.hand) >= FEWEST_TO_SEAL:
            view = self.judge.view(game)
            for goal in view.clues.goals:
                if goal.seat == state.active and goal.stage == "ready":
                    gait = view.pawns[goal.seat].gait
                    if int(actions_to_gate(game, self.judge.atlas, goal, gait, member.place)) < state.actions:
                        gain = WON if len(view.clues.goals) == 1 else EAGERNESS["seal"]
                        return line._replace(promise=line.promise + gain)
        return line

    def _expand(self, line: Line, left: int, ends: list[Line], opening: bool) -> list[Line]:
        game, judge, breadth = line.game, self.judge, self.effort.breadth
        state, options = game.state, self.allowed(game.legal_actions())
        member, view = state.team[state.active], judge.view(game)
        home, may_end = member.place, END in game.legal_actions()
        landmarks = shortlist.landmarks(game, view)
        wanted = None if breadth > 2 and len(game.routes.places) <= SMALL_MAP else landmarks
        views: dict[tuple[Card, ...], View] = {(): view}
        deeds: list[tuple[Action, Trip]] = []
        hand, roaming = member.hand, not self._narrow or left <= SHORT_WALK
        for trip in self._travel.trips(game, left, shortlist.fares(game, view), wanted):
            rest = left - trip.cost
            ending = may_end and ((rest < breadth and roaming) or trip.place in landmarks)
            toll = line.toll + self._toll(game, trip) if ending else 0.0
            member.place = trip.place
            if trip.fare:
                member.hand = hand[:]
                member.hand.remove(trip.fare[0])
                state.discards += trip.fare
            if ending:
                if trip.fare not in views:
                    views[trip.fare] = judge.view(game)
                score = judge.score(game, views[trip.fare]) - toll - IDLE_ACTION * rest
                ends.append(Line(score, game, line.steps, toll, trip))
            if rest or not trip.actions:
                deeds += [(deed, trip) for deed in self.allowed(shortlist.deeds_here(game, rest, breadth))]
            if trip.fare:
                state.discards.pop()
            member.place, member.hand = home, hand
        deeds = shortlist.likeliest(game, judge, deeds, breadth)
        deeds += [(lure, Trip(home)) for lure in shortlist.lures(game, judge, options, breadth)]
        for adviser in advisers_for(game.rules):
            powers = self.allowed([power for power in adviser.powers(game, breadth) if power.cost <= left])
            deeds += [(power, Trip(home)) for power in powers]
        undoing = [shortlist.reverse(action) for step in line.steps for action in step]
        children = [self.settled(self.after(line, deed, trip)) for deed, trip in deeds if deed not in undoing]
        wide = breadth > 2 and not self._tired
        missing = _fewest_missing(view, state.active)
        for relic in options:
            if relic.kind == "relic" and (
                opening
                or not may_end
                or (wide and (not left or missing <= shortlist.SEALING_RELICS.get(relic.cards[0], -1)))
            ):
                children += self._relic_lines(line, relic, view, forced=not may_end)
        return children

    def _relic_lines(self, line: Line, relic: Action, view: View, *, forced: bool) -> list[Line]:
        card, state = relic.cards[0], line.game.state
        if forced and relic.seat == state.active:
            return self.played(line, relic)[:1]
        if card in shortlist.LATE_RELICS:
            return []
        if card == MI_GO_EYE.id:
            needed = any(goal.seat == state.active and not goal.missing for goal in view.clues.goals)
            return self.played(line, relic) if needed else []
        lines = self.played(line, relic)
        if card in ("alien_carving", "silver_key"):
            return lines[: self.effort.breadth]
        best = max(map(self._with_promise, lines), key=_by_promise)
        if self.judge.outlook.last_turn:
            return [best]
        return [best] if _by_promise(best) > line.score - RELIC_MARGIN * self.effort.breadth else []

    def _toll(self, game: Game, trip: Trip) -> float:
        if not (trip.rolls or trip.hazards):
            return 0.0
        judge, seat = self.judge, game.state.active
        rolls = sum(judge.roll_cost(game, seat, place) for place in trip.rolls)
        return rolls + sum(judge.hazard(game, seat, place) for place in trip.hazards)
