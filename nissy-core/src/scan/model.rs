//! What the six colours look like under each face's lamp, fitted to one scan.
//!
//! Given each sticker's [shares](super::shares) of the colours, the colours, the lamps and the
//! [noise](super::noise) are each a weighted mean. Given those, each reading has odds for each
//! colour, which give better shares. A reading is always judged by what the *other* readings make of
//! its colour and its lamp, or a wrong guess would confirm itself.
//!
//! Light is taken to be the square of a reading. For a linear sensor that is wrong, but harmless:
//! shade and tint stay factors under any power, and such sensors sit too close for glare.

use super::calibration::Calibration;
use super::junk::{density_of_anything, difference, glints, is_dark_grey};
use super::linear::{Matrix, Vector, at_least};
use super::noise::{DARK, Evidence, Noise, Residual, Sighting};
use super::shares::ByColour;
use super::{FaceletSet, Reading, search};
use crate::Face;
use crate::format::slots::{ORDER, centre};

/// A share that is too small to be worth fitting to.
const NEGLIGIBLE: f32 = 0.02;

/// The chance that a reading is of no sticker at all, but of a gripper, a logo or a reflection.
const JUNK: f32 = 0.003;

/// The odds that a sticker plainly reads as a given other colour.
const MISREAD: f32 = 0.0001;

/// The same for a dark grey reading. It may fit a colour in deep shade, and still be of a gripper.
const COVERED: f32 = 0.03;

/// Odds below this rule a colour out.
const RULED_OUT: f32 = 0.001;

/// A channel within this share of the scan's brightest may be at the top of the sensor's range.
const CLIPPED: f32 = 0.97;

/// The variances of the lamps' brightness and tint: at the start, and at the least.
const WIDE_LAMPS: [f32; 2] = [0.3 * 0.3, 0.1 * 0.1];
const LEAST_LAMPS: [f32; 2] = [0.1 * 0.1, 0.03 * 0.03];

/// The first rounds take plain means. A centre may be a logo, so they cannot yet tell strays.
const ROUGH_ROUNDS: usize = 2;

/// Turns odds into shares.
pub(super) type Sharing = fn(&ByColour, &mut ByColour);

#[derive(Debug)]
pub(super) struct Model<'a> {
    calibration: Option<&'a Calibration>,
    light: [Vector; 54],
    /// With the glints, which say as little.
    unseen: FaceletSet,
    glints: FaceletSet,
    /// Readings that are judged, but say nothing about the colours or the lamps.
    suspects: FaceletSet,
    ceiling: f32,
    /// By the face whose centre has the colour.
    colours: [Vector; 6],
    /// How many readings each colour is the mean of.
    counts: [f32; 6],
    /// The logarithm of the light on each face, in the order of the readings.
    lamps: [Vector; 6],
    /// The variances of their brightness and their tint.
    lamp_spread: [f32; 2],
    noise: Noise,
    /// Whether the colours have stopped moving far.
    is_settled: bool,
    /// How well each reading fits each colour. The best is about 1.
    odds: ByColour,
    /// The part of each reading's odds that every colour has, because it may be no sticker at all.
    floors: [f32; 54],
    /// How much each reading counts as each colour.
    weights: ByColour,
}

impl<'a> Model<'a> {
    pub const fn new(calibration: Option<&'a Calibration>) -> Self {
        Self {
            calibration,
            light: [Vector::ZERO; 54],
            unseen: FaceletSet::EMPTY,
            glints: FaceletSet::EMPTY,
            suspects: FaceletSet::EMPTY,
            ceiling: 0.0,
            colours: [Vector::ZERO; 6],
            counts: [0.0; 6],
            lamps: [Vector::ZERO; 6],
            lamp_spread: [0.0; 2],
            noise: Noise::ZERO,
            is_settled: false,
            odds: [[0.0; 6]; 54],
            floors: [0.0; 54],
            weights: [[0.0; 6]; 54],
        }
    }

