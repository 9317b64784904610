"""The town's words. A card of gear is described from its data."""

from collections.abc import Iterator

from game.expansion.town import conditions, gear
from game.expansion.town.gear import BETRAYAL, TOWN, Gear, Power
from game.expansion.town.learning import WHOLE_LOSS
from game.expansion.town.visits import ABILITIES, Ability
from game.text import chronicle, reasons, rulebook
from game.text.cards import ENDINGS, MODULE_TEXTS, CardText, add_deck
from game.text.language import N_, _, noun
from game.text.modules.common import EXPANSION_PAGES
from game.text.modules.effects import SKILL_NAMES, bargain, counted, in_words, modified, price_in_words
from game.text.numbers import NUMBERS, say
from game.text.prompts import PROMPTS, Prompt
from game.text.rule_pages import page

NUMBERS.update(allies_in_a_game=gear.ALLIES_IN_A_GAME, heists_take=conditions.HEISTS_TAKE)

MODULE_TEXTS["town"] = CardText(
    N_("The Town"), N_("Encounters, shops, gear, allies and errands, while doom and terror grow.")
)
MODULE_TEXTS["betrayal"] = CardText(
    N_("Betrayal"), N_("Adds one Mission by which a single player can win alone.")
)
ENDINGS[gear.ALONE] = CardText(
    N_("One of you wins"),
    N_("An investigator joined the winning team."),
    N_("The robe has been taken in at the shoulders. They have had your measurements for some time."),
)

GEAR = {card.id: card for card in (*TOWN.cards, *BETRAYAL.cards) if isinstance(card, Gear)}

_MEMBERSHIPS = {
    "rail_pass": N_("Once a turn, ride the bus from the Train Station to another stop with no clue."),
    "sheldon_gang": N_(
        "At the start of your turn you may try a Sneak check for ${heists_take}. If you fail, you are taken to the "
        "Police Station and delayed, and lose half your money."
    ),
}
_LIMITS = {
    "hand_limit": N_("Hand limit"),
    "most_stamina": N_("Maximum stamina"),
    "most_sanity": N_("Maximum sanity"),
}
_HANDS = (N_("Weapon, no hands"), N_("One hand"), N_("Two hands"))
_TRIGGERS = {
    "seal": N_("Once a turn, when you seal a gate"),
    "shoggoth": N_("Once a turn, when you defeat a Shoggoth"),
    "cultist": N_("Once a turn, when you defeat a cultist"),
}


def _power_in_words(power: Power) -> str:
    terms = [counted("actions", power.actions)] if power.actions else []
    terms += [price_in_words(power.price)] if power.price else []
    terms += [_("{skill} check").format(skill=modified("lore", power.cast))] if power.cast is not None else []
    if power.moment == "fight":
        return f"{_('Cast it for each round')} ({', '.join(terms)})."
    if power.moment == "reroll":
        what = (
            _("Reroll a failed {skill} check.").format(skill=modified(power.skill, 0))
            if power.skill
            else _("Reroll a failed check.")
        )
    elif power.stops:
        what = (
            _("Stop a whole loss of stamina.")
            if power.stops == WHOLE_LOSS
            else _("Stop a loss of {things}.").format(things=counted(power.moment, power.stops))
        )
    else:
        what = in_words(power.effects)
    how = (
        _(_TRIGGERS[power.moment])
        if power.moment in _TRIGGERS
        else _("Discard")
        if power.discards
        else _("Exhaust")
    )
    return f"{how} ({', '.join(terms)}): {what}" if terms else f"{how}: {what}"


def _sentences(card: Gear) -> Iterator[str]:
    for name, amount in card.bonus.items():
        yield f"{_((SKILL_NAMES | _LIMITS)[name])} {amount:+}.".replace("-", "−")
    if card.attack:
        yield f"{_(_HANDS[card.hands])}: {modified('fight', card.attack)}."
    if card.schooled:
        yield _("A lead buys 2 dice in a {skill} check.").format(skill=modified(card.schooled, 0))
    if card.power:
        yield _power_in_words(card.power)
    if errand := card.errand:
        stops = ", ".join(map(noun, errand.stops))
        yield (_("Mission: {stops}.") if card.is_mission else _("Task: {stops}.")).format(stops=stops)
        if errand.sacrifice:
            yield _("Each stop costs {price}.").format(price=price_in_words(errand.sacrifice))
        yield _("At the end: {reward}").format(reward=in_words(errand.reward))


def gear_rule(name: str) -> str:
    return say(_MEMBERSHIPS[name]) if name in _MEMBERSHIPS else " ".join(_sentences(GEAR[name]))


def _shops_price(name: str) -> Iterator[str]:
    if price := GEAR[name].price:
        yield _("In a shop: {price}.").format(price=counted("money", price))


for _title, _folder, _deck in (
    (N_("Common items"), "gear", "common"),
    (N_("Unique items"), "gear", "unique"),
    (N_("Spells"), "gear", "spell"),
    (N_("Skills"), "gear", "skill"),
    (N_("Allies"), "allies", "ally"),
    (N_("Memberships"), "gear", "membership"),
):
    _cards = {
        name: CardText(card.name, "", card.flavour) for name, card in GEAR.items() if card.deck == _deck
    }
    add_deck(_title, _folder, _cards, gear_rule, _shops_price)

