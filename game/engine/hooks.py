"""How cards and modules change the game without the core naming them."""

from collections import defaultdict
from collections.abc import Callable, Container, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar, TypeVarTuple

from attrs import Factory, define, field, frozen

from game.engine.board import Board, Routes, survey
from game.engine.records import Action
from game.engine.state import Part
from game.engine.steps import STEPS_BY_TAG, Step

if TYPE_CHECKING:
    from game.engine.game import Game

T = TypeVar("T")
Details = TypeVarTuple("Details")
S = TypeVar("S", bound=Step)
C = TypeVar("C", bound="CardRule")

# The actions that a verb allows now, or the id of the reason why there are none.
Offer = Sequence[Action] | str


@frozen(eq=False)
class Hook(Generic[T, *Details]):
    """A value that handlers change in turn: `handler(game, seat, value, *details) -> value`.

    A hook whose value is None announces something, and its handlers react.
    """

    name: str


@frozen(eq=False)
class Verb(Hook[Offer]):
    """A kind of action in the action step. Handlers on it change what it offers.

    The last three fields are promises about `offer`, which spare most calls of it. They do not bind the
    handlers: while one is live, `offer` is always asked.
    """

    offer: Callable[["Game", int], Offer]
    perform: Callable[["Game", Action], None]
    owner: str
    cost: int | None = None  # Every action that it offers costs this.
    only_at: Callable[[Routes], Container[int]] | None = None  # It offers nothing anywhere else.
    fixed: bool = False  # The seat's place alone decides what it offers.


# Its handlers change what every verb offers, after all others. Its detail is the verb's name.
ANY_VERB = Hook[Offer, str]("any verb")


@define(eq=False)
class Module:
    """A set of rules that is switched on as a whole."""

    name: str
    part: type[Part] | None = None  # Its share of the state.
    needs: tuple[str, ...] = ()  # Other modules.
    places: tuple[str, ...] = ()  # Locations that the map must have, by name.
    lacks: Callable[[Board], str] = lambda board: ""  # The id of whatever else a map lacks for it.
    endings: tuple[str, ...] = ()  # Those that it adds.
    foes: tuple[str, ...] = ()  # What `Setup.foe` may be.
    cards: list["CardRule"] = Factory(list)
    verbs: list[Verb] = Factory(list)
    handlers: list[tuple[int, object, str, Callable[..., Any]]] = Factory(list)


@define(eq=False)
class Source:
    """Registers handlers. They are live while `id` is the seat's role, in its kit or among the effects; "" always."""

    module: Module
    id: str = ""

    def on(
        self, hook: Hook[T, *Details], *, early: bool = False, late: bool = False
    ) -> Callable[[Callable[["Game", int, T, *Details], T]], None]:
        """An `early` handler gives the others their starting point, and a `late` one can overrule them."""
        return lambda handler: self.module.handlers.append((late - early, hook, self.id, handler))

    def instead_of(
        self, step: type[S], *, early: bool = False
    ) -> Callable[[Callable[["Game", S], bool]], None]:
        """The handler returns True when it has taken the step's place."""
        return lambda handler: self.module.handlers.append((-early, step, self.id, handler))

    def verb(
        self,
        kind: str,
        offer: Callable[["Game", int], Offer],
        perform: Callable[["Game", Action], None],
        *,
        cost: int | None = None,
        only_at: Callable[[Routes], Container[int]] | None = None,
        fixed: bool = False,
    ) -> Verb:
        verb = Verb(kind, offer, perform, self.id, cost, only_at, fixed)
        self.module.verbs.append(verb)
        return verb


@define(eq=False)
class CardRule(Source):
    """One card. Each deck has a subclass."""

    def __attrs_post_init__(self) -> None:
        self.module.cards.append(self)

    @property
    def copies(self) -> int | None:
        """For a card that goes into a kit: how many there are; None for as many as are wanted."""
        return 0


@frozen(eq=False)
class Rules:
    """All that stays fixed during a game, shared by its copies."""

    board: Board
    routes: Routes
    modules: tuple[Module, ...]
    verbs: dict[str, Verb]
    handlers: dict[object, list[tuple[str, Callable[..., Any]]]]
    _decks: dict[type, dict[str, CardRule]] = field(repr=False)
    verb_changers: frozenset[str]  # The owners of verbs, and of the handlers on them.
    menus: dict[object, Any] = field(factory=dict, repr=False)  # The cache of `menus.menu_for`.

    def live(self, hook: object, owners: Container[str]) -> tuple[Callable[..., Any], ...]:
        """The handlers that run while these roles and effects are in play."""
        return tuple(
            handler for owner, handler in self.handlers.get(hook, ()) if not owner or owner in owners
        )

    def deck(self, kind: type[C]) -> dict[str, C]:
        return self._decks[kind]  # type: ignore[return-value]

    def has_card(self, name: str) -> bool:
        return any(name in deck for deck in self._decks.values())

    @property
    def endings(self) -> tuple[str, ...]:
        return tuple(ending for module in self.modules for ending in module.endings)


def _for_verb(handler: Callable[..., Offer], name: str) -> Callable[["Game", int, Offer], Offer]:
    return lambda game, seat, offer: handler(game, seat, offer, name)


def assemble(board: Board, modules: Sequence[Module]) -> Rules:
    verbs: dict[str, Verb] = {}
    decks: dict[type, dict[str, CardRule]] = defaultdict(dict)
    entries = []
    for module in modules:
        verbs |= {verb.name: verb for verb in module.verbs}
        entries += module.handlers
        for card in module.cards:
            decks[type(card)][card.id] = card
    entries += [
        (2, verb, owner, _for_verb(handler, name))
        for _order, point, owner, handler in entries
        if point is ANY_VERB
        for name, verb in verbs.items()
    ]
    handlers: dict[object, list[tuple[str, Callable[..., Any]]]] = defaultdict(list)
    for _order, point, owner, handler in sorted(entries, key=lambda entry: entry[0]):
        # What replaces a step replaces its variants too.
        variants: list[object] = [
            step for step in STEPS_BY_TAG.values() if isinstance(point, type) and issubclass(step, point)
        ]
        for key in variants or [point]:
            handlers[key].append((owner, handler))
    changers = frozenset(owner for _order, point, owner, _handler in entries if isinstance(point, Verb))
    changers |= {verb.owner for verb in verbs.values()}
    return Rules(board, survey(board), tuple(modules), verbs, dict(handlers), decks, changers)
