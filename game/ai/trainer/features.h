/* The same features as outlook.py, perils.py, clues.py and stations.py. A test holds the two together. */

#define MOST_FEATURES 160
typedef int16_t Sum __attribute__((vector_size(2 * UNITS)));
static Sum rows[ROWS];
static uint16_t *noted; /* While set, each feature's row is also listed here. */

static inline __attribute__((always_inline)) void add(Sum *sum, int table, int a, int b, int c, int d) {
    const int *n = SHAPE[table];
    int row = FIRST_ROW[table] + ((MIN(a, n[0] - 1) * n[1] + MIN(b, n[1] - 1)) * n[2] + MIN(c, n[2] - 1)) * n[3] + MIN(d, n[3] - 1);
    *sum += rows[row];
    if (noted) *noted++ = row;
}
#define ADD_PADDED(table, a, b, c, d, ...) add(&sum, T_##table, a, b, c, d)
#define ADD(...) ADD_PADDED(__VA_ARGS__, 0, 0, 0)

static int grade(double chance) {
    int found = 0;
    EACH(i, 6) found += chance >= GRADES[i];
    return found;
}

static struct {
    Sum sum;
    int turns_left, age, stirs_left, summons, wait[4], turns[4], hot[PLACES], soon_grade[PLACES], now_grade[PLACES];
    int stirs_grade, stirs_soon_grade, star_grade, stars_soon;
    double stirs, star_now, now[PLACES], after_stirs[PLACES], soon[PLACES];
} outlook;

static double stirs_within(int cards) {
    int first = deck_size - cards, unseen = deck_size - foreseen, waiting = 0, low = 0;
    for (int i = MAX(first, unseen); i < deck_size; i++) if (deck[i] == STIRS) return 1;
    EACH(i, unseen) waiting += deck[i] == STIRS;
    if (!waiting) return 0;
    EACH(pile, waiting - 1) low += piles[pile];
    int high = MIN(low + piles[waiting - 1], unseen);
    return MIN(1.0, MAX(0, high - first) / (double)(high - low));
}

static void look_out(void) {
    Sum sum = {0};
    int left = outlook.turns_left = deck_size / 2 + (phase != BEFORE_DRAW), rate = rate_at(now.board.awake);
    double stirs = outlook.stirs = phase == BEFORE_DRAW && left ? stirs_within(2) : 0, later = stirs_within(6);
    outlook.age = left / 4, outlook.stirs_left = 0;
    EACH(i, deck_size) outlook.stirs_left += deck[i] == STIRS;
    EACH(seat, players) {
        outlook.wait[seat] = (seat - active - 1 + players) % players;
        outlook.turns[seat] = (left - outlook.wait[seat] + players - 1) / players;
    }
    outlook.summons = phase == SUMMONING ? summons_left : rate;
    double star = 0, stars = 0;
    for (int top = summoning_size, above = 0, size, done = 0; !done; top -= size, above += size) {
        done = !top;
        size = done ? summoned_size : 0;
        while (!done && size < top && layer_of[summoning[top - 1 - size]] == layer_of[summoning[top - 1]]) size++;
        double calm = MAX(0.0, MIN(1.0, (outlook.summons - above) / (double)MAX(1, size)));
        double calm_soon = MAX(0.0, MIN(1.0, (rate * 3 - above) / (double)MAX(1, size)));
        double stirred = done ? MIN(1.0, rate_at(now.board.awake + 1) / (size + 1.0)) : 0;
        double stirred_soon = done ? MIN(1.0, rate * 2 / (size + 2.0)) : calm_soon / 2;
        double at_once = calm + stirs * (stirred - calm), soon = MAX(at_once, calm_soon + later * (stirred_soon - calm_soon));
        EACH(i, size) {
            int place = done ? summoned[i] : summoning[top - 1 - i];
            outlook.now[place] = at_once, outlook.after_stirs[place] = stirred, outlook.soon[place] = soon;
            outlook.now_grade[place] = (grade(at_once) + 1) / 2, outlook.soon_grade[place] = grade(soon);
            outlook.hot[place] = done || size < top;
            if (STAR[place]) star += at_once, stars += soon;
        }
    }
    outlook.star_now = MIN(1.0, star * (1 - MIN(star, 1.0) / 5 * (outlook.summons > 1)));
    outlook.star_grade = grade(outlook.star_now), outlook.stars_soon = stars * 1.5 + 0.013;
    outlook.stirs_grade = grade(stirs), outlook.stirs_soon_grade = grade(later);
    ADD(clock, left, phase);
    ADD(team, players - 2, left / 3);
    ADD(stirs, outlook.stirs_left, outlook.stirs_grade, outlook.stirs_soon_grade);
    int hot_to_come = 0, stars_to_come = 0, stars_discarded = 0;
    EACH(i, summoning_size) if (outlook.hot[summoning[i]]) hot_to_come++, stars_to_come += STAR[summoning[i]];
    EACH(i, summoned_size) stars_discarded += STAR[summoned[i]];
    EACH(i, now.board.awake) if (old_ones[i] >= ATLACH) ADD(woken, old_ones[i] - ATLACH, outlook.stirs_left);
    ADD(cycle, summoned_size, hot_to_come);
    ADD(hot_stars, stars_discarded, stars_to_come, outlook.stirs_left);
    outlook.sum = sum;
}

