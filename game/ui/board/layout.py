"""Where the parts of the board screen lie."""

from attrs import evolve, frozen
from pygame import FRect

from game.ui.canvas import WIDE, Canvas, columns

GAP = 6
CHRONICLE_HEIGHT = 168
LEAST_TO_SHARE = 150  # A shorter chronicle would have no room for a note under a ledger.
BANNER_HEIGHT, BANNERS_SHARE = 30, 0.66


@frozen
class Layout:
    top: FRect
    map: FRect
    team: FRect
    seats: list[FRect]
    chronicle: FRect | None  # A narrow window keeps it one click away.
    bottom: FRect
    side: float  # The width that the bars give to their right-hand ends.
    ledger: FRect | None = None
    banner: FRect | None = None


def lay_out(canvas: Canvas, players: int, ledger_height: float = 0, has_banner: bool = False) -> Layout:
    """A banner lies along the top of the map, and shares the strip of a ledger that is there."""
    layout = _with_ledger(canvas, players, ledger_height)
    view, ledger = layout.map, layout.ledger
    if not has_banner:
        return layout
    if ledger and ledger.bottom == view.top:
        banner = FRect(ledger.topleft, (ledger.w * BANNERS_SHARE, ledger.h))
        rest = FRect(banner.right + 2 * GAP, ledger.y, ledger.w - banner.w - 2 * GAP, ledger.h)
        return evolve(layout, banner=banner, ledger=rest)
    banner = FRect(view.x + GAP, view.y, view.w - 2 * GAP, BANNER_HEIGHT)
    taken = banner.h + GAP / 2
    return evolve(layout, banner=banner, map=FRect(view.x, view.y + taken, view.w, view.h - taken))


def _with_ledger(canvas: Canvas, players: int, ledger_height: float) -> Layout:
    """A ledger takes the top of the chronicle's column, or else a strip above the map, where it hides no piece."""
    layout = _panels(canvas, players)
    room = layout.chronicle
    if not ledger_height:
        return layout
    if not room or room.h < LEAST_TO_SHARE or canvas.box.w < WIDE[0] - 1:
        view = layout.map
        strip = FRect(view.x + GAP, view.y, view.w - 2 * GAP, ledger_height)
        return evolve(layout, ledger=strip, map=FRect(view.x, strip.bottom, view.w, view.h - strip.h))
    taken = ledger_height + GAP
    ledger = FRect(room.x + GAP, room.y + GAP, room.w - 2 * GAP, ledger_height)
    return evolve(layout, ledger=ledger, chronicle=FRect(room.x, room.y + taken, room.w, room.h - taken))


def _panels(canvas: Canvas, players: int) -> Layout:
    width, height = canvas.box.size
    grown = canvas.text_scale - 1
    top = FRect(0, 0, width, 74 + round(14 * grown))
    bottom = FRect(0, 0, width, 84 + round(24 * grown))
    bottom.bottom = height
    middle = FRect(0, top.bottom, width, bottom.top - top.bottom)
    seat_height = 92.0 + round(40 * grown)
    if width < WIDE[0] - 1:
        team = FRect(0, middle.bottom - seat_height - GAP, width, seat_height + GAP)
        cells = columns(FRect(GAP, team.y + GAP, width - 2 * GAP, seat_height), 4, GAP)
        spare = cells[players].union(cells[-1]) if players < len(cells) else None
        if spare:
            team.w = spare.x - GAP
            spare = FRect(team.right, team.y, width - team.right, team.h)
        return Layout(
            top, FRect(0, middle.y, width, team.y - middle.y), team, cells[:players], spare, bottom, 216
        )
    side = 290
    # An ultra-wide window has room for the chronicle in a column of its own.
    own_column = width - 2 * side >= middle.h * 16 / 9
    spare_height = (middle.h - (0 if own_column else CHRONICLE_HEIGHT)) / players - GAP
    seat_height = max(seat_height, min(seat_height + 26, spare_height))
    seats = [
        FRect(width - side + GAP, middle.y + seat * (seat_height + GAP), side - 2 * GAP, seat_height)
        for seat in range(players)
    ]
    team = FRect(width - side, middle.y, side, middle.h if own_column else seats[-1].bottom - middle.y)
    if own_column:
        chronicle = FRect(0, middle.y, side, middle.h)
    else:
        chronicle = FRect(team.x, team.bottom, side, middle.bottom - team.bottom)
    left = side if own_column else 0
    return Layout(top, FRect(left, middle.y, team.x - left, middle.h), team, seats, chronicle, bottom, side)
