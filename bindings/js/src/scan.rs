//! Colour readings to a cube.

use nissy_core::Cause;
use nissy_core::format::{Layout, Slot};
use nissy_core::scan::{Calibration, FaceletSet, Reading, Refusal, Scanner, text};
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
    fn all(&self, layout: Layout) -> Result<[Reading; 54]> {
        let seen = |channels @ &[red, green, blue]: &[f32; 3]| {
            if channels.iter().all(|channel| (0.0..f32::INFINITY).contains(channel)) {
                return Ok(Reading::new(red, green, blue));
            }
            // The wrong integer type, or a normalised image, would otherwise pass for darkness.
            let message = "a channel must be finite, and at least 0, which is darkness";
            Err(Failure::new(Cause::Argument, message))
        };
        let refuse = |found: usize, what: &str| {
            let expected = "a scan has 54 triples or 162 numbers";
            Failure::new(Cause::Argument, format_args!("{expected}, and this has {found} {what}"))
        };
        let (all, found, what): (Result<Vec<_>>, _, _) = match self {
            Self::Text(all) => return Ok(text::parse_in(all, layout)?),
            Self::Triples(all) => {
                let one = |one: &Option<_>| one.as_ref().map_or(Ok(Reading::UNSEEN), seen);
                (all.iter().map(one).collect(), all.len(), "triples")
            }
            Self::Flat(all) => match all.as_chunks() {
                (triples, []) => (triples.iter().map(seen).collect(), all.len(), "numbers"),
                _ => return Err(refuse(all.len(), "numbers")),
            },
        };
        all?.try_into().map_err(|_| refuse(found, what))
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
    fn layout(&self) -> Result<Layout> {
        Ok(optional("layout", &self.layout)?.unwrap_or_default())
    }

    fn lend<R>(&self, visit: impl FnOnce(Scanner<'_>) -> Result<R>) -> Result<R> {
        if self.sure.is_some_and(|sure| !(0.0..1.0).contains(&sure)) {
            return Err(Failure::new(
                Cause::BadOption,
                "sure: expected at least 0, and less than 1",
            ));
        }
        let scanner = self.sure.into_iter().fold(Scanner::new(), Scanner::with_sure);
        let scanner = scanner.with_layout(self.layout()?);
        match optional::<Calibration>("calibration", &self.calibration)? {
            Some(calibration) => visit(scanner.with_calibration(&calibration)),
            None => visit(scanner),
        }
    }
}

pub fn scan(readings: &Readings, settings: &Settings) -> Result<Value> {
    let readings = readings.all(settings.layout()?)?;
    let scan = settings.lend(|scanner| {
        scanner.scan(&readings).map_err(|why| failure(scanner.explain(why, &readings)))
    })?;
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

fn failure(refusal: Refusal) -> Failure {
    let with = |failure: Failure, some: FaceletSet| failure.with("stickers", stickers(some.iter()));
    refusal.stickers().into_iter().fold(Failure::new(refusal.into(), refusal), with)
}

pub fn learn(scans: &[Readings], settings: &Settings) -> Result<String> {
    let layout = settings.layout()?;
    let scans = scans.iter().map(|scan| scan.all(layout)).collect::<Result<Vec<_>>>()?;
    settings.lend(|scanner| Ok(scanner.learn(&scans)?.to_string()))
}
