// The part that firmware has: cubes, scans, searches in steps and plans.
// Its argument is the file of twophase-tiny-htm, and twophase-256k-htm is linked.

#include "check.h"
#include <math.h>

static nissy_table table;
static nissy_search search;

static const char *moves_found(void) {
    static char text[3 * COUNT(search.turns) + 1];
    char *end = text;
    for (uint32_t i = 0; i < search.turn_count; i++) {
        *end++ = search.turns[i].face;
        *end++ = "' 12"[search.turns[i].quarters + 1];
        end -= end[-1] == '1';
        *end++ = ' ';
    }
    *(end > text ? end - 1 : end) = '\0';
    return text;
}

static void cubes_are_read_and_written(void) {
    // The turn R brings the corner DFR to UFR, and the edge FR to UR.
    nissy_cube cube = cube_of("R x"), again;
    CHECK(cube.corners[0] == 6 && cube.edges[4] == 8 && cube.top == 'F' && cube.front == 'D');
    cube = cube_of(HARD);
    char text[NISSY_TEXT_SIZE];
    for (nissy_format format = 1; format < NISSY_FORMAT_MOVES; format++) {
        OK(nissy_cube_write(text, sizeof text, &cube, format, &error));
        OK(nissy_cube_parse(&again, text, format, &error));
        CHECK(memcmp(&cube, &again, sizeof cube) == 0);
    }
    OK(nissy_cube_invert(&again, &error));
    CHECK(solves(HARD, again));

    OK(nissy_cube_from_facelets(&cube, "wwwwwwwwwbbbrrrrrrrrrggggggyyyyyyyyygggooooooooobbbbbb",
                                &error));
    OK(nissy_cube_compose(&cube, &cube, &error));
    CHECK(solves("U2", cube));

    OK(nissy_cube_notes(text, sizeof text, "R (U)", &error));
    SAME(text, "parentheses were read as NISS");
    OK(nissy_cube_notes(text, sizeof text, "R U", &error));
    SAME(text, "");
}

// What a sensor sees of HARD, with the faces in that order.
static void photograph(nissy_reading readings[54], const char *order) {
    static const nissy_reading colours[] = {{230, 230, 225}, {200, 40, 40},  {30, 160, 70},
                                            {230, 210, 50},  {240, 110, 30}, {30, 70, 180}};
    static const char faces[] = "URFDLB";
    const nissy_cube cube = cube_of(HARD);
    char stickers[55];
    OK(nissy_cube_write(stickers, sizeof stickers, &cube, NISSY_FORMAT_FACELETS, &error));
    for (int i = 0; i < 54; i++) {
        const char sticker = stickers[9 * (strchr(faces, order[i / 9]) - faces) + i % 9];
        readings[i] = colours[strchr(faces, sticker) - faces];
    }
}

static void a_toss_up_names_the_readings_to_take_again(void) {
    const nissy_scanner scanner = {.layout = "FRBLUD"};
    const nissy_cube cube = cube_of(HARD);
    nissy_reading readings[54], seen[54];
    nissy_scan scan;
    photograph(seen, scanner.layout);
    FAILS(nissy_scan_readings(&scan, seen, NULL, &error), NISSY_E_SCAN, "layout FRBLUD");

    // Without the stickers of UF and UR, both could be flipped.
    memcpy(readings, seen, sizeof seen);
    readings[1].red = readings[10].red = readings[41].green = readings[43].blue = NAN;
    const uint64_t hidden = 1ULL << 1 | 1ULL << 10 | 1ULL << 41 | 1ULL << 43;
    FAILS(nissy_scan_readings(&scan, readings, &scanner, &error), NISSY_E_TOSS_UP, "toss-up");
    CHECK(scan.doubtful == hidden && scan.unseen == hidden && scan.confidence < 0.9);

    const nissy_scanner rash = {.layout = "FRBLUD", .sure = 0.1F};
    OK(nissy_scan_readings(&scan, readings, &rash, &error));

    seen[0] = (nissy_reading){9000, 9000, 9000};
    OK(nissy_scan_readings(&scan, seen, &scanner, &error));
    CHECK(memcmp(&scan.cube, &cube, sizeof cube) == 0);
    CHECK(scan.overruled == 1 && !scan.doubtful && !scan.unseen && scan.confidence > 0.99);
}

static void a_calibration_undoes_a_rigs_light(void) {
    static int16_t rig[54][4];
    nissy_reading readings[54];
    photograph(readings, "URFDLB");
    for (int i = 0; i < 54; i++) {
        rig[i][0] = (int16_t)(i % 3 * 300 - 300);
        rig[i][1] = (int16_t)(i % 2 * 1000 - 500);
        readings[i].red *= expf((float)rig[i][0] / 1000);
        readings[i].green *= expf((float)rig[i][1] / 1000);
    }
    const nissy_scanner scanner = {.calibration = (const int16_t(*)[4])rig};
    const nissy_cube cube = cube_of(HARD);
    nissy_scan scan;
    CHECK(nissy_scan_readings(&scan, readings, NULL, NULL) != NISSY_OK);
    OK(nissy_scan_readings(&scan, readings, &scanner, &error));
    CHECK(memcmp(&scan.cube, &cube, sizeof cube) == 0);
}