typedef struct { int8_t town, seat, missing, slack, lacking, ready, fares, givers[4]; } Goal;
typedef struct {
    Sum of_minds, of_perils, of_clues;
    float madness, stirs_loss, summons_loss;
    int8_t open, actions[4], gait[4], ticket[4], shielded, missing;
    int8_t crowds, crowd[PLACES], occupied[4], roads[3], heading[3], collector[4];
    Goal goals[4];
} View;

static void see_minds(const Position *p, View *view) {
    Sum sum = outlook.sum;
    int sane = 0, total = total_sanity(p), own = p->mind.sanity[active], open = view->open = 4 - seals(p);
    EACH(seat, players) {
        int sanity = p->mind.sanity[seat];
        sane += sanity > 0;
        view->actions[seat] = actions_of(p, seat);
        view->gait[seat] = roles[seat] == DRIVER ? 1 : 2 * sane_as(p, seat, REPORTER);
        ADD(role, roles[seat], sanity, players - 2);
        ADD(role_wait, roles[seat], sanity, outlook.wait[seat]);
        ADD(role_turns, roles[seat], sanity, outlook.turns[seat]);
    }
    ADD(drawer, own, outlook.stirs_grade);
    ADD(sanity, total, outlook.stirs_left);
    ADD(sane, sane, players - 2);
    EACH(effect, EFFECTS) if (in_force(p, effect)) ADD(effect, effect, outlook.age, open - 1);
    ADD(gates, open - 1, outlook.turns_left);
    view->madness = in_force(p, BOXED) || own < total ? 0 : outlook.stirs * (own == 1 ? 3 : own == 2) / 6;
    view->of_minds = sum;
}

