"""The decisions between two chapters: a keepsake, a boon, and the story's choice."""

from functools import partial

from pygame import FRect

from game.campaign.journey import Journey
from game.text.cards import card_rule
from game.text.language import _
from game.text.names import card_title, role_name
from game.ui import cards, theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas, Spot, around, columns
from game.ui.scene import Scene
from game.ui.scenes.painting import paint

MOST_IN_A_ROW = 4  # With more, the longest names do not fit.


class PickScene(Scene):
    def __init__(self, app: App, journey: Journey) -> None:
        super().__init__(app)
        self.journey, self.course = journey, journey.course
        self.first = 0

    def back(self) -> None:
        self.app.screens.campaign_desk(self.journey)

    def _pick(self, option: str) -> None:
        self.app.sound.play("story" if self.course.stage == "choice" else "boon")
        self.app.screens.answer(self.journey, option)

    def _show_more(self) -> None:
        self.first += MOST_IN_A_ROW
        self.first *= self.first < len(self.course.options())

    def draw(self, canvas: Canvas) -> None:
        course, screen = self.course, canvas.box
        chapter = course.last_chapter
        paint(
            canvas,
            chapter.won.picture if course.progress.results[-1].won else chapter.opening.picture,
            veil=0.66,
        )
        box = around(screen.center, min(1100, screen.w - 48), 640)
        if course.stage == "choice":
            title, note = _("A choice"), ""
            self._draw_dilemma(canvas, FRect(box.x, box.y + 160, box.w, 390))
        else:
            title, note = _("Choose a boon"), _("It lasts for the rest of the campaign.")
            if course.packer:
                title = _("What does the {who} keep?").format(who=role_name(course.packer.role))
                note = _("Each investigator carries one thing into the next chapter.")
            self._draw_cards(canvas, FRect(box.x, box.y + 140, box.w, 396))
        canvas.text(title, FRect(box.topleft, (box.w, 50)), theme.TITLE, theme.LAMP, 0.5)
        widgets.rule(canvas, (box.centerx, box.y + 60), 520)
        canvas.text(note, FRect(box.x, box.y + 74, box.w, 30), theme.FLAVOUR, theme.BONE, 0.5)
        key = around((box.centerx, box.bottom - 22), 260, 44)
        widgets.button(canvas, "back", key, _("See the campaign"), self.back)
        if len(course.options()) > MOST_IN_A_ROW:
            widgets.button(canvas, "more", key.move(280, 0), _("More"), self._show_more)

    def _card(self, canvas: Canvas, option: str, box: FRect) -> None:
        hovered = canvas.spot(Spot(("pick", option), box, partial(self._pick, option)))
        canvas.halo(box, alpha=1 if hovered else 0.25)
        canvas.panel(box, theme.RAISED if hovered else theme.PANEL, theme.LAMP if hovered else theme.GOLD)

    def _draw_cards(self, canvas: Canvas, box: FRect) -> None:
        options = self.course.options()[self.first : self.first + MOST_IN_A_ROW]
        row = around(box.center, min(box.w, 290 * len(options)), box.h)
        for option, cell in zip(options, columns(row, len(options), 18), strict=True):
            self._card(canvas, option, cell)
            picture = FRect(cell.x + 6, cell.y + 6, cell.w - 12, min(cell.w - 12, 250))
            canvas.picture(cards.picture_of(option), picture)
            name = FRect(cell.x + 8, picture.bottom + 8, cell.w - 16, 30)
            canvas.text(card_title(option), name, theme.HEADING, theme.LAMP, 0.5)
            rule = FRect(name.x + 6, name.bottom + 6, name.w - 12, cell.bottom - name.bottom - 14)
            canvas.paragraph(card_rule(option), rule, theme.Style("text", 18), align=0.5)

    def _draw_dilemma(self, canvas: Canvas, box: FRect) -> None:
        dilemma = self.course.last_chapter.choice
        assert dilemma
        question = FRect(box.centerx - 410, box.y, 820, 200)
        taken = canvas.paragraph(_(dilemma.question), question, theme.Style("text", 23), align=0.5)
        count = len(dilemma.options)
        row = around((box.centerx, box.y + taken + 140), min(box.w, 420 * count), 164)
        for option, cell in zip(dilemma.options, columns(row, count, 24), strict=True):
            self._card(canvas, option.mark, cell)
            words = FRect(cell.x + 18, cell.y + 24, cell.w - 36, 56)
            words.y += canvas.paragraph(_(option.label), words, theme.HEADING, theme.LAMP, 0.5) + 14
            words.h = cell.bottom - words.y - 10
            canvas.paragraph(_(option.say), words, theme.Style("italic", 19), theme.BONE, 0.5)