static void tables_are_checked(const char *path) {
    static uint8_t bytes[1 << 17];
    FILE *const file = fopen(path, "rb");
    CHECK(file != NULL);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);

    nissy_table_init_fn *const others[] = {nissy_table_init_small, nissy_table_init_256k,
                                           nissy_table_init_1m, nissy_table_init_2m,
                                           nissy_table_init_16m};
    for (size_t i = 0; i < COUNT(others); i++) {
        FAILS(others[i](&table, bytes, size, &error), NISSY_E_BAD_TABLE, "bytes instead of");
    }
    FAILS(nissy_table_init(&table, bytes, size - 1, &error), NISSY_E_BAD_TABLE, "bytes instead");
    FAILS(nissy_table_init(&table, bytes + 1, size, &error), NISSY_E_BAD_TABLE, "not a nissy");
    OK(nissy_table_init_tiny(&table, bytes, size, &error));
    OK(nissy_table_verify(&table, &error));
    bytes[size / 2] ^= 1;
    OK(nissy_table_init(&table, bytes, size, &error));
    FAILS(nissy_table_verify(&table, &error), NISSY_E_BAD_TABLE, "checksum");

    CHECK((uintptr_t)nissy_table_bytes % 64 == 0);
    OK(nissy_table_init_256k(&table, nissy_table_bytes, nissy_table_size, &error));
    OK(nissy_table_verify(&table, &error));
}

static void finish(const char *scramble, const nissy_search_options *options) {
    const nissy_cube cube = cube_of(scramble);
    OK(nissy_search_init(&search, &table, &cube, options, &error));
    while (nissy_search_step(&search, 1000) == NISSY_OK) {
    }
    CHECK(nissy_search_step(&search, 1000) == NISSY_DONE);
}

static void searches_go_in_steps(void) {
    finish("R U2 F'", NULL);
    SAME(moves_found(), "F U2 R'");
    finish("", NULL);
    CHECK(search.found == 1 && search.turn_count == 0);
    finish("R U2 F'", &(nissy_search_options){.max_length = 2});
    CHECK(search.found == 0);
    const nissy_cube target = cube_of("R U F"), hard = cube_of(HARD);
    finish("R", &(nissy_search_options){.target = &target});
    SAME(moves_found(), "U F");

    OK(nissy_search_init(&search, &table, &hard, &(nissy_search_options){.fixed_face = 'B'}, NULL));
    for (uint64_t nodes = 0; !search.found; nodes = search.nodes) {
        OK(nissy_search_step(&search, 100));
        CHECK(search.nodes > nodes && search.nodes <= nodes + 100);
    }
    CHECK(solves(moves_found(), hard) && !strchr(moves_found(), 'B') && !search.failed_replays);
}

static void a_robot_solves_from_where_it_is(void) {
    const nissy_mechanism mechanism = flipper();
    const nissy_cube cube = cube_of(HARD);
    const size_t size = 8 * NISSY_PLANNER_WORDS(3, 7);
    void *const memory = malloc(size);
    nissy_planner planner;
    nissy_plan plan;
    OK(nissy_planner_init(&planner, &mechanism, memory, size, &error));
    OK(nissy_planner_start(&planner, 2, "FD", &error));
    OK(nissy_search_init_for(&search, &planner, &table, &cube, NULL, &error));
    while (!search.found) {
        OK(nissy_search_step(&search, 100));
    }
    OK(nissy_plan_init(&plan, &planner, search.turns, search.turn_count, &error));
    CHECK(plan.state == 2);
    SAME(plan.pose, "FD");

    nissy_cube held = cube_of(HARD " x");
    uint32_t cost = 0;
    for (uint32_t state = 2; nissy_plan_next(&plan) == NISSY_OK; state = plan.state) {
        const nissy_action *const action = &mechanism.actions[plan.action];
        const nissy_cube next = cube_of(action->moves);
        OK(nissy_cube_compose(&held, &next, &error));
        CHECK(plan.pose[0] == held.top && plan.pose[1] == held.front);
        SAME(plan.name, action->name ? action->name : action->moves);
        const nissy_transition *const way = action->transitions, taken = {state, plan.state};
        CHECK(way ? !memcmp(way, &taken, 2) || !memcmp(way + 1, &taken, 2) : state == plan.state);
        cost += action->cost;
    }
    CHECK(solves("", held) && cost == plan.cost && nissy_plan_next(&plan) == NISSY_DONE);
    free(memory);
}

