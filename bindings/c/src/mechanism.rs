//! The caller's description of a robot, made into the core's without a heap.

use core::mem::{self, MaybeUninit};

use nissy_core::buffer::ALIGNMENT;
use nissy_core::robot::{self, Cost, Planner, Robot, RobotError, State};
use nissy_core::{Cause, Move};

use crate::error::{Failure, Report, Result};
use crate::lease::{Lease, Stamp};
use crate::pointer::{In, Text};
use crate::text;

const MAX_MOVES: usize = 8;

static STATE_NAMES: [&str; Robot::MAX_STATES] = [
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
    "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31",
];

/// `nissy_transition`.
#[repr(C)]
pub struct Transition {
    pub from: u8,
    pub to: u8,
}

/// `nissy_action`.
#[repr(C)]
pub struct Action<'a> {
    pub name: Text<'a>,
    pub moves: Text<'a>,
    pub cost: u32,
    pub transition_count: u32,
    pub transitions: In<'a, Transition>,
    pub reserved: u64,
}

/// `nissy_mechanism`.
#[repr(C)]
pub struct Mechanism<'a> {
    pub state_count: u32,
    pub action_count: u32,
    pub actions: In<'a, Action<'a>>,
    pub reserved: u64,
}

/// `NISSY_PLANNER_WORDS`, in bytes.
pub const fn memory_len(states: usize, actions: usize) -> usize {
    8 * (48 + 462 * states + actions * (size_of::<usize>() + 4 + states / 4))
}

/// What is left of the caller's memory. It has room for all that [`memory_len`] counts.
pub struct Memory<'a>(&'a mut [u8]);

impl<'a> Memory<'a> {
    /// Takes the bytes from any planner that had them.
    pub fn claim(bytes: &'a mut [u8], needed: usize) -> Result<(Self, Lease<'a>)> {
        if !bytes.as_ptr().cast::<u64>().is_aligned() && !bytes.is_empty() {
            Err(Failure::Misaligned("memory"))
        } else if bytes.len() < needed {
            Err(Failure::Short { needed })
        } else {
            let mut memory = Self(bytes);
            let stamp = &memory.keep(1, |_, _| Ok(Stamp::fresh()))?[0];
            Ok((memory, Lease::new(stamp)))
        }
    }

    #[inline(never)]
    fn take(&mut self, len: usize, alignment: usize) -> &'a mut [u8] {
        let padding = self.0.as_ptr().addr().wrapping_neg() & (alignment - 1);
        let (taken, rest) = mem::take(&mut self.0)[padding..].split_at_mut(len);
        self.0 = rest;
        taken
    }

    pub fn workspace(mut self, robot: &Robot<'_>) -> &'a mut [u8] {
        self.take(Planner::workspace_len(robot), ALIGNMENT)
    }

    /// Keeps what `make` gives for each index below `count`.
    fn keep<T>(
        &mut self,
        count: usize,
        mut make: impl FnMut(usize, &mut Self) -> Result<T>,
    ) -> Result<&'a [T]> {
        let bytes = self.take(count * size_of::<T>(), align_of::<T>());
        // SAFETY: the bytes are aligned, there are enough, and they are never used as bytes again.
        let slots: &mut [MaybeUninit<T>] =
            unsafe { core::slice::from_raw_parts_mut(bytes.as_mut_ptr().cast(), count) };
        for (index, slot) in slots.iter_mut().enumerate() {
            slot.write(make(index, self)?);
        }
        // SAFETY: each has just been written.
        Ok(unsafe { slots.assume_init_ref() })
    }
}

impl<'a> Mechanism<'a> {
    /// The bytes of memory that it and its planner take.
    pub fn memory_len(&self, error: &mut Report) -> Result<usize> {
        if self.reserved != 0 {
            return Err(Failure::Invalid("reserved"));
        }
        match (self.state_count as usize, self.action_count as usize) {
            (states @ 1..=Robot::MAX_STATES, actions @ ..=Robot::MAX_ACTIONS) => {
                Ok(memory_len(states, actions))
            }
            (1..=Robot::MAX_STATES, _) => Err(error.tell(RobotError::ActionCount)),
            _ => Err(error.tell(RobotError::StateCount)),
        }
    }

    /// `memory` must have been made for its [length](Self::memory_len).
    pub fn robot(&self, memory: &mut Memory<'a>, error: &mut Report) -> Result<Robot<'a>> {
        let states = &STATE_NAMES[..self.state_count as usize];
        let given = self.actions.slice(self.action_count as usize, "actions")?;
        let actions = memory.keep(given.len(), |index, memory| {
            given[index].convert(index as u8, states.len(), memory, error)
        })?;
        Ok(Robot::new(states, actions))
    }
}

impl<'a> Action<'a> {
    fn convert(
        &self,
        place: u8,
        states: usize,
        memory: &mut Memory<'a>,
        error: &mut Report,
    ) -> Result<robot::Action<'a>> {
        if self.reserved != 0 {
            return Err(Failure::Invalid("reserved"));
        }
        let mut moves = [Move::ALL[0]; MAX_MOVES];
        let Some(count) = read_moves(self.moves.get("moves")?, &mut moves) else {
            let number = usize::from(place) + 1;
            let message = format_args!("action {number} must have up to 8 moves, such as R2 or x'");
            return Err(error.say(Cause::Robot, &message));
        };
        let moves = memory.keep(count, |index, _| Ok(moves[index]))?;
        let mut action = robot::Action::new(moves, Cost::new(self.cost));

        let given = self.transitions.slice(self.transition_count as usize, "transitions")?;
        if given.len() > states {
            return Err(error.tell(RobotError::TwoOutcomes { action: place }));
        }
        if !given.is_empty() {
            let pair = |Transition { from, to }: &_| (State::new(*from), State::new(*to));
            action = action.between(memory.keep(given.len(), |index, _| Ok(pair(&given[index])))?);
        }
        Ok(self.name.optional("name")?.map_or(action, |name| action.named(name)))
    }
}

/// Takes moves only as they are printed, since the parser of all notation is large.
fn read_moves(text: &str, moves: &mut [Move]) -> Option<usize> {
    let mut count = 0;
    for word in text.as_bytes().split(|&byte| byte == b' ').filter(|word| !word.is_empty()) {
        *moves.get_mut(count)? = *Move::ALL.iter().find(|&candidate| {
            let mut printed = [0; 4];
            let size = text::write(&mut printed, candidate);
            printed.get(..size - 1) == Some(word)
        })?;
        count += 1;
    }
    Some(count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_memory_has_room_for_the_largest_robots() {
        for states in 1..=Robot::MAX_STATES {
            let workspace = Planner::workspace_len(&Robot::new(&STATE_NAMES[..states], &[]));
            assert!(size_of::<Stamp>() + ALIGNMENT - 1 + workspace <= memory_len(states, 0));
            let action = size_of::<robot::Action>()
                + size_of::<[Move; MAX_MOVES]>()
                + states * size_of::<(State, State)>();
            assert!(action <= memory_len(states, 1) - memory_len(states, 0));
        }
    }
}
