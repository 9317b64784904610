"""The hills, the train, the vortices and the Dunwich Horror."""

from collections.abc import Callable, Iterator

from game.engine.game import Game
from game.engine.records import Event
from game.expansion.hills import horror, rules
from game.expansion.hills.horror import HORROR, Stance
from game.expansion.hills.rules import HILLS, Hills
from game.expansion.mythos.monsters import Mythos
from game.text import chronicle, reasons, rulebook
from game.text.cards import MODULE_TEXTS, CardText, add_deck
from game.text.first_tips import FIRST_TIPS, FirstTip
from game.text.language import BARE_NAMES, N_, _, noun
from game.text.modules.effects import in_words, modified
from game.text.modules.mythos import MYTHOS_PAGES
from game.text.modules.mythos_cards import powers
from game.text.modules.town import ability_in_words
from game.text.names import Names
from game.text.numbers import NUMBERS
from game.text.prompts import PROMPTS, Prompt
from game.text.rule_pages import page

STANCES = {card.id: card for card in HILLS.cards if isinstance(card, Stance)}

NUMBERS.update(
    extra_leads=rules.EXTRA_LEADS,
    train_fare=rules.FARE,
    horror_tokens=rules.TOKENS_FOR_THE_HORROR,
    horror_toughness=HORROR.traits.toughness,
    horror_fight=HORROR.traits.fight,
    horror_damage=HORROR.traits.damage,
    horror_stirs_on=HORROR.stirs_on,
    horror_cards=len(STANCES),
)

BARE_NAMES.update(set(rules.LOCATIONS) - {"Devil's Hopyard"})

MODULE_TEXTS["hills"] = CardText(
    N_("The Hills"), N_("A second board, a train ride away, where vortices feed the Dunwich Horror.")
)
PILE_NAMES = {
    horror.RELICS: N_("Relics"),
    "common": N_("Common items"),
    "unique": N_("Unique items"),
    "spell": N_("Spells"),
    "skill": N_("Skills"),
    "ally": N_("Allies"),
}


def stance_rule(name: str) -> str:
    """How the card differs from the Horror's own numbers."""
    traits, changes = STANCES[name].traits, []
    if traits.fight != HORROR.traits.fight:
        fight, usual = modified("fight", traits.fight), f"{HORROR.traits.fight:+}"
        changes.append(_("{fight}, in place of {usual}.").format(fight=fight, usual=usual))
    if traits.damage != HORROR.traits.damage:
        changes.append(f"{_('Damage {count}').format(count=traits.damage)}.")
    return " ".join((*changes, *powers(traits)))


add_deck(
    N_("The Horror's cards"),
    "mythos",
    {name: CardText(card.title, "", card.story) for name, card in STANCES.items()},
    stance_rule,
)

TRAIN_RULE = N_(
    "The train joins the Train Station and the depot in the hills, for 1 action and, with the town, ${train_fare}. "
    "It is free with a Rail Pass, and the way home is free to whoever cannot pay."
)
UNSTABLE_RULE = N_("Unstable ground: a Mythos card that names it brings a lead and a monster here.")
LEAD_RULE = N_(
    "End a move on a location to take all its leads. A lead that is placed under an investigator is taken at once."
)
VORTEX_RULE = N_(
    "A monster that enters a vortex returns to the cup, raises terror by 1 and adds a Horror token, up to "
    "{horror_tokens}. No investigator ever enters one."
)
TRACK_RULE = N_(
    "At {horror_tokens} tokens the Dunwich Horror appears on Sentinel Hill. A token can be removed only before "
    "the track is full."
)
STIRRING_RULE = N_(
    "It never leaves the hill. Each time that it would move it rolls a die, and a {horror_stirs_on} or more adds "
    "1 doom. It does not roll while an investigator is on the hill."
)
WOUNDS_RULE = N_(
    "Its toughness is always {horror_toughness}. Its wounds last while anyone stays on the hill."
)
PRIZE_RULE = N_(
    "The victor takes any one card from the relic pile or, with the town, from the items, spells, skills or allies."
)


def victors_due() -> str:
    return _("The victor also earns this: {reward}").format(reward=in_words(horror.VICTORS_DUE))


def _abilities() -> Iterator[str]:
    yield _("With the town, every location but the streets has encounters, and these have abilities:")
    for name, ability in rules.HILL_ABILITIES.items():
        if ability:
            yield f"{noun(name)}: {ability_in_words(ability)}"
    yield _("The Theater then has none.")