static void only_the_latest_plan_goes_on(void) {
    static uint64_t memory[NISSY_PLANNER_WORDS(3, 0)];
    const nissy_turn turns[] = {{'D', 1}, {'B', 2}};
    nissy_planner planner;
    nissy_plan first, second;
    OK(nissy_planner_init_built_in(&planner, "two-grippers", memory, sizeof memory, &error));
    OK(nissy_plan_init(&first, &planner, turns, COUNT(turns), &error));
    OK(nissy_plan_init(&second, &planner, turns, COUNT(turns), &error));
    CHECK(nissy_plan_next(&first) == NISSY_E_ARGUMENT && second.cost == 900);
    OK(nissy_plan_next(&second));
    OK(nissy_plan_next(&second));
    SAME(second.name, "regrip-D");

    OK(nissy_planner_init_built_in(&planner, "five-motors", memory, sizeof memory, &error));
    CHECK(nissy_plan_next(&second) == NISSY_E_ARGUMENT);
    FAILS(nissy_plan_init(&first, &planner, &(nissy_turn){'U', 1}, 1, &error), NISSY_E_ROBOT,
          "cannot turn U");
    const nissy_cube cube = cube_of("R");
    const nissy_search_options four = {.fixed_face = 'D'};
    FAILS(nissy_search_init_for(&search, &planner, &table, &cube, &four, &error),
          NISSY_E_UNSUPPORTED, "five faces");
}

static void copies_share_one_plan(void) {
    static uint64_t memory[NISSY_PLANNER_WORDS(3, 0)];
    const nissy_turn turns[] = {{'R', 1}, {'U', 2}};
    nissy_planner planner;
    nissy_plan first, second;
    OK(nissy_planner_init_built_in(&planner, "flipper", memory, sizeof memory, &error));
    nissy_planner copy = planner;
    OK(nissy_plan_init(&first, &planner, turns, 2, &error));
    OK(nissy_plan_init(&second, &copy, turns, 1, &error));
    CHECK(nissy_plan_next(&first) == NISSY_E_ARGUMENT);
    first = second;
    OK(nissy_plan_next(&first));
    CHECK(nissy_plan_next(&second) == NISSY_E_ARGUMENT);
    OK(nissy_plan_next(&first));
}

static void memory_that_is_taken_ends_all_that_had_it(void) {
    static uint64_t memory[NISSY_PLANNER_WORDS(3, 0)];
    const nissy_cube cube = cube_of(HARD);
    const nissy_turn turn = {'R', 1};
    nissy_planner old, next;
    nissy_plan plan;
    OK(nissy_planner_init_built_in(&old, "flipper", memory, sizeof memory, &error));
    OK(nissy_search_init_for(&search, &old, &table, &cube, NULL, &error));
    OK(nissy_plan_init(&plan, &old, &turn, 1, &error));
    OK(nissy_search_step(&search, 100));

    OK(nissy_planner_init_built_in(&next, "turntable", memory, sizeof memory, &error));
    CHECK(nissy_search_step(&search, 100) == NISSY_E_ARGUMENT);
    CHECK(nissy_plan_next(&plan) == NISSY_E_ARGUMENT);
    FAILS(nissy_planner_start(&old, 0, NULL, &error), NISSY_E_ARGUMENT, "`planner`");
    FAILS(nissy_plan_init(&plan, &old, &turn, 1, &error), NISSY_E_ARGUMENT, "`planner`");
    FAILS(nissy_search_init_for(&search, &old, &table, &cube, NULL, &error), NISSY_E_ARGUMENT,
          "`planner`");
}

static void a_failed_init_revives_no_plan(void) {
    static uint64_t memory[NISSY_PLANNER_WORDS(3, 0)];
    void *const freed = malloc(sizeof memory);
    const nissy_turn turn = {'R', 1};
    nissy_planner planner;
    nissy_plan stale, plan;
    OK(nissy_planner_init_built_in(&planner, "flipper", freed, sizeof memory, &error));
    OK(nissy_plan_init(&stale, &planner, &turn, 1, &error));
    FAILS(nissy_planner_init_built_in(&planner, "flipper", NULL, 0, &error), NISSY_E_BUFFER, "");
    free(freed);
    CHECK(nissy_plan_next(&stale) == NISSY_E_ARGUMENT);
    OK(nissy_planner_init_built_in(&planner, "flipper", memory, sizeof memory, &error));
    OK(nissy_plan_init(&plan, &planner, &turn, 1, &error));
    CHECK(nissy_plan_next(&stale) == NISSY_E_ARGUMENT);
    OK(nissy_plan_next(&plan));
}

int main(int count, char **arguments) {
    CHECK(count == 2);
    cubes_are_read_and_written();
    a_toss_up_names_the_readings_to_take_again();
    a_calibration_undoes_a_rigs_light();
    tables_are_checked(arguments[1]);
    searches_go_in_steps();
    a_robot_solves_from_where_it_is();
    only_the_latest_plan_goes_on();
    copies_share_one_plan();
    memory_that_is_taken_ends_all_that_had_it();
    a_failed_init_revives_no_plan();
    return 0;
}
