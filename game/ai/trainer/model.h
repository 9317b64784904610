/* A small, quick model of the base game, for training only. No real game is played by it. */

enum { DETECTIVE, DOCTOR, DRIVER, HUNTER, MAGICIAN, OCCULTIST, REPORTER, NO_POWER };
enum { FLAME, CARVING, STATUE, BOOK, SIGN, HOURGLASS, EYE, LENG, KEY, SONG, BOX, MIRROR, UNKNOWN };
enum { AZATHOTH, ITHAQUA, NYARLATHOTEP, YIG, YOG, SKIPPING, WARDING, DISCOUNT, BOXED, EFFECTS };
enum { ATLACH = YOG + 1, DAGON, HASTUR, SHUB, SHUDDE, TSATHOGGUA, OLD_ONES };
enum { PLAYING, WON, CTHULHU, NO_CULTISTS, NO_SHOGGOTHS, NO_DECK, INSANITY, ENDINGS };
enum { CHEAP_KILL = 1, SCOOPED = 2, RELIC_PLAYED = 4, FREE_TRADE = 8, HUNTER_ROLLED = 16 };
enum { BEFORE_DRAW, DRAWN, SUMMONING };
enum { FIRST_RELIC = 4, STIRS = 20 }; /* Cards below the first relic are clues. */

#define EACH(i, n) for (int i = 0; i < (n); i++)
#define MIN(a, b) ({ __auto_type x_ = (a); __auto_type y_ = (b); x_ < y_ ? x_ : y_; })
#define MAX(a, b) ({ __auto_type u_ = (a); __auto_type v_ = (b); u_ > v_ ? u_ : v_; })
#define HAS(bits, bit) ((bits) >> (bit) & 1)

/* All that actions can change, grouped by the features that read it. */
typedef struct {
    struct { int8_t sanity[4], sealed[4]; int16_t effects, warded; } mind;
    struct { int8_t cultists[PLACES], shoggoths[3], pack, supply, awake; } board;
    struct { int8_t clues[4][4], discards[4]; int16_t relics[4]; } hands;
    int8_t place[4], actions, fought, used, box_until, ending, padding;
} Position;

static Position now;
static int players, roles[4], active, turn, phase, summons_left, clues_in_game[4];
static int deck[64], deck_size, foreseen, piles[4], relic_pile[12], relics_left, old_ones[OLD_ONES];
static int summoning[PLACES], summoning_size, layer_of[PLACES], top_layer, summoned[PLACES], summoned_size;

static uint64_t seed;
static uint32_t below(uint32_t n) {
    uint64_t z = seed += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return (z >> 32) * n >> 32;
}
static float uniform(void) { return (below(1 << 24) + 0.5f) / (1 << 24); }
static void shuffle(int *items, int count) {
    for (int i = count - 1; i > 0; i--) {
        int j = below(i + 1), item = items[i];
        items[i] = items[j], items[j] = item;
    }
}

