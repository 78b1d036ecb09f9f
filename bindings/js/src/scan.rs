//! Colour readings to a cube.

use nissy_core::Cause;
use nissy_core::format::Slot;
use nissy_core::scan::{Calibration, Reading, ScanError, Scanner, text};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::check::stickers;
use crate::failure::{Failure, Result, optional};

#[derive(Deserialize)]
#[serde(untagged, expecting = "the readings must be 54 triples or nulls, 162 numbers, or text")]
pub enum Readings {
    Text(String),
    Triples(Vec<Option<[f32; 3]>>),
    Flat(Vec<f32>),
}

impl Readings {
    fn all(&self) -> Result<[Reading; 54]> {
        let seen = |&[red, green, blue]: &[f32; 3]| Reading::new(red, green, blue);
        let refuse = |found: usize, what: &str| {
            let expected = "a scan has 54 triples or 162 numbers";
            Failure::new(Cause::Argument, format_args!("{expected}, and this has {found} {what}"))
        };
        match self {
            Self::Text(all) => text::parse(all).map_err(|why| Failure::new(Cause::Format, why)),
            Self::Triples(all) => <&[_; 54]>::try_from(&all[..])
                .map(|all| all.map(|one| one.as_ref().map_or(Reading::UNSEEN, seen)))
                .map_err(|_| refuse(all.len(), "triples")),
            Self::Flat(all) => <&[_; 162]>::try_from(&all[..])
                .map(|all| std::array::from_fn(|place| seen(&all.as_chunks().0[place])))
                .map_err(|_| refuse(all.len(), "numbers")),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    layout: Option<String>,
    sure: Option<f32>,
    calibration: Option<String>,
}

impl Settings {
    fn lend<R>(&self, visit: impl FnOnce(Scanner<'_>) -> Result<R>) -> Result<R> {
        if self.sure.is_some_and(|sure| !(0.0..=1.0).contains(&sure)) {
            return Err(Failure::new(Cause::BadOption, "sure: expected a number from 0 to 1"));
        }
        let layout = optional("layout", &self.layout)?.unwrap_or_default();
        let scanner = self.sure.into_iter().fold(Scanner::new(), Scanner::with_sure);
        let scanner = scanner.with_layout(layout);
        match optional::<Calibration>("calibration", &self.calibration)? {
            Some(calibration) => visit(scanner.with_calibration(&calibration)),
            None => visit(scanner),
        }
    }
}

pub fn scan(readings: &Readings, settings: &Settings) -> Result<Value> {
    let readings = readings.all()?;
    let scan = settings
        .lend(|scanner| scanner.scan(&readings).map_err(|why| refusal(why, &scanner, &readings)))?;
    let name = |slot| match slot {
        Slot::Corner(corner) => corner.to_string(),
        Slot::Edge(edge) => edge.to_string(),
    };
    Ok(json!({
        "facelets": scan.cube().to_string(),
        "confidence": scan.confidence(),
        "pieces": Value::from_iter(Slot::ALL.map(|slot| (name(slot), scan.piece_confidence(slot)))),
        "overruled": stickers(scan.overruled().iter()),
        "unseen": stickers(scan.unseen().iter()),
    }))
}

fn refusal(error: ScanError, scanner: &Scanner<'_>, readings: &[Reading; 54]) -> Failure {
    let doubtful = match error {
        ScanError::TossUp(scan) => Some(scan.doubtful()),
        ScanError::Centres(some) | ScanError::Hidden(some) | ScanError::Contradicted(some) => {
            Some(some)
        }
        ScanError::NoCube | ScanError::SameColour(..) => None,
        _ => return error.into(),
    };
    let failure = match scanner.likely_layout(readings) {
        Some(layout) => {
            let hint = format!("{error}; in the layout {layout} they make a cube");
            Failure::new(error.into(), hint)
        }
        None => error.into(),
    };
    doubtful.into_iter().fold(failure, |it, some| it.with("stickers", stickers(some.iter())))
}

pub fn learn(scans: &[Readings], settings: &Settings) -> Result<String> {
    let scans = scans.iter().map(Readings::all).collect::<Result<Vec<_>>>()?;
    settings.lend(|scanner| Ok(scanner.learn(&scans)?.to_string()))
}
