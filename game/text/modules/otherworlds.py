"""Another Time and Lost Carcosa."""

from game.engine.records import Event
from game.expansion.otherworlds import rules
from game.text import chronicle, reasons, rulebook
from game.text.cards import MODULE_TEXTS, CardText
from game.text.language import N_, _
from game.text.modules.common import EXPANSION_PAGES
from game.text.names import Names
from game.text.numbers import NUMBERS
from game.text.prompts import PROMPTS, Prompt
from game.text.rule_pages import page

NUMBERS["explorers_discount"] = rules.EXPLORERS_DISCOUNT

MODULE_TEXTS["otherworlds"] = CardText(
    N_("Other Worlds"), N_("Go through a gate, and come back able to seal it with fewer clues.")
)
WORLD_NAMES = {rules.ANOTHER_TIME: N_("Another Time"), rules.LOST_CARCOSA: N_("Lost Carcosa")}

ENTERING_RULE = N_(
    "On an open gate, 1 action takes you to the first area of its world. That adds 1 doom, and ends your actions. "
    "1 action reaches the second area, and 1 more returns you to an open gate of that world."
)
EXPLORED_RULE = N_(
    "Any return, even an early one, leaves you explored: while you stay on that gate, sealing it costs you "
    "{explorers_discount} clues fewer."
)
LOST_RULE = N_(
    "Knocked out or driven insane there, or with no open gate home, you are Lost in Time and Space. You miss your "
    "next actions, and then return to any location, unexplored."
)
EXPANSION_PAGES.append(
    page(
        "otherworlds",
        N_("Other Worlds"),
        "story/another_time story/lost_carcosa",
        N_("Two gates lead to Another Time, and two to Lost Carcosa."),
        ENTERING_RULE,
        N_(
            "Each area gives an encounter. No other action is possible there, and nothing on the board reaches you: "
            "cultists that would join you cost 1 sanity instead."
        ),
        EXPLORED_RULE,
        LOST_RULE,
        N_(
            "Returning is a gate use, with its roll; entering is not. Nyarlathotep bars only entering by choice. The "
            "Silver Key brings you back unexplored."
        ),
        N_("A gate that opens under you pulls you in, delayed. Being sent home does not end a delay."),
    )
)

PROMPTS.update(
    sent_home=Prompt(N_("The {who} finds a way home"), N_("Click the gate to come out of.")),
    wash_ashore=Prompt(N_("The {who} returns from nowhere"), N_("Click any location.")),
)
reasons.REASONS.update(
    in_other_world=N_("In an Other World you can only go on."),
    lost_in_time=N_("You are Lost in Time and Space. End the turn to return."),
    not_in_first_area=N_("You are not in the first area of an Other World."),
    not_in_second_area=N_("The way home is from the second area."),
)


def _world_line(event: Event, names: Names) -> tuple[str, str]:
    sentence = (
        _("The {who} enters {world}.") if event.amount == 1 else _("The {who} goes deeper into {world}.")
    )
    return sentence.format(who=names.who(event.seat), world=_(WORLD_NAMES[event.name])), "eldritch"


chronicle.LINES["world_reached"] = _world_line
chronicle.SENTENCES.update(
    explored=(N_("The {who} has explored the gate of {town}."), "good"),
    lost_in_time=(N_("The {who} is Lost in Time and Space!"), "bad"),
)
rulebook.EVENT_PAGES.update(dict.fromkeys(("world_reached", "explored", "lost_in_time"), "otherworlds"))
