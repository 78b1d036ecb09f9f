//! How `optimal` chooses a table, and shares its work.

use std::num::NonZeroU64;
use std::ops::Deref;
use std::time::Duration;

use nissy_core::catalogue::{Error, NO_TABLES, Name, Tables, Verdict};
use nissy_core::solver::{Count, Options};
use nissy_core::table::AnySpec;
use nissy_core::{Length, Metric};

use super::timeouts::stopped_within;
use super::{TWELVE, Ticking, Untouched, replayed, solve, solve_by, solver, tables};

const QUARTERS: Options = Options::new().with_metric(Metric::QuarterTurn);

/// H48 works long to show that it has no solution of 15 moves, and two-phase finds 16 at once.
const SIXTEEN: &str = "U R2 D' F2 L2 U2 B2 D R2 U' F R' U L B' D";

#[test]
fn a_two_phase_solution_is_proven_once_h48_has_ruled_out_all_shorter() {
    let tables = tables(&["h48h0", "twophase-small-htm"]);
    let within_15 = solver("h48h0", Options::new().with_max_length(Length::new(15)));
    let (_, proof) = solve(&within_15, SIXTEEN, &tables[..]).unwrap();
    assert_eq!(proof.verdict, Verdict::NoSolution);

    let optimal = solver("optimal", Options::new());
    let (found, summary) = solve(&optimal, SIXTEEN, &tables[..]).unwrap();
    assert_eq!(replayed(SIXTEEN, &found[0]), 16);
    assert_eq!((summary.verdict, summary.optimal), (Verdict::Solved, true));
    assert_eq!((summary.lower_bound.get(), &summary.solver), (16, &proof.solver));
    assert_eq!(summary.stats, proof.stats, "H48 must not have begun on 16 moves");

    let racing = Ticking::by(Duration::from_secs(3600));
    let (again, hurried) = solve_by(&racing, &optimal, SIXTEEN, &tables[..]).unwrap();
    assert_eq!((again, hurried.stats), (found, summary.stats), "the clock must play no part");
}

#[test]
fn h48_goes_on_alone_without_a_two_phase_table_or_when_more_solutions_are_wanted() {
    let tables = tables(&["h48h0", "twophase-small-htm"]);
    let two = Options::new().with_count(Count::AtMost(NonZeroU64::new(2).unwrap()));
    for (options, tables) in [(Options::new(), &tables[..1]), (two, &tables[..])] {
        let summary = stopped_within(16, &solver("optimal", options), SIXTEEN, tables);
        assert_eq!((summary.verdict, summary.found), (Verdict::Stopped, 0));
        assert_eq!(summary.lower_bound.get(), 16);
    }
}

#[test]
fn an_easy_cube_needs_no_table_and_a_harder_one_names_it() {
    let optimal = solver("optimal", Options::new());
    let (found, summary) = solve(&optimal, "R U F D L B R2 U2", &Untouched).unwrap();
    assert_eq!((&*found[0], summary.solver), ("U2 R2 B' L' D' F' U' R'", Name::Simple));

    let all = Options::new().with_count(Count::All);
    let listed = |name| solve(&solver(name, all), "R2 U2 R2 U2 R2 U2", &Untouched).unwrap();
    assert!(listed("optimal") == listed("simple") && listed("simple").0.len() > 1);

    let wanted = optimal.tables(NO_TABLES).next().unwrap();
    assert_eq!(wanted.to_string(), "h48h3");
    assert_eq!(solve(&optimal, TWELVE, NO_TABLES), Err(Error::NoTable(wanted)));
}

#[test]
fn a_solver_on_a_store_keeps_to_the_table_that_it_first_chose() {
    let folder = tempfile::tempdir().unwrap();
    let store = nissy_std::Store::at(folder.path());
    let add = |name: &str| std::fs::write(folder.path().join(format!("{name}.tbl")), "").unwrap();
    let choice = |solver: &nissy_std::Solver| solver.tables(&Options::new())[0].to_string();
    let (first, later) = (store.solver(Name::Optimal.into()), store.solver(Name::Optimal.into()));
    add("h48h0");
    assert_eq!(choice(&first), "h48h0");
    add("h48h1");
    assert_eq!([choice(&first), choice(&later)], ["h48h0", "h48h1"]);
}

#[test]
fn it_takes_the_largest_table_at_hand_or_else_a_modest_one_that_fits() {
    struct Shelf(&'static [&'static str], u64);
    impl Tables for Shelf {
        fn load(&self, _: AnySpec) -> Option<impl Deref<Target = [u8]>> {
            None::<&[u8]>
        }
        fn is_at_hand(&self, table: AnySpec) -> bool {
            self.0.contains(&&*table.to_string())
        }
        fn has_room_for(&self, table: AnySpec) -> bool {
            table.table_len() <= self.1
        }
    }
    let choice = |shelf| Name::Optimal.tables(&Options::new(), &shelf).next().unwrap().to_string();
    assert_eq!(choice(Shelf(&["h48h0", "h48h7k2", "h48h7", "h48h5"], u64::MAX)), "h48h7");
    assert_eq!(choice(Shelf(&["h48h0"], u64::MAX)), "h48h0");
    assert_eq!(choice(Shelf(&[], u64::MAX)), "h48h3");
    assert_eq!(choice(Shelf(&[], 100_000_000)), "h48h1");
    assert_eq!(choice(Shelf(&[], 0)), "h48h0");
    assert_eq!(choice(Shelf(&["h48h0", "h48h7-qtm"], u64::MAX)), "h48h0");

    let choice = |shelf| Name::Optimal.tables(&QUARTERS, &shelf).next().unwrap().to_string();
    assert_eq!(choice(Shelf(&["h48h7", "h48h1-qtm", "h48h5-qtm"], u64::MAX)), "h48h5-qtm");
    assert_eq!(choice(Shelf(&["h48h7"], u64::MAX)), "h48h3-qtm");
}

#[test]
fn in_quarter_turns_each_part_counts_them_and_takes_its_own_table() {
    const U_PERM: &str = "F2 U R' L F2 R L' U F2";
    let length = |moves: &str| moves.split(' ').count() + moves.matches('2').count();
    let (optimal, tables) =
        (solver("optimal", QUARTERS), tables(&["h48h0-qtm", "twophase-small-qtm"]));
    let (simply, summary) = solve(&optimal, U_PERM, &Untouched).unwrap();
    assert_eq!((summary.solver, summary.optimal), (Name::Simple, true));
    for name in ["optimal", "h48h0"] {
        let (found, summary) = solve(&solver(name, QUARTERS), U_PERM, &tables[..]).unwrap();
        assert_eq!((length(&found[0]), summary.optimal), (length(&simply[0]), true));
        assert_eq!(usize::from(summary.lower_bound.get()), length(&found[0]));
        assert_eq!(summary.solver.to_string(), "h48h0");
    }

    assert!(
        optimal
            .optional_tables(NO_TABLES)
            .map(|table| table.to_string())
            .eq(["twophase-small-qtm"])
    );
    let (hurried, clock) =
        (optimal.with_timeout(Duration::ZERO), Ticking::by(Duration::from_secs(1)));
    let (found, summary) = solve_by(&clock, &hurried, SIXTEEN, &tables[..]).unwrap();
    replayed(SIXTEEN, &found[0]);
    assert_eq!((summary.optimal, summary.solver.to_string()), (false, "twophase-small".into()));
}
