"""The hills in the window: the two boards, the train, what is off the screen, and the Horror."""

import pygame
import pytest

from game.expansion.common.sheets import sheet_of
from game.expansion.hills.horror import HORROR
from game.expansion.hills.rules import FARE, SHACK, TOKENS_FOR_THE_HORROR, Hills
from game.expansion.mythos.monsters import Mythos
from game.text.cards import card_rule
from game.text.modules.hills import STANCES
from game.ui.board import tokens
from game.ui.board.arrows import arrows_near
from game.ui.board.camera import HILLS, TOWNS
from game.ui.board.glide import GLIDE_SECONDS
from game.ui.board.monsters import LEAD_BODY, stands_now
from game.ui.board.pieces import body_at
from game.ui.board.targets import Target, button
from game.ui.board.terrain import Terrain
from game.ui.scenes.replay import ReplayScene
from tests.table import Table, name_of, place
from tests.window.hills import DEPOT, QUESTIONS, hills, horror_at_large
from tests.window.player import FRAME


def at(name):
    return Target("place", place(name))


def camera_of(player):
    return player.play.table.stage.camera


def watch(player):
    """Plays to the next question. Gives the seconds that it took, and the lands that were faced in turn."""
    frames, faced = 0, [camera_of(player).facing]
    while not player.play.waiting or camera_of(player).gliding:
        player.scene.update(FRAME)
        frames += 1
        if frames % 6 == 0 or camera_of(player).gliding:
            player.look(0)
        faced += [camera_of(player).facing] * (camera_of(player).facing != faced[-1])
        assert frames < 3000
    player.look()
    return frames * FRAME, faced


def test_the_towns_are_framed_as_they_are_without_the_hills(sit):
    def framing(modules):
        camera = camera_of(sit(Table(modules=modules)))
        return camera.site, [tuple(camera.at(index)) for index in camera.land.places]

    assert framing("hills") == framing("mythos")


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
def test_the_signpost_and_its_key_show_each_board_whole(sit, size):
    player = sit(hills(), size=size)
    player.click("signpost")
    player.look_away()
    assert camera_of(player).facing == HILLS
    for index in player.game.routes.walkable[len(player.game.routes.places) :]:
        assert player.find(Target("place", index))
        assert name_of(index) in player.words
    player.press(pygame.K_v)
    assert camera_of(player).facing == TOWNS
    assert "Graveyard" in player.words


def test_each_board_keeps_its_own_zoom(sit):
    player = sit(hills())
    whole = camera_of(player).site
    player.click("signpost", ("zoom", 1), "signpost")
    assert camera_of(player).site == whole
    player.click("signpost")
    assert camera_of(player).site > whole


def test_a_glide_slides_one_way_paints_no_terrain_and_lets_go_of_its_stills(sit, monkeypatch):
    player = sit(hills(), speed="normal")
    monkeypatch.setattr(Terrain, "_paint", lambda *_: pytest.fail("the terrain was painted again"))
    player.click("signpost")
    drifts = []
    while camera_of(player).gliding:
        assert not player.spots(at(DEPOT))
        drifts.append(camera_of(player).drift)
        player.look()
    assert drifts == sorted(drifts)
    assert len(drifts) * FRAME == pytest.approx(GLIDE_SECONDS, abs=0.06)
    assert not player.play.table.glide._stills


def test_with_reduced_motion_the_view_cuts(sit):
    player = sit(hills(), speed="normal", reduced_motion=True)
    player.click("signpost")
    assert not camera_of(player).gliding
    assert player.find(at(DEPOT))


@pytest.mark.parametrize("clicks", [[button("train")], ["signpost", at(DEPOT)]])
def test_the_train_is_taken_by_its_button_or_its_other_end(sit, clicks):
    player = sit(hills())
    money = sheet_of(player.game, 0).money
    assert f"Train ${FARE}" in player.words
    player.click(*clicks)
    assert name_of(player.state.team[0].place) == DEPOT
    assert sheet_of(player.game, 0).money == money - FARE
    assert camera_of(player).facing == HILLS
    player.click("undo")
    assert camera_of(player).facing == TOWNS


def test_the_train_says_why_it_cannot_be_taken(sit):
    player = sit(hills().having(money=0))
    for clicks in [button("train")], ["signpost", at(DEPOT)]:
        player.click(*clicks)
        assert "cannot pay the train's fare" in player.words


def test_the_silver_key_reaches_the_hills_by_the_marker_at_the_edge(sit):
    player = sit(hills(hands=[["silver_key"]]).play("silver_key"))
    marker = next(
        spot.key for spot in player.app.pointer.spots if str(spot.key).startswith("('edge', 'check'")
    )
    player.click(marker, at("Whateley Farm"))
    assert name_of(player.state.team[0].place) == "Whateley Farm"


@pytest.mark.parametrize(
    ("marker", "words"),
    [
        (("horror", place("Sentinel Hill")), "Dunwich Horror"),
        (("vortex", place("Blasted Heath")), "one star from a vortex"),
        (("seat", 1), "Whateley Farm"),
    ],
)
def test_what_is_in_the_hills_is_marked_at_the_edge_and_a_click_goes_there(sit, marker, words):
    table = horror_at_large(at=["Cafe", "Whateley Farm"])
    Mythos.of(table.state).monsters["zealot"] = place("Blasted Heath")
    player = sit(table)
    player.hover(("edge", *marker))
    assert words in player.words
    player.click(("edge", *marker))
    assert camera_of(player).facing == HILLS
    assert not player.spots(("edge", *marker))


