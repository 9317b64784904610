"""Which events the view crosses to the other land for, and how news is told at its edge."""

from collections.abc import Iterable
from itertools import takewhile

from attrs import define
from pygame import FRect

from game.engine.records import NONE, Event
from game.rules.base import FINALE
from game.storage.history import Beat
from game.text.chronicle import Line
from game.ui import cards, theme
from game.ui.board.camera import TOWNS, Camera
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas

# Besides whatever an investigator does.
WORTH_A_GLIDE = {
    *("flipped", "ritual", "shoggoth_placed", "shoggoth_left", "surge", "gate_burst", "gate_opened"),
    *("vortex_entered", "monster_swooped", "horror_came"),
}
LONG_RUN = 4  # So many small events in a row are worth one together.
NEWS_SECONDS, MOST_NEWS, NEWS_WIDTH = 2.6, 4, 250
SECONDS_A_LETTER, OUTSTAYS = 0.05, 0.8
TRACKS = "terror", "doom"


def scene_of(beat: Beat) -> int:
    """The place to look at; NONE for an event of the whole screen."""
    event = beat.event
    if beat.state.phase == FINALE:
        return NONE
    if event.kind == "turn":
        return beat.state.team[event.seat].place
    return event.origin if (event.kind, event.name) == ("moved", "train") else max(NONE, event.place)


def _is_grave(beat: Beat) -> bool:
    return beat.event.seat != NONE or beat.event.kind in WORTH_A_GLIDE


def is_worth_a_glide(camera: Camera, coming: Iterable[Beat]) -> bool:
    """The first of these is in the other land. If the view must go there soon, it may as well go now."""
    placed = (beat for beat in coming if scene_of(beat) != NONE)
    run = list(takewhile(lambda beat: camera.land_of(scene_of(beat)) != camera.facing, placed))
    return len(run) >= LONG_RUN or any(map(_is_grave, run))


@define
class _Item:
    line: Line
    left: float = NEWS_SECONDS
    aside: Event | None = None  # It is told whichever land is in view.


def _illustrate(canvas: Canvas, stage: Stage, item: _Item, box: FRect) -> None:
    event = item.aside
    if not event or event.kind == "shop_closed":
        canvas.put(cards.postcard(stage.game_map, item.line.place, canvas.size(box)), box.center)
    elif event.kind in TRACKS:
        canvas.icon(event.kind, box.center, 36, theme.TONES[item.line.tone])
    else:
        canvas.picture(cards.picture_of(str(event.cards[0]) if event.cards else event.name), box)


class News:
    """What has just happened in the other land, or was passed over in haste. It lingers while the game goes on."""

    def __init__(self) -> None:
        self.items: list[_Item] = []

    def add(self, line: Line) -> None:
        self.items = [*self.items, _Item(line)][-MOST_NEWS:] if line.text else self.items

    def tell(self, event: Event, line: Line) -> None:
        """Of a track, only the latest figure stays."""
        stale = event.kind if event.kind in TRACKS else None
        kept = [item for item in self.items if not (item.aside and item.aside.kind == stale)]
        seconds = max(NEWS_SECONDS, SECONDS_A_LETTER * len(line.text))
        self.items = [*kept, _Item(line, seconds, event)][-MOST_NEWS:]

    def update(self, seconds: float, playing: bool) -> None:
        """It clears the map soon after the players' turn has come. The chronicle keeps its words."""
        for item in self.items:
            item.left = (item.left if playing else min(item.left, OUTSTAYS)) - seconds
        self.items = [item for item in self.items if item.left > 0]

    def draw(self, canvas: Canvas, stage: Stage) -> None:
        camera, width = stage.camera, NEWS_WIDTH * canvas.text_scale
        x = camera.view.x + 38 if camera.facing == TOWNS else camera.view.right - 38 - width
        items = [
            item for item in self.items if item.aside or camera.land_of(item.line.place) != camera.facing
        ]
        heights = [canvas.paragraph_height(item.line.text, width - 62) for item in items]
        y = min(camera.view.centery, camera.view.bottom - sum(max(52, tall + 12) + 4 for tall in heights))
        for item, tall in zip(items, heights, strict=True):
            line = item.line
            box = FRect(x, y, width, max(52, tall + 12))
            canvas.floating(box, theme.TONES[line.tone])
            _illustrate(canvas, stage, item, FRect(box.x + 5, box.centery - 22, 44, 44))
            words = FRect(box.x + 56, box.centery - tall / 2, width - 62, tall + 1)
            canvas.paragraph(line.text, words, colour=theme.TONES[line.tone])
            y = box.bottom + 4
