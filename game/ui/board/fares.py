"""The keys beside a hovered location that ride or step there in one click, where a click on it would ask how."""

from functools import partial

from pygame import FRect

from game.ui import cards, theme, widgets
from game.ui.board.play import Play
from game.ui.board.targets import Target
from game.ui.canvas import Canvas, Tip, around, columns

WIDTH, HEIGHT = 58, 30


def _hovered_place(canvas: Canvas) -> Target | None:
    match canvas.hovered:
        case (Target(kind="place") as place, _) | ("fare", Target() as place, _):
            return place
    return None


def _room_for(canvas: Canvas, boxes: list[FRect], width: float, view: FRect) -> FRect:
    """The row touches the location, so that the pointer leaves one only for the other.

    It keeps off other controls, since a click that was meant for one of them could roll the die.
    """
    name = max(boxes, key=lambda box: box.bottom)
    below = around((name.centerx, name.bottom - 1 + HEIGHT / 2), width, HEIGHT)
    slide = max(0, width - name.w) / 2 + name.w / 4
    rows = [
        *(below.move(shift, 0) for shift in (0, -slide, slide)),
        below.move_to(midleft=(name.right - 1, name.centery)),
        below.move_to(midright=(name.left + 1, name.centery)),
    ]
    others = [spot.box for spot in canvas.spots if spot.key and spot.click and spot.box not in boxes]

    def covered(row: FRect) -> float:
        return sum(
            part.w * part.h for part in map(row.clip, [*others, *(box.inflate(-4, -4) for box in boxes)])
        )

    return min((row.clamp(view) for row in rows), key=covered)


def draw_fares(canvas: Canvas, play: Play, view: FRect) -> None:
    place, anchors = _hovered_place(canvas), play.table.stage.anchors
    anchors.pop("fares", None)
    if not (place and play.waiting) or play.menu or play.app.pointer.by_keyboard:
        return
    options = play.picker.options(place)
    rides = [option for option in options if option.choice.actions[0].kind in ("bus", "gate")]
    boxes = [spot.box for spot in canvas.spots if spot.key in ((place, 0), (place, "ribbon"))]
    if len(options) < 2 or not rides or not boxes:
        return
    row = anchors["fares"] = _room_for(canvas, boxes, WIDTH * len(rides), view)
    for index, (ride, box) in enumerate(zip(rides, columns(row, len(rides), 0), strict=True)):
        choice = ride.choice
        price = " · ".join([choice.cost, *play.dangers_of(choice)])
        tip = partial(
            Tip,
            choice.label,
            ((price, theme.BONE),),
            page=choice.actions[0].kind,
            shows=(row.left, row.right),
        )
        widgets.button(
            canvas, ("fare", place, index), box, "", partial(play.pick, place, ride), glowing=True, tip=tip
        )
        fare = choice.actions[0].cards
        canvas.icon(choice.icon, (box.centerx - 10 * len(fare), box.centery), 22, theme.LAMP)
        for clue in fare:
            face = FRect(box.right - 24, box.y + 3, 24 * cards.SHAPE, 24)
            canvas.put(cards.face(clue, canvas.size(face), True), face.center)
