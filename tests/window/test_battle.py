"""The Ancient Ones and the final battle, by mouse."""

import pytest
from attrs import evolve

from game.campaign.lessons import begin_lesson
from game.expansion.ancients import battle as rules
from game.expansion.ancients.cards import FOES, RUBBLE, RUINED, VANQUISHED, Ancients, ancient_in
from game.expansion.ancients.powers import Quake
from game.expansion.common.sheets import DEVOURED, GO_ON, MOST_TERROR, sheet_of
from game.expansion.mythos.arrivals import Appear
from game.expansion.mythos.monsters import Mythos, cup
from game.modules import SWITCHES
from game.rules.base import FINALE
from game.storage.codes import code_of, game_of
from game.storage.folders import ASSETS
from game.storage.records import load_records
from game.text.chronicle import describe
from game.text.names import card_title
from game.ui.board.battle.clips import clip_for
from game.ui.board.choices import choices_in
from game.ui.board.clips import Cue
from game.ui.board.dressings.ancients import ANCIENT
from game.ui.board.spreads import entry_target
from game.ui.board.targets import Target, button
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.modules import lack_of
from tests.table import ARKHAM, KINGSPORT, Table, miskatonic, place
from tests.window.battles import ENDINGS, armed, asked, battle, happenings, sleeping
from tests.window.player import session_at
from tests.window.test_legibility import faults, unreachable
from tests.window.test_teaching import follow_the_arrow

ATTACK = button("pass")
EVENTS = {
    *("ancient_foretold", "ancient_stirred", "servant_toll", "rubble", "battle_began", "battle_round"),
    *("assailed", "ancient_wounded", "ancient_attacked", "rubble_discarded"),
}


def answer(player):
    """Lets the dice stand, and otherwise takes the first answer."""
    choices = choices_in(player.game)
    choice = next((one for one in choices if one.actions == (GO_ON,)), choices[0])
    player.click(*choice.path)
    player.look_away()


def test_an_ancient_one_is_chosen_by_its_picture_and_kept_for_the_next_game(sit):
    player = sit(text_size="largest")
    player.click("new_game", "modules", ("foe", "glaaki"))
    player.look_away()
    assert player.scene.chosen == ("town", "mythos", "ancients")
    assert "Also switched on" in player.words
    assert all(player.spots(("module", name)) for name in SWITCHES)
    assert not faults(player)
    player.click("back", "begin")
    setup = player.state.setup
    assert ancient_in(player.game).foe == setup.foe == "glaaki"
    assert game_of(code_of(miskatonic().board, setup))[1] == setup
    player.app.screens.new_game(setup)
    assert (player.scene.modules, player.scene.foe) == (setup.modules, "glaaki")


def test_switching_off_what_it_needs_forgets_the_ancient_one(sit):
    player = sit()
    player.click("new_game", "modules", ("foe", "abhoth"), ("module", "town"), "back", "begin")
    assert (player.state.setup.modules, player.state.setup.foe) == (("mythos",), "")


@pytest.mark.parametrize(("change", "word"), [({"arrows": ()}, "arrow"), ({"shelter": False}, "shelter")])
def test_a_map_says_what_a_module_needs(change, word):
    board = miskatonic().board
    bare = evolve(
        miskatonic(), board=evolve(board, locations=tuple(evolve(one, **change) for one in board.locations))
    )
    assert word in lack_of(bare, "mythos")
    assert not any(lack_of(miskatonic(), name) for name in SWITCHES)


def test_it_ends_the_row_in_place_of_cthulhu(sit):
    player = sit(sleeping("abhoth", sealed=[ARKHAM]))
    player.hover(ANCIENT)
    doom = ancient_in(player.game).doom - rules.DOOM_FOR_A_SEAL
    assert f"If it woke now: {doom} doom, which takes {2 * doom} successes." in player.words
    assert "Cthulhu" not in player.words


def test_ending_the_turn_warns_of_the_battle_and_not_of_a_loss(sit):
    player = sit(sleeping("abhoth", awake=6, deck=["evil_stirs"], deck_size=4))
    player.click(button("end"))
    assert "final battle begins" in player.words


