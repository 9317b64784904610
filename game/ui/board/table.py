"""The board as it is seen: the map, the bars and the animation. Playing and replaying both use it."""

from collections.abc import Callable, Hashable

import pygame
from pygame import Event, FRect, Vector2

from game.engine.hooks import Rules
from game.engine.records import NONE
from game.engine.state import State
from game.expansion.common.sheets import Sheets
from game.expansion.mythos.monsters import Mythos
from game.rules.base import CULTISTS, FINALE
from game.storage.scenery import GameMap
from game.storage.settings import SPEEDS
from game.text.language import _
from game.ui import theme, widgets
from game.ui.app import ARROWS, App
from game.ui.board import ledger, top_bar
from game.ui.board.battle.view import draw_battle
from game.ui.board.chronicle import Chronicle
from game.ui.board.director import Director
from game.ui.board.dressing import dressings_for
from game.ui.board.dressings.dossier import draw_dossier
from game.ui.board.glide import Glide
from game.ui.board.layout import GAP, Layout, lay_out
from game.ui.board.map_view import MapView
from game.ui.board.notes import Note, chronicle_beside
from game.ui.board.overlay import draw_overlay, legend
from game.ui.board.stage import Controls, Stage
from game.ui.board.team import draw_team
from game.ui.board.tokens import draw_dressings
from game.ui.canvas import Canvas
from game.ui.scenes.mythos_pile import MythosPileScene
from game.ui.scenes.piles import PilesScene

PAN_STEP = 90
ZOOM_KEYS = {
    pygame.K_PLUS: 1,
    pygame.K_EQUALS: 1,
    pygame.K_KP_PLUS: 1,
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
}


