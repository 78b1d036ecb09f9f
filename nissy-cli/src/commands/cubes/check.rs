//! `nissy check`.

use clap::Args;
use nissy_core::format::Stickers;
use nissy_core::solver::step::Survey;
use nissy_core::{Axis, Cube, Face};

use super::batch;
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::{CubeArgs, Entries, solvable};

/// Say whether a cube can be solved, and exactly why not.
///
/// Prints `solvable`, `unsolvable` (exit code 3) or `invalid` (exit code 2), with the reasons on
/// standard error. A solvable cube also gets its bad edges, bad corners and DR on each axis, and
/// HTR. In a batch each cube gets one line.
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  nissy check UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
)]
pub struct Check {
    #[command(flatten)]
    cubes: CubeArgs,

    /// Also print the colour-driven sum of each face.
    #[arg(long)]
    sums: bool,
}

impl Check {
    pub fn run(self, context: &Context) -> Result<Exit, Failure> {
        let Entries { records, mut reader } = self.cubes.open(&context.control)?;
        let separator = if records.is_batch() { "; " } else { "\n" };
        let mut worst = Exit::Done;
        for record in records {
            let record = record?;
            let verdict = reader.cube(&record).and_then(solvable);
            let mut parts = vec![String::from(match verdict.as_ref().map_err(Failure::exit) {
                Ok(_) => "solvable",
                Err(Exit::Unsolvable) => "unsolvable",
                Err(_) => "invalid",
            })];
            parts.extend(verdict.iter().flat_map(progress));
            parts.extend(self.sums.then(|| reader.stickers(&record)).flatten().map(sums));
            batch::print(parts.join(separator))?;
            if let Err(failure) = verdict {
                worst = worst.max(batch::report(failure, record.line));
            }
        }
        Ok(worst)
    }
}

/// How far the cube is towards the steps of a solve, on each axis and then on all.
fn progress(cube: &Cube) -> impl Iterator<Item = String> + use<> {
    let survey = Survey::of(cube);
    let not = |is_so| if is_so { "" } else { "not " };
    let bad = |count, piece| format!("{count} bad {piece}{}", if count == 1 { "" } else { "s" });
    let axes = Axis::ALL.map(|axis| {
        let edges = bad(survey.bad_edges(axis), "edge");
        let corners = bad(survey.bad_corners(axis), "corner");
        format!("{axis}: {edges}, {corners}, {}in DR", not(survey.is_dr(axis)))
    });
    axes.into_iter().chain([format!("{}in HTR", not(survey.is_htr()))])
}

fn sums(stickers: Stickers) -> String {
    let faces = [Face::U, Face::R, Face::F, Face::D, Face::L, Face::B];
    format!("sums: {}", faces.map(|face| format!("{face} {}", stickers.color_sum(face))).join(", "))
}
