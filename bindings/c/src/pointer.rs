//! The caller's pointers.
//!
//! Values of these types come only from C, as arguments and as fields of arguments. The header makes
//! the caller promise that each is NULL or points to what it says, for as long as `'a`, and that
//! nobody else writes there meanwhile. What can be checked is checked here.

use core::ffi::{CStr, c_char};
use core::marker::PhantomData;
use core::{slice, str};

use crate::error::{Failure, Result};

/// Refuses what cannot be the start of `count` values.
#[inline(always)]
fn check<T>(pointer: *const T, count: usize, name: &'static str) -> Result {
    if pointer.is_null() {
        Err(Failure::Null(name))
    } else if !pointer.is_aligned() {
        Err(Failure::Misaligned(name))
    } else if count > isize::MAX as usize / size_of::<T>() {
        Err(Failure::Invalid(name))
    } else {
        Ok(())
    }
}

/// A `const T *`.
#[repr(transparent)]
pub struct In<'a, T>(*const T, PhantomData<&'a T>);

impl<T> Clone for In<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for In<'_, T> {}

impl<'a, T> In<'a, T> {
    pub const NULL: Self = Self(core::ptr::null(), PhantomData);

    #[inline(always)]
    pub fn get(self, name: &'static str) -> Result<&'a T> {
        Ok(&self.slice(1, name)?[0])
    }

    #[inline(always)]
    pub fn optional(self, name: &'static str) -> Result<Option<&'a T>> {
        if self.0.is_null() { Ok(None) } else { self.get(name).map(Some) }
    }

    /// An empty array may be NULL.
    #[inline(always)]
    pub fn slice(self, count: usize, name: &'static str) -> Result<&'a [T]> {
        if count == 0 {
            return Ok(&[]);
        }
        check(self.0, count, name)?;
        // SAFETY: the pointer has been checked, and the caller promises the rest.
        Ok(unsafe { slice::from_raw_parts(self.0, count) })
    }
}

#[cfg(feature = "std")]
impl<'a, T> In<'a, T> {
    pub fn as_ptr(self) -> *const T {
        self.0
    }

    /// # Safety
    /// What it points to must start with a `U`.
    pub unsafe fn cast<U>(self) -> In<'a, U> {
        In(self.0.cast(), PhantomData)
    }
}

/// A `T *`. What it points to may be any bytes, so all must be valid for `T`.
#[repr(transparent)]
pub struct Out<'a, T>(*mut T, PhantomData<&'a mut T>);

impl<'a, T> Out<'a, T> {
    #[inline(always)]
    pub fn get(self, name: &'static str) -> Result<&'a mut T> {
        Ok(&mut self.slice(1, name)?[0])
    }

    /// As [`get`](Self::get), for a while.
    #[inline(always)]
    pub fn lend(&mut self, name: &'static str) -> Result<&mut T> {
        Out(self.0, PhantomData).get(name)
    }

    #[inline(always)]
    pub fn optional(self, name: &'static str) -> Result<Option<&'a mut T>> {
        if self.0.is_null() { Ok(None) } else { self.get(name).map(Some) }
    }

    /// An empty array may be NULL.
    #[inline(always)]
    pub fn slice(self, count: usize, name: &'static str) -> Result<&'a mut [T]> {
        if count == 0 {
            return Ok(&mut []);
        }
        check(self.0, count, name)?;
        // SAFETY: the pointer has been checked, and the caller promises the rest.
        Ok(unsafe { slice::from_raw_parts_mut(self.0, count) })
    }

    /// A second pointer, to read with once the borrows of this one have ended.
    pub fn shared(&self) -> In<'a, T> {
        In(self.0, PhantomData)
    }
}

#[cfg(test)]
impl<'a, T> From<&'a mut T> for Out<'a, T> {
    fn from(place: &'a mut T) -> Self {
        Self(place, PhantomData)
    }
}

/// A `const char *`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text<'a>(*const c_char, PhantomData<&'a CStr>);

impl<'a> Text<'a> {
    pub const NULL: Self = Self(core::ptr::null(), PhantomData);

    #[inline(never)]
    pub fn get(self, name: &'static str) -> Result<&'a str> {
        check(self.0, 1, name)?;
        // SAFETY: it is not NULL, and the caller promises that it ends with a NUL.
        let text = unsafe { CStr::from_ptr(self.0) };
        str::from_utf8(text.to_bytes()).or(Err(Failure::NotText(name)))
    }

    #[inline(always)]
    pub fn optional(self, name: &'static str) -> Result<Option<&'a str>> {
        if self.0.is_null() { Ok(None) } else { self.get(name).map(Some) }
    }
}
