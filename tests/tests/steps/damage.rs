//! Damaged tables, which make some cubes look as if they were at the goal.
//!
//! That sound tables fail no replay is checked by every solve in the other files.

use std::ops::ControlFlow;

use nissy_core::Length;
use nissy_core::solver::step::{ChainSolution, ChainSolver, Solver, Step, StepSolution};
use nissy_core::solver::{Count, Niss, Options};
use nissy_core::table::Header;
use nissy_tests::stickers::Stickers;
use rand::{Rng, SeedableRng};

use crate::model::{Model, State};
use crate::{ALL, solve_in, step, table};

const SCRAMBLE: &str = "R' U' F L2 D B' R2 U F2 L' D2 B R U2 F' L D' B2 R' U' F";

/// The table of `step`, which has one row, with the distances 0 and 1 in a tenth of its bytes.
fn damaged(step: Step) -> Vec<u8> {
    let mut bytes = table(step).to_vec();
    let mut rng = rand_pcg::Pcg32::seed_from_u64(5);
    let distances = bytes[Header::LEN + 64..].iter_mut();
    distances.filter(|_| rng.random_ratio(1, 10)).for_each(|byte| *byte = 0x10);
    bytes
}

#[test]
fn a_step_counts_failed_replays_and_claims_no_proof() {
    let (bytes, model) = (damaged(step("eofb")), Model::new("eofb"));
    for niss in [Niss::Normal, Niss::Inverse, Niss::All] {
        let options = ALL.with_slack(Length::new(2)).with_niss(niss);
        let (sound, report) = solve_in(&mut [0; 4096], "eofb", SCRAMBLE, options).unwrap();
        assert!(report.optimal && report.lower_bound.get() > 0);

        let mut found = Vec::new();
        let mut keep = |solution: &StepSolution| {
            found.push(*solution);
            ControlFlow::Continue(())
        };
        let solver = Solver::new(step("eofb"), &bytes).unwrap();
        let report =
            solver.solve(&SCRAMBLE.parse().unwrap(), &options, &mut [0; 4096], &mut keep).unwrap();
        assert!(report.stats.failed_replays > 0, "{niss:?}");
        assert_eq!((report.optimal, report.lower_bound.get()), (false, 0));
        assert!(found.iter().all(|found| model.is_done_by(SCRAMBLE, &found.to_string())));
        assert!(found.iter().any(|found| sound.contains(found)));
    }
}

/// `coud` needs nothing of the cube, so only a replay can tell that the step before it went wrong.
#[test]
fn a_chain_counts_failed_replays_in_any_of_its_steps() {
    let options = Options::new().with_count(Count::AtMost(100.try_into().unwrap()));
    for faulty in ["eofb", "coud"].map(step) {
        let bytes = damaged(faulty);
        let table_of = |step| if step == faulty { &bytes[..] } else { table(step) };
        let solver = ChainSolver::new(&"eofb,coud".parse().unwrap(), table_of).unwrap();
        let mut found = Vec::new();
        let mut keep = |solution: &ChainSolution| {
            found.push(solution.clone());
            ControlFlow::Continue(())
        };
        let workspace = &mut vec![0; ChainSolver::workspace_len(100)];
        let report = solver.solve(&SCRAMBLE.parse().unwrap(), &options, workspace, &mut keep);
        let report = report.unwrap();
        assert!(report.stats.failed_replays > 0, "{faulty}");
        assert_eq!((report.optimal, report.lower_bound.get(), found.len()), (false, 0, 100));
        for found in found {
            let mut cube = Stickers::scrambled(SCRAMBLE);
            for part in found.steps() {
                cube = cube.after(&part.to_string());
                assert!(Model::new(&part.step().to_string()).is_goal(&State::of(cube)), "{found}");
            }
        }
    }
}
