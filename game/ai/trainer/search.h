/* A beam search over one turn, in the large steps of search.py. */

#define SURE 50.0f
#define MOST_LINES 4096
#define IDLE_ACTION 0.01f
static float coaching; /* A push toward sets and seals, until the network has seen some wins. */
static int width = 2;
static float whim; /* The noise in each choice, while exploring. */
static float noise(void) { return whim ? -whim * logf(-logf(uniform())) : 0; }

static float chance_of(float log_odds) { return 1 / (1 + expf(-log_odds)); }

static float score_seen(const Position *p, const View *view) {
    float score = log_odds_of(p, view), survival = survival_of(view);
    if (survival < 1) score = -logf((1 + expf(-score)) / survival - 1);
    return score + coaching * (-1.2f * view->open - 0.3f * view->missing + 0.06f * p->board.supply - 0.3f * p->board.pack);
}
static float score_like(const Position *p, View *view, const Position *like, const View *its) {
    if (p->ending) return p->ending == WON ? SURE : -SURE;
    see(p, view, like, its);
    return score_seen(p, view);
}
static float score_of(const Position *p) {
    View view;
    return score_like(p, &view, 0, 0);
}

static float roll_costs[4][4];
static void forget_rolls(void) { memset(roll_costs, 0, sizeof roll_costs); }
static float roll_cost(const Position *p, int seat, int place) {
    if (in_force(p, BOXED) || p->ending) return 0;
    float *cost = &roll_costs[seat][p->board.cultists[place]];
    if (*cost) return *cost;
    float before = score_of(p), after = 1;
    for (int loss = 1; loss <= 2; loss++) {
        Position q = *p;
        change_sanity(&q, seat, -loss);
        float slowed = q.actions < p->actions && p->actions > 0 && phase == BEFORE_DRAW ? 0.15f : 0;
        after += (3 - loss) * chance_of(p->mind.sanity[seat] ? MIN(0.0f, score_of(&q) - slowed - before) : 0);
    }
    Position q = *p;
    int ritual = add_cultists(&q, place, 2);
    if ((q.board.awake += ritual) == 7) finish(&q, CTHULHU);
    after = (after + chance_of(MIN(0.0f, score_of(&q) - before) - 0.15f * ritual)) / 6;
    return *cost = MAX(0.02f, logf((1 - after) / after));
}

/* Keeps the best of the positions offered to it. */
typedef struct { Position best; float score; } Choice;
#define NO_CHOICE {.score = -1e9f}
static void offer(Choice *choice, const Position *p, float toll) {
    float score = score_of(p) - toll + noise();
    if (score > choice->score) choice->best = *p, choice->score = score;
}
static void offer_discards(Choice *choice, const Position *p, int seat) {
    EACH(town, 4) if (p->hands.clues[seat][town]) {
        Position q = *p;
        discard(&q, seat, town, 1);
        offer(choice, &q, 0);
    }
}
static void make_room(Position *p, int seat) {
    if (hand_size(p, seat) <= limit_of(p, seat)) return;
    Choice choice = NO_CHOICE;
    offer_discards(&choice, p, seat);
    if (choice.score > -1e9f) *p = choice.best;
}

static int holder_of(const Position *p, int relic) {
    EACH(seat, players) if (HAS(p->hands.relics[seat], relic) && (seat == active || !in_force(p, YOG))) return seat;
    return -1;
}
static int rolls_for(const Position *p, int seat, int relic) {
    return relic != SONG && relic != BOX && !(roles[seat] == MAGICIAN && !p->mind.sanity[seat]);
}
static void spend(Position *p, int seat, int relic) {
    p->hands.relics[seat] &= ~(1 << relic);
    if (seat == active) p->used |= RELIC_PLAYED;
}
static int landmarks_of(const Position *p, const View *view) {
    int places = 0;
    EACH(seat, players) places |= 1 << p->place[seat];
    EACH(i, p->board.pack) places |= 1 << p->board.shoggoths[i];
    EACH(i, MIN((int)view->crowds, 3)) places |= 1 << view->crowd[i];
    EACH(i, view->open) if (view->goals[i].seat == active && view->goals[i].missing <= 1) places |= 1 << GATES[view->goals[i].town];
    return places;
}
static float threat_at(const Position *p, int place) {
    return p->board.cultists[place] * p->board.cultists[place] * (warded(p, place) ? 0.1 : 0.3 + outlook.soon[place]);
}