def test_rubble_and_closed_abilities_are_explained(sit):
    table = sleeping("shudde_mell")
    Ancients.of(table.state).rubble.append(place("Diner"))
    player = sit(table)
    player.hover(Target("place", place("Diner")))
    assert "A destroyed location" in player.words
    assert "Bus stop." not in player.words
    player.open(sleeping("tsathoggua"))
    player.hover(Target("place", place("Docks")))
    assert "Tsathoggua has closed its ability." in player.words


def test_cards_and_items_pass_between_any_two_and_can_be_taken_back(sit):
    player = sit(battle("abhoth", 3))
    player.click(
        Target("card", 1, KINGSPORT), Target("seat", 2), Target("gear", 0, "shotgun"), Target("seat", 1)
    )
    assert KINGSPORT in player.state.team[2].hand
    assert "shotgun" in player.state.team[1].kit
    player.click("undo")
    assert "shotgun" in player.state.team[0].kit


def test_a_hand_over_its_limit_is_discarded_from(sit):
    player = sit(battle("glaaki", hands=[[ARKHAM] * 7, [KINGSPORT]]))
    player.click(Target("card", 1, KINGSPORT), Target("seat", 0), Target("card", 0, ARKHAM))
    assert (len(player.state.team[0].hand), player.game.question.tag) == (7, "muster")


def test_leads_and_then_clues_buy_dice_and_every_success_counts(sit):
    table = battle("shudde_mell", kits=["", ""]).having(leads=1)
    player = sit(
        table.load_dice(*["miss"] * rules.battle_check(table.game, 0).dice(table.game), "hit", "hit")
    )
    player.click(ATTACK, entry_target(0))
    assert "Spend 1 Arkham clue" in player.words
    player.click(entry_target(1), entry_target(2))
    assert Ancients.of(player.state).doom == ancient_in(player.game).doom - 1


def test_one_click_spends_all_leads_and_another_all_clues(sit):
    table = battle("shudde_mell", kits=["", ""]).having(leads=4)
    dice = rules.battle_check(table.game, 0).dice(table.game)
    player = sit(table)
    player.click(ATTACK)
    assert "Spend all: 4 leads" in player.words
    player.click(entry_target(0))
    assert len(player.game.question.dice) == dice + 4
    assert "Spend all: 3 clues" in player.words
    player.click(entry_target(0))
    assert not player.state.team[0].hand
    assert sheet_of(player.game, 1).leads == 2


def test_a_tribute_is_paid_from_the_panel(sit):
    player = sit(asked(battle("abhoth"), "tribute"))
    player.click(*(Target("gear", 0, name) for name in ("leads", "trophies", "lantern")))
    sheet = sheet_of(player.game, 0)
    assert (sheet.leads, sheet.trophies, player.state.team[0].kit) == (1, 1, ("shotgun",))
    assert player.game.question.seat == 1


@pytest.mark.parametrize(("foe", "size"), [*zip(FOES, [(1280, 720), (1024, 720)] * 2, strict=True)])
def test_a_lost_battle_reads_to_its_end_and_gives_the_reason(sit, foe, size):
    table = battle(foe, 4)
    table.tracks.terror = MOST_TERROR - 3
    Ancients.of(table.state).discarded = len(RUBBLE) - 1
    player = sit(table, size=size, text_size="largest")
    while not player.game.outcome:
        assert not faults(player)
        assert not unreachable(player)
        answer(player)
    assert isinstance(player.scene, EndingScene)
    assert player.game.outcome == DEVOURED
    assert f"{card_title(ancient_in(player.game).id)} devoured the last of you" in player.words
    assert not faults(player)


