"""The symbols of the monsters, the hills and the Ancient Ones. They must read at 14 pixels."""

from tools.art.common.svg import mirrored
from tools.art.icons.adventure import ellipse, plate
from tools.art.icons.shapes import CUT, disc, fill, line, turned

MYTHOS = {
    "monster": mirrored(
        fill("M65 30Q50 28 40 35Q24 26 22 2Q-2 30 20 58Q14 84 32 102L46 126H65Z")
        + fill("M30 52L58 66Q50 78 38 73Q30 68 30 52Z", CUT)
        + fill("M36 86L44 89L49 104L56 91H65V114H58L54 108L50 116Z", CUT),
        64,
    ),
    "sky": mirrored(
        fill("M65 46H59L52 30L49 54Q34 48 30 20Q2 40 1 84Q14 68 24 90Q38 74 46 98Q58 92 65 116Z"), 64
    ),
    "outskirts": "".join(fill(f"M{x} 122V34L{x + 13} 10L{x + 26} 34V122Z") for x in (10, 51))
    + turned(fill("M82 116V28L95 4L108 28V116Z"), 11)
    + line("M0 52H128M0 96H128", 13, cap="butt"),
    "mythos": disc(64, 64, 62)
    + disc(76, 56, 48, CUT)
    + fill("M38 58Q82 8 126 58Q82 104 38 58Z")
    + ellipse(82, 57, 8, 19, CUT),
    "shelter": fill("M64 4L127 62H110V122H18V62H1ZM90 12H106V48H90Z")
    + fill("M64 50L88 58Q90 94 64 108Q38 94 40 58Z", CUT),
    "train": fill("M2 22H52V34H46V54H84L78 18H110L104 54Q120 56 120 72V88L128 108H108V92H8V34H2Z")
    + plate(17, 36, 19, 22, 3, CUT)
    + plate(58, 40, 15, 20, 7)
    + "".join(
        disc(x, y, r + 6, CUT) + disc(x, y, r) for x, y, r in ((30, 98, 22), (68, 106, 14), (98, 106, 14))
    )
    + disc(30, 98, 7, CUT),
    "horror": ellipse(64, 66, 42, 38)
    + mirrored(
        fill("M26 76Q2 72 2 46Q10 62 28 56ZM28 52Q4 34 20 8Q18 32 44 36ZM44 38Q34 14 56 0Q48 18 62 32Z")
        + fill("M26 82L48 94L42 126H14Q22 108 26 82Z"),
        64,
    )
    + fill("M54 96H74L77 126H51Z")
    + fill("M34 62Q64 30 94 62Q64 90 34 62Z", CUT)
    + ellipse(64, 61, 6, 15)
    + disc(42, 85, 5, CUT)
    + disc(86, 85, 5, CUT)
    + disc(64, 88, 5, CUT),
    "rubble": fill("M2 122L8 94L40 88L50 122ZM58 122L50 92L82 84L92 122ZM99 122L92 92L116 88L127 122Z")
    + fill("M16 84L24 54L58 58L66 80L44 84L42 80ZM74 77L66 54L94 44L110 80L88 83L86 75Z")
    + turned(plate(34, 14, 42, 27, 2), 16),
    "toughness": fill("M64 2Q88 18 116 16Q122 96 64 126Q6 96 12 16Q40 18 64 2Z")
    + fill(
        "M56 30Q40 52 30 76Q50 58 56 30ZM80 32Q54 62 42 98Q72 68 80 32ZM98 46Q76 72 64 102Q90 78 98 46Z", CUT
    ),
    "hills": fill("M0 122Q22 78 64 78T128 122Z")
    + fill(
        "M36 72L39 30H56V68ZM72 68V30H89L92 72ZM28 8L100 4L102 24H26ZM8 90L6 54L22 48L26 78ZM102 78L106 50L122 56L120 90Z"
    ),
    "vortex": turned(
        fill("M64 50C36 44 30 84 62 104C78 114 100 112 114 100C84 104 56 88 60 68Z"), 0, 90, 180, 270
    )
    + disc(64, 64, 9, CUT),
}
