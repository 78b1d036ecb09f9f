//! Synthetic scans in which something happened that the model of the light does not cover.

use std::array::from_fn;

use nissy_core::Cube;
use nissy_core::scan::{ScanError, Scanner};
use rand::seq::SliceRandom;
use rand::{Rng, RngCore, SeedableRng};
use rand_pcg::Pcg64;

use crate::synthetic::{Conditions, PALETTES, read_dimly};

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// One face is given turned.
    TurnedFace,
    /// One face is given mirrored.
    MirroredFace,
    /// The faces come in a random order.
    FaceOrder,
    /// The robot's shafts hide all six centres.
    DarkCentres,
    /// They hide two to five.
    SomeDarkCentres,
    /// Dark grippers cover four edge stickers.
    DarkGrippers,
    /// Grippers of a random colour do, which may be a sticker's.
    ColouredGrippers,
    /// One centre has a logo of a random colour.
    Logo,
    /// One reading is many times as bright as white.
    Glint,
}

impl Mishap {
    /// Every kind.
    pub const ALL: [Self; 9] = [
        Self::TurnedFace,
        Self::MirroredFace,
        Self::FaceOrder,
        Self::DarkCentres,
        Self::SomeDarkCentres,
        Self::DarkGrippers,
        Self::ColouredGrippers,
        Self::Logo,
        Self::Glint,
    ];

    /// Random cubes with their readings, in every palette and from clean to poor, without end. One in
    /// four is from a dim linear sensor.
    ///
    /// Stickers that are out of order now and then make another solvable cube, which no scanner could
    /// tell. Such a scan comes with that cube.
    pub fn scans(self, seed: u64) -> impl Iterator<Item = (Cube, [[u16; 3]; 54])> {
        let mut rng = Pcg64::seed_from_u64(seed);
        std::iter::repeat_with(move || {
            let palette = PALETTES.get(rng.random_range(0..4)).map(|palette| palette.1);
            let cube = Cube::random(|| rng.next_u64());
            let (facelets, order) = (cube.to_string(), self.order(&mut rng));
            let badness = rng.random_range(0.2..1.0);
            let readings = match palette {
                Some(palette) => Conditions { palette, ..Conditions::MIXED }
                    .times(badness)
                    .read(&facelets, &mut rng),
                None => read_dimly(&facelets, badness, &mut rng),
            };
            let mut readings = order.map(|place| <[u8; 3]>::from(readings[place]).map(u16::from));
            self.cover(&mut readings, if palette.is_some() { 1 } else { 4 }, &mut rng);
            let shown: String = order.iter().map(|&place| &facelets[place..=place]).collect();
            let shown = shown.parse::<Cube>().ok().filter(|shown| shown.check().is_ok());
            (shown.map_or(cube, Cube::as_held), readings)
        })
    }

    /// Whether the scanner, which refused `readings` with `error`, says what happened.
    pub fn is_named(self, readings: &[[u16; 3]; 54], error: &ScanError) -> bool {
        match (self, error) {
            (Self::FaceOrder, _) => Scanner::new().likely_layout(readings).is_some(),
            (Self::TurnedFace, ScanError::TurnedFace(..))
            | (Self::MirroredFace, ScanError::MirroredFace(_))
            | (Self::DarkCentres | Self::SomeDarkCentres | Self::Logo, ScanError::Centres(_)) => {
                true
            }
            (Self::DarkGrippers | Self::ColouredGrippers, _) => match error {
                ScanError::TossUp(scan) => !scan.overruled().is_empty(),
                other => matches!(other, ScanError::Hidden(_) | ScanError::Contradicted(_)),
            },
            _ => false,
        }
    }

    /// The place that each reading is taken from.
    fn order(self, rng: &mut Pcg64) -> [usize; 54] {
        let mut order: [usize; 54] = from_fn(|place| place);
        let (faces, _) = order.as_chunks_mut::<9>();
        match self {
            Self::TurnedFace | Self::MirroredFace => {
                let face = &mut faces[rng.random_range(0..6)];
                let is_mirrored = self == Self::MirroredFace;
                if is_mirrored {
                    face.chunks_mut(3).for_each(<[usize]>::reverse);
                }
                for _ in 0..rng.random_range(usize::from(!is_mirrored)..4) {
                    *face = [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|from| face[from]);
                }
            }
            Self::FaceOrder => faces.shuffle(rng),
            _ => {}
        }
        order
    }

    /// Covers stickers, for a sensor that reads them `dimness` times lower than a camera.
    fn cover(self, readings: &mut [[u16; 3]; 54], dimness: u16, rng: &mut Pcg64) {
        let centres: Vec<usize> = (4..54).step_by(9).collect();
        let edges: Vec<usize> = (0..54).filter(|place| place % 9 % 2 == 1).collect();
        let (dark, any) = ([rng.random_range(10..60); 3], rng.random::<[u8; 3]>().map(u16::from));
        let (mut places, count, colour) = match self {
            Self::TurnedFace | Self::MirroredFace | Self::FaceOrder => return,
            Self::DarkCentres => (centres, 6, dark),
            Self::SomeDarkCentres => (centres, rng.random_range(2..6), dark),
            Self::DarkGrippers => (edges, 4, dark),
            Self::ColouredGrippers => (edges, 4, any),
            Self::Logo => (centres, 1, any),
            Self::Glint => ((0..54).collect(), 1, [1 << rng.random_range(9..16); 3]),
        };
        for &mut place in places.partial_shuffle(rng, count).0 {
            let jittered =
                colour.map(|level| level.saturating_add_signed(rng.random_range(-10..=10)));
            readings[place] = jittered.map(|level| level / dimness);
        }
    }
}
