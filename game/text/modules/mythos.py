"""The Mythos: its rulebook pages, prompts, refusals, chronicle lines and tips."""

from game.engine.game import Game
from game.engine.records import NONE, Event
from game.expansion.mythos import arrivals, fights
from game.expansion.mythos.deck import CARDS
from game.expansion.mythos.monsters import OUTSKIRTS, SKY, Mythos
from game.text import chronicle, reasons, rulebook
from game.text.cards import MODULE_TEXTS, CardText
from game.text.first_tips import FIRST_TIPS, FirstTip
from game.text.language import N_, _, ngettext
from game.text.modules.common import EXPANSION_CHAPTER
from game.text.modules.mythos_cards import MONSTERS
from game.text.names import Names, card_title
from game.text.numbers import NUMBERS
from game.text.prompts import PROMPTS, ROLL_CAUSES, Prompt
from game.text.rule_pages import CHAPTERS, page

NUMBERS.update(
    mythos_cards=len(CARDS),
    spare_room=arrivals.SPARE_ROOM,
    outskirts_and_players=arrivals.OUTSKIRTS_AND_PLAYERS,
    leads_for_a_kill=fights.LEADS_FOR_A_KILL,
    watchful_actions=fights.WATCHFUL_ACTIONS,
)

MODULE_TEXTS["mythos"] = CardText(
    N_("The Mythos"), N_("Bad news each round. Monsters pour from the gates, and seals can burst.")
)

DRAWING_RULE = N_(
    "A Mythos card is drawn at setup, after each round of turns, and after each Old One resolves."
)
LIMIT_RULE = N_(
    "The towns and the Sky together hold {spare_room} more monsters than there are players. Any more go to the "
    "Outskirts. At {most_terror} terror the limit is lifted."
)
OUTSKIRTS_RULE = N_(
    "The Outskirts hold {outskirts_and_players} monsters, less one for each player. One more sends them all to the "
    "cup, and raises terror by 1."
)
SKY_RULE = N_(
    "A flier with no prey beside it goes to the Sky. When it next moves, it drops on the unsheltered investigator "
    "with the lowest Sneak, anywhere, or stays up."
)
SHELTER_RULE = N_("A shelter: stalkers and fliers do not hunt you here.")

