//! One cube and its options: where searches start, and what counts as a solution.

use bytemuck::{Pod, Zeroable};

use super::GoalSolution;
use crate::cube::Pieces;
use crate::goal::{Frame, Pattern, Position, Rotations};
use crate::moves::Generator;
use crate::solver::{Options, SolveError};
use crate::table::perimeter::{Node, Path, Projection, Sizes, Spec, Subject, Tree};
use crate::{
    Amount, Axis, Cube, Face, Generators, Layer, Length, Metric, Move, Orientation, Symmetry,
};

/// The most keys of a table to begin with, which then takes some milliseconds to make.
const FIRST_WORK: u64 = 1 << 20;

/// And its most bytes, since few moves can make many small filters.
const FIRST_LEN: u64 = 3 << 20;

const ROTATIONS: usize = Orientation::ALL.len();
const AUFS: usize = 4;

/// The turns of U, which are the first three generators.
const U: Generators = Generators(0b111);

/// The greatest length that is searched. Every solution must fit a [`Path`] as face turns.
pub(super) fn longest(options: &Options) -> Length {
    let has_slices = options.moves_in_use().iter().any(|mv| matches!(mv.layer(), Layer::Slice(_)));
    let turns_a_move = if has_slices && options.metric() == Metric::SliceTurn { 2 } else { 1 };
    Length::new(Path::CAPACITY as u8 / turns_a_move)
}

/// What is done to the cube, for free, before a search. Each is a search of its own, in one table.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Start {
    /// The rotation of a neutral search, as its place in [`Symmetry::ALL`].
    rotation: u8,
    /// Quarter turns of U.
    auf: u8,
    /// The table has the goal with the centres at home. To find the solutions that leave them
    /// elsewhere, the cube is recoloured by this rotation.
    recolouring: u8,
}

impl Start {
    /// The most that there can be.
    pub const COUNT: usize = ROTATIONS * AUFS * ROTATIONS;

    pub const fn index(self) -> usize {
        (self.rotation as usize * AUFS + self.auf as usize) * ROTATIONS + self.recolouring as usize
    }

    const fn rotation(self) -> Symmetry {
        Symmetry::ALL[self.rotation as usize]
    }
}

pub(crate) struct Problem {
    subject: Subject,
    pub(super) pattern: Pattern,
    pub(super) tree: Tree,
    pub(super) projection: Projection,
    /// The one cube that meets the goal, if there is just one.
    only_cube: Option<Pieces>,
    cube: Position,
    rotations: Rotations,
    recolourings: Rotations,
    memory: u64,
}

impl Problem {
    pub fn new(cube: &Cube, options: &Options) -> Result<Self, SolveError> {
        super::check(options)?;
        let (goal, upright) = (options.goal(), Position::upright(options.problem(cube)?));
        let pattern = Pattern::new(&goal, cube.orientation());
        let held = if pattern.frame == Frame::Centres {
            cube.orientation()
        } else {
            Orientation::STANDARD
        };
        let subject = Subject {
            goal,
            held,
            moves: options.moves_in_use(),
            metric: options.metric(),
            auf: options.auf(),
        };
        let projection = Projection::new(&subject, &pattern);
        let recolourings = match pattern.frame {
            Frame::AsHeld => firsts(projection.turned.iter(), |earlier, later| {
                projection.recolourings.contains(earlier.inverse().then(later))
            }),
            _ => Rotations::IDENTITY,
        };
        Ok(Self {
            cube: if let Frame::Room(_) = pattern.frame { Position::of(cube) } else { upright },
            tree: Tree::new(subject.moves, subject.metric),
            only_cube: pattern.only_cube(),
            rotations: rotations(&subject, &pattern, options),
            memory: options.memory().unwrap_or(Options::USUAL_MEMORY),
            subject,
            pattern,
            projection,
            recolourings,
        })
    }

