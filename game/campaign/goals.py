"""What a lesson or a chapter asks of the players."""

from attrs import field, frozen

from game.campaign.layout import plain
from game.campaign.roster import departed
from game.engine.state import State
from game.expansion.common.sheets import Sheets
from game.rules.base import WINS
from game.twists.twist import twist_in


@frozen
class Goal:
    """The game must end so, and meet each of the other terms that is given."""

    say: str
    ending: str = field(default="", converter=plain)  # Empty for any win.
    by_turn: int | None = None
    most_awake: int | None = None
    most_insane: int | None = None
    tally: int | None = None  # The least that the twist must have counted.
    most_terror: int | None = None
    most_gone: int | None = None  # Devoured or retired.

    def accepts(self, ending: str) -> bool:
        return ending == self.ending if self.ending else ending in WINS

    def is_met(self, state: State) -> bool:
        return self.accepts(state.ending) and self.holds(state)

    def holds(self, state: State) -> bool:
        """Whether it would be met, were the game to end rightly now."""
        twist = twist_in(state)
        limits = (
            (state.turn, self.by_turn),
            (state.awake, self.most_awake),
            (sum(not member.sanity for member in state.team), self.most_insane),
            (Sheets.of(state).terror if Sheets.tag in state.parts else 0, self.most_terror),
            (len(departed(state)), self.most_gone),
        )
        within = all(most is None or found <= most for found, most in limits)
        return within and (twist.tally if twist else 0) >= (self.tally or 0)
