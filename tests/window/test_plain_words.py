"""What the window says is what the rules will do, and it reads well."""

import pytest

from game.engine.game import Game
from game.engine.records import Event
from game.engine.state import Setup
from game.rules import deal
from game.rules.base import EVIL_STIRS
from game.text.chronicle import describe_run
from game.text.first_tips import FIRST_TIPS
from game.text.names import Names
from game.text.prompts import prompt_for
from game.ui import lettering
from game.ui.board import tips
from game.ui.board.chronicle import Chronicle
from game.ui.board.spreads import spread_of
from game.ui.board.targets import Target
from game.ui.launch import start_pygame
from tests.table import ARKHAM, Table, base_rules, place
from tests.window.hills import hills
from tests.window.mythos import haunted


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (lambda: Table(cultists={"Train Station": 3}), "2 cultists come"),
        (lambda: hills(at="Sentinel Hill"), "Lose 1 sanity"),
        (lambda: Table("musician", "doctor", modules="newcomers", sanity=[0]), "A cultist comes"),
    ],
)
def test_paranoid_is_worded_for_whoever_rolls(table, words):
    assert tips.face_words(table().game, 0)["paranoid"] == words


def test_evil_stirs_owns_to_its_doom():
    assert "doom" in tips.stirs_words(("town",))
    assert "doom" not in tips.stirs_words(())


@pytest.mark.parametrize(("leads", "words", "repeats"), [(2, "called off", 0), (5, "needs 2 of them", 2)])
def test_a_sneak_check_warns_of_the_leads_that_the_seal_needs(leads, words, repeats):
    table = haunted("doctor", "driver", monsters={"ghoul_1": "Park"}, at="Park", hands=[[ARKHAM] * 4])
    table.having(leads=leads).load_dice("miss").do("seal")
    first = spread_of(table.game).entries[0]
    assert words in first.detail
    assert first.repeats == repeats


def test_a_shop_says_when_nothing_can_be_bought():
    table = Table(modules="town", at="Secret Lodge").on_top("banishment", "calming_word", "dream_sending")
    table.game.patient = True
    game = table.do("end").do("ability").game
    assert "nothing" in prompt_for(game.question, game).instruction


def test_a_run_of_like_payments_is_added_up():
    game = Table(modules="town").game
    names = Names.of(game.rules.board, game.state)
    assert describe_run(Event("counted", 0, name="leads", amount=-1), names, 3).text.endswith("3 leads.")
    assert describe_run(Event("discarded", 0, cards=(ARKHAM,)), names, 2).text.endswith("2 Arkham clues.")


@pytest.mark.parametrize(
    "text", ["Walker · Damage 2 · Sneak −1", "The Reporter makes stop 2.", "Exhaust, then Lore −1 check"]
)
def test_no_line_is_a_lone_number_or_starts_with_a_dot(text):
    start_pygame()
    for width in range(110, 260, 5):
        lines = lettering.wrap(text, "text", 14, width)
        assert " ".join(lines) == text
        assert all(line[0].isalpha() for line in lines)


def test_the_tip_about_evil_stirs_waits_for_one():
    state = deal(base_rules(), Setup(0, 2))
    game, tip = Game(base_rules(), state), next(tip for tip in FIRST_TIPS if tip.page == "evil_stirs")
    game.advance()
    state.summoning_layers = [len(state.summoning_deck) - 1, 1]
    assert not tip.applies(game)
    state.deck.remove(EVIL_STIRS)
    assert tip.applies(game)


@pytest.mark.parametrize("cause", ["shop_closed", "rubble"])
def test_being_pushed_out_is_not_told_as_a_walk(cause):
    game, shop, street = Table(modules="town").game, place("Market"), place("Woods")
    out, back = Event("moved", 0, street, shop, name="walk"), Event("moved", 0, shop, street, name="walk")
    chronicle = Chronicle()
    chronicle.rewrite([Event(cause, place=shop), out, back, out], Names.of(game.rules.board, game.state))
    assert [line.text.split(maxsplit=2)[2] for line in chronicle.lines[1:]] == [
        "is forced out to the Woods.",
        "walks to the Woods.",
    ]


def test_a_relic_names_its_price_once(sit):
    player = sit(Table(hands=[["silver_key"]]))
    player.hover(Target("card", 0, "silver_key"))
    tip = player.app.pointer.current.tip()
    assert sum("no action" in text for text, _colour in tip.lines) == 1
