//! From a camera's or a colour sensor's 54 readings to the most likely valid cube.
//!
//! It needs no calibration: the six colours, each face's light, and the shade, glare and noise are
//! all estimated from the readings. Whole pieces are matched, not stickers, so red is told from orange
//! by what the rest of the cube leaves possible. [`scan`] takes eight bits a channel. A [`Scanner`]
//! takes any range and unseen stickers, reads doubtful pieces again, and learns a rig.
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
//! let scan = scan::scan(&readings)?;
//! assert_eq!(scan.cube(), cube);
//! assert_eq!(scan.overruled().to_string(), "U1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod text;

mod assignment;
mod calibration;
mod diagnosis;
mod facelet;
mod fillings;
mod junk;
mod learn;
mod linear;
mod model;
mod noise;
mod order;
mod outcome;
mod reading;
mod refusal;
mod scanner;
mod search;
mod shares;
mod verdict;

pub use calibration::Calibration;
pub use facelet::{Facelet, FaceletSet};
pub use learn::TooFewScans;
pub use outcome::{Scan, ScanError};
pub use reading::{Reading, Rgb};
pub use refusal::Refusal;
pub use scanner::Scanner;

/// Finds the most likely solvable cube for `readings`, as [`Scanner::new`] does.
///
/// # Errors
/// If no one solvable cube stands out.
pub fn scan(readings: &[Rgb; 54]) -> Result<Scan, ScanError> {
    Scanner::new().scan(readings)
}
