"""Each symbol as SVG in a square of 128: white is solid and black is cut away."""

import math

from tools.art.common.svg import flipped, mirrored, place

SOLID, CUT = "#fff", "#000"


def fill(path: str, colour: str = SOLID) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def line(path: str, width: float, colour: str = SOLID, cap: str = "round") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}"/>'


def disc(x: float, y: float, radius: float, colour: str = SOLID) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'


def star(points: int, outer: float, inner: float, y: float = 64) -> str:
    corners = [(inner if index % 2 else outer, index * math.pi / points) for index in range(points * 2)]
    return (
        "M"
        + "L".join(
            f"{64 + reach * math.sin(angle):.1f} {y - reach * math.cos(angle):.1f}"
            for reach, angle in corners
        )
        + "Z"
    )


def turned(shape: str, *degrees: float) -> str:
    return "".join(f'<g transform="rotate({angle} 64 64)">{shape}</g>' for angle in degrees)


def cog(x: float, y: float, radius: float, colour: str = SOLID, hub: str = CUT) -> str:
    teeth = turned(fill("M55 4H73L79 28H49Z", colour), *range(0, 360, 45))
    wheel = teeth + disc(64, 64, 44, colour) + disc(64, 64, 20, hub)
    return place(place(wheel, -64, -64), x, y, radius / 60)


UNDO = fill("M6 48L50 12V84Z") + line("M46 48H78A30 30 0 0 1 78 108H44", 19, cap="butt")
LEFT = fill("M80 8L98 26L60 64L98 102L80 120L24 64Z")

