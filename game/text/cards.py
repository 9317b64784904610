"""What each card is called and what it says. Cards' names are nouns; rules go through `say`."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from game.rules.base import BASE, OldOne, Relic
from game.text.language import N_
from game.text.numbers import say


class RoleText(NamedTuple):
    name: str
    sane_summary: str
    insane_summary: str
    sane: str
    insane: str


class CardText(NamedTuple):
    name: str
    rule: str
    flavour: str = ""


ROLES = {
    "detective": RoleText(
        "Detective",
        N_("Seals with {detective_clues} clues"),
        N_("Clue trades cost {suspicious_trade}"),
        N_("{actions} actions. He seals a gate with {detective_clues} clues."),
        N_(
            "{insane_actions} actions. He still seals with {detective_clues} clues, but any clue trade with him costs {suspicious_trade} actions."
        ),
    ),
    "doctor": RoleText(
        "Doctor",
        N_("{doctor_actions} actions a turn"),
        N_("{actions} actions a turn"),
        N_("{doctor_actions} actions a turn."),
        N_("{actions} actions a turn."),
    ),
    "driver": RoleText(
        "Driver",
        N_("Walks 1 or 2 roads"),
        N_("Must walk 2 roads"),
        N_(
            "{actions} actions. His walk covers 1 or 2 roads, and he rolls only where it ends. Ithaqua cannot hold him."
        ),
        N_(
            "{insane_actions} actions. His walk covers exactly 2 roads and must end somewhere new. Ithaqua cannot hold him."
        ),
    ),
    "hunter": RoleText(
        "Hunter",
        N_("Clears a whole location"),
        N_("Sees prey everywhere"),
        N_(
            "{actions} actions. One action defeats every cultist on her location. Once a turn, a Shoggoth costs her 1 action."
        ),
        N_(
            "{insane_actions} actions. One action still defeats every cultist. The first time each turn that she enters a "
            "location with no cultist, she rolls: a sanity-loss face puts a cultist there."
        ),
    ),
    "magician": RoleText(
        "Magician",
        N_("Trades relics for free"),
        N_("Must play his relics"),
        N_(
            "{actions} actions. He starts with an extra relic and may hold {magician_limit} cards. He trades relics for no action, "
            "in anyone's action step; each relic moves for free once a turn."
        ),
        N_(
            "{insane_actions} actions. He holds {hand_limit} cards and cannot give relics away. If he can play a relic, he must play "
            "one before ending his actions. He does not roll for relics."
        ),
    ),
    "occultist": RoleText(
        "Occultist",
        N_("Moves the enemy"),
        N_("Nudges two cultists"),
        N_(
            "{actions} actions. For 1 action she moves any cultist up to 2 roads, never onto {most_cultists} others. "
            "For {shoggoth_lure} actions she moves any Shoggoth 1 road."
        ),
        N_(
            "{insane_actions} actions. For 1 action she moves up to 2 cultists 1 road each, never onto {most_cultists} others."
        ),
    ),
    "reporter": RoleText(
        "Reporter",
        N_("Any clue rides anywhere"),
        N_("Digs up old clues"),
        N_(
            "{actions} actions. On the bus, any clue takes her anywhere. From one bus stop to another she needs no clue."
        ),
        N_(
            "{insane_actions} actions. She cannot take the bus. Once a turn, for 1 action, she takes a clue of the town "
            "that she is in from the discards."
        ),
    ),
}

OLD_ONES = {
    "azathoth": CardText(
        "Azathoth",
        N_("{azathoth} cultists leave the supply. If there are fewer, you lose."),
        N_("The piping falters, and the centre of all things turns over in its sleep."),
    ),
    "ithaqua": CardText(
        "Ithaqua",
        N_("To walk out of a location with {ithaqua} or more cultists, first defeat one there."),
        N_("The tracks in the snow are a mile apart."),
    ),
    "nyarlathotep": CardText(
        "Nyarlathotep",
        N_("No one may travel through the gates."),
        N_("He waits at the far end of every short cut."),
    ),
    "yig": CardText(
        "Yig",
        N_("A seal costs one more clue, of a connected town."),
        N_("Every cellar in the valley has begun to rattle."),
    ),
    "yog_sothoth": CardText(
        "Yog-Sothoth",
        N_("Only the active player may play relics."),
        N_("All moments are one moment, and it is not yours."),
    ),
    "atlach_nacha": CardText(
        "Atlach-Nacha",
        N_("Each investigator takes a cultist on their location or loses 1 sanity, but never their last."),
        N_("The bridge is nearly woven. It needs only a few more threads."),
    ),
    "dagon": CardText(
        "Dagon",
        N_("A cultist appears on every gate, sealed or not."),
        N_("The tide came in at midnight, and it walked."),
    ),
    "hastur": CardText(
        "Hastur",
        N_("A Shoggoth appears at the bottom summoning card's location. Then the Shoggoths move."),
        N_("The second act has begun, and the doors are locked."),
    ),
    "shub_niggurath": CardText(
        "Shub-Niggurath",
        N_("A cultist appears at each of the bottom {shub_niggurath} summoning cards' locations."),
        N_("The woods are nearer than they were yesterday."),
    ),
    "shudde_mell": CardText(
        "Shudde M'ell",
        N_("The team shares out a loss of sanity: one point for each player, and one more."),
        N_("The chanting comes up through the soles of your feet."),
    ),
    "tsathoggua": CardText(
        "Tsathoggua",
        N_("The team shares out a discard of one card for each player."),
        N_("It does not hunt. It has never needed to."),
    ),
    "cthulhu": CardText("Cthulhu", N_("The team loses."), N_("The long dream is over. Yours begins.")),
}

RELICS = {
    "alhazreds_flame": CardText(
        "Alhazred's Flame", N_("Remove up to {flame} cultists, or 1 Shoggoth, from anywhere.")
    ),
    "alien_carving": CardText(
        "Alien Carving", N_("The active player gets {carving} more actions. Play it before the draw.")
    ),
    "bizarre_statue": CardText("Bizarre Statue", N_("Skip the next summoning step.")),
    "book_of_shadow": CardText(
        "Book of Shadow", N_("See the top {book} player cards, and put them back in any order.")
    ),
    "elder_sign": CardText(
        "Elder Sign",
        N_("Choose a town with a sealed gate. No cultist or Shoggoth is placed there again."),
    ),
    "last_hourglass": CardText("Last Hourglass", N_("The active player takes any clue from the discards.")),
    "mi_go_eye": CardText("Mi-Go Eye", N_("The next seal costs one clue fewer.")),
    "seal_of_leng": CardText("Seal of Leng", N_("Cancel the lasting effect of one awake Old One.")),
    "silver_key": CardText("Silver Key", N_("The active player moves to any location.")),
    "song_of_kadath": CardText(
        "Song of Kadath",
        N_("Everyone regains 1 sanity, or one investigator regains all of it. The insane turn sane."),
    ),
    "warded_box": CardText(
        "Warded Box", N_("No one rolls the sanity die until the end of its player's next turn.")
    ),
    "xaos_mirror": CardText(
        "Xaos Mirror", N_("Swap one of your clues for one of another investigator's, at any distance.")
    ),
}

# What the rulebook adds, which a card has no room for.
FINE_PRINT = {
    "ithaqua": N_(
        "Only a cultist that you defeated during this visit counts. The bus and the gates are not barred."
    ),
    "yig": N_("Two towns are connected when a road joins them."),
    "alhazreds_flame": N_("A Shoggoth that it removes gives no relic."),
    "elder_sign": N_(
        "Cultists and Shoggoths may still move in, and the stars on that town's cards still act."
    ),
    "mi_go_eye": N_("It adds to the Detective's discount."),
    "seal_of_leng": N_("That Old One still counts as awake. Azathoth's cultists return to the supply."),
    "warded_box": N_(
        "Played in your own turn, it covers that turn and lasts to the end of your following one."
    ),
}

EVIL_STIRS_TEXT = CardText(
    "Evil Stirs",
    N_(
        "Whoever drew it rolls the sanity die. The next Old One awakens. A Shoggoth appears at the bottom "
        "summoning card's location. The summoning discards are shuffled onto the top of their deck."
    ),
)

FACES = {
    "blank": CardText(N_("Steady"), N_("No effect")),
    "delirious": CardText(N_("Delirious"), N_("Lose {delirious} sanity")),
    "psychotic": CardText(N_("Psychotic"), N_("Lose {psychotic} sanity")),
    "paranoid": CardText(N_("Paranoid"), N_("{paranoid} cultists come")),
}

ENDINGS = {
    "sealed": CardText(
        N_("The gates are sealed"),
        N_("You sealed all four gates."),
        N_("Morning comes to the valley, and no one there will ever know what it cost."),
    ),
    "cthulhu": CardText(
        N_("Cthulhu awakens"),
        N_("The seventh Old One awoke."),
        N_("The sea stands up, and has a face."),
    ),
    "cultists": CardText(
        N_("The cult takes the towns"),
        N_("More cultists were needed than the supply held."),
        N_("Every door you knock on is opened by someone in a robe."),
    ),
    "shoggoths": CardText(
        N_("The Shoggoths overflow"),
        N_("A fourth Shoggoth had to appear."),
        N_("By dawn there are no streets, only what fills them."),
    ),
    "deck": CardText(
        N_("Time runs out"),
        N_("There were not two player cards left to draw."),
        N_("The last lead goes cold as the stars slide into place."),
    ),
    "insanity": CardText(
        N_("Madness takes you all"),
        N_("Every investigator was insane at once."),
        N_("You know exactly how to stop it. You tell the nurses every day."),
    ),
}

DIFFICULTIES = {
    "introductory": CardText(N_("Introductory"), N_("All the clues are in the deck.")),
    "normal": CardText(N_("Normal"), N_("One clue of each town is removed.")),
    "difficult": CardText(N_("Difficult"), N_("Two clues of each town are removed.")),
}


MODULE_TEXTS: dict[str, CardText] = {}
PICTURES: dict[str, str] = {}  # Of cards whose pictures are not called by their ids.


class Deck(NamedTuple):
    title: str
    folder: str  # Of its pictures.
    cards: Mapping[str, CardText]
    describe: Callable[[str], str] | None  # Words a card's rule, where that is made from its data.
    notes: Callable[[str], Iterable[str]] | None  # What its page in the rulebook adds.


DECKS: list[Deck] = []
_DECK_OF: dict[str, Deck] = {}
SAME_AS: dict[
    str, str
] = {}  # Copies that have ids of their own, and the card whose words and picture they share.


def add_deck(
    title: str,
    folder: str,
    cards: Mapping[str, CardText],
    describe: Callable[[str], str] | None = None,
    notes: Callable[[str], Iterable[str]] | None = None,
) -> None:
    DECKS.append(Deck(title, folder, cards, describe, notes))
    for name in cards:
        if _DECK_OF.setdefault(name, DECKS[-1]) is not DECKS[-1]:
            raise ValueError(f"two cards are called {name!r}")


def _fine_print(name: str) -> list[str]:
    return [say(FINE_PRINT[name])] if name in FINE_PRINT else []


add_deck(N_("Old Ones"), "old_ones", OLD_ONES, notes=_fine_print)
add_deck(N_("Relics"), "relics", RELICS, notes=_fine_print)


def is_card(name: str) -> bool:
    return SAME_AS.get(name, name) in _DECK_OF


def card_text(name: str) -> CardText:
    name = SAME_AS.get(name, name)
    return _DECK_OF[name].cards[name] if name in _DECK_OF else EVIL_STIRS_TEXT


def card_rule(name: str) -> str:
    name = SAME_AS.get(name, name)
    describe = _DECK_OF[name].describe if name in _DECK_OF else None
    return describe(name) if describe else say(card_text(name).rule)


def card_picture(name: str) -> str:
    if name in PICTURES:
        return PICTURES[name]
    name = SAME_AS.get(name, name)
    return f"{_DECK_OF[name].folder}/{name}" if name in _DECK_OF else "cards/evil_stirs"


def card_notes(name: str) -> list[str]:
    """What the card's kind adds to its own rule."""
    card = next((card for card in BASE.cards if card.id == name), None)
    if isinstance(card, Relic):
        return [
            N_("It costs no action, but its player rolls the sanity die.")
            if card.rolls
            else N_("It costs no action, and no roll.")
        ]
    return [N_("Lasts for the rest of the game.")] if isinstance(card, OldOne) and card.lasting else []