/* The best way to play a relic, before its roll. */
static Choice best_play(const Position *from, int seat, int relic) {
    Choice choice = NO_CHOICE;
    Position p = *from, q;
    View view;
    spend(&p, seat, relic);
    q = p;
#define TRY(...) (q = p, ({ __VA_ARGS__; }), offer(&choice, &q, 0))
    switch (relic) {
    case FLAME:
        EACH(burnt, 4) {
            int worst = 0;
            EACH(place, PLACES) if (threat_at(&q, place) > threat_at(&q, worst)) worst = place;
            if (q.board.cultists[worst]) remove_cultists(&q, worst, 1);
        }
        offer(&choice, &q, 0);
        EACH(i, p.board.pack) TRY(remove_shoggoth(&q, i));
        break;
    case CARVING: if (phase == BEFORE_DRAW) TRY(q.actions = MAX(0, q.actions) + 3); break;
    case STATUE: TRY(q.mind.effects |= 1 << SKIPPING); break;
    case BOOK: if (deck_size) offer(&choice, &q, 0); break;
    case SIGN: EACH(town, 4) if (p.mind.sealed[town]) TRY(q.mind.effects |= 1 << WARDING, q.mind.warded = town); break;
    case HOURGLASS: EACH(town, 4) if (p.hands.discards[town] && !p.mind.sealed[town]) TRY(discard(&q, active, town, -1), make_room(&q, active)); break;
    case EYE: TRY(q.mind.effects |= 1 << DISCOUNT); break;
    case LENG: EACH(one, YOG + 1) if (in_force(&p, one)) TRY(q.mind.effects ^= 1 << one, q.board.supply += 3 * (one == AZATHOTH)); break;
    case KEY:
        see(&p, &view, 0, 0);
        for (int rest = landmarks_of(&p, &view); rest; rest &= rest - 1)
            if (!shoggoths_on(&p, __builtin_ctz(rest))) TRY(q.place[active] = __builtin_ctz(rest), q.fought = 0);
        break;
    case SONG:
        if (total_sanity(&p) < 4 * players) TRY(EACH(other, players) change_sanity(&q, other, 1));
        EACH(other, players) if (p.mind.sanity[other] < 3) TRY(change_sanity(&q, other, 4));
        break;
    case BOX: TRY(q.mind.effects |= 1 << BOXED, q.box_until = turn + outlook.wait[seat] + 1); break;
    case MIRROR:
        see(&p, &view, 0, 0);
        EACH(other, players) EACH(mine, 4) EACH(theirs, 4) {
            if (other == seat || mine == theirs || !p.hands.clues[seat][mine] || !p.hands.clues[other][theirs]) continue;
            if ((p.mind.sealed[mine] || view.collector[mine] != other) && (p.mind.sealed[theirs] || view.collector[theirs] != seat)) continue;
            TRY(q.hands.clues[seat][mine]--, q.hands.clues[other][mine]++, q.hands.clues[other][theirs]--, q.hands.clues[seat][theirs]++);
        }
    }
    return choice;
}

/* A step's rolls are all made after it, and the rest of the turn is then planned again. */
typedef struct { int8_t place, steps, fare, rolls; } Trip;
typedef struct {
    Position at;
    float score, toll, promise;
    int first_chance; /* The first line on the way here that rolls or draws; 0 if none. */
    int8_t rolls, relic_roller, waiting, opening;
} Line;
static Line lines[MOST_LINES];
static View views[MOST_LINES];
static int line_count;
static struct { Line line; float score; } chosen;

static void consider_ending(const Line *line, float score) {
    score += noise();
    if (score > chosen.score) chosen.score = score, chosen.line = *line;
}

static Line *branch(int parent, Position *p, float toll, int rolls, int relic_roller) {
    if (line_count == MOST_LINES) return 0;
    int index = line_count++, draws = HAS(p->hands.relics[active], UNKNOWN);
    Line *line = &lines[index];
    View *view = &views[index];
    if (relic_roller >= 0) toll += roll_cost(&lines[parent].at, relic_roller, p->place[relic_roller]);
    toll += lines[parent].toll;
    *line = (Line){*p, score_like(p, view, &lines[parent].at, &views[parent]) - toll, toll, 0, lines[parent].first_chance, rolls, relic_roller, !p->ending, 0};
    if (!line->first_chance && (rolls || relic_roller >= 0 || draws)) line->first_chance = index;
    consider_ending(line, line->score - IDLE_ACTION * MAX(0, p->actions));
    if (!p->ending) EACH(i, view->open) {
        const Goal *goal = &view->goals[i];
        if (goal->ready && goal->seat == active && actions_to_gate(p, goal, view->gait[active], p->place[active]) < p->actions)
            line->promise = view->open == 1 ? SURE : 0.5f;
    }
    return line;
}

