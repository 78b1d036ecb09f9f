//! A stabiliser chain: all that some moves can do, as one choice after another.
//!
//! Take the slots in some order. The first level lists each piece that the moves can bring to the
//! first slot, with one position that does so. The second does the same for the second slot, using
//! only what leaves the first alone, and so on. Every position that the moves can make is then just
//! one product of an entry from each level. So the group of R and U, with 73,483,200 positions, takes
//! a few dozen entries.
//!
//! This is Sims's method, and Schreier's lemma says when the chain is complete.

use super::{Kind, Position};
use crate::Generators;

/// What a level settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Point {
    Centres,
    /// Which piece is at a place in `Slot::ALL`.
    Piece(u8),
    /// How it is twisted or flipped. It comes after the slot's `Piece`.
    Twist(u8),
}

pub(super) const LEVELS: usize = 41;

/// Beside each level's identity: for the centres, for the corners and edges, and for their twists.
const MOST_ENTRIES: usize = 23 + (28 + 66) + (16 + 12);

impl Point {
    /// Every point, in an order that a chain can have.
    pub fn all() -> [Self; LEVELS] {
        core::array::from_fn(|level| match level as u8 {
            0 => Self::Centres,
            level @ 1..=20 => Self::Piece(level - 1),
            level => Self::Twist(level - 21),
        })
    }

    fn image(self, position: &Position) -> u8 {
        match self {
            Self::Centres => position.centres.index() as u8,
            Self::Piece(slot) => Kind::at(slot.into()).piece(position.pieces.at(slot.into())),
            Self::Twist(slot) => position.pieces.at(slot.into()),
        }
    }
}

struct Entry {
    position: Position,
    inverse: Position,
    level: u8,
    /// Whether it is new to the group of its level, and not only to the level's list.
    generates: bool,
}

pub(super) struct Chain {
    base: [Point; LEVELS],
    entries: heapless::Vec<Entry, MOST_ENTRIES>,
    /// For each level and each image of its point, the place in `entries`, or one past any.
    places: [[u8; 32]; LEVELS],
}

impl Chain {
    pub fn new(moves: Generators, base: [Point; LEVELS]) -> Self {
        let mut chain =
            Self { base, entries: heapless::Vec::new(), places: [[u8::MAX; 32]; LEVELS] };
        moves.each().for_each(|mv| chain.sift(*Position::of_move(mv), None));
        // It is complete once each generator times each entry that it applies to sifts to nothing.
        let mut newest = 0;
        while newest < chain.entries.len() {
            for (first, second) in (0..=newest).flat_map(|older| [(newest, older), (older, newest)])
            {
                let (generator, entry) = (&chain.entries[first], &chain.entries[second]);
                if generator.generates && generator.level >= entry.level {
                    chain.sift(generator.position.then(&entry.position), Some(entry.level));
                }
            }
            newest += 1;
        }
        chain
    }

    /// Undoes `position` level by level, and keeps what is left where no entry fits. It is known to be
    /// in the group of the level `known`.
    fn sift(&mut self, mut position: Position, known: Option<u8>) {
        for level in known.unwrap_or(0)..LEVELS as u8 {
            let point = self.base[usize::from(level)];
            let image = point.image(&position);
            if image == point.image(&Position::SOLVED) {
                continue;
            }
            let place = &mut self.places[usize::from(level)][usize::from(image)];
            let Some(entry) = self.entries.get(usize::from(*place)) else {
                *place = self.entries.len() as u8;
                let (inverse, generates) = (position.inverse(), known != Some(level));
                let entry = Entry { position, inverse, level, generates };
                return self.entries.push(entry).ok().expect("a point has only so many images");
            };
            position = entry.inverse.then(&position);
        }
    }

    /// The choices at `level`, of which the first is to do nothing.
    pub fn choices(&self, level: usize) -> impl Iterator<Item = &Position> + Clone {
        let entries = self.places[level].iter().filter_map(|&at| self.entries.get(usize::from(at)));
        [&Position::SOLVED].into_iter().chain(entries.map(|entry| &entry.position))
    }
}
