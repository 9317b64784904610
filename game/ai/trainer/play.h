/* Plays one game, answering each question by the network, and notes the positions to learn from. */

#define WHIM 0.15f
static float straying; /* The share of decisions that are made on a whim, so that poor positions get a value too. */

typedef struct {
    uint16_t rows[MOST_FEATURES], count;
    float survival, value, target;
    float forgone; /* The chance of a win that was given up to come here. */
} Sample;
static Sample game[400];
static int game_length;

static float describe(Sample *sample) {
    View view;
    noted = sample->rows;
    look_out(), see(&now, &view, 0, 0);
    sample->value = chance_of(log_odds_of(&now, &view)) * (sample->survival = survival_of(&view));
    sample->count = noted - sample->rows, sample->forgone = 0, noted = 0;
    return sample->value;
}
static void note(float forgone) {
    if (now.ending) return;
    describe(&game[game_length]);
    game[game_length++].forgone = forgone;
}

static void awaken(void);
static void place_cultists(int place, int count) { if (!now.ending && add_cultists(&now, place, count)) awaken(); }
static void roll(int seat) {
    if (now.ending || in_force(&now, BOXED)) return;
    int face = below(6);
    if (face < 3) change_sanity(&now, seat, face ? -1 : -2);
    if (face == 3) place_cultists(now.place[seat], 2);
}
static void meet_shoggoth(int place) { EACH(seat, players) if (now.place[seat] == place) roll(seat); }
static void shoggoth_from_bottom(void) {
    int place = flip(1);
    if (now.ending || warded(&now, place)) return;
    if (now.board.pack == 3) return finish(&now, NO_SHOGGOTHS);
    now.board.shoggoths[now.board.pack++] = place;
    meet_shoggoth(place);
}
static void move_shoggoths(void) {
    int rituals = 0, steps[6];
    if (now.ending) return;
    for (int i = now.board.pack - 1; i >= 0; i--) if (open_gate(&now, now.board.shoggoths[i])) remove_shoggoth(&now, i), rituals++;
    EACH(i, now.board.pack) {
        int count = next_steps(&now, now.board.shoggoths[i], steps);
        if (count == 1) { now.board.shoggoths[i] = steps[0]; continue; }
        Choice choice = NO_CHOICE;
        look_out(), forget_rolls();
        EACH(j, count) {
            Position q = now;
            float toll = 0;
            q.board.shoggoths[i] = steps[j];
            EACH(seat, players) if (q.place[seat] == steps[j]) toll += roll_cost(&now, seat, steps[j]);
            offer(&choice, &q, toll);
        }
        now = choice.best;
    }
    Position moved = now;
    EACH(i, moved.board.pack) meet_shoggoth(moved.board.shoggoths[i]);
    EACH(i, rituals) awaken();
}
static void offer_relics(Choice *choice, int seat) {
    EACH(relic, UNKNOWN) if (HAS(now.hands.relics[seat], relic)) {
        Position q = now;
        q.hands.relics[seat] ^= 1 << relic;
        offer(choice, &q, 0);
    }
}
static void share_out(int one) {
    look_out();
    EACH(i, players + (one == SHUDDE)) {
        Choice choice = NO_CHOICE;
        if (now.ending) return;
        EACH(seat, players) {
            Position q = now;
            if (one == TSATHOGGUA) offer_discards(&choice, &now, seat), offer_relics(&choice, seat);
            else if (q.mind.sanity[seat]) change_sanity(&q, seat, -1), offer(&choice, &q, 0);
        }
        if (choice.score > -1e9f) now = choice.best;
    }
}
static void awaken(void) {
    if (now.ending) return;
    if (now.board.awake == 6) return finish(&now, CTHULHU);
    int one = old_ones[now.board.awake++];
    if (one <= YOG) now.mind.effects |= 1 << one;
    if (one == AZATHOTH && (now.board.supply -= 3) < 0) finish(&now, NO_CULTISTS);
    if (one == DAGON) EACH(town, 4) place_cultists(GATES[town], 1);
    if (one == HASTUR) shoggoth_from_bottom(), move_shoggoths();
    if (one == SHUB) EACH(i, 4) place_cultists(flip(1), 1);
    if (one == SHUDDE || one == TSATHOGGUA) share_out(one);
    if (one == ATLACH) EACH(i, players) if (!now.ending) {
        int seat = (active + i) % players;
        Position paying = now, placing = now;
        look_out();
        paying.mind.sanity[seat]--;
        int ritual = add_cultists(&placing, now.place[seat], 1);
        if (now.mind.sanity[seat] > 1 && (ritual || score_of(&paying) > score_of(&placing))) now = paying;
        else place_cultists(now.place[seat], 1);
    }
}

