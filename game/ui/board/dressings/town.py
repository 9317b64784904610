"""The town on the board: errands' pennants, closed shops, gear, and the town's questions."""

from collections.abc import Iterator
from functools import partial

from game.engine.game import Game
from game.engine.records import NONE, Action
from game.expansion.common import sheets
from game.expansion.common.effects import Effect, Effects
from game.expansion.common.prices import PAYABLE
from game.expansion.common.sheets import location_called
from game.expansion.town import conditions, using
from game.expansion.town.conditions import Heist
from game.expansion.town.errands import Sacrifice, errands_of, next_stop
from game.expansion.town.gear import TOWN, Town
from game.expansion.town.using import Arm
from game.expansion.town.visits import Visit, ability_at
from game.expansion.town.vocabulary import GiveUp, Shop
from game.rules.base import FINALE, PASS
from game.text.cards import card_rule
from game.text.language import N_, _
from game.text.modules.effects import counted, in_words, modified, price_in_words
from game.text.modules.town import CONDITIONS, GEAR, ability_in_words
from game.text.names import Names, card_title, listing
from game.ui import cards, theme, widgets
from game.ui.board import tips
from game.ui.board.choices import WAYS, Choice, Way
from game.ui.board.dressing import DRESSINGS, Badge, Dressing, Token, ruins_in
from game.ui.board.dressings.common import (
    card_face,
    casting_odds,
    odds_for,
    odds_in_words,
    place_face,
    portrait_face,
)
from game.ui.board.picker import HEADINGS
from game.ui.board.spreads import Entry, Spread, spreads
from game.ui.board.targets import Target, button
from game.ui.canvas import Tip


def _stops(game: Game, place: int) -> Iterator[tuple[int, str]]:
    """Whose errands call here next, and which."""
    for seat in range(len(game.state.team)):
        yield from ((seat, card.id) for card in errands_of(game, seat) if next_stop(game, card) == place)


class _Town(Dressing):
    def tokens(self, game: Game) -> Iterator[Token]:
        closed = (location_called(game.rules, name) for name in Town.of(game.state).closed)
        yield from (Token(place, "closed") for place in closed if place not in ruins_in(game))
        stops = {
            next_stop(game, card): member.role
            for seat, member in sorted(
                enumerate(game.state.team), key=lambda pair: pair[0] == game.state.active
            )
            for card in errands_of(game, seat)
        }
        active = game.state.team[game.state.active].role
        yield from (Token(place, "errand", faint=role != active, owner=role) for place, role in stops.items())

    def badges(self, game: Game) -> Iterator[Badge]:
        town = Town.of(game.state)
        for name in town.conditions:
            yield Badge(
                "",
                "",
                partial(tips.plain_card_tip, name),
                picture=cards.picture_of(name),
                spent=name in town.exhausted,
                on_sheet=True,
            )
        if town.blessings:
            text = "\n".join(in_words((Effect("blessing", 1, name),)) for name in town.blessings)
            yield Badge("mission", "", widgets.says(_("Missions done"), text, "errands"), theme.GOOD)

    def tip(self, game: Game, target: Target) -> Tip | None:
        name = str(target.what)
        if target.kind == "token" and name == "errand":
            return Tip(_("The next stop"), tuple(self._errand_lines(game, target.where)), page="errands")
        if target.kind == "token" and name == "closed":
            return Tip(_("Closed for good"), page="town")
        if target.kind == "gear" and name == "money":
            return Tip(
                _("Money"), ((_("It can be given to anyone here, for no action."), theme.BONE),), page="gear"
            )
        return (
            tips.plain_card_tip(name)
            if target.kind == "gear" and (name in GEAR or name in CONDITIONS)
            else None
        )

    def verb_for(self, game: Game, target: Target) -> str:
        if target.what in CONDITIONS:
            return conditions.READ_BOOKS.name
        if target.what in GEAR and GEAR[str(target.what)].power:
            return using.USE_GEAR.name
        return using.PAY.name * (target.what == "money")

    def _errand_lines(self, game: Game, place: int) -> Iterator[tuple[str, str]]:
        names = Names.of(game.rules.board, game.state)
        for seat, card in _stops(game, place):
            yield f"{names.who(seat)} · {card_title(card)}. {card_rule(card)}", theme.LAMP

    def place_lines(self, game: Game, place: int) -> Iterator[tuple[str, str]]:
        if ability := ability_at(game, place):
            yield _("After your actions: {ability}").format(ability=ability_in_words(ability)), theme.GOOD
            if (effect := ability.effects[0]).kind in ("condition", "join"):
                yield card_rule(effect.name), theme.MUTED
            elif effect.name == "ally" and (
                allies := sorted(map(card_title, Town.of(game.state).deck("ally").cards))
            ):
                yield _("These allies may be found: {cards}.").format(cards=listing(allies)), theme.MUTED
        names = Names.of(game.rules.board, game.state)
        for seat, card in _stops(game, place):
            yield f"{_('The next stop')}: {names.who(seat)} · {card_title(card)}", theme.LAMP


