"""A card's effects in words. They are made from its data, so a card always says what it does."""

from collections.abc import Callable, Iterable

from game.expansion.common.effects import Effect, Effects
from game.expansion.common.sheets import SKILLS
from game.text.language import N_, _, ngettext, noun
from game.text.names import card_title, listing

SKILL_NAMES = {"fight": N_("Fight"), "sneak": N_("Sneak"), "lore": N_("Lore")}

_PLAIN = {
    "delay": N_("you are delayed"),
    "lose_turn": N_("you lose your next turn"),
    "devoured": N_("you are devoured"),
    "open_gate": N_("this town's gate opens again"),
    "half_money": N_("lose half your money"),
    "step": N_("move one road"),
    "ride": N_("go to any bus stop"),
    "leap": N_("go to any location"),
    "slay": N_("destroy any Shoggoth"),
    "cleanse": N_("clear one town of cultists"),
    "close_gate": N_("seal any gate"),
    "purge": N_("destroy every Shoggoth, and any monsters but those in the Outskirts"),
    "win_alone": N_("you alone win"),
    "home": N_("return home at once"),
    "lost": N_("you are Lost in Time and Space"),
    "lurker": N_("a monster appears here, and stays"),
    "ambush": N_("a monster ambushes you"),
    "prowl": N_("every monster moves as on a black star"),
    "crawl": N_("every Shoggoth moves"),
    "dispel": N_("return one monster on a location to the cup, unless it is Spawn"),
    "hush": N_("the rumor ends"),
    "evade": N_("you slip past"),
    "defeat": N_("it is defeated"),
    "respite": N_("regain 1 sanity or 1 stamina"),
}
_BY_NAME = {
    ("gear", "common"): N_("take a common item"),
    ("gear", "unique"): N_("take a unique item"),
    ("gear", "spell"): N_("learn a spell"),
    ("gear", "skill"): N_("learn a skill"),
    ("gear", "ally"): N_("an ally joins you"),
    ("shop", "common"): N_("see 3 common items, and buy one if you can"),
    ("shop", "unique"): N_("see 3 unique items, and buy one if you can"),
    ("shop", "spell"): N_("see 3 spells, and buy one if you can"),
    ("shop", "skill"): N_("see 3 skills, and buy one if you can"),
    ("blessing", "counter_rite"): N_("the next ritual is cancelled"),
    ("blessing", "forged"): N_("everyone has 2 more dice against Shoggoths, the Horror and the Ancient One"),
    ("blessing", "chained"): N_("no seal can be broken again"),
    ("blessing", "cheap_seal"): N_("the next seal costs one clue fewer"),
    ("recall", "outskirts"): N_("every monster in the Outskirts returns to the cup"),
    ("recall", "fliers"): N_("every flier on the board or in the Sky returns to the cup"),
    ("recall", "shelters"): N_("every monster in a shelter returns to the cup, unless it is Spawn"),
}
# Things that are counted, as in "+2 leads" or "pay 1 trophy".
COUNTED: dict[str, Callable[[int], str]] = {
    "sanity": lambda count: _("{count} sanity"),
    "stamina": lambda count: _("{count} stamina"),
    "money": lambda count: _("${count}"),
    "doom": lambda count: _("{count} doom"),
    "terror": lambda count: _("{count} terror"),
    "leads": lambda count: ngettext("{count} lead", "{count} leads", count),
    "trophies": lambda count: ngettext("{count} trophy", "{count} trophies", count),
    "gate_trophies": lambda count: ngettext("{count} gate trophy", "{count} gate trophies", count),
    "actions": lambda count: ngettext("{count} action", "{count} actions", count),
    "relic": lambda count: ngettext("{count} relic", "{count} relics", count),
    "discard": lambda count: ngettext("{count} card", "{count} cards", count),
    "items": lambda count: ngettext("{count} item", "{count} items", count),
    "horror_token": lambda count: ngettext("{count} Horror token", "{count} Horror tokens", count),
    "allies": lambda count: ngettext("{count} ally", "{count} allies", count),
}


def counted(kind: str, count: int) -> str:
    return COUNTED[kind](abs(count)).format(count=abs(count))


def signed(kind: str, amount: int) -> str:
    return f"{'+' if amount > 0 else '−'}{counted(kind, amount)}"


def modified(skill: str, modifier: int) -> str:
    return f"{_(SKILL_NAMES[skill])} {modifier:+}".replace("-", "−") if modifier else _(SKILL_NAMES[skill])


def _phrase(effect: Effect) -> str:
    kind, count = effect.kind, abs(effect.amount)
    if kind in COUNTED:
        return signed(kind, effect.amount)
    if plain := _PLAIN.get(kind) or _BY_NAME.get((kind, effect.name)):
        return _(plain)
    match kind:
        case "ordeal":
            return f"{signed('sanity', -count)}, {signed('stamina', -count)}"
        case "cultists" if effect.amount > 0:
            text = ngettext("{count} cultist comes here", "{count} cultists come here", count)
        case "cultists":
            text = ngettext("remove {count} cultist here", "remove {count} cultists here", count)
        case "converts":
            text = ngettext("{count} cultist comes to its token", "{count} cultists come to its token", count)
        case "banish":
            text = ngettext(
                "remove {count} cultist from anywhere", "remove {count} cultists from anywhere", count
            )
        case "clues":
            text = ngettext(
                "take {count} clue from the discards", "take {count} clues from the discards", count
            )
        case "condition":
            text = _("switch on {name}") if effect.amount > 0 else _("switch off {name}")
            return text.format(name=card_title(effect.name))
        case "join":
            return _("membership: {name}").format(name=card_title(effect.name))
        case "go_to":
            return _("go to the {place}, for another encounter").format(place=noun(effect.name))
        case "taken":
            return _("you are taken to the {place}").format(place=noun(effect.name))
    return text.format(count=count)


def as_a_clause(effects: Effects) -> str:
    words = in_words(effects)
    return words[:1].lower() + words[1:]


def in_words(effects: Effects, chance: Callable[[Effect], str] | None = None) -> str:
    """Whole sentences. `chance` gives the odds of a check, where they are known."""
    plain = ", ".join(_phrase(effect) for effect in effects if effect.kind != "check")
    sentences = [f"{plain[:1].upper()}{plain[1:]}."] if plain else []
    for spoils in (effect.passed for effect in effects if effect.kind == "ambush" and effect.passed):
        sentences.append(_("If you defeat it: {result}").format(result=as_a_clause(spoils)))
    for test in (effect for effect in effects if effect.kind == "check"):
        heading = _("{skill} check").format(skill=modified(test.name, test.amount))
        sentences.append(f"{heading} ({chance(test)})." if chance else f"{heading}.")
        for label, outcome in (_("Pass: {result}"), test.passed), (_("Fail: {result}"), test.failed):
            if outcome:
                sentences.append(label.format(result=as_a_clause(outcome)))
    return " ".join(sentences) or _("Nothing happens.")


def price_in_words(price: Effects) -> str:
    return listing([counted(part.kind, part.amount) for part in price])


def bargain(price: Effects, effects: Effects, chance: Callable[[Effect], str] | None = None) -> str:
    paying = _("Pay {price}.").format(price=price_in_words(price)) if price else ""
    return f"{paying} {in_words(effects, chance)}".strip()


def skills_in_words(dice: Iterable[int]) -> str:
    return " · ".join(f"{_(SKILL_NAMES[skill])} {count}" for skill, count in zip(SKILLS, dice, strict=True))
