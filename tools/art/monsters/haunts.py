"""Where each monster is met: the backgrounds of the portraits."""

import numpy as np

from tools.art.common.curves import points
from tools.art.common.fields import Field
from tools.art.old_ones.fields import Stencil, noise, rgb, spot
from tools.art.old_ones.scenery import ground, houses, people, pines, silhouette
from tools.art.old_ones.weather import add_light, fog, lightning, moon, sea, sky, specks

DARK = "#050507"


def _standing(picture: Field, outline: str, places: str, edge: str, colour: str = DARK) -> None:
    """One outline at rows of x, y, size and lean."""
    stencil = Stencil()
    for x, y, size, lean in points(places):
        stencil.fill(points(outline) @ np.array([[1, lean], [-lean, 1]]) * size + (x, y))
    silhouette(picture, stencil, colour, edge)


def _dead_trees(picture: Field, places: str, edge: str, fire: str | None = None) -> None:
    rng, wood, tips = np.random.default_rng(5), Stencil(), Stencil()

    def grow(root: complex, bough: complex, width: float) -> None:
        end = root + bough
        knee = root + bough * complex(0.5, rng.normal(0, 0.12))
        for part, girth in (((root, knee), width), ((knee, end), width * 0.82)):
            wood.line([(at.real, at.imag) for at in part], girth)
            wood.dot(part[1].real, part[1].imag, girth / 2)
        if width < 1.8:
            tips.dot(end.real, end.imag, 1.5)
            return
        for side in (-1, 1):
            grow(
                end, bough * rng.uniform(0.6, 0.85) * np.exp(1j * side * rng.uniform(0.1, 0.7)), width * 0.64
            )

    for x, y, tall in points(places):
        grow(complex(x, y), -1j * tall, tall / 7)
    silhouette(picture, wood, DARK, edge)
    if fire:
        add_light(picture, fire, tips.mask() * 1.5 + tips.mask(8) * 4)


def _rock(colour: str, x: float, y: float, seed: int) -> Field:
    """A wall underground, lit about x, y."""
    relief = np.abs(noise(seed, 200, 2.3, 0.4)) ** 0.6
    facets = np.clip(0.6 + (relief - np.roll(relief, (5, 5), (0, 1))) * 2.4, 0.1, 1.4) * (0.4 + relief * 0.6)
    vapour = spot(x, y, 330, 330)
    return np.asarray(
        rgb(colour) * (facets * spot(x, y, 460, 460) * 0.3 * (1 - vapour) + vapour * 0.7)[..., None]
    )


def burning_town() -> Field:
    picture = sky("#080303 #401008 #a03810 #f09838", 620, 760, 640, 3)
    houses(picture, "90,900,130,0 900,930,-150,2 740,960,120,-3", "#603018", "#f08030", 2)
    specks(picture, "#ff9030", 260, 4, 2, (14, -26))
    return picture


def stone_circle() -> Field:
    picture = sky("#04040a #1c1830 #585068 #d8c088", 330, 260, 560, 4, 1)
    lightning(picture, 900 + 20j, 850 + 640j, "#ffe0a0", 3)
    _standing(
        picture,
        "-.2,1 -.17,-.9 -.02,-1 .16,-.88 .22,1",
        "100,900,330,.06 930,900,360,-.08 250,920,220,0",
        "#a09070",
    )
    return picture


def tomb() -> Field:
    picture = _rock("#4878a0", 560, 380, 5)
    column = (
        "-.1,0 -.1,-.72 -.17,-.84 -.18,-.9 -.12,-.9 -.12,-1.1 .12,-1.1 .12,-.9 .18,-.9 .17,-.84 .1,-.72 .1,0"
    )
    _standing(picture, column, "270,1024,820,0 790,1024,820,0", "#5888b0", "#0c141c")
    _standing(picture, column, "90,1100,1100,0 960,1100,1100,0", "#5888b0")
    specks(picture, "#d8b070", 300, 2.4, 3)
    return picture


def lake() -> Field:
    picture = sky("#020606 #0c2424 #306058 #90c0a8", 740, 250, 560, 6)
    moon(picture, 790, 220, 95, "#d8f0c8", 0.8)
    pines(picture, 700, 260, 30, "#040a0a", "#305048")
    sea(picture, 730, 7, "#020606 #0c2828 #407868 #c0e8d0", 2)
    fog(picture, "#609080", 740, 60, 0.5, 2)
    return picture


def churchyard() -> Field:
    picture = sky("#020308 #080e24 #182c58 #4068a0", 600, 400, 560, 7)
    specks(picture, "#a0c0f0", 200, 2, 4)
    houses(picture, "170,960,-170,-3", "#203050", "#6088c0", 3)
    _dead_trees(picture, "930,1024,210", "#6088c0")
    fog(picture, "#5078b0", 930, 90, 0.5, 3)
    return picture


