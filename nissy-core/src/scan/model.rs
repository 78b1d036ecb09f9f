//! What the six colours look like under each face's light, and how far readings stray from that.
//!
//! A reading is taken to be its sticker's colour, brightened and tinted by the light on its face, plus
//! noise. Given a cube, the colours, the lights and the noise are each a weighted mean. Given those,
//! each reading has a cost for each colour, from which the search finds a better cube.

use super::colour::{Lab, Rgb};
use crate::Face;
use crate::cube::Pieces;
use crate::format::facelets::paint;
use crate::format::slots::{ORDER, centre};

/// Costs are negative log-likelihoods, in these parts of a nat.
pub(super) const NAT: i32 = 16;

/// For each place and colour, how badly the reading there fits that colour.
pub(super) type Costs = [[u16; 6]; 54];

/// Readings stray by Student's t with this many degrees of freedom. Its heavy tails keep glare or
/// a logo from outweighing the other stickers.
const FREEDOM: f32 = 10.0;

/// A reading pulls the colour that it is given a ninth of the way towards itself. Unless that is
/// undone, a wrong guess confirms itself.
const WITHOUT_ITSELF: f32 = (9.0 / 8.0) * (9.0 / 8.0);

/// The least variance that is believed, however clean the readings.
const MIN_VARIANCE: f32 = 0.006 * 0.006;

/// How many stickers' worth of belief there is that a face's light is white.
const WHITE_LIGHT_PRIOR: f32 = 4.0;

/// A sticker plainly shows another colour if that fits better by this much.
const PLAINLY: u16 = 7 * NAT as u16;

/// The light on one face.
#[derive(Clone, Copy, Debug)]
struct Light {
    gain: f32,
    /// The cast that it adds for each unit of lightness.
    tint: Lab,
}

impl Light {
    fn on(self, colour: Lab) -> Lab {
        (colour + self.tint * colour.lightness()) * self.gain
    }

    fn removed_from(self, reading: Lab) -> Lab {
        (reading - self.tint * reading.lightness()) * (1.0 / self.gain)
    }
}

/// The square of a reading's distance from a colour, split into the part that brighter or dimmer
/// light would explain and the rest.
#[derive(Clone, Copy, Debug)]
struct Spread {
    brightness: f32,
    colour: f32,
}

#[derive(Debug)]
pub(super) struct Model {
    readings: [Lab; 54],
    /// By the face whose centre has the colour.
    colours: [Lab; 6],
    /// In the order of the readings.
    lights: [Light; 6],
    /// The variances.
    noise: Spread,
    costs: Costs,
}

impl Model {
    pub const ZEROS: Self = Self {
        readings: [Lab::ZERO; 54],
        colours: [Lab::ZERO; 6],
        lights: [Light { gain: 0.0, tint: Lab::ZERO }; 6],
        noise: Spread { brightness: 0.0, colour: 0.0 },
        costs: [[0; 6]; 54],
    };

    /// Takes the centres for the colours and the light for even, and trusts brightness little.
    #[inline(never)]
    pub fn read(&mut self, readings: &[Rgb; 54]) {
        self.lights.fill(Light { gain: 1.0, tint: Lab::ZERO });
        self.noise = Spread { brightness: 0.12 * 0.12, colour: 0.025 * 0.025 };
        self.readings.iter_mut().zip(readings).for_each(|(lab, &rgb)| *lab = rgb.into());
        self.colours = Face::ALL.map(|face| self.readings[centre(face)]);
        self.update_costs(None);
    }

    pub const fn costs(&self) -> &Costs {
        &self.costs
    }

    fn spread(&self, place: usize, colour: Face) -> Spread {
        let expected = self.lights[place / 9].on(self.colours[colour.index()]);
        let error = self.readings[place] - expected;
        let brightness = error.dot(expected) * error.dot(expected) / expected.dot(expected);
        Spread { brightness, colour: (error.dot(error) - brightness).max(0.0) }
    }

