"""An investigator's sheet, opened over the map: skills, counters, gear, allies and scars."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from attrs import evolve
from pygame import FRect

from game.engine.game import Game
from game.engine.records import NONE
from game.expansion.common import sheets
from game.expansion.common.sheets import sheet_of
from game.expansion.scars.rules import SCARS
from game.expansion.town.gear import Town
from game.text.cards import ROLES
from game.text.language import _
from game.text.modules.effects import SKILL_NAMES
from game.text.modules.town import GEAR
from game.text.names import card_title
from game.ui import cards, theme, widgets
from game.ui.board import tips
from game.ui.board.stage import Stage
from game.ui.board.targets import Target
from game.ui.canvas import Canvas, Spot, around, columns

HEART = "#ff8f80"
CLOSE = "close_dossier"
RETIRE = "retire"


class Counter(NamedTuple):
    name: str
    icon: str
    value: str
    colour: str


def counters_of(game: Game, seat: int) -> Iterator[Counter]:
    sheet = sheet_of(game, seat)
    yield Counter("stamina", "stamina", str(sheet.stamina), HEART)
    if sheets.has_money(game):
        yield Counter("money", "money", str(sheet.money), theme.LAMP)
    yield Counter("leads", "lead", str(sheet.leads), theme.GOOD)
    yield Counter("trophies", "trophy", str(sheet.trophies + sheet.gate_trophies), theme.BONE)


def counter_title(name: str) -> str:
    return {"stamina": _("Stamina"), "money": _("Money"), "leads": _("Leads"), "trophies": _("Trophies")}[
        name
    ]


def show_dossier(stage: Stage, seat: int | None) -> None:
    stage.dossier = None if stage.dossier == seat else seat


def draw_dossier(canvas: Canvas, stage: Stage, view: FRect) -> None:
    game, seat = stage.game, stage.dossier
    if seat is None or not all(member.role for member in game.state.team):
        return
    town = Town.of(game.state) if Town.tag in game.state.parts else None
    held = [Target("gear", seat, card) for card in game.state.team[seat].kit]
    held += [Target("gear", NONE, name) for name in (town.conditions if town else ())]
    width = min(view.w - 24, 900)
    across = 7 if len(held) <= 14 else -(-len(held) // 3)
    down = max(1, -(-len(held) // across))
    high = min(160, (view.h - 170) / down)
    box = around(view.center, width, 154 + down * high)
    canvas.floating(box)
    canvas.shield(box)
    draw = partial(_draw_sheet, canvas, stage, seat, box.inflate(-28, -20), held, across, high)
    canvas.layer("dossier", box.inflate(-12, -8), (stage.version, seat), draw)
    # The keyboard comes to what can be used here, or else to the way out, before the map around the sheet.
    lit = [spot.key for spot in canvas.spots if spot.click and spot.lit and box.contains(spot.box)]
    usable: list[object] = [key for key in lit if isinstance(key, tuple) and isinstance(key[0], Target)]
    canvas.spots = [
        evolve(spot, first=True) if spot.key in (usable or [CLOSE]) else spot for spot in canvas.spots
    ]


def _draw_sheet(
    canvas: Canvas, stage: Stage, seat: int, inside: FRect, held: list[Target], across: int, high: float
) -> None:
    game = stage.game
    town = Town.of(game.state) if Town.tag in game.state.parts else None
    _draw_head(canvas, stage, seat, FRect(inside.topleft, (inside.w, 48)))
    _draw_numbers(canvas, stage, seat, FRect(inside.x, inside.y + 58, inside.w, 62))
    room = FRect(inside.x, inside.y + 132, inside.w, high - 8)
    if not held:
        canvas.text(_("Gear, allies and scars will be kept here."), room, theme.FLAVOUR, theme.MUTED, 0.5)
    spent = (*sheet_of(game, seat).exhausted, *(town.exhausted if town else ()))
    for index, target in enumerate(held):
        cell = columns(room.move(0, index // across * high), across, 8)[index % across]
        _draw_card(canvas, stage, target, cell, target.what in spent)


def _draw_head(canvas: Canvas, stage: Stage, seat: int, box: FRect) -> None:
    team = stage.state.team
    for other, member in enumerate(team):
        centre = box.x + 24 + other * 52, box.centery
        face, target = around(centre, 48, 48), Target("seat", other)
        if stage.controls.glows(target):
            hovered = stage.offer(canvas, target, face, "dossier")
            canvas.glow(centre, (72, 72), theme.LAMP, 1, 0.55)
        else:
            hovered = canvas.spot(Spot(("dossier", other), face, partial(setattr, stage, "dossier", other)))
        if other == seat or hovered:
            canvas.disc(centre, 52, theme.LAMP)
        widgets.portrait(canvas, member.role, member.sanity > 0, centre, 44 if other == seat else 38)
    name = FRect(box.x + 52 * len(team) + 12, box.y - 2, box.w - 52 * len(team) - 236, 30)
    canvas.text(stage.names.who(seat), name, theme.Style("title", 24), theme.LAMP)
    text, sane = ROLES[team[seat].role], team[seat].sanity > 0
    power = tips.role_words(text.sane_summary if sane else text.insane_summary, stage.state.setup.modules)
    canvas.text(power, FRect(name.x, name.bottom, name.w, 22), colour=theme.MUTED if sane else theme.ELDRITCH)
    close = FRect(box.right - 40, box.y + 4, 40, 40)
    widgets.button(canvas, CLOSE, close, "", partial(show_dossier, stage, None), icon="close")
    if SCARS in stage.game.rules.modules and seat == stage.state.active:
        key, target = FRect(close.x - 172, close.y, 160, close.h), Target("gear", seat, RETIRE)
        lit = _draw_plate(canvas, stage, target, key)
        canvas.text(_("Retire"), key.inflate(-12, -4), theme.LABEL, theme.BONE if lit else theme.DIM, 0.5)


def _draw_plate(canvas: Canvas, stage: Stage, target: Target, box: FRect) -> bool:
    hovered, lit = (
        stage.offer(canvas, target, box),
        stage.controls.glows(target) or stage.controls.selected(target),
    )
    if lit:
        canvas.halo(box, spread=4, alpha=1 if hovered else 0.6)
    canvas.panel(box, theme.RAISED if lit else theme.NIGHT, theme.LAMP if lit else theme.EDGE)
    return lit


def _draw_numbers(canvas: Canvas, stage: Stage, seat: int, box: FRect) -> None:
    game = stage.game
    numbers = [
        (Counter(skill, skill, str(sheets.skill_of(game, seat, skill)), theme.GOLD), _(SKILL_NAMES[skill]))
        for skill in sheets.SKILLS
    ]
    for counter in counters_of(game, seat):
        most = f"/{sheets.most_stamina(game, seat)}" * (counter.name == "stamina")
        numbers.append((counter._replace(value=counter.value + most), counter_title(counter.name)))
    for (counter, title), cell in zip(numbers, columns(box, len(numbers), 8), strict=True):
        _draw_plate(canvas, stage, Target("gear", seat, counter.name), cell)
        width = min(canvas.text_width(counter.value, theme.NUMBER) + 2, cell.w - 36)
        number = around((cell.centerx + 14, cell.y + 20), width, 32)
        canvas.icon(counter.icon, (number.x - 16, number.centery), 22, counter.colour)
        canvas.text(counter.value, number, theme.NUMBER, counter.colour)
        canvas.text(title, FRect(cell.x + 3, cell.y + 36, cell.w - 6, 22), colour=theme.MUTED, align=0.5)


def _draw_card(canvas: Canvas, stage: Stage, target: Target, cell: FRect, spent: bool) -> None:
    name = str(target.what)
    _draw_plate(canvas, stage, target, cell)
    words = 2 * canvas.line_height(theme.SMALL) / canvas.text_scale + 8
    frame = FRect(cell.x + 4, cell.y + 4, cell.w - 8, cell.h - words - 4)
    canvas.picture(cards.picture_of(name), frame, alpha=0.35 if spent else 1)
    if spent:
        canvas.icon("delayed", frame.center, 30, theme.BONE)
    if name in GEAR and (errand := GEAR[name].errand):
        made = Town.of(stage.state).progress.get(name, 0)
        for stop in range(len(errand.stops)):
            centre = frame.centerx + (stop - (len(errand.stops) - 1) / 2) * 18, frame.bottom - 12
            widgets.diamond(canvas, centre, 19, theme.INK)
            widgets.diamond(canvas, centre, 14, theme.LAMP if stop < made else theme.DIM)
    tone = theme.BONE if name in GEAR else theme.GOOD if target.where == NONE else theme.DANGER
    canvas.paragraph(
        card_title(name), FRect(cell.x + 2, frame.bottom + 3, cell.w - 4, words - 4), colour=tone, align=0.5
    )
