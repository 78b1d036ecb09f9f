// Prints what a robot must do to solve a cube: plan two-grippers "R U F"

#include <nissy.h>
#include <stdio.h>

int main(int count, char **arguments) {
    if (count != 3) {
        fputs("usage: plan ROBOT CUBE\n", stderr);
        return 2;
    }
    nissy_store *store = NULL;
    nissy_robot *robot = NULL;
    nissy_solver *solver = NULL;
    nissy_answer *answer = NULL;
    nissy_error error;
    const bool has_failed = nissy_store_open(&store, NULL, 0, &error) ||
                            nissy_robot_built_in(&robot, arguments[1], &error) ||
                            nissy_solver_new(&solver, store, "twophase", &error) ||
                            nissy_solver_set_robot(solver, robot, &error) ||
                            nissy_solve(&answer, solver, arguments[2], NULL, &error);
    if (has_failed) {
        fprintf(stderr, "%s: %s\n", nissy_error_name(error.status), error.message);
    } else {
        const nissy_solution *const best = answer->solutions[0];
        for (size_t i = 0; i < best->action_count; i++) {
            printf("%s ", best->actions[i]->name);
        }
        printf("// %lu ms\n", (unsigned long)best->cost);
    }
    nissy_answer_free(answer);
    nissy_solver_free(solver);
    nissy_robot_free(robot);
    nissy_store_free(store);
    return has_failed;
}