    /// The squared distance in standard deviations.
    fn distance(&self, spread: Spread) -> f32 {
        spread.brightness / self.noise.brightness + spread.colour / self.noise.colour
    }

    fn update_costs(&mut self, fitted_to: Option<&[Face; 54]>) {
        for place in 0..54 {
            for colour in Face::ALL {
                let mut distance = self.distance(self.spread(place, colour));
                if fitted_to.is_some_and(|faces| faces[place] == colour) {
                    distance *= WITHOUT_ITSELF;
                }
                let nats = (FREEDOM + 3.0) / 2.0 * libm::logf(1.0 + distance / FREEDOM);
                self.costs[place][colour.index()] = (nats * NAT as f32) as u16;
            }
        }
    }

    /// How much a reading counts in a fit: the further out, the less.
    fn weight(&self, place: usize, colour: Face) -> f32 {
        (FREEDOM + 3.0) / (FREEDOM + self.distance(self.spread(place, colour)))
    }

    /// Refits everything, supposing that the cube is `pieces`.
    #[inline(never)]
    pub fn fit(&mut self, pieces: &Pieces) {
        let faces = paint(|slot| pieces.get(slot));
        for _ in 0..2 {
            self.fit_colours(&faces);
            (0..ORDER.len()).for_each(|side| self.fit_light(side, &faces));
            self.fit_noise(&faces);
        }
        self.update_costs(Some(&faces));
    }

    fn fit_colours(&mut self, faces: &[Face; 54]) {
        for colour in Face::ALL {
            let (mut sum, mut total) = (Lab::ZERO, 0.0);
            for place in (0..54).filter(|&place| faces[place] == colour) {
                let weight = self.weight(place, colour);
                sum = sum + self.lights[place / 9].removed_from(self.readings[place]) * weight;
                total += weight;
            }
            self.colours[colour.index()] = sum * (1.0 / total);
        }
    }

    fn fit_light(&mut self, side: usize, faces: &[Face; 54]) {
        let (mut overlap, mut size) = (0.0, 0.0);
        let (mut cast, mut total) = (Lab::ZERO, WHITE_LIGHT_PRIOR);
        for (place, &face) in faces.iter().enumerate().skip(9 * side).take(9) {
            let (reading, colour) = (self.readings[place], self.colours[face.index()]);
            let weight = self.weight(place, face);
            overlap += weight * reading.lightness() * colour.lightness();
            size += weight * colour.lightness() * colour.lightness();
            let shift = reading * (1.0 / reading.lightness()) - colour * (1.0 / colour.lightness());
            cast = cast + shift * weight;
            total += weight;
        }
        self.lights[side] = Light { gain: overlap / size, tint: cast * (1.0 / total) };
    }

    fn fit_noise(&mut self, faces: &[Face; 54]) {
        let (mut brightness, mut colour) = (0.0, 0.0);
        for (place, &face) in faces.iter().enumerate() {
            let (spread, weight) = (self.spread(place, face), self.weight(place, face));
            brightness += weight * spread.brightness;
            colour += weight * spread.colour;
        }
        // Six colours and six lights were fitted to the same readings, in each dimension.
        const FREE: f32 = 54.0 - 12.0;
        self.noise = Spread {
            brightness: brightness / FREE + MIN_VARIANCE,
            colour: colour / (2.0 * FREE) + MIN_VARIANCE,
        };
    }

    /// The number of stickers that plainly show another colour than they have in `pieces`.
    #[inline(never)]
    pub fn overruled(&self, pieces: &Pieces) -> usize {
        let is_overruled = |(costs, face): &(&[u16; 6], Face)| {
            costs.iter().any(|&other| costs[face.index()].saturating_sub(other) > PLAINLY)
        };
        self.costs.iter().zip(paint(|slot| pieces.get(slot))).filter(is_overruled).count()
    }
}
