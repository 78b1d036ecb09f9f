//! Whole solves in face turns, which `optimal` hands to H48.

use nissy_core::Metric;
use nissy_core::solver::Options;
use nissy_core::table::h48::{Size, Spec};
use nissy_std::SolverName;
use nissy_tests::stickers::Stickers;

use super::model::Model;
use super::{T_PERM, general, list, solve, store, up_to, with_moves};

#[test]
fn h48_lists_what_the_general_solver_does() {
    let folder = tempfile::tempdir().unwrap();
    let (shared, h48) = (store(2), Spec::recommended(Size::H0));
    let own = nissy_std::Store::at(folder.path());
    for spec in [h48, Spec::quarter_turn(Size::H0)] {
        shared.load(spec).unwrap();
        std::fs::copy(shared.path(spec), own.path(spec)).unwrap();
    }
    let mut pattern = Stickers::scrambled("U").facelets();
    pattern.replace_range(..2, "??");
    let (auf, pattern) = (Options::new().with_auf(true), Model::Pattern(pattern).goal());
    for (options, length) in [
        (auf, 11),
        (auf.with_metric(Metric::QuarterTurn), 14),
        (auf.with_target("R".parse().unwrap()), 12),
        (Options::new().with_goal(pattern), 12),
        (with_moves("U D R F").with_auf(true), 13),
        (with_moves("U D R L F2 B2"), 13),
        (with_moves("U D R L F B").with_metric(Metric::SliceTurn), 12),
    ] {
        let (solver, all) = (own.solver(SolverName::Optimal), up_to(options, length));
        let answer = solve(&solver, T_PERM, &all).unwrap();
        assert_eq!(answer.summary.solver, SolverName::H48(h48));
        let found: Vec<_> = answer.solutions.iter().map(ToString::to_string).collect();
        let one_thread = own.clone().with_threads(store(1).threads().clone());
        assert_eq!(found, list(&one_thread.solver(SolverName::Optimal), T_PERM, &all));
        let expected = list(&general(2), T_PERM, &all.with_memory(16 << 20));
        let first = solve(&solver, T_PERM, &options).unwrap();
        assert!(expected.contains(&first.solutions[0].to_string()) && first.summary.optimal);
        assert_eq!(first.summary.lower_bound, answer.summary.lower_bound);
        assert_eq!(found, expected, "{options:?}");
    }
}
