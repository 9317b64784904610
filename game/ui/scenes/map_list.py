"""Choosing among the shipped maps and the player's own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.storage import shelf
from game.storage.files import BadFile
from game.storage.folders import maps_folder
from game.storage.maps import load_map
from game.storage.scenery import GameMap
from game.text.language import _
from game.text.names import listing
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, Spot
from game.ui.scenes.paged import PagedScene
from game.ui.scenes.thumbnail import draw_thumbnail


def map_title(path: Path) -> str:
    name = " ".join(path.stem.replace("_", " ").replace("-", " ").split())
    return name.title() if name.islower() else name


class MapListScene(PagedScene):
    def __init__(self, app: App, choose: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.files, self.choose = shelf.list_maps(), choose
        self._opened: dict[Path, GameMap | str] = {}

    def title(self) -> str:
        return _("Maps")

    def note(self) -> str:
        return _("Your own Tiled maps appear here when you put them in {folder}").format(folder=maps_folder())

    def count(self) -> int:
        return len(self.files)

    def _pick(self, path: Path) -> None:
        self.choose(path)
        self.back()

    def draw_row(self, canvas: Canvas, index: int, box: FRect) -> None:
        path = self.files[index]
        if path not in self._opened:
            try:
                self._opened[path] = load_map(path)
            except BadFile as error:
                self._opened[path] = shelf.cause_of(error, path)
        game_map = self._opened[path]
        if isinstance(game_map, str):
            canvas.panel(box, "#221514", theme.DANGER)
            canvas.paragraph(game_map, box.inflate(-32, -20), theme.BODY, theme.DANGER)
            return
        hovered = canvas.spot(Spot(("map", path.name), box, partial(self._pick, path)))
        canvas.panel(box, theme.RAISED if hovered else theme.PANEL, theme.LAMP if hovered else theme.EDGE)
        draw_thumbnail(canvas, FRect(box.x + 6, box.y + 6, 150, box.h - 12), game_map)
        board, title = game_map.board, map_title(path)
        words = FRect(box.x + 168, box.y + 8, box.w - 180, 28)
        canvas.text(title, words, theme.Style("bold", 18), theme.LAMP)
        canvas.text(listing(board.towns), words.move(0, 27), theme.BODY)
        size = _("{locations} locations, {roads} roads").format(
            locations=len(board.locations), roads=len(board.roads)
        )
        canvas.text(size, words.move(0, 53), colour=theme.MUTED)
