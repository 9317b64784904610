"""Monsters and Mythos cards at the window. Their questions are among the prompts that the other files try."""

import math
from collections import deque
from itertools import combinations

import pygame
import pytest
from pygame import FRect

from game.engine.board import BLACK, WHITE
from game.expansion.common.checks import chance_to_pass
from game.expansion.common.sheets import FIGHT, SNEAK, skill_of
from game.expansion.mythos.deck import CARDS
from game.expansion.mythos.environments import Environment
from game.expansion.mythos.monsters import OUTSKIRTS, SKY, Mythos, traits_of
from game.expansion.mythos.movement import StarMoves
from game.rules.turn import actions_in_turn
from game.storage.history import Beat
from game.text.cards import card_rule
from game.text.modules.mythos_cards import MONSTERS
from game.text.names import card_title, percent
from game.ui import widgets
from game.ui.board import mythos_card
from game.ui.board.clips import next_clip
from game.ui.board.dressings.mythos_odds import chance_at_gate, turns_to_the_card
from game.ui.board.dressings.mythos_tips import monster_tip, mythos_tip
from game.ui.board.spreads import entry_target
from game.ui.board.targets import Target, button
from game.ui.canvas import around
from game.ui.scenes.replay import ReplayScene
from tests.table import ARKHAM, INNSMOUTH, Table, name_of, place
from tests.window import test_legibility
from tests.window.expansion import expanded, laden
from tests.window.mythos import FIVE, at_the_rumor, beset, haunted, next_cards, overflowing, read
from tests.window.test_legibility import LANGUAGES, SIZES, faults, on
from tests.window.test_map_legibility import names_on_the_map

sit = test_legibility.sit
PLAIN = [("en", SIZES[0], "normal")]
LARGEST = [(language, SIZES[0], "largest") for language in LANGUAGES]


def monster(name, where):
    return Target("monster", place(where) if isinstance(where, str) else where, name)


def read_tip(player, key):
    player.hover(key)
    player.look(1)
    return player.words


@on(PLAIN)
def test_a_monsters_card_gives_its_odds_and_its_course_on_each_star(sit):
    table = haunted(monsters={"mummy": "Woods"})
    game, traits = table.game, traits_of(table.game, 0, "mummy")
    words, arrows = (
        read_tip(sit(table), monster("mummy", "Woods")),
        game.rules.board.locations[place("Woods")].arrows,
    )
    assert percent(chance_to_pass(skill_of(game, 0, FIGHT) + traits.fight, traits.toughness)) in words
    assert percent(chance_to_pass(skill_of(game, 0, SNEAK) + traits.sneak)) in words
    assert f"Black star: {name_of(arrows[BLACK])}. White star: {name_of(arrows[WHITE])}." in words


@on(PLAIN)
def test_a_click_fights_and_the_panel_counts_successes_against_toughness(sit):
    table = haunted(at="Park", monsters={"dark_young": "Park"}).roll(6)
    player = sit(table)
    player.click(monster("dark_young", "Park"))
    assert player.play.session.history.action(1).kind == "fight"
    player.open(
        table.do("fight")
    )  # With the pointer still on the monster, whose card must not cover the panel.
    player.look(1)
    assert "Fight check · Dark Young" in player.words
    assert f"Successes: 1 of {traits_of(table.game, 0, 'dark_young').toughness}." in player.words


@on(PLAIN)
def test_a_replay_names_the_foe_of_a_check(sit):
    player = sit(haunted(at="Park", monsters={"mummy": "Park"}))
    player.click(monster("mummy", "Park"))
    player.app.settings.speed = "normal"
    player.app.push(ReplayScene(player.app, player.play.session))
    player.press(pygame.K_PERIOD)
    for _ in range(8):
        player.app.step(0.1)
    assert "Fight check · Mummy" in player.words


@on(PLAIN)
def test_an_investigators_card_counts_the_action_that_the_mythos_gives(sit):
    table = haunted()
    assert f"Sane: {actions_in_turn(table.game, 0)} actions." in read_tip(sit(table), Target("seat", 0))


@on(PLAIN)
def test_an_environment_that_has_ended_leaves_the_strip(sit):
    first, second, *_rest = (name for name, card in CARDS.items() if isinstance(card, Environment))
    player = sit(haunted().read_mythos(first).read_mythos(second))
    assert player.spots(("mythos", second)) and not player.spots(("mythos", first))


@on(PLAIN)
def test_the_defeat_key_shows_the_odds_and_then_fights(sit):
    player = sit(haunted(at="Park", monsters={"mummy": "Park"}))
    player.press(pygame.K_f)
    assert "Fight the Mummy" in player.words
    player.press(pygame.K_f)
    assert player.play.session.history.action(1).kind == "fight"


