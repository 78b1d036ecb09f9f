//! The library's own values, in structs that the caller owns.

use core::mem::{ManuallyDrop, MaybeUninit};

use crate::error::{Failure, Result};

/// What can be kept for the caller. The tag tells it from memory that was never initialised.
pub trait Tagged {
    const TAG: u32;
    /// The name of the parameter that has it.
    const NAME: &str;
}

/// `uint64_t opaque[WORDS]`. Any bytes are valid, and its value is never dropped.
#[repr(C)]
pub union Opaque<T, const WORDS: usize> {
    slot: ManuallyDrop<Slot<T>>,
    room: [u64; WORDS],
}

#[repr(C)]
struct Slot<T> {
    tag: u32,
    value: MaybeUninit<T>,
}

impl<T: Tagged, const WORDS: usize> Opaque<T, WORDS> {
    fn slot(&mut self) -> &mut Slot<T> {
        const { assert!(size_of::<Self>() == 8 * WORDS && align_of::<Self>() == align_of::<u64>()) };
        // SAFETY: any bytes are a `Slot`.
        unsafe { &mut self.slot }
    }

    /// Forgets the value, so that a failure to make another leaves none.
    pub fn clear(&mut self) {
        self.slot().tag = 0;
    }

    #[inline(always)]
    pub fn set(&mut self, value: T) -> &mut T {
        let slot = self.slot();
        slot.tag = T::TAG;
        slot.value.write(value)
    }

    #[inline(always)]
    pub fn get(&self) -> Result<&T> {
        // SAFETY: any bytes are a `Slot`, and only `set` writes the tag, along with a value.
        unsafe { (self.slot.tag == T::TAG).then(|| self.slot.value.assume_init_ref()) }
            .ok_or(Failure::Uninitialised(T::NAME))
    }

    #[inline(always)]
    pub fn get_mut(&mut self) -> Result<&mut T> {
        self.get()?;
        // SAFETY: `get` has found a value.
        Ok(unsafe { self.slot().value.assume_init_mut() })
    }
}
