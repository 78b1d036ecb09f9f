//! `--sort ease`: a cube's solutions wait until all have come.

use std::io;

use nissy_core::alg::Effort;
use nissy_std::Found;

use crate::memory;

pub(super) struct Ranking {
    /// How many of the easiest are wanted.
    count: usize,
    held: Vec<(Effort, Found)>,
}

impl Ranking {
    pub fn new(count: usize) -> Self {
        Self { count, held: Vec::new() }
    }

    pub fn keeps_one(&self) -> bool {
        self.count == 1
    }

    pub fn hold(&mut self, found: &Found) -> io::Result<()> {
        if self.held.len() / 2 >= self.count {
            self.keep_easiest();
        }
        memory::reserve(&mut self.held, 1).map_err(|_| io::ErrorKind::OutOfMemory)?;
        self.held.push((found.effort(), found.clone()));
        Ok(())
    }

    /// The easiest first. Those that are as easy stay in the solver's order.
    pub fn take(&mut self) -> Vec<(Effort, Found)> {
        self.keep_easiest();
        std::mem::take(&mut self.held)
    }

    fn keep_easiest(&mut self) {
        self.held.sort_by_key(|(effort, _)| effort.get());
        self.held.truncate(self.count);
    }
}
