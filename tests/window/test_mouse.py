"""What a click, a hover and a wheel turn do on the board."""

import pygame
import pytest

from game.rules.base import EVIL_STIRS
from game.ui.board.targets import Target, button
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, name_of, place
from tests.window.positions import NINE, PROMPTS, crowded


def at(name):
    return Target("place", place(name))


def where(player):
    return name_of(player.state.team[0].place)


def test_a_long_walk_is_previewed_and_takes_one_click(sit):
    player = sit(Table())
    player.hover(at("Secret Lodge"))
    assert "Walk to the Secret Lodge · 3 actions" in player.words
    player.click(at("Secret Lodge"))
    assert (where(player), player.state.actions) == ("Secret Lodge", 1)


def test_a_long_walk_goes_round_a_shoggoth_when_that_is_no_longer(sit):
    for lair in "Park", "Police Station":
        player = sit(Table(shoggoths=[lair]))
        player.click(at("Secret Lodge"))
        assert not [event for event in player.play.session.history.events() if event.kind == "rolled"]


@pytest.mark.parametrize(
    ("face", "end"), [("blank", "Old Mill"), ("delirious", "Cafe"), ("paranoid", "Cafe")]
)
def test_a_long_walk_stops_when_a_roll_changes_things(sit, face, end):
    player = sit(Table(shoggoths=["Cafe"], dice=[face]))
    player.hover(at("Old Mill"))
    assert "1 sanity roll" in player.words
    assert "2 in 6: Lose 1 sanity" in player.words
    player.click(at("Old Mill"))
    assert where(player) == end


def test_ways_that_differ_in_kind_are_offered_in_a_menu(sit):
    player = sit(Table(hands=[[DUNWICH, DUNWICH]]))
    player.click(at("Church"))
    assert [option.choice.icon for option in player.play.menu.options] == ["walk", "bus"]
    player.click(("option", 1))
    assert (where(player), player.state.actions, player.state.team[0].hand) == ("Church", 3, [DUNWICH])


@pytest.mark.parametrize(
    ("position", "target", "reason"),
    [
        (
            {"at": "Hospital", "hands": [[INNSMOUTH] * 3]},
            button("seal"),
            "needs 4 Innsmouth clues; you hold 3",
        ),
        (
            {"at": "Park", "awake": ["yig"]},
            button("seal"),
            "4 Arkham clues and one more of Innsmouth or Dunwich",
        ),
        ({"at": "Park"}, button("bus"), "no bus stop here"),
        ({"at": "Park", "awake": ["nyarlathotep"]}, button("gate"), "Nyarlathotep bars"),
        ({"at": "Park", "shoggoths": ["Park"], "actions": 2}, button("defeat"), "Not enough actions"),
        (
            {"at": "Park", "awake": ["ithaqua"], "cultists": {"Park": 2}},
            at("University"),
            "Ithaqua holds you",
        ),
        ({"actions": 1}, at("Diner"), "takes 4 actions; you have 1"),
        ({"at": "Park", "hands": [[KINGSPORT]]}, Target("card", 0, KINGSPORT), "traded only in Kingsport"),
        ({"at": ["Park"], "hands": [["elder_sign"]]}, Target("card", 0, "elder_sign"), "could do nothing"),
    ],
)
def test_what_is_not_legal_says_why_and_changes_nothing(sit, position, target, reason):
    player = sit(Table(**position))
    before = player.state.copy()
    assert not any(spot.lit for spot in player.spots(target))
    player.click(target)
    assert reason in player.words
    assert player.state == before


def test_an_ordinary_turn_takes_a_click_an_action_and_one_to_end(sit):
    player = sit(Table(at="University", hands=[[ARKHAM] * 4], cultists={"Park": 2}))
    player.click(at("Park"), Target("cultist", place("Park")), at("Park"), at("Secret Lodge"), button("end"))
    player.wait()
    assert (player.state.sealed[ARKHAM], player.state.active, player.clicks) == (True, 1, 5)


def test_a_ride_and_a_trade_take_a_click_each(sit):
    table = Table(
        at=["Train Station", "Church"], hands=[[DUNWICH, ARKHAM], [DUNWICH]], cultists={"Church": 1}
    )
    player = sit(table)
    player.hover(at("Church"))
    fares = [option.choice.actions[0].cards for option in player.play.picker.options(at("Church"))[1:]]
    player.click(("fare", at("Church"), fares.index((ARKHAM,))), Target("card", 1, DUNWICH))
    assert (where(player), player.state.team[0].hand, player.state.actions) == ("Church", [DUNWICH] * 2, 2)


@pytest.mark.parametrize("name", ["Old Mill", "Graveyard", "Secret Lodge"])
def test_fare_keys_cover_no_other_control(sit, name):
    player = sit(Table(hands=[[ARKHAM, DUNWICH, KINGSPORT]]))
    player.hover(at(name))
    spots = [spot for spot in player.app.pointer.spots if isinstance(spot.key, tuple) and spot.click]
    keys = [spot.box for spot in spots if spot.key[0] == "fare"]
    others = [spot.box for spot in spots if spot.key[0] not in ("fare", at(name))]
    assert keys
    assert not any(key.collidelistall(others) for key in keys)


