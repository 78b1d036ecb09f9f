//! `nissy check`.

use clap::Args;
use nissy_core::Face;
use nissy_core::format::Stickers;

use super::batch;
use crate::exit::{Exit, Failure};
use crate::input::{CubeArgs, Entries, solvable};

/// Say whether a cube can be solved, and exactly why not.
///
/// Prints `solvable`, `unsolvable` (exit code 3) or `invalid` (exit code 2), with the reasons on
/// standard error. In a batch each cube gets one line.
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
    pub fn run(self) -> Result<Exit, Failure> {
        let Entries { records, mut reader } = self.cubes.open()?;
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
            parts.extend(self.sums.then(|| reader.stickers(&record)).flatten().map(sums));
            batch::print(&parts.join(separator))?;
            if let Err(failure) = verdict {
                worst = worst.max(batch::report(failure, record.line));
            }
        }
        Ok(worst)
    }
}

fn sums(stickers: Stickers) -> String {
    let faces = [Face::U, Face::R, Face::F, Face::D, Face::L, Face::B];
    format!(
        "sums: {}",
        faces.map(|face| format!("{face} {}", stickers.colour_sum(face))).join(", ")
    )
}
