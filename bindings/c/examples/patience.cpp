// Searches on another thread, shows the progress, and stops when the user presses Enter:
// patience optimal "R U F"

#include <future>
#include <iostream>
#include <memory>
#include <nissy.h>
#include <stdexcept>

namespace {

template <class T> using owned = std::unique_ptr<T, void (*)(T *)>;

// Calls a function that makes a handle or an answer, and throws if it fails.
template <class T, class Make, class... Arguments>
owned<T> make(void (*free)(T *), Make function, Arguments... arguments) {
    T *made = nullptr;
    nissy_error error;
    if (function(&made, arguments..., &error) != NISSY_OK) {
        throw std::runtime_error(error.message);
    }
    return {made, free};
}

void show(void * /*context*/, const nissy_progress *progress) noexcept {
    if (progress->table != nullptr) {
        std::cerr << '\r' << progress->table;
    } else {
        std::cerr << "\rlength " << progress->depth;
    }
    std::cerr << ": " << progress->done << " of " << progress->total << "\33[K";
}

void solve(const char *name, const char *cube) {
    const auto store = make(nissy_store_free, nissy_store_open, nullptr, 0);
    const auto solver = make(nissy_solver_free, nissy_solver_new, store.get(), name);
    const auto control = make(nissy_control_free, nissy_control_new);
    nissy_solver_set_progress(solver.get(), show, nullptr, nullptr);

    auto search = std::async(std::launch::async, [&] {
        const auto answer = make(nissy_answer_free, nissy_solve, solver.get(), cube, control.get());
        std::cerr << '\n';
        if (answer->solution_count > 0) {
            std::cout << answer->solutions[0]->moves << std::endl;
        } else {
            std::cout << "at least " << answer->lower_bound << " moves" << std::endl;
        }
    });
    if (std::cin.get() == '\n') {
        nissy_control_stop(control.get());
    }
    search.get();
}

} // namespace

int main(int count, char **arguments) try {
    if (count != 3) {
        throw std::invalid_argument("usage: patience SOLVER CUBE");
    }
    solve(arguments[1], arguments[2]);
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
