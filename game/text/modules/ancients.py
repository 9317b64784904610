"""The four Ancient Ones, and the final battle."""

from collections.abc import Iterator

from game.engine.game import Game
from game.engine.records import Event
from game.engine.state import State
from game.expansion.ancients import battle, cards, powers
from game.expansion.ancients.cards import (
    ABHOTH,
    ANCIENTS,
    GLAAKI,
    SHUDDE_MELL,
    TSATHOGGUA,
    Ancient,
    Ancients,
    foe_in,
)
from game.expansion.common.checks import Rolled
from game.expansion.common.sheets import FIGHT
from game.expansion.mythos.monsters import IMMUNE, RESISTS
from game.rules.base import FINALE
from game.text import chronicle, rulebook
from game.text.cards import ENDINGS, MODULE_TEXTS, PICTURES, CardText, add_deck
from game.text.first_tips import FIRST_TIPS, FirstTip
from game.text.language import N_, _, ngettext, noun
from game.text.modules.effects import counted, modified
from game.text.modules.mythos import MYTHOS_PAGES
from game.text.names import Names, card_title, listing
from game.text.numbers import NUMBERS, say
from game.text.prompts import PROMPTS, Prompt
from game.text.rule_pages import page

NUMBERS.update(
    doom_for_a_seal=battle.DOOM_FOR_A_SEAL,
    dice_for_a_seal=battle.DICE_FOR_A_SEAL,
    abhoths_tribute=len(ABHOTH.tribute),
    children=len(powers.CHILDREN),
    servants=len(powers.SERVANTS),
    rubble_tokens=len(cards.RUBBLE),
    rubbles_actions=powers.RUBBLES_ACTIONS,
    **{f"broods_{effect.kind}": effect.amount for effect in powers.BROOD_IS_OUT},
    **{f"devourings_{effect.kind}": effect.amount for effect in powers.A_DEVOURING},
)

MODULE_TEXTS[ANCIENTS.name] = CardText(
    N_("Ancient Ones"), N_("One of four takes Cthulhu's place, and its waking is a battle that you can win.")
)

ANCIENT_CARDS = {card.id: card for card in ANCIENTS.cards if isinstance(card, Ancient)}
# The rule of each is its power while it sleeps.
ANCIENT_TEXTS = {
    ABHOTH.id: CardText(
        "Abhoth",
        N_(
            "Each surge also puts one of its {children} Children on the named gate. With all of them out, it adds "
            "{broods_terror} terror and {broods_doom} doom instead."
        ),
        N_("The grey pool gives birth without end, and eats whatever is slow to crawl away."),
    ),
    GLAAKI.id: CardText(
        "Glaaki",
        N_(
            "Each ally who is discarded brings one of its {servants} Servants to a random gate, and everyone pays "
            "that Servant's toll. A devouring adds {devourings_terror} terror."
        ),
        N_("Those who left town went only as far as the lake."),
    ),
    SHUDDE_MELL.id: CardText(
        "Shudde M'ell",
        N_(
            "Each surge turns one of {rubble_tokens} rubble tokens, and destroys that location. If none is left to "
            "turn, the team loses."
        ),
        N_("The valley was only ever the roof of its burrow."),
    ),
    TSATHOGGUA.id: CardText(
        "Tsathoggua",
        N_(
            "Locations lose their abilities, but for the Hospital, the Church and the shops. Formless Spawn stalk."
        ),
        N_("It opens one eye. It has decided that you are worth the trouble."),
    ),
}
ATTACKS = {
    ABHOTH.id: N_(
        "Each gives up {abhoths_tribute} in any mix of leads, trophies, items and cards, or is devoured."
    ),
    GLAAKI.id: N_("Terror rises by 1, and may bring a Servant's toll. At {most_terror}, all are devoured."),
    SHUDDE_MELL.id: N_("It takes an unturned rubble token. If there is none, all are devoured."),
    TSATHOGGUA.id: N_("Each gives up a trophy and a card, or is devoured."),
}
ATTACK_CRIES = {
    ABHOTH.id: N_("Abhoth overflows!"),
    GLAAKI.id: N_("Glaaki's lake rises!"),
    SHUDDE_MELL.id: N_("Shudde M'ell splits the ground!"),
    TSATHOGGUA.id: N_("Tsathoggua feeds!"),
}
OPENINGS = {TSATHOGGUA.id: N_("All leads are lost as the battle begins.")}
# The last words of a battle that is lost.
EPITAPHS = {
    ABHOTH.id: N_("Later the pool puts out something that has your hands."),
    GLAAKI.id: N_("You walk up out of the lake at dusk, and go to call on your friends."),
    SHUDDE_MELL.id: N_("The county's new maps show a very deep lake."),
    TSATHOGGUA.id: N_("It licks its fingers, and goes back to sleep on the whole valley."),
}
_DEFENCES = {
    ("physical", RESISTS): N_("Physical weapons give half their dice."),
    ("physical", IMMUNE): N_("Physical weapons give no dice."),
    ("magical", RESISTS): N_("Magical weapons and spells give half their dice."),
    ("magical", IMMUNE): N_("Magical weapons and spells give no dice."),
    ("both", RESISTS): N_("All weapons and spells give half their dice."),
    ("both", IMMUNE): N_("Weapons and spells give no dice."),
}
_TOLLS = {
    "spell": N_("a spell"),
    "common": N_("a common item"),
    "unique": N_("a unique item"),
    "skill": N_("a skill"),
}


