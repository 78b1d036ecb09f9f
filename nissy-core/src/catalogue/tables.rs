//! Where a solver gets its tables.

use core::ops::Deref;

use crate::table::AnySpec;

/// Gives solvers their tables.
///
/// A slice of tables' bytes is one, in any order: each is known by its header. A store that maps or
/// generates tables on demand implements it too, since a solver asks for a table only once the cube
/// needs it.
pub trait Tables {
    /// The bytes of `table`, if they can be had.
    fn load(&self, table: AnySpec) -> Option<impl Deref<Target = [u8]>>;

    /// Whether `table` can be had without generating it. A solver that has a choice takes the best
    /// such table.
    fn is_at_hand(&self, table: AnySpec) -> bool;

    /// Whether there is room for `table`. If none of its choices is at hand, a solver asks for a
    /// modest one that fits.
    fn has_room_for(&self, table: AnySpec) -> bool {
        let _ = table;
        true
    }
}

/// For a solver that needs no table, or to ask which it would have generated.
pub const NO_TABLES: &[&[u8]] = &[];

impl<B: AsRef<[u8]>> Tables for [B] {
    fn load(&self, table: AnySpec) -> Option<impl Deref<Target = [u8]>> {
        self.iter().map(B::as_ref).find(|bytes| table.is_named_in(bytes))
    }

    fn is_at_hand(&self, table: AnySpec) -> bool {
        self.load(table).is_some()
    }
}
