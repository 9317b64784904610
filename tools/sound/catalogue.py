"""Every sound, and how loud its role makes it."""

from collections.abc import Callable

from tools.sound import adventure, campaign, everyday, horrors, monsters, music
from tools.sound.dsp import Rng, Wave

Recipe = Callable[[Rng], Wave]

# The level of the loudest moment, as `measure.loudness` reckons it. The commoner a sound, the softer.
EFFECTS: dict[float, tuple[Recipe, ...]] = {
    -30: (everyday.click,),
    -26: (
        everyday.card,
        everyday.step,
        everyday.undo,
        everyday.refuse,
        horrors.cultist_move,
        monsters.monster_move,
        monsters.monster_wings,
    ),
    -24.5: (
        everyday.draw,
        everyday.shuffle,
        everyday.prompt,
        everyday.effect_end,
        campaign.page,
        adventure.gear,
        monsters.sneak,
    ),
    -23: (
        everyday.flip,
        everyday.die,
        adventure.dice,
        adventure.coins,
        everyday.turn,
        everyday.bus,
        horrors.cultist_rise,
        horrors.shoggoth_move,
        monsters.mythos,
        monsters.train,
    ),
    -22: (adventure.success, adventure.failure, monsters.monster_appear, monsters.rumor),
    -21: (
        everyday.key,
        everyday.ward,
        everyday.sanity_gained,
        horrors.sanity_lost,
        horrors.cultist_burn,
        adventure.hurt,
        adventure.heal,
        monsters.monster_hit,
    ),
    -20: (
        everyday.gate,
        everyday.relic,
        everyday.recovered,
        campaign.tide,
        campaign.boon,
        campaign.story,
        monsters.monster_die,
    ),
    -18: (
        horrors.shoggoth_rise,
        horrors.shoggoth_die,
        horrors.shoggoth_leave,
        horrors.insane,
        adventure.scar,
        adventure.terror,
        adventure.otherworld,
        monsters.surge,
        monsters.vortex,
        monsters.rubble,
    ),
    -16: (horrors.ritual, horrors.evil_stirs, adventure.doom, monsters.burst, monsters.ancient_attack),
    -15: (horrors.seal, horrors.win, horrors.loss, adventure.devoured, monsters.battle),
    -13: (horrors.awaken, monsters.horror),
}
# The level over the whole loop.
MUSIC: dict[Recipe, float] = {music.music_calm: -34.5, music.music_uneasy: -36, music.music_dread: -34.5}

LEVELS = {recipe: level for level, recipes in EFFECTS.items() for recipe in recipes} | MUSIC
