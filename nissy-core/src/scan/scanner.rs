//! The scanner's settings, and the order of its work.

use super::ScanError::{Centres, TossUp, Unsolvable};
use super::model::Model;
use super::{Calibration, Facelet, Reading, Scan, ScanError, diagnosis, shares, verdict};
use crate::format::Layout;

/// The most rounds of fitting. Plain readings take fewer.
const ROUNDS: usize = 8;

/// Settings for scanning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scanner<'a> {
    pub(super) calibration: Option<&'a Calibration>,
    pub(super) layout: Layout,
    sure: f32,
}

impl Scanner<'_> {
    /// Takes readings in the order of [facelets](crate::format::facelets), with no calibration, and
    /// accepts a cube that is 99% sure.
    pub const fn new() -> Self {
        Self { calibration: None, layout: Layout::STANDARD, sure: 0.99 }
    }

    /// Takes the readings in another order.
    #[must_use]
    pub const fn with_layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Accepts a cube whose [confidence](Scan::confidence) is at least `sure`, from 0 to 1.
    #[must_use]
    pub const fn with_sure(self, sure: f32) -> Self {
        Self { sure, ..self }
    }

    /// Allows for the light of a rig that was [learnt](Self::learn).
    #[must_use]
    pub const fn with_calibration(self, calibration: &Calibration) -> Scanner<'_> {
        Scanner { calibration: Some(calibration), layout: self.layout, sure: self.sure }
    }

    /// Finds the most likely solvable cube for `readings`: [`Reading`]s, [`Rgb`](super::Rgb)s, or a
    /// sensor's own `[u16; 3]`.
    ///
    /// # Errors
    /// If no one solvable cube stands out.
    #[inline(never)]
    pub fn scan<R: Copy + Into<Reading>>(&self, readings: &[R; 54]) -> Result<Scan, ScanError> {
        self.run(&mut Model::new(self.calibration), &|index| readings[index].into())
    }

    /// After a [toss-up](ScanError::TossUp), has `read` read each [doubtful](Scan::doubtful) sticker
    /// again, puts that into `readings`, and scans those. A sticker that is not seen this time keeps
    /// its first reading.
    ///
    /// The two readings are not pooled: a glare or a shadow that spoilt both would count twice.
    ///
    /// # Errors
    /// As [`scan`](Self::scan).
    pub fn rescan(
        &self,
        readings: &mut [Reading; 54],
        toss_up: &Scan,
        mut read: impl FnMut(Facelet) -> Reading,
    ) -> Result<Scan, ScanError> {
        for facelet in toss_up.doubtful().iter() {
            let second = read(facelet);
            if second != Reading::UNSEEN {
                readings[self.layout.index(facelet.index())] = second;
            }
        }
        self.scan(readings)
    }

    /// Fits `model` to the readings, and decides on them.
    // The large values are filled in place, by stages that are kept out of line: each copy, or stage
    // inlined here, would cost a microcontroller up to kilobytes of stack.
    #[inline(never)]
    pub(super) fn run(
        &self,
        model: &mut Model<'_>,
        reading: &dyn Fn(usize) -> Reading,
    ) -> Result<Scan, ScanError> {
        model.read(&|place| reading(self.layout.index(place)));
        if let Some(error) = diagnosis::hopeless(model) {
            return Err(error);
        }
        model.fit(shares::among_pieces, ROUNDS);
        match (verdict::decide(model, self.sure), model.set_aside().centres()) {
            (result @ (Ok(_) | Err(TossUp(_) | Unsolvable(_) | Centres(_))), _) => result,
            // The fit starts from the centres, so it is their lack that led it astray.
            (Err(_), centres) if centres.len() > 1 => Err(Centres(centres)),
            (result, _) => result,
        }
    }
}

impl Default for Scanner<'_> {
    fn default() -> Self {
        Self::new()
    }
}
