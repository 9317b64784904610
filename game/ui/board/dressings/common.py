"""The common rules on the board: sheets, doom and terror, checks, encounters and successors."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.engine.game import Game
from game.engine.records import Action
from game.expansion.common import checks, sheets
from game.expansion.common.checks import Check, Rolled, chance_to_pass
from game.expansion.common.doom import DOOM_FOR_A_RITUAL
from game.expansion.common.effects import Effect
from game.expansion.common.encounters import Encounter, Meet
from game.expansion.common.harm import Succession
from game.expansion.common.sheets import COMMON, Sheets, location_called, sheet_of
from game.expansion.common.turn import (
    HEAL,
    LEADS_FOR_A_CLUE,
    SHOGGOTHS_FIGHT_BACK,
    WITH_LEADS,
    shoggoth_check,
)
from game.expansion.mythos.fights import Proceed, Slip
from game.expansion.otherworlds.rules import WORLDS
from game.expansion.shields import Harm
from game.expansion.town.using import dice_of
from game.rules.base import PASS
from game.text.cards import ROLES, card_rule, is_card
from game.text.language import _, ngettext
from game.text.modules import common as words
from game.text.modules.effects import (
    SKILL_NAMES,
    as_a_clause,
    bargain,
    counted,
    in_words,
    modified,
    skills_in_words,
)
from game.text.modules.town import GEAR
from game.text.names import Names, card_title, listing, percent, role_name
from game.text.numbers import say
from game.ui import art, cards, theme, widgets
from game.ui.board import tips
from game.ui.board.choices import WAYS, Choice, Way
from game.ui.board.dressing import DRESSINGS, Badge, Dressing
from game.ui.board.dressings.dossier import counter_title, counters_of, draw_dossier, show_dossier
from game.ui.board.spreads import Entry, Face, Spread, spreads
from game.ui.board.stage import Stage
from game.ui.board.targets import Target
from game.ui.canvas import Canvas, Spot, Tip

if TYPE_CHECKING:
    from game.ui.board.play import Play

KEY_WIDTH = 64
ON_THE_SHEET = ("use_gear", "meal", "read_books", "cure_scar", "heal", "retire")  # What makes its key glow.
COUNTER_RULES = {"stamina": words.STAMINA_RULE, "leads": words.LEADS_RULE, "trophies": words.TROPHIES_RULE}


def picture(name: str) -> Face:
    return lambda game_map, size: art.cover(name, size)


def card_face(name: str) -> Face:
    return picture(cards.picture_of(name))


def portrait_face(game: Game, seat: int) -> Face:
    member = game.state.team[seat]
    return picture(art.portrait_of(member.role, member.sanity > 0))


def place_face(place: int) -> Face:
    return lambda game_map, size: cards.postcard(game_map, place, size)


def summoning_face(game: Game, place: int) -> Face:
    return lambda game_map, size: cards.summoning_card(game_map, game.rules, place, size)


def odds_in_words(dice: int, wanted: int = 1) -> str:
    text = (
        ngettext(
            "{count} die for {wanted} successes, {chance}",
            "{count} dice for {wanted} successes, {chance}",
            dice,
        )
        if wanted > 1
        else ngettext("{count} die, {chance}", "{count} dice, {chance}", dice)
    )
    return text.format(count=dice, wanted=wanted, chance=percent(chance_to_pass(dice, wanted)))


def check_title(skill: str, cause: str) -> str:
    """It names the foe, if there is one."""
    title = _("{skill} check").format(skill=skill)
    foe = card_title(cause) if is_card(cause) else _("Shoggoth") * (cause == "shoggoth")
    return f"{title} · {foe}" if foe else title


def tally_in_words(successes: int, wanted: int) -> str:
    return _("Successes: {count} of {wanted}").format(count=successes, wanted=wanted)


def odds_for(game: Game, seat: int, test: Effect) -> str:
    return odds_in_words(dice_of(game, Check(seat, test)))


def dice_for_leads(game: Game, seat: int, skill: str) -> int:
    """What all the seat's leads would buy."""
    purchases = sheet_of(game, seat).leads // game.adjust(checks.LEADS_FOR_A_DIE, seat, 1)
    return purchases * game.adjust(checks.DICE_FOR_A_LEAD, seat, 1, skill)


