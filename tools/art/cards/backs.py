"""The card backs: Art Deco metalwork on enamel, drawn about the card's centre."""

import math
from collections.abc import Sequence

from PIL import Image

from tools.art.cards.easel import Carving, Easel, mask
from tools.art.cards.props import flame, ribs
from tools.art.common.colour import cover, glaze, shine
from tools.art.common.curves import curve, normals
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH, GOLD, LAMP
from tools.art.common.svg import line, mirrored, oval, place, shape, swell

CENTRE = (180, 252)
COPPER = "#d09a68"
SILVER = "#c4ccc8"
BRONZE = "#9a9460"


def _centred(body: str) -> str:
    return place(body, *CENTRE)


def _ends(body: str) -> str:
    return f'{body}<g transform="scale(1 -1)">{body}</g>'


def _corners(body: str) -> str:
    return _ends(mirrored(body))


def _around(body: str, count: int, offset: float = 0) -> str:
    return "".join(place(body, 0, 0, turn=360 * (step + offset) / count) for step in range(count))


def _enamel(colour: str, shade: str, rim: str, pattern: str) -> Easel:
    easel = Easel({0: colour, 504: colour}, shade, rim)
    easel.canvas *= 1 + easel.mottle[..., None] * 0.05
    easel.flat(_centred(pattern))
    return easel


def _metal(easel: Easel, body: str, bulge: float = 2, carvings: Sequence[Carving] = ()) -> None:
    cuts = [(_centred(elements), soft, lift) for elements, soft, lift in carvings]
    metal = easel.solid(_centred(body), bulge, cuts, gloss=0.6, rough=0.1, shadow=2, ink=0.55)
    sheen = abs((easel.x + easel.y * 0.7) % 260 - 130)
    glaze(easel.canvas, "#8c7c68", metal * ramp(sheen, 50, 130) * 0.55)


def _border(easel: Easel, quarter: str, margin: str, metal: str, ornament: str) -> None:
    """`quarter` runs from the top's middle to the right side's; beyond it lies a plain margin."""
    easel.flat(_centred(_corners(shape(quarter + "V1H190V-260H-1Z", margin))))
    edge = line("M0,-243H163L171,-235V0", metal, 2.6)
    _metal(easel, _corners(edge + line(quarter, metal, 4) + ornament))


def player() -> Image.Image:
    """The investigator's lantern, in a sunburst on midnight blue."""
    rays = _around(shape("M0,0L-15,-320H15Z", "#2a4c80") + line("M0,-118V-320", GOLD, 0.8, 0.7), 36)
    easel = _enamel("#182c54", "#18203c", "#a8c8f0", rays)
    easel.glow(*CENTRE, 140, "#4878b8", 0.4)
    steps = line("M120,-233H161V-170M134,-224h18v30M161,-150V-20", GOLD, 1.6) + shape(
        "M161,-12l5,12h-10Z", GOLD
    )
    _border(easel, "M0,-230H106V-212H124V-190H140V-160H151V0", "#0e1830", GOLD, steps)
    fan = "".join(
        place(shape("M0,0L-5.5,-48 0,-60 5.5,-48Z", GOLD), 0, 228, 1.25 - abs(n) * 0.11, n * 19)
        for n in range(-4, 5)
    )
    _metal(easel, _ends(fan + shape("M-17,229a17,17 0 0 1 34,0Z", GOLD)), 4)
    points = _around(shape("M-8,-108L0,-136 8,-108Z", GOLD), 12) + _around(
        shape("M-5,-108L0,-122 5,-108Z", GOLD), 12, 0.5
    )
    easel.flat(
        _centred(
            shape(oval(0, 0, 108), "#0e1a36") + _around(shape("M0,0L-4,-98H4Z", "#8a7444", opacity=0.55), 32)
        )
    )
    _metal(
        easel,
        points + line(oval(0, 0, 107), GOLD, 7) + line(oval(0, 0, 97), GOLD, 3.4, dashes="0.1 6.35"),
        3.5,
    )
    easel.glow(180, 258, 60, "#ffa840", 0.8)
    easel.flat(_centred(shape("M-38,-30H38L27,52H-27Z", "#e89c34")))
    easel.glow(180, 266, 30, LAMP, 1)
    easel.flat(_centred(flame(0, 40, 2.7)), 0.4)
    cage = line("M0,-30H39L28,52H0M22,-30L17,52M22,-14L0,-28M22,-14L38,-26", GOLD, 4)
    roof = shape("M-1,-68H10V-60L22,-54V-48L46,-36V-29H-1ZM-1,50H34V58H26V65H38V73H-1Z", GOLD)
    _metal(
        easel,
        mirrored(cage + roof) + line(oval(0, -77, 10), GOLD, 4),
        4,
        [(line("M-22,-48H22M-42,-36H42M-26,58H26M-26,65H26", "#000", 1.4), 0.3, -1.5)],
    )
    return easel.finish(0.5)


