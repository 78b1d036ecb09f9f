//! The shortest different solutions so far, kept in the caller's workspace.

use crate::Turn;
use crate::solver::Solution;

/// The cost, the number of turns, then the turns: so records sort as solutions are listed.
/// `U R2` in quarter turns is `[3, 2, 0, 7, 0, 0, ...]`.
pub(super) type Record = [u8; 2 + Solution::CAPACITY];

pub(super) struct BestSolutions<'a> {
    records: &'a mut [Record],
    len: usize,
}

impl<'a> BestSolutions<'a> {
    /// An empty list with room in `records`, which must not be empty.
    pub fn new(records: &'a mut [Record]) -> Self {
        Self { records, len: 0 }
    }

    /// Adds a solution unless it is a repeat, dropping the longest if the list is full.
    pub fn insert(&mut self, solution: &Solution, cost: u8) {
        let mut record: Record = [0; _];
        (record[0], record[1]) = (cost, solution.turns().len() as u8);
        for (byte, turn) in record[2..].iter_mut().zip(solution.turns()) {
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

    pub fn least_cost(&self) -> Option<u8> {
        self.records[..self.len].first().map(|record| record[0])
    }

    /// The cost that a solution must beat to get in, once the list is full.
    pub fn cost_to_beat(&self) -> Option<u8> {
        (self.len == self.records.len()).then(|| self.records[self.len - 1][0])
    }

    /// The solutions and their costs, shortest first.
    pub fn iter(&self) -> impl Iterator<Item = (Solution, u8)> {
        self.records[..self.len].iter().filter_map(|[cost, len, turns @ ..]| {
            let turns = turns.map(|turn| Turn::ALL[usize::from(turn)]);
            Some((Solution::new(&turns[..usize::from(*len)], &[])?, *cost))
        })
    }
}
