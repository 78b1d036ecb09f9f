//! Synthetic scans: made-up readings of random cubes, and the naive way to read them.

use std::array::from_fn;
use std::f64::consts::TAU;

use nissy_core::Cube;
use nissy_core::scan::{self, Reading, Rgb, Scan, ScanError, Scanner};
use rand::{Rng, RngCore, SeedableRng};
use rand_pcg::Pcg64;

const FACES: &str = "URFDLB";

/// Sticker colours in the order URFDLB.
pub type Palette = [[u8; 3]; 6];

/// Bright plastic, classic vinyl, and either through a washed-out webcam.
#[rustfmt::skip]
pub const PALETTES: [(&str, Palette); 3] = [
    ("plastic", [[225, 225, 220], [205, 40, 45], [40, 180, 75], [225, 215, 50], [235, 110, 35], [30, 90, 200]]),
    ("vinyl", [[230, 230, 230], [183, 18, 52], [0, 155, 72], [235, 200, 0], [235, 88, 0], [0, 70, 173]]),
    ("webcam", [[200, 205, 210], [185, 70, 70], [75, 165, 105], [200, 195, 95], [215, 110, 70], [60, 100, 175]]),
];

/// The colours, and the standard deviations of all that goes wrong. Light is in natural logarithms
/// of its intensity.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// The stickers under even white light.
    pub palette: Palette,
    /// Of each channel of each reading, out of 255.
    pub noise: f64,
    /// Of the light on each face.
    pub face_light: f64,
    /// Of each channel of that light.
    pub tint: f64,
    /// Of its change from one sticker to the next, across and down.
    pub gradient: f64,
}

impl Conditions {
    /// Noise and uneven light together.
    pub const MIXED: Self = Self::new([8.0, 0.2, 0.06, 0.08]);

    /// So bad that some scans are toss-ups.
    pub const POOR: Self = Self::new([18.0, 0.2, 0.06, 0.08]);

    /// `MIXED`, then mostly a noisy sensor, mostly shadows, and mostly a shifting white balance.
    pub const KINDS: [(&str, Self); 4] = [
        ("mixed", Self::MIXED),
        ("noisy", Self::new([12.0, 0.05, 0.02, 0.02])),
        ("shaded", Self::new([3.0, 0.3, 0.02, 0.15])),
        ("tinted", Self::new([3.0, 0.1, 0.2, 0.03])),
    ];

    const fn new([noise, face_light, tint, gradient]: [f64; 4]) -> Self {
        Self { palette: PALETTES[0].1, noise, face_light, tint, gradient }
    }

    /// Everything `factor` times as bad.
    #[must_use]
    pub fn times(self, factor: f64) -> Self {
        let deviations = [self.noise, self.face_light, self.tint, self.gradient];
        Self { palette: self.palette, ..Self::new(deviations.map(|value| value * factor)) }
    }

    /// These conditions, scaled until [`nearest_centre`] gets half of `cubes` cubes right.
    #[must_use]
    pub fn halving_the_baseline(self, cubes: usize) -> Self {
        let (mut low, mut high) = (0.0, 4.0);
        for _ in 0..10 {
            let middle = f64::midpoint(low, high);
            let right = baseline(self.times(middle).scans(0).take(cubes));
            *(if 2 * right > cubes { &mut low } else { &mut high }) = middle;
        }
        self.times(high)
    }

    /// Readings of the cube with these facelets.
    pub fn read(self, facelets: &str, rng: &mut Pcg64) -> [Rgb; 54] {
        let mut normal = |deviation| normal(rng, deviation);
        let lights: [_; 6] = from_fn(|_| {
            let level = normal(self.face_light);
            ([(); 3].map(|()| level + normal(self.tint)), [(); 2].map(|()| normal(self.gradient)))
        });
        from_fn(|place| {
            let colour = self.palette[FACES.find(&facelets[place..=place]).expect("a face letter")];
            let (light, [across, down]) = lights[place / 9];
            let slope = across * ((place % 3) as f64 - 1.0) + down * ((place % 9 / 3) as f64 - 1.0);
            Rgb::from(from_fn(|channel| {
                let lit = linear(colour[channel]) * (light[channel] + slope).exp();
                (255.0 * lit.powf(1.0 / GAMMA) + normal(self.noise)).round() as u8
            }))
        })
    }

    /// What becomes of the toss-ups among `count` scans once their doubtful stickers are read again.
    pub fn second_readings(self, seed: u64, count: usize) -> Tally {
        let (scanner, mut rng) = (Scanner::new(), Pcg64::seed_from_u64(seed));
        let mut tally = Tally::default();
        for _ in 0..count {
            // The light stays as it was, and only the sensor's noise is new.
            let cube = Cube::random(|| rng.next_u64());
            let lit = Self { noise: 0.0, ..self }.read(&cube.to_string(), &mut rng);
            let mut read = |place: usize| {
                let noisy = |level| f64::from(level) + normal(&mut rng, self.noise);
                Reading::from(Rgb::from(<[u8; 3]>::from(lit[place]).map(noisy).map(|x| x as u8)))
            };
            let mut readings = from_fn(&mut read);
            if let Err(ScanError::TossUp(first)) = scanner.scan(&readings) {
                tally.add(cube, scanner.rescan(&mut readings, &first, |at| read(at.index())));
            }
        }
        tally
    }