def summoning() -> Image.Image:
    """A hooded celebrant before a seven-pointed star, on oxblood."""
    chevrons = "".join(
        line(f"M-180,{y + 110}L0,{y}L180,{y + 110}", "#44101a", 7)
        + line(f"M-180,{y + 120}L0,{y + 10}L180,{y + 120}", COPPER, 0.6, 0.5)
        for y in range(-380, 20, 22)
    )
    easel = _enamel(
        "#741c28",
        "#34101a",
        "#ff9c80",
        _ends(
            f'<clipPath id="top"><path d="M-180,0V-252H180V0Z"/></clipPath><g clip-path="url(#top)">{chevrons}</g>'
        ),
    )
    easel.glow(*CENTRE, 150, "#c03828", 0.45)
    spandrel = "".join(
        line(f"M160,-232L{160 - math.cos(turn) * reach:.0f},{-232 + math.sin(turn) * reach:.0f}", COPPER, 1.6)
        for turn, reach in [(0.02, 100), (0.3, 66), (0.6, 54), (0.9, 54), (1.2, 64), (1.55, 96)]
    )
    _border(
        easel,
        "M0,-234Q150,-190 153,-90V0",
        "#220a10",
        COPPER,
        spandrel
        + shape("M162,-234h-18a18,18 0 0 0 18,18Z", COPPER)
        + line("M162,-110V0", COPPER, 3.4, dashes="0.1 9"),
    )
    star = [
        (math.sin(math.tau * step * 3 / 7) * 120, -math.cos(math.tau * step * 3 / 7) * 120)
        for step in range(8)
    ]
    easel.flat(_centred(shape(oval(0, 0, 134), "#2a0a12")))
    easel.glow(180, 236, 80, "#f04828", 0.8)
    moons = (
        shape("M-20,-188a21,21 0 1 0 40,0a20.5,17 0 0 1 -40,0Z", COPPER)
        + shape("M0,-208l6,13 -6,13 -6,-13Z", COPPER)
        + mirrored(shape(oval(42, -170, 8) + oval(68, -154, 5), COPPER))
    )
    _metal(
        easel,
        line(oval(0, 0, 135), COPPER, 5)
        + line(oval(0, 0, 122), COPPER, 2)
        + _around(line("M0,-124v-8", COPPER, 1.6), 56)
        + line(star, COPPER, 3)
        + _ends(moons),
        3,
    )
    # The robe is cut enamel: each pleat its own cell, walled in copper.
    pleats = [
        "M-34,-8L-70,14 -86,84 -64,103Z",
        "M-34,-8L-64,103 -42,114Z",
        "M-34,-8L-42,114 -20,120 -16,20Z",
        "M-16,20L-20,120 0,122V30Z",
    ]
    hood = "M0,-104Q-30,-78 -42,-30L-46,-4 0,44Z"
    cells = zip([*pleats, hood], ["#240810", "#4c121c", "#240810", "#4c121c", "#380c16"], strict=True)
    easel.solid(_centred(mirrored("".join(shape(cell, colour) for cell, colour in cells))), 22, gloss=0.3)
    walls = (
        "M0,-104Q-30,-78 -42,-30L-46,-4 0,44M-45,-2L-70,14 -86,84M-42,2L-64,103M-35,8L-42,114M-17,27L-20,120"
    )
    _metal(easel, mirrored(line(walls, COPPER, 2.2)))
    cowl = "M0,-70Q22,-50 27,-14L0,22 -27,-14Q-22,-50 0,-70Z"
    easel.flat(_centred(shape(cowl, "#080406") + mirrored(shape("M6,-22L16,-25Q12,-20 6,-22Z", LAMP))))
    dagger = shape("M-5,72L-4,100 0,118 4,100 5,72ZM-15,66H15L11,72H-11ZM-2.5,52h5V67h-5Z", COPPER) + shape(
        oval(0, 52, 4.5), COPPER
    )
    _metal(easel, line(cowl, COPPER, 3) + dagger, 4)
    return easel.finish(0.5)