static void see_perils(const Position *p, View *view) {
    Sum sum = {0};
    int skipped = in_force(p, SKIPPING) && phase != SUMMONING, steps[6];
    double calm = 1, stirred_calm = 1, weights[PLACES];
    view->crowds = 0;
    memset(view->occupied, 0, 4);
    EACH(place, PLACES) {
        int count = p->board.cultists[place], safe = warded(p, place);
        if (!count) continue;
        view->occupied[TOWN[place]]++;
        ADD(crowd, count - 1, safe ? 2 : outlook.hot[place], outlook.soon_grade[place], skipped ? 0 : outlook.now_grade[place]);
        if (count < 2 || safe) continue;
        if (count == 3) calm *= 1 - outlook.now[place], stirred_calm *= 1 - outlook.after_stirs[place];
        double weight = count == 3 ? 0.25 + outlook.soon[place] : 0.05 + outlook.soon[place] / 4;
        int at = view->crowds++;
        for (; at && weights[at - 1] <= weight; at--) weights[at] = weights[at - 1], view->crowd[at] = view->crowd[at - 1];
        weights[at] = weight, view->crowd[at] = place;
    }
    EACH(i, p->board.pack) {
        int place = p->board.shoggoths[i], roads = view->roads[i] = roads_to_gate(p, place);
        view->heading[i] = next_steps(p, place, steps) ? steps[0] : place;
        ADD(shoggoth, roads, skipped ? 0 : outlook.star_grade, outlook.stars_soon);
        if (!roads) calm *= 1 - outlook.star_now, stirred_calm *= 1 - outlook.star_now;
    }
    if (skipped) calm = stirred_calm = 1;
    int asleep = 6 - p->board.awake, summons = skipped ? 0 : outlook.summons, supply = p->board.supply;
    ADD(pack, p->board.pack, outlook.stirs_soon_grade, outlook.stirs_left);
    ADD(supply, supply, summons);
    ADD(supply_age, supply / 2, outlook.age);
    ADD(asleep, asleep, outlook.stirs_left, (outlook.stirs_grade + 1) / 2);
    ADD(ritual, grade(1 - calm), MAX(0, asleep - outlook.stirs_left + 1));
    if (in_force(p, WARDING)) {
        int hot = 0;
        EACH(place, PLACES) hot += warded(p, place) && outlook.hot[place];
        ADD(ward, hot, outlook.age);
    }
    view->stirs_loss = !asleep || p->board.pack == 3 ? outlook.stirs : 0;
    view->summons_loss = !asleep ? 1 - calm : asleep == 1 ? outlook.stirs * (1 - stirred_calm) : 0;
    if (supply < summons) view->summons_loss = MAX(view->summons_loss, in_force(p, WARDING) ? 0.6f : 0.97f);
    view->of_perils = sum;
}

static void see_clues(const Position *p, View *view) {
    Sum sum = {0};
    int open = view->open, held = 0, kept[4], useful[4], burden[4], least[4], towns[4], count = 0, yog = in_force(p, YOG);
    view->shielded = 0;
    EACH(seat, players) {
        int relics = p->hands.relics[seat];
        held |= relics;
        useful[seat] = kept[seat] = __builtin_popcount(relics);
        for (int rest = relics; rest; rest &= rest - 1) {
            ADD(relic, __builtin_ctz(rest), outlook.age, open - 1);
            ADD(bearer, p->mind.sanity[seat], yog, outlook.wait[seat]);
        }
        if (relics & (1 << FLAME | 1 << STATUE) && (seat == active || !yog)) view->shielded = 1;
        EACH(town, 4) if (!p->mind.sealed[town]) useful[seat] += p->hands.clues[seat][town];
        burden[seat] = outlook.wait[seat] + 900 * !outlook.turns[seat];
    }
    EACH(town, 4) if (!p->mind.sealed[town]) {
        int lack = 9, at = count++;
        EACH(seat, players) lack = MIN(lack, price_for(seat) - p->hands.clues[seat][town]);
        for (; at && least[at - 1] > lack; at--) least[at] = least[at - 1], towns[at] = towns[at - 1];
        least[at] = lack, towns[at] = town;
    }
    int eye = HAS(held, EYE) || in_force(p, DISCOUNT), unspent = eye, all_missing = 0, all_short = 0, tightest = 9;
    EACH(i, open) {
        int town = towns[i], seat = 0, best = 9999, total = 0, rival = 0, mirror = 0;
        EACH(other, players) {
            int cost = 100 * (price_for(other) - p->hands.clues[other][town]) + burden[other];
            if (cost < best) best = cost, seat = other;
            total += p->hands.clues[other][town];
        }
        burden[seat] += 60;
        const int8_t *hand = p->hands.clues[seat];
        int own = hand[town], price = price_for(seat), missing = MAX(0, price - own), others = total - own;
        if (missing && unspent) missing--, unspent = 0;
        int in_deck = MAX(0, clues_in_game[town] - p->hands.discards[town] - total), lacking = MAX(0, missing - others);
        int slack = total + in_deck - price + eye, unpaid = in_force(p, YIG);
        Goal *goal = &view->goals[i];
        EACH(other, 4) if (CONNECTED[town][other] && hand[other]) unpaid = 0;
        EACH(other, players) {
            int clues = p->hands.clues[other][town];
            goal->givers[other] = other == seat ? 0 : MIN(clues, missing);
            if (other != seat) rival = MAX(rival, clues);
            mirror |= HAS(p->hands.relics[other], MIRROR) && others && (other == seat || clues);
        }
        ADD(set, missing, others, in_deck);
        ADD(slack, missing, MAX(0, slack + 2), open - 1);
        ADD(set_turns, missing, outlook.turns[seat], lacking);
        ADD(rival, missing, rival, players - 2);
        ADD(burden, missing, useful[seat] - own, p->mind.sanity[seat]);
        ADD(aid, missing, unpaid, HAS(held, HOURGLASS) && p->hands.discards[town], mirror);
        all_missing += missing, all_short += lacking, tightest = MIN(tightest, slack), kept[seat] += MIN(own, price);
        goal->town = town, goal->seat = view->collector[town] = seat, goal->missing = missing, goal->slack = MAX(0, slack);
        goal->lacking = lacking, goal->ready = !missing && !unpaid, goal->fares = 0;
        if (goal->ready) EACH(clue, 4) goal->fares |= (hand[clue] > price * (clue == town)) << clue;
    }
    view->missing = all_missing;
    ADD(missing, all_missing, outlook.turns_left / 2);
    ADD(short, all_short, outlook.turns_left / 2);
    ADD(tightest, MAX(0, tightest + 2), outlook.turns_left / 2);
    EACH(seat, players) {
        int size = hand_size(p, seat), limit = limit_of(p, seat);
        int draws_in = seat == active && phase == BEFORE_DRAW ? 0 : outlook.wait[seat] + 1;
        view->ticket[seat] = size > useful[seat];
        ADD(room, MAX(0, limit - size), MAX(0, MIN(size, limit) - useful[seat]), draws_in);
        ADD(kept, MAX(0, limit - kept[seat]), MAX(0, limit - useful[seat]), draws_in);
    }
    view->of_clues = sum;
}

