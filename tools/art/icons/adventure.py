"""The symbols of what an investigator carries, suffers and meets. They must read at 14 pixels."""

from tools.art.common.svg import mirrored, place
from tools.art.easel.shapes import spiral
from tools.art.icons.shapes import CUT, SOLID, disc, fill, line, star, turned

HEAD = "M28 125V92C16 82 9 68 9 52C9 22 32 3 60 3C88 3 106 22 106 48L121 74Q122 78 107 81V97Q106 108 94 108H82V125Z"
BUST = "M2 122C2 92 18 82 44 82S86 92 86 122Z"


def ellipse(x: float, y: float, wide: float, tall: float, colour: str = SOLID) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{wide}" ry="{tall}" fill="{colour}"/>'


def plate(x: float, y: float, wide: float, tall: float, corner: float, colour: str = SOLID) -> str:
    return f'<rect x="{x}" y="{y}" width="{wide}" height="{tall}" rx="{corner}" fill="{colour}"/>'


def coil(x: float, y: float, radius: float, turns: float, start: float) -> str:
    return "M" + "L".join(f"{a:.1f} {b:.1f}" for a, b in spiral(x, y, radius, turns, start))


ADVENTURE = {
    "stamina": fill("M64 121C40 98 3 76 3 42C3 6 50 -2 64 32C78 -2 125 6 125 42C125 76 88 98 64 121Z")
    + line("M20 44Q20 28 35 27", 7, CUT),
    "money": "".join(plate(x, y, 72, 17, 7) for x, y in ((4, 10), (9, 34), (2, 58), (7, 82), (3, 106)))
    + disc(86, 84, 49, CUT)
    + disc(86, 84, 40)
    + disc(86, 84, 29, CUT)
    + disc(86, 84, 23),
    "lead": line("M82 82L114 114", 23)
    + disc(51, 51, 48)
    + disc(51, 51, 33, CUT)
    + line("M31 51A20 20 0 0 1 51 31", 7),
    "trophy": mirrored(
        fill("M30 6H65V124H30V110L52 102L56 82Q30 74 30 40Z") + line("M32 22H9Q8 60 40 64", 11), 64
    ),
    "doom": fill(star(10, 66, 44))
    + mirrored(fill("M34 48L59 59Q56 74 44 72Q32 68 34 48Z", CUT), 64)
    + fill("M64 70L71 84H57Z", CUT)
    + line("M50 91V102M64 92V106M78 91V102", 6, CUT, "butt"),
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
    "ally": place(disc(44, 50, 24) + fill(BUST), 46, -6, 0.93)
    + disc(44, 50, 33, CUT)
    + line(BUST, 16, CUT)
    + disc(44, 50, 25)
    + fill(BUST),
    "task": plate(14, 18, 100, 108, 8)
    + disc(64, 17, 22, CUT)
    + disc(64, 16, 14)
    + line("M28 59L38 69L55 49M28 97L38 107L55 87M66 62H101M66 100H101", 11, CUT, "butt"),
    "mission": turned(
        fill(
            "M50 48H78C68 62 86 70 76 86C68 98 82 108 72 122L64 150L56 124C62 110 44 102 53 86C60 72 42 64 50 48Z"
        )
        + line("M64 0V40", 15)
        + line("M30 50Q34 38 48 38H80Q94 38 98 50", 13)
        + disc(64, -4, 14),
        45,
    ),
    "madness": fill(HEAD) + line(coil(58, 52, 38, 1.75, 110), 10, CUT),
    "injury": turned(plate(-8, 41, 144, 46, 19), 45)
    + turned(
        plate(-8, 34, 144, 60, 19, CUT) + plate(-8, 41, 144, 46, 19) + plate(47, 50, 34, 28, 4, CUT), -45
    ),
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
    "lost_carcosa": disc(25, 26, 22)
    + disc(104, 28, 16)
    + fill("M6 124V88L20 60L34 88V100H48V58L65 12L82 58V100H94V82L108 56L122 82V124Z")
    + fill("M58 124V104Q65 88 72 104V124ZM60 62H70V80H60Z", CUT),
    "reroll": line("M112 86A53 53 0 1 1 102 27", 14, cap="butt")
    + fill("M125 6V54H78Z")
    + turned(
        plate(38, 40, 50, 50, 10) + disc(52, 54, 7, CUT) + disc(74, 76, 7, CUT),
        -12,
    ),
}
