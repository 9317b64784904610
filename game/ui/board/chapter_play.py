"""A campaign's chapter at the board: an ordinary game, with its goals in view."""

from game.campaign.book import Chapter
from game.campaign.journey import Journey
from game.engine.state import State
from game.text.language import _
from game.text.modules.twists import TWISTS
from game.text.numbers import say
from game.twists.twist import twist_in
from game.ui import theme
from game.ui.app import App
from game.ui.board.dressing import Badge
from game.ui.board.notes import Note
from game.ui.board.team_play import TeamPlay
from game.ui.board.tips import Lines
from game.ui.canvas import Tip


def goal_lines(chapter: Chapter, state: State | None = None) -> Lines:
    lines = [(_("Goal: {goal}").format(goal=_(chapter.goal.say)), theme.LAMP)]
    if chapter.second_goal:
        lines.append((_("Second goal: {goal}").format(goal=_(chapter.second_goal.say)), theme.GOOD))
    if chapter.twist:
        text, twist = TWISTS[chapter.twist.name], state and twist_in(state)
        if twist and text.flavour:
            lines.append((_(text.flavour).format(count=twist.tally), theme.GOOD))
        lines.append((f"{_(text.name)}. {say(text.rule)}", theme.BONE))
    return tuple(lines)


class ChapterPlay(TeamPlay):
    def __init__(self, app: App, journey: Journey) -> None:
        self.journey, self.chapter = journey, journey.course.chapter
        self._briefed = journey.session.game.state.turn > 1
        super().__init__(app, journey.session)

    def _put_away(self) -> None:
        self._briefed = True

    def goal_met(self) -> bool:
        return self.chapter.goal.is_met(self.game.state)

    def note(self) -> Note | None:
        twist = self.chapter.twist
        if self._briefed or not twist or self.session.history.played > 1:
            return super().note()
        return Note(_(TWISTS[twist.name].name), say(TWISTS[twist.name].rule), self._put_away, "twists")

    def badges(self) -> list[Badge]:
        state, second = self.table.stage.state, self.chapter.second_goal
        twist = twist_in(state)
        counts = twist and second and second.tally and TWISTS[twist.tag].flavour
        words = f"{min(twist.tally, second.tally or 0)}/{second.tally}" if twist and second and counts else ""

        def tip() -> Tip:
            return Tip(_(self.chapter.title), goal_lines(self.chapter, state), page="twists")

        return [Badge("goal", words, tip, theme.LAMP, label=_(self.chapter.title))]
