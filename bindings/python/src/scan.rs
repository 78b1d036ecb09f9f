//! From readings to a cube.

use std::collections::HashMap;

use nissy_core::Cause;
use nissy_core::format::Layout;
use nissy_core::scan::{self, Calibration, Facelet, Reading, Rgb, ScanError, text};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::error::{Error, named};
use crate::records::{Scan, names};

#[pyclass(module = "nissy._native", frozen)]
#[derive(Debug)]
pub struct Scanner {
    layout: Layout,
    sure: f32,
    calibration: Option<Calibration>,
}

/// The channels of a sticker that was seen.
type Channels = Option<[f32; 3]>;

fn reading(channels: Channels) -> Reading {
    channels.map_or(Reading::UNSEEN, |[red, green, blue]| Reading::new(red, green, blue))
}

/// Checks a calibration's text, and gives it in the usual form.
#[pyfunction]
pub fn parse_calibration(text: &str) -> Result<String, Error> {
    Ok(named::<Calibration>("calibration", text)?.to_string())
}

#[pymethods]
impl Scanner {
    #[new]
    fn new(layout: &str, sure: f32, calibration: Option<&str>) -> Result<Self, Error> {
        if !(0.0..1.0).contains(&sure) {
            return Err(Error::new(Cause::BadOption, "sure: expected at least 0, and less than 1"));
        }
        let calibration = calibration.map(|text| named("calibration", text)).transpose()?;
        Ok(Self { layout: named("layout", layout)?, sure, calibration })
    }

    #[staticmethod]
    fn parse_colour(text: &str) -> Result<(u8, u8, u8), Error> {
        let colour = text.parse::<Rgb>().map_err(|why| Error::new(Cause::Argument, why))?;
        Ok(<[u8; 3]>::from(colour).into())
    }

    /// The readings in the text of one scan.
    fn parse(&self, text: &str) -> Result<[Channels; 54], Error> {
        let readings = text::parse_in(text, self.layout).map_err(Error::of)?;
        Ok(readings.map(Reading::channels))
    }

    /// After a toss-up, it takes the readings that are in `second`, by the names of their stickers.
    fn scan(
        &self,
        py: Python<'_>,
        readings: [Channels; 54],
        second: HashMap<String, Channels>,
    ) -> PyResult<Scan> {
        let (scanner, mut readings) = (self.scanner(), readings.map(reading));
        let again = |sticker: Facelet| reading(second.get(&sticker.to_string()).copied().flatten());
        let result = py.detach(|| match scanner.scan(&readings) {
            Err(ScanError::TossUp(first)) if !second.is_empty() => {
                scanner.rescan(&mut readings, &first, again).map_err(Box::new)
            }
            result => result.map_err(Box::new),
        });
        match result {
            Ok(scan) => Ok(scan.into()),
            Err(error) => Err(self.refusal(py, *error, &readings)?),
        }
    }

    /// The text of a calibration.
    fn learn(&self, py: Python<'_>, scans: Vec<[Channels; 54]>) -> Result<String, Error> {
        let scans = Vec::from_iter(scans.into_iter().map(|scan| scan.map(reading)));
        py.detach(|| Ok(self.scanner().learn(&scans).map_err(Error::of)?.to_string()))
    }
}

impl Scanner {
    fn scanner(&self) -> scan::Scanner<'_> {
        let scanner = scan::Scanner::new().with_layout(self.layout).with_sure(self.sure);
        self.calibration.as_ref().map_or(scanner, |rig| scanner.with_calibration(rig))
    }

    /// A `ScanError`, with the attributes that the command has in its JSON.
    fn refusal(
        &self,
        py: Python<'_>,
        error: ScanError,
        readings: &[Reading; 54],
    ) -> PyResult<PyErr> {
        let refusal = py.detach(|| self.scanner().explain(error, readings));
        let details = PyDict::new(py);
        details.set_item("reason", refusal.reason())?;
        if let Some(layout) = refusal.layout() {
            details.set_item("layout", layout.to_string())?;
        }
        if let Some(stickers) = refusal.stickers() {
            details.set_item("stickers", names(stickers))?;
        }
        if let ScanError::TurnedFace(face, _) | ScanError::MirroredFace(face) = error {
            details.set_item("face", face.to_string())?;
        }
        if let ScanError::TurnedFace(_, amount) = error {
            details.set_item("quarters", amount.quarters())?;
        }
        let arguments = (Cause::from(refusal).name(), refusal.to_string());
        let errors = py.import("nissy._errors")?;
        Ok(PyErr::from_value(errors.call_method("scan_error", arguments, Some(&details))?))
    }
}
