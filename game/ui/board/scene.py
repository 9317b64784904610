"""The board, as a scene."""

from collections.abc import Hashable

import pygame
from pygame import Event, FRect, Vector2

from game.campaign.journey import Journey
from game.campaign.lessons import lessons
from game.expansion.common.sheets import GO_ON
from game.rules.base import PASS
from game.storage.session import Session
from game.text.cards import ENDINGS
from game.text.language import _
from game.ui import theme, widgets
from game.ui.app import ARROWS, App
from game.ui.board.ahead import read_ahead, read_for_zooming
from game.ui.board.battle.answers import draw_answers
from game.ui.board.bottom_bar import ACTION_BUTTONS, draw_bottom_bar, draw_undo_keys, split_bar
from game.ui.board.chapter_play import ChapterPlay
from game.ui.board.coach import LessonPlay
from game.ui.board.counsel_bar import draw_counsel, draw_hold_key
from game.ui.board.fares import draw_fares
from game.ui.board.flourishes import caption
from game.ui.board.focus import Usher
from game.ui.board.layout import Layout
from game.ui.board.mythos_card import draw_mythos_slip
from game.ui.board.notes import draw_note
from game.ui.board.popups import Tray, draw_menu
from game.ui.board.spread_view import NUMBERED, SpreadView
from game.ui.board.spreads import entry_target, spread_of
from game.ui.board.targets import Target, button
from game.ui.board.team_play import TeamPlay
from game.ui.board.visiting import KEYS as VISIT_KEYS
from game.ui.canvas import Canvas, Spot
from game.ui.scene import Scene


