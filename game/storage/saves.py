"""The save file: one JSON document that holds a game, its board and its history."""

import json
import zlib
from pathlib import Path

from attrs import frozen

from game.engine.hooks import Rules
from game.engine.state import State
from game.rules import build_rules
from game.rules.setup import BadSetup, check_setup
from game.storage.audit import first_fault
from game.storage.codec import Json, decode
from game.storage.files import MEGABYTE, BadFile, read_limited
from game.storage.history import History, compact
from game.storage.maps import check_board
from game.storage.scenery import GameMap
from game.text.language import _, grouped

FORMAT = 1
MAX_BYTES = 16 * MEGABYTE
MAX_CONTAINERS = 1_000_000
MAGIC = "reign-of-cthulhu"


@frozen
class Label:
    """What a save says about itself. An autosave has no name."""

    name: str = ""
    may_rewind: bool = False
    rewound: bool = False
    lesson: str = ""
    computers: tuple[int, ...] = ()  # Seats.
    requests: tuple[tuple[int, str, int], ...] = ()  # A seat, what is asked of it, and a town or seat.


@frozen
class Save:
    label: Label
    game_map: GameMap
    rules: Rules
    state: State
    history: History


@frozen
class Draft:
    """A save's parts as JSON text. Being immutable, it can be finished on another thread."""

    label: str
    game_map: str
    state: str
    start: str
    played: int
    entries: tuple[str, ...]

    def body(self) -> bytes:
        return (
            f'"map":{self.game_map},\n"state":{self.state},\n"start":{self.start},\n'
            f'"played":{self.played},\n"history":[{",".join(self.entries)}]'
        ).encode()

    def document(self) -> bytes:
        body = self.body()
        head = f'{{"game":"{MAGIC}","format":{FORMAT},"label":{self.label},"checksum":{zlib.crc32(body)},\n'
        return head.encode() + body + b"}\n"


def load_save(path: Path) -> Save:
    try:
        return _open(_parse(read_limited(path, MAX_BYTES)))
    except RecursionError as error:
        raise BadFile(_("save {path!r}: is nested too deeply").format(path=str(path))) from error
    except BadSetup as error:
        raise BadFile(
            _("save {path!r}: its setup is impossible ({error})").format(path=str(path), error=error)
        ) from error
    except BadFile as error:
        raise BadFile(_("save {path!r}: {error}").format(path=str(path), error=error)) from error


def _parse(data: bytes) -> Json:
    if data.count(b"[") + data.count(b"{") + data.count(b",") // 4 > MAX_CONTAINERS:
        raise BadFile(
            _("holds more than the limit of {limit} lists and objects").format(limit=grouped(MAX_CONTAINERS))
        )
    try:
        document = json.loads(data)
    except ValueError as error:
        raise BadFile(_("is cut short or is not JSON ({error})").format(error=error)) from error
    if not isinstance(document, dict) or document.get("game") != MAGIC:
        raise BadFile(_("is not a saved game of Reign of Cthulhu"))
    number = decode(document.get("format"), int, "format")
    if number > FORMAT:
        raise BadFile(
            _("is from a newer release (format {number}; this one reads {known}); update the game").format(
                number=number, known=FORMAT
            )
        )
    if number < 1:
        raise BadFile(_("has the unknown format {number}").format(number=number))
    for key in "label", "checksum", "map", "state", "start", "played", "history":
        if key not in document:
            raise BadFile(_("lacks its {key!r}").format(key=key))
    return document


def _open(document: Json) -> Save:
    label = decode(document["label"], Label, "label")
    game_map = decode(document["map"], GameMap, "map")
    check_board(game_map.board)
    rules = build_rules(game_map.board)
    state = decode(document["state"], State, "state")
    check_setup(rules, state.setup)
    if fault := first_fault(rules, state):
        raise BadFile(fault)
    seats, towns = range(len(state.team)), range(len(state.sealed))
    targets = {"collect": towns, "guard": towns, "meet": seats}
    if sorted(label.computers) != sorted(set(label.computers) & set(seats)) or not all(
        seat in seats and target in targets.get(kind, ()) for seat, kind, target in label.requests
    ):
        raise BadFile(_("names a seat or a request that does not exist"))
    if not isinstance(document["history"], list):
        raise BadFile(_("its history is not a list"))
    history = History(document["start"], document["history"], decode(document["played"], int, "played"))
    # The checks above name the usual damage. This one catches all the rest, whatever the white space.
    map_text, state_text, start_text = (compact(document[key]) for key in ("map", "state", "start"))
    body = Draft("", map_text, state_text, start_text, history.played, history.texts()).body()
    if zlib.crc32(body) != document["checksum"]:
        raise BadFile(_("has been damaged or edited: its checksum does not match"))
    return Save(label, game_map, rules, state, history)