/* As in book.py: the cards are judged in the hands of those who will draw them. */
static float worth_of_order(const int *cards, int count) {
    Position q = now;
    int first = active + (phase != BEFORE_DRAW), fatal = now.board.pack == 3 || now.board.awake == 6;
    float toll = 0;
    EACH(i, count) {
        if (cards[i] < FIRST_RELIC) gain(&q, (first + i / 2) % players, cards[i]);
        if (cards[i] == STIRS && i < 2) toll += fatal ? 5 : 0.15f;
    }
    return score_of(&q) - toll;
}
static float put_in_order(int *cards, int count) {
    static const int orders[6][4] = {{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2}, {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 3, 0, 1}};
    int given[4], tried[4];
    float first = worth_of_order(cards, count), best = first;
    memcpy(given, cards, sizeof given);
    if (count == 4) for (int i = 1; i < 6; i++) {
        EACH(j, 4) tried[j] = given[orders[i][j]];
        float worth = worth_of_order(tried, 4);
        if (worth > best) best = worth, memcpy(cards, tried, sizeof tried);
    }
    return best - first;
}
static float gain_of_reading(void) {
    int cards[4];
    float gained = 0;
    EACH(tries, 3) {
        EACH(i, 4) do cards[i] = deck[below(deck_size)]; while (cards[i] == STIRS && below(50));
        if (uniform() < stirs_within(4)) cards[uniform() * stirs_within(4) < outlook.stirs ? 0 : 2] = STIRS;
        gained += put_in_order(cards, MIN(4, deck_size)) / 3;
    }
    return gained;
}

/* Plays the best of these relics that `seat`, or anyone if it is -1, holds, if that beats `to_beat`. */
static int play_relic(int relics, int seat, float to_beat) {
    Choice best = {.score = to_beat};
    int played = -1, player = 0;
    EACH(relic, UNKNOWN) if (HAS(relics, relic)) {
        int holder = holder_of(&now, relic);
        if (holder < 0 || (seat >= 0 && holder != seat)) continue;
        Choice choice = best_play(&now, holder, relic);
        if (rolls_for(&now, holder, relic)) choice.score -= roll_cost(&now, holder, now.place[holder]);
        if (relic == BOOK && deck_size) choice.score += gain_of_reading();
        if (choice.score > best.score) best = choice, played = relic, player = holder;
    }
    if (played < 0) return 0;
    now = best.best;
    if (played == BOOK) {
        int cards[4] = {0};
        foreseen = MIN(4, deck_size);
        EACH(i, foreseen) cards[i] = deck[deck_size - 1 - i];
        put_in_order(cards, foreseen);
        EACH(i, foreseen) deck[deck_size - 1 - i] = cards[i];
    }
    if (rolls_for(&now, player, played)) roll(player);
    return 1;
}
static void relic_window(int relics) {
    while (!now.ending && (now.hands.relics[0] | now.hands.relics[1] | now.hands.relics[2] | now.hands.relics[3]) & relics) {
        look_out(), forget_rolls();
        if (!play_relic(relics, -1, score_of(&now) + 2 * noise())) return;
    }
}
static void check_hands(void) {
    EACH(seat, players) while (!now.ending && hand_size(&now, seat) > limit_of(&now, seat)) {
        Choice choice = NO_CHOICE;
        look_out(), forget_rolls();
        offer_discards(&choice, &now, seat), offer_relics(&choice, seat);
        if (!play_relic(-1, seat, choice.score)) now = choice.best;
    }
}

