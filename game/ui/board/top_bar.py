"""The Old Ones, the supplies, the decks and the seals."""

import re
from collections.abc import Callable, Hashable
from functools import partial

from attrs import evolve
from pygame import FRect

from game.engine.records import Card
from game.expansion.ancients.cards import foe_in
from game.rules.base import OldOne, Relic
from game.rules.summoning import summoning_rate
from game.rules.turn import CARDS_DRAWN
from game.text.language import _, ngettext
from game.text.names import card_title
from game.text.reasons import seal_requirement
from game.ui import art, cards, lettering, theme, widgets
from game.ui.board import tips
from game.ui.board.dressings.ancients import ANCIENT
from game.ui.board.stage import Stage
from game.ui.board.targets import Target
from game.ui.canvas import WIDE, Canvas, Spot, Tip, around, columns

SLEEPER_WIDTH, THINNEST_SLEEPER, WIDEST_FACE, TILE_GAP = 34, 16, 116, 3
NAME_MARGIN, NAME_LINE = 6, 16
LOW_CULTISTS = 4
_SYLLABLE = re.compile(r"(?<=\w{3})(?!(?<=t)h)(?=(?:th|[^\Waeiou])[aeiou]\w)")


def what_it_shows(stage: Stage) -> Hashable:
    state = stage.state
    return (
        (state.awake, state.cultist_supply, state.shoggoth_supply, *state.sealed, *state.effects),
        (len(state.deck), len(state.summoning_deck), len(state.relic_pile), state.phase == "setup"),
        (tuple(state.discards[-1:]), tuple(state.summoning_discards[-1:])),
        tuple(stage.controls.glows(Target("old_one", what=name)) for name in state.effects),
    )


def draw_top_bar(
    canvas: Canvas,
    stage: Stage,
    box: FRect,
    side: float,
    open_piles: Callable[[], object],
    menu: Callable[[], object],
    rulebook: Callable[[], object],
) -> None:
    canvas.fill(box, theme.NIGHT)
    inside = box.inflate(-12, -12)
    rate = _("Summon {count}").format(count=summoning_rate(stage.state.awake))
    captions = _("Cultists"), _("Shoggoths"), _("Player cards"), rate, _("Relics")
    if box.w / canvas.text_scale >= WIDE[0] - 1:
        captions = _("Cultists left"), _("Shoggoths left"), *captions[2:]
    widths = [max(74, canvas.text_width(caption, theme.SMALL) + 12) for caption in captions]
    widths[-1] = max(44, canvas.text_width(captions[-1], theme.SMALL) + 12)
    # Late in a game the Old Ones' names need the room more than the captions need to be large.
    lacking = sum(_least_widths(canvas, _names(canvas, stage, 0))) - (inside.w - side - sum(widths) - 8)
    if lacking > 0:
        least = [max(68, _plain_width(canvas, caption) + 8) for caption in captions]
        least[-1] = max(36, _plain_width(canvas, captions[-1]) + 8)
        share = min(1, lacking / max(1, sum(widths) - sum(least)))
        widths = [width + (low - width) * share for width, low in zip(widths, least, strict=True)]
    x = inside.right - side - sum(widths)
    _draw_old_ones(canvas, stage, FRect(inside.x, inside.y, x - inside.x - 8, inside.h))
    cells = []
    for caption, width in zip(captions, widths, strict=True):
        cells.append(FRect(x, inside.y, width, inside.h))
        canvas.text(
            caption, FRect(x + 3, inside.y + 44, width - 6, inside.h - 43), colour=theme.MUTED, align=0.5
        )
        x += width
    _draw_supplies(canvas, stage, cells[0], cells[1])
    _draw_decks(canvas, stage, cells[2:], open_piles)
    _draw_seals(canvas, stage, FRect(x + 10, inside.y, side - 68, inside.h))
    key = FRect(inside.right - 46, inside.y, 46, inside.h / 2 - 2)
    widgets.button(canvas, "menu", key, "", menu, icon="menu", tip=widgets.says(_("Menu (Esc)")))
    key = key.move(0, key.h + 4)
    widgets.button(canvas, "book", key, "", rulebook, icon="book", tip=widgets.says(_("Rulebook (F1)")))


