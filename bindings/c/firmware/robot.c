// A whole robot: readings in, scan, solve, plan, actions out. It does what tests/firmware does.
//
// It answers each 54 readings with a line of actions. Lines that start with // are remarks or
// errors.

#include "board.h"

// The nodes between two visits to the watchdog.
#define STEP 100

// The instructions after which the robot takes the cheapest solution that it has.
#define THINKING_TIME 99000000

// An arm that flips the cube, and a tray on a 180-degree servo. The costs are milliseconds.
enum { MIDDLE, LOW, HIGH, STATE_COUNT };
static const nissy_transition up[] = {{LOW, MIDDLE}, {MIDDLE, HIGH}};
static const nissy_transition down[] = {{HIGH, MIDDLE}, {MIDDLE, LOW}};
static const nissy_transition across[] = {{LOW, HIGH}, {HIGH, LOW}};
static const nissy_action actions[] = {
    {.moves = "x", .cost = 600},
    {.moves = "D", .cost = 700, .transition_count = 2, .transitions = up},
    {.moves = "D'", .cost = 700, .transition_count = 2, .transitions = down},
    {.moves = "D2", .cost = 900, .transition_count = 2, .transitions = across},
    {.moves = "y'", .cost = 300, .transition_count = 2, .transitions = up},
    {.moves = "y", .cost = 300, .transition_count = 2, .transitions = down},
    {.moves = "y2", .cost = 450, .transition_count = 2, .transitions = across},
};
#define ACTION_COUNT (sizeof actions / sizeof actions[0])
static const nissy_mechanism flipper = {
    .state_count = STATE_COUNT, .action_count = ACTION_COUNT, .actions = actions};

static nissy_table table;
static nissy_error error;

static void remark(const char *name, uint32_t value) {
    print("// ");
    print(name);
    print(" ");
    print_number(value);
    print("\n");
}

static void refuse(const char *why) {
    print("// error: ");
    print(why);
    print("\n");
}

static void remark_on_sticker(const char *what, int index) {
    const char name[] = {"URFDLB"[index / 9], (char)('1' + index % 9), '\n', '\0'};
    print(what);
    print(name);
}

// Reads a cube, and its doubtful stickers again if need be. NISSY_DONE when the input ends.
// Neither this nor `solve` is inlined, so that they share their room on the stack.
__attribute__((noinline)) static nissy_status scan(nissy_cube *cube) {
    nissy_reading readings[54];
    for (int i = 0; i < 54; i++) {
        readings[i] = UNSEEN;
        if (!read_sticker(&readings[i])) {
            return NISSY_DONE;
        }
    }
    nissy_scan scanned;
    start_stopwatch();
    nissy_status status = nissy_scan_readings(&scanned, readings, NULL, &error);
    remark("scan", instructions());
    if (status == NISSY_E_TOSS_UP) {
        for (int i = 0; i < 54; i++) {
            if (scanned.doubtful >> i & 1) {
                remark_on_sticker("// again: ", i);
                read_sticker(&readings[i]);
            }
        }
        status = nissy_scan_readings(&scanned, readings, NULL, &error);
    }
    for (int i = 0; i < 54 && status == NISSY_OK; i++) {
        if (scanned.overruled >> i & 1) {
            remark_on_sticker("// overruled: ", i);
        }
    }
    *cube = scanned.cube;
    return status;
}

__attribute__((noinline)) static nissy_status
perform_all(nissy_planner *planner, const nissy_search *search, uint32_t *state) {
    nissy_plan plan;
    const nissy_status status =
        nissy_plan_init(&plan, planner, search->turns, search->turn_count, &error);
    if (status == NISSY_OK) {
        remark("instructions", instructions());
        remark("cost", plan.cost);
        while (nissy_plan_next(&plan) == NISSY_OK) {
            perform(&plan);
        }
        print("\n");
        *state = plan.state;
    }
    return status;
}

// Solves the cube with the robot's actions, which lead from `state` to another.
__attribute__((noinline)) static nissy_status solve(const nissy_cube *cube, uint32_t *state) {
    uint64_t memory[NISSY_PLANNER_WORDS(STATE_COUNT, ACTION_COUNT)];
    nissy_planner planner;
    nissy_search search;
    start_stopwatch();
    if (nissy_planner_init(&planner, &flipper, memory, sizeof memory, &error) ||
        nissy_planner_start(&planner, *state, NULL, &error) ||
        nissy_search_init_for(&search, &planner, &table, cube, NULL, &error)) {
        return error.status;
    }
    while (nissy_search_step(&search, STEP) == NISSY_OK &&
           (instructions() < THINKING_TIME || !search.found)) {
        // A robot would serve its watchdog here.
    }
    remark("nodes", (uint32_t)search.nodes);
    if (!search.found) {
        refuse("there is no solution");
        return NISSY_OK;
    }
    return perform_all(&planner, &search, state);
}

int main(void) {
    if (nissy_table_init_256k(&table, nissy_table_bytes, nissy_table_size, &error)) {
        refuse(error.message);
        return 1;
    }
    // Each cube finds the mechanism as the last one left it.
    uint32_t state = MIDDLE;
    nissy_cube cube;
    for (nissy_status status = scan(&cube); status != NISSY_DONE; status = scan(&cube)) {
        if (status || solve(&cube, &state)) {
            refuse(error.message);
        }
    }
    remark("flash", flash_used());
    remark("statics", static_ram());
    remark("stack", peak_stack());
    return 0;
}