static void take_actions(void) {
    float given_whim = whim;
    now.actions = actions_of(&now, active), now.used = 0;
    for (int again = 1; again && !now.ending; whim = 0) {
        search();
        Line line = chosen.line.first_chance ? lines[chosen.line.first_chance] : chosen.line;
        int moved = line.at.place[active] != now.place[active];
        again = chosen.line.first_chance, now = line.at;
        if (HAS(now.hands.relics[active], UNKNOWN)) now.hands.relics[active] ^= 1 << UNKNOWN, gain(&now, active, relic_pile[--relics_left]);
        EACH(i, line.rolls) roll(active);
        if (line.relic_roller >= 0) roll(line.relic_roller);
        if (moved && roles[active] == HUNTER && !now.mind.sanity[active] && !(now.used & HUNTER_ROLLED)) {
            now.used |= HUNTER_ROLLED;
            if (!below(3) && !now.board.cultists[now.place[active]]) place_cultists(now.place[active], 1);
        }
        check_hands();
    }
    if (!now.ending && roles[active] == MAGICIAN && !now.mind.sanity[active] && !(now.used & RELIC_PLAYED))
        look_out(), forget_rolls(), play_relic(-1, active, -1e8f);
    now.actions = 0, whim = given_whim;
    relic_window(1 << FLAME | 1 << BOOK);
}

static void draw(void) {
    int stirs = 0;
    if (deck_size < 2) finish(&now, NO_DECK);
    if (now.ending) return;
    phase = DRAWN, foreseen = MAX(0, foreseen - 2);
    EACH(i, 2) if (deck[--deck_size] == STIRS) stirs++; else gain(&now, active, deck[deck_size]);
    EACH(i, stirs) roll(active), awaken(), shoggoth_from_bottom(), regroup();
}
static void answer_the_draw(void) {
    check_hands();
    relic_window(1 << FLAME | 1 << STATUE | 1 << SIGN | 1 << LENG | 1 << SONG);
}
static void summon(void) {
    if (in_force(&now, SKIPPING)) now.mind.effects ^= 1 << SKIPPING;
    else for (phase = SUMMONING, summons_left = rate_at(now.board.awake); summons_left-- && !now.ending;) {
        int place = flip(0);
        place_cultists(place, 1);
        if (STAR[place]) move_shoggoths();
        if (summons_left) relic_window(1 << FLAME | 1 << SIGN);
        if (!below(6)) note(0);
    }
    if (in_force(&now, BOXED) && now.box_until == turn) now.mind.effects ^= 1 << BOXED;
    active = (active + 1) % players, turn++, phase = BEFORE_DRAW;
}

static float value_now(void) {
    Sample sample;
    return now.ending ? now.ending == WON : describe(&sample);
}

/* Gives the chance of a win that straying cost. */
static float decide(void (*decision)(void)) {
    if (uniform() >= straying) return decision(), 0;
    Position before = now;
    int cards[64], unseen = foreseen, relics = relics_left;
    memcpy(cards, deck, sizeof deck);
    decision();
    /* An Old One may have turned summoning cards, which are not put back. */
    if (now.ending || now.board.awake != before.board.awake) return 0;
    float value = value_now();
    now = before, foreseen = unseen, relics_left = relics;
    memcpy(deck, cards, sizeof deck);
    whim = WHIM, decision(), whim = 0;
    return now.ending ? 0 : value - value_now();
}

static void play_game(int team, int removed, int odd) {
    deal(team, removed, odd);
    game_length = 0, turn = 1, phase = BEFORE_DRAW;
    while (!now.ending) {
        note(decide(take_actions));
        draw();
        if (now.ending) break;
        float forgone = decide(answer_the_draw);
        if (forgone || !below(2)) note(forgone);
        summon();
    }
}
