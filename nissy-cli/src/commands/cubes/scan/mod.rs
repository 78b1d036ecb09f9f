//! `nissy scan`.

mod report;
mod rig;

use std::path::{Path, PathBuf};

use clap::Args;
use nissy_core::format::Layout;
use nissy_core::scan::{self, FaceletSet, Reading, ScanError, Scanner};

use super::batch;
use super::output::{Renderer, ToArgs};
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
    match value {
        Some(1.0) => Err("no scan is certain; give less than 1, such as 0.9999"),
        Some(value @ 0.0..1.0) => Ok(value),
        _ => Err("expected 0 to 1, or a percentage such as 95%"),
    }
}

impl Scan {
    pub fn run(self, context: &mut Context) -> Result<Exit, Failure> {
        self.check_standard_input()?;
        let control = context.control.clone();
        let calibration =
            self.calibration.as_deref().map(|path| rig::calibration(path, &control)).transpose()?;
        let scanner = Scanner::new().with_layout(self.layout).with_sure(self.sure);
        let scanner = calibration.as_ref().map_or(scanner, |rig| scanner.with_calibration(rig));
        if let Some(path) = &self.learn {
            return rig::learn(scanner, ScanRecords::from_file(path, self.layout, &control)?);
        }
        let second = |path| -> Result<_, Failure> {
            let text = Lines::open(path, &control)?.whole()?;
            // Its labels can be checked only once it is known what is in doubt.
            Ok((some_readings(&text, &[])?.len(), text))
        };
        let second = self.again.as_deref().map(second).transpose();
        let second = second.map_err(|failure| failure.at("--again"))?;

        let (mut renderer, mut worst) = (Renderer::new(self.output.to), Exit::Done);
        for (index, record) in ScanRecords::open(&self.source, self.layout, &control)?.enumerate() {
            let record = record?;
            if index > 0 && self.again.is_some() {
                return Err(Failure::usage("--again goes with one scan, and the input has more"));
            }
            let answer = || -> Result<_, Refusal> {
                let scan = self.scan(&scanner, record.readings?, second.as_ref())?;
                Ok((renderer.render(scan.cube(), context)?, scan))
            };
            match answer() {
                Ok((cube, scan)) if self.json => batch::print(report::json(cube, &scan))?,
                Ok((cube, scan)) => {
                    say(report::summary(&scan));
                    batch::print(cube)?;
                }
                Err(Refusal::Other(failure)) if failure.is_fatal() => return Err(failure),
                Err(refusal) => {
                    worst = worst.max(batch::report(
                        refusal.failure(),
                        record.line.map(Into::into).as_ref(),
                    ));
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

    /// Refuses to read standard input twice, since the first to do so would take it all.
    fn check_standard_input(&self) -> Result<(), Failure> {
        let is_stdin = |path: &Option<PathBuf>| {
            path.as_deref()
                .is_some_and(|path| path == Path::new("-") || path == Path::new("/dev/stdin"))
        };
        let SourceArgs { words, file } = &self.source;
        let is_piped = words.is_empty() && file.is_none() && self.learn.is_none();
        let uses = [
            ("the scans", is_piped || is_stdin(file) || is_stdin(&self.learn)),
            ("--again", is_stdin(&self.again)),
            ("--calibration", is_stdin(&self.calibration)),
        ];
        let mut users = uses.into_iter().filter_map(|(user, is_used)| is_used.then_some(user));
        users.next().zip(users.next()).map_or(Ok(()), |(one, other)| {
            Err(Failure::usage(format_args!(
                "{one} and {other} cannot both come from standard input; give one as a file"
            )))
        })
    }

    /// Scans `readings`, and after a toss-up again with the `second` ones: their count and their text.
    fn scan(
        &self,
        scanner: &Scanner<'_>,
        mut readings: [Reading; 54],
        second: Option<&(usize, String)>,
    ) -> Result<scan::Scan, Refusal> {
        let mut result = scanner.scan(&readings);
        if let (Err(ScanError::TossUp(toss_up)), Some((count, text))) = (result, second) {
            let second = self.by_facelet(text, *count, toss_up.doubtful())?;
            result = scanner.rescan(&mut readings, &toss_up, |at| second[at.index()]);
        }
        result.map_err(|error| Refusal::new(error, scanner, &readings))
    }

    /// The `count` readings in `text`, in the order of facelets. They are of the `doubtful` ones, or a
    /// whole scan.
    fn by_facelet(
        &self,
        text: &str,
        count: usize,
        doubtful: FaceletSet,
    ) -> Result<[Reading; 54], Failure> {
        let wanted = doubtful.len();
        let order = match count {
            54 => scan::Facelet::in_order(self.layout).into(),
            _ if count == wanted => Vec::from_iter(doubtful.iter()),
            _ => {
                return Err(Failure::usage(format_args!(
                    "--again has {count} readings; give 54, or the {wanted} of {doubtful}"
                )));
            }
        };
        let second = some_readings(text, &order).map_err(|failure| failure.at("--again"))?;
        let mut readings = [Reading::UNSEEN; 54];
        order.iter().zip(second).for_each(|(at, reading)| readings[at.index()] = reading);
        Ok(readings)
    }
}
