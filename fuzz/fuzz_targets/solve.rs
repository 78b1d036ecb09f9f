//! Every solver's solutions work on the sticker model, and the optimal solvers agree.

#![no_main]

use std::sync::{LazyLock, Mutex};

use nissy_core::solver::h48::Backend;
use nissy_core::solver::{Count, Niss, Options, Outcome, Solution, simple, step, twophase};
use nissy_core::table::{h48, twophase::Table};
use nissy_core::{Face, FaceSet, Layer, Length, Move};
use nissy_fuzz::solvers::{self, Impatient, load, scrambled};

static H48: LazyLock<h48::Table<'static>> =
    LazyLock::new(|| h48::Table::new(load("h48h0")).unwrap());
static TWOPHASE: LazyLock<Table<'static>> =
    LazyLock::new(|| Table::new(load("twophase-tiny-htm")).unwrap());
static BACKENDS: LazyLock<Vec<Backend>> = LazyLock::new(|| Backend::available().collect());
static EO: LazyLock<&[u8]> = LazyLock::new(|| load("step-eo"));
static WORKSPACE: LazyLock<Mutex<&mut [u8]>> = LazyLock::new(|| Mutex::new(solvers::workspace()));

libfuzzer_sys::fuzz_target!(|input: (u8, Option<Face>, Vec<Move>)| {
    let (choice, stuck_face, mut moves) = input;
    moves.truncate(30);
    let (cube, model) = scrambled(&moves);
    let solves = |solution: &Solution| model.after(&solution.to_string()).is_solved();
    let workspace = &mut WORKSPACE.lock().unwrap();

    match choice % 3 {
        0 => {
            let most = Length::new(choice / 3 % 8);
            let options = Options::new().with_count(Count::All).with_max_length(most);
            let backend = *BACKENDS.iter().cycle().nth(moves.len()).unwrap();
            let (mut solutions, report) = solvers::h48(*H48, backend, &cube, &options, workspace);
            let mut found = Impatient::default();
            let other = simple::solve(&cube, &options, workspace, &mut found).unwrap();
            assert!(solutions.iter().chain(&found.solutions).all(solves));
            if report.outcome != Outcome::Stopped && other.outcome != Outcome::Stopped {
                assert!(!solutions.is_empty() || 2 * moves.len() > most.get().into());
                solutions.sort_by_key(Solution::to_string);
                found.solutions.sort_by_key(Solution::to_string);
                assert_eq!(solutions, found.solutions);
            }
        }
        1 => {
            let faces = stuck_face.map_or(FaceSet::ALL, |face| FaceSet::ALL.without(face));
            let options = Options::new().with_faces(faces);
            if let Some(best) = solvers::twophase(twophase::Solver::new(*TWOPHASE), &cube, &options)
            {
                assert!(
                    solves(&best) && best.turns().iter().all(|turn| faces.contains(turn.face()))
                );
            }
        }
        _ => {
            let sides = [Niss::Normal, Niss::Inverse, Niss::Linear, Niss::All];
            let options = Options::new().with_niss(sides[usize::from(choice / 3 % 4)]);
            // The model names colours by where they began, so the cube stays upright here.
            moves.retain(|next| matches!(next.layer(), Layer::Face(_)));
            let (cube, model) = scrambled(&moves);
            let solver = step::Solver::new(solvers::edge_orientation(), &EO).unwrap();
            let mut found = Impatient::default();
            solver.solve(&cube, &options, workspace, &mut found).unwrap();
            solvers::assert_edges_oriented(model.after(&found.solutions[0].to_string()));
        }
    }
});
