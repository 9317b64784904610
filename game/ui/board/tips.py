"""What hovering over each thing shows: its large card and its rule."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import takewhile
from random import Random
from typing import TypeVar

from attrs import evolve

from game.ai.hidden import redealt
from game.ai.odds import Odds
from game.engine.chance import Chance
from game.engine.game import Game
from game.engine.records import Action, Card, Event
from game.engine.state import State
from game.expansion.common.checks import D6
from game.expansion.common.sheets import COMMON, TRAINING
from game.expansion.common.vocabulary import gain
from game.expansion.mythos.fights import WATCHFUL_ACTIONS
from game.expansion.mythos.monsters import MYTHOS
from game.expansion.town.gear import TOWN
from game.expansion.town.visits import STIRS_DOOM
from game.modules import MODULES
from game.rules.base import CULTISTS_ON_A_PLACE, EVIL_STIRS, FINALE, OldOne
from game.rules.moves import on_open_gate
from game.rules.relics import WARDED_BOX, is_warded
from game.rules.shoggoths import next_steps, roads_to_open_gate
from game.rules.threats import PARANOID_CULTISTS, CultistsJoin, Roll, die_of
from game.storage.scenery import GameMap
from game.text.cards import EVIL_STIRS_TEXT, FACES, OLD_ONES, ROLES, card_notes, card_rule, card_text
from game.text.language import N_, _, ngettext, noun
from game.text.modules.ancients import BATTLE_LEADS_RULE
from game.text.modules.effects import in_words, skills_in_words
from game.text.names import Names, card_title, percent, role_name
from game.text.numbers import NUMBERS, say
from game.text.reasons import seal_requirement
from game.ui import art, cards, theme
from game.ui.board.dressing import dressings_for, ruins_in
from game.ui.canvas import Tip

T = TypeVar("T")
Lines = tuple[tuple[str, str], ...]


def with_lines(tip: Tip, advice: Lines, after: int = 0) -> Tip:
    """The advice comes `after` so many of the tip's own lines."""
    own = tuple(line for line in tip.lines if not any(t and t in line[0] for t, _c in advice))
    return evolve(tip, lines=own[:after] + advice + own[after:])


def face_words(game: Game, seat: int) -> dict[str, str]:
    """What each face of the die does to this investigator. Paranoid is tried out, since modules change it."""
    trial, words = game.copy(), {face: say(text.rule) for face, text in FACES.items()}
    state = trial.state
    state.cultists[state.team[seat].place], state.cultist_supply = 0, PARANOID_CULTISTS
    state.stack[:] = [CultistsJoin.of(seat, PARANOID_CULTISTS)]
    comers = sum(event.kind in ("cultist_placed", "kept_out") for event in trial.advance())
    if not comers:
        words["paranoid"] = words["delirious"]
    elif state.cultist_supply == 1:
        words["paranoid"] = _("A cultist comes")
    return words


def die_odds(game: Game) -> str:
    words = face_words(game, game.state.active)
    return "\n".join(
        _("{count} in 6: {effect}").format(count=count, effect=words[face])
        for face, count in Counter(die_of(game, game.state.active)).items()
    )


class _KindDice(Chance):
    def roll(self, faces: Sequence[T]) -> T:
        return faces[-1] if faces is D6 else faces[0]


def _another_deal(game: Game) -> Game:
    trial = redealt(game, Random(0))
    trial.patient, trial.state.chance = True, _KindDice(0)
    return trial


def _at_the_roll(game: Game, actions: tuple[Action, ...]) -> Game:
    """As it would stand when these actions first roll the die, which may be somewhere else."""
    trial, moments = _another_deal(game), list[Game]()

    def watch(event: Event, state: State) -> None:
        if event.kind == "rolled":
            moments.append(Game(game.rules, state.copy()))

    for action in takewhile(lambda action: action in trial.legal_actions(), actions):
        trial.apply(action, watch)
    return next(iter(moments), game)


