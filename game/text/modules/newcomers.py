"""The eight newcomers."""

from game.expansion import newcomers
from game.text import chronicle, reasons, rulebook
from game.text.cards import MODULE_TEXTS, ROLES, CardText, RoleText
from game.text.language import N_
from game.text.numbers import NUMBERS
from game.text.prompts import PROMPTS, Prompt

NUMBERS.update(foreseen=newcomers.CARDS_FORESEEN, songs_price=newcomers.SONGS_PRICE)

MODULE_TEXTS["newcomers"] = CardText(
    N_("Newcomers"), N_("Eight more investigators, each with an insane side.")
)

ROLES.update(
    penitent=RoleText(
        "Penitent",
        N_("Prays at each awakening"),
        N_("Prays for her own town"),
        N_(
            "{actions} actions. After each Old One awakens, she regains 1 sanity and may remove a cultist from anywhere."
        ),
        N_(
            "{insane_actions} actions. After each Old One awakens, she may remove a cultist from the town that she is in."
        ),
    ),
    psychic=RoleText(
        "Psychic",
        N_("Turns a summons aside"),
        N_("Sees, but cannot act"),
        N_(
            "{actions} actions. Once a turn, for 1 action, she sees the top {foreseen} summoning cards and puts one at the bottom."
        ),
        N_(
            "{insane_actions} actions. Once a turn, for 1 action, she sees the top {foreseen} summoning cards, and moves none."
        ),
    ),
    musician=RoleText(
        "Musician",
        N_("Fears no gate or beast"),
        N_("Draws a smaller crowd"),
        N_("{actions} actions. He never rolls for a gate or a Shoggoth."),
        N_("{insane_actions} actions. He rolls as others do, but Paranoid brings him only 1 cultist."),
    ),
    explorer=RoleText(
        "Explorer",
        N_("Guides and steadies"),
        N_("Takes another along"),
        N_(
            "{actions} actions. He may take one investigator along on a walk. Once a turn, he stops 1 point of anyone's loss of sanity or stamina."
        ),
        N_("{insane_actions} actions. He may take one investigator along on a walk."),
    ),
    singer=RoleText(
        "Singer",
        N_("Breaks one ritual"),
        N_("Her song costs cards"),
        N_("{actions} actions. Once a game, she may cancel a ritual that a fourth cultist has caused."),
        N_(
            "{insane_actions} actions. Once a game, for {songs_price} cards, she may cancel a ritual that a fourth cultist has caused."
        ),
    ),
    soldier=RoleText(
        "Soldier",
        N_("First cultist is free"),
        N_("Never retreats"),
        N_(
            "{actions} actions. The first cultist that he defeats each turn costs no action. He is never delayed."
        ),
        N_(
            "{insane_actions} actions. His first cultist is still free, and he is never delayed. To walk away from any cultist, he must first defeat one there."
        ),
    ),
    athlete=RoleText(
        "Athlete",
        N_("First walk is free"),
        N_("Will not take the bus"),
        N_(
            "{actions} actions. Her first walk each turn costs no action. A repeated scar does not devour her."
        ),
        N_(
            "{insane_actions} actions. Her first walk is still free, and a repeated scar does not devour her. She cannot take the bus."
        ),
    ),
    handyman=RoleText(
        "Handyman",
        N_("Trades any clue"),
        N_("Gives any clue"),
        N_("{actions} actions. He gives and takes clues of any town, wherever he is."),
        N_("{insane_actions} actions. He gives clues of any town, but takes them as others do."),
    ),
)

PROMPTS.update(
    vision=Prompt(
        N_("The {who} sees what is coming"), N_("These are the next summoning cards, from left to right.")
    ),
    song=Prompt(N_("The {who} may break the ritual"), N_("She can do it once in a game.")),
)
reasons.REASONS.update(
    nobody_to_take=N_("Nobody is here to take along."),
    must_fight=N_("The insane Soldier must defeat a cultist here before he walks away."),
    will_not_ride=N_("The insane Athlete will not take the bus."),
)
chronicle.SENTENCES.update(
    foresaw=(N_("The {who} has a vision."), "plain"),
    buried=(N_("The card of the {place} goes to the bottom."), "good"),
)
rulebook.EVENT_PAGES.update(foresaw="psychic", buried="psychic")
