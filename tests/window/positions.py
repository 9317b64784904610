"""A position at each kind of question, and the most crowded board."""

from functools import cache
from random import Random

from game.engine.game import Game
from game.engine.state import Setup
from game.modules import SWITCHES
from game.rules import deal
from game.rules.base import EVIL_STIRS
from game.storage.history import Beat
from game.twists.conjunction import Conjunction
from game.twists.pages import Pages
from game.twists.sightings import Sightings
from game.twists.sleepwalker import Sleepwalker
from game.twists.summons import Summons
from game.twists.tide import Tide
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, base_rules
from tests.window import expansion
from tests.window.player import session_at
from tools.soak import positions

FOUR = "reporter", "occultist", "magician", "hunter"
NINE = [ARKHAM, ARKHAM, INNSMOUTH, KINGSPORT, KINGSPORT, DUNWICH, "silver_key", "warded_box", "mi_go_eye"]
THREATS = {"Pawn Shop": 3, "Cafe": 2, "Historic Inn": 3, "Wharf": 1, "Park": 2, "Theater": 1, "Swamp": 2}


def crowded(at="Market"):
    return Table(
        *FOUR,
        at=at,
        hands=[
            NINE[:7],
            [DUNWICH] * 4 + ["xaos_mirror"],
            [INNSMOUTH] * 5 + NINE[7:] + ["elder_sign"],
            [KINGSPORT] * 3,
        ],
        sanity=[3, 1, 4, 0],
        cultists=THREATS | {"Factory": 2, "Docks": 1, at: 3},
        shoggoths=[at] * 3,
        sealed=[ARKHAM],
        awake=["yig", "shub_niggurath", "nyarlathotep", "atlach_nacha", "dagon"],
        discards=[ARKHAM] * 5 + [DUNWICH, "bizarre_statue"],
        summons_discards=[*THREATS, "Docks"],
    )


def _holding(relic, **position):
    hands = [[relic, ARKHAM, DUNWICH], [KINGSPORT, INNSMOUTH]]
    return Table("driver", "doctor", hands=hands, **{"cultists": THREATS} | position)


def _awakening(name, **position):
    return Table(
        *FOUR, next_old_ones=[name], deck=[EVIL_STIRS], summons_bottom=["Theater"], **position
    ).end_turn()


def _pass(table, times):
    for _ in range(times):
        table.do("pass")
    return table


PROMPTS = {
    "take_action": crowded,
    "after_actions": lambda: _holding("bizarre_statue").do("end"),
    "between_stirs": lambda: _pass(
        _holding("warded_box", deck=[EVIL_STIRS] * 2, summons_bottom=["Theater"]).do("end"), 1
    ),
    "before_summoning": lambda: _pass(_holding("bizarre_statue").do("end"), 1),
    "between_summons": lambda: _pass(_holding("alhazreds_flame").do("end"), 2),
    "hand_limit": lambda: Table(*FOUR, hands=[NINE[:7]], deck=NINE[7:]).end_turn(),
    "steer_shoggoth": lambda: Table(shoggoths=["Farmstead"], summons=["Woods"], sealed=[DUNWICH]).end_turn(),
    "choose_cure": lambda: Table(at="Park", hands=[[ARKHAM] * 4], sanity=[0]).do("seal"),
    "lure_another": lambda: Table("occultist", "doctor", sanity=[0], cultists=THREATS).do(
        "lure_cultist", "Church", origin="Cafe"
    ),
    "pay_the_spider": lambda: _awakening("atlach_nacha"),
    "share_sanity_loss": lambda: _awakening("shudde_mell"),
    "share_discards": lambda: _awakening("tsathoggua", hands=[NINE[:4], NINE[4:]]),
    "burn": lambda: _holding("alhazreds_flame", shoggoths=["Woods"]).play("alhazreds_flame"),
    "burn_more": lambda: _holding("alhazreds_flame").play("alhazreds_flame").do("burn_cultist", "Cafe"),
    "arrange": lambda: (
        _holding("book_of_shadow", deck=[ARKHAM, EVIL_STIRS, "silver_key", ARKHAM])
        .play("book_of_shadow")
        .do("arrange", cards=[ARKHAM])
    ),
    "choose_warded_town": lambda: _holding("elder_sign", sealed=[ARKHAM, DUNWICH]).play("elder_sign"),
    "retrieve_clue": lambda: _holding("last_hourglass", discards=[0, 1, 2, 3]).play("last_hourglass"),
    "cancel_old_one": lambda: _holding("seal_of_leng", awake=["yig", "dagon", "ithaqua"]).play(
        "seal_of_leng"
    ),
    "use_key": lambda: _holding("silver_key").play("silver_key"),
    "sing": lambda: _holding("song_of_kadath", sanity=[2, 0]).play("song_of_kadath"),
    "swap_clues": lambda: _holding("xaos_mirror").play("xaos_mirror"),
    **expansion.QUESTIONS,
}

