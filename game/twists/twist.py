"""What every twist keeps in the state."""

from collections.abc import Hashable
from typing import ClassVar

from attrs import define

from game.engine.hooks import Rules
from game.engine.state import Part, State

# Where a twist's places may be, as fields of `Routes`.
TOWNS, GATES, ANYWHERE = "places", "gates", "walkable"


@define
class Twist(Part):
    """A chapter names its `places`, and its goals may ask for a `tally`."""

    fewest_places: ClassVar[int] = 1
    needs: ClassVar[tuple[str, ...]] = ()  # Modules.
    stands_on: ClassVar[str] = TOWNS

    places: list[int]
    tally: int = 0

    def enter(self, rules: Rules, state: State) -> None:
        """Joins a table on which nothing is dealt yet."""
        state.parts[self.tag] = self

    def key(self) -> Hashable:
        return self.tally

    def is_sound(self, rules: Rules, state: State) -> bool:
        return set(self.places) <= set(getattr(rules.routes, self.stands_on))


def twist_in(state: State) -> Twist | None:
    return next((part for part in state.parts.values() if isinstance(part, Twist)), None)
