//! What each step is, and its names.

use core::fmt;

use super::stage::{Frame, Stage};
use crate::Axis;
use crate::Turn::{B2, F, F2, F3, L2, R, R2, R3, U, U2, U3};
use crate::moves::TurnSet;
use crate::table::step::parts::{HALF_TURNS, KEEPING_DR, KEEPING_EO};
use crate::table::step::{Measure, Spec};

/// All that the search knows about a step, with `A` as U/D and `B` as F/B.
pub(super) struct Description {
    /// The name that tries every axis.
    family: &'static str,
    /// The name on given axes, which replace the capitals.
    name: &'static str,
    summary: &'static str,
    pub needs: Stage,
    pub goal: Stage,
    pub moves: TurnSet,
    /// The coordinate and its distances to the goal.
    pub measure: Measure,
}

const ONE_LAYER: TurnSet = TurnSet::of(&[U, U2, U3, R2, L2, F2, B2]);
const THREE_FACES: TurnSet = TurnSet::of(&[U, U2, U3, R, R2, R3, F, F2, F3]);

#[rustfmt::skip]
const CATALOGUE: [Description; 10] = [
    Description {
        family: "eo", name: "eoB", summary: "Orient the edges",
        needs: Stage::Scrambled, goal: Stage::Eo, moves: TurnSet::ALL, measure: Measure::Eo,
    },
    Description {
        family: "co", name: "coA", summary: "Orient the corners",
        needs: Stage::Scrambled, goal: Stage::Co, moves: TurnSet::ALL, measure: Measure::Co,
    },
    Description {
        family: "dr", name: "drA", summary: "Domino reduction",
        needs: Stage::Scrambled, goal: Stage::Dr, moves: TurnSet::ALL, measure: Measure::Dr,
    },
    Description {
        family: "dr-eo", name: "drA-eoB", summary: "Domino reduction from EO, keeping it",
        needs: Stage::Eo, goal: Stage::Dr, moves: KEEPING_EO, measure: Measure::DrFromEo,
    },
    Description {
        family: "htr", name: "htr-drA", summary: "Half-turn reduction from DR, keeping it",
        needs: Stage::Dr, goal: Stage::Htr, moves: KEEPING_DR, measure: Measure::Htr,
    },
    Description {
        family: "drslice", name: "drAslice", summary: "Solve all but the middle slice from DR",
        needs: Stage::Dr, goal: Stage::AllButSlice, moves: ONE_LAYER, measure: Measure::Layers,
    },
    Description {
        family: "drfin", name: "drAfin", summary: "Solve the cube from DR, keeping it",
        needs: Stage::Dr, goal: Stage::Solved, moves: KEEPING_DR, measure: Measure::DrFinish,
    },
    Description {
        family: "htrfin", name: "htrfin", summary: "Solve the cube from HTR with half turns",
        needs: Stage::Htr, goal: Stage::Solved, moves: HALF_TURNS, measure: Measure::HtrFinish,
    },
    Description {
        family: "corners", name: "corners", summary: "Solve the corners",
        needs: Stage::Scrambled, goal: Stage::Corners, moves: TurnSet::ALL, measure: Measure::Corners,
    },
    Description {
        family: "cornersx", name: "cornersx", summary: "Solve the corners as a 2x2x2",
        needs: Stage::Scrambled, goal: Stage::LooseCorners, moves: THREE_FACES, measure: Measure::Corners,
    },
];

impl Description {
    /// One frame for each name that the step has on given axes.
    fn frames(&self) -> impl Iterator<Item = Frame> + use<> {
        let named = ['A', 'B'].map(|axis| self.name.contains(axis));
        let frame = move |i: usize| match named {
            [true, true] => Frame::ALL.get(i).copied(),
            [true, false] => Axis::ALL.get(i).copied().map(Frame::with_a),
            [false, true] => Axis::ALL.get(i).copied().map(Frame::with_b),
            [false, false] => (i == 0).then_some(Frame::STANDARD),
        };
        (0..).map_while(frame)
    }
}

/// One step of a solve, on given axes (`drud-eofb`) or on all that are ready (`dr-eo`).
///
/// It parses from its name and displays as it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step {
    kind: u8,
    frame: Option<Frame>,
}

impl Step {
    /// Every step under its name without axes: `eo`, `co`, `dr` and so on.
    pub fn families() -> impl Iterator<Item = Self> {
        (0..CATALOGUE.len() as u8).map(|kind| Self { kind, frame: None }.family())
    }

    /// Every step that has a name: each family, then its [`axes`](Self::axes).
    pub fn all() -> impl Iterator<Item = Self> {
        Self::families().flat_map(|family| {
            core::iter::once(family).chain(family.axes().filter(move |&step| step != family))
        })
    }

    /// The steps on given axes that this one tries, which may be just itself.
    pub fn axes(self) -> impl Iterator<Item = Self> {
        let frames = self.description().frames();
        let named = frames.filter(move |&frame| self.frame.is_none_or(|own| own == frame));
        named.map(move |frame| Self { frame: Some(frame), ..self })
    }

    /// What the step does, in a line.
    pub fn summary(self) -> &'static str {
        self.description().summary
    }

    /// What the cube must have first, if anything: `EO on F/B`, `DR on some axis` or `HTR`.
    pub fn needs(self) -> Option<impl fmt::Display> {
        let (stage, axis) = match self.description().needs {
            Stage::Eo => ("EO", Some(self.frame().b)),
            Stage::Dr => ("DR", Some(self.frame().a)),
            Stage::Htr => ("HTR", None),
            _ => return None,
        };
        Some(fmt::from_fn(move |f| match (axis, self.frame) {
            (None, _) => f.write_str(stage),
            (Some(_), None) => write!(f, "{stage} on some axis"),
            (Some(axis), Some(_)) => write!(f, "{stage} on {axis}"),
        }))
    }

    /// The table that the step needs, on any axis.
    pub fn table(self) -> Spec {
        self.description().measure.table()
    }

    /// Whether the step takes [NISS](crate::solver::Options::with_niss) and has
    /// [variants](crate::solver::Options::with_variants): EO, CO, DR and HTR.
    pub fn allows_niss(self) -> bool {
        matches!(self.description().goal, Stage::Eo | Stage::Co | Stage::Dr | Stage::Htr)
    }

    /// The same step on every axis.
    pub(super) fn family(self) -> Self {
        let has_axes = self.description().frames().nth(1).is_some();
        Self { frame: (!has_axes).then_some(Frame::STANDARD), ..self }
    }

    pub(super) fn description(self) -> &'static Description {
        &CATALOGUE[usize::from(self.kind)]
    }

    pub(super) fn frame(self) -> Frame {
        self.frame.unwrap_or(Frame::STANDARD)
    }

    fn name(self) -> heapless::String<16> {
        let axis = |axis: Axis| ["ud", "rl", "fb"][axis.index()];
        let Description { family, name, .. } = self.description();
        let mut spelt = heapless::String::new();
        for letter in if self.frame.is_some() { name } else { family }.chars() {
            let written = match letter {
                'A' => spelt.push_str(axis(self.frame().a)),
                'B' => spelt.push_str(axis(self.frame().b)),
                _ => spelt.push(letter),
            };
            written.expect("step names are short");
        }
        spelt
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name())
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Step({self})")
    }
}

from_name!(Step, Step::all(), "a step, such as eo, drud-eofb or htrfin");
