"""The committed sounds, as the game's mixer decodes them."""

import math
from array import array
from pathlib import Path

import pytest
from pygame import mixer

FOLDER = Path(__file__).parent.parent / "assets" / "sound"
RATE = 44100
SECONDS = {
    **{"click": 0.06, "refuse": 0.2, "prompt": 0.5, "undo": 0.25, "turn": 0.9, "effect_end": 0.5},
    **{"step": 0.35, "bus": 0.7, "gate": 0.8, "key": 0.7, "relic": 1, "die": 0.8, "ward": 0.7},
    **{"card": 0.2, "draw": 0.6, "flip": 0.35, "shuffle": 0.7},
    **{"sanity_lost": 0.7, "sanity_gained": 0.7, "insane": 1.4, "recovered": 1.2},
    **{"cultist_rise": 0.5, "cultist_burn": 0.6, "cultist_move": 0.4},
    **{"shoggoth_rise": 1, "shoggoth_move": 0.6, "shoggoth_die": 0.9, "shoggoth_leave": 0.9},
    **{"ritual": 1.2, "evil_stirs": 1.4, "awaken": 3.5, "seal": 1.8, "win": 5, "loss": 5},
    **{"page": 0.5, "tide": 2.2, "boon": 1.6, "story": 2.4},
    **{"dice": 0.9, "success": 0.8, "failure": 0.8, "coins": 0.7, "hurt": 0.55, "heal": 1, "gear": 0.45},
    **{"scar": 1.6, "devoured": 3, "doom": 2.4, "terror": 1.7, "otherworld": 2.4},
    **{"mythos": 1, "surge": 1.5, "burst": 1.7, "sneak": 0.6, "rumor": 1.3, "train": 1.2, "vortex": 1.5},
    **{"monster_appear": 0.7, "monster_move": 0.4, "monster_wings": 0.6, "monster_hit": 0.45},
    **{"monster_die": 0.9, "horror": 9, "rubble": 1.5, "battle": 3, "ancient_attack": 1.7},
}
LOOPS = ("music_calm", "music_uneasy", "music_dread")
FREQUENT = (
    *("click", "refuse", "undo", "card", "draw", "step", "cultist_move", "dice", "coins", "gear"),
    *("mythos", "monster_move", "monster_wings", "sneak"),
)
MOMENTOUS = ("ritual", "evil_stirs", "awaken", "seal", "win", "loss", "doom", "devoured", "horror", "battle")


@pytest.fixture(scope="module")
def sounds():
    """Interleaved 16-bit stereo samples by name. The mixer is left as it was found."""
    opened = mixer.get_init()
    if not opened:
        mixer.init(RATE, -16, 2, allowedchanges=0)
    assert mixer.get_init() == (RATE, -16, 2)
    decoded = {path.stem: array("h", mixer.Sound(path).get_raw()) for path in FOLDER.glob("*.ogg")}
    if not opened:
        mixer.quit()
    return decoded


def decibels(amplitude):
    return 20 * math.log10(max(amplitude, 0.1) / 32768)


def peak(samples):
    return max(max(samples), -min(samples))


def level(samples):
    some = samples[:: len(samples) // 20000 | 1]  # An odd stride takes from both channels.
    return decibels(math.hypot(*some) / math.sqrt(len(some)))


def index(seconds):
    return 2 * round(seconds * RATE)


def test_every_sound_is_there_and_the_set_is_small(sounds):
    assert set(sounds) == {*SECONDS, *LOOPS}
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 5_000_000


@pytest.mark.parametrize("name", SECONDS)
def test_an_effect_is_audible_unclipped_and_quiet_at_both_ends(sounds, name):
    samples = sounds[name]
    assert index(SECONDS[name]) <= len(samples) <= index(SECONDS[name] * 1.25)
    assert -20 < decibels(peak(samples)) <= -3
    assert -33 < level(samples) < -14
    assert decibels(abs(sum(samples)) / len(samples)) < -60
    assert decibels(peak(samples[:8])) < -45
    assert decibels(peak(samples[-index(0.002) :])) < -60


def test_frequent_effects_are_soft_and_an_awakening_is_the_loudest(sounds):
    levels = {name: level(sounds[name]) for name in SECONDS}
    assert max(levels[name] for name in FREQUENT) + 3 < min(levels[name] for name in MOMENTOUS)
    assert max(levels, key=levels.get) == "awaken"


@pytest.mark.parametrize(("name", "moment"), [("die", 0.6), ("seal", 0.45), ("dice", 0.6)])
def test_a_blow_lands_with_its_animation(sounds, name, moment):
    samples, at = sounds[name], index(moment)
    assert level(samples[at : at + index(0.03)]) > level(samples[at - index(0.03) : at]) + 6


def test_the_birds_fall_silent_before_the_horror_walks_and_cries(sounds):
    birds, hush, steps, cry = (
        level(sounds["horror"][index(start) : index(end)])
        for start, end in ((0, 1.9), (2.25, 2.39), (2.4, 6), (6.1, 7.8))
    )
    assert hush + 6 < birds < steps < cry - 4


def test_the_loops_are_one_length(sounds):
    assert {len(sounds[name]) for name in LOOPS} == {index(48)}


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_click_or_gap_at_its_seam(sounds, name):
    samples = sounds[name]
    for channel in (0, 1):
        before, last, first, after = (samples[offset + channel] for offset in (-4, -2, 0, 2))
        slope = (last - before + after - first) / 2
        assert decibels(abs(first - last - slope)) < -64
    for edge in (samples[: index(0.02)], samples[-index(0.02) :]):
        assert level(edge) > level(samples) - 15


def test_the_music_together_cannot_clip_and_lies_under_the_effects(sounds):
    assert decibels(sum(peak(sounds[name]) for name in LOOPS)) < -6
    together = level([sum(frame) for frame in zip(*(sounds[name][::101] for name in LOOPS), strict=True)])
    assert together < min(level(sounds[name]) for name in MOMENTOUS) - 7
    assert all(-39 < level(sounds[name]) < -31 for name in LOOPS)
