"""Choosing a lesson, and what follows one."""

from functools import partial

from pygame import FRect

from game.campaign.lessons import lessons
from game.text.language import _
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas, columns
from game.ui.scene import Scene


def done_mark(name: str) -> str:
    return f"lesson {name}"


class LessonsScene(Scene):
    opaque = False

    def draw(self, canvas: Canvas) -> None:
        box = widgets.dialog(canvas, 640, 580, _("Tutorial"))
        note = _("Five short lessons teach the game in 15 minutes. A sixth is for the expansion.")
        canvas.paragraph(note, FRect(box.x, box.y - 6, box.w, 44), theme.BODY, theme.MUTED, 0.5)
        waiting = [name for name in lessons() if done_mark(name) not in self.app.settings.seen]
        for index, (name, lesson) in enumerate(lessons().items()):
            row = FRect(box.x, box.y + 42 + index * 60, box.w, 50)
            begin = partial(self.app.screens.lesson, name)
            widgets.button(
                canvas, name, row, f"{index + 1}. {_(lesson.title)}", begin, primary=[name] == waiting[:1]
            )
            if name not in waiting:
                canvas.icon("check", (row.right - 26, row.centery), 22, theme.LAMP)
        widgets.done_button(canvas, box, self.back)


class LessonOverScene(Scene):
    opaque = False

    def __init__(self, app: App, name: str, passed: bool) -> None:
        super().__init__(app)
        self.name, self.passed = name, passed
        if passed:
            app.remember(done_mark(name))

    def back(self) -> None:
        self.app.screens.title()

    def _new_game(self) -> None:
        self.app.screens.title()
        self.app.screens.new_game()

    def draw(self, canvas: Canvas) -> None:
        names, screens = list(lessons()), self.app.screens
        later = names[names.index(self.name) + 1 :]
        text = (
            _(lessons()[self.name].closing)
            if self.passed
            else _("The game was lost. It can be won: try again.")
        )
        style = theme.Style("text", 18)
        height = canvas.paragraph_height(text, 624, style)
        basics = [name for name in names if not lessons()[name].modules]
        title = _("Lesson complete") if self.passed else _("Not this time")
        if self.passed and self.name in basics:
            title = _("Lesson {number} of {total} complete").format(
                number=basics.index(self.name) + 1, total=len(basics)
            )
        box = widgets.dialog(canvas, 680, height + 166, title)
        canvas.paragraph(text, FRect(box.topleft, (box.w, height)), style, align=0.5)
        # Whoever has learnt the base game should play it before the expansion.
        may_play = self.passed and bool(later) and all(lessons()[name].modules for name in later)
        leave, *between, go_on = columns(FRect(box.x, box.bottom - 44, box.w, 44), 2 + may_play, 12)
        for key in between:
            widgets.button(canvas, "expansion", key, _("Expansion lesson"), partial(screens.lesson, later[0]))
        widgets.button(canvas, "title", leave, _("Title screen"), self.back)
        if not self.passed:
            widgets.button(
                canvas, "go_on", go_on, _("Try again"), partial(screens.lesson, self.name), primary=True
            )
        elif later and not may_play:
            widgets.button(
                canvas, "go_on", go_on, _("Next lesson"), partial(screens.lesson, later[0]), primary=True
            )
        else:
            widgets.button(canvas, "go_on", go_on, _("New game"), self._new_game, primary=True)
