"""The two who are still human: the zealot and Wizard Whateley."""

import math

from attrs import evolve

from tools.art.monsters.body import BLOOD, GOLD, face, hand, locks, ribs, tatters
from tools.art.monsters.figure import Figure
from tools.art.old_ones.anatomy import eye
from tools.art.old_ones.skins import HORN, OLD_BONE, Skin

WOOD = Skin("#6c4828", "sinew", 1.5, gloss=0.1)
ROPE = Skin("#584028", "rings", 1, gloss=0)
STEEL = Skin("#d0dce4", "sinew", 0.4, gloss=2, glow=0.14, mottle="#8898a8")


def _flame(fig: Figure, x: float, y: float, z: float) -> None:
    for colour, glow, size in (("#ff4808", 1.1, 1), ("#ffa020", 1.7, 0.7), ("#fff0b0", 2.5, 0.4)):
        fire = Skin(colour, depth=0, gloss=0, glow=glow, mottle=colour)
        for lean, tall in ((-90, 140), (-26, 190), (44, 150)):
            tongue = [
                (x, y, z, 50 * size),
                (x + lean * 0.45 * size, y - tall * 0.4 * size, z, 38 * size),
                (x + lean * size, y - tall * size, z, 1),
            ]
            fig.limb(fig.waving(tongue, 26 * size, lean, 1.3), fire, flat=0.1, steps=1)
        z += 6


def _sack(fig: Figure) -> None:
    """A hood of sacking, tied at the neck and crowned with antlers."""
    sacking = Skin("#c8b088", "hide", 1.2, 0.4, 0, mottle="#887050")
    for _ in fig.both_sides():
        fig.limb("34,-60,0,12 74,-104,0,10 84,-160,0,7 66,-206,0,1", OLD_BONE)
        fig.limb("70,-100,0,8 112,-112,0,6 134,-150,0,1", OLD_BONE)
        fig.limb("80,-136,0,7 50,-150,0,5 36,-178,0,1", OLD_BONE)
    tatters(fig, "-36,66 0,74 40,66", "-96,134 0,160 96,130", 7, 14, 19, sacking)
    fig.slab("-6,-92 44,-76 62,-20 54,36 34,74 -30,74 -54,30 -60,-24 -44,-74", 10, 52, sacking)
    for fold in (
        "-46,0 -36,40 -20,68",
        "50,6 42,44 26,68",
        "-30,-74 -40,-50 -46,-30",
        "22,-80 30,-62 44,-50",
    ):
        fig.crease(fold, 4)
    fig.limb("-38,66,40,8 0,76,60,9 42,66,40,8", ROPE)
    fig.crease("-20,42 8,36 36,42", 4, dark=1)
    for x in range(-14, 34, 11):
        fig.crease([(x, 28), (x + 1, 40), (x - 1, 50)], 2.4, dark=1)
    for x, low in ((-12, 22), (26, 28)):
        fig.ridge([(x, -12, 5), (x - 1, 6, 3), (x, low, 3)], BLOOD, 0)
    eye(fig, 8, -24, 28, "#ffb020", BLOOD, opening=0.6, glow=2.5)


def zealot(fig: Figure) -> None:
    """A preacher who has covered his eyes and grown a better one."""
    skin = Skin("#e0c0a8", "hide", 0.5, 1.2, 0.5, mottle="#a88478")
    coat = Skin("#d88420", "sinew", 0.8, 1.4, 0, 0.02, mottle="#7c3c10")
    black = Skin("#38343c", "sinew", 1.2, gloss=0.2)
    tatters(fig, "410,540 480,580 560,560", "170,730 330,830 520,800", 6, -90, 44, coat)
    for leg, boot in (
        ("450,620,-30,48 390,760,-30,37 290,865,-30,29", "282,872,-30,30 296,906,-20,24 360,916,-10,15"),
        ("520,620,0,50 640,720,20,39 640,870,10,29", "636,890,10,31 672,908,20,22 730,916,20,14"),
    ):
        fig.limb(leg, black, steps=2)
        fig.limb(boot, HORN, 8)
    with fig.joint(480, 610, 3 * fig.beat()):
        with fig.joint(610, 385, 9 * fig.beat(0.8)):
            fig.limb("775,490,0,12 770,290,0,18", WOOD)
            fig.limb("770,310,0,27 770,270,0,34", evolve(HORN, relief="rings"))
            _flame(fig, 770, 255, -20)
            fig.limb("600,385,-10,43 680,480,0,35 735,425,10,31", coat, steps=2)
            hand(fig, "742,410,34,.6", -30, skin, 1.2, skin)
        fig.limb("510,370,10,44 520,290,20,36", skin)
        fig.slab("400,365 500,335 605,370 590,470 560,560 560,630 420,630 425,550 400,470", -10, 75, skin, 16)
        ribs(fig, "495,490 490,550", 3, (-60, 12), skin, 9)
        ribs(fig, "520,490 515,550", 3, (50, 8), skin, 9)
        for cut in (
            "455,440,5 505,412,7 560,440,5",
            "455,440,5 505,470,7 560,440,5",
            "506,420,9 506,460,9",
            "506,470,6 502,520,4 504,570,3",
        ):
            fig.ridge(cut, BLOOD, 0)
        fig.limb("425,612,40,20 490,626,58,22 560,612,40,20", black)
        fig.slab("380,360 470,330 440,440 452,600 400,760 370,700 330,750 385,560", 46, 30, coat, steps=3)
        fig.slab("560,338 625,370 612,540 650,700 610,670 590,720 566,580 582,440", 40, 24, coat, steps=3)
        for lapel in ("468,325,14 428,400,20 446,520,6", "560,330,12 594,400,16 574,510,6"):
            fig.ridge(lapel, black, 0, 0)
        with fig.joint(400, 385, -8 * fig.beat(1.6)):
            fig.limb("400,390,50,44 290,455,60,36 248,380,60,31", coat, 10, steps=2)
            fig.limb("240,370,60,11 215,260,60,12", WOOD)
            fig.slab(
                "205,268 135,225 112,150 160,78 250,60 325,100 250,92 186,116 166,170 190,220 230,250",
                60,
                14,
                STEEL,
                steps=3,
            )
            fig.ridge("320,98,3 250,84,8 186,108,7", BLOOD, 0)
            hand(fig, "238,352,84,.6", -110, skin, 1.2, skin)
        tatters(fig, "410,600 490,630 570,600", "330,860 480,900 640,850", 8, 50, 36, coat)
        fig.limb("415,606,86,11 490,622,100,12 570,606,86,11", ROPE)
        fig.limb(fig.waving("520,622,104,9 530,700,104,8 516,790,104,7", 14), ROPE, steps=1)
        with fig.at(516, 250, 70, 1, -6 + 6 * fig.beat(1)):
            _sack(fig)


