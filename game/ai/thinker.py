"""Runs the planner in a process of its own, so that thinking never holds up a frame."""

import multiprocessing
import os
import signal
import sys
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from game.ai.planner import collect_seldom, plan
from game.ai.plans import Plan, Request
from game.engine.board import Board
from game.engine.game import Game
from game.engine.records import Action
from game.engine.state import State
from game.modules import rules_for


class Problem(NamedTuple):
    board: Board
    state: State
    requests: tuple[Request, ...] = ()
    barred: frozenset[Action] = frozenset()
    seat: int | None = None  # Asks only whether this seat should play a relic now.


class ThinkerFailed(Exception):
    pass


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(19)  # Where cores are few, the window and the display come first.
    collect_seldom()
    # The pipe closes when the game ends in any way, a kill included, and this process ends with it.
    with suppress(EOFError, OSError):
        while True:
            board, state, *wishes = connection.recv()
            try:
                game = Game(rules_for(board, state.setup.modules), state, patient=True)
                answer: Plan | str = plan(game, state.turn, *wishes)
            except Exception:
                answer = traceback.format_exc()
            connection.send(answer)


class Thinker:
    def __init__(self) -> None:
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._working_on: Problem | None = None

    def start(self) -> Connection:
        """Starting takes a frame's time, so a game with teammates does it while its board is laid."""
        if not self._worker:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._worker = process, ours
        return self._worker[1]

    def answer(self, problem: Problem) -> Plan | None:
        """Never waits: ask again with the same object until it is not None. Other problems' answers are dropped."""
        connection = self.start()
        try:
            if self._working_on and connection.poll():
                solved, answer, self._working_on = self._working_on, connection.recv(), None
                if isinstance(answer, str):
                    raise ThinkerFailed(answer)
                if solved is problem:
                    return answer  # type: ignore[no-any-return]
            if not self._working_on:
                connection.send(problem)
                self._working_on = problem
        except (EOFError, OSError) as error:
            self.stop()
            raise ThinkerFailed("the planner's process has gone") from error
        return None

    def stop(self) -> None:
        if self._worker:
            process, connection = self._worker
            connection.close()
            process.kill()
            process.join()
        self._worker = self._working_on = None
