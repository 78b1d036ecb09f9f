//! The axes that a step is done on: `A` and `B` in a name such as `drA-eoB`.
//!
//! Steps, goals and tables are all written for the *standard axes*, where `A` is U/D and `B` is F/B.
//! To do a step on other axes, the cube is rotated until they lie there.

use crate::{Axis, Orientation, Symmetry};

/// Two different axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Axes {
    pub a: Axis,
    pub b: Axis,
}

impl Axes {
    pub const ALL: [Self; 6] = {
        use Axis::{FB, RL, UD};
        let pairs = [(UD, RL), (UD, FB), (RL, UD), (RL, FB), (FB, UD), (FB, RL)];
        const_array![Self::STANDARD; 6; |i| Self { a: pairs[i].0, b: pairs[i].1 }]
    };

    pub const STANDARD: Self = Self { a: Axis::UD, b: Axis::FB };

    /// For where `B` does not matter.
    pub const fn with_a(a: Axis) -> Self {
        Self { a, b: Axis::ALL[(a.index() + 2) % 3] }
    }

    /// For where `A` does not matter.
    pub const fn with_b(b: Axis) -> Self {
        Self { a: Axis::ALL[(b.index() + 1) % 3], b }
    }

    /// The rotation that takes `A` to U/D and `B` to F/B.
    pub const fn to_standard(self) -> Symmetry {
        let held = Orientation::new(self.a.faces()[0], self.b.faces()[0]);
        Symmetry::rotation(held.expect("the axes differ")).inverse()
    }

    /// Where `rotated`, which are axes of the cube after [`to_standard`](Self::to_standard), were
    /// before it.
    pub fn before_rotating(self, rotated: Self) -> Self {
        let before = |axis| match axis {
            Axis::UD => self.a,
            Axis::FB => self.b,
            Axis::RL => Axis::ALL[3 - self.a.index() - self.b.index()],
        };
        Self { a: before(rotated.a), b: before(rotated.b) }
    }
}

/// Which of `A` and `B` make a difference to a step or a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum On {
    Neither,
    A,
    B,
    Both,
}

impl On {
    /// Those whose letters are in `name`.
    pub fn named_in(name: &str) -> Self {
        match ['A', 'B'].map(|letter| name.contains(letter)) {
            [false, false] => Self::Neither,
            [true, false] => Self::A,
            [false, true] => Self::B,
            [true, true] => Self::Both,
        }
    }

    /// Each different choice of axes.
    pub fn choices(self) -> impl Iterator<Item = Axes> {
        (0..).map_while(move |i| match self {
            Self::Neither => (i == 0).then_some(Axes::STANDARD),
            Self::A => Axis::ALL.get(i).copied().map(Axes::with_a),
            Self::B => Axis::ALL.get(i).copied().map(Axes::with_b),
            Self::Both => Axes::ALL.get(i).copied(),
        })
    }

    /// Whether two choices make no difference.
    pub fn are_alike(self, one: Axes, other: Axes) -> bool {
        match self {
            Self::Neither => true,
            Self::A => one.a == other.a,
            Self::B => one.b == other.b,
            Self::Both => one == other,
        }
    }
}
