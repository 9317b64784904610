"""The Mythos cards and the monsters, described from their data."""

from collections.abc import Iterator

from game.engine.records import NONE
from game.expansion.mythos import headlines, monsters
from game.expansion.mythos.deck import CARDS, MythosCard
from game.expansion.mythos.environments import Environment
from game.expansion.mythos.headlines import Headline
from game.expansion.mythos.monsters import Monster, Traits
from game.expansion.mythos.rumors import Rumor
from game.modules import MODULES
from game.text.cards import SAME_AS, CardText, add_deck
from game.text.language import N_, _, ngettext, noun
from game.text.modules.effects import bargain, in_words, modified
from game.text.names import card_title

TOWNS = "Arkham", "Innsmouth", "Kingsport", "Dunwich"  # For the rulebook, which has no map at hand.

CARD_KINDS: dict[type[MythosCard], str] = {
    Headline: N_("Headline"),
    Environment: N_("Environment"),
    Rumor: N_("Rumor"),
}
_WHOM = {
    headlines.ACTIVE: N_("The active investigator: {effects}"),
    headlines.EVERYONE: N_("Everyone on the board: {effects}"),
    headlines.SHELTERED: N_("Everyone in a shelter: {effects}"),
    headlines.EXPOSED: N_("Everyone outside a shelter: {effects}"),
}


def rumors_toll(card: Rumor) -> str:
    return _("With each later Mythos card: {toll}").format(toll=in_words(card.toll))


def mythos_rule(name: str) -> str:
    card = CARDS[name]
    if isinstance(card, Headline):
        effects = in_words(card.effects)
        return _(_WHOM[card.whom]).format(effects=effects) if card.whom in _WHOM else effects
    if isinstance(card, Rumor):
        ending = _("1 action at its token: {attempt}").format(attempt=bargain(card.price, card.attempt))
        return f"{rumors_toll(card)}\n{ending}"
    assert isinstance(card, Environment)
    return _(card.rule)


def gate_in_words(card: MythosCard, towns: tuple[str, ...] = TOWNS) -> str:
    if card.gate == NONE:
        return _("It names no gate.")
    red = _("It names the gate of {town}, in red.")
    return (red if card.red else _("It names the gate of {town}.")).format(town=towns[card.gate])


def _mythos_omens(name: str) -> Iterator[str]:
    card = CARDS[name]
    yield gate_in_words(card)
    yield _("In the hills it names: {place}.").format(place=noun(card.hill))
    if isinstance(card, Rumor):
        yield _("Its token goes to {town}, but not to the gate.").format(town=TOWNS[card.town])
    yield _(card.story)


for _title, _kind in (N_("Headlines"), Headline), (N_("Environments"), Environment), (N_("Rumors"), Rumor):
    _cards = {
        name: CardText(card.title, "", card.story) for name, card in CARDS.items() if isinstance(card, _kind)
    }
    add_deck(_title, "mythos", _cards, mythos_rule, _mythos_omens)


MONSTERS = {
    card.id: card for module in MODULES.values() for card in module.cards if isinstance(card, Monster)
}
_KINDS = {
    "zealot": CardText("Zealot", "", N_("He was a deacon, and has kept the voice for it.")),
    "ghoul": CardText("Ghoul", "", N_("It knows everyone in the old families, from below.")),
    "rat_thing": CardText("Rat-thing", "", N_("The paws are what you remember. They have fingernails.")),
    "goat_spawn": CardText("Goat Spawn", "", N_("The hoofprints come in twos, and very far apart.")),
    "wraith": CardText("Wraith", "", N_("A cold place in the air, which has noticed you.")),
    "colour": CardText("Colour Out of Space", "", N_("The apples were never larger, and they taste of ash.")),
    "mummy": CardText("Mummy", "", N_("The museum's label says that it is a priest. It says 'was'.")),
    "spectral_hunter": CardText("Spectral Hunter", "", N_("It shows on the photograph, just behind you.")),
    "formless_spawn": CardText("Formless Spawn", "", N_("It comes under the door, and then it stands up.")),
    "wizard_whateley": CardText(
        "Wizard Whateley", "", N_("They buried him in August. He has been busy since.")
    ),
    "dark_young": CardText("Dark Young", "", N_("There was no tree in that field yesterday.")),
    "star_vampire": CardText("Star Vampire", "", N_("You can see it only after it has fed.")),
    "hunting_horror": CardText(
        "Hunting Horror", "", N_("The stars go out in a row, and the row is turning.")
    ),
    "beast": CardText("Beast", "", N_("Of his thousand faces, this is the one with none.")),
    "child": CardText("Child of Abhoth", "", N_("No two are alike, and none is finished.")),
    "servant": CardText(
        "Servant of Glaaki", "", N_("It still has your friend's hat on, and it is dripping.")
    ),
    "dunwich_horror": CardText(
        "Dunwich Horror", "", N_("Bigger than a barn, and it takes after its father.")
    ),
}

