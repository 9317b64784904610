"""The expansion at the window. Its questions are among the prompts that the other files try."""

from itertools import combinations
from random import Random

import pygame
import pytest

from game.ai.planner import plan
from game.ai.plans import Intent, Plan
from game.engine.game import Game
from game.engine.state import Setup
from game.expansion.common.encounters import Encounter, Meet
from game.modules import EXPANSION
from game.storage.session import Session
from game.text.first_tips import FIRST_TIPS
from game.text.numbers import say
from game.ui.board import pieces, tokens
from game.ui.board.dressing import tokens_in
from game.ui.board.notes import Note
from game.ui.board.targets import Target, button
from game.ui.scenes.ending import EndingScene
from tests.table import base_rules, miskatonic, place
from tests.window import test_legibility
from tests.window.expansion import ACTIONS, QUESTIONS, SIXTEEN, expanded, laden, meeting
from tests.window.positions import FOUR
from tests.window.test_legibility import LANGUAGES, SIZES, TEXT_SIZES, faults, on, unreachable
from tests.window.test_map_legibility import names_on_the_map
from tests.window.test_teammates import answer, seated

sit = test_legibility.sit
PLAIN = [("en", SIZES[0], "normal")]
TIGHTEST = [("en", SIZES[1], "largest")]
EVERY_SCREEN = [(language, size, text) for language in LANGUAGES for size in SIZES[:2] for text in TEXT_SIZES]


def think_at_once(player, first=None):
    """The planner, without its process and never twice for one position. Its first plan may be given."""
    plans = [Plan((first,), Intent("wait"), ())] * bool(first)

    known = []

    def answer(problem):
        if plans:
            return plans.pop()
        if known[:1] != [problem.state]:
            game = Game(player.game.rules, problem.state.copy(), patient=True)
            known[:] = problem.state.copy(), plan(game, 0, *problem[2:])
        return known[1]

    player.app.thinker.answer = answer


def test_there_is_a_position_for_each_new_action():
    assert expanded().game.rules.verbs.keys() - base_rules().verbs.keys() <= ACTIONS.keys()


@on(TIGHTEST)
def test_every_new_action_can_be_clicked(sit):
    player = sit()
    for kind, position in ACTIONS.items():
        table = position()
        player.open(table)
        assert table.offers(kind), kind
        for action in table.offers(kind):
            player.do(action)
            player.play.go_to(1)
            player.look()


@on(PLAIN)
def test_gear_and_questions_by_keyboard(sit):
    player = sit()
    for table, kind in (ACTIONS["pay"](), "pay"), (QUESTIONS["shop"](), "buy"):
        player.open(table)
        player.do(table.offers(kind)[0], player.tab_to)
    player.open(QUESTIONS["heist"]())
    player.press(pygame.K_e)
    player.press(pygame.K_k)
    assert player.game.question.tag == "take_action"
    assert player.spots("close_dossier")
    assert player.clicks == 0


@on(PLAIN)
def test_a_game_with_every_module_from_the_title_screen_to_its_ending_and_replay(sit):
    player, chance = sit(), Random(1)
    player.click("new_game", "modules", "all", "back", "begin")
    assert player.state.setup.modules == tuple(EXPANSION)
    player.open(Session.begin(miskatonic(), Setup(3, 3, draft=True, modules=tuple(EXPANSION))))
    while not player.game.outcome:
        player.wait()
        actions = player.game.legal_actions()
        kind = chance.choice(sorted({action.kind for action in actions}))
        player.do(chance.choice([action for action in actions if action.kind == kind]))
    player.wait()
    assert isinstance(player.scene, EndingScene)
    player.click("replay", "toggle")
    for _frame in range(1000):
        if player.scene.playing:
            player.app.step(1)
    assert player.scene.table.stage.state.ending


@on(PLAIN)
def test_all_of_a_glowing_panel_answers_and_so_do_the_sheets_faces(sit):
    player = sit(ACTIONS["escort"]())
    row = player.find(("sheet", 1))
    player.click(button("power"))
    player.click_at(row)
    assert player.play.picker.path == (button("power"), Target("seat", 1))
    player.open(ACTIONS["pay"]())
    player.click("sheet", Target("gear", 0, "money"), (Target("seat", 2), "dossier"), ("option", 1))
    assert [sheet.money for sheet in player.state.parts["sheets"].seats] == [0, 2, 4]


@on(EVERY_SCREEN)
def test_every_encounter_is_legible(sit):
    player = sit(meeting(next(iter(expanded().game.rules.deck(Encounter)))))
    canvas, game = player.app.canvas, player.game
    view = player.play.table.stage.camera.view
    # Only the card is drawn, since whole frames would take too long.
    for card in game.rules.deck(Encounter):
        state = game.state.copy()
        state.stack[-1] = Meet(0, card)
        player.play.session.game = Game(game.rules, state, patient=True)
        canvas.written, canvas.spots = [], []
        player.scene.spread.draw(canvas, player.play, view)
        assert canvas.written and not faults(player), card
        assert all(spot.box.bottom <= view.bottom for spot in canvas.spots), card


