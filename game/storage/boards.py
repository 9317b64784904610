"""Whether a board can be played on, be it from a map or from a save."""

from collections.abc import Sequence

from game.engine.board import COLOURS, Board, Location, distances_from, neighbours_on
from game.storage.files import BadFile
from game.storage.tmx_tree import word
from game.text.language import _

TOWN_COUNT = 4
MIN_LOCATIONS = 12
MAX_LOCATIONS = 500
MAX_ROADS = 2000
MAX_NAME = 40


def check_counts(locations: int, roads: int) -> None:
    if not MIN_LOCATIONS <= locations <= MAX_LOCATIONS:
        raise BadFile(
            _("has {locations} locations; a map needs {least} to {limit}").format(
                locations=locations, least=MIN_LOCATIONS, limit=MAX_LOCATIONS
            )
        )
    if roads > MAX_ROADS:
        raise BadFile(
            _("has {roads} roads, more than the limit of {limit}").format(roads=roads, limit=MAX_ROADS)
        )


def labels_of(board: Board) -> list[str]:
    return [_("location {name!r}").format(name=location.name) for location in board.locations]


def check_names(locations: Sequence[Location], labels: Sequence[str]) -> None:
    seen: dict[str, int] = {}
    for place, location in enumerate(locations):
        if not 0 < len(location.name) <= MAX_NAME or not location.name.isprintable():
            raise BadFile(
                _("{spot} needs a name of 1 to {limit} printable characters").format(
                    spot=labels[place], limit=MAX_NAME
                )
            )
        if (first := seen.setdefault(word(location.name), place)) != place:
            raise BadFile(
                _("{spot} repeats the name of {other}").format(spot=labels[place], other=labels[first])
            )


def check_board(board: Board, labels: Sequence[str] = ()) -> None:
    """The board of a map or of a save. `labels` say where each location is."""
    locations, labels = board.locations, labels or labels_of(board)
    hills = {place for place, location in enumerate(locations) if location.ground}
    check_counts(len(locations) - len(hills), sum(map(hills.isdisjoint, board.roads)))
    if len(board.towns) != TOWN_COUNT or any(not 0 <= spot.town < TOWN_COUNT for spot in locations):
        raise BadFile(_("does not have {towns} towns").format(towns=TOWN_COUNT))
    if any(not 0 <= end < len(locations) for road in (*board.roads, (board.start,)) for end in road):
        raise BadFile(_("has a road or a start that is no location"))
    for label, location in zip(labels, locations, strict=True):
        if len(location.arrows) > len(COLOURS) or any(
            not 0 <= end < len(locations) for end in location.arrows
        ):
            raise BadFile(_("{spot} has an arrow that leads nowhere").format(spot=label))
    check_names(locations, labels)
    for town, name in enumerate(board.towns):
        if len(name) > MAX_NAME or not name.isprintable():
            raise BadFile(
                _("the town {name!r} needs a name of 1 to {limit} printable characters").format(
                    name=name[:MAX_NAME], limit=MAX_NAME
                )
            )
        gates = [labels[place] for place, spot in enumerate(locations) if spot.gate and spot.town == town]
        if not gates:
            raise BadFile(
                _("the town {name!r} has no gate; tick 'gate' on one of its locations").format(name=name)
            )
        if len(gates) > 1:
            raise BadFile(
                _("the town {name!r} has more than one gate: {one} and {other}").format(
                    name=name, one=gates[0], other=gates[1]
                )
            )
    if not any(location.cure for location in locations):
        raise BadFile(_("has no place of cure; tick 'cure' on a location"))
    neighbours = neighbours_on(board)
    reached = distances_from(board.start, neighbours)
    cut_off = [place for place, spot in enumerate(locations) if place not in reached and not spot.ground]
    if cut_off:
        # Blame the smaller side, which is where the missing road is.
        culprit = cut_off[0] if len(cut_off) <= len(reached) else board.start
        raise BadFile(
            _("{spot} is cut off: no roads join it to the rest of the map").format(spot=labels[culprit])
        )
