"""A game as a player has it: with its map, its history and its autosave."""

from pathlib import Path
from typing import Any

from attrs import evolve

from game.engine.game import Game, Watcher
from game.engine.hooks import Rules
from game.engine.records import Action
from game.engine.state import Setup, State
from game.modules import rules_for
from game.rules import deal
from game.storage.autosave import Autosave, finish_writing, new_save_path, stamp_of
from game.storage.codec import encode
from game.storage.files import write_atomically
from game.storage.folders import saves_folder
from game.storage.hills import map_for
from game.storage.history import Beat, History, compact
from game.storage.saves import Draft, Label, Save, load_save
from game.storage.scenery import GameMap


def _collecting(beats: list[Beat]) -> Watcher:
    return lambda event, state: beats.append(Beat(event, state.copy()))


class Session:
    def __init__(self, save: Save, autosave: Autosave) -> None:
        self.label = evolve(save.label, name="")
        self.game_map = save.game_map
        self.game = Game(save.rules, save.state, patient=True)
        self.history = save.history
        self.autosave = autosave
        self.annex = save.annex
        self.is_new = False  # Its setup has yet to be shown.
        self._map_text = compact(encode(save.game_map))
        self._start_text = compact(save.history.start)

    @classmethod
    def begin(
        cls, game_map: GameMap, setup: Setup, *, may_rewind: bool = False, computers: tuple[int, ...] = ()
    ) -> "Session":
        game_map = map_for(game_map, setup.modules)
        rules = rules_for(game_map.board, setup.modules)
        session = cls.at(
            game_map, rules, deal(rules, setup), Label(may_rewind=may_rewind, computers=computers)
        )
        session.is_new = True
        return session

    @classmethod
    def at(cls, game_map: GameMap, rules: Rules, state: State, label: Label) -> "Session":
        """A game that begins with this state."""
        session = cls(Save(label, game_map, rules, state, History(encode(state))), Autosave())
        beats: list[Beat] = []
        session.game.advance(_collecting(beats))
        session.history.record(None, beats, session.game)
        return session

    @classmethod
    def resume(cls, path: Path) -> "Session":
        """Only an autosave in the saves folder is played on in place; any other file stays as it is."""
        finish_writing()
        path = path.resolve()
        stamp = stamp_of(path)
        save = load_save(path)
        in_place = path.parent == saves_folder().resolve() and path.suffix == ".json" and not save.label.name
        return cls(save, Autosave(path, stamp) if in_place else Autosave())

    def decide(self, action: Action) -> list[Beat]:
        """The action is tried on a copy, so a refusal or a fault leaves the game whole."""
        trial = self.game.copy()
        beats: list[Beat] = []
        trial.apply(action, _collecting(beats))
        self.history.record(action, beats, trial)
        self.game = trial
        self.store()
        return beats

    @property
    def can_undo(self) -> bool:
        played = self.history.played
        return played > 1 and (self.label.may_rewind or not self.history.reveals_since(played - 1))

    def seek(self, played: int) -> None:
        """Go to the moment after so many entries of the history."""
        if self.history.reveals_since(played):
            self.label = evolve(self.label, rewound=True)
        self.game = Game(self.game.rules, self.history.seek(played), patient=True)
        self.store()

    @property
    def rewinds_in_place(self) -> bool:
        """A finished game is a record, and is never changed by playing on."""
        return self.label.may_rewind and not self.game.outcome

    def branch_at(self, played: int) -> "Session":
        """This game if it may be rewound, or else a copy that goes back in its place."""
        session = self
        if played < self.history.played and not self.rewinds_in_place:
            history = History(
                self.history.start, self.history.entries[: self.history.played], self.history.played
            )
            # The copy of a chapter is a single game, and leaves its campaign as it is.
            label = evolve(self.label, campaign="", goes_on=False)
            session = Session(
                Save(label, self.game_map, self.game.rules, self.game.state, history), Autosave()
            )
        session.seek(played)
        return session

    def relabel(self, **changes: Any) -> None:
        self.label = evolve(self.label, **changes)
        self.store()

    def save_as(self, name: str) -> None:
        write_atomically(new_save_path(), self.draft(name).document())
        self.store()  # Continue takes the newest file, which should be the one that play goes on in.

    def draft(self, name: str = "") -> Draft:
        label, state = compact(encode(evolve(self.label, name=name))), compact(encode(self.game.state))
        return Draft(
            label,
            self._map_text,
            state,
            self._start_text,
            self.history.played,
            self.history.texts(),
            self.annex,
        )

    def store(self) -> None:
        self.autosave.store(self.draft())
