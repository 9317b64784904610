"""Everything that changes in a game. Decks have their top at the end of the list."""

from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, get_args, get_origin

from attrs import Factory, define, fields, frozen, has

from game.engine.chance import Chance
from game.engine.records import Card
from game.engine.steps import Step

if TYPE_CHECKING:
    from game.engine.hooks import Rules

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
    modules: tuple[str, ...] = ()
    foe: str = ""  # Who ends the row of Old Ones, where a module gives a choice; empty for any.


@define
class Investigator:
    role: str  # Empty until drafted.
    place: int
    sanity: int
    hand: list[Card] = Factory(list)
    fought_here: bool = False  # Has defeated a cultist during this visit.
    kit: tuple[str, ...] = ()  # Cards beside the hand. Their hooks are live for this seat.
    away: str = ""  # Where they are while off the board. `place` is then where they left it.


PARTS_BY_TAG: dict[str, type["Part"]] = {}


@define
class Part:
    """A module's own share of the state. `tag` names it in saves, so it never changes once released."""

    tag: ClassVar[str]

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        if "tag" in vars(cls):
            PARTS_BY_TAG[cls.tag] = cls
        cls.copy = _plan_copy(cls)  # type: ignore[method-assign,assignment]

    @classmethod
    def of(cls, state: "State") -> Self:
        return state.parts[cls.tag]  # type: ignore[return-value]

    def copy(self) -> Self:
        raise NotImplementedError

    def key(self) -> Hashable:
        """What the actions of a turn can change in it, so that a search knows two positions apart."""
        return None

    def cards(self) -> Iterable[Card]:
        """The player cards that it holds."""
        return ()

    def kit(self) -> Iterable[str]:
        """The module's own cards that lie in its decks and piles."""
        return ()

    def redeal(self, shuffle: Callable[[list[str]], None]) -> None:
        """Deals again whatever is hidden in it."""

    def is_sound(self, rules: "Rules", state: "State") -> bool:
        """Whether the rules could have left it so."""
        return True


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
    parts: dict[str, Part] = Factory(dict)  # By tag.

    def copy(self) -> "State":
        return _copy_state(self)


def _is_mutable_record(kind: Any) -> bool:
    return has(kind) and kind.__hash__ is None


def _copy_of(value: str, kind: Any, names: dict[str, Any]) -> str:
    """The expression that copies `value`. The functions that it calls are entered in `names`."""
    origin = get_origin(kind)
    if origin is list and _is_mutable_record(item := get_args(kind)[0]):
        return f"[{_copy_of('item', item, names)} for item in {value}]"
    if origin is dict and get_args(kind)[1] is Part:
        return f"{{tag: part.copy() for tag, part in {value}.items()}} if {value} else {{}}"
    if origin in (list, dict):
        return f"{value}.copy()"
    if _is_mutable_record(kind):
        names[f"copy_{kind.__name__}"] = _plan_copy(kind)
        return f"copy_{kind.__name__}({value})"
    return value


def _plan_copy(record: type[T]) -> Callable[[T], T]:
    """Write a copier from the field types, as attrs writes `__init__`: fast, and no field is forgotten."""
    names: dict[str, Any] = {"new": object.__new__, "record": record}
    lines = ["def copy(original):", "twin = new(record)"]
    for field in fields(record):  # type: ignore[arg-type]
        lines.append(f"twin.{field.name} = {_copy_of(f'original.{field.name}', field.type, names)}")
    exec("\n    ".join([*lines, "return twin"]), names)
    return names["copy"]  # type: ignore[no-any-return]


_copy_state = _plan_copy(State)
