"""The ending screen of a chapter, where a loss is tried again or borne."""

from collections.abc import Callable
from functools import partial

from game.campaign.journey import Journey
from game.text.language import _
from game.ui.app import App
from game.ui.scenes.asking import ConfirmScene
from game.ui.scenes.ending import EndingScene


class ChapterOverScene(EndingScene):
    def __init__(self, app: App, journey: Journey) -> None:
        super().__init__(app, journey.session)
        self.journey, self.chapter = journey, journey.course.chapter

    def reason(self) -> str:
        goal = self.chapter.goal
        if self.journey.is_victory:
            return _("The chapter is won.")
        if goal.accepts(self.state.ending):
            return _("The goal was missed: {goal}").format(goal=_(goal.say))
        return super().reason()

    def remark(self) -> str:
        second = self.chapter.second_goal
        if not (second and self.journey.is_victory):
            return super().remark()
        verdict = (
            _("The second goal was met.") if second.holds(self.state) else _("The second goal was missed.")
        )
        return verdict

    def _take(self, step: Callable[[], None]) -> None:
        step()
        self.app.screens.journey(self.journey)

    def _ask_to_bear_it(self) -> None:
        course = self.journey.course
        text = _("{town} will stay lost, and every later chapter will be harder there.").format(
            town=self.chapter.town
        )
        if course.number + 1 == len(course.book.chapters):
            text = _("This is the last chapter, so the campaign will be lost.")
        go_on = partial(self._take, self.journey.conclude)
        self.app.push(ConfirmScene(self.app, _("Bear the loss?"), text, _("Go on"), go_on))

    def entries(self) -> list[tuple[str, str, Callable[[], object]]]:
        board, replay, _title, _new_game = super().entries()
        if self.journey.is_victory:
            return [board, replay, ("go_on", _("Go on"), partial(self._take, self.journey.conclude))]
        retry = "retry", _("Try again"), partial(self._take, self.journey.retry)
        return [board, replay, ("go_on", _("Bear the loss"), self._ask_to_bear_it), retry]
