"""Injury and Madness."""

from game.expansion.scars import injuries, madness, rules
from game.text import chronicle, reasons, rulebook
from game.text.cards import MODULE_TEXTS, CardText, add_deck
from game.text.language import N_
from game.text.modules.common import EXPANSION_PAGES
from game.text.numbers import NUMBERS
from game.text.prompts import PROMPTS, ROLL_CAUSES, Prompt
from game.text.rule_pages import page

NUMBERS.update(
    cures_price=rules.CURES_PRICE,
    scars_to_retire=rules.SCARS_TO_RETIRE,
    amnesia=madness.AMNESIAS_CARDS,
    limping_walks=injuries.LIMPING_WALKS,
)

MODULE_TEXTS["scars"] = CardText(
    N_("Scars"), N_("Take a Madness or an Injury in place of breaking down, and live with it.")
)

MADNESS = {
    "addiction": CardText(
        "Addiction", N_("At the start of your turn, roll a die: on a 1 or 2, you have one action fewer.")
    ),
    "agoraphobia": CardText(
        "Agoraphobia", N_("Lose 1 sanity when you end your actions outside the town where you began.")
    ),
    "claustrophobia": CardText(
        "Claustrophobia", N_("Lose 1 sanity when you end your actions where you began.")
    ),
    "xenophobia": CardText("Xenophobia", N_("Lose 1 sanity when you come through a gate.")),
    "paranoia": CardText(
        "Paranoia", N_("You can have no allies. Lose 1 sanity when you start your turn in company.")
    ),
    "necrophobia": CardText("Necrophobia", N_("Lose 1 sanity when you enter the Graveyard.")),
    "amnesia": CardText("Amnesia", N_("You may hold {amnesia} cards fewer.")),
    "mania": CardText("Mania", N_("Your first action each turn must be a move, if you can move.")),
    "depression": CardText("Depression", N_("Your first cultist each turn costs 1 more action.")),
    "hysteria": CardText("Hysteria", N_("Roll twice for a Shoggoth.")),
    "delirium": CardText("Delirium", N_("One blank face of your sanity die loses 1 sanity.")),
    "night_terrors": CardText("Night Terrors", N_("Your maximum sanity is 1 lower.")),
}
INJURIES = {
    "back_injury": CardText("Back Injury", N_("You may hold 1 card fewer.")),
    "broken_hand": CardText("Broken Hand", N_("You have one hand for weapons and spells.")),
    "concussion": CardText("Concussion", N_("Your leads buy dice only in pairs: two for one die.")),
    "consumption": CardText("Consumption", N_("Your maximum stamina is 1 lower.")),
    "double_vision": CardText("Double Vision", N_("A Shoggoth costs you 1 more action.")),
    "head_wound": CardText("Head Wound", N_("Your maximum sanity is 1 lower.")),
    "hearing_loss": CardText("Hearing Loss", N_("Sneak −1.")),
    "injured_arm": CardText("Injured Arm", N_("Fight −1.")),
    "jinxed": CardText("Jinxed", N_("You cannot reroll.")),
    "memory_loss": CardText("Memory Loss", N_("Lore −1.")),
    "sprained_ankle": CardText("Sprained Ankle", N_("You can walk at most {limping_walks} times a turn.")),
    "tainted": CardText("Tainted", N_("At the start of your turn, roll a die: on a 1, a cultist joins you.")),
}
add_deck(N_("Madness"), "scars", MADNESS)
add_deck(N_("Injuries"), "scars", INJURIES)

RETIREMENT_RULE = N_(
    "With {scars_to_retire} scars or more, you may retire before your first action. You lose the turn, and a new "
    "investigator inherits your hand."
)
EXPANSION_PAGES.append(
    page(
        "scars",
        N_("Scars"),
        "scars/night_terrors scars/broken_hand",
        N_(
            "When you fall to 0 sanity you may draw a Madness in place of going insane; at 0 stamina, an Injury in "
            "place of being knocked out. You lose nothing, and the emptied value refills. You still go to the Church "
            "or the Hospital, or are Lost if in an Other World, and your actions end."
        ),
        N_("Each deck has 12 kinds, twice. A second copy of a scar that you hold devours you."),
        N_(
            "Scars cannot be traded or discarded. To cure one, spend 1 action and ${cures_price} at the Church "
            "(Madness) or the Hospital (Injury), and roll a 5 or 6 on one die."
        ),
        RETIREMENT_RULE,
        N_("A new scar skips its first start-of-turn roll. Both decks stay whole even without the town."),
    )
)

PROMPTS["breaking"] = Prompt(N_("The {who} can take no more"), N_("Draw a scar, or give way."))
ROLL_CAUSES["hysteria"] = N_("The {who} looks at it again")
reasons.REASONS.update(
    mania=N_("Mania: your first action must be a move."),
    sprained_ankle=N_("Your ankle will carry you no farther this turn."),
    no_cure_here=N_("A Madness is cured at the Church, and an Injury at the Hospital."),
    cannot_retire=N_("Retiring takes two scars, and someone to follow you."),
    turn_begun=N_("You can retire only before your first action."),
)
chronicle.SENTENCES.update(
    scarred=(N_("The {who} takes a scar: {card}."), "bad"),
    scar_repeated=(N_("The {who} draws the same scar again: {card}."), "bad"),
    scar_cured=(N_("The {who} is rid of a scar: {card}."), "good"),
    scar_struck=(N_("{card} troubles the {who}."), "bad"),
    action_lost=(N_("The {who} loses an action."), "bad"),
    retired=(N_("The {who} retires."), "plain"),
)
rulebook.EVENT_PAGES.update(
    dict.fromkeys(
        ("scarred", "scar_repeated", "scar_cured", "scar_struck", "action_lost", "retired"), "scars"
    )
)
