//! Values on the heap, which C knows only by a pointer.

use crate::error::Failure;
use crate::error::{self, Report, Result, Status};
use crate::opaque::Tagged;
use crate::pointer::{In, Out};

/// Other languages keep handles as bare addresses, so the tag tells one kind from another.
#[repr(C)]
pub struct Handle<T> {
    tag: u32,
    value: T,
}

/// A `T *` that the library made, and the caller frees.
#[repr(transparent)]
pub struct Made<T>(pub(super) *mut T);

impl<T> Made<T> {
    pub const NULL: Self = Self(std::ptr::null_mut());
}

/// Puts what `make` gives in `place`, or else NULL.
pub fn make<T>(
    place: Out<Made<T>>,
    name: &'static str,
    error: Report,
    make: impl FnOnce(&mut Report) -> Result<Made<T>>,
) -> Status {
    error.call(|error| {
        let place = place.get(name)?;
        *place = Made::NULL;
        *place = make(error)?;
        Ok(())
    })
}

impl<T: Tagged + Send + Sync> Handle<T> {
    pub fn create(
        place: Out<Made<Self>>,
        error: Report,
        value: impl FnOnce(&mut Report) -> Result<T>,
    ) -> Status {
        make(place, T::NAME, error, |error| {
            Ok(Made(Box::into_raw(Box::new(Self { tag: T::TAG, value: value(error)? }))))
        })
    }

    pub fn get(handle: In<'_, Self>) -> Result<&T> {
        // SAFETY: every handle starts with its tag. The rest is read only if that is right.
        let tag = unsafe { handle.cast::<u32>() };
        if *tag.get(T::NAME)? != T::TAG {
            return Err(Failure::Uninitialised(T::NAME));
        }
        Ok(&handle.get(T::NAME)?.value)
    }

    pub fn optional(handle: In<'_, Self>) -> Result<Option<&T>> {
        if handle.as_ptr().is_null() { Ok(None) } else { Self::get(handle).map(Some) }
    }

    pub fn free(handle: In<'_, Self>) {
        error::call(|| {
            Self::get(handle)?;
            // SAFETY: it came from `create`, and the caller has finished with it.
            drop(unsafe { Box::from_raw(handle.as_ptr().cast_mut()) });
            Ok(Status::OK)
        });
    }
}