    /// Takes the reading at each place, in units of twice their mean: every cube has the same colours.
    #[inline(never)]
    pub fn read(&mut self, reading: &dyn Fn(usize) -> Reading) {
        let channels = |place| Vector(reading(place).channels().unwrap_or_default());
        let glints = glints(&channels);
        let unseen = FaceletSet::of(&|place| reading(place).channels().is_none()).or(glints);
        (self.glints, self.unseen) = (glints, unseen);
        let channels = |place| if unseen.has(place) { Vector::ZERO } else { channels(place) };
        let part = 1.0 / (3 * (54 - self.unseen.len()).max(1)) as f32;
        let mean: f32 = (0..54).map(|place| (channels(place) * part).sum()).sum();
        for (place, light) in self.light.iter_mut().enumerate() {
            let level = channels(place) * (0.5 / at_least(f32::MIN_POSITIVE, mean));
            *light = level * level;
        }
        let values = || self.light.iter().flat_map(|light| &light.0);
        self.ceiling = CLIPPED * values().fold(0.0, |most, &value| at_least(most, value));
        self.suspects = FaceletSet::of(&|place| is_dark_grey(self.light[place]));
    }

    pub const fn unseen(&self) -> FaceletSet {
        self.unseen
    }

    pub const fn glints(&self) -> FaceletSet {
        self.glints
    }

    /// The readings that the fit did without.
    pub fn set_aside(&self) -> FaceletSet {
        self.unseen.or(self.suspects)
    }

    pub const fn light(&self) -> &[Vector; 54] {
        &self.light
    }

    pub const fn odds(&self) -> &ByColour {
        &self.odds
    }

    /// Fits everything from scratch, starting with the centres for the colours.
    #[inline(never)]
    pub fn fit(&mut self, share: Sharing, rounds: usize) {
        let (mut round, mut has_restarted) = (0, false);
        while round < rounds {
            self.fit_round(share, round);
            // A centre that is not of its colour has led that colour astray, perhaps for good.
            if round == ROUGH_ROUNDS && !has_restarted && self.suspect_centres() {
                (round, has_restarted) = (0, true);
            } else if self.is_settled && self.is_plain() {
                break;
            } else {
                round += 1;
            }
        }
    }

    #[inline(never)]
    fn fit_round(&mut self, share: Sharing, round: usize) {
        if round == 0 {
            self.lamps.fill(Vector::ZERO);
            self.lamp_spread = WIDE_LAMPS;
            self.noise = Noise::WIDE;
            self.weights.as_flattened_mut().fill(0.0);
            Face::ALL.into_iter().for_each(|face| self.weights[centre(face)][face.index()] = 1.0);
        } else {
            share(&self.odds, &mut self.weights);
        }
        self.suspects.iter().for_each(|suspect| self.weights[suspect.index()].fill(0.0));
        self.is_settled = round >= ROUGH_ROUNDS;
        if self.is_settled {
            self.refit_colours();
        } else {
            self.average_colours();
            self.weights.as_flattened_mut().fill(0.0);
        }
        self.judge();
    }

    /// Adds the centres that are not of their colours to the suspects, and says if any is new.
    #[inline(never)]
    fn suspect_centres(&mut self) -> bool {
        let strays = FaceletSet::of(&|place| self.contradicts(place, ORDER[place / 9])).centres();
        let before = self.suspects;
        self.suspects = before.or(strays);
        self.suspects.len() > before.len()
    }

    /// Whether each reading that was seen fits just one colour, so that a better fit would add nothing.
    fn is_plain(&self) -> bool {
        let fits = |place: usize| self.odds[place].iter().filter(|&&odds| odds > RULED_OUT).count();
        (0..54).all(|place| self.unseen.has(place) || fits(place) == 1)
    }

    /// The reading at `place`, as yet of no colour.
    #[inline(never)]
    fn sighting(&self, place: usize) -> Sighting {
        let (seen, glare) =
            (self.light[place], self.calibration.map_or(0.0, |rig| rig.glare(place)));
        let [red, green, blue] = seen.0;
        let is_clipped = [red >= self.ceiling, green >= self.ceiling, blue >= self.ceiling];
        Sighting { seen, glare, is_clipped }
    }

    /// What a colour is multiplied by at `place`, under `lamp`.
    #[inline(never)]
    fn gain(&self, place: usize, lamp: Vector) -> Vector {
        self.calibration.map_or(lamp, |rig| lamp + rig.log_gain(place)).exp()
    }

