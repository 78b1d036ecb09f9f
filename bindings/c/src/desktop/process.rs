//! Surviving `fork`, which copies no thread but the caller's.

use std::{mem, process};

/// A value that needs other threads, and so is of use only to the process that made it.
///
/// In a child it could wait for them for ever, so it is not even dropped there.
pub struct Local<T> {
    value: Option<T>,
    process: u32,
}

impl<T: Clone> Local<T> {
    pub const NONE: Self = Self { value: None, process: 0 };

    pub fn new(value: T) -> Self {
        Self { value: Some(value), process: process::id() }
    }

    pub fn get(&self) -> Option<T> {
        self.value.as_ref().filter(|_| self.process == process::id()).cloned()
    }

    /// The value, which `make` gives if this process has none.
    pub fn get_or_make<E>(&mut self, make: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        if let Some(value) = self.get() {
            return Ok(value);
        }
        make().inspect(|value| *self = Self::new(value.clone()))
    }
}

impl<T> Drop for Local<T> {
    fn drop(&mut self) {
        if self.process != process::id() {
            mem::forget(self.value.take());
        }
    }
}
