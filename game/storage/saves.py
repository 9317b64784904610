"""The save file: one JSON document that holds a game, its board and its history."""

import base64
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from attrs import frozen

from game.engine.hooks import Rules
from game.engine.state import State
from game.modules import rules_for
from game.rules.setup import BadSetup, check_setup
from game.storage.audit import first_fault
from game.storage.boards import check_board
from game.storage.codec import Json, decode
from game.storage.files import MEGABYTE, BadFile, read_limited
from game.storage.hills import check_joined
from game.storage.history import History, compact
from game.storage.scenery import GameMap
from game.text.language import _, grouped

FORMAT = 3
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
    by_hand: bool = False  # A human has made one of its decisions.
    campaign: str = ""  # The name of the campaign that it is a chapter of.
    goes_on: bool = False  # That campaign has more to come when this game is over.


@frozen
class Annex:
    """What a campaign keeps in the file of its latest chapter."""

    progress: str  # As JSON text.
    chapters: tuple[str, ...] = ()  # The packed save of each finished chapter.

    def text(self) -> str:
        return f'{{"progress":{self.progress},"chapters":{compact(self.chapters)}}}'


@frozen
class Save:
    label: Label
    game_map: GameMap
    rules: Rules
    state: State
    history: History
    annex: Annex | None = None

    @property
    def is_unfinished(self) -> bool:
        return self.label.goes_on or not self.state.ending


@frozen
class Draft:
    """A save's parts as JSON text. Being immutable, it can be finished on another thread."""

    label: str
    game_map: str
    state: str
    start: str
    played: int
    entries: tuple[str, ...]
    annex: Annex | None = None

    def body(self) -> bytes:
        return (
            f'"map":{self.game_map},\n"state":{self.state},\n"start":{self.start},\n'
            f'"played":{self.played},\n"history":[{",".join(self.entries)}]'
            + (f',\n"campaign":{self.annex.text()}' if self.annex else "")
        ).encode()

    def document(self) -> bytes:
        body = self.body()
        head = f'{{"game":"{MAGIC}","format":{FORMAT},"label":{self.label},"checksum":{zlib.crc32(body)},\n'
        return head.encode() + body + b"}\n"


def pack(draft: Draft) -> str:
    """A whole save as one short string, which costs nothing to load until it is wanted."""
    return base64.b64encode(zlib.compress(draft.document())).decode()


def unpack(packed: str) -> Save:
    try:
        return _open(_parse(zlib.decompressobj().decompress(base64.b64decode(packed), MAX_BYTES)))
    except (ValueError, zlib.error, RecursionError) as error:
        raise BadFile(_("a finished chapter cannot be read")) from error


def load_save(path: Path) -> Save:
    with naming_save(path):
        return _open(_parse(read_limited(path, MAX_BYTES)))


@contextmanager
def naming_save(path: Path) -> Iterator[None]:
    """Whatever is wrong inside becomes one line that names the file."""
    try:
        yield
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
    check_joined(game_map.board)
    state = decode(document["state"], State, "state")
    rules = rules_for(game_map.board, state.setup.modules)
    check_setup(rules, state.setup)
    if fault := first_fault(rules, state, may_lack_cards=True):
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
    annex = _annex_of(document["campaign"]) if "campaign" in document else None
    body = Draft("", map_text, state_text, start_text, history.played, history.texts(), annex).body()
    if zlib.crc32(body) != document["checksum"]:
        raise BadFile(
            first_fault(rules, state) or _("has been damaged or edited: its checksum does not match")
        )
    return Save(label, game_map, rules, state, history, annex)


def _annex_of(value: Json) -> Annex:
    if isinstance(value, dict) and "progress" in value:
        value = value | {"progress": compact(value["progress"])}
    return decode(value, Annex, "campaign")
