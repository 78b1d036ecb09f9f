//! The core's scrambles, on the store's table.

use nissy_core::solver::SolveError;
use nissy_core::table::twophase::{self, Size, Spec};
use nissy_core::{Cube, Metric, catalogue, scramble};

use super::{Event, Store};
use crate::{Error, RandomCubes, Sequence};

/// Another table would give other scrambles.
const TABLE: Spec = Spec::new(Size::Small, Metric::HalfTurn);

/// The scramble of a random cube, from the [usual store](Store::open). For many, or with a seed, give
/// [`RandomCubes`] to [`Store::scramble`].
///
/// ```no_run
/// println!("{}", nissy_std::random_scramble()?);
/// # Ok::<(), nissy_std::Error>(())
/// ```
///
/// # Errors
/// As for [`Store::open`], [`RandomCubes::new`] and [`Store::load`].
pub fn random_scramble() -> Result<Sequence, Error> {
    Store::open()?.scramble(&RandomCubes::new()?.draw())
}

impl Store {
    /// At most 21 face turns that make `cube` from a solved one, then the rotations that hold it as it is
    /// held. A cube always gets the same, which is what `nissy convert --to moves` prints.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// let store = nissy_std::Store::at(folder.path());
    /// let cube = nissy_std::RandomCubes::seeded(1).draw();
    /// assert_eq!(store.scramble(&cube)?.cube(), cube);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cube cannot be solved, or the control stops the work, or as for [`Store::load`].
    pub fn scramble(&self, cube: &Cube) -> Result<Sequence, Error> {
        cube.check().map_err(SolveError::Unsolvable)?;
        let kept = &self.folder.for_scrambles;
        let bytes = match kept.get() {
            Some(bytes) => bytes,
            None => self.load(TABLE).map(|bytes| kept.get_or_init(|| bytes))?,
        };
        let unsound = |cause| Error::Unsound { table: bytes.name(), path: self.path(TABLE), cause };
        let table = twophase::Table::new(bytes).map_err(unsound)?;
        let flow = scramble::of_with(cube, table, &mut |depth, progress| {
            self.tell(Event::Searching { cube: 0, depth, progress });
            self.control.checkpoint().map_continue(drop)
        });
        let flow = flow.map_err(|error| match error {
            catalogue::Error::Solve(why) => why.into(),
            other => Error::Search(other),
        })?;
        flow.continue_value().map(Sequence::from_iter).ok_or(Error::Stopped)
    }
}
