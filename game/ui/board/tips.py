"""What hovering over each thing shows: its large card and its rule."""

from collections import Counter
from functools import partial

from attrs import evolve

from game.engine.game import Game
from game.engine.records import Action, Card
from game.rules.base import CULTISTS_ON_A_PLACE, EVIL_STIRS, OldOne, Relic
from game.rules.moves import on_open_gate
from game.rules.relics import WARDED_BOX, is_warded
from game.rules.shoggoths import next_steps, roads_to_open_gate
from game.rules.threats import DIE
from game.storage.scenery import GameMap
from game.text.cards import EVIL_STIRS_TEXT, FACES, OLD_ONES, RELICS, ROLES
from game.text.language import _, ngettext
from game.text.names import Names, role_name
from game.text.reasons import seal_requirement
from game.ui import art, cards, theme
from game.ui.canvas import Tip

Lines = tuple[tuple[str, str], ...]


def with_lines(tip: Tip, first: Lines) -> Tip:
    return evolve(tip, lines=first + tip.lines)


def die_odds() -> str:
    return " · ".join(
        _("{count} in 6: {effect}").format(count=count, effect=_(FACES[face].rule).lower())
        for face, count in Counter(DIE).items()
    )


def risk_of(game: Game, actions: tuple[Action, ...]) -> Lines:
    """The rolls that these moves would bring."""
    state = game.state
    moves = [action for action in actions if action.kind in ("walk", "bus", "gate", "key", "cure")]
    rolls = sum(state.shoggoths.count(move.place) + (move.kind == "gate") for move in moves)
    if not rolls or WARDED_BOX.id in state.effects:
        return ()
    warning = ngettext("{count} sanity roll on the way", "{count} sanity rolls on the way", rolls)
    return (warning.format(count=rolls), theme.DANGER), (die_odds(), theme.MUTED)


def card_tip(game: Game, card: Card) -> Tip:
    names = Names.of(game.rules.board, game.state)
    picture = partial(art.cover, cards.picture_of(card))
    if isinstance(card, int):
        rule = _("Seal the gate of {town} with a set of these, trade it in {town}, or spend it on the bus.")
        return Tip(
            names.card(card),
            ((rule.format(town=names.town(card)), theme.BONE),),
            picture,
            cards.colour_of(card),
        )
    if card == EVIL_STIRS:
        return Tip(names.card(card), ((_(EVIL_STIRS_TEXT.rule), theme.BONE),), picture, theme.ELDRITCH)
    if game.rules.deck(Relic)[card].rolls:
        price = _("Relic: no action, but its player rolls the sanity die. {odds}").format(odds=die_odds())
    else:
        price = _("Relic: no action, and no roll.")
    return Tip(names.card(card), ((_(RELICS[card].rule), theme.BONE), (price, theme.MUTED)), picture)


def role_tip(role: str, sane: bool) -> Tip:
    text = ROLES[role]
    lines = (
        (_("Sane: {rule}").format(rule=_(text.sane)), theme.BONE if sane else theme.DIM),
        (_("Insane: {rule}").format(rule=_(text.insane)), theme.DIM if sane else theme.ELDRITCH),
    )
    return Tip(
        role_name(role), lines, partial(art.cover, art.portrait_of(role, sane)), theme.ROLE_COLOURS[role]
    )


def old_one_tip(game: Game, name: str, cancelled: bool) -> Tip:
    text = OLD_ONES[name]
    lines: Lines = ((_(text.rule), theme.BONE),)
    if game.rules.deck(OldOne)[name].lasting:
        note = _("Cancelled by the Seal of Leng.") if cancelled else _("Lasts for the rest of the game.")
        lines += ((note, theme.GOOD if cancelled else theme.ELDRITCH),)
    return Tip(_(text.name), lines, partial(art.cover, f"old_ones/{name}"), theme.ELDRITCH)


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
        (location.bus, _("Bus stop.")),
        (location.cure, _("The insane recover here when they seal a gate.")),
        (location.star, _("Its summoning card moves the Shoggoths.")),
    ):
        if present:
            facts.append((fact, theme.MUTED))
    picture = partial(cards.summoning_card, game_map, place)
    title = f"{location.name} · {game_map.board.towns[location.town]}"
    return Tip(title, tuple(facts), picture, theme.TOWN_LIGHTS[location.town], shy=True)


def cultist_tip(game: Game, place: int) -> Tip:
    count = game.state.cultists[place]
    title = ngettext("{count} cultist at the {place}", "{count} cultists at the {place}", count)
    rule = _("A fourth here would complete a ritual, and wake an Old One.")
    tone = theme.DANGER if count == CULTISTS_ON_A_PLACE else theme.MUTED
    return Tip(title.format(count=count, place=game.rules.board.locations[place].name), ((rule, tone),))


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
    rule = _("Whoever meets it rolls the sanity die. Defeating it takes 3 actions and earns a relic.")
    return Tip(_("Shoggoth"), ((course, theme.ELDRITCH), (rule, theme.MUTED)), colour=theme.ELDRITCH)
