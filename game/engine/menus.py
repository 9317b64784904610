"""Gathers what the verbs offer, asking only those that can have something to say.

A menu lists the verbs worth asking for one role, place, number of actions and set of live effects.
Its key is read from the state each time, so changing a state by hand never leaves one stale.
"""

from collections.abc import Callable, Iterator

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Offer
from game.engine.records import Action

# For one verb: its actions if they are known already, or else how to ask for them;
# its live handlers; and whether some of the actions may cost too much.
Line = tuple[Offer, Callable[[Game, int], Offer] | None, tuple[Callable[..., Offer], ...], bool]

MOST_MENUS_WITH_GEAR = 2048  # Its mixes have no end. The base game needs about 4,000, and keeps them all.
_NO_CHANGERS = frozenset[str]()


@frozen
class Menu:
    lines: tuple[Line, ...]
    certain: int  # So many actions are on offer, whatever the rest of the state.


def menu_for(game: Game, seat: int, left: int) -> Menu:
    rules, state = game.rules, game.state
    member = state.team[seat]
    changers = rules.verb_changers.intersection(state.effects) if state.effects else _NO_CHANGERS
    if member.kit:
        changers |= rules.verb_changers.intersection(member.kit)
    key = member.role, member.place, left, changers
    menu: Menu | None = rules.menus.get(key)
    if menu is None:
        lines = tuple(_lines(game, seat, left))
        certain = sum(
            len(known) for known, _, _, check_costs in lines if not (check_costs or isinstance(known, str))
        )
        if member.kit and len(rules.menus) >= MOST_MENUS_WITH_GEAR:
            rules.menus.clear()
        menu = rules.menus[key] = Menu(lines, certain)
    return menu


def affordable(game: Game, seat: int, left: int) -> list[Action]:
    """All that the verbs offer this seat for `left` actions or fewer, in the order of the verbs."""
    actions: list[Action] = []
    for offer, ask, handlers, check_costs in menu_for(game, seat, left).lines:
        if ask:
            offer = ask(game, seat)
        if handlers:
            for handler in handlers:
                offer = handler(game, seat, offer)
        if isinstance(offer, str):
            continue
        if check_costs:
            for action in offer:
                if action.cost <= left:
                    actions.append(action)
        else:
            actions += offer
    return actions


def _lines(game: Game, seat: int, left: int) -> Iterator[Line]:
    member = game.state.team[seat]
    owners = {member.role, *member.kit, *game.state.effects}
    for verb in game.rules.verbs.values():
        if verb.owner and verb.owner not in owners:
            continue
        handlers = game.rules.live(verb, owners)
        too_dear = verb.cost is not None and verb.cost > left
        elsewhere = verb.only_at is not None and member.place not in verb.only_at(game.routes)
        if handlers or not (too_dear or elsewhere):
            known, ask = (verb.offer(game, seat), None) if verb.fixed else ((), verb.offer)
            yield known, ask, handlers, bool(handlers) or verb.cost is None
