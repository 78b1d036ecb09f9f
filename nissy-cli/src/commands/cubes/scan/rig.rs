//! `nissy scan --learn` and `--calibration`.

use std::path::Path;

use nissy_core::scan::{Calibration, Scanner};
use nissy_std::Control;

use super::report::Refusal;
use crate::commands::cubes::batch;
use crate::exit::{Exit, Failure, say};
use crate::input::{Lines, ScanRecords};

/// More scans than this teach no more, and take long.
const MAX_LEARNT: usize = 1000;

pub fn calibration(path: &Path, control: &Control) -> Result<Calibration, Failure> {
    let text = Lines::open(path, control).and_then(Lines::whole);
    let malformed = |error| Failure::new(Exit::File, format_args!("{error}, as --learn prints"));
    text.and_then(|text| text.parse().map_err(malformed))
        .map_err(|failure| failure.at("--calibration"))
}

pub fn learn(scanner: Scanner<'_>, records: ScanRecords) -> Result<Exit, Failure> {
    let (mut scans, mut worst) = (Vec::new(), Exit::Done);
    for record in records {
        if scans.len() == MAX_LEARNT {
            say(format_args!("note: only the first {MAX_LEARNT} scans are used"));
            break;
        }
        let record = record?;
        match record.readings {
            Ok(readings) => scans.push(readings),
            Err(failure) if failure.is_fatal() => return Err(failure),
            Err(failure) => {
                worst = worst.max(batch::report(failure, record.line.map(Into::into).as_ref()))
            }
        }
    }
    let rig = scanner.learn(&scans).map_err(|error| {
        let cause = scans.iter().find_map(|readings| {
            Some(Refusal::new(scanner.scan(readings).err()?, &scanner, readings))
        });
        let cause =
            cause.map(|cause| format!("; in the first that is refused, {}", cause.failure()));
        Failure::usage(format_args!("{error}{}", cause.unwrap_or_default()))
    })?;
    let accepted =
        |scanner: Scanner<'_>| scans.iter().filter(|scan| scanner.scan(scan).is_ok()).count();
    let (count, before, after) =
        (scans.len(), accepted(scanner), accepted(scanner.with_calibration(&rig)));
    say(format_args!("of these {count} scans, {before} were accepted before, and {after} are now"));
    batch::print(rig)?;
    Ok(worst)
}