def test_a_coming_ritual_is_marked_from_the_hills(sit):
    player = sit(hills(at=DEPOT, cultists={"Wharf": 3, "Docks": 2}))
    assert not player.spots(("edge", "warning", place("Docks")))
    player.click(("edge", "warning", place("Wharf")))
    assert camera_of(player).sees(place("Wharf"))


def test_the_view_goes_to_the_summoning_and_back_to_whoever_is_next(sit):
    player = sit(hills(at="Village Commons", actions=0), speed="normal")
    player.click(button("end"))
    seconds, faced = watch(player)
    assert faced == [HILLS, TOWNS, HILLS]
    assert seconds < 6


@pytest.mark.parametrize("name", QUESTIONS)
def test_every_answer_to_the_hills_questions_can_be_clicked(sit, name):
    player = sit(QUESTIONS[name]())
    assert player.game.question.tag == name
    for action in list(player.game.legal_actions()):
        player.do(action)
        player.play.go_to(1)
        player.look()


def test_a_lead_is_taken_by_clicking_it(sit):
    player = sit(hills(at="Backwoods Country"))
    leads = sheet_of(player.game, 0).leads
    lead = Target("token", place("Wizard's Hill"), "lead")
    player.click(lead)
    assert sheet_of(player.game, 0).leads == leads + 1
    assert not player.spots(lead)


def test_a_hill_location_tells_its_ability_and_is_not_called_a_town(sit):
    player = sit(hills(at=DEPOT))
    player.hover(at(SHACK))
    assert f"{SHACK} · The hills" in player.words
    assert "After your actions" in player.words


def test_a_click_does_not_skip_the_horrors_coming_but_its_button_does(sit):
    table = hills(actions=0, at="Park", summons=["Swamp"])
    Hills.of(table.state).tokens = TOKENS_FOR_THE_HORROR - 1
    Mythos.of(table.state).monsters["zealot"] = place("Village Commons")
    player = sit(table, speed="normal")
    player.click(button("end"))
    director = player.play.director
    for _ in range(20):
        player.click_at((500, 300))
    assert director.clip.insists
    assert camera_of(player).facing == HILLS
    player.click("skip")
    assert HORROR.id in Mythos.of(player.play.table.stage.state).monsters


def test_the_horrors_card_stays_in_view_until_its_foe_leaves(sit):
    player = sit(horror_at_large(at="Sentinel Hill").having(leads=0))
    player.click(Target("monster", place("Sentinel Hill"), HORROR.id))
    player.look_away()
    stance = Hills.of(player.state).stances[0]
    assert player.spots("stance")
    assert card_rule(stance) in player.words
    Hills.of(player.play.table.stage.state).stances[0] = ""
    player.look_away()
    assert not player.spots("stance")


def test_no_two_of_the_horrors_cards_say_the_same():
    assert len({card_rule(name) for name in STANCES} - {""}) == len(STANCES)
    assert f"Damage {STANCES['barrel_feet'].traits.damage}" in card_rule("barrel_feet")


def test_a_small_move_in_the_hills_is_told_at_the_edge_without_going_there(sit):
    table = hills(at="Park", actions=0, summons=["Swamp"])
    Mythos.of(table.state).monsters["zealot"] = place("Wizard's Hill")
    player = sit(table, speed="normal")
    player.click(button("end"))
    assert watch(player)[1] == [TOWNS]
    view = camera_of(player).view
    told = " ".join(one.text for one in player.app.canvas.written if view.contains(one.box))
    assert "The Zealot moves to the Backwoods Country." in told


def test_a_replay_shows_the_board_of_whoever_is_active(sit):
    player = sit(hills())
    player.click(button("train"))
    replay = ReplayScene(player.app, player.play.session)
    assert replay.table.stage.camera.facing == TOWNS
    replay.seek(replay.end)
    assert replay.table.stage.camera.facing == HILLS


def test_a_name_that_takes_no_article_gets_none(sit):
    player = sit(hills(at="Village Commons"))
    for name, words in ("Sentinel Hill", "Walk to Sentinel"), ("Blasted Heath", "Walk to the Blasted"):
        player.hover(at(name))
        assert words in player.words


def test_terror_at_a_turns_end_is_told_at_the_edge_and_lingers(sit):
    table = Table(modules="hills", actions=0).put("Village Commons", "zealot")
    table.state.summoning_deck.sort(key=lambda place: table.game.rules.board.locations[place].star)
    player = sit(table, speed="normal")
    player.click(button("end"))
    watch(player)
    assert "Terror rises to 1." in [item.line.text for item in player.play.director.news.items]


def test_no_monster_stands_behind_the_leads(sit):
    table = hills().put("Whateley Farm", "wizard_whateley", "spectral_hunter", "mummy")
    Hills.of(table.state).leads += (place("Whateley Farm"),)
    for stand in stands_now(sit(table).play.table.stage).values():
        covered = pygame.FRect(stand.body).clip(LEAD_BODY)
        assert covered.w * covered.h < 0.02


def test_a_token_keeps_off_the_arrows_and_tab_off_the_zoom(sit):
    player = sit(hills(at="Sentinel Hill"))
    stage = player.play.table.stage
    for site in stage.camera.land.places:
        feet = (tokens.token_feet(stage, site) - stage.camera.at(site)) / stage.camera.site
        assert body_at(feet, tokens.BODY).inflate(-0.1, -0.1).collidelist([*arrows_near(stage, site)]) < 0
    for _ in player.app.pointer.spots:
        player.app.pointer.cycle(1)
        assert player.app.pointer.focused.key not in (("zoom", 1), ("zoom", -1))
