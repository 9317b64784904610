"""What cards do, as data. A card is a few of these, and each kind of effect has its rule in one place."""

from collections.abc import Callable, Container, Iterable, Iterator

from attrs import frozen, resolve_types

from game.engine.game import Game
from game.engine.steps import Step
from game.expansion.common.doom import Reckoning


@frozen
class Effect:
    """Only a check or an ambush has `passed` and `failed`."""

    kind: str
    amount: int = 1
    name: str = ""
    passed: tuple["Effect", ...] = ()
    failed: tuple["Effect", ...] = ()


resolve_types(Effect)  # It refers to itself, and saves must know that.
Effects = tuple[Effect, ...]
Rule = Callable[[Game, int, Effect], None]


@frozen
class Kind:
    rule: Rule
    names: Container[str]  # What an effect of this kind may name.
    module: str  # The one that must be on, if any.
    shared: bool  # It befalls the team, so it still happens when its investigator is gone.


class BadCard(ValueError):
    pass


KINDS: dict[str, Kind] = {}


def effect_rule(
    *kinds: str, names: Container[str] = ("",), module: str = "", shared: bool = False
) -> Callable[[Rule], None]:
    return lambda rule: KINDS.update(dict.fromkeys(kinds, Kind(rule, names, module, shared)))


def within(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Each of them, and whatever may follow from it."""
    for effect in effects:
        yield effect
        yield from within(effect.passed + effect.failed)


def check_card(card: str, effects: Iterable[Effect]) -> None:
    for effect in within(effects):
        if effect.kind not in KINDS:
            raise BadCard(f"the card {card!r} has the unknown effect {effect.kind!r}")
        if effect.name not in KINDS[effect.kind].names:
            raise BadCard(f"the card {card!r} names {effect.name!r} in its {effect.kind!r}")


@frozen
class Apply(Step):
    tag = "apply"
    seat: int
    effect: Effect

    def run(self, game: Game) -> None:
        KINDS[self.effect.kind].rule(game, self.seat, self.effect)


def steps_for(game: Game, seat: int, effects: Iterable[Effect]) -> list[Step]:
    return [Apply(seat, effect) for effect in effects]


def resolve_card(game: Game, seat: int, effects: Iterable[Effect]) -> None:
    """A card finishes before any ritual that its doom causes."""
    game.then(*steps_for(game, seat, effects), Reckoning.of())
