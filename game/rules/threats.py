"""The sanity die, cultists, Shoggoths and rituals: each of them can cause the others."""

from collections.abc import Sequence

from attrs import frozen

from game.engine.game import Game
from game.engine.records import NONE, event_of
from game.engine.steps import Step
from game.rules.base import (
    AWAKENING,
    CULTISTS_ON_A_PLACE,
    FULL_SANITY,
    MOST_SANITY,
    SANITY_DIE,
    OldOne,
    seats_from_active,
)

DIE = ("blank", "blank", "delirious", "delirious", "psychotic", "paranoid")
SANITY_LOST = {"delirious": 1, "psychotic": 2}
PARANOID_CULTISTS = 2


def most_sanity(game: Game, seat: int) -> int:
    return game.adjust(MOST_SANITY, seat, FULL_SANITY)


def change_sanity(game: Game, seat: int, change: int) -> None:
    state = game.state
    member = state.team[seat]
    before = member.sanity
    member.sanity = max(0, before + change) if change < 0 else min(most_sanity(game, seat), before + change)
    if member.sanity == before:
        return
    game.emit(event_of("sanity", seat, amount=member.sanity - before))
    if before and member.sanity:
        return
    if seat == state.active and state.phase == "actions":
        state.actions += 1 if member.sanity else -1
    game.emit(event_of("recovered" if member.sanity else "insane", seat))
    if not any(other.sanity for other in state.team):
        game.end("insanity")


def die_of(game: Game, seat: int) -> tuple[str, ...]:
    return game.adjust(SANITY_DIE, seat, DIE)


def roll_die(game: Game, seat: int, cause: str) -> str:
    game.revealed = True
    face = game.state.chance.roll(die_of(game, seat))
    game.emit(event_of("rolled", seat, cards=(face,), name=cause))
    return face


@frozen
class Roll(Step):
    tag = "roll"
    seat: int
    cause: str

    def run(self, game: Game) -> None:
        face = roll_die(game, self.seat, self.cause)
        if face == "paranoid":
            game.next(CultistsJoin.of(self.seat, PARANOID_CULTISTS))
        elif face in SANITY_LOST:
            game.next(LoseSanity.of(self.seat, SANITY_LOST[face]))


@frozen
class LoseSanity(Step):
    """A loss, which something may soften. A cost is paid with `change_sanity`."""

    tag = "lose_sanity"
    seat: int
    amount: int = 1

    def run(self, game: Game) -> None:
        change_sanity(game, self.seat, -self.amount)


@frozen
class CultistsJoin(Step):
    tag = "cultists_join"
    seat: int
    count: int = 1

    def run(self, game: Game) -> None:
        game.next(PlaceCultists.of(game.state.team[self.seat].place, self.count))


def rolls_for_arrivals(game: Game, arrivals: Sequence[int]) -> list[Step]:
    """Everyone rolls once for each Shoggoth that has come to them."""
    team = game.state.team
    rolls: list[Step] = []
    for seat in seats_from_active(game.state):
        if team[seat].place in arrivals and not team[seat].away:
            rolls += [Roll.of(seat, "shoggoth")] * arrivals.count(team[seat].place)
    return rolls


@frozen
class PlaceCultists(Step):
    tag = "place_cultists"
    place: int
    count: int = 1

    def run(self, game: Game) -> None:
        state = game.state
        for _ in range(self.count):
            if state.cultists[self.place] == CULTISTS_ON_A_PLACE:
                game.next(Ritual.of(self.place, "cultists"))
                return
            if not state.cultist_supply:
                game.end("cultists")
            state.cultist_supply -= 1
            state.cultists[self.place] += 1
            game.emit(event_of("cultist_placed", place=self.place))


def remove_cultists(game: Game, place: int, count: int, seat: int = NONE) -> None:
    state = game.state
    count = min(count, state.cultists[place])
    if count:
        state.cultists[place] -= count
        state.cultist_supply += count
        game.emit(event_of("cultists_removed", seat, place, amount=count))


@frozen
class PlaceShoggoth(Step):
    tag = "place_shoggoth"
    place: int

    def run(self, game: Game) -> None:
        state = game.state
        if not state.shoggoth_supply:
            game.end("shoggoths")
        state.shoggoth_supply -= 1
        state.shoggoths.append(self.place)
        game.emit(event_of("shoggoth_placed", place=self.place))
        if state.phase != "setup":
            game.then(*rolls_for_arrivals(game, [self.place]))


def remove_shoggoth(game: Game, place: int, seat: int = NONE, kind: str = "shoggoth_removed") -> None:
    game.state.shoggoths.remove(place)
    game.state.shoggoth_supply += 1
    game.emit(event_of(kind, seat, place))


def move_shoggoth(game: Game, origin: int, place: int) -> None:
    game.state.shoggoths.remove(origin)
    game.state.shoggoths.append(place)
    game.emit(event_of("shoggoth_moved", place=place, origin=origin))


@frozen
class Ritual(Step):
    tag = "ritual"
    place: int
    cause: str

    def run(self, game: Game) -> None:
        game.emit(event_of("ritual", place=self.place, name=self.cause))
        game.next(Awaken.of())


@frozen
class Awaken(Step):
    tag = "awaken"

    def run(self, game: Game) -> None:
        state = game.state
        old_one = game.rules.deck(OldOne)[state.old_ones[state.awake]]
        state.awake += 1
        game.revealed = True
        if old_one.lasting:
            state.effects[old_one.id] = 0
        game.emit(event_of("awakened", name=old_one.id))
        game.adjust(AWAKENING, state.active, None)
        old_one.awaken(game)
