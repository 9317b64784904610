/* Fits the network to its own games by TD(lambda). `python -m tools.tune` builds and drives it. */

#include <math.h>
#include <stdint.h>
#include <string.h>

#include "generated.h" /* The board and the tables, from tools/selfplay.py. */
#include "model.h"
#include "features.h"
#include "search.h"
#include "play.h"

#define TRACE 0.35f
#define STRAYING 0.08f
#define MEMORY 1000000
#define BATCH 2048
#define REPLAYS 4
#define COACHED_GAMES 12000
#define OUTPUT 0.125f /* What a unit adds to the log-odds. */

typedef float Units __attribute__((vector_size(4 * UNITS), aligned(64)));
typedef struct { Units value, mean, square; } Parameter;

/* A cell is the sum of its own part, a part for its place on each axis, and a slope along each axis.
   So a rare cell starts out like its neighbours. */
static struct {
    Parameter cells[ROWS], marks[TABLES][4][24], slopes[TABLES][4];
    Units smoothed[ROWS];
    int64_t games;
} learnt;
static Units folded[ROWS], gradients[ROWS];
static Sample memory[MEMORY];
static int64_t remembered, owed;

static float slope_at(int index, int length) { return 2.0f * index / (length - 1) - 1; }
#define EACH_AXIS(table, axis) EACH(axis, 4) if (SHAPE[table][axis] > 1)
#define EACH_CELL(table) \
    for (int row = FIRST_ROW[table], at[4] = {0}; row < FIRST_ROW[table + 1]; row++, count_on(at, SHAPE[table]))
static void count_on(int *at, const int *shape) {
    for (int axis = 3; axis >= 0 && ++at[axis] == shape[axis]; axis--) at[axis] = 0;
}

/* Play uses a running mean of the cells, which is steadier than their latest values. */
static void fold(float smoothing) {
    EACH(table, TABLES) {
        Units parts[4][24];
        EACH_AXIS(table, axis) EACH(i, SHAPE[table][axis])
            parts[axis][i] = learnt.marks[table][axis][i].value + slope_at(i, SHAPE[table][axis]) * learnt.slopes[table][axis].value;
        EACH_CELL(table) {
            Units sum = learnt.cells[row].value;
            EACH_AXIS(table, axis) sum += parts[axis][at[axis]];
            folded[row] = sum;
            learnt.smoothed[row] += smoothing * (sum - learnt.smoothed[row]);
            EACH(unit, UNITS) rows[row][unit] = (int)rintf(learnt.smoothed[row][unit] * (OUTPUT * SCALE));
        }
    }
}

/* Adam, with a floor under the divisor so that rare cells move little. */
static void descend(Parameter *one, const Units *gradient, float rate, float decay) {
    one->mean += 0.1f * (*gradient - one->mean) + 1e-12f;
    one->square += 0.005f * (*gradient * *gradient - one->square) + 1e-12f;
    EACH(unit, UNITS) one->value[unit] -= rate * (one->mean[unit] / (sqrtf(one->square[unit]) + 0.05f) + decay * one->value[unit]);
}

/* Gives the chance of a win, and the slope of its log-odds along each unit. */
static float forward(const Sample *sample, Units *slope) {
    Units sum = {0};
    float total = 0;
    EACH(j, sample->count) sum += folded[sample->rows[j]];
    EACH(unit, UNITS) (*slope)[unit] = sum[unit] > 0 ? (unit < UNITS / 2 ? OUTPUT : -OUTPUT) : 0, total += (*slope)[unit] * sum[unit];
    float chance = chance_of(total), value = chance * sample->survival;
    *slope *= (1.0001f - chance) / (1.0001f - value);
    return value;
}
static void backward(const Sample *sample, const Units *slope, float error) {
    Units step = *slope * error;
    EACH(j, sample->count) gradients[sample->rows[j]] += step;
}

