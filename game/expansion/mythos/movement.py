"""How monsters move, on each star."""

from attrs import frozen

from game.engine.board import BLACK, STREET, Board
from game.engine.game import Game
from game.engine.hooks import Hook
from game.engine.records import Action, action_of, event_of
from game.engine.steps import Question, Step
from game.expansion.common.checks import plain_roll
from game.expansion.common.doom import Reckoning
from game.expansion.common.sheets import SNEAK, seats_at, skill_of
from game.expansion.mythos import monsters
from game.expansion.mythos.arrivals import check_the_crowd, has_room
from game.expansion.mythos.monsters import OUTSKIRTS, RULES, SKY, Mythos, monster_called, traits_of
from game.expansion.town.visits import PushedOut
from game.rules import base
from game.rules.moves import move
from game.rules.threats import LoseSanity, PlaceCultists

MONSTERS_MOVE = Hook[bool]("whether a star moves the monsters")


def star_colour(board: Board, place: int) -> int:
    """The stars of a town are black and white by turns."""
    town = board.locations[place].town
    return sum(other.star and other.town == town for other in board.locations[:place]) % 2


@RULES.on(base.STAR_DRAWN)
def _the_monsters_follow(game: Game, seat: int, _: None, place: int) -> None:
    game.next(StarMoves.of(star_colour(game.rules.board, place)))


@frozen
class StarMoves(Step):
    tag = "star_moves"
    colour: int

    def run(self, game: Game) -> None:
        if game.adjust(MONSTERS_MOVE, game.state.active, True):
            game.next(Reckoning.of())
            set_moving(game, self.colour)


def set_moving(game: Game, colour: int, gait: str = "") -> None:
    """Every monster, or those of one gait."""
    names = sorted(name for name, place in Mythos.of(game.state).monsters.items() if place != OUTSKIRTS)
    seat = game.state.active
    game.then(*(Prowl.of(name, colour) for name in names if gait in ("", traits_of(game, seat, name).gait)))


def _prey(game: Game, origin: int, flying: bool) -> list[int]:
    """The places of the unsheltered investigators in reach who have the lowest Sneak."""
    locations, found = game.rules.board.locations, []
    for seat, member in enumerate(game.state.team):
        location = locations[member.place]
        near = origin == SKY or member.place in game.routes.neighbours[origin]
        hidden = location.shelter or (flying and location.ground not in ("", STREET))
        if near and not hidden and not member.away:
            found.append((skill_of(game, seat, SNEAK), member.place))
    return sorted({place for sneak, place in found if sneak == min(found)[0]})


def courses(game: Game, name: str, colour: int) -> list[tuple[int, ...]]:
    """The places that it would pass, its goal last: one course for each side of a tie, and none if it stays."""
    here, gait = Mythos.of(game.state).monsters[name], traits_of(game, game.state.active, name).gait
    if here == OUTSKIRTS or gait == monsters.STILL or seats_at(game, here):
        return []
    if gait in (monsters.STALKER, monsters.FLIER) and (prey := _prey(game, here, gait == monsters.FLIER)):
        return [(place,) for place in prey]
    if gait == monsters.FLIER:
        # One from the hills would come under the limit, so it waits for room.
        return [(SKY,)] if here != SKY and (game.routes.in_towns(here) or has_room(game)) else []
    locations = game.rules.board.locations
    first = locations[here].arrows[colour]
    goes_on = gait == monsters.FAST and locations[first].arrows and not seats_at(game, first)
    return [(first, locations[first].arrows[colour]) if goes_on else (first,)]


@frozen
class Prowl(Step):
    tag = "prowl"
    monster: str
    colour: int

    def run(self, game: Game) -> None:
        name, here = self.monster, Mythos.of(game.state).monsters.get(self.monster, OUTSKIRTS)
        if here == OUTSKIRTS:
            return
        stirs_on, ways = monster_called(game, name).stirs_on, courses(game, name, self.colour)
        if stirs_on and not seats_at(game, here):
            if plain_roll(game, game.state.active, name) >= stirs_on:
                game.emit(event_of("monster_stirred", place=here, name=name))
                game.next(Stir.of(name, here))
        elif len(ways) > 1:
            game.next(ChoosePrey.of(game.state.active, name))
        elif ways:
            game.then(*(Stride.of(name, place) for place in ways[0]))


@frozen
class ChoosePrey(Question):
    tag = "choose_prey"
    monster: str

    def options(self, game: Game) -> list[Action]:
        return [action_of("prey", way[-1], name=self.monster) for way in courses(game, self.monster, BLACK)]

    def answer(self, game: Game, action: Action) -> None:
        game.next(Stride.of(self.monster, action.place))


@frozen
class Stride(Step):
    tag = "stride"
    monster: str
    place: int

    def run(self, game: Game) -> None:
        where = Mythos.of(game.state).monsters
        origin, where[self.monster] = where[self.monster], self.place
        if self.place == SKY:
            game.emit(event_of("monster_soared", place=origin, name=self.monster))
            check_the_crowd(game)
        elif origin == SKY:
            game.emit(event_of("monster_swooped", place=self.place, name=self.monster))
        else:
            game.emit(event_of("monster_moved", place=self.place, origin=origin, name=self.monster))


@frozen
class Stir(Step):
    """What a monster that never moves does instead."""

    tag = "stir"
    monster: str
    place: int

    def run(self, game: Game) -> None:
        team, region_of = game.state.team, game.routes.region_of
        if monster_called(game, self.monster).kind == "colour":
            seats = (seat for seat in base.seats_from_active(game.state) if not team[seat].away)
            game.then(*(LoseSanity.of(s) for s in seats if region_of[team[s].place] == region_of[self.place]))
        else:
            game.next(PlaceCultists.of(self.place))


@RULES.instead_of(PushedOut)
def _along_the_black_arrow(game: Game, step: PushedOut) -> bool:
    if step.seat in seats_at(game, step.place):
        move(game, step.seat, game.rules.board.locations[step.place].arrows[BLACK], "walk")
    return True