@on(PLAIN)
def test_a_failing_sneak_warns_that_the_action_is_lost(sit):
    table = haunted(at="Park", monsters={"mummy": "Park"}).having(leads=1).roll()
    assert "The action is lost." in sit(table.do("walk", "University")).words


@on(PLAIN)
def test_tab_comes_first_to_the_answers_on_a_panel(sit):
    player = sit(haunted(at="Park", monsters={"mummy": "Park"}).having(leads=2).roll().do("fight"))
    player.press(pygame.K_TAB)
    assert player.app.pointer.focused.key == (entry_target(0), 0)


@on([*PLAIN, *LARGEST])
def test_every_mythos_cards_rule_can_be_read_while_its_effects_play(sit):
    player = sit(haunted())
    for name in CARDS:
        player.play.director.mythos_card = name
        player.app.step(0.1)
        assert card_rule(name).split()[-1] in player.words
        assert not faults(player), name


@on(PLAIN)
def test_a_long_walk_warns_of_sneaking_offers_a_way_round_and_stops_at_the_roll(sit):
    table = haunted(at="University", monsters={"ghoul_1": "Police Station"}).having(leads=0)
    player, lodge = sit(table), Target("place", place("Secret Lodge"))
    assert "Sneak" not in read_tip(player, lodge)  # The way by the Park is as short.
    player.open(beset(table, ghoul_2="Park"))
    assert "1 Sneak check" in read_tip(player, lodge)
    player.click(Target("place", place("Diner")))
    player.wait()
    assert player.play.session.history.played == 3
    assert name_of(player.state.team[0].place) != "Diner"
    player.open(haunted(at="Cafe", monsters={"ghoul_1": "Church"}, actions=20))
    player.click(Target("place", place("Farmstead")))
    assert "Walk round the monsters" in player.words


@on(PLAIN)
def test_refusals_say_why(sit):
    player = sit(read(haunted(monsters={"wraith_1": SKY}, hands=[[ARKHAM]]), "bus_strike"))
    for target, reason in (monster("wraith_1", SKY), "out of reach"), (button("bus"), "on strike"):
        player.click(target)
        assert reason in player.words
    player.open(at_the_rumor("empty_beds"))
    player.click(Target("token", place("Train Station"), "rumor"))
    assert "cannot pay" in player.words


def test_the_odds_of_a_gate_come_from_the_cards_that_are_left():
    table = haunted("detective", "doctor", "hunter", sealed=[ARKHAM])
    mythos, left = Mythos.of(table.state), ["veiled_stars", "gale", "sea_fog", "exodus"]
    assert [(CARDS[card].gate, CARDS[card].red) for card in left[:2]] == [(ARKHAM, True), (ARKHAM, False)]
    mythos.deck, mythos.discards = left, [card for card in CARDS if card not in left]
    assert chance_at_gate(table.game, ARKHAM) == chance_at_gate(table.game, INNSMOUTH) == 1 / 4
    assert [turns_to_the_card(table.next_turn(seat).game) for seat in range(3)] == [3, 2, 1]
    warded = haunted(hands=[["elder_sign"]], sealed=[ARKHAM]).play("elder_sign")
    assert chance_at_gate(warded.game, ARKHAM) == 0


@on(PLAIN)
def test_monsters_that_move_on_one_star_share_one_short_clip(sit):
    prowlers = {"mummy": "Woods", "goat_spawn_1": "Swamp", "wraith_1": "Docks", "rat_thing_1": "Junkyard"}
    table = haunted(at=["Diner", "Church"], monsters=prowlers | {"colour_1": "Wharf", "wraith_2": SKY}).roll(
        1
    )
    player, beats = sit(table), deque()
    table.game.next(StarMoves(BLACK))
    table.game.advance(lambda event, state: beats.append(Beat(event, state.copy())))
    assert len(beats) == 7
    clip, _played = next_clip(player.play.table.stage, beats, None)
    assert not beats and clip.seconds < 1
    frames = set()
    for step in range(8):
        clip.draw(player.app.canvas, step / 8)
        frames.add(hash(player.app.canvas.surface.get_buffer().raw))
    assert len(frames) == 8


