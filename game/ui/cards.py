"""Card faces, composed from their pictures. Sizes here are in pixels."""

from pygame import Surface

from game.engine.board import region_at
from game.engine.hooks import Rules
from game.engine.records import Card
from game.expansion.mythos.monsters import MYTHOS
from game.expansion.mythos.movement import star_colour
from game.rules.base import EVIL_STIRS
from game.storage.scenery import GameMap, Picture
from game.text.cards import card_picture
from game.ui import art, shapes, theme
from game.ui.cache import scaled
from game.ui.shapes import Size

SHAPE = 5 / 7
STARS = "black_star", "white_star"  # Icons, by colour.


def picture_of(card: Card) -> str:
    if isinstance(card, int):
        return f"cards/clue_{theme.TOWN_IDS[card]}"
    return card_picture(card)


def colour_of(card: Card) -> str:
    if isinstance(card, int):
        return theme.TOWN_LIGHTS[card]
    return theme.ELDRITCH if card == EVIL_STIRS else theme.RELIC_COLOUR


def _framed(surface: Surface, colour: str) -> Surface:
    size = surface.size
    radius, line = max(2, size[0] // 12), max(1, round(size[0] / 45))
    surface = shapes.masked(surface, shapes.rounded(size, "#ffffff", radius))
    surface.blit(shapes.rounded(size, colour, radius, line))
    return surface


def _stamp(surface: Surface, town: int, side: int, centre: tuple[float, float]) -> None:
    for picture in (
        shapes.ellipse((side, side), theme.TOWN_DARKS[town]),
        shapes.ellipse((side, side), theme.TOWN_LIGHTS[town], max(1, side / 22)),
        art.icon(theme.TOWN_IDS[town], (round(side * 0.68),) * 2, theme.BONE),
    ):
        surface.blit(picture, picture.get_rect(center=centre))


@scaled
def face(card: Card, size: Size, miniature: bool = False) -> Surface:
    """A miniature clue is little more than its colour and emblem, since a picture would be mud."""
    surface = art.cover(picture_of(card), size).convert_alpha()
    width, height = size
    if isinstance(card, int) and miniature:
        colour = theme.TOWN_COLOURS[card]
        surface.blit(shapes.gradient(size, colour + "d8", shapes.mix(colour, "#000000", 0.4) + "d8"))
        emblem = art.icon(theme.TOWN_IDS[card], (round(width * 0.7),) * 2, theme.BONE)
        surface.blit(emblem, emblem.get_rect(center=(width / 2, height / 2)))
    elif isinstance(card, int):
        side = round(min(width * 0.46, height * 0.24 + width * 0.08))
        _stamp(surface, card, side, (side * 0.62, side * 0.62))
    return _framed(surface, colour_of(card))


@scaled
def back(deck: str, size: Size) -> Surface:
    return _framed(art.cover(f"cards/back_{deck}", size), theme.EDGE)


@scaled
def _summoning_face(landmark: Picture | None, town: int, star: str, size: Size) -> Surface:
    surface = art.cover("cards/summoning", size).convert_alpha()
    width, height = size
    side = round(min(width * 0.9, height * 0.8))
    light = shapes.glow((side, side), theme.TOWN_LIGHTS[town], 0.2)
    for picture in light, art.landmark(landmark, (side, side)):
        surface.blit(picture, picture.get_rect(center=(width / 2, height * 0.47)))
    badge = round(side * 0.3)
    _stamp(surface, town, badge, (badge * 0.65, badge * 0.65))
    if star:
        surface.blit(art.icon(star, (badge, badge), theme.ELDRITCH), (width - badge * 1.15, badge * 0.15))
    return _framed(surface, theme.TOWN_LIGHTS[town])


def star_icon(rules: Rules, place: int) -> str:
    """Empty where there is no star. Its colour matters only to monsters."""
    if not rules.board.locations[place].star:
        return ""
    return STARS[star_colour(rules.board, place)] if MYTHOS in rules.modules else "star"


def summoning_card(game_map: GameMap, rules: Rules, place: int, size: Size) -> Surface:
    location = game_map.board.locations[place]
    return _summoning_face(game_map.scenery.landmarks[place], location.town, star_icon(rules, place), size)


@scaled
def _postcard(landmark: Picture | None, town: int, size: Size) -> Surface:
    surface = shapes.gradient(size, theme.NIGHT, theme.TOWN_DARKS[town]).convert_alpha()
    side = round(min(size) * 1.04)
    for picture in (
        shapes.glow((side, side), theme.TOWN_LIGHTS[town], 0.1),
        art.landmark(landmark, (side, side)),
    ):
        surface.blit(picture, picture.get_rect(center=(size[0] / 2, size[1] * 0.52)))
    return _framed(surface, theme.TOWN_COLOURS[town])


def postcard(game_map: GameMap, place: int, size: Size) -> Surface:
    """A location by lamplight, for what happens there."""
    return _postcard(game_map.scenery.landmarks[place], region_at(game_map.board, place), size)
