//! The solver for short scrambles, against the vectors and the sticker model.

use std::num::NonZeroU64;
use std::ops::ControlFlow;

use nissy_core::schedule::Progress;
use nissy_core::solver::{
    Count, Niss, Observer, Options, Outcome, Report, Setting, Solution, SolveError, simple,
};
use nissy_core::{Cube, Length};
use nissy_tests::stickers::Stickers;
use nissy_tests::vectors;

fn list_in(workspace: &mut [u8], scramble: &str, options: Options) -> (Vec<String>, Report) {
    let mut found = Vec::new();
    let mut keep = |solution: &Solution| {
        found.push(solution.to_string());
        ControlFlow::Continue(())
    };
    let report = simple::solve(&scramble.parse().unwrap(), &options, workspace, &mut keep);
    (found, report.unwrap())
}

fn list(scramble: &str, options: Options) -> (Vec<String>, Report) {
    list_in(&mut vec![0xff; simple::WORKSPACE_LEN], scramble, options)
}

const ALL: Options = Options::new().with_count(Count::All);

#[test]
fn lists_the_optimal_solutions_of_the_short_vectors() {
    #[derive(serde::Deserialize)]
    struct Vector {
        scramble: String,
        length: u8,
        solutions: Vec<String>,
    }
    let mut vectors = vectors::load::<Vector>("optimal");
    vectors.retain(|vector| vector.length <= 11);
    assert_eq!(vectors.len(), 19);
    for mut vector in vectors {
        let (mut found, report) = list(&vector.scramble, ALL);
        found.sort();
        vector.solutions.sort();
        assert_eq!(found, vector.solutions, "{}", vector.scramble);
        assert!(report.optimal && report.outcome == Outcome::Found);
    }
}

#[test]
fn any_workspace_gives_the_same_list() {
    let scramble = "R2 L2 U2 D2 F2 B2";
    let (expected, _) = list(scramble, ALL);
    for len in [1, 9, 70, 1000, 20_000] {
        assert_eq!(list_in(&mut vec![0x55; len][1..], scramble, ALL).0, expected);
    }
}

#[test]
fn honours_the_count_and_the_bounds() {
    let scramble = "R2 U2 R2 U2 R2";
    let (within, _) = list(scramble, ALL.with_slack(Length::new(4)));
    assert_eq!(within[0], "R2 U2 R2 U2 R2");
    assert!(within.iter().any(|solution| solution == "U2 R2 U2 R2 U2 R2 U2"));
    assert!(
        within.iter().all(|solution| Stickers::scrambled(scramble).after(solution).is_solved())
    );
    assert!(within.is_sorted_by_key(|solution| solution.split(' ').count()));
    assert_eq!(list(scramble, ALL.with_max_length(Length::new(9))).0, within);

    let two = Options::new().with_count(Count::AtMost(NonZeroU64::new(2).unwrap()));
    assert_eq!(list(scramble, two).0, within[..2]);

    let (longer, report) = list(scramble, Options::new().with_min_length(Length::new(6)));
    assert_eq!(longer.first(), within.iter().find(|solution| solution.split(' ').count() > 5));
    assert!(!report.optimal);

    let (none, report) = list(scramble, ALL.with_max_length(Length::new(4)));
    assert_eq!((none.len(), report.outcome), (0, Outcome::NoSolution));
}

#[test]
fn solves_as_held_and_to_a_target() {
    assert_eq!(list("", ALL).0, [""]);
    assert_eq!(list("R U x", ALL).0, ["B' R'"]);
    assert_eq!(list("R U", ALL.with_target("R F2".parse().unwrap())).0, ["U' F2"]);
}

#[test]
fn stops_when_told_and_refuses_niss() {
    struct Patience(u32);
    impl Observer for Patience {
        fn solution(&mut self, solution: &Solution) -> ControlFlow<()> {
            panic!("{solution} came too soon");
        }
        fn progress(&mut self, _: Length, progress: Progress) -> ControlFlow<()> {
            self.0 -= u32::from(progress.done() > 0);
            if self.0 == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }
    }
    let cube: Cube = "D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R".parse().unwrap();
    let report = simple::solve(&cube, &ALL, &mut [], &mut Patience(3)).unwrap();
    assert_eq!((report.outcome, report.optimal), (Outcome::Stopped, false));

    let refused = simple::solve(&cube, &ALL.with_niss(Niss::All), &mut [], &mut Patience(3));
    assert_eq!(refused, Err(SolveError::Unsupported(Setting::Niss)));
}
