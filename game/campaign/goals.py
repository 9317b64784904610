"""What a lesson or a chapter asks of the players."""

from attrs import field, frozen

from game.campaign.position import plain
from game.engine.state import State
from game.rules.base import WIN
from game.twists.twist import twist_in


@frozen
class Goal:
    """The game must end so, and meet each of the other terms that is given."""

    say: str
    ending: str = field(default=WIN, converter=plain)
    by_turn: int | None = None
    most_awake: int | None = None
    most_insane: int | None = None
    tally: int | None = None  # The least that the twist must have counted.

    def is_met(self, state: State) -> bool:
        return state.ending == self.ending and self.holds(state)

    def holds(self, state: State) -> bool:
        """Whether it would be met, were the game to end rightly now."""
        twist = twist_in(state)
        limits = (
            (state.turn, self.by_turn),
            (state.awake, self.most_awake),
            (sum(not member.sanity for member in state.team), self.most_insane),
        )
        within = all(most is None or found <= most for found, most in limits)
        return within and (twist.tally if twist else 0) >= (self.tally or 0)
