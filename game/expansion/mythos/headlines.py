"""Headlines act once: their effects, and the eighteen cards."""

from collections.abc import Callable
from typing import Any

from attrs import define, frozen

from game.engine.board import BLACK
from game.engine.game import Game
from game.engine.records import Action, action_of
from game.engine.steps import Question
from game.expansion.common.effects import BadCard, Effect, Effects, check_card, effect_rule, steps_for
from game.expansion.common.sheets import LORE, SNEAK
from game.expansion.common.vocabulary import check, gain
from game.expansion.mythos import ambushes
from game.expansion.mythos.deck import FARM, GARDNERS, GLEN, HILL, HOPYARD, MythosCard
from game.expansion.mythos.monsters import (
    ARKHAM,
    DUNWICH,
    FLIER,
    INNSMOUTH,
    KINGSPORT,
    MYTHOS,
    OUTSKIRTS,
    Mythos,
    monster_called,
    remove_monster,
)
from game.expansion.mythos.movement import set_moving
from game.rules.base import seats_from_active
from game.rules.shoggoths import MoveShoggoths

__all__ = ["ambushes"]  # Its effects must be known before a card is checked.

WHOM = TEAM, ACTIVE, EVERYONE, SHELTERED, EXPOSED = "team", "active", "everyone", "sheltered", "exposed"


@define(eq=False, kw_only=True)
class Headline(MythosCard):
    effects: Effects
    whom: str = TEAM

    def __attrs_post_init__(self) -> None:
        check_card(self.id, self.effects)
        if self.whom not in WHOM:
            raise BadCard(f"the card {self.id!r} befalls the unknown {self.whom!r}")
        MythosCard.__attrs_post_init__(self)

    def take_effect(self, game: Game) -> None:
        seats = (seat for seat in seats_from_active(game.state) if self._befalls(game, seat))
        game.then(*(step for seat in seats for step in steps_for(game, seat, self.effects)))

    def _befalls(self, game: Game, seat: int) -> bool:
        member, is_active = game.state.team[seat], seat == game.state.active
        sheltered = game.rules.board.locations[member.place].shelter
        if self.whom == TEAM:
            return is_active
        reached = {ACTIVE: is_active, EVERYONE: True, SHELTERED: sheltered, EXPOSED: not sheltered}
        return reached[self.whom] and not member.away


_RECALLED: dict[str, Callable[[Game, str, int], bool]] = {
    "outskirts": lambda game, name, place: place == OUTSKIRTS,
    "fliers": lambda game, name, place: (
        place != OUTSKIRTS and monster_called(game, name).traits.gait == FLIER
    ),
    "shelters": lambda game, name, place: place >= 0 and game.rules.board.locations[place].shelter,
}


@effect_rule("recall", names=_RECALLED, module=MYTHOS.name, shared=True)
def _recall(game: Game, seat: int, effect: Effect) -> None:
    for name, place in sorted(Mythos.of(game.state).monsters.items()):
        if _RECALLED[effect.name](game, name, place) and not monster_called(game, name).spawn:
            remove_monster(game, name)


@effect_rule("prowl", module=MYTHOS.name, shared=True)
def _monsters_move(game: Game, seat: int, effect: Effect) -> None:
    set_moving(game, BLACK)


@effect_rule("crawl", module=MYTHOS.name, shared=True)
def _shoggoths_move(game: Game, seat: int, effect: Effect) -> None:
    game.next(MoveShoggoths.of())


@effect_rule("dispel", module=MYTHOS.name)
def _dispel(game: Game, seat: int, effect: Effect) -> None:
    game.next(Dispel.of(seat))


@frozen
class Dispel(Question):
    """Any monster on a location, but Spawn."""

    tag = "dispel"

    def options(self, game: Game) -> list[Action]:
        return [
            action_of("dispel", place, name=name)
            for name, place in sorted(Mythos.of(game.state).monsters.items())
            if place >= 0 and not monster_called(game, name).spawn
        ]

    def answer(self, game: Game, action: Action) -> None:
        remove_monster(game, action.name)


