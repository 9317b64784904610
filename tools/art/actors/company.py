"""The people who appear again and again, and the poses that more than one painting uses."""

from tools.art.actors.body import Costume, Pose
from tools.art.easel.clay import Stuff

WOOD = Stuff("#6c4c30", gloss=0.2)

SURVEYOR = Costume("#6c6650", "bun", 88, "", 0.9, "#b4b6b8", "#a83430")
DETECTIVE = Costume("#77654a", "fedora", 72, build=1.06)
REPORTER = Costume("#7c3c38", "cloche", 70, "", 0.86)
DRIVER = Costume("#4a5658", "cap", 30, "#4c463c", 1.1, scarf="#b0a488")
DOCTOR = Costume("#504a46", "bowler", 68, hair="#a8a49c", cape=52, beard=True)
CHILD = Costume("#8a3c34", "cap", 52, "", 1.05, scarf="#c0a050")

WATCHING = Pose((0, 93, 3), "4,90,-22 3,104,18", "12,7,-15 -4,7,8", (-4, -6, 8), (-10, 3, 0))
POINTING = Pose(
    (3, 91, 0), "56,172,-16 -16,94,25", "24,7,-9 -24,10,11", (6, 2, 22), (-14, 0, 0), (), (True, False)
)
RECOILING = Pose(
    (-6, 90, 0), "28,128,-20 15,146,6", "20,8,-8 -20,7,9", (-12, 0, -14), (-8, 0, 0), (), (True, True)
)
LIGHTING_THE_WAY = Pose((0, 91, 0), "-14,96,-26 46,156,22", "22,7,-11 -22,10,12", (5, -4, -16), (-6, 0, 0))
SIGHTING = Pose((-8, 91, 0), "34,134,-8 38,144,9", "16,7,-11 -24,9,11", (27, 0, 0), (2, 0, 0))
KNEELING = Pose(
    (-4, 49, 0), "34,58,-10 24,14,20", "34,7,-11 -44,15,10", (36, 4, -8), (10, 0, 0), (), (False, True)
)
HAULING = Pose((-12, 79, 0), "26,104,-2 6,102,9", "40,7,-10 -34,7,12", (-22, 0, 18), (8, 0, 0))
CHEERING = Pose((2, 93, 0), "0,96,-32 4,200,34", "10,7,-17 -10,8,15", (-10, -9, 0), (-20, -4, 0))
LEANING_ON_A_CANE = Pose(
    (-4, 91, 0),
    "-14,98,-10 28,98,16",
    "10,7,-10 -12,7,10",
    (17, 2, 0),
    (-10, 0, 0),
    (("34,97,16,1.6 42,0,20,1.1", WOOD),),
)
SPENT = Pose((0, 13, 0), "-30,6,-26 36,52,14", "78,7,-14 46,7,12", (-8, -5, 0), (-16, 6, 0), (), (True, True))
