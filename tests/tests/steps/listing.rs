//! The vectors, and the options that shape a list.

use std::num::NonZeroU64;
use std::ops::ControlFlow;

use nissy_core::schedule::Progress;
use nissy_core::solver::step::{Solver, Step, StepSolution};
use nissy_core::solver::{Count, Niss, Observer, Options, Outcome, Setting, SolveError};
use nissy_core::table::{Header, TableError, TableSpec};
use nissy_core::{Length, Metric};
use nissy_tests::vectors;

use crate::model::Model;
use crate::{ALL, list, solve, solve_in, step, table};

const SCRAMBLE: &str = "R2 U' F' R B L' B L F R B U L U L' F' R D2 U B' U L F L2 U B2 F2 L' B F2";

fn first(count: u64) -> Options {
    Options::new().with_count(Count::AtMost(NonZeroU64::new(count).unwrap()))
}

#[test]
fn every_vector_has_its_length_and_its_set() {
    #[derive(serde::Deserialize)]
    struct Vector {
        solver: String,
        niss: String,
        scramble: String,
        length: u8,
        solutions: Option<Vec<String>>,
    }
    for Vector { solver, niss, scramble, length, solutions } in vectors::load("steps") {
        let niss = match &*niss {
            "normal" => Niss::Normal,
            "linear" => Niss::Linear,
            "all" => Niss::All,
            other => panic!("unknown NISS {other}"),
        };
        let (model, found) = (Model::new(&solver), solve(&solver, &scramble, ALL.with_niss(niss)));
        assert!(!found.is_empty(), "{solver} {scramble}");
        for found in &found {
            assert_eq!(
                found.solution().length(Metric::HalfTurn).get(),
                length,
                "{solver} {scramble}"
            );
            assert!(
                model.is_done_by(&scramble, &found.to_string()),
                "{solver} {scramble}: {found}"
            );
        }
        if let Some(mut expected) = solutions {
            let mut found: Vec<_> = found.iter().map(ToString::to_string).collect();
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{solver} {scramble}");
        }
    }
}

#[test]
fn a_count_takes_the_first_of_the_order_in_any_workspace() {
    let options = ALL.with_niss(Niss::All).with_slack(Length::new(2));
    let whole = solve("eo", SCRAMBLE, options);
    assert!(whole.len() > 100);
    for count in [1, 2, 7, 99] {
        assert_eq!(
            solve("eo", SCRAMBLE, first(count).with_niss(Niss::All)),
            whole[..count as usize]
        );
    }
    for len in [33, 49, 200] {
        assert_eq!(solve_in(&mut vec![0xff; len][1..], "eo", SCRAMBLE, options).unwrap().0, whole);
    }
    assert!(matches!(
        solve_in(&mut [0; 31], "eo", SCRAMBLE, options),
        Err(SolveError::Workspace(_))
    ));
}

#[test]
fn honours_the_bounds() {
    let run = |options| solve_in(&mut [0; 1024], "eoud", SCRAMBLE, options);
    let (none, report) = run(ALL.with_max_length(Length::new(3))).unwrap();
    assert_eq!((none.len(), report.outcome), (0, Outcome::NoSolution));
    assert!(run(ALL).unwrap().1.optimal);

    let (longest, report) = run(first(3).with_min_length(Solver::MAX_LENGTH)).unwrap();
    assert_eq!((longest.len(), report.optimal), (3, false));
    for found in longest {
        assert_eq!(found.solution().length(Metric::HalfTurn), Solver::MAX_LENGTH);
        assert!(Model::new("eoud").is_done_by(SCRAMBLE, &found.to_string()));
    }
    let limit = Solver::MAX_LENGTH;
    assert_eq!(run(ALL.with_min_length(Length::new(25))), Err(SolveError::TooLong { limit }));
}

#[test]
fn a_step_that_is_done_has_only_the_empty_solution() {
    for name in Step::families().flat_map(Step::axes).map(|step| step.to_string()) {
        assert_eq!(list(&name, "", first(5)), [""], "{name}");
    }
    assert_eq!(list("eofb", "R U", first(5).with_niss(Niss::Inverse)), [""]);
    assert!(list("eofb", "R U", first(5).with_niss(Niss::Mixed)).is_empty());
    assert_eq!(format!("{:#}", solve("eo", "R U", first(1))[0]), "// eofb");
}

#[test]
fn works_as_held_and_towards_a_target() {
    assert_eq!(format!("{:#}", solve("htr", "U x", first(1))[0]), "B // htr-drfb");
    assert_eq!(list("htrfin", "R F2", ALL.with_target("R U2".parse().unwrap())), ["F2 U2"]);
}

#[test]
fn finishing_steps_refuse_niss_and_variants() {
    let refusal = |options| step("drfin").check(&options).unwrap_err();
    assert_eq!(refusal(ALL.with_niss(Niss::All)), SolveError::Unsupported(Setting::Niss));
    assert_eq!(refusal(ALL.with_variants(true)), SolveError::Unsupported(Setting::Variants));
}

/// Stops a search at its hundredth report of progress.
#[derive(Default)]
struct Impatient {
    reports: u32,
    found: Vec<String>,
}

impl Observer<StepSolution> for Impatient {
    fn solution(&mut self, solution: &StepSolution) -> ControlFlow<()> {
        self.found.push(solution.to_string());
        ControlFlow::Continue(())
    }

    fn progress(&mut self, _: Length, _: Progress) -> ControlFlow<()> {
        self.reports += 1;
        if self.reports < 100 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

#[test]
fn an_endless_list_can_be_stopped() {
    let solver = Solver::new(step("eo"), table(step("eo"))).unwrap();
    let (options, mut observer) = (ALL.with_max_length(Length::new(20)), Impatient::default());
    let report = solver.solve(&SCRAMBLE.parse().unwrap(), &options, &mut [0; 4096], &mut observer);
    assert_eq!((report.unwrap().outcome, observer.reports), (Outcome::Stopped, 100));
    assert!(!observer.found.is_empty());
}

#[test]
fn a_damaged_table_gives_no_wrong_answer() {
    let (step, scramble) = (step("drud-eofb"), "R U2 L' U R");
    assert_eq!(Solver::new(step, table(crate::step("eo"))).unwrap_err(), TableError::WrongTable);
    for byte in [0x00, 0x10, 0x21, 0xff] {
        let mut damaged = table(step).to_vec();
        damaged[Header::LEN..].iter_mut().step_by(3).for_each(|stored| *stored = byte);
        assert!(step.table().verify(&damaged, &mut |_| ControlFlow::Continue(())).is_err());
        let (solver, mut observer) = (Solver::new(step, &damaged).unwrap(), Impatient::default());
        solver
            .solve(&scramble.parse().unwrap(), &first(50), &mut [0; 4096], &mut observer)
            .unwrap();
        let model = Model::new("drud-eofb");
        assert!(observer.found.iter().all(|found| model.is_done_by(scramble, found)));
    }
}