def fight_of(name: str) -> str:
    modifier = ANCIENT_CARDS[name].fight
    return modified(FIGHT, modifier) + " ±0" * (not modifier)


def measure_of(name: str) -> str:
    return f"{counted('doom', ANCIENT_CARDS[name].doom)} · {fight_of(name)}"


def defences_of(name: str) -> str:
    card = ANCIENT_CARDS[name]
    sides = {"physical": card.physical, "magical": card.magical}
    sides = {"both": card.physical} if card.physical == card.magical else sides
    return " ".join(_(_DEFENCES[side]) for side in sides.items() if side[1]) or _("It has no defences.")


def power_of(name: str) -> str:
    return _("While it sleeps: {rule}").format(rule=say(ANCIENT_TEXTS[name].rule))


def attack_of(name: str) -> str:
    attack = _("Its attack: {rule}").format(rule=say(ATTACKS[name]))
    return f"{attack} {_(OPENINGS[name])}" if name in OPENINGS else attack


def toll_of(servant: str) -> str:
    toll = powers.SERVANTS[servant]
    return counted(toll, powers.LEADS_TAKEN) if toll == powers.LEADS else _(_TOLLS[toll])


def count_successes(count: int) -> str:
    return ngettext("{count} success", "{count} successes", count).format(count=count)


def battle_ahead(game: Game) -> str:
    doom = battle.starting_doom(game)
    return _("If it woke now: {doom}, which takes {successes}.").format(
        doom=counted("doom", doom), successes=count_successes(doom * len(game.state.team))
    )


def battles_end(state: State) -> str:
    part = Ancients.of(state)
    if state.ending == cards.VANQUISHED:
        sentence = _("You beat {name} in round {round} of the final battle.")
    else:
        sentence = _("{name} devoured the last of you in round {round} of the final battle.")
    return sentence.format(name=card_title(part.card), round=max(1, part.round))


def _whole_card(name: str) -> str:
    return "\n".join((f"{measure_of(name)}. {defences_of(name)}", power_of(name), attack_of(name)))


add_deck(N_("Ancient Ones"), "old_ones", ANCIENT_TEXTS, _whole_card)
PICTURES.update({name: f"old_ones/{card.foe}" for name, card in ANCIENT_CARDS.items()})

ENDINGS[cards.VANQUISHED] = CardText(
    N_("The Ancient One falls"),
    N_("You won the final battle."),
    N_("It is not dead, for such things do not die. But it will not wake in your time."),
)
ENDINGS[cards.RUINED] = CardText(
    N_("The valley caves in"),
    N_("A surge came, and no rubble token was left to turn."),
    N_("The trains still run as far as the edge."),
)

RUBBLE_RULE = N_(
    "A destroyed location has no bus stop, ability or encounters, and costs {rubbles_actions} more action to walk "
    "or ride into."
)
SEALS_RULE = N_(
    "Each sealed gate takes {doom_for_a_seal} off its doom, and gives everyone {dice_for_a_seal} more die."
)
TOKENS_RULE = N_(
    "Every 5 or 6 is a success. Each set of as many successes as there are players removes a doom token, and the "
    "rest carry over. Remove the last token, and you win."
)
BATTLE_LEADS_RULE = N_(
    "After your roll, each lead buys one more die. Once your leads are gone, clue cards do the same."
)


def _tolls_and_ruins() -> Iterator[str]:
    yield _("The Servants' tolls are: {things}.").format(things=listing([*map(toll_of, powers.SERVANTS)]))
    yield _("The rubble tokens name: {places}.").format(places=listing([*map(noun, cards.RUBBLE)]))


