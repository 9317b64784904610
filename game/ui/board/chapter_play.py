"""A campaign's chapter at the board: an ordinary game, with its goals in view."""

from pygame import FRect

from game.campaign.book import Chapter
from game.campaign.journey import Journey
from game.engine.state import State
from game.text.language import _
from game.text.modules.twists import TWISTS
from game.text.numbers import say
from game.twists.twist import twist_in
from game.ui import theme
from game.ui.app import App
from game.ui.board.notes import Note
from game.ui.board.team_play import TeamPlay
from game.ui.board.tips import Lines
from game.ui.canvas import Canvas, Spot, Tip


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

    def draw_on_map(self, canvas: Canvas) -> None:
        super().draw_on_map(canvas)
        stage, second = self.table.stage, self.chapter.second_goal
        view, twist = stage.camera.view, twist_in(stage.state)
        counted = twist and second and second.tally and TWISTS[twist.tag].flavour
        words = f"{twist.tally}/{second.tally}" if twist and second and counted else ""
        box = FRect(0, 0, 32 + (canvas.text_width(words, theme.BODY) + 8) * bool(words), 32)
        box.topright = view.right - 6, view.y + 42
        canvas.panel(box, theme.NIGHT, theme.GOLD)
        canvas.icon("goal", (box.x + 16, box.centery), 20, theme.LAMP)
        if words:
            canvas.text(words, FRect(box.x + 30, box.y, box.w - 32, box.h), theme.BODY, theme.GOOD)
        tip = Tip(_(self.chapter.title), goal_lines(self.chapter, stage.state), page="twists")
        canvas.spot(Spot("goal", box, tip=lambda: tip))
