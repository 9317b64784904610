"""Undo, redo, rewinding and replay."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.state import Setup
from game.rules import summoning, threats
from game.storage.session import Session
from tests.storage.test_autosave import SETUPS, stored
from tests.table import Table, miskatonic
from tests.window.player import session_at


def hidden(state):
    """All that a roll or a reveal would move on."""
    unseen = len(state.deck) - state.foreseen
    roles = [member.role for member in state.team]
    return state.chance.rolls, state.deck[:unseen], state.summoning_deck, state.relic_pile, state.awake, roles


def played(setup, seed, **options):
    """A whole random game, and its state after each entry."""
    session, chance = Session.begin(miskatonic(), setup, **options), Random(seed)
    states = [None, session.game.state.copy()]
    while not session.game.outcome:
        session.decide(chance.choice(session.game.legal_actions()))
        states.append(session.game.state.copy())
    return session, states


@given(SETUPS, st.integers())
def test_undo_restores_each_exact_state_and_stops_at_any_roll_or_reveal(setup, seed):
    session, chance = Session.begin(miskatonic(), setup), Random(seed)
    states = {1: session.game.state.copy()}
    while not session.game.outcome:
        session.decide(chance.choice(session.game.legal_actions()))
        now = session.history.played
        states[now] = session.game.state.copy()
        if chance.random() < 0.1:
            session = Session.resume(stored(session))
        while session.can_undo:
            session.seek(session.history.played - 1)
            assert session.game.state == states[session.history.played]
            assert hidden(session.game.state) == hidden(states[now])
        while session.history.can_redo:
            session.seek(session.history.played + 1)
        assert session.game.state == states[now]
    assert not session.label.rewound


def test_undo_reaches_back_to_the_start_of_the_turn_and_a_new_move_ends_redo():
    session = session_at(Table("doctor", "hunter"))
    start = session.game.state.copy()
    for _ in range(5):
        session.decide(session.game.legal_actions()[0])
    session = Session.resume(stored(session))
    for _ in range(5):
        assert session.can_undo
        session.seek(session.history.played - 1)
    assert (session.game.state, session.can_undo) == (start, False)
    assert Session.resume(stored(session)).history.can_redo
    session.decide(session.game.legal_actions()[1])
    assert not session.history.can_redo


@settings(max_examples=10)
@given(SETUPS, st.integers())
def test_a_replay_reaches_every_state_even_after_the_rules_have_changed(setup, seed):
    session, states = played(setup, seed)
    events, path = list(session.history.events()), stored(session)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(summoning, "summoning_rate", lambda awake: 5)
        patch.setitem(threats.SANITY_LOST, "delirious", 3)
        history = Session.resume(path).history
        assert [history.state_after(count) for count in range(1, len(states))] == states[1:]
        beats = [beat for index in range(history.played) for beat in history.beats(index)]
    assert [beat.event for beat in beats] == events
    assert beats[-1].state.ending == states[-1].ending


def test_a_game_that_allows_it_rewinds_in_place_and_is_marked():
    session, states = played(Setup(2), 0, may_rewind=True)
    assert not session.label.rewound
    assert session.branch_at(1) is not session, "a finished game stays whole"
    assert session.can_undo
    session.seek(session.history.played - 1)
    assert session.branch_at(1) is session
    assert session.game.state == states[1]
    assert Session.resume(stored(session)).label.rewound


def test_any_other_game_is_played_on_in_a_marked_copy():
    session, states = played(Setup(2), 0)
    branch = session.branch_at(2)
    branch.decide(branch.game.legal_actions()[0])
    original = Session.resume(stored(session))
    assert (original.game.state, original.label.rewound) == (states[-1], False)
    assert Session.resume(stored(branch)).label.rewound


def test_playing_on_from_before_a_win_keeps_the_win_though_nothing_was_revealed():
    session = session_at(Table(at="Park", hands=[[0] * 4], sealed=[1, 2, 3]))
    session.decide(next(action for action in session.game.legal_actions() if action.kind == "seal"))
    branch = session.branch_at(1)
    branch.decide(branch.game.legal_actions()[0])
    assert Session.resume(stored(session)).game.outcome == "sealed"