def relic() -> Image.Image:
    """A jewelled silver key in a lozenge, on peacock scales."""
    scale = shape(oval(0, 0, 22), "#17606c", "#7cb0ac", 0.9) + line(
        oval(0, 0, 16) + oval(0, 0, 10), "#0c3c48", 1.6
    )
    scales = "".join(
        place(scale, column * 44 + row % 2 * 22, row * 20)
        for row in range(-13, 14)
        for column in range(-4, 5)
    )
    easel = _enamel("#14505c", "#102c38", "#b0f0f0", scales)
    easel.glow(*CENTRE, 150, "#2c98a0", 0.35)
    fret = line("M140,-233h21v21h-13v-12h5M161,-196V-40", SILVER, 2) + shape(
        "M161,-30l5,15 -5,15 -5,-15Z", SILVER
    )
    _border(easel, "M0,-230H122A30,30 0 0 0 151,-198V0", "#0a242c", SILVER, fret)
    lozenge = "M0,-222L22,-186V-170L60,-124V-104L100,-58V-38L138,0H0Z"
    easel.flat(_centred(_corners(shape(lozenge, "#0a242c", "#0a242c"))))
    halo = mask(_centred(place(_around(shape("M0,0L-5,-200H5Z", "#000"), 30), 0, -62))) * mask(
        _centred(_corners(shape(lozenge, "#000")))
    )
    cover(easel.canvas, "#2c8890", halo * ramp(easel.distance(180, 190), 220, 20) * 0.7)
    _metal(easel, _corners(line(lozenge.removesuffix("H0Z"), GOLD, 4.5)), 2.5)
    bow = place(
        _around(line(oval(0, -30, 17), SILVER, 7), 4)
        + _around(shape("M-7,-26L0,-54 7,-26Z", SILVER), 4, 0.5)
        + shape(oval(0, 0, 27), SILVER),
        0,
        -62,
    )
    shank = shape("M-7,-14H7V136L0,152 -7,136Z", SILVER) + "".join(
        line(f"M{-half},{y}H{half}", SILVER, 7) for half, y in [(15, -4), (10, 6), (10, 62)]
    )
    bit = shape("M5,78H44V90H32V98H22V106H34V114H44V126H5Z", SILVER)
    _metal(
        easel,
        bow + shank + bit,
        7,
        [(line("M-7,18l14,7M-7,27l14,7M-7,36l14,7M-7,45l14,7M13,84v36", "#000", 1.6), 0.4, -1.6)],
    )
    tints = ["#ffd890", "#e89838", "#a85418", "#702c10", "#8c4014", "#d07c28", "#ffc060", "#fff0c8"]
    facets = "".join(
        place(shape("M0,0L-8.3,-20H8.3Z", tint, "#50240c", 0.5), 0, 0, turn=n * 45)
        for n, tint in enumerate(tints)
    )
    easel.flat(_centred(place(facets + shape(oval(0, 0, 10), "#f0a840", "#fff0c8", 0.7), 0, -62)))
    easel.glow(175, 184, 14, LAMP, 0.7)
    return easel.finish(0.5)