    /// Shows `visit` each colour that the reading at `place` counts as, with its weight and residual.
    #[inline(never)]
    fn residuals(&self, place: usize, visit: &mut dyn FnMut(usize, f32, &Residual)) {
        if self.unseen.has(place) {
            return;
        }
        let mut lit = None;
        for (colour, &weight) in self.weights[place].iter().enumerate() {
            if weight > NEGLIGIBLE {
                let (sighting, gain) = lit.get_or_insert_with(|| {
                    (self.sighting(place), self.gain(place, self.lamps[place / 9]))
                });
                let body = self.colours[colour] * *gain;
                visit(colour, weight, &self.noise.compare(sighting, body, &Matrix::ZERO, 1.0));
            }
        }
    }

    /// Makes each colour the mean of its readings. Squaring the shares favours the sure ones, and
    /// bright readings count for less, or one glare would outweigh eight dark stickers.
    #[inline(never)]
    fn average_colours(&mut self) {
        for colour in 0..6 {
            let (mut sum, mut total, mut count) = (Vector::ZERO, 0.0, 0.0);
            for place in (0..54).filter(|&place| !self.unseen.has(place)) {
                let weight = self.weights[place][colour];
                if weight > NEGLIGIBLE {
                    let sighting = self.sighting(place);
                    let body = sighting.seen - Vector::splat(sighting.glare);
                    let part = weight / (1.0 + sighting.seen.sum());
                    sum += body * self.gain(place, Vector::ZERO).reciprocal() * (part * part);
                    (total, count) = (total + part * part, count + weight * weight);
                }
            }
            self.colours[colour] = (sum * (1.0 / at_least(1e-6, total))).clamp(DARK / 16.0, 1e3);
            self.counts[colour] = count;
        }
    }

    /// Moves each colour by the mean of its residuals, in which strays count for little.
    #[inline(never)]
    fn refit_colours(&mut self) {
        let (mut shifts, mut counts) = ([Vector::ZERO; 6], [0.0; 6]);
        for place in 0..54 {
            let floor = self.floors[place];
            for (weight, odds) in self.weights[place].iter_mut().zip(self.odds[place]) {
                *weight *= 1.0 - floor / odds;
            }
            self.residuals(place, &mut |colour, weight, residual| {
                let weight = weight * residual.weight();
                shifts[colour] += residual.error * residual.body.reciprocal() * weight;
                counts[colour] += weight;
            });
        }
        for ((colour, shift), count) in self.colours.iter_mut().zip(shifts).zip(counts) {
            let factor = (Vector::ONES + shift * (1.0 / (count + NEGLIGIBLE))).clamp(0.25, 4.0);
            *colour = (*colour * factor).clamp(DARK / 16.0, 1e3);
        }
        self.counts = counts;
    }

    /// Refits the lamps, finds the odds of every reading, and refits the noise.
    #[inline(never)]
    fn judge(&mut self) {
        let [brightness, tint] = self.lamp_spread;
        let prior = Matrix::new(brightness, Vector::splat(tint)).inverse().0;
        let (mut evidence, mut squares) = (Evidence::default(), Matrix::ZERO);
        for side in 0..6 {
            // What each sticker says about the lamp: a precision, and a pull on its logarithm.
            let mut says = [(Matrix::ZERO, Vector::ZERO); 9];
            let lamp = self.lamps[side];
            let (mut precision, mut pull) = (prior, prior.apply(lamp) * -1.0);
            for (place, says) in (9 * side..).zip(&mut says) {
                self.residuals(place, &mut |_, weight, residual| {
                    let weight = weight * residual.weight();
                    says.0 = says.0.plus(&residual.precision.scaled(residual.body), weight);
                    says.1 += residual.pull * residual.body * weight;
                });
                (precision, pull) = (precision.plus(&says.0, 1.0), pull + says.1);
            }
            let estimate = |precision: &Matrix, pull| {
                let covariance = precision.inverse().0;
                ((lamp + covariance.apply(pull).clamp(-1.0, 1.0)).clamp(-5.0, 5.0), covariance)
            };
            for (place, says) in (9 * side..).zip(&says) {
                let (lamp, covariance) = estimate(&precision.plus(&says.0, -1.0), pull - says.1);
                self.judge_reading(place, lamp, &covariance, &mut evidence);
            }
            let (lamp, covariance) = estimate(&precision, pull);
            self.lamps[side] = lamp;
            squares = squares.plus(&covariance, 1.0);
            squares = squares.plus(&Matrix::new(1.0, Vector::ZERO).scaled(lamp), 1.0);
        }
        self.noise.refit(&evidence);
        // The lamps' mean square, along grey and across it.
        let (each, all) = (squares.diagonal.sum(), squares.apply(Vector::ONES).sum());
        let tint = (each - all / 3.0) / 12.0;
        let brightness = all / 54.0 - tint / 3.0;
        self.lamp_spread = [at_least(LEAST_LAMPS[0], brightness), at_least(LEAST_LAMPS[1], tint)];
    }

