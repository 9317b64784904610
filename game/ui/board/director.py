"""Plays events one after another, so that each cause is seen before its effect."""

from collections import deque
from collections.abc import Callable, Iterable

from pygame import FRect

from game.engine.records import NONE
from game.engine.state import State
from game.expansion.mythos.monsters import Mythos
from game.storage.history import Beat
from game.text.chronicle import describe
from game.text.language import _
from game.ui import theme, widgets
from game.ui.board import card_clips, drama_clips, dressings, piece_clips
from game.ui.board.battle.clips import clip_for
from game.ui.board.chronicle import Chronicle
from game.ui.board.clips import Clip, next_clip
from game.ui.board.following import News, is_worth_a_glide, scene_of
from game.ui.board.glide import GLIDE_SECONDS
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas

__all__ = [
    "Director",
    "card_clips",
    "drama_clips",
    "dressings",
    "piece_clips",
]  # Importing them registers their clips.

SETUP_HASTE = 2.6
# Skipping stops at these, since they change the rules.
NOT_TO_BE_MISSED = ("battle_began", "awakened", "insane", "horror_came")
OFFSTAGE_SECONDS = 0.16
# With monsters an end of turn has much to show, so it gathers pace. A long clip is one to be read, and gathers less.
FIRST_HASTE, MOST_HASTE, HASTE_A_SECOND = 1.25, 2.0, 0.2
TO_BE_READ, READING_HASTE = 1.45, 1.45
MYTHOS_HASTE = 1.8  # The least, in a chain with a Mythos card.
NEVER_HURRIED = {
    *NOT_TO_BE_MISSED,
    "evil_stirs",
    "devoured",
    "knocked_out",
    "scarred",
    "overrun",
    "ended",
}


def _pause(seconds: float, sound: str = "") -> Clip:
    return Clip(seconds, lambda canvas, progress: None, sound)


_GLIDE = _pause(GLIDE_SECONDS)


def _may_be_hurried(before: State, beat: Beat) -> bool:
    ends_turn = not {before.phase, beat.state.phase}.isdisjoint(("draw", "summon"))
    return ends_turn and Mythos.tag in before.parts and beat.event.kind not in NEVER_HURRIED