def _headline(name: str, title: str, story: str, effects: Effects, whom: str = TEAM, **omens: Any) -> None:
    Headline(MYTHOS, name, title=title, story=story, effects=effects, whom=whom, **omens)


def _recalling(which: str) -> Effects:
    return (Effect("recall", 1, which),)


_headline(
    "dawn_raid",
    "Police Raid at Dawn",
    "Nine were arrested. The cells held eleven by noon.",
    gain(banish=2),
    hill=FARM,
    gate=INNSMOUTH,
)
_headline(
    "posse",
    "Farmers Form a Posse",
    "They went out with forks and lanterns, and will not say what they burned.",
    gain(dispel=1),
    hill=GLEN,
    gate=DUNWICH,
)
_headline(
    "brush_fires",
    "Brush Fires Ring the Valley",
    "The screaming is put down to green wood.",
    _recalling("outskirts"),
    hill=GARDNERS,
    gate=KINGSPORT,
    red=True,
)
_headline(
    "gale",
    "Gale Strips the Roofs",
    "Among the slates in the street lay a wing as long as a tram.",
    _recalling("fliers"),
    hill=HILL,
    gate=ARKHAM,
)
_headline(
    "bells",
    "Bells Ring by Themselves",
    "Every doorbell too, and the one on the pawnbroker's till.",
    _recalling("shelters"),
    hill=HOPYARD,
    gate=INNSMOUTH,
)
_headline(
    "one_dream",
    "Whole Town Dreams Alike",
    "Readers who remember the ending are asked not to write in.",
    check(LORE, 0, gain(leads=1), gain(sanity=-1)),
    EVERYONE,
    hill=HILL,
    gate=KINGSPORT,
)
_headline(
    "relief_train",
    "Doctors Sent from Boston",
    "They were told to expect influenza.",
    gain(stamina=2),
    EVERYONE,
    hill=GLEN,
    gate=ARKHAM,
    red=True,
)
_headline(
    "vigil",
    "All-Night Vigil Held",
    "Someone brought soup, and for an hour it was only weather outside.",
    gain(sanity=2),
    SHELTERED,
    hill=FARM,
    gate=DUNWICH,
)
_headline(
    "hailstones",
    "Hail the Size of Skulls",
    "Several were found, on thawing, to be skulls.",
    gain(stamina=-1),
    EXPOSED,
    hill=GARDNERS,
)
_headline(
    "stampede",
    "Cattle Break Their Fences",
    "They all ran the same way, and something ran with them.",
    gain(prowl=1),
    hill=FARM,
)
_headline(
    "hill_noises",
    "Noises under the Hills",
    "A geologist calls them settling. He has since left.",
    gain(doom=1),
    hill=HILL,
)
_headline(
    "exodus", "Trains Leave Full", "No return tickets were sold this week.", gain(terror=1), hill=HOPYARD
)
_headline(
    "printed_diary",
    "Dead Man's Diary Printed",
    "The editor regrets that page four is missing from his own copy.",
    gain(clues=1),
    ACTIVE,
    hill=GLEN,
    gate=KINGSPORT,
)
_headline(
    "comet",
    "Comet Turns Back",
    "The observatory has checked its figures, and its mirror.",
    gain(doom=-2),
    hill=GARDNERS,
    gate=INNSMOUTH,
    red=True,
)
_headline("slime_trail", "Road Closed by Slime", "The county has sent for sand.", gain(crawl=1), hill=HOPYARD)
_headline(
    "strangers",
    "Strangers Ask After You",
    "They had your photograph. It was taken from above.",
    check(SNEAK, 0, (), gain(cultists=1)),
    EXPOSED,
    hill=FARM,
)
_headline(
    "break_in",
    "Cellar Broken Out Of",
    "The door was bolted on the outside, and still is.",
    gain(lurker=1),
    ACTIVE,
    hill=GLEN,
)
_headline(
    "estate_sale",
    "Hermit's Effects Auctioned",
    "Lot nineteen went cheaply, since it would not stop turning to face the buyer.",
    gain(relic=1, sanity=-1),
    ACTIVE,
    hill=HILL,
    gate=DUNWICH,
    red=True,
)
