"""The settings screen."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.storage.settings import VOLUMES
from game.text.language import LANGUAGES, _, current_language
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.scene import Scene


class SettingsScene(Scene):
    opaque = False

    def draw(self, canvas: Canvas) -> None:
        volumes = {volume: str(volume) for volume in VOLUMES}
        rows: tuple[tuple[str, str, Mapping[Any, str]], ...] = (
            ("language", _("Language"), LANGUAGES),
            ("full_screen", _("Display (F11)"), {False: _("Window"), True: _("Full screen")}),
            (
                "text_size",
                _("Text size"),
                {"normal": _("Normal"), "large": _("Large"), "largest": _("Largest")},
            ),
            (
                "speed",
                _("Animation speed"),
                {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")},
            ),
            ("reduced_motion", _("Motion"), {False: _("Full"), True: _("Reduced")}),
            ("music_volume", _("Music"), volumes),
            ("effects_volume", _("Effects"), volumes),
            ("tips", _("First-time tips"), {True: _("On"), False: _("Off")}),
            (
                "relic_pause",
                _("Pause for relics"),
                {"never": _("Never"), "danger": _("In danger"), "always": _("At every chance")},
            ),
        )
        box = widgets.dialog(canvas, 860, 690, _("Settings"))
        for index, (name, title, labels) in enumerate(rows):
            row = FRect(box.x, box.y + index * 50, box.w, 40)
            canvas.text(title, FRect(row.topleft, (250, row.h)), theme.LABEL, theme.GOLD)
            choices = FRect(row.x + 260, row.y, row.w - 260, row.h)
            change = partial(self.app.change_setting, name)
            widgets.selector(
                canvas,
                name,
                choices,
                labels,
                current_language() if name == "language" else getattr(self.app.settings, name),
                change,
            )
        note = _(
            "“In danger” stops when a relic in hand could answer a ritual or a loss that the next card may bring. "
            "Clicking a relic, or pressing R, while cards are turning always stops at the next chance."
        )
        canvas.paragraph(note, FRect(box.x, row.bottom + 14, box.w, 70), colour=theme.MUTED)
        widgets.done_button(canvas, box, self.back)
