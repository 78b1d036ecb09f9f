//! `nissy scan`.

use clap::Args;
use nissy_core::format::{Layout, Slot};
use nissy_core::scan::{self, ScanError};

use super::batch;
use super::output::{ToArgs, render};
use crate::context::Context;
use crate::exit::{Exit, Failure, say};
use crate::input::{ScanRecords, SourceArgs, readings};

/// Turn 54 colour readings into the most likely cube that can be solved.
///
/// A reading is #rrggbb, or three numbers from 0 to 255. They come in the order of facelets, on one
/// line or several. How sure the result is goes to standard error; a toss-up is refused.
#[derive(Debug, Args)]
#[command(
    mut_arg("words", |arg| arg.value_name("READING").help("The 54 readings")),
    mut_arg("file", |arg| arg.help("Read scans from a file; `-` is standard input, as is a pipe")),
    after_help = "Example:\n  nissy scan --file readings.txt | nissy solve"
)]
pub struct Scan {
    #[command(flatten)]
    source: SourceArgs,

    /// The order of the readings: the six faces, such as ULFRBD, or `net` for the rows of the net.
    #[arg(long, value_name = "ORDER", default_value_t)]
    layout: Layout,

    #[command(flatten)]
    output: ToArgs,

    /// Print an object for each scan, with the confidence of every piece.
    #[arg(long)]
    json: bool,
}

impl Scan {
    pub fn run(self, context: &mut Context) -> Result<Exit, Failure> {
        let records = ScanRecords::open(&self.source, &context.control)?;
        let mut answer = |record: &_| -> Result<_, Failure> {
            let scan = scan::scan(&self.layout.to_standard(&readings(record)?)).map_err(refusal)?;
            Ok((render(scan.cube(), self.output.to, context)?, scan))
        };
        if !self.json {
            return batch::answer_each(records, |record| {
                let (cube, scan) = answer(record)?;
                say(summary(&scan));
                batch::print(cube)
            });
        }
        let mut worst = Exit::Done;
        for record in records {
            let record = record?;
            let object = match answer(&record) {
                Ok((cube, scan)) => {
                    let pieces =
                        Slot::ALL.map(|slot| (name(slot), scan.piece_confidence(slot).into()));
                    let pieces = serde_json::Map::from_iter(pieces);
                    serde_json::json!({"cube": cube, "confidence": scan.confidence(), "pieces": pieces})
                }
                Err(failure) if failure.is_fatal() => return Err(failure),
                Err(failure) => {
                    let object = serde_json::json!({"error": failure.to_string()});
                    worst = worst.max(batch::report(failure, record.line));
                    object
                }
            };
            batch::print(object)?;
            if worst == Exit::File {
                break;
            }
        }
        Ok(worst)
    }
}

fn refusal(error: ScanError) -> Failure {
    let is_a_cube = matches!(error, ScanError::Unsolvable(_));
    Failure::new(if is_a_cube { Exit::Unsolvable } else { Exit::Usage }, error)
}

fn name(slot: Slot) -> String {
    match slot {
        Slot::Corner(corner) => corner.to_string(),
        Slot::Edge(edge) => edge.to_string(),
    }
}

/// The confidence of the whole, and of each piece that is in any doubt.
fn summary(scan: &scan::Scan) -> String {
    let doubts = Slot::ALL.map(|slot| (slot, scan.piece_confidence(slot)));
    let doubts = doubts.into_iter().filter(|&(_, sure)| sure < 0.9999);
    let doubts = doubts.map(|(slot, sure)| format!(", {slot} {:.2}%", 100.0 * sure));
    format!("confidence: {:.2}%{}", 100.0 * scan.confidence(), doubts.collect::<String>())
}