SHAPES = {
    "arkham": fill("M62 2H66V14L84 42H78V80L94 60L126 102H118V120H10V102H2L34 60L50 80V42H44L62 14Z")
    + disc(64, 56, 8, CUT)
    + fill("M54 120V102Q54 90 64 85Q74 90 74 102V120ZM27 92H39V109H27ZM89 92H101V109H89Z", CUT),
    "innsmouth": fill(
        "M2 64Q16 40 40 35L60 16L64 26L76 22L76 42Q88 48 96 56Q108 38 126 32Q116 64 126 96Q108 90 96 72Q86 82 74 87L74 106L52 94Q22 94 5 74L18 68Z"
    )
    + disc(28, 56, 6.5, CUT)
    + line("M44 47Q55 64 44 82", 5, CUT),
    "kingsport": fill("M18 92L6 38L40 64L64 22L88 64L122 38L110 92ZM18 99H110V114H18Z")
    + disc(10, 36, 8)
    + disc(64, 20, 10)
    + disc(118, 36, 8)
    + fill("M64 60L73 73L64 86L55 73Z", CUT),
    "dunwich": disc(66, 64, 58) + disc(91, 50, 47, CUT),
    "bus": fill("M4 36Q4 24 16 24H92Q100 24 102 34L106 60L118 63Q124 65 124 72V94H4Z")
    + fill("M14 36H35V58H14ZM43 36H64V58H43ZM72 36H91L95 58H72Z", CUT)
    + "".join(disc(x, 94, 20, CUT) + disc(x, 94, 14) + disc(x, 94, 4, CUT) for x in (32, 96)),
    "walk": disc(72, 17, 13)
    + line("M66 42L59 72", 21)
    + line("M59 72L80 92L85 117M58 74L50 98L32 116", 15)
    + line("M66 40L42 51L35 70M68 42L81 60L99 66", 12),
    "gate": fill("M12 112V60Q14 20 64 0Q114 20 116 60V112H126V126H2V112Z")
    + fill("M30 112V62Q32 34 64 20Q96 34 98 62V112Z", CUT)
    + fill("M46 113C44 92 74 92 72 72C70 60 56 64 60 74C38 72 44 42 68 44C98 50 90 88 76 100Q72 106 76 113Z"),
    "seal": disc(64, 64, 61)
    + disc(64, 64, 49, CUT)
    + fill(star(5, 54, 25))
    + fill("M46 65Q64 48 82 65Q64 82 46 65Z", CUT)
    + disc(64, 65, 5),
    "cure": turned(fill("M43 8H85L81 64H47Z"), 0, 90, 180, 270),
    "star": fill(star(5, 64, 27, 70)),
    "lasting": line(
        "M64 64C50 44 42 40 33 40C4 40 4 88 33 88C42 88 50 84 64 64S86 40 95 40C124 40 124 88 95 88C86 88 78 84 64 64Z",
        15,
    ),
    "cultist": fill(
        "M72 3C46 8 30 34 29 70C16 80 10 98 7 122H121C118 98 112 80 99 70C100 44 88 26 76 16L84 8Z"
    )
    + fill("M64 34C36 46 32 76 64 100C96 76 92 46 64 34Z", CUT)
    + fill("M47 58L62 66Q49 74 47 58ZM81 58L66 66Q79 74 81 58Z")
    + line("M64 100V124", 5, CUT),
    "shoggoth": fill(
        "M2 122Q20 116 20 96C18 62 36 42 64 42S110 62 108 96Q108 116 126 122H98Q90 110 80 122H48Q38 110 30 122Z"
    )
    + line("M30 84C2 76 24 52 8 42M98 84C126 76 104 52 120 42", 12)
    + line("M48 52C30 36 52 22 38 11Q27 5 22 17M80 52C98 36 76 22 90 11Q101 5 106 17", 12)
    + fill("M29 82Q64 38 99 82Q64 122 29 82Z", CUT)
    + '<ellipse cx="64" cy="81" rx="9" ry="16"/>',
    "sanity": fill("M2 64Q64 -8 126 64Q64 136 2 64Z")
    + disc(64, 64, 27, CUT)
    + disc(64, 64, 16)
    + disc(57, 57, 5, CUT),
    "trade": turned(fill("M12 27H82V6L122 36L82 66V45H12Z"), 0, 180),
    "relic": turned(
        disc(64, 20, 26)
        + disc(64, 20, 12, CUT)
        + fill("M56 42H72V96H96V108H85V116H96V128H72V134H56Z")
        + line("M51 54H77", 8),
        -135,
    ),
    "card": turned(
        '<rect x="25" y="10" width="78" height="108" rx="9"/>' + fill("M64 32L86 64L64 96L42 64Z", CUT), 8
    ),
    "die": '<rect x="10" y="10" width="108" height="108" rx="22"/>'
    + "".join(disc(x, y, 11, CUT) for x, y in ((38, 38), (90, 38), (64, 64), (38, 90), (90, 90))),
    "fight": turned(
        fill("M64 -18Q84 14 79 82H49Q44 14 64 -18ZM56 90H72V124H56Z")
        + line("M36 83Q64 95 92 83", 12)
        + disc(64, 127, 11)
        + line("M64 22V72", 4, CUT),
        45,
    ),
    "power": fill("M64 1Q71 57 127 64Q71 71 64 127Q57 71 1 64Q57 57 64 1Z")
    + turned(fill(star(4, 44, 17)), 45),
    "menu": line("M12 28H116M12 64H116M12 100H116", 17, cap="butt"),
    "book": mirrored(
        fill("M60 30Q38 12 4 20V96Q38 88 60 106Z")
        + line("M16 42Q34 40 48 48M16 64Q34 62 48 70", 6, CUT)
        + fill("M4 103Q40 96 64 114V120Q40 106 4 112Z"),
        64,
    ),
    "undo": UNDO,
    "redo": flipped(UNDO, 64),
    "close": line("M20 20L108 108M108 20L20 108", 22, cap="butt"),
    "check": fill("M4 70L21 53L47 79L107 17L124 34L47 113Z"),
    "left": LEFT,
    "right": flipped(LEFT, 64),
    "play": fill("M26 10L118 64L26 118Z"),
    "pause": fill("M22 14H53V114H22ZM75 14H106V114H75Z"),
    "gear": cog(64, 64, 60),
    "bulb": fill(
        "M45 90C45 74 24 68 24 43A40 40 0 0 1 104 43C104 68 83 74 83 90ZM45 97H83V109H45ZM50 115H78Q76 126 64 126T50 115Z"
    )
    + line("M40 43A24 24 0 0 1 62 19", 7, CUT),
    "cog_head": fill(
        "M28 125V92C16 82 9 68 9 52C9 22 32 3 60 3C88 3 106 22 106 48L121 74Q122 78 107 81V97Q106 108 94 108H82V125Z"
    )
    + cog(57, 51, 35, CUT, SOLID),
    "warning": f'<path d="M64 14L119 112H9Z" stroke="{SOLID}" stroke-width="14"/>'
    + fill("M55 42H73L70 84H58Z", CUT)
    + disc(64, 100, 9, CUT),
    "trash": fill("M14 20H46V6H82V20H114V34H14ZM23 42H105L97 122H31Z")
    + line("M49 58L51 106M79 58L77 106", 10, CUT),
    "pencil": turned(fill("M47 -4H81V14H47ZM47 22H81V98H47ZM47 105H81L64 142Z"), 45),
    "page": fill("M26 6H76L110 40C112 72 110 98 98 122H12C28 92 28 50 26 6Z")
    + line("M72 2V44H114", 7, CUT, "butt")
    + line("M44 68H90M40 96H84", 11, CUT, "butt"),
    "tide": fill(
        "M2 96C22 84 18 10 72 8C98 8 116 24 116 46Q106 36 100 40Q104 48 98 58C92 40 66 40 66 62C66 84 96 96 126 82V120H2Z"
    )
    + line("M-2 108Q18 112 32 103Q48 114 64 103Q80 114 96 103Q110 112 130 104", 6, CUT),
    "sail": fill("M66 2Q108 34 116 82H66ZM56 18V82H10Q40 56 56 18ZM2 92H126Q116 116 100 122H26Q10 114 2 92Z"),
    "surveyor": turned(fill("M30 17H88V12H116V44H88V39H30V35H16V21H30Z"), -10)
    + disc(60, 30, 24, CUT)
    + disc(60, 30, 19)
    + disc(60, 30, 6, CUT)
    + fill("M53 44H71V57H86V71H42V57H53Z")
    + line("M53 70L28 120M64 70V120M75 70L100 120", 12),
    "goal": line("M24 10V119", 15) + fill("M38 10C66 8 84 36 124 40C92 56 72 76 38 76Z"),
    "ruin": fill("M10 124V70H0L42 26L50 58L62 52L68 80L84 72L96 84V58H116V124Z")
    + fill("M26 76H46V98H26ZM66 124V98H88V124Z", CUT)
    + fill("M76 64C52 48 70 26 70 2C86 12 84 22 90 28Q98 24 98 16C112 36 94 44 88 54Q86 62 76 64Z"),
    "copy": '<rect x="8" y="4" width="78" height="90" rx="9"/>'
    + f'<rect x="28" y="22" width="100" height="106" rx="16" fill="{CUT}"/>'
    + '<rect x="40" y="34" width="80" height="90" rx="9"/>',
    "lock": line("M38 60V38A26 26 0 0 1 90 38V60", 17)
    + '<rect x="14" y="56" width="100" height="68" rx="10"/>'
    + disc(64, 82, 12, CUT)
    + line("M64 84V106", 11, CUT),
    "boon": mirrored(fill("M36 76L62 86L46 127L36 111L18 114Z"), 64)
    + disc(64, 48, 50, CUT)
    + fill(star(12, 48, 38, 48))
    + disc(64, 48, 27, CUT)
    + disc(64, 48, 17),
}
