"""Each event as a line of the chronicle."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.records import NONE, Event
from game.text.cards import ENDINGS, FACES
from game.text.language import N_, _, ngettext
from game.text.names import Names, card_title
from game.text.rulebook import page_about


class Line(NamedTuple):
    text: str
    tone: str  # "plain", "good", "bad", "eldritch" or "turn"
    place: int
    page: str  # In the rulebook.


# By the event's kind, or by its kind and name. An empty sentence leaves the event out.
SENTENCES: dict[str | tuple[str, str], tuple[str, str]] = {
    "turn": (N_("Turn {amount}: {who}"), "turn"),
    "drafted": (N_("The {who} joins the team."), "plain"),
    "dealt": (N_("The {who} starts with {cards}."), "plain"),
    "drew": (N_("The {who} draws {cards}."), "plain"),
    "discarded": (N_("The {who} discards {cards}."), "plain"),
    "played": (N_("The {who} plays {card}."), "good"),
    "gave": (N_("The {who} gives {cards} to the {other}."), "plain"),
    "retrieved": (N_("The {who} recovers {cards}."), "good"),
    "found_relic": (N_("The {who} finds a relic: {card}."), "good"),
    "arranged": (N_("The next cards will be: {order}."), "good"),
    ("moved", "walk"): (N_("The {who} walks to the {place}."), "plain"),
    ("moved", "bus"): (N_("The {who} rides to the {place}."), "plain"),
    ("moved", "gate"): (N_("The {who} steps through to the {place}."), "plain"),
    ("moved", "key"): (N_("The key takes the {who} to the {place}."), "plain"),
    ("moved", "cure"): (N_("The {who} wakes at the {place}."), "good"),
    "sealed": (N_("The {who} seals the gate of {town}!"), "good"),
    "actions_gained": (N_("The {who} gains {amount} actions."), "good"),
    "rolled": (N_("The {who} rolls: {face}."), "plain"),
    "roll_spared": (N_("The Warded Box spares the {who} a roll."), "good"),
    "insane": (N_("The {who} goes insane!"), "bad"),
    "recovered": (N_("The {who} is sane again."), "good"),
    "flipped": ("", "plain"),
    "regrouped": (N_("The summoning discards go back on top."), "bad"),
    "summoning_skipped": (N_("The summoning is skipped."), "good"),
    "cultist_placed": (N_("A cultist comes to the {place}."), "bad"),
    "cultist_moved": (N_("A cultist is lured to the {place}."), "plain"),
    "kept_out": (N_("The Elder Sign guards the {place}."), "good"),
    "shoggoth_placed": (N_("A Shoggoth rises at the {place}."), "eldritch"),
    "shoggoth_moved": (N_("A Shoggoth crawls to the {place}."), "eldritch"),
    "shoggoth_left": (N_("A Shoggoth enters the gate at the {place}."), "eldritch"),
    "shoggoth_removed": (N_("The Shoggoth at the {place} is destroyed."), "good"),
    "ritual": (N_("A ritual is completed at the {place}!"), "bad"),
    "evil_stirs": (N_("Evil stirs!"), "eldritch"),
    "awakened": (N_("{title} awakens!"), "eldritch"),
    "effect_began": (N_("The {title} takes effect."), "good"),
    "effect_ended": (N_("{title}: its effect ends."), "plain"),
}


# For events that one sentence cannot cover: each gives the text and the tone.
LINES: dict[str, Callable[[Event, Names], tuple[str, str]]] = {}


def describe(event: Event, names: Names) -> Line:
    if event.kind in LINES:
        return Line(*LINES[event.kind](event, names), event.place, page_about(event))
    sentence, tone = _counted(event) or _plain(event)
    text = sentence.format(
        who=names.who(event.seat),
        other=names.who(event.other),
        place=names.place(event.place),
        town=names.town_at(event.place),
        cards=names.cards(event.cards),
        card=names.card(event.cards[0]) if event.cards else "",
        order=", ".join(map(names.card, event.cards)),
        face=_(FACES[str(event.cards[0])].name) if event.kind == "rolled" else "",
        title=card_title(event.name),
        amount=abs(event.amount),
    )
    return Line(text, tone, event.place, page_about(event))


def describe_run(event: Event, names: Names, times: int) -> Line:
    """The same event, several times in a row."""
    line = describe(event, names)
    if times == 1:
        return line
    if event.kind in ("cultists_removed", "counted"):
        return describe(event._replace(amount=event.amount * times), names)
    if event.kind in ("discarded", "retrieved"):
        return describe(event._replace(cards=event.cards * times), names)
    if event.kind == "cultist_placed":
        sentence = _("{amount} cultists come to the {place}.")
        return line._replace(text=sentence.format(amount=times, place=names.place(event.place)))
    return line._replace(text=f"{line.text} ×{times}")


def _plain(event: Event) -> tuple[str, str]:
    if event.kind == "ended":
        if event.name == "cthulhu":  # His awakening has a line already.
            return _("The game is lost."), "turn"
        return _(ENDINGS[event.name].name), "turn"
    sentence, tone = SENTENCES.get((event.kind, event.name)) or SENTENCES[event.kind]
    return sentence and _(sentence), tone


def _counted(event: Event) -> tuple[str, str] | None:
    count = abs(event.amount)
    if event.kind == "sanity" and event.amount < 0:
        return _("The {who} loses {amount} sanity."), "bad"
    if event.kind == "sanity":
        return _("The {who} regains {amount} sanity."), "good"
    if event.kind == "supply_changed" and event.amount < 0:
        return _("{amount} cultists leave the supply."), "bad"
    if event.kind == "supply_changed":
        return _("{amount} cultists return to the supply."), "good"
    if event.kind == "cultists_removed" and event.seat == NONE:
        return ngettext(
            "A cultist burns at the {place}.", "{amount} cultists burn at the {place}.", count
        ), "good"
    if event.kind == "cultists_removed":
        return ngettext("The {who} defeats a cultist.", "The {who} defeats {amount} cultists.", count), "good"
    return None
