"""Every decision is saved, and a loaded game is the game that was saved."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.state import Setup
from game.storage import folders
from game.storage.session import Session
from game.storage.shelf import game_to_continue
from tests.table import miskatonic

SETUPS = st.builds(
    Setup,
    seed=st.integers(),
    players=st.integers(2, 4),
    difficulty=st.sampled_from(["introductory", "normal", "difficult"]),
    draft=st.booleans(),
)


def stored(session):
    session.store()
    session.autosave.wait()
    return session.autosave.path


@settings(max_examples=10)
@given(SETUPS, st.integers())
def test_a_game_saved_and_loaded_at_every_decision_plays_like_one_that_was_not(setup, seed):
    steady, reloaded, chance = (
        Session.begin(miskatonic(), setup),
        Session.begin(miskatonic(), setup),
        Random(seed),
    )
    while not steady.game.outcome:
        action = chance.choice(steady.game.legal_actions())
        assert reloaded.decide(action) == steady.decide(action)
        reloaded.autosave.wait()
        reloaded = Session.resume(reloaded.autosave.path)
        assert reloaded.game.state == steady.game.state
        assert list(reloaded.game.legal_actions()) == list(steady.game.legal_actions())
    assert list(reloaded.history.events()) == list(steady.history.events())


def test_a_new_game_never_overwrites_another_even_with_the_same_setup(home):
    paths = {stored(Session.begin(miskatonic(), Setup(1))) for _ in range(5)}
    assert len(paths) == 5
    assert paths == set((home / "saves").glob("*.json"))


def test_a_file_from_elsewhere_is_played_on_in_a_copy(tmp_path, home):
    gift = tmp_path / "gift.json"
    stored(Session.begin(miskatonic(), Setup(1))).replace(gift)
    content = gift.read_bytes()
    session = Session.resume(gift)
    session.decide(session.game.legal_actions()[-1])
    assert stored(session).parent == home / "saves"
    assert gift.read_bytes() == content


def test_continue_passes_over_finished_games():
    unfinished = stored(Session.begin(miskatonic(), Setup(1)))
    finished = Session.begin(miskatonic(), Setup(2))
    while not finished.game.outcome:
        finished.decide(finished.game.legal_actions()[0])
    stored(finished)
    assert game_to_continue()[0][0] == unfinished


def test_a_checkout_saves_beside_itself(monkeypatch, request):
    monkeypatch.delenv("REIGN_OF_CTHULHU_HOME")
    assert folders.saves_folder() == request.config.rootpath / "saves"
