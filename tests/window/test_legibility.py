"""No text is clipped or tiny, and no text or control lies on another."""

from itertools import combinations

import pytest
from pygame import Color

from game.engine.state import Setup
from game.rules.base import ENDINGS
from game.storage.session import Session
from game.text.cards import ROLES
from game.ui import theme
from game.ui.board.choices import Target
from tests.table import Table, miskatonic
from tests.window.positions import PROMPTS, crowded, ended

SIZES = (1280, 720), (1024, 768), (1920, 1080), (2560, 1080)
SMALL_SCREENS = [(size, text) for size in SIZES[:2] for text in ("normal", "largest")]
SCREENS = [*SMALL_SCREENS, (SIZES[2], "largest"), (SIZES[3], "normal")]
ON_THE_MAP = "place", "cultist", "shoggoth", "seat", "pawn"


def faults(player):
    canvas = player.app.canvas
    screen = canvas.box.inflate(1, 1)
    texts = list({(w.text, tuple(w.box)): w for w in canvas.written if w.text}.values())
    found = [f"clipped: {w.text}" for w in texts if w.clipped or not screen.contains(w.box)]
    found += [f"tiny: {w.text}" for w in texts if w.box.h < theme.SMALLEST_TEXT * theme.LINE_HEIGHT - 0.8]
    found += [
        f"{one.text!r} lies on {other.text!r}"
        for one, other in combinations(texts, 2)
        if one.box.inflate(-1, -3).colliderect(other.box.inflate(-1, -3))
    ]
    controls = [
        spot
        for spot in canvas.spots
        if spot.click
        and spot.key
        and not (isinstance(spot.key[0], Target) and spot.key[0].kind in ON_THE_MAP)
    ]
    found += [f"off screen: {spot.key}" for spot in controls if not screen.contains(spot.box)]
    return found + [
        f"{one.key} lies on {other.key}"
        for one, other in combinations(controls, 2)
        if one.box.inflate(-1, -1).colliderect(other.box)
    ]


@pytest.mark.parametrize(("size", "text_size"), SCREENS)
def test_every_prompt(sit, size, text_size):
    player = sit(size=size, text_size=text_size, relic_pause="always")
    for name, position in PROMPTS.items():
        player.open(position())
        assert not faults(player), name


@pytest.mark.parametrize(("size", "text_size"), SMALL_SCREENS)
def test_every_investigator_on_both_sides_and_in_the_draft(sit, size, text_size):
    player = sit(size=size, text_size=text_size)
    for role in ROLES:
        for sanity in 0, 4:
            player.open(Table(role, *[other for other in ROLES if other != role][:3], sanity=[sanity]))
            assert not faults(player), role
    drafted = set()
    for seed in range(12):
        player.open(Session.begin(miskatonic(), Setup(seed, 4, draft=True)))
        drafted |= {action.name for action in player.game.legal_actions()}
        assert not faults(player)
    assert drafted == set(ROLES)


@pytest.mark.parametrize(("size", "text_size"), SCREENS)
def test_every_screen(sit, size, text_size):
    player = sit(crowded(), size=size, text_size=text_size)
    for key in (
        *(
            "menu",
            "piles",
            "back",
            "settings",
            "back",
            "title",
            "credits",
            ("page", "Cinzel"),
            ("page", "down"),
            "back",
        ),
        *("load", ("pencil", 0), "cancel", ("trash", 0), "cancel", ("sanity", 0), "back", "back"),
        *("new_game", ("players", 4), ("role", "hunter"), "map_file"),
    ):
        player.click(key)
        player.look_away()
        assert not faults(player), key
    for ending in ENDINGS:
        player.open(ended(ending))
        assert not faults(player), ending


@pytest.mark.parametrize(("size", "text_size"), SMALL_SCREENS)
def test_every_tip_fits_on_the_screen(sit, size, text_size):
    player = sit(crowded(), size=size, text_size=text_size)
    for spot in list(player.app.pointer.spots):
        if spot.tip and (pixel := player.pixel_of(spot)):
            player.click_at(pixel, 3)
            assert not [fault for fault in faults(player) if "lies on" not in fault], spot.key


def contrast(one, other):
    def luminance(colour):
        channels = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in Color(colour).normalized[:3]
        ]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]

    low, high = sorted((luminance(one), luminance(other)))
    return (high + 0.05) / (low + 0.05)


def test_text_colours_meet_wcag_aa():
    inks = theme.MUTED, theme.DIM, theme.GOLD, theme.SANITY, *theme.TONES.values(), *theme.TOWN_LIGHTS
    for ground in theme.NIGHT, theme.PANEL, theme.RAISED:
        assert min(contrast(ink, ground) for ink in inks) >= 4.5
    assert contrast(theme.INK, theme.GOLD) >= 4.5