def old_one() -> Image.Image:
    """A sleeping eye, wreathed in tentacles, on black."""
    ripples = "".join(line(oval(0, 0, radius), "#24483c", 1.2 + radius % 3) for radius in range(90, 320, 10))
    easel = _enamel("#0e1c1a", "#0e1a18", "#70d0a8", ripples)
    easel.glow(*CENTRE, 150, "#1c6848", 0.6)
    teeth = "".join(shape(f"M168,{y}l-11,7 11,7Z", BRONZE) for y in range(-168, 0, 14)) + "".join(
        shape(f"M{x},-241l7,9 7,-9Z", BRONZE) for x in range(0, 98, 14)
    )
    _border(
        easel,
        "M0,-227H96L152,-171V0",
        "#070d0e",
        BRONZE,
        teeth + line("M118,-232H160V-190Z", BRONZE, 2) + shape(oval(148, -220, 5), BRONZE),
    )
    arms = [
        [(70, -40), (116, -62), (134, -104), (114, -128), (98, -112), (110, -100)],
        [(40, -60), (70, -104), (66, -146), (86, -180), (108, -170), (100, -154)],
        [(10, -70), (28, -116), (14, -160), (24, -202), (50, -206), (52, -186), (40, -186)],
    ]
    for arm in arms:
        spine = curve(arm, 24)
        cups = spine + normals(spine) * [[7 - n * 0.28] for n in range(24)]
        suckers = "".join(line(oval(x, y, 3.4 - n * 0.11), "#000", 1.5) for n, (x, y) in enumerate(cups))
        limb = shape(swell(arm, [30, 21, 12, 2], 80), "#34543f")
        _metal(
            easel,
            _corners(limb),
            11,
            [(_corners(suckers), 0.3, 1.8), (_corners(line(ribs(arm, [30, 2], 36), "#000", 0.8)), 0.3, -0.5)],
        )
    _metal(
        easel,
        _around(shape("M-7,-88L0,-108 7,-88Z", BRONZE), 24) + shape(oval(0, 0, 92), "#10221e", BRONZE, 6),
        3,
    )
    almond = "M-132,0Q-60,-72 0,-70Q60,-72 132,0Q60,68 0,66Q-60,68 -132,0Z"
    seam = [(-124, 0), (-62, 8), (0, 18), (62, 8), (124, 0)]
    creases = line("M-108,-8Q0,-98 108,-8M-74,-38Q0,-84 74,-38", "#000", 2)
    carvings = [
        (_centred(shape(oval(0, -14, 52, 26), "#000")), 11, 26),
        (_centred(creases), 1, -5),
        (_centred(line(curve(seam), "#000", 4)), 1.6, -4),
    ]
    easel.solid(_centred(shape(almond, "#5c8068")), 14, carvings, gloss=0.4, rough=0.22)
    lashes = "".join(
        shape(
            swell(
                [(x, y), (x * 1.1, y + 15 - abs(x) * 0.06), (x * 1.32, y + 33 - abs(x) * 0.2)], [6, 3, 0.2]
            ),
            "#060c0a",
        )
        for x, y in curve(seam, 17)[3:-3]
    )
    easel.flat(_centred(lashes + shape(swell(seam, [2, 8, 2]), "#040806")))
    leak = _centred(shape(swell(seam, [0, 0.3, 1.4, 0.3, 0]), "#000"))
    shine(easel.canvas, ELDRITCH, mask(leak) + mask(leak, 5) * 1.8)
    _metal(easel, line(almond, BRONZE, 5.5), 3)
    return easel.finish(0.5)


def mythos() -> Image.Image:
    """An eclipse that looks back, ringed by the moon's phases, on violet."""
    star = shape("M0,-7L1.6,-1.6 7,0 1.6,1.6 0,7 -1.6,1.6 -7,0 -1.6,-1.6Z", "#9c84c8")
    orbits = "".join(
        line(oval(0, 0, reach), "#6c54a0", 1.2) + _around(place(star, 0, -reach - 13, 0.8), 20, reach % 4 / 4)
        for reach in range(150, 300, 26)
    )
    easel = _enamel("#3c2464", "#1c1430", "#d0b8ff", orbits)
    easel.glow(*CENTRE, 150, "#7c48c0", 0.4)
    corner = place(star.replace("#9c84c8", SILVER), 147, -219, 2) + line(
        "M162,-170V0", SILVER, 3.4, dashes="0.1 9"
    )
    _border(easel, "M0,-230H104L151,-176V0", "#170e2a", SILVER, corner)
    comet = mirrored(line("M5,-176Q20,-204 62,-216M3,-178Q10,-204 28,-220", SILVER, 2.6)) + line(
        "M0,-176V-222", SILVER, 3
    )
    _metal(easel, _ends(comet + shape(oval(0, -168, 12), SILVER)), 4)
    easel.flat(_centred(shape(oval(0, 0, 136), "#140c26")))
    easel.glow(*CENTRE, 70, "#a868ff", 0.9)
    phases = "".join(
        place(
            line(oval(0, -117, 12), SILVER, 1.2)
            + shape(
                f"M0,-129A12,12 0 0 {int(step < 6)} 0,-105A{abs(bulge):.1f},12 0 0 {int((bulge < 0) == (step < 6))} 0,-129Z",
                SILVER,
            ),
            0,
            0,
            turn=step * 30,
        )
        for step in range(12)
        for bulge in [12 * math.cos(math.tau * step / 12)]
    )
    corona = _around(shape(swell([(0, -56), (6, -70), (-4, -82), (3, -95)], [11, 7, 4, 1]), GOLD), 18)
    _metal(easel, line(oval(0, 0, 136), SILVER, 5) + line(oval(0, 0, 99), SILVER, 2.4) + phases + corona, 3)
    easel.solid(_centred(shape(oval(0, 0, 58), "#120a20")), 30, gloss=0.4)
    lids = "M-46,0Q0,-44 46,0Q0,44 -46,0Z"
    easel.flat(
        _centred(
            shape(lids, "#06140e") + shape(oval(0, 0, 20), ELDRITCH) + shape(oval(0, 0, 5, 17), "#040806")
        )
    )
    _metal(easel, line(oval(0, 0, 58), GOLD, 4.5) + line(lids, GOLD, 3.6), 3)
    return easel.finish(0.5)
