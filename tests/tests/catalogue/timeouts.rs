//! Timeouts, on a clock that moves only when it is read.

use std::ops::ControlFlow;
use std::time::Duration;

use nissy_core::Length;
use nissy_core::buffer::as_bytes_mut;
use nissy_core::catalogue::{Found, Solver, Summary, Verdict};
use nissy_core::schedule::{Progress, Scheduler, Serial};
use nissy_core::solver::{Count, Observer, Options};

use super::{Answer, HARD, TWELVE, Ticking, dirty, replayed, solve_by, solver, tables};

const TICK: Duration = Duration::from_millis(1);
const TABLES: [&str; 6] =
    ["h48h0", "twophase-small-htm", "step-eo", "step-dr-eo", "step-htr", "step-htrfin"];

fn within_ticks(ticks: u32, name: &str, options: Options, scramble: &str) -> Answer {
    let solver = solver(name, options).with_timeout(ticks * TICK);
    solve_by(&Ticking::by(TICK), &solver, scramble, &tables(&TABLES)[..]).unwrap()
}

/// Runs `solver` until it has done some work on sequences of that length.
pub fn stopped_within(
    length: u8,
    solver: &Solver,
    scramble: &str,
    tables: &[nissy_std::Table],
) -> Summary {
    struct StopWithin(u8);
    impl Observer<Found> for StopWithin {
        fn solution(&mut self, _: &Found) -> ControlFlow<()> {
            ControlFlow::Continue(())
        }
        fn progress(&mut self, depth: Length, progress: Progress) -> ControlFlow<()> {
            let has_begun = depth.get() >= self.0 && progress.total() > 0;
            if has_begun { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }
    }
    let mut blocks = dirty(solver.workspace_len(Serial.workers()));
    let (cube, workspace) = (scramble.parse().unwrap(), as_bytes_mut(&mut blocks));
    let no_clock = &|| Duration::ZERO;
    solver.solve(&cube, tables, workspace, &Serial, no_clock, &mut StopWithin(length)).unwrap()
}

#[test]
fn an_exact_solver_stops_on_the_tick_and_says_what_it_proved() {
    for name in ["simple", "h48h0"] {
        let [(none, early), (_, late)] =
            [3, 100].map(|ticks| within_ticks(ticks, name, Options::new(), HARD));
        assert_eq!(
            (none.len(), early.verdict, late.verdict),
            (0, Verdict::TimedOut, Verdict::TimedOut)
        );
        // The last reading of the clock is the summary's own.
        assert_eq!((early.elapsed, late.elapsed), (4 * TICK, 101 * TICK), "{name}");
        assert!(early.lower_bound < late.lower_bound && late.lower_bound.get() <= 18, "{name}");
    }
}

#[test]
fn a_list_that_is_cut_short_keeps_its_solutions_and_is_a_timeout() {
    let endless = Options::new().with_count(Count::All).with_max_length(Length::new(20));
    for name in ["optimal", "simple", "h48h0", "eofb"] {
        let (found, summary) = within_ticks(20, name, endless, "R F");
        assert!(found[0].starts_with('F') && summary.optimal, "{name}");
        assert_eq!((summary.verdict, summary.elapsed), (Verdict::TimedOut, 21 * TICK), "{name}");
    }
}

#[test]
fn two_phase_and_chains_use_all_their_time_and_that_is_success() {
    for (name, ticks) in [("twophase", [400, 3000]), ("eo,dr-eo,htr,htrfin", [30, 1000])] {
        let [early, late] = ticks.map(|ticks| {
            let (found, summary) = within_ticks(ticks, name, Options::new(), HARD);
            assert_eq!((summary.verdict, summary.optimal), (Verdict::Solved, false), "{name}");
            assert_eq!(summary.elapsed, (ticks + 1) * TICK, "{name}");
            replayed(HARD, &found[0])
        });
        assert!(late <= early, "{name}: {early}, then {late}");
    }
    let (found, summary) = within_ticks(0, "twophase", Options::new(), HARD);
    assert_eq!((found.len(), summary.verdict), (0, Verdict::TimedOut));
}

#[test]
fn optimal_gives_an_unproven_solution_when_its_time_is_up() {
    for ticks in [0, 200] {
        let (found, summary) = within_ticks(ticks, "optimal", Options::new(), HARD);
        assert_eq!((summary.verdict, summary.optimal), (Verdict::TimedOut, false));
        assert_eq!(summary.solver.to_string(), "twophase-small");
        assert!((18..=30).contains(&replayed(HARD, &found[0])));
        assert!((1..18).contains(&summary.lower_bound.get()));
        assert_eq!(summary.elapsed, (ticks + 1).max(3) * TICK);
    }
    let within_17 = Options::new().with_max_length(Length::new(17));
    let (found, summary) = within_ticks(50, "optimal", within_17, HARD);
    assert_eq!((found.len(), summary.verdict), (0, Verdict::TimedOut));
}

#[test]
fn optimal_with_time_to_spare_or_an_easy_cube_gives_a_proof() {
    for (ticks, scramble, length) in [(u32::MAX, TWELVE, 12), (0, "R U F", 3)] {
        let (found, summary) = within_ticks(ticks, "optimal", Options::new(), scramble);
        assert_eq!((summary.verdict, summary.optimal), (Verdict::Solved, true));
        assert_eq!(replayed(scramble, &found[0]), length);
    }
}