    /// Finds the odds at `place`, under a lamp whose logarithm has the covariance `doubt`.
    #[inline(never)]
    fn judge_reading(&mut self, place: usize, lamp: Vector, doubt: &Matrix, noise: &mut Evidence) {
        let mut densities = [0.0; 6];
        let anything = density_of_anything(self.light[place]);
        if !self.unseen.has(place) {
            let (sighting, gain) = (self.sighting(place), self.gain(place, lamp));
            for (colour, density) in densities.iter_mut().enumerate() {
                // A colour that is far off stays so, and leaving it out halves the work.
                let odds = self.odds[place][colour];
                if self.is_settled && odds < RULED_OUT && odds < 1.02 * self.floors[place] {
                    continue;
                }
                let (weight, count) = (self.weights[place][colour], self.counts[colour]);
                // The reading pulled its colour towards itself, by its part of the count.
                let stretch = (count + 0.5) / (at_least(0.0, count - weight) + 0.5);
                let residual =
                    self.noise.compare(&sighting, self.colours[colour] * gain, doubt, stretch);
                // A colour whose centre is unseen starts as anything.
                *density = if count > NEGLIGIBLE { residual.density() } else { anything };
                if weight > NEGLIGIBLE {
                    noise.add(&residual, weight);
                }
            }
        }
        let best = densities.iter().fold(0.0, |best, &density| at_least(best, density));
        let misread = if is_dark_grey(self.light[place]) { COVERED } else { MISREAD };
        let floor = JUNK * anything + misread * best;
        let scale = 1.0 / (best + floor);
        self.floors[place] = floor * scale;
        for (odds, density) in self.odds[place].iter_mut().zip(&densities) {
            *odds = (density + floor) * scale;
        }
    }

    /// The odds at `place`, as costs.
    #[inline(never)]
    pub fn costs(&self, place: usize) -> [u8; 6] {
        self.odds[place].map(search::cost)
    }

    /// Whether two readings differ by less than about a seventh of the scan's white.
    #[inline(never)]
    pub fn look_alike(&self, one: usize, other: usize) -> bool {
        difference(self.light[one], self.light[other]) < 0.04
    }

    /// Whether the reading at `place` is plainly not of `colour`.
    pub fn contradicts(&self, place: usize, colour: Face) -> bool {
        let odds = self.odds[place][colour.index()];
        !self.unseen.has(place) && (odds < RULED_OUT || odds < 1.1 * self.floors[place])
    }

    /// The colour that the reading at `place` fits best, if it has one.
    pub fn likeliest(&self, place: usize) -> Option<Face> {
        let odds = |colour: Face| self.odds[place][colour.index()];
        let likelier = |best, next| if odds(next) > odds(best) { next } else { best };
        Face::ALL.into_iter().reduce(likelier).filter(|_| !self.is_junk(place))
    }

    /// Whether the reading at `place` is of none of the colours, or was not seen.
    pub fn is_junk(&self, place: usize) -> bool {
        self.floors[place] > 0.5
    }

    /// Shows `visit` each place's weight, and the logarithm of the gain and the glare that it showed.
    pub fn lighting(&self, visit: &mut dyn FnMut(usize, f32, Vector, f32)) {
        for place in 0..54 {
            self.residuals(place, &mut |_, weight, residual| {
                let (gain, glare) = self.noise.causes(residual);
                visit(place, weight * residual.weight(), gain + self.lamps[place / 9], glare);
            });
        }
    }
}
