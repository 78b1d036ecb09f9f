//! The symmetries of the cube to solve, which spare all but one seed of each class.

use core::ops::ControlFlow;

use super::seed::Shape;
use super::word::{Transformation, Word};
use crate::cube::Pieces;
use crate::{Symmetry, Turn};

/// The transformations that take a cube's solutions to its solutions, apart from the identity.
pub(super) struct Stabilizer(heapless::Vec<Transformation, 95>);

impl Stabilizer {
    pub fn of(cube: &Pieces) -> Self {
        let inverse = cube.inverse();
        let mut members = heapless::Vec::new();
        for symmetry in Symmetry::ALL {
            let image = cube.transform(symmetry);
            if image == *cube && symmetry != Symmetry::IDENTITY {
                members.extend([Transformation { symmetry, inverts: false }]);
            }
            if image == inverse {
                members.extend([Transformation { symmetry, inverts: true }]);
            }
        }
        Self(members)
    }

    /// The shape that makes the most of these symmetries with about `turns` turns.
    pub fn shape(&self, turns: u8) -> Shape {
        // With whole axes, five turns would make too many seeds.
        let few = turns.min(4);
        if turns >= 2 && self.0.iter().any(|member| member.inverts) {
            // Inversion swaps the ends, so it takes both to tell a solution from its image.
            Shape { head: few / 2, tail: few / 2, whole_axes: true }
        } else if turns >= 1 && self.0.iter().any(|member| !member.inverts) {
            Shape { head: few, tail: 0, whole_axes: true }
        } else {
            Shape::plain(turns)
        }
    }

    /// The members that take seeds of `shape` to seeds of `shape`.
    fn acting_on(&self, shape: Shape) -> impl Iterator<Item = Transformation> {
        let acts =
            move |member: &Transformation| shape.whole_axes && (!member.inverts || shape.tail > 0);
        self.0.iter().copied().filter(acts)
    }

    /// Whether this seed is the least of its class, and so is searched.
    pub fn keeps(&self, shape: Shape, head: &[Turn], tail: &[Turn]) -> bool {
        self.acting_on(shape).all(|member| {
            let (to_head, to_tail) = if member.inverts { (tail, head) } else { (head, tail) };
            let order = head.cmp(&member.apply(to_head));
            order.then_with(|| tail.cmp(&member.apply(to_tail))).is_le()
        })
    }

    /// Whether `word` is the one solution of its class that stands for the rest. Such a solution
    /// has a seed that is kept.
    pub fn is_representative(&self, shape: Shape, word: &[Turn]) -> bool {
        self.acting_on(shape).all(|member| {
            let image = member.apply(word);
            (shape.ends(word), word) <= (shape.ends(&image), &image)
        })
    }

    /// Visits each solution in the class of `word` once.
    pub fn restore(
        &self,
        shape: Shape,
        word: &[Turn],
        mut visit: impl FnMut(&[Turn]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit(word)?;
        let mut seen = heapless::Vec::<Word, 95>::new();
        for image in self.acting_on(shape).map(|member| member.apply(word)) {
            if image != word && !seen.contains(&image) {
                visit(&image)?;
                seen.extend([image]);
            }
        }
        ControlFlow::Continue(())
    }
}