static int trips_from(const Position *p, const View *view, int wanted, Trip *trips) {
    int count = 1, begin = 0, sane = p->mind.sanity[active], role = roles[active], fares[4], held = 0;
    int8_t least[PLACES], lairs[PLACES] = {0};
    float missed[4] = {0};
    memset(least, 9, PLACES);
    if (!in_force(p, BOXED)) EACH(i, p->board.pack) lairs[p->board.shoggoths[i]]++;
    EACH(i, view->open) {
        const Goal *goal = &view->goals[i];
        int spare = HAS(goal->fares, goal->town) || (goal->seat != active && !goal->missing);
        missed[goal->town] = spare ? 0.5f : 1 + 1.0f / (1 + goal->slack) + p->hands.clues[active][goal->town] * (goal->seat == active ? 1 : 0.2f);
    }
    EACH(town, 4) if (p->hands.clues[active][town]) {
        int at = held++;
        for (; at && missed[fares[at - 1]] > missed[town]; at--) fares[at] = fares[at - 1];
        fares[at] = town;
    }
    trips[0] = (Trip){p->place[active], 0, -1, 0}, least[p->place[active]] = 0;
#define GO(to, paid, extra) ({ \
    int to_ = (to), rolls_ = trip.rolls + lairs[to_] + (extra), spent_ = rolls_ + ((paid) >= 0); \
    if (spent_ < least[to_]) least[to_] = spent_, trips[count++] = (Trip){to_, step, paid, rolls_}; })
    for (int step = 1; step <= p->actions; step++) {
        int end = count;
        for (int i = begin; i < end; i++) {
            Trip trip = trips[i];
            int from = trip.place, held_back = in_force(p, ITHAQUA) && p->board.cultists[from] > 1 && !(p->fought && !i);
            EACH(j, DEGREE[from]) {
                int to = BESIDE[from][j];
                if (role == DRIVER ? sane : !held_back) GO(to, trip.fare, 0);
                if (role == DRIVER) EACH(k, DEGREE[to]) GO(BESIDE[to][k], trip.fare, 0);
            }
            if (role == REPORTER && sane && !TO_BUS[from]) EACH(j, STOPS) GO(BUS_STOPS[j], trip.fare, 0);
            if (open_gate(p, from) && !in_force(p, NYARLATHOTEP)) EACH(town, 4) if (!p->mind.sealed[town]) GO(GATES[town], trip.fare, 1);
        }
        if (role != REPORTER || sane) EACH(f, held) for (int i = begin; i < end; i++) {
            Trip trip = trips[i];
            if (trip.fare >= 0 || TO_BUS[trip.place]) continue;
            for (int rest = wanted; rest; rest &= rest - 1) {
                int to = __builtin_ctz(rest);
                if (role == REPORTER || fares[f] == TOWN[trip.place] || fares[f] == TOWN[to]) GO(to, fares[f], 0);
            }
        }
        begin = end;
    }
    return count;
}

static void try_seals(int parent, const Position *p, float toll, int rolls) {
    int town = TOWN[p->place[active]], own = price_for(active), held = p->hands.clues[active][town], eye = holder_of(p, EYE);
    if (held < own - 1) return;
    EACH(playing, 1 + (eye >= 0)) {
        int discount = playing || in_force(p, DISCOUNT);
        for (int extra = -1; extra < 4; extra++) {
            if (extra >= 0 && !(in_force(p, YIG) && CONNECTED[town][extra] && p->hands.clues[active][extra])) continue;
            int due = own - discount + (extra < 0 && in_force(p, YIG));
            if (due > own || due > held) continue;
            Position q = *p;
            if (playing) spend(&q, eye, EYE);
            discard(&q, active, town, due);
            if (extra >= 0) discard(&q, active, extra, 1);
            q.actions--, q.mind.sealed[town] = 1, q.mind.effects &= ~(1 << DISCOUNT);
            EACH(i, TOWN_SIZE[town]) if (q.board.cultists[IN_TOWN[town][i]]) remove_cultists(&q, IN_TOWN[town][i], 1);
            if (seals(&q) == 4) finish(&q, WON);
            int cured = !q.mind.sanity[active];
            if (cured) change_sanity(&q, active, 4);
            EACH(i, cured ? CURES : 1) {
                if (cured) q.place[active] = CURE_PLACES[i];
                branch(parent, &q, toll - 0.1f, rolls, playing && rolls_for(p, eye, EYE) ? eye : -1);
            }
        }
    }
}

