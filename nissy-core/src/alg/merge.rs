//! The one way to merge turns, and to put them in canonical order.
//!
//! Turns of opposite faces are *parallel*: they commute. So a turn merges with an earlier turn of its
//! face even across a parallel one, as in `U D U = U2 D`, and `D U` can be written `U D`.

use crate::{Amount, Move, Turn};

/// Appends `next` to the first `len` items of `buffer`, which are face turns that do not merge, and
/// returns how many there are then. It gives `None` if there is no room.
///
/// The turns keep their order: `D U` and then `D` is `D2 U`.
pub(crate) fn push<T>(buffer: &mut [T], len: usize, next: Turn) -> Option<usize>
where
    T: Copy + From<Turn> + Into<Move>,
{
    let (layer, earlier) = (Move::from(next).layer(), |at: usize| -> Move { buffer[at].into() });
    let mut parallel = (0..len).rev().take_while(|&at| earlier(at).layer().axis() == layer.axis());
    let Some(at) = parallel.find(|&at| earlier(at).layer() == layer) else {
        *buffer.get_mut(len)? = next.into();
        return Some(len + 1);
    };
    match Amount::from_quarters(earlier(at).amount().quarters() + next.amount().quarters()) {
        Some(amount) => {
            buffer[at] = Turn::new(next.face(), amount).into();
            Some(len)
        }
        None => {
            buffer.copy_within(at + 1..len, at);
            Some(len - 1)
        }
    }
}

/// Puts U before D, R before L and F before B wherever they are neighbours. No two of `turns` may
/// merge, so at most two in a row are parallel.
#[inline]
pub(crate) fn order_parallel(turns: &mut [Turn]) {
    for at in 1..turns.len() {
        if !turns[at].face().may_follow(turns[at - 1].face()) {
            turns.swap(at - 1, at);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Turn::{B, D, D2, D3, F, R, R3, U, U2, U3};

    fn merged<const N: usize>(turns: &[Turn]) -> Option<heapless::Vec<Turn, N>> {
        let mut buffer = [U; N];
        let len = turns.iter().try_fold(0, |len, &turn| push(&mut buffer, len, turn))?;
        Some(buffer[..len].iter().copied().collect())
    }

    #[test]
    fn turns_merge_across_parallel_ones_and_no_others() {
        assert_eq!(merged::<4>(&[D, U, D]).unwrap(), [D2, U]);
        assert_eq!(merged::<4>(&[U, D, R, R3, U3, D3]).unwrap(), []);
        assert_eq!(merged::<4>(&[U, R, U]).unwrap(), [U, R, U]);
    }

    #[test]
    fn a_full_buffer_takes_only_turns_that_merge() {
        assert_eq!(merged::<2>(&[U, D, U]).unwrap(), [U2, D]);
        assert_eq!(merged::<2>(&[U, D, R]), None);
    }

    #[test]
    fn only_parallel_neighbours_change_places() {
        let mut turns = [D, U, B, F, U, D, R, U];
        order_parallel(&mut turns);
        assert_eq!(turns, [U, D, F, B, U, D, R, U]);
    }
}
