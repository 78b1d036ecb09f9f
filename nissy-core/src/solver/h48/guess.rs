//! Guesses at where a solution has several half turns in a row.
//!
//! Half turns are in H. So if the solution is `A halves B`, then `B` alone, undone, takes the cube
//! after `A` to H, or rather it takes the inverse of that cube there. With `A` made at one end, a
//! search from the other end must reach H some moves early: that is the **gap**. The table rules
//! out far more of such a search than of a plain one.
//!
//! ```text
//! guess                 share of the solutions   share of the length's look-ups
//! three half turns      1 in 40                  1 in 1500
//! ```
//!
//! A guess can miss, so it proves nothing. It comes before the full search of a length, when any one
//! solution will do.

use super::prefix::{MAX_HEAD, Prefix, SplitDepth};
use crate::{Amount, Metric};

/// That a solution has half turns straight after its first turns, or before its last.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    /// The length of the half turns.
    pub gap: u8,
    /// Its head is the turns on their outer side. Its tail only cuts the search into subtrees.
    pub split: SplitDepth,
    /// Whether they are near the end of the solution, and so near the start of its inverse.
    pub inverted: bool,
}

impl Guess {
    /// The guesses that pay in a search of `depth` moves with a table of this `top`, the best first.
    pub fn all(metric: Metric, depth: u8, top: u8) -> impl Iterator<Item = Self> {
        let x = crate::X.load(core::sync::atomic::Ordering::Relaxed);
        let gaps: &[u8] = match (metric.counts_quarters(), x % 10) {
            (_, 9) => &[],
            (true, 0) => &[6, 4],
            (true, _) => &[6, 4, 2],
            (false, 0) => &[4, 3],
            _ => &[4, 3, 2],
        };
        let extra = 1 - (x / 10 % 10) as u8;
        gaps.iter().flat_map(move |&gap| {
            // The table can say nothing until so many moves have been made.
            let blind = depth.saturating_sub(gap + top - 1);
            let heads = if blind < 2 { 0..0 } else { 0..(blind + extra).min(MAX_HEAD) + 1 };
            heads.flat_map(move |head| {
                let tail = blind.min(4).saturating_sub(head);
                let split = SplitDepth { head, tail, whole_axes: false };
                [false, true].map(|inverted| Self { gap, split, inverted })
            })
        })
    }

    /// Writes its prefixes to `prefixes`, and counts them.
    ///
    /// A head that ends with a half turn belongs to an earlier guess. One that ends with R' leads to
    /// the same coset as with R, so it is searched as that one's [twin](super::node::Node::to_twin).
    pub fn list_prefixes(self, prefixes: &mut [Prefix]) -> usize {
        let mut count = 0;
        self.split.for_each(&mut |head, tail| {
            if head.last().is_none_or(|last| last.amount() == Amount::Clockwise) {
                prefixes[count] = Prefix::new(head, tail);
                count += 1;
            }
        });
        count
    }
}
