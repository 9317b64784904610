"""No text is clipped or tiny, and no text or control lies on another."""

from functools import partial
from itertools import combinations

import pytest
from pygame import Color

from game.campaign.lessons import lessons
from game.engine.records import event_of
from game.engine.state import Setup
from game.modules import EXPANSION, rules_for
from game.rules import new_game
from game.rules.base import Role
from game.storage.hills import map_for
from game.storage.history import Beat
from game.storage.session import Session
from game.text import rulebook
from game.text.cards import ENDINGS, OLD_ONES, ROLES
from game.text.first_tips import FIRST_TIPS
from game.text.language import LANGUAGES, _, use_language
from game.text.names import card_title
from game.text.numbers import say
from game.text.prompts import ROLL_CAUSES
from game.ui import theme
from game.ui.board.clips import ANIMATIONS, Cue
from game.ui.board.notes import Note
from game.ui.board.targets import Target, button
from game.ui.scenes.tutorial import LessonOverScene
from tests.table import Table, base_rules, miskatonic
from tests.window import expansion
from tests.window.positions import PROMPTS, crowded, ended, sample_beats

SIZES = (1280, 720), (1024, 768), (1920, 1080), (2560, 1080), (3840, 2160)
TEXT_SIZES = "normal", "largest"
EVERY_LANGUAGE = [(language, SIZES[0], text) for language in LANGUAGES for text in TEXT_SIZES]
SMALL_SCREENS = [*EVERY_LANGUAGE, *(("en", SIZES[1], text) for text in TEXT_SIZES)]
SCREENS = [
    *SMALL_SCREENS,
    ("en", SIZES[2], "largest"),
    ("en", SIZES[3], "normal"),
    ("en", SIZES[4], "largest"),
]
ON_THE_MAP = "place", "cultist", "shoggoth", "monster", "seat", "pawn", "token"


@pytest.fixture
def sit(sit, request):
    """Opens the window with the test's language, size and text size."""
    language, size, text_size = request.param
    use_language(language)
    return partial(sit, size=size, text_size=text_size)


def on(screens):
    names = [f"{language}-{width}x{height}-{text}" for language, (width, height), text in screens]
    return pytest.mark.parametrize("sit", screens, ids=names, indirect=True)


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


def unreachable(player):
    """The answers that no glowing control in view stands for, in either land."""

    def hidden(targets):
        return [t for t in targets if not any(spot.lit and player.pixel_of(spot) for spot in player.spots(t))]

    missing = hidden(player.play.picker.targets())
    if missing and player.spots("signpost"):
        player.click("signpost")
        player.look_away()
        missing = hidden(missing)
    return missing


@on(SCREENS)
def test_every_prompt(sit):
    player = sit(relic_pause="always")
    for name, position in PROMPTS.items():
        if name in expansion.QUESTIONS:  # They have their own test, on more small screens.
            continue
        player.open(position())
        assert not faults(player) + unreachable(player), name


@on(SMALL_SCREENS)
def test_every_investigator_on_both_sides_and_in_the_draft(sit):
    player = sit()
    for role in ROLES:
        for sanity in 0, 4:
            others = [other for other in ROLES if other != role][:3]
            player.open(Table(role, *others, sanity=[sanity], modules="newcomers"))
            assert not faults(player), role
    for modules, roles in ((), base_rules().deck(Role)), (tuple(EXPANSION), ROLES):
        drafted = set()
        for seed in range(60):
            setup = Setup(seed, 4, draft=True, modules=modules)
            offered = {
                a.name
                for a in new_game(
                    rules_for(map_for(miskatonic(), modules).board, modules), setup
                ).legal_actions()
            }
            if not offered <= drafted:
                player.open(Session.begin(miskatonic(), setup))
                assert not faults(player)
                assert (_("Lore") in player.words) == bool(modules)
            drafted |= offered
        assert drafted == set(roles)


@on(SCREENS)
def test_every_screen(sit):
    player = sit(crowded())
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
        *(
            "new_game",
            ("players", 4),
            ("role", "hunter"),
            "modules",
            ("module", "betrayal"),
            "all",
            "back",
            ("role", "handyman"),
            "map_file",
        ),
    ):
        player.click(key)
        player.look_away()
        assert not faults(player), key
    for ending in ENDINGS:
        player.open(ended(ending))
        assert not faults(player), ending


