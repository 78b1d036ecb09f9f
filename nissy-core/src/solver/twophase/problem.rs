//! What is to be solved, and the views of it that are searched.
//!
//! The tables know only the U/D axis. To use another axis, the search turns the whole cube, and to
//! search from the other end, it inverts it. That gives six views, each with its own short phases 1.

use super::tuning::Tuning;
use crate::coord::UdSymmetry;
use crate::cube::Pieces;
use crate::moves::MoveSet;
use crate::solver::{Options, Setting, SolveError};
use crate::table::twophase::Spec;
use crate::{Axis, Cube, Face, FaceSet, Metric, Orientation, Symmetry, Turn};

/// No solution that is searched for costs this much.
pub(super) const TOO_LONG: u8 = 41;

/// The cube or its inverse, turned so that one of its axes is the U/D axis.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct View {
    pub rotation: Symmetry,
    pub inverted: bool,
}

/// What is to be solved, and with which moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Problem {
    pub pieces: Pieces,
    pub metric: Metric,
    /// From 1 for almost every cube, to 96 for the superflip.
    pub symmetries: u8,
    pub tuning: Tuning,
    faces: FaceSet,
    /// Solutions are wanted if they cost less than this.
    pub limit: u8,
}

impl Problem {
    pub fn new(spec: Spec, cube: &Cube, options: &Options) -> Result<Self, SolveError> {
        let pieces = options.problem(cube)?;
        super::check(options)?;
        let (metric, faces) = (options.metric(), options.faces());
        if metric != spec.metric() {
            return Err(SolveError::Unsupported(Setting::Metric));
        }
        let limit = options.max_length().map_or(TOO_LONG, |max| max.get().min(TOO_LONG - 1) + 1);
        let symmetries = count_symmetries(&pieces);
        let tuning = Tuning::new(spec, faces, symmetries > 1);
        Ok(Self { pieces, metric, symmetries, tuning, faces, limit })
    }

    /// A robot's search is judged by what it has when its time is up, and need prove nothing.
    ///
    /// So premoves come first, and the longest of the usual phases 2 are put off: they take most of
    /// the nodes early on, for solutions that do not last.
    pub fn for_robot(mut self) -> Self {
        self.tuning.premoves_first = true;
        self.tuning.usual_phase_2 = (self.tuning.usual_phase_2 - 1).max(self.tuning.lag - 1);
        self
    }

    /// The cube and the moves that can be made, as `view` sees them.
    pub fn seen(&self, view: View) -> (Pieces, MoveSet) {
        let pieces = if view.inverted { self.pieces.inverse() } else { self.pieces };
        let mut moves = MoveSet::of(self.metric);
        if self.faces != FaceSet::ALL {
            let faces = self.faces.iter().map(|face| view.rotation.face(face));
            moves = moves & MoveSet::turning(faces.collect());
        }
        (pieces.transform(view.rotation), moves)
    }

    /// Leaves out the axis of a missing face, where phase 2 would be short of moves.
    pub fn views(&self) -> heapless::Vec<View, 6> {
        const FRONTS: [(Face, Face); 3] =
            [(Face::U, Face::F), (Face::R, Face::F), (Face::F, Face::U)];
        let whole = |axis: &&Axis| axis.faces().iter().all(|&face| self.faces.contains(face));
        let rotations = Axis::ALL.iter().filter(whole).filter_map(|axis| {
            let (top, front) = FRONTS[axis.index()];
            Orientation::new(top, front).map(|held| Symmetry::rotation(held).inverse())
        });
        rotations
            .flat_map(|rotation| [false, true].map(|inverted| View { rotation, inverted }))
            .collect()
    }

    /// Whether a symmetric cube makes two views the same search.
    pub fn alike(&self, a: View, b: View) -> bool {
        let (a, b) = (self.seen(a).0, self.seen(b).0);
        self.faces == FaceSet::ALL && UdSymmetry::ALL.iter().any(|s| a.transform(s.symmetry()) == b)
    }

    /// Whether a symmetry of the cube, in `view`, makes an earlier turn of `first`. The sequences
    /// that start with `first` are then only images of others.
    pub fn is_repeated_start(&self, view: View, first: Turn) -> bool {
        let cube = self.seen(view).0;
        let mut symmetries = UdSymmetry::ALL.iter().map(|symmetry| symmetry.symmetry());
        symmetries.any(|s| first.transform(s) < first && cube.transform(s) == cube)
    }
}

/// How many of the 48 symmetries, each with or without inversion, leave `pieces` as they are.
fn count_symmetries(pieces: &Pieces) -> u8 {
    let inverse = pieces.inverse();
    let images = Symmetry::ALL.iter().map(|&symmetry| pieces.transform(symmetry));
    images.map(|image| u8::from(image == *pieces) + u8::from(image == inverse)).sum()
}