MYTHOS_PAGES.extend(
    (
        page(
            "ancients",
            N_("The Ancient Ones"),
            "old_ones/abhoth old_ones/glaaki old_ones/shudde_mell old_ones/tsathoggua",
            N_(
                "One Ancient One, chosen or random, takes Cthulhu's place at the end of the row. An Old One of the "
                "same name stays out of the game. Its power holds from the start, and nothing cancels it."
            ),
            N_(
                "When its place is reached, or monsters overrun the valley, the final battle begins instead of the "
                "loss. Sealing all four gates before then still wins."
            ),
            N_("Tsathoggua spares three shops: the Market, the Pawn Shop and the Secret Lodge."),
            N_(
                "Children and Servants are Spawn: they are outside the monster limit, and are never trophies. A "
                "Child can return. Each Servant enters only once, and whoever lacks its toll pays nothing."
            ),
            N_(
                "Investigators and monsters on a location that is destroyed are pushed out along its black arrow."
            ),
            RUBBLE_RULE,
            more=_tolls_and_ruins,
        ),
        page(
            "battle",
            N_("The final battle"),
            "scenes/vanquished tokens/d6_5 tokens/lead",
            N_(
                "Mythos cards in play are discarded, and the Lost are devoured. Draws, summoning and rituals stop, "
                "no money is gained, and relics are only cards. Powers of the action step rest."
            ),
            N_("Only the doom on the Ancient One's card counts."),
            SEALS_RULE,
            N_(
                "1. Each round, exhausted cards refresh, though nothing heals. Then trade cards and items freely, "
                "each once a round. Hand limits hold."
            ),
            N_("2. Each investigator makes a Fight check, and must cast any spell again."),
            BATTLE_LEADS_RULE,
            TOKENS_RULE,
            N_(
                "3. The Ancient One attacks. Nobody replaces the devoured, and a token still takes as many "
                "successes. When all are devoured, the team loses."
            ),
        ),
    )
)

PROMPTS.update(
    muster=Prompt(
        N_("Share out cards and items, then attack"),
        N_("Click a glowing card or item, then whoever is to have it."),
        N_("Attack"),
    ),
    tribute=Prompt(
        N_("The {who} must give up {left} more"), N_("Click something that glows on their panel.")
    ),
)

PROMPTS[f"{FINALE} {Rolled.tag}"] = Prompt(
    N_("The {who} has rolled"), N_("Each 5 or 6 is a success. Try for more, or let the dice stand.")
)

FIRST_TIPS.insert(1, FirstTip("battle", battle.in_battle, BATTLE_LEADS_RULE))
FIRST_TIPS.insert(
    2,
    FirstTip(
        "ancients",
        lambda game: foe_in(game.state),
        N_(
            "An Ancient One ends the row: hover over it to read its power. If it wakes you fight it, so keep "
            "weapons, leads and trophies."
        ),
    ),
)


def _blow_line(event: Event, names: Names) -> tuple[str, str]:
    sentence = (
        _("The {who} strikes {name}: {successes}.") if event.amount else _("The {who} cannot hurt {name}.")
    )
    text = sentence.format(
        who=names.who(event.seat), name=card_title(event.name), successes=count_successes(event.amount)
    )
    return text, "good" if event.amount else "plain"


def _toll_line(event: Event, names: Names) -> tuple[str, str]:
    return _("The Servant's toll: everyone loses {things}.").format(things=toll_of(event.name)), "bad"


def _rubble_line(event: Event, names: Names) -> tuple[str, str]:
    sentence = ngettext(
        "A rubble token is lost: {count} is left.", "A rubble token is lost: {count} are left.", event.amount
    )
    return sentence.format(count=event.amount), "bad"


chronicle.LINES.update(ancient_wounded=_blow_line, servant_toll=_toll_line, rubble_discarded=_rubble_line)
chronicle.SENTENCES.update(
    {
        "ancient_foretold": (N_("{title} sleeps at the end of the row."), "eldritch"),
        "ancient_stirred": (N_("{title} stirs: all its Children are out."), "eldritch"),
        "rubble": (N_("The {place} is destroyed!"), "bad"),
        "battle_began": (N_("{title} awakens, and the final battle begins!"), "eldritch"),
        "battle_round": (N_("Round {amount} of the battle"), "turn"),
        "assailed": ("", "plain"),
    }
)
chronicle.SENTENCES.update(
    (("ancient_attacked", name), (cry, "eldritch")) for name, cry in ATTACK_CRIES.items()
)
rulebook.EVENT_PAGES.update(
    {
        **dict.fromkeys(("servant_toll", "rubble"), "ancients"),
        **dict.fromkeys(("battle_began", "battle_round", "assailed", "ancient_wounded"), "battle"),
        **dict.fromkeys(("ancient_attacked", "rubble_discarded"), "battle"),
    }
)
