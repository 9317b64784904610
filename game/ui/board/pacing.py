"""How an end of turn keeps its pace with monsters on the board: what is hurried, overlapped or only told."""

from game.engine.records import Event
from game.engine.state import State
from game.expansion.mythos.monsters import Mythos
from game.storage.history import Beat

# Skipping stops at these, since they change the rules.
NOT_TO_BE_MISSED = ("battle_began", "awakened", "insane", "horror_came")
NEVER_HURRIED = {*NOT_TO_BE_MISSED, "evil_stirs", "devoured", "knocked_out", "scarred", "overrun", "ended"}

FIRST_HASTE, MOST_HASTE, HASTE_A_SECOND = 1.35, 3.0, 0.45
MYTHOS_HASTE = 2.2  # The least, in the turn that ends with a Mythos card.
READING_HASTE = 1.45
TO_BE_READ = {"mythos_drawn", "rolled", "checked", "gained", "condition_on", "ambushed", "turn"}

# Their words stay at the map's edge while play goes on, which gives longer to read them than a clip would.
ASIDES = {
    *("terror", "doom", "ally_fled", "shop_closed", "gear_lost"),
    *("servant_toll", "ancient_stirred", "monster_stirred"),
}

# The progress at which the next clip may start. The rest of this one plays on beneath it.
GIVES_WAY_AT = {
    **dict.fromkeys(("discarded", "lead_placed", "effect_began", "effect_ended"), 0.3),
    **dict.fromkeys(
        ("flipped", "delayed", "encountered", "kept_out", "cultists_removed", "horror_token"), 0.35
    ),
    **dict.fromkeys(("rubble", "gate_burst", "seal_held", "outskirts_overflowed"), 0.5),
    **dict.fromkeys(("rumor_began", "rumor_spread", "surge"), 0.6),
    **dict.fromkeys(("drew", "played", "vortex_entered"), 0.8),
}
# These need the middle of the view to themselves.
IN_THE_MIDDLE = {*TO_BE_READ, *NEVER_HURRIED, "drew", "played", "horror_token", "world_reached"} - {"turn"}
OUTLASTS_A_GLIDE = {"horror_token"}
ONE_FOR_EACH_SEAT, ECHO = ("counted", "sanity"), 0.15


def may_be_hurried(before: State, beat: Beat) -> bool:
    ends_turn = not {before.phase, beat.state.phase}.isdisjoint(("draw", "summon"))
    return ends_turn and Mythos.tag in before.parts and beat.event.kind not in NEVER_HURRIED


def gives_way_at(event: Event, following: Event) -> float:
    if event.kind in ONE_FOR_EACH_SEAT and following.kind == event.kind and following.seat != event.seat:
        return ECHO
    if {event.kind, following.kind} <= IN_THE_MIDDLE:
        return 1
    return GIVES_WAY_AT.get(event.kind, 1)


def haste_after(seconds: float, with_a_card: bool) -> float:
    """A chain gathers pace as it goes on."""
    return min(MOST_HASTE, max(MYTHOS_HASTE * with_a_card, FIRST_HASTE + HASTE_A_SECOND * seconds))