static int actions_to_gate(const Position *p, const Goal *goal, int gait, int place) {
    const int8_t *free = FREE[gait][place];
    int best = free[GATES[goal->town]];
    if (best > 1 && !in_force(p, NYARLATHOTEP)) EACH(town, 4) if (!p->mind.sealed[town]) best = MIN(best, free[GATES[town]] + 1);
    if (best > 1 && goal->fares) EACH(i, STOPS)
        if (gait == 2 || HAS(goal->fares, goal->town) || HAS(goal->fares, TOWN[BUS_STOPS[i]])) best = MIN(best, free[BUS_STOPS[i]] + 1);
    return best;
}

static Sum see_stations(const Position *p, const View *view) {
    Sum sum = {0};
    const int8_t *paces[4], *place = p->place, *actions = view->actions, *cultists = p->board.cultists;
    const int *wait = outlook.wait, *turns = outlook.turns;
    int gait[4], hunts[4];
    EACH(seat, players) {
        int here = place[seat], town = TOWN[here], beside = 0;
        gait[seat] = view->gait[seat] + 3 * view->ticket[seat], paces[seat] = PACES[gait[seat]][here];
        hunts[seat] = sane_as(p, seat, HUNTER);
        if (!turns[seat]) continue;
        EACH(i, DEGREE[here]) beside += cultists[BESIDE[here][i]];
        ADD(stand, p->mind.sealed[town] ? 0 : 1 + (view->collector[town] == seat), p->hands.clues[seat][town], wait[seat]);
        ADD(post, TO_BUS[here], gait[seat], open_gate(p, here));
        ADD(harvest, cultists[here], beside, roles[seat] == HUNTER, wait[seat]);
    }
    EACH(i, view->open) {
        const Goal *goal = &view->goals[i];
        int town = goal->town, seat = goal->seat, missing = goal->missing, here = place[seat];
        if (missing < 2) {
            int siege = 9;
            EACH(j, p->board.pack) siege = MIN(siege, (int)FREE[0][GATES[town]][p->board.shoggoths[j]]);
            ADD(clears, missing, view->occupied[town]);
            ADD(besieged, missing, siege, wait[seat]);
        }
        if (goal->ready) {
            int away = actions_to_gate(p, goal, view->gait[seat], here), until = wait[seat] + players * (away / actions[seat]);
            ADD(gate, 0, away, wait[seat]);
            ADD(seal, until, view->open - 1, MAX(0, outlook.turns_left - until + 1) / 2);
            continue;
        }
        if (missing < 4) ADD(gate, MAX(1, missing), paces[seat][GATES[town]], wait[seat]);
        int spare = -99;
        EACH(giver, players) if (goal->givers[giver]) {
            int clues = goal->givers[giver], there = place[giver], apart = 99;
            EACH(j, TOWN_SIZE[town]) apart = MIN(apart, paces[seat][IN_TOWN[town][j]] + paces[giver][IN_TOWN[town][j]]);
            ADD(giver, missing - 1, clues - 1, apart);
            int taking = actions[seat] - paces[seat][there], giving = actions[giver] - paces[giver][here];
            if (TOWN[there] == town && taking > 0 && turns[seat]) ADD(handover, missing - 1, wait[seat], MIN(taking, clues) - 1, 1);
            if (TOWN[here] == town && giving > 0 && turns[giver]) ADD(handover, missing - 1, wait[giver], MIN(giving, clues) - 1, 0);
            spare = MAX(spare, actions[seat] * turns[seat] + actions[giver] * turns[giver] - apart - missing);
        }
        if (missing && !goal->lacking) ADD(trade_time, missing - 1, MAX(0, spare) / 2, view->open - 1);
    }
    EACH(i, p->board.pack) {
        int lair = p->board.shoggoths[i], heading = view->heading[i], first = 4, hunter = 0, gap = 9;
        EACH(seat, players) {
            int reach = actions[seat] - (hunts[seat] ? 1 : 3);
            if (place[seat] == heading && heading != lair) ADD(in_the_way, outlook.star_grade, p->mind.sanity[seat]);
            if (!turns[seat]) continue;
            if (paces[seat][lair] <= reach && wait[seat] < first) first = wait[seat], hunter = hunts[seat];
            gap = MIN(gap, MAX(0, paces[seat][heading] - reach));
        }
        ADD(kill, view->roads[i], first, hunter, outlook.star_grade > 3);
        ADD(stalk, view->roads[i], gap);
    }
    EACH(i, MIN((int)view->crowds, 4)) {
        int crowd = view->crowd[i], first = 4, away = 9;
        EACH(seat, players) {
            if (paces[seat][crowd] < actions[seat] && turns[seat]) first = MIN(first, wait[seat]);
            away = MIN(away, (int)paces[seat][crowd]);
        }
        ADD(cover, cultists[crowd] - 2, outlook.soon_grade[crowd] / 2, first, away);
    }
    ADD(paranoia, cultists[place[active]], outlook.stirs_grade);
    return sum;
}

/* Works out only the parts in which `p` differs from `like`, whose view is given. */
static void see(const Position *p, View *view, const Position *like, const View *its) {
    int fresh = !like || memcmp(&p->mind, &like->mind, sizeof p->mind);
    if (fresh) see_minds(p, view);
    else *view = *its;
    if (fresh || memcmp(&p->board, &like->board, sizeof p->board)) see_perils(p, view);
    if (fresh || memcmp(&p->hands, &like->hands, sizeof p->hands)) see_clues(p, view);
}

static float survival_of(const View *view) {
    float summons = view->summons_loss * (view->shielded && phase == BEFORE_DRAW ? 0.2f : 1);
    return MAX(0.002f, outlook.turns_left ? (1 - view->stirs_loss) * (1 - summons) * (1 - view->madness) : 0);
}

static float log_odds_of(const Position *p, const View *view) {
    Sum sum = view->of_minds + view->of_perils + view->of_clues + see_stations(p, view);
    sum &= sum > 0;
    int total = 0;
    EACH(unit, UNITS / 2) total += sum[unit] - sum[unit + UNITS / 2];
    return total / (float)SCALE;
}
