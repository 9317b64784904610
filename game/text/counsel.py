"""What computer teammates say, and why a hint is good."""

from game.ai.plans import Intent, Reason
from game.engine.records import Action
from game.text.language import N_, _, ngettext
from game.text.modules.effects import counted
from game.text.names import Names, percent

REQUESTS = {"collect": N_("Collect"), "guard": N_("Guard"), "meet": N_("Meet")}

_INTENTS = {
    "seal": N_("I'm making for the {place}, to seal the gate of {town}."),
    "give": N_("{other}, I'll meet you at the {place} with a clue of {town}."),
    "take": N_("{other}, I'll come to the {place} for your clue of {town}."),
    "meet": N_("{other}, I'll meet you at the {place}."),
    "clear": N_("I'll deal with the cultists at the {place}."),
    "shoggoth": N_("I'm going after the Shoggoth at the {place}."),
    "relic": N_("This is the moment for a relic."),
    "explore": N_("I'll see this gate from the other side."),
    "mend": N_("I need to see to myself."),
    "foresee": N_("Let me look at what is coming."),
    "errand": N_("I have a call to make at the {place}."),
    "ability": N_("I have business at the {place}."),
    "wave": N_("I'll meet the wave at the {place}."),
    "witness": N_("I'll hear the witness at the {place}."),
    "monster": N_("I'll take on the monster at the {place}."),
    "rumor": N_("I'll put an end to the rumor at the {place}."),
    "vortices": N_("I'll keep them from the vortices."),
    "horror": N_("I'm going up after the Horror."),
    "battle": N_("Everything that we have, now."),
    "wait": N_("I'll hold my ground."),
}

_REASONS = {
    "win": N_("wins the game"),
    "survive": N_("heads off a loss"),
    "seal": N_("seals the gate of {town}"),
    "ritual": N_("stops a {chance} ritual at the {place}"),
    "shoggoth": N_("deals with the Shoggoth at the {place}"),
    "set": N_("brings the {who} to {count} clues of {town}"),
    "approach": N_("gets nearer to sealing {town}"),
    "meet": N_("sets up a trade with the {who} at the {place}"),
    "guard": N_("keeps watch at the {place}"),
    "sanity": N_("protects the sanity of the {who}"),
    "explore": N_("leads to a seal for fewer clues"),
    "mend": N_("gets rid of a hurt"),
    "foresee": N_("may turn a summoning aside"),
    "errand": N_("makes an errand's stop at the {place}"),
    "ability": N_("ends where the {place} can be used"),
    "wave": N_("holds back the wave at the {place}"),
    "witness": N_("hears the witness at the {place}"),
    "monster": N_("fights the monster at the {place}"),
    "rumor": N_("may end the rumor at the {place}"),
    "vortices": N_("guards the vortices"),
    "horror": N_("closes in on the Dunwich Horror"),
    "battle": N_("gives the most dice before the end"),
    "actions": N_("gains actions"),
}


def speech(intent: Intent, names: Names) -> str:
    return _(_INTENTS[intent.kind]).format(
        place=names.place(intent.place), town=names.town(intent.town), other=names.who(intent.other)
    )


def reasoning(reasons: tuple[Reason, ...], names: Names) -> str:
    if not reasons:
        return _("Nothing else does better.")
    return _("Why: {reasons}.").format(reasons="; ".join(_reason(reason, names) for reason in reasons))


def _reason(reason: Reason, names: Names) -> str:
    count = round(reason.amount)
    if reason.kind == "supply":
        returned = ngettext(
            "returns {count} cultist to the supply", "returns {count} cultists to the supply", count
        )
        return returned.format(count=count)
    return _(_REASONS[reason.kind]).format(
        place=names.place(reason.place),
        town=names.town(reason.town),
        who=names.who(reason.seat),
        chance=percent(reason.amount),
        count=count,
    )


def plea(action: Action, owner: int, names: Names) -> str:
    """A teammate's request for a human's card, money or company."""
    if action.kind == "escort":
        sentence = _("{owner}, will you come with me to the {place}?")
        return sentence.format(owner=names.who(owner), place=names.place(action.place))
    if action.kind == "pay":
        sentence = _("{owner}, can you spare {things}?")
        return sentence.format(owner=names.who(owner), things=counted("money", int(action.name)))
    if action.kind == "relic":
        sentence = _("{owner}, will you play your {card}?")
    elif action.kind == "swap":
        sentence = _("{owner}, may I swap for your {card}?")
    else:
        sentence = _("{owner}, may I have your {card}?")
    card = action.cards[-1] if action.cards else action.name
    return sentence.format(owner=names.who(owner), card=names.card(card))
