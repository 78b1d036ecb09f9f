//! The symmetries of the cube to solve.
//!
//! If a symmetry leaves the cube as it is, it takes each solution to another. So does inversion, if
//! the cube is its own inverse up to a symmetry. Of the prefixes that are images of each other, only
//! the least is searched, and each solution that is found is reported with all its images. The
//! superflip has all 96 such maps.

use core::ops::ControlFlow;

use super::prefix::SplitDepth;
use super::sequence::{Sequence, Transformation};
use crate::cube::Pieces;
use crate::moves::MoveSet;
use crate::{Symmetry, Turn};

/// The transformations that take a cube's solutions to its solutions, apart from the identity.
pub(super) struct Stabilizer(heapless::Vec<Transformation, 95>);

impl Stabilizer {
    /// A symmetry counts only if it keeps `moves`, or its image of a solution may have other turns.
    pub fn of(cube: &Pieces, moves: MoveSet) -> Self {
        let inverse = cube.inverse();
        let mut members = heapless::Vec::new();
        for symmetry in Symmetry::ALL {
            let image = cube.transform(symmetry);
            let keeps_moves = || moves.turns().all(|turn| moves.contains(turn.transform(symmetry)));
            if image == *cube && symmetry != Symmetry::IDENTITY && keeps_moves() {
                members.extend([Transformation { symmetry, inverts: false }]);
            }
            if image == inverse && keeps_moves() {
                members.extend([Transformation { symmetry, inverts: true }]);
            }
        }
        Self(members)
    }

    /// The way to split an iteration that makes the most of these symmetries, with about `turns` turns.
    pub fn split(&self, turns: u8) -> SplitDepth {
        // With whole axes, five turns would make too many prefixes.
        let few = turns.min(4);
        if turns >= 2 && self.0.iter().any(|member| member.inverts) {
            // Inversion swaps the ends, so it takes both to tell a solution from its image.
            SplitDepth { head: few / 2, tail: few / 2, whole_axes: true }
        } else if turns >= 1 && self.0.iter().any(|member| !member.inverts) {
            SplitDepth { head: few, tail: 0, whole_axes: true }
        } else {
            SplitDepth::plain(turns)
        }
    }

    /// The members that take such prefixes to such prefixes.
    fn acting_on(&self, split: SplitDepth) -> impl Iterator<Item = Transformation> {
        let acts =
            move |member: &Transformation| split.whole_axes && (!member.inverts || split.tail > 0);
        self.0.iter().copied().filter(acts)
    }

    /// Whether this prefix is the least of its images, and so is searched.
    pub fn is_least_prefix(&self, split: SplitDepth, head: &[Turn], tail: &[Turn]) -> bool {
        self.acting_on(split).all(|member| {
            let (to_head, to_tail) = if member.inverts { (tail, head) } else { (head, tail) };
            let order = head.cmp(&member.apply(to_head));
            order.then_with(|| tail.cmp(&member.apply(to_tail))).is_le()
        })
    }

    /// Whether `solution` is the least of its images, by their prefixes first. So it starts with a
    /// prefix that is searched.
    pub fn is_representative(&self, split: SplitDepth, solution: &[Turn]) -> bool {
        self.acting_on(split).all(|member| {
            let image = member.apply(solution);
            (split.ends(solution), solution) <= (split.ends(&image), &image)
        })
    }

    /// Visits `solution` and each of its images, once.
    pub fn for_each_image(
        &self,
        split: SplitDepth,
        solution: &[Turn],
        mut visit: impl FnMut(&[Turn]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit(solution)?;
        let mut seen = heapless::Vec::<Sequence, 95>::new();
        for image in self.acting_on(split).map(|member| member.apply(solution)) {
            if image != solution && !seen.contains(&image) {
                visit(&image)?;
                seen.extend([image]);
            }
        }
        ControlFlow::Continue(())
    }
}
