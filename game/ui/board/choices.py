"""Turns the legal actions into things to click.

A choice is a path of targets, clicked in order, and the actions that it then takes.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from game.engine.game import Game
from game.engine.records import NONE, Action
from game.expansion.common.turn import LEADS_FOR_A_CLUE, WITH_LEADS
from game.rules.base import CULTISTS_ON_A_PLACE, FINALE, PASS
from game.rules.hands import hand_limit
from game.text.language import _
from game.text.modules.effects import counted
from game.text.names import Names, card_title, count_actions, role_name
from game.twists.tide import BOAT
from game.ui.board.spreads import entry_target, spread_of
from game.ui.board.targets import Target, button
from game.ui.board.visiting import ICONS, visits_after
from game.ui.board.walks import detours, long_walks


class Choice(NamedTuple):
    path: tuple[Target, ...]
    actions: tuple[Action, ...]
    label: str
    cost: str = ""
    icon: str = "check"
    confirm: bool = False  # The click alone does not show what it will do, so a menu names it first.
    repeats: int = 0  # How many more of its kind follow the action, for as long as one is legal.


class Way(Protocol):
    """Makes a choice of the action at hand. The label may name its place, town, who, other, name or card."""

    def __call__(self, label: str, icon: str, *path: Target, confirm: bool = False) -> Choice: ...


# For the modules' actions, by kind.
WAYS: dict[str, Callable[[Action, Game, Way], Iterator[Choice]]] = {}
BATTLE_WAYS: dict[str, Callable[[Action, Game, Way], Iterator[Choice]]] = {}  # In the final battle.


def choices_in(game: Game) -> list[Choice]:
    if spread := spread_of(game):
        entries = enumerate(spread.entries)
        return [
            Choice((entry_target(index),), (one.action,), one.label, repeats=one.repeats)
            for index, one in entries
            if one.action
        ]
    names = Names.of(game.rules.board, game.state)
    shortest = long_walks(game)
    safer = detours(game, shortest)
    choices = [
        Choice(
            (Target("place", walk[-1].place),),
            walk,
            _("Walk round the monsters") if walk in safer else _walk_label(walk[-1], names),
            count_actions(sum(step.cost for step in walk)),
            "walk",
        )
        for walk in (*safer, *shortest)
    ]
    for action in game.legal_actions():
        choices += _ways_to_visit(action, game) or _ways_to(action, game, names)
    return choices


def _ways_to_visit(end: Action, game: Game) -> list[Choice]:
    return [
        Choice(
            (button(end.kind if visit == PASS else visit.kind),),
            (end, visit),
            "" if visit == PASS else entry.label,
            entry.detail,
            ICONS[visit.kind],
        )
        for entry in visits_after(game, end)
        if (visit := entry.action)
    ]


def label_of(action: Action, game: Game) -> str:
    """The action in words that stand alone."""
    spread = spread_of(game)
    for entry in spread.entries if spread else ():
        if entry.action == action and not entry.repeats:
            return entry.label
    names = Names.of(game.rules.board, game.state)
    match action.kind:
        case "walk":
            return _walk_label(action, names)
        case "end":
            return _("End turn")
        case "pass":
            return _("Go on")
        case "draft":
            return role_name(action.name)
        case "arrange" | "retrieve":
            return names.card(action.cards[0])
    label = next(_ways_to(action, game, names)).label
    match action.kind:
        case "discard" if isinstance(action.cards[0], str):
            return label
        case "trade" | "discard" | "swap" | "cipher":
            return f"{names.card(action.cards[0])} · {label}"
        case "hand_over":
            return f"{card_title(action.name)} · {label}"
        case "bus" if action.cards:
            return f"{label} · {names.cards(action.cards)}"
        case "pay":
            return f"{names.who(action.seat)} · {label}"
    return label


def _walk_label(step: Action, names: Names) -> str:
    return _("Walk to the {place}").format(place=names.place(step.place))


def _ways_to(action: Action, game: Game, names: Names) -> Iterator[Choice]:
    def way(label: str, icon: str, *path: Target, confirm: bool = False) -> Choice:
        text = label.format(
            place=names.place(action.place),
            town=names.town_at(action.place),
            who=names.who(action.seat),
            other=names.who(action.other),
            name=card_title(action.name),
            card=names.card(action.cards[-1]) if action.cards else "",
        )
        cost = count_actions(action.cost) if action.kind in game.rules.verbs and action.kind != "end" else ""
        if action.kind in ("bus", "seal") and action.cards:
            cost = f"{cost} · {names.cards(action.cards)}"
        if action.kind == "seal" and action.name == WITH_LEADS:
            cost = f"{cost} · {counted('leads', LEADS_FOR_A_CLUE)}"
        return Choice(path, (action,), text, cost, icon, confirm)

    active = game.state.active
    place, seat = Target("place", action.place), Target("seat", action.seat)
    cultist, shoggoth = Target("cultist", action.place), Target("shoggoth", action.place)
    held = Target(
        "card", active if action.seat == NONE else action.seat, action.cards[0] if action.cards else ""
    )
    is_relic = isinstance(held.what, str)  # A click on one may have been meant to play it.
    match action.kind:
        case kind if game.state.phase == FINALE and kind in BATTLE_WAYS:
            yield from BATTLE_WAYS[kind](action, game, way)
        case "walk":
            pass  # A long walk covers it.
        case "bus" if action.name == BOAT:
            label = _("Boat to the {place}")
            yield from (way(label, "sail", place), way(label, "bus", button("bus"), place))
        case "bus":
            label = _("Bus to the {place}")
            yield from (way(label, "bus", place), way(label, "bus", button("bus"), place))
            if action.cards:
                yield way(label, "bus", held, place)
        case "gate":
            label = _("Gate to the {place}")
            yield from (way(label, "gate", place), way(label, "gate", button("gate"), place))
        case "defeat_cultist":
            yield from (
                way(_("Defeat a cultist"), "cultist", target) for target in (cultist, button("defeat"))
            )
        case "defeat_shoggoth":
            yield way(_("Defeat the Shoggoth"), "shoggoth", shoggoth)
            yield way(_("Defeat the Shoggoth"), "shoggoth", button("defeat"), confirm=True)
        case "seal":
            label, costly = _("Seal the gate of {town}"), bool(action.name)
            yield from (way(label, "seal", target, confirm=costly) for target in (place, button("seal")))
        case "trade":
            label = _("Take from the {who}") if action.other == active else _("Give to the {other}")
            # A full hand must then lose a card.
            is_full = len(game.state.team[action.other].hand) >= hand_limit(game, action.other)
            # A click on a clue of a full set may have been meant to seal with it.
            seals = action.seat == active and any(one.kind == "seal" for one in game.legal_actions())
            yield way(label, "trade", held, confirm=is_full or is_relic or seals)
            yield way(label, "trade", button("trade"), held)
        case "relic":
            yield way(_("Play {card}"), "relic", held, confirm=True)
        case "lure_cultist" | "lure_shoggoth":
            piece = Target(action.kind.removeprefix("lure_"), action.origin)
            yield way(_("Move it to the {place}"), "power", piece, place)
            if action.cost:
                yield way(_("Move it to the {place}"), "power", button("power"), piece, place)
        case "scoop":
            yield way(_("Recover one {card}"), "power", button("power"))
        case "end" | "pass":
            yield way("", "check", button(action.kind))
        case "discard":
            yield way(_("Discard {card}") if is_relic else _("Discard it"), "card", held, confirm=is_relic)
        case "steer":
            yield way(_("Send the Shoggoth to the {place}"), "shoggoth", place)
        case "cure":
            yield way(_("Recover at the {place}"), "cure", place)
        case "key":
            yield way(_("Move to the {place}"), "relic", place)
        case "ward":
            yield way(_("Guard {town}"), "seal", place)
        case "take_cultist" if game.state.cultists[action.place] == CULTISTS_ON_A_PLACE:
            yield way(_("Complete a ritual at the {place}"), "cultist", place, confirm=True)
        case "take_cultist":
            yield way(_("Take a cultist at the {place}"), "cultist", place)
        case "lose_sanity":
            yield way(_("The {who} loses 1 sanity"), "sanity", seat)
        case "soothe":
            yield way(_("The {who} regains all sanity"), "sanity", seat)
        case "soothe_all":
            yield way(_("Everyone regains 1 sanity"), "sanity", button("soothe_all"))
        case "burn_cultist":
            yield way(_("Burn a cultist"), "cultist", cultist)
        case "burn_shoggoth":
            yield way(_("Burn the Shoggoth"), "shoggoth", shoggoth)
        case "cancel":
            yield way(_("Cancel {name}"), "close", Target("old_one", what=action.name))
        case "swap":
            yield way(_("Swap for this {card}"), "trade", held, Target("card", action.other, action.cards[1]))
        case "draft" | "arrange" | "retrieve":
            yield way("", "card", Target("tray", what=action.name or action.cards[0]))
        case _:
            yield from WAYS[action.kind](action, game, way)