class Director:
    def __init__(self, stage: Stage, chronicle: Chronicle, play_sound: Callable[[str], None]) -> None:
        self.stage, self.chronicle, self.play_sound = stage, chronicle, play_sound
        self.clip: Clip | None = None
        self.progress = 0.0
        self.news = News()
        self.mythos_card = ""  # The last that was drawn in this run of events.
        self._playing_for = 0.0
        self._paces = 1.0, 1.0
        self._bound_for = NONE  # Where the clip is yet to take the view.
        self._waiting: deque[Beat] = deque()
        self._unshown: list[Beat] = []
        self._unheard = ""
        self._final: State | None = None

    @property
    def busy(self) -> bool:
        return self._final is not None

    @property
    def covers_board(self) -> bool:
        return bool(self.clip and self.clip.covers[0] <= self.progress < self.clip.covers[1])

    def play(self, beats: Iterable[Beat], final: State) -> None:
        self._waiting += beats
        self._final = final

    def cut_to(self, state: State) -> None:
        self._waiting.clear()
        self._bound_for = NONE
        self._unshown, self.mythos_card = [], ""
        self.clip = self._final = self.stage.hidden = None
        self.stage.show(state)

    def update(self, seconds: float) -> None:
        """Infinite seconds play everything."""
        self.news.update(seconds)
        if seconds and not self.busy:
            self._playing_for = 0
        if self.clip and seconds:
            self.progress += seconds * self._haste(self.clip) / self.clip.seconds
            self._playing_for += seconds
            if self.progress >= 1:
                self._finish_clip()
        while self.busy and not self.clip:
            # At instant speed only the last event sounds.
            self._start_next(audible=seconds < 1 or len(self._waiting) == 1)
            if seconds == float("inf"):
                self._sound()
                self._finish_clip()
        if self.clip and self.progress >= self.clip.crosses_at:
            self._cross()
        if self.clip and self.progress >= self.clip.sounds_at:
            self._sound()
        if self.clip and self.progress >= self.clip.shows_at:
            if self._unshown:
                self.play_sound(self.clip.ends_with)
            self._show()

    def skip(self, firmly: bool = False) -> None:
        if self.clip and self.clip.insists and not firmly:
            return
        self._finish_clip()
        while self.busy and not (self._waiting and self._waiting[0].event.kind in NOT_TO_BE_MISSED):
            self._start_next(audible=False)
            self._finish_clip()

    def draw(self, canvas: Canvas) -> None:
        if not self.covers_board:
            self.news.draw(canvas, self.stage)
        if self.clip:
            with canvas.clipped_to(self.stage.camera.view if self.clip.on_map else canvas.box):
                self.clip.draw(canvas, self.progress)
            if self.clip.insists:
                key = FRect(12, canvas.box.bottom - 42, 100, 30)  # Far from End turn, where clicks fall.
                widgets.button(canvas, "skip", key, _("Skip"), lambda: self.skip(True), style=theme.SMALL)

    def _haste(self, clip: Clip) -> float:
        state = self.stage.state
        if clip is _GLIDE:  # It lasts as long as the view takes, which with reduced motion is no time.
            return float("inf") if self.stage.calm else 1
        if state.phase == "setup":
            return 1 if clip.insists else SETUP_HASTE
        least, most = self._paces
        return min(most, max(least, FIRST_HASTE + HASTE_A_SECOND * self._playing_for))

    def _paces_for(self, clip: Clip, beat: Beat) -> tuple[float, float]:
        """The least haste and the most."""
        if not _may_be_hurried(self.stage.state, beat):
            return 1, 1
        if clip.seconds >= TO_BE_READ or beat.event.kind == "turn":
            return READING_HASTE, READING_HASTE
        card_is_due = any(coming.event.kind == "mythos_drawn" for coming in self._waiting)
        return MYTHOS_HASTE if card_is_due or self.mythos_card else 1, MOST_HASTE

    def _start_next(self, audible: bool) -> None:
        if not self._waiting:
            assert self._final
            self.cut_to(self._final)
            return
        camera, place = self.stage.camera, scene_of(self._waiting[0])
        offstage = place != NONE and camera.land_of(place) != camera.facing
        if offstage and is_worth_a_glide(camera, self._waiting):
            camera.bring_into_view(place)
            self.clip, self.progress = _GLIDE, 0
            return
        self.clip, self._unshown = next_clip(self.stage, self._waiting, clip_for)
        event, in_view = self._unshown[0].event, []
        self._paces = self._paces_for(self.clip, self._unshown[0])
        if event.kind in ("mythos_drawn", "battle_began", "ended"):
            self.mythos_card = event.name if event.kind == "mythos_drawn" else ""
        for beat in self._unshown:
            if (place := scene_of(beat)) == NONE or camera.land_of(place) == camera.facing:
                in_view.append(place)
            else:
                self.news.add(describe(beat.event, self.stage.names)._replace(place=place))
        if not in_view:
            self.clip = _pause(OFFSTAGE_SECONDS, self.clip.sound)
        elif max(in_view) != NONE:
            camera.bring_into_view(next(place for place in in_view if place != NONE))
        self.progress, self.stage.hidden = 0, self.clip.hides
        self._bound_for = event.place if self.clip.crosses_at < 1 else NONE
        self._unheard = self.clip.sound if audible else ""

    def _cross(self) -> None:
        if self._bound_for != NONE:
            self.stage.camera.bring_into_view(self._bound_for)
            self._bound_for = NONE

    def _sound(self) -> None:
        self.play_sound(self._unheard)
        self._unheard = ""

    def _show(self) -> None:
        if self._unshown:
            self.stage.show(self._unshown[-1].state)
            for beat in self._unshown:
                self.chronicle.add(beat.event, self.stage.names)
            self._unshown = []

    def _finish_clip(self) -> None:
        self._show()
        self._cross()
        self.clip = self.stage.hidden = None
