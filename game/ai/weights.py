"""The weights of the evaluation, in thousandths."""

TABLE = """
always: -1500
turns left: 1000
open 4: -2400
open 3: -800
open 2: 800
open 1: 2400
missing 0: 600
missing 1: 150
missing 2: -100
missing 3: -300
missing 4: -450
short 1: -100
short 2: -200
short 3: -300
slack -1: -3000
slack 0: -900
slack 1: -450
slack 2: -200
slack 3: -80
trades: -400
work: -700
unpaid: -300
open clues: 300
spare clues: 80
overflow: -100
overflow of sets: -150
cramped: -100
relics: 400
relics, long: 300
ready, near: 500
seals next: 200
wins next: 1500
one short, near: 100
last, giver near: 300
last, trades next: 200
enough, giver near: 200
enough, clues near: 100
enough, trades next: 120
early, giver near: 80
early, trades next: 60
final trade: 400
supply: 500
supply low: -1500
supply very low: -1000
threes: -150
threes soon: -500
twos: -80
twos soon: -80
ritual now: -500
ritual now, frail: -500
crowds covered: 200
harvest: 80
near a bus: 50
paranoia: -150
shoggoth at 0: -1000
shoggoth at 1: -900
shoggoth at 2: -800
shoggoth at 3: -700
shoggoth at 4: -600
shoggoths 2: -200
shoggoths 3: -600
kills next: 150
kills next, urgent: 200
shoggoth near, urgent: 150
spare rituals 2: 1000
spare rituals 1: 300
spare rituals 0: -500
spare rituals -1: -1500
sanity 4: 500
sanity 3: 400
sanity 2: 270
sanity 1: 100
sanity 0: -300
sanity low: -2000
yig: -300
ithaqua: -150
nyarlathotep: -150
yog_sothoth: -100
elder_sign: 700
warded_box: 200
mi_go_eye: 300
output: 1000
"""
