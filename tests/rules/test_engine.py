"""What holds in every position: refusals, copies, saves and repeatable games."""

import json
import os
import subprocess
import sys
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
from attrs import fields, has

from game.ai.agents import random_agent
from game.campaign.position import QUIET_OLD_ONES
from game.engine.game import Game
from game.engine.records import Action, IllegalAction
from game.engine.state import State
from game.engine.steps import STEPS_BY_TAG, Question
from game.rules.base import PASS
from game.rules.threats import Awaken
from game.rules.turn import END
from game.storage.codec import decode, encode
from tests.table import ARKHAM, DUNWICH, Table, base_rules, miskatonic, place
from tools.soak import VARIANTS, main, positions, soak

QUESTIONS = {
    tag
    for tag, step in STEPS_BY_TAG.items()
    if issubclass(step, Question) and step.__module__.startswith("game.rules.")
}


@pytest.fixture(scope="module")
def samples():
    """A few positions from random play for each kind of question."""
    found = {tag: [] for tag in QUESTIONS}
    for seed in range(400):
        for game in positions(base_rules(), seed):
            if game.question and len(found[game.question.tag]) < 4:
                found[game.question.tag].append(game.copy())
    assert all(found.values())
    return found


def test_random_games_keep_every_piece_offer_distinct_choices_and_end():
    findings = soak(miskatonic().board, range(600))
    assert findings.faults == []
    assert findings.endings.total() == 600
    assert set(findings.endings) == {"sealed", "cthulhu", "cultists", "shoggoths", "deck", "insanity"}
    assert set(findings.questions) == QUESTIONS


def test_the_soak_reports_a_lost_piece_with_its_seed(monkeypatch, capsys):
    def thief(game, chance):
        game.state.cultist_supply -= 1
        return random_agent(game, chance)

    monkeypatch.setattr("tools.soak.random_agent", thief)
    assert main(["--games", "1", "--seed", "36"]) == 1
    assert "seed 36, decision 1: there are 25 cultists" in capsys.readouterr().out


@pytest.mark.parametrize("tag", sorted(QUESTIONS))
def test_an_illegal_action_changes_nothing_and_gives_a_reason(samples, tag):
    strangers = {action for games in samples.values() for action in games[0].legal_actions()[:8]}
    strangers |= {Action("fly"), Action("walk", 99, cost=1), Action("relic", cards=("nothing",), seat=9)}
    for game in samples[tag]:
        before, options = deepcopy(game.state), list(game.legal_actions())
        for action in (strangers | {options[0]._replace(cost=-1)}) - set(options):
            with pytest.raises(IllegalAction) as refusal:
                game.apply(action)
            assert refusal.value.reason
        assert (game.state, list(game.legal_actions())) == (before, options)


@pytest.mark.parametrize(
    ("kind", "position", "reason"),
    [
        ("walk", {}, "not_offered"),
        ("walk", {"actions": 0}, "too_few_actions"),
        ("walk", {"awake": ["ithaqua"], "cultists": {"Train Station": 2}}, "ithaqua"),
        ("bus", {}, "no_fare"),
        ("bus", {"at": "Cafe"}, "no_bus_stop"),
        ("gate", {}, "no_open_gate"),
        ("gate", {"at": "Park", "awake": ["nyarlathotep"]}, "nyarlathotep"),
        ("defeat_cultist", {}, "no_cultist"),
        ("defeat_shoggoth", {"shoggoths": ["Train Station"], "actions": 2}, "too_few_actions"),
        ("trade", {"at": ["Cafe"]}, "nobody_here"),
        ("seal", {"at": "Park"}, "too_few_clues"),
        ("lure_cultist", {}, "not_your_power"),
    ],
)
def test_the_reason_fits_the_refusal(kind, position, reason):
    with pytest.raises(IllegalAction, match=f"^{reason}$"):
        Table(**position).game.apply(Action(kind, place("Graveyard"), cost=1))


@pytest.mark.parametrize("actions", [4, 0, -1])
@pytest.mark.parametrize(
    ("seat", "relic", "reason"), [(0, "elder_sign", "relic_useless"), (1, "silver_key", "only_active_plays")]
)
def test_a_relic_is_never_refused_for_want_of_actions(actions, seat, relic, reason):
    table = Table(hands=[["elder_sign", "mi_go_eye"], ["silver_key"]], awake=["yog_sothoth"], actions=actions)
    with pytest.raises(IllegalAction, match=reason):
        table.game.apply(Action("relic", cards=(relic,), seat=seat))