# The hills and the Ancient Ones add their pages to it.
MYTHOS_PAGES = [
    page(
        "mythos",
        N_("The Mythos"),
        "cards/back_mythos mythos/comet mythos/sea_fog",
        N_("With the Mythos, everyone has {watchful_actions} more action each turn."),
        DRAWING_RULE,
        N_("That card takes the place of the terror that an awakening brings with the Town."),
        N_(
            "The deck has {mythos_cards} cards, and is reshuffled when it runs out. A card's gate comes first, and "
            "then its words. A card that caused the draw finishes before it."
        ),
        N_("A headline acts once. An environment changes a rule until the next environment replaces it."),
        N_(
            "A rumor puts a token on a random location of its town, and takes its toll with each later Mythos card. "
            "Go there and spend 1 action to try to end it."
        ),
        N_(
            "While one rumor is in play a second is ignored, though its gate still counts. At setup a rumor is "
            "shuffled back, and another card drawn."
        ),
    ),
    page(
        "surges",
        N_("Surges and bursts"),
        "mythos/walpurgis pieces/seal",
        N_(
            "A card that names an open gate causes a surge: as many monsters as there are open gates or players, "
            "whichever is more. At setup it places just one."
        ),
        N_(
            "They are spread evenly over the open gates, and none gets more than the named one: 7 monsters over 3 "
            "gates go 3, 2, 2. Where that leaves a choice, or there is no room for all, you choose the gates "
            "before the monsters are drawn."
        ),
        N_(
            "A card that names a sealed gate does nothing there, unless it is red. Then the gate bursts: the seal "
            "is gone and one monster appears, with no doom and no surge."
        ),
        N_(
            "Sealing it again costs {clues_to_reseal} clues of any towns. The Elder Sign's town never bursts. To "
            "win, all four gates must be sealed at once."
        ),
        N_("After its words, any red card moves every flier."),
    ),
    page(
        "monster_limit",
        N_("The limit and the Outskirts"),
        "mythos/brush_fires mythos/exodus",
        LIMIT_RULE,
        OUTSKIRTS_RULE,
        N_(
            "Each monster bears a town's emblem. Sealing that town's gate returns them all to the cup, from the "
            "Outskirts too."
        ),
        N_(
            "The last place in the row of Old Ones awakens at once if a monster must come from an empty cup, or at "
            "{most_terror} terror with twice the limit in play."
        ),
        N_(
            "Spawn come only by their own rules. They are outside the limit, never go to the Outskirts, and earn "
            "no trophy or lead."
        ),
    ),
    page(
        "prowling",
        N_("How monsters move"),
        "monsters/ghoul monsters/rat_thing monsters/wraith",
        N_(
            "Monsters move after the Shoggoths, on each star of the summoning step. Each star is black or white, "
            "and each location has an arrow of each colour."
        ),
        N_(
            "A walker follows the arrow of the star's colour. A fast one follows it twice, but stops at an "
            "investigator. A monster that shares a location with an investigator neither moves nor rolls."
        ),
        N_(
            "A stalker steps to an adjacent investigator who is not in a shelter: the one with the lowest Sneak, "
            "and the active player breaks ties. With none, it follows the arrow. A flier hunts in the same way."
        ),
        SKY_RULE,
        N_(
            "Shelters are marked on their names. Neither they nor the Elder Sign keep out a monster that follows "
            "an arrow. Whoever is pushed out of a location follows its black arrow."
        ),
    ),
    page(
        "sneaking",
        N_("Sneaking"),
        "monsters/spectral_hunter tokens/d6_5",
        N_(
            "To leave a monster's location, or to seal there, pass a Sneak check against each monster in turn. At "
            "the first failure you take its damage and lose the action, but keep your cards."
        ),
        N_("A monster that you have evaded stays evaded until you move, or the turn ends."),
        N_(
            "Entering is free, but a two-road walk stops at a monster. A passenger sneaks for themselves. A forced "
            "move needs no check, and nor does any other action."
        ),
        N_(
            "Gear or an ally that moves you needs the check, and is exhausted if you fail. The Silver Key needs none."
        ),
    ),
    page(
        "monsters",
        N_("Fighting monsters"),
        "monsters/dark_young gear/revolver",
        N_(
            "A round is 1 action and a Fight check. Successes add up over the turn. Short of the monster's "
            "toughness, you take its damage. Its wounds close when the turn ends."
        ),
        N_("A defeated monster returns to the cup, and earns you a trophy and {leads_for_a_kill} lead."),
        N_(
            "Once you have fought it, you pass no items or money until it is dead or evaded, or the turn ends."
        ),
        N_("A horrifying monster costs a sanity roll before your first round against it in each turn."),
        N_(
            "Resistance halves the bonus of each physical or magical weapon, rounding up, and immunity cancels it. "
            "The gear's other effects stand."
        ),
        N_(
            "An encounter's monster is drawn from the cup: choose one round, or one Sneak check, and then it is "
            "gone. One that comes with a gate stays on the board."
        ),
        N_("With the Mythos, defeating a Shoggoth needs no Fight check."),
    ),
]
CHAPTERS.insert(CHAPTERS.index(EXPANSION_CHAPTER) + 1, (N_("The Mythos"), MYTHOS_PAGES))

PROMPTS.update(
    spread_surge=Prompt(
        N_("A surge: the {who} places {left} more"),
        N_("Click the gate for the next monster. Any beyond the limit go to the Outskirts."),
    ),
    choose_prey=Prompt(N_("The {monster} has a choice of prey"), N_("Click the location that it goes to.")),
    dispel=Prompt(N_("The {who} returns a monster to the cup"), N_("Click a glowing monster.")),
    ambush=Prompt(N_("The {who} is ambushed"), N_("Fight one round, or sneak away.")),
)
ROLL_CAUSES["monster"] = N_("The {who} faces a horrifying monster")
reasons.REASONS.update(
    no_monster=N_("There is no monster here."),
    in_a_fight=N_("Nothing changes hands in the middle of a fight."),
    no_rumor=N_("No rumor can be ended here."),
    rumor_unpaid=N_("You cannot pay what it takes to end this rumor."),
    bus_strike=N_("The drivers are on strike: no bus runs."),
)


def _surge_line(event: Event, names: Names) -> tuple[str, str]:
    text = ngettext(
        "The gate of {town} surges: {count} monster!",
        "The gate of {town} surges: {count} monsters!",
        event.amount,
    )
    return text.format(town=names.town_at(event.place), count=event.amount), "eldritch"


