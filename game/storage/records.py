"""A line for each finished game. It is kept apart from the saves, so deleting one changes no record."""

import json
import os
from contextlib import suppress
from datetime import date
from pathlib import Path

from attrs import frozen

from game.expansion.ancients.cards import foe_in
from game.modules import EXPANSION
from game.rules.base import WINS, team_score
from game.storage.codec import decode, encode
from game.storage.codes import code_of
from game.storage.files import MEGABYTE, BadFile, read_limited
from game.storage.folders import home
from game.storage.history import compact
from game.storage.session import Session

MAX_BYTES = 64 * MEGABYTE


@frozen
class Record:
    game: str  # Tells it from other games. One that is undone and ended again keeps its last result.
    day: str
    kind: str  # "own", "rewound" or "computer".
    ending: str
    score: int  # 0 for a loss.
    turns: int
    difficulty: str
    team: tuple[str, ...]
    modules: tuple[str, ...]
    code: str  # Empty for a chapter.
    goal_met: bool | None = None  # Only a chapter has one.
    foe: str = ""  # The Ancient One's card.

    @property
    def won(self) -> bool:
        return self.ending in WINS if self.goal_met is None else self.goal_met


def records_path() -> Path:
    return home() / "records.jsonl"


def record_of(session: Session, day: date, goal_met: bool | None = None) -> Record:
    label, game, setup = session.label, session.game, session.game.state.setup
    won = game.outcome in WINS if goal_met is None else goal_met
    return Record(
        f"{session.autosave.path.stem} {setup.seed}",
        day.isoformat(),
        "rewound" if label.rewound else "own" if label.by_hand else "computer",
        game.outcome,
        team_score(game) if won else 0,
        game.state.turn,
        setup.difficulty,
        tuple(member.role for member in game.state.team),
        tuple(name for name in setup.modules if name in EXPANSION),
        code_of(session.game_map.board, setup),
        goal_met,
        foe_in(game.state),
    )


def add_record(record: Record) -> None:
    home().mkdir(parents=True, exist_ok=True)
    with records_path().open("ab") as file:
        # The line end comes first, so that a line that a crash cut short spoils no other.
        file.write(f"\n{compact(encode(record))}".encode())
        file.flush()
        os.fsync(file.fileno())


def load_records() -> tuple[list[Record], int]:
    """The records, oldest first, and how many lines could not be read. Those stay in the file."""
    if not records_path().is_file() or not records_path().stat().st_size:
        return [], 0
    lines = [line for line in read_limited(records_path(), MAX_BYTES).splitlines() if line.strip()]
    found = []
    for line in lines:
        with suppress(ValueError, RecursionError, BadFile):
            found.append(decode(json.loads(line), Record, "record"))
    return list({record.game: record for record in found}.values()), len(lines) - len(found)