class BoardScene(Scene):
    idles = True

    def __init__(self, app: App, session: Session, journey: Journey | None = None) -> None:
        super().__init__(app)
        kind = LessonPlay if session.label.lesson in lessons() else TeamPlay
        self.play = ChapterPlay(app, journey) if journey else kind(app, session)
        self.table = self.play.table
        self.tray, self.spread = Tray(), SpreadView()
        self._trouble = ""
        self._drawn: Hashable = None
        self._ending_shown = False
        self._usher = Usher(self.play, app.pointer)
        self._corner = FRect()  # Where End turn lies.
        if session.is_new:
            session.is_new = False
            self.play.show_setup()
        session.store()

    def update(self, seconds: float) -> bool:
        moving = self.play.update(seconds)
        moving |= self._drawn != self.table.stage.version
        moving |= self._trouble != self.play.session.autosave.trouble
        self._trouble = self.play.session.autosave.trouble
        if self._drawn is not None and not self.table.director.busy:
            self._usher.update()
        self._ending_shown &= self.play.over
        if self.play.over and not self.table.director.busy and not self._ending_shown:
            self._ending_shown = True
            self.app.screens.ending(self)
        return moving

    @property
    def shows_tips(self) -> bool:
        return not self.table.director.busy  # One would hide the animation.

    def danger(self) -> float:
        return self.table.danger()

    def draw(self, canvas: Canvas) -> None:
        play, director = self.play, self.table.director
        is_first, self._drawn = self._drawn is None, self.table.stage.version
        if director.covers_board:
            canvas.spot(Spot(None, canvas.box, play.skip))
            director.draw(canvas)
            return
        note = self.table.odds_note() or play.note()
        layout = self.table.draw(canvas, self.open_menu, play.backdrop_click, note)
        if is_first:
            read_ahead(canvas, self.table.stage.camera.site, (), play.game.state)
            read_for_zooming(canvas, self.table.stage)
        canvas.layer(
            "bottom",
            layout.bottom,
            (self.table.stage.version, director.mythos_card, director.phase, self._ending_shown),
            lambda: self._draw_bar(canvas, layout),
            self.table.unhurried,
        )
        if not self.table.in_battle:
            with canvas.clipped_to(layout.map):
                play.draw_on_map(canvas)
        if self._trouble:
            failed = _("The game could not be saved: {cause}. Each move tries again.").format(
                cause=self._trouble
            )
            caption(canvas, failed, Vector2(layout.map.centerx, layout.map.y + 18), theme.DANGER)
        if note:
            draw_note(canvas, note, layout)
        director.draw(canvas)
        self.tray.draw(canvas, play, layout.map)
        self.spread.draw(canvas, play, layout.map, draw_answers if self.table.in_battle else None)
        draw_fares(canvas, play, layout.map)
        if play.menu:
            draw_menu(canvas, play, play.menu)
        play.draw_over(canvas)

    def _draw_bar(self, canvas: Canvas, layout: Layout) -> None:
        canvas.fill(layout.bottom, theme.NIGHT)
        play, (main, corner) = self.play, split_bar(layout.bottom, layout.side)
        self._corner = corner
        if play.game.outcome and self._ending_shown:
            canvas.text(_(ENDINGS[play.game.state.ending].name), main, theme.TITLE, theme.LAMP, 0.5)
            key = draw_undo_keys(canvas, play, corner)
            widgets.button(canvas, "ending", key, _("Back"), self.open_menu, primary=True)
        elif card := play.director.mythos_card:
            draw_mythos_slip(canvas, card, main)
            if isinstance(play, TeamPlay) and play.session.label.computers:
                draw_hold_key(canvas, play, corner)
        elif not isinstance(play, TeamPlay):
            draw_bottom_bar(canvas, play, main, corner, None)
        elif not draw_counsel(canvas, play, main, corner):
            draw_bottom_bar(canvas, play, main, corner, play.toggle_hint)

    def open_menu(self) -> None:
        if self._ending_shown:
            self.app.screens.ending(self)
        else:
            self.app.screens.pause(self)

    def back(self) -> None:
        if not self.play.cancel():
            self.open_menu()

    def _entry_that_goes_on(self) -> Target | None:
        picker = self.play.picker
        entries = [target for target in picker.targets() if target.kind == "entry"]
        return entries[0] if len(entries) == 1 else picker.entry_for(PASS) or picker.entry_for(GO_ON)

    def key(self, event: Event) -> bool:
        play, key = self.play, event.key
        buttons = {key: name for name, _label, _icon, key, _rule in ACTION_BUTTONS}
        buttons[pygame.K_e] = "pass" if play.picker.allows(button("pass")) else "end"
        buttons |= {key: name for name, key in VISIT_KEYS.items()}
        number = key - pygame.K_1
        if key in (pygame.K_SPACE, pygame.K_RETURN) and (self.table.director.busy or play.has_just_skipped):
            play.skip(firmly=True)
        elif menu := play.menu:
            is_sure = len(menu.options) == 1 or bool(menu.heading)
            again = is_sure and menu.target == button(buttons.get(key, ""))
            if again or (key == pygame.K_RETURN and not self.app.pointer.focused):
                number = 0
            if number not in range(min(NUMBERED, len(menu.options))):
                return False
            play.pick(menu.target, menu.options[number])
        elif key == pygame.K_e and (going_on := self._entry_that_goes_on()):
            play.click(going_on, FRect())
        elif number in range(NUMBERED) and play.picker.allows(entry_target(number)):
            play.click(entry_target(number), FRect())
        elif key in VISIT_KEYS.values():
            if play.glows(visit := button(buttons[key])):
                play.click(visit, self._corner)
        elif key in buttons:
            for spot in self.app.pointer.spots:
                if spot.key == (button(buttons[key]), 0):
                    play.click(button(buttons[key]), spot.box)
        elif key in (pygame.K_z, pygame.K_y):
            (play.undo if key == pygame.K_z else play.redo)()
        elif key in (pygame.K_h, pygame.K_w) and isinstance(play, TeamPlay):
            (play.toggle_hint if key == pygame.K_h else play.toggle_hold)()
        elif key == pygame.K_r:
            play.ask_for_window()
        else:
            if key in ARROWS and not (
                self.app.pointer.focused or event.mod & pygame.KMOD_SHIFT or spread_of(play.game)
            ):
                self._usher.to_the_pawn()
            return self.table.key(event)
        return True
