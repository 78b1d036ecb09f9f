//! The light that a rig puts on each sticker, scan after scan.

use core::fmt;
use core::str::FromStr;

use super::Facelet;
use super::linear::Vector;
use crate::UnknownName;

/// The first line of the text. It tells a calibration from a file of readings, and from later kinds.
const HEADING: &str = "// nissy calibration 1";

/// The numbers are in thousandths.
const UNIT: f32 = 1000.0;

/// How a rig lights each of the 54 places. [`Scanner::learn`](super::Scanner::learn) makes one.
///
/// It is written as Rust, so one file serves both `str::parse` and firmware:
///
/// ```text
/// const RIG: Calibration = Calibration::new(include!("rig.txt"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Calibration(pub(super) [[i16; 4]; 54]);

impl Calibration {
    /// Even light, and no glare.
    pub(super) const EVEN: Self = Self([[0; 4]; 54]);

    /// The calibration with these rows, in the order of facelets.
    ///
    /// A row has the natural logarithms of the gains in red, green and blue, and then the glare. All
    /// are in thousandths, and relative to the mean of a scan.
    pub const fn new(rows: [[i16; 4]; 54]) -> Self {
        Self(rows)
    }

    pub(super) fn log_gain(&self, place: usize) -> Vector {
        let [red, green, blue, _] = self.0[place];
        (Vector([red.into(), green.into(), blue.into()]) * (1.0 / UNIT)).clamp(-5.0, 5.0)
    }

    pub(super) fn glare(&self, place: usize) -> f32 {
        f32::from(self.0[place][3]) / UNIT
    }

    pub(super) fn set(&mut self, place: usize, log_gain: Vector, glare: f32) {
        let [red, green, blue] = log_gain.0;
        self.0[place] = [red, green, blue, glare].map(|value| libm::roundf(value * UNIT) as i16);
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{HEADING}\n// Thousandths: the log of the gain in red, green and blue; glare.\n["
        )?;
        for ([red, green, blue, glare], facelet) in self.0.iter().zip(Facelet::ALL) {
            writeln!(f, "    [{red:5}, {green:5}, {blue:5}, {glare:5}], // {facelet}")?;
        }
        f.write_str("]")
    }
}

impl FromStr for Calibration {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let text = text.trim_start_matches('\u{FEFF}').trim_start();
        let lines = text.split(['\n', '\r']);
        if lines.clone().next().map(str::trim_end) != Some(HEADING) {
            return Err(UnknownName::expected("a first line of `// nissy calibration 1`"));
        }
        let is_separator = |mark: char| mark.is_whitespace() || "[],".contains(mark);
        let code = lines.filter_map(|line| line.split("//").next());
        let mut words = code.flat_map(|line| line.split(is_separator)).filter(|w| !w.is_empty());
        let malformed = UnknownName::expected("54 rows of four whole numbers, in brackets");
        let mut rig = Self::EVEN;
        for value in rig.0.as_flattened_mut() {
            *value = words.next().and_then(|word| word.parse().ok()).ok_or(malformed)?;
        }
        // Without its closing brackets, the last number may have been cut short.
        let is_closed = text.matches('[').count() == text.matches(']').count();
        if words.next().is_none() && is_closed { Ok(rig) } else { Err(malformed) }
    }
}
