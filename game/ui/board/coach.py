"""A lesson at the board: only its next move is allowed, and an arrow points at what to click."""

from pygame import FRect, Vector2

from game.campaign.lessons import lessons
from game.storage.session import Session
from game.text.language import _
from game.ui.app import App
from game.ui.board import pieces
from game.ui.board.choices import Choice, choices_in
from game.ui.board.notes import Note
from game.ui.board.play import Play
from game.ui.board.targets import Target
from game.ui.board.tips import Lines
from game.ui.canvas import Canvas, around

ARROW_SIDE = 34


class LessonPlay(Play):
    def __init__(self, app: App, session: Session) -> None:
        self.lesson = lessons()[session.label.lesson]
        super().__init__(app, session)
        self._shown_step = self.lesson.remaining(session)[0]

    @property
    def scripted(self) -> bool:
        return bool(self.lesson.remaining(self.session)[1])

    @property
    def over(self) -> bool:
        return super().over or self.lesson.is_passed(self.session)

    def choices(self) -> list[Choice]:
        moves, board = self.lesson.remaining(self.session)[1], self.game.rules.board
        if not moves:
            return choices_in(self.game) if self.lesson.goal else []
        # A walk must be taken whole: only its end is named, and another first step could miss it.
        length = next((index for index, move in enumerate(moves, 1) if move.kind != "walk" or move.place), 1)
        return [
            choice
            for choice in choices_in(self.game)
            if len(choice.actions) == length
            and all(move.matches(action, board) for move, action in zip(moves, choice.actions, strict=False))
        ]

    def _passes_window(self) -> bool:
        self.hold_window &= not self.scripted
        return self.in_window and (self.scripted or not self.lesson.goal or super()._passes_window())

    def _refusal(self, target: Target) -> str:
        return _("Not yet: follow the arrow.") if self.scripted else super()._refusal(target)

    def advice(self, target: Target) -> Lines:
        """A pointer that only rests on something has done nothing wrong."""
        return super().advice(target) if self.glows(target) or not self.scripted else ()

    def marked_places(self) -> list[int]:
        return [] if self.scripted else super().marked_places()  # The lesson has an arrow of its own.

    def _end_warning(self) -> str:
        return "" if self.scripted else super()._end_warning()

    def undo(self) -> None:
        super().undo()
        while self.scripted and not self.choices() and self.session.can_undo:
            super().undo()  # It was in the middle of a walk.

    def redo(self) -> None:
        super().redo()
        while self.scripted and not self.choices() and self.session.history.can_redo:
            super().redo()

    def note(self) -> Note | None:
        lesson = self.lesson
        if not self.director.busy:
            self._shown_step = lesson.remaining(self.session)[0]
        if self._shown_step < len(lesson.steps):
            title = _("Step {step} of {steps}").format(step=self._shown_step + 1, steps=len(lesson.steps))
            return Note(title, _(lesson.steps[self._shown_step].say))
        return Note(_("Your move"), _(lesson.goal.say)) if lesson.goal else None

    def pointed_at(self) -> object:
        """The key of the control, or the target, that the arrow shows."""
        if not self.waiting or not self.scripted:
            return None
        if self.menu:
            return "option", 0
        wanted = self.lesson.steps[self.lesson.remaining(self.session)[0]].by
        targets = self.picker.targets()
        return next((target for target in targets if target.kind == wanted), targets[0] if targets else None)

    def draw_over(self, canvas: Canvas) -> None:
        pointed = self.pointed_at()
        for spot in canvas.spots if pointed else ():
            if spot.key == pointed or (isinstance(spot.key, tuple) and spot.key[0] == pointed):
                if isinstance(pointed, Target) and pointed.kind == "card":
                    # Its holder's name lies just above.
                    pieces.draw_marker(canvas, Vector2(spot.box.midtop) + Vector2(0, 16), 60)
                else:
                    tip, turn = arrow_for(spot.box, canvas, self.table.stage.camera.view)
                    pieces.draw_marker(canvas, tip, 90, turn)
                return


def arrow_for(box: FRect, canvas: Canvas, view: FRect) -> tuple[Vector2, int]:
    """Its tip and turn: from above, or from a side if that hides less of the names and figures."""
    above = Vector2(box.midtop) - Vector2(0, 6)
    if not view.contains(box):
        return above, 0
    above.y = max(above.y, view.top + 28)  # Clear of the top bar's words.
    shown = [
        spot.box
        for spot in canvas.spots
        if isinstance(spot.key, tuple) and isinstance(spot.key[0], Target) and spot.box != box
    ]

    def hidden(way: tuple[Vector2, int]) -> float:
        tip, turn = way
        arrow = around(tip - Vector2(0, ARROW_SIDE / 2).rotate(turn), ARROW_SIDE, ARROW_SIDE)
        off_the_map = ARROW_SIDE**2 * (not view.inflate(0, 20).contains(arrow))
        return sum(part.w * part.h for part in map(arrow.clip, shown)) + off_the_map + 150 * bool(turn)

    sides = (Vector2(box.midleft) - Vector2(6, 0), -90), (Vector2(box.midright) + Vector2(6, 0), 90)
    return min((above, 0), *sides, key=hidden)
