"""Where the parts of the battle lie: the Ancient One in the middle, and the team on both sides of it."""

from attrs import evolve, frozen
from pygame import FRect, Vector2

from game.ui.board.layout import GAP, Layout, lay_out
from game.ui.canvas import WIDE, Canvas

SEAT_HEIGHT, TRACK_HEIGHT, HEAD_HEIGHT = 200, 80, 40
TOKEN = 40


@frozen
class Field:
    layout: Layout
    left: FRect
    right: FRect
    foe: FRect
    head: FRect
    arena: FRect
    track: FRect

    @property
    def heart(self) -> Vector2:
        return Vector2(self.arena.centerx, self.arena.y + self.arena.h * 0.45)

    def face_of(self, seat: int) -> Vector2:
        return Vector2(self.layout.seats[seat].topleft) + Vector2(30, 28)

    def token_at(self, index: int, count: int) -> Vector2:
        pitch = min(TOKEN + 6, (self.track.w - 16) / count)
        return Vector2(self.track.centerx + (index - (count - 1) / 2) * pitch, self.track.y + 27)


def field_of(canvas: Canvas, players: int) -> Field:
    board = lay_out(canvas, players)
    whole = FRect(0, 0, canvas.box.w, board.bottom.y)
    side = 320 if whole.w >= WIDE[0] - 1 else 290
    left, right = FRect(0, 0, side, whole.h), FRect(whole.w - side, 0, side, whole.h)
    seats, spare = [], []
    for column, count in (left, players // 2), (right, players - players // 2):
        height = SEAT_HEIGHT + 60 * (players == 2)
        top = column.bottom - count * (height + GAP)
        seats += [
            FRect(column.x + GAP, top + n * (height + GAP), side - 2 * GAP, height) for n in range(count)
        ]
        spare.append(FRect(column.x + GAP, GAP, side - 2 * GAP, top - 2 * GAP))
    head = FRect(spare[1].topleft, (spare[1].w, HEAD_HEIGHT))
    chronicle = FRect(right.x, head.bottom, side, spare[1].bottom - head.bottom)
    arena = FRect(side, 0, whole.w - 2 * side, whole.h - TRACK_HEIGHT)
    layout = evolve(board, map=whole, seats=seats, chronicle=chronicle)
    return Field(layout, left, right, spare[0], head, arena, FRect(arena.bottomleft, (arena.w, TRACK_HEIGHT)))
