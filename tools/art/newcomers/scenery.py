"""Shapes that recur in the backdrops."""

from tools.art.common.fields import Field
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.geometry import PAGE


def arch(x: float, top: float, half: float, bottom: float) -> str:
    """The outline of a lancet."""
    spring, haunch = top + half * 1.7, top + half * 0.7
    return f"{x},{top}! {x + half * 0.7},{haunch} {x + half},{spring} {x + half},{spring + 20}! {x + half},{bottom}! {x - half},{bottom}! {x - half},{spring + 20}! {x - half},{spring} {x - half * 0.7},{haunch}"


def rays(back: Backdrop, x: float, y: float, step: int, colour: Field, alpha: float) -> None:
    for angle in range(-100, 101, step):
        back.shape(PAGE.at(x, y, roll=angle)(f"0,0! {-step * 3.4},-800! {step * 3.4},-800!"), colour, alpha)


def ridge(back: Backdrop, level: float, rough: float, alpha: float) -> None:
    """Broken ground from `level` down."""
    crest = " ".join(f"{x},{level + back.rng.uniform(-rough, rough)}!" for x in range(-20, 680, 34))
    back.shape(f"{crest} 680,680! -20,680!", back.dark, alpha)
