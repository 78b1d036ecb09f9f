//! The folder of tables, and the list of solvers.

use std::ffi::{CString, c_char};
use std::num::NonZeroUsize;
use std::ptr;
use std::sync::{Arc, LazyLock, Mutex};

use nissy_core::Cause;
use nissy_core::catalogue::Name;
use nissy_std::{Event, Threads};

use super::handle::{Handle, Made};
use super::lock;
use super::process::Local;
use crate::error::{Failure, Report, Result, Status};
use crate::opaque::Tagged;
use crate::pointer::{In, Out, Text};

/// As for the command.
const MAX_THREADS: u32 = 1024;

/// A folder, and the threads that each process starts for it. Clones share both.
#[derive(Clone)]
pub struct Store {
    /// Its own threads are never started.
    folder: nissy_std::Store,
    count: Option<NonZeroUsize>,
    threads: Arc<Mutex<Local<Threads>>>,
}

impl Store {
    /// The store on this process's threads.
    pub fn get(&self) -> Result<nissy_std::Store> {
        let start = || self.count.map_or_else(|| Ok(Threads::default()), Threads::new);
        let threads = lock(&self.threads).get_or_make(start);
        let threads = threads.map_err(|why| Failure::Other(Cause::Memory, why.to_string()))?;
        Ok(self.folder.clone().with_threads(threads))
    }

    pub fn listen(&mut self, listener: impl Fn(Event<'_>) + Send + Sync + 'static) {
        self.folder = self.folder.clone().with_listener(listener);
    }
}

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
        let folder = match folder.optional("folder")? {
            Some("") => return Err(Failure::Invalid("folder")),
            Some(folder) => nissy_std::Store::at(folder),
            None => nissy_std::Store::open()?,
        };
        let count = NonZeroUsize::new(threads as usize);
        let store = Store { folder, count, threads: Arc::new(Local::NONE.into()) };
        store.get().map(|_| store)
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