def _wound_line(event: Event, names: Names) -> tuple[str, str]:
    text = ngettext("The {title} has {count} wound.", "The {title} has {count} wounds.", event.amount)
    return text.format(title=card_title(event.name), count=event.amount), "good"


def _ending_line(event: Event, names: Names) -> tuple[str, str]:
    if event.seat == NONE:
        return _("{title}: its effect ends.").format(title=card_title(event.name)), "plain"
    text = _("The {who} puts an end to the rumor: {title}.")
    return text.format(who=names.who(event.seat), title=card_title(event.name)), "good"


chronicle.LINES.update(surge=_surge_line, monster_wounded=_wound_line, mythos_ended=_ending_line)
_SENTENCES = {
    "mythos": {
        "mythos_drawn": (N_("Mythos: {title}."), "eldritch"),
        "environment_began": (N_("A new environment: {title}."), "plain"),
        "rumor_began": (N_("{title}: a rumor starts at the {place}."), "bad"),
        "rumor_spread": (N_("{title}: the rumor spreads."), "bad"),
    },
    "surges": {
        "gate_burst": (N_("The gate of {town} bursts its seal!"), "eldritch"),
        "seal_held": (N_("The seal of {town} holds."), "good"),
        "monster_placed": (N_("The {title} appears at the {place}."), "bad"),
    },
    "monster_limit": {
        "monster_turned_away": (N_("The towns are full: the {title} goes to the Outskirts."), "plain"),
        "outskirts_overflowed": (N_("The Outskirts overflow: {amount} monsters return to the cup."), "bad"),
        "monster_returned": (N_("The {title} returns to the cup."), "good"),
    },
    "prowling": {
        "monster_moved": (N_("The {title} moves to the {place}."), "plain"),
        "monster_soared": (N_("The {title} takes to the Sky."), "plain"),
        "monster_swooped": (N_("The {title} drops on the {place}!"), "bad"),
        "monster_stirred": (N_("The {title} stirs!"), "eldritch"),
    },
    "sneaking": {
        "evaded": (N_("The {who} evades the {title}."), "good"),
        "caught": (N_("The {title} catches the {who}!"), "bad"),
    },
    "monsters": {
        "ambushed": (N_("The {title} ambushes the {who}!"), "bad"),
        "monster_faced": (N_("The {who} fights the {title}."), "plain"),
        "monster_defeated": (N_("The {who} defeats the {title}!"), "good"),
    },
}
for _page, _sentences in _SENTENCES.items():
    chronicle.SENTENCES.update(_sentences.items())
    rulebook.EVENT_PAGES.update(dict.fromkeys(_sentences, _page))
chronicle.SENTENCES.update(
    {
        ("overrun", "empty_cup"): (N_("The cup is empty: the valley is overrun!"), "eldritch"),
        ("overrun", "crowd"): (N_("Twice the limit is abroad: the valley is overrun!"), "eldritch"),
        **{("die_cast", name): (N_("The {title} rolls a {amount}."), "plain") for name in MONSTERS},
    }
)
rulebook.EVENT_PAGES.update(
    surge="surges", monster_wounded="monsters", mythos_ended="mythos", overrun="monster_limit"
)


def _places(game: Game) -> set[int]:
    """Where there are monsters."""
    return set(Mythos.of(game.state).monsters.values()) if Mythos.tag in game.state.parts else set()


# Ahead of the base game's, which whoever plays with monsters has less need of.
FIRST_TIPS[1:1] = (
    FirstTip(
        "sneaking",
        lambda game: _places(game) and fights.blockers(game, game.state.active),
        N_("A monster is here. Click it to fight. To leave or to seal, you must first sneak past it."),
    ),
    FirstTip(
        "prowling",
        lambda game: _places(game) - {SKY, OUTSKIRTS},
        N_("Monsters move on each star. Hover over one to see your odds against it, and where it will go."),
    ),
    FirstTip(
        "monster_limit",
        lambda game: OUTSKIRTS in _places(game),
        N_("The towns are full, so monsters gather in the Outskirts. When those overflow, terror rises."),
    ),
    FirstTip(
        "mythos",
        lambda game: Mythos.tag in game.state.parts and Mythos.of(game.state).rumor,
        N_("A rumor takes its toll with every Mythos card. Go to its token, and click it to end it."),
    ),
    FirstTip(
        "surges",
        lambda game: Mythos.tag in game.state.parts and any(game.state.sealed),
        N_("A red Mythos card can burst a seal. Hover over a gate for the odds, and keep clues to mend it."),
    ),
)
