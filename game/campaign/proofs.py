"""Whether a chapter can be dealt and finished, whatever the earlier ones leave to it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Set

from attrs import asdict

from game.campaign.book import Chapter, Conditional, Cover, result_marks
from game.campaign.goals import Goal
from game.campaign.layout import Layout, place_named, plain, town_named
from game.engine.board import Board
from game.engine.hooks import Rules
from game.modules import EXPANSION, missing_places, rules_for, with_needs
from game.rules import base
from game.rules.base import OldOne, Relic
from game.rules.setup import BadSetup
from game.storage.hills import map_for
from game.storage.scenery import GameMap
from game.text.language import _
from game.twists import TWISTS
from game.twists.twist import Twist

# The first summoning cards and Azathoth need the rest of the supply.
MOST_CULTISTS = 10
MOST_OPTIONS = 4
MOST_VARIATIONS = 20
FEWEST_CLUES = 16  # Enough for the first hands and a few draws.
LONGEST_LABEL, LONGEST_TEXT = 60, 2000
LONGEST = dict.fromkeys(("title", "label"), LONGEST_LABEL) | dict.fromkeys(
    ("text", "say", "question", "blurb"), LONGEST_TEXT
)
RESULT_MARK = re.compile(r"(lost|won|excelled)_\d+")

Faults = Iterator[tuple[str, str]]  # Each a key and what is wrong there.


def chapter_faults(chapter: Chapter, game_map: GameMap, marks: Set[str], number: int) -> Faults:
    """`marks` are those that earlier chapters can leave. Only the first fault may be asked for."""
    yield from _known("town", [chapter.town], game_map.board.towns)
    yield from _known("modules", chapter.modules, EXPANSION)
    for name in chapter.modules:
        if missing := missing_places(game_map.board, EXPANSION[plain(name)]):
            lacking = _("{module} needs a map with these locations: {places}.")
            yield "map", lacking.format(module=name, places=", ".join(missing))
    modules = with_needs(map(plain, chapter.modules))
    try:
        rules = rules_for(map_for(game_map, modules).board, modules)
    except BadSetup as error:
        yield "map", str(error)
        return
    board, foes = rules.board, [foe for module in rules.modules for foe in module.foes]
    yield from _known("ancient_one", filter(None, [chapter.ancient_one]), foes)
    yield from _within("variations", len(chapter.variations), 0, MOST_VARIATIONS)
    layouts = {"position": chapter.position}
    for index, variation in enumerate(chapter.variations):
        layouts[f"variations[{index}].position"] = variation.position
        yield from _marks(f"variations[{index}]", variation, marks)
        yield from _known(f"variations[{index}].ancient_one", filter(None, [variation.ancient_one]), foes)
    if chapter.ancient_one:
        foes = [chapter.ancient_one, *(variation.ancient_one for variation in chapter.variations)]
    for key, layout in layouts.items():
        yield from _layout_faults(key, layout, rules, foes)
    yield from _total_faults([*layouts.values()], board)
    yield from _deck_faults(chapter, rules)
    for key, goal in ("goal", chapter.goal), ("second_goal", chapter.second_goal):
        yield from _goal_faults(key, goal, chapter, rules) if goal else ()
    if chapter.choice:
        options = chapter.choice.options
        yield from _within("choice.options", len(options), 2, MOST_OPTIONS)
        for index, option in enumerate(options):
            taken = "", *marks, *(other.mark for other in options[:index])
            if option.mark in taken or RESULT_MARK.fullmatch(option.mark):
                yield (
                    f"choice.options[{index}].mark",
                    _("the mark {name!r} is not new").format(name=option.mark),
                )
    for index, ending in enumerate(chapter.endings):
        yield from _marks(f"endings[{index}]", ending, {*marks, *result_marks(number)})
    if chapter.endings and (chapter.endings[-1].when or chapter.endings[-1].unless):
        yield f"endings[{len(chapter.endings) - 1}]", _("the last ending must have no condition")
    yield from text_faults(chapter)


def text_faults(record: Chapter | Cover) -> Faults:
    def walk(key: str, value: object) -> Faults:
        if isinstance(value, dict):
            for name, item in value.items():
                yield from walk(f"{key}.{name}".lstrip("."), item)
        elif isinstance(value, list | tuple):
            for index, item in enumerate(value):
                yield from walk(f"{key}[{index}]", item)
        elif isinstance(value, str) and (most := LONGEST.get(key.rpartition(".")[2])):
            yield from _within(key, len(value.strip()), 1, most)

    return walk("", asdict(record))


def _known(key: str, names: Iterable[str], known: Iterable[str]) -> Faults:
    choices = list(known)
    allowed = {*map(plain, choices)}
    for name in names:
        if plain(name) not in allowed:
            listed = ", ".join(choices[:30]) or "-"
            yield key, _("unknown name {name!r:.40} (known: {choices})").format(name=name, choices=listed)


def _within(key: str, count: int, least: int, most: int) -> Faults:
    if not least <= count <= most:
        yield key, _("expected {least} to {most}, found {count}").format(least=least, most=most, count=count)


def _marks(key: str, part: Conditional, marks: Set[str]) -> Faults:
    yield from _known(f"{key}.when", part.when, sorted(marks))
    yield from _known(f"{key}.unless", part.unless, sorted(marks))


def _names(board: Board, places: Iterable[int]) -> list[str]:
    return [board.locations[place].name for place in places]


def _layout_faults(key: str, layout: Layout, rules: Rules, foes: list[str]) -> Faults:
    """`foes` are the Ancient Ones that the chapter may have, whose namesakes are not in the row."""
    board, places = rules.board, _names(rules.board, rules.routes.places)
    sleepers = [name for name, old_one in rules.deck(OldOne).items() if not (old_one.last or name in foes)]
    cards = [*board.towns, *rules.deck(Relic)]
    for name, names, known in (
        ("at", layout.at, _names(board, rules.routes.walkable)),
        ("cultists", layout.cultists, places),
        ("shoggoths", layout.shoggoths, places),
        ("sealed", layout.sealed, board.towns),
        ("awake", layout.awake, sleepers),
        ("next_old_ones", layout.next_old_ones, sleepers),
        *(("hands", hand, cards) for hand in layout.hands),
    ):
        yield from _known(f"{key}.{name}", names, known)
    for sanity in layout.sanity:
        yield from _within(f"{key}.sanity", sanity, 1, base.FULL_SANITY)
    for count in layout.cultists.values():
        yield from _within(f"{key}.cultists", count, 0, base.CULTISTS_ON_A_PLACE)


def _total_faults(layouts: list[Layout], board: Board) -> Faults:
    """With every variation at once."""
    for name, count, most in (
        ("cultists", sum(sum(layout.cultists.values()) for layout in layouts), MOST_CULTISTS),
        ("shoggoths", sum(len(layout.shoggoths) for layout in layouts), base.SHOGGOTHS - 1),
        ("sealed", len({plain(name) for layout in layouts for name in layout.sealed}), len(board.towns) - 1),
        ("awake", len({plain(name) for layout in layouts for name in layout.awake}), base.OLD_ONES_ASLEEP),
    ):
        yield from _within(f"position.{name}", count, 0, most)


def _deck_faults(chapter: Chapter, rules: Rules) -> Faults:
    board = rules.board
    yield from _within("deck.evil_stirs", chapter.deck.evil_stirs, 1, base.EVIL_STIRS_CARDS)
    yield from _known("deck.clues", chapter.deck.clues, board.towns)
    clues = dict.fromkeys(range(len(board.towns)), base.CLUES_OF_A_TOWN)
    clues |= {town_named(board, name): count for name, count in chapter.deck.clues.items()}
    sealed = {town_named(board, name) for name in chapter.position.sealed}
    for town, count in clues.items():
        least = 0 if town in sealed else base.CLUES_TO_SEAL + max(base.CLUES_REMOVED.values())
        yield from _within(f"deck.clues.{board.towns[town]}", count, least, base.CLUES_OF_A_TOWN)
    yield from _within("deck.clues", sum(clues.values()), FEWEST_CLUES, len(clues) * base.CLUES_OF_A_TOWN)
    if twist := chapter.twist:
        yield from _known("twist.name", [twist.name], TWISTS)
        kind = TWISTS[twist.name].part
        assert kind and issubclass(kind, Twist)
        for name in set(kind.needs) - {module.name for module in rules.modules}:
            yield "modules", _("the twist needs the module {name!r}").format(name=name)
        yield from _known("twist.places", twist.places, _names(board, getattr(rules.routes, kind.stands_on)))
        places = [place_named(board, name) for name in twist.places]
        yield from _within("twist.places", len(places), kind.fewest_places, len(board.locations))
        if len(set(places)) < len(places):
            yield "twist.places", _("a location is named twice")
        for town, count in Counter(board.locations[place].town for place in places).items():
            yield from _within("twist.places", count, 0, clues[town]) if twist.name == "pages" else ()


def _goal_faults(key: str, goal: Goal, chapter: Chapter, rules: Rules) -> Faults:
    if goal.ending and goal.ending not in rules.endings:
        yield f"{key}.ending", _("unknown ending {name!r}").format(name=goal.ending)
    if goal.tally and not chapter.twist:
        yield f"{key}.tally", _("only a twist keeps a tally")
    for name in "by_turn", "most_awake", "most_insane", "most_terror", "most_gone", "tally":
        yield from _within(f"{key}.{name}", getattr(goal, name) or 0, 0, 99)
