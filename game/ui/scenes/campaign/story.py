"""A painting, with a passage of the story under it."""

from collections.abc import Callable

from pygame import FRect

from game.campaign.course import Course
from game.rules.base import WINS
from game.text.language import _
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.campaign.journal import chapter_heading
from game.ui.scenes.painting import ending_picture, paint
from game.ui.scenes.reading import Reader

PROSE = theme.Style("text", 19)


class StoryScene(Scene):
    def __init__(
        self, app: App, picture: str, heading: str, title: str, text: str, go_on: Callable[[], object]
    ) -> None:
        """`title` and `text` are as the campaign's files have them."""
        super().__init__(app)
        self.picture, self.heading, self.title, self.text, self.go_on = picture, heading, title, text, go_on
        self.reader = Reader("story")
        app.sound.play("story")

    def danger(self) -> float:
        return 0

    def back(self) -> None:
        self.go_on()

    def draw(self, canvas: Canvas) -> None:
        screen, paragraphs = canvas.box, _(self.text).split("\n")
        width = min(980, screen.w - 64)
        step = canvas.line_height(PROSE)
        needed = sum(canvas.paragraph_height(text, width - 40, PROSE) + step / 2 for text in paragraphs)
        words = FRect(screen.centerx - width / 2 + 20, 0, width, min(needed, 250))
        words.bottom = screen.bottom - 72
        paint(canvas, self.picture, screen.bottom - words.y + 50)
        head = FRect(words.x, words.y - 62, width - 40, 46)
        canvas.text(self.heading, FRect(head.x, head.y - 22, head.w, 24), theme.LABEL, theme.BONE, 0.5)
        canvas.text(_(self.title), head, theme.TITLE, theme.LAMP, 0.5)
        widgets.rule(canvas, (screen.centerx, head.bottom + 4), 520)
        self.reader.draw(canvas, paragraphs, words, PROSE)
        key = FRect(screen.centerx - 110, screen.bottom - 60, 220, 44)
        widgets.button(canvas, "go_on", key, _("Go on"), self.go_on, primary=True)


def opening_passage(app: App, course: Course) -> StoryScene:
    chapter, heading = course.chapter, chapter_heading(course.number)
    return StoryScene(app, chapter.opening.picture, heading, chapter.title, chapter.opening.text, app.pop)


def closing_passage(app: App, course: Course, go_on: Callable[[], object]) -> StoryScene:
    if course.stage == "finale":
        ending, last = course.finale, course.number == len(course.book.chapters)
        heading = _("The end") if last else _("The end of an act")
        return StoryScene(app, ending.picture, heading, ending.title, ending.text, go_on)
    chapter, result = course.last_chapter, course.progress.results[-1]
    passage = chapter.won if result.won else chapter.lost
    picture = passage.picture or (
        chapter.opening.picture if result.ending in WINS else ending_picture(result.ending)
    )
    return StoryScene(app, picture, chapter_heading(course.number - 1), chapter.title, passage.text, go_on)
