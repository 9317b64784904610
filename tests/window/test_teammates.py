"""Computer teammates and hints, at the window."""

import multiprocessing
import time
from collections import deque

import pygame
import pytest
from pygame import FRect

from game.ai.plans import Intent, Plan, Reason
from game.ai.thinker import Thinker
from game.engine.records import Action
from game.engine.state import Setup
from game.rules.turn import END
from game.storage.session import Session
from game.text import counsel
from game.text.language import LANGUAGES, use_language
from game.ui.board.bottom_bar import split_bar
from game.ui.board.counsel_bar import draw_counsel
from game.ui.board.crew import Crew
from game.ui.board.hint import Hint
from game.ui.board.targets import Target, button
from game.ui.scenes.ending import EndingScene
from tests.storage.test_saves import SAMPLES
from tests.table import ARKHAM, DUNWICH, Table, miskatonic, place
from tests.window.player import session_at
from tests.window.positions import crowded
from tests.window.test_legibility import faults


def seated(table, *computers):
    session = session_at(table)
    session.relabel(computers=computers)
    return session


def watch(player, done):
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
        player.app.step(0.05)
    player.look(0)


def answer(player, reply):
    player.look(0.6)
    player.click(reply)


def one_clue_short():
    """The computer's Detective wins if he gets the human Doctor's clue."""
    return Table(at="Park", hands=[[ARKHAM] * 3, [ARKHAM]], sealed=[1, 2, 3], deck_size=1)


def test_with_every_seat_on_the_computer_the_game_plays_itself(sit):
    table = Table("driver", "hunter", at="University", hands=[[ARKHAM] * 5], sealed=[1, 2, 3])
    player = sit(seated(table, 0, 1), speed="normal")
    watch(player, lambda: player.play.crew.intent)
    assert "to seal the gate of Arkham" in player.words
    assert not faults(player)
    watch(player, lambda: isinstance(player.scene, EndingScene))
    assert player.game.outcome == "sealed"


def test_a_teammate_drafts_and_takes_its_turn_and_then_it_is_the_humans(sit):
    player = sit(Session.begin(miskatonic(), Setup(5, 2, draft=True), computers=(0,)), relic_pause="never")
    while player.state.turn < 2:
        watch(player, lambda: player.play.waiting or player.play.crew.asking)
        if player.play.crew.asking:
            answer(player, "allow")
        elif player.state.turn < 2:
            player.do(player.game.legal_actions()[0])
    assert player.state.active == 1


@pytest.mark.parametrize(("reply", "ending"), [("allow", "sealed"), ("refuse", "deck")])
def test_a_teammate_asks_before_it_takes_a_humans_card(sit, reply, ending):
    player = sit(seated(one_clue_short(), 0))
    watch(player, lambda: player.play.crew.asking)
    assert "Doctor, may I have your Arkham clue?" in player.words
    assert "making for" not in player.words, "it stands there already"
    assert player.state.team[1].hand == [ARKHAM]
    assert not faults(player)
    player.click(reply)
    assert player.play.crew.asking, "a click that comes at once was meant for another button"
    answer(player, reply)
    watch(player, lambda: player.game.outcome)
    assert player.game.outcome == ending


def test_a_teammate_that_plans_again_may_not_undo_its_trade(sit):
    player = sit(seated(one_clue_short(), 0))
    watch(player, lambda: player.play.crew.asking)
    answer(player, "allow")
    watch(player, lambda: not player.state.team[1].hand)
    barred = player.play.crew.problem().barred
    assert [(a.kind, a.cards, a.seat, a.other) for a in barred] == [("trade", (ARKHAM,), 0, 1)]


def test_a_teammate_asks_before_it_plays_a_humans_relic(sit):
    table = Table(
        at="Theater", hands=[[ARKHAM] * 4, ["silver_key"]], sealed=[1, 2, 3], actions=1, deck_size=1
    )
    player = sit(seated(table, 0))
    player.press(pygame.K_TAB)
    watch(player, lambda: player.play.crew.asking)
    player.look()
    assert "Doctor, will you play your Silver Key?" in player.words
    assert player.app.pointer.focused.key == "allow"
    assert player.state.team[1].hand == ["silver_key"]


