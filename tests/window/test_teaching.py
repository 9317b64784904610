"""The tutorial, the tips, the rulebook, the odds on screen, and the languages."""

import pygame
import pytest

from game.campaign.lessons import begin_lesson, lessons
from game.storage import shelf
from game.storage.session import Session
from game.storage.settings import load_settings
from game.text import rulebook
from game.text.chronicle import describe
from game.text.language import LANGUAGES, _, use_language
from game.text.names import Names
from game.ui.board.coach import arrow_for
from game.ui.board.targets import Target, button
from game.ui.launch import open_app
from game.ui.scenes.tutorial import LessonOverScene
from tests.storage.test_autosave import stored
from tests.table import ARKHAM, KINGSPORT, Table, place, valley
from tests.window.positions import crowded, sample_beats
from tests.window.test_legibility import faults

WRONG = (
    Target("place", place("Boardwalk")),
    Target("place", place("Police Station")),
    button("bus"),
    button("end"),
)


def follow_the_arrow(player, before_each=lambda: None):
    for _click in range(30):
        if not player.play.scripted:
            return
        before_each()
        assert not faults(player)
        player.click(player.play.pointed_at())
        player.wait()
    raise AssertionError(f"stuck at {player.play.note()}")


def win_the_last_lesson(player):
    def do(kind, to=None):
        table = Table()
        table.game = player.game
        player.do(
            next(
                a for a in table.offers(kind, to) if kind != "trade" or (a.seat, a.cards) == (0, (KINGSPORT,))
            )
        )
        player.wait()

    for step in (
        ("walk", "Swamp"),
        ("walk", "Great Hall"),
        ("walk", "Woods"),
        ("trade",),
        ("trade",),
        ("end",),
    ):
        do(*step)
    for step in ("walk", "Market"), ("walk", "Wharf"), ("walk", "Graveyard"), ("seal",):
        do(*step)