def rolls_of(game: Game, actions: tuple[Action, ...]) -> int:
    """How many rolls these actions bring by themselves, found by trying them on another deal."""
    trial = _another_deal(game)
    waiting = sum(isinstance(step, Roll) for step in trial.state.stack)
    possible = takewhile(lambda action: action in trial.legal_actions(), actions)
    kinds = [event.kind for action in possible for event in trial.apply(action)]
    own = list(takewhile(lambda kind: kind not in ("drew", "flipped", "ritual", "awakened"), kinds))
    if len(own) < len(kinds):
        return max(0, own.count("rolled") - waiting)
    still_waiting = sum(isinstance(step, Roll) for step in trial.state.stack) * (
        WARDED_BOX.id not in trial.state.effects
    )
    return max(0, own.count("rolled") + still_waiting - waiting)


def risk_of(game: Game, actions: tuple[Action, ...]) -> Lines:
    rolls = rolls_of(game, actions)
    others = tuple(line for dressing in dressings_for(game.rules) for line in dressing.risks(game, actions))
    if not rolls:
        return others
    warning = ngettext("{count} sanity roll", "{count} sanity rolls", rolls)
    odds = die_odds(_at_the_roll(game, actions))
    return *others, (warning.format(count=rolls), theme.DANGER), (odds, theme.MUTED)


def odds_at(odds: Odds, place: int) -> Lines:
    cultist, ritual = odds.cultist[place], odds.ritual[place]
    if not (cultist or ritual):
        return ()
    text = _("This turn: {cultist} for a cultist, {ritual} for a ritual.")
    return (
        (
            text.format(cultist=percent(cultist), ritual=percent(ritual)),
            theme.DANGER if ritual else theme.MUTED,
        ),
    )


def card_tip(game: Game, card: Card) -> Tip:
    names = Names.of(game.rules.board, game.state)
    picture = partial(art.cover, cards.picture_of(card))
    if game.state.phase == FINALE:
        rule = _(BATTLE_LEADS_RULE) if isinstance(card, int) else _("In the battle a relic is only a card.")
        return Tip(names.card(card), ((rule, theme.BONE),), colour=cards.colour_of(card), page="battle")
    if isinstance(card, int):
        rule = _("Seal the gate of {town} with a set of these, trade it in {town}, or spend it on the bus.")
        return Tip(
            names.card(card),
            ((rule.format(town=names.town(card)), theme.BONE),),
            picture,
            cards.colour_of(card),
            shy=True,
            page="trade",
        )
    if card == EVIL_STIRS:
        return Tip(
            names.card(card),
            ((stirs_words(game.state.setup.modules), theme.BONE),),
            picture,
            theme.ELDRITCH,
            page=EVIL_STIRS,
        )
    return plain_card_tip(card)


def plain_card_tip(name: str) -> Tip:
    notes = tuple((_(note), theme.MUTED) for note in card_notes(name))
    picture = partial(art.cover, cards.picture_of(name))
    if flavour := card_text(name).flavour:
        notes += ((_(flavour), theme.DIM),)
    return Tip(card_title(name), ((card_rule(name), theme.BONE), *notes), picture, page=name)


def without_notes(tip: Tip, relic: str) -> Tip:
    """The offer to play a relic names its cost and its roll already."""
    notes = [*map(_, card_notes(relic))]
    return evolve(tip, lines=tuple(line for line in tip.lines if line[0] not in notes))


def _includes(modules: Iterable[str], wanted: str) -> bool:
    return any(name == wanted or _includes(MODULES[name].needs, wanted) for name in modules)


def training_of(role: str, modules: Iterable[str]) -> str:
    """Empty in a game with no checks."""
    return skills_in_words(TRAINING[role]) * _includes(modules, COMMON.name)


def role_words(rule: str, modules: Iterable[str]) -> str:
    """An investigator's rule, with the actions that these modules give."""
    more = WATCHFUL_ACTIONS * _includes(modules, MYTHOS.name)
    return say(rule, **{key: NUMBERS[key] + more for key in ("actions", "insane_actions", "doctor_actions")})


def stirs_words(modules: Iterable[str]) -> str:
    rule = say(EVIL_STIRS_TEXT.rule)
    return f"{rule} {in_words(gain(doom=STIRS_DOOM))}" if _includes(modules, TOWN.name) else rule