    /// Random cubes with their readings, without end.
    pub fn scans(self, seed: u64) -> impl Iterator<Item = (Cube, [Rgb; 54])> {
        let mut rng = Pcg64::seed_from_u64(seed);
        std::iter::repeat_with(move || {
            let cube = Cube::random(|| rng.next_u64());
            (cube, self.read(&cube.to_string(), &mut rng))
        })
    }
}

/// Readings of the cube with these facelets by a linear sensor with its own weak lamp, like the EV3's.
/// Its distance differs by face and by sticker, more so as `badness` goes from 0 to 1.
pub fn read_dimly(facelets: &str, badness: f64, rng: &mut Pcg64) -> [Rgb; 54] {
    const DIM: Palette =
        [[50, 75, 55], [22, 10, 4], [5, 30, 10], [28, 35, 6], [32, 16, 6], [5, 15, 18]];
    let mut normal = |deviation| normal(rng, deviation * badness);
    let faces = [(); 6].map(|()| normal(0.1));
    from_fn(|place| {
        let colour = DIM[FACES.find(&facelets[place..=place]).expect("a face letter")];
        let gain = (faces[place / 9] + normal(0.1)).exp();
        Rgb::from(colour.map(|level| (f64::from(level) * gain + normal(1.0)).round() as u8))
    })
}

fn normal(rng: &mut Pcg64, deviation: f64) -> f64 {
    let (radius, angle): (f64, f64) = rng.random();
    deviation * (-2.0 * (1.0 - radius).ln()).sqrt() * (TAU * angle).cos()
}

const GAMMA: f64 = 2.2;

fn linear(channel: u8) -> f64 {
    (f64::from(channel) / 255.0).powf(GAMMA)
}

fn cielab(reading: [u8; 3]) -> [f64; 3] {
    let rows = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8727]];
    let light = reading.map(linear);
    let [x, y, z] = rows.map(|row| (0..3).map(|i| row[i] * light[i]).sum::<f64>().cbrt());
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// The facelets when each sticker takes the colour of the centre nearest to it in `space`.
pub fn nearest_centre(readings: &[Rgb; 54], space: fn([u8; 3]) -> [f64; 3]) -> String {
    let points = readings.map(|reading| space(reading.into()));
    let nearest = |point: [f64; 3]| {
        let distance =
            |face: usize| (0..3).map(|i| (point[i] - points[9 * face + 4][i]).powi(2)).sum();
        let faces = FACES.chars().enumerate().map(|(face, letter)| (distance(face), letter));
        faces.min_by(|a, b| f64::total_cmp(&a.0, &b.0)).expect("six faces").1
    };
    points.map(nearest).iter().collect()
}

/// How many scans [`nearest_centre`] gets right, in RGB or in CIELAB, whichever does better.
pub fn baseline(scans: impl Iterator<Item = (Cube, [Rgb; 54])>) -> usize {
    let spaces = [cielab, |reading: [u8; 3]| reading.map(f64::from)];
    let mut right = [0; 2];
    for (cube, readings) in scans {
        for (count, space) in right.iter_mut().zip(spaces) {
            *count += usize::from(nearest_centre(&readings, space) == cube.to_string());
        }
    }
    right[0].max(right[1])
}

/// What the scanner made of some scans.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Accepted, and the true cube.
    pub right: usize,
    /// Refused.
    pub refused: usize,
    /// Accepted, and another cube.
    pub wrong: usize,
}

impl Tally {
    /// Counts the `result` of scanning `cube`.
    pub fn add(&mut self, cube: Cube, result: Result<Scan, ScanError>) {
        match result {
            Ok(scan) if scan.cube() == cube => self.right += 1,
            Ok(_) => self.wrong += 1,
            Err(_) => self.refused += 1,
        }
    }
}

impl FromIterator<(Cube, [Rgb; 54])> for Tally {
    fn from_iter<I: IntoIterator<Item = (Cube, [Rgb; 54])>>(scans: I) -> Self {
        let mut tally = Self::default();
        for (cube, readings) in scans {
            tally.add(cube, scan::scan(&readings));
        }
        tally
    }
}

/// A robot that lights each sticker in its own way, the same in every scan.
#[derive(Clone, Debug)]
pub struct Rig([([f64; 3], f64); 54]);

impl Rig {
    /// Shadows down to a third, a tint of up to 25%, and glare of up to a quarter of white.
    pub fn random(seed: u64) -> Self {
        let mut rng = Pcg64::seed_from_u64(seed);
        Self(from_fn(|_| {
            let shade = rng.random_range(-1.1..0.0_f64).exp();
            let gains = [(); 3].map(|()| shade * rng.random_range(0.75..1.25));
            (gains, 0.25 * rng.random::<f64>().powi(2))
        }))
    }

    /// Random cubes with this rig's readings, without end.
    pub fn scans(&self, seed: u64) -> impl Iterator<Item = (Cube, [Rgb; 54])> {
        let light = |(gains, glare): ([f64; 3], f64), reading: Rgb| {
            let channels = <[u8; 3]>::from(reading);
            let lit = |channel: usize| linear(channels[channel]) * gains[channel] + glare;
            Rgb::from(from_fn(|channel| (255.0 * lit(channel).powf(1.0 / GAMMA)).round() as u8))
        };
        let conditions = Conditions { palette: PALETTES[2].1, ..Conditions::MIXED.times(0.4) };
        let scans = conditions.scans(seed);
        scans.map(move |(cube, even)| (cube, from_fn(|place| light(self.0[place], even[place]))))
    }
}