static void learn(float rate) {
    int64_t recent = MIN(remembered, MIN((int64_t)MEMORY, 20000 + remembered / 2));
    Units slope;
    memset(gradients, 0, sizeof gradients);
    EACH(i, BATCH) {
        const Sample *sample = &memory[(remembered - 1 - below(recent)) % MEMORY];
        backward(sample, &slope, forward(sample, &slope) - sample->target);
    }
    EACH(table, TABLES) {
        Units parts[4][24] = {0};
        EACH_CELL(table) {
            EACH_AXIS(table, axis) parts[axis][at[axis]] += gradients[row];
            descend(&learnt.cells[row], &gradients[row], rate, 0.3f);
        }
        EACH_AXIS(table, axis) {
            Units slope = {0};
            EACH(i, SHAPE[table][axis]) {
                slope += slope_at(i, SHAPE[table][axis]) * parts[axis][i];
                descend(&learnt.marks[table][axis][i], &parts[axis][i], rate, 0.05f);
            }
            descend(&learnt.slopes[table][axis], &slope, rate, 0.01f);
        }
    }
    fold(learnt.games < COACHED_GAMES ? 0.1f : 0.005f);
}

static void remember(void) {
    float ahead = now.ending == WON ? 1 : (0.002f + 0.1f * coaching) * seals(&now);
    for (int i = game_length - 1; i >= 0; i--) {
        Sample *sample = &game[i];
        sample->target = MIN(1.0f, ahead);
        ahead += (1 - TRACE) * (sample->value - ahead) + sample->forgone;
        memory[remembered++ % MEMORY] = *sample;
    }
    owed += REPLAYS * game_length;
}

/* Called from Python. */

void *progress(int64_t *size) { return *size = sizeof learnt, &learnt; }
void *network(void) { return rows; }

void begin(void) {
    EACH(table, TABLES) EACH_AXIS(table, axis) EACH(unit, UNITS) {
        learnt.slopes[table][axis].value[unit] = 0.1f * (uniform() - 0.5f);
        EACH(i, SHAPE[table][axis]) learnt.marks[table][axis][i].value[unit] = 0.05f * (uniform() - 0.5f);
    }
    fold(1);
}

/* Counts the endings of the plain games on normal. */
void train(int games, float rate, int beam, int *endings) {
    width = beam, straying = STRAYING;
    fold(0);
    EACH(i, games) {
        seed = learnt.games * 0x2545f4914f6cdd1du;
        int removed = (below(4) + 1) / 2, odd = !below(12);
        coaching = MAX(0.0f, 1 - learnt.games++ / (float)COACHED_GAMES);
        play_game(2 + i % 3, removed, odd);
        endings[now.ending] += removed == 1 && !odd;
        remember();
        for (; owed >= BATCH; owed -= BATCH) if (remembered > 10000) learn(rate);
    }
}

/* The wins in so many games on normal, always the same ones, with no straying. */
int measure(int games, int beam) {
    int wins = 0;
    width = beam, coaching = straying = 0;
    fold(0);
    EACH(i, games) seed = ~(i * 0x632be59bd9b4e019u), play_game(2 + i % 3, 1, 0), wins += now.ending == WON;
    return wins;
}

/* The score of a position that tools/selfplay.py has written out, in this order. */
float score(const int *in) {
    memset(&now, 0, sizeof now);
    players = *in++, active = *in++, phase = *in++, summons_left = *in++, foreseen = *in++;
    now.mind.effects = *in++, now.mind.warded = *in++, now.board.supply = *in++, now.board.awake = *in++;
    EACH(seat, players) {
        roles[seat] = *in++, now.place[seat] = *in++, now.mind.sanity[seat] = *in++, now.hands.relics[seat] = *in++;
        EACH(town, 4) now.hands.clues[seat][town] = *in++;
    }
    EACH(town, 4) now.mind.sealed[town] = *in++, now.hands.discards[town] = *in++, clues_in_game[town] = *in++, piles[town] = *in++;
    EACH(place, PLACES) now.board.cultists[place] = *in++;
    now.board.pack = *in++;
    EACH(i, now.board.pack) now.board.shoggoths[i] = *in++;
    deck_size = *in++;
    EACH(i, deck_size) deck[i] = *in++;
    summoning_size = *in++;
    EACH(i, summoning_size) summoning[i] = *in++, layer_of[summoning[i]] = *in++;
    summoned_size = *in++;
    EACH(i, summoned_size) summoned[i] = *in++;
    EACH(i, now.board.awake) old_ones[i] = *in++;
    look_out();
    return score_of(&now);
}
