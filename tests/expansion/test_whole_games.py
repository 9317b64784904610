import pytest

from game.cli import main
from game.storage.session import Session
from tests.storage.test_saves import SAMPLES
from tests.test_command_line import simulate
from tools import soak_modules, unseen_cards


def test_every_mix_is_played_and_saved_with_no_fault(capsys):
    # Three stand alone. Of the rest: no town, or it with or without Betrayal; no Mythos, or it with or without
    # the hills; and with both a town and the Mythos, the Ancient Ones too.
    assert len(soak_modules.MIXES) == 2**3 * (3 * 3 + 2 * 2) - 1
    assert soak_modules.main(["--random", "412", "--greedy", "4", "--saving", "6"]) == 0, (
        capsys.readouterr().out
    )


def test_the_soak_reports_a_save_that_changes_the_game(monkeypatch, capsys):
    def forgetful(packed, unpack=soak_modules.unpack):
        save = unpack(packed)
        save.state.chance.rolls += 1
        return save

    monkeypatch.setattr(soak_modules, "unpack", forgetful)
    assert soak_modules.main(["--random", "1", "--saving", "1"]) == 1
    assert "saving and loading changed the game" in capsys.readouterr().out


def test_the_cards_that_never_came_up_are_listed(capsys):
    def listed(games):
        status = unseen_cards.main(["--random", str(games), "--greedy", "0"])
        return status, {line.strip() for line in capsys.readouterr().out.splitlines() if line.startswith(" ")}

    (status, after_one), (_status, after_many) = listed(1), listed(60)
    assert status == 1
    assert after_many < after_one


def test_the_sample_opens_in_the_middle_of_a_check_and_plays_on():
    session = Session.resume(SAMPLES / "format-2-expansion-in-check.json")
    state, asked = session.game.state, session.game.question
    assert state.setup.modules == ("newcomers", "scars", "town", "otherworlds", "betrayal")
    assert session.history.state_after(session.history.played) == state
    [purchase] = [action for action in session.game.legal_actions() if action.kind == "buy_die"]
    [roll, *_rest] = [beat.event for beat in session.decide(purchase) if beat.event.kind == "checked"]
    assert roll.cards[:-1] == tuple(map(str, asked.dice))
    assert not session.can_undo
    while not session.game.outcome:
        session.game.apply(session.game.legal_actions()[-1 if session.game.state.actions > 0 else 0])


@pytest.mark.parametrize(("names", "said"), [("betrayal", True), ("Town, betrayal", False), ("all", False)])
def test_a_needed_module_is_switched_on_and_said(capsys, names, said):
    assert main(["simulate", "--games", "1", "--seed", "1", "--modules", names]) == 0
    assert ("switching on 'town'" in capsys.readouterr().err) == said


def test_the_order_of_the_modules_changes_nothing(capsys):
    one, other, fewer = (
        simulate(capsys, "--games", "3", "--seed", "1", "--modules", names)
        for names in ("betrayal,scars", "scars,town,betrayal", "scars")
    )
    assert one == other != fewer


@pytest.mark.parametrize("name", ["moon", "common", "tide"])
def test_an_unknown_module_lists_the_known_ones(capsys, name):
    with pytest.raises(SystemExit):
        main(["simulate", "--modules", name])
    [line] = capsys.readouterr().err.splitlines()
    assert all(word in line for word in (repr(name), "newcomers", "scars", "town", "otherworlds", "betrayal"))
