//! Cube types for fuzzers.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::{Cube, Pieces, permutation};
use crate::alg::{Commas, Parentheses};
use crate::format::{Format, Layout, Slot};
use crate::{Amount, Axis, Corner, Edge, Face, FaceSet, Flip, Layer, Length, Metric, Move};
use crate::{Orientation, Symmetry, Turn, Twist};

macro_rules! arbitrary {
    ($($type:ty, $bytes:literal, |$input:ident| $make:expr;)*) => {$(
        impl<'a> Arbitrary<'a> for $type {
            fn arbitrary($input: &mut Unstructured<'a>) -> Result<Self> {
                Ok($make)
            }

            fn size_hint(_depth: usize) -> (usize, Option<usize>) {
                ($bytes, Some($bytes))
            }
        }
    )*};
    ($($type:ty),*) => {
        arbitrary!($($type, 1, |input| *input.choose(&Self::ALL[..])?;)*);
    };
}

arbitrary!(Amount, Axis, Corner, Edge, Face, Flip, Format, Metric, Move);
arbitrary!(Orientation, Slot, Symmetry, Turn, Twist);
arbitrary! {
    Layer, 1, |input| Move::arbitrary(input)?.layer();
    Length, 1, |input| Self::new(input.arbitrary()?);
    Parentheses, 1, |input| *input.choose(&[Self::Niss, Self::Group])?;
    Commas, 1, |input| *input.choose(&[Self::Separator, Self::Commutator])?;
    FaceSet, 1, |input| {
        let bits = u8::arbitrary(input)?;
        Face::ALL.into_iter().filter(|face| bits >> face.index() & 1 == 1).collect()
    };
    Layout, 2, |input| Self::all().nth(input.int_in_range(0..=720)?).unwrap_or_default();
}

/// Any cube that can be put together, held in any way. One in twelve can be solved; for only those,
/// collect arbitrary [`Move`]s.
impl<'a> Arbitrary<'a> for Cube {
    fn arbitrary(input: &mut Unstructured<'a>) -> Result<Self> {
        let corners = permutation(u16::arbitrary(input)?.into());
        let mut pieces = Pieces { corners, edges: permutation(input.arbitrary()?) };
        for slot in Slot::ALL {
            let turns = input.choose_index(slot.stickers().len())?;
            pieces.set(slot, (pieces.get(slot).0, turns));
        }
        Ok(Self { pieces, orientation: input.arbitrary()? })
    }

    fn size_hint(_depth: usize) -> (usize, Option<usize>) {
        (27, Some(27))
    }
}
