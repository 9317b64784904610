"""The keys under a hovered location that ride or step there in one click, where a click on it would ask how."""

from functools import partial

from pygame import FRect

from game.ui import cards, theme, widgets
from game.ui.board.play import Play
from game.ui.board.targets import Target
from game.ui.canvas import Canvas, around, columns

WIDTH, HEIGHT = 58, 30


def _hovered_place(canvas: Canvas) -> Target | None:
    match canvas.hovered:
        case (Target(kind="place") as place, _) | ("fare", Target() as place, _):
            return place
    return None


def draw_fares(canvas: Canvas, play: Play) -> None:
    place = _hovered_place(canvas)
    if not (place and play.waiting) or play.menu or play.app.pointer.by_keyboard:
        return
    options = play.picker.options(place)
    rides = [option for option in options if option.choice.actions[0].kind in ("bus", "gate")]
    boxes = [spot.box for spot in canvas.spots if spot.key in ((place, 0), (place, "ribbon"))]
    if len(options) < 2 or not rides or not boxes:
        return
    # The row touches the location, so that the pointer leaves one only for the other.
    top = max(box.bottom for box in boxes) - 1
    row = around((boxes[0].centerx, top + HEIGHT / 2), WIDTH * len(rides), HEIGHT).clamp(canvas.box)
    for index, (ride, box) in enumerate(zip(rides, columns(row, len(rides), 0), strict=True)):
        choice = ride.choice
        tip = widgets.says(
            choice.label, " · ".join([choice.cost, *play.dangers_of(choice)]), choice.actions[0].kind
        )
        widgets.button(
            canvas, ("fare", place, index), box, "", partial(play.pick, place, ride), glowing=True, tip=tip
        )
        fare = choice.actions[0].cards
        canvas.icon(choice.icon, (box.centerx - 10 * len(fare), box.centery), 22, theme.LAMP)
        for clue in fare:
            face = FRect(box.right - 24, box.y + 3, 24 * cards.SHAPE, 24)
            canvas.put(cards.face(clue, canvas.size(face), True), face.center)
