//! A cube that was read, or the reason why none was.

use core::fmt;

use super::FaceletSet;
use crate::format::Slot;
use crate::{Amount, Cube, Face, Unsolvable};

/// A cube that was read, and how sure that is.
///
/// Confidences are probabilities under the noise that the readings themselves show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scan {
    pub(super) cube: Cube,
    pub(super) whole: f32,
    pub(super) pieces: [f32; Slot::ALL.len()],
    pub(super) overruled: FaceletSet,
    pub(super) unseen: FaceletSet,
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

    /// The stickers whose readings are plainly not of the colour that the cube gives them.
    pub const fn overruled(&self) -> FaceletSet {
        self.overruled
    }

    /// The stickers that were not seen, and have their colours from the rest.
    pub const fn unseen(&self) -> FaceletSet {
        self.unseen
    }

    /// The stickers of the pieces that most of the doubt is about: those to read again.
    pub fn doubtful(&self) -> FaceletSet {
        FaceletSet::of(&|place| Slot::holding(place).is_some_and(|slot| self.doubts(slot)))
    }

    fn doubts(&self, slot: Slot) -> bool {
        // The constant is above rounding errors.
        1.0 - self.piece_confidence(slot) > (1.0 - self.whole) / 8.0 + 1e-5
    }

    fn write_toss_up(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the scan is a toss-up between cubes")?;
        let doubtful = self.doubtful();
        let among = |set: FaceletSet| FaceletSet::of(&|i| set.has(i) && doubtful.has(i));
        let (unseen, overruled) = (among(self.unseen), among(self.overruled));
        if !unseen.is_empty() {
            write!(f, "; the rest does not settle the unseen {unseen}")?;
        }
        if !overruled.is_empty() {
            write!(f, "; something may cover {overruled}")?;
        }
        let mut lead = "; read again the";
        for slot in Slot::ALL.into_iter().filter(|&slot| self.doubts(slot)) {
            write!(f, "{} {slot}", core::mem::replace(&mut lead, ","))?;
        }
        if doubtful.is_empty() { Ok(()) } else { write!(f, " ({doubtful})") }
    }
}

/// Why readings gave no cube. If their order is in doubt, have the scanner [explain](super::Scanner::explain) it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum ScanError {
    /// Other cubes fit nearly as well as this one. Its [doubtful](Scan::doubtful) stickers are the
    /// ones to read again.
    TossUp(Scan),
    /// The readings plainly show a cube that cannot be solved.
    Unsolvable(Unsolvable),
    /// They do not fall into six colours that make up the pieces.
    NoCube,
    /// They make a cube if one face's readings are turned this way.
    TurnedFace(Face, Amount),
    /// They make a cube if one face's readings are mirrored.
    MirroredFace(Face),
    /// These centres are unseen or do not show their colours, so the faces cannot be named.
    Centres(FaceletSet),
    /// The colours of these two centres read the same.
    SameColour(Face, Face),
    /// These stickers are unseen or show none of the colours, and the rest leaves many cubes open.
    Hidden(FaceletSet),
    /// Even the nearest cube gives these stickers another colour than they plainly show.
    Contradicted(FaceletSet),
}

impl ScanError {
    /// The stickers to read again, if it is about some.
    pub fn stickers(&self) -> Option<FaceletSet> {
        match *self {
            Self::TossUp(ref scan) => Some(scan.doubtful()),
            Self::Centres(some) | Self::Hidden(some) | Self::Contradicted(some) => Some(some),
            _ => None,
        }
    }
}

impl fmt::Display for ScanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TossUp(scan) => scan.write_toss_up(f),
            Self::Unsolvable(why) => why.fmt(f),
            Self::NoCube => f.write_str(
                "the readings fit no cube; check the light, and each face's place and rotation",
            ),
            Self::TurnedFace(face, amount) => {
                let way = ["clockwise", "by half a turn", "anticlockwise"][amount.index()];
                write!(f, "the {face} face seems to be given turned: turn its readings {way}")
            }
            Self::MirroredFace(face) => write!(f, "the {face} face seems to be given mirrored"),
            Self::Centres(centres) => write!(
                f,
                "the faces cannot be named: the centres {centres} are unseen, covered or alike"
            ),
            Self::SameColour(one, other) => write!(
                f,
                "the colours of the {one} and {other} centres read the same; check the exposure"
            ),
            Self::Hidden(stickers) => {
                write!(f, "the rest does not settle the unseen or covered stickers {stickers}")
            }
            Self::Contradicted(stickers) => write!(
                f,
                "the readings fit no cube: the nearest overrules {stickers}; \
                 check those, and each face's place and rotation"
            ),
        }
    }
}

impl core::error::Error for ScanError {}
