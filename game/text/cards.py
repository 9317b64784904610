"""What each card is called and what it says."""

from typing import NamedTuple

from game.text.language import N_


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
        N_("Detective"),
        N_("Seals with 4 clues"),
        N_("Clue trades cost 2"),
        N_("4 actions. He seals a gate with 4 clues."),
        N_("3 actions. He still seals with 4 clues, but any clue trade with him costs 2 actions."),
    ),
    "doctor": RoleText(
        N_("Doctor"),
        N_("5 actions a turn"),
        N_("4 actions a turn"),
        N_("5 actions a turn."),
        N_("4 actions a turn."),
    ),
    "driver": RoleText(
        N_("Driver"),
        N_("Walks 1 or 2 roads"),
        N_("Must walk 2 roads"),
        N_(
            "4 actions. His walk covers 1 or 2 roads, and he rolls only where it ends. Ithaqua cannot hold him."
        ),
        N_("3 actions. His walk covers exactly 2 roads and must end somewhere new. Ithaqua cannot hold him."),
    ),
    "hunter": RoleText(
        N_("Hunter"),
        N_("Clears a whole location"),
        N_("Sees prey everywhere"),
        N_(
            "4 actions. One action defeats every cultist on her location. Once a turn, a Shoggoth costs her 1 action."
        ),
        N_(
            "3 actions. One action still defeats every cultist. The first time each turn that she enters a "
            "location with no cultist, she rolls: a sanity-loss face puts a cultist there."
        ),
    ),
    "magician": RoleText(
        N_("Magician"),
        N_("Trades relics for free"),
        N_("Must play his relics"),
        N_(
            "4 actions. He starts with an extra relic and may hold 8 cards. He trades relics for no action, "
            "in anyone's action step; each relic moves for free once a turn."
        ),
        N_(
            "3 actions. He holds 7 cards and cannot give relics away. If he can play a relic, he must play "
            "one before ending his actions. He does not roll for relics."
        ),
    ),
    "occultist": RoleText(
        N_("Occultist"),
        N_("Moves the enemy"),
        N_("Nudges two cultists"),
        N_(
            "4 actions. For 1 action she moves any cultist up to 2 roads, never onto 3 others. "
            "For 2 actions she moves any Shoggoth 1 road."
        ),
        N_("3 actions. For 1 action she moves up to 2 cultists 1 road each, never onto 3 others."),
    ),
    "reporter": RoleText(
        N_("Reporter"),
        N_("Any clue rides anywhere"),
        N_("Digs up old clues"),
        N_(
            "4 actions. On the bus, any clue takes her anywhere. From one bus stop to another she needs no clue."
        ),
        N_(
            "3 actions. She cannot take the bus. Once a turn, for 1 action, she takes a clue of the town "
            "that she is in from the discards."
        ),
    ),
}

