"""The campaign's twists and boons."""

from game.text import chronicle, reasons, rulebook
from game.text.cards import CardText, add_deck
from game.text.language import N_
from game.text.numbers import NUMBERS
from game.text.rule_pages import CHAPTERS, page
from game.twists import boons, conjunction, sightings, summons, witnesses

NUMBERS.update(
    witnesses_leads=witnesses.WITNESSES_LEADS,
    clues_of_any_town=conjunction.CLUES_OF_ANY_TOWN,
    unseen_dice=sightings.DICE_LOST_UNSEEN,
    sighting_dice=sightings.DICE_FOR_A_SIGHTING,
    old_ones_doom=summons.DOOM_FOR_AN_OLD_ONE,
    head_start=boons.HEAD_START,
    silver_shot=boons.SILVER_SHOT_ACTIONS,
)

# The flavour is what a twist's tally counts.
TWISTS = {
    "pages": CardText(
        N_("Loose pages"),
        N_(
            "Each page is a clue of the town where it lies. Pick it up for 1 action, if no cultist is there. "
            "A page that ends a turn under {most_cultists} cultists is burned."
        ),
        N_("Pages picked up: {count}"),
    ),
    "tide": CardText(
        N_("The walking tide"),
        N_(
            "After every turn a wave breaks on the next place along the coast, and lands a cultist unless an "
            "investigator stands there. A boat joins any two of those places, for 1 action."
        ),
        N_("Waves held back: {count}"),
    ),
    "sleepwalker": CardText(
        N_("The Surveyor"),
        N_(
            "After every turn she walks on one place, unless an investigator is with her. Beside her, clues of any "
            "town can be traded. If her way ends on an open gate, she is lost and an Old One awakens."
        ),
    ),
    "witnesses": CardText(
        N_("Witnesses"),
        N_(
            "A town's gate cannot be sealed until its witness has been heard. Have an encounter where a witness "
            "waits to hear them, and gain {witnesses_leads} leads."
        ),
        N_("Witnesses heard: {count}"),
    ),
    "bearings": CardText(
        N_("Pinned from behind"),
        N_(
            "A gate with a survey mark can be sealed only by an investigator who has explored it. Nyarlathotep does "
            "not bar the way in."
        ),
    ),
    "conjunction": CardText(
        N_("The wandering star"),
        N_(
            "At the gate beneath the star, {clues_of_any_town} of a seal's clues may be of any town. After each "
            "round the star moves to the next open gate, and a monster falls there."
        ),
        N_("Gates sealed beneath the star: {count}"),
    ),
    "sightings": CardText(
        N_("The unseen Horror"),
        N_(
            "The Horror starts on Sentinel Hill, and the last open gate cannot be sealed until it has been killed. "
            "Everyone fights it with {unseen_dice} dice fewer. End a move at a survey station to take its sighting: "
            "each gives {sighting_dice} dice more."
        ),
        N_("Sightings taken: {count}"),
    ),
    "summons": CardText(
        N_("The summons"),
        N_(
            "Only the final battle wins. It also begins when the last gate is sealed, when the player deck runs "
            "out, or when someone rings the bell, for 1 action. Each Old One awake adds {old_ones_doom} to the "
            "Ancient One's doom."
        ),
    ),
}

BOONS = {
    "satchel": CardText("Surveyor's Satchel", N_("Everyone may hold 1 more card.")),
    "night_watch": CardText("Night Watch", N_("The two largest crowds of the setup have 1 cultist fewer.")),
    "milk_train": CardText("Milk Train", N_("Everyone has {head_start} more actions in their first turn.")),
    "rest_cure": CardText("Rest Cure", N_("Everyone starts each chapter with full sanity.")),
    "reliquary": CardText(
        "Reliquary", N_("The first player starts each chapter with a relic from the pile.")
    ),
    "hip_flask": CardText("Hip Flask", N_("The die's Psychotic face counts as Delirious.")),
    "silver_shot": CardText("Silver Shot", N_("A Shoggoth takes {silver_shot} actions at most.")),
    "church_bells": CardText("Peal of Bells", N_("At each seal, every sane investigator regains 1 sanity.")),
    "theodolite": CardText("Theodolite", N_("Nobody rolls for passing through a gate.")),
}
add_deck(N_("Boons"), "boons", BOONS)

chronicle.SENTENCES.update(
    {
        ("moved", "boat"): (N_("The {who} takes a boat to the {place}."), "plain"),
        "page_taken": (N_("The {who} picks up a page: {cards}."), "good"),
        "page_burned": (N_("The page at the {place} is burned."), "bad"),
        "wave_held": (N_("The {who} holds back the wave at the {place}."), "good"),
        "wave_broke": (N_("A wave breaks on the {place}."), "eldritch"),
        "surveyor_walked": (N_("The Surveyor walks to the {place}."), "plain"),
        "witness_heard": (N_("The {who} hears the witness of {town}."), "good"),
        "surveyor_lost": (N_("The Surveyor walks through the gate!"), "bad"),
        "star_wandered": (N_("The star stands over the {place}."), "eldritch"),
        "sighting_taken": (N_("The {who} takes a sighting on the Horror."), "good"),
        "bell_rung": (N_("The {who} rings the bell, and something answers."), "eldritch"),
    }
)
rulebook.EVENT_PAGES.update(
    dict.fromkeys(
        (
            "boat",
            "page_taken",
            "page_burned",
            "wave_held",
            "wave_broke",
            "surveyor_walked",
            "surveyor_lost",
            "witness_heard",
            "star_wandered",
            "sighting_taken",
            "bell_rung",
        ),
        "twists",
    )
)
reasons.REASONS.update(
    witness_unheard=N_("This town's witness must be heard first."),
    needs_exploring=N_("Only someone who has explored this gate can seal it."),
    horror_lives=N_("The last gate cannot be sealed until the Horror has been killed."),
    no_bell=N_("The bell is not here."),
    no_page=N_("No page lies here."),
    page_guarded=N_("Defeat the cultists here before you pick up the page."),
)

CHAPTERS.append(
    (
        N_("Campaign"),
        (
            page(
                "campaign",
                N_("Between chapters"),
                "story/arkham_opening boons/satchel",
                N_("A campaign is a row of chapters. Winning the last one wins the campaign."),
                N_(
                    "The roster has two more investigators than the team. Those who played a chapter regain 2 "
                    "sanity, or all of it if they met its second goal. Those who stayed behind regain all."
                ),
                N_(
                    "Each survivor keeps one relic or piece of gear that they hold when a chapter ends, and every scar."
                ),
                N_(
                    "The devoured and the retired are gone for good, and recruits fill the roster. Nobody on the "
                    "roster can be a successor during a chapter."
                ),
                N_("After each win, choose one of three boons. It lasts for the rest of the campaign."),
                N_(
                    "After a loss, try again with a new deal, or go on. If you go on, that chapter's town is lost: "
                    "every later chapter starts with a cultist on each of the three places nearest its gate, "
                    "until 10 have been added to the usual setup."
                ),
                N_("No ritual is completed while a chapter is being set up."),
            ),
            page(
                "twists",
                N_("The chapters' twists"),
                "tokens/page tokens/tide tokens/surveyor",
                *(twist.rule for twist in TWISTS.values()),
            ),
        ),
    )
)
