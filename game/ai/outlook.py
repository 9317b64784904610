"""What the decks hold in store. No action changes it, so it is worked out once for a whole search."""

from collections.abc import Iterator

from game.ai.hidden import summoning_layers, unseen_piles
from game.ai.network import REACH, TABLES
from game.ai.tables import PASSING_OLD_ONES, grade
from game.engine.game import Game
from game.engine.state import State
from game.rules.base import EVIL_STIRS
from game.rules.summoning import Summon, SummonCards, summoning_rate
from game.rules.turn import CARDS_DRAWN

SOON = 3  # Turns.
BEFORE_DRAW, DRAWN, SUMMONING = range(3)


def _stirs_within(state: State, cards: int) -> float:
    first = len(state.deck) - cards
    if EVIL_STIRS in state.deck[max(first, len(state.deck) - state.foreseen) :]:
        return 1.0
    for pile, waiting in reversed(unseen_piles(state)):
        if waiting:
            return min(1.0, max(0, pile.stop - first) / len(pile))
    return 0.0


def _shares(sizes: list[int], cards: float) -> Iterator[float]:
    """The chance that a card of each layer, top first, is among the next so many."""
    for size in sizes:
        yield max(0.0, min(1.0, cards / max(1, size)))
        cards -= size


class Outlook:
    """`now`, `after_stirs` and `soon` give each place's chance of a summoning: this turn, this turn if Evil
    Stirs, and within a few turns."""

    def __init__(self, game: Game) -> None:
        state = game.state
        players = len(state.team)
        self.draw_ahead = state.phase in ("setup", "actions", "after_actions")
        self.turns_left = len(state.deck) // CARDS_DRAWN + (not self.draw_ahead)
        self.last_turn = not self.turns_left
        self.stirs = _stirs_within(state, CARDS_DRAWN) if self.draw_ahead and self.turns_left else 0.0
        self.stirs_soon = _stirs_within(state, CARDS_DRAWN * SOON)
        self.stirs_left = state.deck.count(EVIL_STIRS)
        self.wait = [(seat - state.active - 1) % players for seat in range(players)]
        # How many turns each seat still has.
        self.turns = [(self.turns_left - wait + players - 1) // players for wait in self.wait]
        cards = state.deck + state.discards + [card for member in state.team for card in member.hand]
        self.clues = [cards.count(town) for town in range(len(state.sealed))]
        rate = summoning_rate(state.awake)
        self.under_way = next((step.count for step in state.stack if isinstance(step, SummonCards)), 0)
        # A question can come after the last card is flipped.
        over = state.phase == "summon" and not any(isinstance(step, Summon) for step in state.stack)
        self.summons = self.under_way if over else rate
        self.phase = BEFORE_DRAW if self.draw_ahead else SUMMONING if over else DRAWN
        self.age = self.turns_left // 4
        self.stirs_grade, self.stirs_soon_grade = grade(self.stirs), grade(self.stirs_soon)
        self._chart_summons(game, rate)

    def _chart_summons(self, game: Game, rate: int) -> None:
        state, locations = game.state, game.rules.board.locations
        groups = [*summoning_layers(state)[::-1], state.summoning_discards]
        sizes = [len(group) for group in groups]
        self.now, self.after_stirs, self.soon = ([0.0] * len(locations) for _ in range(3))
        self.grades = [(0, 0)] * len(locations)  # Of `soon`, and more coarsely of `now`.
        self.star_now = stars_soon = 0.0
        # The places that have been drawn before, and so come up again and again.
        self.hot = [True] * len(locations)
        for place in groups[-2] if len(groups) > 1 else ():
            self.hot[place] = False
        stirs, later, discards = self.stirs, self.stirs_soon, sizes[-1]
        shares = zip(groups, _shares(sizes, self.summons), _shares(sizes, rate * SOON), strict=True)
        for group, calm, calm_soon in shares:
            if group is state.summoning_discards:
                stirred = min(1.0, summoning_rate(state.awake + 1) / (discards + 1))
                stirred_soon = min(1.0, rate * (SOON - 1) / (discards + 2))
            else:
                stirred, stirred_soon = 0.0, calm_soon / 2
            now = calm + stirs * (stirred - calm)
            soon = max(now, calm_soon + later * (stirred_soon - calm_soon))
            grades = grade(soon), (grade(now) + 1) // 2
            for place in group:
                self.grades[place] = grades
                self.now[place], self.after_stirs[place], self.soon[place] = now, stirred, soon
                if locations[place].star:
                    self.star_now += now
                    stars_soon += soon
        self.star_now = min(1.0, self.star_now * (1 - min(self.star_now, 1.0) / 5 * (self.summons > 1)))
        self.star_grade, self.stars_soon = grade(self.star_now), int(stars_soon * 1.5 + 0.013)

    def rows(self, game: Game) -> int:
        rows = TABLES["clock"][min(self.turns_left, REACH - 1)][self.phase]
        rows += TABLES["team"][max(0, len(self.wait) - 2)][self.turns_left // 3]
        rows += TABLES["stirs"][self.stirs_left][self.stirs_grade][self.stirs_soon_grade]
        state, locations = game.state, game.rules.board.locations
        for name in state.old_ones[: state.awake]:
            if name in PASSING_OLD_ONES:
                rows += TABLES["woken"][PASSING_OLD_ONES.index(name)][self.stirs_left]
        to_come = [locations[place].star for place in state.summoning_deck if self.hot[place]]
        drawn = [locations[place].star for place in state.summoning_discards]
        last = REACH - 1
        rows += TABLES["cycle"][min(len(drawn), last)][min(len(to_come), last)]
        rows += TABLES["hot_stars"][min(sum(drawn), last)][min(sum(to_come), last)][self.stirs_left]
        return int(rows)
