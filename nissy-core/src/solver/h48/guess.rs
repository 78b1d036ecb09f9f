//! Guesses at where a solution has several half turns in a row.
//!
//! Half turns are in H. So if a solution is `A halves B`, make `A` at one end and search from the
//! other: that search must reach H with moves to spare, as many as the half turns take. Those are
//! the **gap**. The table rules out far more of such a search than of a plain one. In an 18-move
//! search with `h48h7`, all the guesses cost about a hundredth of the length, and solve four cubes in
//! five.
//!
//! ```text
//! make the head on one side, and switch to the other
//! while the moves left are at least the table's top:
//!     keep the turns after which the cube's bound is within left - gap    probe_faces, probe_cubes
//! go on as usual, since the inverse's bound now prunes too
//! ```
//!
//! A guess can miss, so it proves nothing. It comes before the complete search of a length, when any
//! one solution will do.

use super::prefix::{MAX_HEAD, Prefix, SplitDepth};
use super::sequence::Sequence;
use crate::moves::MoveSet;
use crate::{Amount, Metric, Turn};

/// That a solution has half turns straight after its first few turns, or before its last few.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    /// What the half turns count for.
    pub gap: u8,
    /// Its head is those few turns. Its tail only cuts the search into subtrees.
    pub split: SplitDepth,
    /// Whether they are at the end of the solution, and so at the start of its inverse.
    pub inverted: bool,
}

impl Guess {
    /// The guesses that pay in a search of `depth` moves with a table of this `top`, the best first.
    /// A smaller gap would find no more for its look-ups than the complete search does, and a
    /// search within four moves of the top is over in a moment anyway.
    pub fn all(metric: Metric, depth: u8, top: u8) -> impl Iterator<Item = Self> {
        let gaps = if metric.counts_quarters() { [6, 4] } else { [4, 3] };
        gaps.into_iter().flat_map(move |gap| {
            // The table can rule nothing out until so many moves have been made.
            let blind = (depth + 1).saturating_sub(gap + top);
            let heads =
                if depth < top + 5 || blind < 2 { 0..0 } else { 0..(blind + 1).min(MAX_HEAD) + 1 };
            heads.flat_map(move |head| {
                let tail = (blind - 1).min(3).saturating_sub(head);
                let split = SplitDepth { head, tail, whole_axes: false };
                [false, true].map(|inverted| Self { gap, split, inverted })
            })
        })
    }

    /// Writes its prefixes of `moves` to `prefixes`, and counts them.
    ///
    /// A head that ends with a half turn belongs to an earlier guess. One that ends with R' leads to
    /// the same coset as with R, so it is searched as that one's [twin](super::node::Node::become_twin).
    pub fn list_prefixes(self, moves: MoveSet, prefixes: &mut [Prefix]) -> usize {
        let mut count = 0;
        let mut add = |head: &[Turn], tail: &[Turn]| {
            prefixes[count] = Prefix::new(head, tail);
            count += 1;
        };
        match self.split.head.checked_sub(1) {
            None => self.split.for_each(moves, &mut add),
            Some(stem) => {
                SplitDepth { head: stem, ..self.split }.for_each(moves, &mut |stem, tail| {
                    let mut head = Sequence::from_iter(stem.iter().copied());
                    let lasts = MoveSet::turns_after(stem.last().map(|&turn| turn.into())) & moves;
                    for last in lasts.turns().filter(|turn| turn.amount() == Amount::Clockwise) {
                        head.extend([last]);
                        add(&head, tail);
                        head.pop();
                    }
                })
            }
        }
        count
    }
}