def test_a_won_battle_is_recorded_and_replays(sit):
    table = armed("tsathoggua", awake=6, deck=["evil_stirs"], actions=0, sealed=[0, 1, 2], at="Park")
    player = sit(table.having(trophies=9).having(1, trophies=9))
    player.click(button("end"))
    while not player.game.outcome:
        player.click(("option", 0)) if player.play.menu else answer(player)
    assert player.game.outcome == VANQUISHED
    assert "You beat Tsathoggua in round" in player.words
    assert [(record.won, record.foe) for record in load_records()[0]] == [(True, "ancient_tsathoggua")]
    player.click("replay")
    assert "Round 1" not in player.words
    player.click("later_turn")
    assert "Round 1" in player.words


def test_a_saved_battle_opens_as_a_battle(sit):
    player = sit(battle("glaaki"))
    player.click(ATTACK, "menu", "title", "continue")
    assert "to win" in player.words


def test_the_last_rubble_and_an_overrun_give_their_true_reasons(sit):
    ruined, overrun = sleeping("shudde_mell"), Table(modules="mythos")
    Ancients.of(ruined.state).rubble += map(place, RUBBLE)
    Mythos.of(overrun.state).monsters |= dict.fromkeys(cup(overrun.game), place("Swamp"))
    player = sit()
    for table, step, ending, reason in (
        (ruined, Quake(), RUINED, "no rubble token"),
        (overrun, Appear(place("Park")), "cthulhu", "empty cup"),
    ):
        table.game.then(step)
        player.open(table)
        assert player.game.outcome == ending
        assert reason in player.words


def test_a_teammate_asks_for_a_humans_weapon_and_leaves_the_attack_to_them(sit):
    # The Detective can wield only one of the two.
    session = session_at(battle("glaaki", kits=["shotgun fire_axe", ""]))
    session.relabel(computers=(1,))
    player = sit(session)
    crew, pleas = player.play.crew, 0
    for _frame in range(5000):
        player.look(0.3)
        if player.spots("refuse"):
            player.look(1)
            player.click("refuse")
            pleas += 1
        if player.play.waiting:
            break
    assert pleas
    assert (player.state.team[1].kit, player.game.question.tag, crew.coming) == ((), "muster", None)
    player.click(ATTACK)
    assert player.game.question.tag == "rolled_check"


def test_the_lesson_has_a_sneak_a_lead_and_a_fight_of_two_rounds(sit):
    player = sit(begin_lesson("6-checks"))
    follow_the_arrow(player)
    happened = (event.kind for event in player.play.session.history.events())
    kinds = "checked", "counted", "evaded", "moved", "monster_wounded", "counted", "monster_defeated"
    assert all(kind in happened for kind in kinds)
    assert player.scene.passed


@pytest.mark.parametrize("calm", [False, True])
def test_every_event_of_the_module_has_a_line_a_sound_and_a_clip_that_reads(sit, calm):
    samples = {}
    for game in (*happenings(), *(battle(foe).game for foe in FOES), ENDINGS[VANQUISHED]()[0].game):
        before = game.state.copy()

        def note(event, state):
            nonlocal before
            name = event.name if event.kind in ("ancient_attacked", "ended") else ""
            samples.setdefault((event.kind, name), (event, before, before := state.copy()))

        game.advance(note)
        while rules.in_battle(game) and not game.outcome:
            game.apply(game.legal_actions()[0], note)
    assert {kind for kind, _name in samples} >= EVENTS
    player = sit(battle("abhoth"), text_size="largest", reduced_motion=calm)
    canvas = player.app.canvas
    for event, before, after in samples.values():
        if event.kind in EVENTS or after.phase == FINALE:
            stage = player.stage_for(after)
            clip = clip_for(Cue(stage, event, before, after))
            assert describe(event, stage.names).text or event.kind == "assailed"
            assert not clip.sound or (ASSETS / "sound" / f"{clip.sound}.ogg").is_file()
            for progress in 0.03, 0.2, 0.5, 0.75, 0.97:
                canvas.written, canvas.spots = [], []
                clip.draw(canvas, progress)
                assert not faults(player), event


def test_with_nothing_to_share_the_prompt_asks_for_no_click_on_a_card(sit):
    player = sit(battle("glaaki", kits=["", ""], hands=[[], []]))
    assert "There is nothing to share out." in player.words
    assert "glowing" not in player.words