def graves() -> Field:
    picture = sky("#040504 #1c2018 #50583c #b0b080", 400, 220, 620, 8)
    moon(picture, 300, 230, 150, "#e8e0a8", 0.8)
    _dead_trees(picture, "880,760,170", "#707850")
    _standing(
        picture,
        "-.08,1 -.08,-.55 -.3,-.55 -.3,-.7 -.08,-.7 -.08,-1 .08,-1 .08,-.7 .3,-.7 .3,-.55 .08,-.55 .08,1",
        "720,900,230,.15 110,640,250,-.12",
        "#a0a070",
    )
    _standing(picture, "-.35,1 -.35,-.7 -.24,-.92 0,-1 .24,-.92 .35,-.7 .35,1", "880,930,190,-.14", "#a0a070")
    fog(picture, "#687050", 900, 90, 0.5, 4)
    return picture


def garret() -> Field:
    picture = sky("#050208 #200c30 #582c88 #c090f0", 600, 330, 520, 9, 2)
    beam = "-.03,-1 .03,-1 .03,1 -.03,1"
    _standing(picture, beam, "200,300,900,.7 850,240,900,-.9 500,130,200,4 90,600,700,.1", "#9060c8")
    ground(picture, "0,850 500,835 1024,860", "#483050")
    return picture


def bonfire_wood() -> Field:
    picture = sky("#060203 #30080c #881c18 #e86838", 520, 330, 520, 10)
    moon(picture, 520, 340, 270, "#d84020", 0.7)
    pines(picture, 960, 620, 16, DARK, "#a03820", 270)
    return picture


def desert() -> Field:
    picture = sky("#030408 #102030 #38607c #b0c8c8", 500, 620, 560, 11)
    specks(picture, "#d0e0ff", 500, 2.4, 5)
    _standing(
        picture,
        "-1,1 -.6,-.2 -.42,-.35 -.38,-1 .1,-1.04 .3,-.96 .36,-.36 .6,-.2 1,1",
        "110,840,270,0 900,860,190,0",
        "#7098b0",
    )
    ground(picture, "0,880 500,900 1024,870", "#486070")
    return picture


def pyramids() -> Field:
    picture = sky("#060308 #281430 #884038 #f0b060", 560, 620, 600, 12)
    specks(picture, "#f0e0ff", 200, 2, 6)
    _standing(picture, "-1.1,0 0,-1 1.1,0", "880,900,330,0 120,900,240,0", "#f0a050", "#180c10")
    ground(picture, "0,890 500,880 1024,900", "#906038")
    return picture


def blasted_heath() -> Field:
    picture = sky("#030305 #141020 #38284c #8060a0", 512, 400, 520, 13, 1)
    _dead_trees(picture, "130,880,190 900,880,210", "#8070a0", "#f070e0")
    ground(picture, "0,850 500,830 1024,860", "#686470")
    return picture


def cavern() -> Field:
    picture = _rock("#f0a848", 520, 420, 14)
    _standing(
        picture,
        "-.2,-.2 -.12,.35 -.05,.5 0,1 .07,.45 .13,.3 .2,-.2",
        "70,0,620,0 200,0,330,0 350,0,170,0 760,0,190,0 880,0,340,0 980,0,640,0",
        "#b07028",
    )
    ground(picture, "0,840 500,870 1024,830", "#603c18")
    return picture


def black_wood() -> Field:
    picture = sky("#030402 #182408 #587020 #c8d878", 512, 330, 560, 15)
    pines(picture, 860, 330, 40, "#0c1408", "#506828")
    ground(picture, "0,880 500,860 1024,885", "#384820")
    fog(picture, "#789040", 850, 70, 0.5, 5)
    people(picture, "130,950,120 890,950,130", "#a0b860", robed=True)
    return picture


def stars() -> Field:
    picture = sky("#020206 #0c0c24 #282450 #685088", 512, 440, 560, 16, 2)
    specks(picture, "#e0e0ff", 900, 3, 7)
    houses(picture, "110,1000,130,0 900,990,-110,0 760,1030,110,0", "#282848", "#7070b0", 5)
    return picture


def storm() -> Field:
    picture = sky("#040408 #202030 #606078 #d0d0d8", 600, 380, 560, 17)
    moon(picture, 640, 330, 230, "#e8e8d8", 0.75)
    lightning(picture, 90 + 400j, 190 + 980j, "#d0c0ff", 8)
    specks(picture, "#505068", 700, 1.4, 8, (-20, 46))
    return picture


def grey_pool() -> Field:
    picture = _rock("#8c9890", 560, 420, 18)
    _standing(
        picture,
        "-.24,.3 -.14,-.3 -.06,-.5 0,-1 .08,-.55 .12,-.35 .24,.3",
        "80,760,600,0 220,760,330,0 940,760,520,0",
        "#808878",
    )
    sea(picture, 740, 12, "#040404 #242824 #606860 #b0b8a8", 4)
    return picture


def sentinel_hill() -> Field:
    picture = sky("#040308 #201838 #605090 #d8c8f0", 512, 260, 620, 19, 1)
    lightning(picture, 130 + 20j, 90 + 760j, "#e0d0ff", 2)
    lightning(picture, 860 + 20j, 960 + 700j, "#e0d0ff", 5)
    ground(picture, "0,850 500,810 1024,850", "#484058")
    houses(picture, "130,900,70,-14 890,900,62,9", "#585068", "#a090c8", 6)
    add_light(picture, "#6040a0", spot(512, 880, 380, 50) * 0.3)
    people(picture, "290,955,62 350,965,70 720,960,66", "#b0a0d8")
    return picture