static void try_trades(int parent, const Position *p, float toll, int rolls) {
    int here = p->place[active], town = TOWN[here];
    EACH(other, players) if (other != active && p->place[other] == here) EACH(taking, 2) {
        int giver = taking ? other : active, taker = taking ? active : other, cost = 1;
        EACH(i, 2) cost += roles[i ? giver : taker] == DETECTIVE && !p->mind.sanity[i ? giver : taker];
        if (!p->mind.sealed[town] && p->hands.clues[giver][town] && cost <= p->actions && p->hands.clues[taker][town] + 3 > p->hands.clues[giver][town]) {
            Position q = *p;
            q.actions -= cost, q.hands.clues[giver][town]--, q.hands.clues[taker][town]++;
            make_room(&q, taker);
            branch(parent, &q, toll, rolls, -1);
        }
        int size = hand_size(p, giver), relics = p->hands.relics[giver] & ~(1 << UNKNOWN);
        int free = (sane_as(p, giver, MAGICIAN) || sane_as(p, taker, MAGICIAN)) && !(p->used & FREE_TRADE);
        if (!relics || (roles[giver] == MAGICIAN && !p->mind.sanity[giver]) || (!free && p->actions < 1)) continue;
        if (hand_size(p, taker) + 1 < size && size >= limit_of(p, giver) - 1) {
            Position q = *p;
            q.actions -= !free, q.used |= free * FREE_TRADE;
            q.hands.relics[giver] ^= relics & -relics, q.hands.relics[taker] |= relics & -relics;
            branch(parent, &q, toll, rolls, -1);
        }
    }
}

static void try_lures(int parent) {
    const Position *p = &lines[parent].at;
    const View *view = &views[parent];
    int sane = p->mind.sanity[active];
    EACH(i, MIN((int)view->crowds, 2)) {
        Position q = *p;
        q.actions--;
        EACH(moved, MIN(sane ? 1 : 2, view->crowds - i)) {
            int from = view->crowd[i + moved], to = -1;
            float least = 9;
            EACH(place, PLACES) if (place != from && FREE[0][from][place] <= (sane ? 2 : 1) && q.board.cultists[place] < 3) {
                float risk = q.board.cultists[place] + outlook.soon[place];
                EACH(seat, players) if (q.place[seat] == place) { risk -= 0.6f; break; }
                if (risk < least) least = risk, to = place;
            }
            if (to >= 0) q.board.cultists[from]--, q.board.cultists[to]++;
        }
        branch(parent, &q, 0, 0, -1);
    }
    if (sane && p->actions > 1) EACH(i, p->board.pack) if (view->roads[i] < 2) EACH(j, DEGREE[p->board.shoggoths[i]]) {
        Position q = *p;
        int to = q.board.shoggoths[i] = BESIDE[p->board.shoggoths[i]][j], roller = -1;
        EACH(seat, players) if (q.place[seat] == to) roller = seat;
        q.actions -= 2;
        if (roads_to_gate(p, to) > view->roads[i]) branch(parent, &q, 0, 0, roller);
    }
}

static void try_relics(int parent, int marks) {
    static const int early[] = {CARVING, KEY, HOURGLASS, MIRROR, LENG, SONG, BOX};
    const Line *line = &lines[parent];
    EACH(i, 7) {
        int relic = early[i], seat = holder_of(&line->at, relic);
        if (seat < 0) continue;
        int roller = rolls_for(&line->at, seat, relic) ? seat : -1;
        if (relic == KEY) {
            for (int rest = marks & ~(1 << line->at.place[active]); rest; rest &= rest - 1) {
                Position q = line->at;
                int to = q.place[active] = __builtin_ctz(rest), rolls = shoggoths_on(&q, to);
                spend(&q, seat, KEY), q.fought = 0;
                branch(parent, &q, rolls ? rolls * roll_cost(&line->at, active, to) : 0, rolls, roller);
            }
            continue;
        }
        Choice choice = best_play(&line->at, seat, relic);
        if (choice.score > -1e9f) branch(parent, &choice.best, 0, 0, roller);
    }
}