MYTHOS_PAGES += (
    page(
        "hills",
        N_("The hills"),
        "tokens/lead monsters/wizard_whateley",
        N_(
            "The hills are a second board: four streets, each joined to the other three, and nine locations, each "
            "joined only to its street. The signpost at the map's edge, or V, turns the view from one board to the "
            "other."
        ),
        N_("With the hills, everyone starts with {extra_leads} more leads."),
        TRAIN_RULE,
        N_(
            "No bus runs here. The Silver Key, a card that takes you to any location, and the return of the Lost "
            "all reach the hills. So do cards that speak of the whole board."
        ),
        N_(
            "The hills count as Dunwich for trading clues, and for nothing else. They have no summoning cards, and "
            "hold no cultists or Shoggoths: cultists that would join you here cost 1 sanity instead."
        ),
        N_(
            "Each unstable location starts with a lead, and one of them with a monster. Each Mythos card puts a "
            "lead and a monster on the one that it names. The other locations are shelters, but the streets are not."
        ),
        LEAD_RULE,
    ),
    page("hill_abilities", N_("The hills' abilities"), "", more=_abilities),
    page(
        "vortices",
        N_("The vortices"),
        "tokens/horror_token monsters/goat_spawn",
        N_(
            "Monsters in the hills are outside the limit, and never go to the Outskirts. A location's arrows lead "
            "to its street. A street's are drawn on the map, and some lead into a vortex."
        ),
        N_("While the towns are at their limit, a flier in the hills cannot rise to the Sky, and stays."),
        VORTEX_RULE,
        N_(
            "A monster stays where an investigator stands, so one who guards a street keeps it from the vortex. "
            "Fliers use the Sky here too, but reach only the streets."
        ),
        TRACK_RULE,
    ),
    page(
        "horror",
        N_("The Horror on Sentinel Hill"),
        "scenes/horror",
        TRACK_RULE,
        STIRRING_RULE,
        WOUNDS_RULE,
        N_(
            "Each investigator's combat starts by shuffling its {horror_cards} cards and drawing one, which holds "
            "until it dies or that investigator leaves. Unless the card says otherwise, its damage is "
            "{horror_damage} and, as it is too large to miss, you have Fight {horror_fight:+} against it."
        ),
        N_("It is Spawn, so it is no trophy. Its death empties the track, which can fill again."),
        PRIZE_RULE,
        more=lambda: (victors_due(),),
    ),
)

PROMPTS.update(
    respite=Prompt(N_("The {who} rests at the Shack"), N_("Choose what to regain.")),
    choose_pile=Prompt(N_("The {who} has earned any one card"), N_("Choose the pile to search.")),
    choose_prize=Prompt(
        N_("The {who} chooses a prize"), N_("Hover over a card to read it, and click to take it.")
    ),
)
reasons.REASONS.update(
    no_train=N_("The train stops only at the Train Station and at the depot in the hills."),
    no_train_fare=N_("You cannot pay the train's fare."),
)


def _token_line(event: Event, names: Names) -> tuple[str, str]:
    if event.kind == "horror_token":
        text, tone = _("The Horror grows: {count} of {total} tokens."), "eldritch"
    else:
        text, tone = _("The Horror is starved: {count} of {total} tokens."), "good"
    return text.format(count=event.amount, total=rules.TOKENS_FOR_THE_HORROR), tone


chronicle.LINES.update(horror_token=_token_line, horror_token_removed=_token_line)
chronicle.SENTENCES.update(
    {
        ("moved", "train"): (N_("The {who} takes the train to the {place}."), "plain"),
        "lead_placed": (N_("A lead turns up at the {place}."), "good"),
        "vortex_entered": (N_("The {title} is swallowed by the {place}!"), "bad"),
        "horror_came": (N_("The Dunwich Horror has come to Sentinel Hill!"), "eldritch"),
        "stance_drawn": (N_("The {who} draws the Horror's card: {title}."), "eldritch"),
    }
)
rulebook.EVENT_PAGES.update(
    {
        **dict.fromkeys(("train", "lead_placed"), "hills"),
        **dict.fromkeys(("vortex_entered", "horror_token", "horror_token_removed"), "vortices"),
        **dict.fromkeys(("horror_came", "stance_drawn"), "horror"),
    }
)


def _with_hills(applies: Callable[[Game], object]) -> Callable[[Game], object]:
    return lambda game: Hills.tag in game.state.parts and applies(game)


FIRST_TIPS += (
    FirstTip(
        "horror",
        _with_hills(lambda game: HORROR.id in Mythos.of(game.state).monsters),
        N_(
            "The Horror adds doom until it is slain. Its wounds last while anyone stays on its hill, so go together."
        ),
    ),
    FirstTip(
        "vortices",
        _with_hills(horror.vortex_bound),
        N_(
            "In the hills, a monster is one star from a vortex. Stand with it, or defeat it, before it feeds the Horror."
        ),
    ),
    FirstTip(
        "hills",
        _with_hills(lambda game: game.state.team[game.state.active].place in game.rules.board.railway),
        N_(
            "The train to the hills stops here. Leads lie there for the taking: click the signpost, or press V, to look."
        ),
    ),
)
