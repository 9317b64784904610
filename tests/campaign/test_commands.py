"""Campaigns, codes and the daily game on the command line."""

from datetime import date

import pytest

from game import cli
from game.campaign.journey import Journey
from game.campaign.reading import DEFAULT_CAMPAIGN
from game.storage.codes import code_of, daily_setup
from tests.campaign.playing import TEAM, chapter, shipped, write_campaign
from tests.storage.test_saves import SAMPLES
from tests.table import miskatonic
from tests.test_command_line import simulate


@pytest.fixture
def play(monkeypatch):
    """Gives the session that the window would open."""
    opened = []
    monkeypatch.setattr(cli, "_open_window", lambda _options, start: opened.append(start()))
    return lambda *arguments: cli.main(["play", *arguments]) or opened.pop()


def test_simulate_counts_campaigns_and_reports_each_chapter_whatever_the_jobs(capsys):
    arguments = "--campaign", "--seed", "3", "--games", "4"
    report = simulate(capsys, *arguments)
    assert (report["games"], report["wins"], sum(report["endings"].values())) == (4, 0, 4)
    assert report["chapters"] == [{"games": 4, "wins": 0}] * len(shipped().chapters)
    assert simulate(capsys, *arguments, "--jobs", "2") == report


def test_simulate_takes_a_players_campaign_and_counts_its_last_chapters_wins(tmp_path, capsys):
    # With no clue to spare, an idle team loses to the deck before anything else can happen.
    hands = [[town] * 11 for town in ("Arkham", "Dunwich", "Innsmouth", "Kingsport")]
    certain = chapter(
        goal={"say": "Wait.", "ending": "deck"}, position={"hands": hands}, deck={"evil_stirs": 1}
    )
    arguments = (
        "--campaign",
        str(write_campaign(tmp_path, chapter(), certain)),
        "--agent",
        "idle",
        "--players",
        "4",
    )
    report = simulate(capsys, *arguments, "--seed", "1", "--games", "3")
    assert (report["wins"], report["chapters"]) == (3, [{"games": 3, "wins": 0}, {"games": 3, "wins": 3}])
    cli.main(["simulate", *arguments, "--seed", "1", "--games", "1"])
    assert "Chapter 2: won 100.0%" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["", "campaign.toml", "1-arkham.toml"])
def test_check_takes_a_campaigns_folder_or_any_of_its_files(capsys, name):
    assert cli.main(["check", str(DEFAULT_CAMPAIGN / name)]) == 0
    assert f"sound: {len(shipped().chapters)} chapters" in capsys.readouterr().out


def test_play_takes_a_campaigns_save_a_code_or_the_day(play):
    journey = Journey(play("--load", str(SAMPLES / "format-2-campaign-between-chapters.json")))
    assert journey.course.stage == "boon"
    friends = play("--code", code_of(miskatonic().board, TEAM), "--computers", "2")
    assert (friends.game.state.setup, friends.label.computers) == (TEAM, (1,))
    assert play("--daily").game.state.setup == daily_setup(date.today())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play --code ABCDE", "not a setup code"),
        ("play --code ABCDE --seed 1", "--seed"),
        ("play --daily --code ABCDE", "--code"),
        ("play --load a.json --daily", "--daily"),
        ("simulate --campaign nowhere", "nowhere"),
        ("simulate --campaign --modules all", "--modules"),
        ("check nowhere/campaign.toml", "no such file"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, arguments, cause):
    with pytest.raises(SystemExit) as exit:
        cli.main(arguments.split())
    [line] = capsys.readouterr().err.splitlines()
    assert exit.value.code == 2
    assert cause in line
