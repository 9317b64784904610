"""Plays events one after another, so that each cause is seen before its effect."""

from collections import deque
from collections.abc import Callable, Container, Iterable

from attrs import define
from pygame import FRect

from game.engine.records import NONE
from game.engine.state import State
from game.expansion.mythos.deck import ends_the_round
from game.storage.history import Beat
from game.text.chronicle import describe
from game.text.language import _
from game.ui import theme, widgets
from game.ui.board import card_clips, drama_clips, dressings, pacing, piece_clips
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
OFFSTAGE_SECONDS, ASIDE_SECONDS = 0.16, 0.14


def _pause(seconds: float, sound: str = "") -> Clip:
    return Clip(seconds, lambda canvas, progress: None, sound)


_GLIDE = _pause(GLIDE_SECONDS)


@define
class _Trail:
    """The rest of a clip that has given way to the next."""

    clip: Clip
    progress: float
    kind: str


class Director:
    def __init__(self, stage: Stage, chronicle: Chronicle, play_sound: Callable[[str], None]) -> None:
        self.stage, self.chronicle, self.play_sound = stage, chronicle, play_sound
        self.clip: Clip | None = None
        self.progress = 0.0
        self.news = News()
        self.mythos_card = ""  # The last that was drawn in this run of events.
        self._playing_for = 0.0
        self._fixed_haste: float | None = 1  # None for a clip that gathers pace with its chain.
        self._kind, self._gives_way_at = "", 1.0
        self._trails: list[_Trail] = []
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

    @property
    def phase(self) -> str:
        """That of the event which is playing, though the board may not show it yet."""
        return (self._unshown[0].state if self._unshown else self.stage.state).phase

    def play(self, beats: Iterable[Beat], final: State) -> None:
        self._waiting += beats
        self._final = final

    def cut_to(self, state: State) -> None:
        self._waiting.clear()
        self._trails.clear()
        self._bound_for = NONE
        self._unshown, self.mythos_card = [], ""
        self.clip = self._final = self.stage.hidden = None
        self.stage.show(state)

    def update(self, seconds: float) -> None:
        """Infinite seconds play everything."""
        self.news.update(seconds, self.busy)
        if seconds and not self.busy:
            self._playing_for = 0
        for trail in self._trails:
            trail.progress += seconds * pacing.READING_HASTE / trail.clip.seconds
        self._trails = [trail for trail in self._trails if trail.progress < 1]
        if self.clip and seconds:
            self.progress += seconds * self._haste(self.clip) / self.clip.seconds
            self._playing_for += seconds
            if self.progress >= self._gives_way_at:
                self._trails += [_Trail(self.clip, self.progress, self._kind)] * (self.progress < 1)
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
        self._trails.clear()
        while self.busy and not (self._waiting and self._waiting[0].event.kind in pacing.NOT_TO_BE_MISSED):
            self._start_next(audible=False)
            self._finish_clip()

    def draw(self, canvas: Canvas) -> None:
        if not self.covers_board:
            self.news.draw(canvas, self.stage)
            for trail in self._trails:
                self._draw_clip(canvas, trail.clip, trail.progress)
        if self.clip:
            self._draw_clip(canvas, self.clip, self.progress)
            if self.clip.insists:
                key = FRect(12, canvas.box.bottom - 42, 100, 30)  # Far from End turn, where clicks fall.
                widgets.button(canvas, "skip", key, _("Skip"), lambda: self.skip(True), style=theme.SMALL)

    def _draw_clip(self, canvas: Canvas, clip: Clip, progress: float) -> None:
        with canvas.clipped_to(self.stage.camera.view if clip.on_map else canvas.box):
            clip.draw(canvas, progress)

    def _haste(self, clip: Clip) -> float:
        state = self.stage.state
        if clip is _GLIDE:  # It lasts as long as the view takes, which with reduced motion is no time.
            return float("inf") if self.stage.calm else 1
        if state.phase == "setup":
            return 1 if clip.insists else SETUP_HASTE
        return self._fixed_haste or pacing.haste_after(
            self._playing_for, bool(self.mythos_card) or ends_the_round(self.stage.game, state.active)
        )

    def _set_pace(self, beat: Beat) -> None:
        if not pacing.may_be_hurried(self.stage.state, beat):
            return
        event = beat.event
        self._fixed_haste = pacing.READING_HASTE if event.kind in pacing.TO_BE_READ else None
        if self._waiting:
            self._kind, self._gives_way_at = event.kind, pacing.gives_way_at(event, self._waiting[0].event)

    def _await_trails(self, but_for: Container[str] = ()) -> bool:
        """The last to end becomes the clip again. False if there are none."""
        if not (trails := [trail for trail in self._trails if trail.kind not in but_for]):
            return False
        last = max(trails, key=lambda trail: trail.clip.seconds * (1 - trail.progress))
        self._trails.remove(last)
        self.clip, self.progress, self._fixed_haste = last.clip, last.progress, pacing.READING_HASTE
        return True

    def _start_next(self, audible: bool) -> None:
        self._fixed_haste, self._gives_way_at = 1, 1
        if not self._waiting and self._await_trails():
            return
        if not self._waiting:
            assert self._final
            self.cut_to(self._final)
            return
        if self._told_aside(audible):
            return
        camera, place = self.stage.camera, scene_of(self._waiting[0])
        offstage = place != NONE and camera.land_of(place) != camera.facing
        if offstage and is_worth_a_glide(camera, self._waiting):
            if self._await_trails(pacing.OUTLASTS_A_GLIDE):
                return
            camera.bring_into_view(place)
            self.clip, self.progress = _GLIDE, 0
            return
        self.clip, self._unshown = next_clip(self.stage, self._waiting, clip_for)
        event, in_view = self._unshown[0].event, []
        self._set_pace(self._unshown[0])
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

    def _told_aside(self, audible: bool) -> bool:
        beat = self._waiting[0]
        if beat.event.kind not in pacing.ASIDES or not pacing.may_be_hurried(self.stage.state, beat):
            return False
        clip, self._unshown = next_clip(self.stage, self._waiting, clip_for)
        self.news.tell(beat.event, describe(beat.event, self.stage.names))
        self.clip, self.progress, self._fixed_haste = _pause(ASIDE_SECONDS), 0, None
        self._unheard = clip.sound if audible else ""
        return True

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
