"""The words of the expansion's common rules."""

from game.engine.records import Event
from game.expansion.common import checks, doom, sheets, turn
from game.expansion.common.encounters import Encounter
from game.modules import MODULES
from game.text import chronicle, reasons, rulebook
from game.text.cards import ENDINGS, CardText
from game.text.language import N_, _
from game.text.modules.effects import SKILL_NAMES, counted, skills_in_words
from game.text.names import Names, role_name
from game.text.numbers import NUMBERS
from game.text.prompts import PROMPTS, Prompt
from game.text.rule_pages import CHAPTERS, RulePage, page

NUMBERS.update(
    stamina=sheets.STAMINA,
    first_money=sheets.FIRST_MONEY,
    first_leads=sheets.FIRST_LEADS,
    most_terror=sheets.MOST_TERROR,
    leads_for_a_clue=turn.LEADS_FOR_A_CLUE,
    shoggoths_damage=turn.SHOGGOTHS_DAMAGE,
    clues_to_reseal=turn.CLUES_TO_RESEAL,
    trophies_for_a_point=turn.TROPHIES_FOR_A_POINT,
    doom_for_a_ritual=doom.DOOM_FOR_A_RITUAL,
)

ENCOUNTERS = {
    card.id: card for module in MODULES.values() for card in module.cards if isinstance(card, Encounter)
}

ENDINGS[sheets.DEVOURED] = CardText(
    N_("Nobody is left"),
    N_("An investigator was devoured, and there was none to follow."),
    N_("The advertisement runs for another week. There are no replies."),
)

STAMINA_RULE = N_(
    "At 0 stamina you are knocked out: discard half your items and half your leads, rounded down, and wake at the "
    "Hospital with 1 stamina. Your actions end. One action at the Hospital restores all stamina."
)
LEADS_RULE = N_(
    "After a failed roll, each lead buys one more die. Once a seal, {leads_for_a_clue} leads stand in for one clue, "
    "but at least one real clue is paid."
)
TROPHIES_RULE = N_(
    "You earn a trophy for each monster or Shoggoth that you defeat, and for each gate that you seal. A price in "
    "trophies takes monsters' first."
)
DOOM_RULE = N_(
    "Every {doom_for_a_ritual} doom are cleared, and cause a ritual once the card that brought them is done."
)
TERROR_RULE = N_(
    "Terror never falls, and each point costs 1 from the score. At 3, 6 and 9 it adds 1 doom. "
    "At {most_terror}, each further point is 1 doom instead."
)
DELAYED_RULE = N_("Delayed: no move of any kind in your next turn. Delays do not add up.")

# The other modules add their pages to it.
EXPANSION_PAGES: list[RulePage] = [
    page(
        "expansion",
        N_("The Dunwich Horror"),
        "investigators/penitent scars/delirium gear/lantern",
        N_(
            "The expansion adapts to this game the systems of the Dunwich Horror rulebook for Arkham Horror. It is "
            "not that game. Switch its modules on one by one when you set up."
        ),
        N_(
            "With any module but the newcomers, each investigator has three skills, {stamina} stamina and "
            "{first_leads} lead. With the town they also have ${first_money}; without it every price is 0."
        ),
        N_("A cost is not a loss: nothing softens it, and nobody may pay with their last sanity or stamina."),
        N_("An insane investigator who regains any sanity is sane again."),
        TROPHIES_RULE,
        N_(
            "The score counts unspent gate trophies in place of seals. It loses 1 for each point of terror and each "
            "retirement, and gains 1 for each Task or Mission and for every {trophies_for_a_point} other trophies."
        ),
        N_(
            "A seal that is broken can be made again for {clues_to_reseal} clues of any towns. That cures and clears "
            "as before, but earns no trophy."
        ),
    ),
    page(
        "checks",
        N_("Checks and leads"),
        "tokens/d6_2 tokens/d6_5 tokens/lead",
        N_(
            "A check rolls a die for each point of Fight, Sneak or Lore, after modifiers. One 5 or 6 passes it, unless a foe's toughness asks for more."
        ),
        LEADS_RULE,
        N_("A reroll takes every die rolled so far, bought ones too."),
        N_(
            "Without the Mythos, defeating a Shoggoth takes a Fight −1 check. The Shoggoth dies either way, but failing costs "
            "{shoggoths_damage} stamina. An encounter's monster is a Fight check too, and never stays on the board."
        ),
    ),
    page(
        "training",
        N_("Each investigator's skills"),
        "",
        more=lambda: (
            f"{role_name(role)}: {skills_in_words(dice)}" for role, dice in sheets.TRAINING.items()
        ),
    ),
    page(
        "stamina",
        N_("Stamina, and being devoured"),
        "gear/first_aid_kit scenes/devoured",
        STAMINA_RULE,
        N_(
            "You are devoured when one effect takes both your sanity and your stamina to 0, or when either maximum "
            "reaches 0. Discard everything but trophies, and take an unused investigator, who arrives at the Train "
            "Station on your next turn. With none left, the team loses."
        ),
        N_(
            "If you are insane already, one effect that costs sanity and takes your last stamina devours you too. "
            "A successor gets none of the cards or extra leads that the setup deals."
        ),
        DELAYED_RULE,
        N_(
            "While delayed you can still be pushed out, sent home, arrested, or taken to the Church or the Hospital."
        ),
        N_(
            "In a lost turn your exhausted cards stay so, and you have no actions and no encounter. You still draw and summon."
        ),
        N_("When your actions are ended for you, you have no encounter and make no stop on a Task."),
    ),
    page("doom", N_("Doom and terror"), "gear/black_candle", DOOM_RULE, TERROR_RULE),
]
EXPANSION_CHAPTER = N_("Expansion"), EXPANSION_PAGES
CHAPTERS.append(EXPANSION_CHAPTER)

