"""The cultist: parts modelled once, then bent into each frame of the chant."""

import math
from functools import cache

import numpy as np

from tools.art.common.colour import rgb
from tools.art.common.fields import Field, ramp
from tools.art.common.palette import ELDRITCH, LAMP
from tools.art.pieces.clay import Clay
from tools.art.pieces.sheet import Sheet, depth, rimmed, soften, stack, tint, warp

SHEET = Sheet(160, 256)
ROBE, TRIM, SKIN = "#8a1c26", "#d2a650", "#a5a488"
GOWN = "M56 92C54 116 60 130 57 146C52 176 46 208 27 233L41 231L38 239L54 235L59 242L70 237L82 243L93 237L104 242L109 235L124 239L121 232L135 233C116 210 110 176 105 146C103 130 110 114 108 92Z"
MANTLE = "M62 72C50 76 42 86 39 100L50 104L53 113L64 112L83 128L100 112L111 114L114 105L125 103C122 88 114 77 102 72Z"
HOOD = "M97 17C84 15 70 24 63 38C57 50 58 66 51 79C58 91 72 97 84 103C94 96 108 91 114 80C108 68 110 56 105 44C102 36 96 30 96 25C97 22 101 22 105 24C103 20 101 18 97 17Z"
OPENING = "M85 46C78 43 68 53 66 67C65 79 76 88 84 97C92 88 103 79 102 67C101 54 92 44 85 46Z"


def cloth(outline: str, creases: str, bulk: float = 3.2) -> Clay:
    clay = Clay(SHEET)
    mask = SHEET.fill(outline)
    grooves = SHEET.line(creases, 2)
    z = soften(np.sqrt(depth(mask)), 1.5) * bulk - soften(grooves, 1.8) * 11 + SHEET.noise(2.5, 4) * 0.16
    clay.slab(mask, z, ROBE, 0.03)
    clay.stain(ramp(SHEET.noise(1.1, 3), 0.6, 2.6) * 0.22, "#c8705a")
    clay.stain(ramp(SHEET.noise(5, 5), 0, 2.5) * 0.4, "#450c1c")
    clay.stain(ramp(soften(grooves, 1) + SHEET.noise(4, 6) * 0.12, 0.5, 0.8) * 0.85, "#16050a")
    return clay


def shadowed(layer: Field, onto: Field) -> Field:
    shade = np.roll(soften(layer[..., 3], 2.5), (8, 3), (0, 1))
    return stack(onto, tint("#0c0306", shade * onto[..., 3] * 0.8), rimmed(layer, 0.8, 0))


@cache
def gown() -> Field:
    clay = cloth(
        GOWN,
        "M66 148C62 180 56 208 46 234M71 160C70 190 66 215 61 240M97 150C100 185 104 210 109 236M102 166C108 196 114 216 122 233M59 176C55 200 48 216 40 230M64 114L70 142M100 114L95 142",
    )
    _, y = SHEET.grid()
    clay.stain(SHEET.fill("M76 110H91L96 224L84 236L72 224Z"), "#22101a")
    clay.stain(SHEET.line("M76 110L72 224L84 236L96 224L91 110", 1.8), TRIM)
    clay.stain(
        SHEET.line(
            "M86 161C77 163 78 175 88 173Q81 168 86 161M78 186Q84 179 90 186Q84 193 78 186M84 185V187M84 198C76 204 92 210 87 219C84 225 77 220 81 216M89 201V202M79 210V211",
            1.5,
        ),
        TRIM,
    )
    clay.stain(ramp(y, 180, 250) * 0.65, "#1c0810")
    rope = [(58 + step * 2.4, 141 + 6 * math.sin(step / 19 * math.pi)) for step in range(20)]
    rope += [(68 - step * 0.35 + math.sin(step / 3), 147 + step * 2.4) for step in range(17)]
    for across, down in rope:
        clay.ball((across, down, max(clay.height_at(across, down + 2), 2) - 0.5, 2.1), "#b08e55", 0.1)
    mantle = cloth(MANTLE, "M58 86L51 103M66 94L63 111M102 94L101 111M109 86L114 104", 2.8)
    mantle.stain(SHEET.line("M41 98L52 102L55 110L65 109L83 124L99 109L109 111L112 103L123 100", 2.4), TRIM)
    mantle.ball((83, 112, 10, 5.5), TRIM)
    mantle.ball((83, 112, 14.5, 2.8), "#0c5a40")
    return shadowed(mantle.lit(0.5, 0.3), clay.lit(0.5, 0.3))


