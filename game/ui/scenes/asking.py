"""Small dialogs: are you sure, and what shall it be called."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from game.engine.state import Setup
from game.storage.codes import code_of, game_of
from game.storage.files import BadFile
from game.storage.scenery import GameMap
from game.storage.session import Session
from game.text.language import _
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas, columns
from game.ui.scene import Scene

LONGEST_NAME = 60


class ConfirmScene(Scene):
    opaque = False

    def __init__(
        self, app: App, title: str, text: str, verb: str, act: Callable[[], object], refusal: str = ""
    ) -> None:
        super().__init__(app)
        self.refusal = refusal or _("Cancel")
        self.title, self.text, self.verb, self.act = title, text, verb, act

    def _agree(self) -> None:
        self.back()
        self.act()

    def draw(self, canvas: Canvas) -> None:
        height = self.body_height(canvas, 564)
        box = widgets.dialog(canvas, 620, height + 166, self.title)
        self.draw_body(canvas, FRect(box.topleft, (box.w, height)))
        cancel, agree = columns(FRect(box.x, box.bottom - 44, box.w, 44), 2, 12)
        widgets.button(canvas, "cancel", cancel, self.refusal, self.back)
        # The focus must not land on it: one Enter too many could delete a game.
        widgets.button(canvas, "agree", agree, self.verb, self._agree, chosen=True)

    def body_height(self, canvas: Canvas, width: float) -> float:
        return canvas.paragraph_height(self.text, width, theme.BODY)

    def draw_body(self, canvas: Canvas, box: FRect) -> None:
        canvas.paragraph(self.text, box, theme.BODY, align=0.5)


class NameScene(ConfirmScene):
    """It offers a name, so that the mouse alone can save. Typing replaces that name."""

    def __init__(self, app: App, title: str, name: str, verb: str, act: Callable[[str], object]) -> None:
        super().__init__(app, title, name, verb, lambda: act(self.text.strip() or name))
        self._untouched = True

    def typed(self, text: str) -> None:
        kept = "" if self._untouched else self.text
        self.text, self._untouched = (kept + "".join(filter(str.isprintable, text)))[:LONGEST_NAME], False

    def key(self, event: Event) -> bool:
        if event.key == pygame.K_BACKSPACE:
            self.text, self._untouched = self.text[:-1], False
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and not self.app.pointer.focused:
            self._agree()
        else:
            return event.key in (pygame.K_SPACE, pygame.K_i)  # These are text here, not shortcuts.
        return True

    def body_height(self, canvas: Canvas, width: float) -> float:
        return 94

    def draw_body(self, canvas: Canvas, box: FRect) -> None:
        field = FRect(box.topleft, (box.w, 46))
        canvas.panel(field, theme.NIGHT, theme.LAMP)
        inside, style = field.inflate(-24, -12), theme.Style("text", 18)
        if self._untouched:
            canvas.fill(
                FRect(inside.topleft, (min(inside.w, canvas.text_width(self.text, style)), inside.h)),
                "#35484d",
            )
        taken = canvas.text(self.text, inside, style)
        canvas.fill(FRect(taken.right + 1, inside.y + 4, 2, inside.h - 8), theme.LAMP)
        self.draw_help(canvas, FRect(box.x, field.bottom + 8, box.w, 36))

    def draw_help(self, canvas: Canvas, box: FRect) -> None:
        canvas.text(_("Type any name."), box, colour=theme.MUTED)


class CodeScene(NameScene):
    def __init__(self, app: App, begin: Callable[[GameMap, Setup], object]) -> None:
        super().__init__(app, _("Setup code"), "", _("Begin"), str)
        self.begin, self.problem = begin, ""

    def _agree(self) -> None:
        try:
            self.begin(*game_of(self.text))
        except BadFile as error:
            self.problem = str(error)

    def _paste(self) -> None:
        self._untouched = True
        self.typed(pygame.scrap.get_text().strip())

    def key(self, event: Event) -> bool:
        self.problem = ""
        if event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._paste()
        return super().key(event)

    def draw_help(self, canvas: Canvas, box: FRect) -> None:
        note = self.problem or _("A game's code is in its pause menu. It gives a friend the same deal.")
        words = FRect(box.topleft, (box.w - 130, 44))
        canvas.paragraph(note, words, colour=theme.DANGER if self.problem else theme.MUTED)
        widgets.button(canvas, "paste", FRect(box.right - 120, box.y, 120, box.h), _("Paste"), self._paste)


def draw_code(canvas: Canvas, app: App, session: Session, box: FRect) -> None:
    """The game's setup code, if it has one, as a button that copies it."""

    def copy() -> None:
        pygame.scrap.put_text(code)
        app.notify(_("The code is copied."), good=True)

    if not session.label.lesson and (code := code_of(session.game_map.board, session.game.state.setup)):
        tip = widgets.says(_("Setup code"), _("It gives a friend the same deal. Click to copy it."))
        widgets.button(
            canvas, "code", box, _("Code: {code}").format(code=code), copy, tip=tip, style=theme.BODY
        )