def _plain_width(canvas: Canvas, text: str) -> float:
    return (lettering.width_of(text, theme.SMALL.face, canvas.px(theme.SMALLEST_TEXT)) + 1) / canvas.scale


def _broken(title: str) -> list[str]:
    """In two lines: between its words, or else at the syllable nearest its middle."""
    if words := re.fullmatch(r"(.+?[- ])(.+)", title):
        return [words[1].strip(), words[2]]
    cuts = [syllable.start() for syllable in _SYLLABLE.finditer(title)]
    cut = min(cuts, key=lambda cut: abs(cut - len(title) / 2), default=0)
    return [f"{title[:cut]}-", title[cut:]] if cut else [title]


def _least_widths(canvas: Canvas, names: list[list[str]]) -> list[float]:
    """Of each tile, with its gap."""
    return [
        TILE_GAP + max(SLEEPER_WIDTH, *(_plain_width(canvas, line) + NAME_MARGIN for line in lines))
        if lines
        else TILE_GAP + THINNEST_SLEEPER
        for lines in names
    ]


def _names(canvas: Canvas, stage: Stage, room: float) -> list[list[str]]:
    """Each tile's lines; a sleeper has none. The longest names break first, until all fit."""
    state = stage.state
    names = [
        [card_title(name)] if index < state.awake else [] for index, name in enumerate(state.old_ones[:-1])
    ]
    names.append([card_title(foe_in(state) or state.old_ones[-1])])
    for lines in sorted(filter(None, names), key=lambda lines: -len(lines[0])):
        if sum(_least_widths(canvas, names)) > room + 0.1:
            lines[:] = _broken(lines[0])
    return names


def _tile_widths(canvas: Canvas, names: list[list[str]], row: FRect) -> list[float]:
    """Spare room widens the sleepers a little, then the narrowest faces, then the sleepers again."""
    widths = _least_widths(canvas, names)
    if sum(widths) > row.w:
        return [width * row.w / sum(widths) for width in widths]
    for faces, limit in (False, SLEEPER_WIDTH), (True, WIDEST_FACE), (False, row.h * 0.8):
        tiles = [index for index, lines in enumerate(names) if bool(lines) == faces]
        while tiles and sum(widths) + 1 <= row.w:
            narrowest = min(tiles, key=widths.__getitem__)
            if widths[narrowest] >= limit + TILE_GAP:
                break
            widths[narrowest] += 1
    return widths


def _draw_old_ones(canvas: Canvas, stage: Stage, row: FRect) -> None:
    state = stage.state
    last = len(state.old_ones) - 1
    names = _names(canvas, stage, row.w)
    x = row.x
    for index, width in enumerate(_tile_widths(canvas, names, row)):
        box = FRect(x, row.y, width - TILE_GAP, row.h)
        stage.anchors["old_one", index] = box
        x += width
        if index == last and foe_in(state):
            _draw_ancient(canvas, stage, names[index], box)
            continue
        if names[index]:
            _draw_old_one(canvas, stage, state.old_ones[index], names[index], box, index < state.awake)
            continue
        canvas.put(cards.back("old_one", canvas.size(box)), box.center)
        rule = _(
            "A ritual or Evil Stirs wakes the next. Once this one is awake, each summoning flips {count} cards."
        )
        tip = widgets.says(_("A sleeping Old One"), rule.format(count=summoning_rate(index + 1)), "rituals")
        canvas.spot(Spot(("sleeper", index), box, tip=tip))
    lines = (
        _("{count} of {total} awake").format(count=state.awake, total=last + 1),
        _("Summon {count} a turn").format(count=summoning_rate(state.awake)),
    )
    words = FRect(x + 6, row.y, row.right - x - 6, row.h / 3)
    if words.w >= max(canvas.text_width(line, theme.SMALL) for line in lines) / canvas.text_scale + 2:
        canvas.text(_("Old Ones"), words, theme.CAPTION, theme.GOLD)
        for index, line in enumerate(lines, 1):
            canvas.text(line, words.move(0, index * words.h), colour=theme.MUTED if index > 1 else theme.BONE)


