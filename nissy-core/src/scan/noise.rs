//! How far a reading strays from its colour, and why.
//!
//! A surface sends back its own colour, in proportion to the light on it, plus a reflection of the
//! lamp itself (Shafer's dichromatic model). So a reading strays in four ways, each with a variance
//! that is fitted to the scan:
//!
//! | Cause | What it does to the light from one sticker |
//! |---|---|
//! | Shade | Multiplies all channels alike |
//! | Tint | Multiplies each channel in its own way |
//! | Glare | Adds white |
//! | Grain | Adds the sensor's noise to each channel |

use super::linear::{Matrix, Vector, at_least, rough_sqrt};

/// Readings stray by Student's t with this many degrees of freedom.
const FREEDOM: f32 = 9.0;

/// Darkness counts as this much light, which keeps a variance from vanishing with its reading.
pub(super) const DARK: f32 = 0.002;

/// The least share of its light that a sticker is taken to get.
const DEEPEST_SHADE: f32 = 0.05;

/// The variances of shade, tint, glare and grain.
#[derive(Clone, Copy, Debug)]
pub(super) struct Noise([f32; 4]);

/// The light that came from a sticker.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub seen: Vector,
    /// The white that the rig adds at its place.
    pub glare: f32,
    /// Which channels are at the top of the sensor's range.
    pub is_clipped: [bool; 3],
}

/// How a sighting differs from what was expected.
#[derive(Clone, Copy, Debug)]
pub(super) struct Residual {
    /// The colour under the lamp, in about the shade that the sticker seems to be in.
    pub body: Vector,
    pub error: Vector,
    /// The slope of the log-likelihood in the expected light.
    pub pull: Vector,
    /// The inverse of the error's covariance.
    pub precision: Matrix,
    determinant: f32,
    /// The variance in each channel for each unit of grain.
    grain: Vector,
    /// The error's square, in standard deviations.
    distance: f32,
}

/// For each cause, how much of it the residuals show, and how much was expected.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Evidence([[f32; 2]; 4]);

impl Noise {
    pub const ZERO: Self = Self([0.0; 4]);

    /// Before anything is known: brightness says little, and hue much.
    pub const WIDE: Self = Self([0.5 * 0.5, 0.1 * 0.1, 0.08 * 0.08, 0.03 * 0.03]);

    /// The least that is believed, however clean the readings.
    const LEAST: Self = Self([0.04 * 0.04, 0.02 * 0.02, 0.004 * 0.004, 0.006 * 0.006]);

    /// Compares a sighting with `body`: a colour under a lamp whose logarithm has the covariance `lamp`.
    /// The error is multiplied by `stretch`.
    #[inline(never)]
    pub fn compare(
        &self,
        sighting: &Sighting,
        body: Vector,
        lamp: &Matrix,
        stretch: f32,
    ) -> Residual {
        let Self([shade, tint, glare, grain]) = *self;
        let seen = sighting.seen - Vector::splat(sighting.glare);

        // Shade is log-normal, and may be deep. So the model is made linear about a first guess at
        // it: the share of the difference in brightness that glare would not explain better.
        let brightness = body.sum();
        let by_shade = shade * brightness * brightness;
        let share = by_shade / (by_shade + 9.0 * glare + 6.0 * grain * brightness);
        let factor = at_least(DEEPEST_SHADE, 1.0 + share * (seen.sum() / brightness - 1.0));
        let body = body * factor;
        let mut error = (seen - body * (1.0 - rough_ln(factor))) * stretch;

        let level = sighting.seen + body + Vector::splat(DARK);
        let relative = Matrix::new(shade, Vector::splat(tint)).plus(lamp, 1.0);
        let covariance = Matrix::new(glare, level * grain).plus(&relative.scaled(body), 1.0);
        let (precision, determinant) = covariance.inverse();

        let mut pull = precision.apply(error);
        if sighting.is_clipped != [false; 3] {
            (error, pull) = unclipped(error, &precision, sighting.is_clipped);
        }
        let distance = at_least(0.0, pull.dot(error));
        Residual { body, error, pull, precision, determinant, grain: level, distance }
    }

    /// Scales each variance by how much more of it was shown than expected.
    #[inline(never)]
    pub fn refit(&mut self, evidence: &Evidence) {
        for (cause, variance) in self.0.iter_mut().enumerate() {
            // One more reading, just as expected, steadies a cause that the rest say little about.
            let [shown, expected] = evidence.0[cause];
            let factor = (shown * *variance + 1.0) / (expected * *variance + 1.0);
            *variance = at_least(Self::LEAST.0[cause], *variance * factor);
        }
    }

    /// The logarithm of the gain, and the glare, that most likely caused `residual`.
    pub fn causes(&self, residual: &Residual) -> (Vector, f32) {
        let Self([shade, tint, glare, _]) = *self;
        let pull = residual.pull;
        (Matrix::new(shade, Vector::splat(tint)).apply(residual.body * pull), glare * pull.sum())
    }
}

/// The error and its pull, if each clipped channel was as much brighter as fits best.
#[inline(never)]
fn unclipped(mut error: Vector, precision: &Matrix, is_clipped: [bool; 3]) -> (Vector, Vector) {
    for channel in (0..3).filter(|&channel| is_clipped[channel]) {
        let pull = precision.apply(error).0[channel];
        error.0[channel] += at_least(0.0, -pull / precision.diagonal.0[channel]);
    }
    (error, precision.apply(error))
}

/// The logarithm: within 2% from a quarter to 4, and bounded beyond.
fn rough_ln(x: f32) -> f32 {
    3.0 * (x * x - 1.0) / (x * (x + 4.0) + 1.0)
}

impl Residual {
    /// How much it counts in a fit: the further out, the less.
    pub fn weight(&self) -> f32 {
        (FREEDOM + 3.0) / (FREEDOM + self.distance)
    }

    /// The probability density of the light that was seen.
    pub fn density(&self) -> f32 {
        // Student's t in three dimensions: its constant, and the power (FREEDOM + 3) / 2.
        let base = FREEDOM / (FREEDOM + self.distance);
        let cube = base * base * base;
        0.068 * cube * cube * rough_sqrt(at_least(0.0, self.determinant))
    }
}

impl Evidence {
    /// Counts `share` of a residual.
    #[inline(never)]
    pub fn add(&mut self, residual: &Residual, share: f32) {
        let (pull, precision) = (residual.pull, &residual.precision);
        let along = |way: Vector| [pull.dot(way) * pull.dot(way), precision.apply(way).dot(way)];
        let apart = |sizes: Vector| [(pull * pull).dot(sizes), precision.diagonal.dot(sizes)];
        let body = residual.body;
        let causes = [along(body), apart(body * body), along(Vector::ONES), apart(residual.grain)];
        for (sums, [shown, expected]) in self.0.iter_mut().zip(causes) {
            sums[0] += share * residual.weight() * shown;
            sums[1] += share * expected;
        }
    }
}
