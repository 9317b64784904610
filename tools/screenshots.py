"""Makes the README's pictures by playing the recorded win with the mouse: `python -m tools.screenshots`."""

import importlib
import os
import tempfile
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

DOCS = Path(__file__).parent.parent / "docs"
FRAME_SECONDS = 0.08
FILM_SECONDS = 12


def _frame(player: Any, width: int) -> Image.Image:
    surface = player.app.window.get_surface()
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return image.resize((width, width * image.height // image.width), Image.Resampling.LANCZOS)


def main() -> None:
    # The tests are untyped, so their player is imported out of the type checker's sight.
    session, actions = importlib.import_module("tests.recordings").recording("win")
    played = 0
    while sum(session.game.state.sealed) < 1 or not session.game.state.awake:
        session.decide(actions[played])
        played += 1
    player = importlib.import_module("tests.window.player").Player(
        session, (1920, 1080), speed="normal", relic_pause="always"
    )
    film: list[Image.Image] = []
    for action in actions[played:]:
        player.look_away()
        if not film and player.game.question.tag == "take_action":
            _frame(player, 1920).save(DOCS / "board.jpg", quality=88)
            film.append(_frame(player, 800))
        player.do(action)
        player.look_away()
        while not player.play.waiting and not player.game.outcome:
            player.look(FRAME_SECONDS)
            film += [_frame(player, 800)] * bool(film)
        if len(film) * FRAME_SECONDS > FILM_SECONDS:
            break
    film[0].save(
        DOCS / "play.webp", save_all=True, append_images=film[1:], duration=FRAME_SECONDS * 1000, quality=45
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", REIGN_OF_CTHULHU_HOME=home)
        main()
