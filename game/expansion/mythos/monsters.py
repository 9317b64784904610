"""What a monster is, where they all are, and the fourteen kinds in the cup."""

from collections.abc import Callable, Hashable

from attrs import Factory, define, frozen

from game.engine.board import COLOURS, Board, neighbours_on
from game.engine.game import Game
from game.engine.hooks import CardRule, Hook, Module, Rules, Source
from game.engine.records import NONE, event_of
from game.engine.state import Part, State
from game.expansion.common.effects import BadCard
from game.expansion.common.sheets import COMMON
from game.rules.old_ones import NYARLATHOTEP

SKY, OUTSKIRTS = -2, -3  # Where a monster can be, besides on a place.
GAITS = WALKER, FAST, STALKER, FLIER, STILL = "walker", "fast", "stalker", "flier", "still"
RESISTS, IMMUNE = "resistance", "immunity"
ARKHAM, INNSMOUTH, KINGSPORT, DUNWICH = range(4)


@frozen
class Traits:
    gait: str = WALKER
    toughness: int = 1
    sneak: int = 0
    damage: int = 1
    fight: int = 0
    horror: int = 0  # Sanity rolls before the first round.
    dread: int = 0  # And before every round.
    doom: int = 0  # For each round that it survives.
    physical: str = ""  # Its defence against such weapons.
    magical: str = ""


@define(eq=False, kw_only=True)
class Monster(CardRule):
    """One piece. Those of a kind differ only in their emblem."""

    kind: str
    traits: Traits
    emblem: int = NONE
    spawn: bool = False
    mask_of: str = ""  # It is in the cup only once this Old One has woken.
    stirs_on: int = 0  # In place of moving it rolls a die, and from this face up it stirs.
    keeps_wounds: bool = False  # Past the end of a turn.

    def __attrs_post_init__(self) -> None:
        if self.traits.gait not in GAITS:
            raise BadCard(f"the monster {self.id!r} has the unknown gait {self.traits.gait!r}")
        self.module.cards.append(self)


@define
class Mythos(Part):
    """A monster that is not in play is in the cup, or, if it is Spawn, beside the board."""

    tag = "mythos"
    deck: list[str]
    discards: list[str] = Factory(list)
    environment: str = ""
    rumor: str = ""
    rumor_at: int = NONE
    monsters: dict[str, int] = Factory(dict)  # Where each is.
    wounds: dict[str, int] = Factory(dict)

    def at(self, place: int) -> list[str]:
        return sorted(name for name, where in self.monsters.items() if where == place)

    def key(self) -> Hashable:
        return *self.monsters, *self.wounds.items(), self.rumor

    def kit(self) -> list[str]:
        return [*self.deck, *self.discards, *filter(None, (self.environment, self.rumor))]

    def redeal(self, shuffle: Callable[[list[str]], None]) -> None:
        shuffle(self.deck)

    def is_sound(self, rules: Rules, state: State) -> bool:
        return (
            self.monsters.keys() <= rules.deck(Monster).keys()
            and set(self.monsters.values()) <= {SKY, OUTSKIRTS, *rules.routes.walkable}
            and self.wounds.keys() <= self.monsters.keys()
            and (self.rumor_at in rules.routes.places) == bool(self.rumor)
            and all(card in state.effects for card in (self.environment, self.rumor) if card)
        )


def place_without_arrows(board: Board) -> int:
    """The first location of the towns that lacks a black and a white arrow along its roads; NONE if none does."""
    for place, (location, beside) in enumerate(zip(board.locations, neighbours_on(board), strict=True)):
        sound = len(location.arrows) == len(COLOURS) and set(location.arrows) <= set(beside)
        if not (sound or location.ground):
            return place
    return NONE


def _lacks(board: Board) -> str:
    if place_without_arrows(board) != NONE:
        return "arrows"
    return "" if any(location.shelter and not location.ground for location in board.locations) else "shelters"


MYTHOS = Module("mythos", Mythos, needs=(COMMON.name,), lacks=_lacks)
RULES = Source(MYTHOS)

TRAITS = Hook[Traits, Monster]("what this monster is like, to the seat")
MONSTER_GONE = Hook[None, str]("this monster has left play")
MONSTER_DEFEATED = Hook[None, str]("the seat has defeated this monster")


def monster_called(game: Game, name: str) -> Monster:
    return game.rules.deck(Monster)[name]


def traits_of(game: Game, seat: int, name: str) -> Traits:
    monster = monster_called(game, name)
    return game.adjust(TRAITS, seat, monster.traits, monster)


def cup(game: Game) -> list[str]:
    state, in_play = game.state, Mythos.of(game.state).monsters
    woken = ("", *state.old_ones[: state.awake])
    monsters = game.rules.deck(Monster).values()
    return [one.id for one in monsters if not (one.spawn or one.id in in_play) and one.mask_of in woken]


def remove_monster(game: Game, name: str, kind: str = "monster_returned", seat: int = NONE) -> None:
    mythos = Mythos.of(game.state)
    place = mythos.monsters.pop(name, NONE)
    mythos.wounds.pop(name, 0)
    game.adjust(MONSTER_GONE, game.state.active, None, name)
    game.emit(event_of(kind, seat, max(place, NONE), name=name))


def bonus_against(defence: str, bonus: int) -> int:
    return {RESISTS: (bonus + 1) // 2, IMMUNE: 0}.get(defence, bonus)


def _kind(kind: str, emblems: tuple[int, ...], traits: Traits, stirs_on: int = 0, mask_of: str = "") -> None:
    for number, emblem in enumerate(emblems, 1):
        name = f"{kind}_{number}" if len(emblems) > 1 else kind
        Monster(MYTHOS, name, kind=kind, traits=traits, emblem=emblem, stirs_on=stirs_on, mask_of=mask_of)


_kind("zealot", (ARKHAM,), Traits())
_kind("ghoul", (ARKHAM, KINGSPORT), Traits(sneak=-1))
_kind("rat_thing", (ARKHAM, INNSMOUTH), Traits(STALKER, sneak=-1))
_kind("goat_spawn", (KINGSPORT, DUNWICH), Traits(FAST, 2))
_kind("wraith", (INNSMOUTH, KINGSPORT), Traits(FLIER, horror=1, physical=IMMUNE))
_kind("colour", (ARKHAM, DUNWICH), Traits(STILL, 2), stirs_on=6)
_kind("mummy", (ARKHAM,), Traits(WALKER, 2, 1, 2))
_kind("spectral_hunter", (INNSMOUTH,), Traits(WALKER, 2, -2))
_kind("formless_spawn", (INNSMOUTH,), Traits(WALKER, 2, 0, 2, physical=IMMUNE))
_kind("wizard_whateley", (DUNWICH,), Traits(STILL, 2), stirs_on=6)
_kind("dark_young", (DUNWICH,), Traits(WALKER, 3, 0, 2, horror=1, physical=RESISTS))
_kind("star_vampire", (KINGSPORT,), Traits(STALKER, 3, -1, 2, horror=1))
_kind("hunting_horror", (INNSMOUTH,), Traits(FLIER, 3, 0, 2, horror=1))
_kind("beast", (KINGSPORT,), Traits(STALKER, 3, -1, 2), mask_of=NYARLATHOTEP.id)