def test_a_teammate_plays_its_own_relic_in_a_humans_turn(sit):
    player = sit(seated(Table(hands=[[], ["bizarre_statue"]], supply=0, actions=0), 1))
    player.click(button("end"), ("option", 0))
    watch(player, lambda: player.state.turn == 2 or player.game.outcome)
    assert not player.game.outcome


def test_a_seat_changes_hands_and_takes_a_request_and_both_are_saved(sit):
    player = sit(Table())
    player.click(Target("seat", 1), ("seat 1", True), ("request 1", "guard"), ("target 1", DUNWICH))
    assert not faults(player)
    player.click("back", "menu", "title", "continue")
    label = player.play.session.label
    assert (label.computers, label.requests) == ((1,), ((1, "guard", DUNWICH),))
    player.click(Target("seat", 1), ("seat 1", False))
    assert (player.play.session.label.computers, player.play.session.label.requests) == ((), ())


def test_undo_pause_save_and_load_work_while_a_teammate_thinks_and_no_process_is_left(sit):
    player = sit(Table())
    player.click(Target("place", place("Cafe")), Target("seat", 0), ("seat 0", True), "back")
    player.click("undo")
    assert player.state.team[0].place == place("Train Station")
    for _ in range(20):
        player.look(0.1)
    assert (player.play.session.history.played, player.play.crew.held) == (1, True)
    player.click("hold", "menu", "save", "agree", "load", ("open", 0))
    watch(player, lambda: player.state.turn == 2)
    player.app.thinker.stop()
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("clicks", [["hint_all"], ["hint_step"] * 3])
def test_a_hint_explains_itself_and_is_played_whole_or_step_by_step(sit, clicks):
    player = sit(Table(hands=[[ARKHAM] * 4], sealed=[1, 2, 3], actions=3))
    player.click("hint")
    watch(player, lambda: player.play.hint.plan)
    assert "step 1 of 3: Walk to the University" in player.words
    assert "wins the game" in player.words
    player.click(*clicks)
    assert player.game.outcome == "sealed"


def test_a_hint_gives_no_spent_reason_for_ending_the_turn(sit):
    player = sit(Table(actions=1))
    play = player.play
    steps = player.game.legal_actions()[0], END
    play.hint = Hint(play.crew.problem(), Plan(steps, Intent("wait"), (Reason("win"),)))
    player.look()
    player.click("hint_step")
    player.wait()
    assert "step 2 of 2" in player.words
    assert "wins the game" not in player.words


@pytest.mark.parametrize(("walk", "kept"), [(["Cafe"], False), (["Cafe", "Train Station"], True)])
def test_a_teammate_stops_naming_a_place_that_it_has_left_for_good(walk, kept):
    session = session_at(Table())
    crew = Crew(session, Thinker())
    session.relabel(computers=(0,))
    crew.intent = Intent("clear", place("Train Station"))
    crew._steps += [Action("walk", place=place(name), cost=1) for name in walk]
    assert crew.next_step(1, 1)
    assert bool(crew.intent) == kept


def test_a_teammate_does_not_speak_the_last_ones_words(sit):
    player = sit(Table())
    play = player.play
    play.session.relabel(computers=(0, 1))
    play.crew.intent = Intent("wait")
    for turn, said in (player.state.turn, True), (player.state.turn - 1, False):
        play.crew.turn = turn
        player.app.canvas.written.clear()
        draw_counsel(player.app.canvas, play, *split_bar(FRect(0, 636, 1280, 84), 290))
        assert ("hold my ground" in player.words) == said