def test_the_dies_odds_stand_under_the_way_that_rolls(sit):
    player = sit(Table(hands=[[DUNWICH]], shoggoths=["Church"]))
    *_walk, odds, ride = (text for text, _tone in player.play.advice(at("Historic Inn")))
    assert "in 6" in odds
    assert ride.startswith("Bus")


def test_a_pause_for_a_relic_shows_the_relic_beside_its_words(sit):
    table = Table(hands=[[], ["bizarre_statue"]], cultists={"Cafe": 3}, summons=["Cafe"], actions=0)
    player = sit(table)
    player.click(button("end"))
    player.wait()
    player.click((Target("card", 1, "bizarre_statue"), (False, 0)))
    assert "Play Bizarre Statue" in player.words


def test_a_full_hand_shows_each_emblem_whole(sit):
    player = sit(Table(hands=[[], [ARKHAM] * 7]))
    assert len({round(spot.box.w) for spot in player.spots(Target("card", 1, ARKHAM))}) == 1


def test_a_long_walk_is_one_line_of_the_chronicle(sit):
    player = sit(Table())
    player.click(at("Secret Lodge"))
    player.wait()
    walks = [line.text for line in player.play.table.chronicle.lines if "walks" in line.text]
    assert walks == ["The Detective walks to the Secret Lodge."]


@pytest.mark.parametrize("role", ["detective", "occultist"])
def test_three_clicks_on_one_spot_defeat_three_cultists(sit, role):
    player = sit(Table(role, "doctor", at="Cafe", cultists={"Cafe": 3}))
    pixel = player.find((Target("cultist", place("Cafe")), 2))
    for _ in range(3):
        player.click_at(pixel)
    assert player.state.cultists[place("Cafe")] == 0
    assert "defeats 3 cultists." in player.words


def test_the_reporters_free_ride_is_not_weighed_against_a_fare(sit):
    player = sit(Table("reporter", "doctor", hands=[[DUNWICH]]))
    player.click(at("Factory"))
    assert (where(player), player.state.team[0].hand) == ("Factory", [DUNWICH])


def test_a_finished_board_leads_back_to_the_ritual_that_ended_it(sit):
    awake = ["yig", "dagon", "hastur", "ithaqua", "tsathoggua", "nyarlathotep"]
    player = sit(Table(awake=awake, cultists={"Cafe": 3}, summons=["Cafe"], actions=0))
    player.click(button("end"))
    player.press(pygame.K_RETURN)
    player.wait()
    player.click("board", "ending")
    assert "A ritual is completed at the Cafe!" in player.words
    assert player.spots("replay")


def test_a_pointer_that_rests_where_it_clicked_gets_no_tip(sit):
    player = sit(Table())
    player.click(at("Cafe"))
    assert "Cafe · Dunwich" not in player.words
    player.hover(at("Cafe"))
    assert "Cafe · Dunwich" in player.words


def test_each_way_to_a_place_shows_its_own_rolls(sit):
    player = sit(Table("driver", "doctor", at="Park"))
    player.hover(at("Hospital"))
    assert "Walk to the Hospital · 3 actions Gate to the Hospital · 1 action 1 sanity roll" in player.words


def test_a_prompt_can_be_cancelled_until_something_is_revealed(sit):
    player = sit(
        Table(hands=[["alhazreds_flame", "book_of_shadow"]], at=["Park"], cultists={"Cafe": 3}, deck=[0, 1])
    )
    before = player.state.copy()
    player.click(
        Target("card", 0, "alhazreds_flame"), ("option", 0), Target("cultist", place("Cafe")), "cancel"
    )
    assert player.state == before
    player.click(Target("card", 0, "book_of_shadow"), ("option", 0))
    assert player.game.question.tag == "arrange"
    assert not player.spots("cancel")


@pytest.mark.parametrize(
    ("pause", "cultists", "stops"),
    [("danger", 2, False), ("danger", 3, True), ("never", 3, False), ("always", 1, True)],
)
def test_relic_windows_stop_the_game_as_the_setting_says(sit, pause, cultists, stops):
    table = Table(hands=[[], ["alhazreds_flame"]], cultists={"Theater": cultists}, actions=0)
    player = sit(table, relic_pause=pause)
    player.click(button("end"))
    player.wait()
    assert (player.state.turn == 1) == stops


def test_a_relic_that_could_not_answer_the_danger_does_not_stop_the_game(sit):
    player = sit(Table(hands=[[], ["silver_key"]], cultists={"Theater": 3}, actions=0))
    player.click(button("end"))
    player.wait()
    assert player.state.turn == 2


def test_clicking_a_relic_while_cards_turn_stops_at_the_next_window(sit):
    player = sit(Table(hands=[[], ["silver_key"]], actions=0), speed="normal")
    player.click(button("end"))
    player.look(0.1)
    player.click(Target("card", 1, "silver_key"))
    player.wait()
    assert player.game.question.moment == "before_summoning"


