"""Where the keyboard's focus goes by itself on the board."""

from game.rules.turn import TakeAction
from game.ui.board.play import Play
from game.ui.board.targets import Target
from game.ui.board.team_play import TeamPlay
from game.ui.pointer import Pointer


class Usher:
    """It leads the focus to the answers when something is asked, and otherwise to the pawn."""

    def __init__(self, play: Play, pointer: Pointer) -> None:
        self.play, self.pointer = play, pointer
        self._turn = 0  # The last in which it went to the pawn.
        self._asked: tuple[object, ...] = ()

    def _asking(self) -> tuple[object, ...]:
        """All that has answers of its own. The question whether to act has none."""
        play, question = self.play, self.play.game.question
        return (
            play.waiting and not isinstance(question, TakeAction) and question,
            tuple(play.picker.path),
            play.menu is not None,
            play.table.stage.dossier is not None,
            isinstance(play, TeamPlay) and (play.crew.asking or (play.hint and play.hint.steps)),
        )

    def update(self) -> None:
        """Called while the board is still."""
        state, asking = self.play.game.state, self._asking()
        if any(asking):
            if asking != self._asked:
                self.pointer.expect_answers()
            self._turn = 0
        # After a question it waits one call, for a frame to uncover the pawn.
        elif self.play.waiting and self._turn != state.turn and not any(self._asked):
            self._turn = state.turn
            if state.actions <= 0 or state.team[state.active].away:
                self.pointer.expect_answers()
            elif self.pointer.by_keyboard:
                self.to_the_pawn()
        self._asked = asking

    def to_the_pawn(self) -> None:
        state = self.play.table.stage.state
        self.pointer.start_from(Target("place", state.team[state.active].place))