@cache
def hood() -> Field:
    clay = cloth(
        HOOD, "M90 22C78 28 68 40 63 58M95 31C100 42 104 52 105 64M57 78Q64 88 74 93M108 79Q103 88 95 92", 3.6
    )
    edge = SHEET.line(OPENING, 4)
    clay.z += soften(edge, 1) * 3 * (clay.z > -50)
    clay.stain(edge, "#b83434")
    face = '<path d="M73 71L80 74L84 71L88 74L96 71L93 78L90 80L88 89L84 92L80 89L78 80L75 78Z" fill="url(#jaw)"/><path d="M84 71L82 77H86Z" fill="#050405"/>'
    jaw = '<linearGradient id="jaw" x1=".2" x2=".7" y2="1"><stop stop-color="#07100c"/><stop offset=".45" stop-color="#22281e"/><stop offset="1" stop-color="#86805e"/></linearGradient>'
    return stack(clay.lit(0.5, 0.3), SHEET.paint(f'{jaw}<path d="{OPENING}" fill="#050405"/>{face}'))


def hand(clay: Clay, x: float, y: float, wrist: tuple[float, float]) -> None:
    clay.limb(
        [
            (x + (wrist[0] - x) * part, y + (wrist[1] - y) * part, 6, 2.5 + 2.8 * float(ramp(part, 0.6, 0.1)))
            for part in np.linspace(0, 1, 18)
        ],
        SKIN,
        0.1,
    )
    clay.limb([(x + 5 - step * 0.5, y + 1 - step, 11, 2.2 - step * 0.08) for step in range(9)], SKIN, 0.1)
    for finger in range(4):
        clay.limb(
            [
                (
                    x - 5.5 + step + finger * 0.5,
                    y - 5 + finger * 3 + 0.07 * (step - 2) ** 2,
                    13,
                    2 - step * 0.12,
                )
                for step in range(9 - finger // 2)
            ],
            SKIN,
            0.1,
        )


@cache
def dagger_arm() -> Field:
    clay = cloth(
        "M58 84C48 90 42 94 38 93L34 78C28 75 20 77 16 83C13 104 17 130 25 162L29 150L34 156C42 140 54 130 62 116Z",
        "M24 96C24 116 26 130 29 148M35 98Q34 120 37 138M48 98Q46 114 43 126",
    )
    cuff = "M32 79C26 77 20 79 18 84C17 94 19 104 22 112C28 102 33 90 32 79Z"
    clay.stain(SHEET.line(cuff, 4), TRIM)
    clay.stain(SHEET.fill(cuff), "#14060a")
    blade = SHEET.fill(
        "M21 57C18 49 25 45 23 38C21 30 29 28 29 21L34 10C36 22 35 26 33 31C30 37 36 41 33 47C30 52 33 55 32 59Z"
    )
    clay.slab(blade, depth(blade) * 0.7 + 6, "#dfe6e2", 0.7)
    clay.limb([(26 - step * 0.14, 58 + step, 7, 2.3) for step in range(20)], "#5a4020")
    clay.limb([(26 + step, 59 + step * 0.15 - step * step * 0.035, 10, 2.1) for step in range(-9, 10)], TRIM)
    hand(clay, 25, 69, (25, 88))
    return clay.lit(0.5, 0.3)


@cache
def candle_arm() -> Field:
    clay = cloth(
        "M104 90C116 90 122 104 124 118L136 124C140 144 134 166 126 190L122 178L117 183C112 164 102 150 100 132Z",
        "M110 112Q110 128 118 134M108 138Q116 154 121 176M119 140L124 164",
    )
    cuff = "M132 124C138 130 136 150 129 168C125 152 124 132 132 124Z"
    clay.stain(SHEET.line(cuff, 4), TRIM)
    clay.stain(SHEET.fill(cuff), "#14060a")
    clay.limb([(135, 103 + step, 8, 3.6) for step in range(29)], "#f2e2b8", 0.2)
    clay.limb([(132, 102 + step, 10, 1.5) for step in range(9)], "#fff2cc", 0.2)
    hand(clay, 135, 123, (130, 138))
    clay.glow += clay.colour * SHEET.spot(135, 98, 22, 20)[..., None] * rgb(LAMP) * 0.8
    return clay.lit(0.5, 0.3)


def turned(layer: Field, pivot: tuple[float, float], angle: float, drop: float = 0) -> Field:
    x, y = SHEET.grid()
    dx, dy = x - pivot[0], y - pivot[1] - drop
    cos, sin = math.cos(angle), math.sin(angle)
    return warp(layer, pivot[0] + dx * cos + dy * sin, pivot[1] - dx * sin + dy * cos)


def figure(phase: float) -> Field:
    """The cultist without a shadow, at a phase of the loop from 0 to 2π."""
    x, y = SHEET.grid()
    eyes = SHEET.fill(
        "M71 62L81.5 66.5Q77 69 73.5 67.5Q71 65 71 62ZM97 62L86.5 66.5Q91 69 94.5 67.5Q97 65 97 62Z"
    )
    gape = 2.5 + 2 * math.sin(phase * 3)
    mouth = SHEET.fill(f"M78.5 85Q79 80 84 80.5Q89 80 89.5 85Q84 {82 + gape * 2} 78.5 85Z")
    teeth = SHEET.line("M81 81.3V83M83 81V82.4M85 81V82.4M87 81.3V83", 1.1)
    gleam = tint(ELDRITCH, soften(eyes, 2.5) * (1.5 + 0.3 * math.sin(phase)))
    head = stack(
        hood(),
        tint("#050405", mouth),
        tint("#b8b08c", teeth),
        gleam,
        tint(ELDRITCH, eyes),
        tint("#eafff4", ramp(soften(eyes, 1), 0.65, 1)),
    )
    lift, dip = 0.09 + 0.1 * math.sin(phase - 0.5), 0.04 * math.sin(phase - 1)
    body = stack(rimmed(turned(dagger_arm(), (54, 98), lift), 0.8, 0), gown())
    body = stack(turned(candle_arm(), (108, 100), dip), body)
    body = shadowed(turned(head, (83, 92), 0.07 * math.sin(phase - 0.7), 1.5 * math.sin(phase * 2)), body)
    lean, tall = 2.2 * math.sin(phase * 3), 2.5 * math.sin(phase * 2 + 1)
    flame = SHEET.fill(f"M135 99C127 96 132 87 {135 + lean} {78 + tall}C138 87 143 96 135 99Z")
    fire = stack(
        tint("#ff9a2e", soften(flame, 4) * 1.7),
        tint("#ff9a2e", flame),
        tint("#fff8d8", ramp(soften(flame, 1.4), 0.55, 0.9)),
    )
    whole = stack(rimmed(body, 1.2, 3), turned(fire, (108, 100), dip))
    height = np.clip((240 - y) / 200, 0, 1)
    sway = 5.5 * math.sin(phase) * height**1.3 + 1.5 * np.sin(y / 15 - phase * 2) * ramp(y, 130, 200) * ramp(
        y, 246, 222
    )
    return warp(whole, x - sway, y - 1.2 * (1 + math.cos(phase * 2)) * height)


def shadow(strength: float = 1) -> Field:
    return tint("#0a0708", ramp(SHEET.spot(83, 238, 56, 11), 0.1, 0.8) * 0.55 * strength)


def idle(time: float) -> Field:
    return SHEET.framed(stack(shadow(), figure(time * math.tau)))


def sparks(time: float, seed: int, start: float, travel: float) -> Field:
    """Motes let go by a front that climbs `travel` from the height `start` as time goes from 0 to 1."""
    dice = np.random.default_rng(seed)
    path = ""
    for born, across, speed in dice.random((70, 3)):
        age = time - born * 0.8
        if 0 < age < 0.36:
            x = 80 + (across - 0.5) * (104 - 36 * born) + 9 * math.sin(age * 14 + speed * 9)
            path += (
                f"M{x:.1f} {start - born * travel - age * (60 + 150 * speed):.1f}l.6 {(0.36 - age) * 16:.1f}"
            )
    return SHEET.line(path or "M-9 -9h1", 2.2)


def rise(time: float) -> Field:
    if time >= 1:
        return idle(0)
    x, y = SHEET.grid()
    power = float(ramp(time, -0.12, 0.15) * ramp(time, 1.02, 0.72))
    wide = 68 * (0.5 + 0.5 * float(ramp(time, -0.1, 0.2)))
    points = [
        (80 + wide * 0.86 * math.cos(angle), 232 + wide * 0.22 * math.sin(angle))
        for angle in np.arange(5) * math.tau * 0.4 + time * 1.5
    ]
    star = "M" + "L".join(f"{across:.1f} {down:.1f}" for across, down in points) + "Z"
    radius = np.hypot((x - 80) / wide, (y - 232) / (wide * 0.26))
    sigil = np.maximum(SHEET.line(star, 2), ramp(np.abs(radius - 0.94), 0.08, 0.03))
    ground = (
        stack(
            tint("#04120e", ramp(radius, 1.12, 1) * 0.9),
            tint(ELDRITCH, soften(sigil, 2.5) * 0.8),
            tint("#c8ffe6", sigil),
        )
        * power
    )
    sunk = 228 * (1 - float(ramp(time, 0, 0.92)))
    body: Field = (
        warp(figure((time - 1) * 2), x, y - sunk)
        * ramp(y - 8 * ramp(np.abs(x - 80), 60, 0) - 20 * ramp(time, 0.75, 0.95), 234, 228)[..., None]
    )
    body = stack(body, tint(ELDRITCH, body[..., 3] * ramp(y, 165, 250) * power * 0.7))
    rays = (
        ramp(SHEET.noise(1.6, 7)[int(time * 12)][None, :], -1, 2)
        * ramp(y, 70, 232)
        * ramp(y, 238, 228)
        * ramp(np.abs(x - 80), wide, wide * 0.7)
    )
    return SHEET.framed(
        stack(
            shadow(time),
            ground,
            tint(ELDRITCH, rays * power * 0.7),
            body,
            tint("#b0ffdc", sparks(time, 8, 232, 40) * power),
        )
    )


def burn(time: float) -> Field:
    _, y = SHEET.grid()
    body = figure(time * 2)
    ahead = 254 - time * 285 - y + SHEET.noise(7, 9) * 11 + SHEET.noise(2, 10) * 4
    body = stack(body, tint("#140a08", body[..., 3] * ramp(ahead, 60, 14) * min(1, time * 8)))
    edge = body[..., 3] * ramp(np.abs(ahead - 3), 7, 1)
    lick = np.roll(SHEET.noise(2, 11), -int(time * 260), 0)
    fuel = soften(edge, 3)
    trail = np.max(
        [np.pad(fuel[up * 2 :], ((0, up * 2), (0, 0))) * (1 - up / 52) for up in range(0, 48, 2)], axis=0
    )
    heat = trail * (1.5 + 0.55 * np.repeat(lick[::3], 3, 0)[: len(y)]) * ramp(y, 0, 22)
    fire = stack(
        tint("#d8341a", ramp(heat, 0.2, 0.4) * 0.9),
        tint("#ff9a2e", ramp(heat, 0.42, 0.62)),
        tint("#fff0b8", ramp(heat, 0.75, 1.1)),
    )
    embers = sparks(time, 12, 236, 215)
    ash = ramp(SHEET.spot(81, 237, 40, 8) + SHEET.noise(1.5, 13) * 0.09, 0.4, 0.5) * ramp(time, 0, 0.25)
    cinders = tint("#ff8a2e", ash * ramp(SHEET.noise(1.1, 14), 0.6 + time, 1.2 + time))
    whole = stack(
        shadow(1 - time),
        tint("#1a1210", ash),
        cinders,
        body * ramp(ahead, -3, 1)[..., None],
        fire,
        tint(LAMP, edge),
        tint("#e0401a", soften(embers, 1.5) * 2),
        tint(LAMP, embers),
    )
    return SHEET.framed(whole * ramp(time, 1, 0.8))
