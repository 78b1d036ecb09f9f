//! The canonical sequences of one length, by number.

use super::MAX_LENGTH;
use crate::moves::MoveSet;
use crate::{Face, Turn};

pub(super) type Prefix = heapless::Vec<Turn, MAX_LENGTH>;

/// How many sequences of `len` turns can follow a turn of `face`.
fn count_after(face: Face, len: u8) -> u64 {
    // U, R and F can be followed by their opposites, and D, L and B cannot.
    let step = |[first, second]: [u64; 2], _| [6 * first + 9 * second, 6 * first + 6 * second];
    (0..len).fold([1, 1], step)[face.index() % 2]
}

/// How many have `len` turns.
pub(super) fn count(len: u8) -> u64 {
    let starting_with = |turn: Turn| count_after(turn.face(), len - 1);
    if len == 0 { 1 } else { Turn::ALL.into_iter().map(starting_with).sum() }
}

/// The one of them that has `number` others before it, in the order of [`Turn::ALL`].
pub(super) fn nth(len: u8, mut number: u64) -> Prefix {
    let mut prefix = Prefix::new();
    for rest in (0..len).rev() {
        let mut turns = MoveSet::turns_after(prefix.last().map(|&last| last.into())).turns();
        prefix.extend(turns.find(|turn| {
            let beyond = number.checked_sub(count_after(turn.face(), rest));
            number = beyond.unwrap_or(number);
            beyond.is_none()
        }));
    }
    prefix
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::cube::Pieces;

    #[test]
    fn counts_are_the_published_ones() {
        assert_eq!([0, 1, 2, 3, 4, 5].map(count), [1, 18, 243, 3240, 43_254, 577_368]);
    }

    /// Up to three turns, no two canonical sequences make the same cube.
    #[test]
    fn each_number_gives_another_sequence() {
        let prefixes = (0..=3).flat_map(|len| (0..count(len)).map(move |number| nth(len, number)));
        assert_eq!(prefixes.map(Pieces::of_turns).collect::<HashSet<_>>().len(), 3502);
    }
}
