"""Each question as a heading and an instruction."""

from typing import NamedTuple

from game.engine.game import Game
from game.engine.steps import Question
from game.rules.hands import hand_limit
from game.text.language import N_, _
from game.text.names import Names, card_title


class Prompt(NamedTuple):
    heading: str
    instruction: str
    decline: str = N_("Done")  # The label of the answer that does nothing.


_WINDOW = N_("Anyone may play a glowing relic now.")

# By the question's tag, or for a relic window by its moment. A phase's own wording has the phase in front.
PROMPTS = {
    "draft": Prompt(N_("{who}: choose your investigator"), N_("The other one stays for the next player.")),
    "before_draw": Prompt(N_("The {who} is about to draw"), _WINDOW, N_("Draw")),
    "between_stirs": Prompt(N_("A second Evil Stirs is coming"), _WINDOW, N_("Go on")),
    "before_summoning": Prompt(N_("The summoning is about to begin"), _WINDOW, N_("Summon")),
    "between_summons": Prompt(N_("Another summoning card is coming"), _WINDOW, N_("Go on")),
    "hand_limit": Prompt(
        N_("The {who} holds {held} cards, and may keep {limit}"),
        N_("Click a card to discard it, or play a relic."),
    ),
    "steer_shoggoth": Prompt(
        N_("The {who} steers a Shoggoth"), N_("Its ways to a gate are equally short. Click where it goes.")
    ),
    "choose_cure": Prompt(N_("The {who} is cured"), N_("Click the place where they recover.")),
    "lure_another": Prompt(
        N_("The {who} may move a second cultist"), N_("Click a cultist and then where it goes, or finish.")
    ),
    "pay_the_spider": Prompt(
        N_("Atlach-Nacha: the {who} must pay"),
        N_("Click their location to take a cultist there, or their portrait to lose 1 sanity."),
    ),
    "share_sanity_loss": Prompt(
        N_("Shudde M'ell: {left} sanity still to lose"),
        N_("Click the investigator who loses the next point."),
    ),
    "share_discards": Prompt(N_("Tsathoggua: {left} still to discard"), N_("Click a card in anyone's hand.")),
    "burn": Prompt(
        N_("Alhazred's Flame: the {who} chooses"),
        N_("Click one Shoggoth, or up to {left} cultists, anywhere."),
    ),
    "burn_more": Prompt(N_("Alhazred's Flame: the {who} chooses"), N_("Click more cultists: up to {left}.")),
    "arrange": Prompt(
        N_("Book of Shadow: the {who} orders the deck"),
        N_("Click the cards in the order that they will be drawn."),
    ),
    "choose_warded_town": Prompt(
        N_("Elder Sign: the {who} chooses a town"), N_("Click the sealed gate of the town to guard.")
    ),
    "retrieve_clue": Prompt(
        N_("Last Hourglass: the {who} takes a clue"), N_("Click a clue from the discards.")
    ),
    "cancel_old_one": Prompt(
        N_("Seal of Leng: the {who} chooses"), N_("Click the Old One to cancel, in the row at the top.")
    ),
    "use_key": Prompt(N_("Silver Key: the {who} moves"), N_("Click any location.")),
    "sing": Prompt(
        N_("Song of Kadath: the {who} chooses"),
        N_("Click one investigator to restore all their sanity, or give everyone 1."),
    ),
    "swap_clues": Prompt(
        N_("Xaos Mirror: the {who} swaps a clue"), N_("Click the clue to give, then the clue to take.")
    ),
}

ROLL_CAUSES = {
    "gate": N_("The {who} passed through a gate"),
    "relic": N_("The {who} played a relic"),
    "evil_stirs": N_("The {who} drew Evil Stirs"),
    "shoggoth": N_("The {who} faces a Shoggoth"),
    "hunter": N_("The {who} sees prey everywhere"),
}


def prompt_for(question: Question, game: Game) -> Prompt:
    key = getattr(question, "moment", question.tag)
    if key == "burn" and any(action.kind == "pass" for action in game.legal_actions()):
        key = "burn_more"
    if (in_phase := f"{game.state.phase} {key}") in PROMPTS:
        key = in_phase
    details = {
        "who": Names.of(game.rules.board, game.state).who(question.seat),
        "held": len(game.state.team[question.seat].hand),
        "limit": hand_limit(game, question.seat),
        "left": getattr(question, "left", 0),
        "monster": card_title(getattr(question, "monster", "")),
    }
    prompt = PROMPTS[key]
    if key == "hand_limit" and not any(action.kind == "relic" for action in game.legal_actions()):
        prompt = prompt._replace(instruction=N_("Click a card to discard it."))
    if key == "meet" and len(game.legal_actions()) == 1:
        prompt = prompt._replace(instruction="")
    if key == "muster" and len(game.legal_actions()) == 1:
        prompt = prompt._replace(
            heading=N_("Time to attack"), instruction=N_("There is nothing to share out.")
        )
    if key == "shop" and not any(action.name for action in game.legal_actions()):
        prompt = prompt._replace(instruction=N_("There is nothing here that you can buy."))
    return Prompt(*(_(part).format(**details) for part in prompt))
