"""Answers that share a click, and the keyboard's short ways."""

import pygame

from game.engine.chance import Chance
from game.engine.state import Setup
from game.expansion.common.sheets import LORE, sheet_of
from game.expansion.common.vocabulary import check, gain
from game.storage.session import Session
from game.ui.board.spreads import entry_target
from game.ui.board.targets import Target, button
from game.ui.canvas import Spot
from game.ui.scenes.replay import ReplayScene
from tests.table import Table, miskatonic, place
from tests.window import test_legibility
from tests.window.positions import PROMPTS
from tests.window.test_legibility import SIZES, faults, on

sit = test_legibility.sit
PLAIN = [("en", SIZES[0], "normal")]


def spent_at(name):
    table = Table(modules="town", at=name).having(money=4)
    table.state.actions = 0
    return table.resolve()


@on([("es", SIZES[1], "largest")])
def test_one_click_ends_the_turn_and_answers_the_visit(sit):
    player = sit(spent_at("Market"))
    assert not faults(player)
    player.hover(button("end"))
    for name, asked in ("encounter", "meet"), ("ability", "shop"), ("end", "take_action"):
        player.open(spent_at("Market"))
        player.click(button(name))
        assert player.game.question.tag == asked
    assert player.state.active == 1


@on(PLAIN)
def test_leads_are_spent_until_the_check_passes_and_never_on_the_next(sit, monkeypatch):
    test = check(LORE, 0, gain(money=1))
    player = sit(Table("detective", "doctor", modules="town").having(leads=5).roll().befall(test + test))
    faces = iter((1, 6))
    monkeypatch.setattr(Chance, "roll", lambda chance, die: next(faces, die[0]))
    player.press(pygame.K_1)
    sheet = sheet_of(player.game, 0)
    assert (sheet.leads, len(player.game.question.dice)) == (3, 3)


@on(PLAIN)
def test_the_trade_button_offers_gear_and_money(sit):
    player = sit(Table(modules="town", kits=["lantern"]))
    player.click(button("trade"))
    assert player.spots(Target("gear", 0, "money"))[0].lit
    player.click(Target("gear", 0, "lantern"))
    assert "lantern" in player.state.team[1].kit


@on(PLAIN)
def test_a_replay_shows_the_story(sit):
    player = sit(spent_at("Market"))
    player.click(button("encounter"))
    player.look()
    assert ("and choose" in player.words) == (len(player.game.legal_actions()) > 1)
    story, position = player.scene.spread._kept[1].title, player.play.session.history.played
    player.press(pygame.K_1 + player.play.picker.targets()[0].what)
    player.app.push(ReplayScene(player.app, player.play.session, position))
    player.look()
    assert story in [written.text for written in player.app.canvas.written]


@on(PLAIN)
def test_the_focus_starts_from_the_pawn_stops_once_at_each_place_and_lands_on_a_question(sit):
    player = sit(Table(modules="town", at="Secret Lodge"))
    pointer, stops = player.app.pointer, []
    player.press(pygame.K_RIGHT)
    assert pointer.focused.box.centerx > player.find(Target("place", place("Secret Lodge")))[0]
    for _ in range(4):
        player.press(pygame.K_TAB)
        stops.append(pointer.focused.key[0])
    assert len(set(stops)) == 4
    pointer.start_from(Target("place", place("Secret Lodge")))
    assert pointer.focused.key[1] == "ribbon"
    player.press(pygame.K_n, pygame.K_n)
    player.look()
    assert pointer.focused.key[0] in map(entry_target, range(3))


@on(PLAIN)
def test_tab_comes_first_to_a_prompts_answers(sit):
    player = sit(Table(modules="town", hands=[[0, 1]]).befall(discard=1))
    player.press(pygame.K_TAB)
    assert player.app.pointer.focused.key[0].kind == "card"


@on(PLAIN)
def test_keys_that_skip_an_animation_make_no_move(sit):
    player = sit(Table())
    player.app.settings.speed = "normal"
    player.click(Target("place", place("University")))
    player.press(*[pygame.K_SPACE] * 5)
    assert player.play.session.history.played == 2
    assert not player.app.pointer.focused


@on(PLAIN)
def test_the_arrows_keep_to_their_row_and_the_focus_comes_back_from_a_dialog(sit):
    player = sit()
    pointer = player.app.pointer
    player.tab_to("settings")
    player.look()
    rows = {spot.box.y for spot in pointer.spots if spot.key and spot.click}
    for y in rows:
        row = [spot for spot in pointer.spots if spot.key and spot.click and spot.box.y == y]
        pointer.start_from(row[0].key)
        for spot in row[1:]:
            pointer.steer(pygame.Vector2(1, 0))
            assert pointer.focused.key == spot.key
    player.press(pygame.K_ESCAPE)
    player.look()
    assert pointer.focused.key == "settings"
    pointer.come_back_to(None)
    pointer.spots.append(Spot(None, player.app.canvas.box))
    assert not pointer.focused


@on(PLAIN)
def test_the_focus_goes_into_a_sheet_and_to_the_targets_of_an_action(sit):
    player = sit(Table("occultist", "doctor", modules="town", cultists={"Wharf": 1}))
    player.press(pygame.K_TAB, pygame.K_k)
    assert player.app.pointer.focused.key[0].what == "money"
    player.press(pygame.K_ESCAPE, pygame.K_TAB, pygame.K_p)
    assert player.app.pointer.focused.key[0].kind == "cultist"
    player.press(pygame.K_ESCAPE)
    player.look()
    assert player.app.pointer.focused.key[0] == Target("place", place("Train Station"))


@on(PLAIN)
def test_the_focus_goes_to_the_cards_laid_over_the_map(sit):
    player = sit(PROMPTS["retrieve_clue"]())
    for game in player.play.session, Session.begin(miskatonic(), Setup(0, 2, draft=True)):
        player.open(game)
        player.press(pygame.K_TAB)
        assert player.app.pointer.focused.key[0].kind == "tray"