def casting_odds(game: Game, seat: int, card: str) -> str:
    """Empty for all but a spell."""
    power = GEAR[card].power if card in GEAR else None
    if not power or power.cast is None:
        return ""
    return odds_for(game, seat, Effect("check", power.cast, sheets.LORE))


def draw_status(canvas: Canvas, stage: Stage, seat: int, icon: str, colour: str) -> None:
    """A small mark on the pawn."""
    if stage.hidden != ("seat", seat):
        site = stage.camera.site
        centre = stage.pawn_at(seat) + Vector2(0.2, -0.18) * site
        canvas.disc(centre, site * 0.32, colour)
        canvas.disc(centre, site * 0.28, theme.NIGHT)
        canvas.icon(icon, centre, site * 0.21, colour)


def _is_held_up(game: Game, seat: int) -> bool:
    sheet, state = sheet_of(game, seat), game.state
    now = seat == state.active and sheets.DELAYED in state.used
    return now or sheet.delayed or sheet.loses_turn or state.team[seat].away == sheets.ARRIVING


class _Common(Dressing):
    def badges(self, game: Game) -> Iterator[Badge]:
        team = Sheets.of(game.state)
        near = team.doom >= DOOM_FOR_A_RITUAL - 1
        doom = widgets.says(_("Doom"), say(words.DOOM_RULE), "doom")
        colour = theme.DANGER if near else theme.ELDRITCH
        yield Badge("doom", f"{team.doom}/{DOOM_FOR_A_RITUAL}", doom, colour, label=_("Doom"))
        yield Badge(
            "terror",
            str(team.terror),
            widgets.says(_("Terror"), say(words.TERROR_RULE), "doom"),
            theme.DANGER,
            label=_("Terror"),
        )

    def draw_on_map(self, canvas: Canvas, stage: Stage) -> None:
        for seat in range(len(stage.state.team)):
            if _is_held_up(stage.game, seat):
                draw_status(canvas, stage, seat, "delayed", theme.LAMP)

    def draw_over(self, canvas: Canvas, stage: Stage, view: FRect) -> None:
        draw_dossier(canvas, stage, view)

    def draw_seat(self, canvas: Canvas, stage: Stage, seat: int, row: FRect) -> bool:
        game = stage.game
        tip = widgets.says(_("Skills, gear and scars"), _("Click to open the sheet."), "expansion")
        opener = Spot(("sheet", seat), row, partial(show_dossier, stage, seat), tip)
        # While the panel answers a question, all of it does.
        if not stage.controls.glows(Target("seat", seat)) and canvas.spot(opener):
            canvas.fill(row, "#36464a")
        counts = [(counter.icon, counter.value, counter.colour) for counter in counters_of(game, seat)]
        counts.append(("kit", str(len(game.state.team[seat].kit)), theme.GOLD))
        for index, (icon, value, colour) in enumerate(counts):
            cell = FRect(
                row.x + index * min(40, row.w / len(counts)), row.y, min(40, row.w / len(counts)), row.h
            )
            canvas.icon(icon, (cell.x + 7, cell.centery), 14, colour)
            canvas.text(value, FRect(cell.x + 16, cell.y, cell.w - 15, cell.h), theme.STRONG, colour)
        return True

    def draw_keys(self, canvas: Canvas, play: "Play", box: FRect) -> FRect:
        stage, key = play.table.stage, FRect(box.right - KEY_WIDTH, box.y, KEY_WIDTH, box.h)
        usable = play.waiting and any(action.kind in ON_THE_SHEET for action in play.game.legal_actions())
        tip = widgets.says(_("Sheet (K)"), _("Skills, gear and scars"), "expansion")
        show = partial(show_dossier, stage, stage.state.active)
        widgets.button(
            canvas, "sheet", key, _("Sheet"), show, icon="kit", glowing=usable, tip=tip, style=theme.SMALL
        )
        return FRect(box.topleft, (box.w - KEY_WIDTH - 6, box.h))

    def seat_lines(self, game: Game, seat: int) -> Iterator[tuple[str, str]]:
        if game.state.team[seat].away == sheets.ARRIVING:
            yield _("Arrives on their next turn."), theme.LAMP
        elif _is_held_up(game, seat):
            yield (
                _("Loses the next turn.") if sheet_of(game, seat).loses_turn else say(words.DELAYED_RULE),
                theme.LAMP,
            )
        yield skills_in_words(sheets.skill_of(game, seat, skill) for skill in sheets.SKILLS), theme.GOLD

    def tip(self, game: Game, target: Target) -> Tip | None:
        name = str(target.what)
        if target.kind != "gear":
            return None
        if name in sheets.SKILLS:
            odds = odds_in_words(sheets.skill_of(game, target.where, name))
            return Tip(_(SKILL_NAMES[name]), ((odds, theme.BONE),), page="checks")
        if name in COUNTER_RULES:
            page = {"stamina": "stamina", "leads": "checks"}.get(name, "expansion")
            return Tip(counter_title(name), ((say(COUNTER_RULES[name]), theme.BONE),), page=page)
        return None

    def place_lines(self, game: Game, place: int) -> Iterator[tuple[str, str]]:
        if place == sheets.hospital(game):
            yield _("One action here restores all stamina."), theme.MUTED

    def shoggoth_lines(self, game: Game) -> Iterator[tuple[str, str]]:
        check = shoggoth_check(game.state.active)
        if game.state.team[check.seat].role and game.adjust(SHOGGOTHS_FIGHT_BACK, check.seat, True):
            yield in_words((check.test,), lambda test: odds_in_words(dice_of(game, check))), theme.MUTED