class Table:
    def __init__(self, app: App, game_map: GameMap, rules: Rules, state: State, controls: Controls) -> None:
        self.app = app
        self.stage = Stage(game_map, rules, state, controls)
        self.chronicle = Chronicle()
        self.stage.read_mythos = self.read_mythos
        self.shows_odds = False
        self.unhurried = False  # During an animation and just after it, the bars take turns to be painted.
        self._ledger: tuple[Hashable, bool] = None, False  # Whether the stage, at that version, has one.
        self.director = Director(self.stage, self.chronicle, app.sound.play)
        self.map_view = MapView(self.stage, lambda: Vector2(app.pointer.position))
        self.glide = Glide(self.stage.camera)

    def update(self, seconds: float) -> bool:
        busy, speed = self.director.busy, SPEEDS[self.app.settings.speed]
        self.stage.calm = self.app.settings.reduced_motion
        busy |= bool(self.director.news.items)
        played = speed if speed == float("inf") else seconds * speed
        self.director.update(played)
        self.unhurried = speed != float("inf") and (busy or self.app.canvas.is_behind)
        busy |= self.glide.update(float("inf") if self.stage.calm else played)
        return self.map_view.update(seconds) or busy

    @property
    def in_battle(self) -> bool:
        return self.stage.state.phase == FINALE

    def danger(self) -> float:
        state = self.stage.state
        if self.in_battle:
            return 1
        return max(state.awake / 6, 1 - state.cultist_supply / (CULTISTS / 2.5), len(state.shoggoths) / 4)

    def key(self, event: Event) -> bool:
        key = event.key
        if key == pygame.K_o:
            self.toggle_odds()
        elif key == pygame.K_k and Sheets.tag in self.stage.state.parts:
            self.stage.dossier = self.stage.state.active if self.stage.dossier is None else None
        elif key == pygame.K_v:
            self.stage.camera.look_across()
        elif key == pygame.K_m and Mythos.tag in self.stage.state.parts:
            self.read_mythos()
        elif key == pygame.K_d:
            self.open_piles()
        elif key in ZOOM_KEYS:
            self.map_view.zoom(ZOOM_KEYS[key])
        elif key in ARROWS and event.mod & pygame.KMOD_SHIFT:
            self.map_view.pan(Vector2(ARROWS[key]) * -PAN_STEP)
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.chronicle.scroll(4 if key == pygame.K_PAGEUP else -4)
        else:
            return False
        return True

    def toggle_odds(self) -> None:
        self.shows_odds = not self.shows_odds

    def odds_note(self) -> Note | None:
        if not self.shows_odds or self.director.busy or self.in_battle:
            return None
        return Note(_("The odds"), legend(self.stage), self.toggle_odds, "summoning")

    def read_mythos(self, card: str = "") -> None:
        self.app.push(MythosPileScene(self.app, self.stage.game, card))

    def open_piles(self) -> None:
        self.app.push(PilesScene(self.app, self.stage, self.chronicle))

    def draw(
        self,
        canvas: Canvas,
        menu: Callable[[], object],
        backdrop_click: Callable[[], object],
        note: Note | None,
    ) -> Layout:
        """All but the bottom bar, the animation and the note, for which it leaves room."""
        stage, may_wait = self.stage, self.unhurried
        if self.in_battle:
            return self._draw_battle(canvas, menu, backdrop_click, note)
        if self._ledger[0] != stage.version:
            self._ledger = stage.version, bool(ledger.badges_of(stage))
            canvas.has_painted = True  # Finding room for the pieces anew costs as much.
        dressings, stage.playing = dressings_for(stage.game.rules), self.director.busy
        has_banner = any(dressing.has_banner for dressing in dressings)
        layout = lay_out(canvas, len(stage.state.team), ledger.HEIGHT * self._ledger[1], has_banner)
        hovered = canvas.hovered
        stage.pointed_at = hovered[1] if isinstance(hovered, tuple) and hovered[0] == "line" else NONE
        if banner := layout.banner:
            band = FRect(
                banner.x - GAP, layout.top.bottom, banner.w + 2 * GAP, layout.map.top - layout.top.bottom
            )
            canvas.layer(
                "banner", band, stage.version, lambda: self._draw_banner(canvas, band, banner), may_wait
            )
        self.map_view.lay_backdrop(canvas, layout.map, backdrop_click)
        self.glide.draw(canvas, layout.map, lambda: self._draw_land(canvas, layout.map))
        self.glide.draw_dusk(canvas)
        self.map_view.draw_frame(canvas, layout.map)
        key, tip = (
            FRect(layout.map.right - 32, layout.map.bottom - 96, 26, 26),
            widgets.says(_("Show the odds (O)")),
        )
        widgets.button(canvas, "odds", key, "", self.toggle_odds, icon="die", chosen=self.shows_odds, tip=tip)
        top_bar.draw_effects(canvas, stage, layout.map)
        for dressing in dressings_for(stage.game.rules):
            dressing.draw_on_frame(canvas, stage)
        canvas.layer(
            "top",
            layout.top,
            top_bar.what_it_shows(stage),
            lambda: top_bar.draw_top_bar(
                canvas, stage, layout.top, layout.side, self.open_piles, menu, self.app.screens.rulebook
            ),
            may_wait,
        )
        canvas.layer(
            "team",
            layout.team,
            stage.version,
            lambda: draw_team(canvas, stage, layout.team, layout.seats),
            may_wait,
        )
        self._lay_chronicle(canvas, layout, note, may_wait)
        if row := layout.ledger:
            stage.anchors["ledger"] = FRect(row.right - 60, row.y, 60, row.h)
            strip = row.inflate(2 * GAP, GAP).move(0, -GAP / 2)
            canvas.layer(
                "ledger", strip, stage.version, lambda: self._draw_ledger(canvas, strip, row), may_wait
            )
        for dressing in dressings:
            dressing.draw_over(canvas, stage, layout.map)
        return layout

    def _draw_land(self, canvas: Canvas, view: FRect) -> None:
        self.map_view.draw(canvas, view)
        draw_dressings(canvas, self.stage, view)
        if self.shows_odds and not self.director.busy:
            with canvas.clipped_to(view):
                draw_overlay(canvas, self.stage, self.stage.odds)

    def _draw_battle(
        self,
        canvas: Canvas,
        menu: Callable[[], object],
        backdrop_click: Callable[[], object],
        note: Note | None,
    ) -> Layout:
        layout = draw_battle(canvas, self.stage, menu, self.app.screens.rulebook, backdrop_click)
        self._lay_chronicle(canvas, layout, note, False)
        draw_dossier(canvas, self.stage, layout.map)
        return layout

    def _draw_banner(self, canvas: Canvas, band: FRect, box: FRect) -> None:
        canvas.fill(band, theme.NIGHT)
        for dressing in dressings_for(self.stage.game.rules):
            dressing.draw_banner(canvas, self.stage, box)

    def _draw_ledger(self, canvas: Canvas, strip: FRect, row: FRect) -> None:
        canvas.fill(strip, theme.NIGHT)
        ledger.draw_ledger(canvas, self.stage, row)

    def _lay_chronicle(self, canvas: Canvas, layout: Layout, note: Note | None, may_wait: bool) -> None:
        if (room := layout.chronicle) and (box := chronicle_beside(canvas, note, layout)):
            key = self.chronicle.version, box.h
            canvas.layer("chronicle", room, key, lambda: self._draw_chronicle(canvas, room, box), may_wait)

    def _draw_chronicle(self, canvas: Canvas, room: FRect, box: FRect) -> None:
        canvas.fill(room, theme.NIGHT)
        panel = FRect(box.x + GAP, box.y + GAP, box.w - 2 * GAP, box.h - GAP)
        canvas.panel(panel)
        inside = panel.inflate(-18, -14)
        if inside.h > (130 if self.chronicle.lines else 70):
            canvas.text(_("Chronicle"), FRect(inside.topleft, (inside.w, 20)), theme.CAPTION, theme.GOLD)
            inside = FRect(inside.x, inside.y + 22, inside.w, inside.h - 22)
        self.chronicle.draw(canvas, inside, self.app.screens.rulebook)
