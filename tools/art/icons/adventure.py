"""The symbols of what an investigator carries, suffers and meets. They must read at 14 pixels."""

from tools.art.common.svg import mirrored
from tools.art.easel.shapes import spiral
from tools.art.icons.shapes import CUT, SOLID, disc, fill, line, turned

HEAD = "M28 125V92C16 82 9 68 9 52C9 22 32 3 60 3C88 3 106 22 106 48L121 74Q122 78 107 81V97Q106 108 94 108H82V125Z"


def ellipse(x: float, y: float, wide: float, tall: float, colour: str = SOLID) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{wide}" ry="{tall}" fill="{colour}"/>'


def plate(x: float, y: float, wide: float, tall: float, corner: float, colour: str = SOLID) -> str:
    return f'<rect x="{x}" y="{y}" width="{wide}" height="{tall}" rx="{corner}" fill="{colour}"/>'


def coil(x: float, y: float, radius: float, turns: float, start: float) -> str:
    return "M" + "L".join(f"{a:.1f} {b:.1f}" for a, b in spiral(x, y, radius, turns, start))


ADVENTURE = {
    "stamina": fill("M64 121C40 98 3 76 3 42C3 6 50 -2 64 32C78 -2 125 6 125 42C125 76 88 98 64 121Z")
    + line("M20 44Q20 28 35 27", 7, CUT),
    "money": disc(64, 64, 62)
    + line("M86 42C76 26 42 28 42 47C42 68 86 58 86 81C86 100 50 102 40 86", 14, CUT, "butt")
    + line("M64 14V34M64 94V114", 12, CUT, "butt"),
    "lead": line("M82 82L114 114", 23)
    + disc(51, 51, 48)
    + disc(51, 51, 33, CUT)
    + line("M31 51A20 20 0 0 1 51 31", 7),
    "trophy": mirrored(
        fill("M30 6H65V124H30V110L52 102L56 82Q30 74 30 40Z") + line("M32 22H9Q8 60 40 64", 11), 64
    ),
    "doom": fill(
        "M64 2C100 2 118 24 118 54Q118 70 110 78Q114 96 94 98V124H34V98Q14 96 18 78Q10 70 10 54C10 24 28 2 64 2Z"
    )
    + mirrored(fill("M25 48L57 58Q56 78 40 78Q22 74 25 48Z", CUT), 64)
    + fill("M64 72L74 94H54Z", CUT)
    + line("M53 106V126M75 106V126", 8, CUT, "butt"),
    "terror": fill("M64 2C118 2 110 54 94 76C86 92 86 126 64 126S42 92 34 76C18 54 10 2 64 2Z")
    + mirrored(
        fill("M56 28Q62 56 44 57Q26 50 56 28Z", CUT)
        + fill("M10 48Q20 76 30 90Q36 104 36 126H14L16 106Q-2 84 10 48Z"),
        64,
    )
    + ellipse(64, 90, 12, 23, CUT),
    "sneak": mirrored(
        fill("M65 42C44 26 20 36 1 22C0 70 12 100 38 100C52 100 56 84 65 82Z")
        + fill("M17 54Q42 46 53 71Q24 86 17 54Z", CUT),
        64,
    ),
    "lore": fill("M20 6H90Q106 6 106 24V88H44V112Q26 118 26 100V40H3V24Q3 6 20 6Z")
    + fill("M52 96H126V104Q126 123 106 123H36Q52 118 52 96Z")
    + line("M26 22V44", 5, CUT)
    + line("M44 34H90M44 60H90", 11, CUT, "butt"),
    "hand": line("M47 70L42 21M66 66V12M84 70L90 21M98 80L111 44", 16)
    + line("M46 104L14 70", 19)
    + fill("M38 62H94L107 76C104 100 96 108 92 125H48L36 96Z"),
    "kit": line("M42 38C42 4 86 4 86 38", 11)
    + plate(14, 34, 100, 16, 6)
    + fill("M16 57H112Q128 84 125 106Q124 118 112 118H16Q4 118 3 106Q0 84 16 57Z")
    + line("M34 57L31 118M94 57L97 118", 6, CUT)
    + plate(50, 48, 28, 34, 7, CUT)
    + plate(57, 46, 14, 28, 4),
    "ally": fill("M38 32L44 4Q64 12 84 4L90 32Q112 30 118 38Q64 56 10 38Q16 30 38 32Z")
    + fill("M38 53Q64 57 90 53Q88 86 64 88Q40 86 38 53Z")
    + mirrored(fill("M4 126Q4 98 28 92L32 78L56 102L48 126Z"), 64)
    + fill("M64 100L72 126H56Z"),
    "mission": mirrored(fill("M65 0L44 14L18 16L16 42L2 64L16 86L18 112L44 114L65 128Z"), 64)
    + disc(64, 64, 40, CUT)
    + fill("M64 26L75 53L102 64L75 75L64 102L53 75L26 64L53 53Z"),
    "madness": fill(HEAD) + line(coil(58, 52, 38, 1.75, 110), 10, CUT),
    "delayed": plate(18, 3, 92, 15, 4)
    + plate(18, 110, 92, 15, 4)
    + mirrored(line("M32 16C30 46 52 52 56 64C52 76 30 82 32 112", 10), 64)
    + fill("M42 40H86L66 68H62ZM36 112L64 84L92 112Z"),
    "lost": line("M120 96C96 130 30 130 12 86C-4 46 24 6 66 7C100 8 120 34 114 60", 11)
    + turned(
        disc(64, 33, 13)
        + line("M64 54V72", 18)
        + line("M38 42L48 55H80L93 44M62 74L46 84L44 98M66 74L80 94", 13),
        -140,
    ),
    "encounter": fill("M14 4H108V112H124V124H94V18H28V124H4V112H14Z")
    + fill("M26 12L78 32V128L26 116Z")
    + disc(64, 78, 7, CUT),
    "shop": fill("M18 8H110L126 46H2Z")
    + "".join(disc(x, 46, 15.5) for x in (17.5, 48.5, 79.5, 110.5))
    + line("M42 8L33 50M64 8V50M86 8L95 50", 5, CUT)
    + fill("M14 69H114V124H14Z")
    + fill("M26 69H66V102H26ZM78 69H102V124H78Z", CUT),
    "another_time": fill(
        "M58 4C98 0 124 22 122 52C121 72 108 76 106 90C104 104 90 104 88 92C84 82 76 88 76 110C76 132 50 132 50 110C50 90 38 94 26 86C-8 66 0 10 58 4Z"
    )
    + line("M60 22Q66 36 62 52Q78 50 94 64", 12, CUT)
    + disc(24, 48, 6, CUT)
    + disc(104, 40, 6, CUT)
    + disc(63, 106, 6, CUT),
    "lost_carcosa": turned(
        fill("M58 56C44 40 42 8 72 2C98 0 106 28 88 36C92 20 76 14 68 22C60 32 66 44 74 54Z"), 0, 120, 240
    )
    + disc(64, 64, 17),
    "reroll": plate(4, 48, 76, 76, 15)
    + "".join(disc(x, x + 44, 8.5, CUT) for x in (23, 42, 61))
    + line("M34 32C50 0 106 8 106 62", 15, cap="butt")
    + fill("M84 58H128L106 92Z"),
}
