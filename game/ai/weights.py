"""The evaluation's weights, in thousandths. `python -m tools.tune` writes this file."""

# ruff: noqa: E501
TABLE = """
always: -3644
answer to yig: 40
asleep 0: 293
asleep 1: 194
asleep 2: -172
asleep 3: -216
asleep 4: -121
azathoth: 200
beside a shoggoth: -3
bizarre_statue: 55
cleared by a seal: 127
clue to be had: 14
cramped: -248
crowds close: 255
crowds covered: 176
cure ahead: 353
detective: 454
doctor: 419
drawn: -260
driver: 393
early, clues near: 228
early, giver near: -22
early, trades next: 77
elder sign in waiting: 114
elder_sign: 337
enough, clues near: 275
enough, giver near: 55
enough, trades next: 128
final trade: 314
harvest: 9
harvest, low supply: 295
haste: 278
holds alhazreds_flame: 178
holds alien_carving: -62
holds bizarre_statue: -169
holds book_of_shadow: -200
holds elder_sign: 92
holds last_hourglass: -53
holds mi_go_eye: -387
holds seal_of_leng: -102
holds silver_key: -103
holds song_of_kadath: -113
holds unknown: -2
holds warded_box: -99
holds xaos_mirror: 21
hunter: 479
in a shoggoth's way: -237
insane detective: 200
insane doctor: 268
insane driver: 51
insane hunter: 37
insane magician: 144
insane occultist: -64
insane reporter: 108
ithaqua: -126
kills next: -8
kills next, urgent: 270
last mind, stirs: -23
last, clues near: -119
last, giver near: 116
last, trades next: 134
late: -224
late trades: -597
latest: -175
magician: 243
mi_go_eye: -153
missing 0: 339
missing 1: 246
missing 2: 115
missing 3: -43
missing 4: -90
near a bus: -2
no turn to seal: -2
nyarlathotep: -173
occultist: 219
one short, near: 468
open 1: 2543
open 2: 788
open 3: -884
open 4: -2450
open clues: 543
overflow: -301
overflow of sets: -284
paranoia: -152
players 2: 810
players 3: 64
players 4: -1273
ready, hurried: -916
ready, near: 453
relics: -78
relics, long: 657
reporter: 340
ritual now: -226
ritual now, frail: -450
ritual soon, frail: -416
sanity 0: 152
sanity 1: 223
sanity 2: 148
sanity 3: 187
sanity 4: 269
sanity low: -1544
sanity spent: -215
seals next: 454
second collector: 97
shoggoth at 0: -739
shoggoth at 1: -681
shoggoth at 2: -538
shoggoth at 3: -473
shoggoth at 4: -367
shoggoth near, urgent: 536
shoggoth soon: -80
shoggoths 2: 17
shoggoths 3: -583
short 0: 42
short 1: 16
short 2: 19
short 3: 8
slack -1: -3001
slack 0: -423
slack 1: -306
slack 2: -24
slack 3: -46
slack 4: 51
spare clues: 96
spare rituals -1: -1513
spare rituals 0: -295
spare rituals 1: 383
spare rituals 2: 731
stirs left: -962
stirs now: -240
stirs soon: -477
supply: 435
supply low: -1071
supply low, long: -61
supply low, stirs: -21
supply very low: -481
threes: 33
threes hot: -145
threes soon: -284
tradable: -97
trade hurried: -887
trades: -4
turns left: 2004
twos: 127
twos hot: -226
twos soon: -54
unpaid: -317
warded summons: 183
warded_box: 129
wins next: 1486
work: -1117
work, long: 161
yig: -456
yog_sothoth: -341
output: 1000
"""