DRESSINGS[TOWN.name] = _Town()


def _ways(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    active, place = game.state.active, Target("place", action.place)
    concerns_them = active in (action.seat, action.other)  # The Trade button is the active investigator's.
    match action.kind:
        case "use_gear":
            use = way(_("Use it: {name}"), "kit", Target("gear", active, action.name))
            odds = casting_odds(game, active, action.name)
            yield use._replace(cost=f"{use.cost} · {odds}") if odds else use
        case "hand_over":
            label = _("Take from the {who}") if action.other == active else _("Give to the {other}")
            gear = Target("gear", action.seat, action.name)
            yield way(label, "trade", gear, confirm=True)
            yield from [way(label, "trade", button("trade"), gear)] * concerns_them
        case "pay":
            purse, taker = Target("gear", action.seat, "money"), Target("seat", action.other)
            # The taker needs a click only where there could be another.
            takers = {
                one.other for one in game.legal_actions() if (one.kind, one.seat) == ("pay", action.seat)
            }
            path = (purse, taker) if len(takers) > 1 else (purse,)
            label = f"{_('Give to the {other}')}: {counted('money', int(action.name))}"
            yield way(label, "money", *path, confirm=True)
            yield from [way(label, "money", button("trade"), *path, confirm=True)] * concerns_them
        case "meal":
            label = (
                _("The {who} regains 1 sanity")
                if action.name == "sanity"
                else _("The {who} regains 1 stamina")
            )
            yield way(label, action.name, Target("gear", NONE, conditions.GRATITUDE), confirm=True)
        case "cipher":
            held = Target("card", action.seat, action.cards[0])
            label = (
                _("Take from the {who}, in code")
                if action.other == active
                else _("Send to the {other}, in code")
            )
            yield way(label, "trade", held, confirm=True)
            yield way(label, "trade", button("trade"), held)
        case "read_books":
            for target in (
                Target("gear", NONE, conditions.BOOKS),
                Target("place", game.state.team[active].place),
            ):
                yield way(_("Read the Rare Books"), "book", target, confirm=target.kind == "place")
        case "cleanse":
            yield way(_("Clear {town} of cultists"), "cultist", place)
        case "close_gate":
            yield way(_("Seal the gate of {town}"), "seal", place)


WAYS.update(
    dict.fromkeys(
        ("use_gear", "hand_over", "pay", "meal", "cipher", "read_books", "cleanse", "close_gate"), _ways
    )
)
HEADINGS["money"] = N_("Give money")


def _card_entry(action: Action | None, name: str, label: str = "") -> Entry:
    return Entry(
        action,
        label or card_title(name),
        card_rule(name),
        card_face(name),
        partial(tips.plain_card_tip, name),
    )


def _purse(game: Game, seat: int, price: Effects = ()) -> str:
    """What the seat has of whatever the price is in."""
    kinds = [part.kind for part in price] or ["money"]
    held = [
        counted(kind, PAYABLE[kind](game, seat)) for kind in kinds if kind in ("money", "leads", "trophies")
    ]
    return _("You have {things}.").format(things=listing(held)) if held else ""


@spreads(Visit)
def _visit(game: Game, question: Visit) -> Spread:
    place, allowed = game.state.team[question.seat].place, {a.kind: a for a in game.legal_actions()}
    entries = [
        Entry(allowed.get("encounter"), _("Have an encounter"), _("They help more often than they hurt."))
    ]
    if ability := ability_at(game, place):
        (effect, *_rest), detail = ability.effects, ability_in_words(ability)
        if effect.kind in ("condition", "join"):
            detail = f"{detail} {card_rule(effect.name)}"
        elif effect.kind == "shop" and (wares := Town.of(game.state).deck(effect.name).cards):
            least = counted("money", min(GEAR[card].price for card in wares))
            detail = f"{detail} {_('Prices start at {price}.').format(price=least)}"
        entries.append(Entry(allowed.get("ability"), _("Use this location"), detail))
    entries.append(Entry(PASS, _("Go on")))
    purse = _purse(game, question.seat, ability.price) if ability else ""
    return Spread(Names.of(game.rules.board, game.state).place(place), entries, purse, place_face(place))


@spreads(Shop)
def _shop(game: Game, question: Shop) -> Spread:
    allowed = {action.name: action for action in game.legal_actions()}
    entries = [
        _card_entry(allowed.get(card.id), card.id, f"{card_title(card.id)} · {counted('money', card.price)}")
        for card in question.wares(game)
    ]
    leave = [Entry(sheets.GO_ON, _("Leave empty-handed"))] * ("" in allowed)
    here = Names.of(game.rules.board, game.state).place(game.state.team[question.seat].place)
    return Spread(f"{here} · {_purse(game, question.seat).rstrip('.')}", entries + leave, as_cards=True)


@spreads(GiveUp)
def _give_up(game: Game, question: GiveUp) -> Spread:
    entries = [_card_entry(action, action.name) for action in game.legal_actions()]
    return Spread(
        _("What do you give up?") + f" ×{question.left}" * (question.left > 1), entries, as_cards=True
    )


@spreads(Arm)
def _arm(game: Game, question: Arm) -> Spread:
    entries, bonus = [], partial(using.attack_of, game, fight=question.fight)
    for action in sorted(game.legal_actions(), key=lambda one: -sum(bonus(GEAR[str(n)]) for n in one.cards)):
        held = [GEAR[str(name)] for name in action.cards]
        dice = question.fight.dice(game) + sum(bonus(card) for card in held if card.deck != "spell")
        # Against an Ancient One, any success counts.
        wanted = 1 if game.state.phase == FINALE else question.fight.wanted(game)
        details = [f"{odds_in_words(dice, wanted)}."]
        for spell in (card for card in held if card.deck == "spell"):
            casting = casting_odds(game, question.seat, spell.id)
            gain = f"{modified(sheets.FIGHT, 0)} +{bonus(spell)}"
            details.append(_("If the spell is cast ({odds}): {gain}.").format(odds=casting, gain=gain))
        entries.append(
            Entry(
                action, listing([card_title(card.id) for card in held]) or _("Bare hands"), " ".join(details)
            )
        )
    title = _("Choose what to wield.").rstrip(".")
    return Spread(title, entries, in_words((question.fight.test,)), portrait_face(game, question.seat))


@spreads(Heist)
def _heist(game: Game, question: Heist) -> Spread:
    name, odds = conditions.SHELDON_GANG.id, partial(odds_for, game, question.seat)
    entries = [
        Entry(game.legal_actions()[0], _("Take the job"), in_words(conditions.HEIST, odds)),
        Entry(PASS, _("Not tonight")),
    ]
    return Spread(card_title(name), entries, "", card_face(name))


@spreads(Sacrifice)
def _sacrifice(game: Game, question: Sacrifice) -> Spread:
    price = _("Pay {price}.").format(price=price_in_words(question.price(game)))
    entries = [Entry(game.legal_actions()[0], _("Make the sacrifice"), price), Entry(PASS, _("Not tonight"))]
    errand = GEAR[question.card].errand
    assert errand
    made = Town.of(game.state).progress.get(question.card, 0)
    stop = _("Step {step} of {steps}").format(step=made + 1, steps=len(errand.stops))
    return Spread(
        f"{card_title(question.card)} · {stop}", entries, card_rule(question.card), card_face(question.card)
    )