CONDITIONS = {
    conditions.BLESSING: CardText("Darke's Blessing", N_("Once a round: reroll a failed check.")),
    conditions.GRATITUDE: CardText(
        "Cook's Gratitude", N_("Once a round: someone in Arkham regains 1 stamina or, if sane, 1 sanity.")
    ),
    conditions.MESSAGES: CardText(
        "Coded Messages", N_("Once a round: trade any clue at any distance, for the usual action.")
    ),
    conditions.BOOKS: CardText(
        "Rare Books", N_("Once a round, 1 action at the Great Hall: take a clue from the discards.")
    ),
}
add_deck(N_("Conditions"), "gear", CONDITIONS)


def ability_in_words(ability: Ability) -> str:
    return bargain(ability.price, ability.effects)


def _abilities() -> Iterator[str]:
    return (f"{noun(name)}: {ability_in_words(ability)}" for name, ability in ABILITIES.items())


EXPANSION_PAGES += (
    page(
        "town",
        N_("The Town"),
        "allies/newsboy gear/camera",
        N_(
            "After your actions you may have an encounter where you stand, or use that location's ability if you can "
            "meet its cost. Neither is possible on an open gate."
        ),
        N_("An encounter that moves you gives one more where you arrive, once a turn."),
        N_("A shop shows 3 cards. You must buy one if you can afford any; the rest go under the deck."),
        N_(
            "Each Evil Stirs adds 1 doom. Without the Mythos, each awakening raises terror by 1. Each point of "
            "terror discards an ally from the deck. At 3, 6 and 9 the Market, the Pawn Shop and the Secret Lodge "
            "close for good, and whoever is there steps out."
        ),
        N_("A Condition serves the whole team until a card switches it off."),
    ),
    page("abilities", N_("Locations' abilities"), "", more=_abilities),
    page(
        "gear",
        N_("Gear and allies"),
        "gear/revolver gear/withering allies/black_cat",
        N_("Gear lies beside your hand, outside its limit. Spells are items; skills and allies are not."),
        N_(
            "In each round of a fight you wield two hands of weapons and spells. A weapon that needs no hand comes "
            "on top. A spell that fails still fills its hand."
        ),
        N_("Common weapons are physical. Unique ones and spells are magical."),
        N_(
            "Items and money pass for no action between investigators on one location: each item once a turn, and "
            "money once between two people. Leads, allies and trophies never do."
        ),
        N_(
            "An exhausted card keeps its bonus, and is ready again at the start of its owner's turn. A card that is "
            "discarded as a cost gives no benefit."
        ),
        N_(
            "{allies_in_a_game} of the 16 allies are in each game. The Historic Inn lists those still to be found."
        ),
    ),
    page(
        "errands",
        N_("Tasks and Missions"),
        "gear/lost_letters gear/oracle",
        N_(
            "Each lists places to visit in order, with no deadline. Everyone starts with a Task, and a pennant marks its next stop."
        ),
        N_("A Task's stop is made by ending your actions there. An open gate cannot be visited."),
        N_(
            "A Mission's stop also takes its sacrifice at the start of your next turn, if you are still there."
        ),
        N_("Giving the card away or discarding it wipes its progress."),
    ),
)

PROMPTS.update(
    visit=Prompt(N_("The {who} has time to look round"), N_("It takes no action.")),
    shop=Prompt(N_("The {who} is shopping"), N_("You must buy one if you can afford any.")),
    give_up=Prompt(N_("The {who} must give something up"), N_("Click what to lose.")),
    journey=Prompt(N_("The {who} moves"), N_("Click where to go.")),
    slay=Prompt(N_("The {who} destroys a Shoggoth"), N_("Click a Shoggoth.")),
    arm=Prompt(N_("The {who} is about to fight"), N_("Choose what to wield.")),
    heist=Prompt(N_("The {who} hears of a job"), N_("The Sheldon Gang is a man short.")),
    pushed_out=Prompt(N_("The {who} must leave the shop"), N_("Click where to go.")),
    sacrifice=Prompt(N_("The {who} may go on with a Mission"), N_("Its stop asks for a sacrifice.")),
    choose_town=Prompt(N_("The {who} chooses a town"), N_("Click that town's gate.")),
)
reasons.REASONS.update(
    no_gear_to_use=N_("That can do nothing now."), condition_unready=N_("That Condition can do nothing now.")
)
chronicle.SENTENCES.update(
    {
        ("moved", "rail"): (N_("The {who} shows a pass, and rides to the {place}."), "plain"),
        ("moved", "pushed"): (N_("The {who} is forced out to the {place}."), "plain"),
        "gained": (N_("The {who} gains a card: {card}."), "good"),
        "gear_lost": (N_("The {who} parts with a card: {card}."), "plain"),
        "gear_used": (N_("The {who} calls on a card: {card}."), "plain"),
        "handed_over": (N_("The {who} hands the {other} a card: {card}."), "plain"),
        "condition_on": (N_("{card}: it now serves the team."), "good"),
        "condition_off": (N_("{card}: it no longer serves the team."), "bad"),
        "allies_shown": (N_("These allies may be found: {cards}."), "plain"),
        "ally_fled": (N_("The {card} leaves the valley."), "bad"),
        "shop_closed": (N_("The {place} closes for good."), "bad"),
        "errand_advanced": (N_("{card}: the {who} makes stop {amount}."), "good"),
        "errand_done": (N_("{card}: the {who} has done it!"), "good"),
    }
)
rulebook.EVENT_PAGES.update(
    {
        **dict.fromkeys(("gained", "gear_lost", "gear_used", "handed_over", "allies_shown"), "gear"),
        **dict.fromkeys(("condition_on", "condition_off", "ally_fled", "shop_closed", "pushed"), "town"),
        **dict.fromkeys(("errand_advanced", "errand_done"), "errands"),
        "rail": "rail_pass",
    }
)
