"""Choosing the Mythos, the hills and an Ancient One, and saving in the middle of what they do."""

import pytest

from game.cli import main
from game.engine.game import Game
from game.engine.state import Setup
from game.expansion.ancients.cards import Ancients
from game.expansion.mythos.deck import DrawMythos
from game.modules import EXPANSION, SWITCHES, with_needs
from game.rules.threats import Awaken
from game.storage.codes import code_of, game_of
from game.storage.hills import map_for
from game.storage.saves import Label, pack, unpack
from game.storage.session import Session
from tests.expansion.test_ancients import FOES
from tests.expansion.test_mythos import AT_THE_PARK, crowded
from tests.storage.test_saves import SAMPLES
from tests.table import ARKHAM, Table, miskatonic, valley
from tests.test_command_line import simulate

EVERYTHING = with_needs(EXPANSION)


@pytest.mark.parametrize(
    ("name", "modules"),
    [("mythos", {"mythos"}), ("hills", {"mythos", "hills"}), ("ancients", {"mythos", "town", "ancients"})],
)
def test_what_each_module_needs(name, modules):
    assert set(with_needs([name])) == modules


def test_a_code_carries_the_modules_and_the_foe():
    mixes = [(with_needs([name]), "") for name in ("mythos", "hills")]
    mixes += [(modules, foe) for modules in (with_needs(["ancients"]), EVERYTHING) for foe in ("", *FOES)]
    for modules, foe in mixes:
        setup = Setup(7, investigators=("hunter", "doctor"), modules=modules, foe=foe)
        code = code_of(map_for(miskatonic(), modules).board, setup)
        assert (game_of(code), code) == ((miskatonic(), setup), code_of(miskatonic().board, setup))


def test_a_released_code_keeps_its_meaning():
    assert game_of("BWNEN-B8ST6-K451")[1] == Setup(123456789, 3, modules=EVERYTHING, foe="shudde_mell")


@pytest.mark.parametrize(("foe", "ruins"), [(" Shudde_Mell", True), ("abhoth", False)])
def test_the_command_line_names_the_ancient_one_and_switches_its_module_on(monkeypatch, capsys, foe, ruins):
    monkeypatch.setattr("game.expansion.ancients.cards.RUBBLE", ())  # The first surge is the end.
    endings = simulate(capsys, "--games", "4", "--seed", "1", "--agent", "idle", "--ancient", foe)["endings"]
    assert bool(endings["ruined"]) == ruins


def test_an_unknown_ancient_one_lists_the_known_ones(capsys):
    with pytest.raises(SystemExit):
        main(["simulate", "--ancient", "cthulhu"])
    [line] = capsys.readouterr().err.splitlines()
    assert all(word in line for word in ("cthulhu", *FOES))


def in_a_sneak():
    table = Table("explorer", "doctor", modules=" ".join(EVERYTHING), at="Diner")
    return table.put("Diner", "spectral_hunter", "ghoul_1").load_dice("miss", "miss").do("escort", "Junkyard")


def in_a_surge():
    table = crowded(2, in_town=3, modules=" ".join(EVERYTHING), foe="abhoth")
    return table.on_top(AT_THE_PARK).resolve(DrawMythos()).do("surge_to", "Old Mill")


def in_the_battle():
    table = Table(modules=" ".join(EVERYTHING), foe="abhoth", awake=6, hands=[[ARKHAM] * 4] * 2)
    return table.resolve(Awaken()).do("go_on").do("go_on").do("go_on").do("discard")


@pytest.mark.parametrize(
    ("position", "asks"),
    [(in_a_sneak, "rolled_check"), (in_a_surge, "spread_surge"), (in_the_battle, "tribute")],
)
def test_a_save_made_in_the_middle_plays_on_as_the_game_would_have(position, asks):
    game = position().game
    save = unpack(pack(Session.at(valley(), game.rules, game.state.copy(), Label()).draft()))
    loaded = Game(save.rules, save.state, patient=True)
    assert (loaded.question.tag, loaded.state) == (asks, game.state)
    while not game.outcome:
        action = game.legal_actions()[0]
        assert loaded.apply(action) == game.apply(action)
    assert loaded.state == game.state


def test_the_sample_opens_in_the_middle_of_the_battle_and_plays_on():
    session = Session.resume(SAMPLES / "format-3-everything-in-battle.json")
    state, asked = session.game.state, session.game.question
    assert state.setup.modules == tuple(SWITCHES)
    assert (state.phase, Ancients.of(state).card, Ancients.of(state).round) == ("finale", "ancient_glaaki", 2)
    assert session.history.state_after(session.history.played) == state
    [purchase] = [action for action in session.game.legal_actions() if action.kind == "buy_die"]
    [roll, *_rest] = [beat.event for beat in session.decide(purchase) if beat.event.kind == "checked"]
    assert roll.cards[:-1] == tuple(map(str, asked.dice))
    while not session.game.outcome:
        session.game.apply(session.game.legal_actions()[0])
    assert session.game.outcome in ("vanquished", "devoured")
