//! Where a sequence's moves are written as its text is read.
//!
//! The text may go back and forth between the two sides of NISS, and only the total length is known. So
//! the normal side grows from the front of the buffer, and the inverse side from its back, backwards.
//! Reading `R (U F) D (L)` goes:
//!
//! ```text
//! R U F . .    U F is written like any group,
//! R . . F U    and moves over when its bracket closes with no suffix.
//! R D L F U    The buffer is full, so the two sides meet,
//! R D U F L    and the inverse side is turned the right way round.
//! ```
//!
//! Nothing ever shrinks the total, so a buffer that holds the result holds all that leads to it.

use core::ops::Range;

use super::sequence::invert;
use super::{Alg, MAX_MOVES};
use crate::Move;

/// Writes moves into a buffer, or only counts them if it has none.
///
/// A method that takes `start` works on the group that has just been read: the moves from there to the
/// end of the normal side.
#[derive(Debug)]
pub(super) struct Writer<'a> {
    buffer: Option<&'a mut [Move]>,
    normal: usize,
    inverse: usize,
}

/// The sequence would pass [`MAX_MOVES`].
pub(super) struct Full;

impl<'a> Writer<'a> {
    pub const fn new(buffer: Option<&'a mut [Move]>) -> Self {
        Self { buffer, normal: 0, inverse: 0 }
    }

    /// Where the next move goes.
    pub const fn end(&self) -> usize {
        self.normal
    }

    pub const fn len(&self) -> usize {
        self.normal + self.inverse
    }

    /// Lengthens the normal side, and returns all of it if moves are being kept.
    fn grow(&mut self, extra: usize) -> Result<Option<&mut [Move]>, Full> {
        if extra > MAX_MOVES - self.len() {
            return Err(Full);
        }
        self.normal += extra;
        Ok(self.buffer.as_deref_mut().map(|buffer| &mut buffer[..self.normal]))
    }

    pub fn push(&mut self, next: Move) -> Result<(), Full> {
        if let Some([.., last]) = self.grow(1)? {
            *last = next;
        }
        Ok(())
    }

    /// Appends what `change` makes of an earlier move.
    pub fn push_like(&mut self, earlier: usize, change: fn(Move) -> Move) -> Result<(), Full> {
        if let Some([moves @ .., last]) = self.grow(1)? {
            *last = change(moves[earlier]);
        }
        Ok(())
    }

    /// Appends the inverse of some earlier moves.
    pub fn push_inverse_of(&mut self, earlier: Range<usize>) -> Result<(), Full> {
        let end = self.end();
        if let Some(moves) = self.grow(earlier.len())? {
            moves.copy_within(earlier, end);
        }
        self.invert(end);
        Ok(())
    }

    pub fn invert(&mut self, start: usize) {
        if let Some(buffer) = &mut self.buffer {
            invert(&mut buffer[start..self.normal]);
        }
    }

    /// Makes the group occur `count` times in all.
    pub fn repeat(&mut self, start: usize, count: u32) -> Result<(), Full> {
        let end = self.end();
        let extra = (end - start).saturating_mul(count as usize - 1);
        if let Some(moves) = self.grow(extra)? {
            (end..end + extra).for_each(|at| moves[at] = moves[at - (end - start)]);
        }
        Ok(())
    }

    /// Moves the group to the inverse side, which is kept backwards until the end.
    pub fn move_to_inverse_side(&mut self, start: usize) {
        self.inverse += self.normal - start;
        if let Some(buffer) = &mut self.buffer {
            buffer[start..self.normal].reverse();
            buffer.copy_within(start..self.normal, buffer.len() - self.inverse);
        }
        self.normal = start;
    }

    /// The sequence, if the buffer was exactly as long.
    pub fn finish(self) -> Alg<'a> {
        let moves = self.buffer.unwrap_or_default();
        moves[self.normal..].reverse();
        Alg::with_sides(moves, self.normal)
    }
}
