"""What lies over the map while a choice is made: the small menu, and the tray of cards."""

from functools import partial

from pygame import FRect

from game.engine.records import Card
from game.rules.relics import Arrange
from game.text.cards import ROLES
from game.text.language import _, noun
from game.ui import art, cards, theme, widgets
from game.ui.board import tips
from game.ui.board.play import Menu, Play
from game.ui.board.targets import Target
from game.ui.canvas import Canvas, Spot, around, columns


def draw_menu(canvas: Canvas, play: Play, menu: Menu) -> None:
    canvas.spots = [Spot(None, canvas.box, play.cancel)]
    details = [
        "" if goes_on else " · ".join(filter(None, (choice.cost, *play.dangers_of(choice))))
        for choice, goes_on in menu.options
    ]
    widths = [canvas.text_width(option.choice.label, theme.BODY) for option in menu.options]
    widths += [canvas.text_width(text, theme.SMALL) for text in (*details, menu.heading)]
    row_height, head = (
        canvas.line_height(theme.BODY) + canvas.line_height(theme.SMALL) + 10,
        26 * bool(menu.heading),
    )
    down = min(len(details), int((canvas.box.h - 60) / (row_height + 4)))
    width = max(widths) + 62
    box = FRect(0, 0, width * -(-len(details) // down) + 6, down * (row_height + 4) + 8 + head)
    widgets.place_beside(box, menu.beside, canvas.box.inflate(-8, -8))
    canvas.floating(box)
    if menu.heading:
        canvas.text(menu.heading, FRect(box.x + 6, box.y + 6, box.w - 12, 22), colour=theme.DANGER, align=0.5)
    for index, (option, detail) in enumerate(zip(menu.options, details, strict=True)):
        corner = box.x + 6 + index // down * width, box.y + 6 + head + index % down * (row_height + 4)
        row = FRect(corner, (width - 6, row_height))
        widgets.button(canvas, ("option", index), row, "", partial(play.pick, menu.target, option))
        canvas.spots[-1].first = True
        canvas.icon(option.choice.icon, (row.x + 22, row.centery), 24, theme.LAMP)
        label = FRect(
            row.x + 44, row.y + 4, row.w - 48, canvas.line_height(theme.BODY) if detail else row.h - 8
        )
        canvas.text(option.choice.label, label, theme.BODY)
        if detail:
            canvas.text(
                detail,
                FRect(label.x, label.bottom, label.w, row.bottom - label.bottom - 3),
                colour=theme.MUTED,
            )


class Tray:
    """Cards that are not on the board, laid over the map. It can be put aside to look under it."""

    def __init__(self) -> None:
        self.aside = False

    def _toggle(self) -> None:
        self.aside = not self.aside

    def draw(self, canvas: Canvas, play: Play, view: FRect) -> None:
        offered = [
            a.name or a.cards[0]
            for a in play.game.legal_actions()
            if a.kind in ("draft", "arrange", "retrieve")
        ]
        if not offered or not play.waiting or not play.picker.allows(Target("tray", what=offered[0])):
            self.aside = False
            return
        question = play.game.question
        drafting = play.game.state.phase == "setup"
        placed = 0
        if isinstance(question, Arrange):
            offered, placed = play.game.state.deck[::-1][: question.seen], question.placed
        card = FRect(0, 0, 250, 400) if drafting else FRect(0, 0, 150, 244)
        box = around(view.center, len(offered) * (card.w + 12) + 20, card.h + 76)
        key = around((view.centerx, view.bottom - 28 if self.aside else box.bottom - 30), 240, 34)
        if not self.aside:
            canvas.floating(box)
            canvas.spot(Spot(None, box))
            cells = columns(FRect(box.x + 16, box.y + 16, box.w - 32, card.h), len(offered), 12)
            for index, (what, cell) in enumerate(zip(offered, cells, strict=True)):
                if drafting:
                    _draw_role(canvas, play, str(what), cell)
                else:
                    _draw_card(canvas, play, what, cell, index, index < placed)
        label = _("Back to the cards") if self.aside else _("Look at the board")
        widgets.button(canvas, "tray", key, label, self._toggle, primary=self.aside, style=theme.BODY)


def _draw_role(canvas: Canvas, play: Play, role: str, box: FRect) -> None:
    target = Target("tray", what=role)
    hovered = canvas.spot(Spot((target, 0), box, partial(play.click, target, box), first=True))
    canvas.halo(box, alpha=1 if hovered else 0.4)
    canvas.panel(box, theme.RAISED if hovered else theme.PANEL, theme.ROLE_COLOURS[role], 2)
    skills = tips.training_of(role, play.game.state.setup.modules)
    picture = FRect(box.x + 6, box.y + 6, box.w - 12, 156 if skills else 178)
    canvas.picture(art.portrait_of(role), picture, (0, 0.03, 1, 0.78))
    canvas.text(
        noun(ROLES[role].name), FRect(box.x, picture.bottom + 4, box.w, 28), theme.HEADING, theme.LAMP, 0.5
    )
    words = FRect(box.x + 10, picture.bottom + 34, box.w - 20, box.bottom - picture.bottom - 40)
    if skills:
        canvas.text(skills, FRect(words.x, words.y - 2, words.w, 20), theme.STRONG, theme.GOLD, 0.5)
        words = FRect(words.x, words.y + 22, words.w, words.h - 22)
    sane, insane = (
        tips.role_words(rule, play.game.state.setup.modules)
        for rule in (ROLES[role].sane, ROLES[role].insane)
    )
    insane = _("Insane: {rule}").format(rule=insane)
    # Both sides shrink alike where they do not fit.
    heights = [canvas.paragraph_height(side, words.w) for side in (sane, insane)]
    share = min(heights[0], (words.h - 6) * heights[0] / sum(heights))
    taken = canvas.paragraph(sane, FRect(words.topleft, (words.w, share))) + 6
    canvas.paragraph(insane, FRect(words.x, words.y + taken, words.w, words.h - taken), colour=theme.ELDRITCH)


def _draw_card(canvas: Canvas, play: Play, card: Card, cell: FRect, index: int, placed: bool) -> None:
    box = FRect(cell.x, cell.y, cell.w, cell.w / cards.SHAPE)
    target = Target("tray", what=card)
    click = None if placed else partial(play.click, target, box)
    hovered = canvas.spot(
        Spot((target, index), box, click, partial(tips.card_tip, play.game, card), not placed, first=True)
    )
    if not placed:
        canvas.halo(box, alpha=1 if hovered else 0.5)
    canvas.put(cards.face(card, canvas.size(box)), box.center, 0.45 if placed else 1)
    if placed:
        canvas.disc(box.center, 54, theme.NIGHT)
        canvas.text(str(index + 1), around(box.center, 50, 42), theme.Style("bold", 32), theme.LAMP, 0.5)
    canvas.text(
        play.table.stage.names.card(card), FRect(cell.x, box.bottom + 8, cell.w, 24), theme.BODY, align=0.5
    )
