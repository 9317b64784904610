"""The vortices, and the Dunwich Horror that they feed."""

from typing import Any

from attrs import define, evolve, frozen

from game.engine.board import COLOURS, VORTEX
from game.engine.game import Game
from game.engine.hooks import CardRule
from game.engine.records import Action, action_of, event_of
from game.engine.steps import Question, Step
from game.expansion.common import checks, sheets
from game.expansion.common.doom import RaiseTerror, add_doom, after_the_card
from game.expansion.common.effects import Effect, effect_rule, steps_for
from game.expansion.common.sheets import location_called, seats_at
from game.expansion.common.vocabulary import gain
from game.expansion.hills.rules import HILLS, RULES, SENTINEL_HILL, TOKENS_FOR_THE_HORROR, Hills
from game.expansion.mythos.fights import Round, faced
from game.expansion.mythos.monsters import (
    MONSTER_DEFEATED,
    MONSTER_GONE,
    RESISTS,
    STILL,
    TRAITS,
    Monster,
    Mythos,
    Traits,
)
from game.expansion.mythos.movement import Stir, Stride, courses
from game.expansion.town.gear import DECKS, Town, pull, receive
from game.rules import base
from game.rules.hands import HandLimit

RELICS = "relic"
TOO_LARGE_TO_MISS = 4
VICTORS_DUE = gain(clues=4, leap=1)  # Besides the card of their choice.
HORROR = Monster(
    HILLS,
    "dunwich_horror",
    kind="dunwich_horror",
    traits=Traits(STILL, 5, fight=TOO_LARGE_TO_MISS),
    spawn=True,
    stirs_on=4,
    keeps_wounds=True,
)
checks.GREAT_FOES.add(HORROR.id)


@define(eq=False, kw_only=True)
class Stance(CardRule):
    """One of the Horror's combat cards: what it is like, this time."""

    title: str
    story: str
    traits: Traits


def _stance(name: str, title: str, story: str, **changes: Any) -> None:
    Stance(HILLS, name, title=title, story=story, traits=evolve(HORROR.traits, **changes))


_stance(
    "unseen_bulk",
    "Unseen Bulk",
    "You aim at the place where the grass is lying down.",
    fight=TOO_LARGE_TO_MISS - 1,
)
_stance(
    "barrel_feet",
    "Feet like Barrels",
    "The prints fill with water faster than you can run between them.",
    damage=3,
)
_stance("half_a_face", "Half a Face", "It is on top, and it has the family chin.", dread=1)
_stance("ropes_of_jelly", "Ropes of Jelly", "The shot goes in, slows, and hangs there.", physical=RESISTS)
_stance(
    "fathers_child", "Its Father's Child", "It had these words sung to it in the cradle.", magical=RESISTS
)
_stance("calling_home", "Calling Home", "It has stopped fighting you, and is shouting at the sky.", doom=1)
_stance(
    "made_visible",
    "Made Visible",
    "The powder works. You wish that it had not.",
    fight=TOO_LARGE_TO_MISS + 1,
    horror=2,
)


def sentinel_hill(game: Game) -> int:
    return location_called(game.rules, SENTINEL_HILL)


def vortex_bound(game: Game) -> dict[str, int]:
    """The monsters that the next star may send into a vortex, each with its vortex."""
    locations = game.rules.board.locations
    return {
        name: course[-1]
        for name, place in Mythos.of(game.state).monsters.items()
        if place >= len(game.routes.places)
        for colour in COLOURS
        for course in courses(game, name, colour)
        if course[-1] >= 0 and locations[course[-1]].ground == VORTEX
    }


@RULES.instead_of(Stride)
def _into_the_vortex(game: Game, step: Stride) -> bool:
    if step.place < 0 or game.rules.board.locations[step.place].ground != VORTEX:
        return False
    mythos = Mythos.of(game.state)
    mythos.wounds.pop(step.monster, 0)
    origin = mythos.monsters.pop(step.monster)
    game.emit(event_of("vortex_entered", place=step.place, origin=origin, name=step.monster))
    game.then(RaiseTerror.of(), FeedHorror.of())
    return True