@pytest.mark.parametrize("tag", sorted(QUESTIONS))
def test_every_question_copes_with_empty_hands(samples, tag):
    for sample in samples[tag]:
        game = Game(sample.rules, sample.state.copy())
        for member in game.state.team:
            game.state.discards += member.hand
            member.hand.clear()
        game.advance()
        assert game.outcome or game.legal_actions()
        for action in game.legal_actions():
            after = game.copy()
            after.apply(action)
            assert after.outcome or after.legal_actions()


@pytest.mark.parametrize("old_one", QUIET_OLD_ONES)
def test_every_old_one_copes_with_empty_hands(old_one):
    game = Table(next_old_ones=[old_one]).resolve(Awaken()).game
    while END not in game.legal_actions():
        game.apply(game.legal_actions()[-1])
    assert game.state.turn == 1


def test_equal_cards_and_pieces_are_offered_once():
    table = Table(
        "occultist",
        "doctor",
        hands=[[ARKHAM, ARKHAM, "alhazreds_flame"], [ARKHAM] * 4 + [DUNWICH] * 3],
        shoggoths=["Train Station"] * 2,
        cultists={"Train Station": 2},
    )
    questions = [
        table.game.legal_actions(),
        table.do("trade", seat=0, cards=[ARKHAM]).game.legal_actions(),
        table.play("alhazreds_flame").game.legal_actions(),
    ]
    assert all(len(set(options)) == len(options) for options in questions)


def test_a_question_with_one_option_is_not_asked():
    table = Table(actions=1, patient=False).do("walk", "Cafe")
    assert table.state.turn == 2
    assert Table(actions=1).do("walk", "Cafe").game.legal_actions() == [END]
    assert PASS not in Table().do("end").game.legal_actions()


def mutable_parts(value):
    try:
        hash(value)
    except TypeError:
        yield id(value)
    if has(type(value)):
        parts = [getattr(value, field.name) for field in fields(type(value))]
    else:
        parts = (
            value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ()
        )
    for part in parts:
        yield from mutable_parts(part)


@pytest.mark.parametrize("tag", sorted(QUESTIONS))
def test_a_copy_is_equal_and_shares_nothing_mutable(samples, tag):
    for game in samples[tag]:
        twin = game.state.copy()
        assert twin == game.state
        assert set(mutable_parts(twin)).isdisjoint(mutable_parts(game.state))


def test_loaded_dice_survive_a_copy():
    table = Table(at="Park", dice=["psychotic"])
    twin = table.game.copy()
    twin.apply(table.offers("gate")[0])
    assert (twin.state.team[0].sanity, table.sanity) == (2, [4, 4])


def test_an_extra_roll_never_changes_a_shuffle():
    plain, rolled = Table().state.chance, Table().state.chance
    rolled.roll(range(6))
    assert plain.shuffled(range(24)) == rolled.shuffled(range(24))


def through_json(game):
    return Game(game.rules, decode(json.loads(json.dumps(encode(game.state))), State, "state"))


def assert_plays_the_same_when_saved_at_every_decision(game, chance):
    saved = game.copy()
    while not game.outcome:
        saved = through_json(saved)
        assert list(saved.legal_actions()) == list(game.legal_actions())
        action = random_agent(game, chance)
        assert saved.apply(action) == game.apply(action)
        assert saved.state == game.state
    assert through_json(saved).state == game.state


@pytest.mark.parametrize("seed", range(len(VARIANTS)))
def test_a_whole_game_survives_saving(seed):
    opening = next(positions(base_rules(), seed))
    assert_plays_the_same_when_saved_at_every_decision(opening, Random(seed))


@pytest.mark.parametrize("tag", sorted(QUESTIONS))
def test_every_question_survives_saving(samples, tag):
    for game in samples[tag]:
        assert_plays_the_same_when_saved_at_every_decision(game.copy(), Random(0))


FINGERPRINT = """
import hashlib, json, sys
from game.engine.board import Board
from game.rules import build_rules
from game.storage.codec import decode
from tools.soak import positions

rules, digest = build_rules(decode(json.load(sys.stdin), Board, "board")), hashlib.sha256()
for seed in range(72):
    for game in positions(rules, seed):
        digest.update(repr((game.state, list(game.legal_actions()))).encode())
print(digest.hexdigest())
"""


def test_games_do_not_depend_on_the_hash_seed():
    prints = {
        subprocess.check_output(
            [sys.executable, "-c", FINGERPRINT],
            input=json.dumps(encode(miskatonic().board)),
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            encoding="utf-8",
        )
        for hash_seed in ("0", "1", "2")
    }
    assert len(prints) == 1