    pub fn sizes(&self) -> Sizes<'_> {
        Sizes { subject: &self.subject, tree: &self.tree, projection: &self.projection }
    }

    /// The table of `radius`, if it fits the budget.
    pub fn table(&self, radius: u8) -> Option<Spec> {
        self.sizes().spec(radius, self.memory).filter(|_| usize::from(radius) <= Path::CAPACITY)
    }

    pub fn first_table(&self) -> Spec {
        self.quick_table(FIRST_WORK)
    }

    /// The largest small table that takes at most `work` keys to make.
    pub fn quick_table(&self, work: u64) -> Spec {
        let is_quick = |&radius: &u8| radius == 0 || self.sizes().work(radius) <= work;
        let radii = (0..=Path::CAPACITY as u8).take_while(is_quick);
        let is_small = |spec: &Spec| spec.radius().get() == 0 || spec.table_len() <= FIRST_LEN;
        let largest = radii.map_while(|radius| self.table(radius).filter(is_small)).last();
        largest.expect("a table of radius 0 always serves")
    }

    pub(super) fn is_subject_of(&self, spec: Spec) -> bool {
        *spec.subject() == self.subject
    }

    /// The cube to solve to, if this is a whole solve.
    pub const fn only_cube(&self) -> Option<Pieces> {
        self.only_cube
    }

    /// A solution to a goal that many cubes meet stops as soon as it can. A whole solve may pass through
    /// its goal, as in every other solver, which is how to list the sequences that do nothing.
    pub(super) const fn stops_at_goal(&self) -> bool {
        self.only_cube.is_none()
    }

    pub const fn aufs(&self) -> u8 {
        if self.subject.auf { AUFS as u8 } else { 1 }
    }

    /// In the order that their solutions are listed in.
    pub fn starts(&self) -> impl Iterator<Item = Start> + Clone + use<> {
        let (rotations, aufs, recolourings) = (self.rotations, self.aufs(), self.recolourings);
        let index = |rotation: Symmetry| rotation.index() as u8;
        rotations.iter().map(index).flat_map(move |rotation| {
            let each = move |auf| {
                recolourings.iter().map(index).map(move |recolouring| Start {
                    rotation,
                    auf,
                    recolouring,
                })
            };
            (0..aufs).flat_map(each)
        })
    }

    pub fn position(&self, start: Start) -> Position {
        let rotation = Position::rotation(start.rotation());
        let upright = rotation.inverse().then(&self.cube).then(&rotation);
        let recolouring = Position::rotation(Symmetry::ALL[usize::from(start.recolouring)]);
        recolouring.then(&upright).with_each_auf().nth(start.auf.into()).unwrap_or(upright)
    }

    /// A turn of U that would come first is the free one.
    pub(super) fn root(&self, start: Start) -> Node {
        let barred = if self.subject.auf { U } else { Generators::NONE };
        Node::new(&self.position(start), Generators(!barred.0))
    }

    /// The quarter turns of U that take `position` to the goal, if any that are allowed do.
    pub(super) fn last_auf(&self, position: &Position) -> Option<u8> {
        let mut ends = position.with_each_auf().take(self.aufs().into());
        ends.position(|end| self.pattern.holds(&end)).map(|quarters| quarters as u8)
    }

    /// Replays `path`, and gives the solution that it is, unless that is not one to list.
    pub fn judge(&self, start: Start, path: &Path, length: u8) -> Option<GoalSolution> {
        // The same moves are listed once, after the first turn of U that suits them.
        let last_auf = self.ending(start, path)?;
        if (0..start.auf).any(|auf| self.ending(Start { auf, ..start }, path).is_some()) {
            return None;
        }
        // With the centres elsewhere, it is another start's solution.
        let centres = path
            .iter()
            .fold(self.position(start).centres, |it, mv| Position::of_move(mv).centres.then(it));
        if self.pattern.frame == Frame::AsHeld && !self.projection.recolourings.contains(centres) {
            return None;
        }
        let auf =
            |quarters| Some(Move::new(Layer::Face(Face::U), Amount::from_quarters(quarters)?));
        let before = start.rotation().orientation().rotations().chain(auf(start.auf));
        GoalSolution::new(
            before.chain(path.iter().map(Generator::as_move)).chain(auf(last_auf)),
            length,
        )
    }

    /// The last turn of U, if `path` reaches the goal without padding.
    fn ending(&self, start: Start, path: &Path) -> Option<u8> {
        let end = path.iter().fold(self.position(start), |it, mv| it.then(Position::of_move(mv)));
        self.last_auf(&end).filter(|_| !self.is_padded(start, path))
    }

    /// Whether a solution goes on past the goal, or counts a turn of U that is free.
    fn is_padded(&self, start: Start, path: &Path) -> bool {
        let moves: heapless::Vec<Generator, { Path::CAPACITY }> = path.iter().collect();
        let axis = |mv: &Generator| mv.as_move().layer().axis();
        // The last moves are on one axis, so they can be made in any order.
        let last = moves.chunk_by(|a, b| axis(a) == axis(b)).next_back().unwrap_or_default();
        let is_u = |mv: Option<&Generator>| mv.is_some_and(|mv| U.contains(mv.as_move()));
        if self.subject.auf && (is_u(moves.first()) || is_u(last.first())) {
            return true;
        }
        if !self.stops_at_goal() {
            return false;
        }
        let mut position = self.position(start);
        for &mv in &moves[..moves.len() - last.len()] {
            if self.last_auf(&position).is_some() {
                return true;
            }
            position = position.then(Position::of_move(mv));
        }
        (0..(1 << last.len()) - 1).any(|chosen: u32| {
            let some = last.iter().enumerate().filter(|(place, _)| chosen >> place & 1 == 1);
            self.last_auf(&some.fold(position, |it, (_, &mv)| it.then(Position::of_move(mv))))
                .is_some()
        })
    }
}

/// The ways to hold the cube that a neutral search tries. Of those that only turn one search into
/// another, as y does for a cross with all the faces, it takes the simplest.
fn rotations(subject: &Subject, pattern: &Pattern, options: &Options) -> Rotations {
    let Some(bottoms) = options.neutral() else { return Rotations::IDENTITY };
    let changes_nothing = Rotations::ALL.filter(|&rotation| {
        pattern.is_kept_by(rotation)
            && subject.moves.iter().all(|mv| subject.moves.contains(mv.transform(rotation)))
            && (!subject.auf || rotation.face(Face::U) == Face::U)
    });
    let mut ways = Orientation::ALL;
    ways.sort_unstable_by_key(|&way| {
        let rotations = way.rotations();
        (rotations.clone().count(), rotations.map(|mv| mv.layer().axis() == Axis::UD).next(), way)
    });
    let allowed = ways.into_iter().filter(|way| bottoms.contains(way.centre_at(Face::D)));
    firsts(allowed.map(Symmetry::rotation), |earlier, later| {
        changes_nothing.contains(later.then(earlier.inverse()))
    })
}

/// The first of each class of `rotations`.
fn firsts(
    rotations: impl Iterator<Item = Symmetry>,
    are_alike: impl Fn(Symmetry, Symmetry) -> bool,
) -> Rotations {
    rotations.fold(Rotations::from_iter([]), |firsts, rotation| {
        let is_new = !firsts.iter().any(|first| are_alike(first, rotation));
        firsts.iter().chain(is_new.then_some(rotation)).collect()
    })
}