ENDINGS = {
    "sealed": lambda: (Table(at="Park", hands=[[ARKHAM] * 4], sealed=[1, 2, 3]), "seal"),
    "cthulhu": lambda: (Table(awake=6, deck=[EVIL_STIRS]), "end"),
    "cultists": lambda: (Table(supply=0), "end"),
    "shoggoths": lambda: (Table(shoggoths=["Swamp"] * 3, deck=[EVIL_STIRS]), "end"),
    "deck": lambda: (Table(deck_size=1), "end"),
    "insanity": lambda: (Table(sanity=[1, 0], deck=[EVIL_STIRS], dice=["psychotic"]), "end"),
    **expansion.ENDINGS,
}


def ended(ending):
    """A session that has just reached this ending."""
    table, kind = ENDINGS[ending]()
    session = session_at(table)
    session.decide(table.offers(kind)[0])
    assert session.game.outcome == ending
    return session


@cache
def sample_beats():
    """One event of each kind and means, from late random games and built positions, with the state before it."""
    samples = {}
    chance, before = Random(0), None

    def note(event, state):
        nonlocal before
        name = f"{event.kind} by {event.name}" if event.kind in ("moved", "rolled") else event.kind
        after = state.copy()
        if name not in samples or (event.amount and not samples[name][1].event.amount):
            samples[name] = before, Beat(event, after)
        before = after

    openings = [(game, None) for seed in range(100) for game in positions(base_rules(), seed)]
    openings.append((Game(base_rules(), deal(base_rules(), Setup(0, 3, draft=True))), None))
    sealing = Table(at="Park", hands=[[ARKHAM] * 4], sanity=[0])
    warded = Table(hands=[["elder_sign"]], sealed=[ARKHAM], summons=["Diner"], actions=0).play("elder_sign")
    openings += (sealing.game, sealing.offers("seal")[0]), (warded.game, warded.offers("end")[0])
    hunting = Table(shoggoths=["Train Station"])
    openings.append((hunting.game, hunting.offers("defeat_shoggoth")[0]))
    for table, kind in (
        (Table(at="Diner", twist=(Pages, "Diner")), "take_page"),
        (Table(twist=(Pages, "Diner"), cultists={"Diner": 3}), "end"),
        (Table(at="Docks", twist=(Tide, "Docks", "Wharf")), "bus"),
        (Table(at="Docks", twist=(Tide, "Docks", "Wharf")), "end"),
        (Table(twist=(Tide, "Docks", "Wharf")), "end"),
        (Table(twist=(Sleepwalker, "Wharf", "Graveyard")), "end"),
        (Table(modules="mythos", twist=(Conjunction, "Park", "Hospital")).next_turn(1), "end"),
        (Table(modules="hills", twist=(Sightings, "University")).resolve(), "walk"),
        (Table(modules="ancients", at="Church", twist=(Summons, "Church")), "ring"),
    ):
        openings.append((table.game, table.offers(kind)[0]))
    for game, first in openings:
        before = game.state.copy()
        game.apply(first, note) if first else game.advance(note)
        while not game.outcome:
            game.apply(chance.choice(game.legal_actions()), note)

    games = [position().game for position in (expansion.QUESTIONS | expansion.ACTIONS).values()]
    rules = expansion.expanded().game.rules
    opening = Game(rules, deal(rules, Setup(0, 2, modules=tuple(SWITCHES))))
    for game in *games, *expansion.rare_happenings(), opening:
        before = game.state.copy()
        game.advance(note)
        for action in game.legal_actions():
            before = game.state.copy()
            game.copy().apply(action, note)
    # By board, since a test must open another to cross between them.
    return dict(sorted(samples.items(), key=lambda sample: "hills" in sample[1][1].state.setup.modules))
