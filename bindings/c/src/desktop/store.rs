//! The folder of tables, and the list of solvers.

use std::ffi::{CString, c_char};
use std::num::NonZeroUsize;
use std::ptr;
use std::sync::LazyLock;

use nissy_core::Cause;
use nissy_core::catalogue::Name;
use nissy_std::{Store, Threads};

use super::handle::{Handle, Made};
use crate::error::{Failure, Report, Status};
use crate::opaque::Tagged;
use crate::pointer::{In, Out, Text};

/// As for the command.
const MAX_THREADS: u32 = 1024;

impl Tagged for Store {
    const TAG: u32 = u32::from_le_bytes(*b"nSto");
    const NAME: &str = "store";
}

#[unsafe(no_mangle)]
extern "C" fn nissy_store_open(
    store: Out<Made<Handle<Store>>>,
    folder: Text,
    threads: u32,
    error: Report,
) -> Status {
    Handle::create(store, error, |error| {
        if threads > MAX_THREADS {
            let message = format_args!("a store has at most {MAX_THREADS} threads");
            return Err(error.say(Cause::Limit, &message));
        }
        let store = match folder.optional("folder")? {
            Some("") => return Err(Failure::Invalid("folder")),
            Some(folder) => Store::at(folder),
            None => Store::open()?,
        };
        let Some(count) = NonZeroUsize::new(threads as usize) else { return Ok(store) };
        Ok(store.with_threads(Threads::new(count).map_err(|why| error.say(Cause::Memory, &why))?))
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_store_free(store: In<Handle<Store>>) {
    Handle::free(store);
}

/// Each solver's name and summary.
static SOLVERS: LazyLock<Vec<(CString, CString)>> = LazyLock::new(|| {
    let text = |text: String| CString::new(text).unwrap_or_default();
    Name::all().map(|name| (text(name.to_string()), text(name.summary().into()))).collect()
});

#[unsafe(no_mangle)]
extern "C" fn nissy_solver_name(index: usize) -> *const c_char {
    SOLVERS.get(index).map_or(ptr::null(), |(name, _)| name.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn nissy_solver_summary(index: usize) -> *const c_char {
    SOLVERS.get(index).map_or(ptr::null(), |(_, summary)| summary.as_ptr())
}
