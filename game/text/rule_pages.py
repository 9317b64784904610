"""The rulebook's own words. A name in braces is one of the rules' numbers."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.text.cards import EVIL_STIRS_TEXT
from game.text.language import N_


class RulePage(NamedTuple):
    id: str
    title: str
    pictures: tuple[str, ...]
    paragraphs: tuple[str, ...]
    more: Callable[[], Iterable[str]]  # Paragraphs that are made from the rules' data.


def page(
    name: str, title: str, pictures: str, *paragraphs: str, more: Callable[[], Iterable[str]] = tuple
) -> RulePage:
    return RulePage(name, title, tuple(pictures.split()), paragraphs, more)


_BASICS = (
    page(
        "turn",
        N_("A turn in brief"),
        "investigators/detective cards/back_player cards/back_summoning",
        N_("You win together by sealing all four gates."),
        N_(
            "1. Take up to {actions} actions: walk, ride the bus, use a gate, defeat a cultist or a Shoggoth, "
            "trade a card, or seal a gate."
        ),
        N_(
            "2. Draw {cards_drawn} player cards. Resolve any Evil Stirs, then discard or play relics down to "
            "{hand_limit} cards."
        ),
        N_(
            "3. Summon: flip {few_summons} cards, or {many_summons} once {awake_for_more} Old Ones are awake. "
            "Each places a cultist, and a star moves the Shoggoths."
        ),
        N_("Relics cost no action, and anyone may play one between these steps."),
    ),
    page(
        "endings",
        N_("How does the game end?"),
        "scenes/sealed scenes/cthulhu",
        N_("The fourth seal wins at once. The team loses at once in any of five ways:"),
        N_("Cthulhu, the seventh Old One, awakens. An Ancient One in its place is fought instead."),
        N_("The cultists run out: one must be placed, and none of the {all_cultists} is in the supply."),
        N_("A Shoggoth must be placed, and all {all_shoggoths} are on the board."),
        N_("The cards run out: a player must draw, and fewer than {cards_drawn} cards are left."),
        N_("Every investigator is insane."),
        N_("A win scores 13, less the awake Old Ones, plus the seals and the sane investigators."),
    ),
    page(
        "setup",
        N_("Setting up"),
        "cards/back_old_one cards/back_summoning cards/back_player",
        N_("Six random Old Ones sleep in a row, with Cthulhu seventh."),
        N_("Seven summoning cards place 3, 3, 2, 2, 1 and 1 cultists, and then a Shoggoth."),
        N_(
            "Each player drafts one of two investigators, and starts at the Train Station with {full_sanity} sanity."
        ),
        N_(
            "Each town has {town_clues} clues; Normal removes one of each, and Difficult two. For 2, 3 or 4 "
            "players, 4, 5 or 6 relics are shuffled in, and each is dealt 4, 3 or 2 cards. Hands are open."
        ),
        N_("The rest is split into {stirs_cards} piles, each with one Evil Stirs in it, and stacked."),
    ),
    page(
        "advice",
        N_("How to win"),
        "investigators/doctor investigators/hunter investigators/reporter",
        N_("Guard your sanity. Every gate trip, relic and Shoggoth is a roll, and the insane act less."),
        N_("Plan trades together. Agree who collects which town, and meet inside that town."),
        N_("Stop Shoggoths before they reach a gate. Sealing their gate turns them away for free."),
        N_(
            "Clear locations with {most_cultists} cultists first, above all those in the summoning discards: "
            "Evil Stirs brings them back."
        ),
        N_("Watch the supply. Running out of cultists loses more games than Cthulhu does."),
    ),
)

_ACTIONS = (
    page(
        "walk",
        N_("How do I walk?"),
        "landmarks/train_station landmarks/university",
        N_("One action moves you along one road. Click a farther location to walk several roads at once."),
        N_("If you end any move on a Shoggoth's location, roll the sanity die."),
    ),
    page(
        "bus",
        N_("How does the bus work?"),
        "landmarks/diner cards/clue_innsmouth landmarks/docks",
        N_("From a bus stop, spend one action and discard a clue. Go to any location in that clue's town."),
        N_("If the clue is of the town that you are in, go anywhere at all. You need not get off at a stop."),
    ),
    page(
        "gate",
        N_("How do I use a gate?"),
        "landmarks/park pieces/gate landmarks/graveyard",
        N_("One action takes you from an open gate to any other open gate. Then roll the sanity die."),
        N_("A Shoggoth at the far end means a further roll. A sealed gate cannot be used."),
    ),
    page(
        "fight",
        N_("What does fighting cost?"),
        "pieces/cultist_idle pieces/shoggoth_idle",
        N_("One action defeats one cultist on your location. It goes back to the supply."),
        N_(
            "A Shoggoth takes {shoggoth_actions} actions in one turn. Draw a relic, if any is left. "
            "The fight itself needs no roll."
        ),
    ),
    page(
        "trade",
        N_("How do we trade?"),
        "cards/clue_arkham cards/clue_innsmouth cards/clue_kingsport cards/clue_dunwich",
        N_("For one action, give or take one card, with someone on your location."),
        N_("A clue can be traded only in its own town. A relic can be traded anywhere."),
        N_("Anyone who then holds more than {hand_limit} cards must discard or play relics at once."),
    ),
    page(
        "seal",
        N_("What does sealing cost?"),
        "pieces/gate pieces/seal",
        N_("On an open gate, spend one action and discard {seal_clues} clues of its town."),
        N_(
            "Remove one cultist from each location of that town. The town still receives cultists and Shoggoths."
        ),
        N_("An insane investigator who seals a gate is cured."),
    ),
    page(
        "relics",
        N_("When can I play a relic?"),
        "relics/silver_key relics/elder_sign relics/warded_box",
        N_("In anyone's turn, for no action, but never while a card is resolving. Then roll the sanity die."),
        N_(
            "The chances are: between actions, before the draw, between two Evil Stirs, at the hand limit, "
            "before the summoning, and between summoning cards."
        ),
        N_("A relic that could do nothing cannot be played."),
        N_(
            "The game passes most of these chances for you. Click a relic while cards are turning to stop at the next."
        ),
    ),
)

_THREATS = (
    page(
        "summoning",
        N_("What is summoning?"),
        "cards/back_summoning cards/summoning pieces/cultist_idle",
        N_(
            "Each location has one summoning card. A turn ends by flipping {few_summons}, or {many_summons} once "
            "{awake_for_more} Old Ones are awake."
        ),
        N_(
            "One at a time, each places a cultist on its location. If it has a star, the Shoggoths then move."
        ),
        N_("When the deck is empty, the discards are shuffled into a new one."),
    ),
    page(
        "rituals",
        N_("What is a ritual?"),
        "pieces/cultist_idle cards/back_old_one",
        N_(
            "A location holds {most_cultists} cultists. One more is not placed: the next Old One awakens instead, "
            "and nothing spreads."
        ),
        N_("That needs no figure, so it does not lose the game when the supply is empty."),
        N_("A Shoggoth that enters a gate completes a ritual too."),
        N_("Some Old Ones strike once. Those with an infinity sign last for the rest of the game."),
    ),
    page(
        "evil_stirs",
        N_("What does Evil Stirs do?"),
        "cards/evil_stirs",
        EVIL_STIRS_TEXT.rule,
        N_(
            "It then leaves the game, and you draw no card in its place. Two drawn together resolve one by one."
        ),
    ),
    page(
        "shoggoths",
        N_("How do Shoggoths move?"),
        "pieces/shoggoth_idle pieces/gate",
        N_(
            "When a star is summoned, each moves one road toward the nearest open gate. The active player breaks ties."
        ),
        N_("One that already stands on an open gate goes back to the supply, and completes a ritual."),
    ),
    page(
        "die",
        N_("When do I roll?"),
        "pieces/die_blank pieces/die_delirious pieces/die_psychotic pieces/die_paranoid",
        N_("After using a gate, after playing a relic, and when you draw Evil Stirs."),
        N_(
            "Once for each Shoggoth, when you end a move on it or it comes to you. Staying with one is no roll."
        ),
        N_(
            "Two faces are blank. Two are Delirious: lose {delirious} sanity. One is Psychotic: lose {psychotic}. "
            "One is Paranoid: {paranoid} cultists come to your location."
        ),
    ),
    page(
        "insanity",
        N_("Insanity and the cure"),
        "investigators/magician investigators/magician_insane",
        N_("At 0 sanity your card turns over. You have one action fewer, at once, and a different power."),
        N_("You still roll, but only Paranoid matters."),
        N_(
            "Seal a gate to be cured: regain {full_sanity} sanity and the lost action, and move to the Church or "
            "the Hospital."
        ),
    ),
)

_DETAILS = (
    page(
        "rulings",
        N_("Our rulings"),
        "",
        N_("Where the sources that we could read do not decide, this game plays as follows."),
        N_("The Docks card has a star. No one rolls for a Shoggoth that starts on their location."),
        N_("The number of summoning cards is fixed when the summoning begins."),
        N_("Paranoid fills a location to {most_cultists}, and causes at most one ritual."),
        N_(
            "Shoggoths all move together. Then investigators roll, once for each arrival, and then rituals resolve."
        ),
        N_(
            "The insane Hunter has no cheap Shoggoth. Her own roll comes before any other that the move brings."
        ),
        N_("The Magician moves each relic for free only once a turn."),
        N_(
            "The Occultist never moves a cultist onto {most_cultists} others. Insane, she moves two different ones."
        ),
        N_("The insane Reporter's search of the discards costs one action."),
        N_("If Azathoth finds fewer than {azathoth} cultists in the supply, the team loses."),
        N_("The stars on Shub-Niggurath's cards do nothing."),
        N_("Relics may be played between two Evil Stirs."),
        N_(
            "A relic resolves, with its roll, before any hand limit that it causes. Every hand is checked after a draw."
        ),
        N_("With the Mi-Go Eye, the sealer chooses which clue to leave out."),
        N_("The Warded Box stops every roll, whatever its reason."),
        N_("The fourth seal wins before any cure. Being cured where you stand is not a move."),
    ),
    page(
        "teammates",
        N_("Teammates and hints"),
        "investigators/driver investigators/occultist",
        N_(
            "Click an investigator's name to hand that seat to the computer, or to take it back, at any time."
        ),
        N_(
            "There you can also ask a teammate to collect a town's clues, to guard a town, or to meet someone."
        ),
        N_("Teammates know only what you know, and they ask before they take your card or play your relic."),
        N_(
            "The bulb draws a suggested turn on the board, with its reasons. Play it step by step, or all at once."
        ),
    ),
    page(
        "controls",
        N_("Mouse and keyboard"),
        "",
        N_(
            "Click a location to go there, an enemy to fight it, and a card to play or trade it. What is legal glows."
        ),
        N_(
            "Where there are several ways to a location, the buttons under it take the bus or the gate at once."
        ),
        N_("Hover over anything for its card. Right-click it, or press F1, for its page in this book."),
        N_(
            "The wheel, or + and −, zooms. A drag, or Shift with the arrows, pans. A click or Space skips an animation."
        ),
        N_("Tab visits what can be done, the arrows visit everything, Enter clicks, and Escape goes back."),
        N_(
            "With Ctrl, the arrows stop only at what glows. I: look closer. Page Up, Page Down: the chronicle."
        ),
        N_("B: bus. G: gate. F: defeat. T: trade. S: seal. P: power. E: end the turn. R: stop for relics."),
        N_(
            "Z: undo. Y: redo. O: odds. H: hint. W: make the computer wait. D: discards. K: the sheet. F11: full screen."
        ),
        N_("M: the Mythos cards drawn so far. V: look across to the hills, or back."),
        N_("N: end the turn with an encounter. U: end it by using the location. 1 to 9: choose that answer."),
    ),
)

CHAPTERS: list[tuple[str, Sequence[RulePage]]] = [
    (N_("Basics"), _BASICS),
    (N_("Actions"), _ACTIONS),
    (N_("Threats"), _THREATS),
    (N_("Details"), _DETAILS),
]