@on(EVERY_SCREEN)
def test_every_new_question_is_legible_and_can_be_answered(sit):
    player = sit()
    for name, position in QUESTIONS.items():
        player.open(position())
        assert not faults(player) + unreachable(player), name


@on(EVERY_SCREEN)
def test_the_fullest_board_its_sheet_and_the_other_worlds_are_legible(sit):
    player = sit(laden())
    assert not faults(player)
    player.click("sheet")
    player.look_away()
    assert not faults(player)
    assert all(player.find(Target("gear", 0, card)) for card in SIXTEEN.split())
    for keys in [Target("gear", 0, "money"), Target("seat", 1)], [Target("gear", 0, "ibn_ghazi_powder")]:
        player.click(*keys)
        assert player.play.menu and not faults(player)
        player.play.menu = None
        player.play.picker.restart()
        player.look()
    for table in expanded(at="Park", area=2), expanded(at="Park", area=1).befall(lost=1):
        player.open(table)
        assert not faults(player)
    player.open(None)
    for keys in ("new_game", "modules", ("module", "betrayal")), ("all", "back"):
        player.click(*keys)
        player.look_away()
        assert not faults(player), keys


@on([*PLAIN, *TIGHTEST])
def test_no_token_covers_a_face_a_name_or_another_token(sit):
    player = sit()
    for site in "Train Station", "Market", "Old Mill", "Graveyard":
        for table in laden(site), expanded(at=site, shoggoths=[site], kits=["parcel_round"]):
            player.open(table)
            stage = player.play.table.stage
            here = [token for token in tokens_in(stage.game) if token.place == place(site)]
            bodies = [
                pieces.body_at(tokens.token_feet(stage, place(site), index), tokens.BODY, stage.camera.site)
                for index in range(len(here))
            ]
            others = [spot.box for seat in range(4) for spot in player.spots(Target("pawn", seat))]
            others += names_on_the_map(player).values()
            assert not [body for body in bodies if body.inflate(-4, -4).collidelistall(others)], site
            assert not [
                pair for pair in combinations(bodies, 2) if pair[0].inflate(-4, -4).colliderect(pair[1])
            ]
            assert all(stage.camera.view.contains(body.inflate(-4, -4)) for body in bodies), site


@on([(language, SIZES[0], "normal") for language in LANGUAGES])
def test_a_tip_leaves_the_top_bar_in_view_when_there_is_a_ledger(sit):
    player = sit(expanded(*FOUR))
    for tip in FIRST_TIPS:
        player.play.note = lambda text=tip.text: Note("", say(text))
        player.app.step(0.1)
        assert player.spots("note") and player.spots(("deck", "player")), tip.text


@on(PLAIN)
def test_a_teammate_answers_every_new_question_and_a_hint_names_an_answer(sit):
    player = sit()
    think_at_once(player)
    for name, position in QUESTIONS.items():
        table = position()
        player.open(table)
        player.click("hint")
        player.look()
        assert "Hint" in player.words and "Do it" in player.words and not faults(player), name
        assert player.play.hint.steps[0] in table.game.legal_actions(), name
        player.open(seated(table, 0))
        for _frame in range(5):
            if player.play.session.history.played == 1:
                player.app.step(0.05)
        assert player.play.session.history.played > 1, name


@on(PLAIN)
@pytest.mark.parametrize(
    ("kind", "which", "words"),
    [
        ("hand_over", {"seat": 1, "other": 0}, "Doctor, may I have your Lantern?"),
        ("pay", {"seat": 1, "other": 0, "name": "2"}, "Doctor, can you spare $2?"),
        ("cipher", {"seat": 1}, "Doctor, may I have your Dunwich clue?"),
        ("escort", {"other": 1, "to": "Cafe"}, "Doctor, will you come with me to the Cafe?"),
    ],
)
def test_a_teammate_asks_before_it_takes_a_humans_gear_money_or_pawn(sit, kind, which, words):
    table, player = ACTIONS[kind](), sit()
    [action] = table.offers(kind, **which)
    think_at_once(player, action)
    player.open(seated(table, 0))
    player.look()
    assert words in player.words
    answer(player, "allow")
    assert player.play.session.history.action(1) == action


@on(PLAIN)
def test_a_teammate_leaves_a_human_explorers_power_to_the_human(sit):
    player = sit(seated(expanded("doctor", "explorer").befall(sanity=-1), 0))
    player.wait()
    assert player.game.question.tag == "harm" and not player.play.computer_decides
    player.do(player.game.legal_actions()[1])
    assert player.state.team[0].sanity == 4


@on(PLAIN)
def test_skills_are_shown_only_where_there_are_checks(sit):
    player = sit()
    player.click("new_game")
    player.hover(("role", "hunter"))
    player.look(1)
    assert "Sane:" in player.words and "Fight 4" not in player.words
    player.click("modules", "all", "back")
    player.hover(("role", "hunter"))
    player.look(1)
    assert "Fight 4 · Sneak 3 · Lore 2" in player.words