static void expand(int parent, int with_relics) {
    const Line *line = &lines[parent];
    const Position *from = &line->at;
    Trip trips[PLACES * 8];
    View paid[4];
    struct { Position at; float worth, toll; int rolls; } fights[12][2] = {0};
    int marks = landmarks_of(from, &views[parent]), seen = 0, count = trips_from(from, &views[parent], marks, trips);
    EACH(i, count) {
        Trip trip = trips[i];
        Position p = *from, q;
        int here = p.place[active] = trip.place, town = TOWN[here], rest = p.actions -= trip.steps;
        float toll = trip.rolls ? trip.rolls * roll_cost(from, active, here) : 0;
        if (i) p.fought = 0;
        if (trip.fare >= 0) discard(&p, active, trip.fare, 1);
        if (i && (rest < 2 || HAS(marks, here))) {
            if (trip.fare >= 0 && !HAS(seen, trip.fare)) see(&p, &paid[trip.fare], from, &views[parent]), seen |= 1 << trip.fare;
            float score = score_seen(&p, trip.fare < 0 ? &views[parent] : &paid[trip.fare]) - line->toll - toll - IDLE_ACTION * rest;
            if (score > chosen.score - 4 * whim)
                consider_ending(&(Line){p, .first_chance = line->first_chance, .rolls = trip.rolls, .relic_roller = -1}, score);
        }
        try_trades(parent, &p, toll, trip.rolls);
        if (rest < 1) continue;
        if (p.board.cultists[here]) {
            float worth = threat_at(&p, here) / (1 + trip.rolls + (trip.fare >= 0));
            __auto_type pair = fights[trip.steps];
            if (worth > pair[1].worth) {
                int at = worth <= pair[0].worth;
                if (!at) pair[1] = pair[0];
                q = p, q.actions--, q.fought = 1;
                remove_cultists(&q, here, roles[active] == HUNTER ? q.board.cultists[here] : 1);
                pair[at].at = q, pair[at].worth = worth, pair[at].toll = toll, pair[at].rolls = trip.rolls;
            }
        }
        int cheap = sane_as(&p, active, HUNTER) && !(p.used & CHEAP_KILL);
        if (cheap || rest >= 3) EACH(j, p.board.pack) if (p.board.shoggoths[j] == here) {
            q = p, q.actions -= cheap ? 1 : 3, q.used |= CHEAP_KILL;
            remove_shoggoth(&q, j);
            if (relics_left) q.hands.relics[active] |= 1 << UNKNOWN, make_room(&q, active);
            branch(parent, &q, toll, trip.rolls, -1);
            break;
        }
        if (open_gate(&p, here)) try_seals(parent, &p, toll, trip.rolls);
        if (roles[active] == REPORTER && !p.mind.sanity[active] && !(p.used & SCOOPED) && !p.mind.sealed[town] && p.hands.discards[town]) {
            q = p, q.actions--, q.used |= SCOOPED;
            discard(&q, active, town, -1), make_room(&q, active);
            branch(parent, &q, toll, trip.rolls, -1);
        }
    }
    EACH(steps, 12) EACH(i, 2) if (fights[steps][i].worth) branch(parent, &fights[steps][i].at, fights[steps][i].toll, fights[steps][i].rolls, -1);
    if (roles[active] == OCCULTIST && from->actions > 0) try_lures(parent);
    if (with_relics) try_relics(parent, marks);
}

/* Leaves the best line in `chosen`. */
static void search(void) {
    look_out(), forget_rolls();
    lines[1] = (Line){now, score_like(&now, &views[1], 0, 0), .relic_roller = -1};
    line_count = 2, chosen.score = -1e9f, chosen.line = lines[1];
    consider_ending(&lines[1], lines[1].score - IDLE_ACTION * MAX(0, now.actions));
    expand(1, 1);
    for (int left = MAX(0, now.actions) + 4; left >= 0 && chosen.score < SURE - 5; left--) EACH(followed, left ? width : 1) {
        int best = 0;
        for (int i = 2; i < line_count; i++) if (lines[i].waiting && MAX(0, lines[i].at.actions) == left)
            if (!best || lines[i].score + lines[i].promise > lines[best].score + lines[best].promise) best = i;
        if (!best) break;
        for (int i = 2; i < line_count; i++) if (lines[i].waiting && !memcmp(&lines[i].at, &lines[best].at, sizeof now)) lines[i].waiting = 0;
        expand(best, !left || (left >= now.actions && !followed && lines[best].promise));
    }
}