def _draw_face(canvas: Canvas, name: str, lines: list[str], box: FRect, alpha: float) -> None:
    picture = FRect(box.x + 3, box.y + 3, box.w - 6, box.h - 21)
    canvas.picture(cards.picture_of(name), picture, art.OLD_ONES_FACE, alpha)
    if len(lines) > 1:
        canvas.dim(FRect(picture.x, picture.bottom - NAME_LINE + 2, picture.w, NAME_LINE - 2), 0.8)
    for index, line in enumerate(lines, 1 - len(lines)):
        words = FRect(box.x + 2, picture.bottom + index * NAME_LINE, box.w - 4, NAME_LINE + 1)
        canvas.text(line, words, align=0.5)


def _draw_ancient(canvas: Canvas, stage: Stage, lines: list[str], box: FRect) -> None:
    canvas.panel(box, theme.NIGHT, theme.BLOOD, 2)
    _draw_face(canvas, foe_in(stage.state), lines, box, 0.85)
    corner = box.right - 13, box.y + 13
    canvas.disc(corner, 20, theme.NIGHT)
    canvas.icon("fight", corner, 15, theme.DANGER)
    stage.offer(canvas, ANCIENT, box)


def _draw_old_one(canvas: Canvas, stage: Stage, name: str, lines: list[str], box: FRect, awake: bool) -> None:
    target = Target("old_one", what=name)
    lasting = stage.game.rules.deck(OldOne)[name].lasting
    cancelled = lasting and name not in stage.state.effects
    if stage.controls.glows(target):
        canvas.halo(box)
    edge = theme.LAMP if stage.controls.glows(target) else theme.EDGE if cancelled else theme.ELDRITCH
    canvas.panel(box, theme.NIGHT, edge if awake else theme.BLOOD)
    _draw_face(canvas, name, lines, box, 1 if awake and not cancelled else 0.5)
    if lasting:
        corner = box.right - 13, box.y + 13
        canvas.disc(corner, 20, theme.NIGHT)
        canvas.icon(
            "close" if cancelled else "lasting", corner, 15, theme.GOOD if cancelled else theme.ELDRITCH
        )
    stage.offer(canvas, target, box)


def _draw_supplies(canvas: Canvas, stage: Stage, cultists: FRect, shoggoths: FRect) -> None:
    state = stage.state
    for kind, cell, count, low, title in (
        ("cultist", cultists, state.cultist_supply, LOW_CULTISTS, _("Cultists in the supply")),
        ("shoggoth", shoggoths, state.shoggoth_supply, 0, _("Shoggoths in the supply")),
    ):
        colour = theme.DANGER if count <= low else theme.BONE
        canvas.icon(kind, (cell.centerx - 15, cell.y + 23), 26, colour if count <= low else theme.MUTED)
        canvas.text(str(count), FRect(cell.centerx, cell.y + 8, 34, 30), theme.NUMBER, colour)
        stage.anchors[kind] = around((cell.centerx, cell.y + 23), 30, 30)
        rule = _("You lose if one must be placed and none is left.")
        canvas.spot(Spot(("supply", kind), cell, tip=widgets.says(title, rule, "endings")))


