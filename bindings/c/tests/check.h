// What the tests share. Each test is a program, whose first failure ends it.

#ifndef CHECK_H
#define CHECK_H

#include <nissy.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

#define SOLVED "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
#define FLIPPED_EDGE "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
#define HARD "D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R"

// For the main thread's calls.
static nissy_error error;

static inline void check(bool holds, const char *what, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: not so: %s\nthe last error: %s\n", file, line, what, error.message);
        abort();
    }
}

#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == NISSY_OK)
#define SAME(text, expected) CHECK(strcmp(text, expected) == 0)

// The call must fail with that status, and put it in `error` with a message that has those words.
#define FAILS(call, expected, words)                                                               \
    (memset(&error, 0, sizeof error), CHECK((call) == (expected)),                                 \
     CHECK(error.status == (expected)), CHECK(strstr(error.message, words) != NULL))

static inline nissy_cube cube_of(const char *text) {
    nissy_cube cube;
    OK(nissy_cube_parse(&cube, text, NISSY_FORMAT_DETECT, &error));
    return cube;
}

// Whether the moves solve the cube.
static inline bool solves(const char *moves, nissy_cube cube) {
    const nissy_cube next = cube_of(moves);
    bool is_solved = false;
    OK(nissy_cube_compose(&cube, &next, &error));
    OK(nissy_cube_check(&is_solved, &cube, &error));
    return is_solved;
}

// A solver on $NISSY_TABLES, which outlives its store.
static inline nissy_solver *solver_called(const char *name) {
    nissy_store *store = NULL;
    nissy_solver *solver = NULL;
    OK(nissy_store_open(&store, NULL, 2, &error));
    OK(nissy_solver_new(&solver, store, name, &error));
    nissy_store_free(store);
    return solver;
}

// The robot `flipper`, as docs/robots.md describes it. Its states are the tray at 0, -1 and 1.
static inline nissy_mechanism flipper(void) {
    static const nissy_transition up[] = {{1, 0}, {0, 2}}, down[] = {{2, 0}, {0, 1}},
                                  over[] = {{1, 2}, {2, 1}};
    static const nissy_action actions[] = {
        {.name = "flip", .moves = "x", .cost = 600},
        {.moves = "D", .cost = 700, .transition_count = 2, .transitions = up},
        {.moves = "D'", .cost = 700, .transition_count = 2, .transitions = down},
        {.moves = "D2", .cost = 900, .transition_count = 2, .transitions = over},
        {.moves = "y'", .cost = 300, .transition_count = 2, .transitions = up},
        {.moves = "y", .cost = 300, .transition_count = 2, .transitions = down},
        {.moves = "y2", .cost = 450, .transition_count = 2, .transitions = over},
    };
    return (nissy_mechanism){.state_count = 3, .action_count = COUNT(actions), .actions = actions};
}

#endif