DRESSINGS[COMMON.name] = _Common()


def _ways_to_heal(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    for target in Target("place", action.place), Target("gear", game.state.active, "stamina"):
        yield way(_("Restore all stamina"), "stamina", target, confirm=target.kind == "place")


WAYS[HEAL.name] = _ways_to_heal


def _leads_for_the_seal(game: Game) -> int:
    """Those that a seal is to take once the sneaking is over."""
    waiting = (step.onward for step in game.state.stack if isinstance(step, Slip))
    return LEADS_FOR_A_CLUE * any(
        isinstance(step, Proceed) and step.action.name == WITH_LEADS for step in waiting
    )


def _dice_for_sale(game: Game, question: Rolled, action: Action) -> Iterator[Entry]:
    seat, leads = question.seat, sheet_of(game, question.seat).leads
    paid = game.adjust(checks.LEADS_FOR_A_DIE, seat, 1) - len(action.cards)
    price = [counted("leads", paid)] * bool(paid)
    price += [Names.of(game.rules.board, game.state).cards(action.cards)] * bool(action.cards)
    dice = game.adjust(checks.DICE_FOR_A_LEAD, seat, 1, question.check.test.name)
    lacking, all_dice = (
        question.wanted - question.successes,
        dice_for_leads(game, seat, question.check.test.name),
    )
    more = odds_in_words(dice, lacking)
    if lacking > dice:
        more = ngettext("{count} more die", "{count} more dice", dice).format(count=dice)
    left = _("You have {things}.").format(things=counted("leads", leads))
    best = _("With all of them: {chance}.")
    if leads >= (kept := _leads_for_the_seal(game)) > 0:
        all_dice = (leads - kept) // paid * dice
        warning = (
            _("The seal needs {count} of them.")
            if all_dice
            else _("The seal needs them: it would be called off.")
        )
        left, best = f"{left} {warning.format(count=kept)}", _("With the rest: {chance}.")
    if all_dice > dice and all_dice >= lacking:
        best = best.format(chance=percent(chance_to_pass(all_dice, lacking)))
        yield Entry(action, _("Spend leads until it passes"), f"{left} {best}", repeats=all_dice // dice - 1)
        left = ""
    yield Entry(action, _("Spend {things}").format(things=listing(price)), f"{more}. {left}".strip())


@spreads(Rolled)
def _failed_check(game: Game, question: Rolled) -> Spread:
    test, cause, entries = question.check.test, question.check.cause, list[Entry]()
    for action in game.legal_actions():
        if action.kind == "buy_die":
            entries += _dice_for_sale(game, question, action)
        elif action.kind == "reroll":
            label = _("Reroll: {name}").format(name=card_title(action.name))
            entries.append(Entry(action, label, f"{odds_in_words(len(question.dice), question.wanted)}."))
    if count := question.successes:
        label = ngettext("Settle for {count} success", "Settle for {count} successes", count).format(
            count=count
        )
        entries.append(Entry(sheets.GO_ON, label, in_words(test.failed) * bool(test.failed)))
    else:
        sneaks = any(effect.kind == "evade" for effect in test.passed)
        cost = [in_words(test.failed), *[_("The action is lost.")] * sneaks]
        entries.append(Entry(sheets.GO_ON, _("Accept the failure"), " ".join(cost)))
    stakes = [f"{tally_in_words(question.successes, question.wanted)}."] * (question.wanted > 1)
    stakes += [_("If you pass: {result}").format(result=as_a_clause(test.passed))] * bool(test.passed)
    face = card_face(cause) if is_card(cause) else portrait_face(game, question.seat)
    title = check_title(modified(test.name, test.amount), cause)
    return Spread(title, entries, " ".join(stakes), face, question.dice)


@spreads(Harm)
def _coming_loss(game: Game, question: Harm) -> Spread:
    losses = [
        counted(kind, count)
        for kind, count in (("sanity", question.sanity), ("stamina", question.stamina))
        if count
    ]
    entries = []
    for action in game.legal_actions()[1:]:
        source = str(action.cards[0])
        detail = (
            _("Stop a loss of {things}.").format(things=counted(action.name, 1))
            if source in ROLES
            else card_rule(source)
        )
        if odds := casting_odds(game, question.seat, source):
            detail = f"{detail} ({odds})"
        entries.append(Entry(action, card_title(source), detail))
    entries.append(Entry(PASS, _("Take the loss")))
    who = Names.of(game.rules.board, game.state).who(question.seat)
    text = _("The {who} is about to lose {things}.").format(who=who, things=listing(losses))
    return Spread(_("A loss is coming"), entries, text, portrait_face(game, question.seat))


@spreads(Meet)
def _encounter(game: Game, question: Meet) -> Spread:
    card, allowed = game.rules.deck(Encounter)[question.card], {a.other: a for a in game.legal_actions()}
    odds = partial(odds_for, game, question.seat)
    entries = [
        Entry(allowed.get(index), _(way.label) or _("Go on"), bargain(way.price, way.effects, odds))
        for index, way in enumerate(question.ways(game))
    ]
    beyond = card.where in WORLDS
    face = picture(f"story/{card.where}") if beyond else place_face(location_called(game.rules, card.where))
    return Spread(_(card.title), entries, _(card.story), face, is_story=True)


@spreads(Succession)
def _successors(game: Game, question: Succession) -> Spread:
    entries = [
        Entry(
            action,
            role_name(role),
            tips.role_words(ROLES[role].sane, game.state.setup.modules),
            picture(art.portrait_of(role)),
            partial(tips.role_tip, role, True, game.state.setup.modules),
        )
        for action in game.legal_actions()
        for role in [action.name]
    ]
    return Spread(_("Choose a successor"), entries, as_cards=True)
