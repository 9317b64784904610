"""Whole games, through mouse events or keys alone."""

from random import Random

import pytest

from game.engine.state import Setup
from game.engine.steps import STEPS_BY_TAG, Question
from game.storage.session import Session
from game.ui.scenes.ending import EndingScene
from tests.recordings import recording
from tests.table import miskatonic
from tests.window.expansion import QUESTIONS

RECORDINGS = "win", "questions_1", "questions_2", "questions_3"


def test_recorded_games_played_by_mouse_answer_every_kind_of_question(sit):
    answered, endings = set(), {}
    for name in RECORDINGS:
        session, actions = recording(name)
        player = sit(session, relic_pause="always")
        for action in actions:
            player.wait()
            answered.add(player.game.question.tag)
            player.do(action)
        player.wait()
        assert isinstance(player.scene, EndingScene)
        endings[name] = player.game.outcome
    # The mouse answers the expansion's from built positions, with every other prompt.
    assert answered | set(QUESTIONS) == {
        tag for tag, step in STEPS_BY_TAG.items() if issubclass(step, Question)
    }
    assert endings["win"] == "sealed"


def test_a_game_from_the_title_screen_to_its_ending(sit):
    player, chance = sit(), Random(1)
    player.click("new_game", ("players", 3), ("difficulty", "difficult"), ("first", 2), "begin")
    player.wait()
    assert "Player 3: choose your investigator" in player.words
    assert (player.state.setup.players, player.state.setup.difficulty) == (3, "difficult")
    while not player.game.outcome:
        player.do(chance.choice(player.game.legal_actions()))
        player.wait()
    player.look()
    assert f"Turn {player.state.turn}:" in player.words
    player.click("title")
    assert not player.spots("continue")


def test_free_choice_seats_the_team_in_the_order_clicked(sit):
    player = sit()
    player.click("new_game", ("role", "hunter"), "begin")
    assert "Click 1 more investigator." in player.words
    player.click(("role", "doctor"), ("role", "driver"), "begin")
    assert [member.role for member in player.state.team] == ["hunter", "doctor", "driver"]


@pytest.mark.parametrize("name", ["questions_1"])
def test_a_whole_game_by_keyboard(sit, name):
    session, actions = recording(name)
    player = sit(session, relic_pause="always")
    for action in actions:
        player.wait()
        player.do(action, player.tab_to)
    assert player.game.outcome
    assert player.clicks == 0


def test_continue_returns_to_the_open_prompt(sit):
    player = sit(Session.begin(miskatonic(), Setup(3, 3, draft=True)))
    player.wait()
    player.do(player.game.legal_actions()[0])
    player.wait()
    before = player.state
    player.click("menu", "title", "continue")
    assert player.state == before
    assert "Player 2: choose your investigator" in player.words