def test_a_click_skips_the_animation_but_not_an_awakening(sit):
    player = sit(Table(deck=[EVIL_STIRS], actions=0), speed="normal")
    player.click(button("end"))
    player.look()
    player.click(at("Swamp"))
    player.look()
    assert player.play.director.clip.sound == "awaken"


def test_counters_change_when_their_event_plays(sit):
    player = sit(Table(actions=0), speed="normal")
    player.click(button("end"))
    assert player.state.cultist_supply == 24
    seen = []
    while not player.play.waiting:
        seen.append(player.play.table.stage.state.cultist_supply)
        player.look(0.05)
    assert list(dict.fromkeys(seen)) == [26, 25, 24]


def test_an_ordinary_end_of_turn_plays_in_under_four_seconds_of_game_time(sit):
    player = sit(Table(actions=0, shoggoths=["Swamp"], summons=["Woods", "Cafe"]), speed="normal")
    player.click(button("end"))
    began = player.app.clock
    while not player.play.waiting:
        player.look(1 / 30)
    assert player.state.turn == 2
    assert player.app.clock - began < 4


@pytest.mark.parametrize("name", PROMPTS)
def test_every_answer_to_every_prompt_can_be_clicked(sit, name):
    player = sit(PROMPTS[name](), relic_pause="always", size=(1024, 768), text_size="largest")
    actions = list(player.game.legal_actions())
    for action in actions[:: 1 + len(actions) // 25]:
        player.do(action)
        del player.app.scenes[1:]
        player.play.go_to(1)
        player.look()


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
@pytest.mark.parametrize("location", ["Train Station", "Park", "Market", "Graveyard"])
def test_each_piece_on_the_most_crowded_location_can_be_clicked(sit, size, location):
    player = sit(crowded(location), size=size)
    spots = [
        spot
        for kind in ("cultist", "shoggoth", "place")
        for spot in player.spots(Target(kind, place(location)))
    ]
    spots += [spot for seat in range(4) for spot in player.spots(Target("pawn", seat))]
    assert len(spots) == 3 + 3 + 4 + 2  # The location has its landmark and its name.
    landmark = Target("place", place(location)), 0  # Such a crowd may hide it, but never the name.
    assert all(player.pixel_of(spot) for spot in spots if spot.key != landmark)


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
def test_each_of_nine_cards_can_be_clicked(sit, size):
    player = sit(PROMPTS["hand_limit"](), size=size)
    spots = [spot for card in set(NINE) for spot in player.spots(Target("card", 0, card)) if spot.key[1][0]]
    assert len(spots) == 9
    assert all(player.pixel_of(spot) and spot.box.w >= 20 for spot in spots)


def test_the_wheel_zooms_and_a_drag_pans_without_clicking(sit):
    player = sit(Table())
    camera = player.play.table.stage.camera
    assert all(camera.sees(index, -0.5) for index in range(24))
    player.hover(at("Police Station"))
    held = camera.at(place("Police Station"))
    player.send(pygame.MOUSEWHEEL, y=2)
    player.look()
    assert camera.at(place("Police Station")).distance_to(held) < 10
    assert not camera.sees(place("Graveyard"))
    x, y = player.find(at("Police Station"))
    player.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    player.send(pygame.MOUSEMOTION, pos=(x - 60, y))
    player.send(pygame.MOUSEBUTTONUP, pos=(x - 60, y), button=1)
    player.look()
    assert camera.at(place("Police Station")).x < held.x - 50
    assert where(player) == "Train Station"


def test_the_wheels_extra_button_is_no_click(sit):
    player = sit(Table())
    player.click_at(player.find(at("Cafe")), 4)
    assert where(player) == "Train Station"


def test_both_discard_piles_are_one_click_away(sit):
    player = sit(Table(discards=[ARKHAM] * 3, summons_discards=["Swamp"]))
    player.click(("deck", "player"))
    assert "×3" in player.words
    assert "Swamp" in player.words


def test_the_chronicle_points_at_the_board(sit):
    player = sit(Table())
    player.click(at("Cafe"))
    player.hover(("line", place("Cafe"), 0))
    assert player.play.table.stage.pointed_at == place("Cafe")


def test_each_built_prompt_is_the_question_that_it_is_named_for():
    for name, position in PROMPTS.items():
        question = position().game.question
        assert name.removesuffix("_more") in (question.tag, getattr(question, "moment", None))


def test_asking_to_stop_for_relics_holds_through_later_actions(sit):
    player = sit(Table(hands=[[], ["silver_key"]], actions=1), speed="fast")
    player.press(pygame.K_r)
    player.click(at("Cafe"))
    player.wait()
    player.click(button("end"))
    player.wait()
    assert player.game.question.tag == "after_actions"


def test_a_win_that_is_undone_can_be_won_again(sit):
    player = sit(Table(at="Park", hands=[[ARKHAM] * 4], sealed=[1, 2, 3]))
    player.click(button("seal"), "board")
    player.press(pygame.K_z, pygame.K_ESCAPE)
    player.click("resume", button("seal"))
    assert "Team score" in player.words