OLD_ONES = {
    "azathoth": CardText(
        N_("Azathoth"),
        N_("3 cultists leave the supply. If there are fewer than 3, you lose."),
        N_("The piping falters, and the centre of all things turns over in its sleep."),
    ),
    "ithaqua": CardText(
        N_("Ithaqua"),
        N_("To walk out of a location with 2 or more cultists, first defeat one there."),
        N_("The tracks in the snow are a mile apart."),
    ),
    "nyarlathotep": CardText(
        N_("Nyarlathotep"),
        N_("No one may travel through the gates."),
        N_("He waits at the far end of every short cut."),
    ),
    "yig": CardText(
        N_("Yig"),
        N_("A seal costs one more clue, of a connected town."),
        N_("Every cellar in the valley has begun to rattle."),
    ),
    "yog_sothoth": CardText(
        N_("Yog-Sothoth"),
        N_("Only the active player may play relics."),
        N_("All moments are one moment, and it is not yours."),
    ),
    "atlach_nacha": CardText(
        N_("Atlach-Nacha"),
        N_("Each investigator takes a cultist on their location or loses 1 sanity, but never their last."),
        N_("The bridge is nearly woven. It needs only a few more threads."),
    ),
    "dagon": CardText(
        N_("Dagon"),
        N_("A cultist appears on every gate, sealed or not."),
        N_("The tide came in at midnight, and it walked."),
    ),
    "hastur": CardText(
        N_("Hastur"),
        N_("A Shoggoth appears at the bottom summoning card's location. Then the Shoggoths move."),
        N_("The second act has begun, and the doors are locked."),
    ),
    "shub_niggurath": CardText(
        N_("Shub-Niggurath"),
        N_("A cultist appears at each of the bottom 4 summoning cards' locations."),
        N_("The woods are nearer than they were yesterday."),
    ),
    "shudde_mell": CardText(
        N_("Shudde M'ell"),
        N_("The team shares out a loss of 3, 4 or 5 sanity, for 2, 3 or 4 players."),
        N_("The chanting comes up through the soles of your feet."),
    ),
    "tsathoggua": CardText(
        N_("Tsathoggua"),
        N_("The team shares out a discard of 2, 3 or 4 cards, for 2, 3 or 4 players."),
        N_("It does not hunt. It has never needed to."),
    ),
    "cthulhu": CardText(N_("Cthulhu"), N_("The team loses."), N_("The long dream is over. Yours begins.")),
}

RELICS = {
    "alhazreds_flame": CardText(
        N_("Alhazred's Flame"), N_("Remove up to 4 cultists, or 1 Shoggoth, from anywhere.")
    ),
    "alien_carving": CardText(
        N_("Alien Carving"), N_("The active player gets 3 more actions. Play it before the draw.")
    ),
    "bizarre_statue": CardText(N_("Bizarre Statue"), N_("Skip the next summoning step.")),
    "book_of_shadow": CardText(
        N_("Book of Shadow"), N_("See the top 4 player cards, and put them back in any order.")
    ),
    "elder_sign": CardText(
        N_("Elder Sign"),
        N_("Choose a town with a sealed gate. No cultist or Shoggoth is placed there again."),
    ),
    "last_hourglass": CardText(
        N_("Last Hourglass"), N_("The active player takes any clue from the discards.")
    ),
    "mi_go_eye": CardText(N_("Mi-Go Eye"), N_("The next seal costs one clue fewer.")),
    "seal_of_leng": CardText(N_("Seal of Leng"), N_("Cancel the lasting effect of one awake Old One.")),
    "silver_key": CardText(N_("Silver Key"), N_("The active player moves to any location.")),
    "song_of_kadath": CardText(
        N_("Song of Kadath"),
        N_("Everyone regains 1 sanity, or one investigator regains all of it. The insane turn sane."),
    ),
    "warded_box": CardText(
        N_("Warded Box"), N_("No one rolls the sanity die until the end of its player's next turn.")
    ),
    "xaos_mirror": CardText(
        N_("Xaos Mirror"), N_("Swap one of your clues for one of another investigator's, at any distance.")
    ),
}

EVIL_STIRS_TEXT = CardText(
    N_("Evil Stirs"),
    N_(
        "The drawer rolls the sanity die. The next Old One awakens. A Shoggoth appears at the bottom summoning "
        "card's location. The summoning discards are shuffled onto the top of their deck."
    ),
)

FACES = {
    "blank": CardText(N_("Steady"), N_("No effect")),
    "delirious": CardText(N_("Delirious"), N_("Lose 1 sanity")),
    "psychotic": CardText(N_("Psychotic"), N_("Lose 2 sanity")),
    "paranoid": CardText(N_("Paranoid"), N_("2 cultists come")),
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
    "introductory": CardText(N_("Introductory"), N_("All 44 clues are in the deck.")),
    "normal": CardText(N_("Normal"), N_("One clue of each town is removed.")),
    "difficult": CardText(N_("Difficult"), N_("Two clues of each town are removed.")),
}
