"""The tuner must see the same network as the game does."""

import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("scipy")

from game.ai import network  # noqa: E402
from game.ai.judge import Judge  # noqa: E402
from game.ai.weights import PACKED  # noqa: E402
from tools import fitting, samples, selfplay, tune  # noqa: E402


@pytest.fixture(autouse=True)
def shipped_tables():
    yield
    network.install(network.rows_of(PACKED))


@pytest.fixture
def positions():
    found = []
    for seed in range(3):
        selfplay.play(seed, found)
    return found


def test_the_arrays_give_the_games_own_scores(positions):
    own = [network.log_odds_from(Judge(at.game).features(at.game)[0]) for at in positions]
    sums = samples.samples_of(positions).cells @ tune.unpack(PACKED)
    assert fitting.forward(sums)[0] == pytest.approx(own, abs=1e-3)


def test_weights_survive_packing_and_a_new_learner():
    rows = tune.unpack(PACKED)
    assert np.allclose(tune.unpack(tune.pack(fitting.Learner(rows, 0).rows())), rows, atol=3e-4)


def test_positions_lead_to_the_next_turn_and_rivals_share_their_luck(positions):
    assert any(at.twin != selfplay.NONE for at in positions)
    for at in positions:
        state = at.game.state
        if at.following != selfplay.NONE:
            assert positions[at.following].game.state.turn == state.turn + 1
        if at.twin != selfplay.NONE:
            twin = positions[at.twin].game.state
            assert (twin.turn, twin.chance, twin.deck) == (state.turn, state.chance, state.deck)


def test_fitting_learns_the_results(positions):
    batch = samples.samples_of(positions)
    both = samples.joined([batch, batch])
    learner, ended = fitting.Learner(0 * tune.unpack(PACKED), 0), both.won != selfplay.NONE

    def error():
        values = fitting.chance_from(fitting.forward(both.cells @ learner.latest())[0]) * both.survival
        return np.square(values - both.won)[ended].sum()

    before = error()
    for _ in range(30):
        learner.epoch(both, 1e-3)
    assert error() < before