@pytest.mark.parametrize("clumsy", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_tutorial_by_mouse(sit, language, clumsy):
    def click_wrongly():
        played = player.play.session.history.played
        if clumsy and not player.play.menu:
            for target in WRONG:
                if player.spots(target) and not player.play.picker.allows(target):
                    player.click(target)
                    assert _("Not yet: follow the arrow.") in player.words
            player.look_away()
            player.look(4)
        assert player.play.session.history.played == played

    use_language(language)
    player = sit()
    player.click("tutorial", next(iter(lessons())))
    for name, lesson in lessons().items():
        assert player.play.session.label.lesson == name
        follow_the_arrow(player, click_wrongly)
        if lesson.goal:
            win_the_last_lesson(player)
        player.look_away()
        assert isinstance(player.scene, LessonOverScene)
        assert player.scene.passed
        assert not faults(player)
        player.click("expansion" if lesson.goal else "go_on")
    assert player.spots("begin")
    assert shelf.list_saves() == []


@pytest.mark.parametrize("name", lessons())
def test_each_step_survives_an_undo_a_resize_and_a_quit(sit, name):
    def upset():
        if player.play.menu:
            return
        before = player.play.note()
        if player.play.session.can_undo:
            player.press(pygame.K_z)
            assert player.play.pointed_at()
            player.press(pygame.K_y)
        player.resize((1024, 768) if player.app.window.size == (1280, 720) else (1280, 720))
        player.click("menu", "title", "continue")
        player.look_away()
        assert player.play.note() == before

    player = sit(begin_lesson(name))
    follow_the_arrow(player, upset)
    assert player.play.over or player.play.lesson.goal


def test_what_the_lessons_promise_happens(sit):
    promised = {
        "3-rituals": ["ritual", "awakened", "evil_stirs", "awakened", "shoggoth_placed", "regrouped"],
        "4-shoggoths": ["rolled", "found_relic", "insane", "sealed", "recovered"],
    }
    for name, kinds in promised.items():
        player = sit(begin_lesson(name))
        follow_the_arrow(player)
        happened = (event.kind for event in player.play.session.history.events())
        assert all(kind in happened for kind in kinds)


def test_the_arrow_goes_to_a_side_rather_than_hide_a_face(sit):
    player = sit(Table(at="Wharf", shoggoths=["Wharf"]))
    canvas, view = player.app.canvas, player.play.table.stage.camera.view
    for kind, name, turn in ("shoggoth", "Wharf", -90), ("place", "Swamp", 0):
        assert arrow_for(player.spots(Target(kind, place(name)))[0].box, canvas, view)[1] == turn


def test_the_first_start_offers_the_tutorial_once(sit):
    for offered in True, False:
        app = open_app(None, (1280, 720))
        assert (len(app.scenes) == 2) == offered
        app.window.destroy()


def test_a_tip_is_given_once_and_can_be_switched_off(sit):
    player = sit(Table(), tips=True)
    assert "Click a glowing location" in player.words
    player.click("close_note")
    assert "Click a glowing location" not in player.words
    seen = load_settings()[0].seen
    assert "a full set of clues" in sit(Table(hands=[[ARKHAM] * 4]), tips=True, seen=seen).words
    assert "a full set of clues" not in sit(Table(hands=[[ARKHAM] * 4]), tips=False, seen=seen).words


@pytest.mark.parametrize(
    ("key", "page"),
    [
        (Target("card", 0, "silver_key"), "silver_key"),
        (Target("old_one", what="yig"), "yig"),
        (Target("shoggoth", place("Market")), "shoggoths"),
        (Target("cultist", place("Cafe")), "rituals"),
        (Target("pawn", 3), "hunter"),
        (button("seal"), "seal"),
    ],
)
def test_a_right_click_opens_the_rulebook_at_the_right_page(sit, key, page):
    player = sit(crowded())
    player.click_at(player.find(key), 3)
    assert player.scene.page.id == page


def test_every_chronicle_line_opens_a_page(sit):
    ids = {page.id for page in rulebook.pages()}
    for _before, beat in sample_beats().values():
        assert describe(beat.event, Names.of(valley().board, beat.state)).page in ids
    player = sit(Table())
    player.click(Target("place", place("Cafe")), ("line", place("Cafe"), 0))
    assert player.scene.page.id == "walk"


def test_the_rulebook_is_searched_whatever_the_case(sit):
    player = sit()
    player.click("rulebook")
    player.send(pygame.TEXTINPUT, text="WARDED box")
    player.look()
    assert [page.id for page in player.scene.found] == ["warded_box", "rulings"]


def test_the_overlay_shows_odds_routes_and_its_legend(sit):
    # One of 24 cards, twice: 8%. Evil Stirs is one of a pile of 12, twice: 17%.
    table = Table(cultists={"Cafe": 3}, shoggoths=["Market"], deck_size=12)
    player = sit(table)
    player.click("odds")
    assert "3 steps" in player.words
    assert "Evil Stirs in the next draw: 17%" in player.words
    assert "no dice, relics" in player.words


@pytest.mark.parametrize(("supply", "warned"), [(1, True), (9, False)])
def test_ending_a_turn_warns_of_a_likely_loss_that_could_be_prevented(sit, supply, warned):
    player = sit(Table(supply=supply, cultists={"Train Station": 1}))
    player.click(button("end"))
    assert ("to lose now: The cult takes the towns" in player.words) == warned


def test_a_loss_that_nothing_can_prevent_brings_no_warning(sit):
    player = sit(Table(supply=0, actions=0))
    player.click(button("end"))
    assert player.game.outcome == "cultists"


def test_the_language_changes_at_once_and_a_save_opens_in_another(sit):
    player = sit(Table())
    player.click(Target("place", place("Cafe")), "menu", "settings", ("language", "es"), "back", "resume")
    spanish = player.play.table.chronicle.lines[0].text
    assert spanish in player.words
    assert "walks" not in spanish
    path = stored(player.play.session)
    use_language("en")
    assert "The Detective walks to the Cafe." in sit(Session.resume(path)).words


@pytest.mark.parametrize(
    ("system", "expected"), [("es_MX.UTF-8", "Bienvenid"), ("pt_PT", "vind"), ("de_DE", "Welcome")]
)
def test_the_first_start_follows_the_systems_language(monkeypatch, system, expected):
    monkeypatch.setenv("LANG", system)
    app = open_app(None, (1280, 720))
    assert expected in app.scenes[-1].title
    app.window.destroy()