def test_a_hint_goes_when_the_player_does_something_else(sit):
    player = sit(Table(hands=[[ARKHAM] * 4], sealed=[1, 2, 3]))
    player.press(pygame.K_h)
    watch(player, lambda: player.play.hint.plan)
    player.click(Target("place", place("Cafe")))
    assert player.play.hint is None


def test_the_ending_opens_the_replay_at_a_turn_that_mattered(sit):
    player = sit(Session.resume(SAMPLES / "format-1-won.json"))
    player.look()
    for _turn in range(player.state.turn + 1):
        player.look()
    turns = [turn for turn, _start, _swing in player.scene.turning_points]
    assert len(turns) == 3
    player.click(("mattered", turns[1]))
    assert f"turn {turns[1]} of" in player.words


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_teammates_and_hints_say_fits(sit, language):
    use_language(language)
    player = sit(crowded(), text_size="largest")
    play, station = player.play, place("Police Station")
    step = next(action for action in player.game.legal_actions() if action.kind == "trade")
    known = [*counsel._REASONS, "supply"]
    for kinds in (known[first : first + 3] for first in range(0, len(known), 3)):
        play.hint = Hint(play.crew.problem())
        reasons = tuple(Reason(kind, station, 1, 1, 0.4 if kind == "ritual" else 3) for kind in kinds)
        play.hint.plan = Plan((step,), Intent("wait"), reasons)
        player.app.canvas.forget_layers()
        player.look_away()
        assert not [fault for fault in faults(player) if "lies on" not in fault], kinds
    play.reseat(computers=(0,))
    for kind in counsel._INTENTS:
        for steps in (), [Action("relic", cards=("xaos_mirror",), seat=1)]:
            play.crew.intent, play.crew._steps = Intent(kind, station, 1, 1), deque(steps)
            player.app._draw()
            assert not faults(player), kind


def test_a_teammate_asks_before_it_plays_a_relic_on_a_humans_card_and_takes_no_for_an_answer(sit):
    hands = [[ARKHAM] * 3 + [1, "xaos_mirror"], [ARKHAM, 2]]
    player = sit(seated(Table(at=["Park", "Docks"], hands=hands, sealed=[1, 2, 3], deck_size=1), 0))
    watch(player, lambda: player.play.crew.asking)
    assert "may I swap for your Arkham clue?" in player.words
    answer(player, "refuse")
    watch(player, lambda: player.game.outcome or player.play.crew.asking)
    assert player.game.outcome == "deck"
    assert "xaos_mirror" in player.state.team[0].hand


def test_a_teammate_shows_what_it_wanted_a_humans_relic_for(sit):
    hands = [[ARKHAM] * 3 + [1], [ARKHAM, 2, "xaos_mirror"]]
    player = sit(seated(Table(at=["Park", "Docks"], hands=hands, sealed=[1, 2, 3], deck_size=1), 0))
    watch(player, lambda: player.play.crew.asking)
    answer(player, "allow")
    watch(player, lambda: player.play.waiting)
    assert player.play.hint.steps[0].cards == (ARKHAM, 1)


def test_a_teammate_that_discards_in_a_humans_turn_then_leaves_the_turn_alone(sit):
    table = Table("doctor", "detective", at="Park", hands=[[0, 0, 0], [0, 1, 1, 1, 2, 2, 3]])
    player = sit(seated(table, 1))
    player.do(table.offers("trade", seat=0)[0])
    watch(player, lambda: player.play.waiting)
    assert not player.play.crew.asking
    assert player.spots(button("end"))


def test_waiting_while_a_teammate_draws_stops_at_the_next_relic_window(sit):
    player = sit(seated(Table(hands=[[], ["mi_go_eye"]], actions=0), 0), speed="normal")
    watch(player, lambda: player.state.phase == "summon" or player.play.crew.asking)
    if player.play.crew.asking:
        answer(player, "refuse")
        watch(player, lambda: player.state.phase == "summon")
    player.click("hold")
    player.wait()
    assert player.game.question.moment == "before_summoning"
    assert not player.play.crew.held
