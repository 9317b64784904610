"""Setup codes, the daily game, and the records."""

from datetime import date, timedelta

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from game.campaign.journey import Journey
from game.campaign.reading import DEFAULT_CAMPAIGN
from game.engine.state import Setup
from game.rules.base import CLUES_REMOVED, Role
from game.storage.codes import DIGITS, code_of, daily_setup, game_of
from game.storage.files import BadFile
from game.storage.folders import maps_folder
from game.storage.maps import load_map
from game.storage.records import add_record, load_records, record_of, records_path
from game.storage.shelf import list_maps
from tests.campaign.playing import TEAM, lose, win
from tests.storage.editing import MapCopy
from tests.table import base_rules, miskatonic
from tests.window.positions import ended

BOARD, DAY = miskatonic().board, date(2027, 1, 2)


@st.composite
def setups(draw):
    players, method = draw(st.integers(2, 4)), draw(st.sampled_from(["random", "draft", "named"]))
    team = tuple(draw(st.permutations(list(base_rules().deck(Role))))[: players * (method == "named")])
    seed, difficulty = draw(st.integers(-(2**64), 2**64)), draw(st.sampled_from(list(CLUES_REMOVED)))
    return Setup(seed, players, difficulty, team, method == "draft", draw(st.integers(0, players - 1)))


@given(setups())
def test_a_code_gives_back_its_setup(setup):
    assert game_of(code_of(BOARD, setup)) == (miskatonic(), setup)


def test_a_released_code_and_a_days_game_keep_their_meaning():
    assert game_of("0K25T-0Q5GW-SCRR")[1] == Setup(123456789, 2, "difficult", ("doctor", "hunter"), first=1)
    assert daily_setup(DAY) == Setup(892654791, 2)


def test_case_spaces_and_lookalike_letters_do_not_matter():
    codes = (code_of(BOARD, Setup(seed)) for seed in range(1000))
    code = next(code for code in codes if {"0", "1"} <= set(code))
    for typed in f" {code.lower()}\n", code.replace("-", " "), code.replace("0", "O").replace("1", "l"):
        assert game_of(typed) == game_of(code)


def test_every_slip_of_one_character_is_caught():
    code = code_of(BOARD, Setup(123456789)).replace("-", "")
    slips = {code[:at] + other + code[at + 1 :] for at in range(len(code)) for other in ("", *DIGITS)}
    for slip in slips - {code} | {"", "?", "U" * 10, "日本語", "9" * 500}:
        with pytest.raises(BadFile):
            game_of(slip)


def test_a_code_finds_its_map_or_says_that_it_is_missing():
    for path in list_maps():
        assert game_of(code_of(load_map(path).board, TEAM))[0] == load_map(path)
    own = MapCopy(maps_folder() / "mine")
    own.draw_road(own.position("Cafe"), own.position("Historic Inn"))
    code = code_of(own.load().board, TEAM)
    assert len(game_of(code)[0].board.roads) == 30
    own.path.write_text("<map", encoding="utf-8")
    with pytest.raises(BadFile, match="map that you do not have"):
        game_of(code)


def test_each_day_has_a_game_of_its_own():
    month = [daily_setup(DAY + timedelta(days)) for days in range(30)]
    assert len({setup.seed for setup in month}) == 30
    assert {setup.players for setup in month} == {2, 3, 4}


@pytest.mark.parametrize(
    ("by_hand", "rewound", "kind"),
    [(True, False, "own"), (True, True, "rewound"), (False, False, "computer")],
)
def test_rewound_games_and_the_computers_are_kept_apart(by_hand, rewound, kind):
    session = ended("deck")
    session.relabel(by_hand=by_hand, rewound=rewound)
    add_record(record_of(session, DAY))
    [record], damaged = load_records()
    assert (record.kind, record.ending, record.score, record.day, damaged) == (
        kind,
        "deck",
        0,
        "2027-01-02",
        0,
    )


def test_a_game_that_is_undone_and_ended_again_counts_once():
    session = ended("sealed")
    add_record(first := record_of(session, DAY))
    winning = session.history.action(1)
    session.seek(1)
    session.decide(winning)
    add_record(record_of(session, DAY + timedelta(1)))
    assert load_records() == ([evolve(first, day="2027-01-03")], 0)
    assert first.score > 0


def test_each_attempt_at_a_chapter_is_a_record_with_no_code():
    journey = Journey.begin(DEFAULT_CAMPAIGN, TEAM, "Ours")
    for finish in lose, win:
        journey.answer()
        finish(journey)
        add_record(record_of(journey.session, DAY))
        journey.retry()
    assert [(record.won, record.code) for record in load_records()[0]] == [(False, ""), (True, "")]


@pytest.mark.parametrize(
    "damage", [b'{"game":"cut sh', b"\xff\x00", b"[1]", b'{"game":1}', b"[" * 100_000], ids=len
)
def test_a_damaged_line_is_counted_and_kept_and_spoils_no_other(damage):
    add_record(first := record_of(ended("deck"), DAY))
    with records_path().open("ab") as file:
        file.write(b"\r\n" + damage)
    add_record(second := evolve(first, game="another"))
    assert load_records() == ([first, second], 1)
    assert damage in records_path().read_bytes()
