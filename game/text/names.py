"""The names of the things in one game."""

from collections import Counter
from collections.abc import Sequence

from attrs import frozen

from game.engine.board import Board
from game.engine.records import Card
from game.engine.state import State
from game.text.cards import ROLES as ROLE_TEXTS
from game.text.cards import card_text
from game.text.language import Noun, _, ngettext, noun

CLUE = "{town} clue"


def listing(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{first} and {last}").format(first=", ".join(items[:-1]), last=items[-1])


def count_actions(count: int) -> str:
    if not count:
        return _("no action")
    return ngettext("{count} action", "{count} actions", count).format(count=count)


def card_title(name: str) -> str:
    """Of a card of any deck, an investigator's included."""
    return role_name(name) if name in ROLE_TEXTS else noun(card_text(name).name)


def role_name(role: str) -> str:
    return noun(ROLE_TEXTS[role].name)


@frozen
class Names:
    board: Board
    roles: tuple[str, ...]

    @classmethod
    def of(cls, board: Board, state: State) -> "Names":
        return cls(board, tuple(member.role for member in state.team))

    def who(self, seat: int) -> str:
        role = self.roles[seat]
        return role_name(role) if role else Noun(_("Player {number}").format(number=seat + 1))

    def place(self, place: int) -> str:
        return noun(self.board.locations[place].name)

    def town(self, town: int) -> str:
        return self.board.towns[town]

    def town_at(self, place: int) -> str:
        return self.town(self.board.locations[place].town)

    def card(self, card: Card) -> str:
        if isinstance(card, str):
            return card_title(card)
        pattern = noun(CLUE)
        name = Noun(pattern.format(town=self.town(card)))
        name.feminine = pattern.feminine
        return name

    def cards(self, cards: Sequence[Card]) -> str:
        parts = []
        for card, count in sorted(Counter(cards).items(), key=lambda item: isinstance(item[0], str)):
            if isinstance(card, int):
                clues = ngettext("{count} {town} clue", "{count} {town} clues", count)
                parts.append(clues.format(count=count, town=self.town(card)))
            else:
                parts += [card_title(card)] * count
        return listing(parts)


def percent(chance: float) -> str:
    """Only a certainty is shown as 0% or 100%."""
    whole = round(100 * chance)
    return _("{number}%").format(number=min(99, max(1, whole)) if 1e-9 < chance < 1 - 1e-9 else whole)
