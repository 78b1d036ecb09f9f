//! Memory whose size the input decides. Where an ordinary allocation would abort, these fail.

use std::hint::black_box;

use crate::exit::{Exit, Failure};
use crate::text::bytes;

/// Makes room in `list` for `more` items, and leaves some for small allocations.
pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), Failure> {
    if list.capacity() - list.len() < more {
        let size = (list.len() + more).saturating_mul(size_of::<T>());
        list.try_reserve(more).map_err(|_| refused(size))?;
        if size >= SMALL {
            check(SMALL).map_err(|_| refused(size))?;
        }
    }
    Ok(())
}

/// Allocations below this size are taken for granted.
const SMALL: usize = 256 << 10;

/// Fails unless code that cannot report a refusal would get `size` bytes.
pub fn check(size: usize) -> Result<(), Failure> {
    if size >= SMALL {
        let mut trial = Vec::<u8>::new();
        trial.try_reserve_exact(size).map_err(|_| refused(size))?;
        black_box(trial);
    }
    Ok(())
}

fn refused(size: usize) -> Failure {
    Failure::new(Exit::File, format_args!("out of memory: {} were refused", bytes(size as u64)))
}