def role_tip(role: str, sane: bool, modules: Sequence[str], with_skills: bool = True) -> Tip:
    text = ROLES[role]
    skills = training_of(role, modules) * with_skills
    lines = (
        *[(skills, theme.GOLD)] * bool(skills),
        (_("Sane: {rule}").format(rule=role_words(text.sane, modules)), theme.BONE if sane else theme.DIM),
        (
            _("Insane: {rule}").format(rule=role_words(text.insane, modules)),
            theme.DIM if sane else theme.ELDRITCH,
        ),
    )
    return Tip(
        role_name(role),
        lines,
        partial(art.cover, art.portrait_of(role, sane)),
        theme.ROLE_COLOURS[role],
        page=role,
    )


def old_one_tip(game: Game, name: str, cancelled: bool) -> Tip:
    text = OLD_ONES[name]
    lines: Lines = ((say(text.rule), theme.BONE),)
    if game.rules.deck(OldOne)[name].lasting:
        note = _("Cancelled by the Seal of Leng.") if cancelled else _("Lasts for the rest of the game.")
        lines += ((note, theme.GOOD if cancelled else theme.ELDRITCH),)
    return Tip(noun(text.name), lines, partial(art.cover, f"old_ones/{name}"), theme.ELDRITCH, page=name)


def place_tip(game: Game, game_map: GameMap, place: int) -> Tip:
    location, state = game_map.board.locations[place], game.state
    facts = []
    if state.cultists[place] == CULTISTS_ON_A_PLACE:
        facts.append((_("3 cultists: one more would complete a ritual."), theme.DANGER))
    if on_open_gate(game, place):
        facts.append(
            (_("Open gate. {price}").format(price=seal_requirement(game, location.town)), theme.ELDRITCH)
        )
    elif location.gate:
        facts.append((_("The gate is sealed."), theme.GOOD))
    for present, fact in (
        (is_warded(game, place), _("The Elder Sign guards this town.")),
        (location.bus and place not in ruins_in(game), _("Bus stop.")),
        (location.cure, _("A place of cure: after sealing any gate, an insane investigator may wake here.")),
        (location.star, _("Its summoning card moves the Shoggoths.")),
    ):
        if present:
            facts.append((fact, theme.MUTED))
    for dressing in dressings_for(game.rules):
        facts += dressing.place_lines(game, place)
    picture = (
        partial(cards.postcard, game_map, place)
        if location.ground
        else partial(cards.summoning_card, game_map, game.rules, place)
    )
    region = _("The hills") if location.ground else game_map.board.towns[location.town]
    page = "hills" if location.ground else "seal" if location.gate else "bus" if location.bus else "walk"
    colour = theme.TOWN_LIGHTS[game.routes.region_of[place]]
    return Tip(f"{noun(location.name)} · {region}", tuple(facts), picture, colour, shy=True, page=page)


def cultist_tip(game: Game, place: int) -> Tip:
    count = game.state.cultists[place]
    title = ngettext("{count} cultist at the {place}", "{count} cultists at the {place}", count)
    rule = _("A fourth here would complete a ritual, and wake an Old One.")
    tone = theme.DANGER if count == CULTISTS_ON_A_PLACE else theme.MUTED
    return Tip(
        title.format(count=count, place=noun(game.rules.board.locations[place].name)),
        ((rule, tone),),
        page="rituals",
    )


def shoggoth_tip(game: Game, place: int) -> Tip:
    names = Names.of(game.rules.board, game.state)
    if steps := next_steps(game, place):
        roads = roads_to_open_gate(game, place)
        course = ngettext(
            "{count} road from an open gate. Next: {places}.",
            "{count} roads from an open gate. Next: {places}.",
            roads,
        ).format(count=roads, places=_(" or ").join(map(names.place, steps)))
    else:
        course = _("On a gate: its next move completes a ritual.")
    rule = say(
        N_(
            "Whoever meets it rolls the sanity die. Defeating it takes {shoggoth_actions} actions and earns a relic."
        )
    )
    return Tip(
        _("Shoggoth"),
        (
            (course, theme.ELDRITCH),
            (rule, theme.MUTED),
            *(line for dressing in dressings_for(game.rules) for line in dressing.shoggoth_lines(game)),
        ),
        colour=theme.ELDRITCH,
        page="shoggoths",
    )
