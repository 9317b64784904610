"""What has happened in a game, as events and the changes that came with them.

Nothing here runs the rules. So undo, the chronicle and replay still work after a rule has changed.
"""

import json
from collections.abc import Iterator
from typing import NamedTuple

from attrs import Factory, define

from game.engine.game import Game
from game.engine.records import Action, Event
from game.engine.state import State
from game.storage.codec import Json, converter, encode

# A change is a path into the encoded state, then the new value there: ["team", 0, "place", 5].
Changes = list[list[Json]]


class Beat(NamedTuple):
    """An event, and the state just after it."""

    event: Event
    state: State


def compact(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"), check_circular=False)


def changes_between(old: Json, new: Json, path: tuple[Json, ...] = ()) -> Changes:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        keys = [key for key in new if old[key] != new[key]]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        keys = [index for index in range(len(new)) if old[index] != new[index]]
    else:
        return [[*path, new]]
    return [change for key in keys for change in changes_between(old[key], new[key], (*path, key))]


def changed(value: Json, changes: Changes) -> Json:
    """A changed copy, which shares whatever did not change."""
    value = value.copy()
    for *path, key, new in changes:
        holder = value
        for step in path:
            holder[step] = holder[step].copy()
            holder = holder[step]
        holder[key] = new
    return value


def _event(fields: list[Json]) -> Event:
    event = Event(*fields)
    return event._replace(cards=tuple(event.cards))


@define
class History:
    """`entries[0]` is the setup, and each later one a decision. Those from `played` on were undone."""

    start: Json
    entries: list[Json] = Factory(list)
    played: int = 0
    _texts: list[str] = Factory(list)
    _latest: Json = None  # The encoded state after `played` entries.

    def record(self, action: Action | None, beats: list[Beat], game: Game) -> None:
        before = self._latest or self.encoded(self.played)
        events = []
        for beat in beats:
            after = encode(beat.state)
            # The stack matters only where a game can be resumed, and where it says what a check is against.
            if beat.event.kind != "checked":
                after["stack"] = before["stack"]
            events.append([beat.event, changes_between(before, after)])
            before = after
        self._latest = encode(game.state)
        entry = {
            "action": action,
            "events": events,
            "changes": changes_between(before, self._latest),
            "revealed": game.revealed,
        }
        del self.entries[self.played :], self._texts[self.played :]
        self.texts()
        self._texts.append(compact(entry))
        self.entries.append(json.loads(self._texts[-1]))
        self.played += 1

    def texts(self) -> tuple[str, ...]:
        """Each entry as JSON, made once, so that an autosave costs no more in a long game."""
        self._texts += map(compact, self.entries[len(self._texts) :])
        return tuple(self._texts)

    def seek(self, played: int) -> State:
        self.played = played
        self._latest = self.encoded(played)
        return converter.structure(self._latest, State)

    def state_after(self, played: int) -> State:
        return converter.structure(self.encoded(played), State)

    def encoded(self, played: int) -> Json:
        state = self.start
        for entry in self.entries[:played]:
            changes = [change for _, some in entry["events"] for change in some]
            state = changed(state, changes + entry["changes"])
        return state

    def action(self, index: int) -> Action:
        action = Action(*self.entries[index]["action"])
        return action._replace(cards=tuple(action.cards))

    def turn_starts(self) -> list[int]:
        """How many entries had been played as each turn began."""
        return self.starts_of("turn")

    def starts_of(self, kind: str) -> list[int]:
        """How many entries had been played after each that holds such an event."""
        entries = enumerate(self.entries[: self.played], 1)
        return [
            played for played, entry in entries if any(fields[0] == kind for fields, _ in entry["events"])
        ]

    def reveals_since(self, played: int) -> bool:
        return any(entry["revealed"] for entry in self.entries[played : self.played])

    def events(self, played: int | None = None) -> Iterator[Event]:
        for entry in self.entries[: played or self.played]:
            for fields, _ in entry["events"]:
                yield _event(fields)

    def moments(self, first: int, last: int) -> Iterator[tuple[int, Event, Json]]:
        """Each event of these entries, with its entry's index and the encoded state just after it."""
        state = self.encoded(first)
        for index in range(first, last):
            for fields, changes in self.entries[index]["events"]:
                state = changed(state, changes)
                yield index, _event(fields), state
            state = changed(state, self.entries[index]["changes"])

    def beats(self, index: int) -> list[Beat]:
        return [
            Beat(event, converter.structure(state, State))
            for _, event, state in self.moments(index, index + 1)
        ]

    @property
    def can_redo(self) -> bool:
        return self.played < len(self.entries)