def wizard_whateley(fig: Figure) -> None:
    skin = Skin("#d0b090", "hide", 0.8, 0.8, 0.3, mottle="#987860")
    coat = Skin("#34488c", "sinew", 0.9, 1.5, 0, mottle="#1c2450")
    felt = Skin("#40384c", "hide", 0.8, gloss=0)
    beard = Skin("#f4f0e4", "sinew", 0.6, 0.5, 0.1, 0.08, mottle="#b8b4a8")
    for x in (440, 560):
        fig.limb([(x, 760, -20, 36), (x, 890, -10, 30)], felt)
        fig.limb([(x - 6, 902, 0, 28), (x + 66, 912, 10, 18)], HORN, 8)
    tatters(fig, "380,560 480,600 600,560", "190,830 420,910 650,890", 11, 10, 42, coat)
    fig.slab("350,420 420,335 560,345 625,430 615,640 490,700 365,650", 0, 90, coat, 20)
    for fold in ("400,470 390,580 360,690", "450,520 445,620 430,720", "575,520 585,620 600,720"):
        fig.crease(fold, 12)
    with fig.joint(390, 410, 6 * fig.beat()):
        tatters(fig, "360,440 270,430 235,350", "330,590 230,590 170,500", 5, 30, 30, coat)
        fig.limb("400,405,50,52 280,420,60,42 228,320,70,40", coat, 14)
        hand(fig, "222,300,90,.85", -100, skin, 0.35 + 0.2 * fig.beat(1), OLD_BONE)
    for index, colour in enumerate(("#ffc840", "#e08820", "#b078ff") * 2):
        # Each sphere ends the loop where its twin began.
        turn = (index / 6 + fig.time / 2) * math.tau
        size = 23 + 7 * math.sin(turn)
        sphere = Skin(colour, "plates", 1.2, 0.5, 2, 0.55)
        fig.ball(205 + 115 * math.cos(turn), 135 + 58 * math.sin(turn), 60, size, size, sphere)
    fig.limb("595,420,20,46 650,560,50,40 735,590,70,34", coat, 14)
    hand(fig, "750,610,90,.7", -10, skin, -0.5, OLD_BONE)
    with fig.at(775, 540, 110, 1, -16):
        fig.slab("-135,-62 0,-42 135,-62 145,62 0,80 -145,62", 0, 10, Skin("#681c18"), steps=1)
        page = Skin("#ffe8a0", depth=0.2, gloss=0, glow=0.3, mottle="#c89850")
        for _ in fig.both_sides():
            fig.slab("3,-46 50,-76 120,-70 130,46 56,42 3,64", 10, 18, page, steps=1)
            for y in range(-44, 36, 18):
                fig.crease([(20, y + 8), (60, y - 4), (110, y - 2)], 4.5, 1, 0.95)
        edge = 115 * math.cos(fig.time * math.pi)
        fig.slab(
            [(-4, -46), (edge, -150 + abs(edge) * 0.7), (edge + 8, -30 + abs(edge) * 0.6), (4, 62)],
            34,
            6,
            page,
            steps=1,
        )
    with fig.at(530, 290, 100, 1.08, 4 + 2 * fig.beat(2)):
        locks(fig, "-60,-50 -66,10", "-170,40 -110,150", 10, 0, 11, beard)
        locks(fig, "66,-40 66,10", "120,40 96,120", 5, 0, 10, beard)
        face(fig, skin, "#ffd040", 16 + 8 * fig.beat(0, 2), scowl=1.6)
        locks(
            fig,
            "-56,40 -24,96 14,106 48,92 66,40",
            "-90,220 -50,320 -10,370 30,300 70,190",
            24,
            48,
            12,
            beard,
        )
        for side in (-1, 1):
            locks(
                fig,
                [(12 + side * 6, 42), (12 + side * 24, 44)],
                [(12 + side * 44, 130), (12 + side * 64, 100)],
                3,
                76,
                6,
                beard,
            )
        fig.slab("-78,-70 -66,-170 -10,-196 56,-180 76,-70 0,-56", 30, 56, felt, steps=2)
        fig.limb("-74,-96,60,11 0,-92,90,12 72,-100,60,11", GOLD)
        fig.limb("-180,-30,40,7 -100,-62,70,19 0,-66,96,19 100,-72,70,18 175,-62,40,6", felt, flat=0.6)
