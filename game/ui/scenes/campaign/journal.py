"""The story so far, and what was decided."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.campaign.course import Course
from game.text.language import _
from game.text.names import card_title, listing, role_name
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.reading import Reader


def chapter_heading(number: int) -> str:
    return _("Chapter {number}").format(number=number + 1)


def entry_for(course: Course, number: int) -> Iterator[str]:
    chapter = course.book.chapters[number]
    yield from _(chapter.opening.text).split("\n")
    if number == course.number:
        return
    result = course.progress.results[number]
    outcome = _("{team}: won in turn {turn}.") if result.won else _("{team}: lost in turn {turn}.")
    facts = [outcome.format(team=listing([*map(role_name, result.team)]), turn=result.turns)]
    if result.attempts > 1:
        facts.append(_("Attempts: {count}.").format(count=result.attempts))
    if result.excelled:
        facts.append(_("The second goal was met."))
    yield f"— {' '.join(facts)}"
    yield from _((chapter.won if result.won else chapter.lost).text).split("\n")
    if result.finale is not None and result.finale < len(chapter.endings):
        yield from _(chapter.endings[result.finale].text).split("\n")
    if result.boon:
        yield f"— {_('Boon: {name}.').format(name=card_title(result.boon))}"
    for option in chapter.choice.options if chapter.choice else ():
        if option.mark == result.mark and chapter.choice:
            yield from (_(chapter.choice.question), f"— {_(option.label)}. {_(option.say)}")


class JournalScene(Scene):
    opaque = False

    def __init__(self, app: App, course: Course) -> None:
        super().__init__(app)
        self.course = course
        self.last = course.number - (course.stage not in ("briefing", "playing"))
        self._turn_to(self.last)

    def _turn_to(self, number: int) -> None:
        self.number, self.reader = max(0, min(self.last, number)), Reader("journal")

    def draw(self, canvas: Canvas) -> None:
        box = widgets.dialog(canvas, 900, 680, _("Journal"))
        title = f"{chapter_heading(self.number)} · {_(self.course.book.chapters[self.number].title)}"
        canvas.text(title, FRect(box.x + 56, box.y, box.w - 112, 40), theme.HEADING, theme.GOLD, 0.5)
        for icon, x, step in ("left", box.x, -1), ("right", box.right - 46, 1):
            turn = self.number + step
            key, lit = FRect(x, box.y, 46, 40), 0 <= turn <= self.last
            widgets.button(canvas, icon, key, "", partial(self._turn_to, turn), icon=icon, lit=lit)
        words = FRect(box.x, box.y + 54, box.w, box.h - 112)
        self.reader.draw(canvas, [*entry_for(self.course, self.number)], words, theme.Style("text", 18))
        widgets.done_button(canvas, box, self.back)
