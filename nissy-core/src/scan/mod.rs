//! From a camera's or a colour sensor's 54 readings to the most likely valid cube.
//!
//! It needs no calibration: the six colours, each face's light and the noise are all estimated from
//! the readings. Whole pieces are matched, not stickers, so red is told from orange by what the
//! rest of the cube leaves possible.
//!
//! ```
//! use nissy_core::format::facelets;
//! use nissy_core::scan::{self, Rgb};
//! use nissy_core::{Cube, Face};
//!
//! let cube: Cube = "R U F' L2 D B".parse()?;
//! let mut readings = facelets::faces(cube).map(|face| match face {
//!     Face::U => Rgb::new(230, 230, 225),
//!     Face::R => Rgb::new(200, 40, 40),
//!     Face::F => Rgb::new(30, 160, 70),
//!     Face::D => Rgb::new(230, 210, 50),
//!     Face::L => Rgb::new(240, 110, 30),
//!     Face::B => Rgb::new(30, 70, 180),
//! });
//! readings[0] = Rgb::new(255, 255, 255); // glare
//! assert_eq!(scan::scan(&readings)?.cube(), cube);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assignment;
mod colour;
mod model;
mod search;

use core::fmt;

pub use colour::Rgb;

use crate::format::Slot;
use crate::{Cube, Unsolvable};
use model::Model;
use search::Matching;

/// The colours and the light are fitted to the pieces, and the pieces matched again, until they
/// stay the same or this many times.
const MAX_ROUNDS: usize = 8;

/// The confidence below which a scan is refused.
const SURE: f32 = 0.99;

/// The most stickers that may plainly show another colour than the one that they are given.
const MAX_OVERRULED: usize = 2;

/// A cube that was read, and how sure that is.
///
/// Confidences are probabilities under the noise that the readings themselves show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scan {
    cube: Cube,
    whole: f32,
    pieces: [f32; Slot::ALL.len()],
}

impl Scan {
    /// The cube. It can be solved, and its colours are named by the centres as it was held.
    pub const fn cube(&self) -> Cube {
        self.cube
    }

    /// How likely it is that every piece is right, from 0 to 1.
    pub const fn confidence(&self) -> f32 {
        self.whole
    }

    /// How likely it is that the piece in `slot` is right, and the right way round.
    pub const fn piece_confidence(&self, slot: Slot) -> f32 {
        self.pieces[slot.index()]
    }
}

/// Why readings gave no cube.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ScanError {
    /// Other cubes fit nearly as well as this one. Its least sure pieces are the ones to read again.
    TossUp(Scan),
    /// The readings plainly show a cube that cannot be solved.
    Unsolvable(Unsolvable),
    /// They do not fall into six colours that make up the pieces.
    NoCube,
}

impl fmt::Display for ScanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TossUp(scan) => {
                f.write_str("the scan is a toss-up between cubes")?;
                let mut lead = "; read again the";
                let doubt = 1.0 - scan.whole;
                for slot in Slot::ALL {
                    if 1.0 - scan.piece_confidence(slot) > doubt / 4.0 {
                        write!(f, "{lead} {slot}")?;
                        lead = ",";
                    }
                }
                Ok(())
            }
            Self::Unsolvable(why) => why.fmt(f),
            Self::NoCube => f.write_str(
                "the readings fit no cube; check the light, and each face's place and rotation",
            ),
        }
    }
}

impl core::error::Error for ScanError {}

/// Finds the most likely solvable cube for `readings`, which are in the order of
/// [facelets](crate::format::facelets).
///
/// # Errors
/// If no one solvable cube stands out.
#[inline(never)]
pub fn scan(readings: &[Rgb; 54]) -> Result<Scan, ScanError> {
    // Both are filled in place, by stages that are kept out of line: each copy, or stage inlined
    // here, would cost a microcontroller up to a kilobyte of stack.
    let mut model = Model::ZEROS;
    let mut matching = Matching::ZEROS;
    model.read(readings);
    matching.update(model.costs());
    let mut pieces = matching.guess();
    for round in 1..=MAX_ROUNDS {
        model.fit(&pieces);
        matching.update(model.costs());
        let before = core::mem::replace(&mut pieces, matching.guess());
        // The first fit starts too far off to be final.
        if pieces == before && round > 1 {
            break;
        }
    }
    if model.overruled(&pieces) > MAX_OVERRULED {
        return Err(ScanError::NoCube);
    }
    let scan = matching.weigh()?;
    if scan.whole >= SURE { Ok(scan) } else { Err(ScanError::TossUp(scan)) }
}