@on([*PLAIN, ("en", SIZES[1], "largest")])
def test_five_monsters_on_one_location_keep_off_the_names_and_can_each_be_clicked(sit):
    player = sit(haunted(at="Park", cultists={"Park": 1}))
    stage = player.play.table.stage
    for site in stage.game.routes.places[::2]:
        state = player.state.copy()
        Mythos.of(state).monsters = dict.fromkeys(FIVE, site)
        state.cultists[:] = [2 * (other == site) for other in stage.game.routes.places]
        state.team[0].place = site
        stage.show(state)
        stage.camera.bring_into_view(site)
        player.app.step(0.1)
        spots = [player.spots(monster(name, site))[0] for name in FIVE]
        assert all(map(player.pixel_of, spots)), name_of(site)
        assert min(spot.box.h for spot in spots) > 0.8 * max(spot.box.h for spot in spots), name_of(site)
        cores = [spot.box.scale_by(0.5) for spot in spots]
        assert not [core for core in cores if core.collidelistall([*names_on_the_map(player).values()])], (
            name_of(site)
        )
        assert not [pair for pair in combinations(cores, 2) if pair[0].colliderect(pair[1])], name_of(site)


@on(PLAIN)
def test_a_monster_keeps_its_side_of_a_location_when_others_come(sit):
    player = sit(haunted(at="University", monsters={"mummy": "Park"}, cultists={"Park": 1}))
    stage, mummy = player.play.table.stage, monster("mummy", "Park")
    before = player.spots(mummy)[0].box.center
    player.click(Target("place", place("Park")))
    player.look()
    assert math.dist(player.spots(mummy)[0].box.center, before) < stage.camera.site * 0.7


@on([*PLAIN, *LARGEST, ("en", SIZES[1], "largest")])
def test_the_fullest_board_its_odds_and_the_cards_drawn_are_legible(sit):
    table = overflowing(laden("Hospital"))
    player = sit(table)
    assert not faults(player)
    for name, where in Mythos.of(table.state).monsters.items():
        assert player.find(monster(name, where))
    assert {SKY, OUTSKIRTS} < set(Mythos.of(table.state).monsters.values())
    player.click("odds")
    player.look_away()
    assert not faults(player)
    mythos = Mythos.of(player.play.table.stage.state)
    mythos.deck, mythos.discards = [], [*mythos.discards, *mythos.deck]
    player.press(pygame.K_m)
    player.click(("drawn", "comet"))
    player.look_away()
    assert card_title("comet") in player.words and not faults(player)


@on(LARGEST)
def test_every_mythos_card_and_monster_card_is_legible(sit):
    table = expanded()
    canvas = (player := sit(table)).app.canvas
    for name in CARDS:
        canvas.written, canvas.spots = [], []
        box = around(canvas.box.center, mythos_card.WIDTH, mythos_card.HEIGHT)
        mythos_card.draw_mythos_card(canvas, table.game, name, box)
        assert not faults(player), name
    Mythos.of(table.state).monsters = dict.fromkeys(MONSTERS, place("Woods"))
    tips = [mythos_tip(table.game, name) for name in CARDS] + [
        monster_tip(table.game, name) for name in MONSTERS
    ]
    for tip in tips:
        canvas.written = []
        widgets.draw_tip(canvas, tip, FRect(400, 300, 40, 40), True)
        assert not faults(player), tip.title


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("hailstones", "Everyone outside a shelter: −1 stamina."),
        ("gale", "Every flier on the board or in the Sky returns to the cup."),
        ("empty_beds", "With each later Mythos card: +1 terror.\n1 action at its token: Pay 1 trophy."),
    ],
)
def test_a_cards_rule_is_made_from_its_effects(card, words):
    assert card_rule(card).startswith(words)


@on(PLAIN)
def test_stars_colours_shelters_and_the_shoggoths_check_show_only_where_they_apply(sit):
    player = sit()
    for modules, has_mythos in ("town", False), ("town mythos", True):
        player.open(Table(modules=modules, shoggoths=["Woods"]))
        words = read_tip(player, Target("place", place("Pawn Shop")))
        assert ("A shelter" in words) == ("A black star" in words) == has_mythos
        assert ("check" in read_tip(player, Target("shoggoth", place("Woods")))) != has_mythos


@on(PLAIN)
def test_a_turns_end_with_a_mythos_card_is_quick_and_keeps_its_rule_in_view(sit):
    player = sit(next_cards(haunted().next_turn(1), "veiled_stars"))
    player.state.turn = len(player.state.team)
    player.app.settings.speed = "normal"
    player.press(pygame.K_e, pygame.K_e)
    shown = []
    while not player.play.waiting:
        player.app.step(0.1)
        shown.append(card_rule("veiled_stars") in player.words)
    assert len(shown) * 0.1 < 6 and sum(shown) * 0.1 > 1.5