@frozen
class FeedHorror(Step):
    tag = "feed_horror"

    def run(self, game: Game) -> None:
        hills = Hills.of(game.state)
        if hills.tokens == TOKENS_FOR_THE_HORROR:
            return
        hills.tokens += 1
        game.emit(event_of("horror_token", amount=hills.tokens))
        if hills.tokens == TOKENS_FOR_THE_HORROR:
            Mythos.of(game.state).monsters[HORROR.id] = sentinel_hill(game)
            game.emit(event_of("horror_came", place=sentinel_hill(game), name=HORROR.id))


@effect_rule("horror_token", module=HILLS.name, shared=True)
def _a_token(game: Game, seat: int, effect: Effect) -> None:
    """A token can be taken off the track only before it is full."""
    hills = Hills.of(game.state)
    if effect.amount > 0:
        game.next(FeedHorror.of())
    elif 0 < hills.tokens < TOKENS_FOR_THE_HORROR:
        hills.tokens -= 1
        game.emit(event_of("horror_token_removed", amount=hills.tokens))


@RULES.instead_of(Stir)
def _in_the_hills(game: Game, step: Stir) -> bool:
    if step.monster == HORROR.id:
        add_doom(game)
    elif step.monster == "wizard_whateley" and not game.routes.in_towns(step.place):
        game.next(FeedHorror.of())
    else:
        return False
    return True


@RULES.instead_of(Round)
def _a_combat_begins(game: Game, step: Round) -> bool:
    stances = Hills.of(game.state).stances
    if step.monster == HORROR.id and not stances[step.seat]:
        game.state.used[:] = [mark for mark in game.state.used if mark != faced(step.seat, HORROR.id)]
        game.revealed = True
        stances[step.seat] = game.state.chance.roll(list(game.rules.deck(Stance)))
        game.emit(event_of("stance_drawn", step.seat, sentinel_hill(game), name=stances[step.seat]))
    return False


@RULES.on(TRAITS, early=True)
def _as_its_card_says(game: Game, seat: int, traits: Traits, monster: Monster) -> Traits:
    stance = Hills.of(game.state).stances[seat]
    return game.rules.deck(Stance)[stance].traits if monster is HORROR and stance else traits


def _the_combat_ends(game: Game, seat: int, _: None) -> None:
    Hills.of(game.state).stances[seat] = ""
    if set(seats_at(game, sentinel_hill(game))) <= {seat}:
        Mythos.of(game.state).wounds.pop(HORROR.id, 0)


RULES.on(base.ENTERED)(_the_combat_ends)
RULES.on(sheets.DEPARTING)(_the_combat_ends)


@RULES.on(MONSTER_GONE)
def _the_track_empties(game: Game, seat: int, _: None, name: str) -> None:
    if name == HORROR.id:
        hills = Hills.of(game.state)
        hills.tokens, hills.stances = 0, [""] * len(hills.stances)


@RULES.on(MONSTER_DEFEATED)
def _to_the_victor(game: Game, seat: int, _: None, name: str) -> None:
    if name == HORROR.id:
        game.then(ChoosePile.of(seat), *steps_for(game, seat, VICTORS_DUE))


def prizes(game: Game, seat: int, pile: str) -> list[str]:
    if pile == RELICS:
        return sorted(map(str, game.state.relic_pile))
    has_town = Town.tag in game.state.parts
    allowed = has_town and (pile != "ally" or game.adjust(sheets.KEEPS_ALLIES, seat, True))
    return sorted(Town.of(game.state).deck(pile).cards) if allowed else []


@frozen
class ChoosePile(Question):
    tag = "choose_pile"

    def options(self, game: Game) -> list[Action]:
        return [action_of("search", name=pile) for pile in (RELICS, *DECKS) if prizes(game, self.seat, pile)]

    def answer(self, game: Game, action: Action) -> None:
        game.revealed = True
        game.next(ChoosePrize.of(self.seat, action.name))


@frozen
class ChoosePrize(Question):
    tag = "choose_prize"
    pile: str

    def options(self, game: Game) -> list[Action]:
        return [action_of("prize", name=card) for card in dict.fromkeys(prizes(game, self.seat, self.pile))]

    def answer(self, game: Game, action: Action) -> None:
        if self.pile != RELICS:
            pull(game.state, action.name)
            receive(game, self.seat, action.name)
            return
        game.state.relic_pile.remove(action.name)
        game.state.team[self.seat].hand.append(action.name)
        game.emit(event_of("found_relic", self.seat, cards=(action.name,)))
        after_the_card(game, HandLimit.of(self.seat))
