"""The trainer has its own copy of the features, which must stay the same as the game's."""

import shutil

import pytest

from game.ai import weights
from game.ai.judge import Judge
from tests.ai.test_whole_games import positions
from tests.table import base_rules
from tools.selfplay import Trainer
from tools.tune import read

pytestmark = pytest.mark.skipif(not shutil.which("gcc"), reason="the trainer needs GCC")


def test_the_trainer_scores_positions_as_the_game_does(tmp_path):
    trainer = Trainer(base_rules(), tmp_path)
    trainer.rows[:] = read(weights.PACKED)
    for seed in range(9):
        for game in positions(seed, 2 + seed % 3):
            if game.state.phase != "setup":
                judge = Judge(game)
                score = trainer.score(game, judge.outlook.phase, judge.outlook.summons)
                assert score == pytest.approx(judge.score(game), abs=0.01)
