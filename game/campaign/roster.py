"""Who there is to send, and what a chapter leaves of them."""

from collections.abc import Iterable

from attrs import evolve, frozen

from game.engine.hooks import Rules
from game.engine.state import Investigator, State
from game.expansion.ancients.battle import FALLEN
from game.expansion.common.sheets import Sheets
from game.expansion.scars.rules import Scar
from game.expansion.town.gear import MEMBERSHIP, Gear
from game.rules.base import FULL_SANITY

REST = 2  # The sanity that those who played regain between chapters.


@frozen
class Member:
    role: str
    sanity: int = FULL_SANITY
    keepsakes: tuple[str, ...] = ()  # Relics and gear. More than one only while the choice is open.
    scars: tuple[str, ...] = ()


def departed(state: State) -> list[str]:
    """Those who were devoured in this game, or retired."""
    fallen = [member.role for member in state.team if member.away == FALLEN]
    return [*Sheets.of(state).gone, *fallen] if Sheets.tag in state.parts else []


def survivor(rules: Rules, played: Investigator, rest: int) -> Member:
    gear = rules.deck(Gear)
    kept = [
        card
        for card in played.kit
        if card in gear and not gear[card].errand and gear[card].deck != MEMBERSHIP
    ]
    return Member(
        played.role,
        min(FULL_SANITY, played.sanity + rest),
        tuple(sorted([*(card for card in played.hand if isinstance(card, str)), *kept])),
        tuple(card for card in played.kit if card in rules.deck(Scar)),
    )


def after_chapter(roster: Iterable[Member], rules: Rules, state: State, excelled: bool) -> tuple[Member, ...]:
    members = {member.role: evolve(member, sanity=FULL_SANITY) for member in roster}
    members |= {
        played.role: survivor(rules, played, FULL_SANITY if excelled else REST) for played in state.team
    }
    return tuple(member for member in members.values() if member.role not in departed(state))