def _draw_decks(canvas: Canvas, stage: Stage, cells: list[FRect], open_piles: Callable[[], object]) -> None:
    state, game_map = stage.state, stage.game_map
    turns = len(state.deck) // CARDS_DRAWN
    draws = ngettext("Enough for {count} more draw.", "Enough for {count} more draws.", turns).format(
        count=turns
    )
    rate = _("Each summoning flips {count} cards.").format(count=summoning_rate(state.awake))
    see = _("Click to see the discards (D).")
    for deck, cell, count, tip in (
        ("player", cells[0], len(state.deck), widgets.says(_("Player deck"), f"{draws} {see}", "turn")),
        (
            "summoning",
            cells[1],
            len(state.summoning_deck),
            widgets.says(_("Summoning deck"), f"{rate} {see}", "summoning"),
        ),
        (
            "relic",
            cells[2],
            len(state.relic_pile),
            widgets.says(_("Relic pile"), _("A Shoggoth's defeat earns one."), "relics"),
        ),
    ):
        paired = deck != "relic"
        box = around((cell.centerx - 17 * paired, cell.y + 21), 30, 42)
        hovered = canvas.spot(Spot(("deck", deck), cell, open_piles if paired else None, tip))
        stage.anchors[deck] = box
        canvas.put(cards.back(deck, canvas.size(box)), box.center, 1 if count else 0.3)
        canvas.disc(box.center, 24, theme.NIGHT)
        low = deck == "player" and turns < 3 and state.phase != "setup"
        canvas.text(
            str(count),
            around(box.center, 24, 19),
            theme.Style("bold", 15),
            theme.DANGER if low else theme.BONE,
            0.5,
        )
        if not paired:
            continue
        pile = stage.anchors[deck, "discards"] = box.move(34, 0)
        if hovered:
            canvas.halo(pile, spread=4)
        size = canvas.size(pile)
        if deck == "player" and state.discards:
            canvas.put(cards.face(state.discards[-1], size, True), pile.center)
        elif deck == "summoning" and state.summoning_discards:
            canvas.put(
                cards.summoning_card(game_map, stage.game.rules, state.summoning_discards[-1], size),
                pile.center,
            )
        else:
            canvas.panel(pile, theme.NIGHT)


def _draw_seals(canvas: Canvas, stage: Stage, box: FRect) -> None:
    sealed = stage.state.sealed
    caption = _("{count} of 4 gates sealed").format(count=sum(sealed))
    canvas.text(caption, FRect(box.x, box.y + 44, box.w, box.h - 43), colour=theme.MUTED, align=0.5)
    for town, cell in enumerate(columns(FRect(box.x, box.y, box.w, 42), len(sealed), 2)):
        side = min(cell.w, 40)
        if sealed[town]:
            canvas.picture("pieces/seal", around(cell.center, side + 2, side + 2))
        else:
            canvas.disc(cell.center, side, theme.TOWN_DARKS[town])
            canvas.disc(cell.center, side, theme.TOWN_COLOURS[town], 2)
            canvas.icon(theme.TOWN_IDS[town], cell.center, side * 0.55, theme.TOWN_LIGHTS[town])
        canvas.spot(Spot(("seal", town), cell, tip=partial(_seal_tip, stage, town)))


def _seal_tip(stage: Stage, town: int) -> Tip:
    gate = stage.names.place(stage.game.routes.gates[town])
    title = _("The gate of {town}, at the {place}").format(town=stage.names.town(town), place=gate)
    line = _("Sealed.") if stage.state.sealed[town] else seal_requirement(stage.game, town)
    return Tip(title, ((line, theme.BONE),), colour=theme.TOWN_LIGHTS[town], page="seal")


def draw_effects(canvas: Canvas, stage: Stage, view: FRect) -> None:
    """Relics that are still at work, down the map's corner. The Old Ones show theirs in their row."""
    relics: list[Card] = [name for name in stage.state.effects if name in stage.game.rules.deck(Relic)]
    for index, relic in enumerate(relics):
        box = FRect(view.right - 44, view.y + 8 + index * 42, 36, 36)
        canvas.disc(box.center, 40, theme.GOLD)
        canvas.put(art.cameo(cards.picture_of(relic), canvas.size(box)), box.center)
        tip = tips.with_lines(tips.card_tip(stage.game, relic), ((_("In effect."), theme.GOOD),))
        canvas.spot(Spot(("effect", relic), box, tip=partial(evolve, tip, lines=tip.lines[:2])))