PROMPTS.update(
    rolled_check=Prompt(
        N_("The {who} has fallen short in a check"), N_("Try to save it, or accept the result.")
    ),
    harm=Prompt(N_("The {who} is about to be hurt"), N_("Something can soften the loss.")),
    succession=Prompt(N_("Who takes the place of the {who}?"), N_("Click an investigator.")),
    banish=Prompt(N_("The {who} removes cultists"), N_("Click a cultist anywhere. Still to remove: {left}.")),
    find_clue=Prompt(N_("The {who} takes a clue"), N_("Click a clue from the discards.")),
    forfeit=Prompt(N_("The {who} must give up a card"), N_("Click a glowing card.")),
    meet=Prompt(N_("The {who} has an encounter"), N_("Read on, and choose.")),
)

reasons.REASONS.update(
    actions_over=N_("Your actions are over for this turn."),
    delayed=N_("You are delayed, and cannot move this turn."),
    not_at_hospital=N_("Stamina is restored at the Hospital."),
    unhurt=N_("You are not hurt."),
    too_little_money=N_("You cannot afford it."),
)


def _counter_line(event: Event, names: Names) -> tuple[str, str]:
    loss = _("The {who} loses {things}.") if event.name == "stamina" else _("The {who} gives up {things}.")
    sentence = _("The {who} gains {things}.") if event.amount > 0 else loss
    text = sentence.format(who=names.who(event.seat), things=counted(event.name, event.amount))
    return text, "good" if event.amount > 0 else "plain"


def tally(event: Event) -> tuple[int, int]:
    """A check's successes, and those that it wants."""
    return sum(int(face) >= checks.SUCCESS for face in event.cards), max(1, event.other)


def has_passed(event: Event) -> bool:
    successes, wanted = tally(event)
    return successes >= wanted


def _check_line(event: Event, names: Names) -> tuple[str, str]:
    successes, wanted = tally(event)
    if 0 < successes < wanted:
        text = _("The {who} rolls {count} of the {wanted} successes needed.")
        return text.format(who=names.who(event.seat), count=successes, wanted=wanted), "plain"
    # A roll that falls short is no failure yet, since a lead or a reroll may save it.
    sentence = (
        _("The {who} passes a {skill} check.")
        if has_passed(event)
        else _("The {who} rolls no success in a {skill} check.")
    )
    text = sentence.format(who=names.who(event.seat), skill=_(SKILL_NAMES[event.name]))
    return text, "good" if has_passed(event) else "bad"


def _encounter_line(event: Event, names: Names) -> tuple[str, str]:
    title = _(ENCOUNTERS[event.name].title) if event.name in ENCOUNTERS else "…"
    return _("The {who} has an encounter: {story}.").format(who=names.who(event.seat), story=title), "plain"


chronicle.LINES.update(counted=_counter_line, checked=_check_line, encountered=_encounter_line)
chronicle.SENTENCES.update(
    {
        ("moved", "carried"): (N_("The {who} is taken to the {place}."), "plain"),
        ("moved", "arrive"): (N_("The {who} arrives at the {place}."), "good"),
        ("moved", "leap"): (N_("The {who} appears at the {place}."), "plain"),
        "die_cast": (N_("The {who} rolls a {amount}."), "plain"),
        "doom": (N_("Doom stands at {amount}."), "eldritch"),
        ("ritual", "doom"): (N_("Doom brings on a ritual at the {place}!"), "bad"),
        "terror": (N_("Terror rises to {amount}."), "bad"),
        "shielded": (N_("{card}: the loss is softened."), "good"),
        "knocked_out": (N_("The {who} is knocked out!"), "bad"),
        "devoured": (N_("The {who} is devoured!"), "bad"),
        "succeeded": (N_("The {who} answers the call."), "good"),
        "delayed": (N_("The {who} is delayed."), "bad"),
        "will_lose_turn": (N_("The {who} will lose a turn."), "bad"),
        "turn_lost": (N_("The {who} loses the turn."), "bad"),
        "gate_opened": (N_("The gate of {town} opens again!"), "eldritch"),
        "ritual_cancelled": (N_("The ritual at the {place} is broken off."), "good"),
    }
)
rulebook.EVENT_PAGES.update(
    {
        **dict.fromkeys(("carried", "arrive", "knocked_out", "devoured", "succeeded", "shielded"), "stamina"),
        **dict.fromkeys(("delayed", "will_lose_turn", "turn_lost"), "stamina"),
        **dict.fromkeys(("counted", "leap", "gate_opened"), "expansion"),
        **dict.fromkeys(("checked", "die_cast"), "checks"),
        **dict.fromkeys(("doom", "terror"), "doom"),
        "encountered": "town",
        "ritual_cancelled": "rituals",
    }
)
