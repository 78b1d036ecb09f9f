//! The best different solutions so far, kept in the caller's workspace.

use core::marker::PhantomData;

use crate::Turn;
use crate::solver::Solution;

/// The cost, the number of turns, then the turns: so records sort as solutions are listed.
/// `U R2` in quarter turns is `[3, 2, 0, 7, 0, 0, ...]`.
pub(super) type Record = [u8; 1 + MOVES];

/// The same with a robot's cost, in four bytes from the highest.
pub(super) type RobotRecord = [u8; 4 + MOVES];

/// The bytes of a record after its cost.
const MOVES: usize = 1 + Solution::CAPACITY;

/// A list of records of `N` bytes, whose costs are `C`s.
pub(super) struct BestSolutions<'a, C, const N: usize> {
    records: &'a mut [[u8; N]],
    len: usize,
    cost: PhantomData<C>,
}

pub(super) type Shortest<'a> = BestSolutions<'a, u8, { size_of::<Record>() }>;
pub(super) type Cheapest<'a> = BestSolutions<'a, u32, { size_of::<RobotRecord>() }>;

impl<'a, C: Into<u32> + TryFrom<u32>, const N: usize> BestSolutions<'a, C, N> {
    /// An empty list with room in `records`, which must not be empty.
    pub fn new(records: &'a mut [[u8; N]]) -> Self {
        Self { records, len: 0, cost: PhantomData }
    }

    /// Adds a solution unless it is a repeat, dropping the worst if the list is full.
    pub fn insert(&mut self, solution: &Solution, cost: C) {
        let mut record = [0; N];
        let (head, moves) = record.split_at_mut(N - MOVES);
        head.copy_from_slice(&cost.into().to_be_bytes()[4 - head.len()..]);
        moves[0] = solution.turns().len() as u8;
        for (byte, turn) in moves[1..].iter_mut().zip(solution.turns()) {
            *byte = turn.index() as u8;
        }
        if let Err(place) = self.records[..self.len].binary_search(&record)
            && place < self.records.len()
        {
            self.len = self.records.len().min(self.len + 1);
            self.records.copy_within(place..self.len - 1, place + 1);
            self.records[place] = record;
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    fn cost(record: &[u8; N]) -> Option<C> {
        let cost = record[..N - MOVES].iter().fold(0, |cost, &byte| cost << 8 | u32::from(byte));
        cost.try_into().ok()
    }

    pub fn least_cost(&self) -> Option<C> {
        self.records[..self.len].first().and_then(Self::cost)
    }

    /// The cost that a solution must beat to get in, once the list is full.
    pub fn cost_to_beat(&self) -> Option<C> {
        self.records.last().filter(|_| self.len == self.records.len()).and_then(Self::cost)
    }

    /// The solutions and their costs, best first.
    pub fn iter(&self) -> impl Iterator<Item = (Solution, C)> {
        self.records[..self.len].iter().filter_map(|record| {
            let [len, turns @ ..] = record.last_chunk::<MOVES>()?;
            let turns = turns.map(|turn| Turn::ALL[usize::from(turn)]);
            Some((Solution::new(&turns[..usize::from(*len)], &[])?, Self::cost(record)?))
        })
    }
}
