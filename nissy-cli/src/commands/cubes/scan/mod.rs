//! `nissy scan`.

mod report;
mod rig;

use std::path::PathBuf;

use clap::Args;
use nissy_core::format::Layout;
use nissy_core::scan::{self, FaceletSet, Reading, ScanError, Scanner};

use super::batch;
use super::output::{ToArgs, render};
use crate::context::Context;
use crate::exit::{Exit, Failure, say};
use crate::input::{Lines, ScanRecords, SourceArgs, some_readings};
use report::Refusal;

/// Turn 54 colour readings into the most likely cube that can be solved.
///
/// A reading is #rrggbb, three numbers in any unit, or ? for a sticker that was not seen. They come
/// in the order of facelets, as a list, CSV or JSON. How sure the result is goes to standard error; a
/// toss-up is refused.
#[derive(Debug, Args)]
#[command(
    mut_arg("words", |arg| arg.value_name("READING").help("The 54 readings")),
    mut_arg("file", |arg| arg.help("Read scans from a file; `-` is standard input, as is a pipe")),
    after_help = "Examples:
  nissy scan --file readings.txt | nissy solve
  nissy scan --learn old-scans.txt > rig.txt
  nissy scan --calibration rig.txt --file readings.txt"
)]
pub struct Scan {
    #[command(flatten)]
    source: SourceArgs,

    /// The order of the readings: the six faces, such as ULFRBD, or `net` for the rows of the net.
    #[arg(long, value_name = "ORDER", default_value_t)]
    layout: Layout,

    /// The least confidence to accept, such as 0.999 or 99.9%.
    #[arg(long, value_name = "P", default_value = "0.99", value_parser = probability)]
    sure: f32,

    /// After a toss-up: a second reading of the stickers that it named, or of all 54.
    #[arg(long, value_name = "FILE")]
    again: Option<PathBuf>,

    /// Learn a rig from a file of its ordinary scans, and print its calibration.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["words", "file", "again", "json", "to"])]
    learn: Option<PathBuf>,

    /// Use what --learn printed.
    #[arg(long, value_name = "FILE")]
    calibration: Option<PathBuf>,

    #[command(flatten)]
    output: ToArgs,

    /// Print an object for each scan, with the confidence of every piece.
    #[arg(long)]
    json: bool,
}

fn probability(text: &str) -> Result<f32, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let value = number.parse::<f32>().map(|number| number / whole).ok();
    value
        .filter(|value| (0.0..=1.0).contains(value))
        .ok_or("expected 0 to 1, or a percentage such as 95%")
}

impl Scan {
    pub fn run(self, context: &mut Context) -> Result<Exit, Failure> {
        let control = context.control.clone();
        let calibration =
            self.calibration.as_deref().map(|path| rig::calibration(path, &control)).transpose()?;
        let scanner = Scanner::new().with_layout(self.layout).with_sure(self.sure);
        let scanner = calibration.as_ref().map_or(scanner, |rig| scanner.with_calibration(rig));
        if let Some(path) = &self.learn {
            return rig::learn(scanner, ScanRecords::from_file(path, &control)?);
        }
        let second = |path| some_readings(Lines::open(path, &control)?.whole()?);
        let second = self.again.as_deref().map(second).transpose();
        let second = second.map_err(|failure| failure.at("--again"))?;

        let mut worst = Exit::Done;
        for (index, record) in ScanRecords::open(&self.source, &control)?.enumerate() {
            let record = record?;
            if index > 0 && self.again.is_some() {
                return Err(Failure::usage("--again goes with one scan, and the input has more"));
            }
            let answer = || -> Result<_, Refusal> {
                let scan = self.scan(&scanner, record.readings?, second.as_deref())?;
                Ok((render(scan.cube(), self.output.to, context)?, scan))
            };
            match answer() {
                Ok((cube, scan)) if self.json => batch::print(report::json(cube, &scan))?,
                Ok((cube, scan)) => {
                    say(report::summary(&scan));
                    batch::print(cube)?;
                }
                Err(Refusal::Other(failure)) if failure.is_fatal() => return Err(failure),
                Err(refusal) => {
                    worst = worst.max(batch::report(refusal.failure(), record.line));
                    match record.line {
                        _ if self.json => batch::print(refusal.json())?,
                        Some(line) => batch::print(format_args!("// error in line {line}"))?,
                        None => {}
                    }
                }
            }
            if worst == Exit::File {
                break;
            }
        }
        Ok(worst)
    }

    /// Scans `readings`, and after a toss-up again with the `second` ones.
    fn scan(
        &self,
        scanner: &Scanner<'_>,
        mut readings: [Reading; 54],
        second: Option<&[Reading]>,
    ) -> Result<scan::Scan, Refusal> {
        let mut result = scanner.scan(&readings);
        if let (Err(ScanError::TossUp(toss_up)), Some(second)) = (result, second) {
            let second = self.by_facelet(second, toss_up.doubtful())?;
            result = scanner.rescan(&mut readings, &toss_up, |at| second[at.index()]);
        }
        result.map_err(|error| Refusal::new(error, scanner, &readings))
    }

    /// A second reading in the order of facelets. It is of the `doubtful` ones, or a whole scan.
    fn by_facelet(
        &self,
        second: &[Reading],
        doubtful: FaceletSet,
    ) -> Result<[Reading; 54], Failure> {
        let (found, wanted) = (second.len(), doubtful.len());
        match second.try_into() {
            Ok(whole) => Ok(self.layout.to_standard(whole)),
            Err(_) if found == wanted => {
                let mut readings = [Reading::UNSEEN; 54];
                doubtful
                    .iter()
                    .zip(second)
                    .for_each(|(at, &reading)| readings[at.index()] = reading);
                Ok(readings)
            }
            Err(_) => Err(Failure::usage(format_args!(
                "--again has {found} readings; give 54, or the {wanted} of {doubtful}"
            ))),
        }
    }
}
