"""How monsters come and go: the limit, the Outskirts, surges, and seals."""

from collections.abc import Sequence

from attrs import evolve, frozen

from game.engine.game import Game
from game.engine.hooks import Hook
from game.engine.records import Action, action_of, event_of
from game.engine.steps import Question, Step
from game.expansion.common.doom import RaiseTerror
from game.expansion.common.sheets import MOST_TERROR, TERROR_ROSE, Sheets
from game.expansion.mythos.monsters import OUTSKIRTS, RULES, SKY, Mythos, cup, monster_called, remove_monster
from game.expansion.town.errands import PURGED
from game.rules import base
from game.rules.moves import open_gates

SPARE_ROOM = 3  # The limit is this more than the players.
OUTSKIRTS_AND_PLAYERS = 8

SURGE_SIZE = Hook[int]("the monsters of a surge")
SURGED = Hook[None, int]("a surge is about to come from this gate; steps added now follow it")


def monster_limit(game: Game) -> int:
    return len(game.state.team) + SPARE_ROOM


def outskirts_limit(game: Game) -> int:
    return OUTSKIRTS_AND_PLAYERS - len(game.state.team)


def counted_monsters(game: Game) -> int:
    """Those that the limit counts."""
    return sum(
        (place == SKY or game.routes.in_towns(place)) and not monster_called(game, name).spawn
        for name, place in Mythos.of(game.state).monsters.items()
    )


def limit_is_lifted(game: Game) -> bool:
    return Sheets.of(game.state).terror == MOST_TERROR


def has_room(game: Game) -> bool:
    """For one more in the towns or the Sky."""
    return limit_is_lifted(game) or counted_monsters(game) < monster_limit(game)


def put_monster(game: Game, name: str, place: int) -> None:
    Mythos.of(game.state).monsters[name] = place
    game.emit(event_of("monster_placed", place=place, name=name))


@frozen
class Overrun(Step):
    """The last place in the row awakens at once."""

    tag = "overrun"

    def run(self, game: Game) -> None:
        game.emit(event_of("awakened", name=game.state.old_ones[-1]))
        game.end("cthulhu")


def draw_monster(game: Game) -> str:
    """Empty if the cup is, and then the valley is overrun."""
    if monsters := cup(game):
        game.revealed = True
        return game.state.chance.roll(monsters)
    _overrun(game, "empty_cup")
    return ""


def _overrun(game: Game, cause: str) -> None:
    game.emit(event_of("overrun", name=cause))
    game.next(Overrun.of())


def check_the_crowd(game: Game) -> None:
    crowded = limit_is_lifted(game) and counted_monsters(game) >= 2 * monster_limit(game)
    if crowded and game.state.phase != base.FINALE:
        _overrun(game, "crowd")


RULES.on(TERROR_ROSE)(lambda game, seat, _, level: check_the_crowd(game))


@frozen
class Appear(Step):
    """A monster from the cup."""

    tag = "appear"
    place: int

    def run(self, game: Game) -> None:
        if not (name := draw_monster(game)):
            return
        if has_room(game) or not game.routes.in_towns(self.place):
            put_monster(game, name, self.place)
            check_the_crowd(game)
            return
        mythos = Mythos.of(game.state)
        mythos.monsters[name] = OUTSKIRTS
        game.emit(event_of("monster_turned_away", origin=self.place, name=name))
        if len(outside := mythos.at(OUTSKIRTS)) > outskirts_limit(game):
            for one in outside:
                del mythos.monsters[one]
            game.emit(event_of("outskirts_overflowed", amount=len(outside)))
            game.next(RaiseTerror.of())


def surge_size(game: Game) -> int:
    return game.adjust(SURGE_SIZE, game.state.active, max(len(open_gates(game)), len(game.state.team)))


@frozen
class Surge(Step):
    tag = "surge"
    gate: int
    count: int

    def run(self, game: Game) -> None:
        gates, seat = open_gates(game), game.state.active
        game.emit(event_of("surge", place=self.gate, amount=self.count))
        game.adjust(SURGED, seat, None, self.gate)
        room = self.count if limit_is_lifted(game) else max(0, monster_limit(game) - counted_monsters(game))
        share, odd = divmod(self.count, len(gates))
        # With room for all, only the odd ones leave a choice.
        settled = gates * share + (self.gate,) * bool(odd) if room >= self.count else ()
        game.next(Spread(seat, self.gate, self.count, min(room, self.count) - len(settled), settled))


@frozen
class Spread(Question):
    """The players choose the gates for `left` more of a surge's monsters. The rest find no room."""

    tag = "spread_surge"
    gate: int
    count: int
    left: int
    chosen: tuple[int, ...]

    def run(self, game: Game) -> Sequence[Action] | None:
        if self.left:
            return Question.run(self, game)
        places = sorted(self.chosen, key=lambda gate: (gate != self.gate, gate))
        while len(places) < self.count:  # Still evenly, since an overflow may lift the limit.
            gates = [option.place for option in evolve(self, chosen=tuple(places)).options(game)]
            places.append(min(gates, key=lambda gate: (gate != self.gate, gate)))
        game.then(*map(Appear.of, places))
        return None

    def options(self, game: Game) -> list[Action]:
        gates = open_gates(game)
        share, odd = divmod(self.count, len(gates))
        # The named gate has the first odd monster, so that none gets more.
        spare = odd - 1 - sum(self.chosen.count(gate) > share for gate in gates if gate != self.gate)
        return [
            action_of("surge_to", gate)
            for gate in gates
            if self.chosen.count(gate) < share + (odd > 0 if gate == self.gate else spare > 0)
        ]

    def answer(self, game: Game, action: Action) -> None:
        game.next(evolve(self, left=self.left - 1, chosen=(*self.chosen, action.place)))


@RULES.on(base.GATE_CLOSED)
def _its_monsters_go_with_it(game: Game, seat: int, _: None, town: int) -> None:
    for name in sorted(Mythos.of(game.state).monsters):
        if monster_called(game, name).emblem == town:
            remove_monster(game, name)


@RULES.on(PURGED)
def _every_monster_too(game: Game, seat: int, _: None) -> None:
    for name, place in sorted(Mythos.of(game.state).monsters.items()):
        if place != OUTSKIRTS:
            remove_monster(game, name)
