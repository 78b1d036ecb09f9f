//! What a table keeps of a cube.
//!
//! Pieces that the goal cannot tell apart get one label, and a twist that does not matter is erased.
//! For a cross, that leaves 190,080 of the 43 quintillion cubes. The cubes that meet the goal become a
//! few *seeds*, and most often one.
//!
//! Stray stickers can make very many seeds. The projection then forgets some slots, which makes it see
//! a wider goal. That costs time and nothing else, since the search tests the true goal at the end.

use super::seeds::Classes;
use super::{Key, Node, Subject};
use crate::arch::{Labels, Packed, Simd};
use crate::cube::Pieces;
use crate::goal::{Centre, Frame, Kind, Masks, Pattern, Position, Rotations};
use crate::{Orientation, Symmetry};

#[derive(Clone, Debug)]
pub(crate) struct Projection {
    pub(super) classes: [Classes; 2],
    frame: Frame,
    /// Whether it sees a wider goal than the true one.
    pub is_loosened: bool,
    /// How the moves can turn the centres.
    pub turned: Rotations,
    /// Those of them that the goal cannot see. A solved cube is solved in any colours, so all 24 are,
    /// and its table need not hold each cube 24 times.
    pub recolourings: Rotations,
    /// The ways that a seed's centres can be.
    ways: Rotations,
    /// How many turns of U a seed may need: 1 or 4.
    aufs: usize,
    pub(super) seed_count: u64,
    /// For each way that the centres can be.
    labels: [Labels; Orientation::ALL.len()],
}

impl Projection {
    pub fn new(subject: &Subject, pattern: &Pattern) -> Self {
        let (mut seen, frame) = (*pattern, pattern.frame);
        let turned = Rotations::made_by(subject.moves);
        let ways = match frame {
            Frame::AsHeld => Rotations::IDENTITY,
            Frame::Centres => turned,
            Frame::Room(centre) => Centre::ways(centre).iter().take(1).collect(),
        };
        let (classes, arrangements) = classify(&mut seen.masks, MOST_IN_ALL / ways.len() as u64);
        let recolourings = match frame {
            Frame::AsHeld => turned.filter(|&rotation| seen.is_kept_by(rotation)),
            _ => Rotations::IDENTITY,
        };
        let may_be_tilted = frame == Frame::Centres && turned != Rotations::IDENTITY;
        let sees_u = || seen.masks.then(Pieces::of_turn(crate::Turn::U)) != seen.masks;
        let aufs = if subject.auf && (may_be_tilted || sees_u()) { 4 } else { 1 };
        let upright = labels(&classes, Symmetry::IDENTITY);
        let labels = Orientation::ALL.map(|held| {
            let centres = Symmetry::rotation(held);
            // Of the cubes that differ by a recolouring, the one with the least centres is labelled.
            let recoloured = recolourings.iter().map(|by| (centres.then(by), by));
            let (least, by) = recoloured.min().unwrap_or_default();
            let mut labels = if by == Symmetry::IDENTITY { upright } else { labels(&classes, by) };
            labels.values.edges[CENTRES] = match frame {
                Frame::Room(None) => 0,
                Frame::Room(Some(centre)) => centres.inverse().face(centre.colour) as u8,
                _ => least.index() as u8,
            };
            labels
        });
        let seed_count = arrangements * (ways.len() * aufs) as u64;
        let is_loosened = seen.masks != pattern.masks;
        Self { classes, frame, is_loosened, turned, recolourings, ways, aufs, seed_count, labels }
    }

    /// The seeds that have these pieces, but for how the cube is held and a turn of U.
    pub(super) fn seeds_like(&self, pieces: Pieces) -> impl Iterator<Item = Position> + Send {
        let seeds = self.ways.iter().map(move |centres| match self.frame {
            Frame::Room(_) => Position { pieces, centres },
            _ => Position::upright(pieces).then(&Position::rotation(centres)),
        });
        seeds.flat_map(|seed| seed.with_each_auf().take(self.aufs))
    }

    /// At least as many as the cubes that it tells apart.
    pub(super) fn size(&self) -> u64 {
        let [corners, edges] = self.classes.map(|classes| classes.arrangements());
        corners.saturating_mul(edges).saturating_mul(self.turned.len() as u64)
    }

    #[inline(always)]
    pub fn image(&self, simd: impl Simd, node: &Node) -> Packed {
        simd.relabel(&self.labels[node.centres.index().min(self.labels.len() - 1)], &node.cube)
    }

    #[inline(always)]
    pub fn key(&self, simd: impl Simd, node: &Node) -> Key {
        Key::of(&self.image(simd, node))
    }
}

/// The most seeds, not counting turns of U.
const MOST_IN_ALL: u64 = 1 << 16;

/// The spare byte of an image that tells where the centres are.
const CENTRES: usize = 12;

/// The classes and the number of their seeds, once `masks` have been loosened until that is at most `most`.
fn classify(masks: &mut Masks, most: u64) -> ([Classes; 2], u64) {
    loop {
        let tight = masks.tightened();
        let classes = Kind::BOTH.map(|kind| Classes::new(kind, tight));
        let [corners, edges] = classes.map(|it| it.seeds(&mut |_| ()).unwrap_or(most + 1));
        if corners.max(edges).max(corners * edges) <= most {
            return (classes, corners * edges);
        }
        let kind = if corners > edges { Kind::Corners } else { Kind::Edges };
        let constrained = kind.slots().filter(|&slot| masks.0[slot] != kind.anything());
        let loosest = constrained.max_by_key(|&slot| masks.0[slot].count_ones());
        masks.0[loosest.expect("a kind without constraints has one seed")] = kind.anything();
    }
}

/// Labels that recolour a cube first.
fn labels(classes: &[Classes; 2], recolouring: Symmetry) -> Labels {
    let (mut values, mut kept) =
        (Pieces::SOLVED, Packed { edges: [0xFF; 16], corners: [0xFF; 16] });
    for (kind, kept) in Kind::BOTH.into_iter().zip([&mut kept.corners, &mut kept.edges]) {
        for (piece, slot) in kind.slots().enumerate() {
            let recoloured = Pieces::of_rotation(recolouring).at(slot);
            let label = classes[kind as usize].labels[usize::from(kind.piece(recoloured))];
            values.of_kind(kind)[piece] = kind.twisted(label.value, kind.twist(recoloured));
            kept[piece] = if label.shows_twist { 0xFF } else { 0x0F };
        }
    }
    Labels { values: Packed::new(&values), kept }
}
