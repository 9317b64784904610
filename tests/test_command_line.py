import json
import os
import subprocess
import sys

import pytest

from game.cli import main
from game.engine.state import Setup
from game.storage.folders import DEFAULT_MAP
from game.storage.session import Session
from tests.table import miskatonic


def simulate(capsys, *arguments):
    assert main(["simulate", "--json", *arguments]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report.pop("seconds") > 0
    return report


def test_the_report_counts_every_game_under_one_of_the_six_endings(capsys):
    report = simulate(capsys, "--seed", "1", "--games", "30", "--agent", "idle")
    assert list(report) == ["games", "wins", "endings", "mean_turns", "decisions"]
    assert list(report["endings"]) == ["sealed", "cthulhu", "cultists", "shoggoths", "deck", "insanity"]
    assert (report["games"], sum(report["endings"].values()), report["wins"]) == (30, 30, 0)


def test_game_i_uses_the_seed_plus_i_whatever_the_jobs(capsys):
    whole = simulate(capsys, "--seed", "7", "--games", "6")
    assert simulate(capsys, "--seed", "7", "--games", "6", "--jobs", "2") == whole
    singles = [simulate(capsys, "--seed", str(seed), "--games", "1") for seed in range(7, 13)]
    assert sum(single["decisions"] for single in singles) == whole["decisions"]


def test_names_may_have_any_case_and_stray_spaces(capsys):
    clean = simulate(capsys, "--seed", "1", "--investigators", "doctor,hunter", "--difficulty", "difficult")
    assert (
        simulate(capsys, "--seed", "1", "--investigators", " Doctor, HUNTER,", "--difficulty", "Difficult")
        == clean
    )


def test_check_counts_a_maps_locations_and_roads(capsys):
    assert main(["check", str(DEFAULT_MAP)]) == 0
    assert "24 locations, 29 roads" in capsys.readouterr().out


def test_check_accepts_a_save(capsys):
    session = Session.begin(miskatonic(), Setup(1))
    session.store()
    session.autosave.wait()
    assert main(["check", str(session.autosave.path)]) == 0
    assert "sound" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate --players 5", "--players"),
        ("simulate --investigators doctor,wizard", "'wizard'"),
        ("simulate --investigators doctor,doctor", "twice"),
        ("simulate --investigators doctor", "2 to 4"),
        ("simulate --investigators doctor,hunter --players 3", "3 players"),
        ("simulate --difficulty easy", "introductory"),
        ("simulate --modules swamps", "'swamps'"),
        ("simulate --games 0", "--games"),
        ("simulate --agent clever", "idle"),
        ("simulate --map nowhere.tmx", "nowhere.tmx"),
        ("play --load nowhere.json", "nowhere.json"),
        ("play --load a.json --seed 1", "--seed"),
        ("play --size 10x10", "10x10"),
        ("--language tlh", "tlh"),
        ("check LICENSE", "not JSON"),
        ("dance", "dance"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, arguments, cause):
    with pytest.raises(SystemExit) as exit:
        main(arguments.split())
    [line] = capsys.readouterr().err.splitlines()
    assert exit.value.code == 2
    assert cause in line


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_simulate_and_saves_nothing(home):
    hidden = "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"
    environment = {key: value for key, value in os.environ.items() if key not in hidden}
    result = subprocess.run(
        [sys.executable, "-m", "game", "play"], env=environment, capture_output=True, text=True, timeout=60
    )
    [line] = result.stderr.splitlines()
    assert result.returncode == 2
    assert "no display" in line
    assert "simulate" in line
    assert not home.exists()
