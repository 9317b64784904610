"""Follows the player's clicks along the choices until one is made."""

from typing import NamedTuple

from game.engine.records import Action
from game.text.language import N_, _
from game.ui.board.choices import Choice
from game.ui.board.targets import Target


class Option(NamedTuple):
    """A line of the small menu: a choice to make, or a target to go on from."""

    choice: Choice
    goes_on: bool = False


class Picker:
    def __init__(self, choices: list[Choice]) -> None:
        self._choices = choices
        self.path: tuple[Target, ...] = ()
        self._next: dict[Target, list[Choice]] = {}
        self.restart()

    def restart(self) -> None:
        self._follow(())

    def go_on_from(self, target: Target) -> None:
        self._follow((*self.path, target))

    def _follow(self, path: tuple[Target, ...]) -> None:
        self.path, self._next = path, {}
        depth = len(path)
        for choice in self._choices:
            if len(choice.path) > depth and choice.path[:depth] == path:
                self._next.setdefault(choice.path[depth], []).append(choice)

    def allows(self, target: Target) -> bool:
        return target in self._next

    def targets(self) -> list[Target]:
        return list(self._next)

    def entry_for(self, action: Action) -> Target | None:
        """The entry of a module's question that takes this action."""
        ways = (
            choice.path[0] for choice in self._choices if choice.actions == (action,) and not choice.repeats
        )
        return next((target for target in ways if target.kind == "entry"), None)

    def places(self) -> list[int]:
        """Those to mark. Cultists are too many, and Shoggoths are marked only when nothing else will do."""
        alone = all(target.kind == "shoggoth" for target in self._next)
        return [target.where for target in self._next if target.kind == "place" or alone]

    def meant_by(self, target: Target, place: int) -> Target:
        """A click on a piece that has no use of its own is a click on the place where it stands."""
        beneath = Target("place", place)
        if self.allows(target) or target.kind not in ("cultist", "shoggoth", "monster", "pawn", "token"):
            return target
        if target.kind == "pawn" and self.allows(Target("seat", target.where)):
            return Target("seat", target.where)
        # Sealing is never what a click on a piece meant.
        return (
            beneath
            if any(c.actions[0].kind != "seal" and not c.confirm for c in self._next.get(beneath, ()))
            else target
        )

    def options(self, target: Target) -> list[Option]:
        choices = self._next.get(target, [])
        complete = [choice for choice in choices if len(choice.path) == len(self.path) + 1]
        for choice in complete:
            # Nothing beats a one-action walk. The bus and the gate stay on their buttons.
            if choice.actions[0].kind == "walk" and len(choice.actions) == 1:
                return [Option(choice)]
        for choice in () if self.path else complete:
            # Nor does a fare beat a free ride.
            if choice.actions[0].kind == "bus" and not (choice.actions[0].cards or choice.actions[0].name):
                return [Option(choice)]
        # A lure stays on its button too, where the cultist can be defeated.
        if len(complete) == 1 and complete[0].actions[0].kind == "defeat_cultist":
            return [Option(complete[0])]
        options = [Option(choice) for choice in complete]
        for choice in choices:
            if len(choice.path) > len(self.path) + 1:
                return [*options, Option(choice._replace(label=_next_step(choice), cost=""), goes_on=True)]
        return options

    def instruction(self) -> str:
        """What to click next, when a path has been begun."""
        kinds = {target.kind for target in self._next}
        if "place" in kinds:
            return _("Click where to go.") if self._icon() != "power" else _("Click where to move it.")
        if "gear" in kinds:
            return _("Click what is to change hands. A face shows that investigator's sheet.")
        if "seat" in kinds:
            return _("Click an investigator.")
        return _("Click a glowing card.") if "card" in kinds else _("Click the enemy to move.")

    def heading(self) -> str:
        return _next_step(next(iter(self._next.values()))[0])

    def _icon(self) -> str:
        return next(iter(self._next.values()))[0].icon


# What a choice of several clicks is called, by its icon.
HEADINGS = {
    "bus": N_("Take the bus"),
    "gate": N_("Travel through the gate"),
    "trade": N_("Trade"),
    "power": N_("Move an enemy"),
}


def _next_step(choice: Choice) -> str:
    return _(HEADINGS[choice.icon])
