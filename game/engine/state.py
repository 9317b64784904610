"""Everything that changes in a game. Decks have their top at the end of the list."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, TypeVar, get_args, get_origin

from attrs import Factory, define, fields, frozen, has

from game.engine.chance import Chance
from game.engine.records import Card
from game.engine.steps import Step

T = TypeVar("T")


@frozen
class Setup:
    """With no `investigators` named, they are drafted or else dealt at random."""

    seed: int
    players: int = 2
    difficulty: str = "normal"
    investigators: tuple[str, ...] = ()
    draft: bool = False
    first: int = 0


@define
class Investigator:
    role: str  # Empty until drafted.
    place: int
    sanity: int
    hand: list[Card] = Factory(list)
    fought_here: bool = False  # Has defeated a cultist during this visit.


@define
class State:
    setup: Setup
    chance: Chance
    team: list[Investigator]
    cultists: list[int]  # How many on each place.
    cultist_supply: int
    shoggoth_supply: int
    sealed: list[bool]  # By town.
    shoggoths: list[int] = Factory(list)  # The place of each.
    cultists_aside: int = 0

    deck: list[Card] = Factory(list)
    discards: list[Card] = Factory(list)
    relic_pile: list[Card] = Factory(list)
    boxed: list[Card] = Factory(list)  # Out of the game.
    summoning_deck: list[int] = Factory(list)
    summoning_discards: list[int] = Factory(list)
    old_ones: list[str] = Factory(list)
    awake: int = 0

    # What players know of the hidden order.
    piles: list[int] = Factory(list)  # The sizes of the player deck's piles as dealt, bottom first.
    foreseen: int = 0  # Top player cards that have been seen.
    summoning_layers: list[int] = Factory(list)  # Sizes of the separately shuffled parts, bottom first.

    effects: dict[str, int] = Factory(dict)  # Cards whose hooks are live, each with a number of its own.
    turn: int = 0
    active: int = 0
    phase: str = "setup"
    actions: int = 0  # Below zero when insanity took an action that was already spent.
    used: list[str] = Factory(list)  # Once-a-turn marks.
    stack: list[Step] = Factory(list)
    ending: str = ""

    def copy(self) -> "State":
        return _copy_state(self)


def _is_mutable_record(kind: Any) -> bool:
    return has(kind) and kind.__hash__ is None


def _copier_for(kind: Any) -> Callable[[Any], Any] | None:
    origin = get_origin(kind)
    if origin is list and _is_mutable_record(item := get_args(kind)[0]):
        copy_item = _plan_copy(item)
        return lambda items: list(map(copy_item, items))
    if origin in (list, dict):
        return origin.copy  # type: ignore[no-any-return]
    return _plan_copy(kind) if _is_mutable_record(kind) else None


def _plan_copy(record: type[T]) -> Callable[[T], T]:
    """Plan a copy from the field types: many times faster than deepcopy, and no field is forgotten."""
    attributes = fields(record)  # type: ignore[arg-type]
    read = attrgetter(*(attribute.name for attribute in attributes))
    plan = [(index, copier) for index, a in enumerate(attributes) if (copier := _copier_for(a.type))]

    def copy(original: T) -> T:
        values = list(read(original))
        for index, copier in plan:
            values[index] = copier(values[index])
        return record(*values)

    return copy


_copy_state = _plan_copy(State)
