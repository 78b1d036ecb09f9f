//! Random cubes.

use std::io;

use nissy_core::Cube;
use nissy_core::goal::Subset;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{RngCore, SeedableRng};

use crate::Error;

/// An endless supply of solvable cubes, each as likely. [`Store::scramble`](crate::Store::scramble)
/// gives their moves.
///
/// ```
/// use nissy_core::goal::Goal;
/// use nissy_std::RandomCubes;
///
/// let last_layers = RandomCubes::seeded(1).within("ll".parse()?);
/// assert!(last_layers.take(10).all(|cube| Goal::F2L.is_met_by(&cube)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RandomCubes {
    generator: Pcg64,
    subset: Option<Subset>,
}

impl RandomCubes {
    /// Cubes that differ from run to run.
    ///
    /// # Errors
    /// If the system has no randomness to give.
    pub fn new() -> Result<Self, Error> {
        let state = random_state().map_err(|cause| Error::NoRandomness(cause.into()))?;
        Ok(Self { generator: Pcg64::from_seed(state), subset: None })
    }

    /// The cubes of `nissy random --seed`, which are the same in every release.
    pub fn seeded(seed: u64) -> Self {
        Self { generator: Pcg64::seed_from_u64(seed), subset: None }
    }

    /// Draws only from `subset`.
    #[must_use]
    pub fn within(self, subset: Subset) -> Self {
        Self { subset: Some(subset), ..self }
    }

    /// The next cube.
    pub fn draw(&mut self) -> Cube {
        let random_bits = || self.generator.next_u64();
        match self.subset {
            Some(subset) => subset.random(random_bits),
            None => Cube::random(random_bits),
        }
    }
}

impl Iterator for RandomCubes {
    type Item = Cube;

    fn next(&mut self) -> Option<Cube> {
        Some(self.draw())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

/// There are more cubes than 64-bit seeds, so this fills the generator's whole state.
#[cfg(not(target_os = "unknown"))]
fn random_state() -> io::Result<[u8; 32]> {
    let mut state = [0; 32];
    getrandom::fill(&mut state)?;
    Ok(state)
}

#[cfg(target_os = "unknown")]
fn random_state() -> io::Result<[u8; 32]> {
    Err(io::ErrorKind::Unsupported.into())
}
