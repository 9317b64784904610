"""Where the active pawn can get to, and how. The rules say which moves there are from each place."""

from typing import NamedTuple

from game.ai.advice import advisers_for, offered
from game.engine.game import Game
from game.engine.records import Action, Card
from game.rules.base import ACTED, clues_in
from game.rules.moves import BUS, GATE, WALK
from game.rules.relics import WARDED_BOX


class Trip(NamedTuple):
    place: int
    actions: tuple[Action, ...] = ()
    fare: tuple[Card, ...] = ()
    rolls: tuple[int, ...] = ()  # The place of each roll on the way.
    hazards: tuple[int, ...] = ()  # Those that it leaves.

    @property
    def cost(self) -> int:
        return sum([action.cost for action in self.actions])


class Travel:
    """For one search: it remembers the moves from each place."""

    def __init__(self, barred: frozenset[Action]) -> None:
        self._barred = barred
        self._moves: dict[object, tuple[list[Action], list[Action]]] = {}

    def trips(self, game: Game, left: int, fares: list[Card], wanted: set[int] | None) -> list[Trip]:
        """Staying, the quickest way to each place, and slower ways that spend less.

        A trip pays at most one fare: the first of `fares` that serves. Rides go only to `wanted` places.
        """
        state = game.state
        member = state.team[state.active]
        home, fought = member.place, member.fought_here
        lairs = () if WARDED_BOX.id in state.effects else state.shoggoths
        situation = (member.sanity, *state.effects, *state.sealed, *clues_in(member.hand))
        found = frontier = [Trip(home)]
        # The least that a trip to each place has spent: a fare counts as a roll.
        least = {home: 0}
        used, modded = state.used, bool(state.parts)
        hazards = {place for adviser in advisers_for(game.rules) for place in adviser.hazards(game)}
        # A module may make one move free.
        for _ in range(left + modded):
            ahead, rides = [], []
            for trip in frontier:
                member.place, member.fought_here = trip.place, fought and not trip.actions
                if modded:
                    state.used = used.copy()
                    for action in trip.actions:
                        game.adjust(ACTED, state.active, None, action)
                free, paid = self._moves_here(
                    game, (situation, member.away, *state.used) if modded else situation
                )
                if modded:
                    free, paid = (
                        [move for move in moves if trip.cost + move.cost <= left] for moves in (free, paid)
                    )
                passed = (*trip.hazards, trip.place) if trip.place in hazards else trip.hazards
                spent = len(trip.rolls) + len(trip.fare) + len(passed)
                for move in free:
                    place = move.place
                    rolls = lairs.count(place) + (move.kind == "gate")
                    if spent + rolls < least.get(place, 9):
                        least[place] = spent + rolls
                        ahead.append(
                            Trip(
                                place, (*trip.actions, move), trip.fare, trip.rolls + (place,) * rolls, passed
                            )
                        )
                if paid and not trip.fare:
                    rides.append((trip, paid, passed))
            for fare in fares if rides else ():
                for trip, paid, passed in rides:
                    for move in paid:
                        place = move.place
                        if move.cards[0] == fare and (wanted is None or place in wanted):
                            due = trip.rolls + (place,) * lairs.count(place)
                            if len(due) + len(passed) + 1 < least.get(place, 9):
                                least[place] = len(due) + len(passed) + 1
                                ahead.append(Trip(place, (*trip.actions, move), move.cards, due, passed))
            found, frontier = found + ahead, ahead
        member.place, member.fought_here, state.used = home, fought, used
        return found

    def _moves_here(self, game: Game, situation: object) -> tuple[list[Action], list[Action]]:
        """Those that need no card, and those that do."""
        member = game.state.team[game.state.active]
        key = situation, member.place, member.fought_here, game.state.cultists[member.place]
        if key not in self._moves:
            own = (verb for adviser in advisers_for(game.rules) for verb in adviser.moves)
            moves = [move for verb in (WALK, BUS, GATE, *own) for move in offered(game, verb)]
            if self._barred:
                moves = [move for move in moves if move not in self._barred]
            self._moves[key] = [m for m in moves if not m.cards], [m for m in moves if m.cards]
        return self._moves[key]