static int in_force(const Position *p, int effect) { return HAS(p->mind.effects, effect); }
static int sane_as(const Position *p, int seat, int role) { return roles[seat] == role && p->mind.sanity[seat]; }
static int actions_of(const Position *p, int seat) { return 4 + (roles[seat] == DOCTOR) - !p->mind.sanity[seat]; }
static int limit_of(const Position *p, int seat) { return 7 + sane_as(p, seat, MAGICIAN); }
static int price_for(int seat) { return 5 - (roles[seat] == DETECTIVE); }
static int open_gate(const Position *p, int place) { return GATES[TOWN[place]] == place && !p->mind.sealed[TOWN[place]]; }
static int warded(const Position *p, int place) { return in_force(p, WARDING) && p->mind.warded == TOWN[place]; }
static int seals(const Position *p) { return p->mind.sealed[0] + p->mind.sealed[1] + p->mind.sealed[2] + p->mind.sealed[3]; }
static int rate_at(int awake) { return 2 + (awake >= 4); }
static int hand_size(const Position *p, int seat) {
    const int8_t *clues = p->hands.clues[seat];
    return clues[0] + clues[1] + clues[2] + clues[3] + __builtin_popcount(p->hands.relics[seat]);
}
static int total_sanity(const Position *p) {
    int total = 0;
    EACH(seat, players) total += p->mind.sanity[seat];
    return total;
}
static int shoggoths_on(const Position *p, int place) {
    int count = 0;
    EACH(i, p->board.pack) count += p->board.shoggoths[i] == place;
    return count;
}
static int roads_to_gate(const Position *p, int place) {
    int least = 99;
    EACH(town, 4) if (!p->mind.sealed[town]) least = MIN(least, FREE[0][place][GATES[town]]);
    return least;
}
static int next_steps(const Position *p, int place, int *steps) {
    int count = 0, roads = roads_to_gate(p, place);
    EACH(i, DEGREE[place]) if (roads_to_gate(p, BESIDE[place][i]) < roads) steps[count++] = BESIDE[place][i];
    return count;
}
static void finish(Position *p, int ending) { if (!p->ending) p->ending = ending; }
static void discard(Position *p, int seat, int town, int count) { p->hands.clues[seat][town] -= count, p->hands.discards[town] += count; }
static void gain(Position *p, int seat, int card) {
    if (card < FIRST_RELIC) p->hands.clues[seat][card]++;
    else p->hands.relics[seat] |= 1 << (card - FIRST_RELIC);
}
static void remove_cultists(Position *p, int place, int count) { p->board.cultists[place] -= count, p->board.supply += count; }
static void remove_shoggoth(Position *p, int index) {
    p->board.shoggoths[index] = p->board.shoggoths[--p->board.pack];
    p->board.shoggoths[p->board.pack] = 0;
}
static void change_sanity(Position *p, int seat, int change) {
    int before = p->mind.sanity[seat], after = MAX(0, MIN(4, before + change));
    p->mind.sanity[seat] = after;
    if (seat == active) p->actions += !before - !after;
    if (!total_sanity(p)) finish(p, INSANITY);
}
/* Says whether a ritual follows. */
static int add_cultists(Position *p, int place, int count) {
    if (warded(p, place)) return 0;
    int fitting = MIN(count, 3 - p->board.cultists[place]);
    if (fitting > p->board.supply) return finish(p, NO_CULTISTS), 0;
    remove_cultists(p, place, -fitting);
    return fitting < count;
}

static void regroup(void) {
    shuffle(summoned, summoned_size);
    top_layer++;
    EACH(i, summoned_size) layer_of[summoning[summoning_size++] = summoned[i]] = top_layer;
    summoned_size = 0;
}
static int flip(int bottom) {
    if (!summoning_size) regroup();
    int place = summoning[bottom ? 0 : summoning_size - 1];
    summoning_size--;
    if (bottom) memmove(summoning, summoning + 1, summoning_size * sizeof(int));
    return summoned[summoned_size++] = place;
}

/* An `odd` game stands in for the other modules: unknown roles, gates already sealed, a shorter deck. */
static void deal(int team, int removed, int odd) {
    int cast[7], relics[12], cards[64], count = 0;
    memset(&now, 0, sizeof now);
    players = team, active = turn = foreseen = summoning_size = top_layer = deck_size = 0;
    EACH(i, 7) cast[i] = i;
    EACH(i, 12) relics[i] = FIRST_RELIC + i;
    EACH(i, OLD_ONES) old_ones[i] = i;
    EACH(i, PLACES) summoned[i] = i;
    summoned_size = PLACES;
    shuffle(cast, 7), shuffle(relics, 12), shuffle(old_ones, OLD_ONES);
    now.board.supply = 26;
    EACH(i, 6) add_cultists(&now, flip(0), 3 - i / 2);
    now.board.shoggoths[now.board.pack++] = flip(0);
    if (odd) EACH(i, (int)below(3)) now.mind.sealed[below(4)] = 1;
    EACH(town, 4) {
        clues_in_game[town] = 11 - removed - (now.mind.sealed[town] ? below(9) : 0);
        EACH(i, clues_in_game[town]) cards[count++] = town;
    }
    relics_left = 12;
    EACH(i, players + 2) cards[count++] = relics[--relics_left];
    memcpy(relic_pile, relics, sizeof relics);
    shuffle(cards, count);
    EACH(seat, players) {
        roles[seat] = odd && !below(3) ? NO_POWER : cast[seat];
        now.place[seat] = START, now.mind.sanity[seat] = 4;
        EACH(i, 6 - players) gain(&now, seat, cards[--count]);
        if (roles[seat] == MAGICIAN) gain(&now, seat, relic_pile[--relics_left]);
    }
    int dealt = 0;
    EACH(pile, 4) {
        piles[pile] = (count + pile) / 4 + 1;
        EACH(i, piles[pile] - 1) deck[deck_size++] = cards[dealt++];
        deck[deck_size++] = STIRS;
        shuffle(deck + deck_size - piles[pile], piles[pile]);
    }
}
