//! Rewriting moves as face turns that do not cancel, followed by rotations.
//!
//! A wide turn or a slice is one or two face turns and a rotation: `Rw` is `L x`. A rotation can be put
//! off until the end if the turns after it are renamed, since `x U` is `F x`. That leaves only face
//! turns to merge, and one orientation, which takes at most two rotations. So `Rw U` becomes `L F x`.

use super::merge;
use crate::{Amount, Axis, Cube, Layer, Move, Orientation, Symmetry, Turn};

/// The face turns that do the same as `moves` while the centres stay where they are.
pub(crate) fn fixed_turns(moves: &[Move]) -> impl Iterator<Item = Turn> {
    let mut held = Symmetry::IDENTITY;
    moves.iter().flat_map(move |next| {
        let (turns, rotation) = next.split();
        let turns = turns.map(|turn| Some(turn?.transform(held)));
        if let Some(rotation) = rotation {
            held = Symmetry::rotation(Orientation::after(rotation)).then(held);
        }
        turns.into_iter().flatten()
    })
}

/// The most that [`rewrite`] can write for `moves`.
pub(super) fn room_for(moves: &[Move]) -> usize {
    let rotates = moves.iter().any(|next| next.split().1.is_some());
    fixed_turns(moves).count() + if rotates { 2 } else { 0 }
}

/// Writes the clean form of `moves` to the start of `out`, which has [room](room_for) for it, and
/// returns its length.
pub(super) fn rewrite(moves: &[Move], out: &mut [Move]) -> usize {
    let mut len = 0;
    for turn in fixed_turns(moves) {
        len = merge::push(out, len, turn).expect("there is room for every turn");
    }
    for rotation in Cube::from_iter(moves.iter().copied()).orientation().rotations() {
        out[len] = rotation;
        len += 1;
    }
    len
}

impl Orientation {
    /// Rotations that bring a cube here from [`Self::STANDARD`]: perhaps an x or a z to choose the
    /// top, then perhaps a y.
    pub fn rotations(self) -> impl Iterator<Item = Move> + Clone {
        let about = |axis| Amount::ALL.map(|amount| Some(Move::new(Layer::Rotation(axis), amount)));
        let tilts = [None].into_iter().chain(about(Axis::RL)).chain(about(Axis::FB));
        let spins = [None].into_iter().chain(about(Axis::UD));
        spins
            .flat_map(|spin| tilts.clone().map(move |tilt| [tilt, spin].into_iter().flatten()))
            .find(|rotations| Cube::from_iter(rotations.clone()).orientation() == self)
            .into_iter()
            .flatten()
    }
}
