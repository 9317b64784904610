"""The shortcuts in gathering actions give what asking every verb would."""

from game.engine.game import Game
from game.engine.state import Setup
from game.rules import new_game
from game.rules.turn import TakeAction, offer_of
from tests.table import Table, base_rules, place
from tools.soak import positions


def test_the_legal_actions_are_all_that_the_verbs_offer_and_the_player_can_pay_for():
    for seed in range(300):
        for game in positions(base_rules(), seed):
            if isinstance(question := game.question, TakeAction):
                offers = [offer_of(game, verb, question.seat) for verb in game.rules.verbs.values()]
                offered = [action for offer in offers if not isinstance(offer, str) for action in offer]
                legal = [action for action in offered if action.cost <= max(0, game.state.actions)]
                assert list(game.legal_actions()) == legal
                assert [action for action in offered if question.allows(game, action)] == legal


def test_a_state_changed_by_hand_gets_its_own_actions():
    state = Table(at="Park").state

    def kinds():
        return {action.kind for action in Game(base_rules(), state).legal_actions()}

    assert kinds() == {"walk", "gate", "end"}
    state.effects["nyarlathotep"] = 0
    assert kinds() == {"walk", "end"}
    state.team[0].role, state.team[0].place = "reporter", place("Train Station")
    assert kinds() == {"walk", "bus", "end"}


def test_an_action_can_be_applied_before_the_actions_are_listed():
    listed, unlisted = (new_game(base_rules(), Setup(1)) for _ in range(2))
    for action in listed.legal_actions():
        assert unlisted.copy().apply(action) == listed.copy().apply(action)
