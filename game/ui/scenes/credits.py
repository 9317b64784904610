"""Credits, with the fonts' licences."""

from importlib.resources import files

from pygame import FRect

from game import __version__
from game.text.language import _
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.reading import Reader

FONTS = {"Cinzel": "fontpkg_cinzel", "Spectral": "fontpkg_spectral"}


class CreditsScene(Scene):
    opaque = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page, self.reader = "", Reader("page")

    def _open(self, page: str) -> None:
        self.page, self.reader.first_line = page, 0

    def _text(self) -> str:
        if self.page:
            licence = (files(FONTS[self.page]) / "LICENSE").read_text(encoding="utf-8")
            return "\n\n".join(" ".join(part.replace("--", "").split()) for part in licence.split("\n\n"))
        return _(
            "Reign of Cthulhu {version} is an unofficial fan work. It is not made or endorsed by the publishers of "
            "the board game Pandemic: Reign of Cthulhu, which was designed by Chuck D. Yager on Matt Leacock's "
            "Pandemic system. If you like this, buy the board game.\n\n"
            "The Old Ones and their towns come from the stories of H. P. Lovecraft and his circle.\n\n"
            "The code, text, translations, pictures and sound were written by language models for this project, "
            "and are under "
            "the MIT licence.\n\n"
            "It is built on Python, pygame-ce, SDL, pytmx, attrs and cattrs. Its maps are made with Tiled.\n\n"
            "The fonts are Cinzel and Spectral, both under the SIL Open Font License 1.1."
        ).format(version=__version__)

    def draw(self, canvas: Canvas) -> None:
        box = widgets.dialog(canvas, 820, 640, _("Credits"))
        pages = {"": _("The game")} | {font: _("{font} licence").format(font=font) for font in FONTS}
        widgets.selector(canvas, "page", FRect(box.topleft, (box.w, 36)), pages, self.page, self._open)
        self.reader.draw(canvas, self._text().split("\n\n"), FRect(box.x, box.y + 52, box.w, box.h - 112))
        widgets.done_button(canvas, box, self.back)