@on(SMALL_SCREENS)
def test_every_tip_fits_on_the_screen(sit):
    player = sit(crowded())
    for spot in list(player.app.pointer.spots):
        if spot.tip and (pixel := player.pixel_of(spot)):
            player.click_at(pixel, 3)
            assert not [fault for fault in faults(player) if "lies on" not in fault], spot.key


@on(EVERY_LANGUAGE)
def test_the_tutorials_screens(sit):
    player = sit()
    screens = player.app.screens
    openings = [screens.offer_tutorial, screens.tutorial]
    openings += [
        partial(player.app.push, LessonOverScene(player.app, name, passed))
        for name in lessons()
        for passed in (True, False)
    ]
    for opening in openings:
        opening()
        player.app.step(0)
        assert not faults(player), opening
        player.app.pop()


@on(EVERY_LANGUAGE)
def test_every_page_of_the_rulebook(sit):
    player = sit()
    for page in rulebook.pages():
        player.app.screens.rulebook(page.id)
        player.app.step(0)
        assert not faults(player), page.id
        player.app.pop()


@on(EVERY_LANGUAGE)
def test_the_teams_seats_and_requests(sit):
    player = sit(Table())
    requests = [("request 1", kind) for kind in ("collect", "guard", "meet")]
    for key in Target("seat", 1), ("seat 1", True), *requests:
        player.click(key)
        player.look_away()
        assert not faults(player), key


@on(EVERY_LANGUAGE)
def test_the_odds_and_every_note_beside_the_board(sit):
    def show(title, text):
        player.play.note = lambda: Note(title, text, lambda: None)
        player.look_away()
        assert not faults(player), text

    player = sit(Table("doctor", "hunter"))
    for lesson in lessons().values():
        for step in *lesson.steps, *filter(None, [lesson.goal]):
            show(_("Step {step} of {steps}").format(step=1, steps=6), _(step.say))
    player.open(crowded())
    for tip in FIRST_TIPS:
        show(_("Tip"), say(tip.text))
    player.open(Table(*list(ROLES)[:4], cultists={"Cafe": 3}, shoggoths=["Market"], deck_size=12))
    player.click("odds")
    player.look_away()
    assert _("The odds") in player.words
    assert not faults(player)


@on(EVERY_LANGUAGE)
def test_the_menus_that_end_a_turn(sit):
    player = sit()
    for table in Table(), Table(supply=1, cultists={"Train Station": 1}), Table(deck_size=1):
        player.open(table)
        player.click(button("end"))
        player.look_away()
        assert _("End the turn anyway") in player.words
        assert not faults(player)


@on(EVERY_LANGUAGE)
def test_the_words_of_every_animation(sit):
    samples = list(sample_beats().values())
    before, awakening = sample_beats()["awakened"]
    samples += [(before, Beat(event_of("awakened", name=name), awakening.state)) for name in OLD_ONES]
    for role in ROLES:
        state = Table(role, "driver" if role != "driver" else "doctor", modules="newcomers").game.state
        events = [event_of(kind, seat=0) for kind in ("turn", "drafted", "insane", "recovered")]
        events += [event_of("rolled", seat=0, name=cause, cards=("blank",)) for cause in ROLL_CAUSES]
        samples += [(state, Beat(event, state)) for event in events]
    player = sit(Table())
    canvas = player.app.canvas
    for before, beat in samples:
        stage = player.stage_for(beat.state)
        clip = ANIMATIONS[beat.event.kind](Cue(stage, beat.event, before, beat.state))
        canvas.written, canvas.spots = [], []
        clip.draw(canvas, 0.7)
        assert not faults(player), beat.event


@on([*SCREENS, *((language, SIZES[1], "largest") for language in ("es", "pt_BR"))])
def test_every_old_one_keeps_its_name_in_the_top_bar(sit):
    player = sit()
    longest = sorted(OLD_ONES.keys() - {"cthulhu"}, key=lambda name: (-len(name), name))
    widest = ["shub_niggurath", "nyarlathotep", "tsathoggua", "yog_sothoth", "shudde_mell", "atlach_nacha"]
    for awake in *(widest[:count] for count in range(7)), longest[-6:]:
        player.open(Table(awake=awake))
        assert not faults(player), awake
        for name in *awake, "cthulhu":
            tile = player.spots(Target("old_one", what=name))[0].box
            lines = [w.text for w in player.app.canvas.written if tile.collidepoint(w.box.center)]
            assert list(filter(str.isalpha, "".join(lines))) == list(filter(str.isalpha, card_title(name)))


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
