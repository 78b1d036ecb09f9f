//! Learning a rig from its ordinary scans.
//!
//! Each scan is fitted as usual, which labels it. What is then left over at one place, scan after
//! scan, is the rig's doing. Taking that out labels the scans better, and so on for a few passes.

use core::fmt;

use super::linear::Vector;
use super::model::Model;
use super::{Calibration, Reading, ScanError, Scanner};

/// Fewer scans than this say more about their cubes than about the rig.
const MIN_SCANS: usize = 3;

const PASSES: usize = 6;

/// Why scans taught nothing: too few of them show a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TooFewScans {
    usable: usize,
}

impl fmt::Display for TooFewScans {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usable = self.usable;
        write!(f, "learning takes at least {MIN_SCANS} scans that show a cube, and got {usable}")
    }
}

impl core::error::Error for TooFewScans {}

impl Scanner<'_> {
    /// Learns how a rig lights each sticker, from its scans of differently scrambled cubes.
    ///
    /// They need no labels. Toss-ups count too, and scans that show no cube are left out.
    ///
    /// # Errors
    /// If fewer than three are left.
    pub fn learn<R: Copy + Into<Reading>>(
        &self,
        scans: &[[R; 54]],
    ) -> Result<Calibration, TooFewScans> {
        let mut rig = self.calibration.cloned().unwrap_or(Calibration::EVEN);
        for _ in 0..PASSES {
            let (mut sums, mut usable) = ([(0.0, Vector::ZERO, 0.0); 54], 0);
            let scanner = self.with_calibration(&rig);
            for readings in scans {
                let mut model = Model::new(scanner.calibration);
                let result = scanner.run(&mut model, &|index| readings[index].into());
                if let Ok(_) | Err(ScanError::TossUp(_) | ScanError::Unsolvable(_)) = result {
                    usable += 1;
                    model.lighting(&mut |place, weight, gain, glare| {
                        let sum = &mut sums[place];
                        *sum = (sum.0 + weight, sum.1 + gain * weight, sum.2 + glare * weight);
                    });
                }
            }
            if usable < MIN_SCANS {
                return Err(TooFewScans { usable });
            }
            for (place, (count, gain, glare)) in sums.into_iter().enumerate() {
                // As if one more scan had shown even light.
                let scale = 1.0 / (count + 1.0);
                let gain = (rig.log_gain(place) * count + gain) * scale;
                rig.set(place, gain, (rig.glare(place) * count + glare) * scale);
            }
        }
        Ok(rig)
    }
}