GAIT_NAMES = {
    monsters.WALKER: N_("Walker"),
    monsters.FAST: N_("Fast walker"),
    monsters.STALKER: N_("Stalker"),
    monsters.FLIER: N_("Flier"),
    monsters.STILL: N_("Never moves"),
}
_DEFENCES = {
    ("physical", monsters.RESISTS): N_("Physical weapons give half their bonus."),
    ("physical", monsters.IMMUNE): N_("Physical weapons give no bonus."),
    ("magical", monsters.RESISTS): N_("Spells and magical weapons give half their bonus."),
    ("magical", monsters.IMMUNE): N_("Spells and magical weapons give no bonus."),
}
_STIRRINGS = {
    "colour": N_(
        "On each star it rolls: on {faces}, everyone in its town, or in the hills if it is there, loses 1 sanity."
    ),
    "wizard_whateley": N_(
        "On each star he rolls: on {faces}, a cultist joins him, or in the hills a Horror token is added."
    ),
    "dunwich_horror": N_("On each star it rolls: on {faces}, 1 doom."),
}


def statistics(traits: Traits) -> str:
    parts = [
        _(GAIT_NAMES[traits.gait]),
        _("Toughness {count}").format(count=traits.toughness),
        _("Damage {count}").format(count=traits.damage),
        *(modified(skill, by) for skill, by in (("sneak", traits.sneak), ("fight", traits.fight)) if by),
    ]
    return " · ".join(parts)


def powers(traits: Traits) -> Iterator[str]:
    if traits.horror:
        yield ngettext(
            "Horrifying: {count} sanity roll before your first round.",
            "Horrifying: {count} sanity rolls before your first round.",
            traits.horror,
        ).format(count=traits.horror)
    if traits.dread:
        yield ngettext(
            "{count} sanity roll before every round.",
            "{count} sanity rolls before every round.",
            traits.dread,
        ).format(count=traits.dread)
    if traits.doom:
        yield _("{count} doom for each round that it survives.").format(count=traits.doom)
    for defence in ("physical", traits.physical), ("magical", traits.magical):
        if defence in _DEFENCES:
            yield _(_DEFENCES[defence])


def nature(monster: Monster) -> Iterator[str]:
    """What no card changes."""
    if face := monster.stirs_on:
        yield _(_STIRRINGS[monster.kind]).format(faces=f"{face}–6".removeprefix("6–"))
    if monster.spawn:
        yield _("Spawn: outside the limit, and no trophy.")
    if monster.mask_of:
        yield _("A Mask: it joins the cup when {name} awakens.").format(name=card_title(monster.mask_of))


def _copies(kind: str) -> list[Monster]:
    return [monster for monster in MONSTERS.values() if monster.kind == kind]


def monster_rule(name: str) -> str:
    monster = MONSTERS.get(name) or _copies(name)[0]
    return " ".join((f"{statistics(monster.traits)}.", *powers(monster.traits), *nature(monster)))


def _monster_notes(kind: str) -> Iterator[str]:
    copies = _copies(kind)
    yield _("Copies: {count}.").format(count=len(copies))
    if emblems := [TOWNS[monster.emblem] for monster in copies if monster.emblem != NONE]:
        yield ngettext("Emblem: {towns}.", "Emblems: {towns}.", len(emblems)).format(towns=", ".join(emblems))
    yield _(_KINDS[kind].flavour)


add_deck(N_("Monsters"), "monsters", _KINDS, monster_rule, _monster_notes)
SAME_AS.update({name: monster.kind for name, monster in MONSTERS.items()})
